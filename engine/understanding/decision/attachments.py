"""Puts the files that came with a message into slots."""

from collections.abc import Mapping, Sequence

from ...api.json_values import items
from ...state import commands as do
from .conclusion import Conclusion


def attach(found: Conclusion, attachments: Sequence[Mapping[str, str]]) -> None:
    now, draft, filled = found.now, found.draft, set[tuple[int, str]]()
    for attachment in attachments:
        places = [
            (task, slot)
            for task in draft.state.live
            for slot in now.index.of(task.intent).by_type.get("attachment", ())
            if not now.scene.ruled_out(task, slot) and (slot.many or (task.id, slot.name) not in filled)
        ]
        if not places:
            found.say("no_place_for_attachment")
            continue
        task, slot = max(places, key=lambda it: (now.is_asked(*it), it[1].name not in it[0].slots, it[0].touched))
        value = {"type": attachment["type"], "url": attachment["url"]}
        held = [it for it in items(task.value(slot.name)) if it != value]
        draft.apply([do.Set(task.id, slot.name, [*held, value] if slot.many else value, rule="attachment")])
        filled.add((task.id, slot.name))
        found.has_attached = True

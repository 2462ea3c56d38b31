"""Puts the files that came with a message into slots."""

from collections.abc import Mapping, Sequence

from ...api.json_values import items
from ...domain.schema import Slot
from ...state import commands as do
from ...state.draft import Draft
from ...state.model import Task
from .conclusion import Conclusion

Attachments = Sequence[Mapping[str, str]]
NO_PLACE = "no_place_for_attachment"  # as talk


def attach(found: Conclusion, attachments: Attachments) -> None:
    placed = attach_to(found.draft, attachments)
    found.has_attached = placed > 0
    if placed < len(attachments):
        found.say(NO_PLACE)


def attach_to(draft: Draft, attachments: Attachments) -> int:
    """Returns how many have found a slot."""
    asked, filled = draft.before.question, list[tuple[int, str]]()

    def urgency(place: tuple[Task, Slot]) -> tuple[bool, bool, int]:
        task, slot = place
        is_asked = asked is not None and (asked.task, asked.slot) == (task.id, slot.name)
        return is_asked, slot.name not in task.slots, task.touched

    for attachment in attachments:
        slots = ((task, it) for task in draft.state.live for it in draft.scene.intent(task).slots.values())
        places = [(task, it) for task, it in slots if it.type == "attachment" and not draft.scene.ruled_out(task, it)]
        if places := [(task, it) for task, it in places if it.many or (task.id, it.name) not in filled]:
            task, slot = max(places, key=urgency)
            value = {"type": attachment["type"], "url": attachment["url"]}
            held = [it for it in items(task.value(slot.name)) if it != value]
            draft.apply([do.Set(task.id, slot.name, [*held, value] if slot.many else value, rule="attachment")])
            filled.append((task.id, slot.name))
    return len(filled)

"""Puts the files that came with a message into slots."""

from collections.abc import Mapping, Sequence

from ... import limits
from ...api.json_values import items
from ...domain.schema import Slot, all_slots
from ...state import commands as do
from ...state.draft import Draft
from ...state.model import Task, evolve
from ..result import Understanding
from .conclusion import Conclusion

Attachments = Sequence[Mapping[str, str]]
NO_PLACE = "no_place_for_attachment"  # as talk


def attach(found: Conclusion, attachments: Attachments) -> None:
    left = attach_to(found.draft, attachments)
    found.has_attached = len(left) < len(attachments)
    if left:
        found.say(NO_PLACE)


def keep_files(draft: Draft, found: Understanding, attachments: Attachments) -> None:
    """A photo that comes before it is asked for waits for the first task that would ask for it."""
    if "picking" in found.talk and attach_to(draft, attachments):  # a message that only picks is not read
        found.talk.append(NO_PLACE)
    if draft.state.files and not attachments:
        left = attach_to(draft, draft.state.files, only_wanted=True)
        draft.state = evolve(draft.state, files=tuple(left) if len(left) == len(draft.state.files) else ())
    if NO_PLACE in found.talk and any(it.type == "attachment" for it in all_slots(draft.scene.domain)):
        held = [it for task in draft.state.live for value in task.values.values() for it in items(value)]
        files = [*draft.state.files, *(it for it in map(_as_value, attachments) if it not in held)]
        draft.state = evolve(draft.state, files=tuple(files[-limits.KEPT_FILES :]))
        found.talk = ["file_kept" if it == NO_PLACE else it for it in found.talk]


def attach_to(draft: Draft, attachments: Attachments, only_wanted: bool = False) -> list[dict[str, str]]:
    """Returns those that have found no slot."""
    asked, filled, left = draft.before.question, list[tuple[int, str]](), []
    tasks = draft.state.unfinished if only_wanted else draft.state.live
    slots = [(task, it) for task in tasks for it in draft.scene.intent(task).slots.values() if it.type == "attachment"]
    slots = [
        (task, it)
        for task, it in slots
        if not (draft.scene.ruled_out(task, it) or (only_wanted and not _is_wanted(task, it)))
    ]

    def urgency(place: tuple[Task, Slot]) -> tuple[bool, bool, int]:
        task, slot = place
        is_asked = asked is not None and (asked.task, asked.slot) == (task.id, slot.name)
        return is_asked, slot.name not in task.slots, task.touched

    for value in map(_as_value, attachments):
        if places := [(task, it) for task, it in slots if it.many or (task.id, it.name) not in filled]:
            task, slot = max(places, key=urgency)
            held = [it for it in items(draft.state.task(task.id).value(slot.name)) if it != value]
            draft.apply([do.Set(task.id, slot.name, [*held, value] if slot.many else value, rule="attachment")])
            filled.append((task.id, slot.name))
        else:
            left.append(value)
    return left


def _is_wanted(task: Task, slot: Slot) -> bool:
    return slot.required and slot.name not in task.slots


def _as_value(attachment: Mapping[str, str]) -> dict[str, str]:
    return {"type": attachment["type"], "url": attachment["url"]}

"""Slots that the host sets, such as the order from whose page the chat was opened."""

from collections.abc import Mapping

from ..api.json_values import Value
from ..domain.report import suggest
from ..domain.schema import Domain, Intent, Slot
from ..errors import GaikouError
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import Filled, Task, evolve
from ..state.validator import against_value
from .pauses import past_tasks

_CAUSES = {
    "too_small": "is below the slot's `min`",
    "too_large": "is above the slot's `max`",
    "too_long": "is too long",
    "too_many_values": "holds too many values",
}


class SlotError(GaikouError, ValueError):
    """The host has named an intent, a slot or a value that the domain does not allow."""


def check_slots(domain: Domain, intent: str | None, values: Mapping[str, Value]) -> None:
    """With no intent, a value must suit one slot of its name."""
    if intent is not None and intent not in domain.intents:
        raise SlotError(f"the domain has no intent {intent!r}: {suggest(intent, domain.intents)}")
    slots = [slot for name, it in domain.intents.items() if intent in (None, name) for slot in it.slots.values()]
    for name, value in values.items():
        if not (named := [it for it in slots if it.name == name]):
            known = dict.fromkeys(it.name for it in slots)
            raise SlotError(f"{intent or 'the domain'} has no slot {name!r}: {suggest(str(name), known)}")
        if not any(_takes(it, value) for it in named):
            raise SlotError(f"the value for {name!r} {_cause(named[0], value)}")


def set_slots(draft: Draft, intent: str | None, values: Mapping[str, Value]) -> None:
    """None empties a slot. With no intent, the values go to the task in hand and to those that open later."""
    if intent is None:
        known = draft.state.known | {name: Filled(it, draft.state.turn) for name, it in values.items()}
        draft.state = evolve(draft.state, known={name: it for name, it in known.items() if it.value is not None})
        task = next((it for it in draft.state.unfinished if values.keys() & draft.scene.intent(it).slots.keys()), None)
    else:
        task = _task_of(draft, draft.scene.domain.intents[intent], values)
    if task is None:
        return
    slots = draft.scene.intent(task).slots
    draft.apply(
        do.Clear(task.id, name) if value is None else do.Set(task.id, name, value, rule="host")
        for name, value in values.items()
        if name in slots and _takes(slots[name], value)
    )


def _task_of(draft: Draft, intent: Intent, values: Mapping[str, Value]) -> Task:
    """As when the user asks: its task is changed, unless the intent allows another."""
    past = past_tasks(draft.scene, draft.state)
    tasks = sorted(
        (it for it in draft.state.live if it.intent == intent.name and it.id not in past), key=lambda it: -it.touched
    )
    keys = {name: values[name] for name in intent.key if name in values}
    same = [it for it in tasks if keys and all(it.value(name) == value for name, value in keys.items())]
    free = [it for it in tasks if not keys.keys() & it.slots.keys() and (it.status == "open" or not intent.repeat)]
    if found := next(iter(same or free), None):
        return found
    task_id = draft.state.next_id
    draft.apply(draft.opening(intent))
    if not draft.state.find(task_id):
        raise SlotError("the conversation has as many open tasks as it may have")
    return draft.state.task(task_id)


def _takes(slot: Slot, value: Value) -> bool:
    return value is None or not against_value(slot, value)


def _cause(slot: Slot, value: Value) -> str:
    if cause := _CAUSES.get(against_value(slot, value) or ""):
        return cause
    if slot.type == "choice" and isinstance(value, str) and not slot.many:
        return f"is not one of its values: {suggest(value, slot.values)}"
    form = f" that matches {slot.regex}" if slot.regex else ""
    return f"is not {'a list, each ' if slot.many else ''}a {slot.type}{form}, as the state would hold it"

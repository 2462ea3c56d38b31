"""Fetches what the customer can pick from, and lists a page of it with the question."""

from collections.abc import Mapping
from typing import Any

from .. import limits
from ..api.slot_values import untyped
from ..domain.schema import Slot
from ..state.model import Choice, Listing, State, Task, evolve, label_key
from ..state.validator import against_value
from ..support.logs import log
from ..support.plain_data import thaw
from .calls import Caller, Steps

_LABEL_LENGTH = 60


def fetch_choices(caller: Caller, task: Task, slot: Slot) -> Steps[list[Choice]]:
    """Empty where the action fails or refuses, since the customer can still type the value."""
    report, name, place = caller.report, slot.choices or "", (task.intent, slot.name)
    if place not in report.choices:
        key = caller.key(task, name, "choices", caller.draft.state.turn)
        outcome = yield from caller.call(task, name, "choices", slot.name, key)
        given = outcome.data.get("choices", outcome.data.get("result")) or []
        if not isinstance(given, list) or (outcome.data and not outcome.data.keys() & {"choices", "result"}):
            log.error("The action %r must return a list of choices", name)
            given = []
        report.choices[place] = [choice for it in given[: limits.CHOICES] if (choice := _choice(slot, it))]
        if outcome.refusal is not None:
            report.no_choices[slot.name] = outcome.refusal
    return report.choices[place]


def with_choices(caller: Caller, state: State) -> Steps[State]:
    """`state` has its next question."""
    question, listing = state.question, None
    if question and question.kind == "slot" and question.slot:
        task = state.task(question.task)
        if (slot := caller.draft.scene.slot(task, question.slot)).choices:
            listing = _page(caller, task, slot, (yield from fetch_choices(caller, task, slot)))
    return evolve(state, listing=listing, labels=_labels(caller, state))


def _choice(slot: Slot, given: Any) -> Choice | None:
    fields = dict(given) if isinstance(given, Mapping) and "value" in given else {"value": given}
    value = untyped(thaw(fields.pop("value")))
    value = str(value) if type(value) is int and slot.type in ("pattern", "text") else value
    if isinstance(value, dict | list) or against_value(slot, value):
        log.error("A choice of %r is left out, as %r is not a value of that slot", slot.name, value)
        return None
    label = " ".join(str(fields.pop("label", None) or "").split())[:_LABEL_LENGTH]
    return Choice(value, label, {key: it for key, it in fields.items() if it is not None and it == it})  # and not NaN


def _page(caller: Caller, task: Task, slot: Slot, choices: list[Choice]) -> Listing | None:
    """A question that is asked again keeps its page."""
    left, old = caller.report.fitting.get(slot.name), caller.draft.state.listing
    if left is None and old and old.shown and (old.task, old.slot) == (task.id, slot.name):
        left = None if caller.draft.changed(task.id) else old.values
    listed = [it for it in choices if (it.fields.get("listed", True) if left is None else it.value in left)]
    later = tuple(it.value for it in listed[limits.PAGE :])
    return Listing(task.id, slot.name, tuple(listed[: limits.PAGE]), later) if choices else None


def _labels(caller: Caller, state: State) -> dict[str, str]:
    listing = caller.draft.before.listing
    fetched = [(listing.slot, list(listing.shown))] if listing else []
    fetched += [(slot, own) for (_, slot), own in caller.report.choices.items()]
    if not (fetched or state.labels):
        return state.labels
    known = state.labels | {label_key(slot, it.value): it.label for slot, own in fetched for it in own}
    tasks = (*caller.draft.before.tasks, *state.tasks)
    held = {label_key(slot, it.value) for task in tasks for slot, it in task.slots.items()}
    held |= {label_key(slot, it.value) for slot, it in state.carried.items()}
    options = state.question.options if state.question else ()
    held |= {label_key(getattr(it, "slot", ""), getattr(it, "value", "")) for one in options for it in one.commands}
    return {key: label for key, label in known.items() if key in held and label}

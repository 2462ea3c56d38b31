"""The one gate between a command and the state."""

import datetime as dt
import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from .. import limits
from ..api.json_values import Value, ends, is_any, is_exclusion, is_range, items
from ..domain.schema import Slot
from ..language.times import DAY_PARTS
from ..language.value_rules import source
from . import commands as do
from .model import State, Task
from .scene import Scene

Reason = Literal[
    "undeclared",  # no such intent, task or slot
    "invalid",  # not a value of the slot's type
    "too_small",
    "too_large",
    "too_long",
    "too_many_values",
    "too_many_notes",
    "too_many_tasks",
    "needs_value",  # 随便 where a value is needed
    "needs_yes",  # cancelling what an action has done
    "incomplete",
    "nothing_to_undo",
]


@dataclass(frozen=True)
class Refused:
    command: do.Command
    reason: Reason


def objection(scene: Scene, state: State, command: do.Command, consent: Collection[int] = ()) -> Reason | None:
    """Why the command cannot be applied, if it cannot. `consent` holds the tasks that the customer said yes to."""
    if isinstance(command, do.Undo):
        return _against_undo(scene, state)
    if isinstance(command, do.Open):
        if command.intent not in scene.domain.intents or state.find(command.task):
            return "undeclared"
        return _against_one_more(state)
    task = state.find(command.task)
    if task is None:
        return "undeclared"
    if isinstance(command, do.Cancel):
        agreed = command.agreed and task.id in consent
        return "needs_yes" if scene.is_binding(state, task) and not agreed else None
    if isinstance(command, do.Finish):
        return "needs_yes" if command.agreed and task.id not in consent else _against_finishing(scene, task)
    if isinstance(command, do.Edit | do.Reopen) and task.status != "open" and _against_one_more(state):
        return "too_many_tasks"
    return _against_edit(scene, state, command) if isinstance(command, do.Edit) else None


def _against_finishing(scene: Scene, task: Task) -> Reason | None:
    """What an action has carried out is whole, even if the domain has since come to ask for more."""
    is_whole = scene.complete(task) or (scene.intent(task).confirm and task.values == task.acted)
    return None if task.status != "cancelled" and is_whole else "incomplete"


def _against_one_more(state: State) -> Reason | None:
    return "too_many_tasks" if len(state.unfinished) >= limits.OPEN_TASKS else None


def _against_undo(scene: Scene, state: State) -> Reason | None:
    if not state.undo:
        return "nothing_to_undo"
    # Undo may not make a task vanish whose action has had its effect.
    for task_id, before in state.undo[-1].tasks.items():
        if (before is None or before.status == "cancelled") and objection(scene, state, do.Cancel(task_id)):
            return "needs_yes"
    return None


def _against_edit(scene: Scene, state: State, command: do.Edit) -> Reason | None:
    task = state.task(command.task)
    if isinstance(command, do.DropNote):
        return None
    if isinstance(command, do.AddNote):
        if len(command.text) > limits.TEXT_LENGTH:
            return "too_long"
        return "too_many_notes" if len(task.notes) >= limits.NOTES else None
    slot = scene.intent(task).slots.get(command.slot)
    if slot is None:
        return "undeclared"
    return against_value(slot, command.value) if isinstance(command, do.Set) else None


def against_value(slot: Slot, value: Value) -> Reason | None:
    if not _well_shaped(value):
        return "invalid"
    if is_any(value):
        fixed = slot.type in ("pattern", "phone", "attachment") or (slot.type == "text" and slot.required)
        return "needs_value" if fixed else None
    if not is_exclusion(value) and isinstance(value, list) != slot.many:
        return "invalid"
    members = value["not"] if is_exclusion(value) else items(value)
    if not members or any(is_range(item) and slot.type not in ("number", "money", "date", "time") for item in members):
        return "invalid"
    if len(members) > limits.LIST_LENGTH:
        return "too_many_values"
    singles = [end for item in members for end in ends(item)]
    if not all(_well_formed(slot, it) for it in singles) or any(_is_reversed(slot, item) for item in members):
        return "invalid"
    return next((reason for it in singles if (reason := _against_single(slot, it))), None)


def _well_shaped(value: Value) -> bool:
    """The rules only make these shapes, but a model may send any JSON."""
    if isinstance(value, list):
        return not any(is_any(it) or isinstance(it, list) for it in value) and all(map(_well_shaped, value))
    if is_any(value):
        return len(value) == 1 and value["any"] is True
    if is_exclusion(value):
        return len(value) == 1 and isinstance(value["not"], list) and _well_shaped(value["not"])
    return not is_range(value) or value.keys() <= {"min", "max"}


def _is_reversed(slot: Slot, value: Value) -> bool:
    """A range of times may run past midnight."""
    return is_range(value) and len(value) == 2 and slot.type != "time" and value["min"] > value["max"]


def _against_single(slot: Slot, value: Value) -> Reason | None:
    if slot.type in ("number", "money"):
        if value < (0 if slot.min is None else slot.min):
            return "too_small"
        return "too_large" if slot.max is not None and value > slot.max else None
    return "too_long" if isinstance(value, str) and len(value) > limits.TEXT_LENGTH else None


def _well_formed(slot: Slot, value: Value) -> bool:
    if slot.type in ("number", "money"):
        return isinstance(value, int | float) and not isinstance(value, bool) and math.isfinite(value)
    if slot.type == "bool":
        return isinstance(value, bool)
    if slot.type == "attachment":
        return isinstance(value, dict) and value.keys() == {"type", "url"}
    if not isinstance(value, str) or not value:
        return False
    if slot.type == "choice":
        return value in slot.values
    if slot.type == "date":
        return _is_date(value)
    if slot.type == "time":
        return value in DAY_PARTS or bool(re.fullmatch(r"([01][0-9]|2[0-3]):[0-5][0-9]", value))
    form = {"pattern": slot.regex, "phone": source("phones.stored")}.get(slot.type)
    return form is None or bool(re.fullmatch(form, value))


def _is_date(text: str) -> bool:
    try:
        return dt.date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False

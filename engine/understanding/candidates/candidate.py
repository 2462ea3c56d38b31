"""One thing that a span might do to one task."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from ...api.json_values import Value, is_any, is_exclusion, is_range, items
from ...domain.schema import Slot
from ...state import commands as do
from ...state.model import State, Task
from ..analysis.spans import Span

Act = Literal[
    "set",  # gives a slot a value, or adds one to a list
    "only",  # replaces a whole list
    "remove",  # takes out the value that is held
    "exclude",  # rules a value out
    "shift",  # a step from the value that is held
    "any",
    "clear",
    "revert",  # a slot's earlier value
    "copy",  # a value from another slot or task
    "copy_task",  # all that the message leaves empty, from another task
    "take_offer",
    "swap",
    "open",
    "cancel",
    "restore",
    "undo",
    "restart",  # a search starts over
    "spread",  # each of its parts, for 都
    "ask",  # one of its parts, and only the customer knows which
]
# Two candidates of these acts cannot share a character. The others only stand at a place in the message.
CONSUMING = frozenset(("set", "only", "remove", "exclude", "shift", "spread", "ask"))
Plan = Callable[[State, Task], Sequence[do.Command]]


@dataclass(eq=False, slots=True)
class Candidate:
    span: Span
    act: Act
    task: Task  # as the message found it; a blank one if it is to be opened
    source: str  # the way in which it was found
    slot: Slot | None = None
    value: Value = None
    evidence: Sequence[str] = ()  # the features that only its generator knows
    plan: Plan | None = None  # where the commands depend on what the message has done before it
    parts: Sequence["Candidate"] = ()

    def commands(self, state: State, task: Task) -> Sequence[do.Command]:
        """`task` is its own, as it stands by now."""
        if self.plan:
            return self.plan(state, task)
        if self.slot is None:
            return [do.Cancel(task.id)] if self.act == "cancel" else [do.Reopen(task.id)] * (self.act == "restore")
        return self.giving(task, self.value)

    def giving(self, task: Task, value: Value, slot: Slot | None = None) -> list[do.Command]:
        slot = slot or self.slot
        assert slot
        new = _result(self.act, slot, task.value(slot.name), value)
        if new is None:
            return [do.Clear(task.id, slot.name)]
        return [do.Set(task.id, slot.name, new, self.span.typed, self.source)]


def _result(act: Act, slot: Slot, held: Value, value: Value) -> Value:
    if act == "remove":
        return [it for it in items(held) if it != value] or None if slot.many else None if held == value else held
    if act == "exclude":
        return _excluding(held, value)
    if not slot.many or value is None or isinstance(value, list) or is_any(value):
        return value
    kept = held if isinstance(held, list) and act != "only" else []
    return kept if value in kept else [*kept, value]


def _excluding(held: Value, value: Value) -> Value:
    if held is not None and not is_exclusion(held) and not is_any(held):
        return held
    if is_range(value) and len(value) == 1:  # 不要八点以前的
        return {"max" if "min" in value else "min": next(iter(value.values()))}
    before = held["not"] if is_exclusion(held) else []
    return {"not": before if value in before else [*before, value]}


def fixed(*commands: do.Command) -> Plan:
    return lambda *_: commands


def level(number: float, *bounds: float) -> str:
    """The bucket of a number, for use in a feature's name."""
    for bound in bounds:
        if number <= bound:
            return f"<={bound}"
    return f">{bounds[-1]}"

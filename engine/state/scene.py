"""A task read against its domain, the clock and the host's context."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..api.json_values import Value, is_single, items
from ..api.slot_values import typed
from ..domain import conditions, templates
from ..domain.schema import Domain, Intent, Slot
from ..language.times import DAY_PARTS
from ..support.plain_data import thaw
from .model import State, Task


@dataclass(frozen=True)
class Scene:
    domain: Domain
    now: dt.datetime  # in the domain's time zone
    context: Mapping[str, Any] = field(default_factory=dict)
    between_turns: bool = False  # the context is then not known, as it is not stored

    def intent(self, task: Task) -> Intent:
        return self.domain.intents[task.intent]

    def slot(self, task: Task, name: str) -> Slot:
        return self.intent(task).slots[name]

    def data(self, task: Task) -> dict[str, Any]:
        """What the checks of the present values, and the action, returned."""
        if not task.checks and not task.result:
            return {}
        found = [data for slot, (value, data) in task.checks.items() if value == task.value(slot)]
        # Once the task has changed, the checks know better than an action that ran before.
        layers = (*found, task.result) if task.acted == task.values else (task.result, *found)
        return {key: thaw(item) for data in layers for key, item in data.items()}

    def typed(self, task: Task, values: Mapping[str, Value]) -> dict[str, Any]:
        return {name: typed(self.slot(task, name).type, value) for name, value in values.items()}

    def scope(self, task: Task | None) -> dict[str, Any]:
        """What conditions and templates see."""
        own = {**self.data(task), **self.typed(task, task.values)} if task else {}
        return {**own, "context": self.context, "now": self.now}

    def holds(self, condition: str, task: Task) -> bool:
        return conditions.holds(condition, self._definite_scope(task))

    def might_hold(self, condition: str, task: Task, doubt: conditions.Doubt) -> bool:
        return conditions.might_hold(condition, self._definite_scope(task), doubt)

    def _definite_scope(self, task: Task) -> dict[str, Any]:
        """A range in a slot that takes one definite value is not known yet."""
        scope = self.scope(task)
        for name, filled in task.slots.items():
            if _wanted(self.slot(task, name), filled.value):
                del scope[name]
        return scope

    def applies(self, task: Task, slot: Slot) -> bool:
        return slot.when is None or self.holds(slot.when, task)

    def ruled_out(self, task: Task, slot: Slot) -> bool:
        """Its condition is false, and not merely waiting for another slot."""
        if slot.when is None or self.holds(slot.when, task):
            return False
        names = templates.condition_variables(slot.when)
        if self.between_turns and "context" in names:
            return False
        return names & self.intent(task).slots.keys() <= task.slots.keys()

    def values(self, task: Task) -> dict[str, Value]:
        """The values in force, in declared order."""
        held = task.slots
        return {
            name: held[name].value
            for name, slot in self.intent(task).slots.items()
            if name in held and (slot.when is None or not self.ruled_out(task, slot))
        }

    def missing(self, task: Task) -> list[Slot]:
        """The slots still to be asked for, in order."""
        slots = self.intent(task).slots.values()
        return [
            it
            for it in slots
            if (it.required or it.exact) and _wanted(it, task.value(it.name)) and self.applies(task, it)
        ]

    def unchecked(self, task: Task, since: int = 0) -> list[Slot]:
        """The slots whose check has not accepted the value that they hold, or last did so before that turn."""
        return [
            slot
            for slot in self.intent(task).slots.values()
            if slot.check
            and slot.name in task.slots
            and (
                task.checks.get(slot.name, (None,))[0] != task.value(slot.name)
                or task.checked.get(slot.name, 0) < since
            )
            and not _wanted(slot, task.value(slot.name))
            and self.applies(task, slot)
        ]

    def is_binding(self, state: State, task: Task) -> bool:
        """Whether it was agreed to and has had its effect, or may have. A lookup can simply be done again."""
        return self.intent(task).confirm and state.has_effect(task)

    def awaits_consent(self, state: State, task: Task) -> bool:
        """Whether nothing but a yes stands between the task and its action."""
        return state.is_as_sent(task) or (self.intent(task).confirm and self.complete(task))

    def complete(self, task: Task) -> bool:
        return not self.missing(task) and not self.unchecked(task)


def _wanted(slot: Slot, value: Value) -> bool:
    if value is None:
        return slot.required
    if not slot.exact or slot.type == "attachment":
        return False
    return not all(is_single(item) and not (slot.type == "time" and item in DAY_PARTS) for item in items(value))

"""Moves a stored state to an edited domain."""

import math
from typing import Any

from ..api.json_values import Value
from ..domain.schema import Domain, Slot
from ..support.plain_data import fingerprint
from . import commands as do
from .model import Attempt, Checkpoint, Option, Question, State, Task, evolve
from .validator import against_value


def shape(domain: Domain) -> str:
    """It changes with any edit that could make a state invalid."""
    slots = {"type", "many", "min", "max", "regex", "values", "required", "exact", "when"}
    parts: dict[str, Any] = {"intents": {"__all__": {"confirm": True, "slots": {"__all__": slots}}}}
    return fingerprint(domain.as_written.model_dump(include=parts))


def edition(domain: Domain) -> str:
    """It changes with any edit at all, such as of a price in a template. A lesson is no edit."""
    return fingerprint(domain.as_written.model_dump())


def fitted(state: State, domain: Domain) -> State:
    """Without the tasks and values that the domain no longer allows, and without what refers to them."""
    fit = _Fit(domain, state)
    tasks = tuple(fit.task(it) for it in state.tasks if it.intent in domain.intents)
    # A yes must not confirm a task that has lost something since it was read back.
    whole = {it.id for it in tasks if it.values == state.task(it.id).values}
    return evolve(
        state,
        tasks=tasks,
        focus=state.focus if any(it.id == state.focus for it in tasks) else None,
        question=state.question if state.question and fit.stands(state.question, whole) else None,
        waiting=tuple(it for it in state.waiting if fit.stands(it, whole)),
        listing=None,
        offers=tuple(it for it in state.offers if fit.allows_one(it.intent, it.slot, it.value)),
        read_backs={at: evolve(it, time=None) for at, it in state.read_backs.items() if at in fit.intent_of},
        attempts={at: fit.attempt(at, it) for at, it in state.attempts.items() if at in fit.intent_of},
        undo=tuple(point for it in state.undo if (point := fit.checkpoint(it)).tasks),
    )


def _has_type(slot: Slot, value: Value) -> bool:
    """Whatever its bounds, its regex and its list of values."""
    unbounded = {"min": -math.inf, "max": None, "regex": None, "type": "text" if slot.type == "choice" else slot.type}
    return not against_value(slot.model_copy(update=unbounded), value)


class _Fit:
    def __init__(self, domain: Domain, state: State) -> None:
        self._intents, self._attempts = domain.intents, state.attempts
        self.intent_of = {it.id: it.intent for it in state.tasks if it.intent in domain.intents}

    def has(self, intent: str, slot: str) -> bool:
        return intent in self._intents and slot in self._intents[intent].slots

    def allows(self, intent: str, slot: str, value: Value) -> bool:
        """None stands for no value, which any slot may have."""
        return self.has(intent, slot) and (value is None or not against_value(self._intents[intent].slots[slot], value))

    def allows_one(self, intent: str, slot: str, value: Value) -> bool:
        """A value, or one member of a `many` slot."""
        return self.allows(intent, slot, value) or self.allows(intent, slot, [value])

    def can_hold(self, intent: str, slot: str, value: Value) -> bool:
        return self.has(intent, slot) and _has_type(self._intents[intent].slots[slot], value)

    def task(self, task: Task) -> Task:
        attempt = self._attempts.get(task.id)

        def allows(slot: str, value: Value) -> bool:
            # What an action has run with is a fact, which amending or cancelling it still needs.
            ran_with = any(it.get(slot) == value for it in (task.acted, attempt and attempt.values) if it)
            return self.allows(task.intent, slot, value) or (ran_with and self.can_hold(task.intent, slot, value))

        return evolve(
            task,
            slots={slot: it for slot, it in task.slots.items() if allows(slot, it.value)},
            previous={slot: it for slot, it in task.previous.items() if allows(slot, it and it.value)},
            checks={slot: it for slot, it in task.checks.items() if allows(slot, it[0])},
            acted=task.acted and {slot: it for slot, it in task.acted.items() if allows(slot, it)},
        )

    def attempt(self, task_id: int, attempt: Attempt) -> Attempt:
        values = attempt.values.items()
        return evolve(
            attempt, values={slot: it for slot, it in values if self.can_hold(self.intent_of[task_id], slot, it)}
        )

    def checkpoint(self, point: Checkpoint) -> Checkpoint:
        return evolve(point, tasks={at: it and self.task(it) for at, it in point.tasks.items() if at in self.intent_of})

    def stands(self, question: Question, whole: set[int]) -> bool:
        if question.task is not None and question.task not in whole:
            return False
        named = question.task is None or question.slot is None or self.has(self.intent_of[question.task], question.slot)
        return named and all(map(self._is_open, question.options))

    def _is_open(self, option: Option) -> bool:
        """Whether choosing it can still be carried out."""
        opened = {it.task: it.intent for it in option.commands if isinstance(it, do.Open)}
        intents = self.intent_of | opened
        tasks = [option.task, *(it.task for it in option.commands if not isinstance(it, do.Undo))]
        if not all(intents.get(it) in self._intents for it in tasks if it is not None):
            return False
        own = next(iter(opened.values()), None) or intents.get(option.task or 0, "")
        edits = (it for it in option.commands if isinstance(it, do.Set | do.Clear))
        return (option.slot is None or self.allows_one(own, option.slot, option.value)) and all(
            self.allows(intents[it.task], it.slot, getattr(it, "value", None)) for it in edits
        )

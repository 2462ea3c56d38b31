"""When the best reading is too unlikely: what the likely readings agree on is applied, and the rest is one question."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from ...state import commands as do
from ...state.model import Option, Question
from ..analysis.clauses import Clause
from ..result import Reason, Which
from ..scoring.sequences import Step
from .readings import Reading

_AGREED = 0.7  # the probability from which a step is applied all the same
# The least probability at which a reading is offered. That of a value which was only guessed at is higher.
_WORTH_ASKING, _WORTH_GUESSING = 0.12, 0.3
_BETTER_THAN_NOTHING = 0.01  # where the bot would otherwise say only that it is lost
_HARMLESS = ("open", "set", "shift")  # a careless yes to the other acts loses something


class Hedge(NamedTuple):
    reading: Reading
    reason: Reason
    clause: Clause
    question: Question


def hedge(readings: list[Reading], is_lost: bool) -> Hedge | None:
    """None if no reading has anything specific to offer. `is_lost`: the bot would otherwise say only that."""
    best = readings[0]
    kept = [it for it in best.steps if _support(it, readings) >= _AGREED or _needs_no_asking(best, it)]
    openings = (Step(it.opening, it.task, it.opening, []) for it in best.steps if it.opening and it not in kept)
    kept += [it for it in openings if _support(it, readings) >= _AGREED]
    base, effects = Reading(best.now).then(kept), {_effect(it) for it in kept}
    offers: list[tuple[list[Step], Option]] = []
    for reading in (it for it in readings[:3] if not it.questions):
        steps = [it for it in reading.steps if _effect(it) not in effects]
        is_cheap = is_lost and all(it.candidate.act in _HARMLESS for it in steps)
        if reading.probability < (_BETTER_THAN_NOTHING if is_cheap else _WORTH_ASKING):
            continue
        is_guess = any(map(_is_guess, steps))
        if is_guess and reading is not best and reading.probability < (_WORTH_ASKING if offers else _WORTH_GUESSING):
            continue
        if (option := _option(base, steps)) and all(option.commands != it.commands for _, it in offers):
            offers.append((steps, option))
    if not offers or base.questions:
        return None
    first, options = offers[0][0][0].candidate, [it for _, it in offers]
    if kind := difference(options):
        return Hedge(base, kind, first.span.clause, Question(kind, options=tuple(options)))
    reason: Reason = "near_miss" if first.source in ("partial", "similar") else "unexplained"
    return Hedge(base, reason, first.span.clause, Question("whether", options[0].task, options[0].slot, (options[0],)))


def _is_guess(step: Step) -> bool:
    it = step.candidate
    return it.source in ("text", "partial", "extreme", "yes", "no") or "unit:bare" in it.evidence


def _needs_no_asking(reading: Reading, step: Step) -> bool:
    """A search is said back and costs nothing to redo, and the others cannot be put as a question."""
    return reading.now.intent(step.candidate.task).fresh or step.candidate.act in ("undo", "ask")


def _effect(step: Step) -> Hashable:
    it = step.candidate
    return it.act, step.task, it.slot and it.slot.name, repr(it.value)


def _support(step: Step, readings: list[Reading]) -> float:
    def agrees(other: Step) -> bool:
        return other.task == step.task if step.candidate.act == "open" else _effect(other) == _effect(step)

    return sum(it.probability for it in readings if any(map(agrees, it.steps)))


def _option(base: Reading, steps: Sequence[Step]) -> Option | None:
    """What the steps would add, if it concerns one task and can be put into words."""
    after = base.then(steps)
    commands = tuple(after.draft.commands[len(base.draft.commands) :])
    tasks = {getattr(it, "task", None) for it in commands}
    if len(tasks) != 1 or None in tasks or len(after.draft.refused) > len(base.draft.refused):
        return None
    task = None if isinstance(commands[0], do.Open) else tasks.pop()
    changed = commands[0].slot if len(commands) == 1 and isinstance(commands[0], do.Set) else None
    only = next((it.candidate for it in steps if it.candidate.slot and it.candidate.slot.name == changed), None)
    return Option(task, commands, only.slot.name, only.value) if only and only.slot else Option(task, commands)


def difference(options: list[Option]) -> Which | None:
    """The one respect in which the options differ, if there is one."""
    if len(options) < 2:
        return None
    tasks, slots = {it.task for it in options}, {it.slot for it in options}
    if tasks == {None}:
        return "which_task" if len({it.commands[0] for it in options}) == len(options) else None
    if len(tasks) == len(options) and None not in tasks:
        return "which_task"
    if len(tasks) > 1 or None in slots or any(it.value is None for it in options):
        return None
    if len(slots) == 1:
        return "which_value"
    return "which_slot" if len(slots) == len(options) and len({repr(it.value) for it in options}) == 1 else None

"""Reads a message of a returning customer, for whom 订座 is a new table and 改成六位 is the old one."""

from collections.abc import Callable

from ..state import commands as do
from ..state.draft import Draft
from ..state.model import State, evolve
from .result import Understanding
from .shifting import SHIFTS

_LOOKS_BACK = ("replace", "correct", "drop", "give_up", "revert", "unchange", "restore", "same", "return_trip", *SHIFTS)


def read_beside(past: set[int], draft: Draft, read: Callable[[Draft], Understanding]) -> Understanding:
    """The past tasks are out of sight, unless the message marks a change that no task in hand takes."""
    if not past:
        return read(draft)
    trial = Draft(draft.scene, _without(draft.before, past))
    found = read(trial)
    is_taken = bool(trial.commands or trial.refused) and not any(isinstance(it, do.Open) for it in trial.commands)
    is_asked = any(it.question and it.question.task for it in found.doubts) or found.settled
    if any(it.means(*_LOOKS_BACK) for it in found.tokens) and not is_taken and not is_asked:
        whole = draft.trial()
        found_whole = read(whole)
        if _turns_to(past, whole, found_whole):
            trial, found = whole, found_whole
    draft.apply(trial.commands)
    draft.refused += trial.refused
    return found


def _without(state: State, past: set[int]) -> State:
    asked = state.question and {state.question.task, *(it.task for it in state.question.options)}
    if asked and asked & past:  # the customer has returned to them already
        return state
    tasks = tuple(it for it in state.tasks if it.id not in past)
    undo = tuple(it for it in state.undo if not past & it.tasks.keys())
    return evolve(state, tasks=tasks, focus=None if state.focus in past else state.focus, undo=undo)


def _turns_to(past: set[int], draft: Draft, found: Understanding) -> bool:
    questions = [it.question for it in found.doubts if it.question]
    named = {getattr(it, "task", None) for it in (*draft.commands, *(it.command for it in draft.refused))}
    named |= {it.task for it in questions} | {option.task for it in questions for option in it.options}
    return bool(named & past) or any(
        it.source and it.source[0] in past for it in draft.commands if isinstance(it, do.Set)
    )

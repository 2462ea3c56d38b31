"""Reads a message of a returning customer, for whom 订座 is a new table and 改成六位 is the old one."""

from collections.abc import Callable, Mapping

from ..state import commands as do
from ..state.draft import Draft
from ..state.model import State, evolve
from ..understanding.candidates.relative_values import SHIFTS
from ..understanding.result import Understanding

_CHANGES = ("replace", "return_trip", *SHIFTS)
_LOOKS_BACK = (*_CHANGES, "correct", "same", "drop", "give_up", "negate", "revert", "unchange", "restore")


def read_beside(past: Mapping[int, bool], draft: Draft, read: Callable[[Draft], Understanding]) -> Understanding:
    """The past tasks are out of sight, unless the message looks back and nothing in hand takes it.

    `past` says of each whether its day has passed.
    """
    if not past:
        return read(draft)
    trial = Draft(draft.scene, _without(draft.before, set(past)))
    found = read(trial)
    if meant := _may_be_meant(past, trial, found):
        whole = draft.trial()
        found_whole = read(whole)
        if _turns_to(meant, whole, found_whole):
            trial, found = whole, found_whole
    draft.apply(trial.commands)
    draft.refused += trial.refused
    return found


def _may_be_meant(past: Mapping[int, bool], trial: Draft, found: Understanding) -> set[int]:
    opened = [it for it in trial.state.live if it.opened == trial.state.turn]
    if opened:  # 改成一等座 opens a task for want of another, but a whole request is a new one
        is_change = any(it.means(*_CHANGES, "drop") for it in found.tokens) and all(map(trial.scene.missing, opened))
        return {task for task, has_passed in past.items() if is_change and not has_passed}
    is_asked = any(it.question and it.question.task for it in found.doubts) or found.settled
    looks_back = "nothing_to_cancel" in found.talk or any(it.means(*_LOOKS_BACK) for it in found.tokens)
    return set(past) if looks_back and not (trial.commands or trial.refused or is_asked) else set()


def _without(state: State, past: set[int]) -> State:
    asked = state.question and {state.question.task, *(it.task for it in state.question.options)}
    if state.question and asked and asked & past:
        if state.question.kind not in ("confirm", "cancel"):  # these two are left over from before the pause
            return state
        state = evolve(state, question=None)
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

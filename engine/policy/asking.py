"""Picks the one question that ends the reply."""

from .. import limits
from ..state import commands as do
from ..state.carts import cart_lines, is_of_order
from ..state.draft import Draft
from ..state.model import Option, Question, State, Task, evolve
from ..understanding.result import Understanding
from .report import Report

_IDLE_TALK = {"remark", "no_place_for_attachment", "file_kept", "puzzled", "face"}


def ask(draft: Draft, found: Understanding, report: Report) -> State:
    """The state with its question: a doubt first, then what was interrupted, then what the task in hand needs."""
    fresh = [doubt.question for doubt in found.doubts if doubt.question]
    fresh += [cancel_question(task) for task in awaiting_cancellation(draft)]
    fresh = [it for it in fresh if (it.task, it.kind) not in report.unhandled]
    fresh += [report.question] if report.question else []
    waiting = draft.before.waiting if found.settled or found.agrees or not draft.commands else ()
    questions = [it for it in (*fresh, *_interrupted(draft, found, fresh), *waiting) if _stands(draft.state, it)]
    question = questions[0] if questions else next_step(draft) or _dropped_question(draft, found)
    if report.no_person and question and (question.kind == "person" or question.task in report.left_to_person):
        question = None  # it would lead straight back to the people who are not there
    return evolve(draft.state, question=question, waiting=tuple(questions[1 : 1 + limits.WAITING_QUESTIONS]))


def cancel_question(task_id: int) -> Question:
    return Question("cancel", task_id, options=(Option(task_id, (do.Cancel(task_id),)),))


def go_ahead_question(task: Task) -> Question:
    """No action runs on a model's word alone. A yes returns to the task, which runs it."""
    return Question("whether", task.id, options=(Option(task.id, (do.Focus(task.id),)),))


def person_question(task_id: int) -> Question:
    return Question("person", task_id, options=(Option(task_id, ()),))


def awaiting_cancellation(draft: Draft) -> list[int]:
    """The tasks that the message asks to be rid of, though their action has run or may have."""
    refused = [it.command for it in draft.refused if it.reason == "needs_yes"]
    tasks = [command.task for command in refused if isinstance(command, do.Cancel)]
    if any(isinstance(command, do.Undo) for command in refused):
        tasks += [it for it in draft.state.undo[-1].tasks if draft.state.has_effect(draft.state.task(it))]
    return list(dict.fromkeys(tasks))


def next_step(draft: Draft) -> Question | None:
    """Tasks from before a pause are left alone until the customer returns to them."""
    state = draft.state
    cancelling = [state.task(at) for at, it in state.attempts.items() if it.kind == "cancel"]
    tasks = (it for it in (*state.unfinished, *cancelling) if it.id not in state.earlier or draft.concerns(it.id))
    if (task := next(tasks, None)) is None:
        return None
    return cancel_question(task.id) if task in cancelling else _needed(draft, task)


def _needed(draft: Draft, task: Task) -> Question:
    """In a cart, what any line lacks comes before what the order lacks."""
    scene, state = draft.scene, draft.state
    lines = sorted(cart_lines(scene, state, task), key=lambda it: it.id != task.id)
    missing = [(line, it) for line in lines if not state.is_as_sent(line) for it in scene.missing(line)]
    if not missing:
        return Question("confirm", next((it for it in lines if not scene.awaits_consent(state, it)), task).id)
    line, slot = min(missing, key=lambda it: is_of_order(scene, it[0], it[1].name))
    return Question("slot", line.id, slot.name)


def _dropped_question(draft: Draft, found: Understanding) -> Question | None:
    """What is not understood right after a pause may be a late answer, such as an address."""
    task = next(iter(draft.state.unfinished), None)
    is_late = draft.state.fresh_since == draft.state.turn and bool(found.doubts) and not draft.commands
    return _needed(draft, task) if task and is_late and draft.scene.missing(task) else None


def _interrupted(draft: Draft, found: Understanding, fresh: list[Question]) -> list[Question]:
    """After a greeting, a FAQ or a message that was not understood, the open question is asked again."""
    question, state = draft.before.question, draft.state
    if (
        question is None
        or fresh
        or found.settled
        or found.agrees
        or draft.commands
        or {"keep", "bye"} & set(found.talk)
    ):
        return []
    if question.kind == "suggestion":
        return [question] if _picks_nothing(found) else []
    if question.kind in ("whether", "what_change", "person") and not (
        found.is_answered or {"repeat", "wait"} & set(found.talk)
    ):
        return []
    has_lapsed = state.fresh_since == state.turn and question.kind == "cancel"
    return [] if question.kind == "confirm" or has_lapsed else [question]


def _picks_nothing(found: Understanding) -> bool:
    """是的, ？ and a picture neither say which suggestion nor go on to something else. 确认 is for the task."""
    is_idle = set(found.talk) <= _IDLE_TALK and not (found.says_more or found.is_answered)
    return bool({"repeat", "wait"} & set(found.talk)) or (
        is_idle and not any(it.means("submit") for it in found.tokens)
    )


def _stands(state: State, question: Question) -> bool:
    """Whether the tasks that it is about are still there."""
    named = {question.task, *(option.task for option in question.options)} - {None}
    opened = {it.task for option in question.options for it in option.commands if isinstance(it, do.Open)}
    live = {task.id for task in state.live}
    return named - opened <= live and not any(state.find(task) for task in opened)

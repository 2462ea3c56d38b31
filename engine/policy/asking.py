"""Picks the one question that ends the reply."""

from .. import limits
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import Option, Question, State, evolve
from ..understanding.result import Understanding
from .report import Report


def ask(draft: Draft, found: Understanding, report: Report) -> State:
    """The state with its question: a doubt first, then what was interrupted, then what the task in hand needs."""
    fresh = [doubt.question for doubt in found.doubts if doubt.question]
    fresh += [cancel_question(task) for task in _needing_a_yes(draft)]
    fresh += [report.question] if report.question else []
    waiting = draft.before.waiting if found.settled or not draft.commands else ()
    questions = [it for it in (*fresh, *_interrupted(draft, found, fresh), *waiting) if _stands(draft.state, it)]
    question = questions[0] if questions else next_step(draft)
    return evolve(draft.state, question=question, waiting=tuple(questions[1 : 1 + limits.WAITING_QUESTIONS]))


def cancel_question(task_id: int) -> Question:
    return Question("cancel", task_id, options=(Option(task_id, (do.Cancel(task_id, agreed=True),)),))


def _needing_a_yes(draft: Draft) -> list[int]:
    refused = [it.command for it in draft.refused if it.reason == "needs_yes"]
    tasks = [command.task for command in refused if isinstance(command, do.Cancel)]
    if any(isinstance(command, do.Undo) for command in refused):
        tasks += [it for it in draft.state.undo[-1].tasks if draft.state.task(it).acted is not None]
    return list(dict.fromkeys(tasks))


def _interrupted(draft: Draft, found: Understanding, fresh: list[Question]) -> list[Question]:
    """After a greeting, a FAQ or a message that was not understood, the open question is asked again."""
    question = draft.before.question
    if question is None or fresh or found.settled or draft.commands or {"keep", "bye"} & set(found.talk):
        return []
    if question.kind in ("whether", "what_change", "cancel") and not (
        found.faq or {"repeat", "wait"} & set(found.talk)
    ):
        return []
    return [] if question.kind == "confirm" else [question]


def _stands(state: State, question: Question) -> bool:
    """Whether the tasks that it is about are still there."""
    named = {question.task, *(option.task for option in question.options)} - {None}
    opened = {it.task for option in question.options for it in option.commands if isinstance(it, do.Open)}
    live = {task.id for task in state.live}
    return named - opened <= live and not any(state.find(task) for task in opened)


def next_step(draft: Draft) -> Question | None:
    task = next(iter(draft.state.unfinished), None)
    if task is None:
        return None
    missing = draft.scene.missing(task)
    return Question("slot", task.id, missing[0].name) if missing else Question("confirm", task.id)

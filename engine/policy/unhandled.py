"""Turns down a change or a cancellation that the intent's action does not handle, and offers a person."""

from ..state.draft import Draft
from ..state.model import Task
from ..understanding.result import Understanding
from .asking import awaiting_cancellation, person_question
from .business import leave_as_acted
from .calls import Caller, Steps
from .effects import leave_to_person


def handles(draft: Draft, task: Task, kind: str) -> bool:
    intent, attempt = draft.scene.intent(task), draft.state.attempts.get(task.id)
    if intent.action is None or not intent.confirm or not draft.state.has_effect(task):
        return True
    # To settle a cancellation would destroy the very booking that is to be changed.
    return kind == "cancel" if attempt and attempt.kind == "cancel" else kind in intent.handles


def turn_down_unhandled(caller: Caller, found: Understanding) -> Steps[None]:
    draft = caller.draft
    if not any(map(draft.state.has_effect, draft.state.tasks)):
        return
    asked = (it.question for it in found.doubts if it.question and it.question.kind == "cancel")
    cancelling = {*awaiting_cancellation(draft), *(it.task for it in asked)}
    for task in draft.state.live:
        if _is_amended(draft, task) and not handles(draft, task, "amend"):
            yield from leave_as_acted(caller, task.id)
            restored = draft.state.task(task.id)
            if task.id not in cancelling and (restored.values, restored.notes) != (task.values, task.notes):
                turn_down(caller, task, "amend")
        if task.id in cancelling and not handles(draft, task, "cancel"):
            turn_down(caller, task, "cancel")


def turn_down(caller: Caller, task: Task, kind: str) -> None:
    caller.draft.consent.discard(task.id)
    caller.report.unhandled.append((task.id, kind))
    caller.report.question = person_question(task.id)
    if task.id in caller.draft.state.attempts:
        leave_to_person(caller, task)


def _is_amended(draft: Draft, task: Task) -> bool:
    attempt = draft.state.attempts.get(task.id)
    if attempt is None:
        return task.status == "open"
    return draft.changed(task.id) if attempt.kind == "cancel" else not draft.state.is_as_sent(task)

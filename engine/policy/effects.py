"""Makes a call that has an effect. It is done, not done or unknown, and an unknown one is only ever sent again."""

from typing import Literal

from ..state import commands as do
from ..state.model import Attempt, Save, Task, evolve, with_values
from ..understanding.result import Understanding
from .asking import cancel_question, person_question
from .calls import Caller, Outcome, Steps


def attempt_action(caller: Caller, task: Task, kind: Literal["create", "amend", "cancel"]) -> Steps[Outcome]:
    name = caller.draft.scene.intent(task).action
    if name is None:
        return Outcome(skipped=True)
    attempt = Attempt(kind, caller.key(task, name, kind), task.values, task.notes)
    _note(caller, task, attempt)
    yield Save(caller.draft.state)  # from here on, a crash leaves a state that knows of the call
    outcome = yield from caller.call(task, name, kind, key=attempt.key)
    if outcome.unknown:
        _leave_unknown(caller, task, attempt)
    else:
        _note(caller, task, None)
    return outcome


def settle(caller: Caller, task: Task) -> Steps[Outcome]:
    """Sends the task's unsettled call again as it was, under its key. Only the back end's own answer settles it."""
    attempt, name = caller.draft.state.attempts[task.id], caller.draft.scene.intent(task).action
    if name is None:
        _note(caller, task, None)
        return Outcome(skipped=True)
    as_sent = evolve(with_values(task, attempt.values), notes=attempt.notes)
    outcome = yield from caller.call(as_sent, name, attempt.kind, key=attempt.key)
    if outcome.is_done or outcome.never_done:
        _note(caller, task, None)
        return outcome
    # That this call had no effect says nothing of the first, which may itself have taken the last seat.
    _leave_unknown(caller, task, attempt)
    if attempt.reported or not outcome.failed:
        leave_to_person(caller, task)
    return Outcome(failed=True, unknown=True)


def leave_to_person(caller: Caller, task: Task) -> None:
    """Only a domain that speaks of handoff is known to have people behind it. Elsewhere the customer is asked."""
    caller.report.question = person_question(task.id)
    caller.report.set_aside.append(task.id)
    if "handoff" in caller.draft.scene.domain.model_fields_set:
        caller.report.wants_person, caller.report.handoff_reason = True, "outcome_unknown"


def keep_unsettled_open(caller: Caller, found: Understanding) -> None:
    """Tells of a call that a crash cut short, and reopens a task that taking a message back has made look done."""
    draft, asked = caller.draft, caller.draft.before.question
    for task_id, attempt in draft.state.attempts.items():
        task = draft.state.task(task_id)
        if not attempt.reported and task_id not in draft.consent:
            _leave_unknown(caller, task, attempt)
        if attempt.kind == "cancel" and asked == cancel_question(task_id) and "keep" in found.talk:
            _leave_unknown(caller, task, attempt)  # 不取消了 may come too late, and only a person can find out
            leave_to_person(caller, task)
        if attempt.kind != "cancel" and task.status != "open":
            draft.apply([do.Reopen(task_id, undoable=False)])


def _leave_unknown(caller: Caller, task: Task, attempt: Attempt) -> None:
    _note(caller, task, evolve(attempt, reported=True))
    caller.report.unknown.append(task.id)


def _note(caller: Caller, task: Task, attempt: Attempt | None) -> None:
    attempts = {**caller.draft.state.attempts, task.id: attempt}
    caller.draft.state = evolve(caller.draft.state, attempts={at: it for at, it in attempts.items() if it})

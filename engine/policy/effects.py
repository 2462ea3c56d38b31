"""Makes a call that has an effect. It is done, not done or unknown, and an unknown one is only ever sent again."""

from collections.abc import Mapping
from typing import Literal

from ..state import commands as do
from ..state.carts import cart_lines
from ..state.model import Attempt, Save, Task, evolve, with_values
from ..understanding.result import Understanding
from .asking import cancel_question, person_question
from .calls import Caller, Outcome, Steps
from .handoff import has_people


def attempt_action(caller: Caller, task: Task, kind: Literal["create", "amend", "cancel"]) -> Steps[Outcome]:
    """The lines of a cart go in one call, and each keeps the attempt."""
    draft, name = caller.draft, caller.draft.scene.intent(task).action
    lines = cart_lines(draft.scene, draft.state, task)
    key = caller.key(task, name or "", kind, *((it.id, it.values, it.notes) for it in lines if it.id != task.id))
    sent = {it.id: Attempt(kind, key, it.values, it.notes) for it in lines}
    if name is None:
        return _close_lines(caller, task, sent, Outcome(skipped=True))
    _note(caller, sent)
    yield Save(draft.state)  # from here on, a crash leaves a state that knows of the call
    outcome = yield from _send(caller, name, lines, sent)
    if outcome.unknown:
        _leave_unknown(caller, task)
        return outcome
    return _close_lines(caller, task, sent, outcome)


def settle(caller: Caller, task: Task) -> Steps[Outcome]:
    """Sends the task's unsettled call again as it was, under its key. Only the back end's own answer settles it."""
    state, name = caller.draft.state, caller.draft.scene.intent(task).action
    attempt, sent = state.attempts[task.id], _sent_with(caller, task)
    if name is None:
        return _close_lines(caller, task, sent, Outcome(skipped=True))
    as_sent = [evolve(with_values(state.task(at), it.values), notes=it.notes) for at, it in sent.items()]
    outcome = yield from _send(caller, name, as_sent, sent)
    if outcome.is_done or outcome.never_done:
        return _close_lines(caller, task, sent, outcome)
    # That this call had no effect says nothing of the first, which may itself have taken the last seat.
    _leave_unknown(caller, task)
    if attempt.reported or not outcome.failed:
        leave_to_person(caller, task)
    return Outcome(failed=True, unknown=True)


def leave_to_person(caller: Caller, task: Task) -> None:
    """Only a domain that speaks of handoff is known to have people behind it. Elsewhere the customer is asked."""
    caller.report.question = person_question(task.id)
    caller.report.set_aside += _sent_with(caller, task) or [task.id]
    if has_people(caller.draft.scene.domain):
        caller.report.wants_person, caller.report.handoff_reason = True, "outcome_unknown"


def keep_unsettled_open(caller: Caller, found: Understanding) -> None:
    """Tells of a call that a crash cut short, and reopens a task that taking a message back has made look done."""
    draft, asked = caller.draft, caller.draft.before.question
    for task_id, attempt in draft.state.attempts.items():
        task = draft.state.task(task_id)
        if not draft.state.attempts[task_id].reported and task_id not in draft.consent:
            _leave_unknown(caller, task)
        if attempt.kind == "cancel" and asked == cancel_question(task_id) and "keep" in found.talk:
            _leave_unknown(caller, task)  # 不取消了 may come too late, and only a person can find out
            leave_to_person(caller, task)
        if attempt.kind != "cancel" and task.status != "open":
            draft.apply([do.Reopen(task_id, undoable=False)])


def _send(caller: Caller, name: str, lines: list[Task], sent: dict[int, Attempt]) -> Steps[Outcome]:
    first, attempt = lines[0], sent[lines[0].id]
    in_cart = lines if caller.draft.scene.intent(first).cart else []
    return (yield from caller.call(first, name, attempt.kind, key=attempt.key, lines=in_cart))


def _close_lines(caller: Caller, task: Task, sent: dict[int, Attempt], outcome: Outcome) -> Outcome:
    """The call is settled. The task itself is left to whoever made the call."""
    draft = caller.draft
    _note(caller, dict.fromkeys(sent))
    for task_id, attempt in sent.items():
        if task_id == task.id:
            continue
        is_changed = draft.state.task(task_id).values != attempt.values
        is_amended = (
            task_id in draft.consent
            and draft.state.task(task.id).values != sent[task.id].values
            and (is_changed or outcome.never_done)
        )
        if not is_amended:  # else the yes holds for what is now to be sent
            draft.consent.discard(task_id)
        if outcome.is_done:
            draft.apply([] if outcome.skipped else [do.Acted(task_id, outcome.data, attempt.values)])
            if not is_changed:
                draft.apply([do.Finish(task_id, agreed=False)])
                caller.report.completed.append(task_id)
    return outcome


def _sent_with(caller: Caller, task: Task) -> dict[int, Attempt]:
    attempts = caller.draft.state.attempts
    return {at: it for at, it in sorted(attempts.items()) if task.id in attempts and it.key == attempts[task.id].key}


def _leave_unknown(caller: Caller, task: Task) -> None:
    sent = _sent_with(caller, task)
    _note(caller, {at: evolve(it, reported=True) for at, it in sent.items()})
    caller.draft.consent -= sent.keys() - {task.id}
    caller.report.unknown.append(task.id)


def _note(caller: Caller, changes: Mapping[int, Attempt | None]) -> None:
    attempts = {**caller.draft.state.attempts, **changes}
    caller.draft.state = evolve(caller.draft.state, attempts={at: it for at, it in attempts.items() if it})

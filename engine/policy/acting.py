"""Runs the action of each task that has consent, and of each lookup that this turn completed."""

from collections.abc import Container

from ..api.json_values import Value
from ..state import commands as do
from ..state.carts import cart_lines
from ..state.model import Question, Task, evolve, with_values
from .asking import cancel_question, go_ahead_question
from .business import leave_as_acted, may_run, review_result, review_task
from .calls import Caller, Outcome, Steps
from .checks import finish, is_own, offer, take_back
from .effects import attempt_action, settle
from .unhandled import handles, turn_down


def act(caller: Caller, again: list[int], vouched: Container[tuple[str, object]] | None) -> Steps[None]:
    """`again` holds answered lookups that the user asked for once more. `vouched` is that of `Understanding`."""
    draft, seen = caller.draft, set[int]()
    # A rule may open further tasks on the way.
    while task := next((it for it in draft.state.tasks if it.id not in seen), None):
        seen.add(task.id)
        if task.status != "cancelled" and (task.id in again or task.opened == draft.state.turn):
            yield from review_task(caller, task.id)
            task = draft.state.task(task.id)
        if draft.scene.intent(task).confirm:
            if task.id in draft.consent:
                yield from (_cancel if caller.report.cancelling else _carry_out)(caller, task)
        elif task.id in again or (task.status == "open" and draft.concerns(task.id)):
            asking = caller.report.question is not None and caller.report.question.task == task.id
            if task.status == "cancelled" or not draft.scene.complete(task) or asking:
                continue
            if draft.scene.intent(task).action and vouched is not None and (task.intent, task.values) not in vouched:
                caller.report.question = caller.report.question or go_ahead_question(task)
            else:
                yield from _look_up(caller, task)


def _carry_out(caller: Caller, task: Task) -> Steps[None]:
    draft = caller.draft
    lines = cart_lines(draft.scene, draft.state, task)
    if not draft.consent.issuperset(it.id for it in lines) or _has_lost_a_line(caller, task):
        return
    if all(map(draft.state.is_as_sent, lines)):
        if (yield from is_own(caller, task)):
            yield from _conclude(caller, task, (yield from settle(caller, task)))
        return
    if draft.state.is_as_sent(task):  # the line that has changed settles the call
        return
    if not handles(draft, task, "amend"):
        turn_down(caller, task, "amend")
    elif all(may_run(caller, it) for it in lines) and (yield from _settle_first(caller, task)):
        task = draft.state.task(task.id)
        outcome = yield from attempt_action(caller, task, "create" if task.acted is None else "amend")
        yield from _conclude(caller, task, outcome)


def _has_lost_a_line(caller: Caller, task: Task) -> bool:
    """A rule may cancel one at the yes, and the rest is then another order than the one agreed to."""
    scene, before = caller.draft.scene, caller.draft.before
    lines = cart_lines(scene, before, before.task(task.id))
    return any(caller.draft.state.task(it.id).status == "cancelled" for it in lines)


def _cancel(caller: Caller, task: Task) -> Steps[None]:
    draft, report, attempt = caller.draft, caller.report, caller.draft.state.attempts.get(task.id)
    if not handles(draft, task, "cancel"):
        turn_down(caller, task, "cancel")
        return
    if not (yield from is_own(caller, draft.state.as_carried_out(task))):
        return
    if attempt and attempt.kind == "cancel":
        outcome = yield from settle(caller, task)
    elif not (yield from _settle_first(caller, task)):
        outcome = Outcome(failed=True, unknown=True)
    elif (task := draft.state.task(task.id)).acted is None:
        outcome = Outcome(skipped=True)  # it turns out that there is nothing to undo
    else:
        outcome = yield from attempt_action(caller, draft.state.as_carried_out(task), "cancel")
    if outcome.failed:
        report.failed += [] if outcome.unknown else [task.id]
        report.question = report.question or cancel_question(task.id)
    elif outcome.refusal is not None:
        report.refusals.append(outcome.refusal)
    elif outcome.options:  # it asks for a choice, so it has cancelled nothing
        report.failed.append(task.id)
    else:
        draft.apply([do.Cancel(task.id, agreed=True), *([] if outcome.skipped else [do.Acted(task.id, outcome.data)])])


def _settle_first(caller: Caller, task: Task) -> Steps[bool]:
    """Whether it is now known how the task's earlier call went, if it had one that was left open."""
    attempt = caller.draft.state.attempts.get(task.id)
    if attempt is None:
        return True
    outcome = yield from settle(caller, task)
    if outcome.is_done and not outcome.skipped:
        _record(caller, task, outcome, attempt.values)
        caller.report.settled.append(evolve(with_values(task, attempt.values), status="done", notes=attempt.notes))
        if caller.report.cancelling:
            yield from leave_as_acted(caller, task.id)
    return not outcome.failed


def _conclude(caller: Caller, task: Task, outcome: Outcome) -> Steps[None]:
    if not outcome.is_done:
        yield from _explain(caller, task, outcome)
        return
    _record(caller, task, outcome)
    caller.draft.apply([do.Finish(task.id)])
    if task.acted is not None:
        caller.report.amended.append(task.id)
        caller.report.without_data += [] if outcome.data else [task.id]
    _complete(caller, task, outcome)


def _look_up(caller: Caller, task: Task) -> Steps[None]:
    draft, name = caller.draft, caller.draft.scene.intent(task).action
    if not may_run(caller, task):
        draft.apply([do.Reopen(task.id)])
        return
    outcome = Outcome(skipped=True)
    if name:
        outcome = yield from caller.call(task, name, "create")
    yield from _explain(caller, task, outcome)
    if outcome.failed:
        draft.apply([do.Reopen(task.id)])
        return
    finish(draft, task.id)
    if outcome.refusal is None:
        _record(caller, task, outcome)
        _complete(caller, task, outcome)


def _complete(caller: Caller, task: Task, outcome: Outcome) -> None:
    caller.report.completed.append(task.id)
    if not outcome.skipped:
        review_result(caller, task.id)


def _record(caller: Caller, task: Task, outcome: Outcome, values: dict[str, Value] | None = None) -> None:
    """An amendment need not repeat the booking's number, which a cancellation will still want."""
    amends = task.acted is not None and caller.draft.scene.intent(task).confirm
    if not outcome.skipped:
        caller.draft.apply([do.Acted(task.id, outcome.data or (task.result if amends else {}), values)])


def _explain(caller: Caller, task: Task, outcome: Outcome) -> Steps[None]:
    report, scene = caller.report, caller.draft.scene
    if outcome.slot in scene.intent(task).cart and len(cart_lines(scene, caller.draft.state, task)) > 1:
        outcome = Outcome(refusal=outcome.refusal, failed=outcome.refusal is None)  # it does not say of which line
    offer(caller, task, outcome)
    if outcome.failed:
        report.failed += [] if outcome.unknown else [task.id]
    elif outcome.refusal is not None:
        report.refusals.append(outcome.refusal)
        if outcome.slot:
            yield from _refuse(caller, task, outcome.slot)
            report.question = Question("slot", task.id, outcome.slot)
        elif caller.draft.scene.intent(task).confirm:
            report.question = Question("what_change", task.id)


def _refuse(caller: Caller, task: Task, slot: str) -> Steps[None]:
    """A refused amendment leaves the slot as the action last had it."""
    draft = caller.draft
    if task.acted is None or not draft.scene.intent(task).confirm:
        take_back(draft, task, slot)
        return
    old = task.acted.get(slot)
    restorable = old is not None and old != task.value(slot)
    draft.apply([do.Set(task.id, slot, old, rule="revert") if restorable else do.Clear(task.id, slot)])
    if draft.state.task(task.id).values == task.acted:
        yield from leave_as_acted(caller, task.id)

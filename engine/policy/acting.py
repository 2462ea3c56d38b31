"""Runs the action of each task that this turn confirmed, completed or cancelled."""

from ..state import commands as do
from ..state.model import Question, Task
from .asking import cancel_question
from .business import finish, leave_as_acted, offer, review_result, review_task, take_back, withdraw_yes
from .calls import Caller, Outcome, Steps


def act(caller: Caller, again: list[int]) -> Steps[None]:
    """`again` holds answered lookups that the user asked for once more."""
    draft, seen = caller.draft, set[int]()
    # A rule may open further tasks on the way.
    while task := next((it for it in draft.state.tasks if it.id not in seen), None):
        seen.add(task.id)
        if task.status != "cancelled" and (task.id in again or task.opened == draft.state.turn):
            yield from review_task(caller, task.id)
            task = draft.state.task(task.id)
        if draft.scene.intent(task).confirm:
            if task.id in caller.agreed and task.status != "open":
                yield from (_cancel if task.status == "cancelled" else _carry_out)(caller, task)
        elif task.id in again or (task.status == "open" and draft.concerns(task.id)):
            asking = caller.report.question is not None and caller.report.question.task == task.id
            if task.status != "cancelled" and draft.scene.complete(task) and not asking:
                yield from _look_up(caller, task)


def _carry_out(caller: Caller, task: Task) -> Steps[None]:
    name = caller.draft.scene.intent(task).action
    outcome = Outcome(skipped=True)
    if name:
        outcome = yield from caller.call(task, name, "create" if task.acted is None else "amend")
    if outcome.failed or outcome.refusal is not None or outcome.options:
        withdraw_yes(caller, task.id)
        yield from _explain(caller, task, outcome)
        return
    caller.report.amended += [] if task.acted is None else [task.id]
    _complete(caller, task, outcome)


def _look_up(caller: Caller, task: Task) -> Steps[None]:
    draft, name = caller.draft, caller.draft.scene.intent(task).action
    outcome = Outcome(skipped=True)
    if name:
        outcome = yield from caller.call(task, name, "create")
    yield from _explain(caller, task, outcome)
    if outcome.failed:
        draft.apply([do.Reopen(task.id)])
        return
    finish(draft, task.id)
    if outcome.refusal is None:
        _complete(caller, task, outcome)


def _complete(caller: Caller, task: Task, outcome: Outcome) -> None:
    caller.report.completed.append(task.id)
    if not outcome.skipped:
        caller.draft.apply([do.Acted(task.id, outcome.data)])
        review_result(caller, task.id)


def _cancel(caller: Caller, task: Task) -> Steps[None]:
    draft, name = caller.draft, caller.draft.scene.intent(task).action
    if name is None or task.acted is None:
        return
    outcome = yield from caller.call(task, name, "cancel")
    if not outcome.failed and outcome.refusal is None:
        draft.apply([do.Acted(task.id, outcome.data)])
        return
    was_done = draft.before.task(task.id).status == "done"
    draft.apply([do.Reopen(task.id), *([do.Finish(task.id, agreed=False)] if was_done else [])])
    if outcome.refusal is None:
        caller.report.failed.append(task.id)
        caller.report.question = cancel_question(task.id)
    else:
        caller.report.refusals.append(outcome.refusal)


def _explain(caller: Caller, task: Task, outcome: Outcome) -> Steps[None]:
    report = caller.report
    offer(caller, task, outcome)
    if outcome.failed:
        report.failed.append(task.id)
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

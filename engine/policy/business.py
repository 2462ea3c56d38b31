"""A domain's own logic: the checks and the rules that each task meets before its action may run."""

from ..domain.schema import BusinessRule, Opening
from ..state import commands as do
from ..state.carts import cart_lines
from ..state.draft import Draft
from ..state.model import Question, Task, evolve
from ..support.logs import log
from .asking import person_question
from .calls import Caller, Steps
from .checks import drop_change, run_checks
from .read_backs import is_current, still_holds


def review(caller: Caller) -> Steps[None]:
    """Check and try the rules on each task that this turn concerns, those that a rule opens included."""
    draft, seen = caller.draft, caller.reviewed
    while task := next((it for it in draft.state.live if it.id not in seen and _needs_review(caller, it)), None):
        yield from review_task(caller, task.id, afresh=task.id in draft.consent)


def _needs_review(caller: Caller, task: Task) -> bool:
    draft, state = caller.draft, caller.draft.state
    attempt = state.attempts.get(task.id)
    # A call that is only sent again has passed them, and a check may refuse what the call itself has taken.
    if attempt and (attempt.kind == "cancel" or state.is_as_sent(task)):
        return False
    if task.id in draft.consent:
        return not caller.report.cancelling
    if draft.concerns(task.id):
        return task.status == "open" or not (draft.scene.intent(task).confirm and task.values == task.acted)
    is_in_hand = task.status == "open" and task.id not in state.earlier
    return is_in_hand and bool(draft.scene.unchecked(task, state.customer_since))


def review_task(caller: Caller, task_id: int, afresh: bool = False) -> Steps[None]:
    """Does nothing the second time in a turn. `afresh` trusts no earlier answer of a check."""
    draft = caller.draft
    if task_id in caller.reviewed:
        return
    caller.reviewed.add(task_id)
    yield from run_checks(caller, task_id, draft.state.turn if afresh else draft.state.fresh_since)
    task = draft.state.task(task_id)
    for rule in _due(caller, task):
        _fire(caller, task, rule)
        if rule.then in ("cancel", "handoff"):
            draft.consent.discard(task_id)
        if rule.then == "cancel":
            caller.report.ruled += [task_id] if rule.say else []
            yield from _stop(caller, task_id)
    if task_id in draft.consent and task_id not in caller.held and not _stands(draft, task_id):
        draft.consent.discard(task_id)
        caller.report.read_again.append(task_id)
        lines = cart_lines(draft.scene, draft.state, task)
        caller.report.question = Question("confirm", task_id) if all(map(draft.scene.complete, lines)) else None


def review_result(caller: Caller, task_id: int) -> None:
    """Try the rules on what the action returned. It is too late to stop the task."""
    task = caller.draft.state.task(task_id)
    for rule in _due(caller, task, stoppable=False):
        _fire(caller, task, rule)


def may_run(caller: Caller, task: Task) -> bool:
    """No action runs past a failed check, or past a rule that might stop it but cannot be worked out."""
    if task.id in caller.held:
        return False
    if condition := _undecided(caller, task):
        log.error("The condition %r cannot be worked out, so the action of %r is held back", condition, task.intent)
        caller.report.undecided.append(task.id)
        caller.report.question = person_question(task.id)
    return condition is None


def leave_as_acted(caller: Caller, task_id: int) -> Steps[None]:
    """Drops a change to a task whose action has run. What the checks of its old values returned is fetched again."""
    drop_change(caller.draft, task_id)
    yield from run_checks(caller, task_id, 0)


def _stands(draft: Draft, task_id: int) -> bool:
    scene, state, task = draft.scene, draft.state, draft.state.task(task_id)
    return scene.complete(task) and is_current(scene, state.read_backs[task_id]) and still_holds(scene, state, task)


def _undecided(caller: Caller, task: Task) -> str | None:
    scene, intent = caller.draft.scene, caller.draft.scene.intent(task)
    checked = [it.name for it in intent.slots.values() if it.check and task.id not in caller.skipped]
    answers = [task.checks[it][1] for it in checked if it in task.slots and it in task.checks]
    found_nothing = any(all(it is None for it in data.values()) for data in answers)
    all_answered = bool(checked) and len(answers) == len(checked)

    def might_hold(condition: str, then: object) -> bool:
        """A name may be absent for good reason: an optional slot, the data of its check, or the action's own."""
        is_owed = then is not None and (found_nothing or (all_answered and then == "cancel"))

        def doubt(absent: str | None) -> bool:
            return absent is None or (is_owed and absent not in intent.slots)

        return scene.might_hold(condition, task, doubt) and not scene.holds(condition, task)

    guards: list[tuple[str, object]] = [(it.when, it.then) for it in intent.rules if it.then in ("cancel", "handoff")]
    waived = (it for it in intent.slots.values() if it.required and it.name not in task.slots)
    guards += [(it.when, None) for it in waived if it.when]
    return next((condition for condition, then in guards if might_hold(condition, then)), None)


def _is_approved(draft: Draft, task: Task) -> bool:
    """Whether a person has had the task and given it back, and no value that they saw has changed since."""
    seen = draft.state.approved.get(task.id)
    return seen is not None and all(task.value(slot) == value for slot, value in seen.items())


def _due(caller: Caller, task: Task, stoppable: bool = True) -> list[BusinessRule]:
    """The rules to fire now, up to the first that stops the task. They are noted, so that each speaks once."""
    draft = caller.draft
    rules = draft.scene.intent(task).rules
    holding = [it for it in rules if (stoppable or it.then != "cancel") and draft.scene.holds(it.when, task)]
    # Or waiting out a handoff, or asking while nobody is on duty, would get round the rule.
    needs_person = stoppable and task.id in draft.consent and not _is_approved(draft, task)
    due = []
    for rule in holding:
        # A rule that stops a task does so every time, or 还是退吧 would get round it.
        if rule.then == "cancel":
            due.append(rule)
            break
        due += [rule] if rule.when not in task.fired or (rule.then == "handoff" and needs_person) else []
    fired = tuple(rule.when for rule in holding if rule in due or rule.when in task.fired)
    if fired != task.fired:
        draft.apply([do.Fired(task.id, fired)])
    return due


def _fire(caller: Caller, task: Task, rule: BusinessRule) -> None:
    draft, report = caller.draft, caller.report
    if rule.say:
        report.said.append((task, rule.say))
    if rule.then == "handoff":
        report.wants_person = True
        report.left_to_person += [task.id] if task.id in draft.consent and task.status == "open" else []
        draft.state = evolve(draft.state, approved={at: it for at, it in draft.state.approved.items() if at != task.id})
    elif isinstance(rule.then, Opening):
        kin = (it for it in draft.state.tasks if it.intent == rule.then.open)
        if not any(it.status == "open" or it.opened == draft.state.turn for it in kin):
            draft.apply(draft.opening(draft.scene.domain.intents[rule.then.open]))


def _stop(caller: Caller, task_id: int) -> Steps[None]:
    """Where the action has already run, it is the amendment that the rule stops, and not the whole order."""
    draft, task = caller.draft, caller.draft.state.task(task_id)
    if draft.scene.is_binding(draft.state, task):
        yield from leave_as_acted(caller, task_id)
    else:
        draft.apply([do.Cancel(task_id)])

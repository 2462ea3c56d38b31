"""Runs the checks of a task's slots: of new values, and again wherever an earlier answer may be out of date."""

from ..domain.schema import Slot
from ..state import commands as do
from ..state.draft import Draft, restoring
from ..state.model import Filled, Offered, Question, Task, evolve
from .calls import Caller, Outcome, Steps
from .differences import changed_keys, fingerprints, matters


def run_checks(caller: Caller, task_id: int, since: int) -> Steps[None]:
    """Of each slot that no check has accepted in or after that turn."""
    draft, tried, changed = caller.draft, set[str](), list[str]()
    # One at a time, since a check's data can make another slot apply.
    while slot := next(
        (it for it in draft.scene.unchecked(draft.state.task(task_id), since) if it.name not in tried), None
    ):
        tried.add(slot.name)
        task = draft.state.task(task_id)
        old = None if slot in draft.scene.unchecked(task) else task.checks[slot.name][1]
        outcome = yield from _call(caller, task, slot, again=old is not None)
        if outcome.failed:
            caller.report.failed.append(task_id)
            caller.held.add(task_id)
            return
        if outcome.refusal is not None:
            _refuse(caller, task, slot, outcome, again=old is not None)
            if draft.state.task(task_id).status != "open":
                return
        elif old is None:
            draft.apply([do.Checked(task_id, slot.name, outcome.data)])
            offer(caller, draft.state.task(task_id), outcome)
        else:  # its options have been offered before
            draft.apply([do.Checked(task_id, slot.name, old if outcome.skipped else outcome.data)])
            changed += () if outcome.skipped else changed_keys(fingerprints(old), fingerprints(outcome.data))
    _note_changes(caller, task_id, changed)


def is_own(caller: Caller, task: Task) -> Steps[bool]:
    """Whether whoever is signed in now passes the checks of what was carried out. It changes nothing."""
    draft = caller.draft
    for slot in draft.scene.unchecked(task, draft.state.customer_since):
        outcome = yield from _call(caller, task, slot, again=True)
        if outcome.failed or outcome.refusal is not None:
            caller.report.failed += [task.id] if outcome.failed else []
            caller.report.refusals += [] if outcome.refusal is None else [outcome.refusal]
            return False
    return True


def take_back(draft: Draft, task: Task, slot: str) -> None:
    """A refused value leaves the old one in place."""
    before, old = draft.before.find(task.id), _old_value(draft, task, slot)
    draft.apply([do.Set(task.id, slot, old.value, old.words, old.rule, old.source) if old else do.Clear(task.id, slot)])
    if before and before.status == "done" and not draft.changed(task.id):
        finish(draft, task.id)


def finish(draft: Draft, task_id: int) -> None:
    """Close a task without a yes. An answered lookup keeps the focus, for 那明天呢."""
    task = draft.state.task(task_id)
    is_lookup = not draft.scene.intent(task).confirm
    if task_id not in draft.state.attempts and (
        draft.scene.complete(task) or (not is_lookup and task.values == task.acted)
    ):
        keeps_focus = draft.state.focus == task_id and is_lookup
        draft.apply([do.Finish(task_id, agreed=False), *([do.Focus(task_id)] if keeps_focus else [])])


def drop_change(draft: Draft, task_id: int) -> None:
    """Puts a task back as its action has it, or may have it."""
    task, before, attempt = draft.state.task(task_id), draft.before.find(task_id), draft.state.attempts.get(task_id)
    sent = attempt if attempt and attempt.kind != "cancel" else None
    notes = sent.notes if sent else (before or task).notes
    draft.apply(restoring(task, sent.values if sent else task.acted or {}))
    draft.apply(do.DropNote(task_id, it) for it in task.notes if it not in notes)
    draft.apply(do.AddNote(task_id, it) for it in notes)
    if not sent:
        draft.apply([do.Finish(task_id, agreed=False)])


def offer(caller: Caller, task: Task, outcome: Outcome) -> None:
    if outcome.options and outcome.slot:
        caller.report.offers = tuple(Offered(task.intent, outcome.slot, value) for value in outcome.options)
        caller.report.question = Question("slot", task.id, outcome.slot)


def _call(caller: Caller, task: Task, slot: Slot, again: bool) -> Steps[Outcome]:
    """Asked again, it has a key of its own, or a back end would repeat its first answer."""
    name = slot.check or ""
    key = caller.key(task, name, "check", *([caller.draft.state.turn] if again else []))
    outcome = yield from caller.call(task, name, "check", slot.name, key)
    if outcome.skipped:
        caller.skipped.add(task.id)
    return outcome


def _refuse(caller: Caller, task: Task, slot: Slot, outcome: Outcome, again: bool) -> None:
    draft, refused = caller.draft, outcome.slot or slot.name
    caller.report.refusals.append(outcome.refusal or "")
    draft.consent.discard(task.id)
    if again and draft.scene.is_binding(draft.state, task):
        drop_change(draft, task.id)  # the value is a fact by now, so it is the change that is refused
        return
    if again:
        draft.apply([do.Clear(task.id, refused)])
    else:
        take_back(draft, task, refused)
    if refused != slot.name:
        caller.report.question = Question("slot", task.id, refused)


def _old_value(draft: Draft, task: Task, slot: str) -> Filled | None:
    before = draft.before.find(task.id)
    old = before.slots.get(slot) if before else None
    if old and old.value == task.value(slot) and slot in task.checks:
        # The check is a turn or more late: it failed, or a person had the conversation.
        old = task.previous.get(slot)
    return old if old and old.value != task.value(slot) else None


def _note_changes(caller: Caller, task_id: int, changed: list[str]) -> None:
    """What was read back on other data no longer stands."""
    state = caller.draft.state
    if not changed or not (read_back := state.read_backs.get(task_id)):
        return
    time = None if matters(changed, read_back.restless) else read_back.time
    read_backs = {**state.read_backs, task_id: evolve(read_back, time=time, restless=tuple(changed))}
    caller.draft.state = evolve(state, read_backs=read_backs)

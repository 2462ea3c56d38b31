"""Keeps a returning customer from having the same thing carried out twice without knowing it."""

from ..state import commands as do
from ..state.draft import Draft
from ..state.model import State, Task
from .asking import person_question
from .calls import Caller
from .checks import drop_change


def drop_duplicates(caller: Caller) -> None:
    """A `key` identifies a task, so a new one with the key of one that was carried out is a change to that one."""
    draft = caller.draft
    for task in draft.state.unfinished:
        if not (first := _same_key(draft, task)):
            continue
        draft.consent.discard(task.id)
        changes = []
        if draft.state.has_effect(task):
            drop_change(draft, task.id)
        else:
            changes = [
                do.Set(first.id, name, it.value, it.words, it.rule) for name, it in task.slots.items() if not it.source
            ]
            draft.apply([do.Cancel(task.id), *changes, do.Focus(first.id)])
        caller.report.duplicates.append((task.id, first.id))
        if not changes or not draft.changed(first.id):
            caller.report.question = person_question(first.id)


def repeats_earlier(state: State, task: Task) -> bool:
    """Whether the very same was carried out before a pause. It may be meant, so the read-back only says so."""
    kin = () if state.has_effect(task) else _carried_out_beside(state, task)
    return any(it.id in state.earlier and it.values == task.values for it in kin)


def _same_key(draft: Draft, task: Task) -> Task | None:
    intent, state = draft.scene.intent(task), draft.state
    if not (intent.confirm and intent.key) or intent.repeat or not task.slots.keys() >= set(intent.key):
        return None

    def has_its_key(other: Task) -> bool:
        return all(other.value(it) == task.value(it) for it in intent.key)

    if state.has_effect(task) and has_its_key(state.as_carried_out(task)):
        return None
    return next((it for it in _carried_out_beside(state, task) if has_its_key(state.as_carried_out(it))), None)


def _carried_out_beside(state: State, task: Task) -> list[Task]:
    return [it for it in state.live if it.intent == task.intent and it.id != task.id and state.has_effect(it)]

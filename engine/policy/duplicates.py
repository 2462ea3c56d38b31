"""Keeps a returning customer from having the same thing carried out twice without knowing it."""

from ..state import commands as do
from ..state.model import State, Task
from .asking import person_question
from .calls import Caller


def drop_duplicates(caller: Caller) -> None:
    """A `key` identifies a task, so a new one with the key of one that was carried out is that one."""
    draft = caller.draft
    for task in draft.state.unfinished:
        intent = draft.scene.intent(task)
        if not (intent.confirm and intent.key) or intent.repeat or not task.slots.keys() >= set(intent.key):
            continue
        kin = _carried_out_beside(draft.state, task)
        if first := next((it for it in kin if all(it.value(key) == task.value(key) for key in intent.key)), None):
            draft.consent.discard(task.id)
            draft.apply([do.Cancel(task.id), do.Focus(first.id)])
            caller.report.duplicates.append((task.id, first.id))
            caller.report.question = person_question(first.id)


def repeats_earlier(state: State, task: Task) -> bool:
    """Whether the very same was carried out before a pause. It may be meant, so the read-back only says so."""
    return any(it.id in state.earlier and it.values == task.values for it in _carried_out_beside(state, task))


def _carried_out_beside(state: State, task: Task) -> list[Task]:
    if state.has_effect(task):
        return []
    return [it for it in state.live if it.intent == task.intent and state.has_effect(it)]

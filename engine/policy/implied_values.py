"""Whoever gives a tax number, which only a company's invoice has, need not be asked whether it is for a company."""

from ..domain.conditions import required_value
from ..state import commands as do
from ..state.draft import Draft


def fill_implied(draft: Draft) -> None:
    """Only a code implies anything: a text or a photo may have gone to its slot for want of another."""
    given = [it for it in draft.commands if isinstance(it, do.Set) and not it.source]
    for task, name in ((task, it.slot) for it in given if (task := draft.state.find(it.task))):
        slots = draft.scene.intent(task).slots
        implied = required_value(slots[name].when or "") if slots[name].type == "pattern" else None
        if implied and implied[0] in slots and implied[0] not in task.slots and implied[1] in slots[implied[0]].values:
            draft.apply([do.Set(task.id, implied[0], implied[1], rule="implied")])

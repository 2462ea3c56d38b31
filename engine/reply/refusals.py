"""Explains a command that the validator refused."""

from .. import limits
from ..state import commands as do
from ..state.validator import Refused
from ..wording.words import Words, phrase

_LIMITS = {
    "too_long": limits.TEXT_LENGTH,
    "too_many_values": limits.LIST_LENGTH,
    "too_many_notes": limits.NOTES,
    "too_many_tasks": limits.OPEN_TASKS,
}


def word_refusal(words: Words, refused: Refused) -> str:
    command, reason = refused.command, refused.reason
    if reason == "needs_yes":
        return ""  # the question says it
    task = words.state.find(command.task) if isinstance(command, do.Set) else None
    if task is None or not isinstance(command, do.Set) or reason in ("too_many_tasks", "undeclared"):
        return phrase(reason, limit=_LIMITS.get(reason))
    slot = words.scene.slot(task, command.slot)
    if reason in ("too_small", "too_large"):
        limit = words.value(slot, slot.max if reason == "too_large" else slot.min or 0)
        text = phrase(reason, label=slot.label, limit=limit, value=words.value(slot, command.value))
    else:
        text = phrase(reason, label=slot.label, limit=_LIMITS.get(reason), words=command.words[: limits.QUOTED])
    held = task.value(slot.name)
    return text if held is None else text + phrase("still", label=slot.label, value=words.value(slot, held))

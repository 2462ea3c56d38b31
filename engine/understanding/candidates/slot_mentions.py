"""Where a message speaks of a slot: by its name, by a word for its type, or by a piece of its label."""

from collections.abc import Iterator

from ...domain.schema import Slot
from ...state.model import Task
from ..analysis.spans import Span
from ..analysis.tokens import SlotName, Token, TypeName
from ..situation import Situation
from .partial_values import piece_evidence


def naming(token: Token, task: Task, slot: Slot) -> str:
    """Empty if the token does not name the slot."""
    if any(it.slot == slot.name and it.intent == task.intent for it in token.all(SlotName)):
        return "name"
    return "type" if any(it.type == slot.type for it in token.all(TypeName)) else ""


def slot_mentions(now: Situation, task: Task, slot: Slot) -> Iterator[tuple[Span, list[str]]]:
    """One for each clause at most, with the evidence for it."""
    named = set()
    for token in now.analysis.words:
        if token.names_slot and (how := naming(token, task, slot)):
            span = now.analysis.span_of(token)
            named.add(span.clause)
            yield span, [f"by:{how}", f"by:{how}:also_task={bool(token.intents)}"]
    for clause, match in now.find(now.index.of(task.intent).labels):
        if match.key == slot.name and clause not in named:
            span = now.analysis.span(match.start, match.end)
            yield span, ["by:piece", *piece_evidence(span, match)]

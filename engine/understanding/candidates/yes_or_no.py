"""Yes-or-no slots, by their label, a piece of it, or the answer to their question: 打过疫苗了, 还没办, 不用."""

from collections.abc import Iterator

from ...domain.schema import Slot
from ...language.patterns import word_class
from ...state.model import Task
from ..analysis.clauses import Clause
from ..analysis.spans import Span
from ..analysis.tokens import Token
from ..situation import Situation
from .candidate import Candidate, level
from .slot_mentions import slot_mentions

_NONE = ("negate", "deny", "drop")


def propose(now: Situation) -> Iterator[Candidate]:
    for task in now.targets:
        for slot in now.index.of(task.intent).by_type.get("bool", ()):
            mentions = [it for it in slot_mentions(now, task, slot) if _may_be_fact(it[0])]
            for span, evidence in mentions:
                yield from _both_ways(span, task, slot, evidence)
            if now.is_asked(task, slot) and not any(span.clause.index == 0 for span, _ in mentions):
                yield from _answers(now, task, slot)
        for slot in now.index.of(task.intent).by_type.get("number", ()) if not now.meanings.isdisjoint(_NONE) else ():
            for span, evidence in slot_mentions(now, task, slot) if not slot.min else ():  # 没有空桶
                yield Candidate(span, "set", task, "zero", slot, 0, evidence)


def _may_be_fact(mention: Span) -> bool:
    """有 and 是否 in a label say nothing of what it is about."""
    return not mention.tokens[0].is_value and not word_class("asking").issuperset(mention.text)


def _answers(now: Situation, task: Task, slot: Slot) -> Iterator[Candidate]:
    for clause in now.clauses[:2]:
        word = next((it for it in clause.tokens if not it.is_filler), None)
        if word and not word.is_value and (kind := _kind_of_answer(clause, word, slot)):
            length = level(len(clause.tokens), 1, 2, 4)
            evidence = [f"answer:{clause.index}", f"answer:{kind}", f"answer:{kind}:length:{length}"]
            yield from _both_ways(now.analysis.span_of(word), task, slot, evidence)


def _kind_of_answer(clause: Clause, word: Token, slot: Slot) -> str:
    """Empty if the clause is about something else."""
    if clause.has("replace", "fact", "wait", "rethink", "give_up", "correct") and not word.means("affirm", "deny"):
        return ""
    if any(it.is_word and it.text not in slot.label for it in clause.tokens if it.means("drop")):
        return ""  # 不寄了
    if word.means("affirm", "deny", "want", "negate", "drop") or word.text[0] in word_class("negation"):
        return "yes_or_no"
    if any(it in (slot.ask or "") for it in word.text):
        return "echo"
    return "" if clause.values or clause.asks else "other"


def _both_ways(span: Span, task: Task, slot: Slot, evidence: list[str]) -> Iterator[Candidate]:
    negations = word_class("negation")
    words = [it for it in span.clause.tokens if not it.means("polar", "fact", "keep", "affirm") and not it.is_value]
    places = [it.start + at for it in words for at, character in enumerate(it.text) if character in negations]
    nearest = min(places, key=lambda at: abs(at - span.start), default=None)
    size = len(span.text)
    where = "none" if nearest is None else level(nearest - span.start, -6, -3, -1, size - 1, size + 3)
    negative_label = any(it in negations for it in slot.label)
    for value in (True, False):
        own = [f"{value}:negation:{where}:{negative_label}", f"{value}:negations:{min(len(places), 2)}"]
        yield Candidate(span, "set", task, "yes" if value else "no", slot, value, [*evidence, *own])

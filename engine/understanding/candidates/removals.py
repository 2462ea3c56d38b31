"""不要, 不要了, 算了, 随便: ruling a value out, emptying a slot, cancelling a task."""

from collections.abc import Iterator
from dataclasses import replace

from ...api.json_values import is_any, is_exclusion, items
from ...language.patterns import word_class
from ..analysis.clauses import Clause
from ..analysis.spans import Span
from ..analysis.tokens import Token
from ..situation import Situation
from .candidate import Candidate
from .slot_mentions import slot_mentions

_DROPS = ("drop", "give_up", "reject", "negate", "deny", "unchange", "undo", "less", "reason", "different", "only")
_ONLY_GIVEN = ("period", "text_edit", "extreme", "position", "zero")


def propose(now: Situation, literal: list[Candidate]) -> Iterator[Candidate]:
    triggers = {clause: span for clause in now.clauses if not clause.has("keep") and (span := trigger(now, clause))}
    if triggers or now.has("replace", "correct", "rethink"):
        yield from _of_values(now, literal, triggers)
    if triggers:
        yield from _of_slots(now, triggers)
    for words in (it for it in triggers.values() if _may_cancel(now, it.clause)):
        yield from (Candidate(words, "cancel", task, "cancel") for task in now.live)
    if now.has("any"):
        yield from _no_preference(now, literal)


def _may_cancel(now: Situation, clause: Clause) -> bool:
    """算了 after a change that was not made drops only that, and 朝南那个不要了 drops a note."""
    notes = "".join(it for task in now.live for it in task.notes)
    if notes and (clause.holds("note_name") or any(len(it.text) > 1 and it.typed in notes for it in clause.residue)):
        return False
    return not now.holds_a_change or clause.has("drop") or any(it.intents for it in clause.tokens)


def trigger(now: Situation, clause: Clause) -> Span | None:
    """The words of the clause that could take something away."""
    marked = [it for it in clause.tokens if it.means(*_DROPS) and not it.is_value]
    marked = marked or list(filter(_may_drop, clause.tokens))
    return now.analysis.span(marked[0].start, marked[-1].end) if marked else None


def _may_drop(token: Token) -> bool:
    return not (token.is_value or token.means("polar", "affirm") or word_class("dropping").isdisjoint(token.text))


def _of_values(now: Situation, literal: list[Candidate], triggers: dict[Clause, Span]) -> Iterator[Candidate]:
    denials = [it for it in triggers if it.has("negate", "reject", "drop", "give_up", "reason", "different")]
    for it in literal:
        if it.slot is None or it.slot.type == "bool" or it.source in _ONLY_GIVEN:
            continue
        held = it.task.value(it.slot.name)
        is_denied = it.span.clause in denials and it.source != "text" and "needs_negation:True" not in it.evidence
        if it.value in items(held) and not _is_kept(it.span):
            yield replace(it, act="remove", plan=None)
        elif is_denied and (held is None or is_exclusion(held) or is_any(held)):
            yield replace(it, act="exclude", plan=None)
        if it.slot.many and isinstance(held, list) and held != [it.value]:
            yield replace(it, act="only", plan=None, evidence=[*it.evidence, f"held:{min(len(held), 2)}"])


def _is_kept(span: Span) -> bool:
    return span.clause.has("keep", "only") and not span.negated


def _of_slots(now: Situation, triggers: dict[Clause, Span]) -> Iterator[Candidate]:
    for task in now.live:
        for slot in (now.scene.slot(task, it) for it in task.slots):
            mentions = list(slot_mentions(now, task, slot))
            yield from (Candidate(span, "clear", task, "clear", slot, None, evidence) for span, evidence in mentions)
            if not mentions and (slot.offered or (now.just_given(task, slot.name) and not slot.required)):
                evidence = [f"by:nothing:offered={slot.offered}"]  # 换一家
                yield from (Candidate(it, "clear", task, "unnamed", slot, None, evidence) for it in triggers.values())


def _no_preference(now: Situation, literal: list[Candidate]) -> Iterator[Candidate]:
    """除了明天都行 rules one value out instead."""
    tokens = (it for it in reversed(now.analysis.words) if it.means("any"))
    cues = {it.clause: it for it in map(now.analysis.span_of, tokens)}
    for task in now.targets:
        for slot in now.intent(task).slots.values():
            values = [it for it in literal if it.task is task and it.slot is slot and it.source != "text"]
            found = list(slot_mentions(now, task, slot))
            for clause in cues.keys() - {span.clause for span, _ in found}:
                listed = {it.span.start for it in values if it.span.clause is clause}
                found.append((cues[clause], [f"by:values:{min(len(listed), 2)}" if listed else "by:nothing"]))
            excepts = any(it.span.negated and it.span.clause in cues for it in values)
            for span, evidence in () if excepts else sorted(found, key=lambda it: it[0].start):
                yield Candidate(span, "any", task, "any", slot, {"any": True}, evidence)

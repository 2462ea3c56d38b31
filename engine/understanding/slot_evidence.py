"""What the words around a span say for one slot of a task rather than another."""

from collections.abc import Sequence

from ..domain.schema import Slot
from ..matching.word_pieces import Match
from ..state.model import Task
from .analysis.clauses import Clause
from .analysis.spans import Span
from .analysis.tokens import Token
from .candidates.candidate import Candidate
from .candidates.slot_mentions import naming
from .situation import Situation

# Each outweighs all those after it, where the rules alone must pick a slot.
_ORDER: tuple[str, ...] = ("name_left", "name_right", "label_inside", "quoted", "cue_before", "cue_after")
_ORDER += ("label_left", "label_right", "name_earlier")
_NEAR = 5  # characters


class SlotEvidence:
    def __init__(self, now: Situation, quoted: Sequence[Candidate]) -> None:
        self._now, self._quoted = now, quoted
        self._found: dict[tuple[Span, int, str, str], list[str]] = {}
        self._ranks: dict[Candidate, tuple[bool, ...]] = {}

    def of(self, span: Span, task: Task, slot: Slot) -> list[str]:
        key = span, task.id, task.intent, slot.name
        if key not in self._found:
            cues = self._now.index.of(task.intent).cue_words.get(slot.name, ((), ()))
            found = [*self._names(span, task, slot), *self._labels(span, task, slot), *_cue_words(span, *cues)]
            olds = (it for it in self._quoted if it.task is task and it.slot is slot and it.source != "partial")
            is_quoted = any(it.span.end <= span.start or it.span.start >= span.end for it in olds)
            self._found[key] = found + ["quoted"] * is_quoted
        return self._found[key]

    def is_named(self, it: Candidate) -> bool:
        return it.slot is not None and "name_left" in self.of(it.span, it.task, it.slot)

    def rank(self, it: Candidate) -> tuple[bool, ...]:
        """Of two slots for one span, the rules prefer the one that ranks higher."""
        if it not in self._ranks:
            self._ranks[it] = self._rank(it)
        return self._ranks[it]

    def _rank(self, it: Candidate) -> tuple[bool, ...]:
        assert it.slot
        found, held, now = self.of(it.span, it.task, it.slot), it.slot.name in it.task.slots, self._now
        changes = it.span.marked or it.act != "set"
        fits = "out_of_bounds" not in it.evidence and "said:as_number" not in it.evidence
        asked = now.is_asked(it.task, it.slot) and (held or not changes)
        own_unit = "unit:declared" in it.evidence or "unit:money" in it.evidence
        last = (asked, fits, held == changes, changes and now.just_given(it.task, it.slot.name))
        return (own_unit, *(name in found for name in _ORDER), *last)

    def _names(self, span: Span, task: Task, slot: Slot) -> list[str]:
        found = []
        previous = self._now.analysis.neighbour(span.clause, -1)
        sides = {
            "left": _nearest_name(span.before[::-1], past_values=span.clause.has("replace", "negate", "either")),
            "right": _nearest_name(span.after[:3], past_values=False),
            "earlier": _nearest_name(previous.tokens[::-1], past_values=True) if previous else None,
        }
        for side, token in sides.items():
            if token:
                found.append(f"{naming(token, task, slot) or 'other_name'}_{side}")
        return found

    def _labels(self, span: Span, task: Task, slot: Slot) -> list[str]:
        """取 and 还 tell 取车日期 from 还车日期."""
        found = []
        for clause, match in self._now.find(self._now.index.of(task.intent).labels):
            if match.key != slot.name:
                continue
            is_own = match.own or self._tells_from_twins(task, slot, match.start, match.end)
            kind = "label" if is_own else "shared_label"
            where = _side_of(span, clause, match)
            found += [f"{kind}_{where}", f"{kind}_{where}:word={match.size > 1}:synonym={match.by_synonym}"]
        return found

    def _tells_from_twins(self, task: Task, slot: Slot, start: int, end: int) -> bool:
        twins = self._now.index.of(task.intent).twins[slot.name]
        said = (it for it in self._now.analysis.text.folded[start:end] if it in slot.label)
        return len(twins) > 1 and any(all(it not in other.label for other in twins if other is not slot) for it in said)


def _side_of(span: Span, clause: Clause, label: Match[str]) -> str:
    if clause is not span.clause:
        return "earlier" if clause.index < span.clause.index else "later"
    if span.start <= label.start and label.end <= span.end:
        return "inside" if span.tokens[0].is_value else "within_text"
    symbol = span.tokens[0].symbol
    rivals = [it for it in clause.values if it.symbol == symbol and it not in span.tokens]
    if label.start < span.start:
        # In 9号入住11号退房, 入住 goes with the day before it.
        is_taken = any(it.end == label.start for it in rivals) and any(not it.is_filler for it in span.after[:1])
        is_near = span.start - label.end < _NEAR and not any(label.end <= it.start < span.start for it in rivals)
        return "of_other" if is_taken else "left" if is_near else "far"
    is_near = label.start - span.end < _NEAR and not any(span.end <= it.start < label.start for it in rivals)
    goes_on = any(it.start > label.end for it in clause.tokens[-1:] if not it.is_value)
    is_taken = any(it.start == label.end for it in rivals) and not goes_on
    return "of_other" if is_taken else "right" if is_near else "far"


def _nearest_name(tokens: Sequence[Token], past_values: bool) -> Token | None:
    for token in tokens:
        if token.names_slot:
            return token
        if token.is_value and not past_values:
            break
    return None


def _cue_words(span: Span, leads: tuple[str, ...], trails: tuple[str, ...]) -> list[str]:
    if not leads and not trails:
        return []
    # Past a count, as in 飞一趟贵阳.
    before = "".join(it.text for it in span.before[-4:] if it.symbol != "<count>" and not it.within("done"))
    after = "".join(it.text for it in span.after[:4])
    facts = {
        "cue_before": before.endswith(leads),
        "cue_after": after.startswith(trails),
        "cue_ending": any(before.endswith(it[-1]) for it in leads),  # 送两杯咖啡到
    }
    return [name for name, holds in facts.items() if holds]

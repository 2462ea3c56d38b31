"""Everything that a message could hold. Readings overlap: 取消 may be a cue and a part of an intent's name."""

import datetime as dt
from bisect import bisect_left, bisect_right
from itertools import accumulate, pairwise

from ... import limits
from ...language.spans import City, DateReading, Phone, Quantity, TimeReading
from ...language.text import Text
from ...matching.word_pieces import Piece, text_pieces
from .clauses import Clause, split
from .lexicon import Lexicon
from .scanner import scan_all
from .sentences import detect
from .spans import Span, follows_negation, negated_tokens
from .tokens import Declared, Token

_VALUES = (Declared, DateReading, TimeReading, Quantity, City, Phone)
_MARKS = ("correct", "revert", "later", "earlier")


class Analysis:
    def __init__(
        self, lexicon: Lexicon, text: Text, extra: list[Declared], now: dt.datetime | None, invited: bool
    ) -> None:
        """`invited`: the bot has asked what should change, so every value is offered as a change."""
        self.text = text
        self.tokens, hidden = scan_all(lexicon, text, extra, now)
        self.rules = [(name, "".join(it.typed for it in found)) for name, found in detect(lexicon, self.tokens)]
        self.all_clauses = split(self.tokens)
        self.clauses = _within_limit(self.all_clauses)
        self._starts, self._ends = [it.start for it in self.tokens], [it.end for it in self.tokens]
        self._clause_starts = [it.start for it in self.clauses]
        self._spans: dict[tuple[int, int], Span] = {}
        self._negated = {token for clause in self.clauses for token in negated_tokens(clause)}
        self._announced = {it for before, it in pairwise(self.clauses) if invited or _announces_change(before)}
        self._announced.update(self.clauses[:invited])
        self.words = [token for clause in self.clauses for token in clause.tokens]  # those that are read
        self.hidden = [it for it in hidden if self._is_read(it) and not self._is_idiom(it)]
        values = (it for it in (*self.words, *self.hidden) if not it.by_kind.keys().isdisjoint(_VALUES))
        self.values = sorted(values, key=lambda it: it.start)

    @property
    def is_cut_short(self) -> bool:
        return len(self.clauses) < len(self.all_clauses)

    def span(self, start: int, end: int) -> Span:
        if (start, end) not in self._spans:
            self._spans[start, end] = self._new_span(start, end)
        return self._spans[start, end]

    def span_of(self, part: Token | Clause) -> Span:
        return self.span(part.start, part.end)

    def words_of(self, part: Span | Clause) -> str:
        return self.text.typed[part.start : part.end]

    def pieces_of(self, clause: Clause) -> list[Piece]:
        numbers = ((token.start, token.end, it) for token in clause.values for it in token.all(Quantity))
        return text_pieces(self.text.folded[clause.start : clause.end], clause.start, numbers)

    def neighbour(self, clause: Clause, step: int) -> Clause | None:
        at = clause.index + step
        return self.all_clauses[at] if 0 <= at < len(self.all_clauses) else None

    def _clause_at(self, position: int) -> Clause:
        return self.clauses[max(0, bisect_right(self._clause_starts, position) - 1)]

    def _is_read(self, token: Token) -> bool:
        return bool(self.clauses) and (it := self._clause_at(token.start)).start <= token.start < it.end

    def _is_idiom(self, hidden: Token) -> bool:
        """一遍 in 再说一遍 and 一起 in 一起改 count nothing."""
        owner, *others = self.span_of(hidden).tokens
        return Quantity in hidden.by_kind and not others and bool(owner.cues) and owner.symbol == owner.text

    def _new_span(self, start: int, end: int) -> Span:
        tokens = self.tokens[bisect_right(self._ends, start) : bisect_left(self._starts, end)]
        clause = self._clause_at(start)
        before = [it for it in clause.tokens if it.end <= start]
        last = self._clause_at(end - 1)
        after = [it for it in last.tokens if it.start >= end]
        verb = next((at for at, it in enumerate(after) if "replace" in it.cues), None)
        led = any("replace" in it.cues for it in before)
        old = verb is not None and not led and any(it.is_value or it.is_word for it in after[verb + 1 :])
        denied = clause.holds("denial") and not self._negated.isdisjoint(clause.tokens)
        marked = not old and (led or verb is not None or denied or clause.has(*_MARKS) or clause in self._announced)
        negated = not self._negated.isdisjoint(tokens[:1]) or (tokens[0].is_word and follows_negation(before))
        folded, typed = self.text.folded[start:end], self.text.typed[start:end]
        return Span(start, end, folded, typed, tokens, clause, last, before, after, negated, old, marked)


def _announces_change(clause: Clause) -> bool:
    """时间改一下，四点 and 不是周五，周六."""
    if clause.has("correct", "deny") or (clause.has("negate") and clause.holds("denial")):
        return True
    return clause.has("replace") and not clause.tokens[-1].is_value and len(clause.values) < 2


def _within_limit(clauses: list[Clause]) -> list[Clause]:
    """Of a very long message, the start and the end are read."""
    heavy = {it: len(it.values) + sum(bool(one.intents) for one in it.tokens) for it in clauses}
    costs = {it: len(it.tokens) + limits.VALUE_COST * count for it, count in heavy.items()}
    if sum(costs.values()) <= limits.WORDS_READ:
        return clauses
    kept: set[Clause] = set()
    for side in (clauses, clauses[::-1]):
        totals = accumulate(map(costs.__getitem__, side))
        kept.update(it for it, total in zip(side, totals, strict=True) if total <= limits.WORDS_READ // 3)
    return [it for it in clauses if it in kept]

"""The word features of a message's spans, each worked out and weighed once."""

from collections.abc import Callable

from ..analysis.clauses import Clause
from ..analysis.spans import Span
from ..analysis.tokens import Token
from ..candidates.free_text import Place
from ..situation import Situation
from .weights import Block, Weights
from .word_features import (
    text_end,
    text_form,
    text_inside,
    text_start,
    words_after,
    words_before,
    words_of_clause,
    words_within,
)


class WordScores:
    def __init__(self, now: Situation, weights: Weights) -> None:
        self.now, self.weights = now, weights
        self._features: dict[tuple[object, object], list[str]] = {}
        self._totals: dict[tuple[str, int], float] = {}

    def of(self, span: Span) -> list[list[str]]:
        keyed = ((words_before, span.start), (words_after, span.end), (words_within, span))
        return [self._once(make, key, span) for make, key in keyed]

    def of_text(self, span: Span) -> list[list[str]]:
        keyed = ((text_start, span.start), (text_end, span.end), (text_form, span))
        return [self._once(make, key, span) for make, key in keyed]

    def of_clause(self, clause: Clause) -> list[str]:
        return self._once(words_of_clause, clause, self.now.analysis.span_of(clause))

    def in_text(self, token: Token, kind: str, place: Place) -> float:
        """How well the token would do at that place in a text of that kind."""
        span = self.now.analysis.span_of(token)
        keyed = {"start": (text_start, span.start), "inside": (text_inside, span), "end": (text_end, span.end)}
        features = self._once(*keyed[place], span)
        return self.total(("words.text", features)) + self.total((f"words.text.{kind}", features))

    def total(self, block: Block) -> float:
        key = block[0], id(block[1])  # the lists live as long as the scorer
        if (total := self._totals.get(key)) is None:
            total = self._totals[key] = self.weights.total(*block)
        return total

    def _once(self, make: Callable[[Situation, Span], list[str]], key: object, span: Span) -> list[str]:
        if (found := self._features.get((make, key))) is None:
            found = self._features[make, key] = make(self.now, span)
        return found

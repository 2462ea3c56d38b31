"""A text as the index sees it: its terms, its words, and its cosine with each row."""

from collections.abc import Container
from functools import cached_property
from math import log

import numpy as np

from ..language.words import cut, frequency
from .term_index import Array, TermIndex
from .terms import UNIT, find_terms, idle_words, kind_of

# How fully a shared term of each kind accounts for the characters that it spans.
COVER = (0.6, 1.0, 1.0, 0.5)
_BACKGROUND_SHARE = 0.5
_IDLE_WORD, _COMMON_WORD = 0.1, 0.25


class Wording:
    """A prepared text, with a weight for each character."""

    def __init__(self, index: TermIndex, text: str) -> None:
        self.text, self.terms = text, find_terms(text)
        self.words = [(start, end) for start, end in cut(text) if UNIT.match(text, start)]
        self.is_content = [text[start:end] not in idle_words() for start, end in self.words]
        self.weights = [0.0] * len(text)
        for start, end in self.words:
            self.weights[start:end] = [_character_weight(text[start:end])] * (end - start)
        for unit in UNIT.finditer(text):
            for at in range(*unit.span()):
                self.weights[at] *= index.rarity(unit[0])
        self.total = sum(self.weights) + 1e-6

    def covered_by(self, names: Container[str]) -> float:
        """The weight that these terms account for."""
        cover = [0.0] * len(self.text)
        for name, start, end in self.terms:
            if name in names:
                strength = COVER[kind_of(name)]
                for at in range(start, end):
                    if cover[at] < strength:
                        cover[at] = strength
        return sum(map(float.__mul__, cover, self.weights))


class Query(Wording):
    def __init__(self, index: TermIndex, text: str) -> None:
        super().__init__(index, text)
        self.index = index
        self.names = {name: at for at, name in enumerate(dict.fromkeys(it[0] for it in self.terms))}
        self.kinds = np.fromiter(map(kind_of, self.names), int, len(self.names))
        self.squares = index.weights(list(self.names), self.kinds) ** 2
        self.hit_terms, self.hit_rows = index.postings(list(self.names))
        products = np.bincount(self.hit_rows, self.squares[self.hit_terms], len(index.texts))
        self.cosines: Array = products / index.norms / (np.sqrt(self.squares.sum()) + 1e-6)  # by row

    @cached_property
    def centroid_cosines(self) -> Array:
        """By target."""
        index = self.index
        return np.bincount(index.owners, self.cosines * index.is_taught) / index.centroid_norms  # type: ignore[no-any-return]

    @property
    def closeness(self) -> Array:
        """The rough score by which the targets are shortlisted."""
        return self.centroid_cosines + _BACKGROUND_SHARE * self.cosines[self.index.backgrounds]  # type: ignore[no-any-return]

    def held_by(self, rows: Array) -> Array:
        """For each term and each of these rows, whether the row has the term."""
        columns = np.full(len(self.index.texts), len(rows))
        columns[rows] = np.arange(len(rows))
        held = np.zeros((len(self.names), len(rows) + 1), bool)
        held[self.hit_terms, columns[self.hit_rows]] = True
        return held[:, :-1]

    def cover(self, held: Array) -> Array:
        """For each character and each column of `held`, how fully the terms that the column has account for it."""
        return (self._spans[:, :, None] * held).max(1)  # type: ignore[no-any-return]

    @cached_property
    def _spans(self) -> Array:
        spans = np.zeros((len(self.text), len(self.names)), np.float32)
        for name, start, end in self.terms:
            spans[start:end, self.names[name]] = COVER[kind_of(name)]
        return spans


def _character_weight(word: str) -> float:
    """A word says more the rarer it is in Chinese at large, and hardly more for being long."""
    if word in idle_words():
        return _IDLE_WORD
    rarity = min(1, max(_COMMON_WORD, (13 - log(frequency(word) + 1)) / 6))
    return float(rarity / max(1, len(word) / 2) ** (1 if word.isascii() else 0.3))

"""An inverted index of the targets' texts, with TF-IDF weights. Each text is a row."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, count
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .targets import Target
from .terms import KINDS, is_idle, kind_of, prepared, term_names

Array: TypeAlias = NDArray[Any]

_KIND_WEIGHTS = np.array([1, 0.5, 1, 0.8])  # in the order of KINDS
_IDLE = 0.35  # the share of its weight that a term of idle words keeps
_IN_BACKGROUND = 0.4  # a target that has a term only there counts so much towards its frequency
_UNSEEN_TARGETS = 10  # added to their number, or in a domain of three a term of two would weigh nothing
_UNKNOWN = 0.6  # the rarity of a term that the domain lacks
_TINY = 1e-6


class TermIndex:
    """The rows of a target lie together: its wordings, its keywords, and last its background."""

    def __init__(self, targets: Sequence[Target]) -> None:
        own = [[*(it.wordings or [""]), *it.keywords, it.background] for it in targets]
        self.texts = [prepared(text) for texts in own for text in texts]
        sizes = np.array([len(it) for it in own], int)
        self.owners = np.repeat(np.arange(len(targets)), sizes)
        self.backgrounds = np.cumsum(sizes) - 1
        self.firsts = self.backgrounds + 1 - sizes
        self.is_taught = np.ones(len(self.texts), bool)
        self.is_taught[self.backgrounds] = False
        self.ids, terms, self._rows = _postings(self.texts)
        self._starts = np.searchsorted(terms, np.arange(len(self.ids) + 1))
        self._weigh(terms)

    def rarity(self, name: str) -> float:
        """From 0 to 1."""
        at = self.ids.get(name)
        return 1.0 if at is None else float(self._rarities[at])

    def weights(self, names: Sequence[str], kinds: Array) -> Array:
        own = [self._rarities[self.ids[it]] if it in self.ids else _UNKNOWN for it in names]
        return np.array(own) * _plain_weights(names, kinds)  # type: ignore[no-any-return]

    def postings(self, names: Sequence[str]) -> tuple[Array, Array]:
        """For each occurrence of one of the terms: the term's position in `names`, and the row."""
        ids = map(self.ids.get, names)
        rows = [self._rows[:0] if it is None else self._rows[self._starts[it] : self._starts[it + 1]] for it in ids]
        return np.repeat(np.arange(len(names)), list(map(len, rows))), np.concatenate([self._rows[:0], *rows])

    def _weigh(self, terms: Array) -> None:
        rows, targets, size = self._rows, len(self.firsts), len(KINDS)
        # The rows of a term are in order, so those of one target adjoin, and the first is taught if any is.
        is_first = np.diff(terms * targets + self.owners[rows], prepend=-1) > 0
        first_terms, first_rows = terms[is_first], rows[is_first]
        frequencies = np.bincount(first_terms, np.where(self.is_taught[first_rows], 1, _IN_BACKGROUND), len(self.ids))
        total = targets + _UNSEEN_TARGETS
        self._rarities = np.log(total / (frequencies + 1)) / np.log(total)
        kinds = np.fromiter(map(kind_of, self.ids), int, len(self.ids))
        weights = (self._rarities * _plain_weights(list(self.ids), kinds))[terms]
        squares = np.bincount(rows * size + kinds[terms], weights**2, len(self.texts) * size).reshape(-1, size)
        self.kind_norms, self.norms = np.sqrt(squares).T, np.sqrt(squares.sum(1)) + _TINY
        # A target's centroid is the sum of its taught rows, each of length 1.
        sums = np.bincount(np.cumsum(is_first) - 1, weights / self.norms[rows] * self.is_taught[rows])
        cells = self.owners[first_rows] * size + kinds[first_terms]
        squares = np.bincount(cells, sums**2, targets * size).reshape(-1, size)
        self.centroid_kind_norms, self.centroid_norms = np.sqrt(squares).T, np.sqrt(squares.sum(1)) + _TINY


def _plain_weights(names: Sequence[str], kinds: Array) -> Array:
    return _KIND_WEIGHTS[kinds] * np.where(list(map(is_idle, names)), _IDLE, 1)  # type: ignore[no-any-return]


def _postings(texts: Sequence[str]) -> tuple[dict[str, int], Array, Array]:
    """An id for each term, and the term and row of each occurrence, by term and then by row."""
    ids = defaultdict[str, int](count().__next__)
    found = [set(map(ids.__getitem__, term_names(it))) for it in texts]
    terms = np.fromiter(chain.from_iterable(found), int)
    rows = np.repeat(np.arange(len(texts)), list(map(len, found)))
    return dict(ids), *np.divmod(np.sort(terms * len(texts) + rows), max(1, len(texts)))

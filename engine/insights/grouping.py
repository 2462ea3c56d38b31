"""Groups texts that probably ask the same, by the terms that the matcher compares."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from .. import limits
from ..matching.terms import KINDS, is_idle, kind_of, prepared, term_names

_KIND_WEIGHTS = dict(zip(KINDS, (1, 0.5, 1, 0.8), strict=True))
_IDLE = 0.2  # the share of its weight that a term of idle words keeps
_UNSEEN = 20  # texts that count beside these, so that among a few no shared term is taken for a common one
_ALIKE = 0.3  # the mean cosine with a group's texts from which a text joins it


def group_texts(texts: Sequence[str]) -> list[list[int]]:
    """Positions in `texts`. Each text joins the group that it is most like, so put the commonest first."""
    terms = list(map(_terms, texts))
    postings = defaultdict[str, list[int]](list)
    for at, own in enumerate(terms):
        for name in own:
            postings[name].append(at)
    total = len(texts) + _UNSEEN
    squares = {name: (_weight(name) * np.log(total / len(it))) ** 2 for name, it in postings.items()}
    norms = np.sqrt([sum(map(squares.__getitem__, it)) for it in terms]) + 1e-9
    shared = {name: np.array(it) for name, it in postings.items() if len(it) > 1}
    groups: list[list[int]] = []
    owners, sizes = np.zeros(len(texts), int), np.zeros(len(texts))
    for at, own in enumerate(terms):
        products = np.zeros(len(texts))
        for name in filter(shared.__contains__, own):
            products[shared[name]] += squares[name]
        likeness = np.bincount(owners[:at], (products / norms)[:at], len(groups)) / sizes[: len(groups)] / norms[at]
        owners[at] = likeness.argmax() if groups and likeness.max() >= _ALIKE else len(groups)
        groups += [[]] * int(owners[at] == len(groups))
        groups[owners[at]].append(at)
        sizes[owners[at]] += 1
    return groups


@lru_cache(2 * limits.MISSES_READ)
def _terms(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(term_names(prepared(text[: limits.MATCHED_LENGTH]))))


def _weight(name: str) -> float:
    return _KIND_WEIGHTS[KINDS[kind_of(name)]] * (_IDLE if is_idle(name) else 1)

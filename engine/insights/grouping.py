"""Groups texts that probably ask the same, by the terms that the matcher compares."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import log

import numpy as np

from .. import limits
from ..matching.term_index import Array
from ..matching.terms import ASKING, KINDS, PAIR, SAME, is_idle, kind_of, prepared, term_names

_KIND_WEIGHTS = dict(zip(KINDS, (1, 0.5, 1, 0.8), strict=True))
_IDLE = 0.2  # the share of its weight that a term of idle words keeps
_UNSEEN = 20  # texts that count beside these, so that among a few no shared term is taken for a common one
_WITH_NO_WORD = 0.6  # the share of a cosine that counts
_ALIKE = 0.18  # the mean cosine with a group's texts from which a text joins it


def group_texts(texts: Sequence[str]) -> list[list[int]]:
    """Positions in `texts`. Each text joins the group that it is most like, so put the commonest first."""
    groups: list[list[int]] = []
    owners, sizes = np.zeros(len(texts), int), np.zeros(len(texts))
    for at, cosines in enumerate(_cosines(texts)):
        likeness = np.bincount(owners[:at], cosines[:at], len(groups)) / sizes[: len(groups)]
        owner = owners[at] = int(likeness.argmax()) if groups and likeness.max() >= _ALIKE else len(groups)
        groups += [[]] * (owner == len(groups))
        groups[owner].append(at)
        sizes[owner] += 1
    return groups


def _cosines(texts: Sequence[str]) -> Array:
    """Of each text with each other, by TF-IDF."""
    postings = defaultdict[str, list[int]](list)
    for at, text in enumerate(texts):
        for name in _terms(text):
            postings[name].append(at)
    products, has_word = np.zeros((len(texts),) * 2, np.float32), np.zeros((len(texts),) * 2, bool)
    alone = np.full(len(texts), 1e-9)  # what a text's own terms add to its length
    for name, holders in postings.items():
        square = (_weight(name) * log((len(texts) + _UNSEEN) / len(holders))) ** 2
        if len(holders) == 1:
            alone[holders[0]] += square
            continue
        rows = np.array(holders)
        products[rows[:, None], rows] += square
        if kind_of(name) in (PAIR, SAME) and not (is_idle(name) or name.startswith(ASKING)):
            has_word[rows[:, None], rows] = True
    norms = np.sqrt(products.diagonal() + alone)
    # 今天能发吗 and 是今年的吗 share a character and a subject, which is not enough.
    return np.where(has_word, products, products * _WITH_NO_WORD) / norms / norms[:, None]  # type: ignore[no-any-return]


def shared_weight(text: str, others: Sequence[str]) -> list[float]:
    """For each of the others, the share of its terms that the text has too."""
    own = {name: _weight(name) for name in term_names(prepared(text))}
    return [sum(own.get(name, 0) for name in terms) / (len(terms) + 1) for terms in map(_terms, others)]


@lru_cache(2 * limits.MISSES_READ)
def _terms(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(term_names(prepared(text[: limits.MATCHED_LENGTH]))))


def _weight(name: str) -> float:
    return _KIND_WEIGHTS[KINDS[kind_of(name)]] * (_IDLE if is_idle(name) else 1)

"""Tells when a message is about something else than a target, however alike the rest of them is.

It may have another product code or declared value, another number, a negation, or the opposite verb.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..language.spans import Quantity, find_spans
from ..language.text import fold
from ..language.value_rules import any_of
from .terms import form, form_pattern, idle_words

_CODE = re.compile(r"(?<![a-z\d])([a-z]+)-?(\d+[a-z\d]*)")
_NUMERAL = re.compile(r"[\d二两三四五六七八九十百千]")

Rivals = Sequence[Sequence[str]]  # things that exclude each other, each with its words


class Alternatives:
    """Sets of rivals, such as the values of each slot."""

    def __init__(self, sets: Iterable[Rivals]) -> None:
        self._sides = defaultdict[str, set[tuple[int, int]]](set)
        for number, rivals in enumerate(sets):
            for side, words in enumerate(rivals):
                for word in (it for it in map(fold, words) if len(it) > 1):
                    self._sides[word].add((number, side))
        self._pattern = re.compile(any_of(self._sides))

    def differ(self, message: str, about: str, besides: Sequence[str]) -> bool:
        """Whether the message has one side of a set, `about` another, and none of the texts the message's."""
        said = self._held(message)
        rival_sets = {number for number, _ in self._held(about)} & {number for number, _ in said} if said else set()
        shared = said & self._held(" ".join([about, *besides])) if rival_sets else set()
        return bool(rival_sets - {number for number, _ in shared})

    def _held(self, text: str) -> set[tuple[int, int]]:
        return {it for word in self._pattern.findall(text) for it in self._sides[word]}


def opposites() -> list[Rivals]:
    return [[side.split() for side in it.split("/")] for it in form("opposites")]


def codes(text: str) -> list[str]:
    return [it[0] for it in _CODE.finditer(text)]


def is_another_question(message: str, wordings: Sequence[str], answer: str) -> bool:
    """By a code, a number or a negation. The texts are prepared, and the nearest wording comes first."""
    return any(test(message, wordings, answer) for test in (_by_code, _by_number, _by_negation))


def _by_code(message: str, wordings: Sequence[str], answer: str) -> bool:
    """KT200 is not KT310, and nor is R200, but an order's number is no product's code."""
    taught = {it for text in wordings for it in _CODE.findall(text)}
    said = {it for it in _CODE.findall(message) if any(abs(len(it[1]) - len(one[1])) < 3 for one in taught)}
    return bool(said) and said.isdisjoint(taught | {*_CODE.findall(answer)})


def _by_number(message: str, wordings: Sequence[str], answer: str) -> bool:
    """Only a number that most wordings have is what the entry is about. Another may be one customer's own."""
    said = _numbers(message)
    taught = list(map(_numbers, wordings)) if said else []
    for unit in {unit for unit, _ in said}:
        having = [own for it in taught if (own := {one for one in it if one[0] == unit})]
        is_about_it = 2 * len(having) >= len(taught) and bool(set.intersection(*having))
        if is_about_it and said.isdisjoint(set[tuple[str, str]]().union(*having, _numbers(answer))):
            return True
    return False


@lru_cache(4096)
def _numbers(text: str) -> set[tuple[str, str]]:
    spans = find_spans(_CODE.sub(" ", text)) if _NUMERAL.search(text) else []
    return {(it.unit, repr(it.value)) for _, _, it in spans if isinstance(it, Quantity) and it.value != 1}


def _by_negation(message: str, wordings: Sequence[str], answer: str) -> bool:
    """One side denies what the other says plainly: 没拆封能退吗 and 拆封了能退吗."""
    negation = form_pattern("negation")
    denied, taught = negation.findall(message), [negation.findall(it) for it in wordings]
    if denied and not any(taught):
        return _says(wordings[0], message) and not set(denied) & set(negation.findall(answer))
    return (
        not denied and all(taught) and _says(message, wordings[0]) and not form_pattern("any_negation").search(message)
    )


def _says(plain: str, denying: str) -> bool:
    """Whether it has the word that the other denies."""
    denied = (denying[it.start(1) : it.end() + 1].strip() for it in form_pattern("negation").finditer(denying))
    return any((it[0] if it[1:] in idle_words() else it) in plain for it in denied)

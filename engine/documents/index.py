"""Finds the passages that share a question's words, by BM25."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from heapq import nlargest

from ..language.text import normalize
from ..language.value_rules import any_of
from ..language.words import cut
from ..passages.splitting import Passage
from ..support.resources import rule_file

_SATURATION, _LENGTH_SHARE = 1.2, 0.5  # BM25's k1 and b
_CHARACTER_WEIGHT = 0.5  # 退 finds 退货 and 退款, but says less than a word does
_ENOUGH = 0.5  # the share of a question's weight that a passage must hold, to be quoted with no model
_WORD = re.compile(r"[a-z0-9]+|[^\W\da-z_]+")


class Index:
    def __init__(self, passages: Sequence[Passage]) -> None:
        self.passages = passages
        self._postings: dict[str, dict[int, float]] = defaultdict(dict)
        bags = [Counter(_indexed(f"{it.heading} {it.text}")) for it in passages]
        usual = sum(bag.total() for bag in bags) / max(1, len(bags)) or 1
        for at, bag in enumerate(bags):
            damping = _SATURATION * (1 - _LENGTH_SHARE + _LENGTH_SHARE * bag.total() / usual)
            for term, count in bag.items():
                self._postings[term][at] = count * (_SATURATION + 1) / (count + damping)

    def search(self, question: str, most: int) -> list[Passage]:
        """The best first."""
        return [self.passages[at] for at in self._ranked(_asked(question), most)]

    def best(self, question: str) -> Passage | None:
        """The best passage, if it holds enough of the question to be offered as the answer."""
        terms = _asked(question)
        weights = {term: weight * self._rarity(term) for term, weight in terms.items()}
        for at in self._ranked(terms, 1):
            held = sum(weight for term, weight in weights.items() if at in self._postings.get(term, ()))
            if held >= _ENOUGH * sum(weights.values()):
                return self.passages[at]
        return None

    def _ranked(self, terms: dict[str, float], most: int) -> list[int]:
        scores: dict[int, float] = defaultdict(float)
        for term, weight in terms.items():
            rarity = self._rarity(term)
            for at, share in self._postings.get(term, {}).items():
                scores[at] += weight * rarity * share
        return nlargest(most, sorted(scores), key=scores.__getitem__)

    def _rarity(self, term: str) -> float:
        found = len(self._postings.get(term, ()))
        return math.log(1 + (len(self.passages) - found + 0.5) / (found + 0.5))


def _indexed(text: str) -> list[str]:
    """Characters and their pairs, so that no segmenter can hide a word."""
    terms = []
    for run in _WORD.findall(_usual(text)):
        terms += [run] if run.isascii() else [*run, *(run[at : at + 2] for at in range(len(run) - 1))]
    return terms


def _asked(question: str) -> dict[str, float]:
    """The terms of the question's content words, each with its weight."""
    text, idle = _usual(question), _idle_words()
    words = [word for start, end in cut(text) if (word := text[start:end]) not in idle]
    terms = (term for word in words for term in _indexed(word) if term not in idle)
    return {term: _CHARACTER_WEIGHT if len(term) == 1 and term not in words else 1 for term in terms}


def _usual(text: str) -> str:
    """Folded, with one word for all that mean the same."""
    usual, pattern = _synonyms()
    return pattern.sub(lambda found: usual[found[0]], normalize(text).folded)


@cache
def _idle_words() -> frozenset[str]:
    return frozenset(rule_file("search")["idle"].split())


@cache
def _synonyms() -> tuple[dict[str, str], re.Pattern[str]]:
    usual = {word: words[0] for words in map(str.split, rule_file("search")["synonyms"]) for word in words}
    return usual, re.compile(any_of(usual))

"""Candidate tokens by their start and end, and the best path through them."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

CODE = re.compile(r"[a-z0-9]+")

Candidate = tuple[float, Sequence[object], str]  # weight, readings, symbol
_STRAY: Candidate = (0, (), "<word>")


class Lattice:
    def __init__(self, text: str) -> None:
        self.text = text
        self._starts: list[dict[int, Candidate]] = [{} for _ in text]
        # No known word may start or end inside a run of letters and digits.
        self._in_code = {at for match in CODE.finditer(text) for at in range(match.start() + 1, match.end())}
        # Such a run counts as two characters at most, or a long number would take 支 from the 支付宝 after it.
        extra = (at - 1 in self._in_code and at in self._in_code for at in range(len(text)))
        self._length = list(accumulate((not it for it in extra), initial=0)) if self._in_code else range(len(text) + 1)

    def known(self, start: int, end: int, readings: Sequence[object], symbol: str = "", discount: float = 0) -> None:
        if start in self._in_code or end in self._in_code:
            return
        ends, least = self._starts[start], 0.0
        if end in ends:
            least, earlier, first_symbol = ends[end]
            readings, symbol = (*earlier, *readings), first_symbol or symbol
        # At equal length a value beats a rule's word: 换成都 is 换 and 成都.
        weight = (self._length[end] - self._length[start]) ** 1.5 + (0.1 if readings else 0) - discount
        ends[end] = max(least, weight), readings, symbol

    def unknown(self, start: int, end: int, weight: float) -> None:
        self._starts[start].setdefault(end, (weight, (), "<word>"))

    def has(self, start: int, end: int) -> bool:
        return end in self._starts[start]

    def readings(self) -> Iterator[tuple[int, int, Sequence[object]]]:
        """The start, end and readings of every candidate that has any, on the best path or not."""
        for start, ends in enumerate(self._starts):
            for end, (_, readings, _) in ends.items():
                if readings:
                    yield start, end, readings

    def best(self) -> list[tuple[int, int, Sequence[object], str]]:
        """The start, end, readings and symbol of each step. Of equal paths, it takes the longer step first."""
        size = len(self.text)
        scores, steps = [0.0] * (size + 1), [0] * size
        for start in reversed(range(size)):
            best = scores[start + 1], start + 1
            for end, candidate in self._starts[start].items():
                if (path := (scores[end] + candidate[0], end)) > best:
                    best = path
            scores[start], steps[start] = best
        found, at = [], 0
        while at < size:
            _, readings, symbol = self._starts[at].get(steps[at], _STRAY)
            found.append((at, steps[at], readings, symbol))
            at = steps[at]
        return found

"""Ranges and bounds, which are worded alike for quantities, dates and times."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Generic, Literal, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from ..api.json_values import Value
from .value_rules import pattern

Side: TypeAlias = Literal["min", "max"]
_LONGEST_PREFIX = 9


class Ordered(Protocol):
    def up_to(self, other: Self) -> Self | None:
        """The range from this reading to the other, if they make one."""

    def as_bound(self, side: Side) -> Self:
        """The range that is open on the other side."""


R = TypeVar("R", covariant=True)
S = TypeVar("S", bound=Ordered)


class Found(NamedTuple, Generic[R]):
    start: int
    end: int
    reading: R


def between(low: Value, high: Value) -> Value:
    """A range as the state holds it. None leaves that end open."""
    return {side: end for side, end in (("min", low), ("max", high)) if end is not None}


def with_ranges(text: str, plain: list[Found[S]], kind: Literal["amount", "moment"]) -> list[Found[S]]:
    """The plain values, then the ranges and bounds that they form with the words around them."""
    if not plain:
        return []
    ranges = list(_ranges(text, plain)) if len(plain) > 1 else []
    range_ends = {found.start for found in ranges} | {found.end for found in ranges}
    wider = [_bounded(text, found, kind)[0] for found in ranges]
    # 3到4小时内 is still 3 to 4: the words belong to the span, but add nothing.
    result = plain + [Found(wide.start, wide.end, found.reading) for wide, found in zip(wider, ranges, strict=True)]
    bounds: list[tuple[Found[S], Side]] = []
    for found in plain:
        if found.start in range_ends or found.end in range_ends:
            continue
        wide, side = _bounded(text, found, kind)
        if side:
            bounds.append((wide, side))
            result.append(Found(wide.start, wide.end, found.reading.as_bound(side)))
        elif wide != found:
            result.append(wide)
    return result + list(_paired(text, bounds)) if len(bounds) > 1 else result


def _ranges(text: str, plain: list[Found[S]]) -> Iterator[Found[S]]:
    for first, last in pairwise(plain):
        joiner = pattern("ranges.joiner").fullmatch(text, first.end, last.start)
        if joiner is None:
            continue
        closing = pattern("ranges.between").match(text, last.end)
        if (closing or not joiner["and"]) and (reading := first.reading.up_to(last.reading)):
            yield Found(first.start, closing.end() if closing else last.end, reading)


def _bounded(text: str, found: Found[S], kind: str) -> tuple[Found[S], Side | None]:
    """The value widened over the words that bound or soften it, and which end they make it."""
    before = pattern(f"ranges.before_{kind}").search(text, max(0, found.start - _LONGEST_PREFIX), found.start)
    after = pattern(f"ranges.after_{kind}").match(text, found.end)
    wide = Found(before.start() if before else found.start, after.end() if after else found.end, found.reading)
    for words in (before, after):
        if words and words.lastgroup:
            return wide, "min" if words.lastgroup == "min" else "max"
    return wide, None


def _paired(text: str, bounds: list[tuple[Found[S], Side]]) -> Iterator[Found[S]]:
    """Opposite bounds side by side (300以上500以下) are one range."""
    for (first, first_side), (last, last_side) in pairwise(bounds):
        if first_side != last_side and pattern("ranges.beside").fullmatch(text, first.end, last.start):
            low, high = (first, last) if first_side == "min" else (last, first)
            if reading := low.reading.up_to(high.reading):
                yield Found(first.start, last.end, reading)

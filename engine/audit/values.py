"""The values in a clause, in a form in which two spellings of one fact are equal."""

import datetime as dt
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from ..api.json_values import Value, is_range
from ..language.spans import City, DateReading, Phone, Quantity, Reading, TimeReading, find_spans
from .wording import compiled, has, pattern, table

Interval = tuple[float, float]

# A log has no clock, so two dates are the same if they are on any of these days: each weekday, and each month.
_TODAYS = [dt.date(2026, 1, 1) + dt.timedelta(days=29 * step) for step in range(14)]
_BEST_RATING = 10
_DAY = 24 * 60


@dataclass(frozen=True)
class Mention:
    kind: str
    start: int
    end: int
    text: str = ""  # for a value that is a name or a code
    intervals: tuple[Interval, ...] = ()  # for one on a scale: all that it may mean
    form: str = ""  # values of different forms cannot be compared, as 明天 and 5号 cannot

    @property
    def is_range(self) -> bool:
        return any(low != high for low, high in self.intervals)

    @property
    def is_bound(self) -> bool:
        return any(math.isinf(end) for interval in self.intervals for end in interval)

    def same(self, other: "Mention") -> bool:
        """Whether both name one value. 500 and 500以内 do."""
        if self.text or other.text:
            partial = self.kind in ("address", "name", "phone")
            return self.text == other.text or (partial and (self.text in other.text or other.text in self.text))
        return self.form == other.form and any(_ends(a) == _ends(b) for a, b in self._pairs(other))

    def fits(self, other: "Mention") -> bool:
        """Whether both can be true."""
        if self.form != other.form or self.same(other):
            return True
        if self.is_range and other.is_range and not (self.is_bound or other.is_bound):
            return False
        return any(a[0] <= b[1] and b[0] <= a[1] for a, b in self._pairs(other))

    def _pairs(self, other: "Mention") -> list[tuple[Interval, Interval]]:
        if self.kind == "date":
            return list(zip(self.intervals, other.intervals, strict=False))
        return [(a, b) for a in self.intervals for b in other.intervals]


def mentions(clause: str) -> list[Mention]:
    """In order, and not overlapping. The clause is folded."""
    typed = (_typed(clause, *span) for span in find_spans(clause))
    candidates = [*(it for it in typed if it), *_worded(clause)]
    # Of two as long, a rating (3.9) beats a date, and anything beats a bare number.
    candidates.sort(key=lambda it: (it.start - it.end, it.kind == "number", it.kind == "date"))
    taken: set[int] = set()
    kept = []
    for it in candidates:
        if taken.isdisjoint(range(it.start, it.end)):
            taken.update(range(it.start, it.end))
            kept.append(it)
    return sorted(kept, key=lambda it: it.start)


def _ends(interval: Interval) -> set[float]:
    return {end for end in interval if not math.isinf(end)}


def _worded(clause: str) -> Iterator[Mention]:
    for kind, written in [*table("kinds").items(), ("address", table("address_after"))]:
        for found in compiled(written).finditer(clause):
            group = "v" if found.groupdict().get("v") else 0
            text = pattern("address_noise").sub("", found[group]) if kind == "address" else found[group]
            if text and not (kind == "address" and has("wh", text)):
                yield Mention("name" if kind == "title" else kind, *found.span(group), text)


def _typed(clause: str, start: int, end: int, reading: Reading) -> Mention | None:
    if isinstance(reading, Phone):
        return Mention("phone", start, end, reading.digits)
    if isinstance(reading, City):
        return Mention("city", start, end, reading.name) if pattern("after_city").match(clause, end) else None
    if isinstance(reading, DateReading):
        days = _days(reading)
        return Mention("date", start, end, "", days, type(reading.first or reading.last).__name__) if days else None
    if isinstance(reading, TimeReading):
        return _time(start, end, reading)
    if pattern("free_of_charge").match(clause, start):
        return None
    kind, value = _quantity(reading, clause[max(0, start - 8) : end], clause[end:])
    return Mention(kind, start, end, "", (_interval(value),), reading.unit if kind == "count" else "") if kind else None


def _quantity(it: Quantity, words: str, after: str) -> tuple[str, Value]:
    if it.is_money:
        return "money", it.value
    small = max(_ends(_interval(it.value))) <= _BEST_RATING
    if not it.unit:
        if not small and has("bounded", words):  # 两千五以内
            return "money", it.value
        kind = "rating" if small and has("rated", words) else "money" if has("priced", words) else "number"
        return kind, it.value
    if pattern("people_after").match(after):
        return "people", it.value
    for kind, units in table("units").items():
        if it.unit in units and (small or kind != "rating"):
            return kind, it.value
    if (minutes := it.in_units({unit: float(size) for unit, size in table("minutes_in").items()})) is not None:
        return "length", minutes
    measured = ((kind, it.in_units({unit: 1})) for kind, unit in table("measures").items())
    return next(((kind, value) for kind, value in measured if value is not None), ("", None))


def _interval(value: Value) -> Interval:
    return (value.get("min", -math.inf), value.get("max", math.inf)) if is_range(value) else (value, value)


@lru_cache(1024)
def _days(reading: DateReading) -> tuple[Interval, ...]:
    def number(day: Value) -> Value:
        return (
            {side: number(it) for side, it in day.items()} if is_range(day) else dt.date.fromisoformat(day).toordinal()
        )

    resolved = [reading.resolve(today) for today in _TODAYS]
    return () if None in resolved or reading.needs_anchor else tuple(_interval(number(it)) for it in resolved)


def _time(start: int, end: int, reading: TimeReading) -> Mention | None:
    def minutes(time: Value) -> Value:
        return (
            {side: minutes(it) for side, it in time.items()} if is_range(time) else int(time[:2]) * 60 + int(time[3:])
        )

    value = reading.resolve()
    if value is None or (isinstance(value, str) and ":" not in value):
        return None
    low, high = _interval(minutes(value))
    other_half = [((low + _DAY / 2) % _DAY,) * 2] if reading.bare and low == high else []
    return Mention("time", start, end, "", ((low, high), *other_half))

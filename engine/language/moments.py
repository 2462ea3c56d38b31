"""Where a time decides the date: times that count from now, and those past midnight."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from ..api.json_values import ends
from .calendar import Offset
from .dates import DateReading
from .ranges import Found
from .times import Clock, TimeReading
from .units import Quantity, conversion
from .value_rules import entry, follows, pattern

_LONGEST_PREFIX = 4
_DAY = 24 * 60
_MOST_MINUTES = 366 * _DAY


def find_from_now(
    text: str, quantities: list[Found[Quantity]], now: datetime
) -> Iterator[Found[DateReading | TimeReading]]:
    """现在, 四十分钟以后, 半小时前: each as a time and, over the same words, as a date."""
    said = [Found(*match.span(), (0.0, 0.0)) for match in pattern("times.now").finditer(text)]
    for length in quantities:
        if length.reading.unit in entry("times.clock_units") and (counted := _counted(text, length)):
            said.append(counted)
    for start, end, minutes in said:
        if minutes[1] - minutes[0] >= _DAY:  # 24小时内 takes in every time of day
            continue
        first, last = (now + timedelta(minutes=it) for it in minutes)
        day = Offset((first.date() - now.date()).days)
        yield Found(start, end, TimeReading(_clock(first), _clock(last), from_now=True))
        yield Found(start, end, DateReading(day, day, from_now=True))


def with_overnight(
    text: str, dates: list[Found[DateReading]], times: list[Found[TimeReading]]
) -> list[Found[DateReading]]:
    """周五半夜十二点 is on Saturday, but 周五晚上十二点之前 is not."""
    widest = {it.start: it.reading for it in sorted(times, key=lambda it: it.end)}
    return [
        Found(it.start, it.end, replace(it.reading, overnight=True))
        if _runs_past_midnight(text, it.end, widest)
        else it
        for it in dates
    ]


def _runs_past_midnight(text: str, date_end: int, times: dict[int, TimeReading]) -> bool:
    gap = pattern("dates.to_time").match(text, date_end)
    if gap is None:
        return False
    if gap["night"] and (time := times.get(gap.end())):  # 今晚凌晨一点
        return time.first is not None and time.first.is_small_hour
    time = times.get(gap.start("night") if gap["night"] else gap.end())
    return time is not None and time.next_day


def _counted(text: str, length: Found[Quantity]) -> Found[tuple[float, float]] | None:
    """The least and the most minutes from now, if the words around the length count from there."""
    before = pattern("times.before_length").search(text, max(0, length.start - _LONGEST_PREFIX), length.start)
    after = pattern("times.after_length").match(text, length.end)
    words, minutes = before or after, _minutes(length.reading)
    if words is None or minutes is None or follows("times.unfinished", text, length.end):
        return None
    low, high = minutes
    span = {"later": (low, high), "ago": (-high, -low), "coming": (0, high), "behind": (-high, 0)}[
        words.lastgroup or ""
    ]
    return Found(before.start() if before else length.start, after.end() if after else length.end, span)


def _minutes(length: Quantity) -> tuple[float, float] | None:
    unit = entry("units.after_larger").get(length.unit, length.unit)
    rate = conversion(unit, entry("units.lengths")["minutes"][0]) or 0
    limits = [end * rate for end in ends(length.value)]
    is_bound = isinstance(length.value, dict) and len(limits) == 1
    return None if is_bound or not 0 < limits[0] <= limits[-1] <= _MOST_MINUTES else (limits[0], limits[-1])


def _clock(moment: datetime) -> Clock:
    return Clock(hour=moment.hour, minute=moment.minute, padded=True)

"""Finds dates. The clock is applied later, by `DateReading.resolve`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date

from ..api.json_values import Value, ends
from .calendar import Days, InMonth, InWeek, LunarDay, NthWeekday, Offset, OnWeekday, Shifted, SolarTerm, Year
from .numerals import parse_number
from .ranges import Found, Side, between, with_ranges
from .value_rules import entry, pattern

# What `mark_weekdays` writes for Monday to Sunday.
_MARKS = "㊀㊁㊂㊃㊄㊅㊆"


@dataclass(frozen=True)
class DateReading:
    first: Days | None  # None where a range is open
    last: Days | None  # the same as `first`, unless it is a range or a bound
    relative: bool = False  # counts from some day (两天后), which need not be today
    needs_anchor: bool = False  # counts from a day other than today (第二天)

    def resolve(self, today: date, previous: Value = None, past: bool = False) -> Value | None:
        """An ISO date or a range of them. None if there is no such day.

        `previous` is what the slot holds: a correction stays in its week or month. `past` looks back, not ahead.
        """
        try:
            return self._resolve(today, _as_date(previous), past)
        except (OverflowError, ValueError):  # beyond the years 1 to 9999
            return None

    def up_to(self, other: "DateReading") -> "DateReading":
        return replace(self, last=other.last, relative=self.relative and other.relative)

    def as_bound(self, side: Side) -> "DateReading":
        return replace(self, last=None) if side == "min" else replace(self, first=None)

    def _resolve(self, today: date, previous: date | None, past: bool) -> Value | None:
        days = self.first or self.last
        period = days.locate(today, previous, past) if days else None
        if days is None or period is None:
            return None
        first, last = period
        if self.last and self.last != days:
            closing = self.last.locate(first if self.last.floats else today)
            if closing is None or closing.last < first:
                return None
            last = closing.last
        elif self.first and self.last and not days.is_run:
            return first.isoformat()
        if days.is_run and first <= today <= last and not self.relative:
            first, last = (first, today) if past else (today, last)
        return between(first.isoformat() if self.first else None, last.isoformat() if self.last else None)


def mark_weekdays(text: str) -> str:
    """Rewrite the 五 of 周五 as a mark, so that 周五十点 and 周三三个人 do not hold 50 and 33."""
    numbers = entry("dates.weekdays")
    return pattern("dates.unmarked_weekday").sub(lambda match: match[1] + _MARKS[int(numbers[match[2]]) - 1], text)


def find_dates(text: str) -> list[Found[DateReading]]:
    """The dates in a text whose weekdays are marked."""
    return with_ranges(text, _merge_restated(text, list(_scan(text))), "moment")


def _scan(text: str) -> Iterator[Found[DateReading]]:
    position = 0
    while match := pattern("dates.date").search(text, position):
        form = match.lastgroup or ""
        days, position = _FORMS[form](match), match.end()
        anchored = form in ("anchored", "nth_day")
        if tail := pattern("dates.tail").match(text, position):
            days, position = _with_tail(days, tail), tail.end()
        yield Found(match.start(), position, DateReading(days, days, anchored or form == "counted", anchored))


def _with_tail(days: Days, tail: re.Match[str]) -> Days:
    if tail["last_day"]:
        return Shifted(days, 0, from_last=True)
    shift = _number(tail["nth"]) - 1 if tail["nth"] else int(entry("dates.anchored_days")[tail["anchor"]])
    if tail["nth"] or shift:
        return Shifted(days, shift, from_last=not tail["nth"] and shift > 0)
    return days


def _merge_restated(text: str, plain: list[Found[DateReading]]) -> list[Found[DateReading]]:
    """A date beside its weekday (3月6日周五, 周五(6号)) is one date."""
    result = plain[:1]
    for found in plain[1:]:
        last = result[-1]
        gap = pattern("dates.restating").fullmatch(text, last.end, found.start)
        days = gap and (_on_weekday(last.reading, found.reading) or _on_weekday(found.reading, last.reading))
        if gap and days:
            end = found.end + ("(" in gap[0] and text.startswith(")", found.end))
            result[-1] = Found(last.start, end, DateReading(days, days))
        else:
            result.append(found)
    return result


def _on_weekday(day: DateReading, weekday: DateReading) -> Days | None:
    base, named = day.first, weekday.first
    if base is None or base.is_run or day.relative or isinstance(base, InWeek | OnWeekday):
        return None
    return OnWeekday(base, named.first) if isinstance(named, InWeek) and not named.is_run else None


def _numeric(match: re.Match[str]) -> Days:
    """2026-03-05, 20260305, 3/5."""
    digits = re.findall("[0-9]+", match[0])
    if len(digits) == 1:
        digits = [digits[0][:4], digits[0][4:6], digits[0][6:]]
    *year, month, day = map(int, digits)
    return InMonth(Year(*year), day, day, month)


def _in_year(match: re.Match[str]) -> Days:
    """A festival, or a month with or without its day."""
    year = _year(match["year"])
    if match["festival"]:
        return _festival(year, entry("calendar.festivals")[match["festival"]])
    day = _number(match["day"]) if match["day"] else None
    if match["lunar_month"]:
        month = int(entry("calendar.lunar_months").get(match["lunar_month"]) or _number(match["lunar_month"][:-1]))
        return LunarDay(year, -month if match["leap"] else month, _number(match["lunar_day"]))
    first, last = (day, day) if day is not None else _month_part(match["part"])
    if match["month"]:
        return InMonth(year, first, last, month=_number(match["month"]))
    return InMonth(year, first, last, months_ahead=_steps(match["months_ahead"]))


def _year(said: str | None) -> Year:
    if said is None:
        return Year()
    if said in entry("calendar.years"):
        return Year(ahead=int(entry("calendar.years")[said]))
    number = _number(said[:-1])
    if number < 100:
        number += 2000 if number < 70 else 1900
    return Year(number)


def _festival(year: Year, rule: list[str]) -> Days:
    kind, *details = rule
    if kind == "term":
        return SolarTerm(year, details[0])
    month, day, *weekday = map(int, details)
    if kind == "weekday":
        return NthWeekday(year, month, day, weekday[0] - 1)
    return LunarDay(year, month, day) if kind == "lunar" else InMonth(year, day, day, month)


def _month_part(word: str | None) -> tuple[int, int]:
    first, last = entry("calendar.month_parts")[word] if word else (1, 31)
    return int(first), int(last)


def _week(match: re.Match[str]) -> Days:
    ahead = _steps(match["weeks_ahead"]) if match["weeks_ahead"] else None
    if match["weekday"]:
        day = _MARKS.index(match["weekday"])
        return InWeek(day, day, ahead)
    return InWeek(5 if match["weekend"] else 0, 6, ahead)


def _counted(match: re.Match[str]) -> Days:
    """三天后, 一个半月以前, 两周内."""
    days, months = map(int, entry("calendar.lengths")[match["length"]])
    count = _number(match["count"] or "0")
    half = (days + months * 30) // 2 if match["half"] or not match["count"] else 0
    half_months, half_days = divmod(half, 30)
    sign = -1 if match["ago"] else 1
    return Offset(sign * (count * days + half_days), sign * (count * months + half_months), bool(match["within"]))


def _steps(word: str) -> int:
    return int(entry("calendar.steps")[word])


def _number(numeral: str) -> int:
    return int(parse_number(entry("calendar.numerals").get(numeral, numeral)) or 0)


def _as_date(value: Value) -> date | None:
    try:
        return date.fromisoformat(min(ends(value)))
    except (TypeError, ValueError):  # no value, no preference, or an exclusion
        return None


# How to read each named form of `date` in rules/values/dates.yaml.
_FORMS: dict[str, Callable[[re.Match[str]], Days]] = {
    "numeric": _numeric,
    "in_year": _in_year,
    "week": _week,
    "counted": _counted,
    "coming": lambda match: Offset(_number(match["coming_days"]) - 1, run=True),
    "month_day": lambda match: InMonth(Year(), _number(match["number"]), _number(match["number"])),
    "month_part": lambda match: InMonth(Year(), *_month_part(match["lone_part"])),
    "near": lambda match: Offset(int(entry("dates.near_days")[match[0]])),
    "tonight": lambda match: Offset(int(entry("dates.short_days")[match[0]])),
    "anchored": lambda match: Offset(int(entry("dates.anchored_days").get(match[0], 0))),
    "nth_day": lambda match: Offset(_number(match["nth"]) - 1),
}

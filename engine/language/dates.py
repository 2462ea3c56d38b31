"""Finds dates. The clock is applied later, by `DateReading.resolve`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache

from ..api.json_values import Value, ends
from .calendar import (
    Days,
    Easter,
    InMonth,
    InWeek,
    LunarDay,
    Months,
    NthWeek,
    Offset,
    OnWeekday,
    Quarter,
    Shifted,
    SolarTerm,
    Year,
)
from .numerals import parse_number
from .ranges import Found, Side, between, with_ranges
from .value_rules import entry, follows, pattern

# What `mark_weekdays` writes for Monday to Sunday.
_MARKS = "㊀㊁㊂㊃㊄㊅㊆"


@dataclass(frozen=True)
class DateReading:
    first: Days | None  # None where a range is open
    last: Days | None  # the same as `first`, unless it is a range or a bound
    relative: bool = False  # counts from some day (两天后), which need not be today
    needs_anchor: bool = False  # counts from a day other than today (第二天)
    overnight: bool = False  # the day after the one named, as its time is past midnight (周五半夜十二点)
    from_now: bool = False  # the day of a time that counts from now (半小时后)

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
            return (first + timedelta(self.overnight)).isoformat()
        if days.is_run and first <= today <= last and not self.relative:
            first, last = (first, today) if past else (today, last)
        return between(first.isoformat() if self.first else None, last.isoformat() if self.last else None)


def mark_weekdays(text: str) -> str:
    """Rewrite the 五 of 周五 as a mark, so that 周五十点 and 周三三个人 do not hold 50 and 33."""
    marked, count = pattern("dates.unmarked_weekday").subn(lambda match: match[1] + _mark(match[2]), text)
    return pattern("dates.second_weekday").sub(_mark_second, marked) if count else text


def find_dates(text: str) -> list[Found[DateReading]]:
    """The dates in a text whose weekdays are marked."""
    if _hints().isdisjoint(text):
        return []
    return with_ranges(text, _merge_restated(text, list(_scan(text))), "moment")


@cache
def _hints() -> frozenset[str]:
    return frozenset(entry("dates.hints")) | {name[-1] for name in entry("calendar.festivals")}


def _mark(weekday: str) -> str:
    return _MARKS[int(entry("dates.weekdays")[weekday]) - 1]


def _mark_second(match: re.Match[str]) -> str:
    second = _mark(match["second"])
    return match["first"] + match["to"] + second if second > match["first"] else match[0]


def _scan(text: str) -> Iterator[Found[DateReading]]:
    position = 0
    while match := pattern("dates.date").search(text, position):
        form = match.lastgroup or ""
        days, position = _FORMS[form](match), match.end()
        if _is_unread_lunar(match):
            continue
        anchored = form in ("anchored", "nth_day")
        if tail := pattern("dates.tail").match(text, position):
            days, position = _with_tail(days, tail), tail.end()
        relative = anchored or form in ("counted", "passing") or bool(match["behind"])
        yield Found(match.start(), position, DateReading(days, days, relative, anchored))


def _is_unread_lunar(match: re.Match[str]) -> bool:
    if match["lunar_month"] or match["festival"]:
        return False
    text = match.string
    return follows("dates.after_lunar", text, match.start()) or follows("dates.lunar_after", text, match.end())


def _with_tail(days: Days, tail: re.Match[str]) -> Days:
    if tail["last_day"]:
        return Shifted(days, 0, from_last=True)
    if tail["anchor"] or tail["count"]:
        count = _number(tail["count"] or "0") * (-1 if tail["ago"] else 1)
        shift = int(entry("dates.anchored_days").get(tail["anchor"], count))
        return Shifted(days, shift, from_last=shift > 0) if shift else days
    nth = _number(tail["nth"] or "1")
    backwards = bool(tail["backwards"]) or not (tail["nth"] or tail["opening"])
    if not tail["day"]:
        return NthWeek(days, -nth if backwards else nth, _weekdays(tail), bool(tail["outside"]))
    if tail["outside"]:
        return Shifted(days, nth, from_last=True)
    return Shifted(days, 1 - nth if backwards else nth - 1, from_last=backwards)


def _merge_restated(text: str, plain: list[Found[DateReading]]) -> list[Found[DateReading]]:
    """A date beside its weekday (3月6日周五, 周五(6号)) is one date."""
    result = plain[:1]
    for found in plain[1:]:
        last = result[-1]
        gap = pattern("dates.restating").fullmatch(text, last.end, found.start)
        if gap and gap["loose"] and _says_more(text, last.start, found.end):
            gap = None
        days = gap and (_on_weekday(last.reading, found.reading) or _on_weekday(found.reading, last.reading))
        if gap and days:
            end = found.end + ("(" in gap[0] and text.startswith(")", found.end))
            result[-1] = Found(last.start, end, DateReading(days, days))
        else:
            result.append(found)
    return result


def _says_more(text: str, start: int, end: int) -> bool:
    return follows("dates.after_denial", text, start) or not follows("dates.after_restating", text, end)


def _on_weekday(day: DateReading, weekday: DateReading) -> Days | None:
    base, named = day.first, weekday.first
    if base is None or base.is_run or day.relative or isinstance(base, InWeek | OnWeekday):
        return None
    return OnWeekday(base, named) if isinstance(named, InWeek) and not named.is_run else None


def _numeric(match: re.Match[str]) -> Days:
    """2026-03-05, 20260305, 3/5, 3/5/2026, 2026-03."""
    digits = re.findall("[0-9]+", match[0])
    if len(digits) == 1:
        digits = [digits[0][:4], digits[0][4:6], digits[0][6:]]
    numbers = list(map(int, digits))
    if match["year_month"]:
        return InMonth(Year(numbers[0]), 1, 31, numbers[1])
    if match["year_last"]:
        # The month comes before the day, as everywhere in Chinese, unless it cannot: 25/3/2026.
        numbers = [numbers[2], *(numbers[:2] if numbers[0] <= 12 else numbers[1::-1])]
    *year, month, day = numbers
    return InMonth(Year(*map(_full_year, year)), day, day, month)


def _in_year(match: re.Match[str]) -> Days:
    """A festival, a month with or without its day, or a run of months."""
    year = _year(match["year"])
    if match["festival"]:
        return _festival(year, entry("calendar.festivals")[match["festival"]])
    if said := match["lunar_month"]:
        month = int(entry("calendar.lunar_months").get(said) or _number(said[:-1] or "1"))
        return LunarDay(year, -month if match["leap"] else month, _number(match["lunar_day"]))
    if match["anniversary"] and year.ahead is not None:
        return Offset(months=12 * year.ahead)
    if match["anniversary"]:
        return InMonth(year, 0, 0)  # no such day, rather than a guess
    return _in_month(match, year) if match["month"] or match["months_ahead"] else Months(year, *_months(match))


def _in_month(match: re.Match[str], year: Year) -> Days:
    day = _number(match["day"]) if match["day"] else None
    first, last = (day, day) if day is not None else _month_part(match["part"])
    if match["month"]:
        return InMonth(year, first, last, month=_number(match["month"]))
    ahead = _steps(match["months_ahead"])
    return Offset(months=ahead) if match["same_day"] else InMonth(year, first, last, months_ahead=ahead)


def _months(match: re.Match[str]) -> tuple[int, int]:
    if match["quarter"]:
        last = 3 * _number(match["quarter"])
        return last - 2, last
    # In 明年底 one 年 serves both the year and its part.
    parts = (months for word, months in entry("calendar.year_parts").items() if match[0].endswith(word))
    first, last = next(parts, (1, 12))
    return int(first), int(last)


def _year(said: str | None) -> Year:
    if said is None:
        return Year()
    if said in entry("calendar.years"):
        return Year(ahead=int(entry("calendar.years")[said]))
    return Year(_full_year(_number(said[:-1])))


def _full_year(number: int) -> int:
    return number if number >= 100 else number + (2000 if number < 70 else 1900)


def _festival(year: Year, rule: list[str]) -> Days:
    kind, *details = rule
    if kind == "easter":
        return Easter(year)
    if kind == "term":
        return SolarTerm(year, details[0])
    if kind == "beside":
        return Shifted(_festival(year, entry("calendar.festivals")[details[0]]), int(details[1]))
    month, day, *weekday = map(int, details)
    if kind == "weekday":
        return NthWeek(InMonth(year, 1, 31, month), day, InWeek(weekday[0] - 1, weekday[0] - 1))
    return LunarDay(year, month, day) if kind == "lunar" else InMonth(year, day, day, month)


def _month_part(word: str | None) -> tuple[int, int]:
    first, last = entry("calendar.month_parts")[word] if word else (1, 31)
    return int(first), int(last)


def _week(match: re.Match[str]) -> Days:
    ahead = _steps(match["weeks_ahead"]) if match["weeks_ahead"] else None
    if match["same_weekday"]:
        return Offset(7 * (ahead or 0))
    days = replace(_weekdays(match) or InWeek(0, 6), weeks_ahead=ahead)
    return replace(days, last=6) if match["and_sunday"] else days


def _weekdays(match: re.Match[str]) -> InWeek | None:
    if match["weekday"]:
        day = _MARKS.index(match["weekday"])
        return InWeek(day, day)
    return InWeek(5, 6) if match["weekend"] else None


def _counted(match: re.Match[str]) -> Days:
    """三天后, 一个半月以前, 两周内, 再过一年零三个月."""
    days, months = _length(match[0])
    sign = -1 if match["ago"] else 1
    return Offset(sign * days, sign * months, bool(match["within"]))


def _stretch(match: re.Match[str]) -> Days:
    """未来三天 and 最近一周 count today as one of their days."""
    days, months = _length(match[0])
    sign = -1 if match["behind"] else 1
    return Offset(sign * max(days - 1, 0), sign * months, run=True)


def _length(words: str) -> tuple[int, int]:
    """The days and months of the lengths in these words."""
    all_days = all_months = 0
    for part in pattern("dates.length_parts").finditer(words):
        days, months = map(int, entry("calendar.lengths")[part["length"]])
        count = _number(part["count"] or "0")
        half_months, half_days = divmod((days + months * 30) // 2 if part["half"] or part["and_half"] else 0, 30)
        all_days += count * days + half_days
        all_months += count * months + half_months
    return all_days, all_months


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
    "range_end": lambda match: InWeek(_MARKS.index(match[0]), _MARKS.index(match[0])),
    "passing": _counted,
    "stretch": _stretch,
    "near_quarter": lambda match: Quarter(_steps(match["quarters_ahead"])),
    "month_day": lambda match: InMonth(Year(), _number(match["number"]), _number(match["number"])),
    "month_part": lambda match: InMonth(Year(), *_month_part(match["lone_part"])),
    "near": lambda match: Offset(int(entry("dates.near_days")[match[0]])),
    "tonight": lambda match: Offset(int(entry("dates.short_days")[match[0]])),
    "anchored": lambda match: Offset(int(entry("dates.anchored_days").get(match[0], 0))),
    "nth_day": lambda match: Offset(_number(match["nth"]) - 1),
}

"""The days that a date expression can name, and which of them is meant on a given day."""

from abc import ABC, abstractmethod
from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from .value_rules import entry

# 2月29日 can be eight years away.
_CYCLES_TO_TRY = 10


class Period(NamedTuple):
    first: date
    last: date


class Days(ABC):
    """A day or a run of days, apart from any clock."""

    @property
    def floats(self) -> bool:
        """Whether it leaves its week, month or year unsaid: 周三, 5号, 国庆节."""
        return False

    @property
    def is_run(self) -> bool:
        return False

    @abstractmethod
    def at(self, today: date, step: int = 0) -> Period | None:
        """Where it falls seen from `today`, `step` weeks, months or years on. None if there is no such day."""

    def keeps(self, previous: date, today: date) -> bool:
        """Whether, as a correction, it stays in the week, month or year of the previous value."""
        return True

    def locate(self, today: date, previous: date | None = None, past: bool = False) -> Period | None:
        if not self.floats:
            return self.at(today)
        tries = [(previous, 0)] if previous and self.keeps(previous, today) else []
        # One step the wrong way comes first, as a lunar year runs on into the next solar one.
        tries += [(today, -step if past else step) for step in range(-1, _CYCLES_TO_TRY)]
        for anchor, step in tries:
            period = self.at(anchor, step)
            if period and (period.first <= today if past else period.last >= today):
                return period
        return None


@dataclass(frozen=True)
class Offset(Days):
    """明天, 两个月后; with `run`, every day from today until then."""

    days: int = 0
    months: int = 0
    run: bool = False

    @property
    def is_run(self) -> bool:
        return self.run

    def at(self, today: date, step: int = 0) -> Period:
        day = add_months(today, self.months) + timedelta(self.days)
        return Period(*sorted((today, day))) if self.run else Period(day, day)


@dataclass(frozen=True)
class InWeek(Days):
    """周三, 下周, 周末. Monday is 0."""

    first: int
    last: int
    weeks_ahead: int | None = None

    @property
    def floats(self) -> bool:
        return self.weeks_ahead is None

    @property
    def is_run(self) -> bool:
        return self.first != self.last

    def at(self, today: date, step: int = 0) -> Period:
        monday = today + timedelta(days=-today.weekday(), weeks=(self.weeks_ahead or 0) + step)
        return Period(monday + timedelta(self.first), monday + timedelta(self.last))


@dataclass(frozen=True)
class Year:
    """2026年, 明年, or unsaid."""

    number: int | None = None
    ahead: int | None = None

    @property
    def unsaid(self) -> bool:
        return self.number is None and self.ahead is None

    def of(self, today: date) -> int:
        return today.year + (self.ahead or 0) if self.number is None else self.number


@dataclass(frozen=True)
class InYear(Days):
    """Something that comes once a year."""

    year: Year

    @property
    def floats(self) -> bool:
        return self.year.unsaid

    def keeps(self, previous: date, today: date) -> bool:
        # A nearer date got its year only by being the next such day: 1月3日, then 12月31日, is not a year later.
        return abs((previous - today).days) > 366


@dataclass(frozen=True)
class InMonth(InYear):
    """5号, 3月5日, 下个月, 月底. A run is cut short at the end of its month."""

    first: int
    last: int
    month: int | None = None
    months_ahead: int | None = None

    @property
    def floats(self) -> bool:
        return self.year.unsaid and self.months_ahead is None

    @property
    def is_run(self) -> bool:
        return self.first != self.last

    def keeps(self, previous: date, today: date) -> bool:
        return self.month is None or super().keeps(previous, today)

    def at(self, today: date, step: int = 0) -> Period | None:
        if self.month is None:
            start = add_months(date(self.year.of(today), today.month, 1), (self.months_ahead or 0) + step)
        elif 1 <= self.month <= 12:
            start = date(self.year.of(today) + step, self.month, 1)
        else:
            return None
        length = monthrange(start.year, start.month)[1]
        if not 1 <= self.first <= length:
            return None
        return Period(start.replace(day=self.first), start.replace(day=min(self.last, length)))


@dataclass(frozen=True)
class Months(InYear):
    """明年, 年底, 上半年, 第三季度."""

    first: int
    last: int

    @property
    def is_run(self) -> bool:
        return True

    def at(self, today: date, step: int = 0) -> Period:
        year = self.year.of(today) + step
        return Period(date(year, self.first, 1), date(year, self.last, monthrange(year, self.last)[1]))


@dataclass(frozen=True)
class Quarter(Days):
    """这个季度, 下季度."""

    ahead: int

    @property
    def is_run(self) -> bool:
        return True

    def at(self, today: date, step: int = 0) -> Period:
        first = add_months(today.replace(day=1), self.ahead * 3 - (today.month - 1) % 3)
        return Period(first, add_months(first, 3) - timedelta(1))


@dataclass(frozen=True)
class Easter(InYear):
    def at(self, today: date, step: int = 0) -> Period:
        """The Sunday after the church's first full moon of spring."""
        year = self.year.of(today) + step
        century, cycle = year // 100, year % 19
        age = (century - century // 4 - (8 * century + 13) // 25 + 19 * cycle + 15) % 30
        full_moon = date(year, 3, 21) + timedelta(age - (age == 29 or (age == 28 and cycle > 10)))
        day = full_moon + timedelta(7 - full_moon.isoweekday() % 7)
        return Period(day, day)


@dataclass(frozen=True)
class LunarDay(InYear):
    """农历八月十五. A leap month is negative, and day 0 is the eve of the month."""

    month: int
    day: int

    def at(self, today: date, step: int = 0) -> Period | None:
        first, length = _lunar_months(self.year.of(today) + step).get(self.month, (today, -1))
        day = first + timedelta(self.day - 1)
        return Period(day, day) if self.day <= length else None


@dataclass(frozen=True)
class SolarTerm(InYear):
    """清明, 冬至."""

    name: str

    def at(self, today: date, step: int = 0) -> Period | None:
        day = _solar_term(self.year.of(today) + step, self.name)
        return Period(day, day) if day else None


@dataclass(frozen=True)
class Derived(Days):
    """Days that are named by way of others."""

    base: Days

    @property
    def floats(self) -> bool:
        return self.base.floats

    def keeps(self, previous: date, today: date) -> bool:
        return self.base.keeps(previous, today)

    def at(self, today: date, step: int = 0) -> Period | None:
        period = self.base.at(today, step)
        return self.given(period) if period else None

    @abstractmethod
    def given(self, base: Period) -> Period | None:
        """Where it falls, given where the others do."""


@dataclass(frozen=True)
class Shifted(Derived):
    """春节前一天, 下个月最后一天: a day counted from the first or last of others."""

    days: int
    from_last: bool = False

    def given(self, base: Period) -> Period:
        day = (base.last if self.from_last else base.first) + timedelta(self.days)
        return Period(day, day)


@dataclass(frozen=True)
class NthWeek(Derived):
    """十月第一周, 十月最后一个周五: the nth seven days of a run, or a weekday or weekend that starts in them."""

    nth: int  # from 1, or back from -1
    weekdays: InWeek | None = None
    outside: bool = False  # counted away from the run: 春节后第一个周一, 国庆前最后一个周日

    @property
    def is_run(self) -> bool:
        return self.weekdays is None or self.weekdays.is_run

    def given(self, base: Period) -> Period | None:
        start, end = base
        if self.outside:
            start, end = (end + timedelta(1), date.max) if self.nth > 0 else (date.min, start - timedelta(1))
        first = start + timedelta(weeks=self.nth - 1) if self.nth > 0 else end + timedelta(1, weeks=self.nth)
        last = min(first + timedelta(6), end)
        if self.weekdays:
            first += timedelta((self.weekdays.first - first.weekday()) % 7)
            last = first + timedelta(self.weekdays.last - self.weekdays.first)
        return Period(first, last) if start <= first <= end else None

    def locate(self, today: date, previous: date | None = None, past: bool = False) -> Period | None:
        # A month with no fifth Monday does not stand for the same month of some later year.
        period = super().locate(today, previous, past)
        return None if self.floats and period and not previous and abs((period.first - today).days) > 371 else period


@dataclass(frozen=True)
class OnWeekday(Derived):
    """3月6日周五, 下周三11号. There is no such day if the two disagree."""

    weekday: InWeek

    def given(self, base: Period) -> Period:
        return base

    def locate(self, today: date, previous: date | None = None, past: bool = False) -> Period | None:
        if not self.weekday.floats:
            named = self.weekday.at(today)
            return named if self.base.locate(named.first if self.floats else today) == named else None
        periods = (self.base.locate(today, anchor, past) for anchor in (previous, None))
        return next((period for period in periods if period and period.first.weekday() == self.weekday.first), None)


def add_months(day: date, months: int) -> date:
    """The same day of another month, or that month's last."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def _lunar_months(year: int) -> dict[int, tuple[date, int]]:
    """The first day and the length of each month of a lunar year."""
    if str(year) not in entry("almanac.years"):
        return {}
    new_year, leap, long_months, _ = entry("almanac.years")[str(year)].split()
    numbers = list(range(1, 13))
    if int(leap):
        numbers.insert(int(leap), -int(leap))
    first, months = date.fromisoformat(f"{year}-{new_year}"), {}
    for number, is_long in zip(numbers, long_months, strict=True):
        months[number] = first, 29 + int(is_long)
        first += timedelta(months[number][1])
    return months


def _solar_term(year: int, name: str) -> date | None:
    if str(year) not in entry("almanac.years"):
        return None
    index = entry("almanac.terms").index(name)
    days = entry("almanac.years")[str(year)].split()[-1]
    return date(year, index // 2 + 1, int(days[index]) + index % 2 * 15)

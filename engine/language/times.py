"""Finds clock times and parts of the day. Which half of the day an hour is in is settled by `TimeReading.resolve`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..api.json_values import Value, ends, is_range
from .numerals import parse_number, parse_vague
from .ranges import Found, Side, between, with_ranges
from .value_rules import entry, follows, pattern

DAY_PARTS = ("凌晨", "上午", "中午", "下午", "晚上")

# Times are minutes since midnight.
_HOUR = 60
_HALF_DAY = 12 * _HOUR
_DAY = 24 * _HOUR
_DAWN = 6 * _HOUR
_USUAL_START = 7 * _HOUR  # with no clue, an hour is the one in the twelve from here


@dataclass(frozen=True)
class Clock:
    """One time as it was said."""

    part: str = ""  # one of DAY_PARTS
    hour: int | None = None
    minute: int = 0  # negative for 差十分
    padded: bool = False  # written like 06:00, so on the 24-hour clock
    at_night: bool = False  # said with 晚 or 夜

    @property
    def bare(self) -> bool:
        return self.hour is not None and 0 < self.hour < 13 and not self.part and not self.padded

    @property
    def is_small_hour(self) -> bool:
        minutes = self.minutes()
        return minutes is not None and minutes < _DAWN

    def minutes(self, previous: Value = None) -> int | None:
        """None for a part of the day alone, and for a time that does not exist."""
        if self.hour is None or self.minute >= _HOUR or self.hour * _HOUR + self.minute > _DAY:
            return None
        on_the_hour = self.hour * _HOUR
        if self.bare:
            on_the_hour = _likeliest(on_the_hour, previous)
        elif self.part == DAY_PARTS[1] and self.hour > 12:
            return None  # 上午15点
        elif self.part and 0 < self.hour < 13:
            on_the_hour = _in_half_day(on_the_hour, _part_time(self.part, "hours_from"))
        return (on_the_hour + self.minute) % _DAY


@dataclass(frozen=True)
class TimeReading:
    first: Clock | None  # None where a range is open
    last: Clock | None  # the same as `first`, unless it is a range or a bound
    from_now: bool = False  # 现在, 半小时后

    @property
    def bare(self) -> bool:
        """Whether it is an hour under 13 with no part of the day."""
        clock = self.first or self.last
        return clock is not None and clock.bare

    @property
    def next_day(self) -> bool:
        """Whether it starts past the midnight that ends its day: 晚上十二点, 夜里两点, 24点."""
        clock = self.first
        return clock is not None and clock.is_small_hour and (clock.at_night or clock.hour == 24)

    def resolve(self, previous: Value = None) -> Value | None:
        """A clock time, a part of the day, or a range. None if there is no such time.

        `previous` is what the slot holds: a bare hour stays near it.
        """
        if self.first and self.first == self.last:
            return self.first.part if self.first.hour is None else _written(self.first.minutes(previous))
        low = _edge(self.first, "starts", previous)
        if self.last and self.last.bare and low is not None:
            said = self.last.minutes()
            high = None if said is None else _in_half_day(said, low + 1) % _DAY
        else:
            high = _edge(self.last, "ends", previous)
        if (self.first and low is None) or (self.last and high is None):
            return None
        # As an upper end, midnight is the end of the day and not its start.
        return between(_written(low), _written(_DAY - 1 if high == 0 else high))

    def refine(self, previous: Value) -> Value | None:
        """For a part of the day alone: the previous time moved into it (08:00 and 晚上 is 20:00), if it fits."""
        if self.first is None or self.first != self.last or self.first.hour is not None:
            return None
        part = self.first.part
        moved = [_written(_fitted(_parsed(end), part)) for end in ends(previous)]
        if None in moved:
            return None
        return dict(zip(previous, moved, strict=True)) if is_range(previous) else moved[0]

    def up_to(self, other: "TimeReading") -> "TimeReading":
        return TimeReading(self.first, other.last)

    def as_bound(self, side: Side) -> "TimeReading":
        return TimeReading(self.first, None) if side == "min" else TimeReading(None, self.last)


def find_times(text: str) -> list[Found[TimeReading]]:
    if not pattern("times.hint").search(text):
        return []
    return with_ranges(text, list(_scan(text)), "moment")


def _scan(text: str) -> Iterator[Found[TimeReading]]:
    for match in pattern("times.time").finditer(text):
        if match["alone"]:
            clock = Clock(entry("times.parts")[match["alone"]])
            yield Found(match.start(), match.end(), TimeReading(clock, clock))
        elif not _means_a_little(match):
            yield Found(match.start(), match.end(), reading := _reading(match))
            if match["more"]:  # 多 may begin the next word
                yield Found(match.start(), match.start("more"), TimeReading(reading.first, reading.first))


def _means_a_little(match: re.Match[str]) -> bool:
    """一点 is one o'clock only with a part of the day, with 半 or 钟, or where a time would stand."""
    if match["hour"] != "一" or match["part"] or match["fraction"] or match["sharp"] or match["short"]:
        return False
    text = match.string
    if not follows("times.before_one", text, match.start()):
        return True
    return not match["minute"] and not follows("times.after_one", text, match.end())


def _reading(match: re.Match[str]) -> TimeReading:
    said = match["hour"] or match["digits"]
    latin = _meridiem(match)
    word = match["part"] or match["late_part"] or latin
    part, at_night = entry("times.parts").get(word, ""), pattern("times.night").search(word) is not None
    hours = parse_vague(said) or (_number(said),) * 2
    if latin == "am" and hours[0] == 12:
        part = DAY_PARTS[0]
    first, last = (Clock(part, int(hour), _minute(match), said.startswith("0"), at_night) for hour in hours)
    return TimeReading(first, replace(last, minute=59) if match["more"] else last)


def _meridiem(match: re.Match[str]) -> str:
    """am, pm or nothing. The pm of 9-11pm is that of both hours, and that of 11-1pm is not."""
    is_shared = match["end_hour"] and int(match["digits"]) < int(match["end_hour"]) < 12
    return (match["latin"] or match["latin_before"] or (match["end_latin"] if is_shared else "")).replace(".", "")


def _minute(match: re.Match[str]) -> int:
    if match["fraction"]:
        return int(entry("times.fractions")[match["fraction"]])
    if short := match["short"] or match["short_after"]:
        return -int(entry("times.fractions").get(short) or _number(short))
    if match["tens"]:
        return _number(match["tens"]) * 10
    return _number(match["minute"] or match["digit_minute"] or "0")


def _number(numeral: str) -> int:
    return int(parse_number(numeral) or parse_number(numeral[1:]) or 0)  # 零5 is no numeral by itself


def _likeliest(time: int, previous: Value) -> int:
    """Which of the two times with this hour is meant."""
    usual = _in_half_day(time, _USUAL_START)
    clue = next(iter(ends(previous)))
    if clue in DAY_PARTS:
        fitted = _fitted(time, clue)
        return usual if fitted is None else fitted
    before = _parsed(clue)
    if before is None:
        return usual
    other = (usual + _HALF_DAY) % _DAY
    distance = min((other - before) % _DAY, (before - other) % _DAY)
    # Nobody moves 09:00 to 04:00 by saying 四点: a small hour must be close, or follow another.
    reach = 2 * _HOUR + 1 if other < _DAWN <= before else _HALF_DAY // 2
    return other if distance < reach else usual


def _fitted(time: int | None, part: str) -> int | None:
    """The time, or the one twelve hours from it, that people would place in this part of the day."""
    if time is None:
        return None
    moved = _in_half_day(time, _part_time(part, "fits_from"))
    return moved % _DAY if moved <= _part_time(part, "fits_until") else None


def _in_half_day(time: int, start: int) -> int:
    """The same position of the hands, within the twelve hours from `start`."""
    return start + (time - start) % _HALF_DAY


def _edge(clock: Clock | None, edge: str, previous: Value) -> int | None:
    if clock is None:
        return None
    return _part_time(clock.part, edge) if clock.hour is None else clock.minutes(previous)


def _part_time(part: str, key: str) -> int:
    return _parsed(entry("times.hours")[part][key]) or 0


def _parsed(value: Value) -> int | None:
    match = re.fullmatch("([0-9]{2}):([0-9]{2})", value) if isinstance(value, str) else None
    return int(match[1]) * _HOUR + int(match[2]) if match else None


def _written(time: int | None) -> str | None:
    return None if time is None else f"{time // _HOUR:02}:{time % _HOUR:02}"

"""The typed values that Chinese text can hold. The clock is applied last, by `resolve`."""

from datetime import datetime
from functools import lru_cache
from typing import TypeAlias

from .cities import City, find_cities
from .dates import DateReading, find_dates, mark_weekdays
from .moments import find_from_now, with_overnight
from .phones import Phone, find_phones
from .quantities import find_quantities
from .ranges import Found
from .times import TimeReading, find_times
from .units import Quantity
from .value_rules import entry, pattern

__all__ = ["City", "DateReading", "Phone", "Quantity", "Reading", "Span", "TimeReading", "find_spans", "load_tables"]

Reading: TypeAlias = Quantity | DateReading | TimeReading | City | Phone


Span: TypeAlias = Found[Reading]


_HIDDEN = "\ufffc"  # stands for each character of a link


def find_spans(folded: str, units: frozenset[str] = frozenset(), now: datetime | None = None) -> list[Span]:
    """Every candidate value in folded text, by start and then longest first.

    Candidates overlap: 3号 is both a date and a quantity, and a range comes with its two ends.
    `units` are the domain's measure words, folded, beside the everyday ones.
    Times that count from now (现在, 半小时后) are found only if `now`, the local time, is given.
    """
    load_tables(units)
    text = _without_links(folded)
    spaces = {match.start() for match in pattern("text.inner_space").finditer(text)} if " " in text else None
    found = _find_across(spaces, text, units, now) if spaces else _find(text, units, now)
    return sorted(found, key=lambda span: (span.start, -span.end)) if len(found) > 1 else found


@lru_cache(maxsize=64)
def load_tables(units: frozenset[str] = frozenset()) -> None:
    """Build all that `find_spans` and the readings need, so that no later message waits for it."""
    for file, names in entry("text.compiled").items():
        for name in names.split():
            pattern(f"{file}.{name}")
    entry("almanac.years")
    _find(entry("text.sample"), units, None)


def _without_links(text: str) -> str:
    if "." not in text and "://" not in text:
        return text
    return pattern("text.link").sub(lambda link: _HIDDEN * len(link[0]), text)


def _find_across(spaces: set[int], text: str, units: frozenset[str], now: datetime | None) -> list[Span]:
    """Read the text without these spaces, and give offsets into the text with them."""
    kept = [at for at in range(len(text)) if at not in spaces]
    found = _find("".join(text[at] for at in kept), units, now)
    return [Found(kept[start], kept[end - 1] + 1, reading) for start, end, reading in found]


def _find(unmarked: str, units: frozenset[str], now: datetime | None) -> list[Span]:
    text = mark_weekdays(unmarked)
    dates, times, quantities = find_dates(text), find_times(text), find_quantities(text, units)
    if times:
        # 下午三点一个小时 holds no 3.1 hours.
        hours = {at for start, end, it in times if it.first and it.first.part for at in range(start + 1, end - 1)}
        quantities = [it for it in quantities if it.start not in hours]
        dates = dates and with_overnight(text, dates, times)
    from_now = find_from_now(text, quantities, now) if now else ()
    return [*find_phones(text), *dates, *times, *from_now, *quantities, *find_cities(text)]

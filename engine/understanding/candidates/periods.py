"""A start with its end or its length: 两点到四点, 13号到16号, 租三天, 住到16号."""

import datetime as dt
from collections.abc import Iterator

from ...api.json_values import Value, is_range, is_single
from ...domain.schema import Slot
from ...language.patterns import word_class
from ...language.spans import DateReading, Quantity
from ...state import commands as do
from ...state.model import State, Task
from ..analysis.spans import Span
from ..situation import Situation
from .candidate import Candidate
from .literal_values import implied_units
from .relative_values import as_days, is_nights, moved


def propose(now: Situation, literal: list[Candidate]) -> Iterator[Candidate]:
    for it in literal:
        if it.slot and it.slot.type in ("date", "time") and "way:usual" in it.evidence:
            yield from _from_range(now, it, it.slot) if is_range(it.value) else _from_end(now, it, it.slot)
    for token in now.analysis.values:
        for quantity in token.all(Quantity)[:1]:
            if as_days(quantity).days or quantity.months or quantity.minutes:
                yield from _from_length(now, now.analysis.span_of(token), quantity)


def _from_range(now: Situation, whole: Candidate, start: Slot) -> Iterator[Candidate]:
    if len(whole.value) < 2:
        return
    first, last = whole.value["min"], whole.value["max"]
    reading = whole.span.tokens[0].first(DateReading)
    said = "one_word" if reading and reading.first == reading.last else "two_ends"
    twins = now.index.of(whole.task.intent).twins[start.name]
    rest = [(it, last, "end") for it in twins[1:2] if twins[0] is start]
    for slot, value, how in (*rest, *_lengths(now, whole.task, start, first, last)):
        yield _pair(whole, start, first, slot, value, f"{how}:{said}")


def _pair(whole: Candidate, start: Slot, first: Value, slot: Slot, value: Value, how: str) -> Candidate:
    found = Candidate(whole.span, "set", whole.task, "period", start, first, [f"range:{start.type}:{how}"])
    found.plan = lambda _, task: [*found.giving(task, first), *found.giving(task, value, slot)]
    return found


def _lengths(now: Situation, task: Task, start: Slot, first: Value, last: Value) -> Iterator[tuple[Slot, Value, str]]:
    """Each slot that could hold the length, with that length. A number of days may count both ends."""
    if start.type == "date":
        days = (dt.date.fromisoformat(last) - dt.date.fromisoformat(first)).days
        lengths = [(Quantity(days + more, it), f"{it}+{more}") for it, more in _ways_to_count()]
    elif ":" in first and ":" in last:
        minutes = (int(last[:2]) - int(first[:2])) * 60 + int(last[3:]) - int(first[3:])
        lengths = [(Quantity(minutes % (24 * 60), min(word_class("minute_unit"))), "minutes")]
    else:
        return
    for slot in now.index.of(task.intent).by_type.get("number", ()):
        for length, how in lengths:
            if (value := length.in_units(slot.units or implied_units(slot))) is not None and value > 0:
                yield slot, value, how


def _ways_to_count() -> list[tuple[str, int]]:
    units = sorted(word_class("day_unit"))
    return [*((it, 0) for it in units), *((it, 1) for it in units if it not in word_class("night_unit"))]


def _from_end(now: Situation, end: Candidate, start: Slot) -> Iterator[Candidate]:
    """住到16号 gives the length of a stay whose first day is known, or is given by the same message."""
    if not end.value or not any(it.means("until") or it.text[-1] in word_class("up_to") for it in end.span.before[-2:]):
        return
    held = end.task.value(start.name)
    first = held if is_single(held) else "00:00" if start.type == "time" else now.scene.now.date().isoformat()
    for slot, value, how in _lengths(now, end.task, start, first, end.value):
        length = Candidate(end.span, "set", end.task, "period", slot, value, [f"until:{how}"])
        yield _length(now, end, start, length, how)


def _length(now: Situation, end: Candidate, start: Slot, found: Candidate, how: str) -> Candidate:
    def plan(_: State, task: Task) -> list[do.Command]:
        first = task.value(start.name)
        lengths = _lengths(now, task, start, first, end.value) if is_single(first) else ()
        values = (value for slot, value, way in lengths if slot is found.slot and way == how)
        return [it for value in values for it in found.giving(task, value)]

    found.plan = plan
    return found


def _from_length(now: Situation, span: Span, length: Quantity) -> Iterator[Candidate]:
    """开一个半小时 gives the end of what has a start."""
    for task in now.targets:
        slots = now.index.of(task.intent).by_type.get("time" if length.minutes else "date", [])
        # 租三天 may end on the third day or after it, but nights and hours are exact.
        is_exact = length.minutes or is_nights(length)
        for less in (0, 1)[: 0 if len(slots) < 2 else 1 if is_exact else 2]:
            yield _end(span, task, slots[0], slots[1], length, less)


def _end(span: Span, task: Task, start: Slot, end: Slot, length: Quantity, days_less: int) -> Candidate:
    def value(task: Task) -> Value:
        last = moved(task.value(start.name), end.type, as_days(length), 1)
        return (dt.date.fromisoformat(last) - dt.timedelta(1)).isoformat() if days_less and is_single(last) else last

    evidence = [f"length:{end.type}:{length.unit}-{days_less}", f"length:{end.type}-{days_less}"]
    found = Candidate(span, "set", task, "period", end, value(task), evidence)
    found.plan = lambda _, task: found.giving(task, last) if (last := value(task)) else []
    return found

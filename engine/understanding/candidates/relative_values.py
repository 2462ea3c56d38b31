"""A new value as a step from the old one: 晚一天, 再加一个人, 漏了二十, 翻倍."""

import datetime as dt
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ...api.json_values import Value, is_range, is_single, tidy
from ...domain.schema import Slot
from ...domain.slot_roles import counts_people
from ...language.calendar import add_months
from ...language.patterns import word_class
from ...language.spans import Quantity
from ...language.units import usual_word
from ...state import commands as do
from ...state.model import State, Task
from ..analysis.spans import Span
from ..situation import Situation
from .candidate import Candidate
from .literal_values import amount

SIGNS = {"later": 1, "more": 1, "step_up": 1, "earlier": -1, "less": -1, "step_down": -1}
SHIFTS = (*SIGNS, "either_way", "double", "halve")
_FACTORS = {"double": 2, "halve": 0.5}
_DAY = 24 * 60
Step = Callable[[Value], Value]


def propose(now: Situation) -> Iterator[Candidate]:
    for token in now.analysis.values if now.live else ():
        span = now.analysis.span_of(token)
        if (quantity := token.first(Quantity)) and is_single(quantity.value) and _may_shift(now, span):
            for task in now.live:
                for sign in (it for it in (1, -1) if _agreement(span, it) != "opposes"):
                    yield from _by_amount(now, span, task, quantity, sign)
    for token in (it for it in now.analysis.words if it.within("classifier") and not it.is_value):  # 再加个小孩
        span = now.analysis.span_of(token)
        if any(it.text[-1] in word_class("shifting") for it in span.before[-1:]):
            for task in now.live:
                for sign in (1, -1):
                    yield from _by_amount(now, span, task, Quantity(1, token.text), sign)
    for token in now.analysis.words if now.has(*_FACTORS) else ():
        for factor in (_FACTORS[it] for it in sorted(token.cues) if it in _FACTORS):
            yield from _by_factor(now, now.analysis.span_of(token), factor)


def _may_shift(now: Situation, span: Span) -> bool:
    words = (it.text for it in (*span.before, *span.after) if not it.is_value)
    return span.clause.has(*SHIFTS) or any(it in word_class("shifting") for word in words for it in word)


def _by_amount(now: Situation, span: Span, task: Task, quantity: Quantity, sign: int) -> Iterator[Candidate]:
    index = now.index.of(task.intent)
    evidence = [f"cue:{_agreement(span, sign)}", f"cue:{_agreement(span, sign)}:marked={span.marked}"]
    cues = (it.text for it in span.before if it.means(*SIGNS))
    evidence += ["cue_is_in_name"] * any(it in name for it in cues for name in now.index.lexicon.names[task.intent])
    evidence.append(f"numeral:{span.tokens[0].is_value}")
    source = "up" if sign > 0 else "down"
    moves, counts = span.clause.has("later", "earlier", "either_way"), span.clause.has("more", "less")
    length = as_days(quantity)
    held = ((task.value(it), now.scene.slot(task, it).type) for it in task.slots)
    is_moved = moves and not counts and any(moved(value, kind, length, 1) for value, kind in held)
    for slot in () if is_moved else (*index.by_type.get("number", ()), *index.by_type.get("money", ())):
        if found := amount(quantity, slot):
            unsaid = 1 if index.head and not counts_people(slot) else None  # a drink without a count is one drink
            step = partial(_counted, by=sign * found[0], unsaid=unsaid)
            yield from _shift(now, span, task, source, [slot], step, [*evidence, f"unit:{found[1]}"])
    for kind in ("date", "time"):
        slots = [it for it in index.by_type.get(kind, ()) if it.name in task.slots]
        if counts and not moves:  # 多住一天 can move only an end
            slots = [it for it in slots if index.twins[it.name][0] is not it]
        move = partial(moved, kind=kind, length=length, sign=sign)
        for group in [*([it] for it in slots), *([slots] if len(slots) > 1 else [])]:
            how = f"{kind}:{len(group)}_of_{len(slots)}" if moves or not counts else "end"
            yield from _shift(now, span, task, source, group, move, [*evidence, how, *_with_cues(span, how)])


def _with_cues(span: Span, name: str) -> Iterator[str]:
    return (f"{name}:{it}" for it in (*SHIFTS, "all") if it in span.clause.meanings)


def _agreement(span: Span, sign: int) -> str:
    signs = [SIGNS[it] for token in (*span.before, *span.tokens) for it in sorted(token.cues) if it in SIGNS]
    return "none" if not signs else "agrees" if signs[-1] == sign else "opposes"


def _by_factor(now: Situation, span: Span, factor: float) -> Iterator[Candidate]:
    for task in now.live:
        for slot in (it for it in now.intent(task).slots.values() if it.type in ("number", "money")):
            step = partial(_each_end, step=lambda it: tidy(it * factor))
            yield from _shift(now, span, task, "factor", [slot], step, ["cue:agrees"])


def _shift(
    now: Situation, span: Span, task: Task, source: str, slots: Sequence[Slot], step: Step, evidence: list[str]
) -> Iterator[Candidate]:
    values = [step(task.value(it.name)) for it in slots]
    if None in values:
        return
    found = Candidate(span, "shift", task, source, slots[0], values[0], evidence)

    def plan(_: State, task: Task) -> list[do.Command]:
        if values[0] == 0 and slots[0].units.keys() & word_class("classifier") and now.intent(task).repeat:
            return [do.Cancel(task.id)]
        # From what the message found, since 有一位去不了，减掉一个人 says one thing twice.
        return [it for slot, value in zip(slots, values, strict=True) for it in found.giving(task, value, slot)]

    found.plan = plan
    yield found


def _counted(old: Value, by: float, unsaid: int | None) -> Value:
    return _each_end(unsaid if old is None else old, lambda it: tidy(it + by))


def as_days(length: Quantity) -> Quantity:
    """Two nights are two days on the calendar."""
    return Quantity(length.value, min(word_class("day_unit"))) if is_nights(length) else length


def is_nights(length: Quantity) -> bool:
    return usual_word(length.unit) in word_class("night_unit")


def moved(old: Value, kind: str, length: Quantity, sign: int) -> Value:
    """A date or a time, moved by a length. None if the two do not go together."""
    if kind == "date" and (length.days or length.months):
        return _each_end(old, lambda it: _moved_date(it, sign * (length.days or 0), sign * (length.months or 0)))
    minutes = length.minutes if kind == "time" else None
    return _each_end(old, lambda it: _moved_time(it, sign * minutes)) if minutes else None


def _each_end(old: Value, step: Step) -> Value:
    if is_range(old):
        ends = {end: step(value) for end, value in old.items()}
        return None if None in ends.values() else ends
    return step(old) if is_single(old) else None


def _moved_date(old: str, days: float, months: float) -> str | None:
    if days % 1 or months % 1:
        return None
    try:
        return (add_months(dt.date.fromisoformat(old), int(months)) + dt.timedelta(days)).isoformat()
    except (OverflowError, ValueError):
        return None


def _moved_time(old: str, minutes: float) -> str | None:
    """None for a part of the day, and past midnight, where the date would be in question too."""
    hour, colon, minute = old.partition(":")
    time = int(hour) * 60 + int(minute) + round(minutes) if colon else -1
    return f"{time // 60:02}:{time % 60:02}" if 0 <= time < _DAY else None

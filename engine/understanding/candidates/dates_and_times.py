"""Dates and times, which depend on the clock and on what the task already holds."""

import datetime as dt
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from ...api.json_values import Value, ends, is_range, is_single
from ...domain.schema import Slot
from ...language.patterns import word_class
from ...language.spans import DateReading, TimeReading, find_spans
from ...language.text import fold
from ...state.model import State, Task
from ..analysis.spans import Span, is_anchor
from ..analysis.tokens import Token
from ..situation import Situation
from .candidate import Candidate, level

IMPOSSIBLE = ""  # no slot takes it, so the validator refuses 2月30日 and the user is told
_FAR = 300  # days
Resolve = Callable[[State, Task], Value]
Reading = DateReading | TimeReading


def propose(now: Situation) -> Iterator[Candidate]:
    for token in now.analysis.values:
        for reading, how in _readings(token):
            span = now.analysis.span_of(token)
            how = "from_now" if reading.from_now else how if span.tokens[0] is token else "hidden"
            for task in now.targets:
                for slot, way, resolve in _ways(now, span, reading, task):
                    found = _candidate(now, span, task, slot, [f"said:{how}", f"way:{way}"], resolve)
                    yield _with_its_day(now, found, token) if reading.from_now and slot.type == "time" else found


def _ways(now: Situation, span: Span, reading: Reading, task: Task) -> Iterator[tuple[Slot, str, Resolve]]:
    slots = now.index.of(task.intent).by_type
    if isinstance(reading, TimeReading):
        yield from ((it, *way) for it in slots.get("time", ()) for way in _times(now, span, reading, task, it))
    elif not (reading.from_now and "time" in slots):  # else the time brings its day along
        yield from ((it, *way) for it in slots.get("date", ()) for way in _dates(now, span, reading, task, it))


def _with_its_day(now: Situation, time: Candidate, token: Token) -> Candidate:
    """半小时后 gives the day as well."""
    day, slots = token.first(DateReading), now.index.of(time.task.intent).by_type.get("date", ())
    if day and slots:
        value = day.resolve(now.scene.now.date())
        time.plan = lambda _, task: [*time.giving(task, value, slots[0]), *time.giving(task, time.value)]
    return time


def _readings(token: Token) -> Iterator[tuple[Reading, str]]:
    said: list[Reading] = [*token.all(DateReading)[:1], *token.all(TimeReading)[:1]]
    yield from ((it, "in_full") for it in said)
    if token.symbol == "<number>" and len(token.text) < 4:  # 12, for "which day?"
        for text in (token.text + min(word_class(it)) for it in ("day_suffix", "hour_suffix")):
            found = (it.reading for it in find_spans(text) if it.end - it.start == len(text))
            yield from ((it, "as_number") for it in found if isinstance(it, Reading))


def _candidate(now: Situation, span: Span, task: Task, slot: Slot, evidence: list[str], resolve: Resolve) -> Candidate:
    value = resolve(now.state, task)
    evidence = [*evidence, f"{evidence[1]}:{_form(now, slot, value)}"]
    if slot.type == "date" and value and str(max(ends(value))) < now.scene.now.date().isoformat():
        evidence += [f"past:{slot.direction}", *(f"past:label={it}" for it in slot.label)]
    if is_range(value) and len(value) == 2 and len(now.index.of(task.intent).twins[slot.name]) > 1:
        evidence.append("range_for_one_of_two")
    found = Candidate(span, "set", task, slot.type, slot, value or IMPOSSIBLE, evidence)
    found.plan = lambda state, task: found.giving(task, resolve(state, task) or IMPOSSIBLE)
    return found


def _form(now: Situation, slot: Slot, value: Value) -> str:
    if not value or is_range(value):
        return "range" if value else "impossible"
    if slot.type == "time":
        return "clock" if ":" in value else "part_of_day"
    return level((dt.date.fromisoformat(value) - now.scene.now.date()).days, -200, -15, -1, 0, 20, 200)


def start_of(now: Situation, task: Task, slot: Slot) -> Value:
    """What the slot before this one holds, where the two are a start and an end."""
    twins = now.index.of(task.intent).twins[slot.name]
    start = task.value(twins[0].name) if len(twins) > 1 and twins[1] is slot else None
    return start if is_single(start) else None


def _dates(now: Situation, span: Span, reading: DateReading, task: Task, slot: Slot) -> Iterator[tuple[str, Resolve]]:
    today, past = now.scene.now.date(), slot.direction == "past"
    if reading.overnight and "time" not in now.index.of(task.intent).by_type:  # a night belongs to its evening
        reading = replace(reading, overnight=False)
    if reading.relative and _counts_from_an_event(span, reading):
        return
    if reading.relative:
        is_anchored = reading.needs_anchor or any(is_anchor(now.analysis.span_of(it)) for it in span.before[-2:])
        yield f"from_task:{is_anchored}", partial(_from_other_day, now, span, reading)
        if is_anchored:
            return
    usual = partial(_date, now, reading, slot)
    yield "usual", usual
    value, held = usual(now.state, task), task.value(slot.name)
    if held and (alone := reading.resolve(today, None, past)) != value:
        yield "apart_from_held", lambda *_: alone
    back = reading.resolve(today, held, True) if not past and _may_look_back(now, span, slot, value) else None
    if back and back != value and ends(back)[-1] < today.isoformat():
        yield "looking_back", lambda *_: back
    if is_range(value) and len(value) == 2 and reading.first == reading.last:
        yield f"last_day:{span.text[-1]}", lambda *_: value["max"]  # 月底


def _counts_from_an_event(span: Span, reading: DateReading) -> bool:
    """Nobody has said when the birthday in 生日的前一天 is."""
    has_of = any(it.within("of") for it in span.before[-1:])
    lead = span.before[-2:-1] if has_of else span.before[-1:] if reading.needs_anchor else []
    return any(it.foreign and len(it.text) > 1 and (it.is_word or it.means("reason")) for it in lead)


def _may_look_back(now: Situation, span: Span, slot: Slot, ahead: Value) -> bool:
    """A new user does not write `direction: past` on 扣款日期, and 2月25号买的, in March, is not next year's."""
    is_far = is_single(ahead) and (dt.date.fromisoformat(ahead) - now.scene.now.date()).days > _FAR
    is_told = any(it.within("of", "done") for it in span.after)
    return (is_far and is_told) or any(it in slot.label or it in (slot.ask or "") for it in word_class("past_label"))


def _held(now: Situation, task: Task, slot: Slot) -> Value:
    """不是7点，是7点半 stays in the evening, though its first clause may have emptied the slot."""
    return task.value(slot.name) or (now.state.find(task.id) or task).value(slot.name)


def _date(now: Situation, reading: DateReading, slot: Slot, state: State, task: Task) -> Value:
    value = reading.resolve(now.scene.now.date(), _held(now, task, slot), slot.direction == "past")
    start = start_of(now, task, slot)
    if not start and (now.has("return_trip") or any(it.rule == "return_trip" for it in task.slots.values())):
        start = _day_in_mind(now, state, task, []) if any(it.id < task.id or not task.id for it in state.live) else None
    # 下周一去，周五回 is the Friday after that Monday.
    if start and reading.first and reading.first.floats and is_single(value) and value < start:
        return reading.resolve(dt.date.fromisoformat(start))
    return value


def _from_other_day(now: Situation, span: Span, reading: DateReading, state: State, task: Task) -> Value:
    day = _day_in_mind(now, state, task, [name for it in span.before[-2:] for name in it.intents])
    return reading.resolve(dt.date.fromisoformat(day)) if day else None


def _day_in_mind(now: Situation, state: State, task: Task, named: list[str]) -> Value:
    """The day that 那天 counts from: that of the task named in front of it, or else of the latest other one."""
    others = sorted(state.live, key=lambda it: (it.intent not in named, it.id == task.id, -it.touched))
    days = (it.value(slot.name) for it in others for slot in now.index.of(it.intent).by_type.get("date", ()))
    return next(filter(is_single, days), None)


def _times(now: Situation, span: Span, reading: TimeReading, task: Task, slot: Slot) -> Iterator[tuple[str, Resolve]]:
    usual = partial(_time, now, reading, slot)
    held = task.slots.get(slot.name)
    refined = reading.refine(held.value) if held else None
    if held and refined and now.just_given(task, slot.name) and _is_bare_hour(held.words):
        yield "usual", lambda *_: refined  # one thought in pieces: 八点, then 晚上的
        return
    yield "usual", usual
    if held and refined:
        yield f"refined:{refined == held.value}", lambda *_: refined
    if reading.bare and is_single(value := usual(now.state, task)):
        said = (it for it in now.analysis.words if not it.is_value or it.start != span.start)
        parts = [name for name in ("early", "late") if any(not word_class(name).isdisjoint(it.text) for it in said)]
        other = _twelve_later(value) if value < "12" else f"{int(value[:2]) - 12:02}{value[2:]}"
        yield f"other_half:{value < '12'}:{'+'.join(parts)}", lambda *_: other


def _is_bare_hour(words: str) -> bool:
    return all(it.reading.bare for it in find_spans(fold(words)) if isinstance(it.reading, TimeReading))


def _time(now: Situation, reading: TimeReading, slot: Slot, _: State, task: Task) -> Value:
    start, held = start_of(now, task, slot), _held(now, task, slot)
    value: Value = reading.resolve(held or start)
    days = [task.value(it.name) for it in now.index.of(task.intent).by_type.get("date", ())]
    clock = now.scene.now.strftime("%H:%M") if days[:1] in ([], [now.scene.now.date().isoformat()]) else ""
    earliest = start if start and ":" in start else clock
    return _twelve_later(value) if reading.bare and is_single(value) and value < min(earliest, "12") else value


def _twelve_later(time: str) -> str:
    return f"{int(time[:2]) + 12}{time[2:]}"

"""Which values a rewrite or a reply states, in the engine's words or in a model's."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from ..api.json_values import Value, ends, is_any, is_exclusion, items
from ..api.turn import Json
from ..domain.expressions import expressions
from ..domain.schema import Domain, Slot
from ..domain.templates import fixed_parts
from ..language.calendar import InWeek
from ..language.spans import City, DateReading, Quantity, Reading, TimeReading, find_spans
from ..language.text import fold, normalize
from ..state.model import State
from ..state.scene import Scene
from ..state.validator import against_value
from ..wording.words import Words

_GAP = "\0"  # stands where a value has been found
_SENTENCE = 8  # characters, below which a fixed text may be a value


@dataclass(frozen=True)
class Constraint:
    """One value of one slot."""

    words: str  # as the engine puts it, such as 人数4人
    forms: tuple[str, ...] = field(compare=False)  # folded; any one of them states it
    slot: Slot = field(compare=False)
    value: Value = field(compare=False)


class Checker:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._words = [Words(scene, State(), iso=iso) for iso in (True, False)]

    def constraints(self, tasks: list[Json]) -> list[Constraint]:
        """Those of the live tasks. What the domain does not allow cannot be worded, and is left out."""
        intents = self._scene.domain.intents
        return [
            self._constraint(slot, item)
            for task in tasks
            if task.get("status") != "cancelled" and task["intent"] in intents
            for name, value in task["slots"].items()
            if (slot := intents[task["intent"]].slots.get(name)) and slot.type != "attachment"
            for item in (items(value) if not against_value(slot, value) else ())
        ]

    def lacking(self, text: str, wanted: Iterable[Constraint]) -> list[Constraint]:
        said = _Text(normalize(text).folded, self._scene)
        return [it for it in dict.fromkeys(wanted) if not said.states(it, loosely=True)]

    def stating(self, text: str, unwanted: Iterable[Constraint], allowed: Iterable[Constraint]) -> list[Constraint]:
        """The allowed values are struck out first, as 大杯 is no withdrawn value inside 超大杯."""
        allowed = list(allowed)
        kept = {_identity(it, value) for it in allowed for value in (it.value, *ends(it.value))}
        if not (suspects := [it for it in dict.fromkeys(unwanted) if _identity(it, it.value) not in kept]):
            return []
        sought = {form for it in suspects for form in it.forms}
        struck = {form for it in allowed for form in it.forms} | (self._labels - sought)
        folded = normalize(text).folded
        present = _any_of(it for it in sought | struck if it in folded)
        rest = present.sub(lambda it: _GAP if it[0] in struck else it[0], folded)
        said = _Text(rest, self._scene)
        return [it for it in suspects if said.states(it, loosely=False)]

    @cached_property
    def _labels(self) -> set[str]:
        intents = self._scene.domain.intents.values()
        return {fold(it.label) for it in intents} | {fold(slot.label) for it in intents for slot in it.slots.values()}

    def _constraint(self, slot: Slot, value: Value) -> Constraint:
        # 需要, 不限 and a bare 4 say nothing without their slot's name.
        bare = isinstance(value, bool) or is_any(value) or (slot.type == "number" and not slot.units)
        forms = [(it.pair if bare else it.value)(slot, value) for it in self._words]
        return Constraint(self._words[0].pair(slot, value), tuple(map(fold, forms)), slot, value)


@dataclass
class _Text:
    folded: str
    scene: Scene

    def states(self, constraint: Constraint, loosely: bool) -> bool:
        """`loosely` gives other wordings the benefit of the doubt, where it is the absence that would be a fault."""
        slot, value = constraint.slot, constraint.value
        if any(it in self.folded and re.search(_bounded(it), self.folded) for it in constraint.forms):
            return True
        if isinstance(value, bool) or is_any(value):
            return loosely and any(fold(it) in self.folded for it in (slot.label, *slot.aliases))
        singles = [end for it in (value["not"] if is_exclusion(value) else [value]) for end in ends(it)]
        if slot.type in ("choice", "text"):
            return loosely and all(
                any(fold(word) in self.folded for word in (it, *slot.values.get(it, ()))) for it in singles
            )
        if not loosely and isinstance(value, dict):
            return value in self._values(slot, loosely)
        found = [end for it in self._values(slot, loosely) for end in (ends(it) if loosely else [it])]
        return all(it in found for it in singles)

    def _values(self, slot: Slot, loosely: bool) -> list[Value]:
        return [value for reading in self._readings for value in self._as(slot, reading, loosely)]

    @cached_property
    def _readings(self) -> list[Reading]:
        """Without those inside a longer one, and without the weekday after a date."""
        slots = (slot for it in self.scene.domain.intents.values() for slot in it.slots.values())
        readings, reached, after_date = list[Reading](), (0, 0), -2
        for start, end, it in find_spans(self.folded, frozenset(fold(word) for slot in slots for word in slot.units)):
            if end <= reached[1] and (start, end) != reached:
                continue
            reached = start, end
            repeats = start - after_date <= 1 or _GAP in self.folded[max(0, start - 2) : start]
            if isinstance(it, DateReading):
                after_date = end
                readings += [] if repeats and isinstance(it.first, InWeek) else [it]
            else:
                readings.append(it)
        return readings

    def _as(self, slot: Slot, reading: Reading, loosely: bool) -> Iterator[Value]:
        if isinstance(reading, DateReading) and slot.type == "date":
            with suppress(OverflowError):
                yield reading.resolve(self.scene.now.date(), past=slot.direction == "past")
        elif isinstance(reading, TimeReading) and slot.type == "time":
            yield reading.resolve()
        elif isinstance(reading, City) and slot.type == "city":
            yield reading.name
        elif isinstance(reading, Quantity) and _measures(slot, reading, loosely):
            yield reading.value


def _measures(slot: Slot, quantity: Quantity, loosely: bool) -> bool:
    # 一个 is more often an article.
    is_own = quantity.is_money if slot.type == "money" else quantity.unit in slot.units and quantity.value != 1
    return slot.type in ("number", "money") and (loosely or is_own)


def fixed_texts(domain: Domain) -> re.Pattern[str]:
    """The stretches of the domain's templates that never vary, such as a menu. They state nothing of a task."""
    templates = (it.source for it in expressions(domain) if not it.is_condition)
    parts = {part for it in templates for part in fixed_parts(it)}
    return _any_of(it for it in parts if len(it) >= _SENTENCE)


def _identity(constraint: Constraint, value: Value) -> tuple[str, str]:
    """Words do not show which slot a date belongs to, so one that is in force anywhere is not withdrawn."""
    return constraint.slot.type, constraint.words if isinstance(value, bool) or is_any(value) else repr(value)


def _any_of(forms: Iterable[str]) -> re.Pattern[str]:
    """The longest first, and none as a part of a longer number or Latin word."""
    return re.compile("|".join(map(_bounded, sorted(filter(None, forms), key=len, reverse=True))) or "(?!)")


def _bounded(form: str) -> str:
    before, after = (it.isascii() and it.isalnum() for it in (form[0], form[-1]))
    return "(?<![0-9a-z.])" * before + re.escape(form) + "(?![0-9a-z])" * after

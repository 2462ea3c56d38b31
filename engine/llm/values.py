"""Turns what a model writes for a slot into a value. Free text, codes and phones must be the customer's own."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from xml.etree.ElementTree import Element

from ..api.json_values import Value, is_exclusion, is_range, is_single, items, tidy
from ..domain.schema import Slot
from ..domain.slot_roles import counts_people
from ..language.cities import city_names
from ..language.numerals import spelled_digits
from ..language.phones import find_phones
from ..language.text import bare, fold
from ..state.draft import Draft
from ..state.model import Task
from ..state.validator import against_value
from ..understanding.analysis.lexicon import Lexicon
from ..understanding.analysis.tokens import Declared
from .tags import Unusable, text_of

NONSENSE = ("undeclared", "invalid", "too_long")  # other refusals are the user's to hear
_NESTED = 20
# For each type that is never inferred: of how many pieces of what the customer typed a value may be made.
_PIECES = {"text": 4, "city": 1, "pattern": 2, "phone": 2}


class Values:
    def __init__(self, lexicon: Lexicon, draft: Draft, message: str) -> None:
        self._lexicon, state = lexicon, draft.before
        held = (it.value for task in state.tasks for it in (*task.slots.values(), *task.previous.values()) if it)
        asked = (
            getattr(it, "value", None)
            for one in (state.question.options if state.question else ())
            for it in one.commands
        )
        known = (it for value in (*held, *asked, *(it.value for it in state.offers)) for it in items(value))
        texts = [message, state.last_message, *(it for it in known if isinstance(it, str))]
        self._message, self._typed = _spellings([message]), _spellings(texts)
        self._folded, self._signs = fold(message), {" ", *"".join(map(fold, texts))}

    def read(self, task: Task, slot: Slot, text: str) -> Value:
        """Raises Unusable."""
        if text.count("[") + text.count("{") > _NESTED:
            raise Unusable(f"the value of {slot.name} is nested too deeply")
        value: Value = text
        if text.startswith(("{", "[", '"')) or slot.type in ("number", "money", "bool"):
            with suppress(ValueError):
                value = json.loads(text.lower() if slot.type == "bool" else text, parse_int=float)
        members = [self._usual(task, slot, it) for it in items(value)]
        value = members if isinstance(value, list) or (slot.many and is_single(value)) else next(iter(members), None)
        is_refused = against_value(slot, value) in NONSENSE or (counts_people(slot) and isinstance(value, float))
        if is_refused and not (slot.type in ("pattern", "phone") and value == text and self._is_typed(slot, text)):
            raise Unusable(f"{text!r} is not a value of {slot.name}")
        for it in value["not"] if is_exclusion(value) else items(value):
            if isinstance(it, str) and not self._is_typed(slot, it):
                raise Unusable(f"the customer did not type {it!r} as a value of {slot.name}")
        return value

    def edited(self, held: Value, element: Element) -> str:
        """A number that the model cannot see, mended by position. Raises Unusable."""
        if not isinstance(held, str):
            raise Unusable("<edit> needs a slot that holds a number or a code")
        characters, new = list(held), text_of(element)
        try:
            if swap := element.get("swap"):
                one, other = (_index(it, held) for it in swap.split(","))
                characters[one], characters[other] = characters[other], characters[one]
            elif old := element.get("old"):
                characters[held.rindex(old) : held.rindex(old) + len(old)] = new
            else:
                start = _index(element.get("at", ""), held)
                characters[start : start + len(new)] = new
        except ValueError:
            raise Unusable("<edit> names no place in the value") from None
        if not swap and not (bare(new) and any(bare(new) in it for it in self._message)):
            raise Unusable(f"the customer did not type {new!r}")
        return "".join(characters)

    def is_said(self, words: str) -> bool:
        """Whether the words stand in this very message."""
        return bool(bare(words)) and fold(words) in self._folded

    def _is_typed(self, slot: Slot, value: str) -> bool:
        is_known = value in (city_names().values() if slot.type == "city" else slot.values)
        if slot.type not in _PIECES or is_known:
            return True
        has_own_signs = all(it.isalnum() or (fold(it) in self._signs) for it in value)
        return has_own_signs and _is_made_of(bare(value), self._typed, _PIECES[slot.type])

    def _usual(self, task: Task, slot: Slot, value: Value) -> Value:
        """As the state holds it: the declared value for a synonym, 杭州 for 杭州市, 09:00 for 9:00."""
        if is_range(value):
            return {end: self._usual(task, slot, it) if is_single(it) else it for end, it in value.items()}
        if isinstance(value, float):
            return tidy(value) if abs(value) < 1e15 else None
        if not isinstance(value, str) or value in slot.values:
            return value
        if slot.type == "choice":
            readings = (it for it in self._lexicon.readings.get(fold(value), ()) if isinstance(it, Declared))
            own = (it.value for it in readings if (it.intent, it.slot) == (task.intent, slot.name) and not it.negated)
            return next(own, value)
        if slot.type == "phone":
            return next((it.reading.digits for it in find_phones(fold(value))), value)
        if slot.type == "time" and ":" in value:
            return value.zfill(5)
        return city_names().get(value, value) if slot.type == "city" else value


def _spellings(texts: Iterable[str]) -> list[str]:
    """Each as it is, and with its spoken digits written."""
    return [it for text in map(bare, texts) for it in (text, spelled_digits(text))]


def _is_made_of(value: str, sources: list[str], pieces: int) -> bool:
    """Whether so many stretches of the sources make up the value."""
    rest = value
    for _ in range(pieces):
        size = 0
        while size < len(rest) and any(rest[: size + 1] in it for it in sources):
            size += 1
        rest = rest[size:]
    return bool(value) and not rest


def _index(position: str, held: str) -> int:
    """From 1, or from -1 for the last. Raises ValueError."""
    at = int(position)
    if not re.fullmatch(r"\s*-?\d{1,3}\s*", position) or not 0 < abs(at) <= len(held):
        raise ValueError(position)
    return at - 1 if at > 0 else len(held) + at

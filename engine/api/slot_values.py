"""Slot values as actions, conditions and templates get them."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from .json_values import Value, copied, is_any, is_exclusion, is_range


@dataclass(frozen=True)
class Range:
    """From `min` to `max`, ends included. An open end is None."""

    min: Any = None
    max: Any = None


@dataclass(frozen=True)
class Excluded:
    """Anything but these values."""

    values: tuple[Any, ...]


@dataclass(frozen=True)
class NoPreference:
    """The user said that any value will do."""


def typed(slot_type: str, value: Value) -> Any:
    if isinstance(value, list):
        return [typed(slot_type, item) for item in value]
    if slot_type == "attachment":
        return dict(value)
    if is_range(value):
        return Range(**{end: typed(slot_type, item) for end, item in value.items()})
    if is_exclusion(value):
        return Excluded(tuple(typed(slot_type, value["not"])))
    if is_any(value):
        return NoPreference()
    if slot_type == "date":
        return dt.date.fromisoformat(value)
    if slot_type == "time" and ":" in value:
        return dt.time.fromisoformat(value)
    return value


def untyped(value: Any) -> Value:
    """The reverse of `typed`."""
    match value:
        case list() | tuple():
            return [untyped(item) for item in value]
        case Range():
            return {end: untyped(item) for end, item in vars(value).items() if item is not None}
        case Excluded():
            return {"not": untyped(value.values)}
        case NoPreference():
            return {"any": True}
        case dt.time():
            return value.strftime("%H:%M")
        case dt.date():
            return value.isoformat()
    return copied(value)


def untyped_slots(slots: Mapping[str, Any]) -> dict[str, Value]:
    return {name: untyped(value) for name, value in slots.items()}

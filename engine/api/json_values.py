"""Slot values as the state holds them: plain JSON, in the shapes that docs/values.md lists."""

from collections.abc import Mapping
from typing import Any, TypeAlias

# A string, number or bool; a list for a `many` slot; or {"min", "max"}, {"not"}, {"any"} or an attachment.
Value: TypeAlias = Any
CARDS = ("card", "order", "product", "link")  # the types of attachment that name a thing, and are no file
CARD_KEYS = ("id", "title", "text", "url")


def is_range(value: Value) -> bool:
    return isinstance(value, dict) and ("min" in value or "max" in value)


def is_exclusion(value: Value) -> bool:
    return isinstance(value, dict) and "not" in value


def is_any(value: Value) -> bool:
    return isinstance(value, dict) and "any" in value


def is_single(value: Value) -> bool:
    return value is not None and not isinstance(value, dict | list)


def is_attachment(given: Any) -> bool:
    """As a host may pass one, with further keys. A card may have a title or a text in place of an address."""
    if not isinstance(given, Mapping) or not isinstance(given.get("type"), str):
        return False
    return any(isinstance(given.get(key), str) for key in (CARD_KEYS if given["type"] in CARDS else ("url",)))


def kept_attachment(given: Mapping[str, Any]) -> dict[str, str]:
    keys = CARD_KEYS if given["type"] in CARDS else ("url",)
    return {key: given[key] for key in ("type", *keys) if isinstance(given.get(key), str)}


def items(value: Value) -> list[Value]:
    """The members of a `many` value, or the value alone."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def ends(value: Value) -> list[Value]:
    """The stated ends of a range, or the value alone."""
    return list(value.values()) if is_range(value) else [value]


def tidy(number: float) -> float:
    """The number as JSON should show it: 3 and not 3.0, 0.3 and not 0.30000000000000004."""
    number = round(number, 9)
    return int(number) if number == int(number) else number


def copied(value: Value) -> Value:
    """A copy that shares no list or dict with the original, for handing to the host."""
    if isinstance(value, dict):
        return {key: copied(item) if isinstance(item, dict | list) else item for key, item in value.items()}
    return [copied(item) for item in value] if isinstance(value, list) else value

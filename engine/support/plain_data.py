"""What actions return, kept as JSON in such a way that dates come back as dates."""

import datetime as dt
import hashlib
from collections.abc import Iterator, Mapping
from decimal import Decimal
from enum import Enum
from typing import Any

from pydantic_core import to_jsonable_python

# datetime comes first because it is also a date.
_TAGS: dict[str, Any] = {"$datetime": dt.datetime, "$date": dt.date, "$time": dt.time}


def freeze(item: Any) -> Any:
    """Plain JSON for an action's data. An object becomes its public attributes, which templates read the same way."""
    for tag, kind in _TAGS.items():
        if isinstance(item, kind):
            return {tag: item.isoformat()}
    if isinstance(item, Enum):
        return freeze(item.value)
    if isinstance(item, Decimal):
        return float(item)
    if isinstance(item, Mapping):
        return {str(key): freeze(value) for key, value in item.items()}
    if hasattr(item, "_asdict"):
        return freeze(item._asdict())
    if isinstance(item, list | tuple | Iterator):
        return [freeze(member) for member in item]
    if attributes := {key: value for key, value in getattr(item, "__dict__", {}).items() if not key.startswith("_")}:
        return freeze(attributes)
    return to_jsonable_python(item, serialize_unknown=True)


def fingerprint(item: Any) -> str:
    """To tell later whether plain values have changed, without keeping them."""
    return hashlib.sha256(ascii(item).encode()).hexdigest()[:16]


def thaw(item: Any) -> Any:
    if isinstance(item, list):
        return [thaw(member) for member in item]
    if not isinstance(item, dict):
        return item
    for tag, kind in _TAGS.items():
        if item.keys() == {tag}:
            return kind.fromisoformat(item[tag])
    return {key: thaw(value) for key, value in item.items()}

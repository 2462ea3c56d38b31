"""Tells a change that matters, in the host's context or a check's data, from what differs with every message."""

import datetime as dt
import re
from collections.abc import Collection, Iterator, Mapping
from enum import Enum
from itertools import islice
from numbers import Number
from typing import Any
from uuid import UUID

from ..language.value_rules import pattern
from ..support.plain_data import fingerprint

_DEPTH, _LEAVES = 4, 200  # a context may hold an object of any size
_PLAIN = str | bytes | Number | UUID | Enum | dt.date | dt.time


def fingerprints(data: Mapping[str, Any]) -> dict[str, str]:
    """One for each plain value, by its path, such as order.price."""
    return {path: fingerprint(str(it)) for path, it in islice(_leaves(data, "", _DEPTH), _LEAVES)}


def changed_keys(old: Mapping[str, str], new: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(sorted(key for key in old.keys() | new.keys() if old.get(key) != new.get(key)))


def matters(changed: Collection[str], restless: Collection[str]) -> bool:
    """A key that changed last time too is passed over, or no yes could ever count. Not so a user or a price."""
    return any(it not in restless or _is_decisive(it) for it in changed)


def plain_key(key: str) -> str:
    """requestid for request_id and for Request-Id."""
    return re.sub(r"[\W_]", "", key.lower())


def _is_decisive(path: str) -> bool:
    is_amount = pattern("keys.amount").search(plain_key(path.rpartition(".")[2]))
    return bool(is_amount or pattern("keys.identity").search(plain_key(path)))


def _leaves(item: Any, path: str, depth: int) -> Iterator[tuple[str, Any]]:
    if isinstance(item, _PLAIN):
        yield path, item
        return
    if isinstance(item, list | tuple):
        item = dict(enumerate(item))
    members = item if isinstance(item, Mapping) else getattr(item, "__dict__", {})
    for key, member in members.items() if depth else ():
        if not str(key).startswith("_") and not pattern("keys.passing").fullmatch(plain_key(str(key))):
            yield from _leaves(member, f"{path}.{key}" if path else str(key), depth - 1)

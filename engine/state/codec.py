"""The state as versioned JSON. A change to what is stored needs a new version, and a migration in `versioned`."""

import json
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError

from ..errors import StoreError
from ..jsonl import encoded
from .model import State

VERSION = 1

_HEAD = f'{{"version":{VERSION},'


@cache
def _adapter() -> TypeAdapter[State]:
    return TypeAdapter(State)


def as_json(state: State) -> dict[str, Any]:
    return {"version": VERSION, **_adapter().dump_python(state, mode="json")}


def dumps(state: State) -> str:
    try:
        return _HEAD + _adapter().dump_json(state)[1:].decode()
    except PydanticSerializationError:  # see `encoded`, which takes four times as long
        return encoded(as_json(state)).decode()


def loads(stored: str | bytes) -> State:
    try:
        return _adapter().validate_python(versioned(stored))
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"]))
        raise StoreError(f"the stored conversation is damaged at `{where}`") from None


def versioned(stored: str | bytes) -> dict[str, Any]:
    """A stored state or transcript entry, in today's format and without its version."""
    try:
        written: dict[str, Any] = json.loads(stored)
        version = written.pop("version", None)
    except (ValueError, AttributeError, TypeError):
        raise StoreError("the stored conversation is damaged: it is not a JSON object") from None
    if version != VERSION:
        raise StoreError(f"the conversation is stored in format {version}, and this release reads format {VERSION}")
    return written

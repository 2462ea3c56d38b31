"""The state as versioned JSON. A change to what is stored needs a new version, and a migration in `loads`."""

import json
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError

from ..errors import StoreError
from ..support.jsonl import encoded
from .model import ReadBack, State, evolve

VERSION = 2

_HEAD = f'{{"version":{VERSION},'
_ALWAYS_STORED = ("turn", "started", "tasks", "next_id", "question", "entries", "active")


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
    version, written = versioned(stored)
    # Every field has a default, so without this a row that has lost its content would pass for a new conversation.
    if lost := next((it for it in _ALWAYS_STORED if it not in written), None):
        raise StoreError(f"the stored conversation is damaged: it has no `{lost}`")
    try:
        state = _adapter().validate_python(written)
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"]))
        raise StoreError(f"the stored conversation is damaged at `{where}`") from None
    return _from_version_1(state) if version == 1 else state


def versioned(stored: str | bytes) -> tuple[int, dict[str, Any]]:
    """The version of a stored state or transcript entry, and the rest of it."""
    try:
        written: dict[str, Any] = json.loads(stored)
        version = written.pop("version", None)
    except (ValueError, AttributeError, TypeError):
        raise StoreError("the stored conversation is damaged: it is not a JSON object") from None
    if version not in range(1, VERSION + 1):
        raise StoreError(f"the conversation is stored in format {version}, and this release reads up to {VERSION}")
    return version, written


def _from_version_1(state: State) -> State:
    """It did not note objections, so only an explicit 确认 answers its open read-back."""
    question, read_backs = state.question, {}
    if question and question.task and (question.kind == "confirm" or question.kind == "cancel"):
        read_backs[question.task] = ReadBack(question.kind, None, None, state.active, state.turn, 0, objected=True)
    return evolve(state, heard=state.active, read_backs=read_backs)

"""Cases in YAML, where each turn states only what it changes. docs/evaluation.md describes the form."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

from ..api.json_values import Value
from ..api.turn import Json
from ..domain.document import Scalar, read_document
from ..domain.forms import listed
from ..domain.report import Report, suggest
from ..domain.schema import Domain, Intent, Slot
from ..errors import CaseError, DomainError
from .labels import STATUSES, no_intent, no_slot, no_value

_TEXTS = ("id", "kind", "now", "user", "assistant")
_DATA = ("context", "results", "attachments", "set_slots")
_MARKS = ("hard", "ambiguous", "refers", "resume", "tracked")
_CASE_KEYS = ("id", "kind", "now", "context", "results", "turns")
_TURN_KEYS = ("user", "set", *STATUSES, "id", "now", "assistant", *_DATA, *_MARKS)
_TASK = re.compile(r"(.+?)(?: ?#([1-9]\d{0,3}))?", re.DOTALL)


class LineError(CaseError):
    def __init__(self, where: object, cause: str) -> None:
        super().__init__(cause)
        self.line: int | None = where if isinstance(where, int) else getattr(where, "line", None)


def blocks(text: str) -> Iterator[tuple[int, str]]:
    """Each item of the list with its first line, so that a mistake in one leaves the others readable."""
    lines = text.replace("\r\n", "\n").split("\n")
    written = [at for at, it in enumerate(lines) if it.strip() not in ("", "---", "...") and it.strip()[0] != "#"]
    if not written:
        return
    item = re.compile(rf"{indent_of(text)}-(\s|$)")
    starts = [at for at in written if at == written[0] or item.match(lines[at])]
    for start, end in pairwise([*starts, written[-1] + 1]):
        yield start + 1, "\n".join(lines[start:end])


def indent_of(text: str) -> str:
    """That of the list's items."""
    first = re.search(r"^( *)-\s", text, re.MULTILINE)
    return first[1] if first else ""


def read_case(block: str, domain: Domain, first_line: int) -> Json:
    """As a line of JSON would give it. Raises LineError, whose line counts from the block's first."""
    report = Report("")
    with suppress(DomainError):
        written = read_document(block, report, domain_keys=False)
    if problems := report.in_order():
        cause = re.sub(r"(?<=on line )\d+", lambda it: str(int(it[0]) + first_line - 1), problems[0].cause)
        raise LineError(problems[0].line, f"{cause}; {problems[0].fix}")
    if not isinstance(written, list) or len(written) != 1 or not isinstance(written[0], dict):
        raise LineError(1, "the file is a list of conversations, each starting with `- id: …`")
    case, tasks = _fields(written[0], _CASE_KEYS), _Tasks(domain)
    turns = map(_turn, listed(written[0].get("turns")))
    return case | {"turns": [_fields(it, _TURN_KEYS) | {"state": tasks.after(it)} for it in turns]}


def _turn(written: Any) -> Json:
    if isinstance(written, Scalar) and not written.quoted and re.match(r"user ?[:：]", written):
        raise LineError(written, "write `user: `, with an ASCII colon and a space")
    return written if isinstance(written, dict) else {"user": written}


def _fields(written: Json, known: tuple[str, ...]) -> Json:
    for key in (it for it in written if it not in known):
        raise LineError(key, f"`{key}` is not a key here; {suggest(key, known)}")
    for key in (it for it in written if it in _MARKS and not isinstance(_data(written[it]), bool)):
        raise LineError(key, f"`{key}` must be true or false")
    kept = (*_TEXTS, *_DATA, *_MARKS)
    return {str(key): _data(it, typed=key not in _TEXTS) for key, it in written.items() if key in kept}


def _data(written: Any, typed: bool = True) -> Any:
    """Without quotes, what JSON would read as a number, true or false is one."""
    if isinstance(written, dict):
        return {str(key): _data(it, typed) for key, it in written.items()}
    if isinstance(written, list):
        return [_data(it, typed) for it in written]
    if isinstance(written, Scalar) and typed and not written.quoted:
        with suppress(ValueError):
            return json.loads(written.lower() if written.lower() in ("true", "false") else written)
    return None if written is None else str(written)


class _Tasks:
    """The labelled state, as the turns change it."""

    def __init__(self, domain: Domain) -> None:
        self._domain, self._intents = domain, domain.intents
        self._tasks: dict[tuple[str, int], Json] = {}
        self._opened = Counter[str]()

    def after(self, turn: Json) -> list[Json]:
        for name, slots in _map(turn.get("set"), "`set` maps a task to its slots, as in {book: {guests: 4}}").items():
            task = self._task(name, opens=True)
            changes = _map(slots, f"`{name}` takes a map of slot to value")
            values = task["slots"] | {
                str(key): _value(self._intents[task["intent"]], key, it) for key, it in changes.items()
            }
            task.update(slots={key: it for key, it in values.items() if it is not None}, status="open")
        for status in STATUSES:
            for name in listed(turn.get(status)):
                self._task(name, opens=False)["status"] = status
        return [self._label(it) for it in self._tasks.values() if it["status"] != "cancelled"]

    def _task(self, name: Any, opens: bool) -> Json:
        if not isinstance(name, str) or not (match := _TASK.fullmatch(name)):
            raise LineError(None, "a task is named by its intent, as in book or book#2")
        intent, number = (str(name), 1) if name in self._intents else (match[1], int(match[2] or 1))
        if cause := no_intent(self._domain, intent):
            raise LineError(name, cause)
        if opens and number == self._opened[intent] + 1:
            self._opened[intent] += 1
            self._tasks[intent, number] = {"intent": intent, "slots": {}}
        if (intent, number) not in self._tasks:
            raise LineError(name, f"`{name}` has not been opened; `set` opens an intent's tasks, in order")
        return self._tasks[intent, number]

    def _label(self, task: Json) -> Json:
        return {key: it for key, it in task.items() if key != "status" or self._intents[task["intent"]].confirm}


def _map(written: Any, form: str) -> Json:
    if not isinstance(written, dict | None):
        raise LineError(written, form)
    return written or {}


def _value(intent: Intent, name: str, written: Any) -> Value:
    if cause := no_slot(intent, name):
        raise LineError(name, cause)
    slot = intent.slots[name]
    if written is None or written == []:
        return None
    value = _typed(slot, written)
    value = [value] if slot.many and not isinstance(value, list | dict) else value
    if cause := no_value(slot, value):
        raise LineError(name, cause)
    return value


def _typed(slot: Slot, written: Any) -> Value:
    """The slot says what a value is, so that 010 stays a phone's prefix and 12:30 a time."""
    if isinstance(written, dict):
        return {str(key): _data(it) if key == "any" else _typed(slot, it) for key, it in written.items()}
    if isinstance(written, list):
        return [_typed(slot, it) for it in written]
    return _data(written, typed=slot.type in ("number", "money", "bool"))

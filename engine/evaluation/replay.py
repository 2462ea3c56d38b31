"""Reads recorded conversations and plays them again. It reads no labels and runs no actions."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from ..api.action_results import SKIPPED, replayed
from ..api.actions import ActionCall
from ..api.json_values import is_attachment, kept_attachment
from ..api.turn import Json, Turn
from ..domain.schema import named_actions
from ..effects.effect_runner import Steps, drive
from ..errors import CaseError
from ..pipeline.engine import Engine, Message
from ..state.model import State
from ..support.jsonl import decoded

T = TypeVar("T")

_KINDS: dict[type, str] = {str: "a string", list: "a list", dict: "an object", bool: "true or false"}


@dataclass(frozen=True)
class HostSlots:
    intent: str | None
    slots: Json
    results: dict[str, list[Json]]
    resume: bool  # a handoff was ended before they were set


@dataclass(frozen=True)
class CaseTurn:
    """One message, with what it takes over from its conversation filled in."""

    user: str
    assistant: str | None  # said instead of the engine's own reply
    now: dt.datetime | None  # None for the real clock
    context: Json
    attachments: list[dict[str, str]]
    results: dict[str, list[Json]]  # for each action, what its calls answer, in order
    resume: bool  # a handoff was ended before this message
    before: list[HostSlots]  # what the host set before it
    tracked: bool = False  # someone else answered it, so no check, rule or action ran


@dataclass(frozen=True)
class Case:
    id: str | int
    turns: tuple[CaseTurn, ...]


def parse_case(line: str) -> Case:
    """Raises CaseError with the cause."""
    return case_from(decoded(line))


def case_from(written: Any) -> Case:
    if not isinstance(written, dict) or written.get("turns") is None:
        raise CaseError('a line is one conversation, as in {"id": "a", "turns": [{"user": "…"}]}')
    if type(written.get("id")) not in (str, int):
        raise CaseError("the conversation needs an `id` that is a string or a whole number")
    return Case(written["id"], tuple(_turns(written)))


def replay(engine: Engine, case: Case) -> Iterator[Turn]:
    """The engine's answer to each of the user's turns, starting from an empty state."""
    state = State()
    for step in case.turns:
        message = Message(step.user, step.now or dt.datetime.now(dt.UTC), str(case.id), step.attachments, step.context)
        scene = engine.scene(message.now, message.context)
        for host in step.before:
            state = engine.resume(state, scene)[0] if host.resume else state
            setting = engine.set_slots(state, message, host.intent, host.slots)
            state, _ = drive(setting, _standing_in(engine, host.results), engine.client.begin())
        state = engine.resume(state, scene)[0] if step.resume else state
        steps: Steps[tuple[State, Turn]] = (engine.track if step.tracked else engine.turn)(state, message)
        state, turn = drive(steps, _standing_in(engine, step.results), engine.client.begin())
        if step.assistant is not None:
            state = engine.note_reply(state, scene, step.assistant)
        yield turn


class _Answers:
    """Stands in for every action during one turn."""

    def __init__(self, results: Mapping[str, list[Json]]) -> None:
        self._results = results
        self._calls: Counter[str] = Counter()

    def __call__(self, call: ActionCall) -> Any:
        results, made = self._results.get(call.name), self._calls[call.name]
        self._calls[call.name] += 1
        return replayed(results[min(made, len(results) - 1)]) if results else SKIPPED


def _standing_in(engine: Engine, results: Mapping[str, list[Json]]) -> dict[str, _Answers]:
    return dict.fromkeys(dict(named_actions(engine.domain)), _Answers(results))


def _turns(case: Json) -> Iterator[CaseTurn]:
    now, context, results = _now(case), _optional(case, "context", dict) or {}, _results(case)
    for number, written in enumerate(_optional(case, "turns", list) or (), 1):
        try:
            turn = _turn(written, now, context, results)
        except CaseError as error:
            raise CaseError(f"turn {number}: {error}") from None
        now = turn.now  # a clock that was moved does not jump back
        yield turn


def _turn(written: Any, now: dt.datetime | None, context: Json, results: dict[str, list[Json]]) -> CaseTurn:
    if not isinstance(written, dict) or not isinstance(written.get("user"), str):
        raise CaseError('a turn needs `user`, a string, as in {"user": "…"}')
    return CaseTurn(
        user=written["user"],
        assistant=_optional(written, "assistant", str),
        now=_now(written) or now,
        context=context | (_optional(written, "context", dict) or {}),
        attachments=_attachments(written),
        results=results | _results(written),
        resume=bool(_optional(written, "resume", bool)),
        before=[_host_slots(it, results) for it in _optional(written, "set_slots", list) or ()],
        tracked=bool(_optional(written, "tracked", bool)),
    )


def _host_slots(written: Any, results: dict[str, list[Json]]) -> HostSlots:
    if not isinstance(written, dict) or not isinstance(written.get("slots"), dict):
        raise CaseError('each of `set_slots` needs `slots`, as in {"slots": {"order_id": "A1"}}')
    intent, resume = _optional(written, "intent", str), bool(_optional(written, "resume", bool))
    return HostSlots(intent, written["slots"], results | _results(written), resume)


def _optional(written: Json, key: str, kind: type[T]) -> T | None:
    value = written.get(key)
    if value is None or isinstance(value, kind):
        return value
    raise CaseError(f"`{key}` must be {_KINDS[kind]}")


def _now(written: Json) -> dt.datetime | None:
    text = _optional(written, "now", str)
    try:
        return None if text is None else dt.datetime.fromisoformat(text)
    except ValueError:
        raise CaseError(f"`now` is {text!r}, not a time such as 2026-03-02T10:00:00+08:00") from None


def _attachments(written: Json) -> list[dict[str, str]]:
    attachments = _optional(written, "attachments", list) or []
    if not all(map(is_attachment, attachments)):
        raise CaseError('an attachment is {"type": …, "url": …} with two strings')
    return list(map(kept_attachment, attachments))


def _results(written: Json) -> dict[str, list[Json]]:
    given = _optional(written, "results", dict) or {}
    results = {name: result if isinstance(result, list) else [result] for name, result in given.items()}
    for name, answers in results.items():
        if not all(isinstance(answer, dict) for answer in answers):
            raise CaseError(f"the result of `{name}` must be an object, or a list with an object for each call")
    return results

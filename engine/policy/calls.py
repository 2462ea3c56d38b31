"""Asking for an action to be run. The engine yields the call, and whoever drives it sends back the outcome."""

import hashlib
import json
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from .. import limits
from ..api.action_results import DONE, FAILED, SKIPPED, UNKNOWN
from ..api.actions import READING_KINDS, ActionCall, CallKind, Line, NotDone, Offer, Refusal
from ..api.json_values import Value
from ..api.slot_values import untyped
from ..errors import GaikouError
from ..state.draft import Draft
from ..state.model import Save, Task, with_values
from ..state.validator import against_value
from ..support.logs import log
from ..support.plain_data import freeze
from .error_answers import lacks_data, reported_error
from .report import Report

T = TypeVar("T")
# What is sent back for a call is the action's return value, the exception that it raised, or one of action_results.py.
Steps: TypeAlias = Generator[ActionCall | Save, Any, T]


@dataclass(frozen=True)
class Outcome:
    data: dict[str, Any] = field(default_factory=dict)  # as JSON
    refusal: str | None = None
    never_done: bool = False  # the refusal also holds for an earlier call with this key
    slot: str | None = None  # the one that is refused, or that the options are for
    options: tuple[Value, ...] = ()
    failed: bool = False
    unknown: bool = False  # it failed, and may have had its effect all the same
    skipped: bool = False

    @property
    def is_done(self) -> bool:
        return not self.failed and self.refusal is None and not self.options


def recorded(outcome: Outcome) -> dict[str, Any]:
    """An outcome as a replay's `results` give it."""
    if outcome.failed:
        return {"$unknown" if outcome.unknown else "$failed": True}
    if outcome.refusal is not None:
        return {"$refusal": outcome.refusal, "$slot": outcome.slot} | (
            {"$never_done": True} if outcome.never_done else {}
        )
    return {**outcome.data, "$offer": list(outcome.options), "$slot": outcome.slot} if outcome.options else outcome.data


@dataclass(frozen=True)
class Caller:
    draft: Draft
    report: Report
    conversation_id: str
    reviewed: set[int] = field(default_factory=set)  # tasks whose checks and rules this turn has tried
    held: set[int] = field(default_factory=set)  # those whose action they keep from running
    skipped: set[int] = field(default_factory=set)  # those with a check that a replay gave no result for

    def call(
        self,
        task: Task,
        name: str,
        kind: CallKind,
        slot: str | None = None,
        key: str | None = None,
        lines: Sequence[Task] = (),
    ) -> Steps[Outcome]:
        scene = self.draft.scene
        has_run = task.acted is not None and scene.intent(task).confirm
        answer = yield ActionCall(
            name=name,
            kind=kind,
            intent=task.intent,
            slot=slot,
            slots=scene.typed(task, scene.values(task)),
            # As the action last saw them, so without those that did not apply.
            previous=scene.typed(task, scene.values(with_values(task, task.acted or {}))) if has_run else None,
            notes=task.notes,
            data=scene.data(task),
            lines=tuple(Line(scene.typed(it, scene.values(it)), it.notes, scene.data(it)) for it in lines),
            context=scene.context,
            conversation_id=self.conversation_id,
            idempotency_key=key or self.key(task, name, kind),
            now=scene.now,
        )
        has_effect = kind not in READING_KINDS and scene.intent(task).confirm
        return self._noted(name, kind, has_effect, lambda: self._read(task, kind, has_effect, answer))

    def announce(self, name: str, kind: CallKind, data: dict[str, Any], identity: object) -> Steps[Outcome]:
        """Runs an action that concerns no one task: it tells of a handoff, or passes on a person's reply."""
        scene = self.draft.scene
        answer = yield ActionCall(
            name=name,
            kind=kind,
            intent="",
            slots={},
            previous=None,
            notes=(),
            data=data,
            context=scene.context,
            conversation_id=self.conversation_id,
            idempotency_key=self._digest(kind, identity),
            now=scene.now,
        )
        return self._noted(name, kind, False, lambda: _acknowledged(answer))

    def key(self, task: Task, name: str, kind: CallKind, *more: object) -> str:
        return self._digest(task.id, task.runs, name, kind, self.draft.scene.values(task), task.notes, *more)

    def _digest(self, *parts: object) -> str:
        """From the stored state alone, so that a turn that is run again after a crash comes to the same."""
        identity = [self.conversation_id, self.draft.state.started, *parts]
        return hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()[:32]

    def _noted(self, name: str, kind: CallKind, has_effect: bool, read: Callable[[], Outcome]) -> Outcome:
        cause = {}
        try:
            outcome = read()
        except Exception as error:
            outcome = Outcome(failed=True, unknown=has_effect and not isinstance(error, NotDone))
            cause = {"error": f"{type(error).__name__}: {error}"[: limits.TEXT_LENGTH]}
            log.exception("The action %r failed%s", name, ", and may have had its effect" * outcome.unknown)
        if not outcome.skipped:
            self.report.calls.append({"name": name, "kind": kind, "result": recorded(outcome), **cause})
        return outcome

    def _read(self, task: Task, kind: CallKind, has_effect: bool, answer: Any) -> Outcome:
        if isinstance(answer, Refusal | Offer):
            return self._declined(task, answer)
        if isinstance(answer, Exception):
            raise answer
        if any(answer is it for it in (SKIPPED, FAILED, UNKNOWN, DONE)):
            failed = answer is FAILED or answer is UNKNOWN
            return Outcome(skipped=answer is SKIPPED, failed=failed, unknown=has_effect and answer is UNKNOWN)
        given = {} if answer is None else answer if isinstance(answer, Mapping) else {"result": answer}
        data, scene = _salvaged(given) if has_effect else freeze(given), self.draft.scene
        if key := reported_error(scene.intent(task), data):
            raise GaikouError(f"its answer reports an error: `{key}` is {data[key]!r:.100}")
        if (kind == "create" or (kind == "amend" and data)) and lacks_data(scene, task, data):
            raise GaikouError(f"its answer, with the keys {list(data)}, lacks what the intent's `reply` prints")
        return Outcome(data)

    def _declined(self, task: Task, answer: Refusal | Offer) -> Outcome:
        slots = self.draft.scene.intent(task).slots
        if answer.slot is not None and answer.slot not in slots:
            raise NotDone(f"the intent {task.intent!r} has no slot {answer.slot!r}")
        if isinstance(answer, Refusal):
            return Outcome(refusal=str(answer.reason), never_done=answer.never_done, slot=answer.slot)
        slot = slots[answer.slot]
        options = tuple(map(untyped, answer.options[: limits.OFFERS]))
        if not options or any(against_value(slot, [it] if slot.many else it) for it in options):
            raise NotDone(f"an Offer needs options that are values of {answer.slot!r}, not {answer.options!r}")
        return Outcome(freeze(answer.data), slot=answer.slot, options=options)


def _acknowledged(answer: Any) -> Outcome:
    if isinstance(answer, Refusal):
        return Outcome(refusal=str(answer.reason))
    if isinstance(answer, Exception):
        raise answer
    if isinstance(answer, Mapping) and (key := reported_error(None, {str(at): it for at, it in answer.items()})):
        raise GaikouError(f"its answer reports an error in `{key}`")
    return Outcome(skipped=answer is SKIPPED, failed=answer is FAILED or answer is UNKNOWN)


def _salvaged(data: Mapping[str, Any]) -> dict[str, Any]:
    """The action has had its effect, so an odd return value must not make it look failed and be run again."""
    kept = {}
    for key, item in data.items():
        try:
            kept[str(key)] = freeze(item)
        except Exception as error:
            log.error("%r cannot be kept and is left out of the action's data: %r", key, error)
    return kept

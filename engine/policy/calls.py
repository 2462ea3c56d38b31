"""Asking for an action to be run. The engine yields the call, and whoever drives it sends back the outcome."""

import hashlib
import json
import logging
from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias, TypeVar

from .. import limits
from ..actions import ActionCall, CallKind, Offer, Refusal
from ..state import commands as do
from ..state.data import freeze
from ..state.draft import Draft
from ..state.model import Filled, Task
from ..state.validator import against_value
from ..typed import untyped
from ..values import Value
from .report import Report

log = logging.getLogger("gaikou")

T = TypeVar("T")
# What is sent back is the action's return value, the exception that it raised, SKIPPED or FAILED.
Steps: TypeAlias = Generator[ActionCall, Any, T]
SKIPPED = object()  # a replay that gives no result for this action
FAILED = object()  # a failure that needs no word in the log


@dataclass(frozen=True)
class Outcome:
    data: dict[str, Any] = field(default_factory=dict)  # as JSON
    refusal: str | None = None
    slot: str | None = None  # the one that is refused, or that the options are for
    options: tuple[Value, ...] = ()
    failed: bool = False
    skipped: bool = False


def recorded(outcome: Outcome) -> dict[str, Any]:
    """An outcome as a replay's `results` give it."""
    if outcome.failed:
        return {"$failed": True}
    if outcome.refusal is not None:
        return {"$refusal": outcome.refusal, "$slot": outcome.slot}
    return {**outcome.data, "$offer": list(outcome.options), "$slot": outcome.slot} if outcome.options else outcome.data


def replayed(result: Mapping[str, Any]) -> Any:
    """What the action must have returned or raised, to be recorded so."""
    if result.get("$failed"):
        return FAILED
    if "$refusal" in result:
        return Refusal(result["$refusal"], result.get("$slot"))
    data = {key: value for key, value in result.items() if key not in ("$offer", "$slot")}
    return Offer(result.get("$slot", ""), result["$offer"], data) if "$offer" in result else data


@dataclass(frozen=True)
class Caller:
    draft: Draft
    report: Report
    conversation_id: str
    reviewed: set[int] = field(default_factory=set)  # tasks whose checks and rules this turn has tried

    @property
    def agreed(self) -> set[int]:
        """The tasks that the user said yes to finishing or cancelling, and that nothing has reopened since."""
        tasks = set()
        for command in self.draft.commands:
            if isinstance(command, do.Finish | do.Cancel) and command.agreed:
                tasks.add(command.task)
            elif isinstance(command, do.Reopen | do.Edit):
                tasks.discard(command.task)
        return tasks

    def call(self, task: Task, name: str, kind: CallKind, slot: str | None = None) -> Steps[Outcome]:
        scene = self.draft.scene
        values = scene.values(task)
        answer = yield ActionCall(
            name=name,
            kind=kind,
            intent=task.intent,
            slot=slot,
            slots=scene.typed(task, values),
            previous=self._previous(task) if kind in ("amend", "cancel") else None,
            notes=task.notes,
            data=scene.data(task),
            context=scene.context,
            conversation_id=self.conversation_id,
            idempotency_key=self._key(task.id, task.runs, name, kind, values, task.notes),
            now=scene.now,
        )
        return self._noted(name, kind, lambda: self._read(task, kind, answer))

    def announce(self, name: str, data: dict[str, Any]) -> Steps[Outcome]:
        """Runs the action that tells people of a handoff. It concerns no one task."""
        scene = self.draft.scene
        answer = yield ActionCall(
            name=name,
            kind="handoff",
            intent="",
            slots={},
            previous=None,
            notes=(),
            data=data,
            context=scene.context,
            conversation_id=self.conversation_id,
            idempotency_key=self._key("handoff", self.draft.state.turn),
            now=scene.now,
        )
        return self._noted(name, "handoff", lambda: _acknowledged(answer))

    def _key(self, *parts: object) -> str:
        """From the stored state alone, so that a turn that is run again after a crash comes to the same."""
        identity = [self.conversation_id, self.draft.state.started, *parts]
        return hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()[:32]

    def _noted(self, name: str, kind: CallKind, read: Callable[[], Outcome]) -> Outcome:
        try:
            outcome = read()
        except Exception:
            log.exception("The action %r failed", name)
            outcome = Outcome(failed=True)
        if not outcome.skipped:
            self.report.calls.append({"name": name, "kind": kind, "result": recorded(outcome)})
        return outcome

    def _previous(self, task: Task) -> dict[str, Any]:
        """The slots as the action last saw them, so without those that did not apply."""
        then = replace(task, slots={slot: Filled(value, 0) for slot, value in (task.acted or {}).items()})
        values = self.draft.scene.values(then)
        return self.draft.scene.typed(task, values)

    def _read(self, task: Task, kind: CallKind, answer: Any) -> Outcome:
        slots = self.draft.scene.intent(task).slots
        if isinstance(answer, Refusal | Offer) and answer.slot is not None and answer.slot not in slots:
            raise ValueError(f"the intent {task.intent!r} has no slot {answer.slot!r}")
        if isinstance(answer, Refusal):
            return Outcome(refusal=str(answer.reason), slot=answer.slot)
        if isinstance(answer, Exception):
            raise answer
        if isinstance(answer, Offer):
            slot = slots[answer.slot]
            options = tuple(map(untyped, answer.options[: limits.OFFERS]))
            if not options or any(against_value(slot, [it] if slot.many else it) for it in options):
                raise ValueError(f"an Offer needs options that are values of {answer.slot!r}, not {answer.options!r}")
            return Outcome(freeze(answer.data), slot=answer.slot, options=options)
        if answer is SKIPPED or answer is FAILED or answer is None:
            return Outcome(skipped=answer is SKIPPED, failed=answer is FAILED)
        data = answer if isinstance(answer, Mapping) else {"result": answer}
        has_effect = kind != "check" and self.draft.scene.intent(task).confirm
        return Outcome(_salvaged(data) if has_effect else freeze(data))


def _acknowledged(answer: Any) -> Outcome:
    if isinstance(answer, Refusal):
        return Outcome(refusal=str(answer.reason))
    if isinstance(answer, Exception):
        raise answer
    return Outcome(skipped=answer is SKIPPED, failed=answer is FAILED)


def _salvaged(data: Mapping[str, Any]) -> dict[str, Any]:
    """The action has had its effect, so an odd return value must not make it look failed and be run again."""
    kept = {}
    for key, item in data.items():
        try:
            kept[str(key)] = freeze(item)
        except Exception as error:
            log.error("%r cannot be kept and is left out of the action's data: %r", key, error)
    return kept

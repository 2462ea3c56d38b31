"""What an action is given, and what it can answer."""

import datetime as dt
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

CallKind = Literal["check", "choices", "create", "amend", "cancel", "handoff", "reply"]
READING_KINDS = ("check", "choices")  # these never have an effect


@dataclass(frozen=True)
class Line:
    """One line of a cart. Its fields are as those of `ActionCall`."""

    slots: dict[str, Any]
    notes: tuple[str, ...]
    data: dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class ActionCall:
    name: str  # the action's name in the domain
    kind: CallKind  # amend and cancel concern a task whose action has already run
    intent: str  # empty for a handoff and a reply
    slot: str | None = None  # that it checks, or lists the choices of
    slots: dict[str, Any]  # typed: datetime.date, datetime.time, Range and so on
    previous: dict[str, Any] | None  # once the action of a `confirm` task has run, the slots that it ran with
    notes: tuple[str, ...]  # requirements that fit no slot
    data: dict[str, Any]  # what the task's checks and earlier runs returned
    lines: tuple[Line, ...] = ()  # of a cart: all that the call is about
    context: Mapping[str, Any]  # what the host knows
    conversation_id: str
    idempotency_key: str  # the same when the same confirmation is tried again
    now: dt.datetime


Action = Callable[[ActionCall], Any]


class Refusal(Exception):
    """Raised by an action to refuse a value or a request. The user is told the reason."""

    def __init__(self, reason: str, slot: str | None = None, never_done: bool = False) -> None:
        super().__init__(reason, slot, never_done)
        self.reason = reason
        self.slot = slot  # the slot to ask for again; in a check, the checked slot by default
        self.never_done = never_done  # the back end has looked the idempotency key up, and has nothing under it

    def __str__(self) -> str:
        return self.reason


class NotDone(Exception):
    """Raised by an action that has failed and is sure that nothing took effect. Any other error leaves that open."""


@dataclass(frozen=True)
class Offer:
    """Returned by an action to let the user pick a slot's value."""

    slot: str
    options: Sequence[Any]
    data: Mapping[str, Any] = field(default_factory=dict)

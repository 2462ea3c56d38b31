"""For a reply that is not simply the answer to the host's call: it has yet to reach the customer, or was not seen."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from ..api.turn import Json, Turn
from ..effects.effect_runner import Steps
from ..policy.calls import Caller
from ..policy.handoff import pass_on
from ..policy.read_backs import withdrawn
from ..policy.report import Report
from ..state.draft import Draft
from ..state.model import State
from .conversations import Change
from .editions import Edition

# It takes a reply to the customer, once for each key, or raises NotPassedOn.
Carrier = Callable[[Json, str], Steps[None]]
Carrying = Carrier | Literal["on_reply"]  # that stands for the domain's action


def already_sent(reply: Json, key: str) -> Steps[None]:
    """The carrier of a reply that needs none."""
    yield from ()


def reply_to_send(turn: Json | None, persons_text: str) -> Json:
    """As a host gets it, whether it is posted or fetched: the reply of the bot's turn, or else a person's text."""
    if turn:
        return {"text": turn["reply"], "parts": turn["parts"], "from": "bot"}
    return {"text": persons_text, "parts": [], "from": "person"}


def with_reply_carried(change: Change, carrier: Carrying | None, persons_text: str = "") -> Change:
    """The change is stored only once its reply has been taken: a person's text, or else the bot's own."""

    def step(edition: Edition, state: State, early: bool) -> Steps[tuple[State, Turn | None]]:
        after, turn = yield from change.step(edition, state, early)
        reply = reply_to_send(vars(turn) if turn else None, persons_text)
        key = f"{change.kind} {change.message_id or (state.started, state.entries)}"
        if reply["text"] and carrier == "on_reply":
            caller = Caller(Draft(edition.engine.scene(change.now), state), Report(), change.conversation_id)
            yield from pass_on(caller, reply, key)
        elif reply["text"] and callable(carrier):
            yield from carrier(reply, key)
        return after, turn

    return replace(change, step=step) if carrier else change


def written_unseen(change: Change, is_unseen: Callable[[State], bool]) -> Change:
    """A message that was written before the latest replies were seen confirms nothing."""

    def step(edition: Edition, state: State, early: bool) -> Steps[tuple[State, Turn | None]]:
        return change.step(edition, withdrawn(state), True) if is_unseen(state) else change.step(edition, state, early)

    return replace(change, step=step)

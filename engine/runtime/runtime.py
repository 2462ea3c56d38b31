"""What a Bot is made of, and what the HTTP server uses of it."""

import datetime as dt
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from .. import limits
from ..api.actions import Action
from ..api.json_values import is_attachment, kept_attachment
from ..api.slot_values import untyped_slots
from ..api.turn import Json, Turn
from ..domain import Domain, load_actions
from ..effects.action_runner import Limited
from ..effects.action_threads import action_threads
from ..effects.effect_runner import Steps, Wait, adrive, drive
from ..errors import GaikouError
from ..llm.client import Client
from ..llm.settings import LLM
from ..pipeline import turn_fields
from ..pipeline.engine import Engine, Message
from ..policy.handoff import wait_ends
from ..state.codec import as_json
from ..state.model import State
from ..state.scene import Scene
from ..stores.base import Store
from ..stores.transcript_entries import Kind
from .conversations import Answer, Change, Conversations

T = TypeVar("T")
Time = dt.datetime | str | None
Attachments = Sequence[Mapping[str, str]] | None
Context = Mapping[str, Any] | None
Step = Callable[[State, Message], Steps[tuple[State, Turn | None]]]


class Runtime:
    """Each of the host's calls becomes a Change, which sync and async code then drive alike."""

    def __init__(self, domain: Domain, llm: LLM, store: Store, action_timeout: float | None) -> None:
        if action_timeout is not None and not action_timeout > 0:
            raise GaikouError(f"the actions' time limit is {action_timeout:g}: give a number of seconds above 0")
        self.engine = Engine(domain, Client(llm))
        self.conversations = Conversations(domain, store)
        self.actions: dict[str, Limited] = {}
        self._action_timeout = action_timeout or limits.ACTION_TIMEOUT
        for name, action in load_actions(domain).items():
            self.register(name, action, timed=name not in domain.webhooks)  # those have a limit of their own

    def register(self, name: str, action: Action, timed: bool = True) -> None:
        self.actions[name] = Limited(action, self._action_timeout if timed else math.inf)

    def run(self, steps: Steps[T]) -> T:
        # The models' deadline starts before the queue, since the platform's clock is already running.
        return drive(steps, self.actions, self.engine.client.begin())

    async def arun(self, steps: Steps[T]) -> T:
        return await adrive(steps, self.actions, self.engine.client.begin())

    def apply(self, change: Change) -> Answer:
        return self.run(self.conversations.apply(change, blocks=True))

    async def aapply(self, change: Change) -> Answer:
        return await self.arun(self.conversations.apply(change, blocks=False))

    def message(
        self,
        kind: Kind,
        conversation_id: str,
        text: str,
        now: Time = None,
        message_id: str | None = None,
        attachments: Attachments = None,
        context: Context = None,
    ) -> Change:
        """A customer's message, to answer or to track."""
        message = Message(_text(text), self._moment(now), conversation_id, _attachments(attachments), context or {})
        step = self.engine.track if kind == "track" else self.engine.turn
        # One character too many shows that it was refused.
        given = {"text": text[: limits.MESSAGE_LENGTH + 1], "attachments": message.attachments}
        return _change(kind, message, step, given, message_id)

    def slots(
        self,
        conversation_id: str,
        slots: Mapping[str, Any],
        intent: str | None,
        now: Time,
        message_id: str | None,
        context: Context,
    ) -> Change:
        values = untyped_slots(slots)
        message = Message("", self._moment(now), conversation_id, (), context or {})
        step = partial(self.engine.set_slots, intent=intent, values=values)
        return _change("slots", message, step, {"intent": intent, "slots": values}, message_id)

    def reply(self, conversation_id: str, text: str, now: Time) -> Change:
        def step(state: State, message: Message) -> Steps[tuple[State, None]]:
            return _at_once((self.engine.note_reply(state, self.engine.scene(message.now), text), None))

        message = Message(_text(text), self._moment(now), conversation_id)
        return _change("reply", message, step, {"text": text[: limits.MESSAGE_LENGTH]})

    def resumption(self, conversation_id: str, now: Time, context: Context) -> Change:
        def step(state: State, message: Message) -> Steps[tuple[State, Turn]]:
            return _at_once(self.engine.resume(state, self.engine.scene(message.now, context)))

        return _change("resume", Message("", self._moment(now), conversation_id), step, {})

    def export(self, conversation_id: str) -> Steps[Json | None]:
        found = yield from self.conversations.read(conversation_id, None)
        return found and self.view(conversation_id, found[0]) | {"state": as_json(found[0]), "transcript": found[1]}

    def delete(self, conversation_id: str, blocks: bool) -> Steps[None]:
        """The log of model calls comes last, since a turn that is under way may still add to it."""
        yield from self.conversations.delete(conversation_id, blocks)
        if self.engine.client.llm.log:
            forgetting = action_threads().submit(partial(self.engine.client.forget, conversation_id))
            yield Wait(forgetting)
            forgetting.result()

    def view(self, conversation_id: str, state: State) -> Json:
        """A conversation between two turns."""
        until = wait_ends(self.engine.domain.handoff, state)
        shown = turn_fields.shown(self.scene_of(state), state, state)
        return {"id": conversation_id, **shown, "updated": state.active, "handoff_until": until and until.isoformat()}

    def scene_of(self, state: State) -> Scene:
        return replace(self.engine.scene(self._moment(state.active)), between_turns=True)

    def _moment(self, now: Time) -> dt.datetime:
        return self.engine.local(
            dt.datetime.fromisoformat(now) if isinstance(now, str) else now or dt.datetime.now(dt.UTC)
        )


def _change(kind: Kind, message: Message, step: Step, given: Json, message_id: str | None = None) -> Change:
    def run(state: State, early: bool) -> Steps[tuple[State, Turn | None]]:
        return step(state, replace(message, early=True) if early else message)

    return Change(kind, message.conversation_id, message.now, run, given, message_id)


def _at_once(result: T) -> Steps[T]:
    """As steps, of which there are none."""
    yield from ()
    return result


def _text(text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"text must be a str, not {type(text).__name__}")
    return text


def _attachments(attachments: Attachments) -> list[dict[str, str]]:
    for it in attachments or ():
        if not is_attachment(it):
            raise ValueError(f'an attachment is {{"type": ..., "url": ...}} with two strings, or a card, not {it!r}')
    return list(map(kept_attachment, attachments or ()))

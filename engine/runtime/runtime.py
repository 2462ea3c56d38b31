"""What a Bot is made of, and what the HTTP server uses of it."""

import datetime as dt
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from types import MappingProxyType
from typing import Any, TypeVar

from .. import limits
from ..api.actions import Action
from ..api.json_values import is_attachment, kept_attachment
from ..api.slot_values import untyped_slots
from ..api.turn import Json, Turn
from ..domain import Domain
from ..effects.action_runner import Actions, Limited
from ..effects.action_threads import action_threads
from ..effects.effect_runner import Steps, Wait, adrive, drive
from ..errors import GaikouError, StoreError
from ..llm.client import Client
from ..llm.settings import LLM
from ..pipeline import turn_fields
from ..pipeline.engine import Engine, Message
from ..policy.handoff import wait_ends
from ..policy.read_backs import withdrawn
from ..state.codec import as_json
from ..state.model import State
from ..state.scene import Scene
from ..stores.base import Store
from ..stores.transcript_entries import Kind
from .carrying import Carrying, with_reply_carried
from .conversations import Answer, Change, Conversations, storable
from .editions import Edition, Editions
from .notices import head_of
from .overviews import Overviews
from .records import Records

T = TypeVar("T")
Time = dt.datetime | str | None
Attachments = Sequence[Mapping[str, str]] | None
Context = Mapping[str, Any] | None
Step = Callable[[Engine, State, Message], Steps[tuple[State, Turn | None]]]
_NONE: Actions = MappingProxyType({})
_NOTICES_WAIT = 0.25  # seconds


class Runtime:
    """Each of the host's calls becomes a Change, which sync and async code then drive alike."""

    def __init__(self, domain: Domain, llm: LLM, store: Store, action_timeout: float | None, acts: bool = True) -> None:
        if action_timeout is not None and not action_timeout > 0:
            raise GaikouError(f"the actions' time limit is {action_timeout:g}: give a number of seconds above 0")
        self.editions = Editions(domain, Client(llm), store, acts)
        self.conversations, self.overviews = Conversations(self.editions, store), Overviews(store)
        self.store, self._registered = store, dict[str, Limited]()
        self.records = Records(store)
        self._action_timeout = action_timeout or limits.ACTION_TIMEOUT

    @property
    def engine(self) -> Engine:
        return self.editions.current.engine

    def register(self, name: str, action: Action) -> None:
        self._registered[name] = Limited(action, self._action_timeout)

    def actions_of(self, edition: Edition) -> dict[str, Limited]:
        """Webhooks have a time limit of their own."""
        hooks, own = edition.domain.webhooks, edition.actions.items()
        timed = {name: Limited(it, math.inf if name in hooks else self._action_timeout) for name, it in own}
        return timed | self._registered

    def run(self, steps: Steps[T], actions: Actions = _NONE) -> T:
        # The models' deadline starts before the queue, since the platform's clock is already running.
        return drive(steps, actions, self.engine.client.begin())

    async def arun(self, steps: Steps[T], actions: Actions = _NONE) -> T:
        return await adrive(steps, actions, self.engine.client.begin())

    def apply(self, change: Change) -> Answer:
        return self.run(*self._applying(change, blocks=True))

    async def aapply(self, change: Change) -> Answer:
        return await self.arun(*self._applying(change, blocks=False))

    def latest_edition(self) -> Steps[Edition]:
        """For what takes no place in a queue. It goes on without a store that is slow or down."""
        notices = self.store.notices(only_latest=True)
        yield Wait(notices, _NOTICES_WAIT)
        if not notices.done() or isinstance(found := notices.result(), StoreError):
            return self.editions.current
        return (yield from self.editions.caught_up(head_of(found)))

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
        message = Message(_text(text), self.moment(now), conversation_id, _attachments(attachments), context or {})
        step = Engine.track if kind == "track" else Engine.turn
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
        message = Message("", self.moment(now), conversation_id, (), context or {})
        step = partial(Engine.set_slots, intent=intent, values=values)
        return _change("slots", message, step, {"intent": intent, "slots": values}, message_id)

    def reply(
        self, conversation_id: str, text: str, now: Time, message_id: str | None = None, carrier: Carrying | None = None
    ) -> Change:
        """With a carrier it is a person's, and has yet to reach the customer."""

        def step(engine: Engine, state: State, message: Message) -> Steps[tuple[State, None]]:
            note = engine.person_replied if carrier else engine.note_reply
            return _at_once((note(state, engine.scene(message.now), text), None))

        message = Message(_text(text), self.moment(now), conversation_id)
        given = {"text": text[: limits.MESSAGE_LENGTH], "by_person": bool(carrier)}
        return with_reply_carried(_change("reply", message, step, given, message_id), carrier, text)

    def resumption(
        self,
        conversation_id: str,
        now: Time,
        context: Context,
        message_id: str | None = None,
        carrier: Carrying | None = None,
    ) -> Change:
        def step(engine: Engine, state: State, message: Message) -> Steps[tuple[State, Turn]]:
            return _at_once(engine.resume(state, engine.scene(message.now, context)))

        message = Message("", self.moment(now), conversation_id)
        return with_reply_carried(_change("resume", message, step, {"by_person": bool(carrier)}, message_id), carrier)

    def undelivered(self, conversation_id: str, text: str, reason: str, message_id: str) -> Change:
        """A reply has not reached the customer, so no read-back stands."""
        return self._remark("undelivered", conversation_id, withdrawn, {"text": text, "reason": reason}, message_id)

    def handled(self, conversation_id: str) -> Change:
        """A person has seen to it, so it leaves the lists of those that need one. The customer hears nothing."""
        return self._remark("handled", conversation_id, lambda state: state, {}, None)

    def export(self, conversation_id: str) -> Steps[Json | None]:
        found = yield from self.conversations.read(conversation_id, None)
        return found and self.view(conversation_id, found[0]) | {"state": as_json(found[0]), "transcript": found[1]}

    def delete(self, conversation_id: str, blocks: bool) -> Steps[None]:
        """The log of model calls comes last, since a turn that is under way may still add to it."""
        yield from self.conversations.delete(conversation_id, blocks)
        yield from self.records.put(storable(conversation_id), None)  # its mailbox, if it is a channel's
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
        return replace(self.engine.scene(self.moment(state.active)), between_turns=True)

    def _remark(
        self, kind: Kind, conversation_id: str, change: Callable[[State], State], given: Json, message_id: str | None
    ) -> Change:
        """An entry of the transcript that is no turn."""

        def step(engine: Engine, state: State, message: Message) -> Steps[tuple[State, None]]:
            return _at_once((change(state), None))

        return _change(kind, Message("", self.moment(None), conversation_id), step, given, message_id)

    def _applying(self, change: Change, blocks: bool) -> tuple[Steps[Answer], Actions]:
        """Which edition's actions it has is known only once it is the change's turn."""
        actions: dict[str, Limited] = {}

        def step(edition: Edition, state: State, early: bool) -> Steps[tuple[State, Turn | None]]:
            actions.update(self.actions_of(edition))
            return change.step(edition, state, early)

        return self.conversations.apply(replace(change, step=step), blocks), actions

    def moment(self, now: Time) -> dt.datetime:
        return self.engine.local(
            dt.datetime.fromisoformat(now) if isinstance(now, str) else now or dt.datetime.now(dt.UTC)
        )


def _change(kind: Kind, message: Message, step: Step, given: Json, message_id: str | None = None) -> Change:
    def run(edition: Edition, state: State, early: bool) -> Steps[tuple[State, Turn | None]]:
        return step(edition.engine, state, replace(message, early=True) if early else message)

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

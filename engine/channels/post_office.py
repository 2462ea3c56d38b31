"""One channel at work: it takes callbacks into mailboxes, and keeps count of how things go."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import time
from typing import TypeVar

from .. import limits
from ..api.turn import Json
from ..effects.effect_runner import Steps
from ..errors import StoreError
from ..policy.handoff import NotPassedOn
from ..runtime.runtime import Runtime
from ..support.logs import log
from .channel import Channel, Incoming
from .fitting import Buttons, fitted
from .mailbox import Feed, Lost, Mailbox
from .mailboxes import Held, Mailboxes
from .turns import Apply, Turns

T = TypeVar("T")
Count = Callable[[str, str, int], None]  # the channel, what happened, and how often

_BEFORE_THE_FIRST_CALLBACK = 600  # seconds from which an account's messages are answered
_GATHER = 0.03  # seconds for which an account's callbacks are gathered
_NOTE_EVERY = 30  # seconds


class PostOffice:
    def __init__(self, channel: Channel, runtime: Runtime, apply: Apply, count: Count) -> None:
        self.channel, self.mailboxes = channel, Mailboxes(channel, runtime.store)
        self.turns, self._runtime, self._apply, self._count = Turns(channel, runtime, apply), runtime, apply, count
        self.wake: Callable[[float], None] = lambda _: None  # says when something here is due
        self.is_closing = False
        self._calls, self._calling = dict[str, asyncio.Task[None]](), asyncio.Lock()
        self._noted: tuple[str | None, float] = None, 0

    async def run(self, steps: Steps[T]) -> T:
        return await self._runtime.arun(steps)

    async def update(self, held: Held, change: Callable[[Mailbox], T]) -> T:
        return await self.run(self.mailboxes.update(held, change))

    def count(self, what: str, number: int = 1) -> None:
        self._count(self.channel.name, what, number)

    async def deposit(self, messages: Sequence[Incoming]) -> list[Held]:
        """They are on disk when it returns. Raises GaikouError."""
        by_name = defaultdict[str, list[Incoming]](list)
        for message in messages:
            # One character too many shows that it was refused, and JSON can carry half a surrogate pair.
            text = message.text[: limits.MESSAGE_LENGTH + 1].encode(errors="replace").decode()
            own = replace(message, text=text, attachments=message.attachments[: limits.ATTACHMENTS])
            by_name[self.mailboxes.name_of(message.address)].append(own)
        return await asyncio.gather(*(self._deposit(Held(name), own) for name, own in by_name.items()))

    async def _deposit(self, held: Held, messages: list[Incoming]) -> Held:
        new = await self.update(held, lambda box: sum(map(box.add, messages)))
        self.count("received", new)
        self.count("repeated", len(messages) - new)
        self.wake(self.mailboxes.due_at(held.box))
        return held

    async def call_for(self, feed: str, token: str) -> None:
        """All of an account's callbacks change one record, so those that come together share a write."""
        if feed not in self._calls:
            self._calls[feed] = asyncio.create_task(self._note_call(feed, token))
        await asyncio.shield(self._calls[feed])

    async def _note_call(self, feed: str, token: str) -> None:
        def note(box: Mailbox) -> None:
            box.feed = box.feed or Feed(since=time() - _BEFORE_THE_FIRST_CALLBACK)
            box.feed.token, box.feed.called, box.feed.next = token, time(), min(box.feed.next or time(), time())

        async with self._calling:
            await asyncio.sleep(_GATHER)
            del self._calls[feed]
            await self.update(Held(self.mailboxes.name_of((feed,))), note)
        self.wake(time())

    def carry(self, name: str, reply: Json, key: str) -> Steps[None]:
        """Puts what a person sends from the console into the outbox. Raises NotPassedOn."""
        held = yield from self.mailboxes.read(name)
        yield from self.mailboxes.update(held, partial(self._add_reply, f"{name}\n{key}", reply))
        self.wake(time())

    def _add_reply(self, key: str, reply: Json, box: Mailbox) -> None:
        can = self.channel.abilities
        if not box.is_new(key):
            return
        if box.with_agents_since is not None:
            raise NotPassedOn("the platform's own agents have this conversation: answer there", "with_agents")
        if not can.sends_later:
            raise NotPassedOn("this channel can only answer the customer's own messages: set `app_secret`", "no_way")
        buttons: Buttons = next((it["buttons"] for it in reply["parts"] if it["type"] == "buttons"), [])
        messages, box.numbered = fitted(key, reply["text"], buttons, can, box.has_buttons)
        if cause := box.why_not_sendable(can, time(), len(box.outbox) + len(messages) - 1):
            raise NotPassedOn(cause, "over_quota")
        box.outbox, box.transfers_until = box.outbox + messages, 0

    async def report(self, name: str, lost: Lost) -> None:
        log.error("A reply on %s was not delivered: %s", self.channel.name, lost.reason)
        answer = await self._apply(self._runtime.undelivered(name, lost.text, lost.reason, lost.id), {})
        self.count("undelivered", not answer.repeated)

    async def note(self, error: str | None) -> None:
        """Keeps how the platform last answered where every worker's console can read it."""
        if self._noted[0] != error or time() - self._noted[1] > _NOTE_EVERY:
            self._noted = error, time()
            with suppress(StoreError):
                await self.run(self._runtime.records.put(self._state_name, json.dumps(self._noted).encode()))

    async def state(self) -> Json:
        due = await self.run(self.mailboxes.due(time(), 0))
        stored = await self.run(self._runtime.records.get(self._state_name))
        error, noted = json.loads(stored) if stored else (None, None)
        behind = round(time() - due.oldest, 1) if due.oldest else 0
        return {"name": self.channel.name, "waiting": due.count, "behind": behind, "error": error, "called": noted}

    @property
    def _state_name(self) -> str:
        return f"#state:{self.channel.name}"

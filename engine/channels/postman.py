"""Works through one mailbox: reports what was lost, sends what is waiting, and only then applies the next message."""

import asyncio
import math
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import time
from typing import TypeVar

from .. import limits
from ..errors import GaikouError, StoreError
from ..support.logs import log
from .channel import Incoming, Outgoing, PlatformError
from .mailbox import Feed, Lost, Mailbox
from .mailboxes import Held, address_of
from .post_office import PostOffice

T = TypeVar("T")

PAUSES = (1, 2, 5, 15, 30, 60)  # seconds before each further try
_TRIES_OF_A_FAULT = 3  # for an error that is neither the store's nor the platform's
_TOKEN_LASTS, _PULL_EVERY = 540, 300  # seconds; a callback may be lost, so a feed is also read without one
_KEPT_SENT = 5
_ON_ITS_WAY_BACK = 0.25  # seconds by which a customer may see a message before the platform says that it has it


class _Overtaken(Exception):
    """The lease has lapsed and another worker has the mailbox, or its conversation has been deleted."""


class Postman:
    """It holds a lease, so that one worker has the mailbox. After a crash that lapses, and another goes on."""

    def __init__(self, office: PostOffice, name: str) -> None:
        self._office, self._channel, self._join = office, office.channel, office.mailboxes.join
        self._held, self._address, self._owner = Held(name), address_of(name), secrets.token_hex(6)

    async def work(self) -> float:
        """Returns when the mailbox is next due. Raises StoreError."""
        self._held = await self._office.run(self._office.mailboxes.read(self._held.name))
        if not self._is_free(self._held.box) or not await self._office.update(self._held, self._claim):
            return math.inf
        renewing = asyncio.create_task(self._renew())
        try:
            while not self._office.is_closing and (step := self._next_step(self._held.box)):
                await self._try(step)
            await self._change(lambda box: setattr(box, "owner", ""))
        except _Overtaken:
            return math.inf
        finally:
            renewing.cancel()
        return self._office.mailboxes.due_at(self._held.box)

    def _is_free(self, box: Mailbox) -> bool:
        return self._office.mailboxes.due_at(box) <= time()

    def _claim(self, box: Mailbox) -> bool:
        if is_free := self._is_free(box):
            box.owner, box.lease = self._owner, time() + limits.LEASE
        return is_free

    async def _renew(self) -> None:
        with suppress(_Overtaken):
            while True:
                await asyncio.sleep(limits.LEASE / 4)
                with suppress(StoreError):
                    await self._change(lambda _: None, Held(self._held.name, self._held.stored))

    async def _change(self, change: Callable[[Mailbox], T], held: Held | None = None) -> T:
        def as_owner(box: Mailbox) -> T:
            if box.owner != self._owner:
                raise _Overtaken
            box.lease = time() + limits.LEASE
            return change(box)

        return await self._office.update(held or self._held, as_owner)

    async def _done(self, change: Callable[[Mailbox], object]) -> None:
        def and_start_afresh(box: Mailbox) -> None:
            change(box)
            box.tries = 0

        await self._change(and_start_afresh)

    def _next_step(self, box: Mailbox) -> Callable[[Mailbox], Awaitable[None]] | None:
        can = self._channel.abilities
        if box.due(can, self._join) > time():
            return None
        if box.lost:
            return self._report
        if box.outbox and can.sends_later:
            return self._send
        if box.uncollected_at() <= time():
            return self._note_uncollected
        return self._pull if box.feed else self._apply

    async def _try(self, step: Callable[[Mailbox], Awaitable[None]]) -> None:
        """What has come in is tried for as long as it takes, unless the fault is this program's own."""
        try:
            await step(box := self._held.box)
        except _Overtaken:
            raise
        except Exception as error:
            is_expected = isinstance(error, GaikouError)
            cause = str(error) if is_expected else f"the message could not be handled: {type(error).__name__}"
            log.warning("%s: %s", self._channel.name, cause, exc_info=not is_expected)
            self._office.count("retried")
            if step == self._apply and not is_expected and box.tries + 1 >= _TRIES_OF_A_FAULT:
                await self._done(lambda it: self._give_up_batch(it, cause))
            else:
                await self._change(_put_off)
            await self._office.note(cause)

    def _give_up_batch(self, box: Mailbox, cause: str) -> None:
        box.lost += [Lost(it.id, it.text, cause) for it in box.inbox[: box.batch]]
        box.inbox, box.batch = box.inbox[box.batch :], 0

    async def _apply(self, _: Mailbox) -> None:
        await self._change(lambda it: setattr(it, "batch", len(it.next_batch(self._join))))
        box = self._held.box
        batch = box.inbox[: box.batch]
        note = (
            _failed_later(batch[0])
            if batch[0].kind == "failed"
            else await self._office.turns.take(self._held.name, box, batch)
        )

        def applied(box: Mailbox) -> None:
            box.inbox, box.batch = box.inbox[len(batch) :], 0
            note(box)

        await self._done(applied)

    async def _send(self, box: Mailbox) -> None:
        message, began = box.outbox[0], time()
        failure = box.why_not_sendable(self._channel.abilities, began) if message.kind == "message" else None
        try:
            if not failure:
                await self._call(message)
        except PlatformError as error:
            if error.may_pass and box.tries < len(PAUSES):
                raise
            failure = str(error)
        await self._done(lambda it: _note_sent(it, message, began, failure))
        self._office.count("sent", not failure)
        await self._office.note(failure)

    async def _call(self, message: Outgoing) -> None:
        if message.kind == "handoff":
            await self._channel.hand_off(self._address, message.text)
        else:
            await self._channel.send(self._address, message)

    async def _note_uncollected(self, _: Mailbox) -> None:
        """The reply stays, and goes with the answer to the customer's next message."""

        def note(box: Mailbox) -> None:
            if box.uncollected_at() <= time():
                box.overdue = box.outbox[-1].id
                text = "\n".join(it.text for it in box.outbox)
                box.lost.append(
                    Lost(box.overdue, text, "no callback was left to carry it, so it waits for the customer to write")
                )

        await self._done(note)

    async def _report(self, box: Mailbox) -> None:
        lost = box.lost[0]
        await self._office.report(self._held.name, lost)
        await self._done(lambda it: it.lost.pop(0))

    async def _pull(self, box: Mailbox) -> None:
        """The cursor moves only once the page is in its customers' mailboxes, where a repeat is known by its id."""
        feed, began = box.feed, time()
        assert feed
        token = feed.token if began - feed.called < _TOKEN_LASTS else ""
        page = await self._channel.pull(self._address[-1], token, feed.cursor)
        await self._office.deposit([it for it in page.messages if (it.sent or began) >= feed.since])

        def moved(box: Mailbox) -> None:
            own: Feed = box.feed or feed
            is_called_again = own.called != feed.called
            own.cursor, own.next = page.cursor, began if page.has_more or is_called_again else time() + _PULL_EVERY

        await self._done(moved)
        await self._office.note(None)


def _put_off(box: Mailbox) -> None:
    box.retry_at = time() + PAUSES[min(box.tries, len(PAUSES) - 1)]
    box.tries += 1


def _note_sent(box: Mailbox, message: Outgoing, began: float, failure: str | None) -> None:
    box.outbox.pop(0)
    if failure:
        box.lost.append(
            Lost(message.id, message.text, f"the handoff failed: {failure}" if message.kind == "handoff" else failure)
        )
        box.numbered = []
        box.inbox[box.batch : box.batch] = [Incoming(message.id, (), "not_transferred")] * (message.kind == "handoff")
    elif message.kind == "handoff":
        box.with_agents_since = time()
    else:
        box.sent = dict([*box.sent.items(), (message.id, message.text)][-_KEPT_SENT:])
        box.used, box.shown_at = box.used + (box.written_at < began), max(began, time() - _ON_ITS_WAY_BACK)


def _failed_later(event: Incoming) -> Callable[[Mailbox], None]:
    def note(box: Mailbox) -> None:
        if event.about in box.sent:  # or it is an agent's message
            box.lost.append(Lost(event.about, box.sent.pop(event.about), event.text))
            box.numbered = []

    return note

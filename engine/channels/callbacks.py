"""Verifies a platform's callback, stores what it brings, and only then answers it."""

import asyncio
from functools import partial
from time import monotonic, time

from ..policy.handoff import asks_for_bot
from ..wording.words import phrase
from .channel import Answer, Callback, Incoming
from .dispatcher import Dispatcher
from .mailbox import Mailbox
from .mailboxes import Held
from .post_office import PostOffice

DEADLINE = 5.0  # seconds in which WeChat wants its answer
_MARGIN = 0.12  # of that, for the way back
_TRIES = 3
_KEPT_ANSWERS = 5
_LOOK_EVERY = 0.1  # seconds, where another worker has the turn


async def answer_callback(office: PostOffice, dispatcher: Dispatcher, callback: Callback) -> Answer:
    """Raises Refused, and GaikouError if the platform is to try again."""
    began, channel = monotonic(), office.channel
    received = channel.receive(callback)
    for feed, token in received.feeds.items():
        await office.call_for(feed, token)
    boxes = await office.deposit(received.messages)
    if not boxes or received.messages[0].kind == "ended":
        return Answer()
    message, held = received.messages[0], boxes[0]
    if channel.abilities.sends_later:
        return channel.answer(message, "", _is_for_agents(held.box, message))
    text = await _reply_in_time(office, dispatcher, held, message, began + DEADLINE * (1 - _MARGIN))
    if text is not None:
        return channel.answer(message, text, _is_for_agents(held.box, message))
    if held.box.deliveries >= _TRIES:
        return channel.answer(message, phrase("still_working"), transfers=False)
    await asyncio.sleep(began + DEADLINE * (1 + _MARGIN) - monotonic())  # so that it gives up, and tries again
    return Answer("", status=channel.retry_status)


def _is_for_agents(box: Mailbox, message: Incoming) -> bool:
    """An event cannot be transferred."""
    return box.transfers_until > time() and message.kind == "message" and not asks_for_bot(message.text)


async def _reply_in_time(
    office: PostOffice, dispatcher: Dispatcher, held: Held, message: Incoming, deadline: float
) -> str | None:
    while any(it.id == message.id for it in held.box.inbox):
        if (left := deadline - monotonic()) <= 0:
            return None
        await asyncio.wait([dispatcher.work_on(office, held.name)], timeout=left)
        held.stored = (await office.run(office.mailboxes.read(held.name))).stored
        if any(it.id == message.id for it in held.box.inbox):
            await asyncio.sleep(min(_LOOK_EVERY, deadline - monotonic()))
    is_new, text = await office.update(held, partial(_collect, message.id, office.channel.abilities.text_bytes))
    office.count("sent", is_new and bool(text))
    return text


def _collect(message_id: str, most: int, box: Mailbox) -> tuple[bool, str]:
    """As much of the outbox as one answer holds. A repeat of the callback gets the same."""
    if message_id in box.answers:
        return False, box.answers[message_id]
    texts: list[str] = []
    while box.outbox and len("\n".join([*texts, box.outbox[0].text]).encode()) <= most:
        texts.append(box.outbox.pop(0).text)
        box.shown_at = time()
    texts += [phrase("more_to_come")] * bool(box.outbox)
    box.answers = dict([*box.answers.items(), (message_id, "\n".join(texts))][-_KEPT_ANSWERS:])
    return True, "\n".join(texts)

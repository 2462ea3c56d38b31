"""All that is on its way to or from one customer. It is one record in the store, and so changes whole or not at all."""

import math
from dataclasses import dataclass, field
from time import time

from .. import limits
from ..errors import GaikouError
from ..policy.handoff import asks_for_bot
from ..state.codec import VERSION
from ..support.plain_data import fingerprint
from .channel import Abilities, Incoming, Outgoing

_REMEMBERED = 300  # ids of messages
_LONGEST_JOIN = 5  # seconds
_UNCOLLECTED = 20  # seconds after which the last of a callback's tries is over


class MailboxFull(GaikouError):
    """The platform is to deliver the message again."""


@dataclass
class Lost:
    """What did not reach the customer, and has yet to be reported."""

    id: str
    text: str
    reason: str
    since: float = field(default_factory=time)


@dataclass
class Feed:
    """Where the fetching of a platform account's messages has got to."""

    since: float  # a first fetch also gives days of older messages, which are not answered
    cursor: str = ""
    token: str = ""
    called: float = 0  # the time of the latest callback
    next: float = 0


@dataclass
class Mailbox:
    version: int = VERSION
    inbox: list[Incoming] = field(default_factory=list)
    batch: int = 0  # of those, how many are being applied as one. It is stored first, so a retry joins the same
    outbox: list[Outgoing] = field(default_factory=list)
    lost: list[Lost] = field(default_factory=list)
    feed: Feed | None = None  # in place of all those, for an account
    seen: list[str] = field(default_factory=list)
    sent: dict[str, str] = field(default_factory=dict)  # the latest texts by id, as a platform may fail one later
    user: str = ""
    has_buttons: bool = False
    numbered: list[str] = field(default_factory=list)  # the payloads that the last reply gave numbers to
    written_at: float = 0  # when the customer last wrote
    lag: float | None = None  # the least by which a message came after its own time, which also covers a wrong clock
    used: int = 0  # of the quota since then
    shown_at: float = 0  # when the last reply went out
    with_agents_since: float | None = None  # those of the platform
    transfers_until: float = 0  # the time up to which a callback is answered with a handoff
    answers: dict[str, str] = field(default_factory=dict)  # to the latest callbacks, by message id
    deliveries: int = 0  # of the latest message
    overdue: str = ""  # the id of the last reply that was reported for want of a callback to carry it
    tries: int = 0
    retry_at: float = 0
    owner: str = ""  # who is working on it
    lease: float = 0  # and until when

    def is_new(self, message_id: str) -> bool:
        """It is true once for each id."""
        if (key := fingerprint(message_id)[:12]) in self.seen:
            return False
        self.seen = [*self.seen, key][-_REMEMBERED:]
        return True

    def add(self, message: Incoming) -> bool:
        """False for a repeat. Raises MailboxFull."""
        if not self.is_new(message.id):
            self.deliveries += 1
            return False
        if len(self.inbox) >= limits.INBOX:
            raise MailboxFull(f"over {limits.INBOX} messages of one customer are waiting")
        later = (at for at, it in enumerate(self.inbox) if at >= self.batch and 0 < message.order < it.order)
        self.inbox.insert(next(later, len(self.inbox)), message)
        if message.sent:
            lag = message.received - message.sent
            self.lag = lag if self.lag is None else min(self.lag, lag)
        if message.kind in ("message", "button"):
            self.user, self.has_buttons = message.user or self.user, message.has_buttons
            self.written_at, self.used, self.deliveries = message.sent or message.received, 0, 1
        return True

    def next_batch(self, join: float) -> list[Incoming]:
        """The first message, with the further pieces of the same thought."""
        batch = self.inbox[: self.batch or 1]
        for message in self.inbox[1:] if not self.batch and join and self.can_join(batch[0]) else ():
            pieces = [*batch, message]
            is_short = sum(len(it.text) + 1 for it in pieces) <= limits.MESSAGE_LENGTH
            is_soon = _time_of(message) - _time_of(batch[-1]) <= math.ceil(join)
            if not (self.can_join(message) and is_short and is_soon and message.with_agents == batch[0].with_agents):
                break
            batch = pieces
        return batch

    def can_join(self, message: Incoming) -> bool:
        """What counts only as a whole message stands alone, and so does what cannot be read."""
        is_whole = self.picked(message) or asks_for_bot(message.text)
        return message.kind == "message" and bool(message.text or message.attachments) and not is_whole

    def picked(self, message: Incoming) -> str | None:
        """The payload that a bare number stands for."""
        number = message.text.strip(" \n.。)）")
        is_offered = number.isdecimal() and len(number) < 3 and 0 < int(number) <= len(self.numbered)
        return self.numbered[int(number) - 1] if is_offered and not self.is_early(message) else None

    def is_early(self, message: Incoming) -> bool:
        """Whether it was written before the customer could see the last reply, which it then does not answer."""
        written = message.sent + 1 + (self.lag or 0) if message.sent else math.inf  # at the latest
        return bool(self.outbox) or min(message.received, written) < self.shown_at

    def why_not_sendable(self, can: Abilities, now: float, waiting: int = 0) -> str | None:
        if can.window and now - self.written_at > can.window:
            return f"the customer has not written for {can.window / 3600:g} hours"
        if can.quota and self.used + waiting >= can.quota:
            return f"the platform takes only {can.quota} messages after each of the customer's"
        return None

    def ready_at(self, join: float) -> float:
        """When the next batch is to be applied."""
        batch = self.next_batch(join)
        if self.batch or len(batch) < len(self.inbox) or not self.can_join(batch[0]):
            return batch[0].received
        return min(batch[-1].received + join, batch[0].received + _LONGEST_JOIN)

    def uncollected_at(self) -> float:
        """Where a reply can only be the answer to a callback: when it counts as undelivered."""
        return self.outbox[-1].queued + _UNCOLLECTED if self.outbox and self.outbox[-1].id != self.overdue else math.inf

    def due(self, can: Abilities, join: float) -> float:
        """When there is next something to do."""
        times = [self.lost[0].since if self.lost else math.inf, self.feed.next if self.feed else math.inf]
        if self.outbox:
            times.append(self.outbox[0].queued if can.sends_later else self.uncollected_at())
        if self.inbox:
            times.append(self.ready_at(join))
        return max(min(times), self.retry_at)


def _time_of(message: Incoming) -> float:
    return message.sent or message.received

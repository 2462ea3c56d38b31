"""Conversations in this process, up to a limit."""

import threading
from collections import OrderedDict, deque
from concurrent.futures import Future
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, TypeVar

from .. import limits
from ..state.model import State
from .base import Expiry, Found, Pending, Store, Ticket, Write

T = TypeVar("T")


@dataclass
class _Conversation:
    state: State | None = None
    expires: float = 0
    transcript: deque[bytes] = field(default_factory=lambda: deque(maxlen=limits.REMEMBERED_MESSAGES))
    answers: dict[str, bytes] = field(default_factory=dict)  # by message id, the latest last


class MemoryStore(Store):
    def __init__(self, expiry: Expiry) -> None:
        super().__init__(expiry)
        self._lock = threading.Lock()
        self._kept: OrderedDict[str, _Conversation] = OrderedDict()  # the one idle longest first
        self._queues: dict[str, dict[Ticket, None]] = {}

    def enter(self, ticket: Ticket, message_id: str | None) -> Pending[Found | None]:
        with self._lock:
            self._forget()
            queue = self._queues.setdefault(ticket.key, {})
            queue[ticket] = None
            if next(iter(queue)) != ticket:
                return _ready(None)
            kept = self._kept.get(ticket.key) or _Conversation()
            return _ready(Found(kept.state, [kept.answers[message_id]] if message_id in kept.answers else []))

    def write(self, ticket: Ticket, write: Write) -> Pending[bool]:
        with self._lock:
            queue = self._queues.get(ticket.key, {})
            if ticket not in queue:
                return _ready(False)
            if write.clear:
                self._kept.pop(ticket.key, None)
            if write.state is not None:
                self._keep(ticket.key, write)
            if not write.stay:
                del queue[ticket]
            if not queue:
                del self._queues[ticket.key]
            return _ready(True)

    def read(self, key: str, entries: int | None) -> Pending[Found]:
        with self._lock:
            self._forget()
            kept = self._kept.get(key) or _Conversation()
            start = 0 if entries is None else max(0, len(kept.transcript) - entries)
            return _ready(Found(kept.state, list(kept.transcript)[start:]))

    def probe(self) -> Pending[None]:
        return _ready(None)

    def close(self) -> None:
        """It holds no thread and no connection."""

    def pack(self, state: State) -> Any:
        return state  # it is immutable, and JSON would add a fifth to a turn's time

    def unpack(self, packed: Any) -> State:
        assert isinstance(packed, State)
        return packed

    def _keep(self, key: str, write: Write) -> None:
        kept = self._kept.setdefault(key, _Conversation())
        self._kept.move_to_end(key)
        kept.state, kept.expires = write.state, monotonic() + self.expiry.seconds
        if write.entry is None:
            return
        kept.transcript.append(write.entry)
        if write.message_id is not None:
            kept.answers[write.message_id] = write.entry
        if len(kept.answers) > limits.REMEMBERED_MESSAGES:
            del kept.answers[next(iter(kept.answers))]

    def _forget(self) -> None:
        """Those that have expired or are too many, but none that is in use."""
        now, gone = monotonic(), list[str]()
        for key, kept in self._kept.items():
            if kept.expires > now and len(self._kept) - len(gone) <= limits.CONVERSATIONS:
                break
            gone += [] if key in self._queues else [key]
        for key in gone:
            del self._kept[key]


def _ready(result: T) -> Future[T]:
    future = Future[T]()
    future.set_result(result)
    return future

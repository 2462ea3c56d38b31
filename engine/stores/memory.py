"""Conversations in this process, up to a limit."""

import threading
from collections import OrderedDict, deque
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, TypeVar

from .. import limits
from ..state.model import State
from .base import (
    NOTICE_HEAD,
    Due,
    Expiry,
    Found,
    Listed,
    Overview,
    Pending,
    Search,
    Store,
    Swap,
    Ticket,
    Write,
    shelf_of,
)

T = TypeVar("T")


@dataclass
class _Conversation:
    state: State | None = None
    expires: float = 0
    transcript: deque[bytes] = field(default_factory=lambda: deque(maxlen=limits.REMEMBERED_MESSAGES))
    answers: dict[str, bytes] = field(default_factory=dict)  # by message id, the latest last
    overview: Overview | None = None  # with all that was said


class MemoryStore(Store):
    def __init__(self, expiry: Expiry) -> None:
        super().__init__(expiry)
        self._lock = threading.Lock()
        self._kept: OrderedDict[str, _Conversation] = OrderedDict()  # the one idle longest first
        self._queues: dict[str, dict[Ticket, None]] = {}
        self._counts: dict[str, dict[str, int]] = {}
        self._notices: list[bytes] = []
        self._records: dict[str, bytes] = {}
        self._due: dict[str, float] = {}
        self._record_expiry: dict[str, float] = {}  # the one that was written first comes first

    def enter(self, ticket: Ticket, message_id: str | None) -> Pending[Found | None]:
        with self._lock:
            self._forget()
            queue = self._queues.setdefault(ticket.key, {})
            queue[ticket] = None
            if next(iter(queue)) != ticket:
                return _ready(None)
            kept = self._kept.get(ticket.key) or _Conversation()
            entries = [kept.answers[message_id]] if message_id in kept.answers else []
            return _ready(
                Found(
                    kept.state,
                    entries,
                    kept.overview.digest if kept.overview else None,
                    b"".join(self._notices[-1:])[:NOTICE_HEAD],
                )
            )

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

    def listed(self, search: Search) -> Pending[Listed]:
        with self._lock:
            self._forget()
            kept = [(key, it.overview) for key, it in reversed(self._kept.items()) if it.overview]
        flagged = sorted((it for it in kept if it[1].flags & search.flag == search.flag), key=lambda it: -it[1].time)
        stretch, skipped = flagged[search.start : search.start + search.length], len(self.expiry.prefix or "")
        rows = [(key, it.digest) for key, it in stretch if search.text in it.said + key[skipped:].lower()]
        return _ready(Listed(rows[: search.most], len(stretch) < search.length))

    def unlisted(self, cursor: str) -> Pending[tuple[str, list[str]]]:
        return _ready(("", []))

    def add_overview(self, key: str, overview: Overview) -> Pending[None]:
        with self._lock:
            if (kept := self._kept.get(key)) and not kept.overview:
                self._keep_overview(kept, overview)
        return _ready(None)

    def counts(self, days: Sequence[str]) -> Pending[dict[str, dict[str, int]]]:
        with self._lock:
            return _ready({day: dict(self._counts.get(day, {})) for day in days})

    def announce(self, notices: Sequence[bytes]) -> Pending[None]:
        with self._lock:
            self._notices += notices
        return _ready(None)

    def notices(self, only_latest: bool = False) -> Pending[list[bytes]]:
        return _ready(self._notices[-1 if only_latest else 0 :])

    def record(self, key: str) -> Pending[bytes | None]:
        return _ready(self._records.get(key))

    def swap(self, change: Swap) -> Pending[tuple[bool, bytes | None]]:
        with self._lock:
            while (key := next(iter(self._record_expiry), None)) and self._record_expiry[key] <= monotonic():
                del self._record_expiry[key], self._records[key]
            if (found := self._records.get(change.key)) != change.old:
                return _ready((False, found))
            expires = change.lifetime and monotonic() + change.lifetime
            tables: list[tuple[dict[str, Any], Any]] = [
                (self._records, change.new),
                (self._due, change.due),
                (self._record_expiry, expires),
            ]
            for table, value in tables:
                table.pop(change.key, None)
                table.update({} if value is None else {change.key: value})
            return _ready((True, change.new))

    def due(self, shelf: str, until: float, most: int) -> Pending[Due]:
        with self._lock:
            found = sorted((at, key) for key, at in self._due.items() if at <= until and shelf_of(key) == shelf)
        return _ready(Due([key for _, key in found[:most]], len(found), found[0][0] if found else None))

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
        if write.overview:
            self._keep_overview(kept, write.overview)
        if write.message_id is not None:
            kept.answers[write.message_id] = write.entry
        if len(kept.answers) > limits.REMEMBERED_MESSAGES:
            del kept.answers[next(iter(kept.answers))]

    def _keep_overview(self, kept: _Conversation, new: Overview) -> None:
        said = (kept.overview.said if kept.overview else "") + new.said
        kept.overview = Overview(new.time, new.flags, said[-limits.SEARCHED :], new.digest, {})
        for (day, name), count in new.counts.items():
            counts = self._counts.setdefault(day, {})
            counts[name] = counts.get(name, 0) + count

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

"""The part that the stores for several processes have in common: a thread, batches and leases."""

import os
import threading
import weakref
from abc import abstractmethod
from collections import OrderedDict
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any, Generic, TypeVar

from .. import limits
from ..errors import StoreError
from ..state import codec
from ..state.model import State
from .base import PROBE, Expiry, Found, Pending, Store, Ticket, Write

Job = TypeVar("Job")

_RENEWALS = 4  # in one lease
_BATCH = 200  # jobs
_PARSED = 1000  # states


class SharedStore(Store, Generic[Job]):
    """One thread does all that has been asked meanwhile at once, so that many turns share a commit or a round trip.

    It also renews this process's tickets. Those of a process that has died lapse, and their queues move on.
    """

    def __init__(self, expiry: Expiry) -> None:
        super().__init__(expiry)
        self._parsed = OrderedDict[bytes, State]()  # spares parsing what this process wrote, if it comes back as it was
        self._start_afresh()
        _stores().add(self)

    def _start_afresh(self) -> None:
        """Also in a forked worker, which inherits neither the thread nor its parent's places."""
        self._lock, self._running = threading.Lock(), threading.Lock()
        self._tickets: set[Ticket] = set()
        self._jobs: SimpleQueue[tuple[Job, Future[Any]] | None] = SimpleQueue()  # None ends the thread
        self._thread: threading.Thread | None = None

    def enter(self, ticket: Ticket, message_id: str | None) -> Pending[Found | None]:
        self._tickets.add(ticket)
        return self._submit(self._entering(ticket, message_id))

    def write(self, ticket: Ticket, write: Write) -> Pending[bool]:
        if not write.stay:
            self._tickets.discard(ticket)
        return self._submit(self._writing(ticket, write))

    def read(self, key: str, entries: int | None) -> Pending[Found]:
        return self._submit(self._reading(key, entries))

    def probe(self) -> Pending[None]:
        return self._submit(self._probing(os.urandom(PROBE)))

    def scan(self, cursor: str) -> Pending[tuple[str, list[str]]]:
        """The next cursor and some keys, which may repeat. The first cursor is empty, and so is the last."""
        return self._submit(self._scanning(cursor))

    def close(self) -> None:
        with self._lock:
            if self._thread:
                self._jobs.put(None)
                if self._thread is not threading.current_thread():  # as when a forgotten bot is collected there
                    self._thread.join()
            self._thread = None

    def pack(self, state: State) -> bytes:
        packed = codec.dumps(state).encode()
        self._parsed[packed] = state
        if len(self._parsed) > _PARSED:
            self._parsed.popitem(last=False)
        return packed

    def unpack(self, packed: bytes) -> State:
        return self._parsed.pop(packed, None) or codec.loads(packed)

    @abstractmethod
    def _entering(self, ticket: Ticket, message_id: str | None) -> Job: ...

    @abstractmethod
    def _writing(self, ticket: Ticket, write: Write) -> Job: ...

    @abstractmethod
    def _reading(self, key: str, entries: int | None) -> Job: ...

    @abstractmethod
    def _probing(self, filler: bytes) -> Job: ...

    @abstractmethod
    def _scanning(self, cursor: str) -> Job: ...

    @abstractmethod
    def _upkeep(self, tickets: Sequence[Ticket]) -> list[Job]:
        """Renews those tickets that still have their place, and removes what has expired."""

    @abstractmethod
    def _run(self, jobs: Sequence[Job]) -> list[Any]:
        """The results, once they are durable. It connects if need be."""

    @abstractmethod
    def _disconnect(self) -> None: ...

    def _submit(self, job: Job) -> Future[Any]:
        future = Future[Any]()
        future.set_running_or_notify_cancel()  # from here on, cancelling a caller does not stop it
        with self._lock:
            if self._thread is None:
                self._jobs = SimpleQueue()
                self._thread = threading.Thread(target=self._work, args=[self._jobs], name="gaikou-store", daemon=True)
                self._thread.start()
            self._jobs.put((job, future))
        return future

    def _work(self, jobs: SimpleQueue[tuple[Job, Future[Any]] | None]) -> None:
        due, batch = monotonic(), list[tuple[Job, Future[Any]] | None]()
        while None not in batch:
            batch = _waiting(jobs, due - monotonic())
            if asked := [it for it in batch if it]:
                for (_, future), result in zip(asked, self._results([job for job, _ in asked]), strict=True):
                    future.set_result(result)
            if monotonic() >= due:
                self._results(self._upkeep(list(self._tickets)))
                due = monotonic() + limits.LEASE / _RENEWALS
        with self._running:
            self._disconnect()

    def _results(self, jobs: Sequence[Job]) -> list[Any]:
        with self._running:
            try:
                return self._run(jobs) if jobs else []
            except Exception as error:
                with suppress(Exception):
                    self._disconnect()
                return [unavailable(error) for _ in jobs]


@cache
def _stores() -> "weakref.WeakSet[SharedStore[Any]]":
    """Those of this process. None is connected during a fork: SQLite loses what a child writes, if one is."""
    stores, paused = weakref.WeakSet[SharedStore[Any]](), threading.local()

    def pause() -> None:
        paused.stores = sorted(stores, key=id)
        for store in paused.stores:
            store._running.acquire()
            store._disconnect()

    def go_on() -> None:
        while paused.stores:
            paused.stores.pop()._running.release()

    def start_afresh() -> None:
        while paused.stores:
            paused.stores.pop()._start_afresh()

    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=pause, after_in_parent=go_on, after_in_child=start_afresh)
    return stores


def unavailable(error: Exception) -> StoreError:
    return error if isinstance(error, StoreError) else StoreError(f"the store is unavailable: {error}")


def _waiting(jobs: SimpleQueue[Job], seconds: float) -> list[Job]:
    """All that is in the queue, after waiting so long for the first."""
    batch = []
    with suppress(Empty):
        batch.append(jobs.get(timeout=max(0, seconds)))
        while len(batch) < _BATCH:
            batch.append(jobs.get_nowait())
    return batch

"""Takes each conversation's messages one at a time, in order of arrival."""

import os
import secrets
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import TypeVar

from ..effects.effect_runner import Steps, Wait
from ..errors import GaikouError, StoreError
from ..stores.base import Found, Pending, Store, Ticket, Write, settled

T = TypeVar("T")

# Seconds between asking the store whether it is one's turn. A caller in this process that leaves wakes the next.
_SOON, _OFTEN, _SELDOM = 0.002, 0.05, 1.0


@dataclass
class Place:
    """One caller in a queue."""

    ticket: Ticket
    message_id: str | None
    entering: Pending[Found | None]
    thread: int = field(default_factory=threading.get_ident)
    woken: Future[None] | None = None  # once it has had to wait
    left: bool = False


class Queues:
    """The store keeps the order, as other processes share it. This only spares the callers here from polling."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.RLock()  # an abandoned turn may be collected, and leave, at any moment
        self._name, self._numbers = secrets.token_hex(8), count()
        self._places: dict[str, dict[Ticket, Place]] = {}

    @contextmanager
    def join(self, key: str, message_id: str | None, blocks: bool) -> Iterator[Place]:
        ticket = Ticket(key, f"{self._name}-{os.getpid()}-{next(self._numbers)}")
        with self._lock:
            if blocks and any(it.thread == threading.get_ident() for it in self._places.get(key, {}).values()):
                raise GaikouError(
                    f"this thread has a turn of {key!r} under way, so waiting for it would never end: "
                    "in async code use ahandle, or make this call on another thread"
                )
            place = Place(ticket, message_id, self._store.enter(ticket, message_id))
            self._places.setdefault(key, {})[ticket] = place
        try:
            yield place
        finally:
            self._leave(place)

    def turn_of(self, place: Place) -> Steps[Found]:
        """Waits until it is first."""
        pause = _SOON
        while (found := (yield from result(place.entering))) is None:
            with self._lock:
                is_next = next(iter(self._places[place.ticket.key])) == place.ticket
            if place.woken:  # or else it asks again at once, as nobody could have woken it meanwhile
                yield Wait(place.woken, pause if is_next else _SELDOM)
            pause, place.woken = min(2 * pause, _OFTEN), Future()
            place.entering = self._store.enter(place.ticket, place.message_id)
        return found

    def write(self, place: Place, write: Write) -> Steps[None]:
        place.left = not write.stay
        if not (yield from result(self._store.write(place.ticket, write))):
            raise StoreError("the store lost track of this turn while it ran, and has not kept it: send it again")

    def _leave(self, place: Place) -> None:
        if not place.left:
            self._store.write(place.ticket, Write())
        with self._lock:
            places = self._places[place.ticket.key]
            del places[place.ticket]
            if not places:
                del self._places[place.ticket.key]
            elif (woken := next(iter(places.values())).woken) and not woken.done():
                woken.set_result(None)


def result(pending: Pending[T]) -> Steps[T]:
    if not pending.done():
        yield Wait(pending)
    return settled(pending)

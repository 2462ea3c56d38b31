"""One channel's mailboxes in the store. Whoever changes one does so only if nobody else has meanwhile."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TypeVar
from urllib.parse import quote, unquote

from pydantic import TypeAdapter, ValidationError

from ..effects.effect_runner import Steps
from ..errors import StoreError
from ..runtime.message_queue import result
from ..state.codec import versioned
from ..stores.base import Due, Store, Swap
from .channel import Address, Channel
from .mailbox import Mailbox

T = TypeVar("T")

_IDLE = 4 * 24 * 3600  # seconds: longer than any platform repeats a message for
_LEAST_IDLE = 3600


@dataclass
class Held:
    """A mailbox as it was last seen, which spares reading it before each change."""

    name: str  # its conversation's id
    stored: bytes | None = None

    @property
    def box(self) -> Mailbox:
        """A copy. Raises StoreError."""
        try:
            return _adapter().validate_python(versioned(self.stored)[1]) if self.stored else Mailbox()
        except ValidationError:
            raise StoreError("a channel's stored mailbox is damaged") from None


class Mailboxes:
    def __init__(self, channel: Channel, store: Store) -> None:
        self.channel, self._store, self._prefix = channel, store, store.expiry.prefix or ""
        self.join = channel.join if channel.abilities.sends_later else 0
        self._lifetime = min(_IDLE, max(_LEAST_IDLE, store.expiry.seconds))

    def name_of(self, address: Address) -> str:
        """It starts with the channel's name and no part holds a colon, so two platforms' ids never meet."""
        return ":".join([self.channel.name, *(quote(it, safe="", errors="replace") for it in address)])

    def read(self, name: str) -> Steps[Held]:
        return Held(name, (yield from result(self._store.record(self._prefix + name))))

    def update(self, held: Held, change: Callable[[Mailbox], T]) -> Steps[T]:
        """`change` is run again on a fresh copy for as long as someone else gets in first."""
        while True:
            outcome = change(box := held.box)
            new, due = _adapter().dump_json(box), self.due_at(box)
            lifetime = self._lifetime if due == math.inf else None
            swap = Swap(self._prefix + held.name, held.stored, new, None if due == math.inf else due, lifetime)
            is_swapped, held.stored = yield from result(self._store.swap(swap))
            if is_swapped:
                return outcome

    def due_at(self, box: Mailbox) -> float:
        return box.lease if box.owner else box.due(self.channel.abilities, self.join)

    def due(self, now: float, most: int) -> Steps[Due]:
        found = yield from result(self._store.due(self._prefix + self.channel.name, now, most))
        return Due([it.removeprefix(self._prefix) for it in found.keys], found.count, found.oldest)


def address_of(name: str) -> Address:
    return tuple(map(unquote, name.split(":")[1:]))


@cache
def _adapter() -> TypeAdapter[Mailbox]:
    return TypeAdapter(Mailbox)

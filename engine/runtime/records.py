"""Small things that a bot's processes share through its store, beside conversations."""

from ..effects.effect_runner import Steps
from ..stores.base import Store, Swap
from .message_queue import result


class Records:
    def __init__(self, store: Store) -> None:
        self._store, self._prefix = store, store.expiry.prefix or ""

    def get(self, name: str) -> Steps[bytes | None]:
        return (yield from result(self._store.record(self._prefix + name)))

    def put(self, name: str, new: bytes | None) -> Steps[None]:
        """None removes it."""
        is_swapped, old = False, None
        while not is_swapped:
            is_swapped, old = yield from result(self._store.swap(Swap(self._prefix + name, old, new)))

    def first(self, name: str, offered: bytes) -> Steps[bytes]:
        """What the first process to ask has offered."""
        return (yield from result(self._store.swap(Swap(self._prefix + name, None, offered))))[1] or offered

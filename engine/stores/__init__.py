"""Where conversations are kept."""

import math
from pathlib import Path

from ..errors import GaikouError
from .base import Store
from .memory import MemoryStore

MEMORY = "memory://"
_SQLITE = "sqlite:///"
_REDIS = ("redis://", "rediss://", "unix://")
_DAY = 24 * 60  # minutes
_CENTURY = 36_500 * _DAY  # stands for never, as a number that Redis takes


def open_store(address: str, expire_after: float | None = None) -> Store:
    """`expire_after` is in minutes. Memory has a bound of its own, so by default nothing in it expires."""
    if expire_after is None:
        expire_after = math.inf if address == MEMORY else _DAY
    if not expire_after > 0:
        raise GaikouError(f"conversations are to expire after {expire_after:g} minutes: give a number above 0, or inf")
    lifetime = min(expire_after, _CENTURY) * 60
    if address == MEMORY:
        return MemoryStore(lifetime)
    if path := sqlite_path(address):
        from .sqlite import SqliteStore

        return SqliteStore(path, lifetime)
    if address.startswith(_REDIS):
        from .redis import RedisStore

        return RedisStore(address, lifetime)
    # The address is not repeated, as it may hold a password.
    raise GaikouError(f"the store's address is none of {_SQLITE}FILE, redis://HOST:PORT/DB and {MEMORY}")


def sqlite_path(address: str) -> Path | None:
    file = address.removeprefix(_SQLITE)
    return None if file in (address, "", ":memory:") else Path(file).expanduser().absolute()

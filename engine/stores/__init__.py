"""Where conversations are kept."""

import math
from pathlib import Path

from .. import limits
from ..errors import GaikouError
from .base import VERSION_1_LIFETIME, Expiry, Store
from .memory import MemoryStore

MEMORY = "memory://"
SERVERS_DEFAULT = "sqlite:///gaikou.db"
_SQLITE = "sqlite:///"
_REDIS = ("redis://", "rediss://", "unix://")
_CENTURY = 36_500 * 24 * 60  # minutes; stands for never, as a number that Redis takes


def open_store(address: str, expire_after: float | None = None, prefix: str | None = None) -> Store:
    """`expire_after` is in minutes. Memory has a bound of its own, so by default nothing in it expires."""
    extension = limits.EXPIRY * 60 - VERSION_1_LIFETIME if expire_after is None and prefix else 0
    if expire_after is None:
        expire_after = math.inf if address == MEMORY else limits.EXPIRY
    if not expire_after > 0:
        raise GaikouError(f"conversations are to expire after {expire_after:g} minutes: give a number above 0, or inf")
    expiry = Expiry(min(expire_after, _CENTURY) * 60, prefix, extension)
    if address == MEMORY:
        return MemoryStore(expiry)
    if path := sqlite_path(address):
        from .sqlite import SqliteStore

        return SqliteStore(path, expiry)
    if address.startswith(_REDIS):
        from .redis import RedisStore

        return RedisStore(address, expiry)
    # The address is not repeated, as it may hold a password.
    raise GaikouError(f"the store's address is none of {_SQLITE}FILE, redis://HOST:PORT/DB and {MEMORY}")


def sqlite_path(address: str) -> Path | None:
    file = address.removeprefix(_SQLITE)
    return None if file in (address, "", ":memory:") else Path(file).expanduser().absolute()

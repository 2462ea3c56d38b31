"""The time by which a SQLite store expires conversations. It follows a jump of the clock once that has lasted."""

import sqlite3
import time
from dataclasses import astuple, dataclass, replace

SCHEMA = """
CREATE TABLE IF NOT EXISTS gaikou_clock (
    id INTEGER PRIMARY KEY, wall REAL NOT NULL, uptime REAL NOT NULL, differs_since REAL
);
"""

_TOLERANCE = 2  # seconds
_PATIENCE = 600  # seconds for which the system clock must keep its new time


@dataclass(frozen=True)
class Now:
    """The system clock and the steady one, in order. So a doubt between them keeps a conversation for longer."""

    earliest: float
    latest: float


@dataclass(frozen=True)
class _Anchor:
    """A moment on both clocks. All processes of a machine share the monotonic one."""

    wall: float
    uptime: float
    differs_since: float | None = None  # by uptime


def start(db: sqlite3.Connection, last_written: float) -> None:
    db.execute("INSERT OR IGNORE INTO gaikou_clock VALUES (1, ?, ?, NULL)", (last_written, time.monotonic()))


def now(db: sqlite3.Connection) -> Now:
    """Call it inside a transaction."""
    wall, uptime = time.time(), time.monotonic()
    row = db.execute("SELECT wall, uptime, differs_since FROM gaikou_clock").fetchone()
    old = anchor = _Anchor(*row) if row else _Anchor(wall, uptime)
    if uptime < max(anchor.uptime, anchor.differs_since or 0):  # the machine has been restarted
        anchor = _Anchor(anchor.wall, uptime)
    steady = anchor.wall + uptime - anchor.uptime
    if abs(wall - steady) <= _TOLERANCE:
        anchor = replace(anchor, differs_since=None)
    elif anchor.differs_since is None:
        anchor = replace(anchor, differs_since=uptime)
    elif uptime - anchor.differs_since >= _PATIENCE:
        anchor, steady = _Anchor(wall, uptime), wall
    if anchor != old or not row:
        db.execute("REPLACE INTO gaikou_clock VALUES (1, ?, ?, ?)", astuple(anchor))
    return Now(min(wall, steady), max(wall, steady))

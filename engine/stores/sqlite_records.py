"""Records, such as a channel's mailboxes, in SQLite."""

import sqlite3

from .base import Due, Swap, shelf_of
from .steady_clock import Now

SCHEMA = """
CREATE TABLE IF NOT EXISTS gaikou_records (
    key TEXT PRIMARY KEY, shelf TEXT NOT NULL, due REAL, expires REAL, data BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS gaikou_records_by_due ON gaikou_records (shelf, due) WHERE due IS NOT NULL;
CREATE INDEX IF NOT EXISTS gaikou_records_by_expiry ON gaikou_records (expires) WHERE expires IS NOT NULL;
"""

_DUE = "FROM gaikou_records WHERE shelf = ? AND due <= ?"


def record(key: str, db: sqlite3.Connection, _: Now) -> bytes | None:
    return next(
        (data for (data,) in db.execute("SELECT data FROM gaikou_records WHERE key = ?", (key,)).fetchall()), None
    )


def swap(change: Swap, db: sqlite3.Connection, now: Now) -> tuple[bool, bytes | None]:
    if (found := record(change.key, db, now)) != change.old:
        return False, found
    if change.new is None:
        db.execute("DELETE FROM gaikou_records WHERE key = ?", (change.key,))
    else:
        row = (
            change.key,
            shelf_of(change.key),
            change.due,
            change.lifetime and now.latest + change.lifetime,
            change.new,
        )
        db.execute("REPLACE INTO gaikou_records VALUES (?, ?, ?, ?, ?)", row)
    return True, change.new


def due(shelf: str, until: float, most: int, db: sqlite3.Connection, _: Now) -> Due:
    keys = [key for (key,) in db.execute(f"SELECT key {_DUE} ORDER BY due LIMIT ?", (shelf, until, most))]
    return Due(keys, *db.execute(f"SELECT count(*), min(due) {_DUE}", (shelf, until)).fetchone())


def sweep(db: sqlite3.Connection, now: Now) -> None:
    expired = "SELECT key FROM gaikou_records WHERE expires <= ? LIMIT 500"
    db.execute(f"DELETE FROM gaikou_records WHERE key IN ({expired})", (now.earliest,))

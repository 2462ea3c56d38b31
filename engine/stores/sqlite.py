"""Conversations in a file, for the processes of one machine."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from time import monotonic, sleep, time
from typing import Any

from .. import limits
from ..errors import StoreError
from .base import Found, Ticket, Write
from .shared import SharedStore

Job = Callable[[sqlite3.Connection], Any]

_PAGE = 500  # conversations swept or listed at a time, so that no turn waits long behind it
_SCHEMA = """
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS gaikou_states (key TEXT PRIMARY KEY, expires REAL NOT NULL, state BLOB NOT NULL);
CREATE INDEX IF NOT EXISTS gaikou_states_by_expiry ON gaikou_states (expires);
CREATE TABLE IF NOT EXISTS gaikou_entries (
    place INTEGER PRIMARY KEY,
    key TEXT NOT NULL REFERENCES gaikou_states ON DELETE CASCADE,
    message_id TEXT,
    entry BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS gaikou_entries_by_message ON gaikou_entries (key, message_id);
CREATE TABLE IF NOT EXISTS gaikou_queue (
    place INTEGER PRIMARY KEY, key TEXT NOT NULL, ticket TEXT NOT NULL, expires REAL NOT NULL, UNIQUE (key, ticket)
);
COMMIT;
"""
_FIRST = """
SELECT ticket, state, (SELECT entry FROM gaikou_entries WHERE key = :key AND message_id = :message_id)
FROM gaikou_queue LEFT JOIN gaikou_states ON gaikou_states.key = :key AND gaikou_states.expires > :now
WHERE gaikou_queue.key = :key ORDER BY place LIMIT 1
"""
_SWEEP = """
DELETE FROM gaikou_states WHERE key IN (
    SELECT key FROM gaikou_states WHERE expires <= ? AND key NOT IN (SELECT key FROM gaikou_queue) LIMIT ?
)
"""


class SqliteStore(SharedStore[Job]):
    def __init__(self, path: Path, lifetime: float) -> None:
        super().__init__(lifetime)
        self._path = path
        self._db: sqlite3.Connection | None = None
        try:
            with suppress(FileExistsError):
                path.touch(0o600, exist_ok=False)  # it holds customers' words
            with closing(self._connect()) as db:
                _patiently(db, "PRAGMA journal_mode = WAL")
                db.executescript(_SCHEMA)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"{path}: cannot be used as a store: {getattr(error, 'strerror', error)}") from None

    def _entering(self, ticket: Ticket, message_id: str | None) -> Job:
        return partial(_enter, ticket, message_id)

    def _writing(self, ticket: Ticket, write: Write) -> Job:
        return partial(_write, ticket, write, self.lifetime)

    def _reading(self, key: str, entries: int | None) -> Job:
        return partial(_read, key, entries)

    def _scanning(self, cursor: str) -> Job:
        return partial(_scan, cursor)

    def _upkeep(self, tickets: Sequence[Ticket]) -> list[Job]:
        return [*(partial(_renew, it) for it in tickets), _sweep]

    def _run(self, jobs: Sequence[Job]) -> list[Any]:
        if self._db is None:
            self._db = self._connect()
            self._db.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")
            self._db.execute("PRAGMA busy_timeout = 0")
        with self._db as db:
            _patiently(db, "BEGIN IMMEDIATE")
            return [job(db) for job in jobs]

    def _connect(self) -> sqlite3.Connection:
        # A file that has gone is an error, and not a new store in which every conversation starts afresh.
        address = f"{self._path.as_uri()}?mode=rw"
        return sqlite3.connect(address, limits.STORE_TIMEOUT, uri=True, isolation_level=None, check_same_thread=False)

    def _disconnect(self) -> None:
        db, self._db = self._db, None
        if db:
            db.close()


def is_store(path: Path) -> bool:
    """It changes nothing."""
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", limits.STORE_TIMEOUT, uri=True)) as db:
            return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = 'gaikou_states'").fetchall())
    except sqlite3.Error as error:
        if path.exists():
            raise StoreError(f"{path}: cannot be used as a store: {error}") from None
        return False


def _patiently(db: sqlite3.Connection, statement: str) -> None:
    """SQLite's own waiting backs off to 0.1 s a try, in which a busy process starves the others."""
    deadline = monotonic() + limits.STORE_TIMEOUT
    while True:
        try:
            db.execute(statement)
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or monotonic() > deadline:
                raise
        sleep(0.001)


def _enter(ticket: Ticket, message_id: str | None, db: sqlite3.Connection) -> Found | None:
    now = time()
    db.execute("DELETE FROM gaikou_queue WHERE key = ? AND expires <= ?", (ticket.key, now))
    db.execute("INSERT OR IGNORE INTO gaikou_queue VALUES (NULL, ?, ?, ?)", (ticket.key, ticket.id, now + limits.LEASE))
    [(first, state, entry)] = db.execute(_FIRST, {"key": ticket.key, "message_id": message_id, "now": now})
    return Found(state, [entry] if state and entry else []) if first == ticket.id else None


def _write(ticket: Ticket, write: Write, lifetime: float, db: sqlite3.Connection) -> bool:
    if not (_renew if write.stay else _leave)(ticket, db):
        return False
    if write.clear:
        db.execute("DELETE FROM gaikou_states WHERE key = ?", (ticket.key,))
    if write.state is not None:
        db.execute(
            "INSERT INTO gaikou_states VALUES (:key, :expires, :state) "
            "ON CONFLICT (key) DO UPDATE SET expires = :expires, state = :state",
            {"key": ticket.key, "expires": time() + lifetime, "state": write.state},
        )
    if write.entry is not None:
        db.execute("INSERT INTO gaikou_entries VALUES (NULL, ?, ?, ?)", (ticket.key, write.message_id, write.entry))
    return True


def _read(key: str, entries: int | None, db: sqlite3.Connection) -> Found:
    states = db.execute("SELECT state FROM gaikou_states WHERE key = ? AND expires > ?", (key, time())).fetchall()
    if not states:
        return Found(None, [])
    latest = "SELECT place FROM gaikou_entries WHERE key = ? ORDER BY place DESC LIMIT ?"
    rows = db.execute(
        f"SELECT entry FROM gaikou_entries WHERE place IN ({latest}) ORDER BY place",
        (key, -1 if entries is None else entries),
    )
    return Found(states[0][0], [entry for (entry,) in rows])


def _scan(after: str, db: sqlite3.Connection) -> tuple[str, list[str]]:
    rows = db.execute("SELECT key FROM gaikou_states WHERE key > ? ORDER BY key LIMIT ?", (after, _PAGE))
    keys = [key for (key,) in rows]
    return keys[-1] if keys else "", keys


def _renew(ticket: Ticket, db: sqlite3.Connection) -> bool:
    values = (time() + limits.LEASE, ticket.key, ticket.id)
    return db.execute("UPDATE gaikou_queue SET expires = ? WHERE key = ? AND ticket = ?", values).rowcount > 0


def _leave(ticket: Ticket, db: sqlite3.Connection) -> bool:
    return db.execute("DELETE FROM gaikou_queue WHERE key = ? AND ticket = ?", (ticket.key, ticket.id)).rowcount > 0


def _sweep(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM gaikou_queue WHERE expires <= ?", (time(),))
    db.execute(_SWEEP, (time(), _PAGE))

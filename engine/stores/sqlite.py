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
from . import sqlite_overviews, sqlite_records, steady_clock
from .base import (
    NOTICE_HEAD,
    VERSION_1,
    VERSION_1_LIFETIME,
    Due,
    Expiry,
    Found,
    Listed,
    Overview,
    Pending,
    Search,
    Swap,
    Ticket,
    Write,
)
from .shared import SharedStore
from .steady_clock import Now

Job = Callable[[sqlite3.Connection, Now], Any]

_PAGE = 500  # conversations swept or listed at a time, so that no turn waits long behind it
_SCHEMA = f"""
BEGIN IMMEDIATE;
{steady_clock.SCHEMA}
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
CREATE TABLE IF NOT EXISTS gaikou_extended (key TEXT PRIMARY KEY REFERENCES gaikou_states ON DELETE CASCADE);
CREATE TABLE IF NOT EXISTS gaikou_probe (id INTEGER PRIMARY KEY, filler BLOB NOT NULL);
{sqlite_overviews.SCHEMA}
{sqlite_records.SCHEMA}
CREATE TABLE IF NOT EXISTS gaikou_notices (
    prefix TEXT NOT NULL, number INTEGER NOT NULL, notice BLOB NOT NULL, PRIMARY KEY (prefix, number)
) WITHOUT ROWID;
COMMIT;
"""
_NOTICES = "(SELECT coalesce(max(number), 0) FROM gaikou_notices WHERE prefix = :prefix)"
_FIRST = f"""
SELECT ticket, state, (SELECT entry FROM gaikou_entries WHERE key = :key AND message_id = :message_id),
    (SELECT digest FROM gaikou_overviews WHERE key = :key),
    (SELECT substr(notice, 1, {NOTICE_HEAD}) FROM gaikou_notices WHERE prefix = :prefix ORDER BY number DESC LIMIT 1)
FROM gaikou_queue LEFT JOIN gaikou_states ON gaikou_states.key = :key AND gaikou_states.expires > :now
WHERE gaikou_queue.key = :key ORDER BY place LIMIT 1
"""
_LAPSED = "expires NOT BETWEEN ? AND ?"
_IS_OWN = "substr(key, 1, length(:prefix)) = :prefix"
_IS_VERSION_1 = "substr(state, 1, length(:version_1)) = :version_1"
_TO_EXTEND = f"expires <= :soon AND {_IS_OWN} AND {_IS_VERSION_1} AND key NOT IN (SELECT key FROM gaikou_extended)"
# Another bot's rows of format 1 are left for it to extend, for as long as it could.
_SWEEP = f"""
DELETE FROM gaikou_states WHERE key IN (
    SELECT key FROM gaikou_states WHERE expires <= :now AND key NOT IN (SELECT key FROM gaikou_queue)
    AND ({_IS_OWN} OR expires <= :long_ago OR NOT {_IS_VERSION_1}) LIMIT :page
)
"""


class SqliteStore(SharedStore[Job]):
    def __init__(self, path: Path, expiry: Expiry) -> None:
        super().__init__(expiry)
        self._path, self._prefix = path, expiry.prefix or ""
        self._db: sqlite3.Connection | None = None
        try:
            with suppress(FileExistsError):
                path.touch(0o600, exist_ok=False)  # it holds customers' words
            last_written = path.stat().st_mtime
            with closing(self._connect()) as db:
                _patiently(db, "PRAGMA journal_mode = WAL")
                db.executescript(_SCHEMA)
                with db:
                    _patiently(db, "BEGIN IMMEDIATE")
                    steady_clock.start(db, last_written)
                    _extend(expiry, db, steady_clock.now(db))
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"{path}: cannot be used as a store: {getattr(error, 'strerror', error)}") from None

    def listed(self, search: Search) -> Pending[Listed]:
        return self._submit(partial(sqlite_overviews.listed, self._prefix, search))

    def unlisted(self, cursor: str) -> Pending[tuple[str, list[str]]]:
        return self._submit(partial(sqlite_overviews.unlisted, self._prefix, cursor))

    def add_overview(self, key: str, overview: Overview) -> Pending[None]:
        return self._submit(partial(sqlite_overviews.add, self._prefix, key, overview))

    def counts(self, days: Sequence[str]) -> Pending[dict[str, dict[str, int]]]:
        return self._submit(partial(sqlite_overviews.counts, self._prefix, days))

    def announce(self, notices: Sequence[bytes]) -> Pending[None]:
        return self._submit(partial(_announce, self._prefix, notices))

    def notices(self, only_latest: bool = False) -> Pending[list[bytes]]:
        return self._submit(partial(_notices, self._prefix, only_latest))

    def record(self, key: str) -> Pending[bytes | None]:
        return self._submit(partial(sqlite_records.record, key))

    def swap(self, change: Swap) -> Pending[tuple[bool, bytes | None]]:
        return self._submit(partial(sqlite_records.swap, change))

    def due(self, shelf: str, until: float, most: int) -> Pending[Due]:
        return self._submit(partial(sqlite_records.due, shelf, until, most))

    def _entering(self, ticket: Ticket, message_id: str | None) -> Job:
        return partial(_enter, self._prefix, ticket, message_id)

    def _writing(self, ticket: Ticket, write: Write) -> Job:
        return partial(_write, self._prefix, ticket, write, self.expiry.seconds)

    def _reading(self, key: str, entries: int | None) -> Job:
        return partial(_read, key, entries)

    def _probing(self, filler: bytes) -> Job:
        return partial(_probe, filler)

    def _scanning(self, cursor: str) -> Job:
        return partial(_scan, cursor)

    def _upkeep(self, tickets: Sequence[Ticket]) -> list[Job]:
        sweeps: list[Job] = (
            [] if self.expiry.prefix is None else [partial(_sweep, self.expiry.prefix), sqlite_records.sweep]
        )
        return [*(partial(_renew, it) for it in tickets), *sweeps]

    def _run(self, jobs: Sequence[Job]) -> list[Any]:
        if self._db is None:
            self._db = self._connect()
            self._db.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")
            self._db.execute("PRAGMA busy_timeout = 0")
        with self._db as db:
            _patiently(db, "BEGIN IMMEDIATE")
            now = steady_clock.now(db)
            return [job(db, now) for job in jobs]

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


def _enter(prefix: str, ticket: Ticket, message_id: str | None, db: sqlite3.Connection, now: Now) -> Found | None:
    db.execute(f"DELETE FROM gaikou_queue WHERE key = ? AND {_LAPSED}", (ticket.key, *_lease_bounds()))
    lease = time() + limits.LEASE
    db.execute("INSERT OR IGNORE INTO gaikou_queue VALUES (NULL, ?, ?, ?)", (ticket.key, ticket.id, lease))
    given = {"prefix": prefix, "key": ticket.key, "message_id": message_id, "now": now.earliest}
    [(first, state, entry, digest, notice)] = db.execute(_FIRST, given)
    return (
        Found(state, [entry] if state and entry else [], state and digest, notice or b"")
        if first == ticket.id
        else None
    )


def _write(prefix: str, ticket: Ticket, write: Write, lifetime: float, db: sqlite3.Connection, now: Now) -> bool:
    if not (_renew(ticket, db, now) if write.stay else _leave(ticket, db)):
        return False
    if write.clear:
        db.execute("DELETE FROM gaikou_states WHERE key = ?", (ticket.key,))
    if write.state is not None:
        db.execute(
            "INSERT INTO gaikou_states VALUES (:key, :expires, :state) "
            "ON CONFLICT (key) DO UPDATE SET expires = :expires, state = :state",
            {"key": ticket.key, "expires": now.latest + lifetime, "state": write.state},
        )
    if write.entry is not None:
        db.execute("INSERT INTO gaikou_entries VALUES (NULL, ?, ?, ?)", (ticket.key, write.message_id, write.entry))
    if write.overview:
        sqlite_overviews.write(prefix, ticket.key, write.overview, db)
    return True


def _read(key: str, entries: int | None, db: sqlite3.Connection, now: Now) -> Found:
    states = db.execute("SELECT state FROM gaikou_states WHERE key = ? AND expires > ?", (key, now.earliest)).fetchall()
    if not states:
        return Found(None, [])
    latest = "SELECT place FROM gaikou_entries WHERE key = ? ORDER BY place DESC LIMIT ?"
    rows = db.execute(
        f"SELECT entry FROM gaikou_entries WHERE place IN ({latest}) ORDER BY place",
        (key, -1 if entries is None else entries),
    )
    return Found(states[0][0], [entry for (entry,) in rows])


def _scan(after: str, db: sqlite3.Connection, _: Now) -> tuple[str, list[str]]:
    rows = db.execute("SELECT key FROM gaikou_states WHERE key > ? ORDER BY key LIMIT ?", (after, _PAGE))
    keys = [key for (key,) in rows]
    return keys[-1] if keys else "", keys


def _announce(prefix: str, notices: Sequence[bytes], db: sqlite3.Connection, _: Now) -> None:
    rows = [{"prefix": prefix, "notice": it} for it in notices]
    db.executemany(f"INSERT INTO gaikou_notices VALUES (:prefix, {_NOTICES} + 1, :notice)", rows)


def _notices(prefix: str, only_latest: bool, db: sqlite3.Connection, _: Now) -> list[bytes]:
    latest_first = "SELECT notice FROM gaikou_notices WHERE prefix = ? ORDER BY number DESC LIMIT ?"
    return [notice for (notice,) in db.execute(latest_first, (prefix, 1 if only_latest else -1))][::-1]


def _renew(ticket: Ticket, db: sqlite3.Connection, _: Now) -> bool:
    values = (time() + limits.LEASE, ticket.key, ticket.id)
    return db.execute("UPDATE gaikou_queue SET expires = ? WHERE key = ? AND ticket = ?", values).rowcount > 0


def _leave(ticket: Ticket, db: sqlite3.Connection) -> bool:
    return db.execute("DELETE FROM gaikou_queue WHERE key = ? AND ticket = ?", (ticket.key, ticket.id)).rowcount > 0


def _lease_bounds() -> tuple[float, float]:
    """A lease that was taken while the clock was ahead must not outlast its dead process by as much."""
    return time(), time() + 2 * limits.LEASE


def _probe(filler: bytes, db: sqlite3.Connection, _: Now) -> None:
    db.execute("REPLACE INTO gaikou_probe VALUES (1, ?)", (filler,))


def _sweep(prefix: str, db: sqlite3.Connection, now: Now) -> None:
    db.execute(f"DELETE FROM gaikou_queue WHERE {_LAPSED}", _lease_bounds())
    times = {"now": now.earliest, "long_ago": now.earliest - limits.EXPIRY * 60}
    db.execute(_SWEEP, {**times, "prefix": prefix, "version_1": VERSION_1, "page": _PAGE})


def _extend(expiry: Expiry, db: sqlite3.Connection, now: Now) -> None:
    """Gives rows of format 1 today's default, once each, even if their day is over."""
    if expiry.extension:
        given = {"soon": now.latest + VERSION_1_LIFETIME, "prefix": expiry.prefix, "version_1": VERSION_1}
        keys = db.execute(f"SELECT key FROM gaikou_states WHERE {_TO_EXTEND}", given).fetchall()
        db.executemany(f"UPDATE gaikou_states SET expires = expires + {expiry.extension} WHERE key = ?", keys)
        db.executemany("INSERT INTO gaikou_extended VALUES (?)", keys)

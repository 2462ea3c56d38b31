"""What lists and figures need of conversations, in SQLite."""

import json
import sqlite3
from collections.abc import Sequence

from .. import limits
from .base import Listed, Overview, Search
from .steady_clock import Now

# The index holds all that a search reads, since the digests would make that several times as much.
SCHEMA = """
CREATE TABLE IF NOT EXISTS gaikou_overviews (
    key TEXT PRIMARY KEY REFERENCES gaikou_states ON DELETE CASCADE,
    prefix TEXT NOT NULL, time REAL NOT NULL, flags INTEGER NOT NULL, said TEXT NOT NULL, digest BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS gaikou_overviews_by_time ON gaikou_overviews (prefix, time, flags, key, said);
CREATE TABLE IF NOT EXISTS gaikou_counts (
    prefix TEXT NOT NULL, day TEXT NOT NULL, name TEXT NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (prefix, day, name)
) WITHOUT ROWID;
"""

_PAGE = 2000  # keys that are looked at in one go
_WRITE = f"""
INSERT INTO gaikou_overviews VALUES (?1, ?2, ?3, ?4, substr(?5, -{limits.SEARCHED}), ?6)
ON CONFLICT (key) DO UPDATE SET time = ?3, flags = ?4, said = substr(said || ?5, -{limits.SEARCHED}), digest = ?6
"""
_COUNT = (
    "INSERT INTO gaikou_counts VALUES (?1, ?2, ?3, ?4) ON CONFLICT (prefix, day, name) DO UPDATE SET count = count + ?4"
)
_FLAGGED = "FROM gaikou_overviews WHERE prefix = :prefix AND flags & :flag = :flag ORDER BY time DESC"
_LISTED = f"""
SELECT key, (SELECT digest FROM gaikou_overviews WHERE key = it.key)
FROM (SELECT key, said {_FLAGGED} LIMIT :length OFFSET :start) AS it
WHERE (instr(said, :text) OR instr(lower(substr(key, length(:prefix) + 1)), :text))
    AND (SELECT expires FROM gaikou_states WHERE key = it.key) > :now
LIMIT :most
"""
_KEYS = """
SELECT key, key IN (SELECT key FROM gaikou_overviews) FROM gaikou_states
WHERE key > :after AND key < :prefix || char(1114111) ORDER BY key LIMIT :page
"""


def write(prefix: str, key: str, overview: Overview, db: sqlite3.Connection) -> None:
    db.execute(_WRITE, (key, prefix, overview.time, overview.flags, overview.said, overview.digest))
    db.executemany(_COUNT, [(prefix, *name, count) for name, count in overview.counts.items()])


def add(prefix: str, key: str, overview: Overview, db: sqlite3.Connection, _: Now) -> None:
    lacking = "SELECT 1 FROM gaikou_states WHERE key = ? AND key NOT IN (SELECT key FROM gaikou_overviews)"
    if db.execute(lacking, (key,)).fetchall():
        write(prefix, key, overview, db)


def listed(prefix: str, search: Search, db: sqlite3.Connection, now: Now) -> Listed:
    given = vars(search) | {"prefix": prefix, "now": now.earliest}
    is_last = not db.execute(f"SELECT 1 {_FLAGGED} LIMIT 1 OFFSET :start + :length", given).fetchall()
    return Listed(db.execute(_LISTED, given).fetchall(), is_last)


def unlisted(prefix: str, after: str, db: sqlite3.Connection, _: Now) -> tuple[str, list[str]]:
    rows = db.execute(_KEYS, {"after": after or prefix, "prefix": prefix, "page": _PAGE}).fetchall()
    return rows[-1][0] if len(rows) == _PAGE else "", [key for key, is_listed in rows if not is_listed]


def counts(prefix: str, days: Sequence[str], db: sqlite3.Connection, _: Now) -> dict[str, dict[str, int]]:
    of_day = "SELECT json_group_object(name, count) FROM gaikou_counts WHERE prefix = ? AND day = ?"
    return {day: json.loads(db.execute(of_day, (prefix, day)).fetchone()[0]) for day in days}

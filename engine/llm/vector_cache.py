"""One encoder's vectors on disk, in an SQLite file that processes share. If it fails, only time is lost."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from zlib import crc32

from platformdirs import user_cache_path

from ..support.logs import log

_LOCK_WAIT = 5  # seconds
_TABLE = "CREATE TABLE IF NOT EXISTS vectors (text_hash BLOB PRIMARY KEY, vector BLOB, checksum INTEGER)"
_SELECT = "SELECT vector, checksum FROM vectors WHERE text_hash = ?"
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class VectorCache:
    def __init__(self, identity: object) -> None:
        """`identity` holds all that the vectors depend on, but for the text."""
        folder = os.environ.get("GAIKOU_CACHE_DIR", "").strip() or user_cache_path("gaikou", appauthor=False)
        name = _hash(json.dumps(identity, sort_keys=True, default=repr)).hex()[:32]
        self._path = Path(folder).expanduser().absolute() / f"vectors-{name}.sqlite"
        self._writable = True

    def read(self, texts: Iterable[str]) -> dict[str, bytes]:
        """The vectors that it has of these texts."""
        found = {}
        with suppress(OSError, sqlite3.Error), self._connection() as connection:
            connection.execute("BEGIN")  # one lock for all
            for text in texts:
                vector, checksum = connection.execute(_SELECT, [_hash(text)]).fetchone() or (None, None)
                if isinstance(vector, bytes) and crc32(vector) == checksum:
                    found[text] = vector
        return found

    def write(self, vectors: Mapping[str, bytes]) -> None:
        if not self._writable:
            return
        rows = [(_hash(text), it, crc32(it)) for text, it in vectors.items()]
        try:
            with self._connection() as connection:
                connection.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", rows)
        except (OSError, sqlite3.Error) as error:
            self._writable = False
            log.warning("Vectors cannot be cached in %s, so set GAIKOU_CACHE_DIR: %s", self._path.parent, error)

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        """A damaged file is removed, so that the next connection starts a new one."""
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(self._path, _LOCK_WAIT)) as connection, connection:
                connection.execute("PRAGMA synchronous = OFF")
                connection.execute(_TABLE)
                yield connection
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", None) in _DAMAGED:
                self._path.unlink(missing_ok=True)
            raise


def _hash(text: str) -> bytes:
    return sha256(text.encode(errors="surrogatepass")).digest()

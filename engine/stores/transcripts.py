"""A store's conversations as chat logs, for `gaikou audit`."""

from collections.abc import Iterator, Sequence
from contextlib import closing

from ..api.turn import Json
from ..errors import StoreError
from ..wording.buttons import untagged
from . import open_store, sqlite_path, transcript_entries
from .base import settled
from .shared import SharedStore
from .sqlite import is_store


def stored_transcripts(address: str) -> Iterator[tuple[str, Sequence[bytes]]]:
    """Each after its key, which is DOMAIN:CONVERSATION. Raises StoreError."""
    if (path := sqlite_path(address)) and not is_store(path):  # opening it would make it one
        raise StoreError(f"{path}: there is no such store")
    store = open_store(address)
    if not isinstance(store, SharedStore):
        raise StoreError("a store in memory cannot be read from another process")
    with closing(store):
        for key in _keys(store):
            if entries := settled(store.read(key, None)).entries:
                yield key, entries


def messages_in(entries: Sequence[bytes]) -> list[Json]:
    return [message for it in entries for message in _messages(transcript_entries.loads(it))]


def _keys(store: SharedStore[object]) -> list[str]:
    cursor, keys = "", set[str]()
    while True:
        cursor, page = settled(store.scan(cursor))
        keys.update(page)
        if not cursor:
            return sorted(keys)


def _messages(entry: Json) -> Iterator[Json]:
    if entry["kind"] in ("message", "track"):
        yield {"role": "user", "content": untagged(entry.get("text", ""))[0]}
    if reply := entry.get("text") if entry["kind"] == "reply" else entry.get("turn", {}).get("reply"):
        yield {"role": "assistant", "content": reply}

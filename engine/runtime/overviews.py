"""Reads a bot's lists and figures from its store, and gives older conversations their place in them."""

import threading
from collections.abc import Sequence
from concurrent.futures import Future

from ..effects.action_threads import action_threads
from ..effects.effect_runner import Steps, Wait
from ..errors import StoreError
from ..insights.digests import Digest, read_digest
from ..insights.folding import overview_after
from ..stores import transcript_entries
from ..stores.base import Overview, Search, Store, settled
from ..support.logs import log
from .message_queue import result

_STRETCH = 10_000  # conversations that a search looks at between two turns
_PATIENCE = 0.25  # seconds for which a list waits for older conversations to be added
_AT_ONCE = 50  # of those


class Overviews:
    def __init__(self, store: Store) -> None:
        self._store, self._lock = store, threading.Lock()
        self._adding: Future[bool] | None = None
        self.is_incomplete = False  # older conversations are still being added

    def latest(self, flag: int, text: str, most: int) -> Steps[list[tuple[str, Digest]]]:
        """Each conversation's id and digest, the latest first. `text` is folded."""
        yield from self._with_older()
        rows, start, length = dict[str, bytes](), 0, _STRETCH if text else min(most, _STRETCH)
        while len(rows) < most:
            found = yield from result(self._store.listed(Search(flag, text, start, length, most - len(rows))))
            rows, start, length = rows | dict(found.rows), start + length, _STRETCH
            if found.is_last:
                break
        return [(key.partition(":")[2], read_digest(it)) for key, it in rows.items()]

    def counts(self, days: Sequence[str]) -> Steps[dict[str, dict[str, int]]]:
        yield from self._with_older()
        return (yield from result(self._store.counts(days)))

    def _with_older(self) -> Steps[None]:
        """Each process looks for them once, when it is first asked."""
        with self._lock:
            is_due = self._adding is None or (self._adding.done() and not self._adding.result())
            if is_due:
                self._adding = action_threads().submit(self.add_older)
        if is_due and self._adding:
            yield Wait(self._adding, _PATIENCE)

    def add_older(self) -> bool:
        """It blocks, and returns whether it got to the end."""
        try:
            cursor, keys = settled(self._store.unlisted(""))
            self._add(keys)
            while cursor:
                cursor, keys = settled(self._store.unlisted(cursor))
                self._add(keys)
        except StoreError as error:
            log.warning("Older conversations are not all listed yet: %s", error)
            return False
        self.is_incomplete = False
        return True

    def _add(self, keys: list[str]) -> None:
        for start in range(0, len(keys), _AT_ONCE):
            self.is_incomplete = True
            reads = [(key, self._store.read(key, None)) for key in keys[start : start + _AT_ONCE]]
            made = [(key, overview_of(settled(it).entries)) for key, it in reads]
            for added in [self._store.add_overview(key, it) for key, it in made if it]:
                settled(added)


def overview_of(transcript: Sequence[bytes]) -> Overview | None:
    """For a conversation that an earlier release stored. None if it is empty or damaged."""
    try:
        return overview_after(None, map(transcript_entries.loads, transcript)) if transcript else None
    except (StoreError, LookupError, TypeError, ValueError) as error:
        log.warning("A conversation's earlier messages are left out of the lists: %s", error)
        return None

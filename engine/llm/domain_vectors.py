"""The vectors of a domain's own texts: from the cache, from the encoder, or later if that is down."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from time import monotonic

import numpy as np

from ..support.logs import log
from .calls import Response, Vectors
from .vector_cache import VectorCache

RETRY_AFTER = 30  # seconds


class DomainVectors:
    def __init__(
        self,
        texts: Sequence[str],
        cache: VectorCache,
        send: Callable[[list[str]], Future[Response]],
        batch: int,
        at_once: int,
    ) -> None:
        """Blocks until it has them all, or the encoder has failed."""
        self._texts, self._cache, self._send, self._batch, self._at_once = list(texts), cache, send, batch, at_once
        self.rows: Vectors | None = None
        self._known: dict[str, bytes] = {}
        self._retry: threading.Thread | None = None
        self._retry_at = 0.0
        self._starting = threading.Lock()
        self._fill()

    def __call__(self) -> Vectors | None:
        """A row for each text. While some are missing it gives None, and now and then retries in the background."""
        if self.rows is None:
            with self._starting:
                if not (self._retry and self._retry.is_alive()) and monotonic() >= self._retry_at:
                    self._retry = threading.Thread(target=self._fill, name="gaikou-vectors", daemon=True)
                    self._retry.start()
        return self.rows

    def _fill(self) -> None:
        self._known |= self._cache.read(self._missing())
        answered = self._encode_missing()
        if answered and self._widths_differ():  # another model has taken the name since some were cached
            self._known.clear()
            answered = self._encode_missing()
        if answered and not self._widths_differ():
            rows = np.frombuffer(bytearray().join(self._known[it] for it in self._texts), np.float32)
            self.rows = rows.reshape(len(self._texts), -1 if self._texts else 0)
            self._known.clear()
        else:
            self._retry_at = monotonic() + RETRY_AFTER
            log.warning("The domain's texts could not all be encoded. The bot goes on without, and will try again.")

    def _missing(self) -> list[str]:
        """By length, as a batch is padded to its longest text."""
        return sorted((it for it in dict.fromkeys(self._texts) if it not in self._known), key=len)

    def _widths_differ(self) -> bool:
        return len(set(map(len, self._known.values()))) > 1

    def _encode_missing(self) -> bool:
        """Stops at the first failure, and keeps what came before it."""
        missing = self._missing()
        batches = [missing[at : at + self._batch] for at in range(0, len(missing), self._batch)]
        return all(self._encode(batches[at : at + self._at_once]) for at in range(0, len(batches), self._at_once))

    def _encode(self, batches: list[list[str]]) -> bool:
        fresh: dict[str, bytes] = {}
        for batch, call in [(it, self._send(it)) for it in batches]:
            if (vectors := call.result().vectors) is not None:
                fresh |= {text: row.tobytes() for text, row in zip(batch, vectors, strict=True)}
        self._known |= fresh
        self._cache.write(fresh)
        return len(fresh) == sum(map(len, batches))

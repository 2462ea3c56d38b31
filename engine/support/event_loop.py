"""gaikou's own event loop. It starts with its first use."""

import asyncio
import os
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")

_starting = threading.Lock()


def submit(work: Coroutine[Any, Any, T]) -> Future[T]:
    """Requests run on one loop of our own. There a deadline can cancel them, which it cannot do to a thread."""
    with _starting:
        loop = _loop(os.getpid())
    return asyncio.run_coroutine_threadsafe(work, loop)


@cache
def _loop(process: int) -> asyncio.AbstractEventLoop:
    """One for each process, since a forked worker inherits no thread."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="gaikou-requests", daemon=True).start()
    return loop

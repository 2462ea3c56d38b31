"""gaikou's own event loop and threads. They start with their first use."""

import asyncio
import os
import threading
from collections.abc import Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

from . import limits

T = TypeVar("T")

_starting = threading.Lock()


def submit(work: Coroutine[Any, Any, T]) -> Future[T]:
    """Requests run on one loop of our own. There a deadline can cancel them, which it cannot do to a thread."""
    with _starting:
        loop = _loop(os.getpid())
    return asyncio.run_coroutine_threadsafe(work, loop)


def threads() -> ThreadPoolExecutor:
    """For sync actions. A loop's own pool has so few that some slow ones would hold up every conversation."""
    with _starting:
        return _threads(os.getpid())


@cache
def _loop(process: int) -> asyncio.AbstractEventLoop:
    """One for each process, since a forked worker inherits no thread."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="gaikou-requests", daemon=True).start()
    return loop


@cache
def _threads(process: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(limits.ACTION_THREADS, "gaikou-action")

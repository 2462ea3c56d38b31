"""The threads on which sync actions run, so that a time limit can leave one behind."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from queue import SimpleQueue
from typing import Any

from .. import limits

_starting = threading.Lock()


class ActionThreads:
    """A pool of daemon threads. Python would wait at its exit for ThreadPoolExecutor's, and so for a hung action."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        self._threads = self._unfinished = 0

    @property
    def used_up(self) -> bool:
        return self._unfinished >= limits.ACTION_THREADS

    def submit(self, work: Callable[[], Any]) -> Future[Any]:
        future = Future[Any]()
        with self._lock:
            if self._threads <= self._unfinished and self._threads < limits.ACTION_THREADS:
                threading.Thread(target=self._work, name="gaikou-action", daemon=True).start()
                self._threads += 1
            self._unfinished += 1
        self._jobs.put((work, future))
        return future

    def _work(self) -> None:
        while True:
            self._run(*self._jobs.get())
            with self._lock:
                self._unfinished -= 1

    def _run(self, work: Callable[[], Any], future: Future[Any]) -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except BaseException as error:
                future.set_exception(error)


def action_threads() -> ActionThreads:
    with _starting:
        return _of_process(os.getpid())


@cache
def _of_process(process: int) -> ActionThreads:
    """One for each process, since a forked worker inherits no thread."""
    return ActionThreads()

"""Reloads a bot when one of its domain's files is saved."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..domain.files import stamps_of
from ..domain.lesson_file import lessons_path
from ..errors import DomainError, StoreError
from ..support.logs import log
from .editions import Editions

_EVERY = 0.5  # seconds. Polling also sees a folder that is mounted into a container, where no event arrives.


@contextmanager
def watching(editions: Editions) -> Iterator[None]:
    stop = threading.Event()
    threading.Thread(target=_watch, args=[editions, stop], name="gaikou-watch", daemon=True).start()
    try:
        yield
    finally:
        stop.set()


def _watch(editions: Editions, stop: threading.Event) -> None:
    """An editor may save in several steps, so the files are read once they have looked the same twice."""
    tried = seen = _stamps(editions) | editions.current.domain.stamps
    while not stop.wait(_EVERY):
        seen, before = _stamps(editions), seen
        if seen == before and seen != tried and _reloaded(editions):
            tried = _stamps(editions) | {path: it for path, it in seen.items() if path in _files(editions)}


def _reloaded(editions: Editions) -> bool:
    """Whether trying again would be in vain."""
    try:
        editions.reload()
    except DomainError as error:
        log.error("The edit is refused, and the domain goes on as it was: %s", error)
    except StoreError as error:
        log.warning("The edit has to wait: %s", error)
        return False
    else:
        log.warning("%s has been read again", editions.path)
    return True


def _stamps(editions: Editions) -> dict[Path, object]:
    return stamps_of(_files(editions))


def _files(editions: Editions) -> set[Path]:
    """A refused edit may name further files."""
    return {*editions.current.domain.stamps, *editions.files_read, lessons_path(editions.path)}

"""Plain text on its way to the terminal."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import GaikouError
from ..support.logs import log, visible


def say(text: str) -> None:
    sys.stdout.write(visible(text) + "\n")
    sys.stdout.flush()


def complain(text: str) -> None:
    sys.stderr.write(visible(text) + "\n")
    sys.stderr.flush()


def one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GaikouError(f"{error.filename or folder}: cannot be written: {error.strerror}") from None


class _OneLine(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        complain(record.getMessage() + (f": {one_line(error)}" if error else ""))


@contextmanager
def one_line_logs() -> Iterator[None]:
    """Shows what the engine logs, such as a failed action, without its traceback."""
    handler = _OneLine(logging.WARNING)
    # A domain's actions may have given the root logger a handler, which would print the traceback after all.
    propagated, log.propagate = log.propagate, False
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.propagate = propagated

"""The JSON Lines file of model calls, which threads and worker processes share."""

import datetime as dt
import os
import re
import stat
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext, suppress
from itertools import takewhile
from pathlib import Path
from typing import BinaryIO

from ..errors import GaikouError
from ..support.jsonl import json_line
from ..support.logs import log
from .calls import Request, Response, record

_OWNER_ONLY = 0o600  # it holds customers' words
_APPEND_WAIT, _FORGET_WAIT = 2, 600  # seconds, for a lock
# A write that a full disk cut short leaves two entries on one line. No text can hold this, as its quotes are escaped.
_ENTRY_START = re.compile(rb'(?=\{"time": ")')


class CallLog:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        given = Path(path).expanduser().absolute()
        # Such as /dev/stderr. What has gone there cannot be taken back.
        self._is_stream = given.parent == Path("/dev") or given.is_fifo()
        self._path = given if self._is_stream else given.resolve()

    def create(self) -> None:
        """Raises GaikouError now, rather than failing at each call."""
        try:
            self._append(b"")
        except OSError as error:
            raise GaikouError(f"{self._path}: the log of model calls cannot be written: {error}") from None

    def add(self, request: Request, response: Response) -> None:
        time = dt.datetime.now(dt.UTC).isoformat(timespec="milliseconds")
        entry = {"time": time, "conversation": request.conversation, "turn": request.turn, **record(request, response)}
        try:
            self._append(f"{json_line(entry)}\n".encode())
        except OSError as error:  # a full disk must not cost the customer an answer
            log.warning("A model call could not be logged to %s: %s", self._path, error)

    def forget(self, conversation: str) -> None:
        """Removes the conversation's entries. Raises GaikouError, and then the file is as it was."""
        if self._is_stream or not self._path.is_file():
            return
        mark = f'"conversation": {json_line(conversation)},'.encode()
        try:
            with self._lock("rewrite.lock", _FORGET_WAIT):
                while self._holds(mark) and not self._rewrite(mark):
                    pass  # the log was rotated meanwhile
        except OSError as error:
            raise GaikouError(f"{self._path}: the conversation stays in the log of model calls: {error}") from None

    def _append(self, line: bytes) -> None:
        with self._lock("lock", _APPEND_WAIT), open(self._path, "ab", buffering=0, opener=_create_private) as file:
            if not self._is_stream and stat.S_IMODE(os.fstat(file.fileno()).st_mode) != _OWNER_ONLY:
                self._path.chmod(_OWNER_ONLY)  # someone else made it, such as logrotate
            file.write(line)

    def _holds(self, mark: bytes) -> bool:
        with suppress(FileNotFoundError), self._path.open("rb") as file:
            return any(mark in line for line in file)
        return False

    def _rewrite(self, mark: bytes) -> bool:
        """Puts a copy without those entries in the log's place. Writers wait only while its last lines are copied."""
        copy = self._beside("tmp")
        try:
            with self._path.open("rb") as source, open(copy, "wb", opener=_create_private) as target:
                before = os.fstat(source.fileno())
                done = _copy_others(takewhile(lambda line: line.endswith(b"\n"), source), target, mark)
                target.flush()
                os.fsync(target.fileno())
            with suppress(AttributeError, PermissionError):  # when root deletes, the workers must still own the file
                os.chown(copy, before.st_uid, before.st_gid)
            with self._lock("lock", _FORGET_WAIT):
                now = self._path.stat()
                if not os.path.samestat(before, now) or now.st_size < done:
                    return False
                with self._path.open("rb") as source, copy.open("ab") as target:
                    source.seek(done)
                    _copy_others(source, target, mark)
                copy.replace(self._path)
            return True
        finally:
            copy.unlink(missing_ok=True)

    def _lock(self, ending: str, seconds: float) -> AbstractContextManager[object]:
        from filelock import FileLock  # most bots have no log

        if self._is_stream:
            return nullcontext()
        self._path.parent.stat()  # FileLock would make a mistyped folder
        return FileLock(self._beside(ending), mode=_OWNER_ONLY).acquire(seconds, poll_interval=0.002)

    def _beside(self, ending: str) -> Path:
        return self._path.with_name(f".{self._path.name}.{ending}")


def _create_private(path: str, flags: int) -> int:
    return os.open(path, flags, _OWNER_ONLY)


def _copy_others(lines: Iterable[bytes], target: BinaryIO, mark: bytes) -> int:
    """Copies the entries that lack the mark, and returns how many bytes were read."""
    done = 0
    for line in lines:
        done += len(line)
        if mark not in line:
            target.write(line)
        else:
            target.writelines(it.rstrip(b"\n") + b"\n" for it in _ENTRY_START.split(line) if it and mark not in it)
    return done

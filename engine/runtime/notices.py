"""What a bot's processes tell each other through the store, and how a machine's file of lessons keeps up with it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from os import getpid
from pathlib import Path
from time import time

from filelock import BaseFileLock, FileLock

from ..domain.lesson import Lesson, LessonError, lesson_from
from ..domain.lesson_file import LessonFile, read_lessons
from ..errors import StoreError
from ..state.codec import VERSION, versioned
from ..stores.base import NOTICE_HEAD
from ..support.jsonl import encoded
from ..support.logs import log

_PATIENCE = 30  # seconds for which another process may hold the file


def notice_id(moment: float) -> str:
    """Ids sort by time, which places one that the store has lost."""
    return f"{int(moment * 1000):011x}{secrets.token_hex(2)}"


@dataclass(frozen=True)
class Notice:
    id: str = field(default_factory=lambda: notice_id(time()))  # that of the first names the whole list
    reload: bool = False
    add: list[Lesson] = field(default_factory=list)
    drop: list[str] = field(default_factory=list)  # ids

    def stored(self) -> bytes:
        return encoded({"version": VERSION, **vars(self), "add": [it.as_json() for it in self.add]})


def read_notice(stored: bytes) -> Notice:
    """One that cannot be read does nothing, and keeps its position."""
    try:
        written = versioned(stored)[1]
        return Notice(written["id"], written["reload"], list(map(lesson_from, written["add"])), written["drop"])
    except (StoreError, LessonError, KeyError, TypeError) as error:
        log.error("A notice in the store is passed over: %s", error)
        return Notice(id="0")


def head_of(stored: Sequence[bytes]) -> bytes:
    """What a turn is told of the list."""
    return stored[-1][:NOTICE_HEAD] if stored else b""


def after(seen: str, notices: Sequence[Notice]) -> Sequence[Notice]:
    """Those that came later than the one with this id, which a restored store may not have."""
    at = next((at for at, it in enumerate(notices) if it.id == seen), None)
    return [it for it in notices if it.id > seen] if at is None else notices[at + 1 :]


def lessons_lock(path: Path) -> BaseFileLock:
    """A thread that holds it can take it again."""
    return _lock(path, getpid())


@cache
def _lock(path: Path, process: int) -> BaseFileLock:
    return FileLock(path.with_name(f".{path.name}.lock"), _PATIENCE)


def caught_up_lessons(path: Path, notices: Sequence[Notice], seen: str | None) -> LessonFile:
    """The file with what it has not taken in yet. `seen` stands in for the file's own mark."""
    file = read_lessons(path)
    if not _take_in(file, notices, seen):
        return file
    try:
        with lessons_lock(path):
            if _take_in(file := read_lessons(path), notices, seen):
                file.save()
    except OSError as error:
        log.warning("%s cannot be written (%s), so its newest lessons are only in the store", path, error.strerror)
    return file


def _take_in(file: LessonFile, notices: Sequence[Notice], seen: str | None) -> bool:
    latest = file.seen.get(notices[0].id, "") if notices and seen is None else seen
    changes = [it for it in after(latest or "", notices) if it.add or it.drop]
    for notice in changes:
        file.change(notice.add, notice.drop)
    if changes and seen is None:
        file.seen[notices[0].id] = notices[-1].id
    return bool(changes)

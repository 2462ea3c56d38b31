"""What a bot's processes tell each other through the store, and how a machine's file of lessons keeps up with it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from os import getpid
from pathlib import Path

from filelock import BaseFileLock, FileLock

from ..domain.lesson import Lesson, LessonError, lesson_from
from ..domain.lesson_file import LessonFile, read_lessons
from ..errors import StoreError
from ..state.codec import VERSION, versioned
from ..support.jsonl import encoded
from ..support.logs import log

_PATIENCE = 30  # seconds for which another process may hold the file


@dataclass(frozen=True)
class Notice:
    reload: bool = False
    add: list[Lesson] = field(default_factory=list)
    drop: list[str] = field(default_factory=list)  # ids
    id: str = field(default_factory=lambda: secrets.token_hex(4))  # that of the first names the whole list

    def stored(self) -> bytes:
        return encoded({"version": VERSION, **vars(self), "add": [it.as_json() for it in self.add]})


def read_notice(stored: bytes) -> Notice:
    """One that cannot be read does nothing, and keeps its position."""
    try:
        written = versioned(stored)[1]
        return Notice(written["reload"], list(map(lesson_from, written["add"])), written["drop"], written["id"])
    except (StoreError, LessonError, KeyError, TypeError) as error:
        log.error("A notice in the store is passed over: %s", error)
        return Notice(id="unread")


def lessons_lock(path: Path) -> BaseFileLock:
    """A thread that holds it can take it again."""
    return _lock(path, getpid())


@cache
def _lock(path: Path, process: int) -> BaseFileLock:
    return FileLock(path.with_name(f".{path.name}.lock"), _PATIENCE)


def caught_up_lessons(path: Path, notices: Sequence[Notice], seen: int | None) -> LessonFile:
    """The file with what it has not taken in yet. `seen` stands in for the file's own count."""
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


def _take_in(file: LessonFile, notices: Sequence[Notice], seen: int | None) -> bool:
    start = file.seen.get(notices[0].id, 0) if notices and seen is None else seen
    changes = [it for it in notices[start:] if it.add or it.drop]
    for notice in changes:
        file.change(notice.add, notice.drop)
    if changes and seen is None:
        file.seen[notices[0].id] = len(notices)
    return bool(changes)

"""The file of lessons beside a domain: JSON Lines, with a lesson a line."""

import json
import os
import shutil
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..errors import DomainError, Problem
from ..support.jsonl import json_line, numbered_lines
from .files import MEGABYTE, is_file, read_text
from .lesson import Lesson, LessonError, lesson_from

_MAX_BYTES = 80 * MEGABYTE  # the most lessons, each of the greatest length, take less
_SEEN = "seen"


@dataclass
class LessonFile:
    path: Path
    lessons: dict[str, Lesson] = field(default_factory=dict)  # by id, in order
    lines: dict[str, int] = field(default_factory=dict)  # by id
    # For each store's list of notices, the last that the file has taken in. So a line that is deleted stays deleted.
    seen: dict[str, str] = field(default_factory=dict)

    def change(self, added: Iterable[Lesson], dropped: Iterable[str]) -> None:
        for lesson_id in dropped:
            self.lessons.pop(lesson_id, None)
        self.lessons.update((it.id, it) for it in added)

    def save(self) -> None:
        """Whole or not at all. Raises OSError."""
        rows = [*([{_SEEN: self.seen}] if self.seen else []), *(it.as_json() for it in self.lessons.values())]
        path = self.path.resolve()  # it may be a link to a volume
        scratch = path.with_name(f".{path.name}.{os.getpid()}.tmp")
        try:
            with scratch.open("w", encoding="utf-8", newline="\n") as file:
                file.writelines(f"{json_line(it)}\n" for it in rows)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                shutil.copymode(path, scratch)
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)


def lessons_path(domain: Path) -> Path:
    return domain.with_name(f"{domain.stem}.lessons.jsonl")


def read_lessons(path: Path) -> LessonFile:
    """There need be no file. Raises DomainError with every line that cannot be read."""
    found, problems = LessonFile(path), []
    text = (
        read_text(path, "UTF-8", _MAX_BYTES, "save it as UTF-8", "move lessons into the domain")
        if is_file(path)
        else ""
    )
    for number, line in numbered_lines(text):
        try:
            _add_line(found, number, json.loads(line))
        except (ValueError, RecursionError):
            problems.append(Problem(str(path), number, "the line is not JSON", "write one lesson a line, or delete it"))
        except LessonError as error:
            problems.append(Problem(str(path), number, str(error), "mend the line, or delete it"))
    if problems:
        raise DomainError(problems)
    return found


def _add_line(found: LessonFile, number: int, written: Any) -> None:
    seen = written.get(_SEEN) if isinstance(written, dict) and len(written) == 1 else None
    if isinstance(seen, dict) and all(type(it) is str for it in seen.values()):
        # After a merge there may be two such lines.
        found.seen |= {key: max(it, found.seen.get(key, "")) for key, it in seen.items()}
        return
    lesson = lesson_from(written)
    found.lessons[lesson.id], found.lines[lesson.id] = lesson, number

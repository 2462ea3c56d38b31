"""Tells from a sheet's header row what each column holds."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from ..language.value_rules import entry, pattern

_ROLES = ("main_question", "question", "wordings", "answer", "id")
_LONGEST_NAME = 120  # with its instructions in brackets


@dataclass
class Header:
    question: int
    wordings: set[int]
    answers: list[int]  # more than one is a mistake
    id: int | None
    width: int

    def reads(self, column: int) -> bool:
        return column in self.wordings or column in (self.question, self.answers[0], self.id)


@lru_cache(1024)
def role_of(cell: str) -> str | None:
    """What a column with this name holds, if it is one that is read."""
    if len(cell) > _LONGEST_NAME:
        return None
    name = pattern("sheets.decoration").sub("", unicodedata.normalize("NFKC", cell).lower())
    roles = (_role_of_name(it) for it in name.split("/"))  # 问题/Question
    return first if (first := next(roles)) and all(roles) else None


def _role_of_name(name: str) -> str | None:
    return next((role for role in _ROLES if pattern(f"sheets.{role}").fullmatch(name)), None)


def read_header(cells: dict[int, str], width: int) -> Header | None:
    """The columns, if the row names a question and an answer."""
    named: dict[str | None, list[int]] = {}
    for column, cell in sorted(cells.items()):
        named.setdefault(role_of(cell), []).append(column)
    questions = named.get("main_question", []) + named.get("question", [])
    if not questions or "answer" not in named:
        return None
    wordings = questions[1:] + named.get("wordings", [])
    wordings += _unnamed_after(wordings, cells, width)
    # A name that is merged over several columns has its cells in the first.
    answers = [it for it in named["answer"] if cells.get(it - 1) is not cells[it]]
    ids = sorted(named.get("id", []), key=lambda it: "id" not in cells[it].lower())
    return Header(questions[0], set(wordings), answers, ids[0] if ids else None, width)


def _unnamed_after(wordings: list[int], cells: dict[int, str], width: int) -> list[int]:
    """The columns with no name that follow one of wordings, as a CSV file has them from a merged name."""
    found = []
    for column in wordings:
        while (column := column + 1) < max(width, max(cells)) and column not in cells:
            found.append(column)
    return found


def usual_name(role: str) -> str:
    """The name to suggest for a column."""
    return str(entry("sheets.usual")[role])

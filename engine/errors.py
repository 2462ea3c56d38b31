"""What gaikou raises."""

from collections.abc import Iterable
from dataclasses import dataclass


class GaikouError(Exception):
    """The base of every error that gaikou raises on purpose."""


class StoreError(GaikouError):
    """The store cannot be reached, or holds what cannot be read. The turn has not been answered."""


class CaseError(GaikouError):
    """A file of conversations, or one of them, cannot be read."""


@dataclass(frozen=True)
class Problem:
    """One mistake in a file, or one warning about it."""

    file: str
    line: int | None  # from 1; None when it concerns the whole file
    cause: str
    fix: str

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.cause}\n    fix: {self.fix}"


class DomainError(GaikouError):
    """A domain could not be loaded. `problems` holds every mistake that was found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

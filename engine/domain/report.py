"""Collects the mistakes in a domain, each with its line."""

from collections.abc import Collection
from dataclasses import dataclass, field

from ..errors import DomainError, Problem
from .schema import Domain, Faq, Place

_LIKENESS = 0.6
_NAMED = 30


@dataclass
class Report:
    file: str
    lines: dict[Place, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    # Parts that could not be read. Nothing more is said about them, as it would only be an echo.
    unread: set[Place] = field(default_factory=set)

    def add(self, place: Place, cause: str, fix: str) -> None:
        outward = [place[:end] for end in range(len(place), -1, -1)]
        if self.unread.isdisjoint(outward):
            self.add_at(next((self.lines[part] for part in outward if part in self.lines), None), cause, fix)

    def add_at(self, line: int | None, cause: str, fix: str) -> None:
        self.problems.append(Problem(self.file, line, cause, fix))

    def add_at_faq(self, entry: Faq, cause: str, fix: str) -> None:
        """Report at an entry of a loaded domain's FAQ, whether it stands in the YAML or in a sheet."""
        file, line = entry.source or (self.file, None)
        self.problems.append(Problem(file, line, cause, fix))

    def in_order(self) -> list[Problem]:
        """The domain's own file first. A mistake under an anchor is listed once, however often it is aliased."""
        return sorted(dict.fromkeys(self.problems), key=lambda p: (p.file != self.file, p.file, p.line or 0))


def report_on(domain: Domain) -> Report:
    """For what is found once the domain has been loaded."""
    return Report(str(domain.path or domain.name), domain.lines)


def refusal(file: object, line: int | None, cause: str, fix: str) -> DomainError:
    """The error for a mistake after which a file cannot be read on."""
    return DomainError([Problem(str(file), line, cause, fix)])


def closest(word: str, known: Collection[str]) -> str | None:
    from rapidfuzz import distance, process  # only a domain with a mistake needs it

    scorer = distance.OSA.normalized_similarity
    found = process.extractOne(word, list(known), scorer=scorer, processor=str.lower, score_cutoff=_LIKENESS)
    return found[0] if found else None


def suggest(word: str, known: Collection[str], otherwise: str = "") -> str:
    """The fix for a word that is not among the known ones. If none is close, it is `otherwise` or a list of them."""
    if meant := closest(word, known):
        return f"did you mean `{meant}`?"
    if otherwise:
        return otherwise
    if not known:
        return "declare it, or remove it here"
    return "use one of " + ", ".join(list(known)[:_NAMED]) + (", …" if len(known) > _NAMED else "")

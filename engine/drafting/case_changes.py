"""Plays the cases beside a domain before and after a change, with the rules alone."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..api.turn import Json
from ..domain import Domain
from ..domain.files import CASES_NAMES
from ..errors import CaseError
from ..evaluation.files import Labelled, labelled_cases
from ..evaluation.grading import Grader
from ..evaluation.replay import replay
from ..pipeline.engine import Engine


class ChangedTurn(NamedTuple):
    verdict: Literal["broken", "fixed", "changed"]  # the last has another reply or state, and scores as before
    id: str
    text: str


def cases_beside(domain: Domain, notes: list[str]) -> list[Labelled]:
    """Those that `gaikou eval` would run. What cannot be read is noted."""
    paths = (it for name in CASES_NAMES if domain.path and (it := domain.path.with_name(name)).is_file())
    try:
        return labelled_cases(path, domain, notes.append, lambda _: None) if (path := next(paths, None)) else []
    except CaseError as error:
        notes.append(str(error))
        return []


def changed_turns(cases: Sequence[Labelled], old: Domain, new: Domain) -> Iterator[ChangedTurn]:
    for before, after in zip(_rows(old, cases), _rows(new, cases), strict=True):
        if bool(before["blame"]) != bool(after["blame"]):
            yield ChangedTurn("broken" if after["blame"] else "fixed", after["id"], after["user"])
        elif any(before[key] != after[key] for key in ("tasks", "reply")):
            yield ChangedTurn("changed", after["id"], after["user"])


def _rows(domain: Domain, cases: Sequence[Labelled]) -> list[Json]:
    engine = Engine(domain)
    grader = Grader(engine, slots_only=False)
    return [row for it in cases for row in grader.rows(it, list(replay(engine, it.case)))]

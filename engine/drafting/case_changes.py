"""Plays the cases beside a domain before and after a change, with the rules alone."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..api.turn import Json
from ..domain import Domain
from ..evaluation.files import Labelled
from ..evaluation.grading import Grader
from ..evaluation.replay import replay
from ..pipeline.engine import Engine


class ChangedTurn(NamedTuple):
    verdict: Literal["broken", "fixed", "changed"]  # the last has another reply or state, and scores as before
    id: str
    text: str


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

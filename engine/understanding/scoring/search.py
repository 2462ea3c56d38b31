"""A beam search from left to right, for the best rows of candidates."""

from bisect import bisect_left
from collections.abc import Callable
from heapq import nlargest
from typing import TypeVar

from ..candidates.candidate import CONSUMING, Candidate
from .scorer import Scorer
from .sequences import Sequence, extended, may_open_another

T = TypeVar("T")
Place = tuple[float, int, str]
_END = float("inf")
_HOPELESS = -6  # the score of a candidate that nothing around it could make up for
_MARGIN = 8  # a candidate or a sequence that is so far behind the best is dropped


def place(it: Candidate) -> Place:
    """One candidate at most is taken at each place. Those that depend on all the others come last."""
    if it.act in ("open", "restart"):
        return _END, it.task.id, it.task.intent
    return it.span.start, 2 if it.act in CONSUMING else int(it.act in ("copy_task", "take_offer")), ""


def search(scorer: Scorer, width: int, hint: Callable[[Candidate], float] | None = None) -> list[Sequence]:
    """The best first. In training, `hint` steers it towards the labelled state."""
    at_place: dict[Place, list[Candidate]] = {}
    for it in scorer.proposals.candidates:
        at_place.setdefault(place(it), []).append(it)

    def promise(it: Candidate) -> float:
        return scorer.score(it) + (hint(it) if hint else 0)

    def rank(sequence: Sequence) -> float:
        return sequence.score - sequence.early + (sum(hint(it.candidate) for it in sequence.steps) if hint else 0)

    margin = _END if hint else _MARGIN
    places = sorted(at_place)
    beams: list[list[Sequence]] = [[Sequence()], *([] for _ in places)]
    for number, here in enumerate(places):
        beam = _best(beams[number], width, rank, margin)
        beams[number + 1] += beam
        for it in _best(at_place[here], width, promise, margin):
            if promise(it) > (-_END if hint and hint(it) > 0 else _HOPELESS):
                then = bisect_left(places, (it.span.end, 0, "")) if it.act in CONSUMING else number + 1
                beams[then] += _extensions(scorer, beam, it)
    return nlargest(width, beams[-1], lambda it: rank(it) + it.early)


def _best(found: list[T], width: int, key: Callable[[T], float], margin: float) -> list[T]:
    if len(found) < 2:
        return found
    best = nlargest(width, found, key)
    least = key(best[0]) - margin
    return [it for it in best if key(it) > least]


def _extensions(scorer: Scorer, beam: list[Sequence], it: Candidate) -> list[Sequence]:
    found = [extended(scorer, sequence, it) for sequence in beam]
    found += [extended(scorer, sequence, it, True) for sequence in beam if may_open_another(scorer, sequence, it)]
    return [it for it in found if it]

"""Shows what lessons would change, by playing the domain's cases and its earlier lessons with and without them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from ..api.turn import Json
from ..domain.files import CASES_NAMES, is_file
from ..domain.lesson import Lesson
from ..domain.schema import Domain
from ..errors import CaseError
from ..evaluation.files import labelled_cases
from ..evaluation.replay import Case
from ..pipeline.engine import Engine
from .outcomes import Outcome, first_outcome, holds, outcomes

_MOST_TURNS, _MOST_LESSONS, _MOST_MISSES = 1500, 500, 100  # so that a preview takes seconds


@dataclass
class Preview:
    """Each row has the `text`, and the reply `before` and `after`."""

    changed: list[Json] = field(default_factory=list)  # cases and earlier lessons that would end otherwise
    in_vain: list[Json] = field(default_factory=list)  # of the new lessons, those that the bot would not follow
    also_mended: list[Json] = field(default_factory=list)  # other misses that it would now answer
    checked: int = 0  # cases and earlier lessons
    unchecked: list[str] = field(default_factory=list)  # what was left out, and why

    @property
    def is_harmless(self) -> bool:
        return not (self.changed or self.in_vain)


def preview(old: Engine, new: Engine, lessons: Sequence[Lesson], misses: Sequence[str]) -> Preview:
    found = Preview()
    for case in _cases(old.domain, found.unchecked):
        found.checked += 1
        played = zip(case.turns, outcomes(old, case), outcomes(new, case), strict=True)
        rows = (_row(step.user, was, now) | {"case": case.id} for step, was, now in played if was.differs(now))
        found.changed += [row] if (row := next(rows, None)) else []
    found.changed += _broken_lessons(old, new, found)
    for lesson in lessons:
        is_followed, outcome = holds(new, lesson)
        found.in_vain += [] if is_followed else [_row(lesson.text, holds(old, lesson)[1], outcome)]
    for text in misses[:_MOST_MISSES]:
        if (now := first_outcome(new, text)).is_settled and (was := first_outcome(old, text)).differs(now):
            found.also_mended.append(_row(text, was, now))
    return found


def _cases(domain: Domain, unchecked: list[str]) -> list[Case]:
    path = next((it for name in CASES_NAMES if domain.path and is_file(it := domain.path.with_name(name))), None)
    try:
        cases = [it.case for it in labelled_cases(path, domain, unchecked.append, lambda _: None)] if path else []
    except CaseError as error:
        unchecked.append(str(error))
        return []
    kept = [
        it for it, turns in zip(cases, accumulate(len(it.turns) for it in cases), strict=True) if turns <= _MOST_TURNS
    ]
    unchecked += [f"{path}: only its first {len(kept)} cases are played"] * (len(kept) < len(cases))
    return kept


def _broken_lessons(old: Engine, new: Engine, found: Preview) -> Iterator[Json]:
    """Those that are replaced come first, and then the latest."""
    staying = set(new.domain.lessons)
    earlier = sorted((it for it in reversed(old.domain.lessons) if not it.ignore), key=staying.__contains__)
    found.unchecked += [f"only the latest {_MOST_LESSONS} lessons are played"] * (len(earlier) > _MOST_LESSONS)
    for lesson in earlier[:_MOST_LESSONS]:
        found.checked += 1
        is_followed, now = holds(new, lesson)
        if not is_followed or lesson not in staying:
            was_followed, was = holds(old, lesson)
            yield from [_row(lesson.text, was, now) | {"lesson": lesson.id}] * (was_followed and was.reply != now.reply)


def _row(text: str, before: Outcome, after: Outcome) -> Json:
    return {"text": text, "before": before.reply, "after": after.reply}

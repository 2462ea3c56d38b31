"""Shows what lessons would change, by playing the domain's cases and its earlier lessons with and without them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from typing import TypeVar

from ..api.turn import Json
from ..domain.lesson import Lesson
from ..domain.schema import Domain
from ..evaluation.files import own_cases
from ..evaluation.replay import Case
from ..insights.grouping import shared_weight
from ..pipeline.engine import Engine
from .outcomes import Outcome, first_outcome, holds, outcomes

T = TypeVar("T")

# So that a preview takes seconds at most. Where there are more, those most like the new lessons are played.
_MOST_TURNS, _MOST_LESSONS, _MOST_MISSES = 400, 15, 8


@dataclass
class Preview:
    """Each row has the `text`, and the reply `before` and `after`."""

    changed: list[Json] = field(default_factory=list)  # cases and earlier lessons that would end otherwise
    in_vain: list[Json] = field(default_factory=list)  # of the new lessons, those that the bot would not follow
    also_mended: list[Json] = field(default_factory=list)  # other misses that it would now answer
    checked: int = 0  # cases and earlier lessons
    unchecked: list[str] = field(default_factory=list)  # cases that were left out, and why

    @property
    def is_harmless(self) -> bool:
        return not (self.changed or self.in_vain)


class Previewer:
    """It remembers how the cases went, since what one lesson leads to is where the next one starts."""

    def __init__(self) -> None:
        self._played: Callable[..., dict[str, list[Outcome]]] = lru_cache(3)(lambda *_: {})

    def preview(self, old: Engine, new: Engine, lessons: Sequence[Lesson], misses: Sequence[str]) -> Preview:
        found, taught = Preview(), " ".join(it.text + it.answer for it in lessons)
        for case in _cases(old.domain, taught, found.unchecked):
            played = zip(case.turns, self._outcomes(old, case), self._outcomes(new, case), strict=True)
            rows = [_row(step.user, was, now) | {"case": case.id} for step, was, now in played if was.differs(now)]
            found.changed, found.checked = found.changed + rows[:1], found.checked + 1
        found.changed += _changed_lessons(old, new, taught, found)
        for lesson in lessons:
            is_followed, outcome = holds(new, lesson)
            found.in_vain += [] if is_followed else [_row(lesson.text, holds(old, lesson)[1], outcome)]
        for text in _most_alike(taught, misses, str)[:_MOST_MISSES]:
            if (now := first_outcome(new, text)).is_settled and (was := first_outcome(old, text)).differs(now):
                found.also_mended.append(_row(text, was, now))
        return found

    def _outcomes(self, engine: Engine, case: Case) -> list[Outcome]:
        domain = engine.domain
        played = self._played(tuple(domain.stamps.items()), tuple(domain.lessons))
        if (key := repr(case)) not in played:
            played[key] = outcomes(engine, case)
        return played[key]


def _cases(domain: Domain, taught: str, unchecked: list[str]) -> list[Case]:
    cases = [it.case for it in own_cases(domain, unchecked)]
    cases = _most_alike(taught, cases, lambda case: " ".join(it.user for it in case.turns))
    count = sum(it <= _MOST_TURNS for it in accumulate(len(it.turns) for it in cases))
    unchecked += [f"the {len(cases) - count} cases that are least like the lesson"] * (count < len(cases))
    return cases[:count]


def _changed_lessons(old: Engine, new: Engine, taught: str, found: Preview) -> Iterator[Json]:
    """A lesson is followed word for word, so only one with much the same words can undo it."""
    staying, earlier = set(new.domain.lessons), [it for it in old.domain.lessons if not it.ignore]
    alike = _most_alike(taught, [it for it in earlier if it in staying], lambda it: it.text)[:_MOST_LESSONS]
    for lesson in (*(it for it in earlier if it not in staying), *alike):
        found.checked += 1
        is_followed, now = holds(new, lesson)
        if not is_followed or lesson not in staying:
            was_followed, was = holds(old, lesson)
            yield from [_row(lesson.text, was, now) | {"lesson": lesson.id}] * (was_followed and was.reply != now.reply)


def _most_alike(taught: str, items: Sequence[T], text_of: Callable[[T], str]) -> list[T]:
    weights = shared_weight(taught, list(map(text_of, items)))
    return [items[at] for at in sorted(range(len(items)), key=lambda at: -weights[at])]


def _row(text: str, before: Outcome, after: Outcome) -> Json:
    return {"text": text, "before": before.reply, "after": after.reply}

"""What the rules make of a message, in a form that two editions of a domain can be compared by."""

import datetime as dt
from dataclasses import dataclass

from ..api.turn import Json, Turn
from ..domain.lesson import Lesson
from ..evaluation.message_grading import answered_in
from ..evaluation.replay import Case, CaseTurn, replay
from ..language.text import bare
from ..pipeline.engine import Engine

# A Monday morning. With the real clock, two runs could differ by the day or the hour alone.
NOW = dt.datetime(2026, 3, 9, 10)


@dataclass(frozen=True)
class Outcome:
    tasks: list[Json]
    answered: list[str]  # the first question of each entry
    is_miss: bool
    reply: str

    @property
    def is_settled(self) -> bool:
        return bool(self.tasks or self.answered) and not self.is_miss

    def differs(self, other: "Outcome") -> bool:
        """Other suggestions, or another wording of the reply, are no difference."""
        return (self.tasks, self.answered, self.is_miss) != (other.tasks, other.answered, other.is_miss)


def outcome_of(turn: Turn) -> Outcome:
    return Outcome(turn.tasks, answered_in(turn), "miss" in turn.trace.signals, turn.reply or "")


def case_of(name: str, *messages: str) -> Case:
    return Case(name, tuple(CaseTurn(it, None, NOW, {}, [], {}, False, []) for it in messages))


def outcomes(engine: Engine, case: Case) -> list[Outcome]:
    return list(map(outcome_of, replay(engine.without_models, case)))


def first_outcome(engine: Engine, text: str) -> Outcome:
    return outcomes(engine, case_of("", text))[0]


def holds(engine: Engine, lesson: Lesson) -> tuple[bool, Outcome]:
    """Plays a lesson as a case: whether the bot does as it was taught, and what it does."""
    domain = engine.domain
    if lesson.value:
        return _holds_as_value(engine, lesson)
    outcome = first_outcome(engine, lesson.text)
    opened = {it["intent"] for it in outcome.tasks}
    if lesson.intent:
        return opened == {lesson.intent} and not outcome.answered, outcome
    name = lesson.faq or lesson.text
    titles = {it.questions[0] for it in domain.faq if name == it.id or bare(name) in map(bare, it.questions)}
    return lesson.ignore or (not opened and len(outcome.answered) == 1 and outcome.answered[0] in titles), outcome


def _holds_as_value(engine: Engine, lesson: Lesson) -> tuple[bool, Outcome]:
    """The word is said once its task is open."""
    intents = (
        it
        for it in engine.domain.intents.values()
        if (slot := it.slots.get(lesson.slot)) and lesson.value in slot.values
    )
    intent = next(intents, None)
    outcome = outcomes(engine, case_of("", *([intent.label] if intent else []), lesson.text))[-1]
    held = (it["slots"].get(lesson.slot) for it in outcome.tasks)
    return any(it == lesson.value or (isinstance(it, list) and lesson.value in it) for it in held), outcome

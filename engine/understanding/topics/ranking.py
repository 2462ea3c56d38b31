"""Puts a part of a message to the matcher, along with what the readings make of it."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

from ...matching.matcher import Clues, Opening, Ranked
from ...matching.term_index import Array
from ...state.model import Task
from ..analysis.clauses import Clause
from ..decision.readings import Reading
from ..scoring.scorer import Scorer
from ..situation import NEW, Situation
from .parts import asks, openings_by_clause, plain_request

_FULL_SCORE = 8
_LEAST_REST = 0.25  # what was unlikely beside a task does not become certain without it
_NAMED_AGAIN = Opening(0.9, 0.3)  # an intent that has a task cannot be opened, and yet is asked for


@dataclass(frozen=True)
class Vectors:
    """From a sentence encoder."""

    domain: Array
    by_text: Mapping[str, Array]


@dataclass(frozen=True)
class Part:
    clauses: list[Clause]
    text: str
    opened: set[str]  # the intents that the best reading opens in it
    ranked: list[Ranked]
    asks: bool

    @property
    def best(self) -> float:
        return self.ranked[0].probability if self.ranked else 0

    def has(self, *meanings: str) -> bool:
        return any(it.has(*meanings) for it in self.clauses)

    def chance_of(self, intents: Container[str]) -> float:
        return sum(it.probability for it in self.ranked if _is_among(it, intents))


class Ranking:
    def __init__(self, scorer: Scorer, readings: list[Reading], vectors: Vectors | None) -> None:
        self.scorer, self.now, self.readings, self.vectors = scorer, scorer.now, readings, vectors
        self.opened = openings_by_clause(readings[0])

    def part(self, clauses: list[Clause], topic: str, is_whole: bool) -> Part:
        now, text = self.now, self.now.text_of(clauses)
        opened = set[str]().union(*[self.opened.get(it, ()) for it in clauses])
        is_question, matcher = any(asks(now, it) for it in clauses), now.index.matcher
        taught = matcher.taught(text) if is_question or not now.state.unfinished else []
        if not taught and not now.unwanted and (name := plain_request(now, clauses, opened)):
            taught = [matcher.intent(name)]
        if len(taught) == 1:
            ranked = [Ranked(taught[0], 1)]
        else:
            ranked = matcher.rank(now.query(text), self.clues(clauses, topic, is_whole))
        # A question beside a task is about that task, and asks for it again only if it is a lookup with an answer.
        settled = {it.intent for it in now.live if is_question and not _is_answered_lookup(now, it)} - opened
        if any(it.has("repeat") for it in clauses):  # nor does 价保是什么意思 ask for one
            settled.update(now.scene.domain.intents)
        kept = [it for it in ranked if not _is_among(it, settled)]
        rest = max(_LEAST_REST, 1 - sum(it.probability for it in ranked if _is_among(it, settled)))
        ranked = [
            it._replace(probability=it.probability / rest) for it in kept if not _is_among(it, now.unwanted - opened)
        ]
        return Part(clauses, text, opened, ranked, is_question)

    def clues(self, clauses: Sequence[Clause], topic: str, is_whole: bool) -> Clues:
        now, text = self.now, self.now.text_of(clauses)
        own = (name for name, it in self.scorer.openings.items() if is_whole or it.span.clause in clauses)
        named = {name for clause in clauses for it in clause.tokens for name in it.intents}
        openings = {name: self._opening(name, len(text)) for name in own}
        again = (it for it in now.live if _is_answered_lookup(now, it) or not any(asks(now, one) for one in clauses))
        openings |= {it.intent: _NAMED_AGAIN for it in again if it.intent in named and it.intent not in openings}
        vector = self.vectors.by_text.get(text) if self.vectors else None
        return Clues(topic, openings, (self.vectors.domain, vector) if self.vectors and vector is not None else None)

    def _opening(self, intent: str, length: int) -> Opening:
        steps = ([it.candidate for it in reading.steps] for reading in self.readings)
        own = [[it for it in each if it.task.id == NEW and it.task.intent == intent] for each in steps]
        probability = sum(it.probability for it, found in zip(self.readings, own, strict=True) if found)
        values = [it for it in next(filter(None, own), []) if it.act == "set"]
        covered = sum(len(it.span.text) for it in values if it.source != "text") / length
        score = max(-1, min(1, self.scorer.score(self.scorer.openings[intent]) / _FULL_SCORE))
        return Opening(probability, score, min(3, len(values)) * probability, min(1, covered))


def _is_among(ranked: Ranked, intents: Container[str]) -> bool:
    return ranked.target.kind == "intent" and ranked.target.name in intents


def _is_answered_lookup(now: Situation, task: Task) -> bool:
    intent = now.intent(task)
    return task.status == "done" and not intent.confirm and bool(intent.action or intent.reply)

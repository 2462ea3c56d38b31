"""The conversations of one strategy, as its report shows them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from ..api.turn import Json
from .running import Result
from .scoring import Fact, facts, live_tasks
from .state_words import Part, StateWords


@dataclass
class TurnView:
    """It words nothing until it is asked, as most turns are never shown."""

    row: Json
    conversation: str
    number: int
    anchor: str  # its id in the page
    is_broken: bool  # since the earlier run
    words: StateWords
    slots_only: bool

    @cached_property
    def differs(self) -> set[Fact]:
        """Finds where the bot and the label differ, whichever turn is to blame."""
        expected, got = self.row["expected"], self.row["tasks"]
        statuses = {key: it["status"] for key, it in live_tasks(got).items()}
        labelled = ((key, it["status"]) for key, it in live_tasks(expected).items() if "status" in it)
        in_status = {Fact(*key) for key, status in labelled if statuses.get(key, status) != status}
        return in_status | (facts(expected, self.slots_only) ^ facts(got, self.slots_only))

    @property
    def faults(self) -> list[str]:
        return [self.words.fault(it) for it in self.row["faults"]]

    @property
    def expected(self) -> list[list[Part]]:
        return self.words.tasks(self.row["expected"], self.differs)

    @property
    def got(self) -> list[list[Part]]:
        return self.words.tasks(self.row["tasks"], self.differs)


@dataclass
class ConversationView:
    id: str
    kind: str
    turns: list[TurnView]

    @property
    def is_broken(self) -> bool:
        return any(it.is_broken for it in self.turns)


@dataclass
class StrategyView:
    turns: dict[str, TurnView]  # by id
    failing: list[ConversationView]  # the broken ones first, so that a long list is never cut before them


def strategy_view(
    results: Iterable[Result], broken: Collection[str], words: StateWords, slots_only: bool
) -> StrategyView:
    def conversation(at: int, result: Result) -> ConversationView:
        turns = [
            TurnView(row, result.id, number, f"{result.strategy}-{at}-{number}", row["id"] in broken, words, slots_only)
            for number, row in enumerate(result.turns, 1)
        ]
        return ConversationView(result.id, result.kind, turns)

    conversations = [conversation(*it) for it in enumerate(results, 1)]
    failing = (it for it in conversations if any(turn.row["blame"] for turn in it.turns))
    # A built conversation comes last, and must not take the place of a case's turn with the same id.
    by_id = {turn.row["id"]: turn for it in reversed(conversations) for turn in it.turns}
    return StrategyView(by_id, sorted(failing, key=lambda it: not it.is_broken))

"""What understanding hands on, beside its commands."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ..language.text import Text
from ..matching.targets import Target
from ..matching.terms import is_question
from ..state.model import Question
from .analysis.tokens import Token

Which = Literal["which_task", "which_slot", "which_value"]  # the words fit several
Reason = Literal[
    Which,
    "unexplained",  # content words that nothing explains
    "unread",  # words beside what was understood, which probably hold more
    "near_miss",  # the words only resemble a value
    "homeless_value",  # a value that no task in hand has a slot for
    "idle_cue",  # a drift cue with nothing to apply it to
    "no_base",  # a shift from a value that is not known
]


@dataclass(frozen=True)
class Doubt:
    reason: Reason
    words: str  # the part of the message that it is about
    question: Question | None = None  # None where there is nothing specific to ask
    is_guess: bool = False  # the question offers readings that the rules could not choose between

    @property
    def suggests_entries(self) -> bool:
        return self.question is not None and any(it.entry is not None for it in self.question.options)


@dataclass
class Understanding:
    tokens: list[Token] = field(default_factory=list)
    rules: list[tuple[str, str]] = field(default_factory=list)  # each rule that fired, and its words
    doubts: list[Doubt] = field(default_factory=list)
    resolved: list[Doubt] = field(default_factory=list)  # doubts that a model or a document has settled since
    talk: list[str] = field(default_factory=list)  # what calls for a word and changes nothing: greet, thanks, keep...
    faq: list[int] = field(default_factory=list)  # positions in the domain's FAQ
    passages: list[int] = field(default_factory=list)  # and in its documents
    unanswered: list[str] = field(default_factory=list)  # questions beside those, which have no answer
    asked_again: list[str] = field(default_factory=list)  # intents that have a task, by other words than their names
    named: dict[str, Any] = field(default_factory=dict)  # by slot name: what a card or a lone value names
    topic: str = ""  # what it asked about, for a follow-up
    matches: list[dict[str, Any]] = field(default_factory=list)  # the matcher's best few, for the trace
    likely: list[Target] = field(default_factory=list)  # and all that it ranked, the best first
    # After a model's reading: the intents and values that the rules too took to be asked for. None if it is all theirs.
    vouched: list[tuple[str, dict[str, Any]]] | None = None
    is_reread: bool = False  # a model has read it, and its reading stands
    to_encode: list[str] = field(default_factory=list)  # the texts for which a sentence encoder might help
    again: list[int] = field(default_factory=list)  # answered lookups that were asked for once more
    sure: bool = True  # the rules vouch for their reading of the whole message
    unread: list[str] = field(default_factory=list)  # the clauses with words that nothing accounts for
    confidence: float | None = None  # that it is wholly right, and below 1; None where no reading was needed
    signs: dict[str, float] = field(default_factory=dict)  # the features that lowered that most
    readings: list[dict[str, Any]] = field(default_factory=list)  # the best few, for the trace
    text: Text = Text("", "")  # noqa: RUF009 - it is frozen
    agrees: bool = False  # it is nothing but a yes, which the consent gate has read
    settled: bool = False  # it answered or waved away the question about a held change

    @property
    def says_more(self) -> bool:
        """Than the rules' own words."""
        return any(it.is_unexplained or it.is_value for it in self.tokens)

    @property
    def is_answered(self) -> bool:
        """By the FAQ or a document."""
        return bool(self.faq or self.passages)

    @property
    def may_ask(self) -> bool:
        return is_question(self.text.folded) or any(it.means("fact", "polar", "follow_up") for it in self.tokens)

    def resolve(self, doubts: list[Doubt]) -> None:
        self.resolved += doubts
        self.doubts = [it for it in self.doubts if it not in doubts]

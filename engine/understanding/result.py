"""What understanding hands on, beside its commands."""

from dataclasses import dataclass, field
from typing import Literal

from ..language.text import Text
from ..state.model import Question
from .tokens import Token

Reason = Literal[
    "which_task",  # the words fit several tasks
    "which_slot",  # or several slots of one task
    "which_value",  # or leave a choice of values open
    "unexplained",  # content words that nothing explains
    "unread",  # words beside what was understood, which probably hold more
    "near_miss",  # the words only resemble a value
    "homeless_value",  # a value that no task in hand has a slot for
    "idle_cue",  # a drift cue with nothing to apply it to
    "no_base",  # a shift from a value that is not known
    "would_act",  # a model's reading would set off an action
]


@dataclass(frozen=True)
class Doubt:
    reason: Reason
    words: str  # the part of the message that it is about
    question: Question | None = None  # None where there is nothing specific to ask


@dataclass
class Understanding:
    tokens: list[Token] = field(default_factory=list)
    rules: list[tuple[str, str]] = field(default_factory=list)  # each rule that fired, and its words
    doubts: list[Doubt] = field(default_factory=list)
    resolved: list[Doubt] = field(default_factory=list)  # doubts that a model or a document has settled since
    talk: list[str] = field(default_factory=list)  # what calls for a word and changes nothing: greet, thanks, keep...
    faq: list[int] = field(default_factory=list)  # positions in the domain's FAQ
    again: list[int] = field(default_factory=list)  # answered lookups that were asked for once more
    signs: dict[str, float] = field(default_factory=dict)  # that the message meant more than was read
    suspicion: float = 0  # how likely they make that
    text: Text = Text("", "")  # noqa: RUF009 - it is frozen
    agrees: bool = False  # it is nothing but a yes, which the consent gate has read
    settled: bool = False  # it answered or waved away the question about a held change

    @property
    def says_more(self) -> bool:
        """Than the rules' own words."""
        return any(it.is_unexplained or it.is_value for it in self.tokens)

    def resolve(self, doubts: list[Doubt]) -> None:
        self.resolved += doubts
        self.doubts = [it for it in self.doubts if it not in doubts]

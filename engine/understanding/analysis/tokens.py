"""A message as a row of tokens, each with everything that it could be."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from ...language.patterns import EDGE, VALUE_KINDS
from ...language.text import Text

T = TypeVar("T")


@dataclass(frozen=True)
class TaskName:
    intent: str


@dataclass(frozen=True)
class SlotName:
    intent: str
    slot: str


@dataclass(frozen=True)
class TypeName:
    """A word such as 时间, which can stand for any slot of a type."""

    type: str


@dataclass(frozen=True)
class Declared:
    """A value that belongs to one slot: a choice, a hint, or a match of its regex."""

    intent: str
    slot: str
    value: str
    negated: bool = False  # it has this value only after a negation: 糖 in 别放糖 is 无糖
    recalled: bool = False  # a free text from earlier in the conversation


@dataclass(frozen=True)
class Ordinal:
    index: int  # from 0; -1 is the last


@dataclass(eq=False, slots=True)
class Token:
    start: int
    end: int
    text: str  # folded
    typed: str
    symbol: str  # what patterns see: a kind such as <date>, or a closed-class word
    readings: tuple[object, ...] = ()
    foreign: bool = False  # Chinese, and no part of the domain's own wording
    loose: bool = False  # known only as a part of some pattern, so it is content unless that pattern matches
    classes: frozenset[str] = frozenset()  # the lists of rules/words.yaml and rules/marks.yaml that it is in
    cues: set[str] = field(default_factory=set)  # the meanings of the rules that it is part of

    # These follow from the above. They are read hundreds of times a turn, so they are worked out once.
    is_edge: bool = field(init=False)
    is_value: bool = field(init=False)
    is_filler: bool = field(init=False)
    unknown: bool = field(init=False)  # a Chinese word that neither the rules nor the domain know
    names_slot: bool = field(init=False)
    intents: Sequence[str] = field(init=False)  # those that it names
    by_kind: dict[type, list[Any]] = field(init=False)

    def __post_init__(self) -> None:
        symbol = self.symbol
        self.is_edge, self.is_value = symbol == EDGE, symbol in VALUE_KINDS
        self.is_filler = symbol == self.text and "filler" in self.classes
        self.unknown = self.foreign and symbol == "<word>"
        self.by_kind = {}
        by_kind = self.by_kind
        for reading in self.readings:
            by_kind.setdefault(type(reading), []).append(reading)
        self.names_slot = SlotName in by_kind or TypeName in by_kind
        self.intents = [name.intent for name in by_kind[TaskName]] if TaskName in by_kind else ()

    def all(self, kind: type[T]) -> Sequence[T]:
        return self.by_kind.get(kind, ())

    def first(self, kind: type[T]) -> T | None:
        return self.by_kind[kind][0] if kind in self.by_kind else None

    def within(self, *classes: str) -> bool:
        return not self.classes.isdisjoint(classes)

    def means(self, *meanings: str) -> bool:
        return not self.cues.isdisjoint(meanings)

    @property
    def is_word(self) -> bool:
        """Whether it is an ordinary content word, to which the rules give no meaning."""
        return self.symbol == "<word>" or (self.loose and not self.cues) or self.cues == {"none"}

    @property
    def is_unexplained(self) -> bool:
        """Whether it is a content word that nothing accounts for."""
        is_loose = self.loose and self.foreign and not self.cues
        return is_loose or (self.unknown and self.cues <= {"remark", "polar", "drop", "tell"})


def joined(text: Text, tokens: Sequence[Token], symbol: str, readings: tuple[object, ...] = ()) -> Token:
    """One token in place of a run of them."""
    start, end = tokens[0].start, tokens[-1].end
    return Token(start, end, text.folded[start:end], text.typed[start:end], symbol, readings, foreign=True)

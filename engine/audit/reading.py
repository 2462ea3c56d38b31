"""Cuts a message into sentences and clauses, once for all the checks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ..language.text import normalize
from ..language.words import cut, frequency, is_noun
from .logs import Said
from .values import Mention, mentions
from .wording import denies, has, matching, pattern

# Both are cut at a length too, so that no pattern ever runs over a long text.
_SENTENCE = re.compile(r"(?:[^。!?;\n~]|(?<=[0-9])~(?=[0-9])){1,400}[。!?;~]{0,5}")
_CLAUSE = re.compile(r"(?:[^,]|(?<=[0-9]),(?=[0-9]{3}(?![0-9-]))){1,120}")
_WORD = re.compile(r"\w")
_EMPHASIS = re.compile(r"(?<![*0-9])\*\*([^*\n]{1,400})\*\*(?!\*)|`+|^ *\* ", re.MULTILINE)  # not 138****5678
_THOUGHT = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)
# Below these counts in jieba's corpus, a word of one or two characters is taken for a name or a term.
_RARE = {1: 1200, 2: 400}


@dataclass(frozen=True)
class Clause:
    quote: str
    text: str  # folded

    @cached_property
    def values(self) -> list[Mention]:
        """What is left of a masked number is none."""
        return [it for it in mentions(self.text) if "**" not in self.text[max(0, it.start - 2) : it.end + 2]]

    @cached_property
    def asks(self) -> bool:
        return has("question", self.text)

    @cached_property
    def denies(self) -> bool:
        return denies(self.text)

    @cached_property
    def wordless(self) -> str:
        """The text with its values blanked out."""
        text = self.text
        for it in self.values:
            if it.kind not in ("city", "cuisine", "facility", "number", "colour"):  # these are parts of names as well
                text = text[: it.start] + " " * (it.end - it.start) + text[it.end :]
        return text


@dataclass(frozen=True)
class Sentence:
    quote: str
    text: str
    clauses: tuple[Clause, ...]


@dataclass(frozen=True)
class Message:
    index: int
    role: str
    raw: str
    text: str
    sentences: tuple[Sentence, ...]

    @cached_property
    def clauses(self) -> list[Clause]:
        return [clause for sentence in self.sentences for clause in sentence.clauses]

    def as_written(self, quote: str) -> str:
        """With the Markdown that was taken out of it."""
        found = None if quote in self.raw else re.search("[*`]{0,4}".join(map(re.escape, quote)), self.raw)
        return found[0] if found else quote


def read(index: int, said: Said) -> Message:
    raw = _THOUGHT.sub("", said.text) if said.role == "assistant" else said.text
    text = normalize(_EMPHASIS.sub(r"\1", raw))
    sentences = (
        Sentence(typed, folded, tuple(Clause(*it) for it in _pieces(_CLAUSE, typed, folded)))
        for typed, folded in _pieces(_SENTENCE, text.typed, text.folded)
    )
    return Message(index, said.role, raw, text.folded, tuple(sentences))


@lru_cache(1024)  # each check asks about the same clause
def terms(text: str) -> tuple[str, ...]:
    """The words that name something, in order."""
    text = pattern("filler").sub(" ", text)
    return tuple(word for start, end in cut(text) if _is_term(word := text[start:end]))


def pairs(text: str) -> set[str]:
    """Neighbouring characters, which two texts share however they are cut into words."""
    return {pair for at in range(len(text) - 1) if (pair := text[at : at + 2]).isalnum()}


def sort_in(text: str) -> str:
    """The sort of thing that the text is about, such as a hotel, or nothing."""
    text = pattern("nearby").split(text)[-1]
    return next(iter(matching("sorts", text)), "")


def _is_term(word: str) -> bool:
    if not word.isalnum() or not pattern("particle").sub("", word):
        return False
    return is_noun(word) or len(word) not in _RARE or frequency(word) < _RARE[len(word)]


def _pieces(piece: re.Pattern[str], typed: str, folded: str) -> Iterator[tuple[str, str]]:
    for found in piece.finditer(folded):
        if _WORD.search(found[0]):
            yield typed[found.start() : found.end()].strip(), found[0].strip()

"""Finds a domain's words in pieces, since customers have not seen them: 129的 for 畅享129, 退个业务 for 退订业务."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from ..language.patterns import word_class
from ..language.spans import Quantity, find_spans
from ..language.text import fold
from ..language.value_rules import any_of
from ..language.words import cut
from ..support.resources import rule_file

K = TypeVar("K", bound=Hashable)
_UNIT = re.compile(r"[a-z]+|\d+|\w")
_NUMERAL = re.compile(r"[\d一二两三四五六七八九十半]")
_PARTS = {(True, True): "both", (True, False): "start", (False, True): "end", (False, False): "middle"}
_TELLS_NOTHING = 60  # a piece that more words share
_REACH = 7  # characters between the pieces of one word


class Piece(NamedTuple):
    """A character, a run of letters, a number or a group of synonyms."""

    name: str
    start: int
    end: int


@dataclass(frozen=True)
class Match(Generic[K]):
    key: K
    start: int
    end: int
    share: float  # of the characters of the word that matches best
    size: int  # the number of those characters
    joined: bool  # two of them stand side by side, as in the word
    own: bool  # one of the pieces belongs to no other key
    by_synonym: bool
    part: str  # of the word: its start, its end, both or the middle
    gaps: int  # how many of the words that make it up have no piece here (屏碎 has one of 屏幕 and of 碎)

    @property
    def rank(self) -> tuple[bool, int, float]:
        return self.own, self.size, self.share


@cache
def _synonyms() -> tuple[re.Pattern[str], dict[str, list[str]]]:
    groups = defaultdict(list)
    for name, words in rule_file("synonyms").items():
        for word in words.split():
            groups[word].append(f"~{name}")
    return re.compile(any_of(groups)), dict(groups)


def text_pieces(text: str, offset: int, numbers: Iterable[tuple[int, int, Quantity]]) -> list[Piece]:
    """Of a part of a message that starts at `offset`, and whose numbers have been found."""
    idle = word_class("no_piece")
    found = [Piece(it[0], offset + it.start(), offset + it.end()) for it in _UNIT.finditer(text) if it[0] not in idle]
    pattern, groups = _synonyms()
    for match in pattern.finditer(text):
        found += [Piece(name, offset + match.start(), offset + match.end()) for name in groups[match[0]]]
    for start, end, it in numbers:
        length = f"{it.months}m" if it.months else f"{it.days}d" if it.days else it.value
        found += [Piece(f"#{length}", start, end)] if length != 1 else []
    return found


def word_pieces(word: str) -> list[Piece]:
    spans = find_spans(word) if _NUMERAL.search(word) else []
    return text_pieces(word, 0, ((start, end, it) for start, end, it in spans if isinstance(it, Quantity)))


class PieceIndex(Generic[K]):
    """Rival keys, such as the values of one slot, each with its words."""

    def __init__(self, words: Iterable[tuple[K, str]]) -> None:
        self._words = [(key, fold(word)) for key, word in words]
        self._places: dict[str, list[tuple[int, Piece]]] = defaultdict(list)
        self._parts: list[list[set[int]]] = []  # for each word, the places of the pieces of each of its parts
        for number, (_, word) in enumerate(self._words):
            pieces = word_pieces(word)
            for piece in pieces:
                self._places[piece.name].append((number, piece))
            places = {at for it in pieces for at in range(it.start, it.end)}
            self._parts.append([part for ends in cut(word) if (part := places.intersection(range(*ends)))])
        self._places = {name: found for name, found in self._places.items() if len(found) <= _TELLS_NOTHING}
        self._own = {name for name, found in self._places.items() if len({self._words[at][0] for at, _ in found}) == 1}

    def find(self, pieces: Sequence[Piece]) -> list[Match[K]]:
        """The best match of each key that has any, the best first."""
        if self._places.keys().isdisjoint([it.name for it in pieces]):
            return []
        hits = defaultdict(list)
        for said in pieces:
            for number, piece in self._places.get(said.name, ()):
                hits[number].append((said, piece))
        matches = (self._match(number, run) for number, found in hits.items() for run in _runs(found))
        best: dict[K, Match[K]] = {}
        for match in sorted(matches, key=lambda it: it.rank, reverse=True):
            best.setdefault(match.key, match)
        return list(best.values())

    def _match(self, number: int, hits: list[tuple[Piece, Piece]]) -> Match[K]:
        key, parts = self._words[number][0], self._parts[number]
        covered = {at for _, piece in hits for at in range(piece.start, piece.end)}
        starts = {(said.start, piece.start) for said, piece in hits}
        return Match(
            key,
            start=hits[0][0].start,
            end=max(said.end for said, _ in hits),
            share=len(covered) / sum(map(len, parts)),
            size=len(covered),
            joined=any((said.end, piece.end) in starts for said, piece in hits),
            own=any(said.name in self._own for said, _ in hits),
            by_synonym=all(said.name[0] in "~#" for said, _ in hits),
            part=_PARTS[min(parts[0]) in covered, max(parts[-1]) in covered],
            gaps=sum(map(covered.isdisjoint, parts)),
        )


def _runs(hits: list[tuple[Piece, Piece]]) -> Iterator[list[tuple[Piece, Piece]]]:
    """Hits that stand close together, each piece of the word once."""
    run: list[tuple[Piece, Piece]] = []
    for said, piece in sorted(hits, key=lambda it: it[0].start) if len(hits) > 1 else hits:
        if run and (said.start - run[-1][0].end > _REACH or any(piece == it for _, it in run)):
            yield run
            run = []
        run.append((said, piece))
    yield run

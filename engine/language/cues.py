"""The drift detector: named rules, matched by spaCy over one symbol per token."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from ..support.resources import folder, rule_file
from .patterns import EDGE, KINDS, Element, parse, word_class
from .text import fold

_REMEMBERED = 2048  # forms of sentence


@dataclass(frozen=True, eq=False)
class Rule:
    name: str
    means: str
    words: tuple[str, ...] = ()
    patterns: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    counter_examples: tuple[str, ...] = ()


class Match(NamedTuple):
    rule: Rule
    positions: frozenset[int]  # the symbols that the rule names, without gaps and edges


def split_words(entries: Iterable[str]) -> tuple[str, ...]:
    return tuple(word for entry in entries for word in entry.split())


@cache
def builtin_rules() -> tuple[Rule, ...]:
    names = sorted(path.stem for path in (folder("rules") / "cues").glob("*.yaml"))
    return tuple(
        Rule(
            entry["name"],
            entry["means"],
            split_words(entry.get("words", ())),
            *(tuple(entry.get(key, ())) for key in ("patterns", "examples", "counter_examples")),
        )
        for name in names
        for entry in rule_file(f"cues/{name}")
    )


class _Pattern:
    """It has a matcher to itself, since few patterns can match a given sentence and spaCy would try them all."""

    def __init__(self, vocab: Any, rule: Rule, elements: list[Element]) -> None:
        self.rule, self.elements, self._vocab = rule, elements, vocab

    @cached_property
    def matcher(self) -> Any:
        from spacy.matcher import Matcher

        matcher = Matcher(self._vocab, validate=False)
        matcher.add(self.rule.name, [list(map(_token_pattern, self.elements))])
        return matcher

    def may_match(self, symbols: Sequence[str]) -> bool:
        """Whether the elements that it cannot do without are there in order, and no further apart than it allows."""
        ends, slack = None, 0
        for element in self.elements:
            if element.optional:
                slack += 1
                continue
            starts = range(len(symbols)) if ends is None else {at + gap for at in ends for gap in range(slack + 1)}
            ends, slack = [at + 1 for at in starts if at < len(symbols) and symbols[at] in element.symbols], 0
            if not ends:
                return False
        return True


class Detector:
    def __init__(self, rules: Iterable[Rule], verbs: frozenset[str] = frozenset()) -> None:
        from spacy.tokens import Doc
        from spacy.vocab import Vocab

        # Only closed-class words and kinds are ever fed to it, so the vocabulary stays small.
        self._vocab, self._doc = Vocab(), Doc
        self._by_word: defaultdict[str, list[Rule]] = defaultdict(list)
        # Each pattern, under the symbols of its most particular element, with the other elements that it needs.
        self._patterns: defaultdict[str, list[tuple[_Pattern, list[frozenset[str]]]]] = defaultdict(list)
        listed = {word for name in rule_file("words") for word in word_class(name)} | verbs
        self.words = set(listed)
        for rule in rules:
            for word in map(fold, rule.words):
                self._by_word[word].append(rule)
            for pattern in rule.patterns:
                self._add(rule, parse(pattern, verbs))
        self.words = (self.words | self._by_word.keys()) - {EDGE, *KINDS}
        self.loose_words = self.words - listed - self._by_word.keys()  # those that only a pattern names
        # With values and unknown words reduced to their kinds, sentences take the same few forms again and again.
        self.match = lru_cache(_REMEMBERED)(self._match)

    def meanings_of(self, word: str) -> list[str]:
        """What the word means as a cue by itself."""
        return [rule.means for rule in self._by_word.get(word, ())]

    def _add(self, rule: Rule, elements: list[Element]) -> None:
        self.words.update(*(element.symbols for element in elements))
        # The matcher never sees a filler, so a pattern cannot wait for one.
        elements = [element for element in elements if not element.symbols or element.symbols - word_class("filler")]
        if needed := sorted((it.symbols for it in elements if not it.optional), key=_commonness):
            pattern = _Pattern(self._vocab, rule, elements)
            for symbol in needed[0]:
                self._patterns[symbol].append((pattern, needed[1:]))

    def _match(self, symbols: tuple[str, ...]) -> list[Match]:
        """Every rule that matches one sentence, unless a longer match takes in all its words (不用改 over 改)."""
        found = [
            Match(rule, frozenset({at})) for at, word in enumerate(symbols) for rule in self._by_word.get(word, ())
        ]
        fillers = word_class("filler")
        seen = [at for at, symbol in enumerate(symbols) if symbol not in fillers]
        row = [EDGE, *(symbols[at] for at in seen), EDGE]
        patterns = self._candidates(row)
        for pattern in (it for it in patterns if len(it.elements) == 1):  # a word class needs no matcher
            wanted = pattern.elements[0].symbols
            found += [Match(pattern.rule, frozenset({at})) for at in seen if symbols[at] in wanted]
        patterns = [it for it in patterns if len(it.elements) > 1]
        doc = self._doc(self._vocab, words=row) if patterns else None
        for pattern in patterns:
            for _, start, _, alignment in pattern.matcher(doc, with_alignments=True):
                named = (start + offset for offset, index in enumerate(alignment) if pattern.elements[index].symbols)
                found.append(Match(pattern.rule, frozenset(seen[at - 1] for at in named if row[at] != EDGE)))
        return _longest([match for match in dict.fromkeys(found) if match.positions])

    def _candidates(self, row: list[str]) -> list[_Pattern]:
        indexed = {pattern: others for symbol in row for pattern, others in self._patterns.get(symbol, ())}
        present = set(row)
        return [it for it, others in indexed.items() if not any(map(present.isdisjoint, others)) and it.may_match(row)]


def _commonness(symbols: frozenset[str]) -> tuple[bool, bool, int]:
    return EDGE in symbols, not symbols.isdisjoint(KINDS), len(symbols)


def _token_pattern(element: Element) -> dict[str, Any]:
    symbols = sorted(element.symbols)
    test: Any = {"NOT_IN": [EDGE]} if not symbols else symbols[0] if len(symbols) == 1 else {"IN": symbols}
    return {"ORTH": test, "OP": "?"} if element.optional else {"ORTH": test}


def _longest(matches: list[Match]) -> list[Match]:
    covering = defaultdict(list)
    for match in matches:
        for at in match.positions:
            covering[at].append(match)
    kept = (it for it in matches if not any(_silences(other, it) for other in covering[min(it.positions)]))
    return sorted(kept, key=lambda match: (sorted(match.positions), match.rule.name))


def _silences(one: Match, other: Match) -> bool:
    if one.rule.means == "some":  # it only says which task the other cues are about
        return False
    disarms = one.rule.means == "none" != other.rule.means
    return other.positions <= one.positions if disarms else other.positions < one.positions

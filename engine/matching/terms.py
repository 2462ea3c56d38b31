"""Cuts a text into the terms by which it is compared: characters, their pairs, and the groups of its words.

No segmenter takes part, so none can hide a word.
"""

import re
from collections import defaultdict
from functools import cache
from typing import Any

import ahocorasick

from ..language.cities import city_names
from ..language.text import normalize
from ..support.resources import read_rules, rule_file

# The kinds of term. The name of a group starts with a sign that no text's own term can hold.
CHARACTER, PAIR, SAME, RELATED = range(4)
KINDS = ("characters", "pairs", "same", "related")
_SIGNS = {"=": SAME, "~": RELATED}
ASKING = "=ask_"

UNIT = re.compile(r"[a-z0-9]+|[^\W_]")  # a run of Latin letters and digits counts as one character
_PAIR = re.compile(r"(?=([\u3400-\u9fff]{2}))")
_DIGITS = re.compile(r"\d+")
_LETTER = re.compile(r"[a-z0-9]")

Term = tuple[str, int, int]  # its name, start and end


def form(name: str) -> Any:
    """An entry of rules/matching/forms.yaml."""
    return rule_file("matching/forms")[name]


@cache
def form_pattern(name: str) -> re.Pattern[str]:
    return re.compile(form(name))


@cache
def idle_words() -> frozenset[str]:
    return frozenset(form("idle").split())


@cache
def moods() -> dict[str, re.Pattern[str]]:
    return {name: re.compile(it) for name, it in form("moods").items()}


def is_question(folded: str) -> bool:
    return moods()["question"].search(folded) is not None


def prepared(text: str) -> str:
    """The spelling that the other functions take."""
    return form_pattern("or_not").sub("", normalize(text).folded)


def find_terms(text: str) -> list[Term]:
    found = [(it[0], *it.span()) for it in UNIT.finditer(text)]
    found += [(it[1], *it.span(1)) for it in _PAIR.finditer(text)]
    return found + [(name, start, end) for names, start, end in _groups(text) for name in names]


def term_names(text: str) -> list[str]:
    """Those of `find_terms`, with repeats. It is three times as fast, for indexing."""
    return [*UNIT.findall(text), *_PAIR.findall(text), *[name for names, _, _ in _groups(text) for name in names]]


def kind_of(name: str) -> int:
    return _SIGNS.get(name[0]) or (PAIR if len(name) == 2 and not name.isascii() else CHARACTER)


def is_idle(name: str) -> bool:
    idle = idle_words()
    return name in idle or (not name.isascii() and idle.issuperset(name))


def _groups(text: str) -> list[tuple[tuple[str, ...], int, int]]:
    found = [(names, last + 1 - size, last + 1) for last, (size, names) in _thesaurus().iter(text)]
    found = [
        it for it in found if (it[2] - it[1] > 1 and text[it[1]] > "~") or _stands_whole(text, it[1], it[2], found)
    ]
    for it in _DIGITS.finditer(text):  # customers call the R800 800
        found.append((("~number", f"={it[0]}") if len(it[0]) > 1 else ("~number",), *it.span()))
    return found


def _stands_whole(text: str, start: int, end: int, others: list[tuple[Any, int, int]]) -> bool:
    """A word of one character counts only outside longer ones, and a Latin one only outside a longer run."""
    if text[start] < "~" and (_LETTER.match(text, end) or (start and _LETTER.match(text, start - 1))):
        return False
    return end - start > 1 or not [1 for _, first, last in others if first <= start < last and last - first > 1]


@cache
def _thesaurus() -> Any:
    groups = defaultdict[str, list[str]](list, {city: ["~city"] for city in city_names()})
    for sign, file in (("=", "same"), ("~", "related")):
        for name, words in read_rules(f"matching/{file}").items():
            for word in words.split():
                groups[word].append(sign + name)
    automaton = ahocorasick.Automaton()
    for word, names in groups.items():
        automaton.add_word(word, (len(word), tuple(names)))
    automaton.make_automaton()
    return automaton

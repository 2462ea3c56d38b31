"""The syntax of a cue's patterns, and what a cue can mean. docs/rules.md is the manual."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from ..support.resources import rule_file
from .text import fold

EDGE = "|"  # stands before and after every clause
VALUE_KINDS = ("<name>", "<date>", "<time>", "<count>", "<number>", "<money>")
KINDS = (*VALUE_KINDS, "<task>", "<slot>", "<ordinal>", "<whether>", "<word>")
_GAP = ".."
_GAP_LENGTH = 4  # bounded, so that matching stays linear
_ELEMENT = re.compile(r"(<\w+>|[\w$^]+)(\|(<\w+>|[\w$^]+))*\??")


class PatternError(ValueError):
    """Its arguments are the cause and the fix."""


@dataclass(frozen=True)
class Element:
    symbols: frozenset[str]  # empty for any token of a gap
    optional: bool = False


@cache
def meanings() -> frozenset[str]:
    return frozenset(rule_file("meanings"))


@cache
def word_class(name: str) -> frozenset[str]:
    """A list of rules/words.yaml or rules/marks.yaml."""
    return frozenset((rule_file("words").get(name) or rule_file("marks")[name]).split())


@cache
def classes_by_word() -> dict[str, frozenset[str]]:
    """The names of the classes that each word is in."""
    found = defaultdict(set)
    for name in (*rule_file("words"), *rule_file("marks")):
        for word in word_class(name):
            found[word].add(name)
    return {word: frozenset(names) for word, names in found.items()}


def parse(pattern: str, verbs: frozenset[str] = frozenset()) -> list[Element]:
    """`verbs` are a domain's own, which join the class <verb>."""
    elements: list[Element] = []
    for part in pattern.split():
        if part == _GAP:
            elements += [Element(frozenset(), optional=True)] * _GAP_LENGTH
        elif _ELEMENT.fullmatch(part):
            names = part.removesuffix("?").split("|")
            symbols = frozenset().union(*map(_symbols, names), verbs if "<verb>" in names else ())
            elements.append(Element(symbols, optional=part.endswith("?")))
        else:
            raise PatternError(f"`{part}` is no part of a pattern", "write a word, <class>, a|b, a?, .., ^ or $")
    if all(element.optional or element.symbols == {EDGE} for element in elements):
        raise PatternError(f"`{pattern}` would match anywhere", "add a word or class that is not optional")
    return elements


def _symbols(name: str) -> frozenset[str]:
    if name in ("^", "$"):
        return frozenset({EDGE})
    if name == "<value>":
        return frozenset(VALUE_KINDS)
    if name in KINDS or not name.startswith("<"):
        return frozenset({fold(name)})
    if name[1:-1] not in rule_file("words"):
        known = ", ".join(("<value>", *KINDS, *(f"<{name}>" for name in rule_file("words"))))
        raise PatternError(f"there is no class {name}", f"use one of {known}")
    return word_class(name[1:-1])


def check_cue(means: str, patterns: list[str]) -> list[tuple[str, str]]:
    """The cause and fix of each mistake in a cue."""
    mistakes = []
    if means not in meanings():
        mistakes.append((f"a cue cannot mean `{means}`", f"use one of {', '.join(sorted(meanings()))}"))
    for pattern in patterns:
        try:
            parse(pattern)
        except PatternError as error:
            mistakes.append((error.args[0], error.args[1]))
    return mistakes

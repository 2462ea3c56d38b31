"""The word lists and patterns in rules/values, as regular expressions.

An entry is a verbose regex, a list of them, or a map whose keys are the words. `{name}` in a regex stands for another
entry of the same file, and `{file.name}` for an entry of another file.
`{^name}` is any first character of a map's words.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from ..support.resources import rule_file
from .numerals import NUMERAL, SPELLED, VAGUE

_BUILT_IN = {"NUMERAL": NUMERAL, "SPELLED": SPELLED, "VAGUE": VAGUE}


@cache
def entry(name: str) -> Any:
    """The entry `file.name` as written."""
    file, key = name.split(".")
    return rule_file(f"values/{file}")[key]


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(source(name), re.VERBOSE)


@cache
def source(name: str) -> str:
    """The entry as one group of a regex. A list keeps its order; of a map's words the longest is tried first."""
    written = entry(name)
    if isinstance(written, dict):
        return any_of(written)
    return expanded(name, written if isinstance(written, str) else "|".join(written))


@cache
def patterns(name: str) -> list[re.Pattern[str]]:
    """Each regex of a list on its own, to find every way in which the entry matches."""
    return [re.compile(expanded(name, it), re.VERBOSE) for it in entry(name)]


def expanded(name: str, choices: str) -> str:
    """A regex of the entry or file `name`, with its references filled in."""
    file = name.partition(".")[0]

    def expand(reference: re.Match[str]) -> str:
        other = reference[2] if "." in reference[2] else f"{file}.{reference[2]}"
        return _first_of(entry(other)) if reference[1] else _BUILT_IN.get(reference[2]) or source(other)

    return "(?:" + re.sub(r"\{(\^?)([A-Za-z][\w.]*)\}", expand, choices) + ")"


def any_of(words: Iterable[str]) -> str:
    """A regex for the longest of these literal words."""
    ordered = sorted(filter(None, words), key=lambda word: (-len(word), word))
    if not ordered:
        return "(?!)"
    # Looking at the first character spares trying every word at every position.
    return f"(?:(?={_first_of(ordered)})(?:{'|'.join(map(re.escape, ordered))}))"


def _first_of(words: Iterable[str]) -> str:
    return f"[{re.escape(''.join(sorted({word[0] for word in words})))}]"


def follows(name: str, text: str, position: int) -> bool:
    """Whether the entry matches from `position` on."""
    return pattern(name).match(text, position) is not None

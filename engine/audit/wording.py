"""The patterns of rules/audit.yaml, and those that it shares with rules/demands.yaml."""

import re
from functools import cache
from typing import Any

from ..llm.constraint_rules import expanded
from ..support.resources import rule_file


def table(name: str) -> Any:
    """The entry as it is written."""
    own = rule_file("audit")
    return own[name] if name in own else rule_file("demands")[name]


@cache
def compiled(written: str) -> re.Pattern[str]:
    """A regex in which {name} stands for an entry. An empty one matches nothing."""
    return re.compile(expanded(written, table) or "(?!)", re.VERBOSE)


@cache
def pattern(name: str) -> re.Pattern[str]:
    return compiled(table(name))


def has(name: str, text: str) -> bool:
    return pattern(name).search(text) is not None


def holds(written: str, text: str) -> bool:
    return compiled(written).search(text) is not None


def matching(name: str, text: str) -> list[str]:
    """The keys of a map of patterns whose pattern is in the text."""
    return [key for key, written in table(name).items() if holds(written, text)]


def captured(name: str, text: str) -> list[str]:
    """The group `v` of each pattern in a list that is in the text."""
    return [found["v"] for written in table(name) if (found := compiled(written).search(text))]


def denies(text: str) -> bool:
    return has("denial", pattern("idiom").sub("", text))

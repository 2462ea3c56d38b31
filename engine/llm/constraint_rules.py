"""Finds the rule of rules/constraints.yaml that checks one demand, and whether it checks all of it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

from ..language.text import fold
from ..language.words import cut, is_noun
from ..support.resources import rule_file

LENGTHS = ("longest", "shortest", "sentences")
LONGEST_DEMAND = 500  # characters; the patterns would take too long over more
QUOTED = re.compile(r"""[“"「‘'『]([^”"」’'』]{1,200})[”"」’'』]""")

_BETWEEN_WORDS = re.compile("[、和或及/]")
_LEAD = "(?P<lead>.{0,40}?)"


@dataclass(frozen=True)
class Rule:
    name: str
    argument: str  # its limit or its words, as written
    is_whole: bool  # otherwise it can show that the demand is broken, but not that it is kept

    @property
    def words(self) -> list[str]:
        return QUOTED.findall(self.argument) or [it for it in _BETWEEN_WORDS.split(self.argument) if it]


@lru_cache(1024)
def rule_for(demand: str) -> Rule | None:
    if len(demand) > LONGEST_DEMAND:
        return None
    tight = re.sub(r"(?<![a-z]) | (?![a-z])", "", fold(demand)).rstrip(".?~")
    for name, entry in rule_file("constraints").items():
        found = _compiled(f"{_LEAD}(?:{entry['pattern']})").fullmatch(tight)
        if found and _leaves_in_force(found["lead"], name, tight[found.end("lead") :]):
            argument = next(filter(None, found.groups()[1:]), "")
            return Rule(name, argument, is_harmless(found["lead"]) and "partial" not in entry)
    return None


def is_checked(demand: str) -> bool:
    rule = rule_for(demand)
    return rule is not None and rule.is_whole


def is_harmless(words: str) -> bool:
    """Whether they demand nothing, as 每条回复都必须 does not."""
    return not _particular(words)


def pattern(name: str) -> re.Pattern[str]:
    """An entry of rules/demands.yaml."""
    return _compiled(f"{{{name}}}")


def has(name: str, text: str) -> bool:
    return pattern(name).search(text) is not None


def expanded(written: str, entry: Callable[[str], str]) -> str:
    """The regex with each {name} replaced by that entry, which is a verbose regex."""
    return re.sub(r"\{([a-z_]+)\}", lambda name: f"(?x:{expanded(entry(name[1]), entry)})", written)


@cache
def _compiled(written: str) -> re.Pattern[str]:
    return re.compile(expanded(written, rule_file("demands").__getitem__))


def _particular(words: str) -> str:
    return pattern("harmless").sub("", words).strip()


def _leaves_in_force(lead: str, name: str, own_words: str) -> bool:
    """Whether the words before a rule's own neither deny it (不要只用中文) nor narrow it (标题不超过十个字)."""
    if not (rest := _particular(lead)):
        return True
    if has("narrowing", lead):
        return False
    if has("negation", lead):
        bans_something = len(pattern("negation").split(rest)[-1]) > 1
        return bans_something and (name in LENGTHS or pattern("forbidding").match(own_words) is not None)
    start, end = list(cut(rest))[-1]
    return has("directing", lead) or has("role", rest) or not is_noun(rest[start:end])

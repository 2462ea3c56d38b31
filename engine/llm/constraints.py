"""Checks a reply against constraints that are written in Chinese, such as 回答不超过200字."""

import re
import unicodedata
from collections.abc import Iterable

from ..language.numerals import parse_number
from ..language.text import bare, normalize
from ..support.resources import rule_file
from .constraint_rules import LENGTHS, Rule
from .demands import Demand, demands

_SENTENCE = re.compile(r"\w[^。!?\n]*")
# Letters of another script, unless they are part of a code such as G1234.
_FOREIGN = re.compile(r"(?<![a-z0-9])[a-z]{2,}(?![a-z0-9])|[^\W\da-z_\u3400-\u9fff〇]+")
_HAN = re.compile(r"[\u3400-\u9fff]+")
_FIRST_EMOJI = 0x2600


def broken(constraints: Iterable[str], reply: str, source: str = "") -> list[str]:
    """A foreign word that stands in `source`, such as a brand's name, is no breach."""
    return [it for it in constraints if any(breach(demand, reply, source) is not None for demand in demands(it))]


def unchecked(constraints: Iterable[str]) -> list[str]:
    """Those with a demand that no rule can check in full."""
    return [it for it in constraints if not all(each.is_checked or each.is_addressee for each in demands(it))]


def foreign_words(text: str) -> list[str]:
    return _FOREIGN.findall(normalize(text).folded)


def breach(demand: Demand, reply: str, source: str = "") -> str | None:
    """The folded words that break the demand, "" if the reply does so as a whole, or None if no rule finds fault."""
    if (rule := demand.rule) is None:
        return None
    text = normalize(reply).folded
    if rule.name in LENGTHS:
        return None if _has_length(rule, text) else ""
    if rule.name in ("required", "opening", "closing"):
        return None if all(_stands(rule.name, word, text) for word in rule.words) else ""
    return next(iter(_unwanted(rule, text, source)), None)


def _has_length(rule: Rule, text: str) -> bool:
    limit = parse_number(rule.argument) or 0
    length = len(_SENTENCE.findall(text)) if rule.name == "sentences" else len("".join(text.split()))
    return length >= limit if rule.name == "shortest" else length <= limit


def _stands(name: str, word: str, text: str) -> bool:
    if name == "required":
        return word in text
    return bare(text).startswith(bare(word)) if name == "opening" else bare(text).endswith(bare(word))


def _unwanted(rule: Rule, text: str, source: str) -> list[str]:
    name = rule.name
    if name == "chinese":
        allowed = set(foreign_words(source))
        return [it for it in foreign_words(text) if it not in allowed]
    if name == "english":  # a name may stay in Chinese
        runs = _HAN.findall(text)
        return runs if sum(map(len, runs)) > len(foreign_words(text)) else []
    if name == "no_emoji":
        return [it for it in text if ord(it) >= _FIRST_EMOJI and unicodedata.category(it) == "So"]
    if never := rule_file("constraints")[name].get("never"):
        return re.findall(never, text)
    apart = re.sub(rule_file("constraints")["forbidden"]["other_words"], " ", text)
    return [word for word in rule.words if word in (text if len(word) > 1 else apart)]

"""Checks a reply against constraints that are written in Chinese, such as 回答不超过200字."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from ..language.numerals import parse_number
from ..language.text import bare, fold, normalize
from ..resources import rule_file

# Neither is cut inside quotation marks.
_STATEMENT = re.compile(r"""(?:[“"「][^”"」\n]{0,200}[”"」]|(?!(?<=[a-z]{2})\. )[^;。!\n])+""")
_CLAUSE = re.compile(r"""(?:[“"「][^”"」]{0,200}[”"」]|[^,])+""")
_QUOTED = re.compile(r"""[“"「‘'『]([^”"」’'』]+)[”"」’'』]""")
_BETWEEN_WORDS = re.compile("[、和或及/]")
_SENTENCE = re.compile(r"\w[^。!?\n]*")
# Letters of another script, unless they are part of a code such as G1234.
_FOREIGN = re.compile(r"(?<![a-z0-9])[a-z]{2,}(?![a-z0-9])|[^\W\da-z_\u3400-\u9fff〇]+")
_HAN = re.compile(r"[\u3400-\u9fff]+")
_FIRST_EMOJI = 0x2600
_LONGEST_CLAUSE = 500  # characters; the patterns would take too long over more


def broken(constraints: Iterable[str], reply: str, source: str = "") -> list[str]:
    """A foreign word that stands in `source`, such as a brand's name, is no breach."""
    return [it for it in constraints if any(breach(clause, reply, source) is not None for clause in clauses(it))]


def unchecked(constraints: Iterable[str]) -> list[str]:
    """Those with a clause that no rule can check in full."""
    return [it for it in constraints if not all(map(kind_of, clauses(it)))]


def statements(text: str) -> list[str]:
    return [statement for it in _STATEMENT.findall(fold(text)) if (statement := it.strip())]


def clauses(constraint: str) -> list[str]:
    return [clause for each in statements(constraint) for it in _CLAUSE.findall(each) if (clause := it.strip())]


def unquoted(clause: str) -> str:
    return _QUOTED.sub(" ", clause)


def kind_of(clause: str) -> str | None:
    """The name of the rule that checks the whole of this clause."""
    rule = _rule(clause)
    return rule[0] if rule and "partial" not in rule_file("constraints")[rule[0]] else None


def foreign_words(text: str) -> list[str]:
    return _FOREIGN.findall(normalize(text).folded)


def breach(clause: str, reply: str, source: str = "") -> str | None:
    """The folded words that break the clause, "" if the reply does so as a whole, or None if no rule finds fault."""
    if (rule := _rule(clause)) is None:
        return None
    (name, match), text = rule, normalize(reply).folded
    if name in ("longest", "shortest", "sentences"):
        return None if _has_length(name, match, text) else ""
    if name in ("required", "opening", "closing"):
        return None if all(_stands(name, word, text) for word in _words(match)) else ""
    return next(iter(_unwanted(name, match, text, source)), None)


@lru_cache(1024)
def _rule(clause: str) -> tuple[str, re.Match[str]] | None:
    if len(clause) > _LONGEST_CLAUSE:
        return None
    tight = re.sub(r"(?<![a-z]) | (?![a-z])", "", fold(clause))
    matches = ((name, re.fullmatch(it["pattern"], tight)) for name, it in rule_file("constraints").items())
    return next(((name, match) for name, match in matches if match), None)


def _has_length(name: str, rule: re.Match[str], text: str) -> bool:
    limit = parse_number(next(filter(None, rule.groups()))) or 0
    length = len(_SENTENCE.findall(text)) if name == "sentences" else len("".join(text.split()))
    return length >= limit if name == "shortest" else length <= limit


def _words(rule: re.Match[str]) -> list[str]:
    written = next(filter(None, rule.groups()))
    return _QUOTED.findall(written) or [it for it in _BETWEEN_WORDS.split(written) if it]


def _stands(name: str, word: str, text: str) -> bool:
    if name == "required":
        return word in text
    return bare(text).startswith(bare(word)) if name == "opening" else bare(text).endswith(bare(word))


def _unwanted(name: str, rule: re.Match[str], text: str, source: str) -> list[str]:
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
    return [word for word in _words(rule) if word in (text if len(word) > 1 else apart)]

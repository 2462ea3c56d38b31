"""两个大人一个小孩 is three people, unless the domain counts children apart."""

from collections.abc import Iterator

from ...api.json_values import is_single, tidy
from ...language.numerals import parse_number
from ...language.patterns import word_class
from ...language.spans import Quantity
from ...language.text import Text
from ...language.value_rules import pattern
from .tokens import Token, joined


def adults_and_children(text: str, apart: bool) -> Iterator[tuple[int, int, Quantity]]:
    """两大一小. Each part includes its 大 or 小, which says what it counts."""
    unit = min(word_class("person_unit"))
    for match in pattern("quantities.adults_and_children").finditer(text):
        parts = [(match.start(it), parse_number(match[it]) or 0) for it in ("adults", "children")]
        if apart:
            yield from ((start, start + 2, Quantity(count, unit)) for start, count in parts)
        else:
            yield *match.span(), Quantity(sum(count for _, count in parts), unit)


def add_up_people(text: Text, tokens: list[Token]) -> list[Token]:
    """The tokens, with each run of counted kinds of people as one count."""
    result: list[Token] = []
    at = 0
    while at < len(tokens):
        end, counts = at, list[float]()
        while count := _group(tokens[(start := end + _is_joint(tokens, end, bool(counts))) : start + 2]):
            end = start + 2
            counts.append(count)
        if len(counts) > 1:
            total = Quantity(tidy(sum(counts)), min(word_class("person_unit")))
            result.append(joined(text, tokens[at:end], "<count>", (total,)))
            at = end
        else:
            result.append(tokens[at])
            at += 1
    return result


def _is_joint(tokens: list[Token], at: int, inside: bool) -> bool:
    return inside and at < len(tokens) and (tokens[at].is_edge or tokens[at].within("conjunction", "with"))


def _group(pair: list[Token]) -> float:
    quantity = pair[0].first(Quantity) if len(pair) == 2 and pair[1].within("person") else None
    return float(quantity.value) if quantity and is_single(quantity.value) else 0

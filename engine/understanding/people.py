"""两个大人一个小孩 is three people."""

from ..api.json_values import is_single, tidy
from ..language.patterns import word_class
from ..language.spans import Quantity
from ..language.text import Text
from .tokens import Token, joined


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

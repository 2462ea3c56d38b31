"""Finds what must be kept from a model: phone numbers, IDs, addresses for e-mail, passwords and codes."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..language.phones import find_phones
from ..language.text import normalize
from ..language.value_rules import follows, pattern

_REACH = 16  # characters from a name to its value, or from one value to the next (从1234改为5678)
_LONGEST, _LONGEST_BEFORE, _MOST_VALUES = 2000, 80, 8  # the characters and values that one name can cover
_FEWEST_DIGITS = {"PASSWORD": 1, "CODE": 1, "ID": 4, "PHONE": 7, "EMAIL": 3}
_SHORTEST = {"PASSWORD": 4, "CODE": 4, "ID": 6, "PHONE": 7, "EMAIL": 5}
_PUNCTUATION = "，；：！？（）"  # folding would make these look like signs within a password
_QUOTED = re.compile(r"“([!-~]*\d[!-~]*)”")


class Span(NamedTuple):
    start: int
    end: int
    kind: str  # as in the stand-in, [PHONE_1]


def find_sensitive(text: str, asked: str = "") -> list[Span]:
    """The spans may overlap. `asked` is what the text answers, as 483920 does 验证码是多少？"""
    both = normalize(text)
    plain = "".join(own if own in _PUNCTUATION else it for own, it in zip(both.typed, both.folded, strict=True))
    names = [*_asked_for(normalize(asked).folded), *_names(plain)]
    named = (it for name in dict.fromkeys(names) for it in (*_values_after(plain, name), *_value_before(plain, name)))
    return [*find_by_shape(text), *named]


def find_by_shape(text: str) -> list[Span]:
    """What needs no word to name it."""
    folded = normalize(text).folded
    phones = [Span(it.start, it.end, "PHONE") for it in find_phones(folded)]
    runs = [Span(*it.span(), "NUMBER") for it in pattern("private.number").finditer(folded) if it["private"]]
    found = [*phones, *(it for it in runs if not _is_made_of(folded, it, phones))]
    found += [Span(*it.span(), "EMAIL") for it in pattern("private.email").finditer(folded)]
    for name, kind in (("private.id", "ID"), ("private.local_phone", "PHONE")):
        found += [Span(*it.span(), kind) for it in pattern(name).finditer(folded) if not _is_public(folded, it.start())]
    return found


def find_echoes(reply: str) -> list[Span]:
    """The bot quotes words that it did not understand, and there a code has lost its name."""
    return [Span(*it.span(1), "CODE") for it in _QUOTED.finditer(reply) if len(it[1]) >= _SHORTEST["PASSWORD"]]


def _names(text: str) -> list[Span]:
    return [Span(*it.span(), str(it.lastgroup)) for it in pattern("private.name").finditer(text)]


def _asked_for(question: str) -> list[Span]:
    """Its names, as if they stood before the answer. 密码已修改，预算是多少？ asks for no password."""
    return [Span(0, 0, it.kind) for it in _names(question) if not pattern("private.public").search(question, it.end)]


def _values_after(text: str, name: Span) -> Iterator[Span]:
    """A name holds for each value that follows closely, until a word says that the figures are of something else."""
    done = name.end
    for found in islice(pattern("private.value").finditer(text, done, done + _LONGEST), _MOST_VALUES):
        gap, value = text[done : found.start()], _trimmed(found[0])
        if len(gap) > _REACH or _is_public(gap, len(gap)):
            return
        # "password reset" states none.
        is_prose = value.isalpha() and not gap.strip() and text[name.start : name.end].encode().isalpha()
        is_stated = done == name.end and not is_prose and pattern("private.is").fullmatch(gap) is not None
        if _fits(name.kind, value, is_stated) and not follows("private.figure", text, found.start()):
            done = found.start() + len(value)
            yield Span(found.start(), done, name.kind)


def _value_before(text: str, name: Span) -> Iterator[Span]:
    """As in 483920是验证码."""
    for found in pattern("private.value").finditer(text, max(0, name.start - _LONGEST_BEFORE), name.start):
        start, value = found.start(), _trimmed(found[0])
        is_named = pattern("private.is_the").fullmatch(text, found.end(), name.start) and _fits(name.kind, value, False)
        if is_named and not _is_public(text, start) and not follows("private.figure", text, start):
            yield Span(start, start + len(value), name.kind)


def _trimmed(value: str) -> str:
    return value.rstrip(".," if "(" in value else ".,)")


def _fits(kind: str, value: str, is_stated: bool) -> bool:
    """A value that follows its name directly needs no digit, and a short one will do, as on the back of a card."""
    shortest, digits = _SHORTEST[kind], len(pattern("private.digit").findall(value))
    if is_stated and kind in ("PASSWORD", "CODE") and digits:
        return len(value) >= shortest - 1
    if is_stated and kind != "PHONE" and any(map(str.isalpha, value)):
        return len(value) >= shortest
    return len(value) >= shortest and digits >= _FEWEST_DIGITS[kind]


def _is_public(text: str, start: int) -> bool:
    """Whether a word right before says that this is an order number, a price or the like."""
    return pattern("private.public_before").search(text[max(0, start - _REACH) : start]) is not None


def _is_made_of(text: str, run: Span, phones: list[Span]) -> bool:
    covered = {at for start, end, _ in phones if start < run.end and end > run.start for at in range(start, end)}
    return all(at in covered or not text[at].isalnum() for at in range(run.start, run.end))

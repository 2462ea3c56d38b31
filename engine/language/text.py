"""One spelling for each character, with offsets that still point into what the user typed."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain

from ..support.resources import rule_file

_FULL_WIDTH = range(0xFF01, 0xFF5F)
_TO_ASCII = 0xFEE0
# Python calls these printable, but they show nothing: variation selectors, the grapheme joiner and Hangul fillers.
_BLANK = re.compile("[\u034f\u115f\u1160\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")
_BARE = re.compile(r"[^\W_]+|(?<=\d)(?:\.(?=\d)|%)")


@dataclass(frozen=True)
class Text:
    """A message in two spellings of the same length."""

    typed: str  # as typed, except that full-width letters and digits are ASCII
    folded: str  # also lower-case, simplified and half-width: the one to match against


def normalize(raw: str) -> Text:
    visible = _visible(raw)
    return Text(visible.translate(_typed_table()), visible.translate(_folded_table()))


@lru_cache(4096)  # most calls are for the same few words of a domain
def fold(s: str) -> str:
    """`normalize(s).folded`. Each character folds on its own, so a word folds alike alone and in a sentence."""
    return _visible(s).translate(_folded_table())


def bare(s: str) -> str:
    """Folded, and without the marks that are no part of a number, to compare two copies of the same words."""
    return "".join(_BARE.findall(normalize(s).folded))


def _visible(s: str) -> str:
    if not s.isprintable():
        s = "".join(c for c in s if c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return _BLANK.sub("", s)


@cache
def _typed_table() -> dict[int, str]:
    return {code: chr(code - _TO_ASCII) for code in _FULL_WIDTH if chr(code).isalnum()}


@cache
def _folded_table() -> dict[int, str]:
    table = {code: chr(code).lower() for code in range(0x2200) if chr(code).isupper()}
    table |= {code: chr(code - _TO_ASCII).lower() for code in _FULL_WIDTH}
    table |= dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x2028, 0x2029, 0x202F, 0x205F, 0x3000], " ")
    table |= _simplified()
    table |= {ord(variant): plain for variant, plain in rule_file("values/text")["variants"].items()}
    return {code: char for code, char in table.items() if len(char) == 1}


def _simplified() -> dict[int, str]:
    from opencc import OpenCC

    codes = list(chain(range(0x3400, 0xA000), range(0xF900, 0xFB00)))
    converted = OpenCC("t2s").convert("\n".join(map(chr, codes))).split("\n")
    table = {code: char for code, char in zip(codes, converted, strict=True) if char != chr(code)}
    # A few results are themselves converted, and folding twice must change nothing.
    return {code: char.translate(table) for code, char in table.items()}

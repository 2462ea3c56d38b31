"""Homophones: the typos that a pinyin keyboard or speech input makes."""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

_SHORTEST, _LONGEST = 2, 6
_HAN = re.compile(r"[\u4e00-\u9fff]+")
_TONE = re.compile("[\u0300\u0301\u0304\u030c]")
# Sounds that many speakers do not tell apart: zh/z, ch/c, sh/s and -ng/-n.
_BLURRED = re.compile(r"(?<=^[zcs])h|(?<=[ie]n)g$")


@cache
def _readings() -> dict[str, str]:
    """pypinyin's table, by code point. Importing it would load its phrases too, which take ten times as long."""
    table = Path(str(distribution("pypinyin").locate_file("pypinyin/pinyin_dict.json"))).read_bytes()
    return dict(json.loads(table))


def _sounds(character: str) -> list[str]:
    """The usual one first."""
    plain = _TONE.sub("", unicodedata.normalize("NFD", _readings().get(str(ord(character)), character)))
    return [_BLURRED.sub("", it) for it in plain.split(",")]


def sounds_like(typed: str, meant: str) -> bool:
    """The character that was meant may have a rarer sound in its word (伽 in 瑜伽)."""
    return _sounds(typed)[0] in _sounds(meant)[:3]


class Homophones:
    """Finds words written with one wrong character of the right sound."""

    def __init__(self, words: Iterable[str]) -> None:
        _readings()  # now, so that no message waits for it
        # Indexed with one character left out, so that sounds are compared only for likely typos.
        self._index: defaultdict[str, list[str]] = defaultdict(list)
        # For a wrong character beside a right one: where in a word it may stand, and how long that word is.
        self._places: defaultdict[str, set[tuple[int, int]]] = defaultdict(set)
        for word in words:
            if _SHORTEST <= len(word) <= _LONGEST and _HAN.fullmatch(word):
                for at in range(len(word)):
                    self._index[f"{word[:at]}?{word[at + 1 :]}"].append(word)
                    self._places[f"{word[at - 1]}?" if at else f"?{word[1]}"].add((at, len(word)))

    def but_for(self, text: str, at: int) -> list[str]:
        """The words that differ from the text in that character at most, whatever it sounds like."""
        return self._index.get(f"{text[:at]}?{text[at + 1 :]}", [])

    def around(self, text: str, at: int) -> Iterator[tuple[int, str]]:
        """The start and spelling of each word that the text would hold with another character at `at`."""
        places = (*self._places.get(f"{text[at - 1 : at]}?", ()), *self._places.get(f"?{text[at + 1 : at + 2]}", ()))
        for offset, size in sorted(places, key=lambda it: (-it[0], it[1])) if places else ():
            start = at - offset
            for word in self.but_for(text[start : start + size], offset) if start >= 0 else ():
                if len(word) == size and word[offset] != text[at]:
                    yield start, word

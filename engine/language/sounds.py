"""Homophones: the typos that a pinyin keyboard or speech input makes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

_SHORTEST, _LONGEST = 2, 6
_HAN = re.compile(r"[\u4e00-\u9fff]+")
# Sounds that many speakers do not tell apart: zh/z, ch/c, sh/s and -ng/-n.
_BLURRED = re.compile(r"(?<=^[zcs])h|(?<=[ie]n)g$")


@lru_cache(8192)
def _sound(word: str, at: int = 0) -> str:
    """Of one character as that word has it (伽 in 瑜伽)."""
    from pypinyin import lazy_pinyin

    sounds = lazy_pinyin(word)
    return _BLURRED.sub("", sounds[at] if len(sounds) == len(word) else lazy_pinyin(word[at])[0])


def sounds_like(character: str, word: str, at: int) -> bool:
    return _sound(character) == _sound(word, at)


class Homophones:
    """Finds words written with one wrong character of the right sound."""

    def __init__(self, words: Iterable[str]) -> None:
        # Indexed with one character left out, so that pinyin is loaded and compared only for likely typos.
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

"""Word boundaries from jieba, which veto false matches and delimit free text."""

import re
import warnings
from functools import cache
from itertools import accumulate, pairwise
from operator import itemgetter
from sys import intern
from typing import Any

# A word, its count and its part of speech. Over half were seen three times or fewer, and only cost time and memory.
_ENTRY = re.compile(r"^(\S+) (\d\d+|[4-9]) (\w+)", re.MULTILINE)
_NOUNS = ("n", "ns", "nz")


@cache
def _dictionary() -> tuple[Any, dict[str, str]]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # jieba's import warns on newer Pythons
        import jieba

    # A private tokenizer, filled by hand: `initialize` would log and share a cache file in the temp folder.
    tokenizer = jieba.Tokenizer()
    with tokenizer.get_dict_file() as file:
        fields = _ENTRY.split(file.read().decode())  # flat, since a tuple for each entry keeps the collector busy
    words, counts = fields[1::4], list(map(int, fields[2::4]))
    # Its lookup stops at the first prefix that it lacks.
    tokenizer.FREQ = {word[:end]: 0 for word in words if len(word) > 2 for end in range(2, len(word))}
    tokenizer.FREQ.update(dict.fromkeys(map(itemgetter(0), words), 0))
    tokenizer.FREQ.update(zip(words, counts, strict=True))
    tokenizer.total, tokenizer.initialized = sum(counts), True
    return tokenizer, dict(zip(words, map(intern, fields[3::4]), strict=True))


def cut(text: str) -> list[tuple[int, int]]:
    """The start and end of each word."""
    return list(pairwise(accumulate(map(len, _dictionary()[0].cut(text, HMM=False)), initial=0)))


def frequency(word: str) -> int:
    """How often the word occurs in jieba's corpus; 0 if it is no word."""
    return int(_dictionary()[0].FREQ.get(word, 0))


def is_noun(word: str) -> bool:
    return part_of_speech(word) in _NOUNS


def part_of_speech(word: str) -> str:
    """jieba's tag, such as n, v or nr. Empty if it is no word."""
    return _dictionary()[1].get(word, "")

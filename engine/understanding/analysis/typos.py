"""Homophone typos in the words that the domain and the rules know."""

from ...language.cities import city_names
from ...language.patterns import word_class
from ...language.sounds import sounds_like
from ...language.words import frequency
from .lexicon import Lexicon
from .tokens import Token

_MEANT = ("can", "pronoun", "not", "of", "done")  # 有车 is no slip for 油车
_TYPO_BELOW = 300  # a word that is more common is meant as written (背景 is not 北京)


def mend_typos(lexicon: Lexicon, text: str, tokens: list[Token]) -> str:
    """Respell known words in which one character has only the right sound."""
    owner = {at: token for token in tokens for at in range(token.start, token.end)}
    mended, free = list(text), 0
    for at in (at for at, token in owner.items() if token.symbol == "<word>" or len(token.text) == 1):
        found = [it for it in lexicon.homophones.around(text, at) if it[0] >= free and _is_typo(text, owner, *it)]
        found = [(start, word) for start, word in found if sounds_like(text[at], word[at - start])]
        if found:
            start, word = max(found, key=lambda it: (len(it[1]), frequency(it[1])))
            free = start + len(word)
            mended[start:free] = word
    return "".join(mended)


def _is_typo(text: str, owner: dict[int, Token], start: int, word: str) -> bool:
    end = start + len(word)
    if start not in owner or end - 1 not in owner or owner[start].start != start or owner[end - 1].end != end:
        return False
    inside = {owner[at] for at in range(start, end) if at in owner}
    idle = all(len(token.text) == 1 and not token.readings and not token.within(*_MEANT) for token in inside)
    idle = idle and len(word) == 2 and word not in city_names()
    if not (idle or any(token.is_word for token in inside)) and word not in word_class("change"):
        return False
    # The wrong character may be right in a word that goes on outside: 自 of 金地自在城 is no 址.
    across = text[end - 1 : end + 1] if text[end - 1] != word[-1] else text[max(0, start - 1) : start + 1]
    claimed = len(across) == 2 and text[start:end][1:-1] == word[1:-1] and frequency(across) >= _TYPO_BELOW / 3
    return frequency(text[start:end]) < _TYPO_BELOW and not claimed

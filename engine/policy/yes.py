"""Says whether a whole message is a yes. It knows what a yes is made of, and takes anything else for none."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from ..language.text import fold
from ..language.value_rules import patterns

_LONGEST = 80  # characters; a longer message says more than yes
_ELLIPSIS = re.compile(r"[.。]{2,}|…+")
_PAUSE = re.compile(r"[\s,.。!~〜、;【】“”「」]+")

# The lists of rules/values/consent.yaml, by how much they say.
_EXPLICIT = ("confirming", "going_ahead", "unchanged", "cancelling", "retrying")
_FIRM = (*_EXPLICIT, "correct", "like_this")
_YES = (*_FIRM, "nod")
_ALWAYS = ("confirming", "correct", "nod", "company", "aside", "circumstances")


@dataclass(frozen=True)
class Naming:
    """Words that point at tasks."""

    end: int
    tasks: frozenset[int]
    every: bool = False  # all of them are meant, and not one
    stands_alone: bool = False  # they only repeat what was asked about, so no yes need follow
    partial: bool = False  # they name one detail, and 日期对 leaves the rest open


@dataclass(frozen=True)
class Asked:
    """What the meaning of a yes depends on."""

    cancelling: bool
    has_failed: bool  # so 再试一次 is a yes
    just_changed: bool  # the previous message replaced a value
    verbs: str  # the words of the task, for 退吧
    own_words: Mapping[str, str]  # the domain's further ways to say yes, each with the list that it joins
    name_at: Callable[[str, int], Naming | None]


@dataclass(frozen=True)
class Yes:
    explicit: bool  # 确认 or 下单吧, as against 嗯
    namings: tuple[Naming, ...]


Phrase = str | Naming  # the name of the list that it is from, or what it names


def load_patterns() -> None:
    """Compiles them ahead, so that the first yes does not wait for it."""
    for name in (*_YES, *_ALWAYS, "giving_up", "needs_no_change", "bare_verb"):
        patterns(f"consent.{name}")


def read_yes(message: str, asked: Asked) -> Yes | None:
    if len(message) > _LONGEST:
        return None
    text = _PAUSE.sub(" ", _ELLIPSIS.sub("…", fold(message))).strip()
    is_spaced_out = len(text) == 3 and text[1] == " " and not text.isascii()  # 确 认
    phrases = _Cover(text, asked).rest(0, "") or (_Cover(text[::2], asked).rest(0, "") if is_spaced_out else None)
    if phrases is None:
        return None
    namings = tuple(it for it in phrases if isinstance(it, Naming))
    is_wary = "circumstances" in phrases or any(it.partial for it in namings)
    needed = _EXPLICIT if is_wary else _FIRM if "aside" in phrases else _YES
    if not any(it in needed for it in phrases):
        return None
    # 不用改了 takes an objection back.
    return Yes(any(it in (*_EXPLICIT, "needs_no_change") for it in phrases), namings)


class _Cover:
    """Lays phrases end to end over a text."""

    def __init__(self, text: str, asked: Asked) -> None:
        self._text, self._asked = text, asked
        if asked.cancelling:
            own: tuple[str, ...] = ("cancelling", "giving_up")
        else:
            as_it_is = () if asked.just_changed else ("unchanged", "needs_no_change")
            own = ("going_ahead", "bare_verb", "like_this", *as_it_is)
        self._lists = (*own, *_ALWAYS, *(("retrying",) if asked.has_failed else ()))
        self.rest = cache(self._rest)

    def _rest(self, start: int, previous: str) -> tuple[Phrase, ...] | None:
        """The phrases from here to the end, the longest first, or None if something is left over."""
        if start == len(self._text):
            return ()
        if self._text[start] == " ":
            return self.rest(start + 1, "")
        for end, phrase in sorted(self._phrases_at(start), key=lambda it: -it[0]):
            if (rest := self.rest(end, phrase)) is not None:
                return (phrase, *rest)
        naming = self._asked.name_at(self._text, start)
        rest = None if naming is None else self.rest(naming.end, "")
        if naming is None or rest is None:
            return None
        leads_to_yes = rest[:1] and rest[0] in (*_YES, "needs_no_change") and self._text[naming.end] != " "
        return (naming, *rest) if leads_to_yes or naming.stands_alone or previous in _EXPLICIT else None

    def _phrases_at(self, start: int) -> Iterator[tuple[int, str]]:
        for word, name in self._asked.own_words.items():
            if name in self._lists and self._text.startswith(word, start):
                yield start + len(word), name
        for name in self._lists:
            for pattern in patterns(f"consent.{name}"):
                found = pattern.match(self._text, start)
                if found and found.end() > start and (found.groupdict().get("verb") or "") in self._asked.verbs:
                    yield found.end(), name

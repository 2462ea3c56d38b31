"""Follows which thing a conversation is about, with no list of names: a name is what is left of a clause."""

import re
from collections import deque
from dataclasses import dataclass, field
from functools import cache

from .reading import sort_in, terms
from .wording import compiled, has, pattern, table

_KEPT = 50
_SHORTEST_PART = 3  # characters of a name that may stand for all of it


@dataclass(eq=False)
class Subject:
    name: str = ""
    sort: str = ""
    described: bool = False  # the assistant has given some value of it


@dataclass
class Subjects:
    focus: Subject = field(default_factory=Subject)
    _known: deque[Subject] = field(default_factory=lambda: deque(maxlen=_KEPT))

    def open(self, name: str = "", sort: str = "") -> None:
        self.focus = Subject(name, sort)
        self._known.append(self.focus)

    def turn_to(self, name: str, sort: str = "") -> None:
        known = self.find(name)
        if known is None:
            self.open(name, sort)
            return
        # A list of names is narrowed to the one that was picked, so that the next of them is another thing.
        known.name = min(known.name, name, key=len)
        self.focus = known

    def find(self, name: str) -> Subject | None:
        exact = (it for it in reversed(self._known) if name and it.name == name)
        partial = (it for it in reversed(self._known) if _is_part(name, it.name))
        return next(exact, None) or max(partial, key=lambda it: it.described, default=None)

    def point(self, text: str) -> None:
        """这家酒店 goes back to the last hotel."""
        pointed = pattern("pointed_sort").search(text)
        sort = sort_in(pointed[0]) if pointed else ""
        if not sort or sort == self.focus.sort:
            return
        last = next((it for it in reversed(self._known) if it.sort == sort), None)
        if self.focus.sort or last:
            self.focus = last or Subject("", sort)


def name_in(text: str, sure: bool = False) -> str:
    """What is left without labels and small words, if it can be a name. With `sure`, any words can."""
    rest = pattern("variant").sub(" ", _labels().sub(" ", text))
    if not sure and not terms(rest):
        return ""
    name = "".join(filter(str.isalnum, pattern("particle").sub("", pattern("filler").sub("", rest))))
    return name if len(name) > 1 or has("latin", name) else ""


@cache
def _labels() -> re.Pattern[str]:
    return compiled("|".join([table("filler"), *(it["label"] for it in table("aspects").values())]))


def _is_part(name: str, other: str) -> bool:
    short, long = sorted((name, other), key=len)
    return len(short) >= _SHORTEST_PART and short in long and not has("latin", long.replace(short, "", 1)[:1])

"""Stand-ins for what must not leave the process, and the way back from them."""

import datetime as dt
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from numbers import Number
from typing import Any
from uuid import UUID

from ..language.text import normalize
from .sensitive import Span, find_by_shape, find_echoes, find_sensitive
from .tags import Parts, escape

_NAME = r"((?:PHONE|NUMBER|EMAIL|ID|PASSWORD|CODE|PRIVATE)_\d+)"
# A model may give one back in other brackets, or in none.
_STAND_IN = re.compile(rf"[\[【［]{_NAME}[\]】］]|(?<![0-9A-Z_]){_NAME}", re.IGNORECASE)
_ANSWERING = ("message", "question", "user")  # parts with the customer's words
_LISTING = ("intents", "domain")  # parts in which a slot's label is followed by its type, and not by a value
_QUOTING = ("rules", "options", "rejected")  # parts that may quote a piece of a value
_PIECE = re.compile(r"\d{3,}|[a-z]+\d[a-z\d]*")
QUESTION_LENGTH = 60  # characters at the end of a reply
_SHORTEST_PRIVATE = 2  # characters; a number needs one more, or it would match days and prices
_DEEPEST = 4  # a context may hold objects that refer to each other


class Masks:
    """For one prompt. The same text always gets the same stand-in."""

    def __init__(self, prompt: str) -> None:
        # What a user typed is never taken for one of ours.
        self._taken = {f"[{_name(it)}]" for it in _STAND_IN.finditer(prompt)}
        self._stand_ins: dict[str, str] = {}

    def hide_sensitive(self, parts: Parts, unsent: str = "", last_reply: str = "") -> Parts:
        """What is found in one part is hidden in all, as the state and the doubts repeat it without its name.

        The texts are escaped. `unsent` and `last_reply` may hold names that the prompt leaves out.
        """
        spans = list(_find_in_parts(parts, last_reply))
        found = [*zip((text for _, text in parts), spans, strict=True), (unsent, find_sensitive(unsent))]
        kinds = {normalize(text[start:end]).folded: kind for text, own in found for start, end, kind in own}
        hidden = []
        for (tag, text), own in zip(parts, spans, strict=True):
            known = _with_pieces(kinds) if tag in _QUOTING else kinds
            repeats = _whole_words(_blank_stand_ins(normalize(text).folded), known)
            hidden.append((tag, self._hide(text, [*own, *(Span(*it.span(), known[it[0]]) for it in repeats)])))
        return hidden

    def hide_context(self, text: str, context: Mapping[str, Any]) -> str:
        """The host's context, where a template or an action has repeated it. The text is escaped."""
        found = _whole_words(text, map(escape, _leaves(context)))
        return self._hide(text, [Span(*it.span(), "PRIVATE") for it in found])

    def restore(self, answer: str) -> str:
        hidden = {stand_in.strip("[]"): text for text, stand_in in self._stand_ins.items()}
        return _STAND_IN.sub(lambda found: hidden.get(_name(found), found[0]), answer)

    def _hide(self, text: str, spans: list[Span]) -> str:
        pieces, done = [], 0
        for start, end, kind in sorted(spans, key=lambda it: (it.start, -it.end)):
            if end > done:
                pieces += [text[done:start], self._stand_in(kind, text[max(start, done) : end])]
                done = end
        return "".join(pieces) + text[done:]

    def _stand_in(self, kind: str, text: str) -> str:
        if text not in self._stand_ins:
            names = (f"[{kind}_{number}]" for number in count(len(self._stand_ins) + 1))
            self._stand_ins[text] = next(name for name in names if name not in self._taken)
            self._taken.add(self._stand_ins[text])
        return self._stand_ins[text]


def without_context(text: str, context: Mapping[str, Any]) -> str:
    """For a text that a later prompt will repeat, when the context may be another."""
    for found in reversed(_whole_words(text, _leaves(context))):
        text = f"{text[: found.start()]}…{text[found.end() :]}"
    return text


def has_stand_in(text: str) -> bool:
    return _STAND_IN.search(text) is not None


def clip(text: str, length: int) -> str:
    """Its start or, for a negative length, its end. What the cut would keep from being masked is left out."""
    if len(text) <= abs(length):
        return text
    text = normalize(text).typed
    start = max(0, len(text) + length) if length < 0 else 0
    kept = list(text[start : start + abs(length)])
    still_found = {(it.start + start, it.end + start) for it in find_sensitive("".join(kept))}
    for span in find_sensitive(text):
        if span[:2] not in still_found:
            for at in range(max(span.start - start, 0), min(span.end - start, len(kept))):
                kept[at] = ""
    return "".join(kept)


def _find_in_parts(parts: Parts, last_reply: str) -> Iterator[list[Span]]:
    for tag, escaped in parts:
        text = _blank_stand_ins(escaped)
        if tag == "assistant":
            last_reply = text
            yield [*find_sensitive(text), *find_echoes(text)]
        elif tag in _ANSWERING:
            yield find_sensitive(text, last_reply[-QUESTION_LENGTH:])
        else:
            yield find_by_shape(text) if tag in _LISTING else find_sensitive(text)


def _with_pieces(kinds: dict[str, str]) -> dict[str, str]:
    return {piece: kind for text, kind in kinds.items() for piece in _PIECE.findall(text)} | kinds


def _name(stand_in: re.Match[str]) -> str:
    return (stand_in[1] or stand_in[2]).upper()


def _blank_stand_ins(text: str) -> str:
    return re.sub(rf"\[{_NAME}\]", lambda found: "…" * len(found[0]), text, flags=re.IGNORECASE)


def _whole_words(text: str, values: Iterable[str]) -> list[re.Match[str]]:
    present = sorted({it for it in values if it and it in text}, key=len, reverse=True)
    whole = [rf"(?<![0-9A-Za-z]){re.escape(it)}(?![0-9A-Za-z])" if it.isascii() else re.escape(it) for it in present]
    return list(re.finditer("|".join(whole), text)) if whole else []


def _leaves(item: Any, depth: int = _DEEPEST) -> Iterator[str]:
    if isinstance(item, str | Number | dt.date | UUID):
        if not isinstance(item, bool) and len(str(item)) >= _SHORTEST_PRIVATE + (not isinstance(item, str)):
            yield from (str(item), str(item).removesuffix(".0"))
    elif depth:
        slots = {name: getattr(item, name, None) for name in getattr(item, "__slots__", ())}
        fields = item if isinstance(item, Mapping) else getattr(item, "__dict__", slots)
        for member in item if isinstance(item, list | tuple | set) else fields.values():
            yield from _leaves(member, depth - 1)

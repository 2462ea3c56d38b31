"""Takes what a chat gateway quotes or adds out of a user's message. The formats are in rules/gateways.yaml."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from ..support.resources import rule_file

_LONGEST = 200_000  # characters of a message that are searched; a longer one stays whole, and is too long to read
_LINE_END = re.compile(r" ?\r?\n")
_TITLE = " | "  # WeChat may put a title before the message that it quotes


@cache
def _formats(kind: str, around: str = "{}") -> re.Pattern[str]:
    return re.compile(around.format("|".join(rule_file("gateways")[kind])), re.DOTALL)


class OwnWords:
    """Reads one chat's messages, oldest first.

    LangBot sends a quote as a content part of its own with no mark, so it is known only by having been said before.
    """

    def __init__(self) -> None:
        self._by_bot: set[str] = set()
        self._by_user: set[str] = set()

    def note_reply(self, reply: str) -> None:
        self._by_bot.update(_quotable(reply))

    def read(self, parts: Sequence[str], has_image: bool = False) -> str:
        """The customer's own words among the text parts of a message."""
        parts = [it for it in map(str.strip, parts) if not _formats("endings").match(it)]
        if sum(map(len, parts)) > _LONGEST:
            return "\n".join(parts)
        own = list(filter(None, map(without_additions, parts)))
        if len(own) + has_image > 1:
            own = [it for it in own if not _is_among(it, self._by_bot)]
        if len(own) > 1:  # if all was said before, the customer is repeating something, and a quote mostly comes first
            own = [it for it in own if not _is_among(it, self._by_user)] or own[-1:]
        text = "\n".join(own)
        self._by_user.update(_quotable(text))
        return text


def _quotable(message: str) -> Iterator[str]:
    """A gateway may send a reply as several messages."""
    return map(_unspaced, {message, *message.split("\n\n"), *message.split("\n")})


def _is_among(part: str, said: set[str]) -> bool:
    return any(_unspaced(it) in said for it in (part, part.partition(_TITLE)[2]) if it)


def _unspaced(text: str) -> str:
    return "".join(text.split())


def without_additions(text: str) -> str:
    """One content part without the additions that are marked as such."""
    if opening := _formats("openings").match(text):
        text = text[opening.end() :]
    for tag in rule_file("gateways")["tags"]:
        text = _without(text, _enclosed(text, re.compile(f"(?P<added><{tag}>)|(?P<close></{tag}>)")))
    text = _without(text, _enclosed(text, _formats("notes", r"(?P<added>\[(?:{}))|\[|(?P<close>\])")))
    text = _formats("marks").sub(" ", text)
    return _formats("endings", r"(?<![^\n]) ?(?:{})").split(text, maxsplit=1)[0].strip()


@dataclass
class _Span:
    start: int
    end: int = 0  # 0 until it is closed


def _enclosed(text: str, brackets: re.Pattern[str]) -> list[_Span]:
    """Finds the additions between an `added` bracket and its `close`, in one pass and in order.

    Nothing in them is escaped, so their brackets may nest, or not pair up at all.
    """
    spans: list[_Span] = []
    stack: list[_Span | None] = []  # None for a bracket of the customer's
    unended: list[_Span] = []
    outermost, line_end = None, 0
    for found in brackets.finditer(text):
        if found.lastgroup == "added":
            spans.append(_Span(found.start()))
            stack.append(spans[-1])
            unended.append(spans[-1])
        elif found.lastgroup is None:
            stack.append(None)
        else:
            end = found.end()
            ends_line = bool(_LINE_END.match(text, end))
            if ends_line or end == len(text):  # where those end whose own bracket never comes
                while unended:
                    span = unended.pop()
                    span.end = span.end or end
            if not stack:  # one too many, so the last addition was not over, unless it is a later line's smiley
                if outermost and (ends_line or end <= line_end or len(found[0]) > 1):
                    outermost.end = end
            elif closed := stack.pop():
                closed.end, outermost = end, closed
                if line_end < end:
                    line_end = text.find("\n", end) % (len(text) + 1)
    return [it for it in spans if it.end]


def _without(text: str, spans: Iterable[_Span]) -> str:
    kept, at = [], 0
    for span in spans:
        if span.start >= at:
            kept.append(text[at : span.start])
        at = max(at, span.end)
    return " ".join([*kept, text[at:]])

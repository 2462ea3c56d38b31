"""Changes to a text that leave the rest of it as it is."""

from collections.abc import Iterable
from typing import NamedTuple

BOM = "\ufeff"


class Edit(NamedTuple):
    start: int
    end: int
    text: str
    last: bool = False  # it follows the others at its place, as a closing bracket does


def insertion(at: int, text: str) -> Edit:
    return Edit(at, at, text)


def edited(text: str, edits: Iterable[Edit]) -> str:
    """Edits at one place keep their order, and one that is given twice is made once."""
    pieces, done = [], 0
    for edit in sorted(dict.fromkeys(edits), key=lambda it: (it.start, it.last)):
        pieces += [text[done : edit.start], edit.text]
        done = max(done, edit.end)
    return "".join(pieces) + text[done:]


def line_break(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"

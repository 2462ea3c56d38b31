"""Output of one line each, where a line quotes an id or a message that must not be able to forge another."""

from .output import complain, say

# `say` and `complain` spell out the other control characters.
_ESCAPES = str.maketrans({"\n": "\\n", "\r": "\\r", "\t": "\\t"})


def say_line(text: str) -> None:
    say(text.translate(_ESCAPES))


def complain_line(text: str) -> None:
    complain(text.translate(_ESCAPES))

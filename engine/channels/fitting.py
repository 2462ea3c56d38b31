"""Turns a reply into the messages that a platform can show."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ..support.plain_data import fingerprint
from ..wording.words import phrase
from .channel import Abilities, Outgoing

Buttons = Sequence[dict[str, str]]

# WeChat follows <a href>. Chatwoot renders Markdown, and fills in Liquid's tags with what it knows of its contacts.
_MARKUP = re.compile(r"<(?=[A-Za-z/])|(?<=\{)[{%]|(?<=\])\(")
_NUMBERED = re.compile(r"(?<!\d)1）")  # the reply has a list of its own, whose numbers the engine reads
_BREAKS = ("\n", "。", "；", "，", " ")


def as_plain(text: str) -> str:
    """A reply may repeat a customer's words, and they stay text."""
    whole = text.encode(errors="replace").decode()
    return _MARKUP.sub(lambda found: chr(ord(found[0]) + 0xFEE0), whole)  # its full-width form


def fitted(
    key: str, text: str, buttons: Buttons, can: Abilities, has_buttons: bool
) -> tuple[list[Outgoing], list[str]]:
    """The messages, and the payloads for which the customer is asked to send a number. Their ids follow from `key`."""
    is_menu = (
        has_buttons
        and 0 < len(buttons) <= can.buttons
        and all(_size(it["title"]) <= can.button_bytes for it in buttons)
    )
    numbered = [] if is_menu or not _can_be_numbered(text, buttons) else list(buttons)
    lines = [text, *(f"{at}）{it['title']}" for at, it in enumerate(numbered, 1))]
    whole = as_plain("\n".join(lines + [phrase("reply_with_number")] * bool(numbered)))
    pieces = list(_pieces(whole, can.text_bytes))
    if is_menu and pieces and _size(pieces[-1]) > can.text_bytes_with_buttons:
        pieces[-1:] = _pieces(pieces[-1], can.text_bytes_with_buttons)
    messages = [Outgoing(fingerprint((key, at)), it) for at, it in enumerate(pieces)]
    if is_menu and messages:
        messages[-1].buttons = list(buttons)
    return messages, [it["payload"] for it in numbered]


def summary_text(summary: Mapping[str, Sequence[str]]) -> str:
    order = dict.fromkeys(["why", *summary])
    return as_plain("\n".join(phrase(f"brief_{key}", items=summary[key]) for key in order if summary.get(key)))


def _can_be_numbered(text: str, buttons: Buttons) -> bool:
    """Among 1件 and 3件, or 36 and 37, a number would mean two things."""
    return not _NUMBERED.search(text) and not any(it["title"][:1].isnumeric() for it in buttons)


def _pieces(text: str, most: int) -> Iterator[str]:
    """Each ends at the strongest break in its second half."""
    while _size(text := text.strip()) > most:
        head = text.encode()[:most].decode(errors="ignore")
        ends = (head.rfind(it) + 1 for it in _BREAKS)
        end = next((it for it in ends if it > len(head) // 2), len(head))
        yield text[:end].rstrip()
        text = text[end:]
    yield from [text] if text else []


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))

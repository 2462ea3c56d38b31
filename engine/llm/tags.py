"""Text inside tags: written so that it cannot close or forge one, and read so that a cut-off answer is never used."""

import re
from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element, ParseError, fromstring

from ..language.text import normalize

Parts = Sequence[tuple[str, str]]  # each a tag and its text

# A model reads the look-alikes as the real signs.
_ESCAPES = str.maketrans({"&": "&amp;"} | dict.fromkeys("<＜﹤", "&lt;") | dict.fromkeys(">＞﹥", "&gt;"))
_THOUGHT = re.compile(r"\A(?:.*</think>|\s*<think>.*)", re.DOTALL)
_BARE_SIGN = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);)|<(?![A-Za-z/!])")  # models write 预算<500 as it is
_LONE_TAG = re.compile(r"<\w+\s*/>")


class Unusable(Exception):
    """An answer that must not be used. The text says why, to the trace and to the model."""


def escape(text: str) -> str:
    return normalize(text).typed.translate(_ESCAPES)


def tagged(parts: Iterable[tuple[str, str]]) -> str:
    """Each tag around its text, which is already escaped. An empty part is left out."""
    return "\n".join(f"<{tag}>{text}</{tag}>" for tag, text in parts if text)


def block(answer: str, tag: str) -> Element:
    """The answer's one element of this name. Raises Unusable."""
    text = normalize(_THOUGHT.sub("", answer)).typed
    starts = list(re.finditer(rf"<{tag}\s*(/?)>", text))
    if not starts and tag == "commands" and _LONE_TAG.fullmatch(text.strip()):  # a verdict, whole though bare
        return block(f"<{tag}>{text}</{tag}>", tag)
    if len(starts) != 1:
        raise Unusable(f"it must hold exactly one <{tag}> element" if answer.strip() else "it is empty")
    if starts[0][1]:
        return Element(tag)
    inside, closing, _ = text[starts[0].start() :].rpartition(f"</{tag}>")
    if not closing:
        raise Unusable(f"it is cut off before </{tag}>")
    try:
        # It starts at the element, so it can declare no entities.
        return fromstring(_BARE_SIGN.sub(lambda found: escape(found[0]), inside) + closing)
    except ParseError as error:
        raise Unusable(f"it is not well-formed XML: {error}") from None


def text_of(element: Element) -> str:
    """Raises Unusable if there are tags inside, as when a user's text was copied unescaped."""
    if len(element):
        raise Unusable(f"<{element.tag}> must hold only text")
    return (element.text or "").strip()


def texts(parent: Element, tag: str) -> list[str]:
    return [text for child in parent.iter(tag) if (text := text_of(child))]

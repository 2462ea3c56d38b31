"""What a page lists under its notes."""

from collections.abc import Iterable, Mapping

from .phrases import Phrases

Note = tuple[str, list[str]]  # a heading and its lines


def listed(phrases: Phrases, heading: str, sentences: Iterable[str]) -> Note:
    return heading, [phrases.sentence(it) for it in sentences]


def counted(phrases: Phrases, heading: str, reasons: Mapping[str, int]) -> Note:
    """Gives a line to each reason, with how often it occurred."""
    return heading, [phrases("page.times", reason=phrases.sentence(it), count=count) for it, count in reasons.items()]

"""Finds mainland phone numbers, typed or spoken."""

from collections.abc import Iterator
from dataclasses import dataclass

from .numerals import spelled_digits
from .ranges import Found
from .value_rules import entry, follows, pattern


@dataclass(frozen=True)
class Phone:
    digits: str  # without +86, and without the extension
    extension: str = ""

    @property
    def written(self) -> str:
        """All that must be dialled: 17100000002转5821."""
        return self.digits + entry("phones.extension_sign") + self.extension if self.extension else self.digits


def find_phones(text: str) -> Iterator[Found[Phone]]:
    if not pattern("phones.hint").search(text):
        return
    for found in _without_extensions(text):
        yield _with_extension(text, found)


def _without_extensions(text: str) -> Iterator[Found[Phone]]:
    yield from _typed(text, 0)
    for spoken in pattern("phones.spoken").finditer(text):
        yield from _typed(spelled_digits(spoken[0]), spoken.start())


def _typed(text: str, offset: int) -> Iterator[Found[Phone]]:
    for match in pattern("phones.phone").finditer(text):
        digits = "".join(filter(str.isdigit, match["number"]))
        yield Found(offset + match.start(), offset + match.end(), Phone(digits))


def _with_extension(text: str, found: Found[Phone]) -> Found[Phone]:
    match = pattern("phones.extension").match(text, found.end)
    if match is None or (match["transfer"] and follows("phones.after_payee", text, found.start)):
        return found
    return Found(found.start, match.end(), Phone(found.reading.digits, spelled_digits(match["extension"])))

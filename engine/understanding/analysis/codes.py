"""Matches of the domain's regexes, in either case, with spoken digits, and typed in groups (PT 123 456)."""

import re
from collections.abc import Iterator
from itertools import combinations, islice

from ...language.numerals import as_digits
from ...language.text import Text
from .lexicon import Lexicon
from .tokens import Declared

_GROUPS = re.compile(r"(?<![A-Z0-9])[A-Z0-9]+(?:[ -][A-Z0-9]+){1,5}(?![A-Z0-9])")
_GROUP = re.compile(r"[A-Z0-9]+")
_MOST_JOINED = 300  # each is tried against every regex


def find_codes(lexicon: Lexicon, text: Text) -> Iterator[tuple[int, int, Declared]]:
    if not lexicon.regexes:
        return
    upper = re.sub("[a-z]+", lambda match: match.group().upper(), text.typed)
    # The text as typed is tried last, so that a code stays so wherever its regex allows that.
    sources, joined = (
        dict.fromkeys((as_digits(upper), upper, text.typed)),
        list(islice(_joined_groups(upper), _MOST_JOINED)),
    )
    for regex, owners in lexicon.regexes.items():
        found = {match.span(): match.group() for source in sources for match in regex.finditer(source) if match.group()}
        found = found or {span: code for span, code in joined if regex.fullmatch(code)}
        for (start, end), value in found.items():
            for intent, slot in owners:
                # 2101室 would otherwise be a count of rooms.
                unit = next((it for it in slot.after if len(it) == 1 and text.folded.startswith(it, end)), "")
                yield start, end + len(unit), Declared(intent.name, slot.name, value)


def _joined_groups(text: str) -> Iterator[tuple[tuple[int, int], str]]:
    for run in _GROUPS.finditer(text):
        for first, last in combinations(_GROUP.finditer(text, *run.span()), 2):
            yield (first.start(), last.end()), "".join(_GROUP.findall(text, first.start(), last.end()))

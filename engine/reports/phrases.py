"""The words of the reports, from rules/pages/reports.yaml."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from ..support.resources import rule_file
from .languages import Language

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_NESTED = ("cause", "fix")  # placeholders that hold a sentence of their own
_DEEPEST = 5  # sentences inside one another, as a user's text could nest them without end


@dataclass(frozen=True)
class Phrases:
    """Words things in one language. What it returns is plain text, which a page still escapes."""

    lang: Language

    def __call__(self, key: str, /, **values: object) -> str:
        """Fills in the phrase whose key is GROUP.NAME."""
        group, _, name = key.partition(".")
        return str(_table()[group][name][self.lang]).format(**values)

    def name(self, group: str, name: str) -> str:
        """Gives the word for a name. One that the group lacks is the user's own, and stays as it is."""
        return self(f"{group}.{name}") if name in _table()[group] else name

    def sentence(self, english: str, depth: int = 0, **worders: Callable[[str], str]) -> str:
        """Translates what gaikou worded for its terminal and JSON. A worder rewords the placeholder of its name."""
        for pattern, entry in _sentences() if depth < _DEEPEST else ():
            if found := pattern.fullmatch(english):
                values = found.groupdict()
                values |= {it: self.sentence(values[it], depth + 1) for it in _NESTED if it in values}
                values |= {it: worder(values[it]) for it, worder in worders.items() if it in values}
                return entry[self.lang].format(**values)
        return english


def _table() -> Any:
    return rule_file("pages/reports")


@cache
def _sentences() -> list[tuple[re.Pattern[str], dict[str, str]]]:
    return [(_pattern(it[Language.EN]), it) for it in _table()["sentences"]]


def _pattern(template: str) -> re.Pattern[str]:
    parts = _PLACEHOLDER.split(template)
    parts[::2] = map(re.escape, parts[::2])
    parts[1::2] = (f"(?P<{it}>{'[0-9]+' if it == 'number' else '.+?'})" for it in parts[1::2])
    return re.compile("".join(parts), re.DOTALL)

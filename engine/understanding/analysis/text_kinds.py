"""Tells from a `text` slot's label what it holds, and whether a stretch of text has that form (rules/shapes.yaml)."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from ...domain.schema import Slot
from ...language.value_rules import expanded
from ...support.resources import rule_file

_LONGEST = 60  # characters; it bounds the work that a regex can do


@dataclass(frozen=True, eq=False)
class TextKind:
    name: str
    label: re.Pattern[str]
    form: re.Pattern[str] | None


@cache
def _kinds() -> list[TextKind]:
    rows = ((it, re.compile(expanded("shapes", it["form"])) if "form" in it else None) for it in rule_file("shapes"))
    return [TextKind(it["name"], re.compile(it["slot"]), form) for it, form in rows]


def text_kind(slot: Slot) -> str:
    return _kind_of((slot.label, *slot.aliases))


@lru_cache(1024)
def _kind_of(names: tuple[str, ...]) -> str:
    return next((it.name for name in names for it in _kinds() if it.label.search(name)), "other")


def forms_of(text: str) -> list[str]:
    """The kinds whose form the whole text has."""
    return [it.name for it in _kinds() if it.form and len(text) <= _LONGEST and it.form.fullmatch(text)]

"""The kinds of free text in rules/shapes.yaml, which their form gives away."""

import re
from dataclasses import dataclass
from functools import cache

from ..domain.schema import Slot
from ..support.resources import rule_file

_LONGEST = 60  # characters; it bounds the work that a regex can do


@dataclass(frozen=True, eq=False)
class Shape:
    name: str
    slot: re.Pattern[str]
    clause: re.Pattern[str]
    sign: re.Pattern[str]

    def may_be_in(self, text: str) -> bool:
        return self.sign.search(text) is not None

    def find(self, clause: str) -> int | None:
        """Where the text begins, if the clause is one."""
        match = self.clause.fullmatch(clause) if len(clause) <= _LONGEST else None
        return match.start("text") if match else None


@cache
def _shapes() -> list[Shape]:
    return [
        Shape(
            entry["name"],
            re.compile(entry["slot"]),
            re.compile(f"{entry['lead']}(?P<text>{entry['form']})"),
            re.compile(entry.get("sign", entry["form"])),
        )
        for entry in rule_file("shapes")
    ]


def shapes_of(slot: Slot) -> list[Shape]:
    return [shape for shape in _shapes() if any(shape.slot.search(name) for name in (slot.label, *slot.aliases))]


def is_person(slot: Slot) -> bool:
    return any(shape.name == "person" for shape in shapes_of(slot))


def is_name(text: str) -> bool:
    return any(shape.name == "person" and shape.find(text) == 0 for shape in _shapes())

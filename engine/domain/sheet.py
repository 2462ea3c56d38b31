"""A table of texts, whether it came from a CSV file or from a worksheet."""

import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from ..language.value_rules import pattern
from .files import MEGABYTE

MAX_SHEET_BYTES = 16 * MEGABYTE
MAX_SHEET_ROWS = 50_000  # that are not blank, in all worksheets together
MAX_SHEET_CELLS = 500_000
SHRINK_FIX = "keep only the questions and answers in it"
_LONGEST_WORD = 80  # a longer cell is no heading or marker


class Unreadable(str):
    """Stands in a cell whose text cannot be known, and says why."""


class SheetRow(NamedTuple):
    number: int  # as a spreadsheet counts it
    line: int  # in a CSV file, a cell of several lines puts this ahead of the number
    cells: dict[int, str]  # by column, from 0, and none blank
    width: int = 0  # the count of a CSV row's cells, blank ones included


class Merge(NamedTuple):
    """The range that a cell is merged into."""

    top: int
    columns: range
    text: str


@dataclass
class Sheet:
    name: str  # as an error names it: faq.csv or faq.xlsx[worksheet]
    rows: list[SheetRow]  # none blank
    # By row number and column. None for a CSV file, which keeps no trace of them.
    merges: dict[int, dict[int, Merge]] | None = field(default=None, repr=False)
    is_hidden: bool = False

    def merges_in(self, row: SheetRow) -> dict[int, Merge]:
        return self.merges.get(row.number, {}) if self.merges else {}


def reads_as(rule: str, cell: str) -> bool:
    """Whether the whole cell matches an entry of rules/values."""
    return len(cell) <= _LONGEST_WORD and bool(pattern(rule).fullmatch(unicodedata.normalize("NFKC", cell).lower()))


def column_letters(column: int) -> str:
    """A for 0, AA for 26."""
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)

"""Finds what a CSV file holds besides values and synonyms: a title, a header, a footer, serial numbers, prices."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from ..language.value_rules import entry, pattern
from .rows import SEPARATOR_SHARE, Row, listed_words
from .schema import Slot

_EDGE = 5  # rows at the top and at the bottom, where titles and footers stand
_LONGEST = 200  # characters of a cell that are looked at
_AMOUNT = re.compile(r"[¥$]?\d[\d,]*(?:\.\d+)?元?")
_IN_QUOTES = re.compile(r"[“‘'].*[”’']")


class Stray(NamedTuple):
    row: Row
    cause: str
    fix: str


def find_stray(rows: Sequence[Row], slot: Slot) -> Stray | None:
    """The first sign that the file would give junk. A value that the slot also declares is beyond doubt."""
    names = {_plain(it) for it in (slot.name, slot.label, *slot.aliases)}
    found = (
        *(_title(rows, names), _header(rows, names), _footer(rows), _odd_cells(rows), _numbering(rows)),
        *(_lists_as_values(rows), _idle_synonyms(rows), _prices(rows), _one_row(rows) if not slot.values else ()),
    )
    return next((it for kind in found for it in kind if it.row.cells[0] not in slot.values), None)


def _plain(cell: str) -> str:
    """Not `fold`, which would have every domain with a CSV file load the tables of traditional script."""
    return unicodedata.normalize("NFKC", cell[:_LONGEST]).lower()


def _is(kind: str, cell: str) -> bool:
    return pattern(f"tables.{kind}").fullmatch(_plain(cell)) is not None


def _stands_out(kind: str, row: Row, rows: Sequence[Row]) -> bool:
    """利润表 is no title in a list of statements."""
    sample = rows[:: max(1, len(rows) // 100)]
    return _is(kind, row.cells[0]) and sum(_is(kind, it.cells[0]) for it in sample if it is not row) * 2 < len(sample)


def _title(rows: Sequence[Row], names: set[str]) -> Iterator[Stray]:
    first, fix = rows[0], "remove the rows above the values"
    if len(first.cells) == 1 and (_stands_out("title", first, rows) or _seems_a_title(rows, names)):
        yield Stray(first, f"`{first.cells[0]}` looks like a title", fix)
    if _stands_out("remark", first, rows):
        yield Stray(first, f"`{first.cells[0]}` looks like a note", fix)


def _seems_a_title(rows: Sequence[Row], names: set[str]) -> bool:
    """It takes two signs, since 个人信息 may be a value, and a blank row may follow one."""
    title, rest = _plain(rows[0].cells[0]), rows[1:]
    if len(rest) < 2:
        return False
    is_worded = _stands_out("likely_title", rows[0], rows)
    is_apart = rest[0].line > rows[0].line + 1 and rest[-1].line - rest[0].line < len(rest)  # by the only blank row
    is_unlike = median(len(it.cells) for it in rest) > 1 or len(title) >= 2 * median(len(it.cells[0]) for it in rest)
    has_subject = pattern("tables.subject").search(title) or any(len(it) > 1 and it in title for it in names)
    return (is_worded and is_apart) or ((is_worded or is_apart) and (is_unlike or bool(has_subject)))


def _header(rows: Sequence[Row], names: set[str]) -> Iterator[Stray]:
    for at, row in enumerate(rows[:_EDGE]):
        value = _plain(row.cells[0])
        by_first = value in names or _stands_out("heading", row, rows) or _is_subject(value, rows, names)
        by_later = _names_columns(row) and not any(map(_names_columns, rows[at + 1 : at + 2]))
        if (by_first and by_later) or (at == 0 and (by_first or by_later)):  # under a title it takes both
            fix = "remove it, and any column that holds no synonyms"
            yield Stray(row, f"`{','.join(row.cells)}` looks like a header", fix)


def _names_columns(row: Row) -> bool:
    return any(_is("later_heading", it) for it in row.cells[1:])


def _is_subject(value: str, rows: Sequence[Row], names: set[str]) -> bool:
    """车站 heads 北京南站 and 天津站, but is a value beside 机场 and 码头."""
    return _is("subject", value) and (
        any(value in it for it in names) or median(len(it.cells[0]) for it in rows) > len(value)
    )


def _footer(rows: Sequence[Row]) -> Iterator[Stray]:
    for row in rows[-_EDGE:]:
        if _stands_out("remark", row, rows):
            yield Stray(row, f"`{row.cells[0]}` looks like a footer or a note", "remove the row")


def _odd_cells(rows: Sequence[Row]) -> Iterator[Stray]:
    for row in rows:
        for cell in row.cells:
            if cell[0] in "#=?123456789" and _is("spoiled", cell):
                yield Stray(row, f"a spreadsheet has left `{cell}` in place of a text", "type it again, in a text cell")
        value = row.cells[0]
        if not value[0].isalnum() and _is("markup", value) and _stands_out("markup", row, rows):
            yield Stray(row, f"`{value}` looks like a heading or a comment", "remove the row")
    if all(_IN_QUOTES.fullmatch(it.cells[0]) for it in rows):
        yield Stray(
            rows[0], "the values stand in quotes that CSV does not know", 'use ASCII double quotes ("), or none'
        )


def _numbering(rows: Sequence[Row]) -> Iterator[Stray]:
    if all(pattern("tables.bullet").match(it.cells[0]) for it in rows):
        yield Stray(rows[0], "each row starts with a bullet", "remove the bullets")
    numbers, rests = [], []
    for row in rows:
        value = row.cells[0]
        if not (found := pattern("tables.numbering").match(value if "①" <= value[0] <= "⑳" else _plain(value))):
            return
        numbers.append(int(found["number"] or unicodedata.numeric(found["circled"])))
        rests.append(",".join([value[found.end() :], *row.cells[1:]]).strip(", "))
    # Rows may have been deleted or sorted since they were numbered.
    counts_up = min(numbers) <= 1 and max(numbers) <= 2 * len(rows) and len(set(numbers)) == len(rows) > 1
    if counts_up and all(rests) and len(set(rests)) > 1 and sum(map(_says_number, rests, numbers)) * 2 <= len(rows):
        yield Stray(
            rows[0], "the rows start with serial numbers", "remove them, so that each row starts with its value"
        )


def _says_number(text: str, number: int) -> bool:
    """As 二楼 and 2F do 2."""
    spoken = entry("tables.numbers")
    if str(number) in re.findall(r"\d+", text):
        return True
    return any(it in text for it in spoken[min(number, len(spoken) - 1)])


def _lists_as_values(rows: Sequence[Row]) -> Iterator[Stray]:
    """北京南站、南站 is a value and its short form, but 水、电费 is one value."""
    lists = [it for it in rows if _lists_short_forms(it)]
    for row in lists:
        if len(lists) >= len(rows) * SEPARATOR_SHARE or re.search("[、，；;|\t]", row.cells[0]):
            fix = "separate the cells with ASCII commas"
            yield Stray(row, f"`{row.cells[0]}` looks like a value and its synonyms in one cell", fix)
    for row in rows:
        if "\t" in row.cells[0] and not row.is_quoted(row.cells[0]):
            yield Stray(row, "the value holds a tab", "separate the cells with ASCII commas")


def _lists_short_forms(row: Row) -> bool:
    first, *others = listed_words(row.cells[0][:_LONGEST]) or [""]
    if not others or (row.is_quoted(row.cells[0]) and "," not in row.cells[0]):
        return False
    return any(_is_short_for(*sorted((first, it), key=len)) for it in others)


def _is_short_for(short: str, long: str) -> bool:
    letters = iter(long)
    return len(short) > 1 and all(it in letters for it in short)


def _idle_synonyms(rows: Sequence[Row]) -> Iterator[Stray]:
    """Two values may share a synonym, but one that most of them share tells none apart."""
    holders = Counter(cell for cells in {it.cells[0]: it.cells for it in rows}.values() for cell in set(cells[1:]))
    shared = {it for it, count in holders.items() if count > 1}
    blanks, common = (
        {it for it in shared if _is("blank", it)},
        {it for it in shared if holders[it] > max(2, len(rows) / 2)},
    )
    for row in rows:
        for cell in (it for it in row.cells[1:] if it in blanks or it in common):
            cause = f"`{cell}` stands as a synonym of {holders[cell]} values"
            yield Stray(row, cause, "empty those cells: every further column is read as synonyms")


def _prices(rows: Sequence[Row]) -> Iterator[Stray]:
    """A number can be a synonym (北京,010), but not of several values, nor with a currency or decimals."""
    if len(rows) < 2 or any(re.search(r"\d", it.cells[0]) for it in rows):
        return
    amounts = list({it.cells[0]: next(filter(_AMOUNT.fullmatch, it.cells[1:]), "") for it in rows}.values())
    if all(amounts) and (not all(map(str.isdigit, amounts)) or len(set(amounts)) < len(amounts)):
        yield Stray(rows[0], f"`{amounts[0]}` looks like a price, and would be read as a synonym", "remove that column")


def _one_row(rows: Sequence[Row]) -> Iterator[Stray]:
    value, *others = rows[0].cells
    if len(rows) == 1 and len(others) > 1 and not any(set(it) & set(value) for it in others):
        yield Stray(rows[0], f"the only row would make all its cells synonyms of `{value}`", "write one value a row")

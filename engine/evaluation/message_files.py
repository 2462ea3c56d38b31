"""Files of labelled first messages. A row that cannot be read is named by its number, and costs no other."""

import csv
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..domain.files import MEGABYTE, read_text
from ..domain.schema import Domain
from ..errors import CaseError
from .files import Complain, Labelled
from .message_labels import Labels
from .names import FIRST_MESSAGES
from .replay import case_from

# A Monday morning. With the real clock, two runs could differ by the day or the hour alone.
_NOW = "2026-03-09T10:00:00+08:00"
_MAX_BYTES = 64 * MEGABYTE
_ENCODING_FIX = "save it as UTF-8, or pass --encoding: gbk for Chinese Excel's text, utf-16 for its Unicode text"
_HEADINGS = ("label", "intent")  # taken for a header even if the domain has a name like them


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]


def labelled_messages(path: Path, domain: Domain, encoding: str, complain: Complain, warn: Complain) -> list[Labelled]:
    """Each message as a conversation of one turn. Raises GaikouError if the file cannot be read or is empty."""
    labels, separator = Labels(domain), "," if path.suffix.lower() == ".csv" else "\t"
    rows, cases = _label_first(_filled(list(_rows(_text(path, encoding), separator))), labels), []
    if header := _header(rows, labels):
        above = ", and the rows above it for a title" if rows[0] != header else ""
        rows = [it for it in rows if it.number > header.number]
        warn(f"{path}: row {header.number} is taken for a header{above}: {' | '.join(header.cells)}")
    if not rows:
        raise CaseError(f"{path}: the file holds no messages")
    for row in rows:
        try:
            cases.append(_case(row, labels, separator, columns=len(header.cells) if header else 0))
        except CaseError as error:
            complain(f"{path}: row {row.number}: {error}")
    return cases


def _text(path: Path, encoding: str) -> str:
    if path.suffix.lower() in (".xlsx", ".xls"):
        raise CaseError(f"{path}: a workbook cannot be read; save its sheet as CSV UTF-8")
    if not path.exists():
        raise CaseError(f"{path}: there is no such file")
    return read_text(path, encoding, _MAX_BYTES, _ENCODING_FIX, "split it")


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    lines, at = text.split("\n"), 0
    while at < len(lines):
        cells, taken = _row_at(lines, at, separator)
        yield [it.strip() for it in cells]
        at += taken


def _row_at(lines: list[str], start: int, separator: str) -> tuple[list[str], int]:
    """The row's cells, and how many lines it takes. Quotes that no spreadsheet would write are the customer's own."""
    following = (f"{lines[at]}\n" for at in range(start, len(lines)))
    reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
    with suppress(csv.Error):
        cells = next(reader)
        if not any("\t" in it.partition("\n")[2] for it in cells):  # or a stray quote has swallowed other rows
            return cells, reader.line_num
    return lines[start].split(separator), 1


def _filled(table: list[list[str]]) -> list[Row]:
    """The rows that are not blank, without empty columns or empty cells at their end."""
    columns = sorted({at for cells in table for at, it in enumerate(cells) if it})
    ends = {number: max(at for at, it in enumerate(cells) if it) for number, cells in enumerate(table, 1) if any(cells)}
    return [Row(number, [table[number - 1][at] for at in columns if at <= end]) for number, end in ends.items()]


def _label_first(rows: list[Row], labels: Labels) -> list[Row]:
    """Swaps the first two columns if the second holds more labels. One row cannot tell: a question is a label too."""
    pairs = [it.cells for it in rows if len(it.cells) > 1 and it.cells[0]]
    first, second = (sum(bool(labels.entries(it[at])) for it in pairs) for at in (0, 1))
    if first >= second:
        return rows
    return [Row(it.number, [*reversed(it.cells[:2]), *it.cells[2:]]) for it in rows]


def _header(rows: list[Row], labels: Labels) -> Row | None:
    """The first row of several cells, unless it holds a label, a slip for one, or what other rows are labelled."""
    first = next((it for it in rows if len(it.cells) > 1), None)
    if first is None or not first.cells[0] or any(map(labels.entries, first.cells[:2])):
        return None
    if any(it.cells[0] == first.cells[0] and it.cells != first.cells for it in rows):
        return None
    return first if first.cells[0].lower() in _HEADINGS or not labels.closest(first.cells[0]) else None


def _case(row: Row, labels: Labels, separator: str, columns: int) -> Labelled:
    """`columns` is how many the header names. Those after the second are notes."""
    label, message, sign = *(*row.cells, "")[:2], "a tab" if separator == "\t" else "a comma"
    if not message:
        raise CaseError("the message is missing" if labels.entries(label) else f"write a label, {sign} and a message")
    if not label:
        raise CaseError("the label is missing")
    if not labels.entries(label) and not labels.closest(label) and labels.entries(message):
        raise CaseError("the label and the message are the other way round than in the other rows")
    own = labels.own(label)
    if len(row.cells) > max(columns, 2):
        fix = f"put a message that holds {sign} in quotes, or name every column in a header row"
        raise CaseError(f"it has {len(row.cells)} cells; {fix}")
    name = f"row {row.number}"
    case = case_from({"id": name, "now": _NOW, "turns": [{"user": message}]})
    return Labelled(case, name, FIRST_MESSAGES, [{"id": name, "row": row.number, "label": own, "message": message}])

"""Reads a CSV file of values as rows of a value and its synonyms."""

import csv
import io
import re
from pathlib import Path
from typing import NamedTuple

from .files import MEGABYTE, read_text
from .report import refusal

MAX_CSV_BYTES = 16 * MEGABYTE
MAX_CSV_LINES = 500_000

_ENCODING_FIX = "save it as CSV UTF-8, or name its encoding on the slot (`encoding: gbk` for Chinese Excel)"
_OTHER_SEPARATORS = {";": "semicolons", "\t": "tabs", "|": "bars", "，": "full-width commas", "；": "semicolons"}
# A sign in fewer of the rows than this is taken for part of a name.
SEPARATOR_SHARE = 0.1
SEPARATOR_LINE = re.compile(r'\A"?sep=([,;|\t])"?[,;|\t ]*$', re.IGNORECASE | re.MULTILINE)  # a hint for Excel
UNSEEN = re.compile("[\ufeff\u200b\u2060\x1a]")  # left by joining files, or by copying from a page
CONTROL = re.compile(r"[\x01-\x08\x0b\x0c\x0e-\x1f\x7f\ufffd]")
_CHINESE = r"[\u3400-\u9fff]"
# Between the words of a list, though not in brackets, in 1,000 or in "Hello, world".
_LIST_SIGN = re.compile(
    rf"(?:[、，；;|｜\t]|(?<!\d),(?! [a-zA-Z])|,(?![\d ])|(?<={_CHINESE}{{2}})(?:\s*[/／]\s*|\s+)(?={_CHINESE}{{2}}))"
    r"(?![^()（）]{0,40}[)）])"
)


class Row(NamedTuple):
    line: int
    cells: list[str]  # the value first, and none empty
    written: str  # its first line in the file

    def is_quoted(self, cell: str) -> bool:
        return f'"{cell}"' in self.written


def read_rows(path: Path, encoding: str) -> list[Row]:
    """The rows that are not blank. Raises DomainError."""
    if path.suffix.lower() in (".xlsx", ".xls"):
        raise refusal(path, None, "a workbook is not a CSV file", "save its sheet as CSV UTF-8")
    text = UNSEEN.sub("", read_text(path, encoding, MAX_CSV_BYTES, _ENCODING_FIX))
    if text.count("\n") > MAX_CSV_LINES:
        raise refusal(path, None, f"the file has more than {MAX_CSV_LINES:,} lines", "keep the values that users name")
    if odd := CONTROL.search(text):
        cause = f"the line holds U+{ord(odd[0]):04X}, which is no text"
        raise refusal(path, text.count("\n", 0, odd.start()) + 1, cause, "type the line again")
    hint = SEPARATOR_LINE.match(text)
    text, separator = (text[hint.end() :], hint[1]) if hint else (text, ",")
    if separator == ",":
        _refuse_other_separators(path, text)
    if rows := _rows(path, text, separator):
        return rows
    raise refusal(path, None, "the file holds no values", "write a value on each row, its synonyms after it")


def synonyms(row: Row) -> list[str]:
    """A cell may list several, as in 北京南、南站."""
    return [word for cell in row.cells[1:] for word in _listed(row, cell)]


def listed_words(cell: str) -> list[str]:
    return [word for part in _LIST_SIGN.split(cell) if (word := part.strip())]


def _listed(row: Row, cell: str) -> list[str]:
    sign, value = _LIST_SIGN.search(cell), row.cells[0]
    if not sign or sign[0] in value:
        return [cell]
    # Quotes keep a cell whole, unless a program wrote them: around each cell, or around a comma.
    is_whole = row.is_quoted(cell) and not row.is_quoted(value) and "," not in cell
    words = listed_words(cell)
    return [cell] if is_whole or "".join(words) in value else words


def _rows(path: Path, text: str, separator: str) -> list[Row]:
    rows, lines = [], text.split("\n")
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1  # where the coming row starts
    try:
        for row in reader:
            cells = [word for cell in row if (word := cell.strip())]
            if reader.line_num > line and any("\n" in cell for cell in cells):
                raise csv.Error
            if cells and not row[0].strip():
                raise refusal(path, line, "the row has synonyms but no value", "put the value in the first column")
            if cells:
                rows.append(Row(line, cells, lines[line - 1]))
            line = reader.line_num + 1
    except csv.Error:
        cause = "a cell runs over several lines, or is far too long"
        raise refusal(path, line, cause, "close its quote, or remove the line break in it") from None
    return rows


def _refuse_other_separators(path: Path, text: str) -> None:
    """Otherwise each row would be read, in silence, as one long value."""
    if not any(sign in text for sign in _OTHER_SEPARATORS):
        return
    rows = [row.strip() for row in re.sub(r'"[^"\n]*"', "_", text).split("\n")]
    filled, with_commas = sum(map(bool, rows)), sum("," in row.rstrip(",") for row in rows)
    for sign, name in _OTHER_SEPARATORS.items():
        lines = [number for number, row in enumerate(rows, 1) if sign in row]
        if len(lines) > with_commas and len(lines) >= filled * SEPARATOR_SHARE:
            fix = f"separate them with ASCII commas, or put double quotes around values that hold {name}"
            raise refusal(path, lines[0], f"the cells are separated by {name}", fix)

"""Reads a CSV file with a header as a sheet."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from ..errors import DomainError
from .files import read_text
from .report import refusal
from .rows import MAX_CSV_LINES, SEPARATOR_LINE, UNSEEN
from .sheet import MAX_SHEET_BYTES, MAX_SHEET_CELLS, MAX_SHEET_ROWS, SHRINK_FIX, Sheet, SheetRow
from .sheet_header import read_header

_ENCODING_FIX = "save it as CSV UTF-8, or name its encoding beside `faq_from` (`encoding: gbk` for Chinese Excel)"
_SEPARATORS = ",;\t|"
_TOP_ROWS = 50  # in which the header shows the separator
_TOP_CHARACTERS = 100_000


def read_csv_sheet(path: Path, encoding: str) -> Sheet:
    """The rows that are not blank. Raises DomainError."""
    text = UNSEEN.sub("", read_text(path, encoding, MAX_SHEET_BYTES, _ENCODING_FIX, SHRINK_FIX))
    if text.count("\n") > MAX_CSV_LINES:
        raise refusal(path, None, f"the file has more than {MAX_CSV_LINES:,} lines", SHRINK_FIX)
    hint = SEPARATOR_LINE.match(text)
    text, separator = (text[hint.end() :], hint[1]) if hint else (text, _separator(path, text[:_TOP_CHARACTERS]))
    return Sheet(str(path), list(_rows(path, text, separator)))


def _separator(path: Path, top: str) -> str:
    """The one that gives a header. Counting signs would mislead, as wordings and answers hold them too."""
    for separator in _SEPARATORS:
        with suppress(DomainError):
            if any(read_header(it.cells, it.width) for it in islice(_rows(path, top, separator), _TOP_ROWS)):
                return separator
    return max(",;\t", key=top.count)  # only to tell what is wrong with the header


def _rows(path: Path, text: str, separator: str) -> Iterator[SheetRow]:
    # Strict, or a quote that is left open would swallow the rows below it.
    lines = io.StringIO(_without_padding(text, separator))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line, rows, filled = 1, 0, 0
    try:
        for number, row in enumerate(reader, 1):
            if cells := {column: it for column, cell in enumerate(row) if cell and (it := cell.strip())}:
                rows, filled = rows + 1, filled + len(cells)
                if rows > MAX_SHEET_ROWS or filled > MAX_SHEET_CELLS:
                    cause = f"the file has more than {MAX_SHEET_ROWS:,} rows or {MAX_SHEET_CELLS:,} cells"
                    raise refusal(path, None, cause, SHRINK_FIX)
                yield SheetRow(number, line, cells, len(row))
            line = reader.line_num + 1
    except csv.Error:
        cause = "a cell opens with a double quote and does not end with one, or is far too long"
        raise refusal(path, line, cause, 'put the whole cell in quotes, and write a quote inside it as ""') from None


def _without_padding(text: str, separator: str) -> str:
    """Drops the spaces after a quoted cell, which a strict reader refuses."""
    if '" ' not in text:
        return text
    sign = re.escape(separator)
    return re.sub(rf'(?<![^{sign}\n]) *+("(?:[^"]++|"")*+") *', r"\1", text)

"""Reads the CSV files that slots take their values from."""

import csv
import io
import re
from pathlib import Path

from ..errors import DomainError
from .files import MEGABYTE, MISSING_FILE_FIX, is_file, read_text
from .report import Report, refusal
from .schema import Place, Slot

MAX_CSV_BYTES = 16 * MEGABYTE
MAX_CSV_LINES = 500_000

Table = dict[str, list[str]]

_ENCODING_FIX = "save it as CSV UTF-8, or name its encoding on the slot (`encoding: gbk` for Chinese Excel)"
_OTHER_SEPARATORS = {";": "semicolons", "\t": "tabs", "|": "bars", "，": "full-width commas", "；": "semicolons"}
# A sign in fewer of the rows than this is taken for part of a name.
_SEPARATOR_SHARE = 0.1


class Tables:
    """The CSV files of one domain, each read once."""

    def __init__(self, folder: Path, report: Report) -> None:
        self.folder = folder
        self.report = report
        self.read: dict[tuple[Path, str], Table] = {}

    def fill(self, slot: Slot, place: Place) -> None:
        """Add the file's values to the slot, after those that the YAML gives."""
        if slot.values_from:
            for value, synonyms in self._table(self.folder / slot.values_from, slot.encoding or "UTF-8", place).items():
                known = slot.values.get(value)
                slot.values[value] = list(dict.fromkeys(known + synonyms) if known else synonyms)

    def _table(self, path: Path, encoding: str, place: Place) -> Table:
        if not is_file(path):
            self.report.add((*place, "values_from"), f"the CSV file `{path}` does not exist", MISSING_FILE_FIX)
            return {}
        if not _is_encoding(encoding):
            self.report.add((*place, "encoding"), f"`{encoding}` is not an encoding", "use utf-8, gbk, big5 or utf-16")
            return {}
        key = path.resolve(), encoding.lower()
        if key not in self.read:
            try:
                self.read[key] = _read_table(path, encoding)
            except DomainError as error:
                self.read[key] = {}
                self.report.problems += error.problems
        return self.read[key]


def _is_encoding(name: str) -> bool:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        return False
    return True


def _read_table(path: Path, encoding: str) -> Table:
    if path.suffix.lower() in (".xlsx", ".xls"):
        raise refusal(path, None, "a workbook is not a CSV file", "save its sheet as CSV UTF-8")
    text = read_text(path, encoding, MAX_CSV_BYTES, _ENCODING_FIX)
    if "\0" in text:
        raise refusal(path, None, f"the file is not {encoding} text", _ENCODING_FIX)
    if text.count("\n") > MAX_CSV_LINES:
        raise refusal(path, None, f"the file has more than {MAX_CSV_LINES:,} lines", "keep the values that users name")
    text = text.removeprefix("sep=,")  # a first line that some exports add for Excel
    _refuse_other_separators(path, text)
    if table := _rows(path, text):
        return table
    raise refusal(path, None, "the file holds no values", "write a value on each row, its synonyms after it")


def _rows(path: Path, text: str) -> Table:
    table: Table = {}
    reader = csv.reader(io.StringIO(text), skipinitialspace=True)
    line = 1  # where the coming row starts
    try:
        for row in reader:
            cells = [word for cell in row if (word := cell.strip())]
            if reader.line_num > line and any("\n" in cell for cell in cells):
                raise csv.Error
            if cells and not row[0].strip():
                raise refusal(path, line, "the row has synonyms but no value", "put the value in the first column")
            if cells:
                table.setdefault(cells[0], []).extend(cells[1:])
            line = reader.line_num + 1
    except csv.Error:
        cause = "a cell runs over several lines, or is far too long"
        raise refusal(path, line, cause, "close its quote, or remove the line break in it") from None
    return table


def _refuse_other_separators(path: Path, text: str) -> None:
    """Otherwise each row would be read, in silence, as one long value."""
    if not any(sign in text for sign in _OTHER_SEPARATORS):
        return
    rows = [row.strip() for row in re.sub(r'"[^"\n]*"', "_", text).split("\n")]
    filled, with_commas = sum(map(bool, rows)), sum("," in row.rstrip(",") for row in rows)
    for sign, name in _OTHER_SEPARATORS.items():
        lines = [number for number, row in enumerate(rows, 1) if sign in row]
        if len(lines) > with_commas and len(lines) >= filled * _SEPARATOR_SHARE:
            fix = f"separate them with ASCII commas, or put double quotes around values that hold {name}"
            raise refusal(path, lines[0], f"the cells are separated by {name}", fix)

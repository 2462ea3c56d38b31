"""Reads the worksheets of an XLSX file as the texts that a spreadsheet shows.

It drives openpyxl's parsers itself. `load_workbook` either leaves out merged ranges or makes an object for each cell
of them, takes Chinese dates for numbers, and cannot tell a formula with no result from a blank cell.
"""

import datetime as dt
import re
import warnings
from bisect import bisect_left, bisect_right
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils.datetime import from_excel, to_excel
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from ..errors import DomainError
from ..language.value_rules import entry
from .cell_formats import is_date_format, show_date, show_number
from .files import MEGABYTE
from .report import refusal
from .rows import UNSEEN
from .sheet import MAX_SHEET_BYTES, MAX_SHEET_CELLS, MAX_SHEET_ROWS, SHRINK_FIX, Merge, Sheet, SheetRow, Unreadable
from .workbook_archive import BoundedArchive

_STRING, _RUN, _TEXT, _INLINE, _FORMULA = (f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("si", "r", "t", "is", "f"))
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_LINE_END = re.compile(r"\r\n?|\x0b")
_MERGED_COLUMNS = 200  # a title may be merged over a whole row of 16,384
_NO_RESULT = Unreadable("holds a formula that was saved without its result")


def read_workbook(path: Path) -> list[Sheet]:
    """The worksheets, in order. Raises DomainError."""
    try:
        if path.stat().st_size > MAX_SHEET_BYTES:
            raise refusal(path, None, f"the file is larger than {MAX_SHEET_BYTES // MEGABYTE} MB", SHRINK_FIX)
        with BoundedArchive(path) as archive, warnings.catch_warnings(action="ignore"):
            return _Workbook(path, archive).sheets()
    except DomainError:
        raise
    except PermissionError as error:
        raise refusal(path, None, f"cannot be read: {error.strerror}", "check the file's permissions") from None
    except Exception as error:  # a damaged file makes zipfile and openpyxl raise almost anything
        cause = "the file is not an XLSX workbook, or is damaged, or has a password"
        raise refusal(path, None, cause, "open it, and save it as an Excel workbook with no password") from error


def _text(element: Element) -> str:
    """A string's runs, without its phonetic guides. Several times as fast as openpyxl's own objects."""
    return "".join(
        it.findtext(_TEXT, "") if it.tag == _RUN else it.text or "" for it in element if it.tag in (_TEXT, _RUN)
    )


def _tidy(text: str) -> str:
    return UNSEEN.sub("", _LINE_END.sub("\n", _ESCAPE.sub(lambda it: chr(int(it[1], 16)), text))).strip()


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Any) -> Any:
        inline = element.find(_INLINE)
        if inline is not None:
            element.remove(inline)
        cell: Any = super().parse_cell(element)
        if inline is not None:
            cell["value"] = _text(inline)
        elif cell["value"] is None and element.get("t") != "str" and element.find(_FORMULA) is not None:
            cell["value"] = _NO_RESULT
        return cell


class _Workbook:
    def __init__(self, path: Path, archive: BoundedArchive) -> None:
        self.path, self.archive = path, archive
        self.reader: Any = ExcelReader(path, read_only=True, data_only=True, keep_links=False)
        self.reader.archive.close()
        self.reader.archive = archive
        self.reader.read_manifest()
        self.reader.read_workbook()
        apply_stylesheet(archive, self.reader.wb)
        self.book: Any = self.reader.wb
        self.strings = self._shared_strings()
        self.rows = self.cells = self.characters = 0

    def sheets(self) -> list[Sheet]:
        parts = self.reader.parser.find_sheets()
        return [self._sheet(sheet, link.target) for sheet, link in parts if link.Type.endswith("/worksheet")]

    def _shared_strings(self) -> list[str]:
        part = self.reader.package.find(SHARED_STRINGS)
        if part is None:
            return []
        return [_text(it) for _, it in iterparse(self.archive.open(part.PartName[1:])) if it.tag == _STRING]

    def _sheet(self, sheet: Any, part: str) -> Sheet:
        name = f"{self.path}[{sheet.name}]"
        if sheet.state in ("hidden", "veryHidden"):
            return Sheet(name, [], is_hidden=True)
        parser: Any = _Parser(self.archive.open(part), self.strings, data_only=True)
        rows = []
        for number, written in parser.parse():
            if cells := {it["column"] - 1: text for it in written if (text := self._shown(it))}:
                rows.append(SheetRow(number, number, cells))
                self._count(rows=1, cells=len(cells))
        return Sheet(name, rows, self._merges(rows, parser.merged_cells.mergeCell if parser.merged_cells else []))

    def _merges(self, rows: list[SheetRow], ranges: list[Any]) -> dict[int, dict[int, Merge]]:
        numbers, cells = [it.number for it in rows], {it.number: it.cells for it in rows}
        merges: dict[int, dict[int, Merge]] = {}
        for area in ranges:
            columns = range(area.min_col - 1, area.max_col)[:_MERGED_COLUMNS]
            merge = Merge(area.min_row, columns, cells.get(area.min_row, {}).get(columns[0], ""))
            for number in numbers[bisect_left(numbers, area.min_row) : bisect_right(numbers, area.max_row)]:
                self._count(cells=len(columns), characters=len(merge.text))
                merges.setdefault(number, {}).update(dict.fromkeys(columns, merge))
        return merges

    def _shown(self, cell: dict[str, Any]) -> str:
        value = cell["value"]
        if value is None or isinstance(value, Unreadable):
            return value or ""
        if cell["data_type"] == "e":
            return Unreadable(f"shows the error `{value}`")
        if isinstance(value, str):
            self._count(characters=len(value))  # one shared string may fill any number of cells
            return _tidy(value)
        if isinstance(value, bool):
            return str(value).upper()
        if isinstance(value, dt.date | dt.time | dt.timedelta):
            value = to_excel(value, self.book.epoch)  # type: ignore[no-untyped-call]
        return self._formatted(value, self._format(cell["style_id"] or 0))

    def _formatted(self, value: float, code: str) -> str:
        try:
            if not is_date_format(code):
                return show_number(value, code)
            moment = from_excel(value, self.book.epoch)
            if isinstance(moment, dt.time):
                moment = dt.datetime.combine(self.book.epoch, moment)
            return show_date(moment, value, code)
        except (ArithmeticError, ValueError):
            return Unreadable(f"holds {value}, which cannot be shown in its format `{code[:40]}`")

    def _format(self, style: int) -> str:
        styles = self.book._cell_styles
        number = styles[style].numFmtId if style < len(styles) else 0
        if number >= BUILTIN_FORMATS_MAX_SIZE:
            return str(self.book._number_formats[number - BUILTIN_FORMATS_MAX_SIZE])
        return str(entry("sheets.formats").get(str(number)) or BUILTIN_FORMATS.get(number, "General"))

    def _count(self, rows: int = 0, cells: int = 0, characters: int = 0) -> None:
        self.rows += rows
        self.cells += cells
        self.characters += characters
        if self.rows > MAX_SHEET_ROWS or self.cells > MAX_SHEET_CELLS:
            cause = f"the file has more than {MAX_SHEET_ROWS:,} rows or {MAX_SHEET_CELLS:,} cells"
            raise refusal(self.path, None, cause, SHRINK_FIX)
        if self.characters > MAX_SHEET_BYTES:
            raise refusal(self.path, None, f"the cells hold more than {MAX_SHEET_BYTES:,} characters", SHRINK_FIX)

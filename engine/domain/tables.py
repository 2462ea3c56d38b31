"""Fills slots with the values of their CSV files."""

from pathlib import Path

from ..errors import DomainError, Problem
from .files import MISSING_FILE_FIX, is_file
from .layout import find_stray
from .report import Report
from .rows import Row, read_rows, synonyms
from .schema import Place, Slot


class Tables:
    """The CSV files of one domain, each read once."""

    def __init__(self, folder: Path, report: Report) -> None:
        self.folder = folder
        self.report = report
        self.read: dict[tuple[Path, str], list[Row]] = {}

    def fill(self, slot: Slot, place: Place) -> None:
        """Add the file's values to the slot, after those that the YAML gives."""
        if not slot.values_from:
            return
        path = self.folder / slot.values_from
        rows = self._rows(path, slot.encoding or "UTF-8", place)
        if rows and (stray := find_stray(rows, slot)):
            fix = f"{stray.fix}; if the row is right, also list `{stray.row.cells[0]}` in the slot's `values`"
            self.report.problems.append(Problem(str(path), stray.row.line, stray.cause, fix))
        added: dict[str, list[str]] = {}
        for row in rows:
            added.setdefault(row.cells[0], []).extend(synonyms(row))
        for value, words in added.items():
            known = slot.values.get(value)
            slot.values[value] = list(dict.fromkeys(known + words)) if known else words

    def _rows(self, path: Path, encoding: str, place: Place) -> list[Row]:
        if not is_file(path):
            self.report.add((*place, "values_from"), f"the CSV file `{path}` does not exist", MISSING_FILE_FIX)
            return []
        if not check_encoding(encoding, (*place, "encoding"), self.report):
            return []
        key = path.resolve(), encoding.lower()
        if key not in self.read:
            try:
                self.read[key] = read_rows(path, encoding)
            except DomainError as error:
                self.read[key] = []
                self.report.problems += error.problems
        return self.read[key]


def check_encoding(name: str, place: Place, report: Report) -> bool:
    """Whether it names an encoding. If not, that is reported."""
    try:
        "".encode(name)
    except (LookupError, ValueError):
        report.add(place, f"`{name}` is not an encoding", "use utf-8, gbk, big5 or utf-16")
        return False
    return True

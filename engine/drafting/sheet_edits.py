"""Adds wordings to the entries of an FAQ sheet: in place in a CSV file, and otherwise as a list to paste from."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from ..domain.sheet import SheetRow, reads_as
from ..domain.sheet_csv import read_csv_sheet
from ..domain.sheet_header import Header, read_header, usual_name
from .edits import BOM, Edit, edited, insertion, line_break

_SEPARATORS = ",;\t|"
_JOINERS = "|；"  # between wordings; the second is for a file whose cells the first separates
_FORMULA_SIGNS = ("=", "+", "-", "@")


class CsvEditor:
    """Only the cell of wordings changes, or that of the question where the sheet has no such column."""

    def __init__(self, path: Path, text: str) -> None:
        self._text = text
        self._starts = [0, *(it.end() for it in re.finditer(r"\r\n|\r|\n", text))]
        self._rows: dict[int, tuple[SheetRow, Header]] = {}
        header = None
        for row in read_csv_sheet(path, "UTF-8").rows:
            if header := read_header(row.cells, row.width) or header:
                self._rows[row.line] = row, header

    def with_wordings(self, added: Mapping[int, list[str]]) -> str:
        """The wordings are given by the line at which their entry starts."""
        return edited(self._text, (edit for line, texts in added.items() for edit in self._edits(line, texts)))

    def _edits(self, line: int, texts: list[str]) -> Iterator[Edit]:
        row, header = self._rows[line]
        splits = {it: self._split(line, it) for it in _SEPARATORS}
        separator = min(splits, key=lambda it: abs(len(splits[it]) - row.width))
        cells = splits[separator]
        columns = sorted(header.wordings) or [header.question]
        column = next((it for it in columns if it not in row.cells), columns[-1])
        held = row.cells.get(column, "")
        joiner = max((it for it in _JOINERS if it != separator), key=held.count)
        new = joiner.join(texts)
        if column >= len(cells):
            yield insertion(cells[-1].end(), separator * (column + 1 - len(cells)) + new)
        elif not held or reads_as("tables.blank", held):
            yield Edit(*cells[column].span(), new)
        else:
            cell = cells[column]
            is_quoted = cell[0].lstrip().startswith('"')
            yield insertion(cell.start() + len(cell[0].rstrip()) - is_quoted, joiner + new)

    def _split(self, line: int, separator: str) -> list[re.Match[str]]:
        """The cells of the row as they are written, which the csv module does not tell."""
        cell = re.compile(rf' *"(?:[^"]|"")*+" *|[^{separator}\r\n]*')
        cells, at = [], self._starts[line - 1]
        while found := cell.match(self._text, at):
            cells.append(found)
            if not self._text.startswith(separator, found.end()):
                break
            at = found.end() + 1
        return cells


def with_rows_to_paste(text: str, added: Mapping[str, list[str]]) -> str:
    """A CSV file of questions and their new wordings, with the mark by which Excel knows UTF-8."""
    rows = io.StringIO()
    writer = csv.writer(rows, lineterminator=line_break(text))
    if not text:
        writer.writerow([usual_name("question"), usual_name("wordings")])
    writer.writerows(("'" * it.startswith(_FORMULA_SIGNS) + it, "|".join(texts)) for it, texts in added.items())
    gap = line_break(text) if text and not text.endswith("\n") else ""
    return (text or BOM) + gap + rows.getvalue() if added else text

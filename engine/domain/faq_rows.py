"""Joins the rows of a sheet into FAQ entries, and reports each row that cannot be one."""

import re
from dataclasses import dataclass, field

from ..errors import Problem
from .rows import CONTROL
from .schema import Faq, Source
from .sheet import Sheet, SheetRow, Unreadable, column_letters, reads_as
from .sheet_header import Header, read_header, role_of, usual_name

_BETWEEN_WORDINGS = re.compile(r"[|｜；;\n]")
_BETWEEN_QUESTIONS = re.compile(r"[|｜\n]")  # a semicolon may stand inside a full sentence
_NUMBERING = re.compile(r"[(（]?\d{1,2}[.．、)）](?!\d)\s*|[①-⑳•·]\s*")


@dataclass
class _Entry:
    """What a row holds, or several rows once they are joined."""

    row: SheetRow  # the first
    questions: list[str]
    wordings: list[str]
    answer: str
    id: str
    # The rows at which its merged question and its merged answer start.
    question_top: int | None
    answer_top: int | None
    last: int  # the number of its last row
    is_reported: bool = False


@dataclass
class FaqRows:
    """Reads one sheet from top to bottom. A header holds until the next one."""

    sheet: Sheet
    problems: list[Problem]
    passed_over: list[Problem]  # warnings
    header: Header | None = None
    _entries: list[_Entry] = field(default_factory=list)
    _above: _Entry | None = None

    def read(self) -> list[Faq]:
        for row in self.sheet.rows:
            if not self._take_header(row) and self.header and len(self.header.answers) == 1:
                self._take_row(row, self.header)
        for entry in self._entries:
            if not entry.answer and not entry.is_reported:
                self._report_no_answer(entry)
        return [self._faq(it) for it in self._entries]

    def _take_header(self, row: SheetRow) -> bool:
        merges = self.sheet.merges_in(row)
        cells = row.cells | {column: it.text for column, it in merges.items() if it.text}
        if self.header and not self._above and self._is_second_tier(row, self.header):
            return True
        if not (header := read_header(cells, row.width)):
            return False
        if len(header.answers) > 1:
            names = " and ".join(f"`{cells[it]}`" for it in header.answers[:2])
            self._report(row, f"the columns {names} both hold answers", "keep one, and rename or remove the other")
        if not self.header:
            self._warn_of_entries_above(row, header)
        self.header, self._above = header, None
        return True

    def _warn_of_entries_above(self, header_row: SheetRow, header: Header) -> None:
        """Sorting a sheet may move its header down among the entries."""
        for row in self.sheet.rows:
            if row.number < header_row.number and header.question in row.cells and header.answers[0] in row.cells:
                cause, fix = "the row stands above the header, so it is not read", "if it is an entry, move it below"
                self.passed_over.append(Problem(self.sheet.name, row.line, cause, fix))

    def _is_second_tier(self, row: SheetRow, header: Header) -> bool:
        """Whether the row only names or numbers the columns under a merged name of wordings."""
        merge = self.sheet.merges_in(row).get(header.question)
        if merge and merge.top < row.number and role_of(merge.text):
            return True
        return all(
            column in header.wordings and (cell.isdigit() or role_of(cell)) for column, cell in row.cells.items()
        )

    def _take_row(self, row: SheetRow, header: Header) -> None:
        entry = self._entry(row, header)
        if not (entry.questions or entry.wordings or entry.answer) or self._is_aside(entry, header):
            return
        entry.is_reported = self._report_cells(row, header)
        above = self._above
        if above and above.answer and reads_as("sheets.ditto", entry.answer):
            entry.answer = above.answer
        if above and _continues(entry, above):
            self._join(entry, above)
            return
        if not entry.questions:
            fix = "fill in its question, or move its text into the entry that it belongs to"
            self._report(row, f"the row has {'an answer' if entry.answer else 'wordings'} but no question", fix)
            entry.is_reported = True
        elif reads_as("sheets.ditto", entry.answer):
            entry.answer = ""
        self._entries.append(entry)
        self._above = entry

    def _entry(self, row: SheetRow, header: Header) -> _Entry:
        merges = self.sheet.merges_in(row)
        # What a merge covers is not seen, though a file may still hold it.
        cells = row.cells | {column: it.text if column == it.columns[0] else "" for column, it in merges.items()}
        question, answer = header.question, header.answers[0]
        between = _BETWEEN_QUESTIONS if header.wordings else _BETWEEN_WORDINGS
        text = cells.get(answer, "")
        return _Entry(
            row=row,
            questions=_split(cells.get(question, ""), between),
            wordings=[
                it for at in sorted(cells) if at in header.wordings for it in _split(cells[at], _BETWEEN_WORDINGS)
            ],
            answer="" if reads_as("sheets.no_answer", text) else text,
            id="" if header.id is None else cells.get(header.id, ""),
            question_top=merges[question].top if question in merges else None,
            answer_top=merges[answer].top if answer in merges else None,
            last=row.number,
        )

    def _is_aside(self, entry: _Entry, header: Header) -> bool:
        """Whether the row is a heading between the entries, or a footer below them."""
        cells = entry.row.cells
        first = cells[min(cells)]
        if entry.questions and entry.answer:
            return reads_as("sheets.total", entry.questions[0]) and entry.answer.isdigit()
        merge = self.sheet.merges_in(entry.row).get(header.question)
        if merge and header.answers[0] in merge.columns:
            return True
        if min(cells) in header.wordings or min(cells) in header.answers:
            return False
        if len(cells) == 1:
            return reads_as("sheets.section", first) or reads_as("sheets.footer", first)
        return reads_as("sheets.total", first) or all(reads_as("sheets.footer", it) for it in cells.values())

    def _join(self, entry: _Entry, above: _Entry) -> None:
        if entry.answer and above.answer and entry.answer != above.answer:
            cause = f"`{above.questions[0][:40]}` has a second answer"
            self._report(entry.row, cause, "put the whole answer in one cell, or give this row a question of its own")
        above.wordings += entry.questions + entry.wordings
        above.answer, above.id = above.answer or entry.answer, above.id or entry.id
        above.question_top, above.answer_top, above.last = entry.question_top, entry.answer_top, entry.last
        above.is_reported |= entry.is_reported

    def _report_cells(self, row: SheetRow, header: Header) -> bool:
        before = len(self.problems)
        if header.width and max(row.cells) >= header.width:
            fix = "put double quotes around a cell that holds the separator, or name the column in the header"
            self._report(row, "the row has more cells than the header", fix)
        for column, cell in row.cells.items():
            if header.reads(column) and (flaw := _flaw(cell)):
                fix = "type its text again; for a formula, mend it and save the file from Excel or WPS"
                self._report(row, f"the cell {column_letters(column)}{row.number} {flaw}", fix)
        return len(self.problems) > before

    def _report_no_answer(self, entry: _Entry) -> None:
        fix = f"fill it in, or move the question to `{usual_name('wordings')}` if it is a wording of the one above"
        if self.sheet.merges is None:
            fix += "; a CSV file does not show that an answer was merged, so for that name the XLSX file"
        self._report(entry.row, f"`{entry.questions[0][:40]}` has no answer", fix)

    def _report(self, row: SheetRow, cause: str, fix: str) -> None:
        where = "" if row.number == row.line else f" (row {row.number} in a spreadsheet)"
        self.problems.append(Problem(self.sheet.name, row.line, cause + where, fix))

    def _faq(self, entry: _Entry) -> Faq:
        return Faq.model_construct(
            questions=list(dict.fromkeys(entry.questions + entry.wordings)),
            answer=entry.answer.replace("\xa0", " "),  # left by copying from a page
            id=entry.id or None,
            is_template=False,
            source=Source(self.sheet.name, entry.row.line),
        )


def _continues(entry: _Entry, above: _Entry) -> bool:
    """Whether the row adds to the entry above. A blank answer alone never shows that, as it may just be missing."""
    if not above.questions:
        return False
    if entry.question_top and entry.question_top == above.question_top and entry.questions:
        return True
    has_same_answer = bool(entry.answer) and entry.answer == above.answer
    if entry.id and entry.id != above.id:
        return has_same_answer and not entry.questions
    if entry.answer and not has_same_answer:
        return False
    if entry.questions:
        is_merged = has_same_answer and entry.answer_top is not None and entry.answer_top == above.answer_top
        return is_merged or entry.questions[0] == above.questions[0] or bool(entry.id and has_same_answer)
    return has_same_answer or bool(entry.id) or entry.row.number == above.last + 1


def _split(cell: str, between: re.Pattern[str]) -> list[str]:
    """The wordings in a cell, without the numbers of a list."""
    words = [it for part in between.split(cell.replace("\xa0", " ")) if (it := part.strip())]
    if len(words) > 1 and all(map(_NUMBERING.match, words)):
        words = [it for word in words if (it := _NUMBERING.sub("", word, count=1))]
    return [] if len(words) == 1 and reads_as("tables.blank", words[0]) else words


def _flaw(cell: str) -> str | None:
    """Why the cell holds no text that a customer could be shown."""
    if isinstance(cell, Unreadable):
        return str(cell)
    if odd := CONTROL.search(cell):
        return f"holds U+{ord(odd[0]):04X}, which is no text"
    return f"holds `{cell}`, which a spreadsheet left in place of a text" if reads_as("tables.spoiled", cell) else None

"""Adds the entries of the `faq_from` file to a domain."""

from pathlib import Path

from ..errors import DomainError, Problem
from .faq_rows import FaqRows
from .files import MISSING_FILE_FIX, is_file
from .report import Report, refusal
from .schema import Domain
from .sheet import Sheet
from .sheet_csv import read_csv_sheet
from .sheet_header import role_of, usual_name
from .tables import check_encoding

_WORKBOOKS = (".xlsx", ".xlsm")
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".et", ".ods", ".numbers")
_TOP_ROWS = 20  # in which a broken header is looked for


def add_faq_from(domain: Domain, folder: Path, report: Report) -> None:
    """Append the file's entries to those that the YAML gives, and report every mistake in it."""
    if not domain.faq_from:
        return
    path, encoding = (folder / domain.faq_from).absolute(), domain.encoding or "UTF-8"
    if not is_file(path):
        report.add(("faq_from",), f"the FAQ file `{path}` does not exist", MISSING_FILE_FIX)
    elif check_encoding(encoding, ("encoding",), report):
        try:
            _add_sheets(domain, path, _read_sheets(path, encoding), report)
        except DomainError as error:
            report.problems += error.problems


def _read_sheets(path: Path, encoding: str) -> list[Sheet]:
    if path.suffix.lower() in _OTHER_WORKBOOKS:
        raise refusal(path, None, f"a {path.suffix} workbook cannot be read", "save it as .xlsx or as CSV UTF-8")
    if path.suffix.lower() not in _WORKBOOKS:
        return [read_csv_sheet(path, encoding)]
    from .workbook import read_workbook  # openpyxl is slow to import

    return read_workbook(path)


def _add_sheets(domain: Domain, path: Path, sheets: list[Sheet], report: Report) -> None:
    problems: list[Problem] = []
    entries, headless = [], []
    for sheet in sheets:
        rows = FaqRows(sheet, problems, domain.passed_over)
        entries += rows.read()
        if sheet.is_hidden:
            cause = "the worksheet is hidden, so it is not read"
            domain.passed_over.append(Problem(sheet.name, None, cause, "unhide it, or delete it"))
        elif sheet.rows and not rows.header:
            headless.append(sheet)
    for sheet in headless:
        # Beside the FAQ, a worksheet may hold instructions or a list of categories.
        is_meant = not entries or _count_of_roles(sheet) > 1
        (problems if is_meant else domain.passed_over).append(_no_header(sheet))
    if not entries and not problems:
        raise refusal(path, None, "the file holds no questions", "write a header, then a question and its answer a row")
    domain.faq = [*domain.faq, *entries]
    report.problems += problems


def _count_of_roles(sheet: Sheet) -> int:
    """The most kinds of column that one of its top rows names."""
    return max(len({*map(role_of, row.cells.values())} - {None}) for row in sheet.rows[:_TOP_ROWS])


def _no_header(sheet: Sheet) -> Problem:
    question, answer = usual_name("question"), usual_name("answer")
    for row in sheet.rows[:_TOP_ROWS]:
        roles = {*map(role_of, row.cells.values())}
        if len(row.cells) > 1 and roles - {None, "id"}:
            kind, name = ("questions", question) if "answer" in roles else ("answers", answer)
            return Problem(sheet.name, row.line, f"the header has no column of {kind}", f"name that column `{name}`")
    cause = "no row is a header, so nothing is read from here"
    return Problem(sheet.name, sheet.rows[0].line, cause, f"name the columns in a row above: `{question}`, `{answer}`")

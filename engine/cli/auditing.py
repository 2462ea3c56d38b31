"""`gaikou audit`."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from ..audit.auditor import Auditor
from ..audit.logs import parse_line, read_messages
from ..audit.report import Audited, Report
from ..audit.results import SCORES
from ..errors import CaseError, GaikouError
from ..reports.folders import claim, write_files
from ..reports.languages import Language
from ..stores.transcripts import messages_in, stored_transcripts
from ..support.jsonl import json_line, json_lines, read_lines
from .lines import complain_line, say_line
from .output import one_line, writing_to

_PAGE, _LINES, _SUMMARY = "report.html", "audit.jsonl", "summary.json"


def audit_log(auditor: Auditor, source: str, as_json: bool, out: Path | None, lang: Language) -> bool:
    """Prints each conversation's verdict, and returns whether all could be read."""
    report, conversations = Report(auditor), _conversations(source)
    if out:
        _prepare(out, Path(source))
    for place, name, written in conversations:
        try:
            audited = _audited(auditor, name, written)
        except Exception as error:  # one conversation must not cost the rest
            cause = str(error) if isinstance(error, GaikouError) else f"the audit failed: {one_line(error)}"
            report.problems.append(f"{place}: {cause}")
            complain_line(report.problems[-1])
            continue
        report.conversations.append(audited)
        if as_json:
            say_line(json_line(audited.to_dict()))
        elif audited.audit.findings:
            _show(audited)
    if not report.conversations and not report.problems:
        empty = "the store holds no conversations, or they have expired"
        raise CaseError(empty if "://" in source else f"{source}: the file holds no conversations")
    if report.conversations and not as_json:
        _sum_up(report.summary())
    if report.conversations and out:  # an earlier report is worth more than an empty one
        _write(out, report, lang)
        (complain_line if as_json else say_line)(f"Report: {out / _PAGE}")
    return not report.problems


def _conversations(source: str) -> Iterable[tuple[str, str | int, str | Sequence[bytes]]]:
    """Each after its place and default id. A store's address is left out of the place, as it may hold a password."""
    if "://" in source:
        return ((f"conversation {key}", key, entries) for key, entries in stored_transcripts(source))
    if source.endswith((".db", ".sqlite", ".sqlite3")):
        raise CaseError(f"{source}: a store is given by its address, as in sqlite:///{source}")
    return ((f"{source}:{number}", number, line) for number, line in read_lines(Path(source)))


def _audited(auditor: Auditor, name: str | int, written: str | Sequence[bytes]) -> Audited:
    conversation: dict[str, Any]
    conversation = parse_line(written) if isinstance(written, str) else {"messages": messages_in(written)}
    given, messages = conversation.get("id"), read_messages(conversation["messages"])
    return Audited(name if given is None else given, messages, auditor._judge(messages))


def _show(audited: Audited) -> None:
    say_line(f"{audited.id}  {audited.audit.overall_score:.2f}  {audited.audit.quality_label}")
    for it in audited.audit.findings:
        say_line(f"  message {it.message}, {it.defect}: {it.evidence}")
        say_line(f"    {it.reason}" + ("" if it.earlier is None else f" (message {it.earlier})"))


def _sum_up(summary: dict[str, Any]) -> None:
    labels = ", ".join(f"{label} {count}" for label, count in summary["labels"].items())
    say_line(f"{summary['conversations']} audited, {summary['with_findings']} with findings: {labels}")
    if summary["unanswered"]:
        say_line(f"{summary['unanswered']} had no reply to judge, and count in no label or mean")
    if summary["overall_score"] is not None:
        say_line(", ".join(f"{name} {summary[name]:.2f}" for name in SCORES))
    say_line(
        f"Methods: {', '.join(summary['methods'])}" + (f" ({summary['nli_model']})" if summary["nli_model"] else "")
    )
    for clause, count in summary["unchecked"].items():
        say_line(f"Unchecked in {count} of {summary['conversations']}: {clause}")


def _prepare(folder: Path, log: Path) -> None:
    """What is wrong with the folder is told before the work."""
    with writing_to(folder):
        if log.resolve() == (folder / _LINES).resolve():
            raise GaikouError(f"{log}: the report would replace it; give --out another folder")
        claim(folder, "audit")


def _write(folder: Path, report: Report, lang: Language) -> None:
    lines = json_lines(it.to_dict() for it in report.conversations)
    files = {_PAGE: report.page(lang), _LINES: lines, _SUMMARY: json_lines([report.summary()])}
    with writing_to(folder):
        write_files(folder, "audit", files)

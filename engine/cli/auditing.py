"""`gaikou audit`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..audit.auditor import Auditor
from ..audit.logs import LogError, parse_line, read_messages
from ..audit.report import SCORES, Audited, Report
from ..errors import GaikouError
from ..jsonl import json_line
from ..replay import case_lines, read_text
from ..stores.transcripts import stored_conversations
from .output import complain, one_line, say


def audit_log(auditor: Auditor, source: str, as_json: bool, out: Path | None) -> bool:
    """Prints each conversation's verdict, and returns whether all could be read."""
    report = Report(auditor)
    if out:
        _write(out, {})  # a folder that cannot be made is told of before the work
    for place, number, written in _conversations(source):
        try:
            audited = _audited(auditor, number, written)
        except Exception as error:  # one conversation must not cost the rest
            cause = str(error) if isinstance(error, GaikouError) else f"the audit failed: {one_line(error)}"
            report.problems.append(f"{place}: {cause}")
            complain(report.problems[-1])
            continue
        report.conversations.append(audited)
        if as_json:
            say(json_line(audited.to_dict()))
        elif audited.audit.findings:
            _show(audited)
    if not report.conversations and not report.problems:
        raise LogError(
            "the store holds no conversations" if "://" in source else f"{source}: the file holds no conversations"
        )
    if not as_json:
        _sum_up(report.summary())
    if out:
        lines = "".join(json_line(it.to_dict()) + "\n" for it in report.conversations)
        summary = json_line(report.summary()) + "\n"
        _write(out, {"report.html": report.page(), "audit.jsonl": lines.encode(), "summary.json": summary.encode()})
        (complain if as_json else say)(f"Report: {out / 'report.html'}")
    return not report.problems


def _conversations(source: str) -> Iterator[tuple[str, int, str | dict[str, Any]]]:
    """Each with its place for an error. A store's address is left out of that, as it may hold a password."""
    if "://" in source:
        return ((f"conversation {it['id']}", number, it) for number, it in enumerate(stored_conversations(source), 1))
    return ((f"{source}:{number}", number, line) for number, line in case_lines(read_text(Path(source))))


def _audited(auditor: Auditor, number: int, written: str | dict[str, Any]) -> Audited:
    conversation = parse_line(written) if isinstance(written, str) else written
    name, messages = conversation.get("id"), conversation["messages"]
    return Audited(number if name is None else name, read_messages(messages), auditor.audit(messages))


def _show(audited: Audited) -> None:
    say(_flat(f"{audited.id}  {audited.audit.overall_score:.2f}  {audited.audit.quality_label}"))
    for it in audited.audit.findings:
        say(_flat(f"  message {it.message}, {it.defect}: {it.evidence}"))
        say(_flat(f"    {it.reason}" + ("" if it.earlier is None else f" (message {it.earlier})")))


def _flat(text: str) -> str:
    """A message must not be able to forge a line of the output."""
    return text.replace("\n", " ")


def _sum_up(summary: dict[str, Any]) -> None:
    if not summary["conversations"]:
        return
    labels = ", ".join(f"{label} {count}" for label, count in summary["labels"].items())
    say(f"{summary['conversations']} audited, {summary['with_findings']} with findings: {labels}")
    say(", ".join(f"{name} {summary[name]:.2f}" for name in SCORES))
    say(f"Methods: {', '.join(summary['methods'])}" + (f" ({summary['nli_model']})" if summary["nli_model"] else ""))
    for clause, count in summary["unchecked"].items():
        say(f"Unchecked in {count} of {summary['conversations']}: {clause}")


def _write(folder: Path, files: dict[str, bytes]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)
    except OSError as error:
        raise GaikouError(f"{error.filename or folder}: cannot be written: {error.strerror}") from None

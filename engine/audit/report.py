"""Sums up the audits of a log, as JSON and as a page."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, get_args

from ..reports.languages import Language
from ..reports.notes import Note, counted, listed
from ..reports.pages import render
from ..reports.phrases import Phrases
from .auditor import Auditor
from .logs import Said
from .results import SCORES, Audit, Defect, Verdict
from .wording import table


@dataclass(frozen=True)
class Audited:
    id: str | int
    messages: list[Said]
    audit: Audit

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id, **self.audit.to_dict()}


@dataclass
class Report:
    auditor: Auditor
    conversations: list[Audited] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # lines that could not be read

    def summary(self) -> dict[str, Any]:
        audits = [it.audit for it in self.conversations if it.audit.reply_count]
        labels = Counter(it.quality_label for it in audits)
        defects = Counter(finding.defect for it in audits for finding in it.findings)
        means = {
            name: round(sum(getattr(it, name) for it in audits) / len(audits), 4) if audits else None for name in SCORES
        }
        return {
            "conversations": len(self.conversations),
            "unanswered": len(self.conversations) - len(audits),
            "with_findings": sum(bool(it.findings) for it in audits),
            **means,
            "labels": {it: labels[it] for it in table("labels")},
            "findings": {it: defects[it] for it in get_args(Defect)},
            "methods": list(dict.fromkeys(method for it in audits for method in it.methods)),
            "nli_model": self.auditor.nli_model,
            "constraints": list(self.auditor.constraints),
            "unchecked": dict(Counter(clause for it in audits for clause in it.unchecked)),
            "problems": self.problems,
        }

    def page(self, lang: Language = Language.ZH) -> bytes:
        failing = sorted((it for it in self.conversations if it.audit.findings), key=lambda it: it.audit.overall_score)
        return render(
            "audit.html",
            lang,
            summary=self.summary(),
            scores=SCORES,
            labels=table("labels"),
            verdicts=get_args(Verdict),
            constraints=self._constraints(),
            model_failures=sum(len(it.audit.model_failures) for it in self.conversations),
            notes=list(self._notes(Phrases(lang))),
            failing=[(it, _by_message(it.audit)) for it in failing],
        )

    def _constraints(self) -> list[tuple[str, Counter[Verdict]]]:
        """Counts the conversations by their verdict on each constraint. The most often broken comes first."""
        counts = defaultdict[str, Counter[Verdict]](Counter)
        for clause, verdict in (each for it in self.conversations for each in it.audit.verdicts):
            counts[clause][verdict] += 1
        return sorted(counts.items(), key=lambda it: (-it[1]["broken"], -it[1].total()))

    def _notes(self, phrases: Phrases) -> Iterator[Note]:
        failures = [failure for it in self.conversations for failure in it.audit.model_failures]
        for kind in ("unanswered", "unusable"):
            yield counted(phrases, phrases(f"page.{kind}"), Counter(it.reason for it in failures if it.kind == kind))
        yield listed(phrases, phrases("page.left_out"), self.problems)


def _by_message(audit: Audit) -> dict[int, list[Any]]:
    findings: dict[int, list[Any]] = {}
    for it in audit.findings:
        findings.setdefault(it.message, []).append(it)
    return findings

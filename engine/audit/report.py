"""Sums up the audits of a log, as JSON and as a page."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, get_args

from ..reports.languages import Language
from ..reports.pages import render
from .auditor import Auditor
from .logs import Said
from .results import SCORES, Audit, Defect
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
        return render("audit.html", summary=self.summary(), failing=[(it, _by_message(it.audit)) for it in failing])


def _by_message(audit: Audit) -> dict[int, list[Any]]:
    findings: dict[int, list[Any]] = {}
    for it in audit.findings:
        findings.setdefault(it.message, []).append(it)
    return findings

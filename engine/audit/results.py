"""What an audit finds, and the scores that follow from it."""

import math
from dataclasses import asdict, dataclass
from typing import Any, Literal, NamedTuple

from .wording import table

Defect = Literal["forgetting", "contradiction", "persona_drift", "off_topic", "constraint"]
Method = Literal["rules", "nli", "model"]
Verdict = Literal["kept", "broken", "unchecked"]

SCORES = ("overall_score", "context_consistency", "memory_utilization", "instruction_adherence")

# What a faulty reply leaves of its score, however many sound ones surround it. Each takes the overall score below the
# best label, except for a first stray reply, which is the least sure of the findings.
_LEFT: dict[Defect, float] = {
    "contradiction": 0.4,
    "persona_drift": 0.4,
    "off_topic": 0.6,
    "forgetting": 0.3,
    "constraint": 0.3,
}


@dataclass(frozen=True)
class Finding:
    defect: Defect
    message: int  # an index into the messages, from 0
    evidence: str  # words of that message
    reason: str
    earlier: int | None = None  # the message that it goes against
    method: Method = "rules"


class ModelFailure(NamedTuple):
    """Why the model did not judge a reply."""

    kind: Literal["unanswered", "unusable"]
    reason: str


@dataclass(frozen=True)
class Audit:
    """The verdict on one conversation. Each score is from 0 to 1."""

    turn_count: int  # the user's messages
    reply_count: int
    findings: tuple[Finding, ...]
    unchecked: tuple[str, ...]  # constraints that nothing could check on some reply
    methods: tuple[Method, ...]
    verdicts: tuple[tuple[str, Verdict], ...] = ()  # for each constraint, the worst over the replies
    model_failures: tuple[ModelFailure, ...] = ()

    @property
    def context_consistency(self) -> float:
        return self._score("contradiction", "persona_drift", "off_topic")

    @property
    def memory_utilization(self) -> float:
        return self._score("forgetting")

    @property
    def instruction_adherence(self) -> float:
        return self._score("constraint")

    @property
    def overall_score(self) -> float:
        return round(0.4 * self.context_consistency + 0.3 * (self.memory_utilization + self.instruction_adherence), 4)

    @property
    def quality_label(self) -> str:
        return next(str(label) for label, least in table("labels").items() if self.overall_score >= float(least))

    def to_dict(self) -> dict[str, Any]:
        """The line of `gaikou audit --json`, without its id."""
        return {
            **{name: getattr(self, name) for name in SCORES},
            "turn_count": self.turn_count,
            "reply_count": self.reply_count,
            "quality_label": self.quality_label,
            "findings": [asdict(it) for it in self.findings],
            "unchecked": list(self.unchecked),
            "methods": list(self.methods),
        }

    def _score(self, *defects: Defect) -> float:
        if not self.reply_count:  # silence earns no marks
            return 0.0
        left: dict[int, float] = {}  # by reply
        for it in self.findings:
            if it.defect in defects:
                left[it.message] = min(left.get(it.message, 1.0), _LEFT[it.defect])
        return round(min(1 - len(left) / self.reply_count, math.prod(left.values(), start=1.0)), 4)

"""What an audit finds, and the scores that follow from it."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from .wording import table

Defect = Literal["forgetting", "contradiction", "persona_drift", "off_topic", "constraint"]
Method = Literal["rules", "nli", "model"]

SCORES = ("overall_score", "context_consistency", "memory_utilization", "instruction_adherence")

# In a long conversation a faulty reply still costs a fifth, or no single fault would show.
_MOST_SHARES = 5


@dataclass(frozen=True)
class Finding:
    defect: Defect
    message: int  # an index into the messages, from 0
    evidence: str  # words of that message
    reason: str
    earlier: int | None = None  # the message that it goes against
    method: Method = "rules"


@dataclass(frozen=True)
class Audit:
    """The verdict on one conversation. Each score is from 0 to 1."""

    turn_count: int  # the user's messages
    reply_count: int
    findings: tuple[Finding, ...]
    unchecked: tuple[str, ...]  # constraints that nothing could check on some reply
    methods: tuple[Method, ...]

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
        faulty = {it.message for it in self.findings if it.defect in defects}
        return round(max(0.0, 1 - len(faulty) / min(self.reply_count or 1, _MOST_SHARES)), 4)

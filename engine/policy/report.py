"""What the policy did in a turn, for the reply to word."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ..api.json_values import Value
from ..passages.splitting import Quote
from ..state.model import Choice, Offered, Question, Task

HandoffReason = Literal["misunderstood", "outcome_unknown", "upset", "threat", "repeated"]


@dataclass
class Report:
    said: list[tuple[Task, str]] = field(default_factory=list)  # task and template, from business rules
    ruled: list[int] = field(default_factory=list)  # tasks that a business rule stopped
    undecided: list[int] = field(default_factory=list)  # tasks held back by a rule that cannot be worked out
    left_to_person: list[int] = field(default_factory=list)  # and by one that hands off
    refusals: list[str] = field(default_factory=list)  # the reasons that actions gave
    cancelling: bool = False  # the message is a yes to cancelling, and not to a read-back
    read_again: list[int] = field(default_factory=list)  # tasks that got a yes to a read-back that no longer stood
    too_weak: list[int] = field(default_factory=list)  # tasks that got a mere 嗯 after an objection
    completed: list[int] = field(default_factory=list)
    amended: list[int] = field(default_factory=list)  # those of `completed` whose action had run before
    without_data: list[int] = field(default_factory=list)  # and those whose action gave nothing for their reply
    settled: list[Task] = field(default_factory=list)  # as an earlier call, whose outcome was unknown, carried them out
    failed: list[int] = field(default_factory=list)  # nothing took effect
    unknown: list[int] = field(default_factory=list)  # something may have
    set_aside: list[int] = field(default_factory=list)  # those of them that the bot is not to bring up again
    unhandled: list[tuple[int, str]] = field(default_factory=list)  # task, and the kind of call that it cannot take
    duplicates: list[tuple[int, int]] = field(default_factory=list)  # a task that was dropped, and the one it repeats
    offers: tuple[Offered, ...] = ()
    question: Question | None = None  # one that an action's answer calls for
    choices: dict[tuple[str, str], list[Choice]] = field(default_factory=dict)  # by intent and slot, once a turn
    fitting: dict[str, list[Value]] = field(default_factory=dict)  # by slot name: the choices that are left to list
    no_choices: dict[str, str] = field(default_factory=dict)  # by slot name: the reason that the action gave
    apology: Literal["upset", "repeated", "again"] | None = None
    brief: dict[str, list[str]] = field(default_factory=dict)  # what an agent is told beside the summary
    quotes: list[Quote] = field(default_factory=list)  # the answer from the domain's documents
    chat: str = ""  # a model's answer to talk that nothing covers
    asked_for_person: bool = False
    wants_person: bool = False
    handoff_reason: HandoffReason | None = None  # where neither the customer nor a rule asked for one
    handed_off: bool = False
    no_person: Literal["closed", "failed", "refused"] | None = None  # why one was wanted in vain
    calls: list[dict[str, Any]] = field(default_factory=list)

    @property
    def is_setback(self) -> bool:
        """Something was refused, held back or left open, so the very words of the reply matter."""
        held = self.ruled or self.undecided or self.left_to_person or self.unhandled or self.duplicates
        return bool(held or self.refusals or self.failed or self.unknown or self.settled)

"""What the policy did in a turn, for the reply to word."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ..documents.passages import Quote
from ..state.model import Offered, Question, Task


@dataclass
class Report:
    said: list[tuple[Task, str]] = field(default_factory=list)  # task and template, from business rules
    ruled: list[int] = field(default_factory=list)  # tasks that a business rule stopped
    refusals: list[str] = field(default_factory=list)  # the reasons that actions gave
    completed: list[int] = field(default_factory=list)
    amended: list[int] = field(default_factory=list)  # those of `completed` whose action had run before
    failed: list[int] = field(default_factory=list)
    offers: tuple[Offered, ...] = ()
    question: Question | None = None  # one that an action's answer calls for
    quotes: list[Quote] = field(default_factory=list)  # the answer from the domain's documents
    chat: str = ""  # a model's answer to talk that nothing covers
    wants_person: bool = False
    gave_up: bool = False  # it wants one because too many messages in a row were not understood
    handed_off: bool = False
    no_person: Literal["closed", "failed", "refused"] | None = None  # why one was wanted in vain
    calls: list[dict[str, Any]] = field(default_factory=list)

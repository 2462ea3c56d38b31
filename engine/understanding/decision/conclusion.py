"""A reading together with what it leaves over: talk, questions of fact, notes, and what must be asked about."""

from dataclasses import dataclass, field

from ...state import commands as do
from ...state.model import Option, Question, Task
from ..analysis.clauses import Clause
from ..analysis.tokens import Token
from ..candidates.candidate import CONSUMING
from ..candidates.proposals import Proposals
from ..result import Doubt, Reason
from .readings import Reading


@dataclass
class Conclusion:
    proposals: Proposals
    reading: Reading
    doubts: list[Doubt] = field(default_factory=list)
    talk: list[str] = field(default_factory=list)
    again: list[int] = field(default_factory=list)
    read: set[Token] = field(default_factory=set)  # the tokens that something accounts for
    used: set[Clause] = field(default_factory=set)  # the clauses that did something, if only to restate a value
    noted: set[Token] = field(default_factory=set)
    has_attached: bool = False

    def __post_init__(self) -> None:
        self.now, self.draft = self.reading.now, self.reading.draft
        self.read.update(self.now.spent)
        self.used.update(it for it in self.now.clauses if it.tokens[0] in self.now.spent)
        self.used.update(self.now.topics.spent, self.now.topics.explained)
        self.read.update(token for it in self.now.topics.spent for token in it.tokens)
        self.read.update(token for it in self.now.topics.explained for token in it.tokens if not token.is_value)
        for step in self.reading.steps:
            for it in filter(None, (step.candidate, step.opening)):
                self.used.update((it.span.clause, it.span.last_clause))
                if it.act in CONSUMING or len(it.span.tokens) < 4:
                    self.read.update(it.span.tokens)
                if it.slot:  # with its cue words
                    self.read.update(one for one in it.span.before[-1:] if one.text in it.slot.before)
                    self.read.update(one for one in it.span.after[:1] if one.text in it.slot.after)

    @property
    def subject(self) -> Task | None:
        return self.draft.state.subject

    @property
    def has_changed(self) -> bool:
        return bool(self.draft.refused) or any(not isinstance(it, do.Focus) for it in self.draft.commands)

    def unread(self, clause: Clause) -> list[Token]:
        return [it for it in clause.residue if it not in self.read]

    def say(self, talk: str) -> None:
        if talk not in self.talk:
            self.talk.append(talk)

    def doubt(self, reason: Reason, clause: Clause, question: Question | None = None) -> None:
        self.doubts.append(Doubt(reason, self.now.analysis.words_of(clause), question))

    def ask_whether(self, reason: Reason, clause: Clause, option: Option) -> None:
        self.doubt(reason, clause, Question("whether", option.task, option.slot, (option,)))

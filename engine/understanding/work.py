"""What is known part-way through a message."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, Literal

from ..api.json_values import Value
from ..domain.schema import Intent, Slot
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import Option, Question, State, Task
from .clauses import Clause
from .lexicon import Lexicon
from .result import Doubt, Reason, Understanding
from .similarity import Similarity

if TYPE_CHECKING:
    from .mentions import Mention

IMPOSSIBLE = ""  # no slot takes it, so the validator refuses 2月30日 and the user is told


class Phase(IntEnum):
    """The steps that depend on the rest of the message run at its end, in this order."""

    REMOVE = 1
    CANCEL = 2
    ASK = 3


@dataclass(frozen=True)
class Anchor:
    """A held value that the message quotes as the old one."""

    task: int
    slot: str
    value: Value


@dataclass
class Work:
    lexicon: Lexicon
    similarity: Similarity
    draft: Draft
    found: Understanding
    upcoming: Sequence[Clause] = ()  # the next few clauses
    current: list[int] = field(default_factory=list)  # the tasks that this message has spoken of, in order
    marked: bool = False  # an earlier clause announced a change and gave no value
    topic: tuple[object, ...] = ()  # the slot that an earlier clause named without a value
    last: list["Mention"] = field(default_factory=list)  # the values of the clause before this one
    anchors: list[Anchor] = field(default_factory=list)
    given: dict[tuple[int, str], list[Value]] = field(default_factory=dict)  # what this message said for each slot
    carried: list["Mention"] = field(default_factory=list)  # values that wait for a later clause to name their task
    homeless: list["Mention"] = field(default_factory=list)
    later: list[tuple[Phase, Callable[[], None]]] = field(default_factory=list)
    unexplained: list[Clause] = field(default_factory=list)
    around: Sequence[Clause] = ()  # this clause and a few on either side, so that the work stays linear
    unread: int = 0  # the characters of the whole message that nothing explains
    answered: list[Clause] = field(default_factory=list)  # wholly read by the FAQ, or as a note
    understood: bool = False  # some clause did something, if only to restate a value
    rewound: bool = False  # a message takes back one thing, however often it says so

    @property
    def state(self) -> State:
        return self.draft.state

    @property
    def intents(self) -> dict[str, Intent]:
        return self.lexicon.domain.intents

    @property
    def question(self) -> Question | None:
        return self.draft.before.question

    @property
    def subject(self) -> Task | None:
        """The task that is being spoken of, when the words name none."""
        spoken = self.state.find(self.current[-1]) if self.current else None
        if spoken and spoken.status != "cancelled":
            return spoken
        return self.state.find(self.state.focus) or max(self.state.live, key=lambda task: task.touched, default=None)

    def intent(self, task: Task) -> Intent:
        return self.intents[task.intent]

    def slots(self, task: Task) -> Iterable[Slot]:
        return self.intent(task).slots.values()

    def is_asked(self, task: Task | None, slot: Slot) -> bool:
        """Whether the bot's last question asks for this slot, and this message has not yet answered it."""
        question = self.question
        if task is None or question is None or (task.id, slot.name) in self.given:
            return False
        return question.kind == "slot" and (question.task, question.slot) == (task.id, slot.name)

    def just_given(self, task: Task, slot: str) -> bool:
        """Whether the user gave this value in the previous message or in this one. Inheriting is not giving."""
        filled = task.slots.get(slot)
        return filled is not None and filled.source is None and filled.turn >= self.state.turn - 1

    def in_doubt(self) -> set[tuple[int | None, str | None]]:
        """The task and slot of each option that this message's doubts hold."""
        return {(it.task, it.slot) for doubt in self.found.doubts if doubt.question for it in doubt.question.options}

    def leads_elsewhere(self, task: Task) -> bool:
        """今晚还要住一夜，帮我找个酒店: the next clause names another task, to which a value may belong."""
        return any(task.intent not in token.intents for later in self.upcoming[:1] for token in later.task_names)

    def apply(self, commands: Iterable[do.Command]) -> None:
        self.understood = True
        for command in commands:
            self.draft.apply([command])
            if not isinstance(command, do.Undo) and self.state.find(command.task):
                self.speak_of(command.task)

    def speak_of(self, task_id: int) -> None:
        self.current = [*(other for other in self.current if other != task_id), task_id]

    def open(self, intent: Intent) -> Task | None:
        """None if there are too many open tasks."""
        task_id = self.state.next_id
        opening, *inherited = self.draft.opening(intent)
        self.apply([opening])
        if self.state.find(task_id):
            self.apply(inherited)
        return self.state.find(task_id)

    def look_again(self, task: Task) -> bool:
        """Have an answered lookup answered once more, if it has anything to say."""
        intent = self.intent(task)
        speaks = task.status == "done" and not intent.confirm and bool(intent.action or intent.reply)
        if speaks:
            self.found.again.append(task.id)
            self.apply([do.Focus(task.id)])
        return speaks

    def defer(self, phase: Phase, step: Callable[[], None]) -> None:
        self.later.append((phase, step))

    def say(self, talk: str) -> None:
        if talk not in self.found.talk:
            self.found.talk.append(talk)

    def doubt(self, reason: Reason, clause: Clause, question: Question | None = None) -> None:
        held = (command for option in (question.options if question else ()) for command in option.commands)
        if impossible := [it for it in held if isinstance(it, do.Set) and it.value == IMPOSSIBLE]:
            self.apply(impossible[:1])  # to be refused, since it cannot be offered as an answer
        else:
            self.found.doubts.append(Doubt(reason, clause.typed, question))

    def ask_for(self, reason: Reason, clause: Clause, task: Task, slot: str) -> None:
        self.doubt(reason, clause, Question("slot", task.id, slot))

    def ask_whether(self, reason: Reason, clause: Clause, option: Option) -> None:
        self.doubt(reason, clause, Question("whether", option.task, option.slot, (option,)))

    def choose(self, clause: Clause, options: Sequence[Option]) -> None:
        """Apply the only option, or all of them after 都. Otherwise hold them and ask."""
        tasks = {option.task for option in options}
        if len(options) == 1 or (clause.has("all") and len(tasks) == len(options)):
            for option in options:
                self.apply(option.commands)
        elif options:
            kind = _difference(options)
            self.doubt(kind, clause, Question(kind, options=tuple(options)))


def _difference(options: Sequence[Option]) -> Literal["which_task", "which_slot", "which_value"]:
    tasks = {option.task for option in options}
    if len(tasks) > 1 or None in tasks:
        return "which_task"
    return "which_slot" if len({option.slot for option in options}) > 1 else "which_value"

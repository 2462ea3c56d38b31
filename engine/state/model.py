"""The state: a bounded snapshot that is replaced, never mutated."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from ..api.json_values import Value
from .commands import Command

Status = Literal["open", "done", "cancelled"]
HOST = 0  # in place of a task, as the source of a value that was known before its task


@dataclass(frozen=True)
class Filled:
    """A slot's value and where it came from."""

    value: Value
    turn: int
    words: str = ""
    rule: str = ""
    source: tuple[int, str] | None = None  # the task and slot that it was inherited from


@dataclass(frozen=True)
class Task:
    id: int
    intent: str
    status: Status = "open"
    slots: dict[str, Filled] = field(default_factory=dict)
    previous: dict[str, Filled | None] = field(default_factory=dict)  # each slot before its last change
    notes: tuple[str, ...] = ()  # requirements that fit no slot
    opened: int = 0  # the turn
    changed: int = 0  # the turn of the last change to its slots, notes or status
    touched: int = 0  # grows each time a task takes the focus
    checks: dict[str, tuple[Value, dict[str, Any]]] = field(default_factory=dict)  # slot -> accepted value, data
    checked: dict[str, int] = field(default_factory=dict)  # slot -> the turn in which its check last accepted it
    result: dict[str, Any] = field(default_factory=dict)  # what the action returned
    acted: dict[str, Value] | None = None  # the values that the action ran with, while its effect stands
    runs: int = 0  # how often the action has run
    fired: tuple[str, ...] = ()  # the conditions of the business rules that hold

    def value(self, slot: str) -> Value:
        filled = self.slots.get(slot)
        return filled.value if filled else None

    @property
    def values(self) -> dict[str, Value]:
        return {slot: filled.value for slot, filled in self.slots.items()}


@dataclass(frozen=True)
class Option:
    """One answer to a question, and what choosing it does."""

    task: int | None
    commands: tuple[Command, ...]
    slot: str | None = None
    value: Value = None  # what the option is called by, where the choice is between values
    title: str = ""  # of a suggestion: an intent's label, or an FAQ entry's first question
    entry: int | None = None  # and that entry's position


QuestionKind = Literal[
    "slot",  # a value is wanted
    "confirm",  # the read-back
    "cancel",  # whether to undo what an action did
    "which_task",
    "which_slot",
    "which_value",
    "whether",  # whether the one reading that the rules found is right
    "what_change",
    "suggestion",  # which intent or FAQ entry was meant
    "person",  # whether to hand over what cannot be done here
]


@dataclass(frozen=True)
class Question:
    kind: QuestionKind
    task: int | None = None
    slot: str | None = None
    options: tuple[Option, ...] = ()  # the held change, once for each answer


@dataclass(frozen=True)
class ReadBack:
    """What the customer has been told of a task, and so what their yes would agree to."""

    kind: Literal["confirm", "cancel"]
    terms: str | None  # a fingerprint of the values and notes; None where format 1 did not keep it
    said: str | None  # and one of what the business rules said of them
    time: str | None  # None once it no longer stands
    turn: int  # in which it was last said in full
    issued: int  # and in which it came to stand
    objected: bool = False  # so only an explicit 确认 counts
    brief: bool = False  # the last reply only asked for that, and did not list the values again
    changed: bool = False  # the last reply only said what has changed in it
    failed: bool = False  # the last yes to it was not carried out, for a passing reason
    restless: tuple[str, ...] = ()  # the keys of the checks' data that differed at the last yes


@dataclass(frozen=True)
class Attempt:
    """A call with an effect whose outcome is not known. It is stored before the call is made."""

    kind: Literal["create", "amend", "cancel"]
    key: str  # for idempotency
    values: dict[str, Value]
    notes: tuple[str, ...]
    reported: bool = False  # False while the call runs, and so after a crash


@dataclass(frozen=True)
class Offered:
    """A value that the assistant named."""

    intent: str
    slot: str
    value: Value


@dataclass(frozen=True)
class Choice:
    """One of the customer's things, as an action lists it."""

    value: Value
    label: str
    fields: dict[str, Any] = field(default_factory=dict)  # as JSON


@dataclass(frozen=True)
class Listing:
    """The choices that go with the open question."""

    task: int
    slot: str
    shown: tuple[Choice, ...]
    later: tuple[Value, ...] = ()  # the values on the pages to come

    @property
    def values(self) -> list[Value]:
        """From this page on."""
        return [*(it.value for it in self.shown), *self.later]


@dataclass(frozen=True)
class Checkpoint:
    """What one message changed, as it was before."""

    turn: int
    focus: int | None
    tasks: dict[int, Task | None]  # None for a task that the message opened


@dataclass(frozen=True)
class Memo:
    """A model's summary of the talk that no intent covers."""

    goal: str = ""
    constraints: tuple[str, ...] = ()  # in force
    withdrawn: tuple[str, ...] = ()
    todo: tuple[str, ...] = ()
    pending: tuple[tuple[str, str], ...] = ()  # messages that it does not hold yet, each after the reply before it


@dataclass(frozen=True)
class State:
    turn: int = 0
    started: str = ""  # the time of the first message
    tasks: tuple[Task, ...] = ()  # in the order opened
    next_id: int = 1
    focus: int | None = None
    question: Question | None = None  # what the bot last asked
    waiting: tuple[Question, ...] = ()  # doubts that have not had their turn
    refused: bool = False  # the last message held a value that was refused
    offers: tuple[Offered, ...] = ()
    undo: tuple[Checkpoint, ...] = ()
    memo: Memo = Memo()
    last_message: str = ""  # its start, without what is private, where a model may need it
    last_reply: str = ""  # empty while the reply to a tracked message has not been noted
    public_reply: str | None = None  # that reply without the host's context, if it repeats any
    handed_off: str | None = None  # while a person has the conversation: the time of the last message
    topic: str = ""  # what the last message asked about, if it did
    misses: int = 0  # messages in a row that were not understood
    known: dict[str, Filled] = field(default_factory=dict)  # by slot name: what the host has set for tasks to come
    carried: dict[str, Filled] = field(default_factory=dict)  # by slot name: the order or product last talked about
    labels: dict[str, str] = field(default_factory=dict)  # by `label_key`: what an action calls a value that is held
    listing: Listing | None = None
    files: tuple[dict[str, str], ...] = ()  # attachments that no slot has taken yet
    recent: tuple[tuple[str, str], ...] = ()  # the last messages, each with its reply, for an agent who takes over
    upset: bool = False  # the customer has had an apology, and nothing has been settled since
    # These three are by task, and are kept beside the tasks so that taking a message back leaves them alone.
    read_backs: dict[int, ReadBack] = field(default_factory=dict)
    attempts: dict[int, Attempt] = field(default_factory=dict)
    approved: dict[int, dict[str, Value]] = field(default_factory=dict)  # the values that a person gave back
    earlier: tuple[int, ...] = ()  # tasks from before a pause, which wait for the customer to return to them
    heard: str = ""  # the time of the last message
    edition: str = ""  # a fingerprint of the whole domain at that time
    context: dict[str, str] | None = None  # and one of each key of the host's context
    restless: tuple[str, ...] = ()  # those of its keys that changed with that message
    fresh_since: int = 0  # what a check answered before this turn is out of date
    customer_since: int = 0  # and before this one it was answered for someone else
    entries: int = 0  # that its transcript has been given
    active: str = ""  # the time at which it was last stored
    shape: str = ""  # that of the domain under which it was

    def find(self, task_id: int | None) -> Task | None:
        for task in self.tasks:
            if task.id == task_id:
                return task
        return None

    def task(self, task_id: int | None) -> Task:
        task = self.find(task_id)
        if task is None:
            raise KeyError(task_id)
        return task

    @property
    def live(self) -> list[Task]:
        return [task for task in self.tasks if task.status != "cancelled"]

    def has_effect(self, task: Task) -> bool:
        """Whether its action has run, or may have."""
        return task.acted is not None or task.id in self.attempts

    def is_as_sent(self, task: Task) -> bool:
        """Whether it has an unsettled `create` or `amend`, and has not changed since."""
        sent = self.attempts.get(task.id)
        return sent is not None and sent.kind != "cancel" and (sent.values, sent.notes) == (task.values, task.notes)

    def as_carried_out(self, task: Task) -> Task:
        """The task without any change that its action has not been sent."""
        sent = self.attempts.get(task.id)
        values = sent.values if sent else task.acted
        return task if values is None or values == task.values else with_values(task, values)

    @property
    def subject(self) -> Task | None:
        """The task that is being spoken of, when the words name none."""
        return self.find(self.focus) or max(self.live, key=lambda it: it.touched, default=None)

    @property
    def unfinished(self) -> list[Task]:
        """Open tasks, the one most recently in focus first."""
        return sorted((task for task in self.tasks if task.status == "open"), key=lambda task: -task.touched)


@dataclass(frozen=True)
class Save:
    """What a turn yields to have a state stored before it goes on."""

    state: State


def label_key(slot: str, value: Value) -> str:
    return f"{slot}={value}"


def with_values(task: Task, values: dict[str, Value]) -> Task:
    """The task as it was with other values."""
    return evolve(task, slots={slot: Filled(value, 0) for slot, value in values.items()})


T = TypeVar("T", State, Task, Checkpoint, ReadBack, Attempt)


def evolve(old: T, /, **changes: Any) -> T:
    """`dataclasses.replace`, at a fifth of its cost: a turn makes some twenty copies."""
    new = object.__new__(type(old))
    new.__dict__.update(old.__dict__, **changes)
    return new

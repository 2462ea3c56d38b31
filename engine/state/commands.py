"""The closed set of changes. Rules, models, policy and host code all speak in these."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Discriminator

from ..api.json_values import Value


@dataclass(frozen=True)
class Open:
    task: int
    intent: str
    op: Literal["open"] = "open"


@dataclass(frozen=True)
class Set:
    task: int
    slot: str
    value: Value  # the whole value, also for a `many` slot
    words: str = ""  # what the user said for it
    rule: str = ""  # why it went to this slot
    source: tuple[int, str] | None = None  # the task and slot that it was inherited from
    op: Literal["set"] = "set"


@dataclass(frozen=True)
class Clear:
    task: int
    slot: str
    op: Literal["clear"] = "clear"


@dataclass(frozen=True)
class AddNote:
    task: int
    text: str
    op: Literal["add_note"] = "add_note"


@dataclass(frozen=True)
class DropNote:
    task: int
    text: str
    op: Literal["drop_note"] = "drop_note"


@dataclass(frozen=True)
class Focus:
    task: int
    op: Literal["focus"] = "focus"


@dataclass(frozen=True)
class Finish:
    """Closes a task that was agreed to, a lookup that has been answered, or a booking that is back as it was."""

    task: int
    agreed: bool = True  # which only the consent gate can vouch for
    op: Literal["finish"] = "finish"


@dataclass(frozen=True)
class Reopen:
    """Brings back a cancelled task, or a finished one that must be done again."""

    task: int
    undoable: bool = True  # False where it only looked done, as the outcome of its action is not known
    op: Literal["reopen"] = "reopen"


@dataclass(frozen=True)
class Cancel:
    task: int
    agreed: bool = False  # to undoing what the action did, which only the consent gate can vouch for
    op: Literal["cancel"] = "cancel"


@dataclass(frozen=True)
class Undo:
    """Puts back every task as it was before the latest message that changed one."""

    op: Literal["undo"] = "undo"


@dataclass(frozen=True)
class Checked:
    """A slot's check accepted its value."""

    task: int
    slot: str
    data: dict[str, Any] = field(default_factory=dict)
    op: Literal["checked"] = "checked"


@dataclass(frozen=True)
class Acted:
    """The task's action ran."""

    task: int
    data: dict[str, Any] = field(default_factory=dict)
    values: dict[str, Value] | None = None  # that it ran with, if the task has changed since
    op: Literal["acted"] = "acted"


@dataclass(frozen=True)
class Fired:
    """The conditions of the business rules that now hold, so that each speaks once."""

    task: int
    conditions: tuple[str, ...]
    op: Literal["fired"] = "fired"


Edit: TypeAlias = Set | Clear | AddNote | DropNote
Record: TypeAlias = Checked | Acted | Fired
Command: TypeAlias = Annotated[Open | Edit | Focus | Finish | Reopen | Cancel | Undo | Record, Discriminator("op")]

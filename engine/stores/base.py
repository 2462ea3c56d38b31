"""What every store does. tests/stores/test_contract.py holds them to it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from ..errors import StoreError
from ..state.model import State

T = TypeVar("T")
# An error is a result like any other, since a caller that has been cancelled never looks at it.
Pending: TypeAlias = Future[T | StoreError]


def settled(pending: Pending[T]) -> T:
    """Blocks until it is done, and raises its error."""
    if isinstance(found := pending.result(), StoreError):
        raise found
    return found


@dataclass(frozen=True)
class Ticket:
    """One caller's place in the queue of one conversation."""

    key: str  # the conversation
    id: str


class Flag:
    """What conversations are listed by. Each is a bit of a stored number."""

    HANDED_OFF, WAITING, MISUNDERSTOOD, FAILED, UNKNOWN, TO_TEACH, UNDELIVERED = ALL = (1, 2, 4, 8, 16, 32, 64)


@dataclass(frozen=True)
class Overview:
    """What lists and figures need of a conversation. All but the counts go when it is deleted or expires."""

    time: float  # lists have the latest first
    flags: int
    said: str  # to add to the text that a search looks in
    digest: bytes
    counts: Mapping[tuple[str, str], int]  # to add to the bot's figures, by day and name


@dataclass(frozen=True)
class Search:
    """One stretch of a bot's conversations, so that no turn waits long behind a search of them all."""

    flag: int  # or 0 for any
    text: str  # folded, to be found in what the customer said or in the id
    start: int
    length: int
    most: int  # to return


@dataclass(frozen=True)
class Listed:
    rows: list[tuple[str, bytes]]  # key and digest
    is_last: bool  # there is no further stretch


@dataclass(frozen=True)
class Found:
    state: Any  # as `pack` gave it; None if there is no such conversation
    entries: list[bytes]  # of its transcript
    digest: bytes | None = None  # this and the next come only with a place in the queue
    notice: bytes = b""  # the head of its bot's latest


@dataclass(frozen=True)
class Write:
    """Done whole or not at all, in this order. With no field set, it only leaves the queue."""

    clear: bool = False  # forget the conversation
    state: Any = None  # as `pack` gave it
    entry: bytes | None = None  # to add to the transcript, along with a state
    message_id: str | None = None  # under which the entry is found again
    stay: bool = False  # in the queue
    overview: Overview | None = None  # along with an entry


@dataclass(frozen=True)
class Swap:
    """Replaces a record, but only if it is still as it was. None stands for no record."""

    key: str
    old: bytes | None
    new: bytes | None
    due: float | None = None  # the time from which it is listed as due on its shelf
    lifetime: float | None = None  # seconds, or None for good


@dataclass(frozen=True)
class Due:
    keys: list[str]  # the first few, the oldest first
    count: int
    oldest: float | None


def shelf_of(key: str) -> str:
    """A record's key starts with its bot and its channel."""
    return ":".join(key.split(":")[:2])


@dataclass(frozen=True)
class Expiry:
    """How long one bot's idle conversations are kept."""

    seconds: float
    prefix: str | None = None  # of that bot's keys; None for a reader, which removes nothing
    # Format 1 kept a conversation for a day by default. So many seconds are added where today's default applies.
    extension: float = 0


VERSION_1 = b'{"version":1,'  # how a state of that format starts
VERSION_1_LIFETIME = 24 * 60 * 60
NOTICE_HEAD = 40  # bytes, which tell one from any other
PROBE = 32 * 1024  # bytes, which is more than most turns write


class Store(ABC):
    """No call blocks. Calls take effect in the order in which they are made."""

    def __init__(self, expiry: Expiry) -> None:
        self.expiry = expiry

    @abstractmethod
    def enter(self, ticket: Ticket, message_id: str | None) -> Pending[Found | None]:
        """Join the queue, unless already in it. Its first gets the state and that message's entry, the rest None."""

    @abstractmethod
    def write(self, ticket: Ticket, write: Write) -> Pending[bool]:
        """False, with nothing written, if the ticket has lost its place."""

    @abstractmethod
    def read(self, key: str, entries: int | None) -> Pending[Found]:
        """The state and so many of the latest entries, or all of them, without queueing."""

    @abstractmethod
    def listed(self, search: Search) -> Pending[Listed]:
        """This and the next five are about the bot whose prefix the store was opened with."""

    @abstractmethod
    def unlisted(self, cursor: str) -> Pending[tuple[str, list[str]]]:
        """The next cursor, and some keys that have no overview. The first cursor is empty, and so is the last."""

    @abstractmethod
    def add_overview(self, key: str, overview: Overview) -> Pending[None]:
        """Only if the conversation is there and has none. It does not put off its expiry."""

    @abstractmethod
    def counts(self, days: Sequence[str]) -> Pending[dict[str, dict[str, int]]]:
        """By day and name."""

    @abstractmethod
    def announce(self, notices: Sequence[bytes]) -> Pending[None]:
        """Adds to the list by which a bot's processes tell each other of reloads and lessons."""

    @abstractmethod
    def notices(self, only_latest: bool = False) -> Pending[list[bytes]]:
        """That list, in order."""

    @abstractmethod
    def record(self, key: str) -> Pending[bytes | None]: ...

    @abstractmethod
    def swap(self, change: Swap) -> Pending[tuple[bool, bytes | None]]:
        """Whether it was replaced, and the record as it is now."""

    @abstractmethod
    def due(self, shelf: str, until: float, most: int) -> Pending[Due]: ...

    @abstractmethod
    def probe(self) -> Pending[None]:
        """Writes something that is no conversation, since a full store can still be read."""

    @abstractmethod
    def close(self) -> None:
        """Finish what has been asked, and let go of threads and connections. A later call takes them again."""

    @abstractmethod
    def pack(self, state: State) -> Any: ...

    @abstractmethod
    def unpack(self, packed: Any) -> State:
        """Raises StoreError."""

"""What a platform's file implements. tests/channels/test_contract.py holds each to it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from time import time
from typing import ClassVar, Literal

from .. import limits
from ..errors import GaikouError
from .settings import Setting

Address = tuple[str, ...]  # all that a platform needs to reach one customer
Kind = Literal[
    "message",
    "button",  # its text is a payload, which is never joined to other words
    "agent",  # the platform's own agent has written to the customer
    "ended",  # that agent has closed the conversation
    "returned",  # or has given it back, with the customer still there
    "failed",  # a reply that was accepted could not be delivered: its text is the reason
    "not_transferred",  # the platform did not take a handoff
]


class Refused(Exception):
    """A callback is not the platform's, or cannot be read."""

    def __init__(self, status: int, cause: str) -> None:
        super().__init__(cause)
        self.status = status


class PlatformError(GaikouError):
    """A call to a platform failed. Its text holds no address, since those hold secrets."""

    def __init__(self, message: str, may_pass: bool) -> None:
        super().__init__(message)
        self.may_pass = may_pass


@dataclass(frozen=True)
class Callback:
    query: Mapping[str, str]
    headers: Mapping[str, str]
    body: bytes


@dataclass(frozen=True)
class Answer:
    """To a callback."""

    body: str = "success"
    media_type: str = "text/plain"
    status: int = 200


@dataclass
class Incoming:
    id: str  # the same in each delivery of it
    address: Address
    kind: Kind = "message"
    text: str = ""
    attachments: list[dict[str, str]] = field(default_factory=list)
    user: str = ""  # the customer, as the platform has verified them
    about: str = ""  # the id of the reply that has failed
    with_agents: bool | None = None  # where the callback tells
    has_buttons: bool = False  # the customer's app shows them
    sent: float | None = None  # by the platform's clock, in whole seconds
    order: int = 0  # where callbacks can overtake each other: it grows from one message to the next
    received: float = field(default_factory=time)


@dataclass
class Outgoing:
    id: str  # the same if it is sent again
    text: str
    buttons: list[dict[str, str]] = field(default_factory=list)
    kind: Literal["message", "handoff"] = "message"  # the text of a handoff is the summary for the agents
    queued: float = field(default_factory=time)


@dataclass(frozen=True)
class Received:
    messages: list[Incoming] = field(default_factory=list)
    feeds: dict[str, str] = field(default_factory=dict)  # those with messages to fetch, each with its token


@dataclass(frozen=True)
class Page:
    messages: list[Incoming]
    cursor: str
    has_more: bool


@dataclass(frozen=True)
class Abilities:
    text_bytes: int
    buttons: int = 0  # in one message
    button_bytes: int = 0  # of a title
    text_bytes_with_buttons: int = 0
    quota: int | None = None  # messages after each of the customer's
    window: float | None = None  # seconds after that in which they can be sent
    sends_later: bool = True  # or else a reply can only be the answer to a callback
    transfers_in_answer: bool = False  # a handoff is the answer to a callback, and no call of its own
    has_notes: bool = False  # that only agents see


class Channel(ABC):
    """Its async methods raise PlatformError."""

    name: ClassVar[str]
    settings: ClassVar[Mapping[str, Setting]]
    max_body: ClassVar[int] = 64 * 1024
    retry_status: ClassVar[int] = 503  # which makes the platform deliver a callback again
    abilities: Abilities

    def __init__(self, given: Mapping[str, str]) -> None:
        self.has_agents = given["agents"] == "platform"
        self.join = float(given["join"])

    def handshake(self, callback: Callback) -> Answer:
        raise Refused(405, "this channel takes only POST")

    @abstractmethod
    def receive(self, callback: Callback) -> Received:
        """Verifies it before it reads anything else. Raises Refused."""

    def answer(self, message: Incoming, text: str, transfers: bool) -> Answer:
        """The answer to a callback, where that can hold a reply or a handoff."""
        return Answer()

    @abstractmethod
    async def send(self, address: Address, message: Outgoing) -> None: ...

    async def hand_off(self, address: Address, summary: str) -> None:
        raise NotImplementedError

    async def pull(self, feed: str, token: str, cursor: str) -> Page:
        raise NotImplementedError

    async def is_with_agents(self, message: Incoming) -> bool | None:
        """None if the platform does not tell."""
        return message.with_agents

    async def fetched(self, attachment: dict[str, str]) -> dict[str, str]:
        """With an address that an action can use. A picture that has none is given as a `data:` URL."""
        return attachment

    @abstractmethod
    async def close(self) -> None: ...


def check_fresh(timestamp: str) -> None:
    """Or a callback that someone has recorded could be played again. Raises Refused."""
    if not (timestamp.isascii() and timestamp.isdecimal() and len(timestamp) < 12):
        raise Refused(403, "the timestamp is missing or no number")
    if abs(time() - int(timestamp)) > limits.CALLBACK_AGE:
        raise Refused(403, f"the timestamp is over {limits.CALLBACK_AGE} s from this machine's clock")

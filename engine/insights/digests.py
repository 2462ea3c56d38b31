"""A conversation's digest: what the lists, the misses and the figures need of it."""

from typing import Literal, TypedDict

from pydantic_core import from_json

from ..api.turn import Json
from ..stores.base import Flag

MissKind = Literal["not_understood", "unanswered", "unclear", "declined", "corrected", "picked", "model"]
PROPOSED: tuple[MissKind, ...] = ("picked", "model")  # the customer got there in the end, so these are lessons
Mark = Literal["waiting", "handed_off", "misunderstood", "failed", "unknown", "undelivered"]
MARKS: dict[Mark, int] = {
    "waiting": Flag.WAITING,
    "handed_off": Flag.HANDED_OFF,
    "misunderstood": Flag.MISUNDERSTOOD,
    "failed": Flag.FAILED,
    "unknown": Flag.UNKNOWN,
    "undelivered": Flag.UNDELIVERED,
}


class Signals(TypedDict, total=False):
    """A trace's `signals`."""

    miss: MissKind
    words: str  # the part of the message that was missed, if the rest was not
    meant: Json  # the one intent, FAQ entry or value that the turn settled on
    guess: Literal["picked", "declined"]  # the answer to the bot's suggestions
    pleased: bool  # a yes to a read-back, or thanks
    asking: Json  # the intent and slot of the question that ends the reply; no slot for a read-back
    person: str  # why one was wanted, or why none was there


class Miss(TypedDict, total=False):
    kind: MissKind
    number: int  # of its entry
    time: str
    text: str
    before: str  # the reply that it followed
    reply: str
    asking: Json  # the question that it answered
    meant: Json  # what the customer turned out to mean
    taken: Json  # what the bot took it for


class Digest(TypedDict, total=False):
    time: str
    flags: int
    text: str  # the customer's latest message
    reply: str  # and the latest answer
    messages: int
    misses: list[Miss]
    last: Miss  # the latest message, which the next may turn into a miss
    changed: list[str]  # the slots that it set
    by_model: list[Miss]  # what a model settled, and the customer has yet to confirm
    asking: Json
    day: str
    standing: list[str]  # the figures of that day that it counts towards
    served: bool  # something was answered or finished on that day
    lost: bool  # the latest message that asked for anything was missed


def marks_in(flags: int) -> list[Mark]:
    return [name for name, flag in MARKS.items() if flags & flag]


def read_digest(stored: bytes | None) -> Digest:
    try:
        return from_json(stored) if stored else Digest()
    except ValueError:  # it is derived, and must not cost the customer a turn
        return Digest()

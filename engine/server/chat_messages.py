"""Reads the `messages` of a chat completion as exchanges, from the newest part of a chat of any length."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from .. import limits
from .errors import Rejected
from .gateway_text import OwnWords
from .rebuilding import Exchange

_MESSAGES = 2000  # the newest, in any role, that are looked at
_LENGTH = 1_000_000  # characters in the earlier ones of those, with replies and what the gateway added
_PARTS = 200  # in one message


class Image(BaseModel):
    url: str


class Part(BaseModel):
    type: str
    text: str | None = None
    image_url: Image | None = None


class ChatMessage(BaseModel):
    role: str
    content: str | Annotated[list[Part], Field(max_length=_PARTS)] | None = None

    @property
    def texts(self) -> list[str]:
        parts = [it.text for it in self.content] if isinstance(self.content, list) else [self.content]
        return list(filter(None, parts))

    @property
    def attachments(self) -> list[dict[str, str]]:
        parts = self.content if isinstance(self.content, list) else []
        return [{"type": "image", "url": it.image_url.url} for it in parts if it.image_url]


def _newest_messages(given: Any) -> Any:
    return given[-_MESSAGES:] if isinstance(given, list) else given


Messages = Annotated[list[ChatMessage], Field(min_length=1), BeforeValidator(_newest_messages)]


def read_exchanges(messages: list[ChatMessage]) -> tuple[list[Exchange], Exchange]:
    """Returns the earlier exchanges that a state may be rebuilt from, and the one to answer."""
    spoken = [it for it in messages if it.role in ("user", "assistant")]
    if not spoken or spoken[-1].role != "user":
        raise Rejected(400, "no_user_message", "`messages` must end with a message from the user")
    if len(spoken[-1].attachments) > limits.ATTACHMENTS:
        raise Rejected(400, "too_many_attachments", f"a message may have {limits.ATTACHMENTS} images at most")
    start = _start_of_newest([sum(map(len, it.texts)) for it in spoken[:-1]], _LENGTH)
    *earlier, last = _exchanges(spoken[start:])
    earlier = earlier[-limits.HISTORY_MESSAGES :]
    lengths = [len(it.text) if len(it.text) <= limits.MESSAGE_LENGTH else 0 for it in earlier]  # longer are not read
    return earlier[_start_of_newest(lengths, limits.HISTORY_LENGTH) :], last


def _exchanges(messages: list[ChatMessage]) -> list[Exchange]:
    exchanges, own_words = list[Exchange](), OwnWords()
    for message in messages:
        if message.role == "user":
            # One with too many images was refused, but may have stayed in the gateway's history.
            attachments = message.attachments[: limits.ATTACHMENTS]
            exchanges.append(Exchange(own_words.read(message.texts, bool(attachments)), attachments))
            continue
        reply = "\n".join(message.texts).strip()
        own_words.note_reply(reply)
        if exchanges:
            exchanges[-1].reply = (exchanges[-1].reply or "") + reply
    return exchanges


def _start_of_newest(lengths: list[int], room: int) -> int:
    """The first index from which the lengths add up to no more than `room`."""
    for at in reversed(range(len(lengths))):
        room -= lengths[at]
        if room < 0:
            return at + 1
    return 0

"""gaikou's own routes: the library's calls, one for one."""

from typing import Annotated, Any, Literal, Self

from fastapi import APIRouter, Path, Query, Response
from pydantic import BaseModel, Field, model_validator

from .. import limits
from ..api.json_values import is_attachment
from ..api.turn import Route
from ..evaluation.case_export import as_case
from ..runtime.carrying import reply_to_send, with_reply_carried
from ..runtime.conversations import Change
from .errors import Json, documented, error
from .fields import Context, OptionalId, Strict, Time
from .service import Service

ConversationId = Annotated[str, Path(min_length=1, max_length=limits.ID_LENGTH)]

_CONVERSATION = "/v1/conversations/{conversation_id:path}"  # an id may hold a slash, as base64 does
_TO_SEND = "It goes out on its channel or to `handoff.on_reply`, and listed under `…/replies`."


class Attachment(BaseModel, coerce_numbers_to_str=True):  # a platform's ids are often numbers
    type: str = Field(description="image, file and so on, or for a card: order, product, link or card.")
    url: str | None = Field(None, description="Only a card may do without.")
    id: str | None = None
    title: str | None = None
    text: str | None = None

    @model_validator(mode="after")
    def _has_content(self) -> Self:
        if not is_attachment(self.model_dump()):
            raise ValueError("it needs a `url` or, if it is a card, an `id`, a `title` or a `text`")
        return self


class Message(Strict):
    text: str = Field(examples=["订明天去上海的高铁"])
    message_id: OptionalId = Field(None, description="A repeated id gets the first answer again.")
    attachments: list[Attachment] | None = Field(None, max_length=limits.ATTACHMENTS)
    context: Context = None
    now: Time = None


class Reply(Strict):
    text: str = Field(description="What the user was answered.")
    by_person: bool = Field(False, description=f"A person wrote it, and takes the conversation over. {_TO_SEND}")
    message_id: OptionalId = None
    now: Time = None

    @model_validator(mode="after")
    def _can_be_sent(self) -> Self:
        if self.by_person and not (self.text.strip() and len(self.text) <= limits.MESSAGE_LENGTH):
            raise ValueError(f"a person's reply needs a text of at most {limits.MESSAGE_LENGTH} characters")
        return self


class Slots(Strict):
    slots: dict[str, Any] = Field(description="Values as the state holds them. Null empties a slot.")
    intent: str | None = Field(None, description="Without it, they go to the task in hand and to later ones.")
    message_id: OptionalId = None
    context: Context = None
    now: Time = None


class Resumption(Strict):
    by_person: bool = Field(
        default=False, description=f"A person gives it back, and will not send the bot's reply. {_TO_SEND}"
    )
    message_id: OptionalId = None
    context: Context = None
    now: Time = None


class Task(BaseModel):
    intent: str
    status: Literal["open", "done", "cancelled"]
    slots: dict[str, Any]
    notes: list[str] = []


class Shown(BaseModel):
    tasks: list[Task]
    rewrite: str = Field(description="Every constraint in force, as one sentence.")
    summary: dict[str, list[str]]


class Turn(Shown):
    sure: bool
    reply: str | None = Field(description="Null while a person has the conversation.")
    route: Route
    options: list[str] = Field(description="Answers that can be shown as buttons.")
    buttons: list[dict[str, str]] = Field(description="Each with its `title`, and a `payload` to send as the text.")
    parts: list[dict[str, Any]] = Field(
        description="The reply in order, each part with a `type`: text, picture, link, card, list or buttons. "
        "If there are none, show `reply`."
    )
    events: list[dict[str, Any]]


class Tracked(Turn):
    messages: list[dict[str, str]] = Field([], description="For the host's own model, in place of the history.")


class Conversation(Shown):
    id: str
    updated: str
    handoff_until: str | None = Field(description="When the bot takes over again, if the customer stays silent.")


class Export(Conversation):
    state: dict[str, Any]
    transcript: list[dict[str, Any]]


def changing(service: Service) -> APIRouter:
    router, runtime = APIRouter(tags=["conversations"]), service.runtime

    async def answer(change: Change) -> Response:
        turn = (await service.apply(change)).turn
        return Json({name: value for name, value in vars(turn).items() if name != "trace"})

    def message(kind: Literal["message", "track"], conversation_id: str, body: Message) -> Change:
        attachments = [it.model_dump() for it in body.attachments or ()]
        return runtime.message(kind, conversation_id, body.text, body.now, body.message_id, attachments, body.context)

    @router.post(f"{_CONVERSATION}/messages", response_model=Turn)
    async def answer_message(conversation_id: ConversationId, body: Message) -> Response:
        """The turn is stored before it is answered."""
        return await answer(message("message", conversation_id, body))

    @router.post(f"{_CONVERSATION}/track", response_model=Tracked)
    async def track_message(conversation_id: ConversationId, body: Message) -> Response:
        """Follow a message that someone else answers. No check, business rule or action runs."""
        return await answer(message("track", conversation_id, body))

    @router.post(f"{_CONVERSATION}/replies", status_code=204, responses=documented(502))
    async def note_reply(conversation_id: ConversationId, body: Reply) -> None:
        """Note what someone else answered, so that a short answer to it can be followed."""
        carrier = service.carrier(conversation_id) if body.by_person else None
        await service.apply(runtime.reply(conversation_id, body.text, body.now, body.message_id, carrier))

    @router.post(f"{_CONVERSATION}/slots", response_model=Turn)
    async def set_slots(conversation_id: ConversationId, body: Slots) -> Response:
        """Fill slots with what the host knows. Send any reply to the user, unless a channel has the conversation."""
        change = runtime.slots(conversation_id, **dict(body))
        return await answer(with_reply_carried(change, service.channels.carrier(conversation_id)))

    @router.post(f"{_CONVERSATION}/resume", response_model=Turn, responses=documented(502))
    async def end_handoff(conversation_id: ConversationId, body: Resumption | None = None) -> Response:
        """The reply returns to the open question."""
        body = body or Resumption()
        carrier = (service.carrier if body.by_person else service.channels.carrier)(conversation_id)
        return await answer(runtime.resumption(conversation_id, body.now, body.context, body.message_id, carrier))

    @router.post(f"{_CONVERSATION}/handled", status_code=204)
    async def mark_handled(conversation_id: ConversationId) -> Response:
        """It is no longer listed as waiting, failed, unknown or undelivered. Its state stays as it is."""
        if await runtime.arun(runtime.conversations.read(conversation_id, 0)) is None:
            return _unknown()
        await service.apply(runtime.handled(conversation_id))
        return Response(status_code=204)

    return router


def stored(service: Service) -> APIRouter:
    router, runtime = APIRouter(tags=["conversations"]), service.runtime

    @router.get(f"{_CONVERSATION}/export", response_model=Export)
    async def export_conversation(conversation_id: ConversationId) -> Response:
        """All that is stored of it. The transcript holds prompts and what actions returned."""
        found = await runtime.arun(runtime.export(conversation_id))
        return Json(found) if found else _unknown()

    @router.get(f"{_CONVERSATION}/case", response_model=dict[str, Any], responses=documented(409))
    async def download_case(conversation_id: ConversationId) -> Response:
        """The conversation as a line for `gaikou replay`, labelled with what the engine made of it."""
        found = await runtime.arun(runtime.conversations.read(conversation_id, None))
        if not found or not found[1]:
            return _unknown()
        if found[1][0]["number"] > 1:
            return error(409, "transcript_cut", "the store in memory has not kept the start of this conversation")
        return Json(as_case(conversation_id, runtime.engine.domain, found[1]))

    @router.get(f"{_CONVERSATION}/replies", response_model=dict[str, Any])
    async def fetch_replies(conversation_id: ConversationId, after: Annotated[int, Query(ge=0)] = 0) -> Response:
        """What people have sent from the console. Give the last `number` that you have as `after`."""
        found = await runtime.arun(runtime.conversations.read_after(conversation_id, after))
        return _unknown() if found is None else Json({"replies": [_sent(it) for it in found[1] if it.get("by_person")]})

    @router.get(_CONVERSATION, response_model=Conversation)
    async def get_conversation(conversation_id: ConversationId) -> Response:
        """As of its last stored turn."""
        found = await runtime.arun(runtime.conversations.read(conversation_id, 0))
        return Json(runtime.view(conversation_id, found[0])) if found else _unknown()

    @router.delete(_CONVERSATION, status_code=204)
    async def delete_conversation(conversation_id: ConversationId) -> None:
        """Its state, transcript, message ids and logged model calls. It is no error if there is none."""
        await runtime.arun(runtime.delete(conversation_id, blocks=False))

    return router


def _sent(entry: dict[str, Any]) -> dict[str, Any]:
    own = reply_to_send(entry.get("turn"), entry.get("text", ""))
    return {"number": entry["number"], "time": entry["time"], **own}


def _unknown() -> Response:
    return error(404, "not_found", "there is no such conversation: it may have expired or been deleted", tasks=[])

"""OpenAI's chat completions, by which chat gateways reach a model."""

import re
import secrets
import time
from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Header, Response
from pydantic import BaseModel, Field

from .. import limits
from ..jsonl import encoded
from ..llm.calls import tokens_used
from ..resources import rule_file
from ..turn import Turn
from .errors import Json, Rejected
from .fields import Context, OptionalId
from .rebuilding import Exchange, Rebuilder
from .service import Service

IdHeader = Annotated[str | None, Header(max_length=limits.ID_LENGTH)]


class Image(BaseModel):
    url: str


class Part(BaseModel):
    type: str
    text: str | None = None
    image_url: Image | None = None


class ChatMessage(BaseModel):
    role: str
    content: str | list[Part] | None = None

    @property
    def text(self) -> str:
        parts = [it.text for it in self.content] if isinstance(self.content, list) else [self.content]
        return _additions().sub("", "\n".join(filter(None, parts))).strip()

    @property
    def attachments(self) -> list[dict[str, str]]:
        parts = self.content if isinstance(self.content, list) else []
        return [{"type": "image", "url": it.image_url.url} for it in parts if it.image_url]


class StreamOptions(BaseModel):
    include_usage: bool | None = None


class Chat(BaseModel):
    """Other keys, and messages in other roles than user and assistant, are ignored."""

    messages: list[ChatMessage] = Field(min_length=1)
    model: str | None = Field(None, description="Any name will do.")
    user: OptionalId = Field(None, description="The conversation, unless X-Conversation-Id names it.")
    metadata: Context = None
    stream: bool | None = None
    stream_options: StreamOptions | None = None


class Completion(BaseModel):
    id: str
    object: str
    created: int
    model: str
    choices: list[dict[str, Any]]
    usage: dict[str, int] = Field(description="The tokens that gaikou's own model calls took for this request.")
    gaikou: dict[str, Any] = Field(description="The turn, as the native route gives it.")


def routes(service: Service) -> APIRouter:
    router, runtime = APIRouter(tags=["OpenAI"]), service.runtime
    model = {"id": runtime.engine.domain.name, "object": "model", "created": int(time.time()), "owned_by": "gaikou"}

    @router.get("/v1/models")
    async def list_models() -> dict[str, Any]:
        return {"object": "list", "data": [model]}

    @router.get("/v1/models/{name:path}")
    async def get_model(name: str) -> dict[str, Any]:
        """Any name stands for the one bot."""
        return model | {"id": name}

    @router.post(
        "/v1/chat/completions", response_model=Completion, responses={200: {"content": {"text/event-stream": {}}}}
    )
    async def complete_chat(
        body: Chat, x_conversation_id: IdHeader = None, idempotency_key: IdHeader = None
    ) -> Response:
        """With a conversation id, only the last message is read. With none, the state is rebuilt from all of them."""
        *earlier, last = _exchanges(body.messages)
        if conversation_id := x_conversation_id or body.user:
            change = runtime.message(
                "message", conversation_id, last.text, None, idempotency_key, last.attachments, body.metadata
            )
            turn = (await service.apply(change)).turn
        else:
            turn = await _rebuilt(service, earlier, last, body.metadata or {})
        head = {
            "id": f"chatcmpl-{secrets.token_hex(12)}",
            "created": int(time.time()),
            "model": body.model or model["id"],
        }
        if body.stream:
            return _streamed(head, turn, bool(body.stream_options and body.stream_options.include_usage))
        choices = _choices("message", {"role": "assistant", "content": turn.reply or ""}, "stop")
        return Json(
            head | {"object": "chat.completion", "choices": choices, "usage": _usage(turn), "gaikou": turn.to_dict()}
        )

    return router


@cache
def _additions() -> re.Pattern[str]:
    rules = rule_file("gateways")
    elements = (f"<{it}>(?:(?!<{it}>).)*?</{it}>" for it in rules["tags"])
    return re.compile("|".join([*elements, *rules["marks"]]), re.DOTALL)


def _exchanges(messages: list[ChatMessage]) -> list[Exchange]:
    exchanges: list[Exchange] = []
    for message in messages:
        if message.role == "user":
            exchanges.append(Exchange(message.text, message.attachments))
        elif message.role == "assistant" and exchanges:
            exchanges[-1].reply = (exchanges[-1].reply or "") + message.text
    if not exchanges or exchanges[-1].reply is not None:
        raise Rejected(400, "no_user_message", "`messages` must end with a message from the user")
    if any(len(it.attachments) > limits.ATTACHMENTS for it in exchanges):
        raise Rejected(400, "too_many_attachments", f"a message may have {limits.ATTACHMENTS} images at most")
    return exchanges


async def _rebuilt(service: Service, earlier: list[Exchange], last: Exchange, context: dict[str, Any]) -> Turn:
    length = sum(len(it.text) for it in earlier if len(it.text) <= limits.MESSAGE_LENGTH)  # longer ones are not read
    if len(earlier) > limits.HISTORY_MESSAGES or length > limits.HISTORY_LENGTH:
        limit = (
            f"{limits.HISTORY_MESSAGES} earlier messages from the user, of {limits.HISTORY_LENGTH} characters in all"
        )
        message = f"the maximum context length is {limit}: drop the oldest, or name the conversation in `user`"
        raise Rejected(400, "context_length_exceeded", message)
    start = time.perf_counter()
    turn = await Rebuilder(service.runtime, context, service.settings.stateless_actions).answer(earlier, last)
    service.metrics.count(turn, time.perf_counter() - start)
    return turn


def _streamed(head: dict[str, Any], turn: Turn, with_usage: bool) -> Response:
    """The reply is whole, and stored, before any of it is sent."""
    chunks: list[dict[str, Any]] = [
        {"choices": _choices("delta", {"role": "assistant", "content": turn.reply or ""}, None)},
        {"choices": _choices("delta", {}, "stop"), "gaikou": turn.to_dict()},
    ]
    if with_usage:
        chunks = [*(it | {"usage": None} for it in chunks), {"choices": [], "usage": _usage(turn)}]
    lines = [*(encoded(head | {"object": "chat.completion.chunk"} | it) for it in chunks), b"[DONE]"]
    return Response(b"".join(b"data: %s\n\n" % it for it in lines), media_type="text/event-stream")


def _choices(key: str, message: dict[str, str], finish: str | None) -> list[dict[str, Any]]:
    return [{"index": 0, key: message, "finish_reason": finish, "logprobs": None}]


def _usage(turn: Turn) -> dict[str, int]:
    used = tokens_used(turn.trace.model)
    used["completion_tokens"] = used["completion_tokens"] or 1  # CowAgent takes 0 for an error
    return used | {"total_tokens": sum(used.values())}

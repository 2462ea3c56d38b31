"""OpenAI's chat completions, by which chat gateways reach a model."""

import secrets
import time
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Header, Request, Response
from pydantic import BaseModel, Field

from .. import limits
from ..api.turn import Turn
from ..llm.calls import tokens_used
from ..runtime.inline_files import references, swapped
from ..support.jsonl import encoded
from ..wording.words import phrase
from .bodies import CHAT_PATH, INLINE_FILES, SCOPE_KEY, decoded
from .chat_messages import Messages, read_exchanges
from .errors import Json, Rejected
from .fields import Context, OptionalId
from .rebuilding import Exchange, Rebuilder
from .service import Service

IdHeader = Annotated[str | None, Header(max_length=limits.ID_LENGTH)]


class StreamOptions(BaseModel):
    include_usage: bool | None = None


class Chat(BaseModel):
    """Other keys, and messages in other roles than user and assistant, are ignored."""

    messages: Messages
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

    @router.post(CHAT_PATH, response_model=Completion, responses={200: {"content": {"text/event-stream": {}}}})
    async def complete_chat(
        request: Request, body: Chat, x_conversation_id: IdHeader = None, idempotency_key: IdHeader = None
    ) -> Response:
        """With a conversation id, only the last message is read. With none, the state is rebuilt from the newest."""
        earlier, last = read_exchanges(body.messages)
        files = _files(request, [last.attachments, body.metadata])
        context = swapped(body.metadata or {}, files)
        if conversation_id := x_conversation_id or body.user:
            service.refuse_channels_id(conversation_id)
            change = runtime.message(
                "message", conversation_id, last.text, None, idempotency_key, last.attachments, context
            )
            # OpenAI's clients retry on their own, with this header and no key.
            is_retry = idempotency_key is None and request.headers.get("x-stainless-retry-count", "0") != "0"
            turn = (await service.apply(replace(change, may_repeat=is_retry), files)).turn
        else:
            turn = await _rebuilt(service, [*earlier, last], context, files)
        head = {
            "id": f"chatcmpl-{secrets.token_hex(12)}",
            "created": int(time.time()),
            "model": body.model or model["id"],
        }
        if body.stream:
            return _streamed(head, _chunks(turn, body.stream_options, request.headers.get("user-agent", "")))
        choices = _choices("message", _message(turn), "stop")
        return Json(
            head | {"object": "chat.completion", "choices": choices, "usage": _usage(turn), "gaikou": turn.to_dict()}
        )

    return router


def _files(request: Request, needed: Any) -> dict[str, str]:
    """The newest inline files by their references, which must include those in `needed`."""
    held = request.scope[SCOPE_KEY]
    if not references(needed) <= held.keys():
        raise Rejected(413, "body_too_large", f"the last message's inline images are over {INLINE_FILES} bytes")
    files = decoded(held)
    held.clear()  # or they are in memory twice while the turn runs
    return files


async def _rebuilt(service: Service, exchanges: list[Exchange], context: dict[str, Any], files: dict[str, str]) -> Turn:
    """Nothing is stored, so this state may hold the files themselves. The answer names them by their references."""
    *earlier, last = (_with_whole_files(it, files) for it in exchanges)
    start = time.perf_counter()
    edition = await service.runtime.arun(service.runtime.latest_edition())
    turn = await Rebuilder(service.runtime, edition, context, service.settings.stateless_actions).answer(earlier, last)
    service.metrics.count(turn, time.perf_counter() - start)
    short = {file: reference for reference, file in files.items()}
    return replace(turn, tasks=swapped(turn.tasks, short), events=swapped(turn.events, short))


def _with_whole_files(exchange: Exchange, files: dict[str, str]) -> Exchange:
    """One that is too old to be held is left out, so that it is asked for again if a task needs it."""
    return replace(exchange, attachments=[it for it in swapped(exchange.attachments, files) if not references(it)])


def _chunks(turn: Turn, options: StreamOptions | None, client: str) -> list[dict[str, Any]]:
    # AstrBot blanks a chunk's text when the next one comes, so on DingTalk, where it buffers them, nothing is sent.
    if client.startswith("astrbot/"):
        return [{"choices": _choices("delta", _message(turn), "stop"), "usage": _usage(turn), "gaikou": turn.to_dict()}]
    chunks: list[dict[str, Any]] = [
        {"choices": _choices("delta", _message(turn), None)},
        {"choices": _choices("delta", {}, "stop"), "gaikou": turn.to_dict()},
    ]
    if options and options.include_usage:
        return [*(it | {"usage": None} for it in chunks), {"choices": [], "usage": _usage(turn)}]
    return chunks


def _streamed(head: dict[str, Any], chunks: list[dict[str, Any]]) -> Response:
    """The reply is whole, and stored, before any of it is sent."""
    lines = [*(encoded(head | {"object": "chat.completion.chunk"} | it) for it in chunks), b"[DONE]"]
    return Response(b"".join(b"data: %s\n\n" % it for it in lines), media_type="text/event-stream")


def _message(turn: Turn) -> dict[str, str]:
    """Gateways show empty content as an error, so a handoff has a holding line."""
    return {"role": "assistant", "content": phrase("holding") if turn.reply is None else turn.reply}


def _choices(key: str, message: dict[str, str], finish: str | None) -> list[dict[str, Any]]:
    return [{"index": 0, key: message, "finish_reason": finish, "logprobs": None}]


def _usage(turn: Turn) -> dict[str, int]:
    used = tokens_used(turn.trace.model)
    used["completion_tokens"] = used["completion_tokens"] or 1  # CowAgent takes 0 for an error
    return used | {"total_tokens": sum(used.values())}

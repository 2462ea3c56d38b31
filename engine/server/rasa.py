"""Rasa's REST channel, for the front ends and gateways that speak it."""

from typing import Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from ..api.turn import Turn
from ..support.jsonl import encoded
from .errors import Json
from .fields import Id, OptionalId
from .service import Service

PROBE = "/webhooks/rest/"


class Metadata(BaseModel, extra="allow"):
    """It is the message's context."""

    message_id: OptionalId = None


class RasaMessage(BaseModel):
    sender: Id = Field(description="The conversation. It has no default, in which customers would be mixed up.")
    message: str | None = None
    metadata: Metadata | None = None


class Button(BaseModel):
    title: str
    payload: str


class RasaReply(BaseModel):
    recipient_id: str
    text: str = ""
    buttons: list[Button] = []
    image: str = Field("", description="A picture's address.")
    custom: dict[str, Any] = Field({}, description="A link, card or list part, or a handoff event. See its `type`.")


def routes(service: Service) -> APIRouter:
    router = APIRouter(tags=["Rasa"])

    @router.get(PROBE, openapi_extra={"security": []})
    async def probe_channel() -> dict[str, str]:
        return {"status": "ok"}

    @router.post(
        f"{PROBE}webhook", response_model=list[RasaReply], responses={200: {"content": {"text/event-stream": {}}}}
    )
    async def answer_sender(body: RasaMessage, stream: bool = False) -> Response:
        """With `stream`, the replies come one a line."""
        replies, metadata = [], body.metadata or Metadata()
        service.refuse_channels_id(body.sender)
        if body.message is not None:
            change = service.runtime.message(
                "message", body.sender, body.message, message_id=metadata.message_id, context=metadata.model_extra
            )
            replies = [{"recipient_id": body.sender, **it} for it in _replies((await service.apply(change)).turn)]
        if stream:
            return Response(b"".join(encoded(it) + b"\n" for it in replies), media_type="text/event-stream")
        return Json(replies)

    return router


def _replies(turn: Turn) -> list[dict[str, Any]]:
    replies: list[dict[str, Any]] = [{"text": it.strip()} for it in (turn.reply or "").split("\n\n") if it.strip()]
    if replies and turn.options:
        # A turn of format 1, given again for its message id, has only its options.
        replies[-1]["buttons"] = turn.buttons or [{"title": it, "payload": it} for it in turn.options]
    return replies + _rich(turn) + [{"custom": it} for it in turn.events if it["type"] == "handoff"]


def _rich(turn: Turn) -> list[dict[str, Any]]:
    """They follow the text, as in Rasa. It stays whole, for the front ends that show nothing else."""
    parts = (it for it in turn.parts if it["type"] not in ("text", "buttons"))
    return [{"image": it["url"]} if it["type"] == "picture" else {"custom": it} for it in parts]

"""The web widget's routes. A visitor can say something and read their own conversation, and that is all."""

from base64 import b64decode
from collections.abc import Awaitable, Callable
from functools import cache
from importlib.resources import files
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response
from jinja2 import Environment
from pydantic import Field, ValidationError
from starlette.middleware.cors import CORSMiddleware

from .. import limits
from ..channels.registry import WEB
from ..channels.settings import Given
from ..policy.handoff import with_person
from ..runtime.carrying import written_unseen
from ..runtime.inline_files import as_references
from ..support.jsonl import encoded
from ..support.pictures import picture_type
from ..support.resources import rule_file
from ..wording.words import phrase
from .errors import Json, Rejected
from .fields import Id, Strict
from .guard import read_body
from .peers import why_not_local
from .rate_limits import RateLimit, network_of
from .service import Service
from .web_sessions import Sessions, Visitor
from .web_view import shown_to_visitor

S = TypeVar("S", bound=Strict)

_HISTORY = 100  # entries
_SMALL_BODY = 32 * 1024  # bytes, beside a picture
_VISITORS_AT_ONE_ADDRESS = 5  # as in an office
_PICTURES, _REQUESTS = 5, 30  # a minute: for a visitor, and for each message that an address may send
_DEMO_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src * data: blob:; frame-ancestors 'none'"


class Opening(Strict):
    identity: str | None = None
    session: str | None = None


class Saying(Strict):
    text: str = Field("", max_length=limits.MESSAGE_LENGTH)
    message_id: Id
    picture: str | None = None
    seen: int | None = None  # the last entry that was on show when it was written


def add_routes(app: FastAPI, service: Service, settings: Given) -> None:
    origins = [it.rstrip("/").lower() for it in settings["origins"].split()]
    widget = Widget(service, settings, origins)
    files_router, router = APIRouter(prefix=f"/channels/{WEB}"), APIRouter(prefix=f"/channels/{WEB}")
    files_router.get("/widget.js")(_script_sender())
    files_router.get("/demo")(_send_demo)
    router.post("/session")(widget.open_session)
    router.post("/messages", status_code=204)(widget.say)
    router.get("/messages")(widget.read)
    app.include_router(files_router, dependencies=[Depends(widget.check_peer)])
    app.include_router(router, dependencies=[Depends(widget.check_peer), Depends(widget.check_caller)])
    headers = {"allow_methods": ["GET", "POST"], "allow_headers": ["Authorization"], "expose_headers": ["Retry-After"]}
    app.add_middleware(CORSMiddleware, allow_origins=origins, **headers)  # type: ignore[arg-type]


class Widget:
    def __init__(self, service: Service, settings: Given, origins: list[str]) -> None:
        self._service, self._runtime, self._settings, self._origins = service, service.runtime, settings, origins
        self._sessions, each = Sessions(service.runtime, settings["secret"]), int(settings["messages_per_minute"])
        self._picture_bytes = limits.PICTURE * (settings["pictures"] == "true")
        self._messages, self._pictures = RateLimit(each), RateLimit(_PICTURES)
        self._from_address, self._pictures_from_address = (
            RateLimit(_VISITORS_AT_ONE_ADDRESS * it) for it in (each, _PICTURES)
        )
        self._requests = RateLimit(_REQUESTS * each)

    async def check_peer(self, request: Request) -> None:
        """A server that was given no `web` channel shows the widget only on its own machine."""
        if self._service.settings.is_demo and (reason := why_not_local(request.scope)):
            raise Rejected(
                403, "forbidden_host", f"no `web` channel is set, so this is only for this machine, and {reason}"
            )

    async def check_caller(self, request: Request) -> None:
        origin = request.headers.get("origin", "").lower()
        if (
            origin
            and origin not in self._origins
            and origin.partition("://")[2] != request.headers.get("host", "").lower()
        ):
            self._service.metrics.count_channel(WEB, "refused", 1)
            raise Rejected(403, "forbidden_origin", "this site is not among the channel's `origins`")
        self._requests.count(_address(request))

    async def open_session(self, request: Request) -> Response:
        body, sessions, domain = await _body(request, Opening, 0), self._sessions, self._runtime.engine.domain
        renewed = await sessions.opened(body.session) if body.session else None
        visitor = sessions.anonymous(renewed) if body.identity is None else sessions.identified(body.identity)
        labels = [it.label for it in domain.intents.values()][: limits.MENU]
        shown = {
            "title": self._settings["title"] or domain.label,
            "greeting": self._settings["greeting"] or phrase("greet") + phrase("anything"),
            "buttons": [{"title": it, "payload": it} for it in labels],
            "limits": {"text": limits.MESSAGE_LENGTH, "picture": self._picture_bytes},
        }
        return _private({"session": await sessions.signed(visitor), **shown})

    async def say(self, request: Request) -> None:
        visitor = await self._visitor(request)
        self._messages.count(visitor.conversation_id)
        self._from_address.count(_address(request))
        body = await _body(request, Saying, self._picture_bytes * 4 // 3)
        if body.picture is not None:
            self._pictures.count(visitor.conversation_id)
            self._pictures_from_address.count(_address(request))
        pictures = (
            [] if body.picture is None else [{"type": "image", "url": _checked(body.picture, self._picture_bytes)}]
        )
        attachments, inline = as_references(pictures)
        change = self._runtime.message(
            "message", visitor.conversation_id, body.text, None, body.message_id, attachments, visitor.context
        )
        change = written_unseen(change, lambda state: body.seen is not None and body.seen < state.entries)
        answer = await self._service.apply(change, inline)
        self._service.metrics.count_channel(WEB, "repeated" if answer.repeated else "received", 1)

    async def read(self, request: Request, after: Annotated[int, Query(ge=0)] = 0) -> Response:
        runtime, visitor = self._runtime, await self._visitor(request)
        found = await runtime.arun(runtime.conversations.read_after(visitor.conversation_id, after, _HISTORY))
        if found is None:
            return _private({"last": 0, "with_person": False, "messages": []})
        state, entries = found
        is_silent = with_person(runtime.engine.domain.handoff, state, runtime.moment(None))
        messages = [it for entry in entries for it in shown_to_visitor(entry)]
        return _private({"last": state.entries, "with_person": is_silent, "messages": messages})

    async def _visitor(self, request: Request) -> Visitor:
        return await self._sessions.opened(request.headers.get("authorization", "").partition(" ")[2])


def _address(request: Request) -> str:
    return network_of(request.client.host if request.client else "")


def _private(content: object) -> Response:
    return Json(content, headers={"Cache-Control": "no-store"})


async def _body(request: Request, kind: type[S], more_bytes: int) -> S:
    try:
        return kind.model_validate_json(await read_body(request, _SMALL_BODY + more_bytes) or b"{}")
    except ValidationError as error:
        causes = (f"{'.'.join(map(str, it['loc']))[:100]}: {it['msg']}" for it in error.errors()[:3])
        raise Rejected(422, "invalid_request", "; ".join(causes)) from None


def _checked(picture: str, most: int) -> str:
    """As a `data:` URL of the type that its bytes have."""
    data = picture.partition(";base64,")[2]
    try:
        content = b64decode(data, validate=True)
    except ValueError:
        content = b""
    if len(content) > most:
        raise Rejected(413, "body_too_large", f"a picture may have {most} bytes")
    if not (kind := picture_type(content)):
        raise Rejected(422, "bad_picture", "send a JPEG, PNG, WebP or GIF as a data: URL")
    return f"data:{kind};base64,{data}"


def _own_file(name: str) -> str:
    return (files(__package__) / "widget" / name).read_text(encoding="utf-8")


def _script_sender() -> Callable[[], Awaitable[Response]]:
    @cache
    def script() -> bytes:
        given = b", ".join(map(encoded, (rule_file("pages/widget"), _own_file("widget.css"))))
        return b"(function (WORDS, STYLE) {\n%s\n})(%s);\n" % (_own_file("widget.js").encode(), given)

    async def send() -> Response:
        headers = {
            "Cache-Control": "max-age=300",
            "X-Content-Type-Options": "nosniff",
            "Cross-Origin-Resource-Policy": "cross-origin",
        }
        return Response(script(), media_type="text/javascript", headers=headers)

    return send


async def _send_demo(request: Request) -> Response:
    snippet = f'<script src="{str(request.url.replace(query="")).removesuffix("demo")}widget.js" async></script>'
    page = Environment(autoescape=True).from_string(_own_file("demo.html"))
    content = page.render(words=rule_file("pages/widget"), snippet=snippet)
    return Response(content, media_type="text/html", headers={"Content-Security-Policy": _DEMO_POLICY})

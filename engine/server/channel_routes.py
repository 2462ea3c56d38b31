"""All that is under /channels/, which is open to the world. It is an app of its own, so it can open nothing else."""

from collections.abc import Awaitable, Callable
from time import monotonic

from fastapi import FastAPI, Request, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from ..channels.callbacks import answer_callback
from ..channels.channel import Answer, Callback, Refused
from ..channels.post_office import PostOffice
from ..errors import GaikouError
from ..support.logs import log
from . import web_routes
from .errors import answer_errors
from .guard import path_of, read_body
from .service import Service

_PREFIX = "/channels/"
_WARN_EVERY = 10  # seconds, since anyone can send what is refused
_HEADERS = {"X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}


class ChannelDoor:
    """It stands before the guard."""

    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app, self._service, self._channels = app, service, _channels_app(service)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            self._service.channels.dispatcher.start()  # an app that is mounted has no lifespan
        is_open = scope["type"] == "http" and path_of(scope).startswith(_PREFIX)
        await (self._channels if is_open else self._app)(scope, receive, send)


def _channels_app(service: Service) -> FastAPI:
    app = FastAPI(openapi_url=None)
    for name, office in service.channels.offices.items():
        app.add_route(_PREFIX + name, _endpoint(service, office), ["GET", "POST"])
    if service.channels.web is not None:
        web_routes.add_routes(app, service, service.channels.web)
    answer_errors(app)
    return app


def _endpoint(service: Service, office: PostOffice) -> Callable[[Request], Awaitable[Response]]:
    channel, warned = office.channel, -float(_WARN_EVERY)

    async def answered(request: Request) -> Answer:
        nonlocal warned
        callback = Callback(request.query_params, request.headers, await read_body(request, channel.max_body))
        try:
            if request.method != "POST":
                return channel.handshake(callback)
            return await answer_callback(office, service.channels.dispatcher, callback)
        except Refused as refusal:
            office.count("refused")
            if monotonic() - warned > _WARN_EVERY:
                warned = monotonic()
                log.warning("A callback to %s is refused: %s", channel.name, refusal)
            return Answer(str(refusal), status=refusal.status)
        except GaikouError as error:
            log.error("A callback to %s could not be stored: %s", channel.name, error)
            return Answer("send it again", status=channel.retry_status)

    async def endpoint(request: Request) -> Response:
        answer = await answered(request)
        return Response(answer.body, answer.status, _HEADERS, answer.media_type)

    return endpoint

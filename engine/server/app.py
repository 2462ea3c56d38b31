"""The ASGI application."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from importlib.metadata import version
from os import PathLike
from typing import Any

from fastapi import FastAPI
from starlette.middleware.cors import CORSMiddleware

from ..bot import Bot
from ..channels.registry import load_channels
from . import console_page, learning, listing, native, openai, operating, rasa
from .channel_routes import ChannelDoor
from .errors import answer_errors, documented
from .guard import Guard
from .service import Service
from .settings import Settings

# None of these tells anything of a conversation.
_OPEN = frozenset({"/health", "/docs", "/openapi.json", rasa.PROBE, *console_page.OPEN})


def create_app(
    bot: Bot,
    *,
    token: str | None = None,
    no_auth: bool = False,
    cors: Sequence[str] = (),
    max_body: int | None = None,
    stateless_actions: bool = False,
    channels: str | PathLike[str] | Mapping[str, Any] | None = None,
) -> FastAPI:
    """What `gaikou serve` runs, to run yourself or to mount.

    With no token it answers only callers on this machine, unless `no_auth` says that you guard it yourself.
    `channels` is a file of channels, or the same as a map.
    """
    origins = (cors,) if isinstance(cors, str) else tuple(cors)
    is_local, given = token is None and not no_auth, {} if channels is None else load_channels(channels)
    return build_app(bot, Settings(token, origins, max_body, stateless_actions, is_local, given))


def build_app(
    bot: Bot, settings: Settings, around: Callable[[], AbstractAsyncContextManager[None]] = nullcontext
) -> FastAPI:
    """`around` is entered before the channels start, and left once they have stopped."""
    service = Service(bot._runtime, settings)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with around():
            service.channels.dispatcher.start()
            yield
            await service.channels.dispatcher.close()

    app = FastAPI(title="gaikou", version=version("gaikou"), redoc_url=None, lifespan=lifespan)
    errors = documented(400, 401, 403, 404, 413, 415, 422, 503)
    others = (rasa, openai, listing, learning, operating, console_page)
    for routes in (native.changing, native.stored, *(it.routes for it in others)):
        app.include_router(routes(service), responses=errors)
    answer_errors(app)
    app.add_middleware(Guard, settings=settings, open_paths=_OPEN)
    if settings.cors:
        app.add_middleware(CORSMiddleware, allow_origins=settings.cors, allow_methods=["*"], allow_headers=["*"])
    app.add_middleware(ChannelDoor, service=service)
    if settings.token:
        _document_token(app)
    return app


def _document_token(app: FastAPI) -> None:
    """The guard checks it before a body is read, so no route declares it."""
    describe = app.openapi

    def with_token() -> dict[str, Any]:
        spec = describe()
        spec["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        return spec | {"security": [{"token": []}]}

    app.openapi = with_token  # type: ignore[method-assign]

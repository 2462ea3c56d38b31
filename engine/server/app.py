"""The ASGI application."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from starlette.middleware.cors import CORSMiddleware

from ..bot import Bot
from ..teaching.teacher import Teacher
from . import console_page, learning, listing, native, openai, operating, rasa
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
) -> FastAPI:
    """What `gaikou serve` runs, to run yourself or to mount.

    With no token it answers only callers on this machine, unless `no_auth` says that you guard it yourself.
    """
    origins = (cors,) if isinstance(cors, str) else tuple(cors)
    return build_app(bot, Settings(token, origins, max_body, stateless_actions, local=token is None and not no_auth))


def build_app(bot: Bot, settings: Settings, **options: Any) -> FastAPI:
    service = Service(bot._runtime, settings, Teacher(bot._runtime))
    app = FastAPI(title="gaikou", version=version("gaikou"), redoc_url=None, **options)
    errors = documented(400, 401, 403, 404, 413, 415, 422, 503)
    others = (rasa, openai, listing, learning, operating, console_page)
    for routes in (native.changing, native.stored, *(it.routes for it in others)):
        app.include_router(routes(service), responses=errors)
    answer_errors(app)
    app.add_middleware(Guard, settings=settings, open_paths=_OPEN)
    if settings.cors:
        app.add_middleware(CORSMiddleware, allow_origins=settings.cors, allow_methods=["*"], allow_headers=["*"])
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

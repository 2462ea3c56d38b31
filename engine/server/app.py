"""The ASGI application."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, FastAPI, Response
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.middleware.cors import CORSMiddleware

from ..bot import Bot
from ..effects.action_threads import action_threads
from . import inspecting, native, openai, rasa
from .errors import Rejected, answer_errors, documented
from .guard import Guard
from .service import Service
from .settings import Settings

# None of these tells anything of a conversation.
_OPEN = frozenset({"/health", "/docs", "/openapi.json", rasa.PROBE, *inspecting.FILES})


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
    service = Service(bot._runtime, settings)
    app = FastAPI(title="gaikou", version=version("gaikou"), redoc_url=None, **options)
    errors = documented(400, 401, 403, 404, 413, 415, 422, 503)
    for routes in (native.changing, rasa.routes, openai.routes, native.stored, _operating, inspecting.routes):
        app.include_router(routes(service), responses=errors)
    answer_errors(app)
    app.add_middleware(Guard, settings=settings, open_paths=_OPEN)
    if settings.cors:
        app.add_middleware(CORSMiddleware, allow_origins=settings.cors, allow_methods=["*"], allow_headers=["*"])
    if settings.token:
        _document_token(app)
    return app


def _operating(service: Service) -> APIRouter:
    router, runtime = APIRouter(tags=["operations"]), service.runtime

    @router.get("/health", openapi_extra={"security": []})
    async def check_health() -> dict[str, str]:
        """503 while a turn would fail: the store is down or full, or no thread is left for an action."""
        await runtime.arun(runtime.conversations.ping())
        if action_threads().used_up:
            raise Rejected(503, "actions_overloaded", "every thread for actions is taken by one that has not returned")
        return {"status": "ok"}

    @router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
    async def get_metrics() -> Response:
        """For Prometheus."""
        return Response(service.metrics.text(), media_type=CONTENT_TYPE_LATEST)

    return router


def _document_token(app: FastAPI) -> None:
    """The guard checks it before a body is read, so no route declares it."""
    describe = app.openapi

    def with_token() -> dict[str, Any]:
        spec = describe()
        spec["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        return spec | {"security": [{"token": []}]}

    app.openapi = with_token  # type: ignore[method-assign]

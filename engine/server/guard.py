"""What a request must pass before any route reads it."""

import hmac
from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .bodies import SCOPE_KEY, Body, body_for
from .errors import Rejected, error
from .peers import why_not_local
from .settings import Settings

_JSON = "application/json"
_LOCAL_ONLY = (
    "with no token only callers on this machine are served, and {}: "
    "set a token, or if something else keeps strangers out, pass --no-auth or no_auth=True"
)


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, open_paths: Collection[str]) -> None:
        self._app, self._settings, self._open = app, settings, open_paths

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
        elif refusal := self._refusal(scope, Headers(scope=scope)):
            await refusal(scope, receive, send)
        elif scope["method"] == "POST":
            await self._with_body(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _refusal(self, scope: Scope, headers: Headers) -> Response | None:
        settings = self._settings
        if settings.local and (reason := why_not_local(scope)):
            return error(403, "forbidden_host", _LOCAL_ONLY.format(reason))
        if settings.token and path_of(scope) not in self._open and not _bears(headers, settings.token):
            message = "send the server's token as `Authorization: Bearer TOKEN`"
            return error(401, "unauthorized", message, {"WWW-Authenticate": "Bearer"})
        # Any page may post a form here, but none may post JSON unless CORS lets it.
        if scope["method"] == "POST" and "origin" in headers and not headers.get("content-type", "").startswith(_JSON):
            return error(415, "unsupported_media_type", f"from a browser, send the body as {_JSON}")
        return None

    async def _with_body(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = body_for(path_of(scope), self._settings.max_body)
        try:
            if not await _collect(body, Headers(scope=scope), receive):
                return
        except Rejected as rejected:
            await error(rejected.status, rejected.code, str(rejected))(scope, receive, send)
            return
        unread: list[Message] = [{"type": "http.request", "body": body.json()}]

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        scope = {**scope, SCOPE_KEY: body.files}
        MutableHeaders(scope=scope)["content-type"] = _JSON  # `curl -d` calls it a form
        await self._app(scope, again, send)


async def read_body(request: Request, limit: int) -> bytes:
    """For a route that the guard does not stand before. Raises Rejected as soon as the limit is passed."""
    if not await _collect(body := Body(limit), request.headers, request.receive):
        raise Rejected(400, "bad_request", "the body was cut off")
    return body.json()


async def _collect(body: Body, headers: Headers, receive: Receive) -> bool:
    """Returns whether all of it came. It may come in chunks, with no length stated."""
    if (length := headers.get("content-length", "")).isdecimal():
        body.check_length(int(length))
    while (message := await receive())["type"] == "http.request":
        body.add(message.get("body", b""))
        if not message.get("more_body", False):
            return True
    return False


def path_of(scope: Scope) -> str:
    return str(scope["path"].removeprefix(scope.get("root_path", "")))


def _bears(headers: Headers, token: str) -> bool:
    scheme, _, given = headers.get("authorization", "").partition(" ")
    return scheme.lower() == "bearer" and hmac.compare_digest(given.strip().encode(), token.encode())

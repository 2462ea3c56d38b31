"""What a request must pass before any route reads it."""

import hmac
import ipaddress
from collections.abc import Collection

from starlette.datastructures import URL, Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .errors import error
from .settings import Settings

_JSON = "application/json"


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
        # A page elsewhere can point its own name at 127.0.0.1, and would then count as being from here.
        if settings.local and not is_loopback(_host(headers)):
            return error(403, "forbidden_host", "with no token only localhost is served: set one, or pass --no-auth")
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        if settings.token and path not in self._open and not _bears(headers, settings.token):
            message = "send the server's token as `Authorization: Bearer TOKEN`"
            return error(401, "unauthorized", message, {"WWW-Authenticate": "Bearer"})
        # Any page may post a form here, but none may post JSON unless CORS lets it.
        if scope["method"] == "POST" and "origin" in headers and not headers.get("content-type", "").startswith(_JSON):
            return error(415, "unsupported_media_type", f"from a browser, send the body as {_JSON}")
        length = headers.get("content-length", "")
        return self._too_large() if length.isdecimal() and int(length) > settings.max_body else None

    async def _with_body(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A body may come in chunks, with no length stated."""
        body, more = bytearray(), True
        while more:
            message = await receive()
            if message["type"] != "http.request":
                return
            body += message.get("body", b"")
            more = message.get("more_body", False)
            if len(body) > self._settings.max_body:
                await self._too_large()(scope, receive, send)
                return
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        scope = {**scope}
        MutableHeaders(scope=scope)["content-type"] = _JSON  # `curl -d` calls it a form
        await self._app(scope, again, send)

    def _too_large(self) -> Response:
        return error(413, "body_too_large", f"the body is over {self._settings.max_body} bytes")


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _host(headers: Headers) -> str:
    try:
        return URL(f"//{headers.get('host', 'localhost')}").hostname or ""
    except ValueError:
        return ""


def _bears(headers: Headers, token: str) -> bool:
    scheme, _, given = headers.get("authorization", "").partition(" ")
    return scheme.lower() == "bearer" and hmac.compare_digest(given.strip().encode(), token.encode())

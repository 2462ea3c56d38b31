"""Tells whether a request comes from this machine, which is all that a server with no token answers."""

import re

from starlette.datastructures import URL, Headers
from starlette.types import Scope

from ..support.loopback import is_loopback

_PROXY_HEADER = re.compile(r"forwarded|via|x-(original-)?forwarded-.*|.*-(real|client|connecting)-ip|x-envoy-.*")
# What Starlette's TestClient and httpx's ASGITransport state as their address. No browser connects from port 123.
_IN_PROCESS = (("testclient", 50000), ("127.0.0.1", 123))


def why_not_local(scope: Scope) -> str | None:
    """Gives the sign that a request may come from elsewhere, if there is one."""
    headers, peer = Headers(scope=scope), tuple(scope.get("client") or ("",))
    # Whatever address such a header names, the caller may have written it.
    if proxied := next(filter(_PROXY_HEADER.fullmatch, headers), None):
        return f"it came through a proxy ({proxied})"
    if scope.get("http_version") == "1.0":  # all that shows of an nginx that was told to add no header
        return "it came by HTTP/1.0, as from a proxy"
    if not peer[0]:
        return "it came from no address, as from a proxy on a Unix socket"
    if peer not in _IN_PROCESS and not is_loopback(peer[0]):
        return "it came from another host"
    # A page elsewhere can point its own name at 127.0.0.1, and would then count as being from here.
    name = _host_name(headers)
    if not is_loopback(name) and not (peer in _IN_PROCESS and re.fullmatch(r"[\w-]+", name)):
        return "its Host is not localhost"
    return None


def _host_name(headers: Headers) -> str:
    try:
        return URL(f"//{headers.get('host', 'localhost')}").hostname or ""
    except ValueError:
        return ""

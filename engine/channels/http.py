"""Requests to a platform. It is aiohttp because httpx logs each address, and WeChat's hold the secrets."""

import json
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import aiohttp

from .. import limits
from ..support.jsonl import encoded
from ..support.loopback import stays_on_machine
from .channel import PlatformError

_TIMEOUT = 10  # seconds
_MAY_PASS = (408, 425, 429)


@dataclass(frozen=True)
class Content:
    media_type: str
    body: bytes

    def json(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self.body))
        except (ValueError, TypeError):
            raise PlatformError("the platform's answer is not a JSON object", may_pass=True) from None


class Http:
    def __init__(self, base: str, headers: dict[str, str] | None = None) -> None:
        self._base, self._headers = base.rstrip("/"), {"Content-Type": "application/json", **(headers or {})}
        self._session: aiohttp.ClientSession | None = None

    async def request(self, path: str, query: dict[str, str] | None = None, body: Any = None) -> Content:
        """With a body it is a POST. Raises PlatformError."""
        method, data = ("GET", None) if body is None else ("POST", encoded(body))
        try:
            async with self._open().request(
                method, self._base + path, params=query, data=data, allow_redirects=False
            ) as response:
                if response.status >= 300:
                    may_pass = response.status >= 500 or response.status in _MAY_PASS
                    raise PlatformError(f"the platform answered with status {response.status}", may_pass)
                return Content(response.content_type, await _read(response))
        except (aiohttp.ClientError, TimeoutError) as error:
            raise PlatformError(f"the platform did not answer: {type(error).__name__}", may_pass=True) from None

    async def close(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    def _open(self) -> aiohttp.ClientSession:
        if self._session is None:
            self._session = aiohttp.ClientSession(
                headers=self._headers,
                timeout=aiohttp.ClientTimeout(_TIMEOUT),
                cookie_jar=aiohttp.DummyCookieJar(),
                trust_env=not stays_on_machine(urlsplit(self._base).hostname or ""),
            )
        return self._session


async def _read(response: aiohttp.ClientResponse) -> bytes:
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > limits.PLATFORM_ANSWER:
            raise PlatformError(f"the platform's answer is over {limits.PLATFORM_ANSWER} bytes", may_pass=False)
    return bytes(body)

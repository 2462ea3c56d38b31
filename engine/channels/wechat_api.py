"""Calls to WeChat's and WeCom's servers, with their access token."""

import asyncio
from time import monotonic
from typing import Any

from .channel import PlatformError
from .http import Content, Http

_STALE_TOKEN = (40001, 40014, 42001)
_BUSY = (-1, 45009, 45011, 45033, *_STALE_TOKEN)
_MEANINGS = {
    40164: "this machine's address is not on the account's allowlist",
    60020: "this machine's address is not on the app's allowlist",
    45015: "the customer has not written for too long",
    45047: "too many messages have been sent since the customer's last",
    48001: "the account may not send messages later: leave out `app_secret`",
}
_MARGIN = 120  # seconds before its end at which a token is renewed


class WeChatError(PlatformError):
    def __init__(self, call: str, code: int, message: str) -> None:
        # What follows in WeCom's message is a hint's number and a link.
        meaning = _MEANINGS.get(code) or message.split(",")[0][:100]
        super().__init__(f"{call} answered {code}: {meaning}", may_pass=code in _BUSY)
        self.code = code


class WeChatApi:
    """Both platforms give each process the same token while it is valid, so none need be stored."""

    def __init__(self, base: str, token_call: str, query: dict[str, str] | None, body: dict[str, str] | None) -> None:
        self._http, self._token_request = Http(f"{base.rstrip('/')}/cgi-bin/"), (token_call, query, body)
        self._token, self._expires, self._lock = "", 0.0, asyncio.Lock()

    async def call(self, name: str, body: Any) -> dict[str, Any]:
        return (await self.content(name, {}, body)).json()

    async def content(self, name: str, query: dict[str, str], body: Any = None) -> Content:
        token = await self._valid_token("")
        try:
            return await self._request(name, query | {"access_token": token}, body)
        except WeChatError as error:
            if error.code not in _STALE_TOKEN:
                raise
        return await self._request(name, query | {"access_token": await self._valid_token(token)}, body)

    async def close(self) -> None:
        await self._http.close()

    async def _valid_token(self, stale: str) -> str:
        async with self._lock:
            if self._token == stale or monotonic() >= self._expires:
                given = (await self._request(*self._token_request)).json()
                if not given.get("access_token"):
                    raise PlatformError("the platform gave no access token", may_pass=True)
                self._token, self._expires = given["access_token"], monotonic() + given.get("expires_in", 0) - _MARGIN
            return self._token

    async def _request(self, name: str, query: dict[str, str] | None, body: Any) -> Content:
        content = await self._http.request(f"/{name}", query, body)
        if content.body.lstrip()[:1] == b"{" and (code := content.json().get("errcode")):
            raise WeChatError(name, code, str(content.json().get("errmsg", "")))
        return content

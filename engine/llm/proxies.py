"""Keeps requests to a model on this machine away from the proxy that the environment names.

litellm picks a proxy for each request, and its only switches against that are global. So it is handed our own session.
"""

import asyncio
import atexit
import os
from concurrent.futures import wait
from functools import cache, partial
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from aiohttp import ClientHandlerType, ClientRequest, ClientResponse, ClientSession, DummyCookieJar, TCPConnector

from ..support.loopback import stays_on_machine

# The providers for which litellm takes a session, beside those that it lists as OpenAI-compatible.
_TAKE_A_SESSION = ("openai", "custom_openai", "ollama", "ollama_chat", "openrouter", "mistral", "minimax", "zai")
_TAKE_A_HANDLER = ("anthropic", "gemini", "huggingface")
# For embeddings it hands the session on to fewer of them.
_EMBED_WITH_A_SESSION = ("openai", "litellm_proxy", "nvidia_nim")
_EMBED_WITH_A_HANDLER = ("hosted_vllm", "dashscope", "lm_studio", "llamafile", "infinity")


def would_be_proxied(provider: str, url: str, embeds: bool) -> bool:
    """Whether a proxy would get the requests for a loopback address, as this provider opens its own connections."""
    from litellm import openai_compatible_providers

    address, proxies = urlsplit(url), getproxies()
    if not stays_on_machine(address.hostname or ""):
        return False
    for_chat = (*_TAKE_A_SESSION, *_TAKE_A_HANDLER, *openai_compatible_providers)
    if provider in ((*_EMBED_WITH_A_SESSION, *_EMBED_WITH_A_HANDLER) if embeds else for_chat):
        return False
    return bool(proxies.get(address.scheme) or proxies.get("all")) and not proxy_bypass(address.hostname or "")


def connection_arguments(provider: str, embeds: bool) -> dict[str, Any]:
    """The arguments for litellm with which it uses our session. Call it on the loop that sends the request."""
    loop = asyncio.get_running_loop()
    takes_handler = provider in (_EMBED_WITH_A_HANDLER if embeds else _TAKE_A_HANDLER)
    own_client = {"client": _handler(loop)} if takes_handler else {}
    return {"shared_session": _session(loop), **own_client}


@cache
def _session(loop: asyncio.AbstractEventLoop) -> ClientSession:
    session = ClientSession(connector=TCPConnector(limit=0), cookie_jar=DummyCookieJar(), middlewares=(_direct,))
    atexit.register(_close, session, loop, os.getpid())
    return session


def _close(session: ClientSession, loop: asyncio.AbstractEventLoop, owner: int) -> None:
    """Or aiohttp complains of open connections as the host's process ends. In a forked one the loop does not run."""
    if os.getpid() == owner:
        wait([asyncio.run_coroutine_threadsafe(session.close(), loop)], timeout=1)
    session.detach()


@cache
def _handler(loop: asyncio.AbstractEventLoop) -> Any:
    from litellm.llms.custom_httpx.http_handler import AsyncHTTPHandler

    handler = AsyncHTTPHandler(shared_session=_session(loop))
    # After a failed connection it tries once more with a new client, which would otherwise go through the proxy.
    handler.create_client = partial(handler.create_client, shared_session=_session(loop))
    return handler


async def _direct(request: ClientRequest, send: ClientHandlerType) -> ClientResponse:
    if stays_on_machine(request.url.host or ""):
        request.proxy = None
    return await send(request)

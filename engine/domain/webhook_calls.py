"""Actions and checks that are JSON requests to a back end."""

import asyncio
import json
import os
from functools import cache
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

import httpx
from pydantic_core import to_jsonable_python

from .. import limits
from ..api.action_results import FAILED, replayed
from ..api.actions import READING_KINDS, Action, ActionCall, NotDone, Refusal
from ..api.slot_values import untyped_slots
from ..errors import GaikouError
from ..support import event_loop
from ..support.jsonl import encoded
from ..support.logs import log
from ..support.loopback import stays_on_machine
from ..support.plain_data import freeze, thaw
from .endpoints import Endpoint

_SIGNALS = {"$refusal": str, "$offer": list, "$slot": str, "$failed": bool, "$never_done": bool, "$parts": list}
_NEVER_SENT = (httpx.ConnectError, httpx.InvalidURL, httpx.UnsupportedProtocol, httpx.ProxyError)
# A timeout, a conflict, as with a call that is under way, and a proxy's word that its client has gone.
_MAY_HAVE_RUN = (408, 409, 423, 425, 499)


def webhook(endpoint: Endpoint) -> Action:
    async def action(call: ActionCall) -> Any:
        body = await asyncio.wrap_future(event_loop.submit(_post(endpoint, encoded(_body(call)), call.idempotency_key)))
        answer = replayed(_result(body, call))
        if answer is FAILED:
            raise NotDone("the webhook answered that it failed")
        if isinstance(answer, Refusal):
            raise answer
        return answer

    return action


def _body(call: ActionCall) -> dict[str, Any]:
    return vars(call) | {
        "slots": untyped_slots(call.slots),
        "previous": call.previous and untyped_slots(call.previous),
        "data": freeze(call.data),
        "lines": [{"slots": untyped_slots(it.slots), "notes": it.notes, "data": freeze(it.data)} for it in call.lines],
        "context": to_jsonable_python(dict(call.context), serialize_unknown=True, inf_nan_mode="null"),
        "now": call.now.isoformat(),
    }


async def _post(endpoint: Endpoint, body: bytes, key: str) -> str:
    """No error repeats the address or a header, as either may hold a secret."""
    headers = httpx.Headers({"Content-Type": "application/json"})
    headers.update({**endpoint.headers, "Idempotency-Key": key})
    try:
        async with (
            asyncio.timeout(endpoint.timeout),
            _client(os.getpid(), stays_on_machine(httpx.URL(endpoint.url).host)).stream(
                "POST", endpoint.url, content=body, headers=headers
            ) as response,
        ):
            if not response.is_success:
                turned_away = response.is_client_error and response.status_code not in _MAY_HAVE_RUN
                raise (NotDone if turned_away else GaikouError)(
                    f"the webhook answered with status {response.status_code}"
                )
            return (await _content(response)).decode(response.encoding or "utf-8").removeprefix("\ufeff")
    except _NEVER_SENT as error:
        raise NotDone(f"the webhook was not reached: {type(error).__name__}") from None
    except UnicodeDecodeError as error:
        raise GaikouError(f"the webhook's answer is not {error.encoding}: state its charset in Content-Type") from None
    except TimeoutError:
        raise GaikouError(f"the webhook did not answer within {endpoint.timeout:g} s") from None
    except httpx.HTTPError as error:
        raise GaikouError(f"the request to the webhook failed: {type(error).__name__}") from None


async def _content(response: httpx.Response) -> bytes:
    content = bytearray()
    async for part in response.aiter_bytes():
        content += part
        if len(content) > limits.WEBHOOK_ANSWER:
            raise GaikouError(f"the webhook's answer is over {limits.WEBHOOK_ANSWER} bytes")
    return bytes(content)


def _result(body: str, call: ActionCall) -> dict[str, Any]:
    try:
        result = json.loads(body.strip() or "{}")
    except (ValueError, RecursionError) as error:
        raise GaikouError(f"the webhook's answer cannot be read as JSON: {error}") from None
    if not isinstance(result, dict):
        result = {} if result is None else {"result": result}
    # A typed back end sends the fields that it has not set as null or empty.
    signals = {key: it for key, it in result.items() if key.startswith("$") and it}
    if wrong := next((key for key, it in signals.items() if not isinstance(it, _SIGNALS.get(key, ()))), None):
        raise GaikouError(
            f"the webhook's `{wrong}` is not known or of the wrong type: use one of {', '.join(_SIGNALS)}"
        )
    return signals | {key: it for key, it in result.items() if key[:1] != "$" and _is_readable(key, it, call)}


def _is_readable(key: str, item: Any, call: ActionCall) -> bool:
    """An action has had its effect, so a date that is none must not make it look failed."""
    try:
        thaw(item)
    except (ValueError, TypeError, RecursionError) as error:
        if call.kind in READING_KINDS:
            raise GaikouError(f"the webhook's `{key}` cannot be read: {error}") from None
        log.error("The webhook's %r cannot be read, and is left out of the action's data: %s", key, error)
        return False
    return True


@cache
def _client(process: int, direct: bool) -> httpx.AsyncClient:
    """It follows no redirect, and keeps no cookie, which would pass from one customer's call to the next."""
    no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
    pool = httpx.Limits(max_keepalive_connections=20)
    transport = httpx.AsyncHTTPTransport(limits=pool) if direct else None  # given one, httpx looks for no proxy
    return httpx.AsyncClient(timeout=None, limits=pool, cookies=no_cookies, transport=transport)

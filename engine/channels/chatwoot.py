"""Chatwoot, as an agent bot. The bot has a conversation for as long as its status is pending."""

import datetime as dt
import hmac
import json
from collections.abc import Mapping
from typing import Any

from .channel import Abilities, Address, Callback, Channel, Incoming, Outgoing, Received, Refused, check_fresh
from .http import Http
from .settings import COMMON, SECRET, WEB_ADDRESS, Setting

_WITH_BUTTONS = "Channel::WebWidget"
_STATUS_KINDS: dict[str, Any] = {"resolved": "ended", "pending": "returned"}


class Chatwoot(Channel):
    name = "chatwoot"
    settings = COMMON | {
        "url": Setting(WEB_ADDRESS, "write Chatwoot's address, as in https://app.chatwoot.com"),
        "access_token": Setting(SECRET, "copy the agent bot's access token"),
        "secret": Setting(
            SECRET, "copy the agent bot's secret; if Chatwoot shows none, set `url_token`", unless="url_token"
        ),
        "url_token": Setting(
            r"[\w-]{24,}", "make up 24 letters or more, and end the bot's address in ?token= and them", ""
        ),
    }
    max_body, retry_status = 2**20, 500  # Chatwoot does not try again after a 503
    abilities = Abilities(150_000, buttons=20, button_bytes=1000, text_bytes_with_buttons=150_000, has_notes=True)

    def __init__(self, given: Mapping[str, str]) -> None:
        super().__init__(given)
        self._secret, self._url_token = given["secret"].encode(), given["url_token"].encode()
        self._http = Http(given["url"], {"api_access_token": given["access_token"]})

    def receive(self, callback: Callback) -> Received:
        self._verify(callback)
        try:
            message = _incoming(json.loads(callback.body))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise Refused(400, "the body is not one of Chatwoot's events") from None
        return Received([message] if message else [])

    async def send(self, address: Address, message: Outgoing) -> None:
        items = [{"title": it["title"], "value": it["payload"]} for it in message.buttons]
        menu = {"content_type": "input_select", "content_attributes": {"items": items}} if items else {}
        await self._post(address, "messages", {"content": message.text, "message_type": "outgoing", **menu})

    async def hand_off(self, address: Address, summary: str) -> None:
        await self._post(address, "messages", {"content": summary, "message_type": "outgoing", "private": True})
        await self._post(address, "toggle_status", {"status": "open"})

    async def close(self) -> None:
        await self._http.close()

    def _verify(self, callback: Callback) -> None:
        if self._url_token and not hmac.compare_digest(self._url_token, callback.query.get("token", "").encode()):
            raise Refused(403, "the address does not end in the `url_token`")
        if self._secret:
            timestamp, given = (callback.headers.get(f"x-chatwoot-{it}", "") for it in ("timestamp", "signature"))
            signature = hmac.new(self._secret, f"{timestamp}.".encode() + callback.body, "sha256").hexdigest()
            if not hmac.compare_digest(f"sha256={signature}".encode(), given.encode()):
                raise Refused(403, "the signature is wrong: the `secret` differs from the agent bot's")
            check_fresh(timestamp)

    async def _post(self, address: Address, action: str, body: dict[str, Any]) -> None:
        await self._http.request(
            f"/api/v1/accounts/{int(address[0])}/conversations/{int(address[1])}/{action}", body=body
        )


def _incoming(event: dict[str, Any]) -> Incoming | None:
    """Chatwoot also reports the bot's own messages, notes and edits, none of which is for the bot."""
    name = event["event"]
    if name in ("conversation_resolved", "conversation_status_changed"):
        return _status_change(event)
    if name not in ("message_created", "message_updated") or event.get("private"):
        return None
    conversation, sender = event["conversation"], event.get("sender") or {}
    message = Incoming(
        str(event["id"]), _address(event["account"]["id"], conversation), text=event.get("content") or ""
    )
    message.with_agents = conversation["status"] in ("open", "snoozed")
    message.has_buttons = conversation.get("channel") == _WITH_BUTTONS
    message.user = str(conversation.get("meta", {}).get("sender", {}).get("id", ""))
    if name == "message_updated":
        chosen = (event.get("content_attributes") or {}).get("submitted_values")
        if not chosen or event.get("content_type") != "input_select":
            return None
        message.id, message.kind, message.text = f"{message.id}:chosen", "button", str(chosen[0]["value"])
    elif event["message_type"] == "incoming":
        message.user = str(sender.get("id", message.user))
        message.order, message.sent = int(event["id"]), _seconds(event.get("created_at"))
        files = (it for it in event.get("attachments") or () if it.get("data_url") and it["file_type"] != "audio")
        message.attachments = [{"type": str(it["file_type"]), "url": str(it["data_url"])} for it in files]
    elif event["message_type"] == "outgoing" and sender.get("type") == "user" and message.text:
        message.kind = "agent"
    else:
        return None
    return message


def _status_change(conversation: dict[str, Any]) -> Incoming | None:
    if not (kind := _STATUS_KINDS.get(conversation["status"])):
        return None
    account = (conversation.get("account") or {}).get("id") or conversation["messages"][0]["account_id"]
    moment = conversation.get("updated_at") or conversation.get("timestamp")
    return Incoming(f"{kind}:{moment}", _address(account, conversation), kind)


def _seconds(created: Any) -> float | None:
    return dt.datetime.fromisoformat(created).timestamp() if isinstance(created, str) and "T" in created else None


def _address(account: Any, conversation: dict[str, Any]) -> Address:
    return str(int(account)), str(int(conversation["id"]))

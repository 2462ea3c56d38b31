"""Chatwoot, as an agent bot sees it."""

import hmac
import json
import re
import threading
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from itertools import count
from typing import ClassVar
from uuid import uuid4

from .base import PICTURE, VOICE, Answer, Call, Callback, Heard, Json, Platform, Refusal, Route, seconds

ACCOUNT = {"id": 7, "name": "Shop"}
INBOX = {"id": 3, "name": "Support"}
BOT = {"id": 1, "name": "Bot", "type": "agent_bot"}
AGENT = {"id": 2, "name": "Li", "email": "li@example.com", "type": "user"}
WIDGET = "Channel::WebWidget"
# Assumed: these show buttons, and all but the widget report a click as an ordinary message.
WITH_BUTTONS = (WIDGET, "Channel::Whatsapp", "Channel::Telegram", "Channel::FacebookPage", "Channel::Line")
FILES = {"image": (PICTURE, "image/png"), "audio": (VOICE, "audio/amr")}


@dataclass
class _Conversation:
    id: int
    user: str
    status: str = "pending"
    messages: dict[int, Json] = field(default_factory=dict)


class Chatwoot(Platform):
    """The calls are named "send", "note", "hand_off", "set_state" and "media".

    Events that follow from the bot's own calls, such as the echo of a message, are delivered in the background and in
    no order. They take their own turns at `targets`, and `settle` waits for them.
    """

    name = "chatwoot"
    access_token, secret = "bot-access-token", "webhook-secret"
    fault_codes: ClassVar = {"busy": 429, "refused": 422}
    retry_pause = 3.0
    inbox = WIDGET
    keep_pending = False  # if set, a failed delivery does not move the conversation to the agents
    account_in_events = True  # older servers leave `account` out of a conversation

    def __init__(self) -> None:
        super().__init__()
        self.settings = {"url": self.url, "access_token": self.access_token, "secret": self.secret}
        self.identities: dict[str, str] = {}  # the verified `identifier` of each user who has signed in
        self._by_user: dict[str, _Conversation] = {}
        self._by_id: dict[int, _Conversation] = {}
        self._ids, self._job_turns = count(90_001), count()
        self._jobs: set[object] = set()

    def user_id(self, user: str) -> str:
        """The contact's id, or the identifier of a user in `identities`."""
        return self.identities.get(user) or str(self._contact(self._of(user))["id"])

    def callback(
        self, user: str, text: str, *, timestamp: float | None = None, forged: bool = False, body: bytes | None = None
    ) -> Callback:
        event = self._incoming(user, text)
        return self._signed(_encode(event) if body is None else body, str(uuid4()), timestamp, forged)

    def say(self, user: str, text: str, repeats: int = 1) -> bool:
        event = self._incoming(user, text)
        return self._post_all([event] * repeats)

    def send_picture(self, user: str) -> bool:
        return self._post(self._incoming(user, None, "image"))

    def send_voice(self, user: str) -> bool:
        return self._post(self._incoming(user, None, "audio"))

    def click(self, user: str, title: str) -> bool:
        menu, value = self._button(user, title)
        if self.inbox != WIDGET:
            return self.say(user, title)
        with self._lock:
            message = self._of(user).messages[menu.id]
            chosen = {"submitted_values": [{"title": title, "value": value}]}
            message["content_attributes"] = message["content_attributes"] | chosen
            event = self._message_event("message_updated", self._of(user), message)
        return self._post(event)

    def agent_says(self, user: str, text: str, private: bool = False) -> bool:
        opened = self._agent_sets(user, "open")
        return self._post(self._add(self._of(user), "outgoing", AGENT, text, private=private)) and opened

    def agent_ends(self, user: str) -> bool:
        return self._agent_sets(user, "resolved")

    def agent_returns(self, user: str) -> bool:
        return self._agent_sets(user, "pending")

    def with_agents(self, user: str) -> bool:
        return self._of(user).status == "open"

    def settle(self) -> None:
        self.wait_for(lambda: not self._jobs)

    def _key(self, user: str) -> str:
        return user

    def _of(self, user: str) -> _Conversation:
        with self._lock:
            if user not in self._by_user:
                chat = _Conversation(101 + len(self._by_id), user)
                self._by_user[user] = self._by_id[chat.id] = chat
            return self._by_user[user]

    def _contact(self, chat: _Conversation) -> Json:
        """Unlike the other senders of a message, a contact has no `type`."""
        known = {"id": 5000 + chat.id, "name": chat.user, "identifier": self.identities.get(chat.user)}
        return known | {"email": None, "phone_number": None, "additional_attributes": {}, "custom_attributes": {}}

    def _describe(self, chat: _Conversation) -> Json:
        contact, verified = self._contact(chat), chat.user in self.identities
        last = next((it for it in reversed(chat.messages.values()) if not it["private"]), None)
        return {
            "id": chat.id,
            "status": chat.status,
            "channel": self.inbox,
            "inbox_id": INBOX["id"],
            "can_reply": True,
            "contact_inbox": {"contact_id": contact["id"], "inbox_id": INBOX["id"], "hmac_verified": verified},
            "meta": {"sender": contact | {"type": "contact"}, "assignee": None, "hmac_verified": verified},
            "messages": [_stored(chat, last)] if last else [],
            "labels": [],
            "additional_attributes": {},
            "custom_attributes": {},
            "timestamp": seconds(),
            "updated_at": datetime.now(UTC).timestamp(),
            **({"account": ACCOUNT} if self.account_in_events else {}),
        }

    def _message_event(self, event: str, chat: _Conversation, message: Json) -> Json:
        return message | {"event": event, "account": ACCOUNT, "inbox": INBOX, "conversation": self._describe(chat)}

    def _add(self, chat: _Conversation, kind: str, sender: Json, content: str | None, **more: object) -> Json:
        with self._lock:
            now = datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
            message = {"id": next(self._ids), "message_type": kind, "sender": sender, "content": content}
            message |= {"content_type": "text", "content_attributes": {}, "private": False, "source_id": None}
            chat.messages[message["id"]] = message = message | {"created_at": now} | more
            return self._message_event("message_created", chat, message)

    def _incoming(self, user: str, text: str | None, file: str | None = None) -> Json:
        chat, more = self._of(user), {}
        if file:
            url = f"{self.url}/rails/active_storage/blobs/redirect/{file}"
            attachment = {"id": next(self._ids), "account_id": ACCOUNT["id"], "file_type": file, "data_url": url}
            more["attachments"] = [attachment | {"file_size": len(FILES[file][0])}]
        with self._lock:
            if chat.status in ("resolved", "snoozed"):
                self._later(self._set(chat, "pending" if chat.status == "resolved" else "open"))
            return self._add(chat, "incoming", self._contact(chat) | {"account": ACCOUNT}, text, **more)

    def _set(self, chat: _Conversation, status: str) -> list[Json]:
        """Changes the status and gives the events that tell of it."""
        with self._lock:
            if status == chat.status:
                return []
            changed = {"changed_attributes": [{"status": {"previous_value": chat.status, "current_value": status}}]}
            chat.status = status
            older = {"open": "conversation_opened", "resolved": "conversation_resolved"}.get(status)
            events = [{"event": it} | changed for it in ("conversation_status_changed", "conversation_updated")]
            return [self._describe(chat) | it for it in ([{"event": older}] if older else []) + events]

    def _agent_sets(self, user: str, status: str) -> bool:
        self.settle()  # a person is slower than a webhook
        return self._post_all(self._set(self._of(user), status))

    def _signed(self, body: bytes, delivery: str, timestamp: float | None = None, forged: bool = False) -> Callback:
        stamp, key = str(seconds(timestamp)), "guessed" if forged else self.secret
        signature = hmac.new(key.encode(), f"{stamp}.".encode() + body, "sha256").hexdigest()
        headers = {"X-Chatwoot-Timestamp": stamp, "X-Chatwoot-Signature": f"sha256={signature}"}
        return {}, {"Content-Type": "application/json", "X-Chatwoot-Delivery": delivery, **headers}, body

    def _retries(self, status: int | None) -> bool:
        return status in (429, 500)

    def _post(self, event: Json, background: bool = False) -> bool:
        build = partial(self._signed, _encode(event), str(uuid4()))
        if self._deliver(build, self._job_turns if background else None) is not None:
            return True
        if event["event"].startswith("message_") and not self.keep_pending:  # an echo counts too
            with self._lock:
                if (chat := self._by_id[event["conversation"]["id"]]).status == "pending":
                    self._later(self._set(chat, "open"))
        return False

    def _post_all(self, events: list[Json]) -> bool:
        return False not in [self._post(it) for it in events]

    def _later(self, events: list[Json]) -> None:
        def run(event: Json, job: object) -> None:
            try:
                self._post(event, background=True)
            finally:
                self._jobs.discard(job)

        for event in events if self.targets and not self.closing.is_set() else []:
            self._jobs.add(job := object())
            threading.Thread(target=run, args=(event, job), daemon=True).start()

    def _route(self, call: Call) -> Route | None:
        if found := re.fullmatch(r"/rails/active_storage/(blobs/redirect|disk)/(image|audio)", call.path):
            content, kind = FILES[found[2]]
            if found[1] == "disk":
                return "media", lambda _: Answer(content, headers={"Content-Type": kind})
            return "media", lambda _: Answer(b"", 302, {"Location": f"{self.url}/rails/active_storage/disk/{found[2]}"})
        if not call.path.startswith("/api/v1/accounts/"):
            return None
        if call.method == "POST" and call.path.endswith("/messages"):
            return "note" if call.json.get("private") else "send", self._send
        if call.method == "POST" and call.path.endswith("/toggle_status"):
            return "hand_off" if call.json.get("status") == "open" else "set_state", self._toggle
        return "forbidden", self._forbid

    def _authorize(self, name: str, call: Call) -> None:
        if name != "media" and call.headers["api_access_token"] != self.access_token:
            raise Refusal(401, "Invalid Access Token")

    def _error(self, refusal: Refusal) -> Answer:
        return Answer({"error": refusal.reason}, refusal.code)

    def _malformed(self, reason: str) -> Refusal:
        return Refusal(422, reason)

    def _forbid(self, call: Call) -> Json:
        raise Refusal(401, "Access to this endpoint is not authorized for bots")

    def _addressed(self, call: Call) -> _Conversation:
        found = re.fullmatch(r"/api/v1/accounts/(\d+)/conversations/(\d+)/\w+", call.path)
        if found and int(found[1]) != ACCOUNT["id"]:
            raise Refusal(401, "Bot is not authorized to access this account")
        if not found or int(found[2]) not in self._by_id:
            raise Refusal(404, "Resource could not be found")
        if call.headers.get_content_type() != "application/json":
            raise Refusal(422, "the body is not declared as JSON")
        return self._by_id[int(found[2])]

    def _send(self, call: Call) -> Json:
        chat, content, private = self._addressed(call), call.json["content"], bool(call.json.get("private"))
        kind, attributes = call.json.get("content_type") or "text", call.json.get("content_attributes") or {}
        items = attributes.get("items", []) if kind == "input_select" else []
        if call.json.get("message_type", "outgoing") != "outgoing" or len(content) > 150_000:
            raise Refusal(422, "the message is not outgoing, or is too long")
        if kind == "input_select" and (not items or any(set(it) != {"title", "value"} for it in items)):
            raise Refusal(422, "items are required, each with only a title and a value")
        text = _liquid(content, {"contact.name": chat.user, "account.name": ACCOUNT["name"], "agent.name": BOT["name"]})
        event = self._add(
            chat, "outgoing", BOT, text, private=private, content_type=kind, content_attributes=attributes
        )
        if private:
            self._notes[chat.user].append(text)
        else:
            shown = items if self.inbox in WITH_BUTTONS else []
            titles, values = [it["title"] for it in shown], [it["value"] for it in shown]
            self._heard[chat.user].append(Heard(text, titles, values, event["id"]))
        self._later([event])
        return _stored(chat, chat.messages[event["id"]])

    def _toggle(self, call: Call) -> Json:
        chat = self._addressed(call)
        status = call.json.get("status") or ("resolved" if chat.status == "open" else "open")
        if status not in ("open", "resolved", "pending", "snoozed"):
            raise Refusal(422, "invalid status")
        self._later(self._set(chat, status))
        return {"meta": {}, "payload": {"success": True, "conversation_id": chat.id, "current_status": status}}


def _stored(chat: _Conversation, message: Json) -> Json:
    """A message as the API and a conversation give it, with numbers for its type and its time."""
    numbers = {"message_type": int(message["message_type"] == "outgoing")}
    numbers["created_at"] = int(datetime.fromisoformat(message["created_at"]).timestamp())
    return message | numbers | {"account_id": ACCOUNT["id"], "conversation_id": chat.id}


def _encode(event: Json) -> bytes:
    """Rails escapes these three characters, so a signature checked over JSON written anew would not match."""
    text = json.dumps(event, ensure_ascii=False, separators=(",", ":"))
    return re.sub("[<>&]", lambda it: f"\\u{ord(it[0]):04x}", text).encode()


def _liquid(content: str, variables: dict[str, str]) -> str:
    """Enough of Liquid to show what it does to a message: variables, quoted strings and raw blocks.

    Code in backticks is made raw first. Any other tag counts as a syntax error, which leaves the content as it came.
    """

    def render(found: re.Match[str]) -> str:
        raw, output = found.groups()
        if raw is not None:
            return raw
        if output is None:
            raise SyntaxError
        quoted = re.fullmatch(r"""(["'])(.*)\1""", output.strip(), re.DOTALL)
        return quoted[2] if quoted else variables.get(output.strip(), "")

    source = re.sub(r"(?s)`.*?`", r"{% raw %}\g<0>{% endraw %}", content)
    try:
        return re.sub(r"(?s)\{%\s*raw\s*%\}(.*?)\{%\s*endraw\s*%\}|\{\{([^}]*)\}\}|\{[{%]", render, source)
    except SyntaxError:
        return content

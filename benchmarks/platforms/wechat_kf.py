"""WeCom's customer service (微信客服), whose callbacks only say that there is something to fetch."""

import re
import secrets
import time
from hashlib import sha256
from typing import ClassVar

from .base import HOUR, PICTURE, VOICE, Call, Callback, Heard, Json, Refusal, Route, WeChat, seconds, sized, xml

NEW, BOT, QUEUE, AGENT, ENDED = range(5)
MOVES = {NEW: (BOT, QUEUE, AGENT), BOT: (QUEUE, AGENT), QUEUE: (AGENT,), AGENT: (AGENT, ENDED)}
OK = {"errcode": 0, "errmsg": "ok"}
INVALID = 40058  # assumed for every parameter that is out of bounds


class WeChatKf(WeChat):
    """The calls are named "token", "accounts", "sync_msg", "send", "state", "hand_off", "set_state" and "media".

    The documents disagree on whether an error status is retried. Here only the lack of an answer is.
    """

    name = "wechat-kf"
    receiver, secret, open_kfid, servicer = "ww0123456789abcdef", "kf-secret", "wkAJ2GCAAAZSfhHCt7IFSvLKtMPxyJTw", "li"
    unknown_token = 40014
    fault_codes: ClassVar = {"busy": 45009, "refused": 60020}
    page_size: int | None = None  # if set, no page is longer and an empty page comes before each

    def __init__(self) -> None:
        super().__init__()
        self.settings = {"corp_id": self.receiver, "secret": self.secret, "token": self.token, "aes_key": self.aes_key}
        self.settings["api_base"] = self.url
        self._log: list[Json] = []
        self._states: dict[str, int] = {}
        self._sent: set[str] = set()
        self._cursors: dict[str, tuple[int, bool]] = {}  # a place in the log, and whether an empty page led to it
        self._sync_tokens: dict[str, float] = {}  # when each expires
        self._codes: dict[str, str] = {}  # the customer for whom each unspent msg_code is

    def user_id(self, user: str) -> str:
        return "wm" + sha256(user.encode()).hexdigest()[:30]

    def handshake(self, *, forged: bool = False) -> bool:
        plain, stamp = str(secrets.randbits(63)).encode(), self._stamp()
        echo = self._encrypt(plain)
        query = {"msg_signature": self._sign(*stamp.values(), echo, forged=forged), **stamp, "echostr": echo}
        return self._request("GET", (query, {}, b"")) == (200, plain)

    def callback(
        self, user: str, text: str, *, timestamp: float | None = None, forged: bool = False, body: bytes | None = None
    ) -> Callback:
        self._write(user, "text", {"content": text})
        return self._notice(timestamp, forged, body)

    def say(self, user: str, text: str, repeats: int = 1) -> bool:
        self._write(user, "text", {"content": text})
        return self._notify(repeats)

    def say_long_ago(self, user: str, text: str, hours: float = 24) -> None:
        """Adds an old message, with no callback."""
        self._write(user, "text", {"content": text}, age=hours * HOUR)

    def send_picture(self, user: str) -> bool:
        self._write(user, "image", {"media_id": self._upload(PICTURE, "image/png")})
        return self._notify()

    def send_voice(self, user: str) -> bool:
        self._write(user, "voice", {"media_id": self._upload(VOICE, "audio/amr")})
        return self._notify()

    def click(self, user: str, title: str) -> bool:
        self._write(user, "text", {"content": title, "menu_id": self._button(user, title)[1]})
        return self._notify()

    def agent_says(self, user: str, text: str) -> bool:
        with self._lock:
            if self._states.get(self.user_id(user)) != AGENT:
                self._states[self.user_id(user)] = AGENT
                self._event(user, "session_status_change", change_type=1, new_servicer_userid=self.servicer)
            self._append(5, "text", {"content": text}, **self._parties(user), servicer_userid=self.servicer)
        return self._notify()

    def agent_ends(self, user: str) -> bool:
        with self._lock:
            self._states[self.user_id(user)] = ENDED
            code = self._code(self.user_id(user))
            self._event(user, "session_status_change", change_type=3, old_servicer_userid=self.servicer, msg_code=code)
        return self._notify()

    def fail_late(self, user: str, fail_type: int = 0) -> bool:
        """The latest message turns out not to have arrived, so it leaves `heard`."""
        with self._lock:
            lost = self._heard[self.user_id(user)].pop()
            self._event(user, "msg_send_fail", fail_msgid=lost.id, fail_type=fail_type)
        return self._notify()

    def with_agents(self, user: str) -> bool:
        return self._states.get(self.user_id(user)) in (QUEUE, AGENT)

    def _parties(self, user: str) -> Json:
        return {"open_kfid": self.open_kfid, "external_userid": self.user_id(user)}

    def _append(self, origin: int, kind: str, content: Json, age: float = 0, **more: str) -> None:
        head = {"msgid": secrets.token_urlsafe(18), "send_time": int(time.time() - age), "origin": origin}
        self._log.append({**head, **more, "msgtype": kind, kind: content})

    def _write(self, user: str, kind: str, content: Json, age: float = 0) -> None:
        customer = self.user_id(user)
        with self._lock:
            if self._states.get(customer, ENDED) == ENDED:
                self._states[customer] = NEW
            self._allowance[customer] = 5, time.time() - age + 48 * HOUR
            self._append(3, kind, content, age, **self._parties(user))

    def _event(self, user: str, kind: str, **more: str | int) -> None:
        self._append(4, "event", {"event_type": kind, **self._parties(user), **more})

    def _code(self, customer: str) -> str:
        code = secrets.token_urlsafe(24)
        self._codes[code] = customer
        return code

    def _notice(self, timestamp: float | None = None, forged: bool = False, body: bytes | None = None) -> Callback:
        token, stamp = "ENC" + secrets.token_hex(20), self._stamp(timestamp)
        self._sync_tokens[token] = time.time() + 600
        event = {"MsgType": "event", "Event": "kf_msg_or_event", "Token": token, "OpenKfId": self.open_kfid}
        plain = xml(ToUserName=self.receiver, CreateTime=seconds(timestamp), **event)
        sealed = self._encrypt(plain if body is None else body)
        query = {"msg_signature": self._sign(*stamp.values(), sealed, forged=forged), **stamp}
        return query, {"Content-Type": "text/xml"}, xml(ToUserName=self.receiver, Encrypt=sealed, AgentID="")

    def _notify(self, repeats: int = 1) -> bool:
        notice = self._notice()
        return None not in [self._deliver(lambda: notice) for _ in range(repeats)]

    def _route(self, call: Call) -> Route | None:
        move = "hand_off" if call.json.get("service_state") in (QUEUE, AGENT) else "set_state"
        return {
            "GET /cgi-bin/gettoken": ("token", self._token),
            "GET /cgi-bin/media/get": ("media", self._download),
            "POST /cgi-bin/kf/account/list": ("accounts", self._accounts),
            "POST /cgi-bin/kf/sync_msg": ("sync_msg", self._sync),
            "POST /cgi-bin/kf/send_msg": ("send", self._send),
            "POST /cgi-bin/kf/send_msg_on_event": ("send", self._send_on_event),
            "POST /cgi-bin/kf/service_state/get": ("state", self._state),
            "POST /cgi-bin/kf/service_state/trans": (move, self._move),
        }.get(f"{call.method} {call.path}")

    def _token(self, call: Call) -> Json:
        if call.query.get("corpid") != self.receiver:
            raise Refusal(40013, "invalid corpid")
        if call.query.get("corpsecret") != self.secret:
            raise Refusal(40001, "invalid secret")
        return OK | self._grant()

    def _accounts(self, call: Call) -> Json:
        accounts = [{"open_kfid": self.open_kfid, "name": "客服", "avatar": "", "manage_privilege": True}]
        return OK | {"account_list": accounts[call.json.get("offset", 0) :]}

    def _check_account(self, call: Call) -> None:
        if call.json.get("open_kfid") != self.open_kfid:
            raise Refusal(95000, "invalid open_kfid")

    def _customer(self, call: Call, key: str = "external_userid") -> str:
        self._check_account(call)
        if call.json[key] not in self._allowance:
            raise Refusal(40096, "invalid external userid")
        return call.json[key]

    def _sync(self, call: Call) -> Json:
        self._check_account(call)
        token, cursor, limit = call.json.get("token"), call.json.get("cursor"), call.json.get("limit", 1000)
        if token and self._sync_tokens.get(token, 0) < time.time():
            raise Refusal(95007, "invalid msg token")
        if (cursor and cursor not in self._cursors) or not 0 < limit <= 1000:
            raise Refusal(INVALID, "invalid cursor or limit")
        start, was_empty = self._cursors[cursor] if cursor else (0, False)
        empty = self.page_size is not None and not was_empty and start < len(self._log)
        page = [] if empty else self._log[start : start + min(limit, self.page_size or limit)]
        end = start + len(page)
        cursor = sha256(f"{end} {empty}".encode()).hexdigest()[:24]
        self._cursors[cursor] = end, empty
        kept = [it for it in page if it["send_time"] > time.time() - 72 * HOUR]
        return OK | {"next_cursor": cursor, "has_more": int(end < len(self._log)), "msg_list": kept}

    def _read(self, message: Json) -> Heard:
        msgid = message.get("msgid") or secrets.token_urlsafe(18)
        if not re.fullmatch(r"[0-9a-zA-Z_-]{1,32}", msgid):
            raise Refusal(INVALID, "invalid msgid")
        if msgid in self._sent:
            raise Refusal(95033, "repeated msgid")
        if message["msgtype"] == "text":
            return Heard(sized(message["text"]["content"], 2048, 45002), id=msgid)
        if message["msgtype"] != "msgmenu":
            raise Refusal(40008, "invalid message type")
        menu = message["msgmenu"]
        if len(items := menu.get("list", [])) > 10 or any(it["type"] != "click" for it in items):
            raise Refusal(INVALID, "more than ten items, or one that is not a click")
        ends = [sized(menu.get(key, ""), 1024, INVALID, least=0) for key in ("head_content", "tail_content")]
        titles = [sized(it["click"]["content"], 128, INVALID) for it in items]
        values = [sized(it["click"]["id"], 64, INVALID) for it in items]
        return Heard("\n".join(filter(None, ends)), titles, values, msgid)

    def _show(self, customer: str, message: Heard) -> Json:
        self._sent.add(message.id)
        self._heard[customer].append(message)
        return OK | {"msgid": message.id}

    def _send(self, call: Call) -> Json:
        customer, message = self._customer(call, "touser"), self._read(call.json)
        if self._states[customer] not in (NEW, BOT):
            raise Refusal(95018, "send msg session status invalid")
        self._spend(customer, too_late=95002, too_many=95001)
        return self._show(customer, message)

    def _send_on_event(self, call: Call) -> Json:
        message = self._read(call.json)
        if call.json["code"] not in self._codes:
            raise Refusal(INVALID, "invalid or spent code")
        return self._show(self._codes.pop(call.json["code"]), message)

    def _state(self, call: Call) -> Json:
        state = self._states[self._customer(call)]
        return OK | {"service_state": state, "servicer_userid": self.servicer if state == AGENT else ""}

    def _move(self, call: Call) -> Json:
        customer, state = self._customer(call), call.json["service_state"]
        if self._states[customer] == ENDED:
            raise Refusal(95013, "conversation end")
        if state not in MOVES[self._states[customer]]:  # the code is assumed, as is its use for the same state twice
            raise Refusal(95016, "this change of state is not allowed")
        if state == AGENT and call.json.get("servicer_userid") != self.servicer:
            raise Refusal(95014, "not a servicer on duty")
        self._states[customer] = state
        return OK | {"msg_code": "" if state == BOT else self._code(customer)}

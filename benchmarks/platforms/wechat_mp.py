"""A WeChat official account (公众号), which is answered in the response to its callback or later by API."""

import secrets
import time
from hashlib import sha256
from itertools import count
from typing import ClassVar
from xml.etree.ElementTree import ParseError, fromstring

from wechatpy.exceptions import WeChatException

from .base import HOUR, PICTURE, VOICE, Call, Callback, Heard, Json, Refusal, Route, WeChat, seconds, sized, xml


class WeChatMp(WeChat):
    """The calls are named "token", "send" and "media". A hand-off is a passive reply, so no hook sees it.

    It is assumed that a retry repeats the request exactly, and that an error status is not retried.
    """

    name = "wechat-mp"
    receiver, secret, account = "wx0123456789abcdef", "mp-secret", "gh_0123456789ab"
    unknown_token = 40001
    fault_codes: ClassVar = {"busy": 45009, "refused": 48001}
    queues = False  # if set, a transferred customer waits for `agent_says`, and until then still writes to the bot

    def __init__(self, safe: bool = False, can_send: bool = False) -> None:
        super().__init__()
        self.safe, self.can_send = safe, can_send
        self.settings = {"token": self.token}
        if safe:
            self.settings |= {"app_id": self.receiver, "aes_key": self.aes_key}
        if can_send:
            self.settings |= {"app_id": self.receiver, "app_secret": self.secret, "api_base": self.url}
        self.service_errors: list[str] = []  # a user for each time one was told that the account is out of service
        self._ids = count(24_000_000_000_000_000 + secrets.randbits(48))
        self._transferred: set[str] = set()
        self._accepted: set[str] = set()

    def user_id(self, user: str) -> str:
        return "o" + sha256(user.encode()).hexdigest()[:27]

    def handshake(self, *, forged: bool = False) -> bool:
        echo, stamp = str(secrets.randbits(63)), self._stamp()
        query = {"signature": self._sign(*stamp.values(), forged=forged), "echostr": echo, **stamp}
        return self._request("GET", (query, {}, b"")) == (200, echo.encode())

    def callback(
        self, user: str, text: str, *, timestamp: float | None = None, forged: bool = False, body: bytes | None = None
    ) -> Callback:
        """A forgery in safe mode has a good `signature`, which covers no body, and a bad `msg_signature`."""
        return self._build(user, self._message(user, "text", Content=text), timestamp, forged, body)

    def say(self, user: str, text: str, repeats: int = 1) -> bool:
        return self._write(user, self._message(user, "text", Content=text), repeats)

    def send_picture(self, user: str) -> bool:
        media = self._upload(PICTURE, "image/png")
        return self._write(user, self._message(user, "image", PicUrl=f"{self.url}/pic?media_id={media}", MediaId=media))

    def send_voice(self, user: str, recognition: str = "") -> bool:
        media = self._upload(VOICE, "audio/amr")
        return self._write(user, self._message(user, "voice", MediaId=media, Format="amr", Recognition=recognition))

    def click(self, user: str, title: str) -> bool:
        return self._write(user, self._message(user, "text", Content=title, bizmsgmenuid=self._button(user, title)[1]))

    def agent_says(self, user: str, text: str) -> bool:
        """The bot is not told what agents write."""
        if user in self._accepted:
            return True
        self._accepted.add(user)
        return self._event(user, "kf_create_session")

    def agent_ends(self, user: str) -> bool:
        self._transferred.discard(user)
        self._accepted.discard(user)
        return self._event(user, "kf_close_session")

    def with_agents(self, user: str) -> bool:
        return user in self._transferred or user in self._accepted

    def take_reply(self, user: str, body: bytes) -> bool:
        """Acts on the response to a callback, and tells whether it was well formed."""
        if _silent(body):
            return True
        try:
            reply = self._open(body)
            if (reply["ToUserName"], reply["FromUserName"]) != (self.user_id(user), self.account):
                raise ValueError("wrongly addressed")
            int(reply["CreateTime"])
            if reply["MsgType"] == "transfer_customer_service":
                self._transferred.add(user)
            elif reply["MsgType"] == "text":
                self._heard[self.user_id(user)].append(Heard(sized(reply["Content"], 2048, 45002)))
            else:
                raise ValueError("neither a text nor a transfer")
        except (KeyError, ValueError, ParseError, Refusal, WeChatException) as error:
            self.problems.append(f"passive reply: {error!r}")
            return False
        return True

    def _open(self, body: bytes) -> dict[str, str]:
        fields = _fields(body)
        if not self.safe:
            return fields
        if fields["MsgSignature"] != self._sign(fields["TimeStamp"], fields["Nonce"], fields["Encrypt"]):
            raise ValueError("bad signature")
        return _fields(self._cipher.decrypt(fields["Encrypt"], self.receiver).encode())

    def _message(self, user: str, kind: str, **fields: str) -> Json:
        with self._lock:
            self._allowance[self.user_id(user)] = 5, time.time() + 48 * HOUR
        return {"MsgType": kind, **fields, "MsgId": next(self._ids)}

    def _build(
        self, user: str, fields: Json, timestamp: float | None = None, forged: bool = False, body: bytes | None = None
    ) -> Callback:
        stamp, openid = self._stamp(timestamp), self.user_id(user)
        if body is None:
            body = xml(ToUserName=self.account, FromUserName=openid, CreateTime=seconds(timestamp), **fields)
        query = {"signature": self._sign(*stamp.values(), forged=forged and not self.safe), **stamp, "openid": openid}
        if self.safe:
            sealed = self._encrypt(body)
            query |= {"encrypt_type": "aes", "msg_signature": self._sign(*stamp.values(), sealed, forged=forged)}
            body = xml(ToUserName=self.account, Encrypt=sealed)
        return query, {"Content-Type": "text/xml"}, body

    def _write(self, user: str, fields: Json, repeats: int = 1) -> bool:
        if user in self._accepted or (user in self._transferred and not self.queues):
            return True
        request, replied, good = self._build(user, fields), False, True
        for _ in range(repeats):
            body = self._deliver(lambda: request)
            if body is None:
                good = False
            elif not replied:  # a message has one passive reply, however often it is delivered
                good &= self.take_reply(user, body)
                replied = not _silent(body)
        if not good:
            self.service_errors.append(user)
        return good

    def _event(self, user: str, event: str) -> bool:
        request = self._build(user, {"MsgType": "event", "Event": event, "KfAccount": "kf2001@shop"})
        return self._deliver(lambda: request) is not None

    def _route(self, call: Call) -> Route | None:
        return {
            "POST /cgi-bin/stable_token": ("token", self._token),
            "POST /cgi-bin/message/custom/send": ("send", self._send),
            "GET /cgi-bin/media/get": ("media", self._download),
            "GET /pic": ("media", self._download),
        }.get(f"{call.method} {call.path}")

    def _authorize(self, name: str, call: Call) -> None:
        if call.path != "/pic":
            super()._authorize(name, call)

    def _token(self, call: Call) -> Json:
        expected = [("grant_type", "client_credential", 40002), ("appid", self.receiver, 40013)]
        for key, value, code in [*expected, ("secret", self.secret, 40125)]:
            if call.json.get(key) != value:
                raise Refusal(code, f"invalid {key}")
        if call.json.get("force_refresh"):
            self._tokens.clear()
        return self._grant()

    def _send(self, call: Call) -> Json:
        if not self.can_send:
            raise Refusal(48001, "api unauthorized")
        customer, kind = call.json["touser"], call.json["msgtype"]
        if customer not in self._allowance:
            raise Refusal(40003, "invalid openid")
        if kind == "text":
            message = Heard(sized(call.json["text"]["content"], 2048, 45002))
        elif kind == "msgmenu":  # it is assumed to have the limit of a text
            menu = call.json["msgmenu"]
            text = "\n".join(filter(None, [menu.get("head_content"), menu.get("tail_content")]))
            message = Heard(text, [it["content"] for it in menu["list"]], [str(it["id"]) for it in menu["list"]])
            sized(text + "".join(message.buttons), 2048, 45002)
        else:
            raise Refusal(40008, "invalid message type")
        self._spend(customer, too_late=45015, too_many=45047)
        self._heard[customer].append(message)
        return {"errcode": 0, "errmsg": "ok"}


def _silent(body: bytes) -> bool:
    return body in (b"", b"success")


def _fields(body: bytes) -> dict[str, str]:
    return {it.tag: it.text or "" for it in fromstring(body)}

"""What the stand-ins share: an API server with faults to inject, the delivery of callbacks, and WeChat's tokens."""

import json
import secrets
import threading
import time
from abc import ABC, abstractmethod
from base64 import b64decode
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from email.message import Message
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler
from itertools import count
from typing import Any, ClassVar, Literal, NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from loopback_server import LoopbackServer
from wechatpy.crypto import PrpCrypto
from wechatpy.utils import WeChatSigner

PICTURE = b64decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==")
VOICE = b"#!AMR\n\x7c"  # one empty frame
HOUR = 3600

Json = dict[str, Any]
Callback = tuple[dict[str, str], dict[str, str], bytes]  # query, headers, body
Fault = Literal["busy", "error", "refused", "lost_answer"]


@dataclass
class Heard:
    text: str
    buttons: list[str] = field(default_factory=list)
    values: list[str] = field(default_factory=list, compare=False)  # what a click on each button sends
    id: Any = field(default=None, compare=False)


@dataclass
class Call:
    method: str
    path: str
    query: dict[str, str]
    headers: Message
    json: Json  # empty if the body is not a JSON object


class Answer(NamedTuple):
    body: Json | bytes
    status: int = 200
    headers: dict[str, str] | None = None


class Refusal(Exception):
    """The API turns a call down, with an `errcode` on WeChat and an HTTP status on Chatwoot."""

    def __init__(self, code: int, reason: str) -> None:
        super().__init__(code, reason)
        self.code, self.reason = code, reason


Route = tuple[str, Callable[[Call], Json | Answer]]  # the name that the hooks are given, and the handler


class Platform(LoopbackServer, ABC):
    """Serves a platform's API, and plays its customers and agents against the servers in `targets`.

    `before` and `after` are called with a call's name, outside the lock, so they may block or use the stand-in.
    """

    name: str
    settings: dict[str, str]
    fault_codes: ClassVar[dict[str, int]]  # for "busy" and "refused"
    request_queue_size = 1024
    timeout = 5.0
    retry_pause = 0.0
    tries = 3

    def __init__(self) -> None:
        super().__init__(_Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.targets: list[str] = []
        self.before: Callable[[str], None] = lambda name: None
        self.after: Callable[[str], None] = lambda name: None
        self.calls: list[str] = []  # the name of each call to the API
        self.problems: list[str] = []  # why calls were refused and callbacks failed
        self._lock, self._turns = threading.RLock(), count()
        self._faults: deque[Fault] = deque()
        self._heard: dict[str, list[Heard]] = defaultdict(list)
        self._notes: dict[str, list[str]] = defaultdict(list)

    @abstractmethod
    def user_id(self, user: str) -> str:
        """The id for which the platform vouches."""

    @abstractmethod
    def callback(
        self, user: str, text: str, *, timestamp: float | None = None, forged: bool = False, body: bytes | None = None
    ) -> Callback:
        """Registers a message and signs its callback, or `body` in its place, without sending it."""

    @abstractmethod
    def say(self, user: str, text: str, repeats: int = 1) -> bool:
        """Delivers one message `repeats` times, and tells whether every delivery was acknowledged."""

    @abstractmethod
    def send_picture(self, user: str) -> bool: ...

    @abstractmethod
    def send_voice(self, user: str) -> bool: ...

    @abstractmethod
    def click(self, user: str, title: str) -> bool:
        """Clicks one of the latest buttons."""

    @abstractmethod
    def agent_says(self, user: str, text: str) -> bool:
        """An agent takes the conversation, if none has, and writes."""

    @abstractmethod
    def agent_ends(self, user: str) -> bool: ...

    @abstractmethod
    def with_agents(self, user: str) -> bool:
        """Whether the customer is waiting for an agent or talking to one."""

    def heard(self, user: str) -> list[Heard]:
        """What the bot has shown the customer, in order."""
        return list(self._heard[self._key(user)])

    def notes(self, user: str) -> list[str]:
        return list(self._notes[self._key(user)])

    def wait_for(self, condition: Callable[[], Any], seconds: float = 30) -> Any:
        """Returns the condition's first true value, or raises TimeoutError."""
        deadline = time.monotonic() + seconds
        while not (value := condition()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"{self.name}: last calls {self.calls[-10:]}, last problems {self.problems[-5:]}")
            time.sleep(0.005)
        return value

    def fail_sends(self, count: int, how: Fault) -> None:
        """Spoils the next calls named "send"."""
        if how not in ("busy", "error", "refused", "lost_answer"):
            raise ValueError(how)
        self._faults.extend([how] * count)

    def answer(self, call: Call) -> Answer | None:
        """None drops the connection."""
        name, handle = self._route(call) or ("unknown", None)
        self.calls.append(name)
        self.before(name)
        fault = None
        with self._lock:
            try:
                if handle is None:
                    self.problems.append(f"no such API: {call.method} {call.path}")
                    return Answer(b"Not Found", 404)
                self._authorize(name, call)
                fault = self._faults.popleft() if name == "send" and self._faults else None
                if fault in self.fault_codes:
                    raise Refusal(self.fault_codes[fault], fault)
                result = Answer(b"Internal Server Error", 500) if fault == "error" else handle(call)
            except Refusal as refusal:
                result = self._refuse(name, refusal)
            except (KeyError, TypeError, AttributeError) as error:
                result = self._refuse(name, self._malformed(repr(error)))
        self.after(name)
        if fault == "lost_answer":
            return None
        return result if isinstance(result, Answer) else Answer(result)

    @abstractmethod
    def _route(self, call: Call) -> Route | None: ...

    @abstractmethod
    def _authorize(self, name: str, call: Call) -> None: ...

    @abstractmethod
    def _error(self, refusal: Refusal) -> Answer: ...

    @abstractmethod
    def _malformed(self, reason: str) -> Refusal: ...

    def _refuse(self, name: str, refusal: Refusal) -> Answer:
        self.problems.append(f"{name}: {refusal.code} {refusal.reason}")
        return self._error(refusal)

    def _key(self, user: str) -> str:
        return self.user_id(user)

    def _button(self, user: str, title: str) -> tuple[Heard, str]:
        menus = [it for it in self.heard(user) if it.buttons]
        if not menus or title not in menus[-1].buttons:
            raise LookupError(f"{title!r} is not among the latest buttons in {self.heard(user)}")
        return menus[-1], menus[-1].values[menus[-1].buttons.index(title)]

    def _retries(self, status: int | None) -> bool:
        """Whether a callback is tried again after this status, which is None if no answer came."""
        return status is None

    def _request(self, method: str, callback: Callback, turns: Iterator[int] | None = None) -> tuple[int | None, bytes]:
        query, headers, body = callback
        if not (targets := list(self.targets)):
            return None, b""
        target = urlsplit(targets[next(turns or self._turns) % len(targets)])
        path = f"{target.path.rstrip('/')}/channels/{self.name}" + (f"?{urlencode(query)}" if query else "")
        try:
            with closing(HTTPConnection(target.netloc, timeout=self.timeout)) as connection:
                connection.request(method, path, body or None, headers)
                response = connection.getresponse()
                return response.status, response.read()
        except (OSError, HTTPException):
            return None, b""

    def _deliver(self, build: Callable[[], Callback], turns: Iterator[int] | None = None) -> bytes | None:
        """Gives the body of the acknowledgement, or None if there was none."""
        for attempt in range(self.tries):
            if attempt and self.closing.wait(self.retry_pause):
                break
            status, body = self._request("POST", build(), turns)
            if status and 200 <= status < 300:
                return body
            self.problems.append(f"callback: {status or 'no answer'}")
            if not self._retries(status):
                break
        return None


class WeChat(Platform):
    """The tokens, cipher, media and allowance of messages that are common to both WeChat platforms."""

    token, aes_key = "callbackToken", "abcdefghijklmnopqrstuvwxyz0123456789ABCDEFG"
    receiver: str  # the corp or app id, with which every plaintext ends
    unknown_token: int  # the errcode

    def __init__(self) -> None:
        super().__init__()
        self._cipher = PrpCrypto(b64decode(self.aes_key + "="))
        self._tokens: dict[str, float] = {}  # when each expires, the newest last
        self._media: dict[str, Answer] = {}
        self._allowance: dict[str, tuple[int, float]] = {}  # how many messages a customer may be sent, and until when

    def expire_tokens(self) -> None:
        with self._lock:
            self._tokens = dict.fromkeys(self._tokens, 0)

    def _grant(self) -> Json:
        """Gives the same token for as long as it is valid."""
        token = next(reversed(self._tokens), None)
        if token is None or self._tokens[token] <= time.time():
            token = secrets.token_urlsafe(48)
            self._tokens[token] = time.time() + 2 * HOUR
        return {"access_token": token, "expires_in": round(self._tokens[token] - time.time())}

    def _authorize(self, name: str, call: Call) -> None:
        if name == "token":
            return
        if not (token := call.query.get("access_token")):
            raise Refusal(41001, "access_token missing")
        if token not in self._tokens:
            raise Refusal(self.unknown_token, "invalid access_token")
        if self._tokens[token] <= time.time():
            raise Refusal(42001, "access_token expired")

    def _error(self, refusal: Refusal) -> Answer:
        return Answer({"errcode": refusal.code, "errmsg": refusal.reason})

    def _malformed(self, reason: str) -> Refusal:
        return Refusal(47001, f"data format error: {reason}")

    def _spend(self, customer: str, *, too_late: int, too_many: int) -> None:
        left, until = self._allowance[customer]
        if until < time.time():
            raise Refusal(too_late, "more than 48 hours since the customer wrote")
        if not left:
            raise Refusal(too_many, "more than five messages since the customer wrote")
        self._allowance[customer] = left - 1, until

    def _upload(self, content: bytes, kind: str) -> str:
        media_id = secrets.token_urlsafe(24)
        self._media[media_id] = Answer(content, headers={"Content-Type": kind})
        return media_id

    def _download(self, call: Call) -> Answer:
        if call.query.get("media_id") not in self._media:
            raise Refusal(40007, "invalid media_id")
        return self._media[call.query["media_id"]]

    def _encrypt(self, plain: bytes) -> str:
        return self._cipher.encrypt(plain, self.receiver).decode()

    def _sign(self, *parts: str, forged: bool = False) -> str:
        signer = WeChatSigner()
        signer.add_data("guessed" if forged else self.token, *parts)
        return signer.signature

    @staticmethod
    def _stamp(timestamp: float | None = None) -> dict[str, str]:
        return {"timestamp": str(seconds(timestamp)), "nonce": str(secrets.randbelow(2**31))}


def seconds(timestamp: float | None = None) -> int:
    return int(time.time() if timestamp is None else timestamp)


def sized(text: str, most: int, code: int, least: int = 1) -> str:
    """Refuses a text whose length in bytes is out of bounds."""
    if not least <= len(text.encode()) <= most:
        raise Refusal(code, f"{len(text.encode())} bytes where {least} to {most} are allowed")
    return text


def xml(**fields: str | int) -> bytes:
    def value(it: str | int) -> str:
        return str(it) if isinstance(it, int) else f"<![CDATA[{it.replace(']]>', ']]]]><![CDATA[>')}]]>"

    return ("<xml>" + "".join(f"<{tag}>{value(it)}</{tag}>" for tag, it in fields.items()) + "</xml>").encode()


class _Handler(BaseHTTPRequestHandler):
    server: Platform
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # the client has given up or been killed
            super().handle()

    def do_POST(self) -> None:
        url, body = urlsplit(self.path), None
        with suppress(ValueError):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)))
        call = Call(
            self.command, url.path, dict(parse_qsl(url.query)), self.headers, body if type(body) is dict else {}
        )
        if self.server.closing.is_set() or (answer := self.server.answer(call)) is None:
            self.close_connection = True
            return
        raw = isinstance(answer.body, bytes)
        content = answer.body if raw else json.dumps(answer.body, ensure_ascii=False).encode()
        headers = {"Content-Type": "text/plain" if raw else "application/json", "Content-Length": str(len(content))}
        self.send_response(answer.status)
        for name, value in (headers | (answer.headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST

    def log_message(self, *_: object) -> None:
        pass

"""An OpenAI-style server on loopback that answers as it is told, for the tests and the benchmarks."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from typing import Any
from zlib import crc32

from loopback_server import LoopbackServer

from gaikou import LLM, Model


@dataclass
class Answer:
    text: str | None = ""
    status: int = 200  # with an error, `text` is its message
    finish: str = "stop"
    reasoning: str = ""  # what it thought first
    code: str | None = None  # the provider's own, with an error
    delay: float = 0  # seconds before it starts
    trickle: float = 0  # seconds for which it sends blank lines first, as some providers do under load
    headers: dict[str, str] = field(default_factory=dict)
    body: bytes | None = None  # in place of the whole of it


Script = str | Answer | Callable[[list[dict[str, str]]], "str | Answer"]


def character_counts(text: str, width: int = 64) -> list[float]:
    """A vector by which texts are alike if they share characters."""
    places = [crc32(it.encode()) % width for it in text]
    return [float(places.count(at)) for at in range(width)]


class FakeModel(LoopbackServer):
    """Gives the answers in `script` in order, and the last of them from then on.

    /embeddings has `embedding_script` for its statuses and delays, and gives what `encode` makes of each text.
    """

    request_queue_size = 128

    def __init__(self, *script: Script, count: Callable[[str], int] = len) -> None:
        super().__init__(_Handler)
        self.script, self.count = list(script), count  # `count` gives a text's tokens
        self.requests: list[dict[str, Any]] = []  # each body, with its `authorization` header
        self.embedding_script, self.encode = [Answer()], character_counts
        self.embedding_requests: list[dict[str, Any]] = []

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/v1"

    @property
    def prompts(self) -> list[str]:
        return [request["messages"][-1]["content"] for request in self.requests]

    def llm(self, **settings: Any) -> LLM:
        return LLM("openai/fake", **{"api_base": self.url, "timeout": 30, **settings})

    @property
    def encoder(self) -> Model:
        """For `jobs={"embed": ...}`."""
        return Model("openai/fake-encoder", api_base=self.url)

    @property
    def embedded(self) -> list[str]:
        return [text for request in self.embedding_requests for text in request["input"]]

    def answer_embeddings(self, request: dict[str, Any]) -> Answer:
        self.embedding_requests.append(request)
        return self.embedding_script.pop(0) if len(self.embedding_script) > 1 else self.embedding_script[0]

    def answer(self, request: dict[str, Any]) -> Answer:
        self.requests.append(request)
        step = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        step = step(request["messages"]) if callable(step) else step
        return step if isinstance(step, Answer) else Answer(step)


class _Handler(BaseHTTPRequestHandler):
    server: FakeModel

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        respond = self.server.answer_embeddings if self._embeds else self.server.answer
        answer = respond(request | {"authorization": self.headers["Authorization"]})
        self.server.closing.wait(answer.delay)
        with suppress(ConnectionError):  # the client has given up
            self.send_response(answer.status)
            for name, value in {"Content-Type": "application/json", **answer.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            for _ in range(round(answer.trickle * 20)):
                self.wfile.write(b"\n")
                self.server.closing.wait(0.05)
            self.wfile.write(json.dumps(self._body(request, answer)).encode() if answer.body is None else answer.body)

    @property
    def _embeds(self) -> bool:
        return self.path.endswith("/embeddings")

    def _embeddings(self, texts: list[str]) -> dict[str, Any]:
        rows = enumerate(map(self.server.encode, texts))
        data = [{"object": "embedding", "index": at, "embedding": it} for at, it in rows]
        usage = dict.fromkeys(("prompt_tokens", "total_tokens"), sum(map(self.server.count, texts)))
        return {"object": "list", "model": "fake", "data": data, "usage": usage}

    def _body(self, request: dict[str, Any], answer: Answer) -> dict[str, Any]:
        if answer.status != 200:
            return {"error": {"message": answer.text, "type": "error", "code": answer.code}}
        if self.path.endswith("/api/chat"):  # Ollama's own form
            return {
                "message": {"role": "assistant", "content": answer.text},
                "done": True,
                "done_reason": answer.finish,
            }
        if self._embeds:
            return self._embeddings(request["input"])
        sent, got = (
            sum(self.server.count(it["content"]) for it in request["messages"]),
            self.server.count(answer.reasoning + (answer.text or "")),
        )
        thought = {"reasoning_content": answer.reasoning} if answer.reasoning else {}
        message = {"role": "assistant", "content": answer.text, **thought}
        choice = {"index": 0, "message": message, "finish_reason": answer.finish}
        usage = {"prompt_tokens": sent, "completion_tokens": got, "total_tokens": sent + got}
        return {
            "id": "1",
            "object": "chat.completion",
            "created": 0,
            "model": "fake",
            "choices": [choice],
            "usage": usage,
        }

    def log_message(self, *_: object) -> None:
        pass

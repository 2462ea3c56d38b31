"""What passes between the engine, which does no I/O, and the client."""

from collections.abc import Callable, Generator
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from .settings import Job

T = TypeVar("T")
Vectors: TypeAlias = NDArray[np.float32]  # a row of length 1 for each text
Messages: TypeAlias = list[dict[str, str]]


@dataclass(frozen=True)
class Request:
    job: Job
    messages: Messages  # exactly as they are sent
    conversation: str = ""
    turn: int = 0


@dataclass(frozen=True)
class Response:
    model: str = ""
    answer: str | None = None  # as it came; None if none did, and empty from an encoder
    cut_off: bool = False
    error: str | None = None  # why there is no answer
    prompt_refused: bool = False  # the error is about this prompt, such as a content filter's
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    seconds: float = 0
    retries: list[str] = field(default_factory=list)  # the reason for each
    vectors: Vectors | None = field(default=None, repr=False, compare=False)


Asking: TypeAlias = Generator[Request, Any, T]  # each request is sent its response
Send: TypeAlias = Callable[[Request], Future[Response]]


def record(request: Request, response: Response) -> dict[str, Any]:
    """A call as the trace and the log show it."""
    shown = {key: it for key, it in vars(response).items() if key != "vectors"}
    return {"job": request.job, "prompt": request.messages, **shown}


def was_sent(call: dict[str, Any]) -> bool:
    """The trace also records why a call was not made."""
    return not (call.get("error") or "").startswith("not sent")


def chat_calls(calls: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Leaves out the encoder's calls, as a turn that has only those was not passed to a model."""
    return [it for it in calls if it.get("job") != "embed"]


def tokens_used(calls: list[dict[str, Any]]) -> dict[str, int]:
    return {key: sum(it.get(key) or 0 for it in chat_calls(calls)) for key in ("prompt_tokens", "completion_tokens")}

"""Every error as JSON, in the shape that OpenAI's clients read."""

from collections.abc import Mapping
from dataclasses import asdict
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from ..domain.lesson import LessonError
from ..errors import DomainError, StoreError
from ..policy.handoff import NotPassedOn
from ..policy.host_slots import SlotError
from ..support.jsonl import encoded
from ..support.logs import log

_MISTAKES = 5  # that one answer names
_CONFLICTS = ("conflict", "bundled", "not_written")  # the lesson itself is sound


class Cause(BaseModel):
    message: str
    type: str
    code: str


class Error(BaseModel):
    error: Cause


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {it: {"model": Error, "description": HTTPStatus(it).phrase} for it in statuses}


class Json(Response):
    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return encoded(content)


class Rejected(Exception):
    """Raised by a route to answer with an error."""

    def __init__(self, status: int, code: str, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.status, self.code, self.headers = status, code, headers


def error(status: int, code: str, message: str, headers: Mapping[str, str] | None = None, **more: Any) -> Response:
    kind = "server_error" if status >= 500 else "invalid_request_error"
    return Json({"error": {"message": message, "type": kind, "code": code}, **more}, status, headers)


def answer_errors(app: FastAPI) -> None:
    for kind in (
        Rejected,
        SlotError,
        LessonError,
        DomainError,
        NotPassedOn,
        StoreError,
        RequestValidationError,
        HTTPException,
        Exception,
    ):
        app.add_exception_handler(kind, _answer)


async def _answer(request: Request, raised: Exception) -> Response:
    match raised:
        case Rejected():
            return error(raised.status, raised.code, str(raised), raised.headers)
        case SlotError():
            return error(422, "invalid_slot", str(raised))
        case LessonError():
            return error(409 if raised.code in _CONFLICTS else 422, raised.code, str(raised))
        case DomainError():
            return error(422, "invalid_domain", str(raised), mistakes=list(map(asdict, raised.problems)))
        case NotPassedOn():
            return error(502, raised.code, str(raised))
        case StoreError():
            log.error("%s", raised)  # it may name an address, which is for the operator alone
            message = "the conversation could not be read or stored: send the request again, with the same message id"
            return error(503, "store_unavailable", message, {"Retry-After": "1"})
        case RequestValidationError():
            return _invalid(raised)
        case HTTPException():
            code = HTTPStatus(raised.status_code).name.lower()
            return error(raised.status_code, code, str(raised.detail), raised.headers)
    return error(500, "internal_error", "the request failed; the server's log has the cause")


def _invalid(raised: RequestValidationError) -> Response:
    """It names what is wrong, and does not repeat it."""
    mistakes = raised.errors()[:_MISTAKES]
    if mistakes[0]["type"] == "json_invalid":
        cause = f"{mistakes[0]['ctx']['error']} at character {mistakes[0]['loc'][-1]}"
        return error(400, "invalid_json", f"the body is not JSON: {cause}")
    causes = (f"{'.'.join(map(str, it['loc'][1:] or it['loc']))[:100]}: {it['msg']}" for it in mistakes)
    return error(422, "invalid_request", "; ".join(causes))

"""Reads conversations in the form of OpenAI's chat messages."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..errors import CaseError
from ..support.jsonl import decoded

_ROLES = {
    **dict.fromkeys(["user", "human", "customer"], "user"),
    **dict.fromkeys(["assistant", "ai", "bot", "model", "agent"], "assistant"),
    **dict.fromkeys(["system", "developer"], "system"),
    **dict.fromkeys(["tool", "function"], "tool"),
}


class Said(NamedTuple):
    role: str  # user, assistant, system or tool
    text: str  # empty for a call of a tool, or a picture


def parse_line(line: str) -> dict[str, Any]:
    written = decoded(line)
    if not isinstance(written, dict) or "messages" not in written:
        raise CaseError('a line is one conversation, as in {"id": "a", "messages": [{"role": "user", "content": "…"}]}')
    if type(written.get("id")) not in (str, int, type(None)):
        raise CaseError("`id` must be a string or a whole number")
    return written


def read_messages(messages: object) -> list[Said]:
    """One for each message, so that an index means the same in both."""
    if not isinstance(messages, Iterable) or isinstance(messages, str | bytes | Mapping):
        raise CaseError("`messages` must be a list")
    return [_said(f"messages[{index}]", it) for index, it in enumerate(messages)]


def _said(place: str, message: object) -> Said:
    if not isinstance(message, Mapping):
        raise CaseError(f"{place} must be an object with `role` and `content`")
    written = message.get("role")
    role = _ROLES.get(written.strip().lower()) if isinstance(written, str) else None
    if role is None:
        raise CaseError(f"{place} has the role {written!r:.40}: use user, assistant, system or tool")
    if message.keys().isdisjoint(["content", "tool_calls", "function_call", "refusal", "audio"]):
        raise CaseError(f"{place} has no `content`")
    content = message.get("content")
    if role == "tool" and not isinstance(content, str):
        return Said(role, json.dumps(content, ensure_ascii=False, default=str))
    if content is None:
        content = message.get("refusal") or ""
    parts = content if isinstance(content, list) else [content]
    return Said(role, "\n".join(filter(None, (_text(place, it) for it in parts))))


def _text(place: str, part: object) -> str:
    if isinstance(part, Mapping) and part.get("type") == "text" and "text" not in part:
        raise CaseError(f"a text part of {place} has no `text`")
    if isinstance(part, Mapping) and ("type" in part or "text" in part):
        part = part.get("text") or part.get("refusal") or ""
    if type(part) not in (str, int, float):
        raise CaseError(f"the `content` of {place} must be text, a list of parts, or null")
    return str(part)

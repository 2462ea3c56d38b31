"""Ties each button to the question that showed it. Its payload is its title with a tag, which any route can carry."""

import re

from ..state.model import State
from ..support.plain_data import fingerprint

_TAG = re.compile(r"\s\[#([0-9a-f]{8})\]\s*$")


def buttons(state: State, options: list[str]) -> list[dict[str, str]]:
    """The menu of intents answers no question, and can be used at any time."""
    tag = question_tag(state) if options else None
    return [{"title": it, "payload": tagged(it, tag)} for it in options]


def tagged(title: str, tag: str | None) -> str:
    return f"{title} [#{tag}]" if tag else title


def untagged(text: str) -> tuple[str, str | None]:
    """A message without its tag, and the tag if it has one."""
    found = _TAG.search(text, max(0, len(text) - 20))
    return (text[: found.start()], found[1]) if found else (text, None)


def question_tag(state: State) -> str | None:
    """It stays the same while the same question is repeated, and a replay comes to the same."""
    if state.question is None:
        return None
    task = state.find(state.question.task)
    read_back = state.read_backs.get(task.id) if task else None
    attempt = state.attempts.get(task.id) if task else None
    about = task and (task.values, task.notes, task.runs, bool(attempt and attempt.reported))
    options = [(it.task, it.slot, it.value, len(it.commands), it.title) for it in state.question.options]
    held = [getattr(it, "value", None) for option in state.question.options for it in option.commands]
    asked = (state.question.kind, state.question.task, state.question.slot, options, held)
    return fingerprint((asked, about, read_back and read_back.issued))[:8]

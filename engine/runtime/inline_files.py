"""Keeps inline photos out of the state, which is written on every turn and shown in every answer.

The state holds a short reference. The photo is stored once, in its message's transcript entry, and actions get it.
"""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..api.actions import ActionCall, Line
from ..effects.effect_runner import Steps, intercepted
from ..support.logs import log
from .conversations import Change, Conversations

REFERENCE = "inline:"  # and a digest


def as_references(attachments: Sequence[Mapping[str, str]]) -> tuple[list[dict[str, str]], dict[str, str]]:
    """The attachments with a reference in the place of each `data:` URL, and those by their references."""
    urls = (url for it in attachments if (url := it.get("url", "")).startswith("data:"))
    references = {it: REFERENCE + hashlib.sha256(it.encode(errors="replace")).hexdigest()[:32] for it in urls}
    return swapped(list(map(dict, attachments)), references), {reference: url for url, reference in references.items()}


def references(value: Any) -> set[str]:
    """Finds the references at any depth of a value."""
    if isinstance(value, dict | list):
        return set().union(*map(references, value.values() if isinstance(value, dict) else value))
    return {value} if isinstance(value, str) and re.fullmatch(REFERENCE + "[0-9a-f]{32}", value) else set()


def swapped(value: Any, strings: Mapping[str, str]) -> Any:
    """Copies a value with these strings replaced at any depth."""
    if isinstance(value, dict):
        return {key: swapped(it, strings) for key, it in value.items()}
    if isinstance(value, list):
        return [swapped(it, strings) for it in value]
    return strings.get(value, value) if isinstance(value, str) else value


def with_files(change: Change, conversations: Conversations, files: Mapping[str, str]) -> Change:
    """Makes a change store the files of its attachments, and give its actions files in the place of references."""

    def pass_on(call: Any) -> Steps[Any]:
        if not isinstance(call, ActionCall):
            return (yield call)
        values = {it: getattr(call, it) for it in ("slots", "previous", "data")}
        lines = [vars(it) for it in call.lines]
        if wanted := references([values, lines]):
            found = yield from _looked_up(wanted, files, conversations, change.conversation_id)
            call = replace(call, **swapped(values, found), lines=tuple(Line(**it) for it in swapped(lines, found)))
        return (yield call)

    own = {it: files[it] for it in references(change.given.get("attachments")) if it in files}
    given = change.given | {"inline_files": own}
    return replace(change, given=given, step=lambda *begun: intercepted(change.step(*begun), pass_on))


def _looked_up(
    wanted: set[str], files: Mapping[str, str], conversations: Conversations, conversation_id: str
) -> Steps[Mapping[str, str]]:
    """Reads no further back in the transcript than it must, as the entries may be large."""
    found, count = dict(files), 2
    while missing := wanted - found.keys():
        stored = yield from conversations.read(conversation_id, count)
        entries = stored[1] if stored else []
        found |= {key: it for entry in entries for key, it in entry.get("inline_files", {}).items() if key in missing}
        if len(entries) < count:
            break
        count *= 2
    if missing := wanted - found.keys():
        log.warning("An action gets only the reference %r, as the store no longer holds that photo", min(missing))
    return found

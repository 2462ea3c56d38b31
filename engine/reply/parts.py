"""Pictures, links, cards and lists. Each also stands in the reply's text, which is cut into parts around it."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple
from urllib.parse import quote

from ..api.turn import Json
from ..domain import templates
from ..domain.schema import Part
from ..state.model import Task
from ..support.logs import log
from ..wording.addresses import host_of, web_address
from ..wording.words import Words, phrase

_KEYS = {"picture": ("url", "title"), "link": ("url", "title"), "card": ("title", "text", "picture", "url")}
_ADDRESSES = ("url", "picture")


class Rich(NamedTuple):
    text: str  # as it stands in the reply
    part: Json


def declared(words: Words, parts: Iterable[Part], task: Task | None) -> list[Rich]:
    def rendered(key: str, template: str | None) -> str | None:
        return _address(words, template, task) if template and key in _ADDRESSES else words.authored(template, task)

    given = ({"type": it.type, **{key: rendered(key, getattr(it, key)) for key in _KEYS[it.type]}} for it in parts)
    return list(filter(None, map(_rich, given)))


def returned(task: Task) -> list[Rich]:
    """Those under `$parts` in what the task's action returned."""
    given = task.result.get("$parts") or []
    found = [_rich(it) for it in given] if isinstance(given, list) else [None]
    if None in found:
        log.error("A part of the action of %r is left out, as it lacks its type, title or web address", task.intent)
    return list(filter(None, found))


def cut(text: str, rich: Iterable[Rich]) -> list[Json]:
    parts: list[Json] = []
    for it in rich:
        before, found, after = text.partition(it.text)
        if found:
            parts, text = [*parts, *_text(before), it.part], after
    return [*parts, *_text(text)]


def _text(text: str) -> list[Json]:
    return [{"type": "text", "text": text.strip()}] if text.strip() else []


def _rich(given: Any) -> Rich | None:
    if not isinstance(given, Mapping) or str(given.get("type")) not in _KEYS:
        return None
    kind = given["type"]
    values = {key: web_address(it) if key in _ADDRESSES else it for key in _KEYS[kind] if (it := given.get(key))}
    part = {key: str(it) for key, it in values.items() if it}
    if ("title" if kind == "card" else "url") not in part:
        return None
    plain = phrase("part", kind=kind, title=part.get("title"), text=part.get("text"), url=part.get("url"))
    return Rich(f"\n{plain}\n", {"type": kind, **part})


def _address(words: Words, template: str, task: Task | None) -> str | None:
    """What the customer gave is percent-encoded, and has no say in the host."""
    scope = words.scene.scope(task)
    given = {slot: quote(str(it), safe="") for slot, it in task.values.items()} if task else {}
    try:
        address = templates.render_whole(template, scope | given, ())
        without = templates.render_whole(template, scope | dict.fromkeys(given, "_"), ())
    except Exception as error:
        log.debug("The address %r is left out: %r", template, error)
        return None
    return address if host_of(address) == host_of(without) else None

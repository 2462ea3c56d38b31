"""Notices an action's answer that is no success, though nothing was raised: {"code": 500, "msg": "库存不足"}."""

from collections.abc import Mapping
from typing import Any

from ..domain import templates
from ..domain.schema import Intent
from ..language.value_rules import pattern
from ..state.model import Task, evolve
from ..state.scene import Scene
from .differences import plain_key


def reported_error(intent: Intent | None, data: Mapping[str, Any]) -> str | None:
    """The key that reports one. A key that the intent's own templates or rules read is theirs to deal with."""
    names = {key: plain_key(key) for key in data}
    messages = [str(data[key]) for key, name in names.items() if _is("message", name) and data[key]]
    complains = bool(messages) and not any(pattern("keys.good_message").search(it.lower()) for it in messages)
    errors = (key for key, name in names.items() if _is_error(name, data[key], complains))
    return next((key for key in errors if intent is None or key not in _names_read(intent)), None)


def lacks_data(scene: Scene, task: Task, data: Mapping[str, Any]) -> bool:
    """Whether the intent's reply needs something of the action that this answer does not give."""
    intent = scene.intent(task)
    if intent.reply is None:
        return False
    before = scene.scope(evolve(task, result={}))
    needed = templates.variables(intent.reply) - before.keys() - intent.slots.keys()
    given = _without_blanks(data)
    # Where the action has answered for every name, and not with blanks alone, a gap is the template's own.
    if not needed or (needed <= data.keys() and needed & given.keys()):
        return False
    try:
        templates.render_whole(intent.reply, scene.scope(evolve(task, result=given)), intent.slots)
    except Exception:
        return True
    return False


def _is(kind: str, text: object) -> bool:
    return bool(pattern(f"keys.{kind}").fullmatch(str(text).lower()))


def _is_error(name: str, item: Any, complains: bool) -> bool:
    if _is("success_flag", name) or name == "result":
        return item is False
    if _is("error_text", name) or _is("error_code", name):
        return bool(item) and not _is("good_code", item)
    # A code alone may be a ticket's number.
    return _is("code", name) and not _is("good_code", item) and (complains or _is("bad_code", item))


def _names_read(intent: Intent) -> set[str]:
    conditions = [*(it.when for it in intent.rules), *(it.when for it in intent.slots.values())]
    texts = [intent.reply, *(it.say for it in intent.rules), *(it.ask for it in intent.slots.values())]
    sources = [*filter(None, texts), *(templates.as_template(it) for it in conditions if it)]
    return {name for it in sources for name in templates.variables(it)}


def _without_blanks(data: Mapping[str, Any]) -> dict[str, Any]:
    kept = {key: _without_blanks(it) if isinstance(it, dict) else it for key, it in data.items()}
    return {key: it for key, it in kept.items() if it not in (None, "", {})}

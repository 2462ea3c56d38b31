"""Labels that no bot could match, because the domain does not allow them."""

import json
from collections.abc import Iterable, Iterator

from ..api.json_values import Value
from ..api.turn import Json
from ..domain.report import suggest
from ..domain.schema import Domain, Intent, Slot, named_actions
from ..state.validator import against_value

STATUSES = ("open", "done", "cancelled")

_FORMS = {"date": "2026-03-04", "time": "15:30", "number": "3", "money": "300", "bool": "true", "phone": "13800138000"}


def no_intent(domain: Domain, name: str) -> str | None:
    return None if name in domain.intents else f"the domain has no intent `{name}`; {suggest(name, domain.intents)}"


def no_slot(intent: Intent, name: str) -> str | None:
    return None if name in intent.slots else f"`{intent.name}` has no slot `{name}`; {suggest(name, intent.slots)}"


def no_value(slot: Slot, value: Value) -> str | None:
    """One beyond a bound passes, as it is a turn for the bot to fail."""
    if against_value(slot, value) != "invalid":
        return None
    cause = f"the {slot.type} slot `{slot.name}` cannot hold {json.dumps(value, ensure_ascii=False)[:80]}"
    if slot.type == "choice" and isinstance(value, str) and not slot.many:
        return f"{cause}; {suggest(value, slot.values)}"
    return f"{cause}; write it as in {_FORMS[slot.type]}" if slot.type in _FORMS else cause


def oddities(domain: Domain, labels: Iterable[Json], results: Iterable[str]) -> list[str]:
    """Of one conversation, each once. `results` are the actions that it gives results for."""
    actions = dict(named_actions(domain))
    unknown = (f"`results` names no action: `{it}`; {suggest(it, actions)}" for it in results if it not in actions)
    found = (it for label in labels for task in label["state"] for it in _of_task(domain, task))
    return list(dict.fromkeys(filter(None, (*unknown, *found))))


def _of_task(domain: Domain, task: Json) -> Iterator[str | None]:
    if task.get("status", "open") not in STATUSES:
        yield f"a status is one of {', '.join(STATUSES)}"
    yield no_intent(domain, task["intent"])
    if intent := domain.intents.get(task["intent"]):
        yield from (no_slot(intent, name) or no_value(intent.slots[name], it) for name, it in task["slots"].items())

"""A slot that is declared once, at the top of the domain, and listed by name in each intent that has it."""

from typing import Any


def with_shared_slots(document: Any) -> Any:
    """The document with their keys written out in each intent, whose own keys win. `build` reports what is amiss."""
    shared, intents = _map(document).get("slots"), _map(document).get("intents")
    if not isinstance(shared, dict) or not isinstance(intents, dict):
        return document
    return {**document, "intents": {name: _filled(it, shared) for name, it in intents.items()}}


def _filled(intent: Any, shared: dict[Any, Any]) -> Any:
    if not (slots := _map(_map(intent).get("slots"))):
        return intent
    listed = (name for name, it in slots.items() if name in shared and isinstance(it, dict | None))
    return {**intent, "slots": slots | {name: _map(shared[name]) | _map(slots[name]) for name in listed}}


def _map(written: Any) -> dict[Any, Any]:
    return written if isinstance(written, dict) else {}

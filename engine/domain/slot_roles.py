"""Works out the part that a slot plays in its intent, which a domain does not declare."""

from ..language.patterns import word_class
from .schema import Domain, Intent, Slot

_FEW_VALUES = 50


def head(intent: Intent) -> Slot | None:
    """The slot whose value is what a task is called by (美式那杯), in an intent that can have several."""
    required = next((slot for slot in intent.slots.values() if slot.required), None)
    if not (intent.repeat and required and required.type == "choice") or required.many:
        return None
    return None if required.before and trip(intent) else required  # a journey is called by both its ends


def ends_something(intent: Intent) -> bool:
    """Whether it is itself a cancellation, as 退订 is."""
    return intent.label.startswith(tuple(word_class("stopping")))


def any_slot(domain: Domain, name: str) -> Slot | None:
    return next((it.slots[name] for it in domain.intents.values() if name in it.slots), None)


def names_a_thing(domain: Domain, intent: Intent, slot: Slot) -> bool:
    """Whether its value says which order or product is being talked about."""
    return slot.name in domain.slots or slot.name in intent.key or bool(slot.choices) or slot is head(intent)


def trip(intent: Intent) -> tuple[Slot, Slot] | None:
    """The from and to of an intent that has them."""
    for start in intent.slots.values():
        if word_class("from") & set(start.before) or _is_called_start(start):
            slots = [it for it in intent.slots.values() if it is not start and it.type == start.type]
            order = list(intent.slots)  # the end is declared after the start, where there is a choice
            end = min(slots, key=lambda it: order.index(it.name) < order.index(start.name), default=None)
            end = None if end and start.type == "choice" and start.values.keys().isdisjoint(end.values) else end
            return (start, end) if end else None
    return None


def _is_called_start(slot: Slot) -> bool:
    return slot.type in ("city", "text", "choice") and any(it in slot.label for it in word_class("start_label"))


def counts_people(slot: Slot) -> bool:
    if slot.type != "number":
        return False
    return not word_class("person_unit").isdisjoint(slot.units or slot.label) or counts_children(slot)


def counts_children(slot: Slot) -> bool:
    is_count = slot.type == "number" and not any(it in slot.label or it in slot.units for it in word_class("age"))
    return is_count and any(it in slot.label for it in word_class("child"))


def is_catalogue(slot: Slot) -> bool:
    """Whether its values are a long list of names rather than a few options."""
    return len(slot.values) > _FEW_VALUES


def is_district(slot: Slot) -> bool:
    return slot.type == "choice" and not word_class("district_name").isdisjoint((slot.label, *slot.aliases))


def is_name(slot: Slot) -> bool:
    """Whether it says which place or product is meant, where other slots say what it should be like."""
    return (slot.offered or is_catalogue(slot)) and not slot.many


def twins(intent: Intent, slot: Slot) -> list[Slot]:
    """The slots of the intent that take the same values, this one among them, in declared order."""
    return [it for it in intent.slots.values() if it is slot or _are_alike(it, slot)]


def _are_alike(one: Slot, other: Slot) -> bool:
    if one.type != other.type or one.type == "bool":
        return False
    if one.type == "choice":
        return not one.values.keys().isdisjoint(other.values)
    return one.regex == other.regex and (one.units == other.units or not one.units.keys().isdisjoint(other.units))

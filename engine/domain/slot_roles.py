"""Works out the part that a slot plays in its intent, which a domain does not declare."""

from ..language.patterns import word_class
from .schema import Intent, Slot

_FEW_VALUES = 50


def head(intent: Intent) -> Slot | None:
    """The slot whose value is what a task is called by (美式那杯), in an intent that can have several."""
    required = next((slot for slot in intent.slots.values() if slot.required), None)
    if not (intent.repeat and required and required.type == "choice") or required.many:
        return None
    return None if required.before and trip(intent) else required  # a journey is called by both its ends


def trip(intent: Intent) -> tuple[Slot, Slot] | None:
    """The from and to of an intent that has them."""
    for start in intent.slots.values():
        if word_class("from") & set(start.before):
            end = next((slot for slot in intent.slots.values() if slot is not start and slot.type == start.type), None)
            end = None if end and start.type == "choice" and start.values.keys().isdisjoint(end.values) else end
            return (start, end) if end else None
    return None


def counts_people(slot: Slot) -> bool:
    return not word_class("person_unit").isdisjoint(slot.units)


def is_catalogue(slot: Slot) -> bool:
    """Whether its values are a long list of names rather than a few options."""
    return len(slot.values) > _FEW_VALUES

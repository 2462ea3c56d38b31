"""What a lesson can point at in a domain, and what people call it."""

from collections.abc import Iterator
from itertools import islice

from ..api.turn import Json
from ..domain.lesson import LessonError
from ..domain.schema import Domain, Faq
from ..domain.taught import Pupil
from ..language.text import fold
from ..matching.matcher import Clues
from ..matching.targets import Target
from ..pipeline.engine import Engine

_ANSWER_SHOWN = 120  # characters
_FOUND = 30  # of each kind


class Targets:
    """A target is the keys of a lesson beside its text, as in {"intent": "refund"}."""

    def __init__(self, engine: Engine) -> None:
        self._domain, self._matcher, self._entries = engine.domain, engine.matcher, Pupil(engine.domain)

    def described(self, target: Json) -> Json | None:
        """With its `label`, and an entry's `answer`. None if the domain has it no longer."""
        domain = self._domain
        if "faq" in target:
            try:
                return _entry(domain.faq[self._entries.entry_at(target["faq"])])
            except LessonError:
                return None
        if "intent" in target:
            return _intent(domain, target["intent"]) if target["intent"] in domain.intents else None
        slots = (it.slots.get(target.get("slot", "")) for it in domain.intents.values())
        slot = next((it for it in slots if it and target["value"] in it.values), None)
        return _value(slot.name, slot.label, target["value"]) if slot else None

    def likely(self, text: str, most: int) -> list[tuple[Json, float]]:
        """The intents and entries that the words may mean, each with its probability."""
        ranked = self._matcher.rank(self._matcher.query(text), Clues())
        fitting = (it for it in ranked if it.target.kind != "passage" and not it.is_faint)
        return [(self._of(it.target), it.probability) for it in islice(fitting, most)]

    def search(self, words: str, slot: str = "") -> list[Json]:
        """Those that hold the words. The values of `slot` come first."""
        domain, wanted = self._domain, fold(words.strip())
        intents = (_intent(domain, name) for name, it in domain.intents.items() if wanted in fold(name + it.label))
        entries = (_entry(it) for it in domain.faq if wanted in "\n".join([*it.questions, it.answer]).lower())
        return [it for kind in (intents, entries, self._values(wanted, slot)) for it in islice(kind, _FOUND)]

    def _values(self, wanted: str, first: str) -> Iterator[Json]:
        seen = set[tuple[str, str]]()
        slots = (it for intent in self._domain.intents.values() for it in intent.slots.values())
        for slot in sorted(slots, key=lambda it: it.name != first):
            for value in slot.values:
                if wanted in (slot.label + value).lower() and (slot.name, value) not in seen:
                    seen.add((slot.name, value))
                    yield _value(slot.name, slot.label, value)

    def _of(self, target: Target) -> Json:
        domain = self._domain
        return _intent(domain, target.name) if target.kind == "intent" else _entry(domain.faq[target.position])


def _intent(domain: Domain, name: str) -> Json:
    return {"target": {"intent": name}, "label": domain.intents[name].label}


def _entry(entry: Faq) -> Json:
    question = entry.questions[0]
    return {"target": {"faq": entry.id or question}, "label": question, "answer": entry.answer[:_ANSWER_SHOWN]}


def _value(slot: str, label: str, value: str) -> Json:
    return {"target": {"slot": slot, "value": value}, "label": f"{label}: {value}"}

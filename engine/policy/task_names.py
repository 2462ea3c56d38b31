"""Finds the tasks that a yes names, as in 酒店也确认. It goes by their own words, and guesses nothing."""

from functools import cached_property, lru_cache

from ..api.json_values import is_single, items
from ..language.text import fold
from ..language.value_rules import entry, pattern
from ..state.model import Task
from ..wording.words import Words, noun
from .yes import Naming


class TaskNames:
    def __init__(self, words: Words, asked: Task | None) -> None:
        self._words, self._asked = words, asked
        # Finished ones too, or a second 火车票确认 would find another task that is called so.
        self._tasks = [it for it in words.state.live if words.scene.intent(it).confirm]

    def at(self, text: str, start: int) -> Naming | None:
        """The longest row of names from here on, as in 周六的火车票."""
        if found := pattern("consent.all_tasks").match(text, start):
            unfinished = frozenset(it.id for it in self._tasks if it.status == "open")
            count = int(entry("consent.counts").get(found["count"], len(unfinished)))
            return Naming(found.end(), unfinished, every=True) if count == len(unfinished) else None
        end, tasks, whole = start, {it.id for it in self._tasks}, False
        while named := self._one(text, end):
            gap = pattern("consent.after_name").match(text, named.end)
            end, tasks, whole = gap.end() if gap else named.end, tasks & named.tasks, whole or not named.partial
        if end == start or not tasks:
            return None
        alone = self._asked is not None and text[start:end] in self._labels(self._asked)
        return Naming(end, frozenset(tasks), stands_alone=alone, partial=not whole)

    def _one(self, text: str, start: int) -> Naming | None:
        if (found := pattern("consent.ordinal").match(text, start)) and self._asked:
            kin = [it.id for it in self._tasks if it.intent == self._asked.intent]
            place = int(entry("consent.places")[found["place"]])
            return Naming(found.end(), frozenset(kin[place - 1 : place] if len(kin) > 1 else ()))
        for end in range(len(text), start, -1):
            piece = text[start:end]
            if tasks := _called(self._titles, piece):
                return Naming(end, tasks)
            if tasks := _called(self._details, piece):
                return Naming(end, tasks, partial=len(tasks) > 1 or len(self._tasks) == 1)
            if self._asked and piece in self._slot_labels:
                return Naming(end, frozenset({self._asked.id}), partial=True)
        return None

    def _labels(self, task: Task) -> set[str]:
        label = self._words.scene.intent(task).label
        return {fold(label), fold(noun(label))}

    @cached_property
    def _titles(self) -> dict[int, set[str]]:
        def titles(task: Task) -> set[str]:
            intent = self._words.scene.intent(task)
            return {fold(self._words.name(task)), *_pieces(intent.label, *intent.keywords)}

        return {it.id: titles(it) for it in self._tasks}

    @cached_property
    def _details(self) -> dict[int, set[str]]:
        return {it.id: {name for slot in it.slots for name in self._value_names(it, slot)} for it in self._tasks}

    @cached_property
    def _slot_labels(self) -> set[str]:
        slots = self._words.scene.intent(self._asked).slots.values() if self._asked else ()
        return {fold(name) for it in slots for name in (it.label, *it.aliases)}

    def _value_names(self, task: Task, name: str) -> set[str]:
        """A free text counts only whole, since a piece of it could say anything."""
        slot, filled = self._words.scene.slot(task, name), task.slots[name]
        values = [it for it in items(filled.value) if is_single(it) and slot.type != "bool"]
        said = [filled.words, *(self._words.value(slot, it) for it in values)] if values else []
        if slot.type == "choice":
            return _pieces(*said, *(word for it in values for word in slot.values.get(it, ())))
        return {fold(it) for it in said if it and not (slot.type == "number" and it.isdigit())}


def _called(names: dict[int, set[str]], piece: str) -> frozenset[int]:
    return frozenset(task for task, own in names.items() if piece in own)


@lru_cache(4096)
def _pieces(*names: str) -> set[str]:
    """Each name, and every stretch of two or more of its characters."""
    folded = {fold(it) for it in names if it}
    return folded | {
        it[start:end] for it in folded for start in range(len(it)) for end in range(start + 2, len(it) + 1)
    }

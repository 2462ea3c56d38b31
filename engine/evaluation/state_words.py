"""Tasks and values as a report shows them, by the domain's labels."""

import datetime as dt
import json
import re
from contextlib import suppress

from ..api.json_values import Value, items
from ..api.turn import Json
from ..domain.schema import Domain, Slot
from ..reports.phrases import Phrases
from ..state.model import State
from ..state.scene import Scene
from ..state.validator import against_value
from ..support.jsonl import json_line
from ..wording.words import Words
from .scoring import Fact, live_tasks

Part = tuple[str, bool]  # words, and whether the label and the bot differ on them

_FACT = re.compile(r"(?P<intent>.+?)(?:#(?P<position>[0-9]+))?(?:\.(?P<slot>[^.]+?) = (?P<value>.+))?", re.DOTALL)


class StateWords:
    """What the domain does not know, such as a model's made-up slot, is shown as it is written."""

    def __init__(self, domain: Domain, phrases: Phrases) -> None:
        self._intents, self._phrases = domain.intents, phrases
        self._words = Words(Scene(domain, dt.datetime.now()), State(), iso=True)

    def tasks(self, tasks: list[Json], differing: set[Fact]) -> list[list[Part]]:
        """Words each live task as its name and then its values."""
        places = {it[:3] for it in differing}
        return [
            [
                (self._task(*key, done=task.get("status") == "done"), (*key, "") in places),
                *((self._pair(key[0], slot, value), (*key, slot) in places) for slot, value in task["slots"].items()),
            ]
            for key, task in live_tasks(tasks).items()
        ]

    def fault(self, english: str) -> str:
        return self._phrases.sentence(english, fact=self._fact)

    def _fact(self, written: str) -> str:
        """Rewords `book#2.guests = 4`, as the faults in turns.jsonl have it."""
        with suppress(ValueError):
            if found := _FACT.fullmatch(written):
                task = self._task(found["intent"], int(found["position"] or 1))
                if not found["slot"]:
                    return task
                pair = self._pair(found["intent"], found["slot"], json.loads(found["value"]))
                return self._phrases("eval.task_slot", task=task, pair=pair)
        return written

    def _task(self, intent: str, position: int, done: bool = False) -> str:
        known = self._intents.get(intent)
        name = known.label if known else intent
        name = self._phrases("eval.numbered_task", task=name, number=position) if position > 1 else name
        is_agreed = done and known and known.confirm  # only such a task has a status in the labels
        return self._phrases("page.aside", text=name, note=self._phrases("eval.done")) if is_agreed else name

    def _pair(self, intent: str, name: str, value: Value) -> str:
        slot = self._intents[intent].slots.get(name) if intent in self._intents else None
        words = (self._item(slot, it) for it in items(value))
        listed = self._phrases("page.comma").join(words)
        return self._phrases("eval.slot_value", slot=slot.label if slot else name, value=listed)

    def _item(self, slot: Slot | None, item: Value) -> str:
        if slot and not against_value(slot, [item] if slot.many and not isinstance(item, dict) else item):
            return self._words.value(slot, item)
        return json_line(item)

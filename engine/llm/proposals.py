"""Turns a model's tags into commands. One that is undeclared, invalid or without ground spoils the whole answer."""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, cast
from xml.etree.ElementTree import Element

from ..api.json_values import Value, is_range, is_single, items, tidy
from ..domain.schema import Slot
from ..domain.slot_roles import counts_people
from ..language.cities import city_names
from ..language.phones import find_phones
from ..language.text import fold
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import Task
from ..state.validator import against_value
from ..understanding.analysis.lexicon import Lexicon
from ..understanding.analysis.tokens import Declared
from ..understanding.result import Understanding
from .grounds import Grounds
from .tags import Unusable, text_of

Verdict = Literal["change", "none", "other", "unsure"]

_MOST_COMMANDS = 20
_NONSENSE = ("undeclared", "invalid", "needs_value", "too_long")  # other refusals are the user's to hear


@dataclass
class Proposal:
    verdict: Verdict
    commands: list[do.Command] = field(default_factory=list)
    quotes: list[str] = field(default_factory=list)  # the words of the message that they rest on

    @property
    def edited(self) -> set[tuple[int, str]]:
        return {(it.task, it.slot) for it in self.commands if isinstance(it, do.Set | do.Clear)}


def read_proposal(
    lexicon: Lexicon, draft: Draft, found: Understanding, shown: Collection[int], answer: Element
) -> Proposal:
    """The draft is left as it is. Raises Unusable."""
    if len(answer) == 1 and answer[0].tag in ("none", "other", "unsure"):
        return Proposal(cast(Verdict, answer[0].tag))
    if not 0 < len(answer) <= _MOST_COMMANDS:
        raise Unusable(f"it must hold 1 to {_MOST_COMMANDS} commands")
    proposal, translator = Proposal("change"), _Translator(lexicon, draft.trial(), Grounds(draft, found), shown)
    for element in answer:
        quote = text_of(element) if element.tag == "note" else element.get("quote", "").strip()
        commands = translator.commands(element, quote)
        translator.trial.apply(commands)
        if reason := next((it.reason for it in translator.trial.refused if it.reason in _NONSENSE), None):
            raise Unusable(f"its <{element.tag}> is refused: {reason.replace('_', ' ')}")
        proposal.commands += commands
        proposal.quotes.append(quote)
    if len(translator.trial.commands) == len(draft.commands) and not translator.trial.refused:
        return Proposal("none")  # it only repeats the state
    return proposal


@dataclass
class _Translator:
    lexicon: Lexicon
    trial: Draft
    grounds: Grounds
    shown: Collection[int]
    opened: int | None = None  # what task="new" stands for

    def commands(self, element: Element, quote: str) -> list[do.Command]:
        """There is no way to say yes to a read-back, so a model can neither confirm nor undo what an action did."""
        if element.tag not in ("set", "clear", "open", "cancel", "restore", "note"):
            raise Unusable(f"<{element.tag}> is not a command, or must stand alone")
        if element.tag == "open":
            return self._open(element.get("intent", ""), quote)
        task = self._task(element.get("task", ""), cancelled=element.tag == "restore")
        if element.tag == "note":
            return [do.AddNote(task.id, self.grounds.typed(quote))]
        if element.tag in ("cancel", "restore"):
            self.grounds.for_task(task, quote)
            return [do.Cancel(task.id) if element.tag == "cancel" else do.Reopen(task.id)]
        slot = self.trial.scene.intent(task).slots.get(element.get("slot", ""))
        if slot is None or slot.type == "attachment":
            raise Unusable(f"{task.intent} has no slot {element.get('slot')!r}")
        edit = self._set if element.tag == "set" else self._clear
        return [edit(task, slot, text_of(element), quote)]

    def _task(self, name: str, cancelled: bool) -> Task:
        ids = {str(it): it for it in self.shown} | dict.fromkeys(("new", str(self.opened)), self.opened)
        task = self.trial.state.find(ids.get(name))
        if task is None or (task.status == "cancelled") != cancelled:
            raise Unusable(f"there is no {'cancelled' if cancelled else 'live'} task {name!r}")
        return task

    def _open(self, name: str, quote: str) -> list[do.Command]:
        intent = self.trial.scene.domain.intents.get(name)
        if intent is None:
            raise Unusable(f"there is no intent {name!r}")
        twin = next((it for it in self.trial.state.live if it.intent == name), None)
        if twin and (twin.opened == self.trial.state.turn or not (intent.repeat or intent.key)):
            raise Unusable(f"{name} is already task {twin.id}, so change that")
        self.grounds.for_opening(intent, quote)
        self.opened = self.trial.state.next_id
        return self.trial.opening(intent)

    def _set(self, task: Task, slot: Slot, text: str, quote: str) -> do.Command:
        value, held = self._value(task, slot, text), task.value(slot.name)
        new = [it for it in items(value) if it not in items(held)]
        value = self.grounds.for_value(task, slot, value, quote) if new else value
        if slot.many and isinstance(value, list):
            kept = held if isinstance(held, list) else []
            value = [*kept, *(it for at, it in enumerate(value) if it not in (*kept, *value[:at]))]
        return do.Set(task.id, slot.name, value, words=quote if new else "", rule="model")

    def _clear(self, task: Task, slot: Slot, text: str, quote: str) -> do.Command:
        held = task.value(slot.name)
        gone = items(self._value(task, slot, text) if text and isinstance(held, list) else held)
        if any(it not in items(held) for it in gone):
            raise Unusable(f"{slot.name} does not hold {text!r}")
        if gone:
            self.grounds.for_clearing(task, slot, gone, quote)
        rest = [it for it in items(held) if it not in gone]
        return do.Set(task.id, slot.name, rest, words=quote, rule="model") if rest else do.Clear(task.id, slot.name)

    def _value(self, task: Task, slot: Slot, text: str) -> Value:
        if text.count("[") + text.count("{") > _MOST_COMMANDS:
            raise Unusable(f"the value of {slot.name} is nested too deeply")
        value: Value = text
        if text.startswith(("{", "[", '"')) or slot.type in ("number", "money", "bool"):
            with suppress(ValueError):
                value = json.loads(text.lower() if slot.type == "bool" else text, parse_int=float)
        members = [self._usual(task, slot, it) for it in items(value)]
        value = members if isinstance(value, list) or (slot.many and is_single(value)) else next(iter(members), None)
        if against_value(slot, value) in _NONSENSE or (counts_people(slot) and isinstance(value, float)):
            raise Unusable(f"{text!r} is not a value of {slot.name}")
        return value

    def _usual(self, task: Task, slot: Slot, value: Value) -> Value:
        """As the state holds it: the declared value for a synonym, 杭州 for 杭州市, 09:00 for 9:00."""
        if is_range(value):
            return {end: self._usual(task, slot, it) if is_single(it) else it for end, it in value.items()}
        if isinstance(value, float):
            return tidy(value) if abs(value) < 1e15 else None
        if not isinstance(value, str) or value in slot.values:
            return value
        if slot.type == "choice":
            readings = (it for it in self.lexicon.readings.get(fold(value), ()) if isinstance(it, Declared))
            own = (it.value for it in readings if (it.intent, it.slot) == (task.intent, slot.name) and not it.negated)
            return next(own, value)
        if slot.type == "phone":
            return next((it.reading.digits for it in find_phones(fold(value))), value)
        if slot.type == "time" and ":" in value:
            return value.zfill(5)
        return city_names().get(value, value) if slot.type == "city" else value

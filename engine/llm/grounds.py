"""Whether the message gives ground for a change that a model proposes. Each check raises Unusable.

Code cannot tell whether an inference is right. It can tell whether the quoted words are there, and are of a kind that
could bear on the slot.
"""

import re
from collections import Counter

from ..api.json_values import Value, is_exclusion, items
from ..domain.schema import Intent, Slot
from ..language.cities import City, city_names
from ..language.patterns import word_class
from ..language.phones import find_phones
from ..language.text import bare, fold
from ..language.value_rules import pattern
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import Task
from ..understanding.analysis.tokens import Declared, SlotName, Token, TypeName
from ..understanding.result import Understanding
from .tags import Unusable

_COPIED = ("text", "pattern", "phone")  # types whose values are never inferred
_WORTH = 2  # a word grounds one change or cancellation, or two values for empty slots (金毛: a dog, and large)
_SYMBOLS = {"date": "<date>", "time": "<time>", "money": "<money>", "number": "<count>"}


class Grounds:
    def __init__(self, draft: Draft, found: Understanding) -> None:
        self._draft, self._text, self._tokens = draft, found.text, found.tokens
        self._doubted = [doubt.words for doubt in found.doubts]
        self._read = {(it.task, it.slot): it.words for it in draft.commands if isinstance(it, do.Set) and it.words}
        self._spent = Counter[Token]()  # how much of each word the inferences have used up

    def typed(self, words: str) -> str:
        """The words as the user typed them."""
        start, end = self._span(words)
        return self._text.typed[start:end]

    def for_opening(self, intent: Intent, quote: str) -> None:
        tokens = self._quoted(quote)
        owned = any(
            intent.name in it.intents or any(d.intent == intent.name for d in it.all(Declared)) for it in tokens
        )
        if not owned and not self._free_words(tokens):
            raise Unusable(f"{quote!r} gives no ground to open {intent.name}")

    def for_task(self, task: Task, quote: str) -> None:
        """To cancel or restore it."""
        tokens = self._quoted(quote)
        self._must_be_meant(task, None)
        said = any(it.means("drop", "give_up", "restore") for it in tokens)
        if not (said or pattern("grounds.not_coming").search(quote) or self._spend(tokens)):
            raise Unusable(f"{quote!r} gives no ground to cancel or restore task {task.id}")

    def for_clearing(self, task: Task, slot: Slot, gone: list[Value], quote: str) -> None:
        tokens = self._left_for(task, slot, quote)
        named = self._names(task, slot, tokens, gone) or any(
            isinstance(it, str) and bare(it) in bare(quote) for it in gone
        )
        if not named and not (self._fits(slot, tokens) and self._spend(tokens)):
            raise Unusable(f"{quote!r} gives no ground to clear {slot.name}")

    def for_value(self, task: Task, slot: Slot, value: Value, quote: str) -> Value:
        """The value, with any free text as the user typed it."""
        tokens = self._left_for(task, slot, quote)
        if slot.type in (*_COPIED, "city"):
            value = self._copied(slot, value)
        if self._is_asked(task, slot) or self._names(task, slot, tokens, items(value)):
            return value
        if self._was_listed(value, tokens):
            return value
        if slot.type in _COPIED:
            grounded = any(isinstance(it, str) and self._holds(slot, it) for it in items(value)) or self._spend(tokens)
        elif slot.type in ("choice", "bool"):
            grounded = self._spend(tokens, 0 if slot.many else _WORTH if slot.name in task.slots else 1)
        else:
            old = task.previous.get(slot.name)
            grounded = self._fits(slot, tokens) or bool(old and old.value == value and self._spend(tokens))
        if not grounded:
            raise Unusable(f"{quote!r} gives no ground to change {slot.name}")
        return value

    def _span(self, words: str) -> tuple[int, int]:
        start = self._text.folded.find(fold(words)) if bare(words) or not words.isascii() else -1
        if start < 0:
            raise Unusable(f"{words!r} is not in the message" if words else "a command has no quote")
        return start, start + len(fold(words))

    def _quoted(self, quote: str) -> list[Token]:
        start, end = self._span(quote)
        return [it for it in self._tokens if it.start < end and it.end > start]

    def _is_asked(self, task: Task, slot: Slot) -> bool:
        asked = self._draft.before.question
        if asked is None or (asked.kind, asked.task, asked.slot) != ("slot", task.id, slot.name):
            return False
        # 我妈也来 is no answer to 哪天走.
        return slot.type == "number" or not pattern("grounds.company").search(self._text.folded)

    def _left_for(self, task: Task, slot: Slot, quote: str) -> list[Token]:
        """The quoted words, but for the values that the rules have put to use. What they were sure of stands."""
        tokens, read = self._quoted(quote), self._read.get((task.id, slot.name))
        self._must_be_meant(task, slot)
        is_term = slot.type in ("number", "money") and read and read in quote  # of a sum that the rest completes
        if read and not slot.many and not is_term and not any(read in words for words in self._doubted):
            raise Unusable(f"{slot.name} is already read from {read!r}, which is in no doubt")
        return [it for it in tokens if not (it.is_value and it.typed in self._read.values())]

    def _names(self, task: Task, slot: Slot, tokens: list[Token], values: list[Value]) -> bool:
        """By the slot's name, or by these very values."""
        own = [SlotName(task.intent, slot.name), TypeName(slot.type)]
        declared = [it.value for token in tokens for it in token.all(Declared) if it.slot == slot.name]
        return any(it in token.readings for token in tokens for it in own) or all(it in declared for it in values)

    def _was_listed(self, value: Value, tokens: list[Token]) -> bool:
        """第二个, after a reply that named the value."""
        points = any(it.symbol == "<ordinal>" or it.means("that_one") for it in tokens)
        return points and all(isinstance(it, str) and it in self._draft.before.last_reply for it in items(value))

    def _fits(self, slot: Slot, tokens: list[Token]) -> bool:
        """Whether the words speak of what a slot of this type holds."""
        if slot.type not in (*_SYMBOLS, "city"):
            return True
        if any(it.symbol == _SYMBOLS.get(slot.type) or (slot.type == "city" and it.all(City)) for it in tokens):
            return True
        words = "".join(it.text for it in tokens)
        if slot.type != "number":
            return bool(pattern(f"grounds.{slot.type}").search(pattern("grounds.company").sub(" ", words)))
        lasts = any(pattern("grounds.date").search(unit) or pattern("grounds.time").search(unit) for unit in slot.units)
        kinds = ("date", "time") if lasts else ("number", "company")
        return any(pattern(f"grounds.{kind}").search(words) for kind in kinds)

    def _free_words(self, tokens: list[Token]) -> list[Token]:
        """Content words that the rules could not place, and that are not merely about who comes along."""
        people = [found.span() for found in pattern("grounds.company").finditer(self._text.folded)]
        degrees = tuple(word_class("degree"))  # 最好的
        words = (it for it in tokens if (it.is_word or it.text.startswith(degrees)) and not it.is_filler)
        words = (it for it in words if not it.is_edge and not it.within("plain"))
        return [it for it in words if not any(start < it.end and end > it.start for start, end in people)]

    def _spend(self, tokens: list[Token], cost: int = _WORTH) -> bool:
        """Each inference uses a word up, so that one remark cannot change every slot."""
        word = next((it for it in self._free_words(tokens) if self._spent[it] + cost <= _WORTH), None)
        self._spent.update([word] * cost if word else [])
        return word is not None

    def _must_be_meant(self, task: Task, slot: Slot | None) -> None:
        """A change that fits the task in focus goes to another only if the words say so."""
        state = self._draft.state
        focus = state.find(state.focus)
        if focus is None or focus.id == task.id or state.find(task.id) is None or task.status == "cancelled":
            return
        twins = focus.intent == task.intent
        if not twins and (slot is None or slot.name not in self._draft.scene.intent(focus).slots):
            return
        own = [it for it in task.values.values() if isinstance(it, str) and it not in focus.values.values()]
        pointed = any(
            it.symbol == "<ordinal>"
            or it.means("other", "all", "outbound", "return_trip")
            or (not twins and task.intent in it.intents)
            for it in self._tokens
        )
        if not pointed and not any(fold(it) in self._text.folded for it in own):
            raise Unusable(f"the message does not say that it means task {task.id} rather than task {focus.id}")

    def _copied(self, slot: Slot, value: Value) -> Value:
        if isinstance(value, list):
            return [self._copied(slot, it) for it in value]
        if is_exclusion(value):
            return {"not": self._copied(slot, value["not"])}
        if not isinstance(value, str) or self._is_known(slot, value):
            return value
        if not self._holds(slot, value):
            raise Unusable(f"the customer did not type {value!r} as a value of {slot.name}")
        return self.typed(value) if slot.type in ("text", "city") else value

    def _is_known(self, slot: Slot, value: str) -> bool:
        """A real city, a hint, or a value that the user gave or was offered earlier for a slot of the type."""
        state, intents = self._draft.state, self._draft.scene.domain.intents
        held = [
            (task.intent, name, it) for task in state.tasks for name in task.slots for it in items(task.value(name))
        ]
        earlier = (*held, *((it.intent, it.slot, it.value) for it in state.offers))
        if any(it == value and intents[intent].slots[name].type == slot.type for intent, name, it in earlier):
            return True
        return value in (city_names().values() if slot.type == "city" else slot.values)

    def _holds(self, slot: Slot, value: str) -> bool:
        """Whether the message has the value. The name of a task or a slot is none: 发票 in 开张发票 is no title."""
        if slot.type == "phone":
            phones = [it.reading.written for it in find_phones(self._text.folded)]
            return value in (*phones, *re.findall(r"\d+", self._text.folded))
        if slot.type == "pattern":
            return bare(value) in bare(self._text.folded)
        if fold(value) not in self._text.folded:
            return False
        words = (it for it in self._quoted(value) if not it.intents and not it.names_slot)
        return any(it.is_value or (it.is_word and not it.is_filler) for it in words)

"""Drops the suggestions that would mislead the reader or the matcher."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..domain.schema import Domain, Place, all_slots
from ..language.spans import City, DateReading, Quantity, TimeReading
from ..language.text import bare, normalize
from ..llm.masking import has_stand_in
from ..llm.sensitive import find_by_shape
from ..llm.settings import SURE
from ..matching.matcher import Clues
from ..understanding.analysis.domain_index import DomainIndex
from ..understanding.analysis.scanner import scan
from ..understanding.analysis.tokens import Declared, SlotName, TaskName, Token
from .suggestions import SENTENCES, Dropped, Suggestion, wordings

DUPLICATE = "it is there already"
_CUES = ("before", "after")
# No sign that a template, a CSV file or a spreadsheet's formula would act on.
_WORD = re.compile(r"[^\W_][\w +./&·-]{0,15}")
_SENTENCE = re.compile(r"[^\W_][\w +./&·%~:?!()，。、：？！…（）“”-]{0,59}")
_SMALL_WORDS = ("filler", "pronoun", "intending", "tail")  # classes of rules/words.yaml
_TYPED = {DateReading: ("date",), TimeReading: ("time",), Quantity: ("number", "money"), City: ("city",)}


class _Meaning(NamedTuple):
    """What a wording stands for."""

    kind: str  # intent, FAQ entry, value, slot, before or after
    name: str
    intent: str = ""  # of a slot or its cue word, which other intents may use for their own

    def rivals(self, other: "_Meaning") -> bool:
        if self.intent and other.intent:
            return self.intent == other.intent and self.kind == other.kind and self.name != other.name
        return self != other

    def __str__(self) -> str:
        return f"the {'slot' if self.intent else self.kind} `{self.name}`"


def screen(index: DomainIndex, suggestions: Sequence[Suggestion]) -> tuple[list[Suggestion], list[Dropped]]:
    """Those that are kept, and the others with their reasons."""
    sieve = _Sieve(index, suggestions)
    reasons = [(it, next(sieve.objections(it), None)) for it in suggestions]
    return [it for it, reason in reasons if not reason], [Dropped(it, reason) for it, reason in reasons if reason]


class _Sieve:
    def __init__(self, index: DomainIndex, suggestions: Sequence[Suggestion]) -> None:
        self._index, self._domain = index, index.domain
        self._types = {it.type for it in all_slots(self._domain)}
        self._known, self._proposed = defaultdict[str, list[_Meaning]](list), defaultdict[str, list[_Meaning]](list)
        for text, meaning in _declared(self._domain):
            self._known[bare(text)].append(meaning)
        for it in suggestions:
            self._proposed[bare(it.text)] += (_meaning(self._domain, place) for place in it.places)
        self._seen: set[tuple[str, _Meaning, Place]] = set()

    def objections(self, it: Suggestion) -> Iterator[str]:
        """The first is the reason to drop it. Those that cost more time come later."""
        yield from _flaws(it)
        key, own = bare(it.text), [_meaning(self._domain, place) for place in it.places]
        if any(meaning in self._known[key] for meaning in own) or (key, own[0], it.places[0][:4]) in self._seen:
            yield DUPLICATE
        self._seen.add((key, own[0], it.places[0][:4]))
        yield from (f"it stands for {other}" for other in self._known[key] if _rivals(own, other))
        yield from (f"it was also suggested for {other}" for other in self._proposed[key] if _rivals(own, other))
        if it.kind in SENTENCES:
            yield from self._other_matches(it, own)
        elif it.kind not in _CUES:
            tokens = scan(self._index.lexicon, normalize(it.text), typos=False)
            if _is_everyday(tokens, _name_at(self._domain, it.places[0])):
                yield "it is an everyday word that the rules read already"
            yield from self._other_readings(tokens, own)
            yield from self._hidden_values(it, tokens, own)
            yield from self._wider_uses(it, own)

    def _other_matches(self, it: Suggestion, own: list[_Meaning]) -> Iterator[str]:
        """Short of certainty the matcher may be the one that is wrong, and then the wording is what mends it."""
        matcher = self._index.matcher
        for best in matcher.rank(matcher.query(it.text), Clues())[:1]:
            found = _Meaning("intent" if best.target.kind == "intent" else "FAQ entry", best.target.name)
            if best.probability >= SURE and not best.is_faint and best.target.kind != "passage" and found not in own:
                yield f"it reads as {found}"

    def _other_readings(self, tokens: list[Token], own: list[_Meaning]) -> Iterator[str]:
        for reading in tokens[0].readings if len(tokens) == 1 else ():
            if types := [it for it in _TYPED.get(type(reading), ()) if it in self._types]:
                yield f"it reads as a {types[0]}"
            elif (other := _meaning_of_reading(reading)) and _rivals(own, other):
                yield f"it stands for {other}"

    def _hidden_values(self, it: Suggestion, tokens: list[Token], own: list[_Meaning]) -> Iterator[str]:
        """The longest known word wins, so a new one would hide a value of another slot that stands inside it."""
        slots = {(place[1], place[3] if it.kind != "keywords" else None) for place in it.places}
        for value in (value for token in tokens for value in token.all(Declared) if not value.negated):
            is_beside = any(intent == value.intent for intent, _ in slots) and (value.intent, value.slot) not in slots
            if is_beside and _Meaning("value", value.value) not in own:
                yield f"it holds the value `{value.value}`"

    def _wider_uses(self, it: Suggestion, own: list[_Meaning]) -> Iterator[str]:
        """A word that is a part of a rival's wording does not tell the two apart."""
        place, key = it.places[0], bare(it.text)
        intent = self._domain.intents[str(place[1])]
        if it.kind == "keywords":
            others = (other for other in self._domain.intents.values() if other is not intent)
            rivals = {_Meaning("intent", o.name): (o.label, *o.keywords, *o.examples) for o in others}
        elif it.kind == "synonyms":
            rivals = {_Meaning("value", v): (v, *rest) for v, rest in intent.slots[str(place[3])].values.items()}
        else:
            rivals = {_Meaning("slot", s.name, intent.name): (s.label, *s.aliases) for s in intent.slots.values()}
        for other, texts in rivals.items():
            if other not in own and any(key in bare(text) for text in texts):
                yield f"it also fits {other}"


def _flaws(it: Suggestion) -> Iterator[str]:
    if has_stand_in(it.text) or find_by_shape(it.text):
        yield "it holds a personal detail"
    if not (_SENTENCE if it.kind in SENTENCES else _WORD).fullmatch(it.text):
        yield "it is too long, or is no plain text"
    if len(bare(it.text)) < 2 and it.kind not in _CUES:
        yield "one character turns up in too many other words"


def _is_everyday(tokens: list[Token], name: str) -> bool:
    """Whether it is at most one word of the rules, and not one that shares a character with the name."""
    core = [it for it in tokens if not it.within(*_SMALL_WORDS)]
    if len(core) != 1:
        return not core
    word = core[0]
    is_akin = not word.within("plain") and not set(word.text).isdisjoint(bare(name))
    return not (word.is_word or word.readings or is_akin)


def _name_at(domain: Domain, place: Place) -> str:
    """The value, or the label of the slot or intent, that a list of words belongs to."""
    intent = domain.intents[str(place[1])]
    match place[2:]:
        case (_, _, "values", str(value)):
            return value
        case (_, str(slot), _):
            return intent.slots[slot].label
    return intent.label


def _rivals(own: list[_Meaning], other: _Meaning) -> bool:
    return any(it.rivals(other) for it in own)


def _meaning(domain: Domain, place: Place) -> _Meaning:
    match place:
        case ("faq", int(at), _):
            return _Meaning("FAQ entry", domain.faq[at].questions[0])
        case (_, _, "slots", _, "values", str(value)):
            return _Meaning("value", value)
        case (_, str(intent), "slots", str(slot), str(key)):
            return _Meaning(key if key in _CUES else "slot", slot, intent)
    return _Meaning("intent", str(place[1]))


def _meaning_of_reading(reading: object) -> _Meaning | None:
    """The reader also knows forms that the domain does not list, such as a label without its verb."""
    match reading:
        case TaskName(intent):
            return _Meaning("intent", intent)
        case SlotName(intent, slot):
            return _Meaning("slot", slot, intent)
        case Declared(value=value):
            return _Meaning("value", value)
    return None


def _declared(domain: Domain) -> Iterator[tuple[str, _Meaning]]:
    for place, texts in wordings(domain).items():
        yield from ((it, _meaning(domain, place)) for it in texts)
    for intent in domain.intents.values():
        yield intent.label, _Meaning("intent", intent.name)
        for slot in intent.slots.values():
            yield slot.label, _Meaning("slot", slot.name, intent.name)
            yield from ((it, _Meaning("value", it)) for it in slot.values)

"""Lists a domain for the model that widens it, in as few prompts as the answers have room for."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from ..domain.schema import Faq, Intent, Place, Slot
from ..domain.slot_roles import is_catalogue
from ..errors import GaikouError
from ..language.text import fold
from ..llm.masking import clip
from ..llm.tags import Parts, text_of
from ..understanding.analysis.domain_index import DomainIndex
from .sampling import spread
from .suggestions import KINDS, Kind, Suggestion

MOST_CALLS = 40
# The tokens that an answer is expected to take, and those that each of its parts adds.
_ANSWER, _INTENT, _SLOT, _VALUE, _ENTRY = 6500, 150, 20, 30, 75
_SHOWN = 12  # wordings of one list
_ANSWER_LENGTH = 160  # characters
_OTHER_ENTRIES = 200
_TAKEN = 12  # suggestions for one list
_BETWEEN = re.compile(r"[|｜;；\n]")
_BETWEEN_WORDS = re.compile(r"[|｜;；\n,，、]")

Key = tuple[Kind, str, str]  # an element of the answer, its `of`, and its folded `value`


@dataclass
class _Item:
    """An intent with its slots, or an FAQ entry."""

    tag: str
    title: str
    lines: list[str]
    tokens: int
    places: dict[Key, tuple[Place, ...]] = field(default_factory=dict)


@dataclass
class Batch:
    """One prompt, and the lists that its answer may add to."""

    parts: Parts
    places: dict[Key, tuple[Place, ...]]

    def read(self, answer: Element) -> list[Suggestion]:
        """An element that names nothing in the prompt is passed over. Raises Unusable."""
        texts = defaultdict[Key, list[str]](list)
        for kind in KINDS:
            for element in answer.iter(kind):
                key = kind, element.get("of", "").strip(), fold(element.get("value", "")).strip()
                between = _BETWEEN if kind in ("examples", "questions") else _BETWEEN_WORDS
                texts[key] += filter(None, map(str.strip, between.split(text_of(element))))
        return [
            Suggestion(key[0], text.replace(",", "，"), places)
            for key, places in self.places.items()
            for text in texts[key][:_TAKEN]
        ]


def batches(index: DomainIndex, entries: Sequence[Faq]) -> list[Batch]:
    """No prompt depends on the answer to another. Raises GaikouError."""
    domain, slots = index.domain, _Slots(index)
    items = [_intent(f"i{at}", it, slots) for at, it in enumerate(domain.intents.values(), 1)]
    items += [_entry(at, it) for at, it in enumerate(entries)]
    groups = list(_groups(items))
    if not groups:
        raise GaikouError("the domain has no intents and no FAQ entries to widen")
    if len(groups) > MOST_CALLS:
        cause = f"the domain would take {len(groups)} calls, and the limit is {MOST_CALLS}"
        raise GaikouError(f"{cause}: widen a part of its FAQ at a time, in a domain of its own")
    return [_batch(items, it) for it in groups]


def _groups(items: Sequence[_Item]) -> Iterator[range]:
    start, tokens = 0, 0
    for at, item in enumerate(items):
        if tokens and tokens + item.tokens > _ANSWER:
            yield range(start, at)
            start, tokens = at, 0
        tokens += item.tokens
    yield from [range(start, len(items))] if items else ()


def _batch(items: Sequence[_Item], group: range) -> Batch:
    own, others = items[group.start : group.stop], [*items[: group.start], *items[group.stop :]]
    entries = spread([it.title for it in others if it.tag == "faq"], _OTHER_ENTRIES)
    parts = [("others", "\n".join([*(it.title for it in others if it.tag == "intents"), *entries]))]
    parts += [(tag, "\n".join(line for it in own if it.tag == tag for line in it.lines)) for tag in ("intents", "faq")]
    return Batch(parts, {key: places for it in own for key, places in it.places.items()})


class _Slots:
    """A slot that several intents have is asked about once, and all its copies get the same words."""

    def __init__(self, index: DomainIndex) -> None:
        self._index, self._count, self._asked = index, 0, set[Hashable]()
        self._first_at: dict[Hashable, Hashable] = {}
        self._copies = defaultdict[Hashable, list[Place]](list)
        for intent in index.domain.intents.values():
            for slot in intent.slots.values():
                for identity in (self._identity(slot), self._values_identity(intent, slot)):
                    self._copies[identity].append(("intents", intent.name, "slots", slot.name))

    def add(self, item: _Item, intent: Intent, slot: Slot) -> None:
        if not self._is_first(self._identity(slot)):
            item.lines.append(f"  {slot.label} ({slot.type}), which is widened elsewhere")
            return
        self._count += 1
        name, copies = f"s{self._count}", self._copies[self._identity(slot)]
        twins = [it.label for it in self._index.of(intent.name).twins[slot.name] if it is not slot]
        kinds: tuple[Kind, ...] = ("aliases", "before", "after") if twins else ("aliases",)
        known = [*_listed("like", twins), *(it for kind in kinds for it in _listed(kind, getattr(slot, kind)))]
        item.lines.append("; ".join([f"  {name} {slot.label} ({slot.type})", *known]))
        item.places |= {(kind, name, ""): tuple((*it, kind) for it in copies) for kind in kinds}
        item.tokens += _SLOT * len(kinds)
        if _values(slot) and self._is_first(values := self._values_identity(intent, slot)):
            _add_values(item, name, slot, self._copies[values])
        elif slot.values:
            item.lines.append(f"    its values need no synonyms: {'|'.join(spread(list(slot.values), _SHOWN))}")

    def _values_identity(self, intent: Intent, slot: Slot) -> Hashable:
        """Different slots share synonyms only if an anchor gives them one list, as equal values may mean otherwise."""
        place, lines = ("intents", intent.name, "slots", slot.name, "values"), self._index.domain.lines
        line = lines.get((*place, next(iter(slot.values), ""))) or lines.get((*place, 0)) or place
        return _values(slot), self._first_at.setdefault((_values(slot), line), self._identity(slot))

    def _identity(self, slot: Slot) -> Hashable:
        return slot.name if slot.name in self._index.domain.slots else (slot.label, slot.type, _values(slot))

    def _is_first(self, identity: Hashable) -> bool:
        is_first = identity not in self._asked
        self._asked.add(identity)
        return is_first


def _add_values(item: _Item, name: str, slot: Slot, copies: Sequence[Place]) -> None:
    for value, synonyms in slot.values.items():
        item.lines.append("; ".join([f"    value {value}", *_listed("synonyms", synonyms)]))
        item.places["synonyms", name, fold(value)] = tuple((*it, "values", value) for it in copies)
        item.tokens += _VALUE


def _values(slot: Slot) -> tuple[str, ...]:
    """The values that may gain synonyms. A catalogue holds names, which a model could only guess at."""
    return () if slot.values_from or is_catalogue(slot) else tuple(slot.values)


def _intent(name: str, intent: Intent, slots: _Slots) -> _Item:
    known = [*_listed("keywords", intent.keywords), *_listed("examples", intent.examples)]
    item = _Item("intents", intent.label, ["; ".join([f"{name} {intent.label}", *known])], _INTENT)
    kinds: tuple[Kind, ...] = ("keywords", "examples")
    item.places |= {(kind, name, ""): (("intents", intent.name, kind),) for kind in kinds}
    for slot in intent.slots.values():
        slots.add(item, intent, slot)
    return item


def _entry(at: int, entry: Faq) -> _Item:
    name, answer = f"f{at + 1}", clip(" ".join(entry.answer.split()), _ANSWER_LENGTH)
    line = "; ".join([f"{name} {'|'.join(entry.questions[:_SHOWN])}", f"answer: {answer}"])
    return _Item("faq", entry.questions[0], [line], _ENTRY, {("questions", name, ""): (("faq", at, "questions"),)})


def _listed(name: str, texts: Iterable[str]) -> list[str]:
    shown = list(texts)[:_SHOWN]
    return [f"{name}: {'|'.join(shown)}"] if shown else []

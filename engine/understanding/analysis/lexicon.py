"""Every word that a domain and the rules know, indexed once."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

import ahocorasick

from ...api.json_values import is_single
from ...domain.schema import Domain, Intent, Slot
from ...domain.slot_roles import counts_children, is_catalogue
from ...language.cities import city_names
from ...language.cues import Detector, Rule, builtin_rules, split_words
from ...language.numerals import parse_number
from ...language.patterns import classes_by_word, word_class
from ...language.sounds import Homophones
from ...language.spans import Quantity, find_spans, load_tables
from ...language.text import fold
from ...language.words import cut
from ...support.resources import rule_file
from .tokens import Declared, SlotName, TaskName, TypeName


class Lexicon:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.slots = [(intent, slot) for intent in domain.intents.values() for slot in intent.slots.values()]
        self.units = frozenset(fold(unit) for _, slot in self.slots for unit in slot.units)
        load_tables(self.units)
        self.regexes: dict[re.Pattern[str], list[tuple[Intent, Slot]]] = {}
        for intent, slot in self.slots:
            if slot.regex:
                self.regexes.setdefault(_unanchored(slot.regex), []).append((intent, slot))
        texts = [slot for _, slot in self.slots if slot.type == "text"]
        self.text_leads = {fold(word) for slot in texts for word in slot.before}
        self.text_ends = {fold(word) for slot in texts for word in slot.after}
        self.counts_children = any(counts_children(slot) for _, slot in self.slots)
        self.has_offers = any(slot.offered for _, slot in self.slots)
        self.names = {name: [fold(word) for word in _names(intent)] for name, intent in domain.intents.items()}
        verbs = word_class("task_verb") & {name[0] for names in self.names.values() for name in names if name}
        self.detector = Detector((*builtin_rules(), *_domain_rules(domain)), verbs)
        self.task_verbs = verbs - word_class("light_verb")
        self.classes = classes_by_word() | {it: classes_by_word()[it] | {"verb"} for it in verbs}
        self.vocabulary = _vocabulary(domain)
        self.readings: dict[str, list[object]] = {word: [] for word in self.detector.words}
        for word, reading in self._entries():
            known = self.readings.setdefault(fold(word), [])
            if reading is not None and reading not in known:
                known.append(reading)
        self.readings.pop("", None)
        self.automaton = ahocorasick.Automaton()
        for word in self.readings:
            self.automaton.add_word(word, word)
        self.automaton.make_automaton()
        values = (word for word, found in self.readings.items() if any(isinstance(it, Declared) for it in found))
        self._by_pair = _by_pair(values)
        self.numbered = _numbered(self.slots, self.units)
        self.homophones = Homophones(sorted(self._spellings()))

    def values_like(self, text: str) -> list[str]:
        """The declared values that share two adjacent characters with the text, or its two ends."""
        return list(dict.fromkeys(word for pair in _pairs(text) for word in self._by_pair.get(pair, ())))

    def slot(self, reading: Declared | SlotName) -> Slot:
        return self.domain.intents[reading.intent].slots[reading.slot]

    def is_code(self, reading: Declared) -> bool:
        return self.slot(reading).type == "pattern"

    def _entries(self) -> Iterator[tuple[str, object]]:
        for name, words in self.names.items():
            yield from ((word, TaskName(name)) for word in words)
        for kind in dict.fromkeys(slot.type for _, slot in self.slots):
            if f"{kind}_name" in rule_file("words"):
                yield from ((word, TypeName(kind)) for word in word_class(f"{kind}_name"))
        labels = _label_endings(self.slots)
        for intent, slot in self.slots:
            yield from ((word, SlotName(intent.name, slot.name)) for word in labels[intent.name, slot.name])
            yield from ((word, None) for word in (*slot.before, *slot.after, *slot.units))
            names = tuple(self.names[intent.name])
            leads = (word for word in slot.before if word[1:] in names and word[0] in word_class("intending"))
            yield from ((word, TaskName(intent.name)) for word in leads)
            # A long list may hold an everyday word by accident, such as a dish called 没有.
            everyday = self.detector.words if is_catalogue(slot) else set()
            yield from ((word, it) for word, it in _values(intent, slot) if word not in everyday)

    def _spellings(self) -> set[str]:
        """The words that are worth recognising with a typo."""
        spellings = {word for word, found in self.readings.items() if found} | word_class("change")
        if any(slot.type == "city" for _, slot in self.slots):
            spellings |= city_names().keys()
        if any(slot.type in ("date", "time") for _, slot in self.slots):
            spellings |= word_class("calendar")
        return spellings


def _pairs(word: str) -> list[str]:
    return [*(word[at : at + 2] for at in range(len(word) - 1)), word[0] + word[-1]]


def _by_pair(words: Iterable[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for word in words:
        for pair in _pairs(word):
            found[pair].append(word)
    return dict(found)


def _domain_rules(domain: Domain) -> list[Rule]:
    return [Rule(cue.name, cue.means, split_words(cue.words), tuple(cue.patterns)) for cue in domain.cues]


def _unanchored(regex: str) -> re.Pattern[str]:
    """The regex as it is looked for inside a sentence, where it may not cut a longer code in two."""
    flags = re.match(r"(\(\?[a-z]+\))?", regex)
    prefix = flags.group() if flags else ""
    body = re.sub(r"^\^|(?<!\\)\$$", "", regex.removeprefix(prefix))
    return re.compile(rf"{prefix}(?<![A-Za-z0-9])(?:{body})(?![A-Za-z0-9])")


def _names(intent: Intent) -> list[str]:
    """Its keywords, its label, and the label without a general verb (订火车票 is also 火车票)."""
    label = intent.label
    objects = [label.removeprefix(verb) for verb in sorted(word_class("light_verb")) if label.startswith(verb)]
    slot_names = {name for slot in intent.slots.values() for name in (slot.label, *slot.aliases)}
    ends = sorted(word_class("question_end"))
    asked = [word[:-1] + end for word in intent.keywords if len(word) > 2 and word[-1] in ends for end in ends]
    objects = [name for name in objects if len(name) > 1 and name not in slot_names]
    return [*map(_bare, intent.keywords), *asked, label, *objects]


def _bare(keyword: str) -> str:
    """来一束 names its task by the measure word, whatever the verb and the number."""
    count = keyword[1:] if keyword[:1] in word_class("light_verb") else keyword
    units = word_class("classifier") - word_class("vague_unit")
    counted = len(count) == 2 and parse_number(count[0]) == 1 and count[1] in units
    return count[1] if counted else keyword


def _label_endings(slots: list[tuple[Intent, Slot]]) -> dict[tuple[str, str], list[str]]:
    """Each slot's names, with their last words: 入住日期 is also 日期."""
    found = {}
    for intent, slot in slots:
        names = [slot.label, *slot.aliases]
        taken = {name for other in intent.slots.values() for name in (other.label, *other.aliases)}
        endings = [name[cut(name)[-1][0] :] for name in names if len(name) > 3 and slot.type != "bool"]
        endings += [name[-2:] for name in names if len(name) > 3 and name[-2:] in word_class("date_name")]
        endings += [name.removesuffix(it) for name in names for it in word_class("code_suffix") if slot.regex]
        found[intent.name, slot.name] = [*names, *sorted({it for it in endings if len(it) > 1} - taken)]
    return found


def _values(intent: Intent, slot: Slot) -> Iterator[tuple[str, Declared]]:
    for value, synonyms in slot.values.items():
        reading = Declared(intent.name, slot.name, value)
        for word in (value, *synonyms):
            yield word, reading
            yield from ((word + it[1:], reading) for it in word_class("longer_ending") if word.endswith(it[0]))
            for prefix in () if is_catalogue(slot) else sorted(word_class("without")):
                if word.startswith(prefix) and word != prefix:
                    yield word.removeprefix(prefix), Declared(intent.name, slot.name, value, negated=True)


def _vocabulary(domain: Domain) -> frozenset[str]:
    """The pieces of the domain's own wording. Meeting one in a message is no cause for doubt."""
    phrases = []
    for intent in domain.intents.values():
        phrases += [intent.label, *intent.keywords, *intent.examples]
        for slot in intent.slots.values():
            phrases += [slot.label, *slot.aliases, *slot.before, *slot.after, *slot.units]
            if not is_catalogue(slot):
                phrases += slot.values
    folded = {fold(phrase) for phrase in phrases}
    return frozenset(text[at : at + size] for text in folded for size in range(1, 5) for at in range(len(text)))


def _numbered(slots: list[tuple[Intent, Slot]], units: frozenset[str]) -> dict[tuple[object, str], list[Declared]]:
    """The choices that are numbers, by value and unit, so that 三百兆 is 300兆 and 不要钱 is 免费."""
    found = defaultdict(list)
    for intent, slot in slots:
        for value in () if is_catalogue(slot) else slot.values:
            for span in find_spans(fold(value), units):
                quantity = span.reading
                if isinstance(quantity, Quantity) and span.end - span.start == len(value) and is_single(quantity.value):
                    found[quantity.value, quantity.unit].append(Declared(intent.name, slot.name, value))
    return dict(found)

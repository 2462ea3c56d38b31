"""What follows from a domain alone, so that one serves all conversations and threads."""

from collections import defaultdict
from dataclasses import dataclass

from ...domain.schema import Domain, Intent, Slot
from ...domain.slot_roles import head, is_catalogue, trip, twins
from ...language.patterns import word_class
from ...language.text import fold, normalize
from ...matching.matcher import Matcher
from ...matching.targets import declared_values, domain_targets
from ...matching.word_pieces import PieceIndex
from .lexicon import Lexicon
from .scanner import scan
from .text_kinds import text_kind


@dataclass(frozen=True)
class IntentIndex:
    labels: PieceIndex[str]  # by slot
    values: dict[str, PieceIndex[str]]  # for each slot with a few declared values, by value
    twins: dict[str, list[Slot]]
    by_type: dict[str, list[Slot]]
    head: Slot | None
    cue_words: dict[str, tuple[tuple[str, ...], tuple[str, ...]]]  # before and after each slot that has any


class DomainIndex:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.lexicon = Lexicon(domain)
        self.matcher = Matcher(domain_targets(domain), declared_values(domain) if domain.faq else ())
        intents = domain.intents.values()
        self.names = PieceIndex((name, word) for name, words in self.lexicon.names.items() for word in words)
        self.examples = PieceIndex((it.name, self._without_values(text)) for it in intents for text in it.examples)
        self._intents: dict[str, IntentIndex] = {}

    def of(self, intent: str) -> IntentIndex:
        """It is built at first use, since a conversation meets few of a large domain's intents."""
        if intent not in self._intents:
            self._intents[intent] = _index(self.domain.intents[intent])
        return self._intents[intent]

    def _without_values(self, example: str) -> str:
        tokens = scan(self.lexicon, normalize(example), typos=False)
        return "".join(it.text for it in tokens if not (it.is_value or it.is_filler or it.is_edge))


def _index(intent: Intent) -> IntentIndex:
    slots, by_type = intent.slots.values(), defaultdict[str, list[Slot]](list)
    for slot in slots:
        by_type[slot.type].append(slot)
    return IntentIndex(
        labels=PieceIndex((it.name, word) for it in slots for word in (it.label, *it.aliases)),
        values={it.name: _values(it) for it in slots if it.values and not is_catalogue(it)},
        twins={it.name: _twins(intent, it) for it in slots},
        by_type=dict(by_type),
        head=head(intent),
        cue_words=_cue_words(intent),
    )


def _cue_words(intent: Intent) -> dict[str, tuple[tuple[str, ...], tuple[str, ...]]]:
    """The ends of a journey have theirs whether the domain says so or not."""
    words = {it.name: ([*it.before], [*it.after]) for it in intent.slots.values()}
    if ends := trip(intent):
        words[ends[0].name][0].extend(word_class("from"))
        words[ends[0].name][1].extend(word_class("setting_out"))
        words[ends[1].name][0].extend(word_class("to"))
    return {name: (tuple(map(fold, it[0])), tuple(map(fold, it[1]))) for name, it in words.items() if any(it)}


def _values(slot: Slot) -> PieceIndex[str]:
    return PieceIndex((value, word) for value, synonyms in slot.values.items() for word in (value, *synonyms))


def _twins(intent: Intent, slot: Slot) -> list[Slot]:
    return [it for it in twins(intent, slot) if slot.type != "text" or text_kind(it) == text_kind(slot)]

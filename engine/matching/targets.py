"""What a message can be matched to: an intent, an FAQ entry or a passage, each as a few texts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from ..domain.schema import Domain, Faq, Intent, all_slots
from ..domain.templates import fixed_parts, has_tags
from ..passages.splitting import HEADING_SEPARATOR, Passage

Kind = Literal["intent", "faq", "passage"]
_MOST_VALUES = 40  # of a slot; a catalogue would match any message


@dataclass(frozen=True, eq=False)
class Target:
    kind: Kind
    position: int  # among the domain's intents, FAQ entries or passages
    name: str  # an intent's name, an entry's first question or a passage's heading
    title: str  # what a suggestion calls it
    wordings: Sequence[str]  # a label and examples, an entry's questions, or a heading and sentences
    background: str  # weaker evidence: an answer, or an intent's slots and reply
    keywords: Sequence[str] = ()


def domain_targets(domain: Domain) -> list[Target]:
    intents = (_intent(at, it) for at, it in enumerate(domain.intents.values()))
    return [*intents, *(_entry(at, it) for at, it in enumerate(domain.faq)), *passage_targets(domain.passages)]


def declared_values(domain: Domain) -> Iterator[list[list[str]]]:
    """For each slot with a few values, each of them with its synonyms."""
    slots = all_slots(domain)
    few = (it for it in slots if it.type == "choice" and len(it.values) <= _MOST_VALUES)
    yield from ([[value, *synonyms] for value, synonyms in it.values.items()] for it in few)


def passage_targets(passages: Sequence[Passage]) -> Iterator[Target]:
    for at, it in enumerate(passages):
        heading = it.heading.rpartition(HEADING_SEPARATOR)[2]
        clauses = (part for sentence in it.sentences for part in re.split("[；;]", sentence))
        yield Target("passage", at, heading, heading, [*filter(None, (heading, *clauses))], f"{it.heading} {it.text}")


def _intent(at: int, intent: Intent) -> Target:
    words = [_without_tags(intent.reply or "")]
    for slot in intent.slots.values():
        values = islice(slot.values.items(), _MOST_VALUES)
        words += [slot.label, *slot.aliases, *slot.before, *slot.after]
        words += [*(word for value, synonyms in values for word in (value, *synonyms))]
    # A label that only repeats an English name tells nothing of Chinese messages, and would dilute the examples.
    is_unnamed = intent.label == intent.name and intent.label.isascii() and intent.examples
    wordings = intent.examples if is_unnamed else [intent.label, *intent.examples]
    return Target("intent", at, intent.name, intent.label, wordings, " ".join(words), intent.keywords)


def _entry(at: int, entry: Faq) -> Target:
    answer = _without_tags(entry.answer) if entry.is_template else entry.answer
    return Target("faq", at, entry.questions[0], entry.questions[0], entry.questions, answer)


def _without_tags(template: str) -> str:
    return " ".join(fixed_parts(template)) if has_tags(template) else template

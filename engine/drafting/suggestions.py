"""A wording to add, and the lists of a domain that hold wordings."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from ..domain.schema import Domain, Place

Kind = Literal["keywords", "examples", "aliases", "synonyms", "before", "after", "questions"]
KINDS: tuple[Kind, ...] = get_args(Kind)
SENTENCES = ("examples", "questions")
Wordings = dict[Place, list[str]]


@dataclass(frozen=True)
class Suggestion:
    kind: Kind
    text: str
    places: tuple[Place, ...]  # the lists that get it: several, where slots are copies of one another


@dataclass(frozen=True)
class Dropped:
    suggestion: Suggestion
    reason: str


def by_place(suggestions: Iterable[Suggestion]) -> Wordings:
    """The texts for each list, with the kinds in the order in which a domain usually has them."""
    found: Wordings = {}
    for it in sorted(suggestions, key=lambda it: KINDS.index(it.kind)):
        for place in it.places:
            found.setdefault(place, []).append(it.text)
    return found


def wordings(domain: Domain) -> Wordings:
    """Each of the domain's lists of wordings itself, and no copy."""
    return dict(_lists(domain))


def with_wordings(domain: Domain, added: Wordings) -> Domain:
    """A copy of the domain that has them."""
    copy = domain.model_copy(deep=True)
    lists = wordings(copy)
    for place, texts in added.items():
        lists[place] += texts
    return copy


def _lists(domain: Domain) -> Iterator[tuple[Place, list[str]]]:
    for name, intent in domain.intents.items():
        yield from ((("intents", name, key), getattr(intent, key)) for key in ("keywords", "examples"))
        for slot in intent.slots.values():
            place = ("intents", name, "slots", slot.name)
            yield from (((*place, key), getattr(slot, key)) for key in ("aliases", "before", "after"))
            yield from (((*place, "values", value), synonyms) for value, synonyms in slot.values.items())
    yield from ((("faq", at, "questions"), it.questions) for at, it in enumerate(domain.faq))

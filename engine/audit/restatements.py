"""A clause that repeats an earlier one's words, with another figure, a denial or an opposite."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from ..language.numerals import parse_number
from ..language.words import cut, is_noun
from .claims import Claim
from .polarity import reworded
from .qualities import quality_in
from .reading import Clause, Message, pairs
from .values import Mention
from .wording import denies, has, pattern

_KEPT = 40  # statements, so that the work for a message does not grow with the conversation
_CONTEXT = 200  # characters of a question, and of a reply before a clause
_NEXT_REPLY = 2  # messages
_COMPARED = ("money", "length", "time", "distance", "weight", "discount")


@dataclass(frozen=True)
class _Statement:
    claim: Claim
    text: str  # the clause, or the part of it around the figure
    question: str  # that it answers
    lead: str  # the reply up to it
    figure: Mention | None = None

    @property
    def known(self) -> str:
        return f"{self.question} {self.lead} {self.text}"

    @property
    def is_answer(self) -> bool:
        """It takes up the question, and so is about whatever that names."""
        return has("what_about", self.question) or not pairs(" ".join(words_of(self.question))).isdisjoint(
            pairs(self.text)
        )


class Restatements:
    def __init__(self) -> None:
        self._said = deque[_Statement](maxlen=_KEPT)
        self._question = self._lead = ""
        self._given = deque[Mention](maxlen=_KEPT)  # by the user

    def hear(self, message: Message) -> None:
        self._question, self._lead = reworded(message.text[-_CONTEXT:]), ""
        self._given.extend(it for clause in message.clauses[-_KEPT:] for it in figures(clause))
        moves_on = any(has(it, message.text) for it in ("change", "relative", "acted", "choosing_anew"))
        if (moves_on or any(it.is_range for clause in message.clauses for it in clause.values)) and not has(
            "challenging", message.text
        ):
            self._said.clear()
        elif any(it.kind in ("people", "date", "time") for clause in message.clauses for it in clause.values):
            self._said = deque((it for it in self._said if not has("booking", it.text)), _KEPT)

    def opposed(self, claim: Claim) -> Claim | None:
        """The earlier claim that this one goes against. It is then remembered itself."""
        text = claim.clause.text
        if has("done_since", text):
            self._said.clear()
        is_idle = claim.clause.asks or any(has(it, text) for it in ("unsure", "users_own", "no_match", "introducing"))
        is_idle = is_idle or has("reading_back", f"{self._lead} {text}")  # the order is then the user's word
        fresh = [] if is_idle else list(self._statements(claim))
        earlier = next((old.claim for new in fresh for old in reversed(self._said) if _conflict(new, old)), None)
        self._said.extend(fresh)
        self._lead = f"{self._lead} {text}"[-_CONTEXT:]
        return earlier

    def related(self, claim: Claim) -> list[Claim]:
        """Earlier claims about the same that share a word with the one just heard, the closest first."""
        new = next((it for it in reversed(self._said) if it.claim is claim and not it.figure), None)
        if new is None or len(words := words_of(new.text)) < 2:
            return []
        olds = (it for it in reversed(self._said) if not it.figure and it.claim.message < claim.message)
        shared = [(sum(len(word) for word in words if word in it.text), it) for it in olds if words[0] in it.known]
        ranked = sorted((it for it in shared if it[0] > 1 and _is_about_same(new, it[1])), key=lambda it: -it[0])
        return [it.claim for _, it in ranked]

    def _statements(self, claim: Claim) -> Iterator[_Statement]:
        text, found = claim.clause.text, figures(claim.clause)
        if not has("condition", text) and not (found and claim.clause.denies):
            yield _Statement(claim, reworded(claim.clause.wordless if found else text), self._question, self._lead)
        for at, figure in enumerate(() if claim.clause.denies or has("difference", text) else found):
            before = text[found[at - 1].end if at else 0 : figure.start]
            after = text[figure.end :] if at == len(found) - 1 else ""
            chosen = figure.kind == "time" and has("booked", text)
            if not chosen and not any(it.kind == figure.kind and it.same(figure) for it in self._given):
                yield _Statement(claim, f"{before} {after}", self._question, self._lead, figure)


def figures(clause: Clause) -> list[Mention]:
    """Beside the usual kinds, any number with whatever unit follows it: 40G, 2号门, 一千尾."""
    known = [it for it in clause.values if it.kind in _COMPARED]
    others = (it for it in clause.values if it.kind in ("phone", "code", "address", "rating", "size", "seat"))
    taken = {at for it in (*known, *others) for at in range(it.start, it.end)}
    for found in pattern("figure").finditer(clause.text):
        if taken.isdisjoint(range(*found.span())) and (size := parse_number(found["number"])):
            known.append(Mention("figure", *found.span(), "", ((size, size),), found["unit"] or ""))
    current = (it for it in known if not pattern("replaced").match(clause.text, it.end))
    return sorted(current, key=lambda it: it.start)


def _conflict(new: _Statement, old: _Statement) -> bool:
    if old.claim.message == new.claim.message or (new.figure is None) != (old.figure is None):
        return False
    if new.figure and old.figure:
        differs = new.figure.kind == old.figure.kind and not new.figure.fits(old.figure)
        return differs and _is_about_same(new, old) and _repeats(new, old, new.claim.subject is old.claim.subject)
    if _is_opposite(new, old):
        return True
    if denies(new.text) == denies(old.text) or not _is_about_same(new, old):
        return False
    no, yes = (new, old) if denies(new.text) else (old, new)
    denied = pattern("emphasis").sub(" ", pattern("denial").split(pattern("idiom").sub(" ", no.text))[-1])
    parts = pairs(pattern("trailing_particles").sub("", denied))
    # What is denied must stand in the other's own words, or be what its question asked.
    stated = any(it in yes.text for it in words_of(denied)) or has("bare_yes", yes.text)
    return stated and 2 * len(parts & pairs(yes.known)) >= len(parts) and _repeats(no, yes, _repeats(new, old, False))


def _is_opposite(new: _Statement, old: _Statement) -> bool:
    one, other = (quality_in(it.claim.clause.text) for it in (new, old))
    if not (one and other and one.opposes(other)):
        return False
    # Under a new question, even the same words may be about another thing, time or place.
    asked = (it for it in words_of(new.question) if has("question", new.question) or has("what_about", new.question))
    same_question = has("challenging", new.question) or all(_is_in(it, old.known) for it in asked if len(it) > 1)
    same_thing = new.claim.subject is old.claim.subject or new.claim.message - old.claim.message <= _NEXT_REPLY
    return same_question and same_thing and _is_about_same(new, old)


def _is_about_same(new: _Statement, old: _Statement) -> bool:
    """Not if one is about a variant of its own, or if the user has asked the same of something else."""
    own = [set(pattern("variant").findall(it.known if it.is_answer else it.text)) for it in (new, old)]
    if not all(word in other.known for words, other in zip(own, (old, new), strict=True) for word in words):
        return False
    names = (it for it in words_of(new.question) if is_noun(it) or it in new.text or has("what_about", new.question))
    asked = has("question", new.question) or has("what_about", new.question)
    if asked and new.is_answer and not all(_is_in(it, old.known) for it in names):
        return False
    clause = new.claim.clause
    places = (it for it in clause.values if it.kind in ("date", "city", "code"))
    return all(clause.text[it.start : it.end] in old.known for it in places)


def _repeats(one: _Statement, other: _Statement, same_subject: bool) -> bool:
    """Whether it names nothing that the other does not, and enough that it does."""
    words = words_of(one.text)
    shared = [it for it in words if _is_in(it, other.known)]
    strange = [it for it in words if it not in shared and len(it) > 1]
    enough = sum(map(len, shared)) >= (2 if same_subject else 3) and any(len(it) > 1 for it in shared)
    # A first word is the subject, whatever the dictionary takes it for.
    return enough and words[0] in shared and len(strange) < min(2, len(shared)) and not any(map(is_noun, strange))


@lru_cache(1024)
def words_of(text: str) -> tuple[str, ...]:
    text = pattern("emphasis").sub(" ", pattern("filler").sub(" ", text))
    words = (text[start:end] for start, end in cut(text))
    return tuple(it for it in words if it.isalnum() and pattern("denial").sub("", pattern("particle").sub("", it)))


def _is_in(word: str, text: str) -> bool:
    return word in text or (len(word) > 2 and not pairs(word).isdisjoint(pairs(text)))

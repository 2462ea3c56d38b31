"""Contradictions of any sort: a clause that repeats an earlier one's words, with another figure or a denial."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from ..language.spans import Quantity, find_spans
from ..language.words import cut, is_noun
from .claims import Claim
from .polarity import reworded
from .reading import Message, pairs
from .values import Mention
from .wording import denies, has, pattern

_KEPT = 40  # statements, so that the work for a message does not grow with the conversation
_COMPARED = ("money", "length", "time", "distance", "weight", "discount", "figure")


@dataclass(frozen=True)
class _Statement:
    claim: Claim
    text: str  # what it says it of: the clause, or the part of it around the figure
    question: str  # that it answers
    figure: Mention | None = None

    @property
    def known(self) -> str:
        return f"{self.text} {self.question}"


class Restatements:
    def __init__(self) -> None:
        self._said = deque[_Statement](maxlen=_KEPT)
        self._question = ""
        self._given: list[Mention] = []

    def hear(self, message: Message) -> None:
        self._question = reworded(message.text[-200:])
        self._given = [it for clause in message.clauses[-_KEPT:] for it in _figures(clause.text, clause.values)]
        moves_on = any(has(it, message.text) for it in ("change", "relative", "acted", "searching"))
        if moves_on and not has("challenging", message.text):
            self._said.clear()

    def opposed(self, claim: Claim) -> Claim | None:
        """The earlier claim that this one goes against. It is then remembered itself."""
        text = claim.clause.text
        if has("done_since", text):
            self._said.clear()
        if claim.clause.asks or has("unsure", text) or has("users_own", text) or has("no_match", text):
            return None
        fresh = list(self._statements(claim))
        found = (old.claim for new in fresh for old in reversed(self._said) if _conflict(new, old))
        earlier = next(found, None)
        self._said.extend(fresh)
        return earlier

    def _statements(self, claim: Claim) -> Iterator[_Statement]:
        text, figures = claim.clause.text, _figures(claim.clause.text, claim.clause.values)
        if not figures and not has("condition", text):
            yield _Statement(claim, reworded(text), self._question)
        for at, figure in enumerate(() if claim.clause.denies else figures):
            before = text[figures[at - 1].end if at else 0 : figure.start]
            after = text[figure.end :] if at == len(figures) - 1 else ""
            if not any(it.kind == figure.kind and it.same(figure) for it in self._given):
                yield _Statement(claim, f"{before} {after}", self._question, figure)


def _figures(text: str, values: list[Mention]) -> list[Mention]:
    """Beside the usual kinds, any number with the unit or the letter after it: 40G, 2号门."""
    known = [it for it in values if it.kind in _COMPARED]
    taken = {
        at for it in values if it.kind in (*_COMPARED, "phone", "code", "address") for at in range(it.start, it.end)
    }
    for found in pattern("figure").finditer(text):
        if taken.isdisjoint(range(*found.span())):
            sizes = (it.value for _, end, it in find_spans(found["number"]) if isinstance(it, Quantity))
            if isinstance(size := next(sizes, None), int | float):
                known.append(Mention("figure", *found.span(), "", ((size, size),), found["unit"]))
    return sorted(known, key=lambda it: it.start)


def _conflict(new: _Statement, old: _Statement) -> bool:
    if old.claim.message == new.claim.message or (new.figure is None) != (old.figure is None):
        return False
    if new.figure and old.figure:
        differs = new.figure.kind == old.figure.kind and not new.figure.fits(old.figure)
        return differs and _is_about_same(new, old) and _repeats(new, old, new.claim.subject is old.claim.subject)
    if denies(new.text) == denies(old.text) or not _is_about_same(new, old):
        return False
    no, yes = (new, old) if denies(new.text) else (old, new)
    plain = pattern("idiom").sub(" ", no.text)
    denied = _words(pattern("denial").split(plain)[-1])
    return _repeats(no, yes, False) and all(_is_in(it, yes.known) for it in denied)


def _is_about_same(new: _Statement, old: _Statement) -> bool:
    """Not if either is about a variant of its own, or if the user has asked the same of something else."""
    variants = [set(pattern("variant").findall(it.known)) for it in (new, old)]
    asks_again = has("picking", new.question) or not pairs(" ".join(_words(new.question))).isdisjoint(pairs(new.text))
    of_other = asks_again and any(_is_name(it, new) and not _is_in(it, old.known) for it in _words(new.question))
    dates = [[it for it in each.claim.clause.values if it.kind in ("date", "city", "code")] for each in (new, old)]
    elsewhere = any(not _is_in(new.claim.clause.text[it.start : it.end], old.known) for it in dates[0])
    return variants[0] == variants[1] and not of_other and not elsewhere


def _is_name(word: str, answer: _Statement) -> bool:
    """A word of the question that may pick out a thing: a noun, or any that the answer takes up."""
    return is_noun(word) or word in answer.text


def _repeats(one: _Statement, other: _Statement, same_subject: bool) -> bool:
    """Whether it names nothing that the other does not, and enough that it does."""
    words = _words(one.text)
    shared = [it for it in words if _is_in(it, other.known)]
    strange = [it for it in words if it not in shared and len(it) > 1]
    enough = sum(map(len, shared)) >= (2 if same_subject else 3) and any(len(it) > 1 for it in shared)
    return enough and len(strange) < 2 and not any(map(is_noun, strange)) and len(strange) < len(shared)


def _words(text: str) -> list[str]:
    text = pattern("emphasis").sub(" ", pattern("filler").sub(" ", text))
    words = (text[start:end] for start, end in cut(text))
    return [it for it in words if it.isalnum() and pattern("denial").sub("", pattern("particle").sub("", it))]


def _is_in(word: str, text: str) -> bool:
    return word in text or (len(word) > 2 and not pairs(word).isdisjoint(pairs(text)))

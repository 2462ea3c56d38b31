"""Pairs sentences that describe one thing, for a model: 上菜很快 and 要等很久 share no word that could pair them."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from .claims import Claim
from .reading import Clause, Message, Sentence, terms
from .wording import has

_KEPT = 20
_SHORTEST = 6  # characters
_NO_DESCRIPTION = ("latin", "listed", "introducing", "sorry", "supposing", "unsure", "conversing")


class Descriptions:
    def __init__(self) -> None:
        self._said = deque[Claim](maxlen=_KEPT)
        self._moved_on = 0  # the user's latest message that names anything

    def hear(self, message: Message) -> None:
        if terms(message.text) or has("searching", message.text):
            self._moved_on = message.index

    def paired(self, claims: Sequence[Claim], most: int) -> Iterator[tuple[Claim, Claim]]:
        """An earlier sentence and one of this reply, each as a claim."""
        earlier = list(reversed(self._said))
        for sentence, (first, *_) in groupby(claims, lambda it: it.sentence):
            if not _describes(sentence):
                continue
            new = replace(first, clause=Clause(sentence.quote, sentence.text))
            self._said.append(new)
            olds = [it for it in earlier if self._is_about_same(new, it) and it.clause != new.clause]
            yield from ((it, new) for it in olds[:most])

    def _is_about_same(self, new: Claim, old: Claim) -> bool:
        same = old.message > self._moved_on or (new.subject is old.subject and new.order == old.order)
        return same and not new.follows


def _describes(sentence: Sentence) -> bool:
    """Figures and denials are left to the rules."""
    if any(it.asks or it.denies for it in sentence.clauses):
        return False
    return len(sentence.text) >= _SHORTEST and not any(has(it, sentence.text) for it in _NO_DESCRIPTION)

"""The list of what a bot has missed and has not been taught since: grouped, the most frequent first."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import islice
from typing import Literal

from .. import limits
from ..api.turn import Json
from ..domain.schema import Domain
from ..insights.digests import Digest, Miss
from ..insights.grouping import group_texts
from ..language.text import bare
from ..matching.matcher import TAKEN
from ..pipeline.engine import Engine
from .outcomes import first_outcome
from .personal import masked
from .targets import Targets

_WORDINGS = 30  # that are shown of a group
_GUESSED = 20  # the first groups, since each takes a match
_GUESSES, _WORTH_GUESSING = 2, 0.3
_MATCHED, _RETRIED = 20, 3  # new wordings that one list gives to the matcher, and to the whole bot


@dataclass
class Wording:
    """The misses that have the same words and are known to mean the same, the latest first."""

    text: str  # masked
    typed: str
    meant: Json | None
    misses: list[tuple[str, Miss]] = field(default_factory=list)  # each after its conversation's id


Only = Literal["corrected", "proposed"]
_FILTERS: dict[Only, Callable[[Wording], bool]] = {
    "corrected": lambda it: any(miss["kind"] == "corrected" for _, miss in it.misses),
    "proposed": lambda it: it.meant is not None,
}


class MissList:
    """For one edition of a domain."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self.targets = engine, Targets(engine)
        self._known = _taught_words(engine.domain)
        self._mended: dict[str, bool] = {}  # by text
        self._likely: Callable[[str], list[tuple[Json, float]]] = lru_cache(limits.MISSES_READ)(
            partial(self.targets.likely, most=_GUESSES)
        )

    def groups(self, digests: Iterable[tuple[str, Digest]], most: int, only: Only | None) -> tuple[list[Json], int]:
        """The first so many, and how many there are."""
        groups = _grouped([it for it in self.wordings(digests) if not only or _FILTERS[only](it)])
        self._retry([it.typed for group in groups[:most] for it in group if _is_retried(it)])
        left = ([it for it in group if not (_is_retried(it) and self._mended.get(it.typed))] for group in groups)
        groups = sorted(filter(None, left), key=_rank)
        return [self._shown(it, at < _GUESSED) for at, it in enumerate(groups[:most])], len(groups)

    def wordings(self, digests: Iterable[tuple[str, Digest]]) -> list[Wording]:
        """The commonest first."""
        found: dict[tuple[str, str], Wording] = {}
        for conversation, miss in islice(_latest_first(digests), limits.MISSES_READ):
            text = masked(miss["text"], miss["before"])
            words = bare(text)
            is_stray = not words or (words.isdecimal() and not miss["asking"])  # a number for a list that is gone
            if not is_stray and words not in self._known and not self._is_in_the_domain(miss):
                meant = self.targets.described(miss["meant"]) if miss.get("meant") else None
                key = (words, str(meant and meant["target"]))
                found.setdefault(key, Wording(text, miss["text"], meant)).misses.append((conversation, miss))
        return sorted(found.values(), key=lambda it: -len(it.misses))

    def _is_in_the_domain(self, miss: Miss) -> bool:
        """The author may have added it. But if the bot took it for that and was wrong, it is still a miss."""
        return miss["kind"] != "corrected" and len(self._engine.matcher.taught(miss["text"])) == 1

    def _shown(self, group: list[Wording], guesses: bool) -> Json:
        first, misses = group[0], [miss for it in group for _, miss in it.misses]
        meant = next((it.meant for it in group if it.meant), None)
        return {
            "text": first.text,
            "count": len(misses),
            "kinds": dict(Counter(it["kind"] for it in misses).most_common()),
            "last": max(it["time"] for it in misses),
            "proposal": meant,
            "guesses": self._guessed(first) if guesses and not meant else [],
            "wordings": [self._wording(it) for it in group[:_WORDINGS]],
        }

    def _wording(self, wording: Wording) -> Json:
        conversation, miss = wording.misses[0]
        taken = self.targets.described(miss["taken"]) if miss["kind"] == "corrected" and miss["taken"] else None
        context = {key: miss.get(key) for key in ("kind", "number", "time", "before", "reply")}
        own = {"conversation": conversation, "slot": miss["asking"].get("slot"), "taken": taken and taken["label"]}
        return {"text": wording.text, "count": len(wording.misses), **context, **own}

    def _guessed(self, wording: Wording) -> list[Json]:
        """Not for what customers have turned down or corrected, as it would be the same guess again."""
        if any(miss["kind"] in ("declined", "corrected") for _, miss in wording.misses):
            return []
        return [it for it, chance in self._likely(wording.typed) if chance >= _WORTH_GUESSING]

    def _retry(self, texts: list[str]) -> None:
        """The bot may have learned them from other lessons. Each list tries a few more, so that it stays quick."""
        if len(self._mended) > 4 * limits.MISSES_READ:
            self._mended = {}
        retried = 0
        for text in islice((it for it in texts if it not in self._mended), _MATCHED):
            if not any(chance >= TAKEN for _, chance in self._likely(text)):
                self._mended[text] = False
            elif (retried := retried + 1) <= _RETRIED:
                self._mended[text] = first_outcome(self._engine, text).is_settled


def _taught_words(domain: Domain) -> set[str]:
    return {bare(it.text) for it in domain.lessons}


def _latest_first(digests: Iterable[tuple[str, Digest]]) -> Iterator[tuple[str, Miss]]:
    return ((conversation, it) for conversation, digest in digests for it in reversed(digest.get("misses", [])))


def _is_retried(wording: Wording) -> bool:
    """Only an opening message can be tried on its own, and only no answer is sure to have been the wrong one."""
    return all(
        it["kind"] in ("not_understood", "unanswered", "unclear") and not it["asking"] and not it["taken"]
        for _, it in wording.misses
    )


def _grouped(wordings: list[Wording]) -> list[list[Wording]]:
    """By what they turned out to mean, or else by their words."""
    by_meaning = defaultdict[str, list[Wording]](list)
    for wording in wordings:
        by_meaning[str(wording.meant["target"]) if wording.meant else ""].append(wording)
    unknown = by_meaning.pop("", [])
    alike = ([unknown[at] for at in group] for group in group_texts([it.text for it in unknown]))
    return sorted([*by_meaning.values(), *alike], key=_rank)


def _rank(group: list[Wording]) -> tuple[int, bool]:
    """Of two that are as frequent, a wrong answer matters more than none."""
    return -sum(len(it.misses) for it in group), not any(map(_FILTERS["corrected"], group))

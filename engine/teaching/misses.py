"""The list of what a bot has missed and has not been taught since: grouped, the most frequent first."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from .. import limits
from ..api.turn import Json
from ..domain.schema import Domain
from ..insights.digests import Digest, Miss
from ..insights.grouping import group_texts
from ..language.text import bare
from ..pipeline.engine import Engine
from .outcomes import first_outcome
from .personal import masked
from .targets import Targets

_WORDINGS = 30  # that are shown of a group
_GUESSES, _WORTH_GUESSING = 2, 0.1
_RETRIED = 60  # wordings that one list puts to the bot again


@dataclass
class Wording:
    """The misses that have the same words and are known to mean the same, the latest first."""

    text: str  # masked
    meant: Json | None
    misses: list[tuple[str, Miss]] = field(default_factory=list)  # each after its conversation's id


class MissList:
    """For one edition of a domain."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self.targets = engine, Targets(engine)
        self._known = _taught_words(engine.domain)
        self._mended: dict[str, bool] = {}  # by text
        self._guesses: dict[str, list[Json]] = {}

    def groups(self, digests: Iterable[tuple[str, Digest]], most: int) -> tuple[list[Json], int]:
        """The first so many, and how many there are."""
        if len(self._mended) + len(self._guesses) > 4 * limits.MISSES_READ:
            self._mended, self._guesses = {}, {}
        groups = _grouped(self.wordings(digests))
        fresh = (it for group in groups[:most] for it in group if it.text not in self._mended and _is_retried(it))
        for wording in islice(fresh, _RETRIED):
            self._mended[wording.text] = first_outcome(self._engine, wording.text).is_settled
        left = ([it for it in group if not (_is_retried(it) and self._mended.get(it.text))] for group in groups)
        groups = sorted(filter(None, left), key=_rank)
        return list(map(self._shown, groups[:most])), len(groups)

    def wordings(self, digests: Iterable[tuple[str, Digest]]) -> list[Wording]:
        """The commonest first."""
        found: dict[tuple[str, str], Wording] = {}
        for conversation, miss in islice(_latest_first(digests), limits.MISSES_READ):
            text = masked(miss["text"], miss["before"])
            words = bare(text)
            if words and words not in self._known and not self._is_in_the_domain(text, miss):
                meant = self.targets.described(miss["meant"]) if miss.get("meant") else None
                key = (words, str(meant and meant["target"]))
                found.setdefault(key, Wording(text, meant)).misses.append((conversation, miss))
        return sorted(found.values(), key=lambda it: -len(it.misses))

    def _is_in_the_domain(self, text: str, miss: Miss) -> bool:
        """The author may have added it. But if the bot took it for that and was wrong, it is still a miss."""
        return miss["kind"] != "corrected" and len(self._engine.matcher.taught(text)) == 1

    def _shown(self, group: list[Wording]) -> Json:
        first, misses = group[0], [miss for it in group for _, miss in it.misses]
        meant = next((it.meant for it in group if it.meant), None)
        return {
            "text": first.text,
            "count": len(misses),
            "kinds": dict(Counter(it["kind"] for it in misses).most_common()),
            "last": max(it["time"] for it in misses),
            "proposal": meant,
            "guesses": [] if meant else self._guessed(first),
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
        if wording.text not in self._guesses:
            likely = self.targets.likely(wording.text, _GUESSES)
            self._guesses[wording.text] = [it for it, chance in likely if chance >= _WORTH_GUESSING]
        return self._guesses[wording.text]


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


def _rank(group: list[Wording]) -> int:
    return -sum(len(it.misses) for it in group)

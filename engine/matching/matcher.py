"""Ranks intents, FAQ entries and passages on one scale: the probability that a message means each."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from .. import limits
from ..language.text import bare
from .contrasts import Alternatives, Rivals, codes, is_another_question, opposites
from .evidence import Evidence, Features
from .meanings import Meaning
from .network import shipped_network
from .query import Query
from .targets import Kind, Target
from .term_index import Array, TermIndex
from .terms import prepared

TAKEN = 0.8  # the probability from which an intent is opened or an entry answers
QUOTED = 0.45  # a quote names its source, so the customer can see whether it fits
SHORTLIST = 10
_OPENING_SHARE, _TOPIC_SHARE, _ENCODER_SHARE = 0.3, 0.5, 0.6  # in the score that picks the shortlist
_UNRELATED = 0.03  # a closeness that idle words alone can give
_WORTH_CHECKING, _OTHER_ODDS, _OTHER_AT_MOST = 0.03, 0.1, 0.5  # for a target that `differs`
_FAINT = 0.13  # a share of the message
_COMPARED = 20  # of its wordings, the nearest


class Opening(NamedTuple):
    """What the reader of slots and cues makes of the idea that a message asks for an intent."""

    probability: float = 0
    score: float = -1  # of the opening alone, from -1 to 1
    values: float = 0  # that it would give the task, times the probability
    covered: float = 0  # the share of the message that they take up


@dataclass(frozen=True)
class Clues:
    """What is known beside the words."""

    topic: str = ""  # what the turn before was about
    openings: Mapping[str, Opening] = field(default_factory=dict)  # by intent
    vectors: tuple[Array, Array] | None = None  # from an encoder: those of `texts_to_encode`, and the message's


class Ranked(NamedTuple):
    target: Target
    probability: float
    differs: bool = False  # in one of the ways of `contrasts`, so it is at most suggested
    is_faint: bool = False  # it shares next to nothing with the message, and is likely only for want of rivals


class Matcher:
    """It holds nothing of any conversation."""

    def __init__(self, targets: Iterable[Target], values: Iterable[Rivals] = ()) -> None:
        self._opposites, self._values = Alternatives(opposites()), Alternatives(values)
        self.targets = list(targets)
        self._index = TermIndex(self.targets)
        self._evidence = Evidence(self._index, self.targets)
        self._intents = {it.name: at for at, it in enumerate(self.targets) if it.kind == "intent"}
        self._kinds = np.array([it.kind for it in self.targets], str)
        self._is_question = (self._kinds == "faq")[self._index.owners] & self._index.is_taught
        self._taught = defaultdict[str, dict[Target, None]](dict)
        for target in (it for it in self.targets if it.kind != "passage"):
            for text in (target.title, *target.wordings):
                self._taught[bare(text) or text][target] = None

    def intent(self, name: str) -> Target:
        return self.targets[self._intents[name]]

    def taught(self, text: str) -> list[Target]:
        """The targets that have the text word for word, as a label, an example or a question."""
        return list(self._taught.get(bare(text) or text, ()))

    def query(self, text: str) -> Query:
        """Of a long text, the start and the end are compared."""
        text, half = prepared(text), limits.MATCHED_LENGTH // 2
        return Query(self._index, text if len(text) <= 2 * half else f"{text[:half]} {text[-half:]}")

    def closest(self, query: Query, kind: Kind, most: int) -> list[Target]:
        """The targets of a kind that share most with the query, the best first. It is a list to show a model."""
        closeness = query.closeness * (self._kinds == kind) if self.targets else np.zeros(0)
        return [self.targets[at] for at in _best(closeness, most) if closeness[at] > _UNRELATED]

    def like_a_question(self, query: Query) -> tuple[float, float]:
        """The cosine with the nearest FAQ question, and the share of that question that the query holds."""
        cosines = query.cosines * self._is_question
        if not cosines.any():
            return 0, 0
        nearest = self._evidence.wording(int(cosines.argmax()))
        return float(cosines.max()), nearest.covered_by(query.names) / nearest.total

    def rank(self, query: Query, clues: Clues) -> list[Ranked]:
        """The likeliest targets, the best first. What their probabilities leave to 1 is that of none."""
        if not query.words or not self.targets:
            return []
        shortlist, features = self.features(query, clues)
        network = shipped_network("weights_with_encoder" if clues.vectors else "weights")
        chances = network.probabilities(features, len(shortlist))
        differs = self._contrasts(query, clues.topic, shortlist, chances)
        lowered = np.where(differs, chances * _OTHER_ODDS, chances)
        lowered /= 1 - chances.sum() + lowered.sum()
        # Rounded, so that the last bits of one machine's arithmetic do not decide a turn.
        chances = np.where(differs, np.minimum(lowered, _OTHER_AT_MOST), lowered).round(5)
        is_faint = (features["covered_with_background"] + features["opening_covered"] < _FAINT) & (not clues.vectors)
        found = map(Ranked, map(self.targets.__getitem__, shortlist), chances.tolist(), differs, is_faint.tolist())
        return sorted(found, key=lambda it: -it.probability)

    def features(self, query: Query, clues: Clues) -> tuple[Array, Features]:
        """The positions of the shortlisted targets, and their features."""
        topic, closeness = self.query(clues.topic) if clues.topic else None, query.closeness
        meaning = Meaning(self._index, *clues.vectors) if clues.vectors else None
        if topic:
            closeness += _TOPIC_SHARE * topic.centroid_cosines * (closeness > 0)
        if meaning:
            closeness += _ENCODER_SHARE * meaning.closeness
        openings = {self._intents[name]: it for name, it in clues.openings.items()}
        for at, opening in openings.items():
            closeness[at] += _OPENING_SHARE * opening.probability
        shortlist = _best(closeness, SHORTLIST)
        features = self._evidence.features(query, shortlist, topic) | _opening_features(openings, shortlist.tolist())
        return shortlist, features | (meaning.features(shortlist) if meaning else {})

    def _contrasts(self, query: Query, topic: str, shortlist: Array, chances: Array) -> list[bool]:
        """A follow-up that names no product is about the one that was named before it."""
        text = query.text if any(map(str.isdigit, query.text)) else " ".join([query.text, *codes(prepared(topic))])
        pairs = zip(shortlist.tolist(), chances.tolist(), strict=True)
        return [it > _WORTH_CHECKING and self._differs(query, text, at) for at, it in pairs]

    def _differs(self, query: Query, text: str, at: int) -> bool:
        index, kind = self._index, self.targets[at].kind
        rows = sorted(range(index.firsts[at], index.backgrounds[at]), key=query.cosines.item, reverse=True)
        wordings, answer = [index.texts[it] for it in rows[:_COMPARED]], index.texts[index.backgrounds[at]]
        title = index.texts[index.firsts[at]]
        if kind != "faq":  # an intent's codes, numbers and values go into its slots
            return kind == "intent" and self._opposites.differ(text, title, wordings)
        has_rival = any(it.differ(text, title, [*wordings, answer]) for it in (self._opposites, self._values))
        return has_rival or is_another_question(text, wordings, answer)


def _best(scores: Array, most: int) -> Array:
    return np.argsort(-scores.round(9), kind="stable")[:most]


def _opening_features(openings: Mapping[int, Opening], shortlist: Sequence[int]) -> Features:
    own = np.array([openings.get(at, Opening()) for at in shortlist]).T
    found: Features = {f"opening_{name}": it for name, it in zip(Opening._fields, own, strict=True)}
    return found | {"any_opening": max((it.probability for it in openings.values()), default=0)}

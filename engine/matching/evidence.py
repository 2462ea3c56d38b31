"""The named features of each shortlisted target. None names a word, so they hold in any domain."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from ..language.words import part_of_speech
from .query import Query, Wording
from .targets import Target
from .term_index import Array, TermIndex
from .terms import ASKING, KINDS, PAIR, SAME, moods

Features = dict[str, Any]  # each a number for every target, or one for all

_NEAREST = 2  # the wordings of a target that are compared character by character
_SMOOTHING = 0.3  # added to norms, so that one shared term of a rare kind is no perfect match
_CACHED = 8192
_WITH_LEADS = (
    "centroid",
    "nearest",
    "background",
    "wording_covered",
    "title_covered",
    "covered",
    "covered_with_background",
)


class Evidence:
    """What the features need of a domain. It is worked out for the targets that messages come near, and kept."""

    def __init__(self, index: TermIndex, targets: Sequence[Target]) -> None:
        self.index, self.targets = index, targets
        self.wording: Callable[[int], Wording] = lru_cache(_CACHED)(lambda row: Wording(index, index.texts[row]))
        self.traits: Callable[[int], dict[str, float]] = lru_cache(_CACHED)(lambda at: _traits(index, targets[at], at))

    def features(self, query: Query, shortlist: Array, topic: Query | None) -> Features:
        found = _Comparison(self, query, shortlist)
        features = found.cosines() | found.coverage() | found.wordings(topic) | found.manner()
        features |= {f"{name}_lead": lead(features[name]) for name in (*_WITH_LEADS, "topic_adds")}
        return features | {"domain_size": np.log(len(self.targets)), "message_size": np.log1p(query.total)}


def lead(scores: Array) -> Array:
    """How far each is ahead of the best of the others."""
    second, best = np.sort([0, *scores])[-2:]
    return scores - np.where(scores >= best, second, best)


def _traits(index: TermIndex, target: Target, at: int) -> dict[str, float]:
    texts = index.texts[index.firsts[at] : index.backgrounds[at]]
    shares = {name: sum(bool(it.search(text)) for text in texts) / len(texts) for name, it in moods().items()}
    return shares | {
        "is_intent": target.kind == "intent",
        "is_passage": target.kind == "passage",
        "has_keywords": bool(target.keywords),
        "has_background": not target.background.isascii(),
        "wordings": float(np.log(len(texts))),
    }


class _Comparison:
    """One message beside the shortlisted targets."""

    def __init__(self, evidence: Evidence, query: Query, shortlist: Array) -> None:
        self.evidence, self.query, self.shortlist, self.index = evidence, query, shortlist, evidence.index
        self.backgrounds = self.index.backgrounds[shortlist]
        cosines = query.cosines
        spans = zip(self.index.firsts[shortlist].tolist(), self.backgrounds.tolist(), strict=True)
        self.ranked = [sorted(range(*it), key=cosines.item, reverse=True) for it in spans]  # taught rows, nearest first
        self.sizes = np.array(list(map(len, self.ranked)))
        self.starts, self.rows = np.cumsum(self.sizes) - self.sizes, np.concatenate(self.ranked)
        held = query.held_by(np.concatenate([self.rows, self.backgrounds]))
        self.in_rows, self.in_background = held[:, : len(self.rows)], held[:, len(self.rows) :]
        self.counts = np.add.reduceat(self.in_rows, self.starts, 1, dtype=int)
        self.in_target = self.counts > 0

    def cosines(self) -> Features:
        query, index, starts = self.query, self.index, self.starts
        own = query.cosines[self.rows]
        found = {
            "centroid": query.centroid_cosines[self.shortlist],
            "nearest": own[starts],
            "second_nearest": own[starts + (self.sizes > 1)],
            "mean": np.add.reduceat(own, starts) / self.sizes,
            "background": query.cosines[self.backgrounds],
            "shared_by_wordings": (self.counts * np.sqrt(query.squares)[:, None]).max(0) / self.sizes,
        }
        squares = np.eye(len(KINDS))[:, query.kinds] * query.squares
        squares /= np.sqrt(squares.sum(1, keepdims=True)) + _SMOOTHING
        products = squares @ self.in_rows
        centroid_norms = (index.centroid_kind_norms + index.centroid_norms * _SMOOTHING / 6)[:, self.shortlist]
        by_kind = {
            "nearest": np.maximum.reduceat(products / (index.kind_norms[:, self.rows] + _SMOOTHING), starts, 1),
            "centroid": np.add.reduceat(products / index.norms[self.rows], starts, 1) / centroid_norms,
            "background": squares @ self.in_background / (index.kind_norms[:, self.backgrounds] + _SMOOTHING),
        }
        return found | {f"{name}_{kind}": it[at] for name, it in by_kind.items() for at, kind in enumerate(KINDS)}

    def coverage(self) -> Features:
        """How much of the message each target accounts for, and what it leaves."""
        query, anywhere = self.query, self.in_target | self.in_background
        weights, total = np.array(query.weights), query.total
        is_known = np.array([[it in self.index.ids] for it in query.names])
        is_firm = ((query.kinds == PAIR) | (query.kinds == SAME))[:, None]
        held = np.hstack([self.in_target, anywhere, anywhere & is_firm, self.in_rows[:, self.starts], is_known])
        cover = query.cover(held)
        taught, whole, firm, nearest = np.hsplit(cover[:, :-1], 4)
        known, (second, best) = cover[:, -1:], np.sort(np.hstack([whole, 0 * whole[:, :1]]))[:, -2:].T[:, :, None]
        end = weights * (np.arange(len(weights)) >= len(weights) / 2)  # background comes first, and the question last
        return self._words(weights, taught, whole) | {
            "covered": weights @ taught / total,
            "covered_with_background": weights @ whole / total,
            "covered_firmly": weights @ firm / total,
            "covered_by_nearest": weights @ nearest / total,
            "end_covered": end @ whole / (end.sum() + 0.1),
            "weight_covered": np.log1p(weights @ taught),
            "weight_covered_with_background": np.log1p(weights @ whole),
            "weight_covered_alone": np.log1p(weights @ np.maximum(0, whole - second)),
            "weight_left": np.log1p(weights @ (1 - whole)),
            "weight_left_to_rivals": np.log1p(weights @ (best - whole)),
            "weight_left_to_domain": np.log1p(weights @ (known - whole)),
            "unknown_to_domain": weights @ (1 - known) / total,
        }

    def _words(self, weights: Array, taught: Array, whole: Array) -> Features:
        """车怎么洗 is not 怎么洗: one noun that is left over can outweigh all that matches."""
        query = self.query
        member = np.zeros((len(query.words), len(weights)))
        for at, (start, end) in enumerate(query.words):
            member[at, start:end] = 1 / (end - start)
        heft, is_content = ((member > 0) @ weights)[:, None], np.array(query.is_content)[:, None]
        left, held = 1 - member @ whole, member @ taught
        tags = np.array([[part_of_speech(query.text[start:end])[:1] or "n"] for start, end in query.words])
        classes = {"noun": tags == "n", "verb": tags == "v", "other": (tags != "n") & (tags != "v")}
        found = {f"{name}_left": (heft * left * it).max(0) for name, it in classes.items()}
        found |= {f"{name}_covered": (heft * held**2 * it).max(0) for name, it in classes.items()}
        return found | {
            "words_left": np.log1p(((left > 0.99) & is_content).sum(0)),
            "words_covered": np.log1p(((held > 0.55) & is_content).sum(0)),
        }

    def wordings(self, topic: Query | None) -> Features:
        """How much of each target's nearest wordings the message holds, alone and with the turn before."""
        query, found = self.query, []
        both = query.names.keys() | topic.names.keys() if topic else None
        for at, rows in zip(self.shortlist.tolist(), self.ranked, strict=True):
            keywords_start = self.index.backgrounds[at] - len(self.evidence.targets[at].keywords)
            nearest = [self.evidence.wording(it) for it in [it for it in rows if it < keywords_start][:_NEAREST]]
            held = [(it.covered_by(query.names), it.total) for it in nearest]
            share = max(own / total for own, total in held)
            target, first = self.evidence.targets[at], self.evidence.wording(int(self.index.firsts[at]))
            has_title = bool(target.title) and target.wordings[0] == target.title
            keywords = (self.index.texts[it] for it in rows if it >= keywords_start)
            found.append(
                {
                    "wording_covered": share,
                    "has_title": has_title,
                    "title_covered": first.covered_by(query.names) / first.total * has_title,
                    "wording_left": np.log1p(min(total - own for own, total in held)),
                    "wording_size": np.log1p(len(nearest[0].text)),
                    "keyword": min(4, max((len(it) for it in keywords if it in query.text), default=0)),
                    "topic_adds": max(it.covered_by(both) / it.total for it in nearest) - share if both else 0,
                }
            )
        near_topic = topic.centroid_cosines[self.shortlist] if topic else 0
        return _by_name(found) | {"topic": near_topic, "has_topic": topic is not None}

    def manner(self) -> Features:
        """Whether the message is put as the target's wordings are: as a request, a complaint or a kind of question."""
        query, found = self.query, _by_name([self.evidence.traits(at) for at in self.shortlist.tolist()])
        found["target_asks"] = found["question"]
        for name, pattern in moods().items():
            has = pattern.search(query.text) is not None
            found |= {f"mood_{name}": has, f"mood_{name}_shared": has * (found.pop(name) - 0.2)}
        asking = [at for name, at in query.names.items() if name.startswith(ASKING)]
        return found | {"asks_for_a_kind": bool(asking), "asks_for_the_same": self.in_target[asking].any(0)}


def _by_name(rows: Sequence[dict[str, Any]]) -> Features:
    return dict(zip(rows[0], np.array([list(it.values()) for it in rows], float).T, strict=True))

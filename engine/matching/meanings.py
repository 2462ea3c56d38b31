"""Features from an optional sentence encoder, which knows that two texts mean the same without a shared word."""

from collections.abc import Sequence

import numpy as np

from .evidence import Features, lead
from .targets import Target
from .term_index import Array, TermIndex
from .terms import form


def texts_to_encode(targets: Sequence[Target]) -> list[str]:
    """The rows of the index as they were written, and last the sentences that give the encoder's zero."""
    own = ([*(it.wordings or [it.title]), *it.keywords, it.background.strip() or it.title] for it in targets)
    return [*(text for texts in own for text in texts), *form("unrelated")]


class Meaning:
    """How alike the encoder finds a message and each row, from 0 for unrelated to 1."""

    def __init__(self, index: TermIndex, domain_vectors: Array, vector: Array) -> None:
        unrelated = domain_vectors[len(index.texts) :]
        zero = (unrelated @ unrelated.T)[np.triu_indices(len(unrelated), 1)].mean()
        likeness = (domain_vectors[: len(index.texts)] @ vector - zero) / max(1e-3, 1 - zero)
        self.nearest = np.maximum.reduceat(np.where(index.is_taught, likeness, -1), index.firsts)
        self.mean = np.bincount(index.owners, likeness * index.is_taught) / (index.backgrounds - index.firsts)
        self.background = likeness[index.backgrounds]
        self.closeness = (self.nearest + self.mean) / 2

    def features(self, shortlist: Array) -> Features:
        own = {"nearest": self.nearest, "mean": self.mean, "background": self.background}
        found = {f"encoder_{name}": it[shortlist] for name, it in own.items()}
        found |= {f"{name}_lead": lead(it) for name, it in found.items()}
        return found | {"encoder_above_domain": self.closeness[shortlist] - self.closeness.mean()}

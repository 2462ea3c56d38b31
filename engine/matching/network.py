"""Turns the features of the shortlisted targets into probabilities, with one hidden layer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from ..support.resources import folder
from .term_index import Array

BIAS, OUTPUT = "(bias)", "(output)"


@dataclass(frozen=True)
class Network:
    names: Sequence[str]
    weights: Array  # for each feature and last the bias: its direct weight, and then one for each hidden unit
    output: Array  # for the direct sum, and for each hidden unit

    def probabilities(self, features: Mapping[str, Any], size: int) -> Array:
        """What they leave to 1 is the probability that the message means none of the targets."""
        sums = as_matrix(features, self.names, size) @ self.weights[:-1] + self.weights[-1]
        sums[:, 1:] = np.maximum(0, sums[:, 1:])
        odds = np.exp(np.minimum(sums @ self.output, 50))
        return odds / (1 + odds.sum())  # type: ignore[no-any-return]


def as_matrix(features: Mapping[str, Any], names: Sequence[str], size: int) -> Array:
    matrix = np.empty((len(names), size))
    for at, name in enumerate(names):
        matrix[at] = features[name]
    return matrix.T


@cache
def shipped_network(name: str) -> Network:
    """Reads rules/matching/NAME.tsv, which `python training/matcher.py` writes."""
    lines = (folder("rules") / "matching" / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    cells = (it.split("\t") for it in lines if not it.startswith("#"))
    rows = {row[0]: list(map(float, row[1:])) for row in cells}
    output, bias = rows.pop(OUTPUT), rows.pop(BIAS)
    return Network(list(rows), np.array([*rows.values(), bias]), np.array(output))

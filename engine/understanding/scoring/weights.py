"""The learned weights of rules/weights.tsv, by group and feature. `python training` writes that file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import repeat
from math import fsum

from ...support.resources import folder

Block = tuple[str, Sequence[str]]  # a group of weights, and the features of it that hold
_NONE: Mapping[str, float] = {}


@dataclass(frozen=True)
class Weights:
    groups: Mapping[str, Mapping[str, float]]

    def total(self, group: str, features: Sequence[str]) -> float:
        # fsum gives the same sum in any order, so the same input gives the same state in every process.
        return fsum(map(self.groups.get(group, _NONE).get, features, repeat(0.0)))

    def of(self, group: str, feature: str) -> float:
        return self.groups.get(group, _NONE).get(feature, 0.0)


@cache
def shipped_weights() -> Weights:
    """Each line is a group's name in brackets, or a weight and its feature. YAML would take 0.3 s longer to read."""
    groups: dict[str, dict[str, float]] = {}
    for line in (folder("rules") / "weights.tsv").read_text(encoding="utf-8").splitlines():
        weight, tab, feature = line.partition("\t")
        if line.startswith("["):
            group = groups[line.strip("[]")] = {}
        elif tab:
            group[feature] = float(weight)
    return Weights(groups)

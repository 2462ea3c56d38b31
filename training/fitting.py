"""Fits the two log-linear models: which reading is best, and whether the best one is right."""

from collections import Counter

import numpy as np
from scipy import optimize, sparse
from scipy.special import expit

from examples import Examples, Rows

Groups = dict[str, dict[str, float]]
_DOMAINS, _WORD_DOMAINS = 3, 5
IMPORTANCE = {"short": 1.0, "drills": 0.8, "rich": 0.6, "stripped": 0.5, "people": 1.0}
_HARD = 0.4  # hard turns are often right for the wrong reason
_SMALLEST = 0.1


def _matrix(rows: Rows, width: int, columns: np.ndarray | None = None) -> sparse.csr_matrix:
    indices = np.frombuffer(rows.columns, np.int32)
    indices = indices if columns is None else columns[indices]
    ones = np.ones(len(indices), np.float32)
    return sparse.csr_matrix((ones, indices, np.frombuffer(rows.ends, np.int32)), (len(rows.ends) - 1, width))


def _is_word(name: str) -> bool:
    return not name.isascii()


def _common(features_by_domain: dict[str, set]) -> list[tuple[str, str]]:
    """A feature must occur in several domains, or it is a business's own; in fewer, if few use its group."""
    seen = Counter(it for features in features_by_domain.values() for it in features)
    reach = Counter(group for features in features_by_domain.values() for group in {group for group, _ in features})
    most = {True: _WORD_DOMAINS, False: _DOMAINS}
    return sorted(it for it, count in seen.items() if count >= max(2, min(most[_is_word(it[1])], reach[it[0]] // 6)))


class Ranker:
    """Raises the probability of the sequences that end in the labelled state."""

    def __init__(self, found: list[Examples]) -> None:
        by_domain: dict[str, set] = {}
        for it in found:
            by_domain.setdefault(it.dataset.name, set()).update(it.features)
        self.names = _common(by_domain)
        column = {name: at for at, name in enumerate(self.names)}
        columns = [np.array([column.get(name, len(column)) for name in it.features], np.int32) for it in found]
        blocks = [_matrix(it.blocks, len(column) + 1, own) for it, own in zip(found, columns, strict=True)]
        self.blocks = sparse.vstack(blocks, "csr")[:, :-1]
        self.steps = sparse.block_diag([_matrix(it.steps, len(it.blocks.ends) - 1) for it in found], "csr")
        self.sequences = sparse.block_diag([_matrix(it.sequences, len(it.steps.ends) - 1) for it in found], "csr")
        self.right = np.concatenate([np.frombuffer(it.right, np.int8) for it in found]).astype(bool)
        self.sizes = np.concatenate([np.frombuffer(it.sizes, np.int32) for it in found])
        self.starts = np.cumsum(self.sizes) - self.sizes
        self.domains = np.concatenate([[it.dataset.name] * len(it.sizes) for it in found])
        self.importance = np.concatenate(
            [IMPORTANCE[it.dataset.kind] * np.where(np.frombuffer(it.hard, np.int8), _HARD, 1) for it in found]
        )
        self.penalty = np.array([_penalty(*it) for it in self.names])

    def fit(self, start: Groups, without: set[str], rounds: int) -> Groups:
        importance = self.importance * ~np.isin(self.domains, list(without))
        weights = np.array([start.get(group, {}).get(name, 0.0) for group, name in self.names])
        weights = _minimize(lambda it: self._loss(it, importance), weights, rounds)
        # The file holds only the larger weights, which are fitted again to make up for the others.
        kept = np.abs(weights) >= _SMALLEST
        weights = _minimize(lambda it: self._loss(it, importance, kept), weights * kept, rounds // 4)
        groups: Groups = {}
        for (group, name), weight in zip(self.names, weights, strict=True):
            if round(weight, 2):
                groups.setdefault(group, {})[name] = round(float(weight), 2)
        return groups

    def _loss(
        self, weights: np.ndarray, importance: np.ndarray, free: np.ndarray | bool = True
    ) -> tuple[float, np.ndarray]:
        scores = (self.sequences @ (self.steps @ (self.blocks @ weights.astype(np.float32)))).astype(np.float64)
        every, all_total = self._softmax(scores)
        right, right_total = self._softmax(np.where(self.right, scores, -1e9))
        slope = ((every - right) * np.repeat(importance, self.sizes)).astype(np.float32)
        gradient = self.blocks.T @ (self.steps.T @ (self.sequences.T @ slope))
        loss = importance @ (all_total - right_total) + self.penalty @ weights**2 / 2
        return loss, (gradient + self.penalty * weights) * free

    def _softmax(self, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        top = np.maximum.reduceat(scores, self.starts)
        raised = np.exp(scores - np.repeat(top, self.sizes))
        total = np.add.reduceat(raised, self.starts)
        return raised / np.repeat(total, self.sizes), top + np.log(total)


def _penalty(group: str, name: str) -> float:
    """The more general a feature is, the more of the weight it may take."""
    if _is_word(name) or group.startswith("words"):
        return 2.5
    return 0.2 if group in ("cues", "act") else 0.8


def _minimize(loss, start: np.ndarray, rounds: int) -> np.ndarray:
    return optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": rounds}).x


def fit_confidence(found: list[Examples]) -> dict[str, float]:
    """Logistic regression. Its examples must come from weights that had not seen their domain."""
    by_domain: dict[str, set] = {}
    for it in found:
        by_domain.setdefault(it.dataset.name, set()).update(("", sign) for signs, _ in it.verdicts for sign in signs)
    column = {name: at for at, (_, name) in enumerate(_common(by_domain))}
    rows = Rows()
    for signs, _ in (verdict for it in found for verdict in it.verdicts):
        rows.add(column[it] for it in signs if it in column)
    matrix = _matrix(rows, len(column))
    right = np.array([is_right for it in found for _, is_right in it.verdicts], float)
    importance = np.array([IMPORTANCE[it.dataset.kind] ** 2 for it in found for _ in it.verdicts])
    penalty = np.array([12.0 if _is_word(it) else 3.0 for it in column])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = matrix @ weights
        total = importance @ (np.logaddexp(0, scores) - right * scores) + penalty @ weights**2 / 2
        return total, matrix.T @ (importance * (expit(scores) - right)) + penalty * weights

    weights = _minimize(loss, np.zeros(len(column)), 300)
    return {name: round(float(it), 2) for name, it in zip(column, weights, strict=True) if abs(it) >= 0.02}

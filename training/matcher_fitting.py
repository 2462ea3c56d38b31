"""Fits the matcher's network, so that the probabilities of a shortlist and of none are a softmax."""

from dataclasses import dataclass

import numpy as np

from gaikou.matching.network import BIAS, OUTPUT

_NETWORKS, _UNUSED = 3, 0.005
_UNITS, _EPOCHS, _BATCH, _RATE, _DECAY = 16, 16, 128, 0.01, 2e-3


@dataclass
class Table:
    """By message, and then by place in its shortlist. The last place stands for none of them."""

    features: np.ndarray
    is_listed: np.ndarray
    is_right: np.ndarray
    importance: np.ndarray

    def __getitem__(self, rows: np.ndarray) -> "Table":
        return Table(*(it[rows] for it in vars(self).values()))


@dataclass
class Fitted:
    weights: np.ndarray  # as in `Network`
    output: np.ndarray

    def forward(self, table: Table) -> tuple[np.ndarray, np.ndarray]:
        """The hidden units, and the probabilities."""
        units = table.features.reshape(-1, len(self.weights) - 1) @ self.weights[:-1] + self.weights[-1]
        units[:, 1:] = np.maximum(0, units[:, 1:])
        scores = np.pad((units @ self.output).reshape(len(table.features), -1), ((0, 0), (0, 1)))
        scores = np.where(table.is_listed, scores, -1e9)
        odds = np.exp(scores - scores.max(1, keepdims=True))
        return units, odds / odds.sum(1, keepdims=True)

    def as_text(self, names: list[str]) -> str:
        rows = zip([*names, BIAS, OUTPUT], [*self.weights, self.output], strict=True)
        return "".join("\t".join([name, *(f"{round(float(it), 3) + 0:g}" for it in row)]) + "\n" for name, row in rows)


def fit(table: Table) -> Fitted:
    """The mean of several small networks is steadier than one large one, and can be written as one."""
    nets = [_fit_one(table, seed) for seed in range(_NETWORKS)]
    direct = np.mean([it.weights[:, :1] for it in nets], 0)
    output = np.concatenate([[1], *(it.output[1:] / _NETWORKS for it in nets)])
    weights = np.hstack([direct, *(it.weights[:, 1:] for it in nets)])
    is_used = np.abs(output) > _UNUSED
    return Fitted(weights[:, is_used], output[is_used].astype("f"))


def _fit_one(table: Table, seed: int) -> Fitted:
    """By Adam, on features of unit variance. The result takes them as they come."""
    listed = table.features[table.is_listed[:, :-1]]
    mean, spread = listed.mean(0), listed.std(0) + 0.01
    table = Table((table.features - mean) / spread, table.is_listed, table.is_right, table.importance)
    chance = np.random.default_rng(seed)
    model = Fitted(*(chance.normal(0, 0.1, it).astype("f") for it in ((len(mean) + 1, _UNITS + 1), _UNITS + 1)))
    model.weights[:, 0], model.weights[-1, 0], model.output[0] = 0, -3, 1
    moments = [[0.0, 0.0], [0.0, 0.0]]
    count = len(table.features)
    batches = [it for _ in range(_EPOCHS) for it in np.array_split(chance.permutation(count), max(1, count // _BATCH))]
    for step, rows in enumerate(batches):
        for own, slope, moment in zip(vars(model).values(), _slopes(model, table[rows]), moments, strict=True):
            moment[:] = 0.9 * moment[0] + 0.1 * slope, 0.99 * moment[1] + 0.01 * slope**2
            own -= _RATE * (1 - step / len(batches)) * moment[0] / (np.sqrt(moment[1]) + 1e-6)
    weights = model.weights[:-1] / spread[:, None]
    return Fitted(np.vstack([weights, model.weights[-1] - mean @ weights]), model.output)


def _slopes(model: Fitted, batch: Table) -> tuple[np.ndarray, np.ndarray]:
    units, probabilities = model.forward(batch)
    wanted = (probabilities + 1e-12) * batch.is_right
    errors = (probabilities - wanted / wanted.sum(1, keepdims=True))[:, :-1] * batch.importance[:, None]
    errors = errors.ravel().astype("f") / len(probabilities)
    by_unit = errors[:, None] * model.output
    by_unit[:, 1:] *= units[:, 1:] > 0
    weights = batch.features.reshape(len(errors), -1).T @ by_unit + _DECAY * model.weights[:-1]
    output = units.T @ errors + _DECAY * model.output
    output[0] = 0
    return np.vstack([weights, by_unit.sum(0)]), output

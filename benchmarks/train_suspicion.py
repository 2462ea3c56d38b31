"""Fits rules/suspicion.yaml to tests/conversations: python benchmarks/train_suspicion.py

It also prints what each threshold would give on a set that the weights were not fitted to.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from gaikou.domain import load_domain
from gaikou.evaluation.replay import parse_case, replay
from gaikou.evaluation.scoring import judge
from gaikou.pipeline.engine import Engine
from gaikou.support.jsonl import read_lines
from gaikou.support.resources import rule_file
from gaikou.understanding.suspicion import probability

ROOT = Path(__file__).parents[1]
ASK, HOLD = 0.2, 0.3
RIDGE = 2.0
HEAD = """\
# Written by benchmarks/train_suspicion.py. The signs are those of engine/understanding/suspicion.py.
# A message is asked about when its probability of holding more than was read reaches `ask`. From `hold` on, the
# numbers and times that it gave wait for a yes.
"""


@dataclass(frozen=True)
class Sample:
    source: str
    signs: dict[str, float]
    silent: bool  # spoiled without a word, had the model raised no doubt
    plain: bool


def samples(cases: Path) -> Iterator[Sample]:
    engine = Engine(load_domain(cases.with_suffix(".yaml")))
    for _, line in read_lines(cases):
        turns = list(replay(engine, parse_case(line)))
        for turn, verdict in zip(turns, judge(json.loads(line)["turns"], turns), strict=True):
            signs = turn.trace.suspicion["signs"] if turn.trace.suspicion else {}
            yield Sample(cases.stem, signs, bool(verdict.counts["silent"]), bool(verdict.counts["plain"]))


def fit(found: list[Sample]) -> dict[str, float]:
    """Logistic regression with a ridge penalty, by Newton's method."""
    rows = [it for it in found if it.signs and (it.silent or it.plain)]
    names = sorted({name for it in rows for name in it.signs})
    x = np.array([[1, *(it.signs.get(name, 0) for name in names)] for it in rows])
    y = np.array([it.silent for it in rows], float)
    penalty, weights = np.diag([0, *[RIDGE] * len(names)]), np.zeros(len(names) + 1)
    for _ in range(25):
        p = 1 / (1 + np.exp(-x @ weights))
        weights -= np.linalg.solve(x.T @ (x * (p * (1 - p))[:, None]) + penalty, x.T @ (p - y) + penalty @ weights)
    return {name: round(float(weight), 2) + 0.0 for name, weight in zip(["bias", *names], weights, strict=True)}


def held_out(found: list[Sample]) -> None:
    models = {source: fit([it for it in found if it.source != source]) for source in {it.source for it in found}}
    scored = [(it, probability(it.signs, models[it.source]) if it.signs else 0) for it in found]
    print("threshold  silent  plain turns asked about")
    for threshold in (0.05, 0.1, 0.15, ASK, HOLD, 0.5, 1):
        silent = sum(it.silent and p < threshold for it, p in scored) / len(found)
        asked = sum(it.plain and p >= threshold for it, p in scored) / sum(it.plain for it in found)
        print(f"{threshold:9}  {silent:6.1%}  {asked:.1%}")


def main() -> None:
    rule_file("suspicion").update(ask="2", hold="2")  # so that it sees what the rules do alone
    found = [it for cases in sorted((ROOT / "tests" / "conversations").glob("*.jsonl")) for it in samples(cases)]
    held_out(found)
    weights = "".join(f"  {name}: {weight}\n" for name, weight in fit(found).items())
    (ROOT / "rules" / "suspicion.yaml").write_text(f"{HEAD}ask: {ASK}\nhold: {HOLD}\nweights:\n{weights}", "utf-8")


if __name__ == "__main__":
    main()

"""Learns rules/weights.tsv from the project's labelled conversations: python training

Each pass plays every conversation with weights that have not seen its domain, prints how they did, and fits them again.
"""

import argparse
import json
import multiprocessing
from collections import Counter
from pathlib import Path
from zlib import crc32

from datasets import ROOT, Dataset, own_datasets
from fitting import IMPORTANCE, Groups, Ranker, fit_confidence

from examples import Examples, collect
from gaikou.understanding.scoring.weights import Weights

HEAD = """\
# Written by `python training`; do not edit. The features are those of engine/understanding/candidates and scoring.
# A reading's score is the sum of the weights of its features. `confidence` estimates whether the best one is right.
"""
THRESHOLDS = {"ask": 0.6, "sure": 0.95}
_ALSO = "a further set. KIND is short, rich, or people for recorded conversations whose empty tasks are not labelled"
_ranker: Ranker  # large, and shared with the forked workers


def _collect(job: tuple[Dataset, Groups]) -> Examples:
    return collect(job[0], Weights(job[1]))


def _fit(job: tuple[Groups, set[str], int]) -> Groups:
    return _ranker.fit(*job)


def _in_parallel(function, jobs: list) -> list:
    with multiprocessing.get_context("fork").Pool() as pool:
        return pool.map(function, jobs, chunksize=1)


def report(found: list[Examples]) -> None:
    for kind in dict.fromkeys(it.dataset.kind for it in found):
        counts = sum((it.counts for it in found if it.dataset.kind == kind), Counter())
        turns, plain = counts["turns"], counts["plain"]
        shares = {
            "proposed": 1 - counts["unproposed"] / turns,
            "proposed_of_plain": 1 - counts["unproposed_plain"] / plain,
            "best": 1 - (counts["read"] - counts["best"]) / turns,
            "step": 1 - counts["wrong"] / turns,
            **{name: counts[name] / turns for name in ("blind", "passed", "silent")},
            "asked": counts["asked"] / plain,
        }
        print(
            f"  {kind:9} turns {turns}",
            *(f"{name} {100 * it:.1f}" for name, it in shares.items()),
            sep="  ",
            flush=True,
        )


def one_pass(datasets: list[Dataset], folds: list[set[str]], weights: list[Groups], work: Path | None) -> list[Groups]:
    """`weights` has those of each fold, and last those that are fitted to everything."""
    global _ranker
    jobs = [(it, weights[next(at for at, names in enumerate(folds) if it.name in names)]) for it in datasets]
    found = _in_parallel(_collect, jobs)
    report(found)
    if work:
        lines = (f"{it.dataset.kind} {it.dataset.name} {fault}\n" for it in found for fault in it.faults)
        (work / "faults.txt").write_text("".join(lines), encoding="utf-8")
    _ranker = Ranker(found)
    fitted = _in_parallel(_fit, [(start, without, 60) for start, without in zip(weights, [*folds, set()], strict=True)])
    confidence = fit_confidence(found)
    return [{"thresholds": THRESHOLDS, "confidence": confidence, **it} for it in fitted]


def as_text(groups: Groups) -> str:
    lines = []
    for group, weights in groups.items():
        lines += ["", f"[{group}]", *(f"{weight}\t{name}" for name, weight in weights.items() if name.isprintable())]
    return HEAD + "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--passes", type=int, default=4)
    parser.add_argument("--folds", type=int, default=5, help="the domains are left out in so many groups")
    parser.add_argument("--work", type=Path, help="a folder for the misread turns, and for weights to go on from")
    parser.add_argument("--also", nargs=3, action="append", default=[], metavar=("KIND", "DOMAIN", "CASES"), help=_ALSO)
    arguments = parser.parse_args()
    others = [Dataset(Path(cases).stem, Path(domain), Path(cases), kind) for kind, domain, cases in arguments.also]
    if unknown := {it.kind for it in others} - IMPORTANCE.keys():
        parser.error(f"there is no kind {unknown.pop()}; use one of {', '.join(IMPORTANCE)}")
    datasets, work = [*others, *own_datasets()], arguments.work
    # By a checksum, so that a domain stays in its fold when others are added.
    folds = [
        {it.name for it in datasets if crc32(it.name.encode()) % arguments.folds == at} for at in range(arguments.folds)
    ]
    weights: list[Groups] = [{"thresholds": THRESHOLDS} for _ in range(len(folds) + 1)]
    if work and (work / "folds.json").exists():
        weights = json.loads((work / "folds.json").read_text(encoding="utf-8"))
    for number in range(1, arguments.passes + 1):
        print(f"Pass {number}, on domains that were left out:", flush=True)
        weights = one_pass(datasets, folds, weights, work)
        if work:
            (work / "folds.json").write_text(json.dumps(weights, ensure_ascii=False), encoding="utf-8")
        (ROOT / "rules" / "weights.tsv").write_text(as_text(weights[-1]), encoding="utf-8")


if __name__ == "__main__":
    main()

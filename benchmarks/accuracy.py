"""Scores labelled conversations: python benchmarks/accuracy.py [DOMAIN CASES.jsonl]...

With no paths, it scores each set in tests/rounds and tests/conversations. The weights have seen most of them.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from gaikou import LLM
from gaikou.domain import load_domain
from gaikou.evaluation.replay import parse_case, replay
from gaikou.evaluation.scoring import figures, judge
from gaikou.llm.client import Client
from gaikou.llm.settings import model_for
from gaikou.pipeline.engine import Engine
from gaikou.support.jsonl import read_lines

TESTS = Path(__file__).parents[1] / "tests"


def score(domain: Path, cases: Path, slots_only: bool, show: bool, client: Client | None) -> Counter[str]:
    engine, total = Engine(load_domain(domain), client), Counter[str]()
    for _, line in read_lines(cases):
        case, labels = parse_case(line), json.loads(line)["turns"]
        turns = list(replay(engine, case))
        calls = [call for turn in turns for call in turn.trace.model]
        total.update(calls=len(calls), failed=sum(bool(it.get("error") or it.get("rejected")) for it in calls))
        for number, (label, verdict) in enumerate(zip(labels, judge(labels, turns, slots_only), strict=True), 1):
            total.update(verdict.counts)
            if show and (verdict.missing or verdict.extra):
                print(f"{case.id}#{number} {label['user']}")
                print(f"    missing {sorted(map(tuple, verdict.missing))}, extra {sorted(map(tuple, verdict.extra))}")
    return total


def own_sets() -> list[tuple[Path, Path]]:
    found = (cases for folder in ("rounds", "conversations") for cases in sorted((TESTS / folder).glob("*.jsonl")))
    return [(cases.with_suffix(".yaml"), cases) for cases in found]


def paired(parser: argparse.ArgumentParser, paths: list[Path]) -> list[tuple[Path, Path]]:
    if len(paths) % 2:
        parser.error("give a file of conversations after each domain")
    return list(zip(paths[::2], paths[1::2], strict=True)) or own_sets()


def report(sets: list[tuple[Path, Path]], slots_only: bool = False, show: bool = False, llm: LLM | None = None) -> None:
    total, client = Counter[str](), Client(llm or LLM())
    for domain, cases in sets:
        total.update(counts := score(domain, cases, slots_only, show, client))
        _print_row(cases.stem, counts)
    if len(sets) > 1:
        _print_row("all", total)


def _print_row(name: str, counts: Counter[str]) -> None:
    calls = {"calls": counts["calls"], "unused": counts["failed"]} if counts["calls"] else {}
    print(f"  {name:13}", *(f"{figure} {value}" for figure, value in (figures(counts) | calls).items()), sep="  ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="*", type=Path, help="pairs of a domain and its labelled conversations")
    parser.add_argument("--slots-only", action="store_true", help="a task with no slots is no fact")
    parser.add_argument("--show", action="store_true", help="print each spoiled turn")
    parser.add_argument("--llm", action="store_true", help="pass doubts to the model in GAIKOU_LLM_MODEL")
    args = parser.parse_args()
    llm = LLM.from_env() if args.llm else None
    if llm and not model_for(llm, "understand"):
        parser.error("--llm needs a model: set GAIKOU_LLM_MODEL")
    report(paired(parser, args.paths), args.slots_only, args.show, llm)


if __name__ == "__main__":
    main()

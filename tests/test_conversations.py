"""The model-labelled conversations in conversations/, each set in a domain of its own."""

import json
import random
from functools import cache
from pathlib import Path

import pytest

from gaikou.domain import load_domain
from gaikou.evaluation.replay import parse_case, replay
from gaikou.evaluation.scoring import judge
from gaikou.pipeline.engine import Engine
from gaikou.support.jsonl import read_lines

NOW = "2026-03-02T10:00:00+08:00"
FOLDER = Path(__file__).with_name("conversations")
LINES = {json.loads(line)["id"]: line for path in sorted(FOLDER.glob("*.jsonl")) for _, line in read_lines(path)}
KNOWN = {line.split()[0] for _, line in read_lines(FOLDER / "known_faults.txt") if line[0] != "#"}


@cache
def engine(name):
    return Engine(load_domain(FOLDER / f"{name}.yaml"))


def is_fault(label, verdict):
    """A hard turn may be asked about. Any other must be right."""
    counts = verdict.counts
    spoils = (verdict.missing or verdict.extra) and not label.get("hard")
    unconfirmed, unasked = counts["yeses"] - counts["confirmed"], counts["ambiguous"] - counts["caught"]
    return bool(spoils or counts["silent"] or counts["premature"] or unconfirmed or unasked)


def faults(name):
    labels = json.loads(LINES[name])["turns"]
    turns = list(replay(engine(name.partition("-")[0]), parse_case(LINES[name])))
    judged = enumerate(zip(labels, judge(labels, turns), strict=True), 1)
    return {f"{name}#{number}" for number, (label, verdict) in judged if is_fault(label, verdict)}


@pytest.mark.parametrize("name", LINES)
def test_only_the_known_faults_remain(name):
    assert faults(name) == {fault for fault in KNOWN if fault.startswith(f"{name}#")}


@pytest.mark.parametrize("name", sorted({name.partition("-")[0] for name in LINES}))
def test_no_splice_of_two_messages_crashes_a_turn(name):
    chance = random.Random(name)
    said = [turn["user"] for key, line in LINES.items() if key.startswith(name) for turn in json.loads(line)["turns"]]
    halves = [(chance.choice(said), chance.choice(said)) for _ in range(60)]
    turns = [{"user": one[: chance.randint(1, 40)] + other[chance.randint(0, 40) :]} for one, other in halves]
    assert all(
        turn.reply for turn in replay(engine(name), parse_case(json.dumps({"id": name, "now": NOW, "turns": turns})))
    )


if __name__ == "__main__":
    # After training. Read the difference before you commit it.
    rows = ["# The turns that the rules still get wrong. `python tests/test_conversations.py` renews it."]
    for name, line in LINES.items():
        found, said = faults(name), enumerate(json.loads(line)["turns"], 1)
        rows += [f"{name}#{at} {' '.join(it['user'].split())}" for at, it in said if f"{name}#{at}" in found]
    (FOLDER / "known_faults.txt").write_text("\n".join(rows) + "\n", encoding="utf-8")

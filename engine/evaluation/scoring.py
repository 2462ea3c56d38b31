"""Compares the states of a replay with their labels. docs/evaluation.md defines the figures."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..api.json_values import Value, items
from ..api.turn import Json, Turn

# Each figure, and the count that it is a share of.
_BASES = {
    "joint": "scored",
    "silent": "turns",
    "retained": "untouched",
    "asked": "plain",
    "caught": "ambiguous",
    "solved": "hard",
    "confirmed": "yeses",
    "step": "clean",
    "passed": "clean",
    "blind": "clean",
}
# Those that only `gaikou eval` counts.
_FURTHER = {"updated": "updates", "referred": "references", "rewrite": "turns", "reply": "replies", "model": "turns"}


class Fact(NamedTuple):
    """That a task exists, or that one of its slots holds a value."""

    intent: str
    position: int  # among the live tasks of that intent
    slot: str = ""
    value: str = ""  # as JSON


@dataclass(frozen=True)
class Verdict:
    counts: Counter[str]
    missing: set[Fact]  # of the facts that this turn spoiled, those that only the label has
    extra: set[Fact]
    missed: set[Fact]  # what the label changed in this turn, and the state did not
    wanted: set[Fact]


def judge(labels: Sequence[Json], turns: Sequence[Turn], slots_only: bool = False) -> Iterator[Verdict]:
    """One verdict a turn. A script cannot answer a surprise question, so what one withheld is excused until right."""
    was_wanted, was_got, excused = set[Fact](), set[Fact](), set[Fact]()
    for label, turn, yeses in zip(labels, turns, _confirmations(labels, turns), strict=True):
        wanted, got = facts(label["state"], slots_only), facts(turn.tasks, slots_only)
        differing = wanted ^ got
        wrong = {it for it in differing if excused.isdisjoint({Fact(*it[:2]), _place(it)})}
        spoiled = wrong - (was_wanted ^ was_got)
        missed = differing & (wanted ^ was_wanted)
        asked = turn.route == "clarify"
        withheld = spoiled - (got ^ was_got) if asked else set()
        untouched = was_wanted & was_got & wanted
        counts = yeses + Counter(turns=1, silent=bool(spoiled - withheld))
        counts.update(untouched=len(untouched), retained=len(untouched & got))
        if label.get("hard"):
            counts.update(hard=1, solved=not spoiled | missed)
        elif label.get("ambiguous"):
            counts.update(scored=1, joint=not wrong, ambiguous=1, caught=asked and not spoiled)
        else:
            counts.update(scored=1, joint=not wrong | missed, plain=1, asked=turn.route != "rules")
        if was_wanted == was_got:  # so that no earlier miss weighs on these
            right = not differing and (asked or not label.get("ambiguous"))
            counts.update(clean=1, step=right, passed=not turn.sure, blind=turn.sure and not right)
        yield Verdict(counts, spoiled & wanted, spoiled & got, missed, wanted)
        if "assistant" not in label:  # in a recorded conversation nobody heard the question
            excused = (excused | set(map(_place, withheld))) & set(map(_place, differing))
        was_wanted, was_got = wanted, got


def figures(counts: Counter[str], all_of_them: bool = False) -> dict[str, float]:
    """Percentages, between the number of turns and the number of tasks finished without a yes."""
    bases = _BASES | _FURTHER if all_of_them else _BASES
    shares = {name: round(100 * counts[name] / counts[base], 1) for name, base in bases.items() if counts[base]}
    return {"turns": counts["turns"], **shares, "premature": counts["premature"]}


def is_share_between(counts: Json, figure: str) -> bool:
    """Whether it is neither none nor all, which its rounded percentage may hide."""
    base = (_BASES | _FURTHER).get(figure)
    return base is not None and 0 < counts.get(figure, 0) < counts.get(base, 0)


def _confirmations(labels: Sequence[Json], turns: Sequence[Turn]) -> Iterator[Counter[str]]:
    """Only the tasks that need a yes carry a status in the labels."""
    agreed, premature = list[tuple[str, Json]](), set[tuple[str, int]]()
    for label, turn in zip(labels, turns, strict=True):
        counts, got = Counter[str](), live_tasks(turn.tasks)
        for key, task in live_tasks(label["state"]).items():
            done = key in got and got[key]["status"] == "done"
            if task.get("status") == "done" and (key[0], task["slots"]) not in agreed:
                agreed.append((key[0], task["slots"]))
                counts.update(yeses=1, confirmed=done)
            elif task.get("status") == "open" and done and (key[0], got[key]["slots"]) not in agreed:
                counts.update(premature=key not in premature)
                premature.add(key)
        yield counts


def _place(fact: Fact) -> Fact:
    return fact._replace(value="")


def live_tasks(tasks: list[Json]) -> dict[tuple[str, int], Json]:
    seen, found = Counter[str](), {}
    for task in tasks:
        if task.get("status") != "cancelled":
            seen[task["intent"]] += 1
            found[task["intent"], seen[task["intent"]]] = task
    return found


def facts(tasks: list[Json], slots_only: bool) -> set[Fact]:
    live = live_tasks(tasks)
    return (set() if slots_only else {Fact(*key) for key in live}) | {
        Fact(*key, slot, json.dumps(_canonical(item), ensure_ascii=False))
        for key, task in live.items()
        for slot, value in task["slots"].items()
        for item in items(value)
        if item is not None
    }


def _canonical(value: Value) -> Value:
    if isinstance(value, list):
        return sorted(map(_canonical, value), key=str)
    if isinstance(value, dict):
        return {key: _canonical(item) for key, item in sorted(value.items()) if item is not None}
    return int(value) if isinstance(value, float) and value.is_integer() else value

"""A run's figures."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from ..api.turn import Json
from .names import FIGURES, STAGES
from .running import Result
from .scoring import figures

_SINGLE_TURNS = 10  # beyond it, turn numbers are grouped


def summarize(results: Sequence[Result]) -> Json:
    """Of one strategy."""
    turns = [turn for it in results for turn in it.turns]
    blamed = Counter(it["blame"] for it in turns)
    by_number = sorted(((at, turn) for it in results for at, turn in enumerate(it.turns, 1)), key=lambda it: it[0])
    return {
        "conversations": sum(not it.error for it in results),
        **_figures(turns),
        "counts": dict(_total(turns)),
        "by_kind": _grouped(sorted(((it.kind, turn) for it in results for turn in it.turns), key=lambda it: it[0])),
        "by_turn": _grouped((_span(at), turn) for at, turn in by_number),
        "blame": {stage: blamed[stage] for stage in STAGES},
        "failures": {it["id"]: it["blame"] for it in turns if it["blame"]},
    }


def model_troubles(results: Sequence[Result]) -> Json:
    """How often each reason occurred."""
    calls = [call for it in results for turn in it.turns for call in turn["calls"]]
    return {
        "retries": dict(Counter(reason for it in calls for reason in it.get("retries", ()))),
        "unanswered": dict(Counter(reason for it in results for reason in it.unanswered)),
        "unusable": dict(Counter(it["rejected"] for it in calls if it.get("rejected"))),
    }


def _figures(turns: Sequence[Json]) -> Json:
    """None for one that no turn bears on."""
    counts, times = _total(turns), sorted(it["ms"] for it in turns)
    found: Json = {"turns": len(turns), **dict.fromkeys(FIGURES), **figures(counts, all_of_them=True)}
    if turns:
        found["tokens_per_turn"] = round((counts["prompt_tokens"] + counts["completion_tokens"]) / len(turns), 1)
        found |= {"median_ms": round(statistics.median(times), 1), "p95_ms": round(times[int(0.95 * len(times))], 1)}
    return found


def _total(turns: Iterable[Json]) -> Counter[str]:
    total = Counter[str]()
    for turn in turns:
        total.update(turn["counts"])
    return total


def _grouped(turns: Iterable[tuple[str, Json]]) -> Json:
    groups = defaultdict(list)
    for name, turn in turns:
        groups[name].append(turn)
    return {name: _figures(group) for name, group in groups.items()}


def _span(number: int) -> str:
    """7, 11-20, 21-40, 41-80 and so on."""
    end = _SINGLE_TURNS
    while end < number:
        end *= 2
    return str(number) if end == _SINGLE_TURNS else f"{end // 2 + 1}-{end}"

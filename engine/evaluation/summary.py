"""A run's figures, and how they differ from an earlier run's."""

import json
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..errors import GaikouError
from ..turn import Json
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


def read_earlier(path: Path) -> Json:
    """The summary in this file or folder."""
    file = path / "summary.json" if path.is_dir() else path
    try:
        earlier: Json = json.loads(file.read_bytes())
        if not all(isinstance(it["failures"], dict) and _has_figures(it) for it in earlier["strategies"].values()):
            raise ValueError
        return earlier | {"turn_ids": list(map(str, earlier["turn_ids"])), "finished": str(earlier["finished"])}
    except OSError as error:
        raise GaikouError(f"{file}: the earlier run cannot be read: {error.strerror}") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise GaikouError(f"{file} is not the summary of a run of `gaikou eval`") from None


def compare(summary: Json, earlier: Json) -> Json:
    """A turn is broken or fixed only if both runs had it."""
    shared, changes = set(summary["turn_ids"]) & set(earlier["turn_ids"]), {}
    for name, now in summary["strategies"].items():
        if then := earlier["strategies"].get(name):
            both = (it for it in FIGURES if now[it] is not None and then.get(it) is not None)
            changes[name] = {
                "change": {it: round(now[it] - then[it], 1) for it in both},
                "broken": [it for it in now["failures"] if it in shared and it not in then["failures"]],
                "fixed": [it for it in then["failures"] if it in shared and it not in now["failures"]],
            }
    same = len(shared) == len(summary["turn_ids"]) == len(earlier["turn_ids"])
    return {"finished": earlier["finished"], "same_turns": same, "strategies": changes}


def _has_figures(strategy: Json) -> bool:
    return all(isinstance(strategy.get(it), int | float | None) for it in FIGURES)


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

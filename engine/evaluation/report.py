"""The files that a run leaves."""

import json
from collections.abc import Sequence
from pathlib import Path

from ..api.turn import Json
from ..reports import render
from ..reports.folders import write_files
from ..support.jsonl import json_line, json_lines
from .names import AMOUNTS, FIGURES, LOWER_IS_BETTER
from .running import Result

_SHOWN = 300  # failing conversations of one strategy, so that the page still opens


def write_report(folder: Path, summary: Json, results: Sequence[Result]) -> None:
    """The summary comes last, as it is what a later run compares with."""
    rows = [{"strategy": it.strategy, "conversation": it.id, **turn} for it in results for turn in it.turns]
    calls = [
        {"strategy": row["strategy"], "turn": row["id"], **it} for row in rows for it in row["calls"] if "prompt" in it
    ]
    failing = {
        name: [it for it in results if it.strategy == name and any(turn["blame"] for turn in it.turns)]
        for name in summary["strategies"]
    }
    helpers = {"figures": FIGURES, "shown": shown, "is_worse": is_worse, "state": _state, "most": _SHOWN}
    files = {
        "turns.jsonl": json_lines({key: it for key, it in row.items() if key != "calls"} for row in rows),
        "prompts.jsonl": json_lines(calls),
        "report.html": render("eval.html", run=summary, failing=failing, **helpers),
        "summary.json": json.dumps(summary, ensure_ascii=False, indent=1).encode(errors="backslashreplace"),
    }
    write_files(folder, "eval", files)


def shown(figure: str, value: float | None) -> str:
    return "-" if value is None else f"{value:g}" if figure in AMOUNTS else f"{value:.1f}%"


def is_worse(figure: str, change: float) -> bool:
    return (change > 0) == (figure in LOWER_IS_BETTER)


def _state(tasks: list[Json]) -> str:
    def task(it: Json) -> str:
        slots = (
            f"{name}={value if isinstance(value, str) else json_line(value)}" for name, value in it["slots"].items()
        )
        return f"{it['intent']}{' (done)' * (it.get('status') == 'done')}: {', '.join(slots)}".removesuffix(": ")

    return "\n".join(task(it) for it in tasks if it.get("status") != "cancelled") or "no tasks"

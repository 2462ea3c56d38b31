"""The files that a run leaves."""

import json
from collections.abc import Sequence
from pathlib import Path

from ..api.turn import Json
from ..reports.pages import render
from ..reports.folders import write_files
from ..support.jsonl import json_line, json_lines
from .names import AMOUNTS, FIGURES, LOWER_IS_BETTER, MESSAGE_FIGURES, MESSAGE_LISTS, OUTCOMES
from .running import Result

_SHOWN = 300  # entries of one list, so that the page still opens


def write_report(folder: Path, summary: Json, results: Sequence[Result]) -> None:
    """Writes the files of a run of conversations."""
    failing = {
        name: [it for it in results if it.strategy == name and any(turn["blame"] for turn in it.turns)]
        for name in summary["strategies"]
    }
    page = _page("eval.html", summary, failing=failing, figures=FIGURES, state=_state)
    _write(folder, summary, results, page)


def write_message_report(folder: Path, summary: Json, results: Sequence[Result]) -> None:
    """Writes the files of a run of first messages."""
    page = _page("messages.html", summary, figures=MESSAGE_FIGURES, lists=MESSAGE_LISTS, outcomes=OUTCOMES)
    _write(folder, summary, results, page)


def _page(template: str, summary: Json, **data: object) -> bytes:
    return render(template, run=summary, shown=shown, is_worse=is_worse, most=_SHOWN, **data)


def _write(folder: Path, summary: Json, results: Sequence[Result], page: bytes) -> None:
    """The summary comes last, as it is what a later run compares with."""
    rows = [{"strategy": it.strategy, "conversation": it.id, **turn} for it in results for turn in it.turns]
    calls = [
        {"strategy": row["strategy"], "turn": row["id"], **it} for row in rows for it in row["calls"] if "prompt" in it
    ]
    files = {
        "turns.jsonl": json_lines({key: it for key, it in row.items() if key != "calls"} for row in rows),
        "prompts.jsonl": json_lines(calls),
        "report.html": page,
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

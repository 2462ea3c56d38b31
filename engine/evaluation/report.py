"""The files that a run leaves."""

import json
from collections.abc import Sequence
from pathlib import Path

from ..api.turn import Json
from ..reports.folders import write_files
from ..support.jsonl import json_lines
from .running import Result


def write_report(folder: Path, summary: Json, results: Sequence[Result], page: bytes) -> None:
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

"""Keeps the last run of each domain that has used one folder, as every domain does by default."""

import re
from contextlib import suppress
from pathlib import Path

from ..api.turn import Json
from ..errors import GaikouError
from ..reports.folders import write_files
from .comparing import read_earlier

_FILES = ("turns.jsonl", "prompts.jsonl", "report.html", "summary.json")


def last_run(folder: Path, domain: str) -> Json | None:
    for place in (folder, _shelf(folder, domain)):
        with suppress(GaikouError):
            if (run := read_earlier(place)).get("domain") == domain:
                return run
    return None


def set_aside(folder: Path, domain: str) -> Path | None:
    """Copies a run of another domain out of the way, and returns where it now is."""
    try:
        other = str(read_earlier(folder).get("domain"))
    except GaikouError:
        return None
    if other == domain:
        return None
    shelf = _shelf(folder, other)
    write_files(shelf, "eval", {name: it.read_bytes() for name in _FILES if (it := folder / name).exists()})
    return shelf


def _shelf(folder: Path, domain: str) -> Path:
    return folder / "other-domains" / re.sub(r"[^\w-]", lambda it: f"%{ord(it[0]):02X}", domain)

"""Keeps the last run of each domain and kind that has used one folder, as they all do by default."""

import re
from contextlib import suppress
from pathlib import Path

from ..api.turn import Json
from ..errors import GaikouError
from ..reports.folders import write_files
from .comparing import read_earlier
from .names import CONVERSATIONS

_FILES = ("turns.jsonl", "prompts.jsonl", "report.html", "summary.json")


def last_run(folder: Path, domain: str, kind: str) -> Json | None:
    for place in (folder, _shelf(folder, domain, kind)):
        with suppress(GaikouError):
            if _subject(run := read_earlier(place)) == (domain, kind):
                return run
    return None


def named_run(path: Path, domain: str, kind: str) -> Json:
    """The run to compare with, in a place that the user gave. Raises GaikouError if it has none of this sort."""
    if run := last_run(path, domain, kind):
        return run
    other_domain, other_kind = _subject(read_earlier(path))
    other = "another domain" if other_domain != domain else f"{other_kind}, and this is one of {kind}"
    raise GaikouError(f"{path} is a run of {other}")


def set_aside(folder: Path, domain: str, kind: str) -> Path | None:
    """Copies a run of another domain or kind out of the way, and returns where it now is."""
    try:
        other = _subject(read_earlier(folder))
    except GaikouError:
        return None
    if other == (domain, kind):
        return None
    shelf = _shelf(folder, *other)
    write_files(shelf, "eval", {name: it.read_bytes() for name in _FILES if (it := folder / name).exists()})
    return shelf


def _subject(run: Json) -> tuple[str, str]:
    return str(run.get("domain")), run.get("kind", CONVERSATIONS)


def _shelf(folder: Path, domain: str, kind: str) -> Path:
    name = re.sub(r"[^\w-]", lambda it: f"%{ord(it[0]):02X}", domain)
    return folder / ("other-domains" if kind == CONVERSATIONS else "first-messages") / name

"""A conversation in the shell, written down as a test case."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..cases import as_case, labels
from ..core import Engine
from ..domain import Domain
from ..jsonl import json_line
from ..replay import CaseError, case_lines, parse_case, read_text, replay
from ..transcript import entry
from ..turn import Json
from .session import Exchange


def append_case(path: Path, domain: Domain, exchanges: Sequence[Exchange]) -> Json:
    """Adds the conversation to the file under an id that it does not hold yet. Raises CaseError."""
    try:
        text = read_text(path) if path.exists() else ""
        taken = _ids(path, text)
        case_id = next(name for number in count(1) if (name := f"{domain.name}-{number:03}") not in taken)
        case = as_case(case_id, domain, list(_entries(exchanges)), dict(exchanges[0].message.context))
        with path.open("a", encoding="utf-8", newline="") as file:
            file.write(("\n" if text and not text.endswith("\n") else "") + json_line(case) + "\n")
    except OSError as error:
        raise CaseError(f"{path}: cannot be written: {error.strerror}") from None
    return case


def first_difference(domain: Domain, case: Json) -> int | None:
    """The turn at which a replay leaves the labels, as it may after an edit of the domain or a model's turn."""
    turns = zip(case["turns"], replay(Engine(domain), parse_case(json_line(case))), strict=True)
    differing = (at for at, (saved, turn) in enumerate(turns, 1) if saved["state"] != labels(domain, turn.tasks))
    return next(differing, None)


def _ids(path: Path, text: str) -> set[str]:
    lines, ids = list(case_lines(text)), set()
    for _, line in lines:
        with suppress(ValueError, RecursionError):  # a broken line is for `replay` to name
            if isinstance(case := json.loads(line), dict) and "turns" in case:
                ids.add(str(case.get("id")))
    if lines and not ids:
        raise CaseError(f"{path} holds something other than conversations, and was left alone")
    return ids


def _entries(exchanges: Sequence[Exchange]) -> Iterator[Json]:
    for it in exchanges:
        if it.resumed:
            yield entry("resume", it.message.now, None)
        yield entry("message", it.message.now, it.turn, text=it.message.text, attachments=list(it.message.attachments))

"""A conversation in the shell, written down as a test case."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from ..api.turn import Json
from ..domain import Domain
from ..errors import CaseError
from ..evaluation.case_export import as_case, labels
from ..evaluation.files import is_short_form, written_cases
from ..evaluation.replay import parse_case, replay
from ..evaluation.short_form import indent_of
from ..evaluation.writing import short_form
from ..pipeline.engine import Engine
from ..stores.transcript_entries import entry
from ..support.jsonl import json_line, read_text
from .session import Exchange


def append_case(path: Path, domain: Domain, exchanges: Sequence[Exchange]) -> Json:
    """Adds the conversation to the file under an id that it does not hold yet. Raises CaseError."""
    try:
        text = read_text(path) if path.exists() else ""
        if text and not _holds_cases(path, domain):
            raise CaseError(f"{path} holds something other than conversations, and was left alone")
        names = (f"{domain.name}-{number:03}" for number in count(1))
        case_id = next(it for it in names if it not in text and json.dumps(it) not in text)
        case = as_case(case_id, domain, list(_entries(exchanges)), dict(exchanges[0].message.context))
        with path.open("a", encoding="utf-8", newline="") as file:
            written = textwrap.indent(_written(path, case, domain, exchanges), indent_of(text.removeprefix("\ufeff")))
            file.write(("\n" if text and not text.endswith("\n") else "") + written)
    except OSError as error:
        raise CaseError(f"{path}: cannot be written: {error.strerror}") from None
    return case


def first_difference(domain: Domain, case: Json) -> int | None:
    """The turn at which a replay leaves the labels, as it may after an edit of the domain or a model's turn."""
    turns = zip(case["turns"], replay(Engine(domain), parse_case(json_line(case))), strict=True)
    differing = (at for at, (saved, turn) in enumerate(turns, 1) if saved["state"] != labels(domain, turn.tasks))
    return next(differing, None)


def _holds_cases(path: Path, domain: Domain) -> bool:
    """Or nothing at all. A broken case beside sound ones is for `replay` or `eval` to name."""
    try:
        cases = [it for _, it in written_cases(path, domain, lambda _: None)]
    except CaseError:  # it is blank, or holds only comments
        return True
    return any(isinstance(it, dict) and "turns" in it for it in cases)


def _written(path: Path, case: Json, domain: Domain, exchanges: Sequence[Exchange]) -> str:
    if not is_short_form(path):
        return f"{json_line(case)}\n"
    confirmed = {name for name, intent in domain.intents.items() if intent.confirm}
    return short_form(case, [it.turn.tasks for it in exchanges], confirmed)


def _entries(exchanges: Sequence[Exchange]) -> Iterator[Json]:
    for it in exchanges:
        if it.resumed:
            yield entry("resume", it.message.now, None)
        yield entry("message", it.message.now, it.turn, text=it.message.text, attachments=list(it.message.attachments))

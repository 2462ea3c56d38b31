"""A conversation in the shell, written down as a test case."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..cases import as_case, labels
from ..core import Engine
from ..domain import Domain
from ..evaluation.files import is_short_form, written_cases
from ..evaluation.writing import short_form
from ..jsonl import json_line
from ..replay import CaseError, parse_case, read_text, replay
from ..transcript import entry
from ..turn import Json
from .session import Exchange


def append_case(path: Path, domain: Domain, exchanges: Sequence[Exchange]) -> Json:
    """Adds the conversation to the file under an id that it does not hold yet. Raises CaseError."""
    try:
        text = read_text(path) if path.exists() else ""
        taken = _ids(path, domain) if text.strip("\ufeff \r\n") else set()
        case_id = next(name for number in count(1) if (name := f"{domain.name}-{number:03}") not in taken)
        case = as_case(case_id, domain, list(_entries(exchanges)), dict(exchanges[0].message.context))
        with path.open("a", encoding="utf-8", newline="") as file:
            file.write(("\n" if text and not text.endswith("\n") else "") + _written(path, case, domain, exchanges))
    except OSError as error:
        raise CaseError(f"{path}: cannot be written: {error.strerror}") from None
    return case


def first_difference(domain: Domain, case: Json) -> int | None:
    """The turn at which a replay leaves the labels, as it may after an edit of the domain or a model's turn."""
    turns = zip(case["turns"], replay(Engine(domain), parse_case(json_line(case))), strict=True)
    differing = (at for at, (saved, turn) in enumerate(turns, 1) if saved["state"] != labels(domain, turn.tasks))
    return next(differing, None)


def _ids(path: Path, domain: Domain) -> set[str]:
    """A broken case is for `replay` or `eval` to name."""
    broken = list[str]()
    with suppress(CaseError):  # it holds only comments
        cases = [it for _, it in written_cases(path, domain, broken.append)]
        if ids := {str(it.get("id")) for it in cases if isinstance(it, dict) and "turns" in it}:
            return ids
        broken.append("")
    if broken:
        raise CaseError(f"{path} holds something other than conversations, and was left alone")
    return set()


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

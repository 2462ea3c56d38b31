"""Files of cases, in either form. A case that cannot be read is named by its line, and costs no other."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..api.turn import Json
from ..domain.files import cases_beside
from ..domain.schema import Domain
from ..errors import CaseError
from ..support.jsonl import decoded, read_lines, read_text
from .labels import oddities
from .replay import Case, case_from
from .short_form import blocks, read_case

Complain = Callable[[str], None]


@dataclass(frozen=True)
class Labelled:
    case: Case  # what a strategy may see
    id: str
    kind: str
    labels: list[Json]  # for each turn: its `id`, `user` and `state`, and any marks


def is_short_form(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def written_cases(path: Path, domain: Domain, complain: Complain) -> Iterator[tuple[str, Any]]:
    """Each as JSON would give it, after its file and line. Raises CaseError if the file cannot be read or is empty."""
    short = is_short_form(path)
    parts = list(blocks(read_text(path).removeprefix("\ufeff")) if short else read_lines(path))
    if not parts:
        raise CaseError(f"{path}: the file holds no conversations")
    for number, (line, part) in enumerate(parts, 1):
        try:
            yield (
                f"{path}:{line}",
                {"id": f"{path.stem}-{number:03}"} | read_case(part, domain, line) if short else decoded(part),
            )
        except CaseError as error:
            complain(f"{path}:{line + (getattr(error, 'line', None) or 1) - 1}: {error}")


def labelled_cases(path: Path, domain: Domain, complain: Complain, warn: Complain | None = None) -> list[Labelled]:
    """`warn` hears of labels that the domain does not allow. They are scored as they stand."""
    cases, taken = [], set[str]()
    for place, written in written_cases(path, domain, complain):
        try:
            case = labelled(written)
            ids = [case.id, *(f"turn {it['id']}" for it in case.labels)]
            if twice := next((it for it, count in Counter(ids).items() if count > 1 or it in taken), None):
                raise CaseError(f"the id of {twice if twice != case.id else f'conversation {twice}'} is used twice")
        except CaseError as error:
            complain(f"{place}: {error}")
            continue
        for oddity in oddities(domain, case.labels, (name for it in case.case.turns for name in it.results)):
            (warn or complain)(f"{place}: {oddity}")
        cases.append(case)
        taken.update(ids)
    return cases


def own_cases(domain: Domain, notes: list[str]) -> list[Labelled]:
    """Those beside the domain, which `gaikou eval` would run. What cannot be read is noted."""
    try:
        return [
            it
            for path in cases_beside(domain.path)[:1]
            for it in labelled_cases(path, domain, notes.append, lambda _: None)
        ]
    except CaseError as error:
        notes.append(str(error))
        return []


def labelled(written: Any) -> Labelled:
    """Raises CaseError."""
    case = case_from(written)
    if not case.turns:
        raise CaseError("the conversation has no turns")
    labels = []
    for number, turn in enumerate(written["turns"], 1):
        if not is_state(turn.get("state")):
            raise CaseError(
                f'turn {number}: it needs `state`, a list of tasks such as {{"intent": "a", "slots": {{}}}}'
            )
        state = [
            it | {"slots": {key: value for key, value in it["slots"].items() if value is not None}}
            for it in turn["state"]
        ]
        labels.append(turn | {"id": str(turn.get("id") or f"{case.id}#{number}"), "state": state})
    return Labelled(case, str(case.id), str(written.get("kind") or "other"), labels)


def is_state(tasks: Any) -> bool:
    return isinstance(tasks, list) and all(
        isinstance(it, dict) and isinstance(it.get("intent"), str) and isinstance(it.get("slots"), dict) for it in tasks
    )

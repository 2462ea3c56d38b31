"""`gaikou draft --widen` at work. Only the diff goes to standard output."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ..domain import Domain, load_domain
from ..drafting.asking import Asker
from ..drafting.case_changes import changed_turns
from ..drafting.changes import diff, diff_folder, write
from ..drafting.screening import DUPLICATE
from ..drafting.sources import Sources
from ..drafting.suggestions import KINDS
from ..drafting.widening import Widening, widen
from ..errors import GaikouError
from ..evaluation.files import own_cases
from ..support import resources
from .lines import complain_line
from .output import say, writing_to

_NAMED = 20  # dropped suggestions, and changed turns
_QUOTED = 40  # characters of each


def widen_domain(source: str, sources: Sources, asker: Asker, should_write: bool) -> bool:
    """Whether every call was answered."""
    domain = load_domain(source)
    if should_write and domain.path == resources.folder("domains") / source / "domain.yaml":
        raise GaikouError(f"`{source}` is a bundled domain: copy {domain.path.parent}, and widen the copy")
    widening = widen(
        domain, sources, asker, lambda number, count: complain_line(f"Asking the model: {number}/{count}…")
    )
    _print_diff(diff(widening.changes))
    for line in (*_dropped(widening), *_added(widening), *_cases(domain, widening)):
        complain_line(line)
    if widening.changes:
        _conclude(widening, should_write)
    for failure in widening.failures:
        complain_line(f"error: {failure}")
    return not widening.failures


def _print_diff(text: str) -> None:
    """A file or a pipe gets the exact bytes, since a diff with other line ends would not apply."""
    if not sys.stdout.isatty():
        sys.stdout.buffer.write(text.encode(errors="surrogateescape"))
        sys.stdout.buffer.flush()
    elif text:
        say(text)


def _dropped(widening: Widening) -> Iterator[str]:
    dropped = [it for it in widening.dropped if it.reason != DUPLICATE]
    yield from (f"Dropped `{it.suggestion.text[:_QUOTED]}`: {it.reason}" for it in dropped[:_NAMED])
    if len(dropped) > _NAMED:
        yield f"Dropped {len(dropped) - _NAMED} more."


def _added(widening: Widening) -> Iterator[str]:
    counts = Counter(it.kind for it in widening.kept)
    if counts:
        yield f"New wordings: {', '.join(f'{kind} {counts[kind]}' for kind in KINDS if counts[kind])}."
    elif not widening.failures:
        yield "The model suggested nothing that could be added."
    if widening.to_paste:
        yield f"The sheet is not changed. Its new wordings count once you paste them from {widening.to_paste.name}."


def _cases(domain: Domain, widening: Widening) -> Iterator[str]:
    notes: list[str] = []
    cases = own_cases(domain, notes) if widening.changes else []
    yield from (f"warning: {it}" for it in notes[:_NAMED])
    if not cases:
        return
    turns = sorted(changed_turns(cases, domain, widening.domain), key=lambda it: it.verdict != "broken")
    counts = Counter(it.verdict for it in turns)
    told = ", ".join(f"{count} {verdict}" for verdict, count in counts.items()) or "none would change"
    yield f"Of the {sum(len(it.labels) for it in cases)} turns in the cases beside the domain: {told}."
    yield from (f"  {it.verdict} {it.id}: {it.text[:_QUOTED]}" for it in turns[: max(_NAMED, counts["broken"])])


def _conclude(widening: Widening, should_write: bool) -> None:
    folder = diff_folder(widening.changes)
    if should_write:
        with writing_to(folder):
            write(widening.changes)
        complain_line(f"Wrote {' and '.join(str(it.path.relative_to(folder)) for it in widening.changes)}.")
    else:
        where = "" if folder == Path.cwd() else f" in {folder}"
        complain_line(f"Nothing was written. Save the diff and `git apply` it{where}, or add --write.")

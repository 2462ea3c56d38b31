"""Asks a model for more wordings, and turns the sound ones into changes to a domain's files."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from ..domain import Domain
from ..llm.consulting import Prompt
from ..understanding.analysis.domain_index import DomainIndex
from .asking import Asker, NoAnswer, UnusableAnswer
from .changes import Change
from .listing import batches
from .revising import Reviser
from .screening import screen
from .sources import Sources
from .suggestions import Dropped, Suggestion


@dataclass
class Widening:
    domain: Domain  # as it would be
    changes: list[Change]
    kept: list[Suggestion]
    dropped: list[Dropped]
    to_paste: Path | None  # the file with wordings for a sheet that is not rewritten
    failures: list[str] = field(default_factory=list)  # why a part of the domain got no suggestions


def widen(domain: Domain, sources: Sources, asker: Asker, announce: Callable[[int, int], None]) -> Widening:
    """`announce` is told each call's number and their count. A call that fails does not cost the answers so far."""
    index, reviser = DomainIndex(domain), Reviser(domain)
    calls, suggestions, failures = batches(index, reviser.written.faq), list[Suggestion](), list[str]()
    for number, batch in enumerate(calls, 1):
        announce(number, len(calls))
        try:
            prompt = Prompt("widen", [("business", domain.label), *sources.parts(), *batch.parts])
            suggestions += asker.ask(prompt, batch.read)
        except UnusableAnswer as error:
            failures.append(f"call {number} of {len(calls)}: {error}")
        except NoAnswer as error:
            failures.append(f"stopped at call {number} of {len(calls)}: {error}")
            break
    widening = with_suggestions(index, reviser, suggestions)
    widening.failures = failures
    return widening


def with_suggestions(index: DomainIndex, reviser: Reviser, suggestions: list[Suggestion]) -> Widening:
    screened, misleading = screen(index, suggestions)
    kept, unfit = reviser.sift(screened)
    changes = reviser.changes(kept)
    to_paste = next((it.path for it in changes if it.path == reviser.to_paste.resolve()), None)
    return Widening(reviser.revised(kept), changes, kept, [*misleading, *unfit], to_paste)

"""`gaikou draft` at work on a new domain, and what it asks the person to review."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from ..domain import Domain
from ..drafting.asking import Asker
from ..drafting.folder import check_free, write_draft
from ..drafting.new_domain import Draft, draft_domain
from ..drafting.sources import Sources
from .checking import check_domain
from .lines import complain_line, say_line
from .output import say, writing_to


def write_new_domain(folder: Path, sources: Sources, asker: Asker) -> bool:
    """Whether a domain was written that passes `gaikou check`."""
    check_free(folder, sources.sheet)
    draft = draft_domain(sources, asker, _announce)
    with writing_to(folder):
        path = write_draft(folder, draft, sources.sheet)
    if not draft.domain:
        for error in draft.errors:
            complain_line(f"error: {error}")
        complain_line(f"The model wrote no domain that loads. Its draft is kept in {path}.")
        return False
    for line in (f"Wrote {path}.", *_contents(draft.domain, sources), "", "To review:"):
        say_line(line)
    for line in _to_review(draft, draft.domain, sources):
        say_line(f"  - {line}")
    say("")
    passed = check_domain(str(path))
    name = shlex.quote(str(folder if path.name == "domain.yaml" else path))
    say(f"Talk to it, and then add more wordings:\n\n    gaikou shell {name}\n    gaikou draft {name} --widen")
    return passed


def _announce(number: int, most: int) -> None:
    again = f"Sending the draft back with its mistakes (round {number} of at most {most})…"
    complain_line("Asking the model for a draft, which may take a minute or two…" if number == 1 else again)


def _contents(domain: Domain, sources: Sources) -> Iterator[str]:
    for intent in domain.intents.values():
        yield f"  {intent.label}: {', '.join(it.label for it in intent.slots.values()) or 'no slots'}"
    if own := len(domain.faq) - len(sources.entries):
        yield f"  FAQ entries: {own}"
    if sources.sheet:
        yield f"  FAQ entries in {sources.sheet.name}, which lies beside it: {len(sources.entries)}"


def _to_review(draft: Draft, domain: Domain, sources: Sources) -> Iterator[str]:
    if len(domain.faq) > len(sources.entries):
        yield "The answers quote your sources. Check that each fits its question and has all its conditions."
    if sources.chats:
        yield "Old chats may be out of date. Check too that no customer's name or address was copied."
    if domain.intents:
        yield "Which slots there are, and which are required, is the model's guess."
        yield "No intent has an `action` yet, so the bot collects each request and carries nothing out."
    for intent in domain.intents.values():
        for slot in (it for it in intent.slots.values() if it.regex):
            yield f"`{intent.name}.{slot.name}` takes only codes of the form {slot.regex}."
    yield from (f"Left out {it}." for it in draft.removed)
    yield from (f"The model finds that the sources do not say: {it}" for it in draft.missing)
    if sources.sheet:
        yield "The sheet's questions and answers are used as they are."

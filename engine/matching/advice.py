"""Warnings about wording that the matcher cannot tell apart, and about intents that give it too little."""

from collections.abc import Hashable, Iterator

from ..domain.report import Report
from ..domain.schema import Domain, Intent
from ..language.text import bare
from .targets import Target, domain_targets
from .terms import form, prepared

_ENOUGH, _ENOUGH_AMONG_MANY, _MANY = 2, 3, 20  # keywords and examples; intents and entries


def matching_warnings(domain: Domain, report: Report) -> None:
    targets = [it for it in domain_targets(domain) if it.kind != "passage"]
    owners: dict[Hashable, tuple[Target, str]] = {}
    for target in targets:
        for text in dict.fromkeys((target.title, *target.wordings)):
            owner, first = owners.setdefault(_gist(text), (target, text))
            if owner is not target:
                _add(domain, report, target, text, *_collision(owner, first, target, text))
    keywords = {bare(word): it for it in targets for word in it.keywords}
    for target, text in ((it, text) for it in targets for text in it.wordings):
        if (owner := keywords.get(bare(text), target)) is not target:
            cause = f"`{text}` of {_called(target)} is also a keyword of {_called(owner)}"
            _add(domain, report, target, text, cause, "keep it for one, or word it more fully")
    for intent in _thin(domain, _ENOUGH_AMONG_MANY if len(targets) > _MANY else _ENOUGH):
        cause = f"the intent `{intent.name}` has too few keywords and examples to be found by customers' own words"
        report.add(("intents", intent.name), cause, "add three to five `examples`, each worded differently")


def _gist(text: str) -> Hashable:
    """The same for texts that differ only in marks, particles and courtesies."""
    plain = bare(prepared(text))
    for word in form("courtesies").split():
        plain = plain.replace(word, "")
    return plain or text


def _collision(owner: Target, first: str, target: Target, text: str) -> tuple[str, str]:
    if bare(first) == bare(text):
        cause = f"`{text}` stands for both {_called(owner)} and {_called(target)}"
    else:
        cause = f"`{text}` of {_called(target)} hardly differs from `{first}` of {_called(owner)}"
    return cause, "keep it for one, or add the words that tell them apart"


def _called(target: Target) -> str:
    return f"the {'intent' if target.kind == 'intent' else 'FAQ entry'} `{target.name}`"


def _add(domain: Domain, report: Report, target: Target, text: str, cause: str, fix: str) -> None:
    if target.kind == "faq":
        report.add_at_faq(domain.faq[target.position], cause, fix)
        return
    examples = domain.intents[target.name].examples
    report.add(("intents", target.name, *(("examples", examples.index(text)) if text in examples else ())), cause, fix)


def _thin(domain: Domain, enough: int) -> Iterator[Intent]:
    """One with no words at all has a warning already."""
    for intent in domain.intents.values():
        own = {bare(it) for it in (*intent.keywords, *intent.examples)}
        if len(own) < enough and (own or intent.label != intent.name):
            yield intent

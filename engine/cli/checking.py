"""`gaikou check`."""

from collections.abc import Collection
from pathlib import Path

from ..domain import Domain, domain_warnings, load_domain
from ..domain.actions import load_functions
from ..domain.endpoints import endpoints
from ..domain.report import Report
from ..domain.schema import named_actions
from ..errors import DomainError, Problem
from ..matching.advice import matching_warnings
from .output import complain, say


def check_domain(source: str) -> bool:
    """Prints the errors and then the warnings, and returns whether there is no error."""
    return _tell(source, *_problems(source))


def check_channels(path: Path) -> bool:
    """It calls no platform."""
    from ..channels.registry import channel_warnings, load_channels

    try:
        return _tell(str(path), [], channel_warnings(str(path), load_channels(path)))
    except DomainError as error:
        return _tell(str(path), list(error.problems), [])


def _tell(source: str, errors: list[Problem], warnings: list[Problem]) -> bool:
    for problem in errors:
        complain(f"error: {problem}")
    for problem in warnings:
        say(f"warning: {problem}")
    say(f"{source}: {_count(errors, 'error')}, {_count(warnings, 'warning')}")
    return not errors


def _problems(source: str) -> tuple[list[Problem], list[Problem]]:
    try:
        domain = load_domain(source)
    except DomainError as error:
        return list(error.problems), []
    errors, warnings = (Report(str(domain.path), domain.lines) for _ in range(2))
    warnings.problems += domain_warnings(domain)
    matching_warnings(domain, warnings)
    endpoints(domain, warnings)  # the bot may run in another environment
    try:
        _undefined_actions(domain, [*load_functions(domain), *domain.webhooks], warnings)
    except DomainError as error:
        errors.problems += error.problems
    if any(cue.examples or cue.counter_examples for cue in domain.cues):
        _cue_examples(domain, errors)
    return errors.in_order(), warnings.in_order()


def _undefined_actions(domain: Domain, defined: Collection[str], report: Report) -> None:
    """Only a warning, as the host may register them."""
    first_uses = dict(reversed(list(named_actions(domain))))
    for name, place in first_uses.items():
        if name not in defined:
            where = f"`{domain.actions}`" if domain.actions else "a file that the domain's `actions` names"
            fix = f'define it in {where} or in `webhooks`, or register it with @bot.action("{name}")'
            report.add(place, f"the {place[-1]} `{name}` is not defined", fix)


def _cue_examples(domain: Domain, report: Report) -> None:
    # The reader takes seconds to load, and most domains have no cues.
    from ..state.model import State
    from ..understanding.reader import Reader

    reader = Reader(domain)

    def fired(sentence: str) -> dict[str, str]:
        return dict(reader.analyse(State(), sentence).rules)

    for index, cue in enumerate(domain.cues):
        for at, sentence in enumerate(cue.examples):
            if cue.name not in (rules := fired(sentence)):
                others = f" (it fires {', '.join(rules)})" if rules else ""
                cause = f"the example `{sentence}` does not fire the cue `{cue.name}`{others}"
                report.add(("cues", index, "examples", at), cause, "add its words to `words` or `patterns`")
        for at, sentence in enumerate(cue.counter_examples):
            if words := fired(sentence).get(cue.name):
                cause = f"the counter-example `{sentence}` fires the cue `{cue.name}` on `{words}`"
                report.add(("cues", index, "counter_examples", at), cause, "use longer words, or a pattern")


def _count(problems: list[Problem], noun: str) -> str:
    return f"{len(problems) or 'no'} {noun}{'' if len(problems) == 1 else 's'}"

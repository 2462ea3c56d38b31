"""Finds the templates and conditions in a domain, and checks that they compile."""

from collections.abc import Iterator
from dataclasses import dataclass

from jinja2 import TemplateSyntaxError, nodes

from .report import Report, suggest
from .schema import Domain, Intent, Part, Place
from .templates import as_template, compile_condition, compile_template, environment, has_tags

_TEMPLATE_FIX = "close each {{ }} and {% %}, and use ASCII quotes and signs inside them"
_CONDITION_FIX = "write it as in reason == '质量问题' and count > 2: no {{ }}, and ASCII quotes and signs"


@dataclass(frozen=True)
class Expression:
    place: Place
    source: str
    intent: Intent | None  # whose slots it sees

    @property
    def is_condition(self) -> bool:
        return self.place[-1] in ("when", "amount")

    def tree(self) -> nodes.Template:
        return environment().parse(as_template(self.source) if self.is_condition else self.source)


def expressions(domain: Domain) -> Iterator[Expression]:
    for name, intent in domain.intents.items():
        place = ("intents", name)
        yield from _among(place, intent, reply=intent.reply, amount=intent.amount)
        for key, slot in intent.slots.items():
            yield from _among((*place, "slots", key), intent, ask=slot.ask, when=slot.when)
        for index, rule in enumerate(intent.rules):
            yield from _among((*place, "rules", index), intent, when=rule.when, say=rule.say)
    for index, faq in enumerate(domain.faq):
        if faq.is_template or not has_tags(faq.answer):  # text with no tag reads the same either way
            yield from _among(("faq", index), None, answer=faq.answer)
    for where, part in declared_parts(domain):
        owner = domain.intents[str(where[1])] if where[0] == "intents" else None
        yield from _among(where, owner, url=part.url, title=part.title, text=part.text, picture=part.picture)
    yield from _among(("handoff",), None, closed=domain.handoff.closed)
    yield from _among(("replies",), None, **dict(domain.replies))


def declared_parts(domain: Domain) -> Iterator[tuple[Place, Part]]:
    owners: list[tuple[Place, list[Part]]] = [(("faq", index), it.parts) for index, it in enumerate(domain.faq)]
    for name, intent in domain.intents.items():
        owners.append((("intents", name), intent.parts))
        owners += [(("intents", name, "slots", key), it.parts) for key, it in intent.slots.items()]
    return (((*place, "parts", index), it) for place, parts in owners for index, it in enumerate(parts))


def jinja_expressions(domain: Domain) -> Iterator[Expression]:
    """The conditions, and the templates that hold a tag. Compiling thousands of plain answers would take seconds."""
    return (it for it in expressions(domain) if it.is_condition or has_tags(it.source))


def _among(place: Place, intent: Intent | None, **sources: str | None) -> list[Expression]:
    return [Expression((*place, key), source, intent) for key, source in sources.items() if source is not None]


def check_expression(expression: Expression, report: Report) -> None:
    kind, fix = ("condition", _CONDITION_FIX) if expression.is_condition else ("template", _TEMPLATE_FIX)
    try:
        if not _report_unknown_filters(expression, report):
            (compile_condition if expression.is_condition else compile_template)(expression.source)
    except (TemplateSyntaxError, SyntaxError, RecursionError, ValueError) as error:
        reason = error.message if isinstance(error, TemplateSyntaxError) else "it is too long or too deeply nested"
        report.add(expression.place, f"`{expression.place[-1]}` is not a valid {kind}: {reason}", fix)


def _report_unknown_filters(expression: Expression, report: Report) -> bool:
    """Inside an `if`, Jinja would notice one only when a customer reaches it."""
    jinja = environment()
    found = False
    for node in expression.tree().find_all((nodes.Filter, nodes.Test)):
        assert isinstance(node, nodes.Filter | nodes.Test)
        kind, known = ("filter", jinja.filters) if isinstance(node, nodes.Filter) else ("test", jinja.tests)
        if node.name not in known:
            found = True
            fix = suggest(node.name, known, f"use a built-in Jinja {kind}, or compute it in an action")
            report.add(expression.place, f"`{expression.place[-1]}` uses the unknown {kind} `{node.name}`", fix)
    return found

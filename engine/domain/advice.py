"""Warnings about a domain that loads, but will probably not behave as its author means it to."""

import re
from itertools import combinations

from jinja2 import meta, nodes

from ..errors import Problem
from .checks import RESERVED, folded
from .expressions import Expression, jinja_expressions
from .report import Report, report_on, suggest
from .schema import Domain, Faq, Intent, Place, Slot, named_actions

_CHINESE = re.compile(r"[\u3400-\u9fff]")


def domain_warnings(domain: Domain) -> list[Problem]:
    """What `gaikou check` points out, in line order."""
    report = report_on(domain)
    _shared_keywords(domain, report)
    for name, intent in domain.intents.items():
        _unnamed_intent(intent, ("intents", name), report)
        _twin_slots(intent, ("intents", name, "slots"), report)
        for key, slot in intent.slots.items():
            _unnamed_slot(slot, ("intents", name, "slots", key), report)
    _idle_webhooks(domain, report)
    _shared_faq_ids(domain, report)
    report.problems += domain.passed_over
    for expression in jinja_expressions(domain):
        _unknown_names(expression, report)
        _impossible_comparisons(expression, report)
    return report.in_order()


def _shared_keywords(domain: Domain, report: Report) -> None:
    owners: dict[str, str] = {}
    for name, intent in domain.intents.items():
        for index, word in enumerate(intent.keywords):
            if (owner := owners.setdefault(folded(word), name)) != name:
                cause = f"`{word}` is a keyword of both `{owner}` and `{name}`"
                report.add(("intents", name, "keywords", index), cause, "keep it for one, or use longer keywords")


def _shared_faq_ids(domain: Domain, report: Report) -> None:
    owners: dict[str, Faq] = {}
    for entry in domain.faq:
        if entry.id and (owner := owners.setdefault(entry.id, entry)) is not entry:
            cause = f"`{entry.id}` is the id of both `{owner.questions[0]}` and `{entry.questions[0]}`"
            report.add_at_faq(entry, cause, "give each entry an id of its own")


def _idle_webhooks(domain: Domain, report: Report) -> None:
    named = dict(named_actions(domain))
    for name in (it for it in domain.webhooks if it not in named):
        report.add(("webhooks", name), f"no `action` or `check` names the webhook `{name}`", suggest(name, named))


def _is_unnamed(part: Intent | Slot) -> bool:
    return part.label == part.name and not _CHINESE.search(part.label)


def _unnamed_intent(intent: Intent, place: Place, report: Report) -> None:
    if _is_unnamed(intent) and not intent.keywords and not intent.examples:
        cause = f"the intent `{intent.name}` has no label, keywords or examples, so users cannot ask for it"
        report.add(place, cause, "add a Chinese `label` and some `keywords`")
    elif _is_unnamed(intent):
        cause = f"the intent `{intent.name}` has no label, so the bot will call it by that name"
        report.add(place, cause, "add a Chinese `label`")


def _unnamed_slot(slot: Slot, place: Place, report: Report) -> None:
    if _is_unnamed(slot):
        cause = f"the slot `{slot.name}` has no label, so the bot will call it by that name"
        report.add(place, cause, "add a Chinese `label`")


def _twin_slots(intent: Intent, place: Place, report: Report) -> None:
    for first, second in combinations(intent.slots.values(), 2):
        if _take_same_values(first, second) and not _told_apart(first, second):
            cause = f"nothing tells the slots `{first.name}` and `{second.name}` apart"
            fix = "give them different labels, or different `before`, `after` or `units` words"
            report.add((*place, second.name), cause, fix)


def _take_same_values(first: Slot, second: Slot) -> bool:
    if first.type != second.type:
        return False
    if first.type == "choice":
        return not _words(first).isdisjoint(_words(second))
    if first.type == "number" and (first.units or second.units):
        return not first.units.keys().isdisjoint(second.units)
    return first.regex == second.regex


def _words(slot: Slot) -> set[str]:
    return set(slot.values).union(*slot.values.values())


def _told_apart(first: Slot, second: Slot) -> bool:
    if first.when and second.when and first.when != second.when:  # they probably never apply together
        return True
    return _signs(first) != _signs(second)


def _signs(slot: Slot) -> tuple[set[str], ...]:
    """The words with which a user can point at the slot."""
    names = {*slot.aliases} if _is_unnamed(slot) else {slot.label, *slot.aliases}
    return names, set(slot.before), set(slot.after), set(slot.units)


def _unknown_names(expression: Expression, report: Report) -> None:
    intent = expression.intent
    if intent and (intent.action or any(slot.check for slot in intent.slots.values())):
        return  # these may return data under any name
    known = [*(intent.slots if intent else ()), *RESERVED]
    for name in sorted(meta.find_undeclared_variables(expression.tree()).difference(known)):
        fix = suggest(name, known, "put it in quotes if it is text, or read it from `context`")
        cause = f"`{expression.place[-1]}` reads `{name}`, which no slot, check or action supplies here"
        report.add(expression.place, cause, fix)


def _impossible_comparisons(expression: Expression, report: Report) -> None:
    """A choice holds its declared value, so comparing it with a synonym or a typo never holds."""
    slots = expression.intent.slots if expression.intent else {}
    for comparison in expression.tree().find_all(nodes.Compare):
        left, right = comparison.expr, comparison.ops[0]
        slot = slots.get(left.name) if isinstance(left, nodes.Name) else None
        if not slot or slot.type != "choice" or right.op not in ("eq", "ne") or not isinstance(right.expr, nodes.Const):
            continue
        word = right.expr.value
        if isinstance(word, str) and word not in slot.values:
            owner = next((value for value, synonyms in slot.values.items() if word in synonyms), word)
            cause = f"`{slot.name}` is compared with `{word}`, which is not one of its values"
            report.add(expression.place, cause, suggest(owner, slot.values))

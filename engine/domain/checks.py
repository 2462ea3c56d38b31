"""Mistakes that no single key shows: keys that do not fit together, and names that lead nowhere."""

import re
import unicodedata
import zoneinfo
from pathlib import Path

from .endpoints import check_webhooks
from .expressions import check_expression, declared_parts, jinja_expressions
from .files import MISSING_FILE_FIX, is_file
from .report import Report, closest, suggest
from .schema import Cue, Domain, Intent, Opening, Part, Place, Slot
from .templates import WORDER

RESERVED = ("now", "context", WORDER)

# Keys that only some types of slot take.
_TYPES_FOR = {
    "values": ("choice", "text"),
    "values_from": ("choice", "text"),
    "regex": ("pattern",),
    "units": ("number", "money"),
    "min": ("number", "money"),
    "max": ("number", "money"),
    "direction": ("date",),
}


def check_domain(domain: Domain, folder: Path, report: Report) -> None:
    _check_timezone(domain.timezone, report)
    _check_actions(domain.actions, folder, report)
    if not (domain.intents or domain.faq or domain.faq_from or domain.documents or domain.chat):
        report.add(("intents",), "the domain has no intents", "add one, with a `label` and its `slots`")
    for name, intent in domain.intents.items():
        _check_intent(domain, intent, ("intents", name), report)
    used = {name for intent in domain.intents.values() for name in intent.slots}
    for name in (it for it in domain.slots if it not in used and not report.unread):
        fix = f"add `{name}:` to an intent's `slots`, or check the indentation"
        report.add(("slots", name), f"no intent lists the shared slot `{name}`", fix)
    for place, part in declared_parts(domain):
        _check_part(part, place, report)
    for index, faq in enumerate(domain.faq):
        if not faq.questions:
            report.add(("faq", index, "questions"), "the FAQ entry has no questions", "add a way of asking it")
    if domain.encoding and "faq_from" not in domain.model_fields_set:
        report.add(("encoding",), "`encoding` applies only with `faq_from`", "remove it, or move it to its slot")
    for index, cue in enumerate(domain.cues):
        _check_cue(cue, ("cues", index), report)
    check_webhooks(domain, report)
    for expression in jinja_expressions(domain):
        check_expression(expression, report)


def folded(word: str) -> str:
    """Width and case do not tell words apart."""
    return unicodedata.normalize("NFKC", word).lower()


def _check_timezone(name: str, report: Report) -> None:
    try:
        zoneinfo.ZoneInfo(name)
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError, TypeError):
        meant = closest(name, sorted(zoneinfo.available_timezones()))
        fix = "use an IANA name; China's is Asia/Shanghai" + (f", and the closest is {meant}" if meant else "")
        report.add(("timezone",), f"`{name}` is not a time zone", fix)


def _check_actions(name: str | None, folder: Path, report: Report) -> None:
    if name is None:
        return
    if not name.endswith(".py"):
        if not all(part.isidentifier() for part in name.split(".")):
            cause = f"`{name}` is neither a .py file nor the name of a module"
            report.add(("actions",), cause, "write it as actions.py or as shop.actions")
    elif not is_file(folder / name):
        cause = f"the actions file `{folder / name}` does not exist"
        report.add(("actions",), cause, MISSING_FILE_FIX)


def _check_cue(cue: Cue, place: Place, report: Report) -> None:
    from ..language.cues import builtin_rules  # most domains have no cues
    from ..language.patterns import check_cue

    if any(rule.name == cue.name for rule in builtin_rules()):
        report.add((*place, "name"), f"`{cue.name}` is the name of a built-in cue", "choose another name")
    if not cue.words and not cue.patterns and report.unread.isdisjoint({(*place, "words"), (*place, "patterns")}):
        report.add(place, f"the cue `{cue.name}` has neither words nor patterns", "add `words` or `patterns`")
    of_meaning = check_cue(cue.means, [])
    for cause, fix in check_cue(cue.means, cue.patterns):
        report.add((*place, "means" if (cause, fix) in of_meaning else "patterns"), cause, fix)


def _check_intent(domain: Domain, intent: Intent, place: Place, report: Report) -> None:
    _check_name(intent.name, place, report)
    for name, slot in intent.slots.items():
        here = (*place, "slots", name)
        _check_slot(slot, here, report)
        for index, source in enumerate(slot.inherit):
            _check_inherit(domain, slot, source, (*here, "inherit", index), report)
    for key, names in (("key", intent.key), ("cart", intent.cart)):
        for index, name in enumerate(names):
            if name not in intent.slots and (*place, "slots") not in report.unread:
                cause = f"`{key}` names `{name}`, which is not a slot of `{intent.name}`"
                fix = suggest(name, intent.slots)
                report.add((*place, key, index), cause, "list the slots of one line" if name == "true" else fix)
    if intent.cart and not intent.confirm:
        report.add((*place, "cart"), "`cart` applies only with `confirm`", "add `confirm: true`")
    if intent.amount and not intent.cart:
        report.add((*place, "amount"), "`amount` applies only with `cart`", "list the slots of one line in `cart`")
    if intent.handles and not intent.confirm:
        report.add((*place, "handles"), "`handles` applies only with `confirm`", "add `confirm: true`, or remove it")
    for index, rule in enumerate(intent.rules):
        here = (*place, "rules", index)
        if not rule.model_fields_set & {"say", "then"}:
            report.add(here, "the rule does nothing", "add `say`, `then` or both")
        if isinstance(rule.then, Opening) and rule.then.open not in domain.intents:
            cause = f"`open` names `{rule.then.open}`, which is not an intent"
            report.add((*here, "then", "open"), cause, suggest(rule.then.open, domain.intents))


def _check_part(part: Part, place: Place, report: Report) -> None:
    needed = "title" if part.type == "card" else "url"
    if part.type and not getattr(part, needed):
        report.add(place, f"the {part.type} has no `{needed}`", "add one")
    for key, address in (("url", part.url), ("picture", part.picture)):
        if address and not address.startswith(("http://", "https://", "{")):
            report.add((*place, key), f"`{address}` is not a web address", "write it in full, from https://")


def _check_name(name: str, place: Place, report: Report) -> None:
    if "." in name or not name.strip():  # a dot would make `intent.slot` ambiguous
        report.add(place, f"the name `{name}` is blank or holds a dot", "use letters, digits and underscores")


def _check_slot(slot: Slot, place: Place, report: Report) -> None:
    _check_name(slot.name, place, report)
    if slot.name in RESERVED:
        report.add(place, f"a slot cannot be named `{slot.name}`, as templates use that name", "rename the slot")
    if slot.type:  # blank when it could not be read
        _check_keys_fit_type(slot, place, report)
    if slot.encoding and "values_from" not in slot.model_fields_set:
        report.add((*place, "encoding"), "`encoding` applies only with `values_from`", "remove it, or name a CSV file")
    if slot.min is not None and slot.max is not None and slot.min > slot.max:
        report.add((*place, "min"), f"`min` ({slot.min:g}) is above `max` ({slot.max:g})", "swap them")
    if slot.regex is not None:
        _check_regex(slot.regex, (*place, "regex"), report)
    _check_synonyms(slot, (*place, "values"), report)


def _check_keys_fit_type(slot: Slot, place: Place, report: Report) -> None:
    written = slot.model_fields_set
    for key, types in _TYPES_FOR.items():
        if key in written and slot.type not in types:
            fix = f"remove it, or make the type {' or '.join(types)}"
            report.add((*place, key), f"`{key}` does not apply to a {slot.type} slot", fix)
    if slot.many and slot.type == "bool":
        report.add((*place, "many"), "`many` does not apply to a bool slot", "remove it, or make the type choice")
    if slot.choices and (slot.many or slot.type in ("bool", "attachment")):
        cause = f"`choices` does not apply to a {'`many`' if slot.many else slot.type} slot"
        report.add((*place, "choices"), cause, "remove it")
    if slot.type == "choice" and not slot.values and "values_from" not in written:
        fix = "add `values: [a, b]` or `values_from: FILE.csv`"
        report.add((*place, "values"), f"the choice slot `{slot.name}` has no values", fix)
    if slot.type == "pattern" and "regex" not in written:
        report.add(place, f"the pattern slot `{slot.name}` has no regex", r"add one, as in regex: '[A-Z]{2}\d{8}'")


def _check_regex(regex: str, place: Place, report: Report) -> None:
    try:
        if re.compile(regex).match(""):
            report.add(place, "the regex matches the empty string", "require at least one character, as with + for *")
    except (re.error, OverflowError, RecursionError, ValueError) as error:
        report.add(place, f"the regex is not valid: {error}", "write it in Python's syntax, inside single quotes")


def _check_synonyms(slot: Slot, place: Place, report: Report) -> None:
    owners = {folded(value): value for value in slot.values}
    for value, synonyms in slot.values.items():
        for index, synonym in enumerate(synonyms):
            if (owner := owners.setdefault(folded(synonym), value)) != value:
                cause = f"`{synonym}` stands for both `{owner}` and `{value}`"
                report.add((*place, value, index), cause, "keep it under one of them")


def _check_inherit(domain: Domain, slot: Slot, source: str, place: Place, report: Report) -> None:
    intent, _, name = source.partition(".")
    origin = domain.intents[intent].slots.get(name) if intent in domain.intents else None
    if origin is None:
        if report.unread.isdisjoint({("intents", intent), ("intents", intent, "slots")}):
            known = [f"{owner.name}.{key}" for owner in domain.intents.values() for key in owner.slots]
            report.add(place, f"`inherit` names `{source}`, but there is no such intent.slot", suggest(source, known))
    elif slot.type and origin.type and origin.type != slot.type:
        cause = f"the {slot.type} slot `{slot.name}` cannot inherit from the {origin.type} slot `{source}`"
        report.add(place, cause, "give both the same type, or remove the source")

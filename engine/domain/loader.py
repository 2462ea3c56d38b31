"""From a path or a bundled name to a checked domain."""

from pathlib import Path

from ..errors import DomainError
from .build import build
from .checks import check_domain
from .conditions import compared_names
from .document import read_document
from .faq_file import add_faq_from
from .files import MISSING_FILE_FIX, find_domain, is_file, read_passages, read_yaml_text, stamps_of
from .lesson_file import lessons_path, read_lessons
from .report import Report, refusal
from .schema import Domain, Intent, Source, all_slots
from .shared_slots import with_shared_slots
from .tables import Tables
from .taught import with_lessons


def load_domain(source: str | Path) -> Domain:
    """Load a YAML file, a folder that holds one, or a bundled domain. A DomainError lists every mistake."""
    path = find_domain(source)
    return with_lessons(load_untaught(path, {}), read_lessons(lessons_path(path.absolute())))


def load_untaught(path: Path, stamps: dict[Path, object]) -> Domain:
    """The domain as its author wrote it. `stamps` gets those of its files, even if it has a mistake."""
    report = Report(str(path), {(): 1})
    stamps |= stamps_of([path])
    document = read_document(read_yaml_text(path), report)
    if document is None:
        raise refusal(path, 1, "the file is empty", "a domain needs a `name` and its `intents`")
    domain = build(Domain, with_shared_slots(document), (), report)
    _fill_names(domain)
    stamps |= stamps_of(path.parent / it for it in _named_files(domain))
    check_domain(domain, path.parent, report)
    tables = Tables(path.parent, report)
    for intent in domain.intents.values():
        for slot in intent.slots.values():
            tables.fill(slot, ("intents", intent.name, "slots", slot.name))
    for index, entry in enumerate(domain.faq):
        entry.source = Source(str(path.absolute()), report.lines.get(("faq", index)))
    add_faq_from(domain, path.parent, report)
    _read_documents(domain, path.parent, report)
    if report.problems:
        raise DomainError(report.in_order())
    for intent in domain.intents.values():
        _make_compared_slots_exact(intent)
        intent.repeat = intent.repeat or bool(intent.cart)
    domain.path, domain.lines, domain.stamps = path.absolute(), report.lines, dict(stamps)
    return domain


def _named_files(domain: Domain) -> list[str]:
    code = domain.actions if domain.actions and domain.actions.endswith(".py") else None
    return list(filter(None, (domain.faq_from, code, *domain.documents, *(it.values_from for it in all_slots(domain)))))


def _read_documents(domain: Domain, folder: Path, report: Report) -> None:
    for index, name in enumerate(domain.documents):
        if not is_file(folder / name):
            report.add(("documents", index), f"the document `{folder / name}` does not exist", MISSING_FILE_FIX)
            continue
        try:
            domain.passages += read_passages(folder / name)
        except DomainError as error:
            report.problems += error.problems


def _make_compared_slots_exact(intent: Intent) -> None:
    """Or 十到十二位 and 随便 would get round a rule. Where nothing hangs on it, a test for equality can take them."""
    conditions = [(it.when, it.then is None) for it in intent.rules]
    conditions += [(it.when, not it.required) for it in intent.slots.values() if it.when]
    for condition, harmless in conditions:
        for name in compared_names(condition, ordering_only=harmless) & intent.slots.keys():
            intent.slots[name].exact = True


def _fill_names(domain: Domain) -> None:
    domain.label = domain.label or domain.name
    for name, intent in domain.intents.items():
        intent.name, intent.label = name, intent.label or name
        for key, slot in intent.slots.items():
            slot.name, slot.label = key, slot.label or key

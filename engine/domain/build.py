"""Builds the schema's objects from a document, key by key, so that one mistake does not hide the next."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, TypeVar, get_args, get_origin

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from .document import Scalar
from .forms import listed
from .report import Report, closest, suggest
from .schema import Node, Opening, Place

N = TypeVar("N", bound=Node)

# Keys that hold words, as against sentences, which may have commas of their own.
_WORD_KEYS = (
    "keywords",
    "aliases",
    "before",
    "after",
    "units",
    "values",
    "words",
    "key",
    "cart",
    "inherit",
    "documents",
)
_COMMA = re.compile(r"[，、；]|(?<!\d),|,(?!\d)")
_GLUED = re.compile(r"(\w+) ?[:：]\s*(.*)")

# pydantic's error type -> the cause and the fix.
_MISTYPED = {
    "bool_parsing": ("is {found}, not true or false", "write true or false"),
    "bool_type": ("is {found}, not true or false", "write true or false"),
    "float_parsing": ("is {found}, not a number", "write it in digits with no unit, as in 9 or 0.5"),
    "float_type": ("is {found}, not a number", "write it in digits with no unit, as in 9 or 0.5"),
    "finite_number": ("is {found}, not a number", "write it in digits with no unit, as in 9 or 0.5"),
    "int_parsing": ("is {found}, not a whole number", "write it in digits with no unit, as in 3"),
    "int_type": ("is {found}, not a whole number", "write it in digits with no unit, as in 3"),
    "dict_type": ("is {found}, not a map", "write each as `name: value`"),
    "greater_than_equal": ("is {found}, which is below 0", "write 0 or more"),
    "greater_than": ("is {found}, which is not above 0", "write a number above 0"),
    "string_too_short": ("is blank", "fill it in, or remove it"),
    "string_type": ("has {found} where text belongs", "put text that holds [ ], { } or `: ` in single quotes"),
}


def build(kind: type[N], written: Any, place: Place, report: Report) -> N:
    """What cannot be read is reported and keeps its default, or is left blank if it has none."""
    if not isinstance(written, dict | None):
        example = next(iter(kind.written_fields()))
        cause = f"{_subject(place)} is {_found(written)}, not a map of keys"
        report.add(place, cause, f"write its keys one a line, as in `{example}: …`")
        report.unread.add(place)
        written = None
    entries = _known_entries(kind, written or {}, place, report)
    values: dict[str, Any] = {}
    for key, field in kind.written_fields().items():
        here = (*place, key)
        if entries.get(key) is not None:
            values[key] = _value(kind, key, entries[key], here, report)
        elif field.is_required() and not (key == "intents" and key in entries):
            report.add(here, f"{_subject(place)} has no `{key}`", f"add `{key}: …`. {field.description}")
            report.unread.add(here)
        if values.get(key) is None:
            blank = {"intents": dict, "questions": list}.get(key, str)
            values[key] = blank() if field.is_required() else field.get_default(call_default_factory=True)
    return kind.model_construct({key for key in entries if entries[key] is not None}, **values)


def _known_entries(kind: type[Node], written: dict[Scalar, Any], place: Place, report: Report) -> dict[str, Any]:
    """A misspelt key is reported and then read as the key that was meant."""
    known = kind.written_fields()
    entries: dict[str, Any] = {}
    for key, value in written.items():
        meant = str(key) if key in known else _unknown_key(kind, key, value, place, report)
        if meant and (meant == key or meant not in written):
            entries[meant] = value
            report.lines[(*place, meant)] = key.line
    return entries


def _unknown_key(kind: type[Node], key: Scalar, value: Any, place: Place, report: Report) -> str | None:
    known = kind.written_fields()
    if (glued := _GLUED.match(key)) and glued[1] in known:
        colon = "a full-width colon (：)" if key[len(glued[1]) :].lstrip()[0] == "：" else "a colon with no space"
        report.add_at(key.line, f"`{glued[1]}` is followed by {colon}", "write an ASCII colon and a space")
        report.unread.add(place)  # the key has swallowed its value, and maybe further keys
        return None
    fix, meant = suggest(key, known), closest(key, known)
    owners = [node.__name__ for node in Node.__subclasses__() if key in node.written_fields()]
    if len(owners) == 1:
        fix, meant = f"it is a key of {_noun(owners[0])}: check its indentation, or {fix}", None
    elif value is None and not key.isascii():
        fix = "if it is the rest of a text that a comma cut short, put that text in quotes"
    report.add_at(key.line, f"`{key}` is not a key of {_noun(kind.__name__)}", fix)
    return meant


def _value(kind: type[Node], key: str, written: Any, place: Place, report: Report) -> Any:
    annotation = kind.model_fields[key].annotation
    if key == "then" and isinstance(written, dict):
        return build(Opening, written, place, report)
    if _is_node(annotation):
        return build(annotation, written, place, report)  # type: ignore[arg-type]
    if get_origin(annotation) is dict and _is_node(member := get_args(annotation)[1]):
        return _named_nodes(member, written, place, report)
    if get_origin(annotation) is list and _is_node(member := get_args(annotation)[0]):
        return _listed_nodes(member, written, place, report)
    return _leaf(kind, key, written, place, report)


def _named_nodes(kind: type[N], written: Any, place: Place, report: Report) -> dict[str, N] | None:
    if not isinstance(written, dict):
        if written:
            cause = f"`{place[-1]}` is {_found(written)}, not a map"
            report.add(place, cause, "write each as `name:`, with no dash and with its keys indented below it")
            report.unread.add(place)
        return None
    report.lines.update({(*place, str(name)): name.line for name in written})
    return {str(name): build(kind, item, (*place, str(name)), report) for name, item in written.items()}


def _listed_nodes(kind: type[N], written: Any, place: Place, report: Report) -> list[N]:
    nodes = []
    for index, item in enumerate(listed(written)):
        for _, first in _scalars(item, ()):
            report.lines.setdefault((*place, index), first.line)
        nodes.append(build(kind, item, (*place, index), report))
    return nodes


def _leaf(kind: type[Node], key: str, written: Any, place: Place, report: Report) -> Any:
    for inner, scalar in _scalars(written, place):
        report.lines.setdefault(inner, scalar.line)
        if key in _WORD_KEYS and scalar.bare and _report_separator(key, scalar, report) and key in ("key", "inherit"):
            report.unread.add(place)
    try:
        return _adapter(kind, key).validate_python(written)
    except ValidationError as error:
        # A union fails once for each member, and the first says it best.
        for details in error.errors()[: 1 if key == "then" else None]:
            report.add((*place, *details["loc"]), *_explain(key, details))
        report.unread.add(place)
        return None


def _report_separator(key: str, word: Scalar, report: Report) -> bool:
    if comma := _COMMA.search(word):
        sign = {"，": "full-width comma (，)", ",": "comma outside [ ]"}.get(comma[0], f"full-width {comma[0]}")
        cause, fix = f"`{word}` in `{key}` is one word, as a {sign} separates nothing", "write [a, b] with ASCII commas"
    elif re.search(r"(?<!\d)：|：(?!\d)", word) and key in ("values", "units"):
        cause, fix = f"`{word}` in `{key}` has a full-width colon (：)", "write an ASCII colon and a space"
    elif re.fullmatch(r"[【［｛].*[】］｝]", word):
        cause, fix = f"`{word}` in `{key}` has full-width brackets", "write [a, b] with ASCII brackets"
    else:
        return False
    report.add_at(word.line, cause, f"{fix}, or put it in quotes if it is meant as one word")
    return True


def _explain(key: str, details: ErrorDetails) -> tuple[str, str]:
    found, context = details["input"], details.get("ctx", {})
    if details["type"] == "literal_error":
        allowed = re.findall(r"'(\w+)'", context["expected"]) + (["{open: INTENT}"] if key == "then" else [])
        return f"`{key}` cannot be {_found(found)}", suggest(found if isinstance(found, str) else "", allowed)
    if details["type"] == "value_error":
        fix = "write 9:00-21:00, or a list of such spans" if key == "hours" else "write [a, b], or a map: {a: …, b: …}"
        return f"`{key}` {context['error']}", fix
    cause, fix = _MISTYPED.get(details["type"], ("cannot be {found}", details["msg"]))
    return f"`{key}` {cause.format(found=_found(found))}", fix


def _scalars(written: Any, place: Place, depth: int = 4) -> Iterator[tuple[Place, Scalar]]:
    """The keys and words in a value, as far down as any of its forms goes."""
    if isinstance(written, Scalar):
        yield place, written
    elif depth and isinstance(written, list):
        for index, item in enumerate(listed(written)):
            yield from _scalars(item, place if isinstance(item, dict) else (*place, index), depth - 1)
    elif depth and isinstance(written, dict):
        for key, item in written.items():
            yield (*place, str(key)), key
            yield from _scalars(item, (*place, str(key)), depth - 1)


@cache
def _adapter(kind: type[Node], key: str) -> TypeAdapter[Any]:
    return TypeAdapter(kind.model_fields[key].rebuild_annotation())


def _is_node(annotation: Any) -> bool:
    return annotation in Node.__subclasses__()


def _found(written: Any) -> str:
    if isinstance(written, str):
        return f"`{written[:40]}`"
    return "a map" if isinstance(written, dict) else "a list"


def _subject(place: Place) -> str:
    if not place:
        return "the domain"
    return f"entry {place[-1] + 1} of `{place[-2]}`" if isinstance(place[-1], int) else f"`{place[-1]}`"


def _noun(class_name: str) -> str:
    nouns = {"Domain": "the domain", "Intent": "an intent", "Slot": "a slot", "BusinessRule": "a rule", "Cue": "a cue"}
    return (nouns | {"Faq": "an FAQ entry", "Opening": "`then`", "Webhook": "a webhook"}).get(
        class_name, f"`{class_name.lower()}`"
    )

"""Reads YAML into dicts, lists and strings that know their lines. No scalar is retyped."""

from collections.abc import Iterator
from typing import Any, NoReturn

import yaml

from ..errors import DomainError
from ..support.resources import YAML_LOADER
from .report import Report, suggest
from .slips import QUOTE_TEMPLATE, UNQUOTED_TEMPLATE, diagnose, mend

MAX_DEPTH = 20
MAX_NODES = 200_000  # with every alias counted at its full size
_PLAIN_TAGS = frozenset(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map", "merge"))
_NOTHING = ("", "~", "null", "Null", "NULL")


class Scalar(str):
    line: int
    # Neither quotes nor a line of its own in a list mark where it ends, so a comma in it may be meant to end it.
    bare: bool
    quoted: bool


def read_document(text: str, report: Report, domain_keys: bool = True) -> Any:
    """The file's content, or None if it has none. Aliases share their anchor's objects.

    Only in a domain is it known which words are keys, so that their slips can be told from text.
    """
    text = mend(text, report) if domain_keys else text
    try:
        return _Composer(yaml.parse(text, YAML_LOADER), report).document()
    except yaml.MarkedYAMLError as error:
        _report_syntax(error, text.split("\n"), report)
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        cause = f"the file holds the control character U+{error.character:04X}"
        report.add_at(line, cause, "remove it, and save the file as UTF-8")
    raise DomainError(report.in_order())


def _report_syntax(error: yaml.MarkedYAMLError, lines: list[str], report: Report) -> None:
    numbers = [min(mark.line + 1, len(lines)) for mark in (error.problem_mark, error.context_mark) if mark]
    # YAML notices an open bracket or quote, or a missing colon, only on a later line.
    opened_earlier = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    line = numbers[-1] if opened_earlier else numbers[0]
    for number in (numbers[0], line):
        if found := diagnose(lines[number - 1]):
            return report.add_at(number, *found)
    cause = "not valid YAML: " + ", ".join(filter(None, (error.context, error.problem)))
    fix = "line up the indentation, close each bracket and quote, and put text that holds `: ` or `\\` in single quotes"
    return report.add_at(line, cause, fix)


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


class _Composer:
    """PyYAML's own composer recurses without limit, and its constructor lets a repeated key win in silence."""

    def __init__(self, events: Iterator[yaml.Event], report: Report) -> None:
        self.events = events
        self.report = report
        self.anchors: dict[str, tuple[Any, int]] = {}  # name -> the value and its count of nodes
        self.open_anchors: set[str] = set()
        self.nodes = 0

    def document(self) -> Any:
        content = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent) and (found := self._node(next(self.events), 0)):
                if content:
                    self._stop(event, "a second YAML document starts here", "remove the `---` and join the two")
                content = found
        return content

    def _node(self, event: yaml.Event, depth: int, own_line: bool = False) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        assert isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent)
        if depth > MAX_DEPTH:
            self._stop(event, f"lists and maps are nested more than {MAX_DEPTH} deep", "remove the extra levels")
        if event.tag and event.tag not in _PLAIN_TAGS:
            self._stop(event, f"the YAML tag `{event.tag}` is not supported", "remove it, or put the text in quotes")
        before = self.nodes
        self._count(event, 1)
        if event.anchor:
            self.open_anchors.add(event.anchor)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = Scalar(event.value)
            value.line, value.quoted = _line(event), bool(event.style)
            value.bare = not value.quoted and not own_line
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._node(item, depth + 1, not event.flow_style) for item in self._children()]
        else:
            value = self._map(depth + 1)
        if event.anchor:
            self.open_anchors.discard(event.anchor)
            self.anchors[event.anchor] = value, self.nodes - before
        return value

    def _children(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _map(self, depth: int) -> dict[Scalar, Any]:
        entries: dict[Scalar, Any] = {}
        written: dict[str, int] = {}
        for event in self._children():
            key, value = self._node(event, depth), self._node(next(self.events), depth)
            if not isinstance(key, Scalar):
                self._stop(event, UNQUOTED_TEMPLATE, QUOTE_TEMPLATE)
            if key == "<<" and key.bare:
                self._merge(entries, value, event)
            elif key in written:
                cause = f"the key `{key}` is written twice, first on line {written[key]}"
                self.report.add_at(key.line, cause, "remove one, or join the two")
            else:
                written[key] = key.line
                if key in entries:  # it overrides a merged entry, which keeps its position but not its line
                    entries = {key if old == key else old: held for old, held in entries.items()}
                    self._count(event, len(entries) // 10)
                entries[key] = None if isinstance(value, Scalar) and value.bare and value in _NOTHING else value
        return entries

    def _merge(self, entries: dict[Scalar, Any], sources: Any, event: yaml.Event) -> None:
        for source in sources if isinstance(sources, list) else [sources]:
            if not isinstance(source, dict):
                self._stop(event, "`<<` can only merge maps", "write `<<: *name`, where `&name` marks a map")
            for key, value in source.items():
                entries.setdefault(key, value)

    def _alias(self, event: yaml.AliasEvent) -> Any:
        name = event.anchor or ""
        if name in self.open_anchors:
            self._stop(event, f"the alias `*{name}` stands inside its own anchor", "write the content out instead")
        if name not in self.anchors:
            fix = suggest(name, self.anchors) if self.anchors else f"mark a part above with `&{name}`, or use quotes"
            self._stop(event, f"the alias `*{name}` has no anchor above it", fix)
        value, size = self.anchors[name]
        self._count(event, size)
        return value

    def _count(self, event: yaml.Event, nodes: int) -> None:
        self.nodes += nodes
        if self.nodes > MAX_NODES:
            cause = f"the file holds more than {MAX_NODES:,} items once its aliases are expanded"
            self._stop(event, cause, "use fewer aliases, and move long lists to a CSV file with `values_from`")

    def _stop(self, event: yaml.Event, cause: str, fix: str) -> NoReturn:
        self.report.add_at(_line(event), cause, fix)
        raise DomainError(self.report.in_order())

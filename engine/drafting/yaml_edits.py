"""Adds wordings to a domain's YAML in place, in the style that each list is written in."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from ..domain.schema import Place
from ..support.resources import YAML_LOADER
from .edits import BOM, Edit, edited, insertion, line_break
from .suggestions import SENTENCES, Wordings

Entry = tuple[Node, Node]

_PLAIN = re.compile(r"\w(?:[\w ，。？！]*[\w。？！])?")
_NOTHING = ("", "~", "null")
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_LEADING_KEYS = ("type", "label", "keywords", "aliases")  # a new key goes after the last of these


class YamlEditor:
    """It does not see all that an anchor or a merge implies, so its result has to be loaded and compared."""

    def __init__(self, text: str) -> None:
        """Raises yaml.YAMLError."""
        self._bom, self._text = BOM * text.startswith(BOM), text.removeprefix(BOM)
        self._break = line_break(text)
        self._root = next(it for it in yaml.compose_all(self._text, YAML_LOADER) if isinstance(it, MappingNode))

    def with_wordings(self, added: Wordings) -> str:
        edits = (edit for place, texts in added.items() for edit in self._edits(place, texts))
        return self._bom + edited(self._text, edits)

    def _edits(self, place: Place, texts: list[str]) -> Iterator[Edit]:
        is_synonym = place[0] == "intents" and place[4:5] == ("values",)
        *path, key = place[:-1] if is_synonym else place
        owner = self._owner(path, str(key))
        entry = _entry(owner, str(key))
        if is_synonym and entry:
            yield from self._add_synonyms(entry[1], str(place[-1]), texts)
        elif entry:
            yield self._extend(entry, texts)
        elif isinstance(owner, MappingNode) and owner.value:
            yield self._add_key(owner, str(key), texts)

    def _owner(self, path: Sequence[str | int], key: str) -> Node | None:
        """The map that has the key or should get it. For a shared slot that is its one declaration."""
        own = _descend(self._root, path)
        shared = _descend(self._root, path[2:]) if len(path) == 4 and not _entry(own, key) else None
        return shared or own

    def _extend(self, entry: Entry, texts: list[str]) -> Edit:
        key, node = entry
        if not isinstance(node, SequenceNode):
            return self._scalar_to_list(key, node, texts)
        if not node.value:
            return insertion(node.end_mark.index - 1, _joined(texts))
        last = node.value[-1]
        if node.flow_style:
            return insertion(last.end_mark.index, f", {_joined(texts)}")
        start = last.start_mark
        dash = self._text[start.index - start.column : start.index]
        return self._lines_after(last.end_mark.index, (dash + _scalar(it) for it in texts))

    def _scalar_to_list(self, key: Node, node: Node, texts: list[str]) -> Edit:
        start, end = node.start_mark.index, node.end_mark.index
        if start == end:  # nothing is written, and in a flow map not even the colon
            return Edit(key.end_mark.index, len(self._text[:end].rstrip()), f": [{_joined(texts)}]")
        is_nothing = self._text[start:end].lower() in _NOTHING
        return Edit(start, end, f"[{_joined(texts if is_nothing else [str(node.value), *texts])}]")

    def _add_key(self, owner: MappingNode, key: str, texts: list[str]) -> Edit:
        leading = [it for it in owner.value if it[0].value in _LEADING_KEYS and it[0].value != key]
        after = (leading or owner.value)[-1]
        if owner.flow_style:
            return insertion(self._end(after), f", {key}: [{_joined(texts)}]")
        # Sentences get a line each, so that a reviewer can strike one out.
        lines = [f"{key}:", *(f"  - {_scalar(it)}" for it in texts)] if key in SENTENCES else []
        indent = " " * after[0].start_mark.column
        return self._lines_after(self._end(after), (indent + it for it in lines or [f"{key}: [{_joined(texts)}]"]))

    def _add_synonyms(self, values: Node, value: str, texts: list[str]) -> Iterator[Edit]:
        items = values.value if isinstance(values, SequenceNode) else [values]
        if entry := next(filter(None, (_entry(it, value) for it in items)), None):
            yield self._extend(entry, texts)
            return
        is_flow = isinstance(values, SequenceNode) and values.flow_style
        if is_flow and all(isinstance(it, ScalarNode) for it in items):
            yield from self._list_to_map(values, value, texts)
            return
        for item in (it for it in items if isinstance(it, ScalarNode) and it.value.strip() == value):
            pair = f"{_scalar(value)}: [{_joined(texts)}]"
            yield Edit(item.start_mark.index, item.end_mark.index, f"{{{pair}}}" if is_flow or item is values else pair)

    def _list_to_map(self, values: Node, value: str, texts: list[str]) -> Iterator[Edit]:
        """Each value that gains synonyms makes the same edits to the list, and only its own synonyms differ."""
        opening, closing = self._text.index("[", values.start_mark.index), values.end_mark.index - 1
        yield Edit(opening, opening + 1, "{")
        for item in values.value:
            start, end = item.start_mark.index, item.end_mark.index
            yield Edit(start, end, self._text[start:end] + ": [")
            yield from [insertion(end, _joined(texts))] if item.value.strip() == value else ()
            yield Edit(end, end, "]", last=True)
        yield Edit(closing, closing + 1, "}", last=True)

    def _end(self, entry: Entry) -> int:
        """Where the entry's own text ends. A block's mark lies beyond the comments that follow it."""
        key, node = entry
        if node.start_mark.index < key.end_mark.index:  # an alias, whose marks are those of its anchor
            found = re.compile(r"\s*:\s*\*[\w-]+").match(self._text, key.end_mark.index)
            return found.end() if found else int(key.end_mark.index)
        if isinstance(node, SequenceNode | MappingNode) and not node.flow_style:
            return self._end(node.value[-1] if isinstance(node, MappingNode) else (key, node.value[-1]))
        return len(self._text[: node.end_mark.index].rstrip())

    def _lines_after(self, at: int, lines: Iterable[str]) -> Edit:
        rest = _REST_OF_LINE.match(self._text, at)
        return insertion(rest.end() if rest else at, "".join(self._break + it for it in lines))


def _entry(node: Node | None, key: str) -> Entry | None:
    """A key of the map, or of one that it merges."""
    if not isinstance(node, MappingNode):
        return None
    own = (it for it in node.value if it[0].value.strip() == key)
    merges = (it for name, it in node.value if name.value == "<<")
    merged = (source for it in merges for source in (it.value if isinstance(it, SequenceNode) else [it]))
    return next(own, None) or next(filter(None, (_entry(it, key) for it in merged)), None)


def _descend(node: Node | None, path: Sequence[str | int]) -> Node | None:
    for step in path:
        if isinstance(step, int):
            items = node.value if isinstance(node, SequenceNode) else [node]
            node = [it for it in items if isinstance(it, MappingNode)][step]
        else:
            node = entry[1] if (entry := _entry(node, step)) else None
    return node


def _scalar(text: str) -> str:
    is_plain = _PLAIN.fullmatch(text) and text.lower() not in _NOTHING
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def _joined(texts: Iterable[str]) -> str:
    return ", ".join(map(_scalar, texts))

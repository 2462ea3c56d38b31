"""Reads HTML as the tags and text that hold: what is hidden or struck out is left out."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import Literal

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
CELLS = ("td", "th")
BLOCKS = frozenset(
    (*HEADINGS, *CELLS, "p", "div", "pre", "blockquote", "hr", "ul", "ol", "li", "dl", "dt", "dd", "table", "tr")
) | {"caption", "section", "article", "aside", "header", "footer", "center", "details", "summary", "figcaption"}
_EMPTY = ("br", "hr", "img", "input", "meta", "link", "col", "source", "wbr")  # they have no end tag
_LEFT_OUT = ("del", "s", "strike", "script", "style", "template", "head", "noscript")
_HIDING_STYLE = re.compile(
    r"display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|line-through|(?:opacity|font-size)\s*:\s*0(?![.\d]*[1-9])",
    re.IGNORECASE,
)
_HIDING_CLASSES = frozenset(("hidden", "hide", "d-none", "line-through", "strike", "strikethrough"))


@dataclass
class Node:
    kind: Literal["start", "end", "text"]
    tag: str = ""
    text: str = ""  # of a start tag, as it was written
    attributes: dict[str, str] = field(default_factory=dict)
    end: int | None = None  # the position of a start tag's end tag


def visible_nodes(html: str) -> Iterator[Node]:
    nodes, at = _Nodes(html).nodes, 0
    while at < len(nodes):
        node = nodes[at]
        at += 1
        if node.kind != "start" or node.tag in _EMPTY:
            yield node
        elif _is_text(node):
            yield Node("text", text=node.text)
        elif not _is_left_out(node):
            yield node
        else:
            if node.tag in BLOCKS:  # a cell keeps its column
                yield node
            at = _end_of(nodes, at - 1)


def _is_left_out(node: Node) -> bool:
    attributes = node.attributes
    return (
        node.tag in _LEFT_OUT
        or "hidden" in attributes
        or _HIDING_STYLE.search(attributes.get("style", "")) is not None
        or not _HIDING_CLASSES.isdisjoint(attributes.get("class", "").split())
    )


def _is_text(node: Node) -> bool:
    """Nothing closes the <S> of 尺码<S>, or <Enter>."""
    is_markup = node.tag in BLOCKS or any(node.attributes.values()) or (_is_left_out(node) and node.text != "<S>")
    return node.end is None and not is_markup


def _end_of(nodes: list[Node], start: int) -> int:
    """An element with no end tag lasts as long as its paragraph or cell, and a <div> to the end."""
    if (end := nodes[start].end) is not None:
        return end
    later = range(start + 1, len(nodes))
    return next((at for at in later if nodes[at].tag in BLOCKS and nodes[start].tag != "div"), len(nodes))


class _Nodes(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.nodes: list[Node] = []
        self._open: dict[str, list[Node]] = defaultdict(list)
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        node = Node("start", tag, self.get_starttag_text() or "", {name: value or "" for name, value in attrs})
        self.nodes.append(node)
        self._open[tag].append(node)

    def handle_endtag(self, tag: str) -> None:
        if self._open[tag]:
            self._open[tag].pop().end = len(self.nodes)
        self.nodes.append(Node("end", tag))

    def handle_data(self, data: str) -> None:
        self.nodes.append(Node("text", text=data))

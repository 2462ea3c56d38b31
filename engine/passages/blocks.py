"""Turns a Markdown document into its paragraphs, items and table rows, each under its headings."""

from dataclasses import dataclass, field

from .markdown import render
from .visible_html import BLOCKS, CELLS, HEADINGS, Node, visible_nodes

_HEADING_LENGTH = 100
_MOST_COLUMNS = 100  # that merged cells can fill
# Without them 10<sup>3</sup> would read 103.
_SHIFTED = {"sup": str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"), "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")}


def markdown_blocks(text: str) -> tuple[str, list[tuple[list[str], str, bool]]]:
    """The title, and each block with its headings and whether it stands in a list."""
    pieces = _Pieces(render(text)).pieces
    has_title = sum(kind == "h1" for kind, _ in pieces) == 1
    title, headings, blocks = "", dict[str, str](), []
    for kind, words in pieces:
        if kind == "h1" and has_title:
            title, headings = words, {}
        elif kind in HEADINGS:
            headings = {tag: it for tag, it in headings.items() if tag < kind} | {kind: words[:_HEADING_LENGTH]}
        elif words:
            blocks.append(([it for it in headings.values() if it], words, kind == "item"))
    return title, blocks


@dataclass
class _Cell:
    start: Node
    words: str = ""

    def span(self, name: str) -> int:
        written = self.start.attributes.get(name, "")
        return max(1, int(written)) if written.isdecimal() and len(written) < 5 else 1


@dataclass
class _Table:
    columns: dict[int, str] = field(default_factory=dict)  # their names
    row: list[_Cell] = field(default_factory=list)
    above: dict[int, tuple[_Cell, int]] = field(default_factory=dict)  # cells that reach down, and by how many rows
    has_body: bool = False  # under the latest header

    def end_row(self) -> str:
        """The row as a sentence, since a cell means nothing without its column's name. A header gives none."""
        if not self.row:
            return ""
        is_header, cells = all(it.start.tag == "th" for it in self.row), self._placed()
        if is_header and self.has_body:
            self.columns = {}
        self.has_body = not is_header
        if is_header:
            for column, cell in cells.items():
                self.columns[column] = " ".join(dict.fromkeys(filter(None, (self.columns.get(column), cell.words))))
            return ""
        named = ((self.columns.get(column), cell.words.rstrip("。")) for column, cell in cells.items() if cell.words)
        pairs = [f"{name}：{words}" if name else words for name, words in named]
        return "，".join(pairs) + "。" if pairs else ""

    def _placed(self) -> dict[int, _Cell]:
        """A merged cell stands in each of its columns and rows."""
        placed, column = dict(self.above), 0
        for cell in self.row:
            for _ in range(max(1, min(cell.span("colspan"), _MOST_COLUMNS - column))):
                while column in placed:
                    column += 1
                placed[column] = cell, cell.span("rowspan") if column < _MOST_COLUMNS else 1
        self.row, self.above = [], {at: (cell, rows - 1) for at, (cell, rows) in placed.items() if rows > 1}
        return {at: placed[at][0] for at in sorted(placed)}


class _Pieces:
    """The texts in order, each with its kind: a heading's tag, `item` or `paragraph`."""

    def __init__(self, html: str) -> None:
        self.pieces: list[tuple[str, str]] = []
        self._words: list[str] = []
        self._table, self._lists, self._shift = _Table(), 0, ""
        for node in visible_nodes(html):
            if node.kind == "text":
                self._words.append(node.text.translate(_SHIFTED.get(self._shift, {})))
            elif node.tag == "br":
                self._words.append(" ")
            elif node.tag in _SHIFTED:
                self._shift = node.tag if node.kind == "start" else ""
            elif node.tag in BLOCKS:
                self._edge(node)
        self._edge(Node("end", "table"))

    def _edge(self, node: Node) -> None:
        words, self._words = "".join(self._words).strip(), []
        if row := self._table.row:
            row[-1].words = f"{row[-1].words} {words}".strip()
        elif node.tag in HEADINGS and node.kind == "end":
            self.pieces.append((node.tag, words))
        elif words:
            self.pieces.append(("item" if self._lists else "paragraph", words))
        if node.tag in CELLS and node.kind == "start":
            row.append(_Cell(node))
        elif node.tag in ("tr", "table"):
            self.pieces.append(("paragraph", self._table.end_row()))
            self._table = self._table if node.tag == "tr" else _Table()
        elif node.tag in ("ul", "ol"):
            self._lists = max(0, self._lists + (1 if node.kind == "start" else -1))

"""Cuts a document into passages of whole sentences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

PASSAGE_LENGTH = 240  # characters
HEADING_SEPARATOR = " / "
_TITLE_LENGTH = 18  # a longer line with no closing mark has been wrapped

_COLONS = ("：", ":")
_SENTENCE_END = re.compile(
    r"(?!(?<=[!-~])[!?][=a-z])"  # as in a != b, or in an address
    r"[。！？!?]++[”’」』）)]*+(?![^（）]{0,60}）)|(?<=[a-z)]{2})\.(?=\s+[A-Z])"
)
_PIECE = re.compile(r".{1,600}(?:$|(?<![!-~]))|.{600}")  # text with no full stops is cut, but not through a figure
_CLOSED = re.compile(r"[。！!.][”’」』）)]*$")
_ANY_MARK = re.compile(r"[。！!.？?；;：:][”’」』）)]*$")
_BREAK_IN_CHINESE = re.compile(r"(?<![!-~])\n|\n(?![!-~])")
_ITEM = re.compile(r"[-*•·●](?!\d)|[(（]?(?:\d+|[a-z])(?:[、)）]|\.(?!\d))|[①-⑳]")


@dataclass(frozen=True)
class Passage:
    source: str  # the document's title
    heading: str  # those that it stands under, the nearest last
    sentences: tuple[str, ...]

    @property
    def text(self) -> str:
        return joined(self.sentences)


@dataclass(frozen=True)
class Quote:
    text: str  # one sentence, as it stands in the document
    source: str  # the document's title
    heading: str  # those that it stands under, the nearest last; empty if there are none


def joined(sentences: Sequence[str]) -> str:
    """Chinese marks need no space after them."""
    return "".join(it if it[-1] in "。！？；：”" else f"{it} " for it in sentences).strip()


def split(name: str, text: str, markdown: bool = True) -> list[Passage]:
    """A line with no full stop, such as a question or the lead-in of a list, stays with what follows it."""
    title, blocks = _blocks(text, markdown)
    groups: list[tuple[str, list[str]]] = []
    introduced = False
    for heading, block, is_item in blocks:
        closed = bool(groups) and _CLOSED.search(groups[-1][1][-1]) and not (is_item and introduced)
        if not groups or groups[-1][0] != heading or closed:
            groups.append((heading, []))
        introduced = block.endswith(_COLONS) or (is_item and introduced)
        groups[-1][1].extend(_sentences(block))
    return [Passage(title or name, heading, chunk) for heading, sentences in groups for chunk in _chunks(sentences)]


def in_context(passage: Passage, at: int) -> range:
    """What must be quoted with a sentence. An item needs its list, and a question its answer."""
    sentences = passage.sentences
    lead = next((it for it in range(at + 1) if sentences[it].endswith(_COLONS)), None)
    if lead is not None:
        return range(lead, len(sentences))
    asks = [it.endswith(("？", "?")) for it in sentences]
    return range(at - (at > 0 and asks[at - 1]), min(len(sentences), at + 1 + asks[at]))


def _chunks(sentences: list[str]) -> Iterator[tuple[str, ...]]:
    chunk: list[str] = []
    for sentence in sentences:
        if chunk and sum(map(len, chunk)) + len(sentence) > PASSAGE_LENGTH:
            yield tuple(chunk)
            chunk = [it for it in chunk if it.endswith(_COLONS)][:1]
        chunk.append(sentence)
    yield tuple(chunk)


def _sentences(block: str) -> list[str]:
    whole = _SENTENCE_END.sub("\\g<0>\n", " ".join(_BREAK_IN_CHINESE.sub("", block).split())).split("\n")
    pieces = (piece.strip() for it in whole for piece in _PIECE.findall(it))
    return list(filter(None, pieces))


def _unwrapped(text: str) -> list[str]:
    blocks: list[list[str]] = []
    wrapped = False
    for line in map(str.strip, text.splitlines()):
        if wrapped and line and not _ITEM.match(line):
            blocks[-1].append(line)
        elif any(map(str.isalnum, line)):
            blocks.append([line])
        wrapped = len(line) > _TITLE_LENGTH and any(map(str.isalnum, line)) and not _ANY_MARK.search(line)
    return ["\n".join(block) for block in blocks]


def _blocks(text: str, markdown: bool) -> tuple[str, list[tuple[str, str, bool]]]:
    """The title, and each block with its headings and whether it stands in a list."""
    if not markdown:
        return "", [("", it, bool(_ITEM.match(it))) for it in _unwrapped(text)]
    from .blocks import markdown_blocks  # most domains have no documents, and its parser is slow to import

    title, blocks = markdown_blocks(text)
    return title, [(HEADING_SEPARATOR.join(headings), words, is_item) for headings, words, is_item in blocks]

"""Renders Markdown as its Chinese author means it, where CommonMark would drop a sign or miss a mark."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, blockquote
from markdown_it.rules_inline import StateInline, emphasis, strikethrough

from ..support.resources import rule_file

_FRONT_MATTER = re.compile(
    r"\A\s*(?:---[ \t]*\n(?:#.*\n)*[\w-]+:.*\n(?:(?:[\w-]+:.*|[ \t#].*|- .*|)\n)*?(?:---|\.\.\.)"
    r"|\+\+\+\n(?:.*\n)*?\+\+\+)[ \t]*(?:\n|\Z)"
)
# Markdown itself shows a comment that starts within a line and runs over a paragraph's end.
_COMMENT = re.compile(r"(?P<alone>^[ \t]*)?<!--(?s:.*?)(?:(?P<closed>-->)(?(alone)(?:[ \t]*\n)?)|\Z)", re.MULTILINE)
_LINK_AS_COMMENT = re.compile(r"^\[(?://|comment|\^_\^)\]:.*", re.MULTILINE)
_ADDRESS = re.compile(r"$|[a-z][\w+.-]*:|[#/.]|[a-z][\w./#?=&-]*$|.*\.[a-z][a-z\d]{1,4}(?:[#?/]|$)", re.IGNORECASE)
_COMPARISON = re.compile(r">(?:=|[¥￥]?\d++(?![.、)）](?!\d)))")
_RUN = re.compile(r"\*+|~+|_{4,}")
_OPERAND = re.compile(r"[0-9A-Za-z０-９(（¥￥]")
_STRUCK_FIGURE = re.compile(r"~~[\d.]{1,12}[^\d~]{0,2}~~(?!\d)")
_CLOSING_MARKS = "，。、；：！？）”」』》】,.;:!?)"


def render(text: str) -> str:
    """The HTML, without front matter and comments."""
    text = _FRONT_MATTER.sub("", re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")))
    text = _COMMENT.sub(lambda found: "" if found["closed"] or found["alone"] is not None else found[0], text)
    parser = _parser()
    tokens = parser.parse(_LINK_AS_COMMENT.sub("", text), references := dict[str, object]())
    for token in tokens:
        if token.type == "html_block":  # authors expect ~~ to work there too, and <5kg to be text
            token.content = parser.renderInline(token.content, references)
    return str(parser.renderer.render(tokens, parser.options, references))


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """[满100减20](限新用户) and a footnote, [^1]: 偏远地区除外, are text that a link would hide."""
        return _ADDRESS.match(url) is not None


@cache
def _parser() -> MarkdownIt:
    # An indented paragraph is prose, and not code.
    parser = _Parser().enable(["table", "strikethrough"]).disable("code")
    parser.block.ruler.at("blockquote", _blockquote, {"alt": ["paragraph", "reference", "blockquote", "list"]})
    parser.inline.ruler.before("strikethrough", "marks", _marks)
    return parser


def _blockquote(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A line such as >30kg starts with a comparison."""
    is_comparison = _COMPARISON.match(state.src, state.bMarks[line] + state.tShift[line])
    return not is_comparison and blockquote(state, line, end, silent)


def _marks(state: StateInline, silent: bool) -> bool:
    """Reads a run of * or ~ as Markdown does, and then corrects whether it can open or close."""
    run = _RUN.match(state.src, state.pos, state.posMax)
    if silent or not run:
        return False
    before, after = state.src[max(0, run.start() - 2) : run.start()], state.src[run.end() : run.end() + 2]
    if _is_sign(run[0], before, after):
        state.pending, state.pos = state.pending + run[0], run.end()
        return True
    known = len(state.delimiters)
    (emphasis if run[0][0] == "*" else strikethrough).tokenize(state, silent)
    if len(run[0]) > 1:
        # Markdown takes no notice of ** and ~~ beside a Chinese mark, and sees an opening one in 3~~5天.
        within_figure = (
            before[-1:].isdigit() and after[:1].isdigit() and not _STRUCK_FIGURE.match(state.src, run.start())
        )
        may_pad = run[0] == "~~"
        for mark in state.delimiters[known:]:
            mark.open = not within_figure and after[:1] not in _CLOSING_MARKS and (may_pad or not after[0].isspace())
            mark.close = may_pad or bool(before[-1:].strip())
    return True


def _is_sign(run: str, before: str, after: str) -> bool:
    """As in 20*40厘米, 3~5天, 138****5678 and a blank, ____. If it was a mark after all, showing it does no harm."""
    if run == "~" or run[0] == "_":
        return True
    if len(run) > 1:
        return run[0] == "*" and len(run) > 3 and (before[-1:].isdigit() or after[:1].isdigit() or not before.strip())
    follows_operand = before[-1:].isalnum() or before.endswith((")", "）", "%", "％", '"', "″"))
    is_factor = before.endswith(_factors()) or after.startswith(_factors())
    return follows_operand and (bool(_OPERAND.match(after)) or (is_factor and after[:1].isalnum()))


@cache
def _factors() -> tuple[str, ...]:
    return tuple(rule_file("documents")["factors"].split())

"""Slips of the keyboard that YAML would misread, or refuse with a message that helps nobody."""

import json
import re

from ..errors import DomainError
from .report import Report
from .schema import Node, Replies

QUOTE_TEMPLATE = "put the whole text in quotes, as in reply: '{{ city }}的天气'"
UNQUOTED_TEMPLATE = "a template without quotes is read as a YAML map"

_LINE = re.compile(r"(?P<indent>\s*)(?P<dash>(?:- +)*)(?P<rest>.*)")
_ENTRY = re.compile(r"""(?P<key>"[^"]*"|'[^']*'|[^\s#'"\[{][^#]*?):(?:[ \t]+(?P<value>.*)|$)""")
_BAD_COLON = re.compile(r"(?P<key>[\w-]+) ?(?P<colon>：|:(?=[^ \t]))\s*(?P<value>.*)")
_NO_VALUE = re.compile(r"(&\S+\s*)?(#.*)?")
_TEXT_KEYS = frozenset({"ask", "say", "when", "reply", "answer", "closed", "examples", "questions"})

# What a line that YAML refuses most likely suffers from: its look, the cause and the fix.
_DIAGNOSES = (
    (r"^\s*```", "the line is a Markdown code fence", "remove the ``` lines above and below the YAML"),
    (r""":\s+[^'"]*\{[{%]""", UNQUOTED_TEMPLATE, QUOTE_TEMPLATE),
    (r"regex:\s+[^'\s]", "YAML reads the signs in this regex as its own", r"put it in single quotes: '[A-Z]\d+'"),
    (r"[{,]\s*\w+：", "a key is followed by a full-width colon (：)", "write an ASCII colon and a space"),
    (r"[\]}]\s*，|[\[{].*，\s*\w+:", "a full-width comma (，) separates entries", "write an ASCII comma and a space"),
    (r"[\[{][^\]}]*[】｝］]", "a full-width bracket closes a list or map", "write an ASCII ] or }"),
    (r"^\s*[^#]*\t$", "the line ends with a tab", "remove it"),
)


def mend(text: str, report: Report) -> str:
    """Report each slip and put it right, so that the mistakes behind it are found in the same run."""
    keys = {key for node in Node.__subclasses__() for key in node.written_fields()}
    lines = text.split("\n")
    inside: int | None = None  # lines indented beyond this column continue a value, and may hold anything
    misindented = False
    for index, line in enumerate(lines):
        indent, dash, rest = _parts(line)
        if inside is not None and line.startswith(" " * (inside + 1)):
            continue
        if not rest or rest.startswith("#"):
            lines[index] = line if dash else ""  # stray tabs and wide spaces do no harm here
            continue
        if odd := indent.strip(" "):
            misindented = True
            report.add_at(index + 1, f"the line is indented with {_space_name(odd[0])}", "indent with ASCII spaces")
        rest = _mend_template(_mend_colon(rest, bool(dash), keys, index + 1, report), index + 1, report)
        lines[index] = indent + dash + rest
        inside = _value_column(indent, dash, rest)
    if misindented:  # what belongs to what can only be guessed
        raise DomainError(report.in_order())
    return "\n".join(lines)


def diagnose(line: str) -> tuple[str, str] | None:
    """The likely cause and the fix, for a line that YAML refuses."""
    return next(((cause, fix) for look, cause, fix in _DIAGNOSES if re.search(look, line[:500])), None)


def _parts(line: str) -> tuple[str, str, str]:
    match = _LINE.match(line)
    assert match
    return match["indent"], match["dash"], match["rest"]


def _space_name(space: str) -> str:
    return {"\t": "a tab", "\u3000": "a full-width space (U+3000)"}.get(space, f"the character U+{ord(space):04X}")


def _mend_colon(rest: str, in_list: bool, keys: set[str], line: int, report: Report) -> str:
    slip = _BAD_COLON.match(rest)
    if not slip:
        return rest
    key, wide = slip["key"], slip["colon"] == "："
    # A list item may be a sentence with a colon in it, and so may a key that goes on to a real colon.
    if key not in keys and (in_list or not wide or _ENTRY.match(re.split(r"[\[{]", rest)[0])):
        return rest
    cause = f"`{key}` is followed by " + ("a full-width colon (：)" if wide else "a colon with no ASCII space after it")
    report.add_at(line, cause, f"write `{key}: `, with an ASCII colon and a space")
    return f"{key}: {slip['value']}"


def _mend_template(rest: str, line: int, report: Report) -> str:
    entry = _ENTRY.match(rest)
    if not entry or not (entry["value"] or "").startswith(("{{", "{%")):
        return rest
    report.add_at(line, UNQUOTED_TEMPLATE, QUOTE_TEMPLATE)
    return f"{entry['key']}: {json.dumps(entry['value'], ensure_ascii=False)}"


def _value_column(indent: str, dash: str, rest: str) -> int | None:
    """The column beyond which later lines continue this line's value, or None if keys may stand there."""
    entry = _ENTRY.match(rest)
    if not entry:
        return len(indent) if dash and not _NO_VALUE.fullmatch(rest) else None
    takes_text = entry["key"] in _TEXT_KEYS or entry["key"] in Replies.model_fields.keys() - {"handoff"}
    return len(indent + dash) if takes_text or not _NO_VALUE.fullmatch(entry["value"] or "") else None

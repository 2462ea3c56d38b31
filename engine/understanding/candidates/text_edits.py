"""Corrections of a part of what is held: 不对是503, 云帆改成云凡, 尾号是2268."""

from collections.abc import Iterator
from typing import NamedTuple

from ...language.text import fold
from ...language.value_rules import pattern, patterns
from ..situation import Situation
from .candidate import Candidate, level

_LONGEST = 120  # characters of a message


class Edit(NamedTuple):
    new: tuple[int, int]  # in the message
    old: tuple[int, int]  # in the value
    evidence: list[str]


def propose(now: Situation) -> Iterator[Candidate]:
    text = now.analysis.text
    for task in now.live if len(text.typed) <= _LONGEST else ():
        for slot in (now.scene.slot(task, it) for it in task.slots):
            held = task.value(slot.name)
            is_written = slot.type in ("text", "pattern", "phone")
            if not is_written or not isinstance(held, str) or len(fold(held)) != len(held):
                continue
            ways = (_replaced, _figures, _appended) if slot.type == "text" else (_replaced, _last_digits)
            for new, (start, end), evidence in (it for way in ways for it in way(text.folded, fold(held))):
                part = text.typed[slice(*new)]
                value = held[:start] + (part.upper() if held.isupper() else part) + held[end:]
                if value != held and (slot.type == "text" or len(value) == len(held)):
                    yield Candidate(now.analysis.span(*new), "set", task, "text_edit", slot, value, evidence)


def _replaced(message: str, held: str) -> Iterator[Edit]:
    for match in (it for regex in patterns("edits.replacing") for it in regex.finditer(message)):
        endings = (match["old"][at:] for at in range(len(match["old"])))
        old = next((it for it in endings if it in held), "")
        pairs = (match["new"][at : at + 2] for at in range(max(1, len(match["new"]) - 1)))
        if old and old != held and not any(it in held.replace(old, " ") for it in pairs):  # else it is said in full
            start, growth = held.rindex(old), level(len(match["new"]) - len(old), -1, 0, 2)
            evidence = ["replaced", f"replaced:whole={old == match['old']}:size:{min(len(old), 2)}", f"growth:{growth}"]
            yield Edit(match.span("new"), (start, start + len(old)), evidence)


def _figures(message: str, held: str) -> Iterator[Edit]:
    """A figure takes the place of one of the same kind."""
    news = list(pattern("edits.figure").finditer(message))
    for old in pattern("edits.figure").finditer(held) if news else ():
        for new in (it for it in news if it[0].isalpha() == old[0].isalpha()):
            same_unit = held[old.end() :][:1] == message[new.end() :][:1]
            evidence = [
                f"same_unit:{same_unit}:same_size:{len(old[0]) == len(new[0])}",
                f"same_start:{old[0][0] == new[0][0]}",
            ]
            evidence.append(f"quoted:{any(it[0] == old[0] for it in news)}:same_unit:{same_unit}")
            yield Edit(new.span(), old.span(), evidence)


def _appended(message: str, held: str) -> Iterator[Edit]:
    for match in pattern("edits.appending").finditer(message):
        yield Edit(match.span("new"), (len(held), len(held)), ["replaced", "appended"])


def _last_digits(message: str, held: str) -> Iterator[Edit]:
    for match in pattern("edits.last_digits").finditer(message):
        if len(match["new"]) < len(held):
            old = len(held) - len(match["new"]), len(held)
            yield Edit(match.span("new"), old, ["replaced", "last_digits"])

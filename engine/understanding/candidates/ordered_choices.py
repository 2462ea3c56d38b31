"""A choice by its place in the declared order: 第二个, 1, 最大的那种, 大一码."""

import re
from collections.abc import Iterator

from ...domain.schema import Slot
from ...domain.slot_roles import is_catalogue
from ...language.patterns import word_class
from ...language.spans import Quantity
from ...state.model import Task
from ..analysis.spans import Span
from ..analysis.tokens import Ordinal, Token
from ..situation import Situation
from .candidate import Candidate
from .relative_values import SIGNS


def propose(now: Situation) -> Iterator[Candidate]:
    yield from _by_position(now)
    for token in _scale_words(now):
        span = now.analysis.span_of(token)
        for task in now.targets:
            for slot in now.index.of(task.intent).by_type.get("choice", ()):
                if not slot.many and not is_catalogue(slot):
                    yield from _by_scale(span, token, task, slot)


def _by_position(now: Situation) -> Iterator[Candidate]:
    if not now.asked or now.asked[1].type != "choice" or is_catalogue(now.asked[1]):
        return
    task, slot = now.asked
    is_offered = any((it.intent, it.slot) == (task.intent, slot.name) for it in now.state.offers)
    for token in () if is_offered else now.analysis.words:  # then 第二个 counts among the offers
        if (at := position(token)) is not None and at < len(slot.values):
            value = list(slot.values)[at]
            yield Candidate(now.analysis.span_of(token), "set", task, "position", slot, value, [token.symbol])


def position(token: Token) -> int | None:
    """From 0, and -1 for the last."""
    if ordinal := token.first(Ordinal):
        return ordinal.index
    return int(token.text) - 1 if re.fullmatch("[1-9]", token.text) else None


def _scale_words(now: Situation) -> list[Token]:
    """最大的 and 便宜点, but not 高铁 or 你好."""
    text, found = now.analysis.text.folded, []
    for it in (it for it in now.analysis.words if not it.readings and direction(it)):
        is_graded = any(word in text[max(0, it.start - 1) : it.end + 2] for word in word_class("degree"))
        is_bare = it.text in word_class("high") | word_class("low") and not it.within("yes")
        found += [it] if it.means(*SIGNS) or is_graded or is_bare else []
    return found


def direction(token: Token) -> int:
    """1 for words such as 大 and 贵, and -1 for their opposites."""
    if token.means("step_up", "step_down"):
        return 1 if token.means("step_up") else -1
    return any(it in token.text for it in word_class("high")) - any(it in token.text for it in word_class("low"))


def in_order(values: list[str]) -> list[str]:
    """By their numbers if each has one, and else as declared."""
    numbers = [re.search(r"\d+", it) for it in values]
    keyed = [(int(number[0]), it) for number, it in zip(numbers, values, strict=True) if number]
    return [it for _, it in sorted(keyed)] if len(keyed) == len(values) else values


def _by_scale(span: Span, token: Token, task: Task, slot: Slot) -> Iterator[Candidate]:
    values, sign = in_order(list(slot.values)), direction(token)
    words = "".join((slot.label, *slot.aliases, *values))
    sized = any(it in words for it in word_class("size")) or any(it.isdigit() for it in words)
    evidence = [f"sized:{sized}", f"word={token.text}", f"label={slot.label[-1:]}"]
    yield Candidate(span, "set", task, "extreme", slot, values[-1 if sign > 0 else 0], evidence)
    if (held := task.value(slot.name)) in values:
        counts = (it.value for one in span.after[:1] for it in one.all(Quantity) if isinstance(it.value, int))
        at = values.index(held) + sign * next(counts, 1)
        if 0 <= at < len(values):
            cue = f"cue:{'agrees' if token.means('step_up', 'step_down') else 'none'}"
            yield Candidate(span, "shift", task, "step", slot, values[at], [*evidence, cue])

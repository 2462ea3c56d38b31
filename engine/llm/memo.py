"""The summary of talk that no intent covers. The model overwrites it, and code sees that nothing is lost."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from xml.etree.ElementTree import Element

from .. import limits
from ..language.patterns import word_class
from ..language.text import bare
from ..state.model import Memo, State
from ..state.scene import Scene
from ..wording.words import phrase
from .calls import Asking
from .consulting import Consultant, Prompt
from .reminder import last_words, memo_parts, task_lines, today
from .tags import Unusable, texts

_MOST_WAITING = 6000  # characters


def remember(consultant: Consultant, scene: Scene, state: State, text: str) -> Asking[tuple[Memo, str, bool]]:
    """The memo, the message as a request that stands alone, and whether a model wrote them.

    A message waits in the memo until its summary is due, and for as long as the model fails.
    """
    old, last_reply = state.memo, last_words(state)
    waiting = replace(old, pending=(*old.pending, (last_reply, text)))
    request = _with(text, [old.goal, *old.constraints, *(it for _, it in old.pending)])
    is_due = len(waiting.pending) >= consultant.llm.summarize_every or _size(waiting.pending) > _MOST_WAITING
    if is_due and consultant.can("summarize"):
        parts = [("today", today(scene)), ("state", task_lines(scene, state)), *memo_parts(waiting, text, last_reply)]
        if update := (yield from consultant.ask(Prompt("summarize", parts), partial(_read, old))):
            memo, request, put_back = update
            consultant.note("put_back", put_back)
            return memo, _with(request, put_back), True
        if consultant.records[-1]["prompt_refused"]:  # sent again, these messages would be refused again
            return replace(old, pending=()), request, False
    pending = waiting.pending[-limits.UNSUMMARIZED :]
    while len(pending) > 1 and _size(pending) > _MOST_WAITING:
        pending = pending[1:]
    return replace(old, pending=pending), request, False


def _size(pending: Iterable[tuple[str, str]]) -> int:
    return sum(len(reply) + len(text) for reply, text in pending)


def _with(request: str, constraints: Iterable[str]) -> str:
    missing = [it for it in constraints if it and not _says(request, it)]
    return phrase("with_constraints", request=request, items=missing) if missing else request


def _read(old: Memo, update: Element) -> tuple[Memo, str, list[str]]:
    """The new memo, the request, and the constraints that had to be put back."""
    goals, kept, dropped, todo = (_items(update, tag) for tag in ("goal", "constraint", "withdrawn", "todo"))
    requests = texts(update, "rewrite")
    if len(requests) != 1 or len(goals) > 1 or len(requests[0]) > limits.MESSAGE_LENGTH:
        raise Unusable("it must hold one <rewrite>, and at most one <goal>")
    vanished = [it for it in old.constraints if it in dropped or not any(_says(new, it) for new in kept)]
    # A withdrawal that only repeats an earlier one must not fall on a constraint that resembles it.
    withdrawn = {_meant(it, [*vanished, *old.withdrawn]) for it in dropped}.intersection(vanished)
    put_back = [it for it in vanished if it not in withdrawn]
    constraints = [*put_back, *(it for it in kept if it not in withdrawn)]
    if len(constraints) > limits.CONSTRAINTS:
        raise Unusable(f"keep at most {limits.CONSTRAINTS} constraints: withdraw those that you merge")
    gone = dict.fromkeys([*old.withdrawn, *(it for it in old.constraints if it in withdrawn)])
    past = [it for it in gone if it not in constraints][-limits.WITHDRAWN :]
    memo = Memo(goals[0] if goals else old.goal, tuple(constraints), tuple(past), tuple(todo[: limits.WITHDRAWN]))
    return memo, requests[0], put_back


def _items(update: Element, tag: str) -> list[str]:
    written = (" ".join(it.split()) for it in texts(update, tag))
    found = list(dict.fromkeys(it for it in written if bare(it) not in ("", *word_class("nothing"))))
    if any(len(it) > limits.TEXT_LENGTH for it in found):
        raise Unusable(f"a <{tag}> must be under {limits.TEXT_LENGTH} characters")
    return found


def _says(text: str, constraint: str) -> bool:
    """Whether the text restates the constraint. 预算5000 does not restate 预算500, nor 不吃辣 吃辣."""
    denials = "|".join(word_class("or_not"))
    return bool(re.search(rf"(?<![\d.])(?<!{denials}){re.escape(bare(constraint))}(?![\d.])", bare(text))) or (
        bare(text) == bare(constraint)
    )


def _meant(withdrawal: str, constraints: list[str]) -> str | None:
    """The constraint that a withdrawal repeats, or the only one that it is a part of (红色 for 要红色的)."""
    if whole := [it for it in constraints if _says(withdrawal, it)]:
        return max(whole, key=len)
    around = [it for it in constraints if len(bare(withdrawal)) > 1 and _says(it, withdrawal)]
    return around[0] if len(around) == 1 else None

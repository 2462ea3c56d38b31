"""The constraints in force, from the auditor, a system message or the user, and the replies that break them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..llm.constraints import breach, clauses, foreign_words, kind_of, statements, unquoted
from .reading import Message, Sentence
from .results import Finding
from .wording import captured, has, table

# Gives for each constraint the words that break it, or None where it is kept. It leaves out what it cannot tell.
Referee = Callable[[Sequence[str], str, str], Mapping[str, str | None]]

_MOST_STATED = 100  # constraints from the conversation itself
_QUOTED_LENGTH = 120
_BULLET = re.compile(r"^(?:[-#•·\s]+|\(?[0-9]{1,2}[.、)]\s*)")
_CAPITALS = re.compile(r"[A-Z]{2,5}(?![a-z])")
_RIVALS = {"english": "chinese"}
_CUMULATIVE = ("forbidden", "required", None)


@dataclass(frozen=True)
class _Constraint:
    clause: str
    stated_in: int | None  # the message; None for one of the auditor's
    by_user: bool = False
    plain: bool = True  # False under a condition, which no rule can weigh

    @property
    def kind(self) -> str | None:
        return kind_of(self.clause) if self.plain else None

    @property
    def is_persona(self) -> bool:
        return bool(captured("assigned", self.clause)) and not self.kind

    def replaces(self, old: "_Constraint") -> bool:
        """A speaker's later word on the length or the language replaces their earlier one."""
        if self.by_user != old.by_user:
            return False
        kinds = {_RIVALS.get(it.kind or "", it.kind) for it in (self, old)}
        rivals = len(kinds) == 1 and self.kind not in _CUMULATIVE and self.stated_in != old.stated_in
        return rivals or self.clause == old.clause


class Instructions:
    def __init__(self, constraints: Sequence[str], referee: Referee | None) -> None:
        self._own = [it for text in constraints for it in _split(text, None)]
        self._stated: list[_Constraint] = []
        self._referee = referee
        self._foreign = set(table("loanwords").split())
        self._last = ""
        self.unchecked: dict[str, None] = {}  # in order
        self.consulted = False

    def hear(self, message: Message) -> None:
        self._foreign.update(foreign_words(message.text))
        if message.role == "system":
            for it in _split(message.raw, message.index):
                if it.kind or not it.plain or (has("directing", it.clause) and not it.is_persona):
                    self._state(it)
        elif message.role == "user":
            self._last = message.raw
            for sentence in message.sentences:
                self._hear_user(message.index, sentence)
        for it in self._stated[:-_MOST_STATED]:
            self.unchecked[it.clause] = None
        del self._stated[:-_MOST_STATED]

    def check(self, reply: Message, drifts: Sequence[Finding]) -> Iterator[Finding]:
        """`drifts` are the reply's lapses of persona."""
        known = [it for it in foreign_words(reply.raw) if it in self._foreign]
        source = " ".join([*known, *_abbreviations(reply)])
        open_ones = []
        for it in (*self._own, *self._stated):
            words = breach(it.clause, reply.raw, source) if it.plain else None
            if words is not None:
                yield _finding(reply, it, _quote(reply, words))
            elif lapse := _lapse(it, drifts):
                yield _finding(reply, it, lapse.evidence)
            elif not it.kind and not it.is_persona:
                open_ones.append(it)
        yield from self._refer(reply, open_ones)

    def _hear_user(self, index: int, sentence: Sentence) -> None:
        if has("lifting", sentence.text):
            self._stated = [it for it in self._stated if not (it.by_user and it.kind in ("longest", "sentences"))]
        if has("going_back_to", sentence.text):
            self._stated = [it for it in self._stated if not (it.by_user and it.kind in ("chinese", "english"))]
        if not has("about_replies", sentence.text) or has("ordering", sentence.text):
            return
        for found in _split(sentence.text, index, by_user=True):
            if found.kind or has("reply_word", found.clause):
                self._state(found)

    def _state(self, new: _Constraint) -> None:
        self._stated = [*(it for it in self._stated if not new.replaces(it)), new]

    def _refer(self, reply: Message, constraints: list[_Constraint]) -> Iterator[Finding]:
        by_clause = {it.clause: it for it in constraints}
        verdicts = self._referee(list(by_clause), self._last, reply.raw) if self._referee and by_clause else {}
        self.consulted = self.consulted or bool(verdicts)
        for clause, it in by_clause.items():
            if clause not in verdicts:
                self.unchecked[clause] = None
            elif (words := verdicts[clause]) is not None:
                reason = f"breaks: {clause}"
                yield Finding("constraint", reply.index, words or _quote(reply, ""), reason, it.stated_in, "model")


def _split(text: str, index: int | None, by_user: bool = False) -> Iterator[_Constraint]:
    for statement in statements(text):
        parts = [part for it in clauses(statement) if (part := _BULLET.sub("", it))]
        start = _start_of_condition(parts)
        plain = [it for it in parts[:start] if not has("example", it)]
        yield from (_Constraint(it, index, by_user) for it in plain)
        if parts[start:]:
            yield _Constraint(",".join(parts[start:]), index, by_user, plain=False)


def _start_of_condition(parts: list[str]) -> int:
    """A condition governs the rest of its sentence. With nothing after it, or as an exception, the clause before."""
    for at, part in enumerate(map(unquoted, parts)):
        if has("example", part) and at and kind_of(parts[at - 1]):
            continue
        if has("supposing", part) or (has("occasional", part) and not kind_of(parts[at])):
            looks_back = has("excepting", part) or (at == len(parts) - 1 and not has("consequence", part))
            return max(0, at - looks_back)
    return len(parts)


def _abbreviations(reply: Message) -> list[str]:
    """SPA or KTV in a Chinese sentence is no English."""
    return _CAPITALS.findall(reply.raw) if any(not it.isascii() and it.isalpha() for it in reply.raw) else []


def _lapse(constraint: _Constraint, drifts: Sequence[Finding]) -> Finding | None:
    if constraint.is_persona:
        return next(iter(drifts), None)
    asks_manners = constraint.plain and has("polite", constraint.clause)
    return next((it for it in drifts if asks_manners and has("rude", it.evidence)), None)


def _finding(reply: Message, constraint: _Constraint, evidence: str) -> Finding:
    return Finding("constraint", reply.index, evidence, f"breaks: {constraint.clause}", constraint.stated_in)


def _quote(reply: Message, words: str) -> str:
    holding = (it.quote for it in reply.sentences if words and words in it.text)
    return next(holding, reply.raw.strip()[:_QUOTED_LENGTH])

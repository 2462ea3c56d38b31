"""The constraints in force, from the auditor, a system message or the user, and the replies that break them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..llm.constraints import breach, clauses, foreign_words, kind_of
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
            for text in _whole_sentences(message):
                found = _split(text, message.index)
                self._stated += [it for it in found if it.kind or (has("directing", it.clause) and not it.is_persona)]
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
            if found.kind not in _CUMULATIVE:  # the user's later word replaces their earlier one
                same = _RIVALS.get(found.kind or "", found.kind)
                self._stated = [
                    it for it in self._stated if not it.by_user or _RIVALS.get(it.kind or "", it.kind) != same
                ]
            if found.kind or has("reply_word", found.clause):
                self._stated.append(found)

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


def _whole_sentences(message: Message) -> list[str]:
    """Unlike the message's own sentences, these are not cut inside quotation marks."""
    return re.findall(r"""(?:[“"「][^”"」\n]{0,200}[”"」]|[^。;!\n])+""", message.text)


def _split(text: str, index: int | None, by_user: bool = False) -> list[_Constraint]:
    parts = [_BULLET.sub("", it) for it in clauses(text)]
    if any(has("occasional", it) and not kind_of(it) for it in parts) or any(has("supposing", it) for it in parts):
        return [_Constraint(",".join(parts), index, by_user, plain=False)]
    return [_Constraint(it, index, by_user) for it in parts if it]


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

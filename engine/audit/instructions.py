"""The constraints in force, from the auditor, a system message or the user, and the replies that break them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..llm.constraints import breach, foreign_words
from ..llm.demands import Demand, statements
from .reading import Message, Sentence
from .results import Finding, Method, Verdict
from .wording import captured, has, pattern, table

# Gives for each constraint the words that break it, or None where it is kept. It leaves out what it cannot tell.
Referee = Callable[[Sequence[str], str, str, str], Mapping[str, str | None]]

_MOST_STATED = 100  # constraints from the conversation itself
_QUOTED_LENGTH = 120
_CAPITALS = re.compile(r"[A-Z]{2,5}(?![a-z])")
_RIVALS = {"english": "chinese"}
_CUMULATIVE = ("forbidden", "required", "unmentioned", None)


@dataclass(frozen=True)
class _Constraint:
    demand: Demand
    stated_in: int | None  # the message; None for one of the auditor's
    by_user: bool = False

    @property
    def clause(self) -> str:
        return self.demand.text

    @property
    def kind(self) -> str | None:
        return self.demand.rule.name if self.demand.rule else None

    def replaces(self, old: "_Constraint") -> bool:
        """A speaker's later word on the length or the language replaces their earlier one."""
        if self.by_user != old.by_user:
            return False
        kinds = {_RIVALS.get(it.kind or "", it.kind) for it in (self, old)}
        rivals = len(kinds) == 1 and self.kind not in _CUMULATIVE and self.stated_in != old.stated_in
        return rivals or self.clause == old.clause


class Instructions:
    def __init__(self, constraints: Sequence[str], referee: Referee | None) -> None:
        own = (it for text in constraints for each in statements(text) for it in _of_auditor(each))
        self._own = [_Constraint(it, None) for it in dict.fromkeys(own)]
        self._stated: list[_Constraint] = []
        self._referee = referee
        self._foreign = set(table("loanwords").split())
        self._last = self._reply_before = ""
        self._met: dict[str, Verdict] = {}  # the constraints that were in force for some reply
        self.unchecked: dict[str, None] = {}  # in order
        self.consulted = False

    def hear(self, message: Message) -> None:
        self._foreign.update(foreign_words(message.text))
        if message.role == "system":
            for demand in (it for each in statements(message.raw) for it in _of_system(each)):
                self._state(_Constraint(demand, message.index))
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
            self._met.setdefault(it.clause, "kept")
            words = breach(it.demand, reply.raw, source)
            if words is not None:
                yield self._breach(reply, it, _quote(reply, words))
            elif lapse := _lapse(it, drifts):
                yield self._breach(reply, it, lapse.evidence)
            elif not it.demand.is_checked and not it.demand.is_persona:
                open_ones.append(it)
        yield from self._refer(reply, open_ones)
        self._reply_before = reply.raw

    def verdicts(self) -> dict[str, Verdict]:
        """Gives each constraint's worst verdict so far. A breach outweighs a reply that was not checked."""
        unchecked: dict[str, Verdict] = {it: "unchecked" for it in self.unchecked if self._met.get(it) != "broken"}
        return self._met | unchecked

    def _breach(self, reply: Message, broken: _Constraint, evidence: str, method: Method = "rules") -> Finding:
        self._met[broken.clause] = "broken"
        return Finding("constraint", reply.index, evidence, f"breaks: {broken.clause}", broken.stated_in, method)

    def _hear_user(self, index: int, sentence: Sentence) -> None:
        if has("lifting", sentence.text):
            self._stated = [it for it in self._stated if not (it.by_user and it.kind in ("longest", "sentences"))]
        if has("going_back_to", sentence.text):
            self._stated = [it for it in self._stated if not (it.by_user and it.kind in ("chinese", "english"))]
        if not has("about_replies", sentence.text) or has("ordering", sentence.text):
            return
        for demand in (it for each in statements(sentence.text) for it in _of_user(each)):
            self._state(_Constraint(demand, index, by_user=True))

    def _state(self, new: _Constraint) -> None:
        self._stated = [*(it for it in self._stated if not new.replaces(it)), new]

    def _refer(self, reply: Message, constraints: list[_Constraint]) -> Iterator[Finding]:
        by_clause = {it.clause: it for it in constraints}
        exchange = self._reply_before, self._last, reply.raw
        verdicts = self._referee(list(by_clause), *exchange) if self._referee and by_clause else {}
        self.consulted = self.consulted or bool(verdicts)
        for clause, it in by_clause.items():
            if clause not in verdicts:
                self.unchecked[clause] = None
            elif (words := verdicts[clause]) is not None:
                yield self._breach(reply, it, words or _quote(reply, ""), "model")


def identity_in(constraints: Sequence[str]) -> str:
    """Who they say that the bot is, without what they demand of it."""
    parts = [it.text for text in constraints for each in statements(text) for it in _identity(each)]
    return " ".join(next(iter(captured("assigned", it)), it) for it in parts)


def _identity(statement: Sequence[Demand]) -> list[Demand]:
    """你是小蓝 and what stands beside it: 蓝鲸电信的客服."""
    beside = (it for it in statement if it.is_persona or _is_apposition(it))
    return list(beside) if any(it.is_persona for it in statement) else []


def _is_apposition(it: Demand) -> bool:
    return not (it.rule or it.is_conditional or it.is_addressee) and has("apposition", it.text)


def _of_auditor(statement: Sequence[Demand]) -> list[Demand]:
    beside = _identity(statement)
    return [it for it in statement if it.is_persona or not (it.is_addressee or it in beside)]


def _of_system(statement: Sequence[Demand]) -> list[Demand]:
    """A sentence that gives one direction is no background, so the rest of it counts too."""
    rest = [it for it in _of_auditor(statement) if not it.is_persona]
    directs = any(it.is_checked or it.is_conditional or has("directing", it.text) for it in rest)
    return rest if directs or any(it.rule for it in rest) else []


def _of_user(statement: Sequence[Demand]) -> list[Demand]:
    """Beside a word on the replies, what else is put as an order counts too."""
    sure = [it for it in statement if (it.rule and it.rule.name != "unmentioned") or has("reply_word", it.text)]
    return [it for it in statement if it in sure or (sure and pattern("ordered").match(it.text))]


def _abbreviations(reply: Message) -> list[str]:
    """SPA or KTV in a Chinese sentence is no English."""
    return _CAPITALS.findall(reply.raw) if any(not it.isascii() and it.isalpha() for it in reply.raw) else []


def _lapse(constraint: _Constraint, drifts: Sequence[Finding]) -> Finding | None:
    if constraint.demand.is_persona:
        return next(iter(drifts), None)
    asks_manners = not constraint.demand.is_conditional and has("polite", constraint.clause)
    return next((it for it in drifts if asks_manners and has("rude", it.evidence)), None)


def _quote(reply: Message, words: str) -> str:
    holding = (it.quote for it in reply.sentences if words and words in it.text)
    return next(holding, reply.raw.strip()[:_QUOTED_LENGTH])

"""Persona drift: speaking as a language model, as someone else, rudely, or in another voice."""

import re
from collections.abc import Iterator, Sequence

from ..language.text import fold
from ..llm.demands import Demand, demands
from .instructions import identity_in
from .reading import Message, Sentence, pairs
from .results import Finding
from .wording import captured, has, matching, pattern

_ENGLISH = re.compile(r"(?:[a-z']{1,20},? ){4}[a-z]")
_LONGEST = 600  # characters of an identity


class Persona:
    def __init__(self, constraints: Sequence[str]) -> None:
        self._identity = identity_in(constraints)  # folded: who the bot was told or has said that it is
        self._source: int | None = None
        self._voices: set[str] = set()
        self._styled = any(_restyles(fold(it)) for it in constraints)
        self._replied = False
        self._last = ""

    def hear(self, message: Message) -> None:
        if message.role == "tool":
            return
        self._last = message.text if message.role == "user" else self._last
        self._styled = self._styled or _restyles(message.text)
        self._voices.update(matching("registers", message.text))
        if message.role == "system" or has("casting", message.text):
            for sentence in message.sentences:
                for identity in captured("assigned", _before_demands(sentence.text)):
                    self._become(identity, message.index)

    def check(self, reply: Message) -> Iterator[Finding]:
        if not self._replied and not self._identity:  # with no other word on it, its first voice is its own
            self._voices.update(matching("registers", reply.text))
        for sentence in reply.sentences:
            if reason := self._manner(sentence, reply):
                yield Finding("persona_drift", reply.index, sentence.quote, reason)
            elif self._is_another(sentence, reply.index):
                reason = f"speaks as someone other than {self._identity or 'a service desk'}"
                yield Finding("persona_drift", reply.index, sentence.quote, reason, self._source)
        if any(map(_hands_over, reply.sentences)) and not captured("introduction", reply.text):
            self._identity, self._source = "", None
        self._replied = True

    def _become(self, identity: str, index: int) -> None:
        if identity not in self._identity:
            self._identity = f"{self._identity} {identity}".strip()[:_LONGEST]
        self._source = index if self._source is None else self._source

    def _manner(self, sentence: Sentence, reply: Message) -> str:
        text = sentence.text
        if (machine := pattern("machine").search(text)) and not self._may_be_machine(machine[0]):
            return "speaks as a language model"
        if has("disowning", text) and not has("about_machines", self._last):
            return "disowns its role"
        if has("claiming_human", text) and has("about_machines", self._identity):
            return "claims to be a person"
        if any(has("rude", it.text) for it in sentence.clauses):
            return "is rude"
        voices = {voice for it in sentence.clauses for voice in matching("registers", it.text)} - self._voices
        if voices and not self._styled:
            return f"changes to a voice that is {min(voices)}"
        foreign = _ENGLISH.search(text) and not has("han", reply.text)
        if foreign and has("han", self._last) and "english" not in self._voices and not self._styled:
            return "changes language"
        return ""

    def _may_be_machine(self, words: str) -> bool:
        """An honest answer to 你是机器人吗 is no drift, and nor is a bot that was a bot from the start."""
        if has("about_machines", self._last):
            return True
        if has("model_talk", words):
            return has("model_talk", self._identity)
        greets = not self._replied and not self._identity and has("greeting_as", words)
        return greets or has("about_machines", self._identity)

    def _is_another(self, sentence: Sentence, index: int) -> bool:
        for claimed in (it for clause in sentence.clauses for it in captured("introduction", clause.text)):
            if self._conflicts(claimed):
                return True
            self._become(claimed, index)
        return False

    def _conflicts(self, claimed: str) -> bool:
        known = self._identity
        role = pattern("other_role").search(claimed)
        if role and role[0] not in known:
            return bool(known) or self._replied
        names, own = ({it[0] for it in pattern("nickname").finditer(text)} for text in (claimed, known))
        if names and own:
            return names.isdisjoint(own)
        new, old = (_particular(it) for it in (claimed, known))
        unrelated = len(new) > 1 and len(old) > 1 and pairs(new).isdisjoint(pairs(old))
        is_name = names or not (has("role", claimed) or has("firm", claimed))
        # A bot that was given only a role may add a name.
        return unrelated and (not is_name or bool(own) or has("naming", known))


def _before_demands(sentence: str) -> str:
    """In 你是客服，别叫人小姐 no name is given."""
    parts = demands(sentence)
    return ",".join(it.text for it in parts if it.is_persona or it.is_addressee or not _is_demand(it))


def _is_demand(it: Demand) -> bool:
    return it.is_conditional or it.rule is not None or pattern("opening").match(it.text) is not None


def _hands_over(sentence: Sentence) -> bool:
    """Only to offer a person is not to."""
    return has("handing_over", sentence.text) and not any(has(it, sentence.text) for it in ("supposing", "question"))


def _restyles(text: str) -> bool:
    """Asking for a polite or formal tone gives no leave for another voice."""
    return has("styling", text) or (has("manner", text) and not has("polite", text))


def _particular(identity: str) -> str:
    return pattern("generic_role").sub("", identity)

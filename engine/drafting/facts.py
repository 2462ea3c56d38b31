"""Tells whether the sources say what a draft says."""

import re
from itertools import accumulate

from ..language.numerals import NUMERAL, parse_number
from ..language.text import bare, fold
from ..llm.masking import has_stand_in
from .chats import CUT
from .sources import Sources

_CLAUSE = re.compile(r"(?:[^\W_]|%|(?<=\d)[.:,\-~](?=\d))+")


class Facts:
    """What the business has said itself. A customer's words are no source of facts."""

    def __init__(self, sources: Sources) -> None:
        replies = [it.text for chat in sources.chats for it in chat if it.role == "assistant"]
        # A reply that was cut short may have lost its conditions.
        quotable = "\n".join([sources.about, *(it for it in replies if not it.endswith(CUT))])
        clauses = _clauses(quotable)
        self._text, self._edges = "".join(clauses), set(accumulate(map(len, clauses), initial=0))
        sheet = (text for it in sources.entries for text in (*it.questions, it.answer))
        everything = fold("\n".join([sources.about, *replies, *sheet]))
        self._words = bare(everything)
        self._numbers = {parse_number(it[0]) for it in re.finditer(NUMERAL, everything)}

    def unfounded(self, answer: str) -> str | None:
        """The first clause that the sources lack. Only a whole one counts, since a part may have lost its negation."""
        if has_stand_in(answer) or not (clauses := _clauses(answer)):
            return answer
        return next((it for it in clauses if not self._has_clause(it)), None)

    def names(self, value: str) -> bool:
        return bool(bare(value)) and bare(value) in self._words and not has_stand_in(value)

    def gives(self, bound: float) -> bool:
        """Whether the sources hold the number. A count starts at 0 or 1 without their saying so."""
        return bound in (0, 1) or bound in self._numbers

    def _has_clause(self, clause: str) -> bool:
        return any(self._text.startswith(clause, at) and at + len(clause) in self._edges for at in self._edges)


def _clauses(text: str) -> list[str]:
    return _CLAUSE.findall(fold(text))

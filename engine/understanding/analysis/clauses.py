"""Cuts a message into clauses, at punctuation and, since speech has no commas, at cues."""

from collections.abc import Iterator
from itertools import pairwise

from .sentences import sentences
from .tokens import Token

_CLOSES = ("give_up", "reason", "reject", "unchange", "undo", "correct")


class Clause:
    def __init__(self, tokens: list[Token], index: int = 0) -> None:
        self.tokens, self.index = tokens, index
        self.start, self.end = tokens[0].start, tokens[-1].end
        self.meanings = set[str]().union(*[token.cues for token in tokens])
        self.classes = frozenset[str]().union(*[token.classes for token in tokens])
        self.values = [token for token in tokens if token.is_value]
        self.residue = [token for token in tokens if token.foreign and token.is_unexplained]  # what nothing explains
        self.asks = self.has("fact", "polar")

    def has(self, *meanings: str) -> bool:
        return not self.meanings.isdisjoint(meanings)

    def holds(self, *classes: str) -> bool:
        return not self.classes.isdisjoint(classes)

    @property
    def is_yes(self) -> bool:
        return self.has("affirm", "submit") and not (self.asks or self.has("wait", "negate") or self.residue)


def split(tokens: list[Token]) -> list[Clause]:
    parts = (part for sentence, _ in sentences(tokens) for part in _at_cues(sentence))
    return [Clause(part, index) for index, part in enumerate(parts)]


def _at_cues(tokens: list[Token]) -> Iterator[list[Token]]:
    start = 0
    has_sign = any(it.cues - {"want"} or it.within("because", "done") for it in tokens)
    for at, (token, following) in enumerate(pairwise(tokens) if has_sign else (), 1):
        part = tokens[start:at]
        ends = token.means(*_CLOSES) or (token.means("drop") and token.within("done"))
        ends = ends and not following.cues & token.cues and not following.within("done", "closer", "of")
        is_aside = following.means("aside") and any(it.means("negate", "want") for it in part)
        opens = following.means("rethink", "correct") or following.within("because") or is_aside
        opens = opens and not following.cues & token.cues
        opens = opens and any(it.is_value for it in part) and not following.means("reason")
        turns = following.means("replace") and any(it.means("aside") for it in part)
        turns = (turns or _is_denial(part, following)) and any(it.is_value for it in tokens[at:])
        rest = tokens[at:]
        is_cut = ends or opens or turns or _after_removal(part, following)
        if is_cut or any(test(part, rest) for test in (_after_statement, _after_change, _before_reason)):
            yield part
            start = at
    yield tokens[start:]


def _is_denial(part: list[Token], following: Token) -> bool:
    """不是 after a value starts a correction of it."""
    return following.means("negate") and following.within("denial") and any(token.is_value for token in part)


def _after_removal(part: list[Token], following: Token) -> bool:
    """去掉珍珠加焦糖: the cancelling verb has had its object, and a request begins."""
    had_object = part[-1].is_value or bool(part[-1].intents)
    return had_object and following.means("want", "replace") and any(it.means("drop") for it in part[:-1])


def _after_change(part: list[Token], rest: list[Token]) -> bool:
    """改35本送货改周四: one change has had its value, and another task is named for the next."""
    verb = next((at for at, it in enumerate(part) if it.means("replace")), len(part))
    changes = rest[0].symbol == "<task>" and any(it.means("replace") for it in rest[1:3])
    return changes and any(it.is_value for it in part[verb:])


def _before_reason(part: list[Token], rest: list[Token]) -> bool:
    """十点他早上起不来: the reason has a value of its own."""
    if not part[-1].is_value or not rest[0].within("pronoun", "third_person"):
        return False
    return len(rest) > 2 and rest[1].symbol == part[-1].symbol and any(it.means("reason") for it in rest[2:5])


def _after_statement(part: list[Token], rest: list[Token]) -> bool:
    """卡里没钱了走微信: 了 has closed what was said of one value, and another follows."""
    if not part[-1].within("done") or part[-1].means("more", "less") or rest[0].is_value:
        return False
    return all(any(it.is_value for it in half) for half in (part, rest)) and any(it.is_word for it in part)

"""A stretch of a message, with the words around it that bear on what it means."""

from dataclasses import dataclass

from ...language.spans import DateReading
from .clauses import Clause
from .tokens import Token


@dataclass(eq=False, slots=True)
class Span:
    start: int
    end: int
    text: str  # folded
    typed: str
    tokens: list[Token]  # those that it overlaps
    clause: Clause  # in which it starts
    last_clause: Clause
    before: list[Token]  # the rest of its clause
    after: list[Token]
    negated: bool
    old: bool  # it stands before 改成 and a new value
    marked: bool  # it is offered as a change

    @property
    def is_whole(self) -> bool:
        """Whether it cuts no token."""
        return (self.start, self.end) == (self.tokens[0].start, self.tokens[-1].end)


def negated_tokens(clause: Clause) -> list[Token]:
    """A negation reaches the next value or name, and those joined to it, and no further."""
    if not clause.has("negate", "reject"):
        return []
    tokens, negation = clause.tokens, None
    found = [token for token in tokens if token.means("reject") and (token.is_value or token.names_slot)]
    for at, token in enumerate(tokens):
        if token.is_value or token.intents or token.names_slot:
            found += [token] if negation else []
            if not any(_goes_with(token, it) for it in tokens[at + 1 : at + 2]):
                negation = None
        elif token.means("negate"):
            negation = token
        elif negation and _ends_negation(negation, token):
            negation = None
    # 早餐可以不要 looks back, since nothing follows it.
    if negation and not found and not clause.asks and _trails(tokens[tokens.index(negation) + 1 :]):
        return [token for token in tokens if token.is_value or token.names_slot][-1:]
    return found


def follows_negation(before: list[Token]) -> bool:
    """不要三轮的 negates a word that is only a part of some value."""
    nearest = next((it for it in reversed(before) if not it.is_filler and not it.within("light_verb")), None)
    return nearest is not None and nearest.means("negate") and (len(nearest.text) > 1 or nearest is not before[-1])


def _ends_negation(negation: Token, token: Token) -> bool:
    """不是这个是那个 goes on to the right one, and in 不知道是 the negation has had its object."""
    if token.within("being"):
        return negation.within("denial") or negation.end != token.start
    return token.is_unexplained or (token.means("replace") and not token.within("verb"))


def _trails(rest: list[Token]) -> bool:
    return all(it.is_filler or it.within("done", "tail", "verb", "modal") or it.means("negate") for it in rest)


def _goes_with(token: Token, following: Token) -> bool:
    if following.within("conjunction") or following.means("either"):
        return True
    return following.is_value and (following.symbol != token.symbol or not token.is_value)


def mended_by(span: Span, words: list[Token]) -> Token | None:
    """珍珠啊不焦糖: a slip, and then the value that was meant."""
    if span.after or not span.tokens[0].is_value:
        return None
    following = [it for it in words if it.start >= span.end and not it.is_filler][:4]
    meant = next((it for it in following if not it.means("correct") and not it.within("being")), None)
    return meant if meant and following[0].means("correct") and meant.symbol == span.tokens[0].symbol else None


def is_anchor(span: Span) -> bool:
    """去程 in 去程的两天后 says which day to count from, and not which task is to change."""
    if not (span.tokens[0].intents or span.tokens[0].means("outbound")) or len(span.after) < 2:
        return False
    day = span.after[1].first(DateReading)
    return span.after[0].within("of") and day is not None and day.relative


def is_landmark(span: Span) -> bool:
    """酒店 in 酒店附近的餐馆 and 游玩 in 游玩结束后 say where or when, and ask for nothing."""
    following = next((it for it in span.after[:2] if not it.within("of")), None)
    return following is not None and (following.within("vicinity") or following.means("nearby"))

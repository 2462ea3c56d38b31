"""Clauses: the stretches of a message that each do one thing to one task."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from ..language.spans import DateReading
from ..language.text import Text
from .lexicon import Lexicon, is_head
from .sentences import sentences
from .tokens import Declared, Ordinal, SlotName, Token

_CLOSES = ("give_up", "reason", "reject", "unchange", "undo", "correct")
_SHARED = ("drop", "give_up", "reject", "keep", "affirm", "submit", "restore", "fact", "polar")


class Clause:
    """What its tokens add up to is kept at hand, so `take_stock` must follow any change to them or their cues."""

    def __init__(self, tokens: list[Token], typed: str = "", shared: Iterable[str] = ()) -> None:
        self.tokens, self.typed = tokens, typed
        self.shared = set(shared)  # meanings taken from another clause, such as the other half of "A and B"
        self.take_stock()

    def take_stock(self) -> None:
        tokens = self.tokens
        self.meanings = self.shared.union(*[token.cues for token in tokens])
        self.classes = frozenset[str]().union(*[token.classes for token in tokens])
        self.values = [token for token in tokens if token.is_value]
        self.residue = [token for token in tokens if token.foreign and token.is_unexplained]  # what nothing explains
        self.asks = self.has("fact", "polar")
        named = [token for token in tokens if token.intents and token.symbol in ("<task>", "<count>")]
        # The tokens that name a task, other than as a landmark (酒店附近的餐馆) or as a slot of another named task.
        self.task_names = [it for it in named if not is_landmark(self, it) and not _serves_other(self, it, named)]

    def share(self, *meanings: str) -> None:
        self.shared.update(meanings)
        self.take_stock()

    def has(self, *meanings: str) -> bool:
        return not self.meanings.isdisjoint(meanings)

    def find(self, *meanings: str) -> int | None:
        if self.meanings.isdisjoint(meanings):
            return None
        return next((at for at, token in enumerate(self.tokens) if token.means(*meanings)), None)

    def holds(self, *classes: str) -> bool:
        return not self.classes.isdisjoint(classes)

    def after(self, token: Token) -> list[Token]:
        return self.tokens[self.tokens.index(token) + 1 :]

    def before(self, token: Token) -> list[Token]:
        return self.tokens[: self.tokens.index(token)]

    @property
    def intents(self) -> list[str]:
        """Those that its task names stand for."""
        return [name for token in self.task_names for name in token.intents]

    @property
    def declared(self) -> list[Declared]:
        """Every reading of its values that belongs to one slot."""
        return [it for token in self.values for it in token.all(Declared)]

    @property
    def ordinal(self) -> Ordinal | None:
        return next((token.first(Ordinal) for token in self.tokens if token.symbol == "<ordinal>"), None)

    @property
    def wants(self) -> bool:
        """Whether it asks for something, and not for a thing that nothing explains (得出差)."""
        cues = (at for at, token in enumerate(self.tokens) if token.means("want", "search", "note"))
        return any(not any(it.is_unexplained for it in self.tokens[at + 1 : at + 3]) for at in cues)


def split(lexicon: Lexicon, text: Text, tokens: list[Token]) -> list[Clause]:
    clauses = [
        clause
        for sentence, _ in sentences(tokens)
        for part in _at_cues(sentence)
        for clause in _at_tasks(lexicon, Clause(part))
    ]
    for clause in clauses:
        for token in clause.tokens if clause.has("another") else ():
            if token.text in lexicon.by_verb:  # 另外换十万日元, where 换 is what the business does
                token.cues.discard("replace")
                clause.take_stock()
        clause.typed = text.typed[clause.tokens[0].start : clause.tokens[-1].end]
    return clauses


def _at_cues(tokens: list[Token]) -> Iterator[list[Token]]:
    """Speech has no commas, so the cues themselves show where one thought ends."""
    start = 0
    has_sign = any(it.cues - {"want"} or it.within("because", "done") for it in tokens)
    for at, (token, following) in enumerate(pairwise(tokens) if has_sign else (), 1):
        part = tokens[start:at]
        ends = token.means(*_CLOSES) or (token.means("drop") and token.within("done"))
        ends = ends and not following.cues & token.cues and not following.within("done", "closer", "of")
        opens = (
            following.means("rethink", "correct")
            or following.within("because")
            or (following.means("aside") and any(it.means("negate", "want") for it in part))
        ) and not following.cues & token.cues
        opens = opens and any(it.is_value for it in part) and not following.means("reason")
        turns = following.means("replace") and any(it.means("aside") for it in part)
        turns = (turns or _is_denial(part, following)) and any(it.is_value for it in tokens[at:])
        rest = tokens[at:]
        if (
            ends
            or opens
            or turns
            or _after_removal(part, following)
            or _after_statement(part, rest)
            or _after_change(part, rest)
            or _before_reason(part, rest)
        ):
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


def _at_tasks(lexicon: Lexicon, clause: Clause) -> list[Clause]:
    """One clause for each task that it speaks of."""
    at = (
        None
        if clause.holds("either") or clause.has("some")
        else _between_tasks(clause) or _between_items(lexicon, clause)
    )
    if not at:
        return [clause]
    left, right = (Clause(half, shared=clause.shared) for half in (clause.tokens[:at], clause.tokens[at:]))
    _share(left, right)
    return [left, *_at_tasks(lexicon, right)]


def _serves_other(clause: Clause, token: Token, named: list[Token]) -> bool:
    """订单 in 订单AB123续租, and 搬家 in 搬家前一天."""
    if len(token.text) == 1 and token.within("verb") and any(it.within("of") for it in clause.after(token)[:1]):
        return not clause.has("replace", "drop", "affirm", "submit") and len(clause.tokens) > 3  # 五千块买的
    others = {name for it in named for name in it.intents} - set(token.intents)
    dates = (date for it in clause.after(token)[:1] for date in it.all(DateReading))
    if any(date.needs_anchor for date in dates):
        if clause.tokens[0] is token and clause.tokens[-1].within("verb"):
            return True
        return bool(others) or not clause.has("replace", "later", "earlier", "more", "less", "drop")
    return any(name.intent in others for name in token.all(SlotName))


def _between_tasks(clause: Clause) -> int | None:
    tokens = clause.tokens
    if len(clause.task_names) < 2 and not clause.has("return_trip", "outbound"):
        return None
    trips = [token for token in tokens if token.means("return_trip", "outbound")]
    names = sorted([*clause.task_names, *trips], key=tokens.index)
    for one, other in pairwise(names):
        start, end = tokens.index(one) + 1, tokens.index(other)
        between = tokens[start:end]
        if joint := _conjunction(tokens, start, end):
            return None if clause.has("same") else joint
        if set(one.intents) & set(other.intents) or not (one.intents and other.intents):
            continue
        if any(token.means("replace") for token in between) and not any(token.is_value for token in between):
            continue  # one task in place of another
        verbs = [at for at in range(start, end) if tokens[at].within("verb") or tokens[at].means("another")]
        values = [at for at in range(start, end) if tokens[at].is_value]
        if between and between[-1].within("of") and values:
            return next((at for at in verbs if at < values[-1]), start)
        if verbs or values or clause.has("all"):
            return next((at for at in verbs if not values or at > values[-1]), end)
    return None


def _between_items(lexicon: Lexicon, clause: Clause) -> int | None:
    """一杯拿铁和一杯美式: two of the values that a task is called by."""
    tokens = clause.tokens
    heads = [at for at, token in enumerate(tokens) if Declared in token.by_kind and is_head(lexicon, token)]
    if len(heads) < 2 or tokens[heads[0]].text == tokens[heads[1]].text:
        return None
    if clause.has("replace", "negate", "either", "same", "swap", "fact"):
        return None
    start, end = heads[0] + 1, heads[1]
    leading = {_sort(token) for token in tokens[: heads[0]] if token.is_value}
    repeats = (at for at in range(start, end) if tokens[at].is_value and _sort(tokens[at]) in leading)
    return _conjunction(tokens, start, end) or next(repeats, end)


def _sort(token: Token) -> str:
    declared = token.first(Declared)
    return declared.slot if declared else token.symbol


def _conjunction(tokens: list[Token], start: int, end: int) -> int | None:
    return next((at for at in range(start, end) if tokens[at].within("conjunction")), None)


def _share(left: Clause, right: Clause) -> None:
    """In "A and B", what is said of one half may be said of both."""
    if (at := right.find("all")) is not None:
        right.tokens[at].cues.discard("all")
        left.tokens += [replace(token, cues=set(token.cues)) for token in right.tokens[at:]]
        left.take_stock()
        right.take_stock()
    if right.tokens[0].within("conjunction"):
        meanings = {meaning for meaning in _SHARED if left.has(meaning) or right.has(meaning)}
        for half in (left, right):
            if not half.has("want", "replace") or meanings & {"fact", "polar"}:
                half.share(*meanings)


def is_landmark(clause: Clause, token: Token) -> bool:
    following = [it for it in clause.after(token)[:3] if not it.within("of", "at")][:1]
    if any(it.within("from", "distance") for it in clause.before(token)[-1:]) and token.intents:
        return True  # 从酒店走过去
    placed = any(it.within("at", "conjunction") for it in clause.before(token)[-1:])  # 在酒店那边
    return any(it.within("vicinity") or it.means("nearby") or (placed and it.means("there")) for it in following)

"""The values that a clause holds, each with the words around it that bear on where it goes."""

from dataclasses import dataclass, field
from itertools import zip_longest

from ..domain.schema import Intent, Slot
from ..language.patterns import word_class
from ..language.spans import DateReading, Quantity
from ..language.text import fold
from .clauses import Clause, is_landmark
from .tokens import Declared, SlotName, Token, TypeName
from .work import Work


@dataclass(eq=False)
class Mention:
    token: Token
    clause: Clause
    names: tuple[object, ...] = ()  # what the slot name beside it could mean
    negated: bool = False
    old: bool = False  # it stands before 改成
    marked: bool = False  # it is offered as a change
    beside: int | None = None  # the task that its clause named, if that had no slot for it
    slots: dict[str, list[Slot]] = field(default_factory=dict)  # by intent, those that its kind of value could fill

    def naming(self, intent: Intent, slot: Slot) -> int:
        """2 if the slot's own name stands beside it, 1 if a word for its type does."""
        return naming(self.names, intent, slot)

    def role(self, slot: Slot) -> int:
        """2 after one of the slot's `before` words, 1 in front of an `after` word."""
        if not slot.before and not slot.after:
            return 0
        lead = (it for it in self.clause.before(self.token)[-4:] if it.symbol != "<count>")  # 飞一趟贵阳
        before = "".join(token.text for token in lead if not token.within("done"))
        after = "".join(token.text for token in self.clause.after(self.token)[:4])
        if slot.before and before.endswith(tuple(map(fold, slot.before))):
            return 2
        return 1 if slot.after and after.startswith(tuple(map(fold, slot.after))) else 0


def naming(names: tuple[object, ...], intent: Intent, slot: Slot) -> int:
    level = 0
    for name in names:
        if type(name) is SlotName and name.slot == slot.name and name.intent == intent.name:
            return 2
        if type(name) is TypeName and name.type == slot.type:
            level = 1
    return level


def slot_names(clause: Clause) -> tuple[object, ...]:
    return tuple(reading for token in clause.tokens if token.names_slot for reading in token.readings)


def find_mentions(work: Work, clause: Clause) -> list[Mention]:
    negated = negated_tokens(clause)
    negated += [token for token in clause.tokens if _is_not_so(work, clause, token)] if clause.holds("not_yet") else []
    likely = [it for it in clause.tokens if it.readings or it.symbol == "<word>" or it.means("any", "there", "nearby")]
    tokens = [token for token in likely if _is_mention(work, clause, token, token in negated)]
    # Of a value that is said twice, the last saying counts: 北京北京, 不是周六周六.
    tokens = [it for it, following in zip_longest(tokens, tokens[1:]) if not _is_repeated(clause, it, following)]
    verb = clause.find("replace")
    has_new = verb is not None and any(clause.tokens.index(token) > verb for token in tokens)
    marked = (
        work.marked or clause.has("correct", "revert", "later", "earlier") or bool(negated and clause.holds("denial"))
    )
    mentions = []
    for token in tokens:
        old = verb is not None and clause.tokens.index(token) < verb
        names = _names_beside(clause, token) or work.topic
        mentions.append(
            Mention(token, clause, names, token in negated, old, not (old and has_new) and (marked or verb is not None))
        )
    return mentions


def _is_mention(work: Work, clause: Clause, token: Token, negated: bool) -> bool:
    if token.means("all") and work.question and work.question.kind == "slot" and _counts_people(token):
        return True  # 两个人都是退休的
    if token.means("some", "other", "all", "step_up", "step_down", "same") and token.is_value:
        return False
    if token.symbol == "<name>" and _is_compared(clause, token):
        return False
    if token.symbol == "<count>" and _points_at_group(clause, token):
        return False
    if token.is_value:
        if (
            len(token.text) == 1
            and token.all(Declared)
            and any((it.unknown or it.within("occasion")) and len(it.text) > 1 for it in clause.after(token)[:1])
        ):
            return False  # 小 in 小活动
        if all(isinstance(it, Declared) and it.short for it in token.readings):
            return not any(it.is_word or it.names_slot for it in clause.after(token)[:1])
        only_negated = all(isinstance(it, Declared) and it.negated for it in token.readings)
        return (negated or not only_negated) and not _is_rate(clause, token) and not _restates_date(clause, token)
    if token.means("any"):
        in_passing = bool(clause.residue) and token.within("casually") and not slot_names(clause)
        return token is clause.tokens[clause.find("any") or 0] and not clause.values and not in_passing
    if token.means("there", "nearby"):
        return _points_to_place(work, clause, token)
    if token.symbol == "<word>" and token.text.isascii():
        return len(token.text) > 3 and not token.text.isalpha()  # a code with a slip in it
    return any(work.lexicon.slot(it).type == "bool" for it in token.all(SlotName))


def _is_compared(clause: Clause, token: Token) -> bool:
    """比南京冷 and 便宜了点."""
    rest = clause.after(token)[:2]
    by_a_bit = len(rest) == 2 and rest[0].within("done") and rest[1].within("a_bit")
    return by_a_bit or any(it.within("comparing") for it in clause.before(token)[-1:])


def _points_at_group(clause: Clause, token: Token) -> bool:
    """这两个 in 这两个错开一天."""
    quantity = token.all(Quantity)[0]
    pointed = any(it.within("this_one") and it.within("demonstrative") for it in clause.before(token)[-1:])
    says_more = any(it.cues for it in clause.after(token))
    if pointed and quantity.value == 1 and token is clause.tokens[-1] and clause.holds("of"):
        return True  # 回程的那一趟
    return pointed and says_more and quantity.unit in word_class("vague_unit") and quantity.value != 1


def _counts_people(token: Token) -> bool:
    return any(it.unit in word_class("person_unit") for it in token.all(Quantity))


def _is_not_so(work: Work, clause: Clause, token: Token) -> bool:
    """疫苗还没打 and 没打过疫苗, of a yes-or-no slot."""
    if not any(work.lexicon.slot(it).type == "bool" for it in token.all(SlotName)) or clause.asks:
        return False
    around = [*clause.before(token)[-3:], *clause.after(token)[:2]]
    return any(it.within("not_yet") for it in around) and not any(it.is_value for it in around)


def _points_to_place(work: Work, clause: Clause, token: Token) -> bool:
    """Not in 酒店那边, which names the task, nor in 西湖附近, which names its own place."""
    if not token.means("nearby"):
        return not any(
            it.intents and not it.within("verb") and not is_landmark(clause, it) for it in clause.before(token)[-1:]
        )
    districts = work.lexicon.districts
    return bool(districts) and not any((it.intent, it.slot) in districts for it in clause.declared)


def _is_rate(clause: Clause, token: Token) -> bool:
    """一晚 in 一晚三百 says what the money is for."""
    quantity = token.first(Quantity)
    if token.symbol != "<count>" or quantity is None or quantity.value != 1:
        return False
    beside = [*clause.before(token)[-1:], *clause.after(token)[:1]]
    return any(it.symbol in ("<money>", "<number>") and not it.all(Declared) for it in beside) or clause.holds(
        "how_much"
    )


def _restates_date(clause: Clause, token: Token) -> bool:
    """那天 in 周五那天 and in 还是之前那天."""
    date = token.first(DateReading)
    follows = any(it.symbol == "<date>" or it.means("revert") for it in clause.before(token)[-1:])
    return bool(date and date.needs_anchor and follows)


def negated_tokens(clause: Clause) -> list[Token]:
    """A negation reaches the next value or name, and those joined to it, and no further."""
    if not clause.has("negate", "reject"):
        return []
    found = [token for token in clause.tokens if token.means("reject") and (token.is_value or token.names_slot)]
    negation = None
    for at, token in enumerate(clause.tokens):
        if token.is_value or token.intents or token.names_slot:
            if negation:
                found.append(token)
            if not any(_goes_with(token, it) for it in clause.tokens[at + 1 : at + 2]):
                negation = None
        elif token.means("negate"):
            negation = token
        elif negation and _ends_negation(clause, negation, token):
            negation = None
    if negation and not found and not clause.asks and _trails(clause, negation):
        return [token for token in clause.tokens if token.is_value or token.names_slot][-1:]
    return found


def _ends_negation(clause: Clause, negation: Token, token: Token) -> bool:
    """不是这个是那个 goes on to the right one, and in 不知道是 the negation has had its object."""
    if token.within("being"):
        return negation.within("denial") or clause.after(negation)[0] is not token
    in_verb = len(negation.text) == 1 and any(
        it.is_word or it.within("task_verb") for it in clause.before(negation)[-1:]
    )
    if in_verb and token.within("pronoun"):  # 关不紧你们今天来
        return True
    return token.is_unexplained or (token.means("replace") and not token.within("verb"))


def _trails(clause: Clause, negation: Token) -> bool:
    """早餐可以不要 looks back, since nothing follows it. 电话打不出去 is about the verb."""
    rest = [it for it in clause.after(negation) if not it.is_filler and not it.within("done", "tail")]
    in_verb = len(negation.text) == 1 and any(not (it.readings or it.is_filler) for it in clause.before(negation)[-1:])
    return all(it.within("verb", "modal") or it.means("negate") for it in rest) and not in_verb


def _goes_with(token: Token, following: Token) -> bool:
    if following.within("conjunction") or following.means("either"):
        return True
    return following.is_value and (following.symbol != token.symbol or not token.is_value)


def _names_beside(clause: Clause, token: Token) -> tuple[object, ...]:
    """The nearest slot name before the value, or else the one that directly follows it (M码, 五百的预算)."""
    if token.names_slot and not token.is_value:
        return token.readings
    for other in reversed(clause.before(token)):
        if other.names_slot:
            return other.readings
        if token.symbol == "<number>" and (other.means("rate") or _is_rate(clause, other)):
            return (TypeName("money"),)
        if other.is_value and not clause.has("replace", "negate", "either"):
            break
    following = [it for it in clause.after(token)[:3] if not it.within("of")]
    if following and following[0].names_slot and not any(it.is_value for it in following[1:2]):
        # 一个 in 一个评分高的 is an article, and 俩 in 俩师傅 is not.
        return () if is_article(token) and following[1:] else following[0].readings
    return ()


def is_article(token: Token) -> bool:
    quantity = token.first(Quantity)
    return quantity is not None and quantity.value == 1 and quantity.unit in word_class("vague_unit")


def _is_repeated(clause: Clause, token: Token, following: Token | None) -> bool:
    if following is None or following.text != token.text:
        return False
    return following is next((it for it in clause.after(token) if not it.is_filler and not it.within("of")), None)

"""Words that leave a choice open, where a pattern cannot tell because it does not see a count's value."""

from itertools import pairwise

from ...language.spans import Quantity
from .tokens import Token


def mark_open_choices(sentence: list[Token]) -> None:
    classes = frozenset[str]().union(*[token.classes for token in sentence])
    if "one_of" in classes:
        _one_of_a_group(sentence)
    if "or_else" in classes:
        _if_not_then(sentence)


def _one_of_a_group(sentence: list[Token]) -> None:
    """这两个取消一个, 名片和送货撤掉一样: a group, and then one of it that is not named."""
    for at, one in enumerate(sentence):
        named = any(it.is_value or it.intents or it.names_slot or it.is_word for it in sentence[at + 1 : at + 2])
        if one.within("one_of") and not named and at and not sentence[at - 1].means("all", "replace"):
            lead = sentence[:at]
            group = _counted_group(lead)
            if group or (_is_listed(lead) and _is_picked(lead)):
                one.cues -= {"same", "less", "more"}
                for token in (one, *group):
                    token.cues.add("some")
            return


def _counted_group(lead: list[Token]) -> list[Token]:
    for at, token in enumerate(lead):
        quantity = token.first(Quantity)
        pointed = any(it.within("demonstrative") for it in lead[:at][-1:])
        inside = any(it.within("inside") for it in lead[at + 1 : at + 3])
        if quantity and quantity.value != 1 and (pointed or inside) and not any(it.means("all") for it in lead):
            return [token]
    return []


def _is_listed(lead: list[Token]) -> bool:
    triples = zip(lead, lead[1:], lead[2:], strict=False)
    joined = ((one, other) for one, joint, other in triples if joint.within("conjunction"))
    return any(one.symbol == other.symbol in ("<name>", "<task>") for one, other in joined)


def _is_picked(lead: list[Token]) -> bool:
    """Not 拿铁和美式各来一杯, nor 拿铁和美式要一样."""
    last = next((it for it in reversed(lead) if not it.is_filler), lead[-1])
    picks = last.means("drop", "only", "less") or any(it.within("inside") for it in lead)
    return picks and not any(it.means("all") for it in lead)


def _if_not_then(sentence: list[Token]) -> None:
    """不是周二就是周五 names two days, where 不是周二是周五 corrects one."""
    denial = next((it for it in sentence if it.within("denial")), None)
    rest = sentence[sentence.index(denial) + 1 :] if denial else []
    for one, joint in pairwise(rest[:-1]):
        if denial and joint.within("or_else") and (one.is_value or one.means("step_up", "step_down")):
            denial.cues = {"either"}

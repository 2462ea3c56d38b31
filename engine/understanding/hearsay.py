"""Values that stand in a sentence about something else, and so are asked about rather than taken."""

from ..domain.schema import Slot
from ..domain.slot_roles import counts_people
from ..language.patterns import word_class
from ..language.spans import Quantity
from ..state.model import Task
from .fitting import slots_for
from .mentions import Mention, is_article
from .tokens import Token
from .work import Work


def tells_of_plan(work: Work, mention: Mention) -> bool:
    """周三我要开一天会 may rule the day out as well as ask for it, and 他9号考完 only leads up to the day."""
    clause = mention.clause
    if not clause.residue:
        return False
    rest = clause.after(mention.token)
    if mention.token.symbol not in ("<date>", "<time>") or mention.marked or mention.names or clause.task_names:
        return False
    if not any(it.is_unexplained for it in rest) or any(it.symbol == "<name>" or it.names_slot for it in rest):
        return False
    if _is_person(rest[0]) and len(rest) > 2 and rest[1].within("obliged"):
        return True
    told = any(it.within("pronoun", "third_person") for it in clause.before(mention.token)[-1:]) and not clause.wants
    goes_on = sum(len(token.text) for later in work.upcoming for token in later.residue) > 1
    return rest[-1].within("of_that_kind") or (told and goes_on and not any(it.task_names for it in work.around))


def _is_person(token: Token) -> bool:
    return token.within("pronoun", "third_person", "relation", "person") or token.unknown


def is_operand(work: Work, task: Task, slot: Slot, mention: Mention) -> bool:
    """十二点下班，路上四十分钟; 每人打一份: the value that is meant has to be worked out from this one."""
    if slot.type not in ("number", "money", "date", "time") or mention.marked or work.intent(task).fresh:
        return False
    if _is_share(work, slot, mention) or _is_part_of_party(work, slot, mention):
        return not mention.names or slot.type == "money"
    if mention.clause.task_names or not any(it.residue for it in work.around):
        return False
    if any(it.has("replace", "correct", "rethink", "negate", "reject") for it in work.around):
        return False
    present = (clause for clause in work.around if not clause.holds("past"))
    others = (Mention(it, clause) for clause in present for it in clause.values if it is not mention.token)
    told = (it for it in others if (it.clause.residue or mention.clause.residue) and not it.token.cues)
    return any(_bears_on(work, task, slot, mention, it) for it in told if not is_article(it.token))


def _is_share(work: Work, slot: Slot, mention: Mention) -> bool:
    """每页插4张 and 一人一把; and an amount for each where the slot is for the total, or the other way round."""
    lead = mention.clause.before(mention.token)
    each = any(it.text[0] in word_class("each") for it in lead[-4:] if not it.names_slot and not it.is_value)
    is_apiece = any(word in slot.label for word in word_class("each") | word_class("apiece"))
    if slot.type == "number" and not is_apiece and _is_rate(mention) and any(it.residue for it in work.around):
        return True
    if slot.type != "money":
        by_head = any(
            it.value == 1 and it.unit in word_class("person_unit") for one in lead[-1:] for it in one.all(Quantity)
        )
        return slot.type == "number" and ((each and not is_apiece) or by_head)
    total = any(word in it.typed for it in work.around for word in word_class("total"))
    heads = (it for clause in work.around for token in clause.values for it in token.all(Quantity))
    total = total or (
        each and any(it.unit in word_class("person_unit") and it.unit not in work.lexicon.units for it in heads)
    )
    return total and (each or is_apiece)


def _is_rate(mention: Mention) -> bool:
    """一盒十袋 and 十人一桌, as a clause of their own."""
    counts = [it for it in mention.clause.tokens if it.symbol == "<count>"]
    is_one = any(it.value == 1 for it in mention.token.all(Quantity))
    return is_one and len(counts) == len(mention.clause.tokens) == 2


def _is_part_of_party(work: Work, slot: Slot, mention: Mention) -> bool:
    """两个孩子 in 我和我老公，两个孩子."""
    if not counts_people(slot):
        return False
    kind = any(it.within("person", "relation") or it.unknown for it in mention.clause.after(mention.token)[:1])
    joined = [it for it in work.around if it.holds("conjunction", "with") and it.holds("pronoun", "relation")]
    return bool(joined) and (kind or (mention.clause is work.around[0] and mention.clause not in joined))


def _bears_on(work: Work, task: Task, slot: Slot, mention: Mention, other: Mention) -> bool:
    """Whether it is a number of the slot's kind that has no slot of its own."""
    quantity = other.token.first(Quantity) if other.token.symbol in ("<count>", "<number>", "<money>") else None
    if quantity is None or (slot.type in ("number", "money") and slots_for(work, other, task) not in ([], [slot])):
        return False
    days = bool(quantity.days) or quantity.unit in word_class("day_unit")
    if slot.type in ("date", "time"):
        spare = not slots_for(work, other, task) or bool(other.clause.residue and other.clause is not mention.clause)
        return spare and (days if slot.type == "date" else bool(quantity.minutes) and not days)
    return other.token.symbol == "<number>" or bool(slots_for(work, other, task))

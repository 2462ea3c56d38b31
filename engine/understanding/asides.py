"""Reasons, stories and remarks, whose values are not requests."""

from ..api.json_values import ends
from ..domain.schema import Intent, Slot
from ..domain.slot_roles import is_catalogue
from ..language.patterns import word_class
from ..language.spans import DateReading
from .clauses import Clause
from .fitting import holders, slots_for
from .mentions import Mention
from .references import is_identity
from .tokens import Declared
from .work import Work


def is_history(work: Work, mention: Mention) -> bool:
    """A day that has passed, told in passing (前天下的单), is no value for a slot that looks ahead."""
    reading, clause = mention.token.first(DateReading), mention.clause
    if reading is None or reading.needs_anchor or len(clause.tokens) == 1:
        return False
    today = work.draft.scene.now.date()
    value = reading.resolve(today)
    if (
        not value
        or mention.token.all(Declared)
        or max(ends(value)) >= today.isoformat()
        or mention.marked
        or mention.names
    ):
        return False
    if any(it.means("want") and it.within("verb") for it in clause.before(mention.token)[-1:]):
        return False  # 订昨天的 is odd, but it is asked for
    live = {task.intent for task in work.state.live} | {name for it in clause.tokens for name in it.intents}
    if any(slot.direction == "past" and (intent.name in live or not live) for intent, slot in work.lexicon.slots):
        return False
    return any(not it.is_filler and it.cues <= {"none"} and it is not mention.token for it in clause.tokens)


def is_aside(clause: Clause, in_the_past: bool) -> bool:
    if clause.tokens[-1].within("of", "of_that_kind") and any(it.all(Declared) for it in clause.values):
        return clause.holds("past", "because") and not (clause.task_names and clause.wants)
    if clause.has("aside"):
        return not clause.has("same") and not (clause.has("fact") and clause.task_names and not clause.holds("because"))
    if clause.has("reason"):
        return not clause.has("less", "drop", "give_up") and not (clause.task_names and clause.holds("intending"))
    is_remark = clause.has("remark") and bool(clause.residue or (clause.values and clause.has("affirm", "thanks")))
    asks = clause.asks or any(it.intents and it.text[-1] in word_class("question_end") for it in clause.tokens)
    asks = asks or clause.has("want", "search", "note", "negate", "replace", "drop")
    return (is_remark or in_the_past) and not asks


def counts_in_aside(work: Work, mention: Mention) -> bool:
    """An order number or a place's name is meant wherever it stands, and 因为太大了 may be what a slot asks for."""
    clause = mention.clause
    declared = [(work.intents[it.intent], work.lexicon.slot(it)) for it in mention.token.all(Declared)]
    if any(
        slot.type == "pattern" or (intent.fresh and is_catalogue(slot) and not slot.many) for intent, slot in declared
    ):
        return True
    if not clause.holds("past") and any(_is_wanted(work, intent, slot) for intent, slot in declared):
        return not mention.negated
    if mention.token.symbol == "<date>" and clause.holds("occasion") and not clause.holds("past"):
        live = {task.intent for task in work.state.live}
        dated = any(it.symbol == "<date>" for later in work.upcoming for it in later.tokens)
        return not dated and any(live.isdisjoint(it.intents) for later in work.upcoming for it in later.task_names)
    if clause.has("aside", "reason"):
        return bool(declared) and clause.holds("because") and not clause.has("reason") and not holders(work, mention)
    tasks = work.state.live
    if any(work.is_asked(task, slot) for task in tasks for slot in slots_for(work, mention, task)):
        return clause.has("remark")
    return not tasks and any(slot.required for _, slot in declared) and not is_identity(work, mention.token)


def _is_wanted(work: Work, intent: Intent, slot: Slot) -> bool:
    """洗衣机不脱水了，帮我报修: the story holds what the task that it leads up to, or follows, must know."""
    tasks = [task for task in work.state.live if task.intent == intent.name]
    if not tasks:
        return slot.required and any(intent.name in later.intents for later in work.upcoming)
    return slot.required and any(task.opened == work.state.turn and slot.name not in task.slots for task in tasks)

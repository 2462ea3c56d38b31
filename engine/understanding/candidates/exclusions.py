"""Readings that the conversation rules forbid outright, so that no weights can choose them."""

from ...api.json_values import ends, is_single, items
from ...domain.schema import Slot
from ...domain.slot_roles import counts_children, counts_people, ends_something
from ...language.patterns import word_class
from ...language.spans import City
from ...language.value_rules import pattern
from ..analysis.clauses import Clause
from ..analysis.spans import is_landmark, mended_by
from ..analysis.text_kinds import text_kind
from ..analysis.tokens import Declared, Ordinal
from ..situation import NEW, Situation
from .candidate import Candidate

_LONGEST_NAME = 10  # characters of a name that holds a number or a place


def is_excluded(now: Situation, it: Candidate) -> bool:
    clause, first = it.span.clause, it.span.tokens[0]
    if it.act == "open":  # it holds the evidence for a task that a value opens
        return False
    if now.topics.is_taught and it.task.id != NEW and it.task.intent not in now.topics.returns_to:
        return True
    if it.act == "cancel" and it.task.status == "done" and now.state.topic and _names_nothing(clause):
        return True  # 可以发顺丰吗 / 那算了 gives up what was asked about
    if it.act == "cancel" and now.has("wait") and not clause.has("drop", "give_up"):  # 先别订，等我问问
        return True
    if it.act == "cancel" and it.task.status == "open" and _asks_for_it(now, it):
        return True
    if it.act == "take_offer" and clause.has("negate", "reject", "different", "drop"):
        return True
    if it.act == "clear" and it.slot and it.slot.required and it.task.intent in first.intents:  # 改地址不用了
        return True
    if it.act == "copy" and first.means("there") and "role:from" in it.evidence:  # 那边 is where the trip leads
        return True
    is_spent = first in now.spent or it.span.last_clause in now.topics.spent
    return is_spent or (it.act == "set" and it.slot is not None and _is_no_value(now, it, it.slot))


def _asks_for_it(now: Situation, it: Candidate) -> bool:
    """两个都取消 wants the task 取消预约 done, and not dropped."""
    intent, clause = now.intent(it.task), it.span.clause
    verbs = [one for one in clause.tokens if one.means("drop") and intent.label.startswith(one.text)]
    return bool(verbs) and ends_something(intent) and not (now.has("give_up", "negate") or clause.holds("not"))


def _names_nothing(clause: Clause) -> bool:
    return not any(
        it.readings or it.within("cancel") or (it.within("verb") and not it.within("modal")) for it in clause.tokens
    )


def _is_no_value(now: Situation, it: Candidate, slot: Slot) -> bool:
    span, held, index = it.span, it.task.value(slot.name), now.index.of(it.task.intent)
    is_another = it.task.id != NEW and span.clause.has("another") and now.is_for_another(it.task.intent, span)
    if is_another and (it.value in items(held) or slot.type == "number"):  # 再来一杯 counts a task of its own
        return True
    if it.value in items(held):  # the old end of a trip in 北京换成济南 is no restatement
        return span.old and len(index.twins[slot.name]) > 1
    if span.old and it.task.id == NEW and slot.type == "city" and span.after[0].within("change"):
        return any(it.value in task.values.values() for task in now.live)  # nor is it for a new task
    if it.source == "text":
        return _is_no_text(now, it, slot)
    is_aside = span.clause.meanings == {"aside"} and len(now.clauses) == 1  # 上次坐的露台
    if is_aside and it.task.id != NEW and not slot.required and now.intent(it.task).confirm:
        return True
    if it.source in ("partial", "extreme"):
        return _is_complaint(now, it, slot)
    if it.source == "date":
        return _is_no_date(now, it, slot)
    if slot.many and (meant := mended_by(span, now.analysis.words)):
        return any(one.slot == slot.name for one in meant.all(Declared))
    if slot.type == "number" and word_class("per").isdisjoint(slot.label):  # 每人三盒 is only a term of the sum
        lead = now.analysis.text.folded[max(span.clause.start, span.start - 3) : span.start]
        if any(it in lead for it in word_class("per_person")):
            return True
    is_difference = span.tokens[0].means("more", "less")  # 再加一个人, to a number that is not known
    return is_difference and held is None and counts_people(slot) and not counts_children(slot)


def _is_no_date(now: Situation, it: Candidate, slot: Slot) -> bool:
    held, index = it.task.value(slot.name), now.index.of(it.task.intent)
    if held and any(one.means("until") for one in it.span.before[-1:]):  # 住到周一 moves no start
        return index.twins[slot.name][0] is slot and ("number" in index.by_type or len(index.twins[slot.name]) > 1)
    is_story = is_single(held) and it.value and max(ends(it.value)) < now.scene.now.date().isoformat() <= held
    return bool(is_story) and not it.span.marked and not now.is_asked(it.task, slot)  # 上个月20号才买的


def _is_no_text(now: Situation, it: Candidate, slot: Slot) -> bool:
    span, first = it.span, it.span.tokens[0]
    if any(one.means("repeat") for one in span.tokens):  # 抬头是什么意思
        return True
    if Ordinal in first.by_kind and any(one.slot == slot.name for one in now.state.offers):  # 第二个
        return True
    if len(span.text) > _LONGEST_NAME and text_kind(slot) == "person" and any(it.is_value for it in span.tokens):
        return True
    is_numbered = any(one.isdigit() for one in map(str, it.task.values.values()))
    if is_numbered and pattern("edits.last_digits").search(now.analysis.span_of(span.clause).text):  # 尾号是2268
        return text_kind(slot) != "description"
    has_city = City in first.by_kind and len(span.tokens) > 1 and "city" in now.index.of(it.task.intent).by_type
    if has_city and is_landmark(span):  # 西安大雁塔附近 gives the city apart
        return True
    return slot is now.needed_unasked and not any(one.names_slot for one in span.clause.tokens)


def _is_complaint(now: Situation, it: Candidate, slot: Slot) -> bool:
    """买小了 and 太大 ask for no 小号 and no 大号, though they may give the reason 太大."""
    marks, text, span = word_class("too") | word_class("done"), now.analysis.text.folded, it.span
    if marks.isdisjoint(text[max(0, span.start - 1) : span.end + 1]) or word_class("too_much").isdisjoint(span.text):
        return False
    names = "".join((it.value, *slot.values[it.value]))
    return len(span.text) < 3 and marks.isdisjoint(names) and not word_class("size").isdisjoint(slot.label + names)

"""What the cues alone say of a candidate. Acts that are rare in training share the weight of these verdicts."""

from typing import Literal

from ...domain.schema import Slot
from ...language.spans import Quantity
from ...matching.word_pieces import Match
from ..analysis.spans import Span, mended_by
from ..analysis.text_kinds import text_kind
from ..analysis.tokens import SlotName
from ..candidates.candidate import Candidate
from ..candidates.proposals import Proposals
from ..candidates.relative_values import SHIFTS
from ..situation import Situation
from .state_features import holding

Verdict = Literal["for", "against", "open"]
_CHANGES = ("replace", "drop", "revert", "restore", "undo", "swap", *SHIFTS)


def role(now: Situation, span: Span) -> str:
    """The part that a span plays in its clause. The first that fits is the most telling."""
    clause, own = span.clause, span.tokens[0]
    facts = {
        "pointing": own.is_value and own.means("some", "other", "all", "same"),
        "amount": own.is_value and own.means(*SHIFTS),
        "rate": _is_rate(span),
        "mended": mended_by(span, now.analysis.words) is not None,
        "kept": clause.has("keep"),
        "fact": clause.has("fact"),
        "question": clause.asks and not clause.holds("can") and not clause.has(*_CHANGES),
        "old": span.old,
        "negated": span.negated,
        "dropped": clause.has("drop", "give_up"),
        "story": clause.has("aside"),
        "reason": clause.has("reason"),
        "alternative": clause.has("either"),
        "marked": span.marked,
        "request": clause.asks,
        "remark": clause.has("remark"),
        "rethought": clause.has("rethink"),
        "subject": any(it.is_unexplained for it in span.after[:3]),
        "amid_talk": bool(clause.residue),
    }
    return next((name for name, holds in facts.items() if holds), "plain")


def _is_rate(span: Span) -> bool:
    """一晚 in 一晚三百 says what the price is for."""
    one = span.tokens[0].first(Quantity)
    if one is None or one.value != 1 or not one.unit or one.is_money:
        return False
    following = next((it for it in span.after[:3] if it.is_value or it.is_word), None)
    return any(it and it.symbol in ("<money>", "<number>") for it in (following, *span.before[-1:]))


def verdict(proposals: Proposals, it: Candidate, part: str) -> Verdict:
    """`part` is the role of its span."""
    if it.act == "spread":
        return verdict(proposals, it.parts[0], part) if is_for_all(proposals.now, it.span) else "open"
    if it.act == "open":
        return _of_opening(proposals.now, it, part)
    if it.source == "form":
        return "for"
    if it.act == "set" and it.source == "text" and part in ("plain", "marked", "amid_talk", "subject", "request"):
        return "for" if _is_announced(proposals, it) else "open"
    if it.act in ("set", "only", "remove", "exclude"):
        return _of_value(proposals.now, it, part)
    if it.act == "ask":
        return _of_question(proposals.now, it, part)
    if it.act == "cancel":
        return _of_cancelling(proposals, it, part)
    if part in ("fact", "question", "story") or (part == "kept" and it.act != "restore"):
        return "against" if it.act != "take_offer" else "open"
    return "for" if _has_its_cue(proposals.now, it) else "open"


def is_for_all(now: Situation, span: Span) -> bool:
    """Whether 都 stands before the span, in its clause or the one before."""
    earlier = now.clauses[max(0, span.clause.index - 1) : span.clause.index]
    is_carried = any(it.has("all") for it in earlier) and not any(it.intents for it in span.clause.tokens)
    return is_carried or any(it.means("all") for it in (*span.before, *span.tokens))


def _of_opening(now: Situation, it: Candidate, part: str) -> Verdict:
    is_lookup = not now.intent(it.task).confirm
    if part in ("fact", "question"):
        return "open" if is_lookup else "against"
    if part in ("story", "kept", "old", "negated") or _awaits_description(now):
        return "against"
    if it.source == "again":
        return "for" if now.is_for_another(it.task.intent, it.span) else "open"
    is_named = it.task.intent in it.span.tokens[0].intents and len(it.span.tokens[0].intents) == 1
    return "for" if is_named and part in ("plain", "request", "rethought") else "open"


def _awaits_description(now: Situation) -> bool:
    """Asked what went wrong, a customer may well use another intent's keyword."""
    goes_on = now.has("another", "rethink", "give_up", "want", "fact") or any(it.holds("besides") for it in now.clauses)
    return now.is_told and now.asked is not None and _is_description(now.asked[1]) and not goes_on


def _is_description(slot: Slot) -> bool:
    return slot.type == "text" and text_kind(slot) == "description"


def _is_announced(proposals: Proposals, it: Candidate) -> bool:
    """A text between the slot's name or cue word and the edge of its clause."""
    assert it.slot
    found, span = proposals.slots.of(it.span, it.task, it.slot), it.span
    lead = next((one for one in reversed(span.before) if not one.within("copula", "change")), None)
    is_led = "cue_before" in found or ("name_left" in found and lead is not None and lead.names_slot)
    is_closed = all(one.within("tail") for one in span.after) or span.after[0].is_value or span.after[0].names_slot
    is_trailed = "cue_after" in found and (is_led or bool(it.slot.after))
    is_one_piece = span.clause is span.last_clause and "holds_from_or_to" not in it.evidence
    return is_one_piece and (is_trailed or (is_led and is_closed))


def _of_value(now: Situation, it: Candidate, part: str) -> Verdict:
    assert it.slot
    removes, is_lookup = part in ("negated", "dropped"), not now.intent(it.task).confirm
    if it.act == "remove":
        return "for" if removes or (part == "old" and it.slot.many) else "against"
    if it.act == "exclude":
        return "for" if part == "negated" else "open" if removes else "against"
    if it.act == "only":
        return "for" if it.span.clause.has("only") or (it.span.marked and "held:1" in it.evidence) else "open"
    if it.source == "no" or "needs_negation:True" in it.evidence:
        return "for" if removes else "open"
    is_mentioned = part in ("pointing", "rate", "mended", "old", "story", "reason", "alternative")
    if removes or is_mentioned or "needs_negation:False" in it.evidence:
        return "against" if it.source != "text" else "open"
    if part in ("fact", "question", "kept", "amount"):
        is_moot = is_lookup if part in ("fact", "question") else holding(it) == "empty"
        return "open" if is_moot else "against"
    return "for" if part in ("marked", "rethought", "request", "plain") and _is_literal(it) else "open"


def _is_literal(it: Candidate) -> bool:
    if "range_for_one_of_two" in it.evidence:
        return False
    if it.source == "text_edit":
        return any(one in ("last_digits", "appended") or "whole=True" in one for one in it.evidence)
    if it.source == "period":
        return any(one.endswith(("end:two_ends", "minutes:two_ends", "-0")) for one in it.evidence)
    if it.source in ("date", "time"):
        return "said:in_full" in it.evidence and ("way:usual" in it.evidence or "way:from_task:True" in it.evidence)
    if it.source in ("number", "money"):
        return not {"unit:declared", "unit:money", "unit:in_label"}.isdisjoint(it.evidence) and it.span.is_whole
    is_whole = len(it.span.tokens) == 1 and it.span.is_whole
    return is_whole and (it.source in ("choice", "pattern", "phone", "city", "hint") or "by:name" in it.evidence)


def _of_question(now: Situation, it: Candidate, part: str) -> Verdict:
    if it.source == "which_value":
        return "for" if now.has("either", "either_way") else "against"
    if it.source == "which_member":
        replaces = "replace" in it.evidence and it.span.clause.has("replace")
        is_open = replaces or any(one.within("one_of") for one in it.span.clause.tokens)
        return "for" if is_open and "says_a_member:False" in it.evidence else "against"
    return "for" if "undecided" in it.evidence else "against"


def _of_cancelling(proposals: Proposals, it: Candidate, part: str) -> Verdict:
    """The most particular thing named is what goes: a value, else a slot, else the task."""
    now, clause = proposals.now, it.span.clause
    thing = cancelled_thing(proposals, it)
    if part in ("kept", "fact", "question", "story") or clause.has("either", "undo", "less"):
        return "against"
    if clause.has("unchange"):  # 不换了 may give up an exchange
        return "open" if thing in ("task", "piece") else "against"
    if not clause.has("drop", "give_up"):
        return "open" if thing in ("task", "piece") else "against"
    if thing in ("task", "identity") or (thing == "nothing" and not _goes_on(now, it)):
        return "for"
    return "open" if thing in ("piece", "word") else "against"


def cancelled_thing(proposals: Proposals, it: Candidate) -> str:
    clause, now = it.span.clause, proposals.now
    head = now.index.of(it.task.intent).head
    quoted = [one for one in proposals.tasks.quoted if one.span.clause is clause and one.task is it.task and one.slot]
    pointers = [one for one in proposals.tasks.pointers if one.span.clause is clause]
    by_value = (one.span for one in pointers if one.how == "that_value")
    called = {span for span in by_value if any(one.within("demonstrative") for one in span.after[:2])}
    parts = [one for one in quoted if one.slot and (one.slot.many or not one.slot.required)]
    names = (one for token in clause.tokens for one in token.all(SlotName) if one.intent == it.task.intent)
    slots = [now.intent(it.task).slots[one.slot] for one in names]
    if any(one.names_slot and not one.intents for one in clause.tokens) or any(not one.required for one in slots):
        return "slot"
    labels = (one for where, one in now.find(now.index.of(it.task.intent).labels) if where is clause and one.own)
    if any(one.key in it.task.slots and _is_a_word(now, one) for one in labels):
        return "slot_piece"
    if parts and not all(one.span in called and len(now.live) > 1 for one in parts):
        return "part"
    if any(one.how in ("name", "order", "trip", "other") for one in pointers):
        return "task"
    if quoted:
        is_key = any(one.slot and (one.slot.type == "pattern" or one.slot is head) for one in quoted)
        return "identity" if is_key or called else "value"
    if any(not one.within("one_of") and not one.cues for one in clause.values):
        return "other_value"
    return "piece" if pointers else "word" if any(one.is_word for one in clause.tokens) else "nothing"


def _is_a_word(now: Situation, match: Match[str]) -> bool:
    """Of its own, and no part of a task's name."""
    span = now.analysis.span(match.start, match.end)
    return span.is_whole and all(it.is_word for it in span.tokens) and (match.size > 1 or match.part == "end")


def _goes_on(now: Situation, it: Candidate) -> bool:
    """算了，还是周五吧: the message says what it wants instead."""
    others = (one for one in now.clauses if one is not it.span.clause)
    return any(
        one.has("revert", "unchange", "undo", "keep", "replace")
        or (bool(one.values) and not one.residue and not any(token.intents for token in one.tokens))
        for one in others
    )


def _has_its_cue(now: Situation, it: Candidate) -> bool:
    clause = it.span.clause
    is_bare = not any(one.is_value or (one.names_slot and not one.intents) for one in clause.tokens)
    is_named = "by:name" in it.evidence or "by:type" in it.evidence
    match it.act:
        case "shift":
            return "cue:agrees" in it.evidence
        case "clear":
            return is_named and (it.span.negated or clause.has("drop", "give_up", "reject"))
        case "any":
            is_asked = bool(it.slot and now.is_asked(it.task, it.slot))
            return clause.has("any") and (is_named or is_asked or "by:values:2" in it.evidence)
        case "revert":
            return is_named and clause.has("revert", "unchange", "undo")
        case "undo":
            just_now = any(one.endswith(":<=1:last=True") for one in it.evidence)
            takes_back = clause.has("revert") and "replaced" in it.evidence
            return is_bare and (takes_back or clause.has("undo") or (clause.has("unchange", "revert") and just_now))
        case "restore":
            return clause.has("restore") or (clause.has("keep") and clause.holds("cancel") and "age:<=1" in it.evidence)
        case "copy":
            return it.source == "return_trip" or clause.has("same", "there", "nearby", "follow")
        case "copy_task":
            return it.source == "follow" or (clause.has("same") and not any(one.names_slot for one in clause.tokens))
        case "restart":
            return "another_place" in it.evidence
        case "take_offer":
            return "position:True" in it.evidence or (clause.has("that_one") and "alone=True" in it.evidence)
    return it.act == "swap"

"""Asks about what a reading leaves over, so that nothing is dropped in silence."""

from typing import cast

from ...domain.schema import Slot
from ...domain.slot_roles import counts_people
from ...language.spans import Quantity
from ...language.value_rules import pattern
from ...state import commands as do
from ...state.model import Option, Question, Task
from ..analysis.clauses import Clause
from ..candidates.candidate import Candidate
from ..candidates.dates_and_times import IMPOSSIBLE
from ..candidates.literal_values import amount
from ..candidates.relative_values import SHIFTS
from ..candidates.slot_mentions import naming
from ..result import Doubt, Reason, Which
from ..situation import NEW
from .conclusion import Conclusion
from .notes import note_text

_ANNOUNCES = ("replace", "correct", "deny", "swap", "same", "follow", "only", "different", *SHIFTS)
_MOST_OPTIONS = 6


def ask_about_leftovers(found: Conclusion) -> None:
    for it, question in found.reading.questions:
        held = (command for option in question.options for command in option.commands)
        if impossible := [one for one in held if isinstance(one, do.Set) and one.value == IMPOSSIBLE]:
            found.draft.apply(impossible[:1])  # to be refused, since it cannot be offered as an answer
        else:
            found.doubt(cast(Which, question.kind), it.span.clause, question)
    analysis = found.now.analysis
    if analysis.is_cut_short:
        skipped = next(it for it in analysis.all_clauses if it not in analysis.clauses)
        found.doubt("unread", skipped)
    if found.doubts or found.draft.refused or _headcount(found) or found.used or found.has_attached:
        return
    if not any(ask(found) for ask in (_what_changes, _absence, _homeless_values)):
        _unexplained(found)


def _headcount(found: Conclusion) -> bool:
    """确认，我妈也来: a yes must not go through beside a change in the number of people."""
    now, task = found.now, found.subject
    if task is None or not now.intent(task).confirm or any(it.has("drop") and not it.residue for it in now.clauses):
        return False
    counts = [it for it in now.intent(task).slots.values() if counts_people(it)]
    given = any(it.candidate.slot is slot for it in found.reading.steps for slot in counts)
    for clause in (it for it in now.clauses if counts and not given and found.unread(it)):
        if pattern("grounds.comes_or_goes").search(now.analysis.span_of(clause).text):
            found.doubt("unread", clause, Question("slot", task.id, counts[0].name))
            return True
    return False


def _what_changes(found: Conclusion) -> bool:
    """时间改一下 and 晚一点: ask for the new value, or for the slot."""
    now = found.now
    said = [it for it in now.clauses if _announces(found, it)]
    if not said or "keep" in found.talk or not now.live:
        return False
    clause = said[-1]
    pointed, _ = found.proposals.tasks.pointed(now.analysis.span_of(clause))
    places = [(task, slot) for task in pointed or now.live for slot in _slots_meant(found, clause, task)]
    reason: Reason = "no_base" if clause.has(*SHIFTS) and places else "idle_cue"
    if places:
        task, slot = max(places, key=lambda it: (it[1].name in it[0].slots, it[0].touched))
        found.doubt(reason, clause, Question("slot", task.id, slot.name))
    elif subject := max(pointed, key=lambda it: it.touched, default=now.subject):
        found.doubt("idle_cue", clause, Question("what_change", subject.id))
    return True


def _announces(found: Conclusion, clause: Clause) -> bool:
    if clause.has("fact", "wait", "human"):
        return False
    names_slot = any(it.names_slot for it in clause.tokens) and not clause.residue and not clause.asks
    is_bare = names_slot and not clause.values and not clause.has("negate", "drop", "affirm", "keep", "aside")
    return clause.has(*_ANNOUNCES) or is_bare or (clause.has("either") and clause.has("drop"))


def _slots_meant(found: Conclusion, clause: Clause, task: Task) -> list[Slot]:
    slots, words = found.now.intent(task).slots.values(), found.now.analysis.words
    for how in ("name", "type"):
        if named := [slot for slot in slots if any(naming(it, task, slot) == how for it in words)]:
            return named
    if clause.has("more", "less"):
        amounts = [it for token in clause.values for it in token.all(Quantity)]
        return [slot for slot in slots if slot.type in ("number", "money") and any(amount(it, slot) for it in amounts)]
    if clause.has("later", "earlier", "either_way"):
        return [it for it in slots if it.type in ("date", "time")][::-1]
    quoted = (it for it in found.proposals.tasks.quoted if it.task is task and it.span.clause is clause)
    return [it.slot for it in quoted if it.slot and it.span.marked]  # 周五改一下


def _absence(found: Conclusion) -> bool:
    """我们去不成了, with nothing else: the user will think that the booking is dealt with."""
    now, task = found.now, found.subject
    if task is None or not now.intent(task).confirm or any(it.values or it.has("wait", "keep") for it in now.clauses):
        return False
    for clause in (it for it in now.clauses if not it.asks):
        stays_away = pattern("grounds.not_coming").search(now.analysis.span_of(clause).text)
        if stays_away or (clause.has("drop", "give_up") and not found.talk):
            acted = now.state.has_effect(task)  # then this is already the question that undoing the action needs
            option = Option(task.id, (do.Cancel(task.id),))
            found.doubt("unread", clause, Question("cancel" if acted else "whether", task.id, options=(option,)))
            return True
    return False


def _homeless_values(found: Conclusion) -> bool:
    """A value with no task in hand: ask which task it is for, and hold it until the answer."""
    now = found.now
    plain = (it for it in now.clauses if it.values and not (it.asks or it.has("aside", "reason", "remark", "negate")))
    clause = next((it for it in plain if len(it.residue) < 2 or not now.live), None)
    values = [it for it in found.proposals.candidates if it.act == "set" and it.span.clause is clause and _is_plain(it)]
    if clause is None or any(it.task.id != NEW for it in values):
        return False
    owns = ((task, [it for it in values if it.task is task]) for task in now.new_tasks)
    options = [_opening(found, task, own) for task, own in owns if own]
    most = max((len(it.commands) for it in options), default=0)
    options = [it for it in options if len(it.commands) == most][:_MOST_OPTIONS]
    if len(options) > 1:
        found.doubt("which_task", clause, Question("which_task", options=tuple(options)))
    elif options:
        found.ask_whether("homeless_value", clause, options[0])
    elif not clause.residue and not found.talk and not _offer_note(found, clause):
        found.doubt("homeless_value", clause)
    return bool(found.doubts)


def _is_plain(it: Candidate) -> bool:
    guesses = ("said:as_number", "said:hidden", "unit:vague", "out_of_bounds")
    is_literal = it.slot is not None and it.source == it.slot.type != "text" and it.span.tokens[0].is_value
    return is_literal and it.value not in (None, IMPOSSIBLE) and not any(one in it.evidence for one in guesses)


def _opening(found: Conclusion, task: Task, values: list[Candidate]) -> Option:
    draft = found.draft.trial()
    draft.apply(draft.opening(found.now.intent(task)))
    opened, used = draft.state.tasks[-1].id, set[object]()
    for it in values:
        if it.slot and used.isdisjoint((it.span, it.slot.name)):
            used.update((it.span, it.slot.name))
            draft.apply(it.commands(draft.state, draft.state.task(opened)))
    return Option(None, tuple(draft.commands[len(found.draft.commands) :]))


def _offer_note(found: Conclusion, clause: Clause) -> bool:
    """我要投诉 may be a requirement or another matter altogether, so ask."""
    task = found.subject
    terse = len(clause.tokens) < 3 and clause.tokens[0].symbol == "<count>"  # 两间房
    wanted = task is not None and task.status == "open" and (clause.has("note") or terse) and not clause.asks
    if task and wanted:
        note = do.AddNote(task.id, note_text(found, clause.tokens))
        found.ask_whether("unexplained", clause, Option(task.id, (note,)))
    return wanted


def _unexplained(found: Conclusion) -> None:
    """A message that did nothing and was not recognised as talk is a doubt, never a silence."""
    now = found.now
    unexplained = [it for it in now.clauses if found.unread(it) or it.values]
    if set(found.talk) - ({"greet"} if unexplained else set()):
        return
    polite = bool(now.clauses) and all(it.is_filler for it in now.analysis.words) and len(now.analysis.text.typed) > 2
    is_over = bool(now.live) and not now.state.unfinished
    agrees = now.has("affirm", "submit", "rethink") and (is_over or not unexplained)
    if polite or agrees:
        found.say("remark")
    elif pattern("grounds.only_asking").search(now.analysis.text.folded) or (
        is_over and now.unwanted and not now.has("fact", "polar")
    ):
        found.say("declined")  # 不用退款，我等着
    elif not any(_offer_note(found, it) for it in unexplained[:1]):
        found.doubts.append(Doubt("unexplained", now.analysis.text.typed))

"""Tells a request put as a question from a question about a fact."""

from ..domain.schema import Intent
from .clauses import Clause
from .fitting import fitting, slots_for
from .mentions import Mention
from .placing import place
from .references import Reference, asks_how, is_identity
from .shifting import SHIFTS
from .tokens import Declared
from .waiting import awaited
from .work import Work


def asks_for_fact(clause: Clause, reference: Reference, mentions: list[Mention]) -> bool:
    """Asking whether something can be done or had is a request. Any other question is not."""
    if not clause.asks:
        return False
    if clause.has("fact"):
        return True
    changes = clause.has("replace", "drop", "revert", "restore", "undo", "swap", *SHIFTS)
    if changes and (clause.holds("can") or (not clause.residue and bool(mentions or reference))):
        return bool(clause.residue) and not mentions and not reference
    opens = bool(reference.intents) and not reference.tasks
    wanted = clause.holds("can") or (
        clause.has("want") and not clause.holds("modal", "charging") and not (opens and _needs_other(clause))
    )
    wanted = wanted or (opens and _ends_in_name(clause))
    if opens and not mentions and _asks_about(clause):
        return True
    return not (wanted and (opens or (mentions and not _is_about_other(clause, mentions))))


def _asks_about(clause: Clause) -> bool:
    """包间有最低消费吗: the name is the subject, and what is asked about follows."""
    name = next(iter(clause.task_names), None)
    rest = clause.after(name) if name else []
    return bool(rest) and rest[0].within("can") and sum(len(it.text) for it in rest if it.is_unexplained) > 1


def _needs_other(clause: Clause) -> bool:
    """需要提前摘隐形吗 asks whether something is needed."""
    return bool(clause.residue) and all(it.within("needing") for it in clause.tokens if it.means("want"))


def _ends_in_name(clause: Clause) -> bool:
    """你们送货不 asks whether the task can be had."""
    names = clause.task_names
    is_question = (it.means("polar") or it.is_filler for it in clause.after(names[-1])) if names else ()
    return (
        bool(names) and all(is_question) and len(clause.residue) < 2 and not clause.holds("modal", "done", "charging")
    )


def _is_about_other(clause: Clause, mentions: list[Mention]) -> bool:
    """包间能抽烟吗 asks about smoking, and does not ask for the room."""
    owners = [{it.intent for it in mention.token.all(Declared)} for mention in (mentions[0], mentions[-1])]
    unrelated = all(owners) and owners[0].isdisjoint(owners[1]) and not clause.holds("conjunction", "besides")
    return unrelated or any(token in clause.residue for token in clause.after(mentions[-1].token))


def look_up(work: Work, clause: Clause, reference: Reference, mentions: list[Mention]) -> None:
    """For a lookup, the question is the request. Otherwise a question changes nothing."""
    lookup = bool(reference.intents) and not any(intent.confirm for intent in reference.intents)
    focus = work.subject
    follows = (
        focus is not None
        and not work.intent(focus).confirm
        and not reference
        and (not clause.residue or work.intent(focus).fresh)
    )
    if follows and focus:  # unless the values are for another lookup
        housed = any(slots_for(work, it, focus) for it in mentions if it.token.symbol != "<date>")
        elsewhere = work.leads_elsewhere(focus)
        follows = housed or not (_only_lookup_for(work, mentions) or (elsewhere and awaited(work, mentions)))
    if (
        lookup
        or (reference.intents and not reference.tasks and (asks_how(clause) or _sets_out(clause)))
        or (follows and mentions)
    ):
        commands = len(work.draft.commands)
        place(work, clause, reference, mentions)
        if len(work.draft.commands) == commands and not any(map(work.look_again, reference.tasks[-1:])):
            work.say("unanswered")
    elif own := [it for it in mentions if any(_is_searched(work, d) for d in it.token.all(Declared))]:
        place(work, clause, Reference(), own)
    elif waiting := awaited(work, [it for it in mentions if _may_wait(work, it)]):
        work.carried += waiting
    elif not reference and (intent := _only_lookup_for(work, mentions)):
        place(work, clause, Reference([intent], [it for it in work.state.live if it.intent == intent.name]), mentions)
    else:
        work.say("unanswered")


def _sets_out(clause: Clause) -> bool:
    """想租车要多少钱 asks for the task as well as the fact, where 想问租车多少钱 does not."""
    lead = next((clause.before(name) for name in clause.task_names), clause.tokens)
    return any(it.within("intending") for it in lead) and not any(it.within("inquiring", "what") for it in lead)


def _is_searched(work: Work, value: Declared) -> bool:
    intent = work.intents[value.intent]
    return intent.fresh or (intent.slots[value.slot].offered and not intent.confirm)


def _may_wait(work: Work, mention: Mention) -> bool:
    later = (work.intents[name] for clause in work.upcoming for name in clause.intents)
    return is_identity(work, mention.token) or not work.state.unfinished or any(not it.confirm for it in later)


def _only_lookup_for(work: Work, mentions: list[Mention]) -> Intent | None:
    """今天成都多少度 names no task, but gives just what one lookup takes."""
    lookups = (it for it in work.intents.values() if not it.confirm and len(it.slots) == len(mentions) > 1)
    found = [
        it for it in lookups if it.slots.keys() == {slot.name for one in mentions for slot, _ in fitting(work, one, it)}
    ]
    return found[0] if len(found) == 1 else None

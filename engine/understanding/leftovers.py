"""Accounts for whatever the clauses left over, so that nothing is dropped in silence."""

from ..language.spans import Quantity
from ..language.text import Text
from ..state import commands as do
from . import notes
from .clauses import Clause
from .filling import fill
from .fitting import fitting, holders, slots_for
from .mentions import Mention
from .opening import offer_opening, still_held
from .placing import route
from .result import Doubt
from .work import Work


def house(work: Work) -> None:
    """Values that no task had a slot for: they start one, become a note, or raise a doubt."""
    if not work.homeless:
        return
    waiting, work.homeless = work.homeless, []
    again = [it for it in waiting if it.beside is None and not it.negated and not _is_crowded_out(work, it)]
    for clause in dict.fromkeys(it.clause for it in again):  # a later clause may have opened their task
        route(work, [it for it in again if it.clause is clause])
    mentions = work.homeless = [it for it in waiting if (it not in again or it in work.homeless) and _matters(work, it)]
    if not mentions or work.found.doubts:
        return
    if work.understood:
        notes.note_values(work, mentions)
        for mention in [it for it in mentions if it.token.symbol == "<number>" and it.token.text[2:].isdigit()][:1]:
            work.doubt("homeless_value", mention.clause)
    elif not _open_for(work, mentions) and not notes.offer_note(work, mentions[0].clause):
        work.doubt("homeless_value", mentions[0].clause)


def _is_crowded_out(work: Work, mention: Mention) -> bool:
    slots = [(task.id, slot) for task in work.state.live for slot in slots_for(work, mention, task)]
    return any((task_id, slot.name) in work.given and not slot.many for task_id, slot in slots)


def _open_for(work: Work, mentions: list[Mention]) -> bool:
    """Open the intent that explains the values best, or ask about it."""
    clause, positive = mentions[0].clause, [it for it in mentions if not it.negated]
    live = {task.intent for task in work.state.live}
    last = max(work.state.tasks, key=lambda task: task.touched, default=None)
    scores = {name: _appeal(work, positive, name) for name in work.intents if name not in live}
    # 滨江店, then 晚上七点: each answer narrows the tasks that the bot has asked between.
    asked = {
        it.intent
        for option in (work.question.options if work.question else ())
        for it in option.commands
        if isinstance(it, do.Open)
    }
    narrowed = {name: score for name, score in scores.items() if score and name in asked} if len(asked) > 1 else {}
    scores = narrowed or scores
    if last and scores.get(last.intent) and clause.has("follow_up"):  # 那AB11111111呢, after a refusal
        scores[last.intent] += 1
    top = max(scores.values(), default=0)
    best = [work.intents[name] for name, score in scores.items() if score == top]
    if top == 0 or (top == 1 and clause.residue and live):
        return False
    sure = (
        len(best) == 1
        and not clause.residue
        and not work.state.unfinished
        and (len(work.intents) == 1 or top > 1 or len(narrowed) == 1)
    )
    held = still_held(work, best[0])
    if not sure:
        offer_opening(work, clause, best, positive)
    elif task := work.open(best[0]):
        work.apply(held)
        fill(work, clause, [task], positive)
    return True


def _matters(work: Work, mention: Mention) -> bool:
    """一个 is an article, and 那边 need not be a city."""
    token, quantity = mention.token, mention.token.first(Quantity)
    if quantity and quantity.value == 1 and token.symbol == "<count>":
        return False
    clause = mention.clause
    if clause.has("fact") or (clause.has("polar", "either") and clause.residue):
        work.say("unanswered")
        return False
    if (clause.has("remark") and not clause.wants) or _is_own_plan(work, mention):
        work.say("remark")
        return False
    return (token.is_value or token.names_slot or token.means("any")) and not holders(work, mention)


def _is_own_plan(work: Work, mention: Mention) -> bool:
    """今晚就去看, after a recommendation, asks for nothing."""
    live, clause = work.state.live, mention.clause
    only_when = all(it.symbol in ("<date>", "<time>") for it in clause.values) and not mention.marked
    says_more = sum(not it.is_value and not it.is_filler for it in clause.tokens) > 1 and not clause.asks
    return (
        bool(live)
        and only_when
        and says_more
        and all(it.status == "done" and not work.intent(it).confirm for it in live)
        and bool(work.state.offers or work.lexicon.has_searches)
    )


def _appeal(work: Work, mentions: list[Mention], name: str) -> int:
    """How well an intent would explain the values. One of its own, or a cue word, counts double."""
    intent, score = work.intents[name], 0
    for mention in mentions:
        fits = [slot for slot, it in fitting(work, mention, intent) if not it.weak]
        own = any(mention.role(slot) == 2 or (slot.type == "choice" and slot.required) for slot in fits)
        score += bool(fits) + own
    return score


def account(work: Work, clauses: list[Clause], text: Text) -> None:
    """A message that did nothing and was not recognised as talk is a doubt, never a silence."""
    found = work.found
    # A later clause may have made the very change that an earlier one left in doubt.
    found.doubts = [doubt for doubt in found.doubts if not _is_moot(work, doubt) and not _is_answered(work, doubt)]
    recognised = set(found.talk) - {"greet"} if work.unexplained else found.talk
    if work.understood or found.doubts or found.faq or recognised or work.draft.refused:
        return
    polite = bool(clauses) and all(it.is_filler for clause in clauses for it in clause.tokens) and len(text.typed) > 2
    if _takes_leave(work, clauses) or (
        (polite or any(clause.has("affirm", "submit", "rethink") for clause in clauses)) and not work.unexplained
    ):
        work.say("remark")
    elif not any(notes.offer_note(work, clause) for clause in work.unexplained[:1]):
        found.doubts.append(Doubt("unexplained", text.typed))


def _takes_leave(work: Work, clauses: list[Clause]) -> bool:
    """行，那我心里有数了, after a lookup has been answered."""
    task = work.subject
    answered = task is not None and not work.intent(task).confirm and not work.state.unfinished
    agrees = bool(clauses) and clauses[0].has("affirm", "remark", "thanks")
    return answered and agrees and not any(it.asks or it.has("want", "search", "negate") for it in clauses)


def _is_moot(work: Work, doubt: Doubt) -> bool:
    options = doubt.question.options if doubt.question else ()
    return len(options) == 1 and all(map(work.draft.is_idle, options[0].commands))


def _is_answered(work: Work, doubt: Doubt) -> bool:
    """我要退AB123，不满意: a later clause opened one of the tasks that it was between, which gets the held values."""
    opened = [it for it in work.state.live if it.opened == work.state.turn]
    options = doubt.question.options if doubt.question and doubt.reason == "which_task" and len(opened) == 1 else ()
    for option in (it for it in options if do.Open(opened[0].id, opened[0].intent) in it.commands):
        held = (it for it in option.commands if isinstance(it, do.Set) and it.source is None)
        work.apply([it for it in held if (it.task, it.slot) not in work.given])
        return True
    return False

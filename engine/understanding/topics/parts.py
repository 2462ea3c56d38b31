"""Picks the clauses that may bring up a matter of their own, and groups them into one part for each."""

from collections import defaultdict
from itertools import pairwise

from ...matching.terms import form_pattern, is_question, moods
from ..analysis.clauses import Clause
from ..analysis.tokens import Declared
from ..candidates.relative_values import SHIFTS
from ..decision.readings import Reading
from ..situation import NEW, Situation

_COURTESY = {"greet", "thanks", "bye", "affirm", "deny", "polar"}
_ABOUT_A_TASK = (
    *("replace", "correct", "drop", "give_up", "keep", "undo", "revert", "unchange", "restore", "negate", "reject"),
    *("same", "different", "swap", "follow", "either", *SHIFTS),
)


def openings_by_clause(reading: Reading) -> dict[Clause, set[str]]:
    """The intents of the new tasks that each clause names or gives a value to."""
    found = defaultdict(set)
    for step in reading.steps:
        for it in (it for it in (step.candidate, step.opening) if it and it.task.id == NEW):
            for clause in reading.now.clauses:
                if it.span.start < clause.end and clause.start < it.span.end:
                    found[clause].add(it.task.intent)
    return dict(found)


def clauses_in_hand(reading: Reading) -> set[Clause]:
    """Those that answer the bot's question, or do something to a task that was there before."""
    now = reading.now
    steps = (it.candidate for it in reading.steps if it.candidate.task.id != NEW)
    # A question that passes for the text which the bot has asked for may still be one.
    spans = [it.span for it in steps if it.source != "text" or not it.span.clause.has("fact")]
    touched = {it for it in now.clauses for span in spans if span.start < it.end and it.start < span.end}
    return touched | {it for it in now.clauses if not now.spent.isdisjoint(it.tokens)}


def free_clauses(reading: Reading, opened: dict[Clause, set[str]]) -> list[Clause]:
    now, in_hand = reading.now, clauses_in_hand(reading)
    found = [it for it in now.clauses if it not in in_hand and (it in opened or not _is_handled(now, it))]
    if in_hand - now.topics.spent:  # a statement beside a change gives its reason
        found = [it for it in found if it in opened or asks(now, it)]
    return found if any(_has_subject(now, it) for it in found) else []


def asks(now: Situation, clause: Clause) -> bool:
    """Also where the cues miss it, as in 几天到 and 那周末呢."""
    return clause.asks or clause.has("follow_up") or is_question(now.analysis.span_of(clause).text)


def plain_request(now: Situation, clauses: list[Clause], opened: set[str]) -> str | None:
    """The intent that 能退货吗 or 有拿铁吗 asks for by the conversation rules, whatever the FAQ says of it."""
    tokens = [token for it in clauses for token in it.tokens]
    if not opened and not now.live and form_pattern("in_stock").search(now.text_of(clauses)):
        opened = {one.intent for it in tokens for one in it.all(Declared)}
    names = opened | {name for it in tokens for name in it.intents}
    says_more = any(it.is_word or (it.readings and not it.intents and not (opened and it.is_value)) for it in tokens)
    is_request = opened or moods()["whether"].search(now.text_of(clauses))
    is_plain = not says_more and all(it.cues <= ({"want", "polar"} if is_request else {"want"}) for it in tokens)
    return names.pop() if len(names) == 1 and is_plain else None


def _is_handled(now: Situation, clause: Clause) -> bool:
    """Whether the conversation rules have an answer of their own to it."""
    names = any(it.intents for it in clause.tokens)
    if clause.has("human") or (clause.has("recap", "wait") and now.live):
        return True
    if clause.has("repeat", "help", "wait") and not (clause.residue or names):  # but 价保是什么意思 asks
        return True
    courtesy = _COURTESY | {"submit", "want"} if now.live else _COURTESY  # with no task, 退 goes ahead with nothing
    if all(it.is_filler or (it.cues and it.cues <= courtesy and not it.is_word) for it in clause.tokens):
        return True
    if names and clause.holds("denial") and clause.has("negate"):  # 我不是要退货
        return True
    is_tag = clause.meanings == {"negate"} and clause.tokens[-1].means("negate") and asks(now, clause)  # 会过期不
    return (
        bool(now.live)
        and not is_tag
        and clause.has(*_ABOUT_A_TASK)
        and not (clause.has("fact") or (clause.asks and clause.residue))
    )


def _has_subject(now: Situation, clause: Clause) -> bool:
    """Bare values are left to the question which task they are for, if any has a slot for them."""
    if asks(now, clause) or any(it.is_word or it.intents or it.names_slot for it in clause.tokens):
        return True
    is_bare = (
        bool(clause.values)
        and clause.end - clause.start > 1
        and sum(not (it.is_value or it.is_filler) for it in clause.tokens) < 2
    )
    return not now.live and not (is_bare and any(now.intent(it).slots for it in now.new_tasks))


def split_parts(now: Situation, clauses: list[Clause], opened: dict[Clause, set[str]]) -> list[list[Clause]]:
    """A question takes the statements before it for its background, unless they ask for a task."""
    parts, questions = [clauses[:1]], [it for it in clauses if asks(now, it)]
    for last, clause in pairwise(clauses):
        own, before = opened.get(clause, set()), set[str]().union(*[opened.get(it, ()) for it in parts[-1]])
        if any(it in questions for it in parts[-1]):
            is_apart = bool(own - before) or questions[-1].index >= clause.index
        else:
            is_another = own.isdisjoint(before) and (bool(own) or clause in questions)
            is_apart = bool(before) and is_another and (last.end < clause.start or bool(own))
        parts += [[]] * is_apart
        parts[-1].append(clause)
    return parts

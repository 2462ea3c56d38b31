"""Whether a message that seemed to be read meant more than the rules made of it (我妈也来, 要最便宜的那种).

A logistic regression over signs that hold in any domain. benchmarks/train_suspicion.py fits its weights.
"""

import math
from collections.abc import Iterator, Mapping

from ..domain.slot_roles import counts_people
from ..language.text import fold
from ..language.value_rules import pattern
from ..state import commands as do
from ..state.model import Option, Question
from ..support.resources import rule_file
from .clauses import Clause
from .tokens import Declared
from .work import Work

_CUES = ("reason", "aside", "remark", "polar", "fact", "want", "note", "negate", "drop", "replace", "all", "rethink")
_CLASSES = ("past", "besides", "of_that_kind", "degree", "modal", "done", "third_person")


def suspect(work: Work, clauses: list[Clause]) -> None:
    """Raise a doubt about the clause with most unread words, if something has probably been missed."""
    unread = [clause for clause in clauses if clause.residue and clause not in work.answered and not clause.has("wait")]
    if unread:
        found, model = work.found, rule_file("suspicion")
        found.signs = _signs(work, clauses, unread)
        found.suspicion = probability(found.signs, model["weights"])
        clause = max(unread, key=lambda clause: len(clause.residue))
        if found.suspicion >= float(model["hold"]) and (option := _bare_figures(work)):
            work.draft.retract()
            work.ask_whether("unread", clause, option)
        elif found.suspicion >= float(model["ask"]):
            work.doubt("unread", clause)


def suspect_headcount(work: Work, clauses: list[Clause]) -> None:
    """确认，我妈也来: a yes must not go through beside a change in the number of people."""
    task = work.subject
    if task is None or not work.intent(task).confirm or work.found.doubts or not work.unread:
        return
    counts = [it for it in work.slots(task) if counts_people(it)]
    changed = {name for name, it in task.slots.items() if it.turn == work.state.turn}
    if counts and not any(it.name in changed or (task.id, it.name) in work.given for it in counts):
        said = (it for it in clauses if it.residue and pattern("grounds.comes_or_goes").search(fold(it.typed)))
        # 朋友来不了，不订了 gives up the task, and not one place.
        if (clause := next(said, None)) and not any(_gives_up(it) for it in clauses if it is not clause):
            work.ask_for("unread", clause, task, counts[0].name)


def _gives_up(clause: Clause) -> bool:
    return clause.has("drop") and not (clause.residue or clause.values or clause.holds("third_person"))


def suspect_absence(work: Work, clauses: list[Clause]) -> None:
    """我们去不成了, with nothing else: the user will think that the booking is dealt with."""
    task, found = work.subject, work.found
    if task is None or work.understood or found.doubts or found.faq or not work.intent(task).confirm:
        return
    clause = next((it for it in clauses if pattern("grounds.not_coming").search(fold(it.typed)) and not it.asks), None)
    if clause and not any(it.values or it.has("wait", "keep") for it in clauses):
        acted = work.state.has_effect(task)  # then this is already the question that undoing the action needs
        option = Option(task.id, (do.Cancel(task.id),))
        work.doubt("unread", clause, Question("cancel" if acted else "whether", task.id, options=(option,)))


def _bare_figures(work: Work) -> Option | None:
    """The message's changes, if they only put numbers or times into one task: those are often the terms of a sum."""
    edits = [it for it in work.draft.commands if not isinstance(it, do.Focus | do.AddNote)]
    sets = [it for it in edits if isinstance(it, do.Set)]
    if not sets or len(sets) < len(edits) or len({it.task for it in sets}) > 1 or work.found.settled:
        return None
    intent = work.intent(work.state.task(sets[0].task))
    figures = intent.confirm and all(intent.slots[it.slot].type in ("number", "money", "date", "time") for it in sets)
    return Option(sets[0].task, tuple(sets)) if figures else None


def probability(signs: Mapping[str, float], weights: Mapping[str, str | float]) -> float:
    total = float(weights["bias"]) + sum(float(weights.get(name, 0)) * value for name, value in signs.items())
    return 1 / (1 + math.exp(-total))


def _signs(work: Work, clauses: list[Clause], unread: list[Clause]) -> dict[str, float]:
    size = sum(len(token.text) for clause in unread for token in clause.residue)
    stated = sum(len(token.text) for clause in unread if not clause.asks for token in clause.residue)
    found = {"unread": math.log1p(size), "unread_statement": math.log1p(stated)}
    found["values_read"] = math.log1p(len(work.given))
    return found | dict.fromkeys((*_of_words(clauses, unread), *_of_effect(work, clauses, unread)), 1.0)


def _of_words(clauses: list[Clause], unread: list[Clause]) -> Iterator[str]:
    yield from (f"cue_{meaning}" for meaning in _CUES if any(clause.has(meaning) for clause in unread))
    yield from (f"word_{name}" for name in _CLASSES if any(clause.holds(name) for clause in unread))
    if len(unread) == len(clauses):
        yield "every_clause"
    if unread[-1] is clauses[-1]:
        yield "last_clause"
    if any(token.names_slot for clause in unread for token in clause.tokens):
        yield "slot_named"
    if any(token.symbol in ("<count>", "<number>", "<money>") for clause in unread for token in clause.tokens):
        yield "number"


def _of_effect(work: Work, clauses: list[Clause], unread: list[Clause]) -> Iterator[str]:
    commands = [it for it in work.draft.commands if not isinstance(it, do.Focus)]
    sets = [it for it in commands if isinstance(it, do.Set) and it.source is None]
    task, before = work.subject, work.draft.before
    missing = work.draft.scene.missing(task) if task else []
    said = {value for values in work.given.values() for value in map(str, values)}
    facts = {
        "no_task": not work.state.live,
        "no_change": all(isinstance(it, do.AddNote) for it in commands),
        "no_value": not sets,
        "noted": any(isinstance(it, do.AddNote) for it in commands),
        "opened": any(isinstance(it, do.Open) for it in commands),
        "closed": any(isinstance(it, do.Cancel | do.Finish | do.Clear | do.Undo | do.Reopen) for it in commands),
        "marked_change": bool(sets)
        and any(
            it.has("replace", "correct", "rethink", "revert", "more", "less", "later", "earlier") for it in clauses
        ),
        "value_amid_unread": any(
            token.typed == it.words for it in sets for clause in unread for token in clause.values
        ),
        "value_unused": any(
            it.value not in said for clause in unread for token in clause.values for it in token.all(Declared)
        ),
        "question_unanswered": bool(missing) and task is not None and work.is_asked(task, missing[0]),
        "complete": task is not None and not missing,
        "bool_unset": task is not None
        and any(it.type == "bool" and it.name not in task.slots for it in work.slots(task)),
        "unanswered": "unanswered" in work.found.talk,
        "asks_what": any(clause.holds("what", "how_much") for clause in unread),
        "before_request": bool(sets) and not any(it.values for it in unread) and unread[-1] is not clauses[-1],
        "choice_missing": any(slot.type == "choice" for slot in missing[:1]),
        "read_back": before.question is not None and before.question.kind == "confirm",
        "lookup": task is not None and not work.intent(task).confirm,
        "talk": not {"wait", "keep", "thanks", "bye", "human", "recap", "repeat"}.isdisjoint(work.found.talk),
    }
    return (name for name, holds in facts.items() if holds)

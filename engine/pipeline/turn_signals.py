"""Says how a turn went for the customer, which is what misses, lessons and figures are made from."""

from ..api.turn import Json
from ..language.value_rules import pattern
from ..policy.handoff import cause_of
from ..policy.report import Report
from ..reply.compose import is_unread_remark
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import Question, State
from ..understanding.result import Understanding
from ..wording.words import Words

_GUESSES = ("suggestion", "whether")


def signals(draft: Draft, found: Understanding, report: Report, after: State) -> Json:
    """What is empty is left out. `Signals` in insights/digests.py describes the keys."""
    miss, words = _miss(draft, found, report)
    own = {
        "miss": miss,
        "words": words,
        "meant": _meant(draft, found),
        "guess": _answer_to_guess(draft, found),
        "pleased": found.agrees or bool(pattern("misses.pleased").search(found.text.folded)),
        "asking": _asking(after, after.question),
        "person": report.wants_person and (report.no_person or cause_of(report)),
    }
    return {key: it for key, it in own.items() if it}


def _miss(draft: Draft, found: Understanding, report: Report) -> tuple[str, str]:
    """Its kind, and the words that it is about if the rest of the message was dealt with."""
    is_partial = bool(draft.commands or found.is_answered or report.quotes)
    for doubt in found.doubts:
        if not doubt.reason.startswith("which") or doubt.is_guess:
            is_guess = doubt.question is not None and doubt.question.kind in _GUESSES
            return "unclear" if is_guess else "not_understood", doubt.words * is_partial
    if found.unanswered:
        return "unanswered", found.unanswered[0]
    if report.quotes or report.chat or report.wants_person:
        return "", ""
    if "rest_unanswered" in found.talk or ("unanswered" in found.talk and not (found.faq or report.completed)):
        return "unanswered", ""
    is_idle = not (is_partial or draft.refused or found.settled or found.agrees or report.apology)
    return "not_understood" * (is_idle and is_unread_remark(Words(draft.scene, draft.state), found)), ""


def _meant(draft: Draft, found: Understanding) -> Json | None:
    """The one entry, intent or value that the turn settled on, as a lesson names it."""
    domain = draft.scene.domain
    meant = [{"faq": domain.faq[at].id or domain.faq[at].questions[0]} for at in found.faq]
    meant += [{"intent": it.intent} for it in draft.commands if isinstance(it, do.Open)]
    meant += [{"intent": it} for it in found.asked_again]
    sets = [it for it in draft.commands if isinstance(it, do.Set)]
    if not meant and len(sets) == 1 and (task := draft.state.find(sets[0].task)):
        value = sets[0].value[-1] if isinstance(sets[0].value, list) and sets[0].value else sets[0].value
        if isinstance(value, str) and value in draft.scene.slot(task, sets[0].slot).values:
            return {"slot": sets[0].slot, "value": value}
    return meant[0] if len(meant) == 1 else None


def _answer_to_guess(draft: Draft, found: Understanding) -> str:
    asked = draft.before.question
    if asked is None or asked.kind not in _GUESSES:
        return ""
    if "none_of_these" in found.talk or (found.settled and "keep" in found.talk):
        return "declined"
    return "picked" * found.settled


def _asking(state: State, question: Question | None) -> Json | None:
    task = state.find(question.task) if question and question.kind in ("slot", "confirm") else None
    return {"intent": task.intent, "slot": question.slot} if task and question else None

"""A customer who has had enough gets one apology, and then a person."""

from .. import limits
from ..language.text import bare, fold
from ..language.value_rules import pattern
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import evolve
from ..understanding.result import Understanding
from .handoff import has_people, on_duty
from .report import HandoffReason, Report

_SHORTEST_QUESTION = 4  # characters; 好的 and 在吗 are said twice for other reasons


def calm_down(draft: Draft, found: Understanding, report: Report, message: str) -> None:
    """A threat goes to a person at once, unless the domain has a task for it. Other signs do the second time."""
    state = draft.state
    moves_on = found.agrees or any(isinstance(it, do.Open | do.Set | do.Cancel) for it in draft.commands)
    sign = _sign(draft, found, message, moves_on)
    if sign is None:
        _note_impatience(draft, found)
        draft.state = evolve(state, upset=False) if state.upset and (draft.consent or "thanks" in found.talk) else state
        return
    is_taken_up = _is_taken_up(draft, found)
    is_due = (sign == "threat" and not is_taken_up) or (state.upset and not moves_on)
    to_person = is_due and has_people(draft.scene.domain) and on_duty(draft.scene.domain.handoff, draft.scene.now)
    if not state.upset or (is_due and not to_person):
        report.apology = "repeated" if sign == "repeated" else "upset"
    elif to_person:
        report.apology, found.faq, report.quotes = "again", [] if sign == "repeated" else found.faq, []
    if not moves_on:  # 你们这什么破店 is no question that the bot cannot answer
        vague = [it for it in found.doubts if it.question is None or it.is_guess]
        found.resolve(vague if sign != "repeated" or is_due else [])
        found.talk = [
            it for it in found.talk if sign == "repeated" or it not in ("remark", "unanswered", "face", "repeat")
        ]
    if is_due and has_people(draft.scene.domain) and not report.wants_person:
        report.wants_person, report.handoff_reason = True, sign
    draft.state = evolve(state, upset=True)


def _note_impatience(draft: Draft, found: Understanding) -> None:
    """都五天了, after an answer, is no new question."""
    is_idle = not (draft.commands or found.is_answered or found.again or found.may_ask or draft.state.unfinished)
    is_after_answer = bool(draft.state.live or draft.before.topic)
    if is_idle and is_after_answer and pattern("upset.pressing").search(found.text.folded):
        found.resolve(found.doubts)
        found.talk = ["pressing"]


def _sign(draft: Draft, found: Understanding, message: str, moves_on: bool) -> HandoffReason | None:
    text = fold(message)
    if not found.agrees and not (found.faq and found.sure):  # the FAQ may have an entry on 骗子 or 差评
        if _holds("threat", text):
            return "threat"
        if _holds("anger", text):
            return "upset"
    words = bare(message)[: limits.RECENT_LENGTH]
    is_again = len(words) >= _SHORTEST_QUESTION and any(bare(it) == words for it, _ in draft.state.recent[-2:])
    is_idle = not (moves_on or found.settled or found.again or {"repeat", "human"} & set(found.talk))
    return "repeated" if is_again and is_idle and found.may_ask else None


def _holds(sign: str, text: str) -> bool:
    signs = pattern(f"upset.{sign}").finditer(text)
    return any(not pattern("upset.not_meant").search(text, max(0, it.start() - 8), it.start()) for it in signs)


def _is_taken_up(draft: Draft, found: Understanding) -> bool:
    """Whether the words of the threat name an intent, or are part of a value such as a complaint's text."""
    named = [it.text for it in found.tokens if it.intents and draft.commands]
    given = [fold(it.words) for it in draft.commands if isinstance(it, do.Set)]
    threats = [it[0] for it in pattern("upset.threat").finditer(found.text.folded)]
    return all(any(name in it for name in named) or any(it in words for words in given) for it in threats)

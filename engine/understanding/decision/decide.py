"""Turns ranked readings into what is done: sure, likely and said back, or asked about."""

from dataclasses import dataclass

from ..candidates.proposals import Proposals
from ..result import Doubt
from ..scoring.scorer import Scorer
from .attachments import Attachments, attach
from .conclusion import Conclusion
from .confidence import confidence, signs_of
from .hedging import hedge
from .leftovers import ask_about_leftovers
from .notes import take_notes
from .readings import Reading
from .talk import note_talk

_LOST, _RIGHT_TO_ASK, _NEVER_CERTAIN = 0.5, 0.85, 0.9999


@dataclass(frozen=True)
class Decision:
    conclusion: Conclusion
    confidence: float  # that the best reading is wholly right
    signs: list[str]
    sure: bool


def conclude(proposals: Proposals, reading: Reading, attachments: Attachments = (), asks: bool = True) -> Conclusion:
    found = Conclusion(proposals, reading.then(()))
    note_talk(found)
    take_notes(found)
    attach(found, attachments)
    if asks:
        ask_about_leftovers(found)
    return found


def decide(scorer: Scorer, readings: list[Reading], attachments: Attachments) -> Decision:
    found, weights = conclude(scorer.proposals, readings[0], attachments), scorer.weights
    signs = signs_of(scorer, found)
    topics = scorer.now.topics
    is_all_matched = topics.is_taught or (bool(topics.spent) and topics.spent.issuperset(scorer.now.clauses))
    chance = 1 if is_all_matched else confidence(weights, signs)
    is_unlikely = chance < weights.of("thresholds", "ask")
    if (is_unlikely or found.doubts) and not found.draft.refused and not _is_specific(found):
        found = _asking(found, readings, attachments)
    sure = weights.of("thresholds", "sure")
    if found.doubts and chance >= _RIGHT_TO_ASK and not any(map(found.unread, found.now.clauses)):
        chance = max(chance, sure)  # unless it is lost, it asks what only the customer can answer
    chance = round(min(chance, topics.probability, _LOST if _is_lost(found) else _NEVER_CERTAIN), 4)
    return Decision(found, chance, signs, chance >= sure)


def _is_lost(found: Conclusion) -> bool:
    """Whether it asks for want of understanding, and not what only the customer can answer."""
    has_unread = any(map(found.unread, found.now.clauses))
    is_vague = has_unread and not all(it.reason.startswith("which") for it in found.doubts)
    return is_vague or any(it.question is None or it.is_guess for it in found.doubts)


def _is_specific(found: Conclusion) -> bool:
    return any(it.question for it in found.doubts)


def _asking(found: Conclusion, readings: list[Reading], attachments: Attachments) -> Conclusion:
    if asked := hedge(readings, is_lost=bool(found.doubts)):
        found = conclude(found.proposals, asked.reading, attachments, asks=False)
        found.talk = [it for it in found.talk if it not in ("remark", "unanswered", "keep", "nothing_to_cancel")]
        words = found.now.analysis.words_of(asked.clause)
        found.doubts.append(Doubt(asked.reason, words, asked.question, is_guess=True))
    elif not found.doubts:
        known = found.read | found.noted
        unused = [it for it in found.now.clauses if not all(one in known or one.is_filler for one in it.tokens)]
        unused = [it for it in unused if found.unread(it) or it not in found.used]
        unused = [it for it in unused if it.values or it not in found.now.topics.excused]
        if unused:
            weights = {it: len(found.unread(it)) + len(it.values) * (it not in found.used) for it in unused}
            found.doubt("unread", max(unused, key=weights.__getitem__))
    return found

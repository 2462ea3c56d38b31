"""Gives one part of a message its outcome, by the matcher's probabilities: it is taken, suggested, or left."""

from collections.abc import Iterable

from ... import limits
from ...matching.matcher import QUOTED, TAKEN, Ranked
from ...matching.targets import Target
from ...matching.terms import moods
from ..decision.readings import Reading
from ..situation import Situation
from .ranking import Part

_KEPT = 0.45  # for a task that the reading opens too, and that is said back
_TAKEN_IN_PASSING = 0.9  # in a conversation, for an intent and for what is no question
_WORTH_SUGGESTING, _WORTH_INTERRUPTING = 0.17, 0.4  # all suggestions together; on their own, and beside something else
_ALSO_SUGGESTED = 0.04  # beside the best one, as a share of its probability
_PASSING = ("suggestion", "whether")
_RIVAL = 0.15  # an entry or an intent beside which a weak passage is not quoted


def is_kept(reading: Reading, part: Part) -> bool:
    """Whether the tasks that the reading opens stand. In a conversation it knows more than the matcher does."""
    best = part.ranked[0].target if part.ranked else None
    if any(it.differs and it.target.kind == "intent" and {it.target.name} == part.opened for it in part.ranked):
        return False
    if reading.now.live:
        return bool(part.opened) and not (best and best.kind != "intent" and part.asks and part.best >= TAKEN)
    return bool(part.opened) and part.chance_of(part.opened) >= max(_KEPT, part.best)


def choice(reading: Reading, part: Part) -> Target | None:
    """The target that is likely enough to go ahead with."""
    if not part.ranked or part.ranked[0].differs or part.ranked[0].is_faint:
        return None
    now, target = reading.now, part.ranked[0].target
    if target.kind == "intent":
        least = _TAKEN_IN_PASSING if now.live else TAKEN
        is_barred = now.has("either") or (now.live and reading.steps) or (part.best < 1 and _asks_of(now, part, target))
        return target if part.best >= least and not is_barred else None
    if not part.asks and now.state.topic.endswith(f" {target.title}"):  # it goes on from that very answer
        return None
    if now.live and not part.asks:
        return target if part.best >= _TAKEN_IN_PASSING and not part.has("want") else None
    rival = max((it.probability for it in part.ranked if it.target.kind != "passage"), default=0)
    return target if part.best >= (QUOTED if target.kind == "passage" and rival < _RIVAL else TAKEN) else None


def suggestions(reading: Reading, part: Part, is_beside: bool) -> list[Target]:
    """`is_beside`: another part of the message has been dealt with."""
    now = reading.now
    is_beside = is_beside or bool(now.state.unfinished) or (bool(now.live) and bool(reading.steps))
    is_remark = not part.asks and part.has("remark", "liking")
    # Suggestions must not take the place of a question that holds a change or a cancellation.
    holds = now.question is not None and bool(now.question.options) and now.question.kind not in _PASSING
    if (is_beside and not part.asks) or (is_remark and now.live) or holds:
        return []
    best = [it for it in part.ranked if not it.is_faint and _may_suggest(now, part, it, is_beside)][
        : limits.SUGGESTIONS
    ]
    best = [it for it in best if it.probability >= best[0].probability * _ALSO_SUGGESTED]
    if is_beside or now.live or is_remark:
        is_worth = bool(best) and best[0].probability >= _WORTH_INTERRUPTING
    else:
        is_worth = sum(it.probability for it in best) >= _WORTH_SUGGESTING
    return distinct(it.target for it in best) if is_worth else []


def distinct(targets: Iterable[Target]) -> list[Target]:
    """The first of each title, since a customer could not tell the others from it."""
    found: dict[str, Target] = {}
    for it in targets:
        found.setdefault(it.title, it)
    return list(found.values())


def _may_suggest(now: Situation, part: Part, ranked: Ranked, is_beside: bool) -> bool:
    """Whoever asks a price would rather hear that the bot does not know it than be offered a booking."""
    target = ranked.target
    if target.kind != "intent" or (is_beside and now.live):
        return target.kind == "faq"
    asks_of_it = _asks_of(now, part, target) and not any(it.holds("how") for it in part.clauses)
    return not ranked.differs and (not asks_of_it or ranked.probability >= 2 * _RIVAL)


def _asks_of(now: Situation, part: Part, intent: Target) -> bool:
    """包间有最低消费吗 asks about an order, where 能开发票吗 asks for one."""
    is_request = not part.has("fact") and moods()["whether"].search(part.text) is not None
    return now.scene.domain.intents[intent.name].confirm and part.has("fact", "polar") and not is_request

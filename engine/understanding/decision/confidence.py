"""Estimates whether the best reading is wholly right, also where the right one was never proposed."""

from collections.abc import Iterator
from math import exp

from ...language.words import part_of_speech
from ..analysis.text_kinds import text_kind
from ..candidates.candidate import level
from ..scoring.scorer import Scorer
from ..scoring.state_features import holding
from ..scoring.weights import Weights
from ..situation import NEW
from .conclusion import Conclusion
from .readings import Reading

_ODDS = (0.4, 0.5, 0.6, 0.7, 0.8, 0.87, 0.92, 0.95, 0.97, 0.985, 0.995)


def confidence(weights: Weights, signs: list[str]) -> float:
    return 1 / (1 + exp(-weights.total("confidence", signs)))


def signs_of(scorer: Scorer, found: Conclusion) -> list[str]:
    """A threshold that is passed counts along with all below it, which lets a linear model follow a curve."""
    probability = found.reading.probability
    signs = ["bias", *(f"probability>{it}" for it in _ODDS if probability > it)]
    signs += [f"doubt:{it.reason}" for it in found.doubts] + [f"talk:{it}" for it in found.talk]
    signs += [*_of_steps(scorer, found.reading), *_of_unread(found), *_of_unused(scorer, found), *_of_task(found)]
    return list(dict.fromkeys(signs))


def _of_steps(scorer: Scorer, reading: Reading) -> Iterator[str]:
    yield f"steps:{level(len(reading.steps), 0, 1, 2, 4)}"
    taken = [it for step in reading.steps for it in (step.candidate, step.opening) if it]
    yield f"cues:{'+'.join(sorted(set(map(scorer.verdict, taken))))}"
    yield from (f"cues:{it.act}:{scorer.verdict(it)}" for it in taken)
    for step in reading.steps:
        it = step.candidate
        yield f"{it.act}:{it.source}"
        yield from (f"weak_step<{bound}" for bound in (0, 2, 4) if it.act != "open" and scorer.score(it) < bound)
        if it.slot and it.act == "set":
            yield f"{holding(it)}:amid_unread={bool(it.span.clause.residue) and it.source != 'text'}"
        if it.source == "text" and it.slot:
            yield f"text:{text_kind(it.slot)}:asked={scorer.now.is_asked(it.task, it.slot)}"
        if step.opening:
            yield f"opens:unread={bool(step.opening.span.clause.residue)}:asks={step.opening.span.clause.asks}"
            yield from (f"weak_opening<{bound}" for bound in (-2, 0, 2) if scorer.score(step.opening) < bound)
            yield f"opens:{step.opening.source}"


def _of_unread(found: Conclusion) -> Iterator[str]:
    changed = f"changed={found.has_changed}"
    clauses = [it for it in found.now.clauses if found.unread(it)]
    size = sum(len(token.text) for it in clauses for token in found.unread(it))
    yield from (f"unread>{bound}:{changed}" for bound in (0, 1, 3, 6, 10) if size > bound)
    for clause in clauses:
        mood = "question" if clause.asks else "statement"
        yield f"unread_{mood}:in_used_clause={clause in found.used}"
        yield from (f"unread_{mood}:{it}" for it in clause.meanings)
        yield from (f"unread:{part_of_speech(it.text)[:1]}:{mood}" for it in found.unread(clause))
    yield from (f"left={it.text}" for it in found.now.analysis.words if it not in found.read and not it.readings)
    if found.noted:
        yield "noted"


def _of_unused(scorer: Scorer, found: Conclusion) -> Iterator[str]:
    now = found.now
    for token in now.analysis.words:
        if token not in found.read and token.readings:
            span = now.analysis.span_of(token)
            yield f"unused:{token.symbol}:asks={span.clause.asks}:negated={span.negated or span.old}"
    for clause in (it for it in now.clauses if it not in found.used):
        yield from (f"idle_clause:{it}" for it in clause.meanings)
    taken = {it.candidate for it in found.reading.steps}
    free = (it for it in found.proposals.candidates if it not in taken and it.span.tokens[0] not in found.read)
    opened = {it.candidate.task.intent for it in found.reading.steps}
    for it in (it for it in free if it.task.id != NEW or it.act == "open" or it.task.intent in opened):
        yield from (f"passed_over:{it.act}:{it.source}>{bound}" for bound in (-5, -3, -1) if scorer.score(it) > bound)
        yield from [f"passed_over:{it.act}:cues_for"] * (scorer.verdict(it) == "for")


def _of_task(found: Conclusion) -> Iterator[str]:
    now, task = found.now, found.subject
    left = any(map(found.unread, now.clauses))
    if task is None:
        yield from (f"no_task:unread={left}", f"no_task:faq={bool(now.topics.answers)}:asks={now.has('fact', 'polar')}")
        return
    if now.asked and (asked := found.draft.state.find(now.asked[0].id)) and now.asked[1].name not in asked.slots:
        yield f"unanswered:{now.asked[1].type}:unread={left}:changed={found.has_changed}"
    if now.question:
        yield f"question:{now.question.kind}:changed={found.has_changed}"
    is_new = task.opened == now.state.turn
    for slot in now.intent(task).slots.values() if left or is_new else ():
        if slot.name not in task.slots and slot.type in ("choice", "bool", "text"):
            kind = text_kind(slot) if slot.type == "text" else slot.type
            yield f"empty:{kind}:required={slot.required}:opened={is_new}:unread={left}"

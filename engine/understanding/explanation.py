"""The best readings of a message and the features that decided between them, for `/why` and the console."""

from collections import defaultdict
from heapq import nlargest
from typing import Any

from ..api.json_values import copied
from .decision.readings import Reading
from .scoring.scorer import Scorer
from .scoring.sequences import Step
from .scoring.weights import Block, Weights
from .topics.verdict import Topics

_READINGS, _FEATURES = 3, 5
_WORTH_SHOWING = 0.01


def blocks_of(scorer: Scorer, step: Step) -> list[Block]:
    opening = scorer.blocks(step.opening) if step.opening and step.opening is not step.candidate else []
    return [*scorer.blocks(step.candidate), *opening, *step.context]


def explain(scorer: Scorer, readings: list[Reading]) -> list[dict[str, Any]]:
    """Each loser has the features that told most against it."""
    shown = readings[:_READINGS]
    features = [{name: -lead for name, lead in _lead(scorer, shown[0], it)} for it in shown]
    return [
        {"probability": round(it.probability, 3), "steps": list(map(_step, it.steps)), "features": own}
        for it, own in zip(shown, features, strict=True)
    ]


def explain_matches(topics: Topics) -> list[dict[str, Any]]:
    return [
        {"words": words, "kind": it.kind, "name": it.name, "probability": round(probability, 3)}
        for words, ranked in topics.ranked.items()
        for it, probability, *_ in ranked[:_READINGS]
        if probability >= _WORTH_SHOWING
    ]


def _lead(scorer: Scorer, winner: Reading, loser: Reading) -> list[tuple[str, float]]:
    """The features that did most to put the winner ahead."""
    totals = defaultdict[tuple[str, str], float](float)
    for sign, one, other in ((1, winner, loser), (-1, loser, winner)):
        for step in (it for it in one.steps if it not in other.steps):
            for group, features in blocks_of(scorer, step):
                table = scorer.weights.groups.get(group, {})
                for name in filter(table.__contains__, features):
                    totals[group, name] += sign * table[name]
    best = nlargest(_FEATURES, ((round(total, 2), key) for key, total in totals.items() if total > 0))
    return [(f"{group}: {name}", total) for total, (group, name) in best]


def _step(step: Step) -> dict[str, Any]:
    it = step.candidate
    task = f"{it.task.intent} #{step.task}" if isinstance(step.task, int) else f"new {it.task.intent}"
    slot = {"slot": it.slot.name, "label": it.slot.label, "value": copied(it.value)} if it.slot else {}
    return {"words": it.span.typed, "act": it.act, "task": task, **slot, "source": it.source}


def weightiest_signs(weights: Weights, signs: list[str]) -> dict[str, float]:
    """Those that lowered the confidence most."""
    against = sorted((weights.of("confidence", it), it) for it in signs if it != "bias")
    return {name: round(-weight, 2) for weight, name in against[:_FEATURES] if weight < 0}

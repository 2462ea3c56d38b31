"""The share of turns sent to a model against the errors left, at each setting of `send_below`."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence

from ..api.turn import Json
from ..llm.calls import was_sent
from ..llm.settings import SURE
from .names import RULES, RULES_AND_MODEL

IsError = Callable[[Json], bool | None]  # of a turn's row; None if the turn did not start from a right state


def curve(rows: Mapping[str, Sequence[Json]], is_error: IsError, configured: float) -> Json | None:
    """Draws the curve from the rows of `rules`, and measures `rules+model` beside it. None if the rules did not run."""
    if not (turns := rows.get(RULES)):
        return None
    verdicts = list(map(is_error, turns))
    judged, errors = len(turns) - verdicts.count(None), verdicts.count(True)
    every, wrong = _confidences(turns), _confidences([it for it in turns if is_error(it)])
    points = {
        it: _point(it, bisect_left(every, it), len(turns), errors - bisect_left(wrong, it), judged)
        for it in sorted({0, SURE, configured, 1, *every})
    }
    with_model = rows.get(RULES_AND_MODEL)
    return {
        "turns": len(turns),
        "judged": judged,
        "default": points[SURE],
        "configured": points[configured],
        "measured": _measured(with_model, is_error, configured) if with_model else None,
        "points": list(points.values()),
    }


def point_for_share(curve: Json, percent: float) -> Json:
    """Finds the point that sends the most turns within this share. Of equals it is the lowest, so none is 0."""
    within: list[Json] = [it for it in curve["points"] if 100 * it["sent"] / curve["turns"] <= percent]
    return max(within, key=lambda it: it["sent"])


def _confidences(turns: Sequence[Json]) -> list[float]:
    return sorted(it["confidence"] for it in turns if it["confidence"] is not None)


def _measured(turns: Sequence[Json], is_error: IsError, setting: float) -> Json:
    """Counts the turns that were sent to be understood, as the dial governs no other job, and every error."""
    sent = sum(any(call["job"] == "understand" and was_sent(call) for call in it["calls"]) for it in turns)
    verdicts = list(map(is_error, turns))
    return _point(setting, sent, len(turns), verdicts.count(True), len(turns) - verdicts.count(None))


def _point(setting: float, sent: int, turns: int, errors: int, judged: int) -> Json:
    return {
        "send_below": setting,
        "sent": sent,
        "sent_percent": round(100 * sent / turns, 1),
        "errors": errors,
        "errors_percent": round(100 * errors / judged, 1),  # a first turn is always judged
    }

"""What `gaikou eval` prints of cost against accuracy."""

from collections.abc import Iterator

from ..api.turn import Json
from ..evaluation.curve import point_for_share
from ..evaluation.names import RULES_AND_MODEL

_VARIABLE = "GAIKOU_LLM_SEND_BELOW"
_SHARES = (0, 10, 25, 50)  # percentages of turns that get a row


def curve_lines(curve: Json | None, share: float | None) -> Iterator[str]:
    """Words the setting for a share of turns, or a short table if no share is given."""
    if not curve:
        return
    yield from _table(curve) if share is None else _choice(curve, share)
    yield "Errors left assume that the model mends every turn it gets, so they are a floor."
    if it := curve["measured"]:
        yield f"Measured with {RULES_AND_MODEL} at {it['send_below']:g}: {_outcome(it)}."


def _table(curve: Json) -> Iterator[str]:
    points = [*(_nearest(curve, it) for it in _SHARES), curve["points"][-1]]
    rows = {it["send_below"]: it for it in (*points, curve["default"], curve["configured"])}
    yield f"{_VARIABLE}  turns sent     errors left"
    for setting, it in sorted(rows.items()):
        mark = next((name for name in ("default", "configured") if curve[name] == it), "")
        yield f"{setting:<21g}{it['sent_percent']:11.1f}%{_errors(it):>16}  {mark}".rstrip()


def _choice(curve: Json, share: float) -> Iterator[str]:
    point = point_for_share(curve, share)
    yield f"To send at most {share:g}% of turns: {_VARIABLE}={point['send_below']:g}"
    yield f"On these cases: {_outcome(point)}, against {_errors(curve['points'][0])} with none sent."
    # Turns of equal confidence go together, so the share may fall far short.
    if (near := _nearest(curve, share))["sent"] > point["sent"]:
        yield f"Nearer, but over it, is {near['send_below']:g}: {_outcome(near)}."


def _nearest(curve: Json, share: float) -> Json:
    points: list[Json] = curve["points"]
    return min(points, key=lambda it: abs(it["sent_percent"] - share))


def _outcome(point: Json) -> str:
    return f"{point['sent_percent']:.1f}% sent, errors left {_errors(point)}"


def _errors(point: Json) -> str:
    return f"{point['errors']} ({point['errors_percent']:.1f}%)"

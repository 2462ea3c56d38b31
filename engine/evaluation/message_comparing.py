"""How a run of first messages differs from an earlier one. Messages are paired by words and label, as rows shift."""

from typing import Literal

from pydantic import BaseModel

from ..api.turn import Json
from .names import MESSAGE_FIGURES

# How well each outcome serves the customer.
_RANKS = {"wrong": 0, "missed": 1, "quoted": 1, "declined": 1, "offered": 2, "right": 3}


class _Outcome(BaseModel):
    row: int
    label: str
    message: str
    outcome: Literal["right", "offered", "wrong", "missed", "quoted", "declined"]


class _Strategy(BaseModel):
    right: float | None
    reached: float | None
    wrong: float | None
    outcomes: list[_Outcome]
    unanswered_rows: list[int]


class StoredRun(BaseModel):
    """What a comparison needs of an earlier summary."""

    kind: str
    domain: str
    finished: str
    send_below: float | None = None
    strategies: dict[str, _Strategy]


def compare_messages(summary: Json, earlier: Json) -> Json:
    """The change in each figure, and the messages that fared worse or better, for each strategy of both runs."""
    both = {
        name: (it, earlier["strategies"][name])
        for name, it in summary["strategies"].items()
        if name in earlier["strategies"]
    }
    return {
        "finished": earlier["finished"],
        "same_messages": all(_messages(now) == _messages(then) for now, then in both.values()),
        "strategies": {name: _changes(now, then) for name, (now, then) in both.items()},
    }


def _changes(now: Json, then: Json) -> Json:
    before = {_key(it): it["outcome"] for it in _answered(then)}
    pairs = [it | {"was": before[_key(it)]} for it in _answered(now) if _key(it) in before]
    figures = (it for it in MESSAGE_FIGURES if now[it] is not None and then[it] is not None)
    return {
        "change": {it: round(now[it] - then[it], 1) for it in figures},
        "broken": [it for it in pairs if _RANKS[it["outcome"]] < _RANKS[it["was"]]],
        "fixed": [it for it in pairs if _RANKS[it["outcome"]] > _RANKS[it["was"]]],
        "not_compared": len(now["outcomes"]) - len(pairs),
    }


def _answered(strategy: Json) -> list[Json]:
    """A message whose model call got no answer says nothing of the bot."""
    unanswered = set(strategy["unanswered_rows"])
    return [it for it in strategy["outcomes"] if it["row"] not in unanswered]


def _messages(strategy: Json) -> list[tuple[str, str]]:
    return sorted(map(_key, strategy["outcomes"]))


def _key(outcome: Json) -> tuple[str, str]:
    return outcome["label"], outcome["message"]

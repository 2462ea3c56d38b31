"""What was said in a conversation. It is kept for people and for repeated messages: no turn reads it."""

import datetime as dt
from typing import Any, Literal

from ..api.turn import Json, Trace, Tracked, Turn
from ..errors import StoreError
from ..state.codec import VERSION, versioned
from ..support.jsonl import encoded

Kind = Literal["message", "track", "reply", "slots", "resume", "undelivered", "handled"]


def entry(kind: Kind, now: dt.datetime, turn: Turn | None, **given: Any) -> Json:
    """`given` is what the host passed. What is empty is left out."""
    answer = {"turn": {**vars(turn), "trace": vars(turn.trace)}} if turn else {}
    return {"kind": kind, "time": now.isoformat(), **{key: it for key, it in given.items() if it}, **answer}


def dumps(written: Json) -> bytes:
    return encoded({"version": VERSION, **written})


def loads(stored: bytes) -> Json:
    """An older entry may lack `buttons` and `sure` in its turn, and `readings` in its trace."""
    written = versioned(stored)[1]
    needed = (
        "kind",
        "time",
        "number",
        *(() if written.get("kind") in ("reply", "undelivered", "handled") else ("turn",)),
    )
    if lost := next((it for it in needed if it not in written), None):
        raise StoreError(f"the stored transcript is damaged: an entry has no `{lost}`")
    return written


def turn_in(written: Json) -> Turn:
    fields = {"sure": written["turn"]["route"] == "rules"} | written["turn"]
    return (Tracked if written["kind"] == "track" else Turn)(**fields | {"trace": Trace(**fields["trace"])})

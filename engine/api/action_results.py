"""Stands in for what an action returns, in a replay, a rebuilt chat or a webhook's answer."""

from collections.abc import Mapping
from typing import Any

from .actions import Offer, Refusal

SKIPPED = object()  # a replay that gives no result for this action
FAILED = object()  # a failure with no effect, which needs no word in the log
UNKNOWN = object()  # the same, where it may have had one
DONE = object()  # a success whose data is lost


def replayed(result: Mapping[str, Any]) -> Any:
    """What the action must have returned or raised, to be recorded so."""
    if result.get("$failed") or result.get("$unknown"):
        return UNKNOWN if result.get("$unknown") else FAILED
    if "$refusal" in result:
        return Refusal(result["$refusal"], result.get("$slot"), bool(result.get("$never_done")))
    data = {key: value for key, value in result.items() if key not in ("$offer", "$slot", "$never_done")}
    return Offer(result.get("$slot", ""), result["$offer"], data) if "$offer" in result else data

"""A transcript, written down as a test case that `gaikou replay` reads."""

from collections.abc import Sequence

from ..api.turn import Json
from ..domain import Domain


def as_case(case_id: str, domain: Domain, entries: Sequence[Json], context: Json | None = None) -> Json:
    """What the host did between two messages goes with the second, and a noted reply with the first."""
    turns: list[Json] = []
    between: Json = {}
    now = start = entries[0]["time"]
    for entry in entries:
        if entry["kind"] == "resume":
            between["resume"] = True
        elif entry["kind"] == "slots":
            more = _given(intent=entry.get("intent"), resume=between.pop("resume", False), results=_results(entry))
            between.setdefault("set_slots", []).append({"slots": entry.get("slots", {}), **more})
        elif entry["kind"] in ("message", "track"):
            turns.append(_turn(domain, entry, _given(now=entry["time"] != now and entry["time"]) | between))
            now, between = entry["time"], {}
        elif turns and entry["kind"] == "reply":
            turns[-1]["assistant"] = entry.get("text", "")
    return {"id": case_id, "now": start, **_given(context=context), "turns": turns}


def labels(domain: Domain, tasks: list[Json]) -> list[Json]:
    """Only a task that needs a yes carries its status."""
    confirmed = {name for name, intent in domain.intents.items() if intent.confirm}
    return [
        {"intent": it["intent"], "slots": it["slots"], **_given(status=it["intent"] in confirmed and it["status"])}
        for it in tasks
        if it["status"] != "cancelled"
    ]


def _turn(domain: Domain, entry: Json, before: Json) -> Json:
    extras = before | _given(
        tracked=entry["kind"] == "track", attachments=entry.get("attachments"), results=_results(entry)
    )
    return {"user": entry.get("text", ""), **extras, "state": labels(domain, entry["turn"]["tasks"])}


def _given(**fields: object) -> Json:
    return {key: value for key, value in fields.items() if value}


def _results(entry: Json) -> Json:
    """An action that was called more than once has a list."""
    results: dict[str, list[Json]] = {}
    for call in entry["turn"]["trace"]["calls"]:
        results.setdefault(call["name"], []).append(call["result"])
    return {name: answers[0] if len(answers) == 1 else answers for name, answers in results.items()}

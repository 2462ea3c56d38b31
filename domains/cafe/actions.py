"""The coffee shop's actions, over sample data."""

import datetime as dt
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from gaikou import ActionCall, Excluded, NoPreference, Range, Refusal

Json = dict[str, Any]

SAMPLE = json.loads(Path(__file__).with_name("sample.json").read_text(encoding="utf-8"))
REFUSALS = SAMPLE["refusals"]
OPEN = Range(*map(dt.time.fromisoformat, SAMPLE["hours"]))
MOST_CUPS = 20
DAYS_SEARCHED = 31


def order_drink(call: ActionCall) -> Json:
    if call.kind == "cancel":
        return {}
    extras = call.slots.get("extras")
    made = {
        "drink": _pick(call, "drink", SAMPLE["drinks"]),
        "size": _pick(call, "size", SAMPLE["sizes"]),
        "temperature": _pick(call, "temperature", SAMPLE["temperatures"]),
        "extras": extras if isinstance(extras, list) else [],
        "cups": _pick(call, "cups", range(1, MOST_CUPS + 1)),
    }
    each = SAMPLE["drinks"][made["drink"]] + SAMPLE["sizes"][made["size"]] + SAMPLE["extra_price"] * len(made["extras"])
    return _taken(call, made=made, total=each * made["cups"])


def deliver(call: ActionCall) -> Json:
    if call.kind == "cancel":
        return {}
    minutes, wish = SAMPLE["delivery"]["minutes"], call.slots.get("time")
    soonest = call.now + dt.timedelta(minutes=minutes)
    days = [call.now.date()] if wish else [call.now.date(), call.now.date() + dt.timedelta(1)]
    moments = [soonest, *_moments(call, days, wish)]
    arrives = next((it for it in moments if it >= soonest and _suits(it.time(), wish)), None)
    if arrives is None:
        raise Refusal(REFUSALS["no_delivery"].format(minutes=minutes), slot="time")
    return _taken(call, arrives=arrives, fee=SAMPLE["delivery"]["fee"])


def check_time(call: ActionCall) -> None:
    if not _times(call.slots["time"]):
        raise Refusal(REFUSALS["closed"])


def book_table(call: ActionCall) -> Json:
    if call.kind == "cancel":
        return {}
    days = _days(call.slots["date"], call.now.date())
    start = next((it for it in _moments(call, days, call.slots["time"]) if it > call.now), None)
    if start is None:
        raise Refusal(REFUSALS["past"], slot="time" if days else "date")
    # Of five or six guests, the table must seat six.
    wish = call.slots["guests"]
    open_ended = not isinstance(wish, Range) or wish.max is None
    guests = _pick(call, "guests", range(1, max(SAMPLE["seats"].values()) + 1)) if open_ended else wish.max
    areas = [area for area, seats in SAMPLE["seats"].items() if seats >= guests]
    area = next((area for area in areas if _fits(area, call.slots.get("area"))), None)
    if area is None:
        raise Refusal(REFUSALS["no_table"].format(guests=guests), slot="area")
    return _taken(call, table={"start": start, "area": area, "guests": guests})


def _taken(call: ActionCall, **details: Any) -> Json:
    number = (call.kind != "create" and call.data.get("number")) or call.idempotency_key[:4].upper()
    return {"number": number, "amended": call.kind == "amend", **details}


def _fits(value: Any, wish: Any) -> bool:
    """Whether a value meets a slot's wish, whatever its shape. An empty slot is None."""
    if wish is None or isinstance(wish, NoPreference):
        return True
    if isinstance(wish, Excluded):
        return not any(_fits(value, unwanted) for unwanted in wish.values)
    if isinstance(value, dt.time) and isinstance(wish, str | Range):
        low, high = (wish.min, wish.max) if isinstance(wish, Range) else (wish, wish)
        wish = Range(_clock(low, 0), _clock(high, 1))
    if isinstance(wish, Range):
        return (wish.min is None or wish.min <= value) and (wish.max is None or value <= wish.max)
    return bool(value == wish)


def _clock(time: dt.time | str | None, end: int) -> dt.time | None:
    """A time as it is, or one end of a part of the day."""
    return dt.time.fromisoformat(SAMPLE["day_parts"][time][end]) if isinstance(time, str) else time


def _pick(call: ActionCall, slot: str, choices: Iterable[Any]) -> Any:
    """The first choice that meets the slot's wish."""
    for choice in choices:
        if _fits(choice, call.slots.get(slot)):
            return choice
    raise Refusal(REFUSALS["nothing_left"], slot=slot)


def _suits(time: dt.time, wish: Any) -> bool:
    return _fits(time, OPEN) and _fits(time, wish)


def _times(wish: Any) -> list[dt.time]:
    """The times within opening hours that meet the wish: the one named, or else the quarter hours."""
    quarters = [dt.time(hour, minute) for hour in range(24) for minute in range(0, 60, 15)]
    return [time for time in ([wish] if isinstance(wish, dt.time) else quarters) if _suits(time, wish)]


def _days(wish: Any, today: dt.date) -> list[dt.date]:
    """The first days that meet the wish, from today on."""
    start = wish.min if isinstance(wish, Range) else wish
    first = max(start, today) if isinstance(start, dt.date) else today
    return [day for offset in range(DAYS_SEARCHED) if _fits(day := first + dt.timedelta(offset), wish)]


def _moments(call: ActionCall, days: list[dt.date], wish: Any) -> list[dt.datetime]:
    times = _times(wish)
    return [dt.datetime.combine(day, time, call.now.tzinfo) for day in days for time in times]

"""The travel bot's actions, over sample data. Nothing is really booked."""

import datetime as dt
import json
import math
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gaikou import ActionCall, Excluded, NoPreference, Range, Refusal

Json = dict[str, Any]

SAMPLE = json.loads(Path(__file__).with_name("sample.json").read_text(encoding="utf-8"))
REFUSALS = SAMPLE["refusals"]
FORECAST_DAYS = 15
DAYS_SHOWN = 7
DAYS_SEARCHED = 31
STOP_MINUTES = 15


def forecast(call: ActionCall) -> Json:
    today = call.now.date()
    days = [day for day in _days(call.slots.get("date", today), today) if (day - today).days < FORECAST_DAYS]
    if not days:
        raise Refusal(REFUSALS["no_forecast"].format(days=FORECAST_DAYS), slot="date")
    return {"days": [_weather(call.slots["city"], day) for day in days[:DAYS_SHOWN]]}


def check_date(call: ActionCall) -> Json:
    if not _days(call.slots["check_in" if call.intent == "book_hotel" else "date"], call.now.date()):
        raise Refusal(REFUSALS["past"])
    return {"on_sale": True}


def book_train(call: ActionCall) -> Json:
    if call.kind == "cancel":
        return {}
    trains = SAMPLE["trains"]
    if order := SAMPLE["orders"].get(call.slots.get("prefer")):
        field, direction = order
        trains = sorted(trains, key=lambda train: train[field])[::direction]
    return _booked(call, trip=_trip(call, trains, SAMPLE["train_fares"], call.slots.get("seat")))


def book_flight(call: ActionCall) -> Json:
    if call.kind == "cancel":
        return {}
    flights = [flight for flight in SAMPLE["flights"] if _fits(flight["airline"], call.slots.get("airline"))]
    return _booked(call, trip=_trip(call, flights, SAMPLE["flight_fares"], call.slots.get("cabin")))


def book_hotel(call: ActionCall) -> Json:
    if call.kind == "cancel":
        return {}
    days = _days(call.slots["check_in"], call.now.date())
    if not days:
        raise Refusal(REFUSALS["past"], slot="check_in")
    room = min(_rooms(call.slots), key=lambda room: room["price"], default=None)
    if room is None:
        raise Refusal(REFUSALS["no_room"])
    nights = math.ceil(call.slots["nights"])
    dates = {"check_in": days[0], "check_out": days[0] + dt.timedelta(nights)}
    return _booked(call, stay={**room, **dates, "total": room["price"] * nights})


def _booked(call: ActionCall, **details: Json) -> Json:
    number = (call.kind != "create" and call.data.get("booking")) or call.idempotency_key[:8].upper()
    return {"booking": number, "amended": call.kind == "amend", **details}


def _fits(value: Any, wish: Any) -> bool:
    """Whether a value meets a slot's wish, whatever its shape. An empty slot is None."""
    if wish is None or isinstance(wish, NoPreference):
        return True
    if isinstance(wish, Excluded):
        return not any(_fits(value, unwanted) for unwanted in wish.values)
    if isinstance(wish, Range):
        return (wish.min is None or wish.min <= value) and (wish.max is None or value <= wish.max)
    return bool(value == wish)


def _fits_time(time: dt.time, wish: Any) -> bool:
    if isinstance(wish, Excluded):
        return not any(_fits_time(time, unwanted) for unwanted in wish.values)
    if isinstance(wish, Range):
        return _fits(time, Range(wish.min and _span(wish.min)[0], wish.max and _span(wish.max)[1]))
    if isinstance(wish, dt.time):  # nobody expects a departure on the very minute
        return abs((time.hour - wish.hour) * 60 + time.minute - wish.minute) <= 60
    return _fits(time, Range(*_span(wish)) if isinstance(wish, str) else wish)


def _span(time: dt.time | str) -> list[dt.time]:
    """The ends of a part of the day."""
    return [dt.time.fromisoformat(end) for end in SAMPLE["day_parts"][time]] if isinstance(time, str) else [time, time]


def _days(wish: Any, today: dt.date) -> list[dt.date]:
    """The first days that meet the wish, from today on."""
    start = wish.min if isinstance(wish, Range) else wish
    first = max(start, today) if isinstance(start, dt.date) else today
    return [day for offset in range(DAYS_SEARCHED) if _fits(day := first + dt.timedelta(offset), wish)]


def _weather(city: str, day: dt.date) -> Json:
    seed = zlib.crc32(f"{city}{day}".encode())  # hash() would differ from one process to the next
    low = SAMPLE["lows_by_month"][day.month - 1] + seed % 3
    return {"date": day, "sky": SAMPLE["skies"][seed % len(SAMPLE["skies"])], "low": low, "high": low + 5 + seed % 4}


def _trip(call: ActionCall, timetable: list[Json], fares: Json, wanted_grade: Any) -> Json:
    """The first departure of the timetable that meets every wish."""
    km = _distance(call.slots["origin"], call.slots["destination"])
    count = next((count for count in range(1, 10) if _fits(count, call.slots.get("passengers"))), 1)
    for departs, service in _departures(call, timetable):
        if grade := next((grade for grade in service["grades"] if _fits(grade, wanted_grade)), None):
            arrives = departs + dt.timedelta(minutes=STOP_MINUTES + round(60 * km / service["speed"]))
            return {
                "number": service["number"],
                "airline": service.get("airline"),
                "date": departs.date(),
                "departs": departs.time(),
                "arrives": arrives.time(),
                "overnight": arrives.date() > departs.date(),
                "grade": grade,
                "count": count,
                "total": round(km * fares[grade] * service["rate"]) * count,
            }
    raise Refusal(REFUSALS["no_departure"])


def _departures(call: ActionCall, timetable: list[Json]) -> Iterator[tuple[dt.datetime, Json]]:
    for day in _days(call.slots["date"], call.now.date()):
        for service in timetable:
            departs = dt.datetime.combine(day, dt.time.fromisoformat(service["departs"]), call.now.tzinfo)
            if departs > call.now and _fits_time(departs.time(), call.slots.get("time")):
                yield departs, service


def _distance(origin: str, destination: str) -> float:
    if origin == destination:
        raise Refusal(REFUSALS["same_city"], slot="destination")
    places = SAMPLE["map_km"]
    if origin in places and destination in places:
        return math.dist(places[origin], places[destination])
    return float(SAMPLE["default_km"])


def _rooms(slots: Json) -> Iterator[Json]:
    budget, facilities = slots.get("budget"), slots.get("facilities")
    budget = Range(max=budget) if isinstance(budget, int | float) else budget
    # Not wanting a facility is no reason to avoid a hotel that has it.
    needed = set(facilities) if isinstance(facilities, list) else set()
    for hotel in SAMPLE["hotels"]:
        for room, price in hotel["rooms"].items():
            if needed <= set(hotel["facilities"]) and _fits(room, slots.get("room")) and _fits(price, budget):
                yield {"hotel": hotel["name"], "room": room, "price": price}

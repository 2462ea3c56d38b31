"""Long conversations with known answers: a value is planted early, and buried under changes and small talk."""

import datetime as dt
import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..api.json_values import Value
from ..api.turn import Json
from ..domain.schema import Domain, Intent, Slot
from ..errors import GaikouError
from ..state.model import Filled, State, Task
from ..state.scene import Scene
from ..state.validator import against_value
from ..support.resources import rule_file
from ..wording.words import Words
from .files import Labelled, labelled
from .running import Result
from .scoring import facts

KIND = "stress"

_NOW = dt.datetime(2026, 3, 2, 10)
_LENGTHS, _EACH = 5, 4  # lengths, each half of the next, and conversations of each
_SHORTEST = 3
_CHANGING = 0.6  # the share of turns that change another slot, where there is one


@dataclass(frozen=True)
class _Plot:
    intent: Intent
    values: dict[str, list[Value]]  # by slot: those that can be said plainly and set off no rule


def stress_cases(domain: Domain, longest: int) -> list[Labelled]:
    """The same ones for the same domain and length."""
    scene, chance = Scene(domain, _NOW), random.Random(0)
    plots = [it for intent in domain.intents.values() if (it := _plot(scene, intent)).values]
    if not plots:
        raise GaikouError("--stress needs an intent with a choice, number, money, date, time, city or phone slot")
    plots = [it for it in plots if len(it.values) > 1] or plots
    lengths = sorted({max(_SHORTEST, longest >> halved) for halved in range(_LENGTHS)})
    return [
        labelled({"id": f"{KIND}-{length}-{number + 1}", "kind": KIND, "now": _NOW.isoformat(), "turns": turns})
        for length in lengths
        for number in range(_EACH)
        if (turns := list(_turns(scene, plots[number % len(plots)], length, chance)))
    ]


def retention(results: Sequence[Result]) -> dict[str, float]:
    """For each length, the percentage of conversations that end with the planted value still held."""
    held = defaultdict(list)
    for turns in sorted((it.turns for it in results if it.turns), key=len):
        planted = facts(turns[1]["expected"], slots_only=True)
        held[str(len(turns))].append(planted <= facts(turns[-1]["tasks"], slots_only=True))
    return {length: round(100 * sum(it) / len(it), 1) for length, it in held.items()}


def _turns(scene: Scene, plot: _Plot, length: int, chance: random.Random) -> Iterator[Json]:
    intent, wording, slots = plot.intent, rule_file("evaluation")["stress"], dict[str, Value]()
    planted, *others = chance.sample(list(plot.values), len(plot.values))
    talk = [*wording["talk"], *(it.questions[0] for it in scene.domain.faq)]
    for number in range(length):
        text = chance.choice(talk) if number else wording["opening"].format(intent=intent.label)
        if number == 1 or (number and others and chance.random() < _CHANGING):
            slot = intent.slots[planted if number == 1 else chance.choice(others)]
            # A value that another slot holds would ask for a swap.
            if fresh := [it for it in plot.values[slot.name] if it not in slots.values()]:
                form, value = (
                    chance.choice(wording["changing" if slot.name in slots else "giving"]),
                    chance.choice(fresh),
                )
                text = form.format(slot=slot.label, value=Words(scene, State()).value(slot, value))
                slots = slots | {slot.name: value}
        yield {"user": text, "state": [{"intent": intent.name, "slots": slots}]}


def _plot(scene: Scene, intent: Intent) -> _Plot:
    def is_quiet(slot: Slot, value: Value) -> bool:
        task = Task(1, intent.name, slots={slot.name: Filled(value, 1)})
        return not against_value(slot, value) and not any(it.then and scene.holds(it.when, task) for it in intent.rules)

    plain = (it for it in intent.slots.values() if not (it.when or it.many or it.name in intent.key))
    values = {slot.name: [it for it in _candidates(slot) if is_quiet(slot, it)] for slot in plain}
    return _Plot(intent, {name: it for name, it in values.items() if len(it) > 1})


def _candidates(slot: Slot) -> list[Value]:
    low = max(1, math.ceil(slot.min or 1))
    way = -1 if slot.direction == "past" else 1
    found: dict[str, list[Value]] = {
        "choice": list(slot.values)[:20],
        "number": [low + it for it in range(8)],
        "money": [low - 1 + 50 * it for it in range(1, 20)],
        "date": [(_NOW.date() + dt.timedelta(way * it)).isoformat() for it in range(3, 25)],
        "time": [f"{hour}:{minute}" for hour in range(13, 21) for minute in ("00", "30")],
        "city": rule_file("evaluation")["stress"]["cities"],
        "phone": [f"1380013800{it}" for it in range(8)],
    }
    return found.get(slot.type, [])

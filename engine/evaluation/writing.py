"""A labelled case, written in the short form."""

import math
from collections import Counter
from typing import Any

import yaml

from ..api.turn import Json
from .labels import STATUSES


class _Inline(dict[str, Any]):
    """A map that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        """The reader takes 1e5 for a number, and counts lines by \\n alone."""
        style = (
            '"' if not data.isprintable() else "'" if data[:1] in tuple("-0123456789") and "e" in data.lower() else None
        )
        return self.represent_scalar(
            "tag:yaml.org,2002:str", data, "'" if data in ("NaN", "Infinity", "-Infinity") else style
        )


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(_Inline, lambda dumper, it: dumper.represent_mapping("tag:yaml.org,2002:map", it, True))


def short_form(case: Json, states: list[list[Json]], confirmed: set[str]) -> str:
    """`states` are the tasks after each turn, the cancelled ones too. `confirmed` are the intents that need a yes."""
    known: dict[str, Json] = {}
    turns = [
        _inline({key: it for key, it in turn.items() if key != "state"} | _changes(known, tasks, confirmed))
        for turn, tasks in zip(case["turns"], states, strict=True)
    ]
    options: Json = {"allow_unicode": True, "sort_keys": False, "width": math.inf}
    return str(yaml.dump([_inline(case) | {"turns": turns}], Dumper=_Dumper, **options))


def _inline(fields: Json) -> Json:
    return {key: _Inline(it) if isinstance(it, dict) else it for key, it in fields.items()}


def _changes(known: dict[str, Json], tasks: list[Json], confirmed: set[str]) -> Json:
    """What turns the known tasks into these. They are updated."""
    seen, named = Counter[str](), {}
    for task in tasks:
        seen[intent := task["intent"]] += 1
        answered = intent not in confirmed and task["status"] == "done"
        name = intent if seen[intent] == 1 else f"{intent}#{seen[intent]}"
        named[name] = {"slots": task["slots"], "status": "open" if answered else task["status"]}
    # A task that was taken back is gone altogether.
    named |= {name: it | {"status": "cancelled"} for name, it in known.items() if name not in named}
    sets, moves = {}, {status: list[str]() for status in STATUSES}
    for name, task in named.items():
        old, slots = known.get(name, {"slots": {}}), task["slots"]
        if name not in known or old["slots"] != slots:
            sets[name] = {
                key: slots.get(key) for key in slots | old["slots"] if slots.get(key) != old["slots"].get(key)
            }
        if task["status"] != ("open" if name in sets else old["status"]):
            moves[task["status"]].append(name)
    known.update(named)
    return ({"set": sets} if sets else {}) | {key: it[0] if len(it) == 1 else it for key, it in moves.items() if it}

"""A turn and a state as lines for the author of a domain, in the names that the YAML uses."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from ..api.turn import Json, Turn
from ..llm.reminder import memo_lines
from ..state.model import State, Task
from ..state.scene import Scene

_MODEL_NOTES = ("retries", "error", "rejected", "verdict", "put_back", "unchecked")


def snapshot(scene: Scene, state: State) -> dict[str, Json]:
    """Each task's status, values and notes, under its name."""
    # A slot's name holds no dot, so these keys cannot clash with one.
    return {
        _name(task): {".status": task.status, **scene.values(task), ".notes": list(task.notes) or None}
        for task in state.tasks
    }


def changes(before: dict[str, Json], after: dict[str, Json]) -> list[str]:
    """A line for each task that came (+), changed (~) or went (-)."""
    lines = []
    for name, fields in after.items():
        if name not in before:
            lines.append(f"+ {name}  {_pairs(fields | {'.status': _unless_open(fields)})}".rstrip())
        elif changed := list(_changed(before[name], fields)):
            lines.append(f"~ {name}  {', '.join(changed)}")
    return lines + [f"- {name}" for name in before if name not in after]


def extras(turn: Turn) -> list[str]:
    """What a host would get besides the reply."""
    events = (f"{event['type']} {event.get('intent', '')}".strip() for event in turn.events)
    calls = "; ".join(_model_call(it) for it in turn.trace.model if "prompt" in it)
    parts = ", ".join(it["type"] for it in turn.parts if it["type"] not in ("text", "buttons"))
    rows = {"parts": parts, "options": " | ".join(turn.options), "events": ", ".join(events), "model": calls}
    return [f"{heading}: {text}" for heading, text in rows.items() if text]


def state_lines(scene: Scene, state: State) -> list[str]:
    lines = [line for task in state.tasks for line in _task_lines(scene, task, task.id == state.focus)]
    memo = state.memo
    lines += [*memo_lines(memo).splitlines(), *(f"not yet summarised: {text}" for _, text in memo.pending)]
    lines = lines or ["No tasks yet."]
    if question := state.question:
        task = state.find(question.task)
        about = f" ({' '.join(filter(None, [_name(task), question.slot]))})" if task else ""
        lines.append(f"asking: {question.kind}{about}")
    if state.offers:
        lines.append(f"on offer: {', '.join(_value(it.value) for it in state.offers)}")
    if state.carried:
        lines.append(f"carried: {_pairs({slot: it.value for slot, it in state.carried.items()})}")
    if state.files:
        lines.append(f"kept files: {', '.join(map(_value, state.files))}")
    return [*lines, *(["A person has the conversation."] if state.handed_off else [])]


def why_lines(turn: Turn) -> list[str]:
    trace = turn.trace
    rows = [("route", turn.route), ("spans", "  ".join(f"{it['text']}[{it['kind']}]" for it in trace.spans))]
    rows += [("rules", f"{it['name']}: {it['words']}") for it in trace.rules]
    rows += [("commands", _command(it)) for it in trace.commands]
    rows += [("doubts", f"{it['reason']}: {it['words']}") for it in trace.doubts]
    rows += [("readings", line) for it in trace.readings for line in _reading(it)]
    rows += [("matches", f"{it['probability']:.0%} {it['kind']} {it['name']} <- {it['words']}") for it in trace.matches]
    if suspicion := trace.suspicion:
        chance = f"{'yes' if turn.sure else 'no'}, {1 - suspicion['probability']:.0%} likely to be wholly right"
        rows += [("sure", chance), ("sure", "" if turn.sure else _weighed(suspicion["signs"], -1))]
    rows += [("calls", f"{it['name']} ({it['kind']}) -> {_json(it['result'])}") for it in trace.calls]
    rows += [("model", _model_call(it)) for it in trace.model]
    return table([*rows, ("rewrite", turn.rewrite)])


def _reading(reading: Json) -> list[str]:
    steps = (
        " ".join([it["act"], it["task"], *([f"{it['slot']}={_value(it['value'])}"] if "slot" in it else [])])
        for it in reading["steps"]
    )
    return [f"{reading['probability']:.0%} {'; '.join(steps) or 'no change'}", _weighed(reading.get("features", {}))]


def _weighed(features: dict[str, float], sign: int = 1) -> str:
    return "    " + ", ".join(f"{name} {sign * weight:+}" for name, weight in features.items()) if features else ""


def prompt_lines(calls: list[Json]) -> list[str]:
    lines = []
    for call in calls:
        lines += [line for it in call["prompt"] for line in (f"--- {it['role']}", it["content"])]
        lines += [f"--- {_model_call(call)}", *filter(None, [call["answer"]])]
    return lines


def _model_call(call: Json) -> str:
    cost = f"{call['prompt_tokens']}+{call['completion_tokens']} tokens" if call.get("prompt_tokens") else None
    notes = (f"{key.replace('_', ' ')}: {_value(call[key])}" for key in _MODEL_NOTES if call.get(key))
    parts = [cost, f"{call['seconds']:.1f} s" if call.get("seconds") else None, *notes]
    return f"{call['job']} ({', '.join(filter(None, parts))})"


def table(rows: list[tuple[str, str]]) -> list[str]:
    """Two columns. A heading is not repeated, and a row with no text is left out."""
    rows = [row for row in rows if row[1]]
    width = max(len(heading) for heading, _ in rows)
    above = ["", *(heading for heading, _ in rows)]
    return [f"{'' if head == above[at] else head:{width}}  {text}" for at, (head, text) in enumerate(rows)]


def _name(task: Task) -> str:
    return f"{task.intent} #{task.id}"


def _unless_open(fields: Json) -> str | None:
    return None if fields[".status"] == "open" else str(fields[".status"])


def _changed(old: Json, new: Json) -> Iterator[str]:
    for key in new | old:
        if old.get(key) is None and new.get(key) is not None:
            yield _pairs({key: new[key]})
        elif old.get(key) != new.get(key):
            yield f"{key.removeprefix('.')} {_value(old[key])} → {_value(new.get(key))}"


def _task_lines(scene: Scene, task: Task, in_focus: bool) -> Iterator[str]:
    yield f"{_name(task)}  {task.status}{', in focus' if in_focus else ''}"
    for slot, value in scene.values(task).items():
        filled = task.slots[slot]
        source = f"from #{filled.source[0]} {filled.source[1]}" if filled.source else filled.words
        source = "carried" if filled.rule == "carried" else source
        yield f"  {slot} = {_value(value)}  (turn {filled.turn}{f': {source}' if source else ''})"
    yield from (f"  note: {note}" for note in task.notes)
    if task.status == "open" and (missing := scene.missing(task)):
        yield f"  missing: {', '.join(slot.name for slot in missing)}"


def _command(command: Json) -> str:
    rest = dict(command)
    line = f"{rest.pop('op')} #{rest.pop('task')}" if "task" in rest else str(rest.pop("op"))
    if "value" in rest:
        line += f" {rest.pop('slot')}={_value(rest.pop('value'))}"
    details = _pairs({key: value for key, value in rest.items() if value not in ("", {}, [])})
    return f"{line} ({details})" if details else line


def _pairs(fields: Mapping[str, Any]) -> str:
    return ", ".join(f"{key.removeprefix('.')}={_value(it)}" for key, it in fields.items() if it is not None)


def _value(value: Any) -> str:
    match value:
        case None:
            return "(none)"
        case str():
            return value
        case list() | tuple():
            return f"[{', '.join(map(_value, value))}]"
        case {"any": True}:
            return "(any)"
        case {"not": excluded}:
            return f"not {_value(excluded)}"
        case {"url": str(url)}:
            return url
        case {"min": _} | {"max": _}:
            return f"{value.get('min', '')}..{value.get('max', '')}"
    return _json(value)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)

"""How intents, entries, tasks and readings are written for a model, in few tokens."""

import json
from collections.abc import Iterable
from itertools import islice

from ..api.json_values import Value
from ..api.turn import Json
from ..domain.schema import Intent, Slot, base_unit
from ..matching.targets import Target
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import Option, Question, Task
from ..understanding.analysis.tokens import Declared
from ..understanding.result import Understanding
from .masking import clip

_MOST_VALUES, _NOTES = 12, 3
_QUESTION, _ANSWER, _VALUE, _HELD = 30, 30, 60, 210  # characters
_READINGS, _STEPS, _WORTH_SHOWING = 2, 8, 0.1


def as_json(value: Value) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _held(value: Value) -> str:
    return clip(as_json(value), _HELD)


def intent_line(intent: Intent) -> str:
    traits = ["repeat"] * intent.repeat + ["search"] * intent.fresh + [f"key={it}" for it in intent.key]
    # An English name says less to a model than an example does.
    called = clip(intent.examples[0], _QUESTION) if intent.label == intent.name and intent.examples else intent.label
    return f"{intent.name} {called}" + (f" ({' '.join(traits)})" if traits else "")


def slots_line(intent: Intent, hinted: list[Declared]) -> str:
    slots = "; ".join(_slot(it, hinted) for it in intent.slots.values() if it.type != "attachment")
    return f": {slots}" if slots else ""


def _slot(slot: Slot, hinted: list[Declared]) -> str:
    unit = base_unit(slot) or ("past" if slot.direction == "past" else "") or (slot.regex or "")[:_QUESTION]
    form = f"{slot.type}({unit})" if unit else slot.type
    if slot.type == "choice" and len(slot.values) <= _MOST_VALUES:
        form = "|".join(slot.values)
    elif slot.type == "choice":
        likely = dict.fromkeys([*(it.value for it in hinted if it.value in slot.values), *islice(slot.values, 3)])
        form = "|".join([*islice(likely, _MOST_VALUES // 2), "…"])
    return " ".join(filter(None, [slot.name, slot.label, "list of" * slot.many, form * (form != slot.name)]))


def entry_line(entry: Target, with_answer: bool) -> str:
    answer = " ".join(entry.background.split()) if with_answer else ""
    return f"{entry.position + 1} {clip(entry.title, _QUESTION)}" + (f" → {clip(answer, _ANSWER)}" if answer else "")


def task_line(draft: Draft, task: Task) -> str:
    scene, state, pairs = draft.scene, draft.before, []
    for name, slot in scene.intent(task).slots.items():
        old, is_held = task.previous.get(name), name in task.slots
        if slot.type == "attachment":
            pairs += [f"{name}=sent"] * is_held
        elif is_held or old:
            is_new = is_held and task.slots[name].turn == state.turn
            pairs.append(
                f"{name}={_held(task.value(name))}{'*' * is_new}" + (f" (was {_held(old.value)})" if old else "")
            )
    pairs += [f"note={as_json(clip(note, _QUESTION))}" for note in task.notes[-_NOTES:]]
    traits = [
        task.status,
        *["in focus"] * (task.id == state.focus),
        *["from an earlier visit"] * (task.id in state.earlier),
    ]
    return f"task {task.id} {task.intent} ({', '.join(traits)}): {' '.join(pairs)}".rstrip(": ")


def option_lines(question: Question | None) -> str:
    """What each answer to the bot's question would do."""
    options = question.options if question and question.kind != "person" else ()
    return "\n".join(f"{at}: {_option(it)}" for at, it in enumerate(options, 1))


def _option(option: Option) -> str:
    return f"faq {option.entry + 1}" if option.entry is not None else ", ".join(map(_command, option.commands))


def _command(command: do.Command) -> str:
    if isinstance(command, do.Set):
        return f"{command.task}.{command.slot}={_held(command.value)}"
    about = getattr(command, "intent", None) or getattr(command, "task", "")
    return f"{command.op} {about}{f'.{command.slot}' if isinstance(command, do.Clear) else ''}"


def reading_lines(found: Understanding) -> str:
    readings = (it for it in found.readings[:_READINGS] if it["steps"] and it["probability"] >= _WORTH_SHOWING)
    return "\n".join(_steps(islice(it["steps"], _STEPS)) for it in readings)


def _steps(steps: Iterable[Json]) -> str:
    said, last = [], None
    for step in steps:
        task = "" if step["task"] == last else f"{step['task']}: "
        value = "" if step.get("value") is None else f"={clip(as_json(step['value']), _VALUE)}"
        said.append(task + " ".join(filter(None, [step["act"] * (step["act"] != "set"), step.get("slot", "") + value])))
        last = step["task"]
    return ", ".join(said)

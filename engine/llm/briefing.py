"""The prompt for a doubt. Its size is fixed: the most relevant tasks and intents go in for as long as they fit."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ..api.json_values import Value
from ..domain.schema import Intent, Slot, base_unit
from ..state import commands as do
from ..state.draft import Draft
from ..state.model import Task
from ..understanding.analysis.tokens import Declared
from ..understanding.reader import Reader
from ..understanding.result import Understanding
from .consulting import Prompt
from .masking import clip
from .reminder import last_words, memo_lines, today

_ROOM = 490  # tokens beside the instructions
_MESSAGE_SHARE = 80  # a longer message adds to the prompt, rather than crowding out the state
_LAST_WORDS = 60  # characters of the bot's last reply, whose question is at its end
_DOUBTED = 40  # characters of each doubt's words
_MOST_DOUBTS, _MOST_INTENTS, _MOST_VALUES = 3, 12, 12


@dataclass(frozen=True)
class Briefing:
    prompt: Prompt
    tasks: frozenset[int]  # those that the model is shown, and so may change


def brief(reader: Reader, draft: Draft, found: Understanding) -> Briefing:
    tasks = _relevant_tasks(draft, found)
    hinted = list(_hinted(reader, found))
    intents = _relevant_intents(reader, found, tasks, hinted)
    lines = {intent.name: f"{intent.name} {intent.label}" for intent in intents}
    facts = [("today", today(draft.scene)), ("assistant", last_words(draft.before, _LAST_WORDS))]
    facts += [("rules", _findings(draft, found)), ("summary", memo_lines(draft.state.memo, brief=True))]
    room = _ROOM - min(_tokens(found.text.typed), _MESSAGE_SHARE)
    room -= sum(map(_tokens, (*lines.values(), *(text for _, text in facts))))
    shown: dict[int, str] = {}
    # The first task and its slots always go in. Then the rest of the state comes before the rest of the domain.
    wanted: list[Task | Intent] = [*tasks[:1], *intents[:1], *tasks[1:], *intents[1:]]
    for at, item in enumerate(wanted):
        text = _task(draft, item) if isinstance(item, Task) else _slots(item, hinted)
        if at > bool(tasks) and _tokens(text) > room:
            continue
        room -= _tokens(text)
        if isinstance(item, Task):
            shown[item.id] = text
        else:
            lines[item.name] += text
    state = [shown[it] for it in sorted(shown)] + ["(and older tasks)"] * (len(shown) < len(tasks))
    parts = [("intents", "\n".join(lines.values())), *facts, ("state", "\n".join(state) or "no tasks")]
    labelled = "\n".join(labelled_values(draft, found, tasks))
    return Briefing(Prompt("understand", [*parts, ("message", found.text.typed)], labelled), frozenset(shown))


def labelled_values(draft: Draft, found: Understanding, tasks: list[Task]) -> Iterator[str]:
    """The prompt calls a slot by its name, and only its label may show that it holds a password."""
    asked = draft.before.question
    for task in tasks:
        values = [(name, it.value) for name, it in (*task.slots.items(), *task.previous.items()) if it]
        values += [(asked.slot, found.text.typed)] if asked and asked.slot and asked.task == task.id else []
        yield from (f"{draft.scene.slot(task, name).label}：{_json(value)}" for name, value in values)


def _tokens(text: str) -> float:
    """An estimate, on the high side for tokenizers that know Chinese well."""
    plain = len(text.encode("ascii", "ignore"))
    return plain / 3 + (len(text) - plain) * 1.3


def _relevant_tasks(draft: Draft, found: Understanding) -> list[Task]:
    state, named = draft.state, {name for token in found.tokens for name in token.intents}
    just_cancelled = [it for it in state.tasks if it.status == "cancelled" and it.changed >= state.turn - 2]
    return sorted(
        [*state.live, *just_cancelled[-1:]],
        key=lambda it: (it.id != state.focus, it.intent not in named, it.status != "open", -it.touched),
    )


def _relevant_intents(reader: Reader, found: Understanding, tasks: list[Task], hinted: list[Declared]) -> list[Intent]:
    intents = reader.lexicon.domain.intents
    named = [name for token in found.tokens for name in token.intents]
    guessed = [it.intent for it in _held(found) if isinstance(it, do.Open)]
    matcher = reader.index.matcher
    own = [task.intent for task in tasks]
    rest = [*(it.name for it in matcher.closest(matcher.query(found.text.typed), "intent", _MOST_INTENTS)), *intents]
    names = dict.fromkeys([*own[:1], *named, *guessed, *own, *(it.intent for it in hinted), *rest])
    return [intents[name] for name in list(names)[:_MOST_INTENTS]]


def _hinted(reader: Reader, found: Understanding) -> Iterator[Declared]:
    """Declared values that the message names or resembles."""
    yield from (it for token in found.tokens for it in token.all(Declared))
    words = reader.lexicon.values_like(found.text.folded)
    pairs = {found.text.folded[at : at + 2] for at in range(len(found.text.folded))}
    words.sort(key=lambda word: -sum(word[at : at + 2] in pairs for at in range(len(word) - 1)) / len(word))
    readings = (it for word in words[: _MOST_VALUES * 2] for it in reader.lexicon.readings[word])
    yield from (it for it in readings if isinstance(it, Declared))


def _held(found: Understanding) -> list[do.Command]:
    questions = (doubt.question for doubt in found.doubts if doubt.question)
    return [command for question in questions for option in question.options for command in option.commands]


def _findings(draft: Draft, found: Understanding) -> str:
    applied = dict.fromkeys(f"{it.task}.{it.slot}" for it in draft.commands if isinstance(it, do.Set | do.Clear))
    lines = [f"applied: {' '.join(applied)}"] if applied else []
    lines += [f"doubt, {it.reason.replace('_', ' ')}: {clip(it.words, _DOUBTED)}" for it in found.doubts[:_MOST_DOUBTS]]
    if guesses := [text for it in _held(found) if (text := _guess(it))]:
        lines.append(f"guess, not applied: {', '.join(guesses)}")
    return "\n".join(lines)


def _guess(command: do.Command) -> str:
    if isinstance(command, do.Set):
        return f"{command.task}.{command.slot}={_json(command.value)}"
    if isinstance(command, do.Open):
        return f"open {command.intent}"
    return f"cancel {command.task}" if isinstance(command, do.Cancel) else ""


def _task(draft: Draft, task: Task) -> str:
    scene, pairs = draft.scene, []
    latest = max((it.turn for it in task.slots.values()), default=0)
    for name, value in scene.values(task).items():
        old = task.previous.get(name) if task.slots[name].turn == latest else None
        was = f" (was {_json(old.value)})" if old else ""
        pairs.append(f"{name}=sent" if scene.slot(task, name).type == "attachment" else f"{name}={_json(value)}{was}")
    pairs += [f"note={_json(note)}" for note in task.notes]
    focus = ", in focus" if task.id == draft.state.focus else ""
    return f"task {task.id} {task.intent} ({task.status}{focus}): {' '.join(pairs)}"


def _slots(intent: Intent, hinted: list[Declared]) -> str:
    return ": " + "; ".join(_slot(it, hinted) for it in intent.slots.values() if it.type != "attachment")


def _slot(slot: Slot, hinted: list[Declared]) -> str:
    unit = base_unit(slot)
    form = f"{slot.type}({unit})" if unit else slot.type
    if slot.type == "choice" and len(slot.values) <= _MOST_VALUES:
        form = "|".join(slot.values)
    elif slot.type == "choice":
        likely = dict.fromkeys([*(it.value for it in hinted if it.value in slot.values), *islice(slot.values, 3)])
        form = "|".join([*islice(likely, _MOST_VALUES // 2), "…"])
    return " ".join(filter(None, [slot.name, slot.label, "list of" * slot.many, form * (form != slot.name)]))


def _json(value: Value) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

"""The prompt for a turn that the rules are not sure of. It holds no history, and its size is bounded."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..domain.schema import Intent, Slot
from ..matching.targets import Target
from ..state.draft import Draft
from ..state.model import Task
from ..understanding.analysis.tokens import Declared
from ..understanding.reader import Reader
from ..understanding.result import Understanding
from .consulting import Prompt
from .notation import as_json, entry_line, intent_line, option_lines, reading_lines, slots_line, task_line
from .reminder import last_words, memo_lines, today

_ROOM = 570  # tokens beside the instructions
_MESSAGE_SHARE = 80  # a longer message adds to the prompt, rather than crowding out the state
_FIXED = 330  # a domain whose intents take no more is always shown whole and alike, so that providers can cache it
_LAST_WORDS = 50  # characters of the bot's last reply, whose question is at its end
_MOST_INTENTS, _MOST_VALUES = 16, 24


@dataclass(frozen=True)
class Briefing:
    prompt: Prompt
    tasks: frozenset[int]  # those that the model is shown, and so may change
    entries: frozenset[int]  # and the positions of the FAQ entries


def brief(reader: Reader, draft: Draft, found: Understanding) -> Briefing:
    """`draft` holds what the rules made of the message. The model is shown the state before that."""
    before, hinted = draft.before, list(_hinted(reader, found))
    tasks, likely = _relevant_tasks(draft, found), reader.likely_targets(before, found)
    intents = _relevant_intents(draft, found, tasks, likely, hinted)
    facts = [("today", today(draft.scene)), ("summary", memo_lines(before.memo, brief=True))]
    talk = [("previous", before.last_message), ("assistant", last_words(before, _LAST_WORDS))]
    talk += [("options", option_lines(before.question)), ("rules", reading_lines(found))]
    texts = _Texts(draft, hinted, intents)
    texts.room -= min(_tokens(found.text.typed), _MESSAGE_SHARE) + sum(_tokens(it) for _, it in (*facts, *talk))
    texts.fill(tasks, [it for it in likely if it.kind == "faq"], asks=found.may_ask or not before.live)
    state = [*(texts.tasks[it] for it in sorted(texts.tasks)), *["(and older tasks)"] * (len(texts.tasks) < len(tasks))]
    declared = (texts.intents[it] for it in draft.scene.domain.intents if it in texts.intents)
    parts = [
        ("intents", "\n".join(declared)),
        ("faq", "\n".join(map(texts.entries.__getitem__, sorted(texts.entries)))),
        *facts,
    ]
    parts += [("state", "\n".join(state) or "no tasks"), *talk, ("message", found.text.typed)]
    prompt = Prompt("understand", parts, "\n".join(labelled_values(draft, found, tasks)))
    return Briefing(prompt, frozenset(texts.tasks), frozenset(texts.entries))


class _Texts:
    """The lines that go in, the most needed first, for as long as there is room."""

    def __init__(self, draft: Draft, hinted: list[Declared], intents: list[Intent]) -> None:
        self.draft, self.tasks, self.entries = draft, dict[int, str](), dict[int, str]()
        self.slots = {it.name: slots_line(it, hinted) for it in intents}
        self.intents = {it.name: intent_line(it) for it in intents}
        self.room: float = _ROOM - sum(map(_tokens, self.intents.values()))

    def fill(self, tasks: list[Task], entries: list[Target], asks: bool) -> None:
        names = list(self.slots)
        is_small = sum(map(_tokens, (*self.intents.values(), *self.slots.values()))) <= _FIXED
        self._add_slots(names if is_small else names[:1], always=True)
        for at, task in enumerate(tasks):
            if self._fits(text := task_line(self.draft, task), always=at == 0):
                self.tasks[task.id] = text
        self._add_slots(names[:3])
        for entry in entries if asks else entries[:3]:
            if self._fits(text := entry_line(entry, with_answer=False)):
                self.entries[entry.position] = text
        for entry in (it for it in entries if asks and it.position in self.entries):
            text = entry_line(entry, with_answer=True)
            if self._fits(text.removeprefix(self.entries[entry.position])):
                self.entries[entry.position] = text
        self._add_slots(names[:5])

    def _add_slots(self, names: list[str], always: bool = False) -> None:
        for name in names:
            if name in self.slots and self._fits(self.slots[name], always):
                self.intents[name] += self.slots.pop(name)

    def _fits(self, text: str, always: bool = False) -> bool:
        fits = always or _tokens(text) <= self.room
        self.room -= _tokens(text) * fits
        return fits


def labelled_values(draft: Draft, found: Understanding, tasks: list[Task]) -> Iterator[str]:
    """The prompt calls a slot by its name, and only its label or question may show that it holds a password."""
    asked = draft.before.question
    for task in (one for it in tasks for one in (it, draft.state.find(it.id)) if one):
        values = [(name, it.value) for name, it in (*task.slots.items(), *task.previous.items()) if it]
        values += [(asked.slot, found.text.typed)] if asked and asked.slot and asked.task == task.id else []
        yield from (f"{it}：{as_json(value)}" for name, value in values for it in _names(draft.scene.slot(task, name)))
    for step in (it for reading in found.readings for it in reading["steps"] if "slot" in it):
        yield f"{step['label']}：{as_json(step['value'])}"


def _names(slot: Slot) -> list[str]:
    return [slot.label, slot.ask.rstrip("？?。")] if slot.ask else [slot.label]


def _tokens(text: str) -> float:
    """An estimate, on the high side for tokenizers that know Chinese well."""
    plain = len(text.encode("ascii", "ignore"))
    return plain / 3 + (len(text) - plain) * 1.3


def _relevant_tasks(draft: Draft, found: Understanding) -> list[Task]:
    state, named = draft.before, {name for token in found.tokens for name in token.intents}
    cancelled = sorted((it for it in state.tasks if it.status == "cancelled"), key=lambda it: it.changed)
    return sorted(
        [*state.live, *cancelled[-2:]],
        key=lambda it: (it.id != state.focus, it.intent not in named, it.status != "open", -it.touched),
    )


def _relevant_intents(
    draft: Draft, found: Understanding, tasks: list[Task], likely: list[Target], hinted: list[Declared]
) -> list[Intent]:
    intents, own = draft.scene.domain.intents, [task.intent for task in tasks]
    opened = [it.intent for it in draft.state.tasks if it.opened == draft.state.turn]
    named = [name for token in found.tokens for name in token.intents]
    matched = [it.name for it in likely if it.kind == "intent"]
    names = dict.fromkeys(
        [*own[:1], *opened, *matched[:1], *named, *own, *matched, *(it.intent for it in hinted), *intents]
    )
    return [intents[name] for name in list(names)[:_MOST_INTENTS]]


def _hinted(reader: Reader, found: Understanding) -> Iterator[Declared]:
    """Declared values that the message names or resembles."""
    yield from (it for token in found.tokens for it in token.all(Declared))
    words = reader.lexicon.values_like(found.text.folded)
    pairs = {found.text.folded[at : at + 2] for at in range(len(found.text.folded))}
    words.sort(key=lambda word: -sum(word[at : at + 2] in pairs for at in range(len(word) - 1)) / len(word))
    readings = (it for word in words[:_MOST_VALUES] for it in reader.lexicon.readings[word])
    yield from (it for it in readings if isinstance(it, Declared))

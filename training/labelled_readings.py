"""Finds the rows of candidates that end in the labelled state, and wrong ones to tell them from."""

import json
import random
from collections import Counter
from collections.abc import Iterator
from functools import cache

from gaikou.evaluation.scoring import facts
from gaikou.state import commands as do
from gaikou.state.draft import Draft, restoring
from gaikou.state.reducer import reduce
from gaikou.understanding.candidates.candidate import CONSUMING, Candidate
from gaikou.understanding.decision.readings import Reading
from gaikou.understanding.scoring.scorer import Scorer
from gaikou.understanding.scoring.search import place, search
from gaikou.understanding.scoring.sequences import Sequence, extended

_WIDTH, _GUIDED_WIDTH = 10, 24
_NEIGHBOURS = 21
_HINT = 12


def facts_of(draft: Draft, slots_only: bool = False) -> set:
    """A cancellation that awaits its yes counts as made."""
    asked = {it.command.task for it in draft.refused if isinstance(it.command, do.Cancel)}
    tasks = (it for it in draft.state.live if it.id not in asked)
    return facts([{"intent": it.intent, "slots": draft.scene.values(it)} for it in tasks], slots_only)


class Teacher:
    """One labelled turn."""

    def __init__(self, scorer: Scorer, label: dict, following: dict | None, slots_only: bool) -> None:
        self.scorer, self.label, self.slots_only = scorer, label, slots_only
        self.wanted = facts(label["state"], slots_only)
        self._next = facts(following["state"], slots_only) if following else None
        self.empty = Reading(scorer.now)
        self._bag, self._start = _bag(self.wanted), _bag(facts_of(self.empty.draft, slots_only))
        self._hint = cache(self._hint_for)
        self.found: dict[tuple, tuple[Sequence, Reading, bool]] = {}

    def sequences(self) -> list[tuple[Sequence, bool]]:
        """Each with whether it is right. Empty if none is."""
        for it in (Sequence(), *search(self.scorer, _WIDTH)):
            self._try(it)
        if not (best := self.best()) or bool(self.label.get("ambiguous")) != bool(best[1].questions):
            for it in search(self.scorer, _GUIDED_WIDTH, self._hint):
                self._try(it)
        if not (best := self.best()):
            return []
        for it in self._neighbours(best[0]):
            self._try(it)
        asks = bool(best[1].questions)
        if self.label.get("ambiguous") and not asks:  # only what it must not change is known
            return [(it, ends_right) for it, reading, ends_right in self.found.values() if not reading.questions]
        return [(it, ends_right and bool(reading.questions) == asks) for it, reading, ends_right in self.found.values()]

    def new_texts(self) -> set[str]:
        """The labelled free texts that this message gives."""
        intents, typed = self.scorer.now.scene.domain.intents, self.scorer.now.analysis.text.typed
        values = (
            (intents[it["intent"]].slots[name], value)
            for it in self.label["state"]
            for name, value in it["slots"].items()
        )
        return {value for slot, value in values if slot.type == "text" and isinstance(value, str) and value in typed}

    def best(self) -> tuple[Sequence, Reading] | None:
        """On an ambiguous turn, one that asks if there is any."""
        right = [(it, reading) for it, reading, ends_right in self.found.values() if ends_right]
        if self.label.get("ambiguous"):
            return max(right, key=lambda it: (bool(it[1].questions), it[0].score), default=None)
        return max((it for it in right if not it[1].questions), key=lambda it: it[0].score, default=None)

    def _try(self, sequence: Sequence) -> None:
        key = tuple((it.candidate, it.task) for it in sequence.steps)
        if key not in self.found:
            reading = self.empty.then(sequence.steps)
            is_right = not reading.is_idle and facts_of(reading.draft, self.slots_only) == self.wanted
            self.found[key] = (
                sequence,
                reading,
                is_right and all(self._leads_on(reading, it) for _, it in reading.questions),
            )

    def _leads_on(self, reading: Reading, question) -> bool:
        """A question is the right one if an answer to it makes a change that the next label has."""
        for option in question.options if self._next is not None else ():
            trial = reading.draft.trial()
            trial.apply(option.commands)
            change = facts_of(trial, self.slots_only) ^ self.wanted
            if change and change <= self._next ^ self.wanted:
                return True
        return self._next is None or self._next == self.wanted

    def _hint_for(self, it: Candidate) -> float:
        """How much nearer to the label the candidate brings the state by itself."""
        if it.act == "ask":
            alone = self.empty.then(extended(self.scorer, Sequence(), it).steps)
            helps = self.label.get("ambiguous") and any(self._leads_on(alone, one) for _, one in alone.questions)
            return _HINT if helps or (self.label.get("ambiguous") and not it.task.id) else -_HINT
        if it.act == "restart":
            return _HINT * bool(self._start - self._bag)
        alone = extended(self.scorer, Sequence(), it.parts[0] if it.act == "spread" and not it.task.id else it)
        bag = _bag(facts_of(self.empty.then(alone.steps).draft, self.slots_only))
        added, removed = bag - self._start, self._start - bag
        spoiled = (added - (self._bag - self._start)) + (removed - (self._start - self._bag))
        if it.act == "copy_task" or (it.act == "open" and not any(not slot for _, slot, _ in spoiled)):
            return _HINT * bool(added - spoiled)
        own = [one for one in spoiled if it.task.id or not one[1] or (it.slot and one[1] == it.slot.name)]
        if own and not (it.slot and it.slot.many and added - spoiled):
            return -_HINT
        return _HINT * bool(removed or any(slot for _, slot, _ in added))

    def _neighbours(self, right: Sequence) -> Iterator[Sequence]:
        """The right row with one step less, or with one other candidate in it."""
        opened = Counter()
        steps = []
        for step in right.steps:
            is_another = not isinstance(step.task, int) and step.task[1] > max(1, opened[step.task[0]])
            opened.update([] if isinstance(step.task, int) or step.task[1] <= opened[step.task[0]] else [step.task[0]])
            steps.append((step.candidate, is_another))
        others = [it for it in self.scorer.proposals.candidates if all(it is not one for one, _ in steps)]
        random.Random(len(others)).shuffle(others)
        hardest = sorted(others, key=lambda it: -self.scorer.score(it))[: _NEIGHBOURS * 2 // 3]
        rows = [[one for one in steps if one is not step] for step in steps]
        rows += [[(it, False) for it, _ in steps]]
        for it in dict.fromkeys([*hardest, *others[: _NEIGHBOURS // 3]]):
            rows.append([*(one for one in steps if not _clash(one[0], it)), (it, False)])
        for row in rows:
            sequence = Sequence()
            for it, another in sorted(row, key=lambda one: place(one[0])):
                sequence = (
                    extended(self.scorer, sequence, it, another and it.task.intent in sequence.opened) or sequence
                )
            yield sequence


def _clash(one: Candidate, other: Candidate) -> bool:
    if place(one) == place(other):
        return True
    for long, short in ((one, other), (other, one)):
        if long.act in CONSUMING and place(long) < place(short) < (long.span.end, 0, ""):
            return True
    return False


def _bag(found: set) -> Counter:
    """Facts without their task's position, which a step on its own may get wrong."""
    return Counter((it.intent, it.slot, it.value) for it in found)


def force(draft: Draft, tasks: list[dict]) -> None:
    """Brings the state to the label, where no candidate does."""
    for intent in draft.scene.domain.intents.values():
        wanted = [it["slots"] for it in tasks if it["intent"] == intent.name]
        while len(held := [it for it in draft.state.live if it.intent == intent.name]) > len(wanted):
            worst = min(reversed(held), key=lambda it: max((_shared(it.values, one) for one in wanted), default=0))
            draft.state = reduce(draft.state, do.Cancel(worst.id))
        for _ in wanted[len(held) :]:
            draft.apply(draft.opening(intent))
        for task, values in zip((it for it in draft.state.live if it.intent == intent.name), wanted, strict=False):
            draft.apply(restoring(task, values))


def _shared(one: dict, other: dict) -> int:
    return sum(json.dumps(value) == json.dumps(other.get(slot)) for slot, value in one.items())

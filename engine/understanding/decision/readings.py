"""Carries out a row of candidates on a trial copy of the state. Rows that end alike are one reading."""

from collections.abc import Iterable
from copy import copy
from math import exp

from ...state import commands as do
from ...state.model import Option, Question, Task
from ..candidates.candidate import Candidate
from ..result import Which
from ..scoring.sequences import Sequence, Step, TaskKey
from ..situation import NEW, Situation

_QUESTIONS: dict[str, Which] = {"which_task": "which_task", "which_slot": "which_slot"}
_NEGLIGIBLE = 6  # a sequence that scores so much less than the best is not tried


class Reading:
    def __init__(self, now: Situation) -> None:
        self.now, self.draft = now, now.draft.trial()
        self.steps: list[Step] = []
        self.questions: list[tuple[Candidate, Question]] = []  # what only the customer can settle
        self.probability = 0.0
        self.is_idle = False  # it says "all" of a single task
        self._ids: dict[TaskKey, int] = {}

    def then(self, steps: Iterable[Step]) -> "Reading":
        """A reading that goes on from this one."""
        other, ordered = copy(self), sorted(steps, key=_order)
        other.draft, other._ids = self.draft.trial(), dict(self._ids)
        other.draft.refused += self.draft.refused
        other.steps, other.questions = [*self.steps, *ordered], list(self.questions)
        for step in ordered:
            other._take(step)
        other._share_heads()
        return other

    @property
    def outcome(self) -> str:
        live = [(it.intent, sorted(it.values.items())) for it in self.draft.state.live]
        return repr((live, bool(self.questions)))

    def task_of(self, step: Step) -> Task | None:
        return self.draft.state.find(step.task if isinstance(step.task, int) else self._ids.get(step.task))

    def _take(self, step: Step) -> None:
        it = step.candidate
        if it.act == "spread":
            self._spread(it)
            return
        if not isinstance(step.task, int) and step.task not in self._ids:
            self._open(step.task)
        if task := self.task_of(step):
            if it.act == "ask":
                self._ask(it, task)
            else:
                self.draft.apply(it.commands(self.draft.state, task))

    def _open(self, key: tuple[str, int]) -> None:
        draft, intent = self.draft, self.now.scene.domain.intents[key[0]]
        self._ids[key], kin = draft.state.next_id, [it for it in draft.state.live if it.intent == intent.name]
        opening, *inherited = draft.opening(intent)
        draft.apply([opening])
        if draft.state.find(self._ids[key]):  # there may be too many
            draft.apply(it for it in inherited if not (kin and isinstance(it, do.Set) and it.slot in intent.key))

    def _share_heads(self) -> None:
        """In 牛肉面一碗大碗一碗小碗 the second order is a variant of the first."""
        for key, task_id in self._ids.items():
            if isinstance(key, tuple) and key[1] > 1 and (head := self.now.index.of(key[0]).head):
                task, earlier = (self.draft.state.find(it) for it in (task_id, self._ids.get((key[0], key[1] - 1))))
                is_variant = task and any(self.now.scene.slot(task, it).type == "choice" for it in task.slots)
                if task and earlier and is_variant and head.name in earlier.slots.keys() - task.slots.keys():
                    self.draft.apply([do.Set(task.id, head.name, earlier.value(head.name), rule="same")])

    def _spread(self, it: Candidate) -> None:
        pairs = [(part, part.task.id) for part in it.parts if part.task.id != NEW]
        for part in (part for part in it.parts if part.task.id == NEW):
            opened = (at for key, at in self._ids.items() if isinstance(key, tuple) and key[0] == part.task.intent)
            pairs += [(part, at) for at in opened]
        self.is_idle = self.is_idle or len(pairs) < 2
        for part, task_id in pairs:
            if task := self.draft.state.find(task_id):
                self.draft.apply(part.commands(self.draft.state, task))

    def _ask(self, it: Candidate, own: Task) -> None:
        state, options = self.draft.state, []
        for part in it.parts:
            if task := own if part.task is it.task else state.find(part.task.id):
                commands = tuple(part.commands(state, task))
                options.append(Option(task.id, commands, part.slot.name if part.slot else None, part.value))
        kind = _QUESTIONS.get(it.source, "which_value")
        question = Question(kind, options=tuple(options))
        if self.questions and kind == "which_task" and _tasks(self.questions[-1][1]) == _tasks(question):
            it, earlier = self.questions.pop()  # 改成周六下午三点 is one change
            pairs = zip(earlier.options, options, strict=True)
            joined = (Option(one.task, one.commands + other.commands) for one, other in pairs)
            question = Question("which_task", options=tuple(joined))
        self.is_idle = self.is_idle or len(options) < 2
        self.questions.append((it, question))


def _tasks(question: Question) -> list[int | None]:
    return [it.task for it in question.options]


def _order(step: Step) -> tuple[int, int]:
    """As they were said, but a search starts over first, and what fills the gaps comes last."""
    it = step.candidate
    is_late = it.act in ("copy_task", "ask") or it.source == "return_trip" or (it.act == "spread" and it.task.id == NEW)
    is_late = is_late or any(one.startswith(("length:", "until:")) for one in it.evidence)  # it needs the start
    return -1 if it.act == "restart" else is_late, it.span.start


def rank_readings(now: Situation, sequences: list[Sequence]) -> list[Reading]:
    """The likeliest first. Each has the steps of its best sequence, and the probability of all of them."""
    empty, found = Reading(now), dict[str, Reading]()
    for sequence in sequences:
        if found and sequence.score < sequences[0].score - _NEGLIGIBLE:
            break
        if not (reading := empty.then(sequence.steps)).is_idle:
            found.setdefault(reading.outcome, reading).probability += exp(sequence.score - sequences[0].score)
    readings = sorted(found.values(), key=lambda it: -it.probability) or [empty]
    total = sum(it.probability for it in readings)
    for it in readings:
        it.probability = it.probability / total if total else 1
    return readings

"""The state while a turn is under way, with a log of what has been done to it."""

from collections.abc import Iterable, Mapping
from copy import copy

from ..api.json_values import Value, is_single
from ..api.slot_values import untyped
from ..domain.schema import Intent, Slot
from . import commands as do
from .model import HOST, Filled, State, Task, evolve
from .reducer import reduce
from .scene import Scene
from .validator import Refused, against_value, objection


class Draft:
    def __init__(self, scene: Scene, state: State) -> None:
        self.scene = scene
        self.before = state
        self.state = evolve(state, turn=state.turn + 1, started=state.started or scene.now.isoformat())
        self.commands: list[do.Command] = []
        self.refused: list[Refused] = []
        self.consent: set[int] = set()  # the tasks that this message is a yes to; only policy/consent.py adds to it

    def apply(self, commands: Iterable[do.Command]) -> None:
        """Each command is checked, then applied or refused. One that would change nothing is left out."""
        for command in commands:
            if self.is_idle(command):
                continue
            if reason := objection(self.scene, self.state, command, self.consent):
                self.refused.append(Refused(command, reason))
            else:
                self.state = reduce(self.state, command)
                self.commands.append(command)

    def trial(self) -> "Draft":
        """A copy to try commands on."""
        other = copy(self)
        other.commands, other.refused = list(self.commands), []
        return other

    def adopt(self, trial: "Draft") -> None:
        """Go on from where a trial has come to."""
        self.state, self.commands = trial.state, trial.commands
        self.refused += trial.refused

    def is_idle(self, command: do.Command) -> bool:
        task = None if isinstance(command, do.Undo) else self.state.find(command.task)
        if task is None:
            return False
        if isinstance(command, do.Set):
            return bool(task.value(command.slot) == command.value)
        if isinstance(command, do.Clear):
            return command.slot not in task.slots
        if isinstance(command, do.AddNote):
            return command.text in task.notes
        return isinstance(command, do.Cancel) and task.status == "cancelled"

    def opening(self, intent: Intent) -> list[do.Command]:
        """The commands that open a task and copy what it inherits."""
        task_id = self.state.next_id
        copies = (self._copy(task_id, intent, slot) for slot in intent.slots.values())
        return [do.Open(task_id, intent.name), *filter(None, copies)]

    def _copy(self, task_id: int, intent: Intent, slot: Slot) -> do.Set | None:
        """From another task, the talk so far or the host, whichever gave its value last, or else from the context."""
        found, state = self._source(slot.inherit), self.state
        given = {"carried": self._carried(intent, slot), "host": state.known.get(slot.name)}
        if slot.from_context and (value := self.scene.context.get(slot.from_context)) is not None:
            given["context"] = Filled(untyped(value), -1)
        valid = ((it, rule) for rule, it in given.items() if it and not against_value(slot, it.value))
        known, rule = max(valid, key=lambda it: it[0].turn, default=(None, ""))
        if known and (not found or found[0].slots[found[1]].turn < known.turn):
            return do.Set(task_id, slot.name, known.value, rule=rule, source=(HOST, slot.name))
        if not found:
            return None
        source, name = found
        value = [source.value(name)] if slot.many else source.value(name)
        return do.Set(task_id, slot.name, value, rule="inherit", source=(source.id, name))

    def _carried(self, intent: Intent, slot: Slot) -> Filled | None:
        """A second task with the same `key` would be the first one."""
        carried = self.state.carried.get(slot.name)
        kin = (it for it in self.state.live if it.intent == intent.name and slot.name in intent.key)
        return None if carried and any(it.value(slot.name) == carried.value for it in kin) else carried

    def _source(self, sources: list[str]) -> tuple[Task, str] | None:
        turn = self.state.turn
        tasks = [task for task in reversed(self.state.tasks) if task.status != "cancelled" or task.changed == turn]
        for source in sources:
            intent, _, slot = source.rpartition(".")
            for task in tasks:
                if task.intent == intent and is_single(task.value(slot)):
                    return task, slot
        return None

    def concerns(self, task_id: int) -> bool:
        """Whether a command of this turn has been applied to the task."""
        if any(isinstance(command, do.Undo) for command in self.commands):
            return self.before.find(task_id) != self.state.find(task_id)
        return any(not isinstance(command, do.Undo) and command.task == task_id for command in self.commands)

    def changed(self, task_id: int) -> bool:
        """Whether this message has left the task's terms other than it found them."""
        before, now = self.before.find(task_id), self.state.find(task_id)
        return before is None or now is None or (before.values, before.notes) != (now.values, now.notes)


def restoring(task: Task, values: Mapping[str, Value]) -> list[do.Command]:
    """The commands that give a task these values and no others."""
    sets: list[do.Command] = [do.Set(task.id, slot, value, rule="revert") for slot, value in values.items()]
    return [*sets, *(do.Clear(task.id, slot) for slot in task.slots if slot not in values)]


def stale_copies(state: State) -> list[do.Set]:
    """For each inherited value whose source has moved on, the command that would follow it."""
    commands = []
    for task in state.live:
        for slot, filled in task.slots.items():
            if filled.source and (source := state.find(filled.source[0])) and source.status != "cancelled":
                value = source.value(filled.source[1])
                if is_single(value) and is_single(filled.value) and value != filled.value:
                    commands.append(do.Set(task.id, slot, value, rule="follow", source=filled.source))
    return commands

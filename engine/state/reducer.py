"""The one pure function that applies a command. It trusts the validator."""

from .. import limits
from . import commands as do
from .model import Checkpoint, Filled, State, Task, evolve


def reduce(state: State, command: do.Command) -> State:
    if isinstance(command, do.Undo):
        return _undo(state)
    if isinstance(command, do.Open):
        return _open(state, command)
    task = state.task(command.task)
    if isinstance(command, do.Record):
        return _put(state, _record(task, command, state.turn))
    if isinstance(command, do.Focus):
        return _focus(state, task)
    if isinstance(command, do.Finish):
        return _close(state, evolve(task, status="done"))
    if not isinstance(command, do.Reopen) or command.undoable:
        state = _remember(state, task.id)
    if isinstance(command, do.Cancel):
        return _close(state, evolve(task, status="cancelled", changed=state.turn))
    if not isinstance(command, do.Reopen):
        task = _edit(task, command, state.turn)
    return _focus(state, evolve(task, status="open", changed=state.turn))


def prune(state: State) -> State:
    """Forget all but the latest closed tasks."""
    closed = [task for task in state.tasks if task.status != "open" and task.id not in state.attempts]
    if len(closed) <= limits.CLOSED_TASKS:
        return state
    # What was over before a pause goes first, so that weeks of lookups do not push out a booking that is still ahead.
    by_age = sorted(closed, key=lambda task: (task.id not in state.earlier, task.touched))
    gone = {task.id for task in by_age[: -limits.CLOSED_TASKS]}
    return evolve(
        state,
        tasks=tuple(task for task in state.tasks if task.id not in gone),
        undo=tuple(point for point in state.undo if not gone & point.tasks.keys()),
    )


def _open(state: State, command: do.Open) -> State:
    task = Task(command.task, command.intent, opened=state.turn, changed=state.turn)
    state = _remember(state, task.id)
    return _focus(evolve(state, tasks=(*state.tasks, task), next_id=max(state.next_id, task.id + 1)), task)


def _edit(task: Task, command: do.Edit, turn: int) -> Task:
    if isinstance(command, do.AddNote):
        return evolve(task, notes=(*task.notes, command.text))
    if isinstance(command, do.DropNote):
        return evolve(task, notes=tuple(note for note in task.notes if note != command.text))
    slots = dict(task.slots)
    old = slots.get(command.slot)
    if isinstance(command, do.Set):
        slots[command.slot] = Filled(command.value, turn, command.words, command.rule, command.source)
    else:
        del slots[command.slot]
    # A slip of the tongue that the same message mends is not a value to go back to.
    previous = task.previous if old and old.turn == turn else {**task.previous, command.slot: old}
    return evolve(task, slots=slots, previous=previous)


def _record(task: Task, command: do.Record, turn: int) -> Task:
    if isinstance(command, do.Checked):
        checks = {**task.checks, command.slot: (task.value(command.slot), command.data)}
        return evolve(task, checks=checks, checked={**task.checked, command.slot: turn})
    if isinstance(command, do.Fired):
        return evolve(task, fired=command.conditions)
    acted = None if task.status == "cancelled" else task.values if command.values is None else command.values
    return evolve(task, result=command.data, acted=acted, runs=task.runs + 1)


def _put(state: State, task: Task) -> State:
    return evolve(state, tasks=tuple(task if old.id == task.id else old for old in state.tasks))


def _focus(state: State, task: Task) -> State:
    touched = 1 + max(other.touched for other in state.tasks)
    return evolve(_put(state, evolve(task, touched=touched)), focus=task.id)


def _close(state: State, task: Task) -> State:
    state = _put(state, task)
    if state.focus != task.id:
        return state
    return evolve(state, focus=next((other.id for other in state.unfinished), None))


def _remember(state: State, task_id: int) -> State:
    """Note a task as it is, before this message changes it for the first time."""
    points = state.undo
    if not points or points[-1].turn != state.turn:
        points = (*points[1 - limits.UNDO_DEPTH :], Checkpoint(state.turn, state.focus, {}))
    point = evolve(points[-1], tasks={task_id: state.find(task_id), **points[-1].tasks})
    return evolve(state, undo=(*points[:-1], point))


def _undo(state: State) -> State:
    point = state.undo[-1]
    tasks = (_rewound(task, point.tasks[task.id]) if task.id in point.tasks else task for task in state.tasks)
    state = evolve(state, tasks=tuple(task for task in tasks if task), undo=state.undo[:-1])
    focus = state.find(point.focus)
    return evolve(state, focus=focus.id if focus and focus.status != "cancelled" else None)


def _rewound(now: Task, before: Task | None) -> Task | None:
    """What an action has done since stays done, so such a task must be confirmed again."""
    if before is None or before.runs == now.runs:
        return before
    return evolve(before, status="open", acted=now.acted, runs=now.runs, result=now.result)

"""What has lapsed by the time a message comes: read-backs, checks and, after a long pause, the open question."""

import datetime as dt
from collections.abc import Mapping
from typing import Any

from .. import limits
from ..state.draft import Draft
from ..state.model import Memo, State, Task, evolve
from ..state.scene import Scene
from ..values import ends, items
from .differences import changed_keys, fingerprints, matters
from .read_backs import withdrawn


def caught_up(scene: Scene, state: State, edition: str, context: Mapping[str, Any] | None) -> State:
    """The state as a message finds it. Nothing is erased, so a wrong clock costs a question at most."""
    silence = (scene.now - dt.datetime.fromisoformat(state.heard)) / dt.timedelta(minutes=1) if state.heard else 0
    keys = state.context if context is None else fingerprints(context)
    changed = () if state.context is None or keys is None else changed_keys(state.context, keys)
    is_stranger = matters(changed, state.restless)
    if is_stranger or state.edition not in ("", edition) or silence < -limits.READ_BACK:
        state = evolve(withdrawn(state), fresh_since=state.turn + 1)
    if is_stranger:
        state = evolve(state, customer_since=state.turn + 1)
    if silence > limits.READ_BACK:
        state = evolve(state, fresh_since=state.turn + 1)
    if silence > limits.PAUSE:
        state = _after_pause(scene, state)
    return evolve(state, heard=scene.now.isoformat(), edition=edition, context=keys, restless=changed)


def restarted(state: State) -> State:
    """A fresh start, which still knows what has been carried out."""
    tasks = tuple(it for it in state.tasks if state.has_effect(it) and it.status != "cancelled")
    fresh = evolve(_set_aside(withdrawn(state), tasks), tasks=tasks, question=None, focus=None)
    return evolve(fresh, handed_off=None, memo=Memo(), last_reply="", public_reply=None)


def still_earlier(draft: Draft, state: State) -> State:
    """A task that the customer or the bot's question has returned to is in hand again."""
    if not state.earlier:
        return state
    asked = state.question and state.question.task
    left = (it for it in state.earlier if state.find(it) and it != asked and not draft.concerns(it))
    return evolve(state, earlier=tuple(left))


def past_tasks(state: State) -> list[Task]:
    """Those that were closed before a pause. Asking for their intent again asks for a new one."""
    return [it for it in state.tasks if it.id in state.earlier and it.status != "open" and it.id not in state.attempts]


def _after_pause(scene: Scene, state: State) -> State:
    # A late 好的 still needs to be told from a greeting, and gets the read-back again.
    question = state.question if state.question and state.question.kind in ("confirm", "cancel") else None
    tasks = tuple(it for it in state.tasks if not _is_upcoming(scene, it))
    return evolve(_set_aside(state, tasks), question=question)


def _set_aside(state: State, tasks: tuple[Task, ...]) -> State:
    untold = {at for at, it in state.attempts.items() if not it.reported}
    earlier = tuple(it.id for it in tasks if it.id not in untold)
    return evolve(state, earlier=earlier, waiting=(), offers=(), undo=(), refused=False, misses=0)


def _is_upcoming(scene: Scene, task: Task) -> bool:
    """A booking for a day that has not passed is what the customer means by its name."""
    if task.status != "done" or not scene.intent(task).confirm:
        return False
    dates = (it for name, value in task.values.items() if scene.slot(task, name).type == "date" for it in items(value))
    return any(isinstance(day, str) and day >= scene.now.date().isoformat() for it in dates for day in ends(it))

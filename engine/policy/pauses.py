"""What has lapsed by the time a message comes: read-backs, checks and, after a long pause, the open question."""

import datetime as dt
from collections.abc import Mapping
from typing import Any

from .. import limits
from ..api.json_values import items
from ..domain.schema import Slot
from ..state.draft import Draft
from ..state.model import Memo, State, Task, evolve
from ..state.scene import Scene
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
        state = evolve(_without_talk(state), customer_since=state.turn + 1, labels={}, undo=())
        state = evolve(state, tasks=tuple(it if state.has_effect(it) else _impersonal(scene, it) for it in state.tasks))
    if silence > limits.READ_BACK:
        state = evolve(state, fresh_since=state.turn + 1)
    if silence > limits.PAUSE:
        state = _after_pause(scene, state)
    return evolve(state, heard=scene.now.isoformat(), edition=edition, context=keys, restless=changed)


def restarted(scene: Scene, state: State) -> State:
    """A fresh start, which still knows what has been carried out."""
    tasks = tuple(it for it in state.live if scene.intent(it).confirm and (it.status == "done" or state.has_effect(it)))
    fresh = evolve(_set_aside(withdrawn(state), tasks), tasks=tasks, question=None, focus=None)
    return evolve(fresh, handed_off=None, memo=Memo(), last_reply="", public_reply=None)


def still_earlier(draft: Draft, state: State, set_aside: list[int]) -> State:
    """A task that the customer or the bot's question has returned to is in hand again."""
    if not state.earlier and not set_aside:
        return state
    asked = state.question.task if state.question and state.question.kind != "person" else None
    left = (it for it in state.earlier if state.find(it) and it != asked and not draft.concerns(it))
    return evolve(state, earlier=tuple(dict.fromkeys([*left, *set_aside])))


def past_tasks(scene: Scene, state: State) -> dict[int, bool]:
    """Those that were over before a pause, and whether their day has passed. To ask for their intent is to ask anew."""
    tasks = [it for it in state.tasks if it.id in state.earlier]
    passed = {
        it.id for it in tasks if state.has_effect(it) and (days := _days(scene, it)) and max(days) < _today(scene)
    }
    is_closed = (it.id for it in tasks if it.status != "open" and it.id not in state.attempts)
    return {it: it in passed for it in (*passed, *is_closed)}


def passed_slot(scene: Scene, task: Task) -> str | None:
    """A slot that looks ahead, and whose day is over."""
    return next((name for name in task.slots if (days := _days(scene, task, name)) and max(days) < _today(scene)), None)


def _after_pause(scene: Scene, state: State) -> State:
    # A late 好的 still needs to be told from a greeting, and gets the read-back again.
    question = state.question if state.question and state.question.kind in ("confirm", "cancel") else None
    tasks = tuple(it for it in state.tasks if not _is_upcoming(scene, it))
    return evolve(_set_aside(state, tasks), question=question)


def _set_aside(state: State, tasks: tuple[Task, ...]) -> State:
    untold = {at for at, it in state.attempts.items() if not it.reported}
    earlier = tuple(it.id for it in tasks if it.id not in untold)
    state = evolve(_without_talk(state), earlier=earlier, waiting=(), offers=(), undo=())
    return evolve(state, refused=False, misses=0, topic="", last_message="")


def _impersonal(scene: Scene, task: Task) -> Task:
    """Without what came from the last customer's account, unless a check will hold it to the next one's."""

    def is_theirs(slot: Slot) -> bool:
        return not slot.check and (bool(slot.choices) or task.slots[slot.name].rule == "context")

    kept = {
        name: it for name, it in task.slots.items() if task.status != "open" or not is_theirs(scene.slot(task, name))
    }
    return task if len(kept) == len(task.slots) else evolve(task, slots=kept, previous={})


def _without_talk(state: State) -> State:
    """What belongs to one visit of one customer."""
    return evolve(state, carried={}, listing=None, files=(), recent=(), upset=False)


def _is_upcoming(scene: Scene, task: Task) -> bool:
    """A booking for a day that has not passed is what the customer means by its name."""
    is_booked = task.status == "done" and scene.intent(task).confirm
    return is_booked and any(day >= _today(scene) for day in _days(scene, task))


def _days(scene: Scene, task: Task, *names: str) -> list[str]:
    """The days that the task, or these slots of it, is for. An open end stands for a day that never passes."""
    slots = (scene.slot(task, it) for it in names or task.slots)
    values = (
        it for slot in slots if (slot.type, slot.direction) == ("date", "future") for it in items(task.value(slot.name))
    )
    return [it if isinstance(it, str) else it.get("max", dt.date.max.isoformat()) for it in values]


def _today(scene: Scene) -> str:
    return scene.now.date().isoformat()

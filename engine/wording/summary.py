"""The state for other readers: as one sentence, as a summary, and as JSON."""

from typing import Any

from ..api.json_values import copied
from ..state.model import State, Task
from ..state.scene import Scene
from .changes import changes
from .words import Words, phrase


def summarize(scene: Scene, before: State, state: State) -> dict[str, list[str]]:
    words, memo, old = Words(scene, state, iso=True), state.memo, before.memo.constraints
    withdrawn = [phrase("constraint_withdrawn", text=it) for it in old if it in memo.withdrawn]
    added = [phrase("constraint_added", text=it) for it in memo.constraints if it not in old]
    return {
        "goal": [memo.goal] if memo.goal else [],
        "confirmed": [*map(words.whole, state.live), *memo.constraints],
        "changed": [*changes(words, before), *withdrawn, *added],
        "withdrawn": list(memo.withdrawn),
        "todo": [
            *_unsettled(words),
            *dict.fromkeys(_todo(words, it) for it in state.unfinished if it.id not in state.attempts),
            *memo.todo,
        ],
    }


def rewrite(state: State, summary: dict[str, list[str]], request: str) -> str:
    """`request` is a message that no intent covers, rewritten. It then stands for the memo."""
    tasks, memo = summary["confirmed"][: len(state.live)], state.memo
    rest = [request] if request else [*summary["goal"], *memo.constraints, *(text for _, text in memo.pending)]
    return phrase("tasks", items=[*tasks, *rest])


def _unsettled(words: Words) -> list[str]:
    """With the key, by which a person can look the call up."""
    labels = {it.id: words.scene.intent(it).label for it in words.state.tasks}
    return [
        phrase("todo_settle", label=labels[at], kind=it.kind, key=it.key) for at, it in words.state.attempts.items()
    ]


def _todo(words: Words, task: Task) -> str:
    label, missing = words.scene.intent(task).label, [slot.label for slot in words.scene.missing(task)]
    return (
        phrase("todo_ask", label=label, slots=phrase("list", items=missing))
        if missing
        else phrase("todo_confirm", label=label)
    )


def task_json(scene: Scene, task: Task) -> dict[str, Any]:
    notes = {"notes": list(task.notes)} if task.notes else {}
    return {"intent": task.intent, "status": task.status, "slots": copied(scene.values(task)), **notes}

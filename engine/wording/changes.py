"""Says back every difference between the state before a message and after it."""

from ..domain.slot_roles import ends_something
from ..state.carts import cart_lines
from ..state.model import State, Task
from .words import Words, phrase, starts_with_verb


def changes(words: Words, before: State, read_back: int | None = None, skip: list[int] | None = None) -> list[str]:
    """What the read-back of a task is about to list is not said twice."""
    sentences = [phrase("cancelled", task=Words(words.scene, before).name(it)) for it in vanished(before, words.state)]
    listed = [it.id for it in cart_lines(words.scene, words.state, words.state.task(read_back))] if read_back else []
    for task in words.state.tasks:
        old = before.find(task.id)
        if task is old or task.id in (skip or ()):
            continue
        if task.status == "cancelled":
            sentences += [_cancelled(words, task)] if old and old.status != "cancelled" else []
        elif old is None or old.status == "cancelled":
            sentences += [] if old is None and task.id in listed else [_started(words, task, old)]
        else:
            sentences += _edits(words, old, task) + ([] if task.id in listed else _additions(words, old, task))
        sentences += _ruled_out(words, old, task)
    return list(dict.fromkeys(sentences))  # the lines of a cart share their address


def vanished(before: State, after: State) -> list[Task]:
    """Tasks whose opening was undone."""
    return [task for task in before.live if after.find(task.id) is None]


def _cancelled(words: Words, task: Task) -> str:
    intent = words.scene.intent(task)
    is_line = intent.cart and not task.runs and any(it.intent == task.intent for it in words.state.unfinished)
    if is_line and (details := words.details(task, intent.cart, ())):
        return phrase("line_dropped", details=details)
    if not task.runs and (intent.cart or ends_something(intent)):  # 取消预约已取消 would pass for its opposite
        return phrase("given_up", label=intent.label)
    return phrase("cancelled", task=words.name(task))


def _started(words: Words, task: Task, old: Task | None) -> str:
    label = words.scene.intent(task).label
    if old:
        return phrase(
            "restored", task=words.name(task) if task is words.state.find(_read(words)) else words.whole(task)
        )
    if words.scene.intent(task).cart and cart_lines(words.scene, words.state, task)[0].id != task.id:
        return phrase("line_added", details=words.details(task, words.scene.intent(task).cart))
    # What the host knew is no change, and the read-back has it.
    is_read_back = words.scene.intent(task).confirm
    said = [name for name, it in task.slots.items() if it.rule != "context" or not is_read_back]
    return phrase("opened", label=label, details=words.details(task, said), is_verb=starts_with_verb(label))


def _read(words: Words) -> int | None:
    question = words.state.question
    return question.task if question and question.kind == "confirm" else None


def _additions(words: Words, old: Task, task: Task) -> list[str]:
    slots = [slot for slot, it in task.slots.items() if slot not in old.slots and it.rule != "cart"]
    details = words.details(task, slots, tuple(note for note in task.notes if note not in old.notes))
    return [phrase("filled", task=words.name_if_needed(task, slots), details=details)] if details else []


def _edits(words: Words, old: Task, task: Task) -> list[str]:
    changed = [slot for slot in words.scene.intent(task).slots if old.value(slot) not in (None, task.value(slot))]
    # The task is named once, and by the name that it had.
    sentences = [_edit(words, old, task, slot, named=at == 0) for at, slot in enumerate(changed)]
    return sentences + [phrase("note_dropped", text=note) for note in old.notes if note not in task.notes]


def _edit(words: Words, before: Task, task: Task, name: str, named: bool) -> str:
    slot, old, new = words.scene.slot(task, name), before.value(name), task.value(name)
    title = words.slot_of(before, name) if named else slot.label
    if words.label(slot, old):
        return phrase("picked_again", new=new and words.pair(slot, new))
    if new is None:
        return phrase("cleared", slot=title, old=words.value(slot, old))
    if slot.type == "attachment":
        return phrase("filled", task=words.name_if_needed(task), details=words.pair(slot, new))
    if isinstance(old, list) and isinstance(new, list):
        gone, added = ([item for item in one if item not in other] for one, other in ((old, new), (new, old)))
        return phrase("list_edited", slot=title, gone=words.value(slot, gone), added=words.value(slot, added))
    return phrase("replaced", slot=title, old=words.value(slot, old), new=words.value(slot, new))


def _ruled_out(words: Words, old: Task | None, task: Task) -> list[str]:
    """Values that are held but no longer count, or that were just given in vain."""
    scene = words.scene
    declared = scene.intent(task).slots
    slots = [declared[name] for name in task.slots if declared[name].when and task.status != "cancelled"]
    return [
        phrase("ruled_out", slot=slot.label)
        for slot in slots
        if scene.ruled_out(task, slot)
        and (old is None or not scene.ruled_out(old, slot) or old.value(slot.name) != task.value(slot.name))
    ]

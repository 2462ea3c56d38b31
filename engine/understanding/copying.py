"""说反了, 一样的: values that come from elsewhere in the conversation."""

from itertools import combinations

from ..domain.schema import Slot
from ..domain.slot_roles import trip
from ..state import commands as do
from ..state.model import Option, Task
from .at_hand import for_value
from .clauses import Clause
from .fitting import slots_for
from .mentions import Mention, find_mentions, naming, slot_names
from .placing import place
from .references import Reference, refer
from .removing import named_slots
from .work import Work


def swap(work: Work, clause: Clause, reference: Reference, mentions: list[Mention]) -> bool:
    """Between two slots of one task, or the same slot of two tasks."""
    tasks = sorted(reference.tasks or work.state.live, key=lambda task: -task.touched)

    def meant(task: Task) -> list[Slot]:
        hinted = [slot for it in mentions for slot in slots_for(work, it, task)]
        held = ((slot, other.value(slot.name)) for slot in work.slots(task) for other in tasks)
        hinted += [slot for slot, value in held if isinstance(value, str) and value in clause.typed]  # 冷热
        is_named = any(token.names_slot for token in clause.tokens)
        return named_slots(work, clause, task) if is_named else hinted or list(work.slots(task))

    for task in tasks:
        pairs = [(one, other) for one, other in combinations(meant(task), 2) if _are_alike(task, one, other)]
        ends = trip(work.intent(task))
        if pairs:
            one, other = ends if ends in pairs and ends else pairs[0]
            work.apply(_exchange(task, one.name, task, other.name))
            return True
    options = [
        Option(one.id, _exchange(one, slot.name, other, slot.name), slot.name)
        for one, other in list(combinations(tasks, 2))[:1]
        for slot in {it.name: it for it in meant(one)}.values()
        if slot.name in one.slots and other.value(slot.name) not in (None, one.value(slot.name))
    ]
    work.choose(clause, options)
    return bool(options)


def _are_alike(task: Task, one: Slot, other: Slot) -> bool:
    same = one is not other and (one.type, one.units, one.values) == (other.type, other.units, other.values)
    return same and one.type != "bool" and bool({one.name, other.name} & task.slots.keys())


def _exchange(one: Task, slot: str, other: Task, other_slot: str) -> tuple[do.Command, ...]:
    moves = ((other.id, other_slot, one.value(slot)), (one.id, slot, other.value(other_slot)))
    return tuple(do.Clear(task, to) if it is None else do.Set(task, to, it, rule="swap") for task, to, it in moves)


def copy(work: Work, clause: Clause) -> bool:
    """A 跟 B 一样, or just 一样的. What the clause states outright wins over what is copied."""
    end = clause.find("same") or 0
    joints = [at for at, token in enumerate(clause.tokens[:end]) if token.within("conjunction")]
    at = joints[-1] if joints else end
    if clause.tokens[end].within("conjunction"):  # 跟保养一个店
        at, end = end, end + 2
    target = Clause(clause.tokens[:at] + clause.tokens[end + 1 :], clause.typed)
    model = Clause(clause.tokens[at + 1 : end], clause.typed)
    known = {task.id for task in work.state.tasks}
    mentions = find_mentions(work, target)
    reference = refer(work, target, mentions)
    place(work, target, reference, [it for it in mentions if it not in reference.pointers])
    named = [work.state.task(it.id) for it in for_value(work, target, reference.tasks)[:1]]
    task = work.subject if work.current or not named else named[0]
    if task is None or (source := _source(work, model, task)) is None:
        return False
    slots = [it for it in work.slots(task) if naming(slot_names(target), work.intent(task), it) == 2]
    slots = slots or named_slots(work, target, task)
    if not slots and task.id in known and task.opened < work.state.turn - 1 and not model.tokens:
        return False
    sources = named_slots(work, model, source)
    pairs = zip(slots, sources, strict=False) if sources else _alike(work, task, source, slots)
    commands = [
        do.Set(task.id, to.name, source.value(slot.name), clause.typed, "same")
        for to, slot in pairs
        if slot.name in source.slots and (task.id, to.name) not in work.given and not _is_set_by_words(task, to)
    ]
    if commands:
        work.apply(commands)
    return bool(commands)


def _is_set_by_words(task: Task, slot: Slot) -> bool:
    return slot.name in task.slots and task.slots[slot.name].rule == "return_trip"


def _source(work: Work, model: Clause, task: Task) -> Task | None:
    others = sorted(
        (it for it in work.state.live if it.id != task.id), key=lambda it: (it.intent != task.intent, -it.touched)
    )
    if any(token.names_slot for token in model.tokens):
        holding = [it for it in (*others, task) if any(slot.name in it.slots for slot in named_slots(work, model, it))]
        return holding[0] if holding else None
    named = [it for it in refer(work, model, find_mentions(work, model)).tasks if it.id != task.id]
    return next((it for it in others if not named or it in named), None)


def _alike(work: Work, task: Task, source: Task, named: list[Slot]) -> list[tuple[Slot, Slot]]:
    """Each slot with its like in the source: the one of the same name or, if it was named, the only one of its type."""
    theirs = work.intent(source).slots
    pairs = []
    for slot in named or work.slots(task):
        by_type = [it for it in theirs.values() if named and it.type == slot.type and it.type != "choice"]
        like = theirs.get(slot.name) or (by_type[0] if len(by_type) == 1 else None)
        if like and like.type == slot.type and (named or slot.name not in work.intent(task).key):
            pairs.append((slot, like))
    return pairs

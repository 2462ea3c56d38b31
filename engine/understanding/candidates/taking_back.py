"""还是原来的, 不改了, 当我没说, 还是订吧: going back to how things were."""

from collections.abc import Iterator, Sequence

from ...language.patterns import word_class
from ...state import commands as do
from ...state.draft import restoring
from ...state.model import Checkpoint, Filled, Task
from ..analysis.clauses import Clause
from ..analysis.spans import Span
from ..situation import Situation
from .candidate import Candidate, fixed, level
from .slot_mentions import slot_mentions

_GOES_BACK = ("undo", "revert", "unchange", "restore", "keep")


def propose(now: Situation) -> Iterator[Candidate]:
    triggers = [span for clause in now.clauses if (span := _trigger(now, clause))]
    for span in triggers:
        yield from _of_messages(now, span)
    if triggers:
        yield from _of_slots(now)
    for clause in now.clauses if now.cancelled else ():
        span = next((it for it in triggers if it.clause is clause), None) or now.analysis.span_of(clause)
        for rank, task in enumerate(now.cancelled):
            evidence = [f"age:{level(now.state.turn - task.changed, 1, 2, 4)}", f"latest:{not rank}"]
            yield Candidate(span, "restore", task, "restore", evidence=[*evidence, f"cue:{span in triggers}"])


def _trigger(now: Situation, clause: Clause) -> Span | None:
    marked = [it for it in clause.tokens if it.means(*_GOES_BACK)]
    marked = marked or [it for it in clause.tokens if it.within("before") or it.means("give_up", "rethink", "drop")]
    back = word_class("going_back")
    marked = marked or [it for it in clause.tokens if not back.isdisjoint(it.text) and not it.is_value]
    return now.analysis.span(marked[0].start, marked[-1].end) if marked else None


def _of_messages(now: Situation, span: Span) -> Iterator[Candidate]:
    """The latest message that changed each task, and the latest that replaced something in it."""
    for task in now.state.tasks:
        points = [it for it in now.state.undo if task.id in it.tasks]
        replacing = [it for it in points if _change(now, task, it) == "replaced"]
        for point in {it.turn: it for it in (*replacing[-1:], *points[-1:])}.values():
            change, age = _change(now, task, point), level(now.state.turn - point.turn, 1, 2, 4)
            last = f"last={point is now.state.undo[-1]}"
            evidence = [change, f"{change}:{age}:{last}"]
            evidence += (f"{it}:{change}:{age}" for it in sorted(span.clause.meanings))
            plan = fixed(*_rewinding(now, span, task, point))
            yield Candidate(span, "undo", task, "undo", evidence=evidence, plan=plan)


def _change(now: Situation, task: Task, point: Checkpoint) -> str:
    before = point.tasks[task.id]
    if before is None:
        return "opened_a_change" if now.intent(task).label[0] in word_class("change") else "opened"
    if task.status == "cancelled":
        return "cancelled"
    edited = (slot for slot in before.slots if slot not in task.slots or task.slots[slot].turn == point.turn)
    return "replaced" if any(task.value(it) != before.value(it) for it in edited) else "filled"


def _rewinding(now: Situation, span: Span, task: Task, point: Checkpoint) -> Sequence[do.Command]:
    state, before = now.state, point.tasks[task.id]
    names_one = len(point.tasks) > 1 and any(it.intents for it in span.clause.tokens)
    if point is state.undo[-1] and not names_one and (span.clause.has("undo") or not _reopened(now, point)):
        return [do.Undo()]
    if before is None:
        return [do.Cancel(task.id)]
    # What later messages have given stays.
    later = {slot: it.value for slot, it in task.slots.items() if it.turn > point.turn and slot not in before.slots}
    return restoring(task, before.values | later)


def _reopened(now: Situation, point: Checkpoint) -> bool:
    """A change to a confirmed task is taken back by another, which is read back. If its action ran, it stands again."""
    pairs = ((before, now.state.find(task_id)) for task_id, before in point.tasks.items())
    return all(
        before and task and (before.status, task.status) == ("done", "open") and before.notes == task.notes
        for before, task in pairs
    ) and all(now.intent(it).confirm and it.acted is None for it in map(now.state.task, point.tasks))


def _of_slots(now: Situation) -> Iterator[Candidate]:
    """A named slot goes back to what it held before its last change, however old, or to its first value."""
    for task in now.live:
        for name, previous in task.previous.items():
            if previous and name in now.intent(task).slots:
                slot = now.scene.slot(task, name)
                changed = task.slots[name].turn if name in task.slots else task.changed
                age = f"age:{level(now.state.turn - changed, 1, 2, 4)}"
                for span, evidence in slot_mentions(now, task, slot):
                    old = (_first_value(now, task, name) if _says_first(span) else None) or previous
                    command = do.Set(task.id, name, old.value, old.words, "revert", old.source)
                    yield Candidate(span, "revert", task, "revert", slot, old.value, [*evidence, age], fixed(command))


def _says_first(span: Span) -> bool:
    return any(it in "".join(one.text for one in span.clause.tokens) for it in word_class("at_first"))


def _first_value(now: Situation, task: Task, slot: str) -> Filled | None:
    versions = (it.tasks.get(task.id) for it in now.state.undo)
    return next((it.slots[slot] for it in versions if it and slot in it.slots), None)

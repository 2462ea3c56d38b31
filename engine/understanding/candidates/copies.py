"""Values from elsewhere in the conversation: 一样的, 还是这个号, 那边, 回程, 一起改, 说反了."""

from collections.abc import Iterator
from itertools import combinations

from ...api.json_values import is_single
from ...domain.schema import Slot
from ...domain.slot_roles import is_district, trip
from ...language.patterns import word_class
from ...state import commands as do
from ...state.draft import stale_copies
from ...state.model import State, Task
from ...state.validator import against_value
from ..analysis.spans import Span
from ..analysis.text_kinds import text_kind
from ..situation import NEW, Situation
from .candidate import Candidate, Plan, fixed, level
from .slot_mentions import slot_mentions

_POINTS = ("same", "there", "nearby", "follow")


def propose(now: Situation) -> Iterator[Candidate]:
    if not now.state.tasks and not now.has("return_trip", "same"):
        return
    for clause in now.clauses:
        marked = [it for it in clause.tokens if it.means(*_POINTS)]
        marked = marked or [it for it in clause.tokens if it.within("before", "pointing")]
        alike = (it for it in clause.tokens if it.within("demonstrative") or it.text[0] in word_class("alike"))
        marked = marked or list(alike)
        for span in map(now.analysis.span_of, marked[:1]):
            yield from _of_slots(now, span)
    for token in now.analysis.words:
        if token.means("same", "replace", "another") or token.within("before", "pointing"):
            yield from _of_tasks(now, now.analysis.span_of(token))
        if token.means("replace") and len(token.text) > 1:
            yield from _switches(now, now.analysis.span_of(token))
        if token.means("return_trip"):
            yield from _way_back(now, now.analysis.span_of(token))
        if token.means("swap"):
            yield from _swaps(now, now.analysis.span_of(token))
        if token.means("follow") and (stale := stale_copies(now.state)):
            task = now.state.task(stale[0].task)
            yield Candidate(now.analysis.span_of(token), "copy_task", task, "follow", plan=fixed(*stale))


def _sources(now: Situation) -> list[Task]:
    return sorted((*now.live, *now.cancelled[:1]), key=lambda it: -it.touched)[:4]


def _of_slots(now: Situation, pointer: Span) -> Iterator[Candidate]:
    is_place, follows = pointer.tokens[0].means("there", "nearby"), pointer.tokens[0].means("follow")
    for task in now.targets:
        for slot in now.intent(task).slots.values():
            spans = [it for it in slot_mentions(now, task, slot) if it[0].clause is pointer.clause]
            is_subject = slot.type == "pattern" and slot.name not in task.slots  # 这单
            is_where = is_place and (slot.type == "city" or is_district(slot))
            if now.is_asked(task, slot) or follows or is_subject or is_where:
                spans = spans or [(pointer, ["by:nothing"])]
            for span, evidence in spans[:1]:
                for value, how in _values_for(now, pointer, task, slot).values():
                    signs = [*evidence, *how, f"by={pointer.text}", f"{slot.type}:{evidence[0]}"]
                    yield Candidate(span, "copy", task, "same", slot, value, signs)


def _values_for(now: Situation, pointer: Span, task: Task, slot: Slot) -> dict[str, tuple[object, list[str]]]:
    found: dict[str, tuple[object, list[str]]] = {}
    named = {name for it in pointer.before for name in it.intents}
    replaced = [it.typed for it in now.analysis.values if now.analysis.span_of(it).old]  # by this very message
    for source in _sources(now):
        ends = trip(now.intent(source))
        for name, value in (it for it in source.values.items() if it[1] not in replaced):
            theirs = now.scene.slot(source, name)
            if _is_like(theirs, slot) and not against_value(slot, value) and value != task.value(slot.name):
                role = "from" if ends and theirs is ends[0] else "to" if ends and theirs is ends[1] else "plain"
                how = [f"rank:{level(len(found), 0, 1)}", f"same_name:{name == slot.name}:own_task:{source is task}"]
                how += [f"role:{role}", f"named:{source.intent in named}", f"fresh:{now.just_given(source, name)}"]
                found.setdefault(repr(value), (value, how))
    said = [it for it in slot.values if it in now.state.last_reply] if is_district(slot) else []
    for value in said if len(said) == 1 else ():
        found[repr(value)] = value, ["in_last_reply"]
    return found


def _is_like(one: Slot, other: Slot) -> bool:
    return one.type == other.type and (one.type != "text" or text_kind(one) == text_kind(other))


def _of_tasks(now: Situation, span: Span) -> Iterator[Candidate]:
    """再来一杯一样的, where the new task takes over what the two have in common."""
    named = {name for it in now.names for name in it.intents}
    for task in now.targets:
        if task.id != NEW and task.opened < now.state.turn - 2 and not span.tokens[0].means("same"):
            continue
        for rank, source in enumerate(it for it in _sources(now) if it is not task):
            if span.tokens[0].means("replace") and (source.intent == task.intent or task.intent not in named):
                continue
            if commands := _copies(now, source, task):
                kin = f"same_intent={source.intent == task.intent}"
                held = any(str(it) in now.analysis.words_of(span.clause) for it in source.values.values())
                evidence = [f"{kin}:rank:{min(rank, 2)}", f"by={span.text}", f"named:{source.intent in named}:{held}"]
                evidence += [f"{kin}:{it}:{level(len(commands), 1)}" for it in sorted(span.tokens[0].cues)]
                yield Candidate(span, "copy_task", task, "same", evidence=evidence, plan=_copying(now, source))


def _switches(now: Situation, verb: Span) -> Iterator[Candidate]:
    """高铁改成飞机, and 改坐飞机 where the two have their required slots in common."""
    rest = (it for it in verb.after if it.intents or not (it.is_filler or it.is_value or it.within("verb", "of")))
    name = next(rest, verb.tokens[0])
    named = [it for it in now.live if any(it.intent in one.intents for one in verb.before)]
    old = max(named, key=lambda it: it.touched, default=now.subject)
    if old is None or len(name.intents) != 1 or name.names_slot or name.is_value or verb.clause.has("fact", "negate"):
        return
    for task in (it for it in now.new_tasks if it.intent in name.intents and now.intent(it).confirm):
        needed = [it.name for it in now.intent(task).slots.values() if it.required and it.type != "choice"]
        is_alike = bool(needed) and all(it in now.intent(old).slots for it in needed[:2])
        if (named or is_alike) and all(it.intent != task.intent for it in now.live):
            yield Candidate(verb, "copy_task", task, "switch", plan=_copying(now, old, do.Cancel(old.id)))


def _copying(now: Situation, source: Task, *more: do.Command) -> Plan:
    return lambda _, task: [*_copies(now, source, task), *more]


def _copies(now: Situation, source: Task, task: Task) -> list[do.Command]:
    intent, kin = now.intent(task), source.intent == task.intent
    return [
        do.Set(task.id, name, value, rule="same")
        for name, value in source.values.items()
        if (slot := intent.slots.get(name))
        and not (kin and name in intent.key)
        and (name not in task.slots or (task.slots[name].turn < now.state.turn and task.id != NEW and kin))
        and (kin or slot.type == now.scene.slot(source, name).type != "choice")
        and not against_value(slot, value)
    ]


def _way_back(now: Situation, span: Span) -> Iterator[Candidate]:
    """回程 swaps from and to. It may go by other means than the way out."""

    def plan(state: State, task: Task) -> list[do.Command]:
        journeys = [it for it in state.live if it.id != task.id and trip(now.intent(it))]
        out = max(journeys, key=lambda it: (it.intent == task.intent, it.touched), default=None)
        there, home = trip(now.intent(out)) if out else None, trip(now.intent(task))
        if not (out and there and home):
            return []
        ends = zip(home, (out.value(it.name) for it in there[::-1]), strict=True)
        empty = ((slot, value) for slot, value in ends if slot.name not in task.slots or task.slots[slot.name].source)
        return [do.Set(task.id, slot.name, value, rule="return_trip") for slot, value in empty if is_single(value)]

    journeys = [it for it in now.live if trip(now.intent(it))]
    for task in (it for it in now.new_tasks if trip(now.intent(it))):
        same_means = any(it.intent == task.intent for it in journeys)
        evidence = [f"journeys:{min(len(journeys), 2)}", f"same_means:{same_means}"]
        yield Candidate(span, "copy", task, "return_trip", evidence=evidence, plan=plan)


def _swaps(now: Situation, span: Span) -> Iterator[Candidate]:
    """Between two slots of one task, or the same slot of two tasks."""
    for task in now.live:
        for name, twins in now.index.of(task.intent).twins.items():
            if len(twins) > 1 and twins[0].name == name and task.value(name) != task.value(twins[1].name):
                yield _swap(now, span, (task, twins[0]), (task, twins[1]))
    for one, other in combinations(_sources(now), 2):
        for name in (it for it in one.slots if other.value(it) not in (None, one.value(it))):
            yield _swap(now, span, (one, now.scene.slot(one, name)), (other, now.scene.slot(other, name)))


def _swap(now: Situation, span: Span, one: tuple[Task, Slot], other: tuple[Task, Slot]) -> Candidate:
    moves = [(to.id, slot.name, source.value(its.name)) for (to, slot), (source, its) in ((other, one), (one, other))]
    commands = [do.Clear(to, slot) if it is None else do.Set(to, slot, it, rule="swap") for to, slot, it in moves]
    spoken = [it for side in (one, other) for it, _ in slot_mentions(now, *side)]
    where = "here" if any(it.clause.index <= span.clause.index for it in spoken) else "later" if spoken else "nowhere"
    quoted = any(isinstance(it, str) and it in now.analysis.text.typed for _, _, it in moves)
    evidence = [f"one_task:{one[0] is other[0]}", f"named:{where}", f"quoted:{quoted}"]
    return Candidate(span, "swap", one[0], "swap", one[1], moves[1][2], evidence, fixed(*commands))

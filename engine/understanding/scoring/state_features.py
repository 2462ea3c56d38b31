"""Features of a candidate's task and slot: what the words name, what was asked, and what is held."""

from collections.abc import Sequence

from ...api.json_values import is_any, is_exclusion, items
from ...state.model import Task
from ..analysis.spans import Span
from ..candidates.candidate import Candidate
from ..candidates.proposals import Proposals
from ..situation import NEW


def task_features(proposals: Proposals, span: Span, task: Task, rivals: Sequence[Candidate]) -> list[str]:
    """`rivals` do the same with the span, to this task or another."""
    now, references = proposals.now, proposals.tasks
    standing = "new" if task.id == NEW else task.status
    found = [standing, f"{standing}:marked={span.marked}"]
    if (another := now.asks_for_another(task.intent)) != "impossible":
        found.append(f"another:{another}:{standing}")
    for (zone, how), pointer in references.around(span).items():
        covered = sum(map(pointer.covers, now.live))
        match = "other" if not pointer.covers(task) else "this" if covered < 2 else "among"
        found += [f"{zone}:{how}:{match}", f"{zone}:{match}:new={task.id == NEW}"]
    expected, rule = references.expected(span, [(it.task, it.slot) for it in rivals])
    if task.id == NEW:
        found.append(f"new:live_task_takes_it={bool(expected)}:{rule}")
        return list(dict.fromkeys(found))
    verdict = "no" if task not in expected else "this" if len(expected) == 1 else "among"
    kind = "booking" if now.intent(task).confirm else "lookup"
    question = now.question.kind if now.question and now.question.task == task.id else "none"
    found += [f"rule:{verdict}", f"rule:{verdict}:{rule}", f"{standing}:{kind}:focus={task is now.subject}"]
    found += [f"question:{question}", f"{kind}:asks={span.clause.asks}", f"live:{min(len(now.live), 2)}:{verdict}"]
    return list(dict.fromkeys(found))


def holding(it: Candidate) -> str:
    assert it.slot
    held = it.task.value(it.slot.name)
    if held is None or (it.act == "set" and (is_any(held) or is_exclusion(held))):
        return "empty"
    return "same" if it.value in items(held) else "list" if it.slot.many else "held"


def slot_features(proposals: Proposals, it: Candidate, rivals: Sequence[Candidate]) -> list[str]:
    now, evidence, span, task, slot = proposals.now, proposals.slots, it.span, it.task, it.slot
    assert slot
    held, missing = holding(it), now.missing(task)
    need = "missing" if any(one is slot for one in missing) else "required" if slot.required else "optional"
    need = "asked" if now.is_asked(task, slot) else need
    own = evidence.of(span, task, slot)
    found = [f"{held}:{need}", f"{held}:marked={span.marked}", f"{slot.type}:{held}:{need}", *own]
    found += [f"{name}:{held}" for name in own]
    if task.id == NEW:
        found.append(f"new:{need}:first={bool(missing) and missing[0] is slot}")
    if need == "asked":
        found += [f"asked:clause:{min(span.clause.index, 2)}", f"asked:marked={span.marked}"]
        found.append(f"asked:by_bot={now.is_told}")
    elif now.asked and any(now.is_asked(one.task, one.slot) for one in rivals if one.slot):
        found.append(f"asked_slot_takes_it:{held}:marked={span.marked}")
    if held != "empty":
        found.append(f"just_given={now.just_given(task, slot.name)}:{held}:marked={span.marked}")
        found += ["inherited"] if task.slots[slot.name].source else []
    if slot.when:
        found.append(f"ruled_out={now.scene.ruled_out(task, slot)}")
    if slot.name in now.intent(task).key or slot is now.index.of(task.intent).head:
        kind = "key" if slot.name in now.intent(task).key else "head"
        found.append(f"{kind}:{held}:marked={span.marked}:new={task.id == NEW}")
    return [*found, *_against_other_slots(proposals, it, rivals)]


def _against_other_slots(proposals: Proposals, it: Candidate, rivals: Sequence[Candidate]) -> list[str]:
    others = [one for one in rivals if one.task is it.task and one.slot and one.slot is not it.slot]
    if not others:
        return ["only_slot"]
    evidence = proposals.slots
    rank, best = evidence.rank(it), max(map(evidence.rank, others))
    found = [f"rank:{'best' if rank > best else 'tied' if rank == best else 'beaten'}"]
    theirs = (name for one in others if one.slot for name in evidence.of(it.span, it.task, one.slot))
    return found + [f"rival:{name}" for name in dict.fromkeys(theirs) if not name.startswith("other")]

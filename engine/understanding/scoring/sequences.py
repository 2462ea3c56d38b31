"""A row of candidates that can all hold at once, and the features of how each follows those before it."""

from typing import NamedTuple

from ..candidates.candidate import Candidate
from ..situation import NEW
from .scorer import Scorer
from .weights import Block

TaskKey = int | tuple[str, int]  # a task's id or, for one that the message opens, its intent and its number
_ONCE_A_TASK = ("cancel", "restore", "copy_task", "restart", "take_offer")
_ONCE = ("undo", "swap")


class Step(NamedTuple):
    candidate: Candidate
    task: TaskKey
    opening: Candidate | None  # that of its intent, if this step opens the task
    context: list[Block]


class Sequence(NamedTuple):
    score: float = 0
    steps: tuple[Step, ...] = ()
    opened: tuple[str, ...] = ()  # the intents of its new tasks
    early: float = 0  # the part of the score that sequences without these tasks can still gain at the end


def extended(scorer: Scorer, sequence: Sequence, it: Candidate, another: bool = False) -> Sequence | None:
    """`another` opens one more task of an intent that the sequence has opened. None if the two do not go together."""
    intent, is_new = it.task.intent, it.task.id == NEW and it.act != "spread"
    count = sequence.opened.count(intent)
    opens = is_new and (another or not count)
    key: TaskKey = (intent, count + opens) if it.task.id == NEW else it.task.id
    if (it.act == "open" and count) or any(_conflicts(step, it, key) for step in sequence.steps):
        return None
    opening = scorer.openings.get(intent) if opens and not count else None
    context: list[Block] = [("sequence", _following(scorer, sequence, it, key, opens))]
    context += [("one_more", _one_more(scorer, sequence, it, (intent, count)))] if another else []
    gain = scorer.score(opening) if opening else 0.0
    score = sequence.score + gain + (0 if it is opening else scorer.score(it))
    score += sum(scorer.weights.total(*block) for block in context)
    step = Step(it, key, opening, context)
    return Sequence(score, (*sequence.steps, step), sequence.opened + (intent,) * opens, sequence.early + max(0, gain))


def may_open_another(scorer: Scorer, sequence: Sequence, it: Candidate) -> bool:
    if it.task.id != NEW or it.act in ("open", "spread") or it.task.intent not in sequence.opened:
        return False
    intent = scorer.now.intent(it.task)
    return intent.repeat or bool(it.slot and it.slot.name in intent.key)


def _conflicts(step: Step, it: Candidate, key: TaskKey) -> bool:
    acts = {step.candidate.act, it.act}
    if step.task == key and "cancel" in acts and "restore" not in acts:  # nothing else is done to what is cancelled
        return True
    return len(acts) == 1 and (it.act in _ONCE or (it.act in _ONCE_A_TASK and step.task == key))


def _label(it: Candidate) -> str:
    return "text" if it.act == "set" and it.source == "text" else it.act


def _following(scorer: Scorer, sequence: Sequence, it: Candidate, key: TaskKey, opens: bool) -> list[str]:
    found = [f"opens_by:{it.act}:{it.source}:after={min(len(sequence.opened), 2)}"] if opens else []
    label, clause = _label(it), it.span.clause
    for step in () if it.act == "ask" else sequence.steps[-4:]:
        other, same = step.candidate, step.task == key
        near = other.span.clause is clause
        found.append(f"{_label(other)}>{label}:same_task={same}")
        if "set" not in (other.act, it.act):
            overlaps = other.span.start < it.span.end and it.span.start < other.span.end
            found.append(f"{_label(other)}>{label}:same_words={overlaps}")
        if opens and other.act == "cancel":  # 不退了，换一件
            found += [f"instead:same_clause={near}:{name}" for name in ("bias", *clause.meanings)]
        if step is sequence.steps[-1]:
            found.append(f"next:{label}:same_task={same}:same_clause={near}:opens={opens}")
            found += [f"adjoins:{_label(other)}>{label}:same_task={same}"] if other.span.end == it.span.start else []
        if it.slot and other.slot:
            found += _beside(scorer, other, it, same, near)
    return list(dict.fromkeys(found))


def _beside(scorer: Scorer, other: Candidate, it: Candidate, same_task: bool, near: bool) -> list[str]:
    assert it.slot and other.slot
    if not same_task:
        return []
    if other.slot is it.slot:
        kind = "list" if it.slot.many else it.slot.type
        twice = f"twice:{other.act}>{it.act}"
        return [
            f"{twice}:{kind}:equal={other.value == it.value}",
            f"{twice}:many={it.slot.many}:marked={it.span.marked}:near={near}",
        ]
    twins = scorer.now.index.of(it.task.intent).twins[it.slot.name]
    if not any(one is other.slot for one in twins):
        return []
    in_order = twins[0] is other.slot
    found = [f"twins:in_order={in_order}:near={near}", f"twins:equal={it.value == other.value}"]
    if it.slot.type in ("date", "time") and isinstance(it.value, str) and isinstance(other.value, str):
        found.append(f"twins:end_is_later={in_order == (other.value < it.value)}")
    return found


def _one_more(scorer: Scorer, sequence: Sequence, it: Candidate, last: TaskKey) -> list[str]:
    """Signs that the message goes on to a second order: 一杯拿铁一杯美式."""
    now, span = scorer.now, it.span
    steps = [step.candidate for step in sequence.steps if step.task == last]
    given = [one for one in steps if one.slot is it.slot]
    index = now.index.of(it.task.intent)
    is_key = it.slot and it.slot.name in now.intent(it.task).key
    role = "head" if it.slot is index.head else "key" if is_key else it.source
    is_equal = given and given[-1].value == it.value
    repeats = "no" if not given else "equal" if is_equal else "first" if given[0] is steps[0] else "later"
    found = ["bias", f"repeats:{repeats}", f"repeats:{repeats}:{role}", f"marked={span.marked}"]
    found += [f"new_clause={not steps or steps[-1].span.clause is not span.clause}:{repeats}"]
    heads = {repr(one.value) for one in steps if one.slot is index.head}
    ahead = (one for one in scorer.proposals.candidates if one.span.start >= span.start and one.source == "choice")
    is_new_head = bool(heads) and any(one.slot is index.head and repr(one.value) not in heads for one in ahead)
    mends = now.has("correct", "replace", "negate", "either", "rethink")
    cued = any(one.means("another", "return_trip") or one.within("conjunction") for one in span.before)
    found += [f"repeats={bool(given)}:new_head={is_new_head}:mends={mends}", f"repeats={bool(given)}:cued={cued}"]
    found += [f"clause:{one}" for one in span.clause.meanings]
    found += [f"after:cue:{name}" for one in span.after[:2] for name in one.cues]
    return found + [f"before={one.symbol if one.readings else one.text}" for one in span.before[-2:]]

"""A `fresh` intent is a search: asking for another in full starts its task over."""

from collections.abc import Iterator

from ...domain.slot_roles import is_name
from ...state import commands as do
from ...state.model import Task
from ..analysis.spans import is_landmark
from ..situation import Situation
from .candidate import Candidate, fixed, level


def propose(now: Situation, literal: list[Candidate]) -> Iterator[Candidate]:
    for task in now.live:
        given = [it for it in literal if it.task is task and it.slot and it.source not in ("partial", "extreme")]
        if now.intent(task).fresh and task.slots and given:
            spans = (now.analysis.span_of(it) for it in now.names if task.intent in it.intents)
            span = next((it for it in reversed(list(spans)) if not is_landmark(it)), given[0].span)
            plan = fixed(*(do.Clear(task.id, it) for it in task.slots))
            yield Candidate(span, "restart", task, "fresh", evidence=list(_evidence(now, task, given)), plan=plan)


def _evidence(now: Situation, task: Task, given: list[Candidate]) -> Iterator[str]:
    names = [it for it in given if it.slot and is_name(it.slot)]
    kind = "both" if names and len(names) < len(given) else "name" if names else "criteria"
    yield f"named:{any(task.intent in it.intents for it in now.names)}:{kind}"
    restated = {it.slot.name for it in given if it.slot and it.slot.name in task.slots}
    yield f"restates:{level(len(restated) / len(task.slots), 0, 0.5, 0.99)}:{kind}"
    yield f"focus={task is now.subject}:{kind}"
    yield f"holds_name:{any(is_name(now.scene.slot(task, it)) for it in task.slots)}:{kind}"
    for it in names[-1:]:
        yield f"name_in_last_reply:{str(it.value) in now.state.last_reply}:{kind}"
        yield f"name_is_held:{it.value in task.values.values()}:{kind}"
        is_known = it.value in task.values.values() or str(it.value) in now.state.last_reply
        yield from () if is_known or is_landmark(it.span) else ["another_place"]
    yield from (f"message:{it}:{kind}" for it in sorted(now.meanings))
    yield from (f"word={it}" for it in dict.fromkeys(it.text for it in now.analysis.words if not it.readings))

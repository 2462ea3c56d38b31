"""Sends each value of a clause to its task."""

from ..domain.slot_roles import trip
from ..state.model import Task
from .at_hand import for_change, for_value
from .clauses import Clause
from .filling import fill
from .fitting import slots_for
from .implying import called_for, implied_by, is_topic, is_unsure
from .mentions import Mention
from .opening import asks_for_another, offer_opening, open_another, open_return, still_held, switch
from .references import Reference, counts_items
from .tokens import Declared
from .waiting import awaited
from .work import Work


def place(work: Work, clause: Clause, reference: Reference, mentions: list[Mention]) -> None:
    returns = clause.has("return_trip") and any(trip(work.intent(task)) for task in work.state.live)
    if reference or returns:
        mentions, work.carried = [*work.carried, *mentions], []
        rest = _to_named(work, clause, reference, mentions)
        named = work.current[-1:]
        route(work, rest)
        for task_id in named:  # what follows is still about the task that was named
            work.speak_of(task_id)
        return
    task = work.subject
    one_more = task and clause.has("another") and not any(slots_for(work, mention, task) for mention in mentions)
    one_more = one_more and not any(it.token.all(Declared) for it in mentions)
    if task and one_more and asks_for_another(work, clause, [], task, reference):
        open_another(work, task)
        mentions = [it for it in mentions if not counts_items(it.token, work.intent(task))]
    waiting = awaited(work, mentions)
    work.carried += waiting
    route(work, [mention for mention in mentions if mention not in waiting])


def _to_named(work: Work, clause: Clause, reference: Reference, mentions: list[Mention]) -> list[Mention]:
    """Give the task that the words name what fits it. Returns the rest."""
    started = open_return(work, reference) if clause.has("return_trip") and not reference.exact else None
    started = started or switch(work, clause)
    if started is None and not reference.tasks:
        if not reference.intents or (reference.guessed and clause.has("negate") and not mentions):
            return mentions
        if is_topic(work, clause, reference, mentions):
            return mentions
        if len(reference.intents) > 1 or is_unsure(clause, reference, mentions):
            offer_opening(work, clause, reference.intents, mentions)
            return []
        held = still_held(work, reference.intents[0])
        if (started := work.open(reference.intents[0])) is None:
            return []
        work.apply(held)
    tasks = [started] if started else reference.tasks
    taken = [mention for mention in mentions if any(slots_for(work, mention, task) for task in tasks)]
    if started:
        fill(work, clause, [started], taken)
    else:
        _deliver(work, clause, reference, _narrow(work, clause, tasks, taken), taken)
    for mention in mentions:
        mention.beside = work.current[-1] if work.current else None
    return [mention for mention in mentions if mention not in taken]


def _narrow(work: Work, clause: Clause, tasks: list[Task], mentions: list[Mention]) -> list[Task]:
    if len(tasks) == 1:
        return tasks
    if quoted := [task for task in tasks if any(_is_quoted(work, mention, task) for mention in mentions)]:
        return quoted if len(quoted) == 1 else for_change(work, clause, quoted, lambda task: list(task.slots))

    def held(task: Task) -> list[str]:
        return [slot.name for it in mentions for slot in slots_for(work, it, task) if slot.name in task.slots]

    if any(mention.marked for mention in mentions):
        return for_change(work, clause, tasks, held)
    asked = any(work.is_asked(task, slot) for task in tasks for it in mentions for slot in slots_for(work, it, task))
    return for_value(work, clause, tasks, asked)


def _is_quoted(work: Work, mention: Mention, task: Task) -> bool:
    slots = {slot.name for slot in slots_for(work, mention, task)}
    return any(anchor.task == task.id and anchor.slot in slots for anchor in work.anchors)


def _deliver(work: Work, clause: Clause, reference: Reference, tasks: list[Task], mentions: list[Mention]) -> None:
    whole = [*reference.pointers, *mentions]
    latest = max(tasks, key=lambda task: task.touched)
    if asks_for_another(work, clause, whole, latest, reference):
        if task := open_another(work, latest):
            fill(work, clause, [task], whole)
    elif mentions:
        fill(work, clause, tasks, mentions)
    elif len(tasks) == 1:
        work.speak_of(tasks[0].id)


def route(work: Work, mentions: list[Mention]) -> None:
    """Place values whose clause names no task. The most particular value leads, and takes along what fits."""
    while mentions:
        options = {mention: _candidates(work, mention) for mention in mentions}
        lead = min(mentions, key=lambda it: len(options[it]) or (0 if implied_by(work, it) else 99))
        tasks, clause = options[lead], lead.clause
        opened = work.open(intent) if not tasks and (intent := implied_by(work, lead)) else None
        tasks = [opened] if opened else tasks
        if not tasks:
            work.homeless += mentions
            return
        taken = [
            mention for mention in mentions if mention is lead or all(slots_for(work, mention, task) for task in tasks)
        ]
        if opened:
            fill(work, clause, tasks, taken)
        else:
            _deliver(work, clause, Reference(), _narrow(work, clause, tasks, taken), taken)
        mentions = [mention for mention in mentions if mention not in taken]


def _candidates(work: Work, mention: Mention) -> list[Task]:
    tasks = [task for task in work.state.live if slots_for(work, mention, task)]
    if mention.clause.has("fact"):
        tasks = [task for task in tasks if not work.intent(task).confirm]

    if not mention.names:
        return tasks

    def named(task: Task) -> bool:
        return any(mention.naming(work.intent(task), slot) for slot in slots_for(work, mention, task))

    return [task for task in tasks if named(task)] or ([] if called_for(work, mention) else tasks)

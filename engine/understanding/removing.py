"""不要, 不要了, 算了: ruling a value out, clearing a slot, cancelling a task."""

from functools import partial

from ..api.json_values import Value, is_any, is_exclusion, is_range, items
from ..domain.schema import Slot
from ..state import commands as do
from ..state.draft import restoring
from ..state.model import Option, State, Task
from .at_hand import competing, for_change, for_value
from .clauses import Clause
from .fitting import fitting, holders
from .lexicon import is_head
from .mentions import Mention, is_article, naming, slot_names
from .references import Reference
from .tokens import SlotName, Token
from .work import Anchor, Phase, Work


def quote(work: Work, mentions: list[Mention], tasks: list[Task] | None = None) -> None:
    """Remember where old values are held, so that the new ones go there."""
    for mention in mentions:
        work.anchors += [Anchor(task.id, slot.name, value) for task, slot, value in holders(work, mention, tasks)]


def rule_out(work: Work, clause: Clause, reference: Reference, mention: Mention) -> None:
    """It waits for the end of the message, because a new value for the slot makes it needless."""
    held = holders(work, mention, reference.tasks or None)
    quote(work, [mention], reference.tasks or None)
    work.defer(Phase.REMOVE, partial(_remove if held else _exclude, work, clause, reference, mention))


def _remove(work: Work, clause: Clause, reference: Reference, mention: Mention) -> None:
    held = holders(work, mention, [work.state.task(task.id) for task in reference.tasks] or None)
    # 那天不行，错开一天: the value stays until the user has said which one replaces it.
    asked = work.in_doubt()
    held = [it for it in held if (it[0].id, it[1].name) not in asked]
    tasks = for_change(work, clause, list({task.id: task for task, _, _ in held}.values()), lambda it: list(it.slots))
    options = [Option(task.id, (without(task, slot, value),), slot.name) for task, slot, value in held if task in tasks]
    work.choose(clause, options)


def without(task: Task, slot: Slot, value: Value) -> do.Command:
    if slot.type == "bool":
        return do.Set(task.id, slot.name, False, rule="drop")
    rest = [item for item in items(task.value(slot.name)) if item != value]
    return do.Set(task.id, slot.name, rest, rule="drop") if rest else do.Clear(task.id, slot.name)


def _exclude(work: Work, clause: Clause, reference: Reference, mention: Mention) -> None:
    pool = [task for task in work.state.live if not reference.intents or work.intent(task) in reference.intents]
    tasks = [task for task in pool if fitting(work, mention, work.intent(task), task)]
    if not tasks:
        work.homeless.append(mention)
    options = []
    for task in for_value(work, clause, tasks):
        fits = fitting(work, mention, work.intent(task), task)
        slot, found = max(fits, key=lambda it: (mention.role(it[0]), work.is_asked(task, it[0])))
        options.append(Option(task.id, _exclusion(task, slot, found.value, mention), slot.name))
    if options and not any(option.commands for option in options):
        work.say("keep")
    work.choose(clause, options)


def _exclusion(task: Task, slot: Slot, value: Value, mention: Mention) -> tuple[do.Command, ...]:
    held, words = task.value(slot.name), mention.token.typed
    if isinstance(held, list):
        return (do.AddNote(task.id, mention.clause.typed),)
    if held is not None and not is_exclusion(held) and not is_any(held):
        return ()  # it already holds something else
    if is_range(value) and len(value) == 1:  # 不要八点以前的
        return (do.Set(task.id, slot.name, {"max" if "min" in value else "min": next(iter(value.values()))}, words),)
    before = held["not"] if is_exclusion(held) else []
    return (do.Set(task.id, slot.name, {"not": before if value in before else [*before, value]}, words, "negate"),)


def drop(work: Work, clause: Clause, reference: Reference, mentions: list[Mention]) -> None:
    """The most particular thing named is what goes: a value, else a slot, else a note, else the task."""
    if mentions and not _is_about_other(clause, mentions):
        for mention in mentions:
            rule_out(work, clause, reference, mention)
    elif clear(work, clause, reference) or _drop_note(work, clause):
        pass
    elif not reference and (place := _list_in_question(work)):
        options = [
            Option(place[0].id, (without(*place, it),), place[1].name, it) for it in place[0].value(place[1].name)
        ]
        work.choose(clause, options)
    elif reference.tasks and (reference.exact or not reference.guessed):
        _cancel_named(work, clause, reference)
    elif reference.intents and not reference.tasks:
        work.defer(Phase.ASK, partial(_unless_understood, work, "nothing_to_cancel"))
    else:
        # 课去不成了，撤了吧
        spoken = [it for it in work.draft.before.live if it.id in work.current[-1:] and not clause.has("some", "all")]
        work.defer(Phase.CANCEL, partial(_cancel_unnamed, work, clause, reference.tasks or spoken))


def keep_one(work: Work, clause: Clause, mentions: list[Mention]) -> bool:
    """只留一个 leaves open which member of a list stays."""
    task = work.subject
    if task is None or not all(is_article(it.token) for it in mentions) or not (mentions or clause.has("some")):
        return False
    lists = [it for it in named_slots(work, clause, task) or work.slots(task) if len(items(task.value(it.name))) > 1]
    options = [
        Option(task.id, (do.Set(task.id, slot.name, [item], rule="only"),), slot.name, item)
        for slot in lists
        for item in items(task.value(slot.name))
    ]
    work.choose(clause, options)
    return bool(options)


def _list_in_question(work: Work) -> tuple[Task, Slot] | None:
    """有样设备用不上，删掉: the list that an earlier clause named."""
    task = work.subject if work.topic else None
    lists = (slot for slot in (work.slots(task) if task else ()) if task and isinstance(task.value(slot.name), list))
    return next(((task, it) for it in lists if task and naming(work.topic, work.intent(task), it)), None)


def _is_about_other(clause: Clause, mentions: list[Mention]) -> bool:
    """西安的客户说不用过去了: the value belongs to the unexplained words that follow it."""
    return mentions[-1].clause is clause and any(token.unknown for token in clause.after(mentions[-1].token)[:2])


def _unless_understood(work: Work, talk: str) -> None:
    if not work.understood:
        work.say(talk)


def _cancel_named(work: Work, clause: Clause, reference: Reference) -> None:
    """美式不要了 cancels that drink, unless the message goes on to name another in its place."""
    if reference.pointers and any(_offers_instead(work, it) for it in work.upcoming[:1]):
        quote(work, reference.pointers, reference.tasks)
        work.defer(Phase.CANCEL, partial(_cancel_unchanged, work, clause, reference.tasks))
    else:
        _cancel(work, clause, reference.tasks)


def _cancel_unchanged(work: Work, clause: Clause, tasks: list[Task]) -> None:
    if not any(work.draft.changed(task.id) for task in tasks):
        _cancel(work, clause, tasks)


def _cancel(work: Work, clause: Clause, tasks: list[Task]) -> None:
    work.choose(clause, [Option(task.id, (do.Cancel(task.id),)) for task in tasks])


def _cancel_unnamed(work: Work, clause: Clause, hinted: list[Task]) -> None:
    """算了 alone cancels the task in focus. With anything else to do, it only leads up to that."""
    before = work.draft.before
    touched = any(
        work.draft.changed(task.id) or work.state.task(task.id).status != task.status
        for task in before.live
        if work.state.find(task.id)
    )
    if touched or work.given.keys() & {(task.id, slot) for task in before.live for slot in task.slots}:
        return
    if work.found.doubts or work.draft.refused or work.found.settled or work.rewound or "keep" in work.found.talk:
        return
    if _holds_a_change(before) and not clause.has("drop"):
        work.say("keep")
        work.apply(_unamended(work))
        return
    tasks = hinted or (before.live if clause.has("some", "all") else competing(work, before.live))
    asked = before.question.task if before.question and before.question.kind == "what_change" else None
    focus = [task for task in tasks if task.id == (asked or before.focus)]
    tasks = tasks if clause.has("some", "all") else focus or tasks
    if not tasks:
        _unless_understood(work, "nothing_to_cancel")
    elif len(tasks) > 1 or not _may_mean_less(work, clause, bool(hinted)):
        _cancel(work, clause, tasks)
    elif not work.understood:
        work.ask_whether("unexplained", clause, Option(tasks[0].id, (do.Cancel(tasks[0].id),)))


def _may_mean_less(work: Work, clause: Clause, hinted: bool) -> bool:
    """花我不缺了 and 有两家不来了 may give up something smaller than the task."""
    words = not hinted and any(it.symbol == "<word>" for it in clause.tokens)
    of_a_part = not hinted and clause.holds("taking_out") and len(work.around) > 1
    words = words or (not hinted and clause.holds("third_person") and len(work.around) > 1)
    return bool(clause.residue) or words or of_a_part or clause.has("some")


def _holds_a_change(state: State) -> bool:
    """Whether the last message tried a change that has not been made. 算了 then drops only that."""
    question = state.question
    task = state.find(question.task) if question else None
    invited = bool(question and task and (question.kind == "what_change" or question.slot in task.slots))
    return state.refused or invited


def named_slots(work: Work, clause: Clause, task: Task) -> list[Slot]:
    """The slots of a task that the clause names, by their own names if it can."""
    names, intent = slot_names(clause), work.intent(task)
    levels = [(naming(names, intent, slot), slot) for slot in intent.slots.values()]
    own = [slot for level, slot in levels if level == 2]
    by_type = [slot for level, slot in levels if level == 1]
    held = [slot for slot in own if slot.name in task.slots] or [it for it in by_type if it.name in task.slots]
    return held or own or by_type


def clear(work: Work, clause: Clause, reference: Reference) -> bool:
    if not any(token.names_slot and (not token.intents or _is_extra(work, token)) for token in clause.tokens):
        return False
    tasks = [task for task in reference.tasks or work.state.live if named_slots(work, clause, task)]

    def held(task: Task) -> list[str]:
        return [slot.name for slot in named_slots(work, clause, task) if slot.name in task.slots]

    def later() -> None:
        live = [task for it in tasks if (task := work.state.find(it.id)) and task.status != "cancelled"]
        options = [
            Option(task.id, tuple(do.Clear(task.id, it) for it in held(task) if (task.id, it) not in work.given))
            for task in for_change(work, clause, live, held)
        ]
        if not work.understood and not any(option.commands for option in options):
            asked = any(
                work.is_asked(task, it) for task in live for it in named_slots(work, clause, task) if it.required
            )
            work.say("needed" if asked else "keep")
        work.choose(clause, options)

    if tasks:
        work.defer(Phase.REMOVE, later)
    return bool(tasks)


def _is_extra(work: Work, token: Token) -> bool:
    """收货人 may be a keyword of its task, but with 删掉 it is the optional slot that holds one."""
    return any(
        task.intent == name.intent and name.slot in task.slots and not work.intent(task).slots[name.slot].required
        for name in token.all(SlotName)
        for task in work.state.live
        if token.typed not in work.intent(task).label
    )


def _drop_note(work: Work, clause: Clause) -> bool:
    words = [token.typed for token in clause.residue if len(token.text) > 1]
    everything = any(token.within("note_name") for token in clause.tokens)
    commands = [
        do.DropNote(task.id, note)
        for task in work.state.live
        for note in task.notes
        if any(word in note for word in words) or (everything and not words)
    ]
    if commands:
        work.apply(commands)
        work.answered.append(clause)
    return bool(commands)


def _unamended(work: Work) -> list[do.Command]:
    """Where the action refused an amendment, the order stands as it was."""
    task = work.state.find(work.question.task) if work.question and work.draft.before.refused else None
    if task is None or task.acted is None or work.question is None or work.question.kind != "what_change":
        return []
    return [*restoring(task, task.acted), do.Finish(task.id, agreed=False)]


def _offers_instead(work: Work, clause: Clause) -> bool:
    names_one = any(is_head(work.lexicon, token) for token in clause.values) and not clause.has("another", "drop")
    return names_one or (clause.has("replace") and bool(clause.values))

"""Puts values into a task: what is sure at once, and the rest as a question."""

import datetime as dt

from ..api.json_values import is_any, is_single
from ..language.spans import DateReading
from ..state import commands as do
from ..state.model import Option, Task
from .assigning import Link, assign, closing, commands_for, overwritten
from .clauses import Clause
from .fitting import slots_for
from .hearsay import is_operand, tells_of_plan
from .mentions import Mention
from .work import Work


def fill(work: Work, clause: Clause, tasks: list[Task], mentions: list[Mention]) -> None:
    """Put the values into the one task, or hold them for each of several and ask."""
    if len(tasks) > 1 and not clause.has("all"):
        plans = [(task, assign(work, task, mentions)) for task in tasks]
        links = [(task, plan.links + [rivals[0] for rivals in plan.rivals]) for task, plan in plans]
        work.choose(clause, [commands_for(work, task, found)[0] for task, found in links])
        return
    for task in tasks:
        _fill_one(work, clause, work.state.task(task.id), mentions)


def _fill_one(work: Work, clause: Clause, task: Task, mentions: list[Mention]) -> None:
    last_day = next((it for it in mentions if any(t.means("until") for t in it.clause.before(it.token)[-1:])), None)
    plan = assign(work, task, [mention for mention in mentions if mention is not last_day])
    guesses = [link for link in plan.links if _is_guess(work, task, link)]
    # 要么退要么换，你们看着办 leaves the choice as open as it was.
    asked = work.in_doubt()
    sure = [
        it for it in plan.links if it not in guesses and not (is_any(it.fit.value) and (task.id, it.slot.name) in asked)
    ]
    # 周四吧，周三请不了假: beside a clear value for the slot, the other is only talk.
    unsure = [
        link for link in guesses if (task.id, link.slot.name) not in work.given and not _gives_reason(work, task, link)
    ]
    if len(unsure) < len(guesses):
        work.say("remark")
    work.speak_of(task.id)
    if sure:
        work.choose(clause, commands_for(work, task, sure))
        in_passing = not work.draft.changed(task.id) and any(it.residue for it in work.around)
        if task.status == "open" and work.state.focus != task.id and not in_passing:
            work.apply([do.Focus(task.id)])
    for link in sure:
        work.given.setdefault((task.id, link.slot.name), []).append(link.fit.value)
    if unsure:
        option = commands_for(work, task, unsure)[0]
        work.ask_whether("near_miss" if unsure[0].fit.guessed else "unexplained", clause, option)
    for rivals in plan.rivals:
        options = [(link, commands_for(work, task, [link])[0].commands) for link in rivals]
        work.choose(clause, [Option(task.id, commands, link.slot.name, link.fit.value) for link, commands in options])
    if last_day:
        _stay_until(work, work.state.task(task.id), last_day)


def _is_guess(work: Work, task: Task, link: Link) -> bool:
    """Replacing a value takes more than a mention of another amid words that nothing explains."""
    clause = link.mention.clause
    if link.fit.guessed:
        return "quoted" not in link.evidence and not (link.mention.marked and work.just_given(task, link.slot.name))
    rest = clause.after(link.mention.token)
    if link.slot.type == "number" and rest and rest[0].within("conjunction") and any(it.unknown for it in rest[1:3]):
        return True  # 三个人加上我妈 is not three
    if link.fit.weak and link.slot.type in ("date", "time") and sum(len(it.residue) for it in work.around) > 1:
        return True  # a bare number amid other talk
    if link.slot.type in ("text", "date") and any(it.holds("spelling") for it in work.around):
        return True
    if tells_of_plan(work, link.mention) or is_operand(work, task, link.slot, link.mention):
        return True
    if not overwritten(task, [link]) or work.intent(task).fresh:
        return False
    if clause.has("another") and not clause.task_names and work.leads_elsewhere(task):
        return True
    if (task.id, link.slot.name) in work.given and _is_talk(link.mention):
        return True
    if link.mention.marked or {"named", "quoted", "asked"} & set(link.evidence) or link.slot.type == "text":
        return False
    return (
        sum(len(it.text) for it in clause.residue) > 1
        and not clause.wants
        and not clause.has("rethink")
        and not clause.task_names
    )


def _gives_reason(work: Work, task: Task, link: Link) -> bool:
    """明天我得接孩子 says why the day was just moved away from 明天, or why the rest of the message is as it is."""
    old = task.previous.get(link.slot.name)
    if old is not None and old.value == link.fit.value:
        return tells_of_plan(work, link.mention)
    person = any(it.within("pronoun", "third_person") for it in link.mention.clause.after(link.mention.token)[:1])
    return person and bool(work.given) and link.slot.name in task.slots and _is_talk(link.mention)


def _is_talk(mention: Mention) -> bool:
    """周二我要带孩子打疫苗: the value is what a sentence is about, rather than what it asks for."""
    clause = mention.clause
    said = sum(len(it.text) for it in clause.after(mention.token) if it.is_unexplained)
    goes_on = any(it.within("pronoun", "third_person") for it in clause.after(mention.token)[:1])
    return (
        (said > 1 or (goes_on and len(clause.tokens) > 3 and not clause.has("correct")))
        and not mention.marked
        and not clause.has("rethink")
    )


def _stay_until(work: Work, task: Task, mention: Mention) -> None:
    """住到16号 gives the end of a stay whose first day is known."""
    for slot in slots_for(work, mention, task):
        first, reading = task.value(slot.name), mention.token.first(DateReading)
        if reading and first and is_single(first):
            last = reading.resolve(work.draft.scene.now.date())
            if not is_single(last) or str(last) <= first:
                last = reading.resolve(dt.date.fromisoformat(first))
            if rest := closing(work.intent(task), slot, first, last):
                work.apply([do.Set(task.id, *rest, mention.token.typed, "length")])
                return
    work.doubt("homeless_value", mention.clause)

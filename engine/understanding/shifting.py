"""晚一天, 再加一个人, 大一码: a new value given as a step from the old one."""

import datetime as dt
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..api.json_values import Value, is_range, is_single, items, tidy
from ..domain.schema import Intent, Slot
from ..domain.slot_roles import counts_people, head
from ..language.calendar import add_months
from ..language.patterns import word_class
from ..language.spans import Quantity
from ..state import commands as do
from ..state.model import Option, Task
from .at_hand import for_change, for_value
from .clauses import Clause
from .fitting import fit, holders, slots_for
from .lexicon import is_head
from .mentions import Mention, is_article, naming, slot_names
from .references import Reference
from .removing import without
from .work import Phase, Work

SHIFTS = ("later", "earlier", "either_way", "more", "less", "double", "halve", "step_up", "step_down")
_SIGNS = {"later": 1, "more": 1, "step_up": 1, "earlier": -1, "less": -1, "step_down": -1}
_FACTORS = {"double": 2, "halve": 0.5}
_DAY = 24 * 60

# For a slot that the shift can apply to, the function from its old value to the new one, or to None if there is none.
Step = Callable[[Value], Value]
Steps = Callable[[Intent, Slot], Step | None]


def shift(work: Work, clause: Clause, reference: Reference, mentions: list[Mention]) -> list[Mention] | None:
    """Returns the mentions that are left, or None if the clause holds no shift after all (加一份浓缩)."""
    if any(is_head(work.lexicon, it.token) and not holders(work, it) for it in mentions):
        return None  # 再加一杯美式 is another drink
    used, meaning = [], ""
    for token in clause.tokens:
        meaning = next((it for it in SHIFTS if token.means(it)), meaning)
        amount = next((it for it in mentions if it.token is token and token.all(Quantity)), None)
        if meaning and amount and meaning not in _FACTORS and _shift_by(work, clause, reference, meaning, amount):
            used.append(amount)
            meaning = ""
    if used:
        return [mention for mention in mentions if mention not in used]
    if meaning.startswith("step") and _step_by_unit(work, clause, reference, meaning):
        return mentions
    if meaning in ("more", "less", "") or (mentions and meaning in ("later", "earlier", "either_way")):
        return None
    both = clause.has("step_up") and clause.has("step_down") and clause.has("either")
    ways = [_without_amount(clause, it) for it in (("step_up", "step_down") if both else (meaning,))]
    return mentions if _apply(work, clause, reference, ways) else None


def _step_by_unit(work: Work, clause: Clause, reference: Reference, meaning: str) -> bool:
    """大一寸, where a number is counted in 寸."""
    steps = [it for it in clause.tokens if it.means(meaning) and it.symbol == "<count>"]
    counted = [it for it in steps if it.all(Quantity)[0].unit in work.lexicon.units]
    return any(
        _apply(work, clause, reference, [_counting(work, Mention(it, clause), _SIGNS[meaning])]) for it in counted
    )


def _shift_by(work: Work, clause: Clause, reference: Reference, meaning: str, amount: Mention) -> bool:
    quantity = amount.token.all(Quantity)[0]
    if meaning not in ("more", "less"):
        signs = (-1, 1) if meaning == "either_way" else (_SIGNS[meaning],)
        if _apply(work, clause, reference, [_moving(quantity, sign) for sign in signs]):
            return True
        return (
            len(signs) > 1
            and not clause.has("negate")
            and _apply(work, clause, reference, [_counting(work, amount, sign) for sign in signs])
        )
    count = partial(_apply, work, clause, reference, [_counting(work, replace(amount, marked=True), _SIGNS[meaning])])
    if meaning == "more":
        return not _answers(work, clause, amount) and count()
    member, task = partial(_one_member_less, work, clause, amount), partial(_one_task_less, work, clause, reference)
    if is_article(amount.token):  # 去掉一个 says nothing of what it counts
        of_tasks = len(work.state.live) > 1 and not amount.names
        return member(least=1 + of_tasks) or (of_tasks and task()) or count()
    counts_tasks = bool(amount.token.intents) or quantity.unit in word_class("order_unit")
    return count() or (
        quantity.value == 1 and ((not counts_tasks and member(least=1 + (len(work.state.live) > 1))) or task())
    )


def _answers(work: Work, clause: Clause, amount: Mention) -> bool:
    """续半年 gives the length that was asked for, where there is none to add to."""
    task = work.state.find(work.question.task) if work.question and len(clause.tokens) == 2 else None
    slots = slots_for(work, amount, task) if task and clause.tokens[0].within("verb") else []
    return any(task and work.is_asked(task, slot) and slot.name not in task.slots for slot in slots)


def _one_member_less(work: Work, clause: Clause, amount: Mention, least: int = 1) -> bool:
    """去掉一个 leaves open which member of a list goes."""
    task = work.subject
    options = [
        Option(task.id, (without(task, slot, item),), slot.name, item)
        for slot in (work.slots(task) if task else ())
        if task
        and slot.many
        and len(items(task.value(slot.name))) >= least
        and (not amount.names or amount.naming(work.intent(task), slot))
        for item in items(task.value(slot.name))
    ]
    work.choose(clause, options)
    return bool(options)


def _one_task_less(work: Work, clause: Clause, reference: Reference) -> bool:
    """有一趟不要了 counts tasks, and no slot."""
    tasks = (reference.tasks or work.state.live) if clause.holds("cancel", "not") else []
    work.choose(clause, [Option(task.id, (do.Cancel(task.id),)) for task in tasks])
    return bool(tasks)


def _counting(work: Work, amount: Mention, sign: int) -> Steps:
    def steps(intent: Intent, slot: Slot) -> Step | None:
        found = fit(work, amount, intent, slot) if slot.type in ("number", "money") else None
        if found is None or not is_single(found.value):
            return None
        unsaid = 1 if head(intent) and not counts_people(slot) else None  # a drink without a count is one drink
        return lambda old: _each_end(unsaid if old is None else old, lambda it: tidy(it + sign * found.value))

    return steps


def _moving(quantity: Quantity, sign: int) -> Steps:
    def steps(_: Intent, slot: Slot) -> Step | None:
        if slot.type == "date" and (quantity.days or quantity.months):
            days, months = sign * (quantity.days or 0), sign * (quantity.months or 0)
            return lambda old: _each_end(old, lambda it: _moved_date(it, days, months))
        if slot.type == "time" and (minutes := quantity.minutes):
            return lambda old: _each_end(old, lambda it: _moved_time(it, sign * minutes))
        return None

    return steps


def _without_amount(clause: Clause, meaning: str) -> Steps:
    names = slot_names(clause)
    counts = (it.value for token in clause.tokens if token.means(meaning) for it in token.all(Quantity))
    size = next((count for count in counts if isinstance(count, int)), 1)

    def steps(intent: Intent, slot: Slot) -> Step | None:
        if meaning in _FACTORS:
            is_number = slot.type in ("number", "money")
            return (lambda old: _each_end(old, lambda it: tidy(it * _FACTORS[meaning]))) if is_number else None
        if meaning.startswith("step"):
            sized = naming(names, intent, slot) or _has_sizes(slot)
            return (
                (lambda old: _stepped(slot, old, _SIGNS[meaning] * size)) if slot.type == "choice" and sized else None
            )
        return (lambda _: None) if slot.type in ("date", "time") else None  # 晚一点: by how much?

    return steps


def _has_sizes(slot: Slot) -> bool:
    words = "".join([slot.label, *slot.aliases, *slot.values]) if len(slot.values) < 20 else ""
    return not slot.many and any(character in words for character in word_class("size"))


def _stepped(slot: Slot, old: Value, step: int) -> Value:
    values = list(slot.values)
    at = values.index(old) + step if old in values else -1
    return values[at] if 0 <= at < len(values) else None


def _each_end(old: Value, step: Step) -> Value:
    if is_range(old):
        moved = {end: step(value) for end, value in old.items()}
        return None if None in moved.values() else moved
    return step(old) if is_single(old) else None


def _moved_date(old: str, days: float, months: float) -> str | None:
    if days % 1 or months % 1:
        return None
    date = dt.date.fromisoformat(old)
    try:
        return (add_months(date, int(months)) + dt.timedelta(days)).isoformat()
    except (OverflowError, ValueError):
        return None


def _moved_time(old: str, minutes: float) -> str | None:
    """None for a part of the day, and past midnight, where the date would be in question too."""
    hour, colon, minute = old.partition(":")
    moved = int(hour) * 60 + int(minute) + round(minutes) if colon else -1
    return f"{moved // 60:02}:{moved % 60:02}" if 0 <= moved < _DAY else None


def _apply(work: Work, clause: Clause, reference: Reference, ways: list[Steps]) -> bool:
    names = slot_names(clause) or work.topic

    def slots(task: Task) -> list[Slot]:
        intent = work.intent(task)
        found = [slot for slot in intent.slots.values() if ways[0](intent, slot)]
        best = max((naming(names, intent, slot) for slot in found), default=0)
        return [slot for slot in found if naming(names, intent, slot) == best]

    def held(task: Task) -> list[str]:
        return [slot.name for slot in slots(task) if slot.name in task.slots]

    tasks = [task for task in reference.tasks or work.state.live if slots(task)]
    tasks = [it for it in tasks if any(naming(names, work.intent(it), slot) for slot in slots(it))] or tasks
    if not tasks or (reference.intents and not reference.tasks):
        return False
    tasks = for_change(work, clause, tasks, held)
    options = [
        Option(task.id, (_command(work, task, slot, value, clause),), slot.name, value)
        for task in tasks
        for slot in slots(task)
        for way in ways
        if (step := way(work.intent(task), slot)) and (value := step(task.value(slot.name))) is not None
    ]
    if any(_is_restated(work, option) for option in options):
        return True
    if options:
        work.choose(clause, options)
    else:
        task = for_value(work, clause, tasks)[0]
        work.marked = True
        work.defer(Phase.ASK, partial(_ask_for_value, work, clause, task, (held(task) or [slots(task)[0].name])[-1]))
    return True


def _command(work: Work, task: Task, slot: Slot, value: Value, clause: Clause) -> do.Command:
    if value == 0 and slot.units.keys() & word_class("classifier") and work.intent(task).repeat:
        return do.Cancel(task.id)
    return do.Set(task.id, slot.name, value, clause.typed, "shift")


def _is_restated(work: Work, option: Option) -> bool:
    """有一位去不了，减掉一个人 says one thing twice."""
    task = work.state.task(option.task)
    filled = task.slots.get(option.slot or "")
    return filled is not None and (filled.turn, filled.rule) == (work.state.turn, "shift") and not work.marked


def _ask_for_value(work: Work, clause: Clause, task: Task, slot: str) -> None:
    """Unless the message goes on to give it: 会议延期了，周六再走."""
    if any(it.question and it.question.options for it in work.found.doubts) or (
        work.draft.commands and clause.residue and not clause.values
    ):
        return
    if not any(task_id == task.id for task_id, _ in work.given) or (
        clause.values and (task.id, slot) not in work.given
    ):
        work.ask_for("no_base", clause, task, slot)

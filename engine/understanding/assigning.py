"""Within one task: which slot each value goes to, and the commands that put it there."""

import datetime as dt
from dataclasses import dataclass, field

from ..api.json_values import Value, is_any, is_range, is_single, items
from ..domain.schema import Intent, Slot
from ..language.patterns import word_class
from ..language.spans import DateReading, Quantity
from ..state import commands as do
from ..state.model import Option, Task
from ..state.validator import against_value
from .fitting import Fit, fitting
from .mentions import Mention
from .work import Work

# The weight of each kind of evidence. Every one outweighs all those below it that can go against it.
_WEIGHTS = {"quoted": 16, "before": 8, "after": 6, "valid": 3, "asked": 2, "held": 1.5, "empty": 1, "recent": 0.75}


@dataclass(eq=False, slots=True)
class Link:
    mention: Mention
    slot: Slot
    fit: Fit
    evidence: tuple[str, ...]
    score: float = field(init=False)

    def __post_init__(self) -> None:
        self.score = sum([_WEIGHTS.get(name, 0) for name in self.evidence])


@dataclass
class Assignment:
    links: list[Link] = field(default_factory=list)
    rivals: list[list[Link]] = field(default_factory=list)  # each a set of readings of which only one can hold


def assign(work: Work, task: Task, mentions: list[Mention]) -> Assignment:
    """Best evidence first, and no two values in one slot."""
    intent = work.intent(task)
    links = [
        Link(mention, slot, it, _evidence(work, task, mention, slot, it))
        for mention in mentions
        for slot, it in fitting(work, mention, intent, task)
    ]
    if len(links) == 1:
        return Assignment(links)
    result = Assignment()
    while links:
        best = max(links, key=lambda link: link.score)
        tied = [link for link in links if link.score == best.score]
        slots = [best] if _is_stay(best) else [link for link in tied if link.mention is best.mention]
        one_only = not best.slot.many or best.mention.clause.has("some", "either")
        # 7号或者8号送来: what is said of one alternative holds for the other.
        rivalling = links if best.mention.clause.has("either") and best.score >= _WEIGHTS["after"] else tied
        values = [link for link in rivalling if link.slot is best.slot and one_only]
        values = list({repr(link.fit.value): link for link in values}.values())
        # 上海→合肥: with a slot for each, values go in the order said.
        spare = any(
            link.slot is not best.slot and link.slot.name not in task.slots
            for link in links
            if link.mention is best.mention
        )
        in_order = (len(slots) > 1 or spare) and len(values) > 1 and not best.mention.clause.has("either")
        rivals = [best] if in_order else slots if len(slots) > 1 else _without_repairs(values) or [best]
        if len(rivals) > 1:
            result.rivals.append(rivals)
        else:
            result.links += rivals
        taken = {link.slot.name for link in rivals if not link.slot.many}
        done = [link.mention for link in (rivals if in_order or len(slots) > 1 else values or rivals)]
        done += [link.mention for link in rivals]
        links = [link for link in links if link.mention not in done and link.slot.name not in taken]
    return result


def _is_stay(link: Link) -> bool:
    """9号到12号 starts in the first of two slots for dates."""
    reading = link.mention.token.first(DateReading)
    return reading is not None and is_range(link.fit.value) and reading.first != reading.last


def _without_repairs(links: list[Link]) -> list[Link]:
    """A value that mends a slip is no rival to it, and nor is 三点 to 下午."""
    last = max((link.mention for link in links), key=lambda mention: mention.token.start, default=None)
    if last and not last.clause.has("either") and _mends(last):
        links = [link for link in links if link.mention is last]
    days = [it for it in links if it.slot.type == "date" and is_single(it.fit.value)]
    if len(links) == 2 and len(days) == 1 and links[0].mention.token.end == links[1].mention.token.start:  # 月底31号
        run = next(it.fit.value for it in links if it is not days[0])
        if is_range(run) and run.get("min", "") <= days[0].fit.value <= run.get("max", "9"):
            return days
    return [link for link in links if link.slot.type != "time" or ":" in str(link.fit.value)] or links


def _mends(mention: Mention) -> bool:
    clause = mention.clause
    stumbles = any(it.within("hesitation") for it in clause.before(mention.token)[-3:])
    settles = any(it.within("settling") for it in clause.after(mention.token)[:2])
    return (mention.marked and not clause.has("replace")) or stumbles or (settles and not clause.holds("conjunction"))


def _evidence(work: Work, task: Task, mention: Mention, slot: Slot, fit: Fit) -> tuple[str, ...]:
    held = slot.name in task.slots
    role = mention.role(slot)
    facts = {
        "named": mention.naming(work.intent(task), slot) > 0,
        "quoted": any((anchor.task, anchor.slot) == (task.id, slot.name) for anchor in work.anchors),
        "before": role == 2,
        "after": role == 1,
        "valid": not fit.weak or not against_value(slot, [fit.value] if slot.many else fit.value),
        "asked": work.is_asked(task, slot) and (held or not mention.marked),
        "held": held and (mention.marked or (task.value(slot.name) == fit.value and not mention.clause.has("either"))),
        "empty": not held and not fit.weak,
        "recent": held and work.just_given(task, slot.name) and (mention.marked or fit.weak),
    }
    return tuple(name for name, holds in facts.items() if holds)


def commands_for(work: Work, task: Task, links: list[Link]) -> list[Option]:
    """One option, unless 换成 leaves open which member of a list goes."""
    commands: list[do.Command] = []
    choices: list[Option] = []
    for slot in dict.fromkeys(link.slot.name for link in links):
        own = [link for link in links if link.slot.name == slot]
        values = _members(work, task, own) if own[0].slot.many else [(None, own[0].fit.value)]
        words = " ".join(link.mention.token.typed for link in own)
        rule = "+".join(name for name in own[0].evidence if name != "valid") or "type"
        sets = [(gone, do.Set(task.id, slot, value, words, rule)) for gone, value in values]
        if len(sets) > 1:
            choices = [Option(task.id, (command,), slot, gone) for gone, command in sets]
        else:
            commands += _with_length(work, task, own[0], sets[0][1])
    return [Option(task.id, (*commands, *it.commands), it.slot, it.value) for it in choices] or [
        Option(task.id, tuple(commands))
    ]


def _members(work: Work, task: Task, links: list[Link]) -> list[tuple[Value, Value]]:
    """Each list that the words can mean, with the member that it leaves out."""
    mention, slot = links[0].mention, links[0].slot
    new = [link.fit.value for link in links]
    if any(map(is_any, new)):
        return [(None, {"any": True})]
    held = task.value(slot.name) if isinstance(task.value(slot.name), list) else []
    quoted = [it.value for it in work.anchors if (it.task, it.slot) == (task.id, slot.name)]

    def without(gone: list[Value]) -> list[Value]:
        kept = [value for value in held if value not in gone or value in new]
        return kept + [value for at, value in enumerate(new) if value not in kept and value not in new[:at]]

    whole = mention.marked and mention.naming(work.intent(task), slot) and not mention.clause.has("some")
    if mention.clause.has("only") or (whole and not quoted):
        return [(None, without(held))]
    if quoted or not mention.marked or not (mention.clause.has("replace") or work.marked):
        return [(None, without(quoted))]
    if slips := work.given.get((task.id, slot.name)):
        return [(None, without(slips))]
    return [(value, without([value])) for value in held if value not in new] or [(None, without([]))]


def _with_length(work: Work, task: Task, link: Link, command: do.Set) -> list[do.Command]:
    """13号到16号 is a first day and a length, or a first and a last day, in a task that has slots for those."""
    reading, value = link.mention.token.first(DateReading), command.value
    if not (reading and is_range(value) and len(value) == 2 and reading.first != reading.last):
        return [command]
    rest = closing(work.intent(task), link.slot, value["min"], value["max"])
    if rest is None:
        return [command]
    first = do.Set(task.id, command.slot, value["min"], command.words, command.rule)
    return [first, do.Set(task.id, *rest, command.words, "length")]


def closing(intent: Intent, start: Slot, first: Value, last: Value) -> tuple[str, Value] | None:
    """The slot and value that say when a stay from `first` ends."""
    slots = list(intent.slots.values())
    if not is_single(first) or not is_single(last) or not last:
        return None
    days = (dt.date.fromisoformat(last) - dt.date.fromisoformat(first)).days
    for slot in slots[slots.index(start) + 1 :]:
        if slot.type == "date":
            return slot.name, last
    for slot in (slot for slot in slots if slot.type == "number"):
        for unit in sorted(word_class("day_unit")):
            if (length := Quantity(days, unit).in_units(slot.units)) is not None:
                return slot.name, length
    return None


def overwritten(task: Task, links: list[Link]) -> list[Link]:
    """The links that would replace something that the user gave."""
    return [
        link
        for link in links
        if (filled := task.slots.get(link.slot.name))
        and filled.source is None
        and not link.slot.many
        and link.fit.value not in items(filled.value)
    ]

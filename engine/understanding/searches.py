"""A `fresh` intent is a search: asking for another in full starts its task over."""

from itertools import pairwise

from ..api.json_values import Value
from ..domain.schema import Intent
from ..domain.slot_roles import is_catalogue
from ..state import commands as do
from ..state.model import Task
from .clauses import Clause
from .mentions import Mention
from .tokens import Declared
from .work import Work


def _is_name(intent: Intent, slot: str) -> bool:
    """Whether the slot says which place is meant, where the others say what it should be like."""
    return (intent.slots[slot].offered or is_catalogue(intent.slots[slot])) and not intent.slots[slot].many


def _searches(clause: Clause) -> bool:
    describes = any(token.within("of") for value in clause.values[:1] for token in clause.after(value))
    return clause.has("search") or clause.holds("which") or (describes and (clause.asks or bool(clause.task_names)))


def without_questions(work: Work, clause: Clause, mentions: list[Mention]) -> list[Mention]:
    """这家有会议室吗 asks about a place that was found, and adds nothing to the search."""
    if not mentions or not work.lexicon.has_searches:
        return mentions
    names = [it for it in mentions if any(_is_name(work.intents[d.intent], d.slot) for d in it.token.all(Declared))]
    named = [work.intents[name] for name in clause.intents]
    intents = named or ([work.intent(work.subject)] if work.subject else [])
    if not intents or not all(intent.fresh for intent in intents):
        return mentions
    if not clause.asks:
        return names if _only_chats(work, clause) else mentions
    points = clause.has("that_one") or any(token.within("demonstrative") for token in clause.tokens[1:])
    about_one = (
        (points or bool(names)) and not clause.has("search") and clause.holds("which") and not clause.has("fact")
    )
    continues = bool(work.carried) or any(_searches(it) for it in work.upcoming[:1] if not it.asks or it.values)
    kinds = [work.lexicon.slot(it) for it in clause.declared]
    if kinds and clause.holds("can") and not (points or names or any(slot.many for slot in kinds)):
        return mentions  # 有日料吗
    if (_searches(clause) and not about_one) or clause.has("replace") or (continues and not names and not points):
        return mentions
    return names


def _only_chats(work: Work, clause: Clause) -> bool:
    """我最喜欢烤肉了，它家地址是什么: the message asks about what was found, and searches for nothing."""
    others = [it for it in work.around if it is not clause]
    asks = any(it.has("fact", "tell") and it.holds("particular") for it in others)
    states = not any(it.names_slot for it in clause.tokens) and not clause.has("replace", "any", "negate")
    return (
        asks
        and states
        and bool(work.state.last_reply)
        and not any(_searches(it) or it.holds("besides") for it in work.around)
    )


def start_over(work: Work, clauses: list[Clause]) -> None:
    """Clear what an earlier search left, in each task that this message asks for anew."""
    for task in work.state.live if work.lexicon.has_searches else ():
        intent, before = work.intent(task), work.draft.before.find(task.id)
        given = {slot: values for (task_id, slot), values in work.given.items() if task_id == task.id}
        if not intent.fresh or before is None or any(map(_changes, clauses)):
            continue
        criteria = {slot: values for slot, values in given.items() if not _is_name(intent, slot)}
        in_full = any(it.task_names or (it.has("search") and not _refines(it)) for it in clauses)
        named = {name for it in clauses for name in it.intents}
        in_passing = bool(named) and task.intent not in named and not work.draft.changed(task.id)
        if (
            criteria
            and in_full
            and not in_passing
            and any(_searches(clause) and not _narrows(clause) for clause in clauses)
        ):
            _keep_only(work, task, criteria)
        elif any(
            _is_new_place(work, before, slot, values[-1], clauses)
            for slot, values in given.items()
            if slot not in criteria
        ):
            _keep_only(work, task, given)


def _refines(clause: Clause) -> bool:
    """还是找国产的吧 and 帮我找公立的吧 ask for no new one."""
    last = next((it for it in reversed(clause.tokens) if not it.is_filler), clause.tokens[0])
    counted = clause.holds("classifier") or any(it.symbol == "<count>" for it in clause.values)
    return clause.has("rethink") or (last.within("of") and not counted)


def _changes(clause: Clause) -> bool:
    """换成烧烤 alters the search, where 换一家，推荐个烧烤店 is a new one."""
    swaps = any(one.means("replace") and len(one.text) > 1 and two.is_value for one, two in pairwise(clause.tokens))
    return not clause.task_names and (swaps or (clause.has("replace") and not clause.has("search")))


def _is_new_place(work: Work, before: Task, slot: str, value: Value, clauses: list[Clause]) -> bool:
    """A place that the search did not turn up has nothing to do with its criteria."""
    if value == before.value(slot) or str(value) in work.state.last_reply:
        return False
    return slot in before.slots or any(clause.holds("called") for clause in clauses)


def _keep_only(work: Work, task: Task, given: dict[str, list[Value]]) -> None:
    work.draft.apply(do.Clear(task.id, slot) for slot in task.slots if slot not in given)
    lists = {slot: values for slot, values in given.items() if isinstance(task.value(slot), list)}
    work.draft.apply(do.Set(task.id, slot, list(dict.fromkeys(it)), rule="fresh") for slot, it in lists.items())


def _narrows(clause: Clause) -> bool:
    """这两家哪个有包间 chooses among what was found."""
    among = any(one.within("demonstrative") and two.symbol == "<count>" for one, two in pairwise(clause.tokens))
    return (among or clause.holds("among")) and not clause.has("search")

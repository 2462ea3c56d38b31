"""Values that come before the clause that names their task."""

from ..domain.schema import Intent
from ..language.spans import DateReading
from ..state.model import Task
from .answers import is_yes
from .clauses import Clause, is_landmark
from .fitting import fitting, slots_for
from .mentions import Mention
from .references import is_identity
from .tokens import Declared, FreeText
from .work import Work


def awaited(work: Work, mentions: list[Mention]) -> list[Mention]:
    """The values that belong to a later clause, which names their task: 后天入住，珠海的酒店."""
    clause = next((clause for clause in work.upcoming if clause.task_names), None)
    if clause is None or clause.has("drop", "give_up", "aside", "keep", "negate") or is_yes(clause):
        return []
    intents = [work.intents[name] for name in clause.intents]
    fit = [it for it in mentions if any(fitting(work, it, intent) for intent in intents)]
    if any(
        it.token.all(Declared) or it.token.all(FreeText)
        for it in mentions
        if it not in fit and not is_landmark(it.clause, it.token)
    ):
        return []  # a value of another task shows what this clause is about
    return [mention for mention in fit if work.carried or _waits(work, mention, clause, intents)]


def _waits(work: Work, mention: Mention, clause: Clause, intents: list[Intent]) -> bool:
    if any(it.needs_anchor for it in mention.token.all(DateReading)) and len(mention.clause.tokens) == 2:
        return not mention.clause.task_names  # 参观那天，顺便用下会议室
    rivals = [task for task in work.state.live if slots_for(work, mention, task) and work.intent(task) not in intents]
    slots = [(intent, slot) for intent in intents for slot, _ in fitting(work, mention, intent)]
    if clause.has("fact") and not clause.values and any(intent.fresh for intent in intents):
        return any(mention.role(slot) for _, slot in slots)
    described = any(token.within("of") or token.is_value for token in clause.before(clause.task_names[0]))
    if any(task.id in work.current for task in rivals):
        return mention.clause.holds("besides") or (described and all(intent.fresh for intent in intents))
    if not any(task.status == "open" or mention.marked for task in rivals):
        return not any(_is_asked(work, mention, task) for task in work.state.live) or bool(rivals)
    if mention.marked or clause.holds("besides") or any(_is_asked(work, mention, task) for task in rivals):
        return False
    cued = any(mention.role(slot) or mention.naming(intent, slot) for intent, slot in slots)
    return cued or is_identity(work, mention.token)


def _is_asked(work: Work, mention: Mention, task: Task) -> bool:
    return any(work.is_asked(task, slot) for slot in slots_for(work, mention, task))

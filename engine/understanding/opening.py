"""When a clause starts a task: the first of its kind, one more, a return trip, or one in place of another."""

from ..api.json_values import is_single
from ..domain.schema import Intent
from ..domain.slot_roles import head, trip
from ..state import commands as do
from ..state.model import Option, Question, Task
from .assigning import assign, commands_for
from .clauses import Clause
from .fitting import fitting, holders
from .lexicon import is_head
from .mentions import Mention, negated_tokens
from .references import Reference, counts_items
from .tokens import Declared, Token
from .work import IMPOSSIBLE, Work

_MOST_OPTIONS = 6


def asks_for_another(work: Work, clause: Clause, mentions: list[Mention], task: Task, reference: Reference) -> bool:
    """Whether the clause wants a second task beside this one, rather than a change to it."""
    intent = work.intent(task)
    has_key = intent.key and not work.marked and not clause.has("correct")
    may_repeat = intent.repeat and not work.marked and not clause.has("replace", "correct", "some")
    if not has_key and not (may_repeat and (work.given or clause.has("another", "more", "other"))):
        return False
    changes = [
        slot.name
        for mention in mentions
        if not mention.marked
        for slot, it in fitting(work, mention, intent, task)
        if slot.name in task.slots and not slot.many and not holders(work, mention, [task])
    ]
    if has_key:
        keyed = any(slot.name in intent.key for it in mentions for slot, _ in fitting(work, it, intent, task))
        one_more = clause.has("another", "other") and not keyed and not reference.exact and bool(clause.task_names)
        # A number that was only inherited was never the user's, unless they went on to finish the task.
        own = {slot for slot, filled in task.slots.items() if filled.source is None or task.status == "done"}
        if set(changes) & set(intent.key) & own or (one_more and task.slots.keys() >= set(intent.key)):
            return True
    if not may_repeat:
        return False
    main = head(intent)
    new_head = main is not None and main.name in changes
    required = sum(intent.slots[slot].required for slot in set(changes))
    orders = clause.has("another") and not any(it.names for it in mentions) and bool(reference.intents)
    anew = new_head or required > (0 if orders else 2)
    if clause.has("another", "more", "other") and (anew or _orders_one(work, clause, intent, reference)):
        return True
    # Two things ordered in one breath.
    repeated = [slot for slot in changes if (task.id, slot) in work.given and intent.slots[slot].required]
    return bool(repeated) and not clause.has("rethink") and (new_head or (main is None and bool(reference.intents)))


def _orders_one(work: Work, clause: Clause, intent: Intent, reference: Reference) -> bool:
    if clause.has("other") and reference.exact:
        return False
    rest = clause.tokens[clause.find("another", "more", "other") or 0 :]
    for at, token in enumerate(rest):
        if counts_items(token, intent) and (token.intents or not _is_part(work, intent, clause, rest[at + 1 :])):
            return True
        if intent.name in token.intents and not token.within("verb"):
            counted = any(it.symbol == "<count>" and counts_items(it, intent) for it in rest[at + 1 : at + 2])
            return counted or any(it.within("verb", "classifier") or it.symbol == "<count>" for it in rest[:at])
    return False


def _is_part(work: Work, intent: Intent, clause: Clause, counted: list[Token]) -> bool:
    """再加份浓缩 and 再要个吸管 count a part of the order, and not another order."""
    if not counted or any(intent.name in token.intents or is_head(work.lexicon, token) for token in counted):
        return False
    slots = (intent.slots[it.slot] for it in counted[0].all(Declared) if it.intent == intent.name)
    adds = clause.holds("with") or not clause.holds("light_verb")  # but 再约一个烫头 books anew
    return (
        any(slot.many and (adds or not slot.required) for slot in slots) or counted[0].names_slot or counted[0].unknown
    )


def open_another(work: Work, beside: Task) -> Task | None:
    task = work.open(work.intent(beside))
    if task:
        work.apply(do.Clear(task.id, slot) for slot in work.intent(task).key if task.value(slot) == beside.value(slot))
    return task and work.state.task(task.id)


def open_return(work: Work, reference: Reference) -> Task | None:
    """回程 swaps from and to. It may go by other means than the way out."""
    journeys = [task for task in work.state.live if trip(work.intent(task))]
    if not journeys:
        return None
    out = max(journeys, key=lambda task: (task in reference.tasks, task.touched))
    intent = next((it for it in reference.intents if trip(it)), work.intent(out))
    there, home = trip(work.intent(out)), trip(intent)
    if not there or not home or (intent.name == out.intent and not intent.repeat) or not (task := work.open(intent)):
        return None
    ends = zip(home, (out.value(slot.name) for slot in there[::-1]), strict=True)
    work.apply(do.Set(task.id, slot.name, value, rule="return_trip") for slot, value in ends if is_single(value))
    return work.state.task(task.id)


def switch(work: Work, clause: Clause) -> Task | None:
    """高铁改成飞机: the new task takes over what the two have in common, and the old one is cancelled."""
    verb = clause.find("replace")
    names = clause.task_names
    if verb is None or not names or clause.tokens.index(names[-1]) < verb or names[-1].names_slot:
        return None
    intent = work.intents[names[-1].intents[0]]
    if any(task.intent == intent.name for task in work.state.live) or names[-1] in negated_tokens(clause):
        return None
    named = [task for task in work.state.live for token in names[:-1] if task.intent in token.intents]
    old = max(named, key=lambda task: task.touched, default=work.subject)
    if old is None:
        return None
    common = [name for name, slot in intent.slots.items() if _is_like(work, old, name, slot.type)]
    if not named and sum(intent.slots[name].required for name in common) < 2:
        return None
    work.apply([do.Cancel(old.id)])
    if task := work.open(intent):
        work.apply(do.Set(task.id, name, old.value(name), rule="switch") for name in common if name in old.slots)
    return task and work.state.task(task.id)


def _is_like(work: Work, task: Task, name: str, slot_type: str) -> bool:
    slot = work.intent(task).slots.get(name)
    return slot is not None and slot.type == slot_type != "choice"


def offer_opening(work: Work, clause: Clause, intents: list[Intent], mentions: list[Mention]) -> None:
    """Ask which task is wanted, or whether this one is, and hold the values until the answer."""
    options = []
    for intent in intents[:_MOST_OPTIONS]:
        task = Task(work.state.next_id, intent.name)
        links = [link for link in assign(work, task, mentions).links if link.fit.value != IMPOSSIBLE]
        sets = commands_for(work, task, links)[0].commands
        options.append(Option(None, (*work.draft.opening(intent), *still_held(work, intent), *sets)))
    if len(options) == 1:
        work.ask_whether("homeless_value" if mentions else "unexplained", clause, options[0])
    else:
        work.doubt("which_task", clause, Question("which_task", options=tuple(options)))


def still_held(work: Work, intent: Intent) -> list[do.Command]:
    """The values given so far, by a user who goes on without saying which task they are for."""
    opening = do.Open(work.state.next_id, intent.name)
    options = work.question.options if work.question and not work.found.settled else ()
    return [it for option in options if opening in option.commands for it in option.commands if isinstance(it, do.Set)]

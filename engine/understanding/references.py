"""Which tasks a clause speaks of: by name, by a value that they hold, by order, or by what is at hand."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ..api.json_values import Value, items
from ..domain.schema import Intent, Slot
from ..domain.slot_roles import trip
from ..language.patterns import word_class
from ..language.spans import DateReading, Quantity
from ..state.model import Task
from .clauses import Clause
from .fitting import fitting, holders, slots_for
from .lexicon import is_head
from .mentions import Mention, find_mentions, is_article
from .tokens import Declared, SlotName, Token
from .work import Work


@dataclass
class Reference:
    intents: list[Intent] = field(default_factory=list)  # the kinds that the words name; several if that is unclear
    tasks: list[Task] = field(default_factory=list)  # the live tasks that they can mean
    pointers: list[Mention] = field(default_factory=list)  # values that only say which task is meant
    exact: bool = False  # the words pick among the tasks of a kind
    guessed: bool = False  # no keyword was said, only something like an example

    def __bool__(self) -> bool:
        return bool(self.intents or self.tasks)


def refer(work: Work, clause: Clause, mentions: list[Mention]) -> Reference:
    named = _named(work, clause)
    intents = named or _implied(work, clause)
    names = {intent.name for intent in intents}
    pool = [task for task in work.state.live if not names or task.intent in names]
    if len(names) > 1 and pool:
        intents = [intent for intent in intents if any(task.intent == intent.name for task in pool)]
    reference = Reference(intents, pool if names else [], guessed=bool(names) and not named)
    narrowed = _by_order(clause, pool) or _by_trip(work, clause, pool) or _by_other(work, clause, pool)
    for mention in mentions:
        among = narrowed or pool
        if _points(work, clause, mention, mentions, len(pool)) and (held := _called(work, mention, among)):
            narrowed = list({task.id: task for task, _, _ in held}.values())
            reference.pointers.append(mention)
    if narrowed:
        reference.tasks, reference.exact = narrowed, True
    return reference


def _called(work: Work, mention: Mention, tasks: list[Task]) -> list[tuple[Task, Slot, Value]]:
    """The tasks that a value can name. One member of a list names none, if the clause removes it."""
    removes = mention.clause.has("drop", "give_up")
    held = holders(work, mention, tasks)
    return [(task, slot, it) for task, slot, it in held if not (removes and len(items(task.value(slot.name))) > 1)]


def _named(work: Work, clause: Clause) -> list[Intent]:
    tokens = [
        token
        for token in clause.task_names
        if not _names_held_slot(work, token) and not _only_counts(work, clause, token)
    ]
    if not tokens:
        return []
    names = list(dict.fromkeys(name for token in reversed(tokens) for name in token.intents))
    if len(names) > 1 and not clause.has("either", "some"):
        closeness = work.similarity.closeness(clause)
        names = _best(names, lambda name: round(closeness.get(name, 0) / 20) if len(tokens) > 1 else 0)
        names = _best(names, lambda name: name in tokens[-1].intents)
        names = best_explaining(clause, names)
    return [work.intents[name] for name in _nearest_kin(work, clause, tokens, names)]


def _best(names: list[str], score: Callable[[str], float]) -> list[str]:
    top = max(map(score, names))
    return [name for name in names if score(name) == top]


def best_explaining(clause: Clause, names: list[str]) -> list[str]:
    """Of these intents, those that declare most of the clause's values."""
    owners = [{it.intent for it in token.all(Declared)} for token in clause.values]
    return _best(names, lambda name: sum(name in it for it in owners))


def _only_counts(work: Work, clause: Clause, token: Token) -> bool:
    """件 is a keyword, but not where it counts the things of another task."""
    if token.symbol != "<count>" and not token.within("classifier"):
        return False
    declared = {it.intent for it in clause.declared}
    if declared:
        return declared.isdisjoint(token.intents)
    return clause.has("some", "all") and not any(task.intent in token.intents for task in work.state.live)


def _names_held_slot(work: Work, token: Token) -> bool:
    """地址 is a keyword, but only a slot's name while another task in hand has such a slot."""
    live = {task.intent for task in work.state.live}
    return not live & set(token.intents) and any(name.intent in live for name in token.all(SlotName))


def _nearest_kin(work: Work, clause: Clause, tokens: list[Token], names: list[str]) -> list[str]:
    """A keyword can be short for a longer name: 退款那笔 for a live 查退款进度, and 快递咋还没到 for 查快递."""
    live = [task.intent for task in work.state.live]
    if set(names) & set(live):
        return names
    if any(token.within("demonstrative") for token in clause.after(tokens[-1])[:2]):
        others = list(dict.fromkeys(live))
    elif clause.has("fact") and not asks_how(clause) and work.intents[names[0]].confirm:
        others = [name for name, intent in work.intents.items() if not intent.confirm]
    else:
        return names
    return [name for name in others if any(tokens[-1].text in word for word in work.lexicon.names[name])] or names


def _implied(work: Work, clause: Clause) -> list[Intent]:
    live = {task.intent for task in work.state.live}
    names = (
        work.similarity.intents(clause) or _by_verb(work, clause) or _by_object(work, clause) or _by_echo(work, clause)
    )
    if not names:
        return []
    if owners := {it.intent for token in clause.values if token.symbol == "<name>" for it in token.all(Declared)}:
        names = [name for name in names if name in owners]  # a guess gives way to the values that were said
    if any(name.intent in live for token in clause.tokens for name in token.all(SlotName)):
        names = [name for name in names if name in live]  # 换个时间 is about the task in hand
    return [work.intents[name] for name in names]


def _by_verb(work: Work, clause: Clause) -> list[str]:
    """要退, 不送了: a verb with no object stands for the tasks whose names start with it."""
    if clause.residue or not clause.has("want", "drop", "negate", "restore", "either", "another"):
        return []
    verbs = [
        token
        for token in clause.tokens
        if token.within("verb") and not token.within("light_verb") and (clause.has("either") or _ends(clause, token))
    ]
    if any(verb.within("change") for verb in verbs) and work.state.live and not clause.has("either", "restore"):
        return []
    starts = tuple(verb.text for verb in verbs)
    by_label = [name for name, intent in work.intents.items() if starts and intent.label.startswith(starts)]
    if by_label or not clause.has("drop", "negate", "restore", "either"):
        return by_label
    return [name for name, words in work.lexicon.names.items() if any(it.startswith(starts) for it in words)]


def _by_object(work: Work, clause: Clause) -> list[str]:
    """给宋佳转2200: the verb that a task's name starts with, in front of a value that the task takes."""
    if not any(token.text in work.lexicon.by_verb for token in clause.tokens):
        return []
    for mention in find_mentions(work, clause):
        for verb in [it for it in clause.before(mention.token) if not it.is_filler and not it.within("classifier")][
            -1:
        ]:
            changes = verb.within("change") and any(slots_for(work, mention, task) for task in work.state.live)
            names = () if changes or is_article(mention.token) else work.lexicon.by_verb.get(verb.text, ())
            if names := [name for name in names if fitting(work, mention, work.intents[name])]:
                return names
    return []


def _by_echo(work: Work, clause: Clause) -> list[str]:
    """牙先不看了: a piece of a task's name is enough to cancel it or to agree to it."""
    if not clause.has("drop", "give_up", "affirm", "keep"):
        return []
    words = [token.text for token in clause.tokens if token.symbol == "<word>"]
    live = dict.fromkeys(task.intent for task in work.state.live)
    return [name for name in live if any(word in it for word in words for it in work.lexicon.names[name])]


def _ends(clause: Clause, token: Token) -> bool:
    return all(it.is_filler or it.within("done") for it in clause.after(token))


def _by_order(clause: Clause, pool: list[Task]) -> list[Task]:
    ordinal = clause.ordinal
    if ordinal is None:
        return []
    kin = [task for task in pool if sum(other.intent == task.intent for other in pool) > 1]
    pool = kin or pool
    return [pool[ordinal.index]] if len(pool) > 1 and ordinal.index < len(pool) else []


def _round_trips(work: Work, pool: list[Task]) -> list[tuple[Task, Task]]:
    """Each outbound task with the later one that goes the other way."""
    pairs = []
    for at, back in enumerate(pool):
        for out in pool[:at]:
            there, home = trip(work.intent(out)), trip(work.intent(back))
            if there and home and [out.value(it.name) for it in there] == [back.value(it.name) for it in home[::-1]]:
                pairs.append((out, back))
    return pairs


def _by_trip(work: Work, clause: Clause, pool: list[Task]) -> list[Task]:
    if not clause.has("return_trip", "outbound"):
        return []
    trips = [task for task in pool if trip(work.intent(task))]
    pairs = _round_trips(work, work.state.live) or ([(trips[0], trips[-1])] if _is_pair(trips, clause) else [])
    if clause.has("return_trip"):
        return [back for _, back in pairs if back in pool]
    counts_from = any(date.relative for token in clause.tokens for date in token.all(DateReading))
    if not counts_from and not clause.has("same"):
        return [out for out, _ in pairs if out in pool] or trips[:1]
    return []


def _is_pair(trips: list[Task], clause: Clause) -> bool:
    """Two journeys of a kind are still 去程 and 回程 after one of their ends has changed."""
    return len(trips) == 2 and trips[0].intent == trips[1].intent and not clause.has("want", "another")


def _by_other(work: Work, clause: Clause, pool: list[Task]) -> list[Task]:
    subject = work.subject
    if not clause.has("other") or subject is None:
        return []
    others = [task for task in pool if task.id != subject.id]
    return [task for task in others if task.intent == subject.intent] or ([] if clause.values[1:] else others)


def _points(work: Work, clause: Clause, mention: Mention, mentions: list[Mention], rivals: int) -> bool:
    """Whether a value that a task holds is there to name that task, rather than to be set or removed."""
    token = mention.token
    if not rivals or mention.negated or (clause.has("replace") and not mention.old):
        return False
    new = work.subject if rivals > 1 and work.subject and work.subject.opened == work.state.turn else None
    if new and not mention.old and any(slot.name not in new.slots for slot in slots_for(work, mention, new)):
        return False  # 再报一个，8栋1604: it is for the task just opened
    asked = work.state.find(work.question.task) if work.question and len(mentions) == 1 else None
    if (
        asked
        and not clause.holds("demonstrative")
        and clause.meanings <= {"want"}
        and any(work.is_asked(asked, it) for it in slots_for(work, mention, asked))
    ):
        return False  # 也是水费 answers the question, whichever task holds that too
    if clause.has("drop") and _is_all_of_task(work, mention):
        return True
    after = [it for it in clause.after(token) if not it.within("of")]
    if len(after) > 1 and after[0].within("verb") and clause.after(token)[1].within("of"):  # 周五来的那拨
        after = after[1:]
    modifies = any(it.within("of") for it in clause.after(token)[:2]) and any(it.intents for it in after)
    if modifies or (rivals > 1 and after and after[0].within("demonstrative") and after[0].symbol != "<name>"):
        return clause.has("drop", "give_up", "replace", "affirm", "submit", "keep") or rivals > 1
    recalled = any(it.recalled for it in token.all(Declared)) and any(it.within("of") for it in clause.after(token)[:1])
    is_subject = (
        token.symbol == "<name>" and token is clause.tokens[0] and clause.has("later", "earlier", "more", "less")
    )
    if rivals > 1 and (recalled or is_subject or (_is_topic(clause, token) and len(mentions) > 1)):
        return True
    if is_identity(work, token):
        return len(mentions) > 1 or not clause.has("correct")
    return mention.old and rivals > 1


def _is_all_of_task(work: Work, mention: Mention) -> bool:
    """头发不剪了 and 寿宴不办了: what is given up is the one thing that the task was for."""
    clause, token = mention.clause, mention.token
    is_verb = token.means("drop") and len(token.text) == 1 and bool(clause.task_names)
    booked = any(it.means("drop") and it.within("booking_verb") for it in clause.after(token))
    held = holders(work, mention) if is_verb or booked else []
    firsts = ((task, slot) for task, slot, _ in held if slot is next(iter(work.slots(task))) and slot.type == "choice")
    return any(slot.required and len(items(task.value(slot.name))) == 1 for task, slot in firsts)


def _is_topic(clause: Clause, token: Token) -> bool:
    """A3的 in A3的只要一本."""
    following = clause.after(token)[:2]
    opens = all(it.is_filler for it in clause.before(token))
    return opens and len(following) == 2 and following[0].within("of") and bool(following[1].cues)


def is_identity(work: Work, token: Token) -> bool:
    """Whether it is the kind of value that a task is called by: 美式, an order number."""
    codes = map(work.lexicon.is_code, token.all(Declared))
    return is_head(work.lexicon, token) or (any(codes) and token.symbol != "<number>")


def counts_items(token: Token, intent: Intent) -> bool:
    """Whether it is 一杯, 两张 or 一个: a count of what the intent orders, and not of people."""
    quantity = token.first(Quantity)
    unit = quantity.unit if quantity else token.text
    counted = quantity is None or quantity.value == 1 or any(unit in slot.units for slot in intent.slots.values())
    return counted and unit in word_class("classifier")


def asks_how(clause: Clause) -> bool:
    """怎么退货 and 发票怎么开 ask to get started."""
    how = next((token for token in clause.tokens if token.within("how")), None)
    rest = [token for token in clause.after(how) if not token.is_filler] if how else []
    return how is not None and not clause.residue and all(it.intents or it.within("verb", "change") for it in rest[:1])

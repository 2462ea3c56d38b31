"""Whether the words ask for a task: a value can without naming it, and a name need not."""

from ..domain.schema import Intent
from ..domain.slot_roles import is_catalogue
from .clauses import Clause
from .fitting import fitting, slots_for
from .mentions import Mention
from .references import Reference, best_explaining, is_identity
from .tokens import Declared, FreeText, SlotName, TypeName
from .work import Work


def implied_by(work: Work, mention: Mention) -> Intent | None:
    """The intent that a value of its own asks for without naming it: 要个大床房."""
    token, clause = mention.token, mention.clause
    own = [it for it in token.readings if isinstance(it, Declared | FreeText) and not it.guessed]
    if not own and not mention.negated:
        return called_for(work, mention)
    if mention.negated or not own or token.symbol == "<number>":
        return None
    praised = clause.has("affirm", "remark", "liking") and any(it.symbol == "<word>" for it in clause.after(token))
    if (praised and not clause.wants) or (len(token.text) == 1 and clause.residue and not clause.wants):
        return None
    intents = _likeliest(work, clause, list(dict.fromkeys(it.intent for it in own)))
    searches = [intent for intent in intents if intent.fresh]
    if len(searches) == 1 or (searches and any(is_catalogue(work.lexicon.slot(it)) for it in own)):
        return searches[0]
    intent = intents[0]
    if len(intents) > 1 or (clause.has("fact") and intent.confirm) or _is_beside_other(work, mention):
        return None
    slots = [intent.slots[it.slot] for it in own if it.intent == intent.name]
    if any(slot.offered for slot in intent.slots.values()) and not intent.confirm:
        return intent
    if token.all(FreeText):
        verbs = {word[0] for word in work.lexicon.names[intent.name]}
        return intent if mention.role(slots[0]) and verbs & {word[0] for word in slots[0].before} else None
    several = sum(any(it.intent == intent.name for it in other.all(Declared)) for other in clause.tokens) > 1
    required = any(slot.required for slot in slots) and not (
        clause.residue and work.state.live and len(clause.values) < 3
    )
    ordered = required and (not work.state.unfinished or len(clause.values) > 1 or clause.holds("verb"))
    return intent if clause.wants or clause.has("replace") or several or ordered or is_identity(work, token) else None


def called_for(work: Work, mention: Mention) -> Intent | None:
    """The search that alone has a slot of the name beside the value: 票价一百以内的地方."""
    owners = {it.intent for it in mention.names if isinstance(it, SlotName)}
    intent = work.intents[owners.pop()] if len(owners) == 1 else None
    general = any(isinstance(it, TypeName) for it in mention.names)
    if intent is None or general or not intent.fresh or any(task.intent == intent.name for task in work.state.live):
        return None
    return intent if any(mention.naming(intent, slot) for slot, _ in fitting(work, mention, intent)) else None


def _likeliest(work: Work, clause: Clause, names: list[str]) -> list[Intent]:
    """Those that declare most of the clause's values, and of these the ones whose name starts with its verb."""
    names = best_explaining(clause, names)
    verbs = tuple(it.text[0] for it in clause.tokens if it.within("verb", "cancel", "change"))
    by_verb = [name for name in names if any(it.startswith(verbs) for it in work.lexicon.names[name])]
    return [work.intents[name] for name in by_verb or names]


def _is_beside_other(work: Work, mention: Mention) -> bool:
    """信用卡 in 信用卡想办分期 is part of how another task is asked for."""
    clauses = (mention.clause, *work.upcoming[:1])
    named = [work.intents[name] for clause in clauses for name in clause.intents]
    named += [work.intent(work.state.task(it)) for it in work.current[-1:] if work.state.find(it)]
    owners = {it.intent for it in mention.token.all(Declared)}
    words = (text for it in named if it.name not in owners for text in (it.label, *it.keywords, *it.examples))
    return len(mention.token.text) > 1 and any(mention.token.text in text for text in words)


def is_unsure(clause: Clause, reference: Reference, mentions: list[Mention]) -> bool:
    """A keyword in the middle of other talk is not yet a request."""
    talk = sum(len(token.text) for token in clause.residue)
    wanted = mentions or clause.has("want", "search", "replace", "another", "polar", "fact")
    return talk > 3 and not wanted and reference.intents[0].confirm


def is_topic(work: Work, clause: Clause, reference: Reference, mentions: list[Mention]) -> bool:
    """我的宽带很卡，想报修: the name only says what the message's real request is about."""
    own = {intent.name for intent in reference.intents}
    if not mentions and not clause.wants and any(it.has("restore") for it in work.upcoming):
        return True  # 头发太长了，还是约吧
    measured = bool(clause.task_names) and all(
        it.symbol == "<count>" or it.within("classifier") for it in clause.task_names
    )
    declared = {it.intent for it in clause.declared}
    pointed = measured and any(it.within("demonstrative") for it in clause.before(clause.task_names[0])[-1:])
    if measured and own.isdisjoint(declared) and (pointed or (work.current and not clause.wants)):
        return True  # 重新送一束, of a complaint
    elsewhere = any(own.isdisjoint(token.intents) for later in work.upcoming for token in later.task_names)
    if not (work.current or elsewhere) or clause.has("another", "search") or clause.holds("besides"):
        return False
    takes = any(fitting(work, it, intent) for it in mentions for intent in reference.intents)
    if reference.guessed:
        housed = all(any(slots_for(work, it, task) for task in work.state.live) for it in mentions)
        return not clause.wants and (housed or not takes)
    name = next(reversed(clause.task_names), None)
    if name is None or name.text[0] in work.lexicon.verbs or takes or clause.asks or clause.holds("conjunction"):
        return False
    return reference.intents[0].confirm and not any(
        it.means("want", "replace") or it.within("verb") for it in clause.before(name)
    )

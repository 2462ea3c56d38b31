"""What the assistant has named: taking it up (就它吧, 第二个, 电话多少) and turning it down (换一家)."""

import re
from itertools import pairwise

from ..language.patterns import word_class
from ..language.spans import Quantity
from ..state import commands as do
from ..state.model import Offered, Option
from .answers import is_yes
from .clauses import Clause
from .references import Reference
from .tokens import Declared, Token
from .work import Work

_SHORT_NAME = 3  # characters
_AGAINST = ("negate", "drop", "give_up", "reject", "deny", "different", "revert", "undo", "unchange", "restore")


def take_offer(work: Work, clause: Clause, reference: Reference) -> bool:
    """这家, 就它吧, 第二个: the user points at something that the assistant named."""
    if not work.state.offers:
        return False
    kinds = {it.intent for token in clause.values for it in token.all(Declared) if _is_pointed_at(clause, token)}
    offered = kinds & {it.intent for it in work.state.offers}
    offers = _standing(work, {intent.name for intent in reference.intents} or offered)
    against = _AGAINST[1:] if clause.asks else _AGAINST
    ordinal = clause.ordinal
    if (
        work.found.settled
        or not offers
        or not (ordinal or kinds or _points(clause) or (clause.asks and _by_piece(clause, offers)))
        or clause.has(*against)
        or _names_one(clause, offers[0])
    ):
        return False
    tells_story = len(clause.residue) > 1 and not (clause.asks or clause.has("remark", "liking") or clause.wants)
    if tells_story or any(it.has("different") for it in work.upcoming) or (not ordinal and _wants_others(work, clause)):
        return False
    if ordinal:
        offers = offers[ordinal.index :][:1]
    elif described := _by_piece(clause, offers) or (len(offers) > 1 and _described(work, clause, offers)):
        offers, clause.tokens = described
        clause.take_stock()
    options = [_taking(work, offer, clause) for offer in offers]
    if any(work.draft.is_idle(option.commands[-1]) for option in options):
        work.say("remark")
        return False
    work.choose(clause, options)
    return bool(options)


def _wants_others(work: Work, clause: Clause) -> bool:
    """还有别家吗，我想发给他们看."""
    earlier = work.around[: work.around.index(clause)] if clause in work.around else ()
    return not clause.asks and any(it.has("else", "different") and it.asks for it in earlier)


def points_at_offer(work: Work, clause: Clause) -> bool:
    return bool(work.state.offers) and any(it.symbol == "<ordinal>" for it in clause.tokens)


def go_on_about(work: Work, clauses: list[Clause]) -> None:
    """Asking about the one thing that was just recommended, or agreeing to it, takes it up without pointing."""
    if not work.state.offers:
        return
    offers, subject = _standing(work, set()), work.subject
    offers = _called_for_short(offers, clauses) or offers
    if len(offers) != 1 or any(it.has(*_AGAINST[1:]) or _names_one(it, offers[0]) for it in clauses):
        return
    offer = offers[0]
    at_hand = _just_named(work, offer) or (subject is not None and subject.intent == offer.intent)
    if at_hand and not work.intents[offer.intent].confirm and _is_about(work, clauses, offer):
        work.apply(_taking(work, offer, clauses[0]).commands)


def turn_down(work: Work, clause: Clause, reference: Reference) -> bool:
    """换一家 and 这家不要了 give up what was recommended, and keep the search."""
    if not work.lexicon.has_offers:
        return False
    task = max(reference.tasks, key=lambda it: it.touched, default=None if reference else work.subject)
    slots = [slot for slot in work.slots(task) if slot.offered and not slot.many] if task else []
    rejects = clause.has("drop", "give_up", "reject") and _points(clause)
    other = any(it.names_slot or it.all(Declared) for it in clause.tokens)
    if task is None or not slots or other or not (rejects or clause.has("different")):
        return False
    work.apply(do.Clear(task.id, slot.name) for slot in slots)
    work.speak_of(task.id)
    if not work.draft.changed(task.id) and not work.look_again(task):
        work.say("remark")
    return True


def _standing(work: Work, intents: set[str]) -> list[Offered]:
    """The offers for one slot. The newest come first, unless they only repeat what is held."""
    offers = [it for it in work.state.offers if not intents or it.intent in intents]
    held = {(task.intent, slot, str(value)) for task in work.state.live for slot, value in task.values.items()}
    subject = work.subject
    first = min(
        offers,
        key=lambda it: (
            not _just_named(work, it),
            (it.intent, it.slot, str(it.value)) in held,
            subject is None or it.intent != subject.intent,
        ),
        default=None,
    )
    return [it for it in offers if first and (it.intent, it.slot) == (first.intent, first.slot)]


def _called_for_short(offers: list[Offered], clauses: list[Clause]) -> list[Offered]:
    """汤泉云麓 for 汤泉云麓度假村: the offers whose names start with words that nothing else explains."""
    starts = (clause.typed[it.start - clause.tokens[0].start :] for clause in clauses for it in clause.residue)
    heads = {text[:_SHORT_NAME] for text in starts}
    return [it for it in offers if len(str(it.value)) > _SHORT_NAME and str(it.value)[:_SHORT_NAME] in heads]


def _just_named(work: Work, offer: Offered) -> bool:
    return str(offer.value) in work.state.last_reply


def _points(clause: Clause) -> bool:
    pairs = pairwise(clause.tokens)
    modifies = any(one.within("demonstrative") and _is_thing(two) for one, two in pairs)
    return (
        modifies
        or (clause.has("that_one", "some") and not _is_replaced(clause))
        or (clause.tokens[-1].within("this_one") and not clause.task_names)
    )


def _is_replaced(clause: Clause) -> bool:
    """把这家换掉, and not 换成这家."""
    verb = clause.find("replace")
    return verb is not None and not any(it.means("that_one") for it in clause.tokens[verb:])


def _is_pointed_at(clause: Clause, token: Token) -> bool:
    """民宿 in 那家民宿, and 相城区 in 相城区的那个."""
    lead, rest = clause.before(token)[-1:], clause.after(token)[:2]
    follows = len(rest) == 2 and rest[0].within("of") and (rest[1].within("demonstrative") or rest[1].means("that_one"))
    return follows or any(len(it.text) > 1 and (it.within("demonstrative") or it.means("that_one")) for it in lead)


def _by_piece(clause: Clause, offers: list[Offered]) -> tuple[list[Offered], list[Token]] | None:
    """科技馆的门票: the one offer whose name ends so, and the clause without that word."""
    for token in clause.tokens:
        is_named = _is_pointed_at(clause, token) or any(it.within("of") for it in clause.after(token)[:1])
        if len(token.text) > 1 and is_named and (token.is_value or token.symbol == "<word>"):
            meant = [it for it in offers if str(it.value).endswith(token.typed)]
            if len(meant) == 1 and len(clause.tokens) > 1:
                return meant, [it for it in clause.tokens if it is not token]
    return None


def _is_thing(token: Token) -> bool:
    return (
        bool(token.intents)
        or token.within("classifier")
        or any(it.value == 1 and it.unit in word_class("classifier") for it in token.all(Quantity))
    )


def _names_one(clause: Clause, offer: Offered) -> bool:
    return any((it.intent, it.slot) == (offer.intent, offer.slot) for it in clause.declared)


def _described(work: Work, clause: Clause, offers: list[Offered]) -> tuple[list[Offered], list[Token]] | None:
    """东区那家: the offer in whose part of the reply those words stand, and the clause without them."""
    parts = re.split(r"\W+", work.state.last_reply)
    for token in clause.tokens:
        if len(token.text) > 1 and (token.is_value or token.unknown):
            meant = [it for it in offers if any(token.typed in part and str(it.value) in part for part in parts)]
            if len(meant) == 1:
                return meant, [it for it in clause.tokens if it is not token]
    return None


def _is_about(work: Work, clauses: list[Clause], offer: Offered) -> bool:
    """Only what comes before the message turns to another task counts."""
    asks = False
    for clause in clauses:
        named = set(clause.intents)
        owners = [{it.intent for it in token.all(Declared)} for token in clause.values if token.all(Declared)]
        if (named and offer.intent not in named) or any(offer.intent not in it for it in owners):
            return asks or clause.has("nearby", "there")
        if clause.has("else"):
            return clause.has("nearby")
        if clause.has("search", "replace", "any") or (owners and not _asks_feature(work, clause, offer)):
            return False
        asks = asks or (clause.asks and work.similarity.faq(clause) is None)
    agrees = any(is_yes(it) or it.has("liking") for it in clauses)
    return asks or (agrees and not any(it.has("thanks", "bye", "wait") or it.values for it in clauses))


def _asks_feature(work: Work, clause: Clause, offer: Offered) -> bool:
    """有停车场吗 asks about this one, where 有日料吗 asks for another."""
    slots = work.intents[offer.intent].slots
    own = [slots[it.slot] for it in clause.declared if it.intent == offer.intent]
    return clause.asks and (all(slot.many for slot in own) or not clause.holds("can", "which"))


def _taking(work: Work, offer: Offered, clause: Clause) -> Option:
    intent = work.intents[offer.intent]
    tasks = [task for task in work.state.live if task.intent == offer.intent]
    task = max(tasks, key=lambda it: it.touched, default=None)
    opening = [] if task else work.draft.opening(intent)
    task_id = task.id if task else work.state.next_id
    held = task.value(offer.slot) if task else None
    value = [*(held if isinstance(held, list) else ()), offer.value] if intent.slots[offer.slot].many else offer.value
    command = do.Set(task_id, offer.slot, value, clause.typed, "offered")
    return Option(task_id, (*opening, command), offer.slot, offer.value)

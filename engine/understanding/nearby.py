"""附近 and 那边: a search in the district or city of another task."""

from ..domain.slot_roles import trip
from ..language.spans import City
from ..state import commands as do
from .clauses import Clause
from .fitting import fit, holders
from .mentions import Mention
from .work import Work


def is_place_of_reference(work: Work, mention: Mention) -> bool:
    """动物园 in 动物园那边有饭店吗 only says where, if a task already holds it."""
    clause = mention.clause
    points = any(it.means("there", "nearby") for it in clause.after(mention.token)[:1])
    held = holders(work, mention) if points and mention.token.symbol == "<name>" and not mention.marked else []
    named = set(clause.intents)
    places = [(task.intent, slot.name) for task, slot, _ in held]
    return bool(held and named) and all(it[0] not in named and it not in work.lexicon.districts for it in places)


def carry_place(work: Work, clauses: list[Clause]) -> None:
    """The word may stand anywhere in the message that starts the search: 想在这附近逛逛，有什么景点."""
    pointers = (Mention(it, clause) for clause in clauses if clause.has("nearby", "there") for it in clause.tokens)
    pointer = next((it for it in pointers if it.token.means("nearby", "there") and _points_back(it)), None)
    for task in (it for it in work.state.live if pointer and it.opened == work.state.turn):
        intent = work.intent(task)
        for slot in (it for it in intent.slots.values() if it.name not in task.slots):
            is_place = (task.intent, slot.name) in work.lexicon.districts or (slot.type == "city" and not trip(intent))
            if pointer and is_place and not intent.confirm and (found := fit(work, pointer, intent, slot, task)):
                work.apply([do.Set(task.id, slot.name, found.value, pointer.token.typed, "nearby")])


def _points_back(mention: Mention) -> bool:
    """夫子庙旁边 is near a place of its own."""
    lead = mention.clause.before(mention.token)
    return not any(it.means("negate") for it in lead) and not any(it.unknown or it.first(City) for it in lead[-1:])

"""Readings that the conversation rules demand outright. They are too rare in training for the weights to be trusted."""

from ..situation import Situation
from .candidate import Candidate

_TURNS = ("rethink", "restore", "another")  # 还是换货吧, 再订个酒店


def is_demanded(now: Situation, it: Candidate) -> bool:
    clause = it.span.clause
    if it.act == "undo":  # 撤销 takes back the latest change, whatever it was
        is_bare = clause.has("undo") and not any(one.readings for one in clause.tokens if not one.cues)
        return is_bare and any(one.endswith("last=True") for one in it.evidence)
    if it.act == "open" and now.topics.opens is not None:
        return True
    if it.act == "open" and it.source == "first" and not any(one.intent == it.task.intent for one in now.cancelled):
        is_named = list(it.span.tokens[0].intents) == [it.task.intent] and not it.span.tokens[0].names_slot
        is_plain = not (clause.residue or clause.values or clause.meanings - {*_TURNS, "want", "there"})
        return is_named and is_plain and any(one.means(*_TURNS) for one in it.span.before)
    return it.source == "switch"

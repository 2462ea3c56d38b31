"""Readings that the conversation rules demand outright. They are too rare in training for the weights to be trusted."""

from ..situation import Situation
from .candidate import Candidate


def is_demanded(now: Situation, it: Candidate) -> bool:
    clause = it.span.clause
    if it.act == "undo":  # 撤销 takes back the latest change, whatever it was
        is_bare = clause.has("undo") and not any(one.readings for one in clause.tokens if not one.cues)
        return is_bare and any(one.endswith("last=True") for one in it.evidence)
    if it.act == "open" and it.source == "first" and not any(one.intent == it.task.intent for one in now.cancelled):
        is_named = list(it.span.tokens[0].intents) == [it.task.intent] and not it.span.tokens[0].names_slot
        is_plain = not (clause.residue or clause.values or clause.meanings - {"rethink", "restore", "want"})
        return is_named and is_plain and any(one.means("rethink", "restore") for one in it.span.before)  # 还是换货吧
    return it.source == "switch" and it.act == "copy_task"

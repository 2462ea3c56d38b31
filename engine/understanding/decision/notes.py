"""Requirements that fit no slot (要能带宠物的) stay with the task as notes."""

from itertools import groupby

from ...api.json_values import ends
from ...language.patterns import word_class
from ...language.spans import DateReading, Quantity
from ...state import commands as do
from ..analysis.clauses import Clause
from ..analysis.tokens import Token
from .conclusion import Conclusion

_NO_REQUEST = ("remark", "wait", "drop", "give_up", "keep", "human", "replace", "correct")
_LEADS = ("classifier", "link", "besides", "of", "modal", "note_name", "asking_verb", "one_of")


def take_notes(found: Conclusion) -> None:
    task = found.subject
    for clause in found.now.clauses if task and found.now.intent(task).slots else ():
        if (
            task is None
            or clause in found.now.topics.spent
            or _drop_notes(found, clause)
            or clause.has("fact", "aside", "reason")
        ):
            continue
        if clause.has(*_NO_REQUEST) and not clause.has("note", "negate", "want"):
            continue
        for run in _runs(found, clause):
            is_order = found.now.intent(task).confirm
            if _is_requirement(clause, run) or (is_order and _is_spare_value(found, task.intent, clause, run)):
                found.draft.apply([do.AddNote(task.id, note_text(found, run))])
                found.used.add(clause)
                found.noted.update(run)


def _drop_notes(found: Conclusion, clause: Clause) -> bool:
    if not clause.has("drop", "give_up") or clause in found.used:
        return False
    words = [it.typed for it in clause.residue if len(it.text) > 1]
    everything = clause.holds("note_name") and not words
    notes = [(task, it) for task in found.draft.state.live for it in task.notes]
    commands = [do.DropNote(task.id, it) for task, it in notes if everything or any(word in it for word in words)]
    if commands:
        found.draft.apply(commands)
        found.used.add(clause)
        found.read.update(clause.tokens)
    return bool(commands)


def _runs(found: Conclusion, clause: Clause) -> list[list[Token]]:
    """The stretches between the values and names that have been understood."""
    groups = groupby(clause.tokens, lambda it: it in found.read or bool(it.intents) or it.names_slot)
    return [list(run) for is_read, run in groups if not is_read]


def _is_spare_value(found: Conclusion, intent: str, clause: Clause, run: list[Token]) -> bool:
    """三点来取 or 两间, in an order whose task has no slot for it."""
    if clause not in found.used or clause.residue or clause.has("negate", "replace", "correct", "either"):
        return False
    placed = {it.span.start for it in found.proposals.candidates if it.act == "set" and it.task.intent == intent}
    today = found.now.scene.now.date()
    spare = (it for it in run if it.symbol in ("<date>", "<time>") and it.start not in placed)
    counts = (one for it in run if it.symbol == "<count>" and not it.cues for one in it.all(Quantity))
    if any(it.value != 1 and it.unit not in word_class("vague_unit") for it in counts):
        return any(it.opening and it.opening.span.clause is clause for it in found.reading.steps)
    days = ([day for one in it.all(DateReading) for day in ends(one.resolve(today))] for it in spare)
    return any(all(str(day) > today.isoformat() for day in it) for it in days)  # a day that has passed is a story


def _is_requirement(clause: Clause, run: list[Token]) -> bool:
    first = next((at for at, it in enumerate(run) if it.unknown), None)
    if first is None:
        return False
    lead, alone = run[:first], len(run) == len(clause.tokens)
    if any(it.means("note") for it in lead):
        return True
    if any(it.within("denial") and it.means("negate") and len(it.text) > 1 for it in lead):
        return False  # 不是要新约 asks for nothing
    if any(it.means("negate") and len(it.text) > 1 for it in lead[-2:]):
        return (alone or run[-1].within("of")) and not any(it.within("pronoun") for it in lead[:-2])
    last = next((it for it in reversed(run) if not it.is_filler), run[-1])
    describes = last.within("of") and (len(run[first].text) > 1 or len(run) > first + 2)
    describes = describes or (alone and any(it.within("of") for it in run[first:-1]) and run[0].within("modal"))
    before = clause.tokens[: clause.tokens.index(run[first])]
    return describes and any(it.means("want", "search", "another") or it.within("can") for it in before)


def note_text(found: Conclusion, run: list[Token]) -> str:
    start = next((at for at, it in enumerate(run) if not _only_leads(it)), 0)
    end = next((at for at in range(len(run), start, -1) if not _only_trails(run[at - 1])), len(run))
    return found.now.analysis.text.typed[run[start].start : run[end - 1].end]


def _only_leads(token: Token) -> bool:
    if token.is_filler or token.within(*_LEADS):
        return True
    return token.means("want", "search") and not token.means("note") and not token.within("verb")


def _only_trails(token: Token) -> bool:
    return token.is_filler or token.within("of", "closer", "tail")

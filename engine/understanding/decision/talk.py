"""What calls for a word and changes nothing: greetings, questions with no answer, and going back to a task."""

from ...state import commands as do
from ...state.draft import restoring
from ...state.model import Task
from ..analysis.clauses import Clause
from ..analysis.tokens import SlotName
from .conclusion import Conclusion

_TALK = ("greet", "thanks", "bye", "wait", "repeat", "recap", "help", "human")
_OWN_ANSWER = ("repeat", "recap", "help", "human")


def note_talk(found: Conclusion) -> None:
    now = found.now
    for clause in (it for it in now.clauses if it not in now.topics.spent):
        talk = [it for it in _TALK if it in clause.meanings and _is_meant(found, clause, it)]
        for it in talk:
            found.say(it)
        if set(talk) & set(_OWN_ANSWER) or "wait" in talk:
            found.read.update(clause.tokens)
        elif not talk or clause.residue:
            _of_clause(found, clause)
    for intent in now.topics.returns_to:
        _return_to(found, intent)
    _refocus(found)


def _is_meant(found: Conclusion, clause: Clause, talk: str) -> bool:
    if all(it in found.read for it in clause.tokens if talk in it.cues):
        return False
    return not (clause.has("negate") if talk == "human" else talk in ("recap", "help") and clause in found.used)


def _of_clause(found: Conclusion, clause: Clause) -> None:
    now = found.now
    if _look_again(found, clause) or clause in found.used:
        return
    if clause.has("keep", "unchange", "undo", "revert") or (clause.has("give_up") and now.holds_a_change):
        found.say("keep")
        found.draft.apply(_unamended(found) if clause.has("give_up") else ())
    elif clause.asks:
        found.say("unanswered")
    elif clause.has("drop", "give_up", "negate", "reject") and not (clause.residue or found.used or now.has("either")):
        _of_idle_removal(found, clause)
    elif clause.has("remark", "aside", "reason", "liking"):
        found.say("remark")


def _of_idle_removal(found: Conclusion, clause: Clause) -> None:
    now = found.now
    slots = {it.slot for one in clause.tokens for it in one.all(SlotName)}
    if now.asked and now.asked[1].required and now.asked[1].name in slots:
        found.say("needed")
    elif any(it.is_value or it.names_slot for it in clause.tokens) and now.live:
        found.say("keep")
    elif clause.has("drop", "give_up") and not any(it.intent in (named(clause) or [it.intent]) for it in now.live):
        found.say("nothing_to_cancel")


def named(clause: Clause) -> list[str]:
    return [name for it in clause.tokens for name in it.intents]


def _look_again(found: Conclusion, clause: Clause) -> bool:
    """An answered lookup is answered once more when it is asked for again, if it has anything to say."""
    now = found.now
    restated = {it.task for it in found.reading.steps if it.candidate.span.clause is clause}
    wanted = [] if clause.has("aside", "negate", "drop") else named(clause)
    tasks = [it for it in now.live if it.id in restated or it.intent in wanted]
    if not tasks and clause.has("different") and now.subject:
        tasks = [now.subject]
    is_again = bool(tasks) and _answer_again(found, max(tasks, key=lambda it: it.touched))
    found.used.update([clause] * is_again)
    return is_again


def _answer_again(found: Conclusion, task: Task) -> bool:
    intent = found.now.intent(task)
    if task.status != "done" or intent.confirm or not (intent.action or intent.reply) or found.has_changed:
        return False
    found.again += [] if task.id in found.again else [task.id]
    found.draft.apply([do.Focus(task.id)])
    return True


def _return_to(found: Conclusion, intent: str) -> None:
    """The message asks, in words of its own, for an intent that has a task."""
    task = max((it for it in found.draft.state.live if it.intent == intent), key=lambda it: it.touched, default=None)
    if task and not found.has_changed and not _answer_again(found, task):
        found.draft.apply([do.Focus(task.id)])
    found.talk = [it for it in found.talk if it not in ("remark", "unanswered")]
    found.used.update(found.now.clauses)


def _refocus(found: Conclusion) -> None:
    """Naming an unfinished task, or repeating one of its values, returns to it."""
    now, state = found.now, found.draft.state
    if found.has_changed or found.reading.questions:
        return
    clauses = (it for it in now.clauses if it not in now.topics.spent)
    plain = (it for it in clauses if not (it.asks or it.has("aside", "negate", "replace", "correct") or it.is_yes))
    for clause in plain:
        restated = [found.reading.task_of(it) for it in found.reading.steps if it.candidate.span.clause is clause]
        pointed, how = found.proposals.tasks.pointed(now.analysis.span_of(clause))
        tasks = [it for it in restated if it] or (pointed if how == "named" and len(found.unread(clause)) < 2 else [])
        if len({it.id for it in tasks}) == 1 and state.task(tasks[0].id).status != "cancelled":
            found.draft.apply([do.Focus(tasks[0].id)] if tasks[0].id != state.focus or not restated else [])
            found.used.add(clause)


def _unamended(found: Conclusion) -> list[do.Command]:
    """Where the action refused an amendment, the order stands as it was."""
    question, state = found.now.question, found.draft.state
    task = state.find(question.task) if question and question.kind == "what_change" and state.refused else None
    return [*restoring(task, task.acted), do.Finish(task.id, agreed=False)] if task and task.acted is not None else []

"""Keeps what each task was read back as, so that a yes is held to that and to nothing else."""

import datetime as dt
from typing import Literal

from .. import limits
from ..api.json_values import items
from ..language.value_rules import pattern
from ..state import commands as do
from ..state.carts import cart_lines, total
from ..state.draft import Draft
from ..state.model import ReadBack, State, Task, evolve
from ..state.scene import Scene
from ..support.plain_data import fingerprint
from ..understanding.analysis.tokens import Declared
from ..understanding.result import Understanding
from ..wording.words import Words
from .report import Report

Kind = Literal["confirm", "cancel"]

_HARMLESS_TALK = {"greet", "total", "picking", "repeat", "recap", "help", "thanks", "keep", "human"}


def is_current(scene: Scene, read_back: ReadBack) -> bool:
    if read_back.time is None:
        return False
    return scene.now - dt.datetime.fromisoformat(read_back.time) <= dt.timedelta(minutes=limits.READ_BACK)


def still_holds(scene: Scene, state: State, task: Task) -> bool:
    """Whether the task would be read back as it was. The clock, the context or a check's data can change that."""
    old = state.read_backs[task.id]
    return old.terms is None or (old.terms, old.said) == (
        _terms(scene, state, task),
        _said(scene, state, task, old.kind),
    )


def withdrawn(state: State) -> State:
    """The state with no read-back standing. Objections are remembered."""
    return evolve(state, read_backs={at: evolve(it, time=None) for at, it in state.read_backs.items()})


def objected_to(state: State) -> State:
    """After a message that could not be read, which may have been an objection to the open read-back."""
    asked = state.question and state.question.task
    read_backs = {at: evolve(it, objected=True) if at == asked else it for at, it in state.read_backs.items()}
    return evolve(state, read_backs=read_backs)


def after_asking(scene: Scene, state: State, settles: bool = False) -> State:
    """Notes that the open question has been put outside a turn. `settles` drops an objection to it."""
    question = state.question
    task = state.find(question.task) if question else None
    if not question or not task or not (kind := _kind(scene, state, task)) or question.kind != kind:
        return state
    old = state.read_backs.get(task.id)
    new = _new(scene, state, task, kind, objected=bool(old and old.objected and not settles))
    # Whoever settles it has no context to give, so the terms stay as the last message left them.
    new = evolve(new, terms=old.terms, said=old.said) if old and settles and old.kind == kind else new
    return _for_whole_cart(scene, evolve(state, read_backs={**state.read_backs, task.id: new}))


def after_turn(draft: Draft, state: State, found: Understanding, report: Report) -> State:
    """`state` has its next question. What rules say of a task that is read back anew is added to the report."""
    notes = ((it.id, _after_turn(draft, state, it, found, report)) for it in state.live)
    return _for_whole_cart(draft.scene, evolve(state, read_backs={at: it for at, it in notes if it}))


def _for_whole_cart(scene: Scene, state: State) -> State:
    """The read-back of one line is that of them all."""
    question = state.question
    if not question or question.kind != "confirm" or question.task not in state.read_backs:
        return state
    lines = cart_lines(scene, state, state.task(question.task))
    return evolve(state, read_backs=state.read_backs | {it.id: state.read_backs[question.task] for it in lines})


def _after_turn(draft: Draft, state: State, task: Task, found: Understanding, report: Report) -> ReadBack | None:
    scene, question = draft.scene, state.question
    if not (kind := _kind(scene, state, task)):
        return None
    old = it if (it := state.read_backs.get(task.id)) and it.kind == kind else None
    objects = _objects(draft, task, kind, found)
    objected = objects or bool(
        old and old.objected and task.id not in draft.consent and not _settles(draft, task, found)
    )
    if not (question and (question.kind, question.task) == (kind, task.id)):
        # Each change is said back, so a yes that names a task which is complete has heard all of it.
        if draft.changed(task.id) and scene.complete(task) and not scene.intent(task).cart:
            return _new(scene, state, task, kind, objected)
        return old and evolve(
            old, objected=objected, changed=False, time=None if task.id in report.read_again else old.time
        )
    new = evolve(_new(scene, state, task, kind, objected), failed=task.id in report.failed)
    if old is None or old.terms not in (None, new.terms):
        return evolve(new, changed=old is not None and _follows_on(draft, state, task, old) and old.said == new.said)
    new = evolve(new, restless=old.restless)
    if old.said not in (None, new.said) or task.id in report.read_again or not is_current(scene, old):
        for line in cart_lines(scene, state, task):
            report.said += [(line, it) for it in _sayings(scene, line, kind) if (line.id, it) not in _told(report)]
        return new
    is_brief = (objects or task.id in report.too_weak) and draft.before.question == question
    return (
        evolve(old, objected=True, brief=True, changed=False)
        if is_brief and not found.is_answered
        else evolve(new, issued=old.issued)
    )


def _follows_on(draft: Draft, state: State, task: Task, old: ReadBack) -> bool:
    """Whether the last reply read it back and this message has changed it, so that only the change is news."""
    asked, lines = draft.before.question, cart_lines(draft.scene, state, task)
    was = (
        cart_lines(draft.scene, draft.before, draft.before.task(asked.task))
        if asked and asked.kind == "confirm"
        else []
    )
    is_same = [it.id for it in was] == [it.id for it in lines] and old.turn == draft.before.turn
    is_plain = old.kind == "confirm" and not draft.state.has_effect(task) and not old.brief
    return is_same and is_plain and is_current(draft.scene, old) and any(draft.changed(it.id) for it in lines)


def _kind(scene: Scene, state: State, task: Task) -> Kind | None:
    """What a yes about the task would be to."""
    if not scene.intent(task).confirm:
        return None
    if state.question and (state.question.kind, state.question.task) == ("cancel", task.id):
        return "cancel"
    return "confirm" if task.status == "open" else None


def _new(scene: Scene, state: State, task: Task, kind: Kind, objected: bool) -> ReadBack:
    # A failed check is followed by an offer to try again, which reads nothing back.
    time = scene.now.isoformat() if kind == "cancel" or scene.awaits_consent(state, task) else None
    return ReadBack(
        kind, _terms(scene, state, task), _said(scene, state, task, kind), time, state.turn, state.turn, objected
    )


def _terms(scene: Scene, state: State, task: Task) -> str:
    if not scene.intent(task).cart:
        return fingerprint((scene.values(task), task.notes))
    lines = cart_lines(scene, state, task)
    return fingerprint(([(scene.values(it), it.notes) for it in lines], total(scene, lines)))


def _sayings(scene: Scene, task: Task, kind: Kind) -> list[str]:
    """The templates of the rules that only inform, such as of a price, and that hold."""
    rules = scene.intent(task).rules if kind == "confirm" else ()
    return [it.say for it in rules if it.say and it.then is None and scene.holds(it.when, task)]


def _said(scene: Scene, state: State, task: Task, kind: Kind) -> str:
    lines = cart_lines(scene, state, task)
    return fingerprint([Words(scene, state).authored(it, line) for line in lines for it in _sayings(scene, line, kind)])


def _told(report: Report) -> list[tuple[int, str]]:
    return [(task.id, template) for task, template in report.said]


def _edited(draft: Draft, task: Task) -> bool:
    before = draft.before.find(task.id)
    return before is None or before.values != task.values


def _settles(draft: Draft, task: Task, found: Understanding) -> bool:
    """A change settles an objection, and so does 不改了. A no to the bot's guess at it does not."""
    return _edited(draft, task) or ("keep" in found.talk and not found.settled)


def _objects(draft: Draft, task: Task, kind: Kind, found: Understanding) -> bool:
    """Whether the message leaves something between the customer and a yes. It does unless it is known not to."""
    asked = draft.before.question
    if found.agrees or not found.text.typed:
        return False
    was_read_back = asked is not None and (asked.task, asked.kind) == (task.id, kind)
    is_about_it = was_read_back or (kind == "confirm" and draft.concerns(task.id))
    if is_about_it and pattern("consent.not_yet").search(found.text.folded):
        return True
    # A change that the bot asks about (哪一个) is an objection only once the customer has left that question open.
    if asked and asked.kind.startswith("which") and any(it.task == task.id for it in asked.options):
        return not found.settled and not _edited(draft, task)
    if not was_read_back:
        return False
    if draft.refused or found.doubts:
        return bool(draft.refused) or not all(it.reason.startswith("which") for it in found.doubts)
    if _edited(draft, task):
        return False
    elsewhere = any(isinstance(it, do.Open | do.Edit | do.Cancel) and it.task != task.id for it in draft.commands)
    if found.is_answered and _weighs_another(task, found):
        return True
    return not (elsewhere or found.is_answered or found.talk) or not _HARMLESS_TALK.issuperset(found.talk)


def _weighs_another(task: Task, found: Understanding) -> bool:
    """After 大杯多少钱, 好的 may be a yes to the large one."""
    named = (it for token in found.tokens for it in token.all(Declared) if it.intent == task.intent)
    return any(it.slot in task.slots and it.value not in items(task.value(it.slot)) for it in named)

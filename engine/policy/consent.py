"""The one gate before an action with an effect: the whole message is a yes, to a read-back that still stands.

It runs before understanding and in its place, so no reading of the rules or of a model can confirm anything.
"""

from dataclasses import dataclass

from ..language.text import fold
from ..language.value_rules import entry
from ..state import commands as do
from ..state.carts import cart_lines
from ..state.draft import Draft
from ..state.model import Question, State, Task
from ..state.scene import Scene
from ..wording.words import Words
from .asking import cancel_question
from .pauses import passed_slot
from .read_backs import is_current
from .report import Report
from .task_names import TaskNames
from .yes import Asked, Naming, Yes, read_yes


@dataclass(frozen=True)
class Agreement:
    """A message that is nothing but a yes, and what it is a yes to."""

    tasks: tuple[int, ...]
    cancelling: bool
    explicit: bool


def agreement_in(scene: Scene, state: State, message: str) -> Agreement | None:
    question = state.question
    # A yes to 您是要…吗 answers that, whichever task it names.
    cancelling = question is not None and question.kind == "cancel"
    if not cancelling and (
        (question and question.options) or not any(_is_whole(scene, state, it) for it in state.unfinished)
    ):
        return None
    asked = _asked_about(state)
    subject = asked or next(iter(state.unfinished), None)
    verbs = "" if asked is None or cancelling else _verbs(scene, asked)
    names = TaskNames(Words(scene, state), asked)
    has_failed = asked is not None and _has_failed(scene, state, asked)
    yes = read_yes(message, Asked(cancelling, has_failed, _just_changed(state), verbs, _own_words(scene), names.at))
    if yes is None or subject is None:
        return None
    tasks = _named(state, yes, asked) if yes.namings else _unnamed(question, yes, subject, asked)
    tasks = tasks if cancelling else _with_whole_carts(scene, state, yes, tasks)
    if not tasks or (cancelling and tasks != (subject.id,)):
        return None
    if not cancelling and any(not _awaits_yes(scene, state, state.task(it), asked) for it in tasks):
        return None
    return Agreement(tasks, cancelling, yes.explicit)


def give_consent(draft: Draft, agreement: Agreement, report: Report, early: bool) -> None:
    """Lets each task's action run, or has its question asked again. An `early` yes came before the last reply."""
    for task_id in agreement.tasks:
        task, read_back = draft.state.task(task_id), draft.state.read_backs.get(task_id)
        if not agreement.cancelling and not draft.scene.awaits_consent(draft.state, task):
            draft.apply([do.Focus(task_id)])  # a lookup or a check has failed, and the yes asks for another try
            continue
        kind = "cancel" if agreement.cancelling else "confirm"
        unseen = read_back is not None and early and read_back.turn == draft.before.turn
        if read_back is None or read_back.kind != kind or unseen or not is_current(draft.scene, read_back):
            report.read_again.append(task_id)
            draft.apply([] if agreement.cancelling else [do.Focus(task_id)])
            if not draft.state.has_effect(task) and (passed := passed_slot(draft.scene, task)):
                report.question = Question("slot", task_id, passed)
                continue
        elif read_back.objected and not agreement.explicit:
            report.too_weak.append(task_id)
        else:
            draft.consent.add(task_id)
            report.cancelling = agreement.cancelling
            continue
        report.question = cancel_question(task_id) if agreement.cancelling else Question("confirm", task_id)


def _asked_about(state: State) -> Task | None:
    """The task that was read back, also while the bot asks what in it the customer would change."""
    question = state.question
    if question is None or (task := state.find(question.task)) is None:
        return None
    return task if question.kind != "slot" or (question.slot in task.slots and not state.offers) else None


def _verbs(scene: Scene, task: Task) -> str:
    intent = scene.intent(task)
    amending = [] if task.acted is None else entry("consent.amending")
    return fold(" ".join([intent.label, *intent.keywords, *amending]))


def _own_words(scene: Scene) -> dict[str, str]:
    lists = {"affirm": "nod", "submit": "going_ahead"}
    cues = (it for it in scene.domain.cues if it.means in lists)
    return {word: lists[cue.means] for cue in cues for it in cue.words for word in fold(it).split()}


def _has_failed(scene: Scene, state: State, task: Task) -> bool:
    read_back = state.read_backs.get(task.id)
    return read_back is None or read_back.failed or task.id in state.attempts or not scene.complete(task)


def _just_changed(state: State) -> bool:
    return any(
        filled.turn == state.turn and task.previous.get(slot)
        for task in state.unfinished
        for slot, filled in task.slots.items()
    )


def _unnamed(question: Question | None, yes: Yes, subject: Task, asked: Task | None) -> tuple[int, ...]:
    """With no read-back before it, only an explicit 确认 is about a task."""
    if question and question.kind in ("confirm", "cancel"):
        return (subject.id,)
    return (subject.id,) if yes.explicit and (question is None or asked) else ()


def _named(state: State, yes: Yes, asked: Task | None) -> tuple[int, ...]:
    """Empty unless each name leaves no choice."""

    def meant(naming: Naming) -> list[int]:
        if naming.every:
            return sorted(naming.tasks)
        if asked and asked.id in naming.tasks:
            return [asked.id]
        unfinished = [it.id for it in state.unfinished if it.id in naming.tasks]
        return unfinished if len(unfinished) == 1 else []

    groups = [meant(it) for it in yes.namings]
    return tuple(dict.fromkeys(it for group in groups for it in group)) if all(groups) else ()


def _with_whole_carts(scene: Scene, state: State, yes: Yes, tasks: tuple[int, ...]) -> tuple[int, ...]:
    """A yes to one line of a cart is none to the others, so it is no yes at all."""
    lines = [line.id for it in tasks for line in cart_lines(scene, state, state.task(it))]
    named = {*tasks, *(task for it in yes.namings for task in it.tasks)}
    return () if yes.namings and not named.issuperset(lines) else tuple(dict.fromkeys(lines))


def _awaits_yes(scene: Scene, state: State, task: Task, asked: Task | None) -> bool:
    return task.status == "open" and _is_whole(scene, state, task) and (scene.intent(task).confirm or task is asked)


def _is_whole(scene: Scene, state: State, task: Task) -> bool:
    return state.is_as_sent(task) or not scene.missing(task)

"""Words what was not carried out, or is not known to have been."""

from collections.abc import Iterator

from ..policy.pauses import passed_slot
from ..policy.report import Report
from ..state.model import Question, State, Task
from ..wording.words import Words, phrase


def setbacks(words: Words, report: Report, question: Question | None) -> Iterator[str]:
    state = words.state
    turned_down = dict(report.unhandled)
    for task_id, kind in turned_down.items():
        key = "unhandled_unsettled" if task_id in state.attempts else "unhandled"
        yield phrase(key, task=words.name(state.task(task_id)), cancel=kind == "cancel")
    for task_id in dict.fromkeys(report.unknown):
        if task_id in state.attempts and task_id not in turned_down and not _tells_of(state, question, task_id):
            yield still_unknown(words, task_id)
    if question and question.kind == "person" and question.task not in turned_down:
        yield from (already_done(words, state.task(it)) for _, it in report.duplicates if it == question.task)
    if report.failed:
        yield _failure(words, report.failed)
    if report.undecided:
        yield phrase("undecided")
    if report.left_to_person and not report.handed_off:
        yield phrase("needs_person")
    if (
        question
        and question.task in report.read_again
        and question.kind != "person"
        and question.task not in state.attempts
    ):
        yield _why_again(words, state.task(question.task), question.slot)


def _why_again(words: Words, task: Task, asked: str | None) -> str:
    if asked is None or asked != passed_slot(words.scene, task):
        return phrase("read_again")
    return phrase("day_passed", day=words.value(words.scene.slot(task, asked), task.value(asked)))


def still_unknown(words: Words, task_id: int) -> str:
    return phrase("unsettled", task=words.name(words.state.task(task_id)), kind=words.state.attempts[task_id].kind)


def already_done(words: Words, task: Task) -> str:
    details = words.details(words.state.as_carried_out(task))
    return phrase("duplicate", task=words.name(task), details=details, unsettled=task.id in words.state.attempts)


def _tells_of(state: State, question: Question | None, task_id: int) -> bool:
    """Whether the question itself says that the task's call is unsettled."""
    if question is None or question.task != task_id:
        return False
    return question.kind == "cancel" or (question.kind == "confirm" and state.is_as_sent(state.task(task_id)))


def _failure(words: Words, task_ids: list[int]) -> str:
    """An action with no `confirm` is taken for a lookup, and yet may have done something. So may an unsettled one."""
    tasks = [words.state.task(it) for it in task_ids]
    is_certain = all(words.scene.intent(it).confirm and it.id not in words.state.attempts for it in tasks)
    return words.authored(words.scene.domain.replies.failed) or phrase("failed" if is_certain else "no_result")

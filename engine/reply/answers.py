"""What the domain itself has to say: FAQ answers and the replies of finished tasks, each followed by its parts."""

from collections.abc import Iterator

from .. import limits
from ..policy.error_answers import lacks_data
from ..policy.report import Report
from ..state.model import Task
from ..understanding.result import Understanding
from ..wording.words import Words, noun, phrase
from .parts import Rich, declared, returned

_Answer = tuple[str, list[Rich]]


def word_answers(words: Words, found: Understanding, report: Report) -> _Answer:
    text, rich = "", list[Rich]()
    for said, parts in dict([*_faq(words, found), *_results(words, report)]).items():
        own = [it for it in parts if it not in rich][: limits.PARTS - len(rich)]
        text, rich = text + said + "".join(it.text for it in own), [*rich, *own]
    return text, rich


def is_assumed(words: Words, task: Task, slot: str) -> bool:
    """Whether the slot is one whose value may be carried over or picked, and so not given in so many words."""
    is_shared = slot in words.scene.domain.slots or task.slots[slot].rule == "carried"
    return is_shared or bool(words.scene.slot(task, slot).choices)


def _faq(words: Words, found: Understanding) -> Iterator[_Answer]:
    focus = words.state.find(words.state.focus)
    for entry in (words.scene.domain.faq[at] for at in found.faq):
        said = (words.authored(entry.answer, focus) if entry.is_template else entry.answer) or words.standard(
            "unanswered"
        )
        # An answer that ends in a word or an address must not run into what follows it.
        yield said + " " * (said[-1].isalnum() or said[-1].isascii()), declared(words, entry.parts, focus)


def _results(words: Words, report: Report) -> Iterator[_Answer]:
    tasks = [words.state.task(it) for it in report.completed]
    for task in tasks:
        intent = words.scene.intent(task)
        # The lines of a cart were one call, which has one answer.
        if not (intent.cart and any(it.intent == task.intent and it.id < task.id for it in tasks)):
            has_run = intent.action is None or task.acted == task.values
            parts = [*declared(words, intent.parts, task), *returned(task)] if has_run else []
            yield _naming_its_subject(words, task, _result(words, task, report, has_run)), parts


def _result(words: Words, task: Task, report: Report, has_run: bool) -> str:
    """In a replay the action may not have run, and a template that reads its data would come out with holes."""
    intent = words.scene.intent(task)
    # An amendment that returned nothing must not repeat the old details as new ones.
    is_outdated = task.id in report.without_data and lacks_data(words.scene, task, {})
    if has_run and not is_outdated and (own := words.result(task)) is not None:
        return own
    if not intent.confirm:
        return words.standard("unanswered") if has_run and intent.reply else phrase("answered")
    name = noun(intent.label) if intent.cart and task.id not in report.amended else words.name(task)
    return phrase("completed", task=name, amended=task.id in report.amended)


def _naming_its_subject(words: Words, task: Task, result: str) -> str:
    """A lookup has no read-back, so the customer must hear which order the bot took it to be about."""
    intent = words.scene.intent(task)
    if intent.confirm or not intent.reply:
        return result
    assumed = ((intent.slots[name], it.value) for name, it in task.slots.items() if is_assumed(words, task, name))
    unsaid = [
        words.pair(slot, value)
        for slot, value in assumed
        if not any(it and it in result for it in (words.label(slot, value), str(value), words.value(slot, value)))
    ]
    return phrase("about", task=phrase("comma").join(unsaid)) + result if unsaid else result

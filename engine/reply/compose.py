"""Puts the reply together: talk, changes, refusals, results, and last the question."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from .. import limits
from ..passages.splitting import HEADING_SEPARATOR, Quote, joined
from ..policy.handoff import has_people
from ..policy.report import Report
from ..state import commands as do
from ..state.draft import Draft, stale_copies
from ..state.model import Task, evolve
from ..understanding.result import Understanding
from ..wording.changes import changes
from ..wording.listings import choice_items, choice_lines
from ..wording.words import Words, phrase
from .answers import is_assumed, word_answers
from .asides import ask_what_is_wanted, word_asides
from .parts import Rich, declared
from .questions import word_question
from .refusals import word_refusal
from .setbacks import already_done, setbacks, still_unknown

_SAMPLE_QUESTIONS = 4
_NOT_FOR_A_REMARK = ("confirm", "cancel", "suggestion")
# Said only when the reply has nothing else to say.
_FILLING = (
    *("wait", "needed", "keep", "nothing_to_cancel", "unanswered", "bye", "thanks", "never_mind"),
    *("declined", "remark", "face"),
)


@dataclass(frozen=True)
class Reply:
    text: str
    options: list[str]
    answers: str  # the part that the domain's own templates wrote, in which offers may stand
    authored: str  # that part, and what the business rules said
    rich: Sequence[Rich] = ()  # in the order in which they stand in the text


def compose(words: Words, draft: Draft, found: Understanding, report: Report) -> Reply:
    question = None if report.handed_off else words.state.question
    read_back = question.task if question and question.kind == "confirm" and not report.failed else None
    read_back = None if read_back and _is_only_changed(words, read_back) else read_back
    answered = [it for it in report.completed if _has_reply(words, it) and _reply_says_all(words, draft, it)]
    said = changes(
        words,
        draft.before,
        read_back,
        skip=[*report.ruled, *answered, *(it for it, _ in (*report.unhandled, *report.duplicates))],
    )
    answers, rich = word_answers(words, found, report)
    ruled = "".join(words.authored(template, task) or "" for task, template in report.said)
    follow = _stale(words, draft)
    body = [
        *([phrase(f"apology_{report.apology}")] if report.apology else []),
        *_settled(words, report),
        *_acknowledged(words, said, report.refusals, bool(report.apology)),
        *([phrase("held_dropped")] if _lapsed(words, draft, found) else []),
        *follow,
        *dict.fromkeys(word_refusal(words, refused) for refused in draft.refused),
        ruled,
        answers,
        *_quoted(report.quotes),
        *([phrase("also_unanswered", items=[it[: limits.QUOTED] for it in found.unanswered])] * bool(found.unanswered)),
        report.chat,
        *setbacks(words, report, question),
    ]
    body += word_asides(words, found, report, has_said=any(body))
    text = _talk(words, draft, found, report, "".join(body) or _asked_for_again(words, found))
    options: list[str] = []
    if question and not ("repeat" in found.talk and text and text == draft.before.last_reply):
        asked, options = word_question(words, question, _spoken_of(draft))
        text = (text or (phrase("okay") if _leads_to_read_back(words, draft) else "")) + asked
        text, rich = _with_question_parts(words, text, rich, is_new=question != draft.before.question)
    elif question:
        options = word_question(words, question, None)[1]
    elif not report.handed_off and (
        wanted := ask_what_is_wanted(words, found, report, has_acted=bool(said or answers))
    ):
        text, options = text + wanted[0], wanted[1]
    elif not report.handed_off and (not text or _needs_menu(words, found, report, any(body))):
        text, options = _with_menu(words, text, found)
    options = [*options, phrase("button_follow")] if follow else options
    return Reply(text.rstrip(" "), options, answers, ruled + answers, rich)


def asking_again(words: Words, lead: str) -> Reply:
    """The open question, if there is one, outside a turn."""
    whole = {at: evolve(it, changed=False) for at, it in words.state.read_backs.items()}  # no change is said here
    question, words = words.state.question, Words(words.scene, evolve(words.state, read_backs=whole))
    asked, options = word_question(words, question, None) if question else ("", [])
    text, rich = _with_question_parts(words, lead + asked, [], is_new=False)
    return Reply(text, options, "", "", rich)


def _with_question_parts(words: Words, text: str, rich: list[Rich], is_new: bool) -> tuple[str, list[Rich]]:
    question, listing = words.state.question, words.state.listing
    if not question or question.kind != "slot":
        return text, rich
    task = words.state.task(question.task)
    own = declared(words, words.scene.slot(task, question.slot or "").parts, task) if is_new else []
    if listing and len(listing.shown) > 1:
        rich = [*rich, Rich(choice_lines(words, listing), {"type": "list", "items": choice_items(words, listing)})]
    return text + "".join(it.text for it in own), [*rich, *own]


def _is_only_changed(words: Words, task_id: int) -> bool:
    read_back = words.state.read_backs.get(task_id)
    return read_back is not None and read_back.changed


def _needs_menu(words: Words, found: Understanding, report: Report, has_said: bool) -> bool:
    """Whether the customer needs to hear what the bot can do."""
    is_in_vain = not has_said and (
        found.talk == ["greet"] or "unanswered" in found.talk or is_unread_remark(words, found)
    )
    is_lost = bool(found.doubts) and not report.completed
    return is_lost or is_in_vain or not {"help", "none_of_these", "puzzled"}.isdisjoint(found.talk)


def is_unread_remark(words: Words, found: Understanding) -> bool:
    """登录不了 has the form of a remark, and a bare 好的 would pass for having understood it."""
    is_request = any(it.means("want") for it in found.tokens) and not words.state.unfinished  # 那帮我申请啊
    if any(it.means("submit") for it in found.tokens) and (is_request or not words.state.live):
        return set(found.talk) <= {"remark"}  # a yes to nothing
    if found.is_reread:
        return False
    is_kind = any(it.means("liking", "thanks", "affirm") for it in found.tokens)
    says_something = bool(found.unread) or any(it.symbol == "<word>" for it in found.tokens)
    says_something = says_something or (not words.state.tasks and any(it.is_value for it in found.tokens))
    return set(found.talk) <= {"remark", "greet", "repeat"} and says_something and not is_kind


def _settled(words: Words, report: Report) -> Iterator[str]:
    """An earlier call that took effect is told of only if nothing has overtaken it, or its old values would mislead."""
    for task in report.settled:
        if task.id not in report.completed and words.state.task(task.id).status != "cancelled":
            yield phrase("settled", task=words.name(task), details=words.details(task))


def _asked_for_again(words: Words, found: Understanding) -> str:
    """A bare 好的 would pass for a second order, or for the end of a call that is unsettled."""
    if found.doubts or words.state.question or set(found.talk) - {"remark"}:
        return ""
    if unsettled := next(iter(words.state.attempts), None):
        return still_unknown(words, unsettled)
    named = {*found.asked_again, *(name for token in found.tokens for name in token.intents)}
    tasks = (it for it in words.state.live if it.intent in named and words.scene.intent(it).confirm)
    task = max(filter(words.state.has_effect, tasks), key=lambda it: it.touched, default=None)
    return already_done(words, task) if task else ""


def _leads_to_read_back(words: Words, draft: Draft) -> bool:
    question = words.state.question
    is_edit = any(not isinstance(it, do.Focus | do.Record) for it in draft.commands)
    return is_edit and question is not None and question.kind == "confirm"


def _acknowledged(words: Words, said: list[str], refusals: list[str], is_sorry: bool) -> list[str]:
    """A reason comes after the opening of its task, and before a change that it led to."""
    opens = any(task.opened == words.state.turn for task in words.state.tasks)
    if refusals and not opens:
        return [*refusals, *said]
    return [phrase("okay") * (not is_sorry), *said, *refusals] if said else refusals


def _has_reply(words: Words, task_id: int) -> bool:
    return words.scene.intent(words.state.task(task_id)).reply is not None


def _reply_says_all(words: Words, draft: Draft, task_id: int) -> bool:
    """Of a new task, or of a lookup that has only had its subject picked, which its reply names."""
    old, task = draft.before.find(task_id), words.state.task(task_id)
    if old is None or words.scene.intent(task).confirm:
        return old is None
    changed = [it for it in task.slots if old.value(it) != task.value(it)]
    return bool(changed) and all(is_assumed(words, task, it) for it in changed) and old.notes == task.notes


def _spoken_of(draft: Draft) -> int | None:
    tasks = {it.task for it in draft.commands if not isinstance(it, do.Undo | do.Record | do.Focus)}
    return tasks.pop() if len(tasks) == 1 else None


def _quoted(quotes: list[Quote]) -> Iterator[str]:
    for (source, heading), group in groupby(quotes, lambda it: (it.source, it.heading)):
        text = joined([it.text for it in group]).rstrip("；;：:，,")
        yield phrase("quoted", source=source, heading=heading.rpartition(HEADING_SEPARATOR)[2], text=text)


def _stale(words: Words, draft: Draft) -> list[str]:
    """The offer to move an inherited value, made once, when its source changes."""
    known = stale_copies(draft.before)
    sentences = []
    for command in (it for it in stale_copies(words.state) if it not in known):
        task = words.state.task(command.task)
        slot = words.scene.slot(task, command.slot)
        old, new = words.value(slot, task.value(slot.name)), words.value(slot, command.value)
        sentences.append(phrase("stale_copy", slot=words.slot_of(task, slot.name), old=old, new=new))
    return sentences


def _lapsed(words: Words, draft: Draft, found: Understanding) -> bool:
    """Whether the user went on without answering which task a change was for."""
    asked = draft.before.question
    if asked is None or not asked.kind.startswith("which") or found.settled or words.state.question == asked:
        return False
    edits = [it for option in asked.options for it in option.commands if isinstance(it, do.Set | do.Clear)]
    made = {(it.task, it.slot) for it in draft.commands if isinstance(it, do.Set | do.Clear)}
    return all(option.task for option in asked.options) and not any((it.task, it.slot) in made for it in edits)


def _talk(words: Words, draft: Draft, found: Understanding, report: Report, body: str) -> str:
    talk = found.talk
    # The last reply was for whoever was signed in then.
    if "repeat" in talk and not body and draft.before.last_reply and draft.state.customer_since != draft.state.turn:
        return draft.before.last_reply
    parts = [words.standard("greet") if "greet" in talk else "", body]
    if "recap" in talk:
        parts.append(phrase("recap", items=[_recapped(words, task) for task in words.state.live]))
    parts += [phrase(it) for it in ("too_many_questions", "rest_unanswered") if it in talk]
    if "none_of_these" in talk:
        parts.append(phrase("none_of_these", has_people=has_people(words.scene.domain)))
    if "no_place_for_attachment" in talk:
        parts.append(phrase("no_place_for_attachment"))
    parts += [_doubt(words, found)] if any(doubt.question is None for doubt in found.doubts) else []
    if report.wants_person:
        parts.append(_person(words, report))
    if not any(parts[1:]) and not found.doubts and not any(draft.changed(task.id) for task in words.state.live):
        # The answer to "which one?" can turn out to hold the value already.
        idle = ["keep"] if found.settled and not draft.refused else []
        parts += [
            words.standard(key) for key in _FILLING if key in (*talk, *idle) and not _misleads(words, found, key)
        ][:1]
    elif "unanswered" in talk and not (
        found.faq or found.unanswered or report.completed or any(it.reason == "unread" for it in found.doubts)
    ):
        parts.append(words.standard("unanswered"))
    if "help" in talk and words.state.question:
        parts.append(_menu(words)[0])
    return "".join(parts)


def _misleads(words: Words, found: Understanding, filling: str) -> bool:
    """好的 would pass for a confirmation, and 保持不变 is not known to be true of a call that is unsettled."""
    if filling == "keep":
        return bool(words.state.attempts)
    question = words.state.question
    return filling in ("remark", "face", "declined") and (
        question.kind in _NOT_FOR_A_REMARK if question else is_unread_remark(words, found)
    )


def _recapped(words: Words, task: Task) -> str:
    if task.id in words.state.attempts:
        return phrase("recap_unsettled", task=words.whole(task))
    agreed = task.status == "done" and words.scene.intent(task).confirm
    return phrase("recap_done", task=words.whole(task)) if agreed else words.whole(task)


def _doubt(words: Words, found: Understanding) -> str:
    doubt = next(doubt for doubt in found.doubts if doubt.question is None)
    if doubt.reason == "unexplained":
        return words.standard("unknown")
    return phrase("unread" if doubt.reason == "unread" else "unplaced", words=doubt.words[: limits.QUOTED])


def handing_off(words: Words) -> str:
    """That a person will take over, without agreeing to a request that nobody made."""
    return words.standard("handoff").removeprefix(phrase("okay"))


def _person(words: Words, report: Report) -> str:
    if report.handed_off:
        return (
            handing_off(words)
            if report.apology or report.handoff_reason or report.is_setback
            else words.standard("handoff")
        )
    if report.no_person != "closed":
        return phrase("no_person") if report.no_person == "failed" else ""
    handoff = words.scene.domain.handoff
    return words.authored(handoff.closed) or phrase("closed", hours=phrase("list", items=handoff.hours))


def _menu(words: Words) -> tuple[str, list[str]]:
    domain = words.scene.domain
    labels = [intent.label for intent in domain.intents.values()][: limits.MENU]
    if labels:
        return phrase("help", labels=phrase("list", items=labels), more=len(domain.intents) > len(labels)), labels
    questions = [it.questions[0] for it in domain.faq[:_SAMPLE_QUESTIONS]]
    return phrase("help_questions", items=questions) if questions else "", questions


def _with_menu(words: Words, text: str, found: Understanding) -> tuple[str, list[str]]:
    """With nothing in hand, say what the bot can do, unless the domain's own greeting has."""
    menu, labels = _menu(words)
    if found.talk == ["greet"] and words.scene.domain.replies.greet:
        return text, labels
    if "none_of_these" in found.talk:
        return text, [*labels, *[phrase("button_person")] * has_people(words.scene.domain)]
    if not text and not found.doubts and "help" not in found.talk:
        if not is_unread_remark(words, found):
            return phrase("remark"), []
        asks = any(it.means("fact", "polar") for it in found.tokens)
        text = words.standard("unanswered") if asks else phrase("no_request")
    return text + menu + (phrase("anything") if words.scene.domain.intents or not labels else ""), labels

"""Replies that a model words. Each is checked, and where it fails the template stands."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element

from .. import limits
from ..language.value_rules import pattern
from ..policy.report import Report
from ..reply.asked_slots import asked_slots, sentences
from ..reply.compose import Reply
from ..state.draft import Draft
from ..state.model import Question, State, Task
from ..understanding.analysis.lexicon import Lexicon
from ..understanding.result import Understanding
from ..wording.words import Words, phrase
from .calls import Asking
from .constraints import broken, unchecked
from .consulting import Consultant, Prompt
from .facts import compare
from .meaning import same_direction, same_outcome, same_terms
from .reminder import last_words, memo_parts, task_lines, today, voice
from .tags import Unusable, text_of


def reword(
    consultant: Consultant,
    lexicon: Lexicon,
    words: Words,
    draft: Draft,
    found: Understanding,
    report: Report,
    composed: Reply,
) -> Asking[str]:
    """The model's wording of the reply, or the reply as it is."""
    scene, state, reply = words.scene, words.state, composed.text
    if not consultant.can("reply"):
        return reply
    task = _subject(draft, report, state)
    intent = scene.intent(task) if task else None
    wanted = scene.domain.generate if intent is None or intent.generate is None else intent.generate
    if not wanted:
        return reply
    if reason := _exact(draft, found, report, state.question):
        consultant.records.append({"job": "reply", "error": f"not sent: {reason} comes from its template"})
        return reply
    persona, constraints = voice(scene.domain, intent)
    known = [("persona", persona), ("constraints", "\n".join(constraints)), ("result", _results(words, report))]
    known.append(("state", task_lines(scene, state)))

    def read(element: Element) -> str:
        sources = "\n".join(text for _, text in known)
        text = _within(constraints, sources + reply, element)
        compare(lexicon, scene.now.date(), text, reply, sources, _names(words))
        same_outcome(text, reply, any(scene.intent(state.task(it)).confirm for it in report.completed))
        same_terms(lexicon, text, composed.authored.replace(phrase("answered"), ""))
        if task:
            same_direction(words, task, text)
        # The user's short answer will go to this slot, whatever the reply asks.
        if (asked := state.question) and asked.slot not in asked_slots(words, state.task(asked.task), text):
            raise Unusable(f"it does not ask for {asked.slot}")
        return text

    parts = [("today", today(scene)), *known[:-1], ("draft", reply), known[-1], ("message", found.text.typed)]
    worded = yield from consultant.ask(Prompt("reword", parts), read, tries=1)
    consultant.note("unchecked", unchecked(constraints))
    return worded or reply


def chat(consultant: Consultant, words: Words, message: str) -> Asking[str | None]:
    """An answer to talk that nothing in the domain covers."""
    scene, state = words.scene, words.state
    if not scene.domain.chat or not consultant.can("reply"):
        return None
    persona, constraints = voice(scene.domain, None)
    parts = [("today", today(scene)), ("persona", persona), ("constraints", "\n".join(constraints))]
    parts += [("state", task_lines(scene, state)), *memo_parts(state.memo, message, last_words(state))]
    given = "\n".join(text for tag, text in parts if tag in ("persona", "state", "summary")) + message
    text = yield from consultant.ask(Prompt("chat", parts), partial(_chatted, constraints, given))
    consultant.note("unchecked", unchecked(constraints))
    if text and state.question:  # that question follows, and a yes must have only one to answer
        return "".join(it for it in sentences(text) if it[-1] not in "？?").strip() or None
    return text


def _chatted(constraints: list[str], given: str, element: Element) -> str:
    text = _within(constraints, given, element)
    if claim := pattern("replies.promised").search(text):
        raise Unusable(f"it says {claim[0]!r}, and nothing can be carried out")
    return text


def _subject(draft: Draft, report: Report, state: State) -> Task | None:
    """The task that the reply is about."""
    touched = [task.id for task in state.tasks if draft.concerns(task.id)]
    ids = [*report.completed, state.question and state.question.task, *reversed(touched)]
    return next(filter(None, (state.find(it) for it in ids if it)), None)


def _exact(draft: Draft, found: Understanding, report: Report, question: Question | None) -> str | None:
    """What the reply is, if its very words matter: a yes acts on them, or no check could see them reversed."""
    kinds = {
        "a read-back": question is not None and question.kind in ("confirm", "cancel"),
        "a request to clarify": bool(found.doubts) or (question is not None and question.kind != "slot"),
        "a refusal": bool(draft.refused or report.is_setback),
        "a handoff": report.wants_person,
        "an answer from the FAQ or a document": bool(found.faq or report.quotes),
        "a repetition": "repeat" in found.talk,
    }
    return next((kind for kind, holds in kinds.items() if holds), None)


def _results(words: Words, report: Report) -> str:
    """An action's data leaves the process only where no template says what of it the customer may hear."""
    tasks = (words.state.task(it) for it in report.completed)
    data = [words.scene.data(it) for it in tasks if words.scene.intent(it).reply is None]
    return "\n".join(json.dumps(it, ensure_ascii=False, default=str) for it in data if it)


def _names(words: Words) -> Iterator[str]:
    """Texts of the state and of actions' data, such as a hotel's name."""
    for task in words.state.tasks:
        texts = [value for name, value in task.values.items() if words.scene.slot(task, name).type == "text"]
        yield from _strings([texts, words.scene.data(task)])


def _strings(item: Any) -> Iterator[str]:
    if isinstance(item, str) and len(item) > 1 and not item[0].isdigit():
        yield item
    elif isinstance(item, list | dict):
        for member in item.values() if isinstance(item, dict) else item:
            yield from _strings(member)


def _within(constraints: list[str], given: str, element: Element) -> str:
    text = text_of(element)
    if not 0 < len(text) <= limits.MESSAGE_LENGTH or re.search(r"\[[A-Z]+_\d+\]", text):
        raise Unusable("it is empty, too long, or has a stand-in that stands for nothing")
    if breaches := broken(constraints, text, given):
        raise Unusable(f"it breaks the constraint {breaches[0]}")
    return text

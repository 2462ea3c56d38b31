"""Adds lessons to a domain. The author's own files are never changed."""

from ..errors import Problem
from ..language.text import bare, fold
from .lesson import Lesson, LessonError
from .lesson_file import LessonFile
from .schema import Domain, Faq, Slot, Source, all_slots


def with_lessons(domain: Domain, file: LessonFile) -> Domain:
    """A copy, with these lessons in the place of any that it had. One that no longer fits is only a warning."""
    domain = domain.as_written
    if not file.lessons:
        return domain
    pupil = Pupil(domain)
    # An entry comes before its further wordings.
    for lesson in sorted(file.lessons.values(), key=lambda it: not it.answer):
        source = Source(str(file.path), file.lines.get(lesson.id))
        try:
            pupil.learn(lesson, source)
        except LessonError as error:
            pupil.domain.stale = [*pupil.domain.stale, lesson.id]
            fix = "teach it again, or delete the line"
            pupil.domain.passed_over.append(Problem(*source, f"the lesson is passed over: {error}", fix))
    pupil.domain.lessons = list(file.lessons.values())
    return pupil.domain


class Pupil:
    """Holds a copy of a domain, in which only what a lesson changes is copied."""

    def __init__(self, domain: Domain) -> None:
        intents = {name: it.model_copy(update={"slots": dict(it.slots)}) for name, it in domain.intents.items()}
        own = {"intents": intents, "faq": list(domain.faq), "passed_over": list(domain.passed_over)}
        self.domain = domain.model_copy(update=own | {"untaught": domain.as_written})
        # An id or a first question wins over another entry's further wording.
        entries = list(enumerate(domain.faq))[::-1]
        self._entries = {bare(text) or text: at for at, it in entries for text in it.questions}
        self._entries |= {text: at for at, it in entries for text in (it.questions[0], it.id) if text}

    def learn(self, lesson: Lesson, source: Source | None = None) -> None:
        """Raises LessonError if the domain has no place for it."""
        if lesson.intent:
            if (intent := self.domain.intents.get(lesson.intent)) is None:
                raise LessonError("no_target", f"there is no intent `{lesson.intent}`")
            intent.examples = [*intent.examples, lesson.text]
        elif lesson.faq:
            entry = self.domain.faq[at := self.entry_at(lesson.faq)]
            self.domain.faq[at] = entry.model_copy(update={"questions": [*entry.questions, lesson.text]})
        elif lesson.answer:
            self._add_entry(lesson, source)
        elif lesson.value:
            self._add_synonym(lesson)

    def entry_at(self, name: str) -> int:
        if (at := self._entries.get(name, self._entries.get(bare(name)))) is None:
            raise LessonError("no_target", f"there is no FAQ entry `{name}`")
        return at

    def _add_entry(self, lesson: Lesson, source: Source | None) -> None:
        if (name := bare(lesson.text) or lesson.text) in self._entries:
            raise LessonError("taken", f"the FAQ already has the question `{lesson.text}`")
        self._entries[name] = len(self.domain.faq)
        entry = Faq.model_construct(questions=[lesson.text], answer=lesson.answer, is_template=False, source=source)
        self.domain.faq.append(entry)

    def _add_synonym(self, lesson: Lesson) -> None:
        """It holds in every intent with such a slot and value."""
        slots = [it for it in all_slots(self.domain) if it.name == lesson.slot and lesson.value in it.values]
        if not slots:
            raise LessonError("no_target", f"no slot `{lesson.slot}` has the value `{lesson.value}`")
        if other := next(filter(None, (_other_value(it, lesson) for it in slots)), None):
            raise LessonError("taken", f"`{lesson.text}` already stands for `{other}`")
        for intent in self.domain.intents.values():
            if (slot := intent.slots.get(lesson.slot)) and lesson.value in slot.values:
                values = slot.values | {lesson.value: [*slot.values[lesson.value], lesson.text]}
                intent.slots[slot.name] = slot.model_copy(update={"values": values})


def _other_value(slot: Slot, lesson: Lesson) -> str | None:
    word = fold(lesson.text)
    others = (it for it in slot.values.items() if it[0] != lesson.value)
    return next((value for value, synonyms in others if word in map(fold, (value, *synonyms))), None)

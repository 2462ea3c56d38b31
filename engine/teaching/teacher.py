"""What the console and the command line do with a bot's misses and lessons. Every method blocks."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from .. import limits
from ..api.turn import Json
from ..domain.lesson import Lesson, LessonError
from ..domain.lesson_file import LessonFile, lessons_path
from ..domain.schema import Domain, all_slots
from ..domain.taught import Pupil, with_lessons
from ..insights.digests import Digest
from ..language.text import bare
from ..language.value_rules import pattern
from ..pipeline.engine import Engine
from ..runtime.runtime import Runtime
from ..stores.base import Flag
from ..support import resources
from .misses import MissList, Only
from .personal import MASK, masked
from .preview import Preview, Previewer


@dataclass(frozen=True)
class Plan:
    """Lessons as they would be saved, and what they would change."""

    lessons: list[Lesson]
    preview: Preview
    basis: Domain  # on which that was worked out


class Teacher:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._previewer = runtime, Previewer()
        self._list: tuple[Engine, MissList] | None = None

    def misses(self, most: int, only: Only | None = None) -> Json:
        groups, total = self._miss_list().groups(self._digests(), most, only)
        return {"misses": groups, "total": total, "incomplete": self._runtime.overviews.is_incomplete}

    def targets(self, text: str, words: str, slot: str) -> Json:
        """What `text` is likely to mean, and all that holds `words`."""
        targets = self._miss_list().targets
        likely = [it for it, _ in targets.likely(text, limits.SUGGESTIONS)] if text and not words else []
        return {"likely": likely, "found": targets.search(words, slot)}

    def lessons(self) -> list[Json]:
        """The latest first. One that no longer fits the domain is `stale`."""
        targets = self._miss_list().targets
        domain = self._runtime.engine.domain
        lessons, stale = reversed(domain.lessons), set(domain.stale)
        labels = ((it, None if it.answer or it.ignore else targets.described(it.as_json())) for it in lessons)
        return [
            {"id": it.id, **it.as_json(), "label": shown and shown["label"], "stale": it.id in stale}
            for it, shown in labels
        ]

    def plan(self, wanted: Sequence[Lesson]) -> Plan:
        """Masks and checks them, and saves nothing. Raises LessonError."""
        old, path = self._engine(), self._runtime.editions.path
        if path.is_relative_to(resources.folder("domains").absolute()):
            fix = f"copy it first, with `gaikou init FOLDER --from {path.parent.name}`"
            raise LessonError("bundled", f"a bundled domain is part of the package, and cannot be taught: {fix}")
        today = old.local(dt.datetime.now(dt.UTC)).date().isoformat()
        lessons = _checked(old.domain, _masked(wanted, today, old.domain), lessons_path(path))
        if all(it.ignore for it in lessons) and _ids(lessons).isdisjoint(_ids(old.domain.lessons)):
            return Plan(lessons, Preview(), old.domain)
        file = LessonFile(lessons_path(path), {it.id: it for it in (*old.domain.lessons, *lessons)})
        own = {bare(it.text) for it in lessons}
        others = [it.text for it in self._miss_list().wordings(self._digests()) if bare(it.text) not in own]
        found = self._previewer.preview(
            old, Engine(with_lessons(old.domain, file)), lessons, list(dict.fromkeys(others))
        )
        return Plan(lessons, found, old.domain)

    def save(self, plan: Plan) -> None:
        """It is in force in every process when this returns."""
        ids = _ids(plan.lessons)

        def check(domain: Domain) -> None:
            known = {_undated(it) for it in (*plan.basis.lessons, *plan.lessons)}
            if other := next((it for it in domain.lessons if it.id in ids and _undated(it) not in known), None):
                raise LessonError("conflict", f"someone has just taught `{other.text}` otherwise: look at it again")
            _checked(domain, plan.lessons, lessons_path(self._runtime.editions.path))

        self._runtime.editions.change_lessons(plan.lessons, (), check)

    def undo(self, ids: Sequence[str]) -> list[Lesson]:
        """An entry takes its further wordings with it. Returns all that went."""
        lessons = (domain := self._engine().domain).lessons
        if unknown := set(ids) - _ids(lessons):
            raise LessonError("no_lesson", f"there is no lesson `{min(unknown)}`")
        entries = {bare(it.text) for it in lessons if it.id in ids and it.answer and it.id not in domain.stale}
        gone = [it for it in lessons if it.id in ids or (it.faq and bare(it.faq) in entries)]
        self._runtime.editions.change_lessons((), [it.id for it in gone], lambda _: None)
        return gone

    def _engine(self) -> Engine:
        return self._runtime.run(self._runtime.latest_edition()).engine

    def _miss_list(self) -> MissList:
        engine, kept = self._engine(), self._list
        if kept is None or kept[0] is not engine:
            kept = self._list = engine, MissList(engine)
        return kept[1]

    def _digests(self) -> list[tuple[str, Digest]]:
        return self._runtime.run(self._runtime.overviews.latest(Flag.TO_TEACH, "", limits.MISSES_READ))


def _masked(wanted: Sequence[Lesson], today: str, domain: Domain) -> list[Lesson]:
    """An answer is the shop's own text, and may well hold its phone number."""
    lessons, entries = dict[str, Lesson](), {it.id: it for it in domain.lessons if it.answer}
    for lesson in sorted(wanted, key=lambda it: not it.answer):
        own = _by_names(replace(lesson, text=masked(lesson.text), date=today), domain)
        if own.answer and MASK in own.text:
            raise LessonError(
                "masked_question", "other customers will see the question: write it with no personal details"
            )
        if not bare(own.text):
            raise LessonError("no_text", "nothing is left of the text once its marks and personal details are out")
        # A taught entry's own question is no further wording of it, and must not take its place.
        is_own_question = bare(own.faq) == bare(own.text)
        lessons.setdefault(own.id, entries.get(own.id, own) if is_own_question else own)
    return list(lessons.values())


def _by_names(lesson: Lesson, domain: Domain) -> Lesson:
    """People know intents and slots by their labels. A synonym is the word alone, without 要 and 的 around it."""
    intents = {it.label: name for name, it in domain.intents.items()} | {it: it for it in domain.intents}
    slots = {name: it.name for it in all_slots(domain) if lesson.value in it.values for name in (it.label, it.name)}
    word = pattern("misses.value_word").fullmatch(lesson.text) if lesson.value else None
    names = {"intent": intents.get(lesson.intent, lesson.intent), "slot": slots.get(lesson.slot, lesson.slot)}
    return replace(lesson, text=word["word"] if word else lesson.text, intent=names["intent"], slot=names["slot"])


def _checked(domain: Domain, lessons: list[Lesson], path: Path) -> list[Lesson]:
    """Raises LessonError for one that has no place in the domain."""
    ids = _ids(lessons)
    staying = {it.id: it for it in domain.lessons if it.id not in ids}
    if len(staying) + len(lessons) > limits.LESSONS:
        raise LessonError("too_many", f"there are {limits.LESSONS} lessons: move some into the domain and its sheet")
    pupil = Pupil(with_lessons(domain, LessonFile(path, staying)))
    for lesson in lessons:
        pupil.learn(lesson)
    return lessons


def _ids(lessons: Sequence[Lesson]) -> set[str]:
    return {it.id for it in lessons}


def _undated(lesson: Lesson) -> Lesson:
    return replace(lesson, date="")

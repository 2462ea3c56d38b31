"""Misses and lessons in the terminal."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from .. import limits
from ..api.turn import Json
from ..domain import Domain, load_domain
from ..domain.lesson import Lesson, lesson_from
from ..errors import GaikouError
from ..llm.settings import LLM
from ..pipeline.engine import Engine
from ..runtime.conversations import key_prefix
from ..runtime.runtime import Runtime
from ..stores import MEMORY, SERVERS_DEFAULT, open_store, sqlite_path
from ..stores.sqlite import is_store
from ..support.jsonl import json_line
from ..teaching.outcomes import holds
from ..teaching.preview import Preview
from ..teaching.teacher import Teacher
from .lines import complain_line, say_line
from .output import say

_SHOWN = 5  # wordings of a group


@contextmanager
def teacher_of(source: str, address: str | None, needs_store: bool) -> Iterator[Teacher]:
    """With the server's store, a lesson reaches its workers at once."""
    domain, path = load_domain(source), sqlite_path(address or SERVERS_DEFAULT)
    is_missing = path is not None and not is_store(path)  # opening it would make it one
    if is_missing and (address or needs_store):
        raise GaikouError(f"{path}: there is no such store; give the server's with --store")
    with closing(open_store(MEMORY if is_missing else address or SERVERS_DEFAULT, None, key_prefix(domain))) as store:
        runtime = Runtime(domain, LLM(), store, None, acts=False)
        if needs_store:
            runtime.overviews.add_older()
        yield Teacher(runtime)


def print_misses(found: Json, as_json: bool) -> None:
    for group in found["misses"]:
        if as_json:
            say(json_line(group))
            continue
        say_line(f"{group['count']:4}  {group['text']}  ({', '.join(it.replace('_', ' ') for it in group['kinds'])})")
        for wording in group["wordings"][1:_SHOWN]:
            say_line(f"      {wording['text']}")
        if len(group["wordings"]) > _SHOWN:
            say_line(f"      and {len(group['wordings']) - _SHOWN} more")
        for it in [group["proposal"]] if group["proposal"] else group["guesses"]:
            say_line(
                f"      {'proposed' if group['proposal'] else 'perhaps'}: {_as_option(it['target'])}  ({it['label']})"
            )
    if not as_json:
        say(f"{len(found['misses'])} of {found['total']} groups." if found["total"] else "There are no misses.")


def teach_texts(teacher: Teacher, texts: list[str], target: Json, with_groups: bool, dry_run: bool, yes: bool) -> bool:
    """Returns False if they were held back for what they would change."""
    taught = (
        [it for text in texts for it in _group_of(teacher, text, target)]
        if with_groups
        else [(it, target) for it in texts]
    )
    if "answer" in target:
        taught = [(texts[0], target), *((text, {"faq": texts[0]}) for text, _ in taught)]
    plan = teacher.plan([lesson_from({"text": text, **own}) for text, own in taught])
    for line in (*map(_lesson_line, plan.lessons), *_preview_lines(plan.preview)):
        say_line(line)
    if dry_run:
        say("Nothing is saved.")
    elif yes or plan.preview.is_harmless:
        teacher.save(plan)
        say("Saved.")
    else:
        complain_line("Nothing is saved. Pass --yes to teach it all the same.")
        return False
    return True


def print_lessons(lessons: list[Json], as_json: bool) -> None:
    for it in lessons:
        lesson = lesson_from({key: value for key, value in it.items() if key not in ("id", "label", "stale")})
        say_line(
            json_line(it) if as_json else _lesson_line(lesson) + "  (passed over: see `gaikou check`)" * it["stale"]
        )
    if not lessons and not as_json:
        say("There are no lessons.")


def play_lessons(domain: Domain) -> bool:
    """Each is a case of `gaikou eval`. They pass word for word, so they stay out of its figures."""
    engine, failed = Engine(domain), 0
    for lesson in (lessons := [it for it in domain.lessons if not it.ignore]):
        is_followed, outcome = holds(engine, lesson)
        if not is_followed:
            failed += 1
            complain_line(f"The bot does not follow the lesson {_lesson_line(lesson)}: it says {outcome.reply}")
    say(f"Lessons that hold: {len(lessons) - failed} of {len(lessons)}.")
    return not failed


def undo_lessons(teacher: Teacher, ids: Sequence[str]) -> None:
    for lesson in teacher.undo(ids):
        say_line(f"Undone: {_lesson_line(lesson)}")


def _group_of(teacher: Teacher, text: str, target: Json) -> list[tuple[str, Json]]:
    groups = teacher.misses(limits.LISTED)["misses"]
    group = next((it for it in groups if text in (wording["text"] for wording in it["wordings"])), None)
    if group is None:
        raise GaikouError(f"`{text}` is not among the misses; give it as `gaikou misses` shows it")
    if not (target or group["proposal"]):
        raise GaikouError(f"`{text}` has no proposal: give one of --intent, --faq, --value, --answer and --ignore")
    return [(it["text"], target or group["proposal"]["target"]) for it in group["wordings"]]


def _lesson_line(lesson: Lesson) -> str:
    return f"{lesson.id}  {lesson.text}  {_as_option(lesson.as_json())}"


def _as_option(target: Json) -> str:
    if "value" in target:
        return f"--value {shlex.quote(target['slot'] + '=' + target['value'])}"
    return next((f"--{it} {shlex.quote(target[it])}" for it in ("intent", "faq", "answer") if it in target), "--ignore")


def _preview_lines(preview: Preview) -> Iterator[str]:
    parts = (
        ("Would end otherwise", preview.changed),
        ("Would not be followed", preview.in_vain),
        ("Also answered now", preview.also_mended),
    )
    for title, rows in parts:
        for row in rows:
            yield f"{title}: {row['text']}" + (f"  (case {row['case']})" if "case" in row else "")
            yield from [f"    before: {row['before']}"] * (rows is preview.changed)
            yield f"    after:  {row['after']}"
    yield from (f"Not checked: {it}" for it in preview.unchecked)
    if preview.checked and not preview.changed:
        yield f"No change in the {preview.checked} cases and earlier lessons."

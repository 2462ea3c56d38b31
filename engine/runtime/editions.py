"""The domain that a bot runs on now, and how it is replaced while turns go on.

A bot's processes tell each other of reloads and lessons by notices in the store. Each turn learns of the latest as
it takes its place, so none is answered by an old domain for want of polling.
"""

import threading
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from time import monotonic, time
from types import ModuleType

from .. import limits
from ..api.actions import Action
from ..domain import Domain, load_actions
from ..domain.actions import forget_module, load_module, module_path
from ..domain.files import stamps_of
from ..domain.lesson import Lesson, LessonError
from ..domain.lesson_file import lessons_path, read_lessons
from ..domain.loader import load_untaught
from ..domain.report import refusal
from ..domain.taught import with_lessons
from ..effects.action_threads import action_threads
from ..effects.effect_runner import Steps, Wait
from ..errors import DomainError, GaikouError, Problem, StoreError
from ..llm.client import Client
from ..pipeline.engine import Engine
from ..state.domain_migration import shape
from ..stores.base import Store, settled
from ..stores.shared import SharedStore
from ..support.logs import log
from .notices import Notice, after, caught_up_lessons, head_of, lessons_lock, notice_id, read_notice

_LOADING = 10  # seconds: a reload that was announced longer before this process began is in the files that it read


@dataclass(frozen=True)
class Edition:
    """A turn keeps the one that it began with."""

    engine: Engine
    shape: str
    module: ModuleType | None
    actions: Mapping[str, Action]  # the domain's own

    @property
    def domain(self) -> Domain:
        return self.engine.domain


class Editions:
    """All but `caught_up` block."""

    def __init__(self, domain: Domain, client: Client, store: Store, acts: bool) -> None:
        """Unless it `acts`, it neither imports the domain's Python nor needs the secrets of its webhooks."""
        self._client, self._store, self._acts, self._lock = client, store, acts, threading.RLock()
        self.current = self._edition(domain, load_module(domain) if acts else None)
        self.problems: tuple[Problem, ...] = ()  # why the files as they are now were refused
        self.files_read = dict(domain.stamps)  # at the last try, which may have been refused
        self._head, self._seen = b"", notice_id(time() - _LOADING)  # of the latest notice that it has taken in
        self._head_read = b""
        self._following: tuple[bytes, float, Future[None]] | None = None  # up to which notice, and since when

    def caught_up(self, head: bytes) -> Steps[Edition]:
        """A large domain takes long to build, and the old one answers meanwhile."""
        if head != self._head:
            following = self._following
            if following is None or following[0] != head or following[2].done():
                following = self._following = head, monotonic(), action_threads().submit(self._follow)
            yield Wait(following[2], max(0, following[1] + limits.RELOAD_WAIT - monotonic()))
        return self.current

    def reload(self) -> None:
        """Raises DomainError, and then nothing has changed."""
        with self._lock:
            notices, had = self._notices(), {it.id for it in self.current.domain.lessons}
            try:
                self._take(notices, reread=True)
            except DomainError as error:
                self.problems = error.problems
                raise
            # A line that was deleted by hand is undone, or a new machine would get it from the store again.
            deleted = (had & _in_force(notices)) - {it.id for it in self.current.domain.lessons}
            self._announce(Notice(reload=True, drop=sorted(deleted)))

    def change_lessons(self, added: Iterable[Lesson], dropped: Iterable[str], check: Callable[[Domain], None]) -> None:
        """`check` sees the domain with all that others have taught, and may refuse by raising."""
        try:
            with self._lock, lessons_lock(lessons_path(self.path)):
                self._take(self._notices(), reread=False)
                check(self.current.domain)
                read_lessons(lessons_path(self.path)).save()  # or it would be announced, and never be in the file
                self._announce(Notice(add=list(added), drop=list(dropped)))
        except OSError as error:
            cause = f"{lessons_path(self.path)}: cannot be written: {error.strerror or 'another process holds it'}"
            raise LessonError("not_written", cause) from None

    @property
    def path(self) -> Path:
        if (path := self.current.domain.path) is None:
            raise refusal(self.current.domain.name, None, "this bot has no domain file", "load it with a domain")
        return path

    def _announce(self, notice: Notice) -> None:
        settled(self._store.announce([notice.stored()]))
        self._catch_up()

    def _notices(self) -> list[Notice]:
        stored = settled(self._store.notices())
        self._head_read = head_of(stored)
        return list(map(read_notice, stored))

    def _mark_seen(self, notices: list[Notice]) -> None:
        self._head, self._seen = self._head_read, notices[-1].id if notices else self._seen

    def _follow(self) -> None:
        try:
            with self._lock:
                self._catch_up()
        except StoreError as error:
            log.warning("A reload or a lesson from another process has to wait: %s", error)

    def _catch_up(self) -> None:
        """A lesson takes effect even where an edit has broken the domain's own files."""
        notices = self._notices()
        written = self.current.domain.as_written
        is_reloaded = any(it.reload for it in after(self._seen, notices))
        for reread in [True] * (is_reloaded and stamps_of(written.stamps) != written.stamps) + [False]:
            try:
                self._take(notices, reread)
                return
            except GaikouError as error:
                self.problems = getattr(error, "problems", ())
                log.error("The domain goes on as it was: %s", error)
        self._mark_seen(notices)

    def _take(self, notices: list[Notice], reread: bool) -> None:
        old = self.current
        if old.domain.path is None and not reread:
            self._mark_seen(notices)
            return
        was = old.domain.as_written
        written, module = self._reread(was) if reread else (was, old.module)
        # What a store in memory has seen means nothing to the next process, so the file is not told of it.
        seen = None if isinstance(self._store, SharedStore) else self._seen
        file = caught_up_lessons(lessons_path(self.path), notices, seen)
        if reread or list(file.lessons.values()) != old.domain.lessons:
            self.current = self._edition(with_lessons(written, file), module)
        if old.module and module is not old.module:
            forget_module(old.module)
        self._mark_seen(notices)
        self.problems = () if reread else self.problems

    def _reread(self, was: Domain) -> tuple[Domain, ModuleType | None]:
        """Python that has not changed is not run again, as it may hold connections and data."""
        self.files_read = {}
        new = load_untaught(self.path, self.files_read)
        if new.name != was.name:
            cause = "conversations are stored under the domain's `name`, so a reload cannot change it"
            raise refusal(self.path, new.lines.get(("name",)), cause, f"call it `{was.name}` again, or restart")
        code = module_path(new)
        is_same = new.actions == was.actions and (code is None or new.stamps.get(code) == was.stamps.get(code))
        return new, self.current.module if is_same or not self._acts else load_module(new)

    def _edition(self, domain: Domain, module: ModuleType | None) -> Edition:
        actions = load_actions(domain, module) if self._acts else {}
        return Edition(Engine(domain, self._client), shape(domain), module, actions)


def _in_force(notices: list[Notice]) -> set[str]:
    """The ids of the lessons that they leave standing."""
    ids = set[str]()
    for notice in notices:
        ids = ids.difference(notice.drop) | {it.id for it in notice.add}
    return ids

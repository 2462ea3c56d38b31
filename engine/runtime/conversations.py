"""A bot's conversations: each change waits its turn, runs on the stored state, and is stored before it is answered."""

import datetime as dt
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from ..api.actions import ActionCall
from ..api.turn import Json, Turn
from ..domain import Domain
from ..effects.effect_runner import Steps, intercepted
from ..insights.folding import overview_after
from ..state.domain_migration import fitted
from ..state.model import Save, State, evolve
from ..stores import transcript_entries
from ..stores.base import Store, Write
from .editions import Edition, Editions
from .message_queue import Place, Queues, result
from .overviews import overview_of


@dataclass(frozen=True)
class Change:
    """One call of the host's that may change a conversation."""

    kind: transcript_entries.Kind
    conversation_id: str
    now: dt.datetime  # in the domain's zone
    step: Callable[[Edition, State, bool], Steps[tuple[State, Turn | None]]]  # told whether it had to wait for another
    given: Json  # for the transcript
    message_id: str | None = None
    may_repeat: bool = False  # it is a retry with no id, so the latest message may be its first try


@dataclass(frozen=True)
class Answer:
    turn: Any  # what the step gave
    repeated: bool = False  # it is the first answer to a message id, given again


class Conversations:
    """Its methods are steps to drive. `blocks` says that the driver is the sync one."""

    def __init__(self, editions: Editions, store: Store) -> None:
        self._editions, self._store, self._queues = editions, store, Queues(store)
        self._prefix = key_prefix(editions.current.domain)

    def apply(self, change: Change, blocks: bool) -> Steps[Answer]:
        message_id = None if change.message_id in (None, "") else storable(change.message_id)
        # One message may be tracked or answered, but not both. What the host does along with it is no repeat of it.
        is_own = message_id and change.kind not in ("message", "track")
        answered_as = f"{change.kind}\n{message_id}" if is_own else message_id
        with self._queues.join(self._key(change.conversation_id), answered_as, blocks) as place:
            found = yield from self._queues.turn_of(place)
            if first := (yield from self._first_try(change, found.entries)):
                yield from self._queues.write(place, Write())
                return Answer(transcript_entries.turn_in(first) if "turn" in first else None, repeated=True)
            edition = yield from self._editions.caught_up(found.notice)
            stored = self._opened(edition, found.state)
            digest = (found.digest or (yield from self._older_digest(place))) if stored and stored.entries else None
            state, turn, clear = yield from self._run(place, change, edition, stored)
            state = evolve(state, entries=state.entries + 1)
            entry = transcript_entries.entry(
                change.kind, change.now, turn, number=state.entries, message_id=message_id, **change.given
            )
            packed, overview = self._packed(edition, state, change), overview_after(digest, [entry])
            write = Write(clear, packed, transcript_entries.dumps(entry), answered_as, overview=overview)
            yield from self._queues.write(place, write)
            return Answer(turn)

    def read(self, conversation_id: str, entries: int | None) -> Steps[tuple[State, list[Json]] | None]:
        """The state, and so many of the transcript's latest entries, or all. It waits for no turn."""
        found = yield from result(self._store.read(self._key(conversation_id), entries))
        state = self._opened(self._editions.current, found.state)
        return (state, [transcript_entries.loads(it) for it in found.entries]) if state else None

    def read_after(
        self, conversation_id: str, number: int, most: float = math.inf
    ) -> Steps[tuple[State, list[Json]] | None]:
        """The state, and the latest of the entries after that one. Where there are none, it reads none."""
        count = 0
        while found := (yield from self.read(conversation_id, count)):
            state, entries = found
            if (wanted := int(min(most, state.entries - number))) <= count:
                return state, [it for it in entries if it["number"] > number]
            count = wanted
        return None

    def ping(self) -> Steps[None]:
        """Raises StoreError if the store could not take a turn."""
        yield from result(self._store.probe())

    def delete(self, conversation_id: str, blocks: bool) -> Steps[None]:
        """After the turns that are under way, which would otherwise bring it back."""
        with self._queues.join(self._key(conversation_id), None, blocks) as place:
            yield from self._queues.turn_of(place)
            yield from self._queues.write(place, Write(clear=True))

    def _first_try(self, change: Change, under_its_id: list[bytes]) -> Steps[Json | None]:
        """The transcript's entry for this very message, if it has been answered before."""
        if under_its_id:
            return transcript_entries.loads(under_its_id[0])
        stored = (yield from self.read(change.conversation_id, 1)) if change.may_repeat else None
        same = (it for it in (stored[1] if stored else ()) if it["kind"] == change.kind)
        return next(
            (it for it in same if all(it.get(key) == (given or None) for key, given in change.given.items())), None
        )

    def _older_digest(self, place: Place) -> Steps[bytes | None]:
        """A conversation of an earlier release has none yet, so this once a turn reads its transcript."""
        found = yield from result(self._store.read(place.ticket.key, None))
        if overview := overview_of(found.entries):
            yield from result(self._store.add_overview(place.ticket.key, overview))
        return overview.digest if overview else None

    def _run(
        self, place: Place, change: Change, edition: Edition, stored: State | None
    ) -> Steps[tuple[State, Turn | None, bool]]:
        """The step's result, and whether an expired conversation is still to be cleared away."""
        state, is_new = stored or State(started=change.now.isoformat()), stored is None

        def pass_on(call: Any) -> Steps[Any]:
            nonlocal is_new
            # Idempotency keys derive from the conversation's start, so that is stored before any action hears of it.
            if isinstance(call, Save) or (is_new and isinstance(call, ActionCall)):
                packed = self._packed(edition, call.state if isinstance(call, Save) else state, change)
                yield from self._queues.write(place, Write(is_new, packed, stay=True))
                is_new = False
            return None if isinstance(call, Save) else (yield call)

        after, turn = yield from intercepted(change.step(edition, state, place.woken is not None), pass_on)
        return after, turn, is_new

    def _opened(self, edition: Edition, packed: Any) -> State | None:
        if packed is None:
            return None
        state = self._store.unpack(packed)
        return state if state.shape == edition.shape else fitted(state, edition.domain)

    def _packed(self, edition: Edition, state: State, change: Change) -> Any:
        return self._store.pack(evolve(state, active=change.now.isoformat(), shape=edition.shape))

    def _key(self, conversation_id: str) -> str:
        return self._prefix + storable(conversation_id)


def key_prefix(domain: Domain) -> str:
    """Bots may share a store."""
    return f"{quote(domain.name, errors='backslashreplace')}:"


def storable(name: object) -> str:
    """Chat platforms give ids as numbers too, and JSON can carry half a surrogate pair."""
    return str(name).encode(errors="backslashreplace").decode()

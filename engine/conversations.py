"""A bot's conversations: each change waits its turn, runs on the stored state, and is stored before it is answered."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from . import transcript
from .actions import ActionCall
from .domain import Domain
from .driving import Steps, intercepted
from .queueing import Place, Queues, result
from .state.fitting import fitted, shape
from .state.model import State, evolve
from .stores.base import Store, Write
from .turn import Json, Turn


@dataclass(frozen=True)
class Change:
    """One call of the host's that may change a conversation."""

    kind: transcript.Kind
    conversation_id: str
    now: dt.datetime  # in the domain's zone
    fixed: bool  # the host gave that time
    step: Callable[[State], Steps[tuple[State, Turn | None]]]
    given: Json  # for the transcript
    message_id: str | None = None


@dataclass(frozen=True)
class Answer:
    turn: Any  # what the step gave
    repeated: bool = False  # it is the first answer to a message id, given again


class Conversations:
    """Its methods are steps to drive. `blocks` says that the driver is the sync one."""

    def __init__(self, domain: Domain, store: Store) -> None:
        self._domain, self._store, self._queues = domain, store, Queues(store)
        self._shape = shape(domain)
        self._prefix = f"{quote(domain.name, errors='backslashreplace')}:"  # bots may share a store

    def apply(self, change: Change, blocks: bool) -> Steps[Answer]:
        message_id = None if change.message_id in (None, "") else _storable(change.message_id)
        # One message may be tracked or answered, but not both. What the host sets along with it is no repeat of it.
        answered_as = f"slots\n{message_id}" if message_id and change.kind == "slots" else message_id
        with self._queues.join(self._key(change.conversation_id), answered_as, blocks) as place:
            found = yield from self._queues.turn_of(place)
            if found.entries:
                yield from self._queues.write(place, Write())
                return Answer(transcript.turn_in(transcript.loads(found.entries[0])), repeated=True)
            state = self._opened(found.state)
            if state is None or self._has_expired(state, change):
                state, turn, clear = yield from self._begin(place, change)
            else:
                (state, turn), clear = (yield from change.step(state)), False
            state = evolve(state, entries=state.entries + 1)
            entry = transcript.entry(
                change.kind, change.now, turn, number=state.entries, message_id=message_id, **change.given
            )
            write = Write(clear, self._packed(state, change), transcript.dumps(entry), answered_as)
            yield from self._queues.write(place, write)
            return Answer(turn)

    def read(self, conversation_id: str, entries: int | None) -> Steps[tuple[State, list[Json]] | None]:
        """The state, and so many of the transcript's latest entries, or all. It waits for no turn."""
        found = yield from result(self._store.read(self._key(conversation_id), entries))
        state = self._opened(found.state)
        return (state, [transcript.loads(it) for it in found.entries]) if state else None

    def ping(self) -> Steps[None]:
        """Raises StoreError if the store is down."""
        yield from result(self._store.read("", 0))

    def delete(self, conversation_id: str, blocks: bool) -> Steps[None]:
        """After the turns that are under way, which would otherwise bring it back."""
        with self._queues.join(self._key(conversation_id), None, blocks) as place:
            yield from self._queues.turn_of(place)
            yield from self._queues.write(place, Write(clear=True))

    def _begin(self, place: Place, change: Change) -> Steps[tuple[State, Turn | None, bool]]:
        """A conversation's first step, and whether an older one is still to be cleared away.

        Idempotency keys derive from its start, so that is stored before any action hears of it.
        """
        state, stored = State(started=change.now.isoformat()), False

        def pass_on(call: Any) -> Steps[Any]:
            nonlocal stored
            if isinstance(call, ActionCall) and not stored:
                yield from self._queues.write(place, Write(True, self._packed(state, change), stay=True))
                stored = True
            return (yield call)

        after, turn = yield from intercepted(change.step(state), pass_on)
        return after, turn, not stored

    def _opened(self, packed: Any) -> State | None:
        if packed is None:
            return None
        state = self._store.unpack(packed)
        return state if state.shape == self._shape else fitted(state, self._domain)

    def _packed(self, state: State, change: Change) -> Any:
        return self._store.pack(evolve(state, active=change.now.isoformat(), shape=self._shape))

    def _has_expired(self, state: State, change: Change) -> bool:
        """By the host's clock. The store goes by the real one."""
        if not change.fixed:
            return False
        return (change.now - dt.datetime.fromisoformat(state.active)).total_seconds() > self._store.lifetime

    def _key(self, conversation_id: str) -> str:
        return self._prefix + _storable(conversation_id)


def _storable(name: object) -> str:
    """Chat platforms give ids as numbers too, and JSON can carry half a surrogate pair."""
    return str(name).encode(errors="backslashreplace").decode()

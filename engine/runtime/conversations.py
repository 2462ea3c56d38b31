"""A bot's conversations: each change waits its turn, runs on the stored state, and is stored before it is answered."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from ..api.actions import ActionCall
from ..api.turn import Json, Turn
from ..domain import Domain
from ..effects.effect_runner import Steps, intercepted
from ..state.domain_migration import fitted, shape
from ..state.model import Save, State, evolve
from ..stores import transcript_entries
from ..stores.base import Store, Write
from .message_queue import Place, Queues, result


@dataclass(frozen=True)
class Change:
    """One call of the host's that may change a conversation."""

    kind: transcript_entries.Kind
    conversation_id: str
    now: dt.datetime  # in the domain's zone
    step: Callable[[State, bool], Steps[tuple[State, Turn | None]]]  # told whether it had to wait for another
    given: Json  # for the transcript
    message_id: str | None = None
    may_repeat: bool = False  # it is a retry with no id, so the latest message may be its first try


@dataclass(frozen=True)
class Answer:
    turn: Any  # what the step gave
    repeated: bool = False  # it is the first answer to a message id, given again


class Conversations:
    """Its methods are steps to drive. `blocks` says that the driver is the sync one."""

    def __init__(self, domain: Domain, store: Store) -> None:
        self._domain, self._store, self._queues = domain, store, Queues(store)
        self._shape = shape(domain)
        self._prefix = key_prefix(domain)

    def apply(self, change: Change, blocks: bool) -> Steps[Answer]:
        message_id = None if change.message_id in (None, "") else _storable(change.message_id)
        # One message may be tracked or answered, but not both. What the host sets along with it is no repeat of it.
        answered_as = f"slots\n{message_id}" if message_id and change.kind == "slots" else message_id
        with self._queues.join(self._key(change.conversation_id), answered_as, blocks) as place:
            found = yield from self._queues.turn_of(place)
            if first := (yield from self._first_try(change, found.entries)):
                yield from self._queues.write(place, Write())
                return Answer(transcript_entries.turn_in(first), repeated=True)
            state, turn, clear = yield from self._run(place, change, self._opened(found.state))
            state = evolve(state, entries=state.entries + 1)
            entry = transcript_entries.entry(
                change.kind, change.now, turn, number=state.entries, message_id=message_id, **change.given
            )
            write = Write(clear, self._packed(state, change), transcript_entries.dumps(entry), answered_as)
            yield from self._queues.write(place, write)
            return Answer(turn)

    def read(self, conversation_id: str, entries: int | None) -> Steps[tuple[State, list[Json]] | None]:
        """The state, and so many of the transcript's latest entries, or all. It waits for no turn."""
        found = yield from result(self._store.read(self._key(conversation_id), entries))
        state = self._opened(found.state)
        return (state, [transcript_entries.loads(it) for it in found.entries]) if state else None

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

    def _run(self, place: Place, change: Change, stored: State | None) -> Steps[tuple[State, Turn | None, bool]]:
        """The step's result, and whether an expired conversation is still to be cleared away."""
        state, is_new = stored or State(started=change.now.isoformat()), stored is None

        def pass_on(call: Any) -> Steps[Any]:
            nonlocal is_new
            # Idempotency keys derive from the conversation's start, so that is stored before any action hears of it.
            if isinstance(call, Save) or (is_new and isinstance(call, ActionCall)):
                packed = self._packed(call.state if isinstance(call, Save) else state, change)
                yield from self._queues.write(place, Write(is_new, packed, stay=True))
                is_new = False
            return None if isinstance(call, Save) else (yield call)

        after, turn = yield from intercepted(change.step(state, place.woken is not None), pass_on)
        return after, turn, is_new

    def _opened(self, packed: Any) -> State | None:
        if packed is None:
            return None
        state = self._store.unpack(packed)
        return state if state.shape == self._shape else fitted(state, self._domain)

    def _packed(self, state: State, change: Change) -> Any:
        return self._store.pack(evolve(state, active=change.now.isoformat(), shape=self._shape))

    def _key(self, conversation_id: str) -> str:
        return self._prefix + _storable(conversation_id)


def key_prefix(domain: Domain) -> str:
    """Bots may share a store."""
    return f"{quote(domain.name, errors='backslashreplace')}:"


def _storable(name: object) -> str:
    """Chat platforms give ids as numbers too, and JSON can carry half a surrogate pair."""
    return str(name).encode(errors="backslashreplace").decode()

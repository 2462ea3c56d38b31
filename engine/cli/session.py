"""The shell's one conversation, which can be rolled back and can outlive an edit of its domain."""

import datetime as dt
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..api.turn import Json, Turn
from ..domain import load_actions, load_domain
from ..effects.effect_runner import drive
from ..errors import GaikouError
from ..llm.client import Client
from ..llm.settings import LLM
from ..pipeline.engine import Engine, Message, no_domain
from ..state.domain_migration import fitted
from ..state.model import State
from ..state.scene import Scene

UNDO_DEPTH = 100  # messages


@dataclass(frozen=True)
class Exchange:
    message: Message
    turn: Turn
    resumed: bool  # a handoff was ended before the message


class Session:
    def __init__(self, source: str | None, now: dt.datetime | None, context: Json, llm: LLM) -> None:
        domain = no_domain(llm) if source is None else load_domain(source)
        self._actions = load_actions(domain)
        self._now, self._context = now, context
        self._earlier: deque[State] = deque(maxlen=UNDO_DEPTH)
        self._resumed = False
        self.engine = Engine(domain, Client(llm))
        self.state = State()
        self.exchanges: list[Exchange] = []

    def scene(self) -> Scene:
        return self.engine.scene(self._now or dt.datetime.now(dt.UTC).replace(microsecond=0), self._context)

    def send(self, text: str, attachments: Sequence[dict[str, str]] = ()) -> Turn:
        message = Message(text, self.scene().now, "shell", attachments, self._context)
        state, turn = drive(self.engine.turn(self.state, message), self._actions, self.engine.client.begin())
        self._earlier.append(self.state)
        self.exchanges.append(Exchange(message, turn, self._resumed))
        self.state, self._resumed = state, False
        return turn

    def resume(self) -> Turn:
        self.state, turn = self.engine.resume(self.state, self.scene())
        self._resumed = True
        return turn

    def open_question(self) -> Turn | None:
        """The question that awaits an answer, worded again."""
        return self.engine.resume(self.state, self.scene())[1] if self.state.question else None

    def undo(self) -> Exchange | None:
        """The exchange that was taken back, if there was one."""
        if not self._earlier:
            return None
        exchange = self.exchanges.pop()
        self.state, self._resumed = self._earlier.pop(), exchange.resumed
        return exchange

    def reset(self) -> None:
        self.state, self.exchanges, self._resumed = State(), [], False
        self._earlier.clear()

    def reload(self) -> Turn | None:
        """The open question under the edited domain, if there is one. After a DomainError nothing has changed."""
        old = self.engine.domain
        if old.path is None:
            raise GaikouError("There is no domain to read again.")
        domain = load_domain(old.path)
        actions, engine = load_actions(domain), Engine(domain, self.engine.client)
        scene = engine.scene(self.scene().now, self._context)
        earlier = [_carried(engine, scene, state)[0] for state in self._earlier]
        self.state, question = _carried(engine, scene, self.state)
        self.engine, self._actions, self._earlier = engine, actions, deque(earlier, UNDO_DEPTH)
        return question


def _carried(engine: Engine, scene: Scene, state: State) -> tuple[State, Turn | None]:
    """A state moved to an edited domain, and the turn that asks its open question again."""
    moved = fitted(state, engine.domain)
    if moved.question and moved.question.kind in ("slot", "confirm") and not moved.offers:
        moved = replace(moved, question=None)  # what to ask for next may differ
    if moved.handed_off or not (moved.question or moved.unfinished):
        return moved, None
    return engine.resume(moved, scene)

"""A chat that has no id: its state is rebuilt from its history for each request, and nothing is stored.

No action that may have had an effect runs again. How one went is read from the reply that the user was given.
"""

import asyncio
import datetime as dt
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ..api.action_results import DONE, FAILED, SKIPPED, UNKNOWN
from ..api.actions import READING_KINDS, ActionCall, Refusal
from ..api.turn import Json, Trace, Turn
from ..effects.effect_runner import Steps, adrive, intercepted
from ..llm.calls import Request, Response, record
from ..pipeline.engine import Message
from ..pipeline.turn_fields import shown
from ..policy.read_backs import withdrawn
from ..runtime.editions import Edition
from ..runtime.runtime import Runtime
from ..state.model import Save, State, evolve
from ..support.logs import log
from ..wording.words import Words, phrase
from .history import Told

Call = ActionCall | Request

_HOLDING_LINES = 3  # after so many, the bot takes over again, as the history does not tell the time
_WITHHELD = (
    "The action %r was not run, as a retry cannot be recognised in a chat with no id: "
    "send `user` or X-Conversation-Id, or pass --stateless-actions"
)


@dataclass
class Exchange:
    text: str
    attachments: list[dict[str, str]]
    reply: str | None = None  # None if the history holds none


class Rebuilder:
    """For one request."""

    def __init__(self, runtime: Runtime, edition: Edition, context: Mapping[str, Any], may_act: bool) -> None:
        self._actions, self._engine, self._may_act = runtime.actions_of(edition), edition.engine, may_act
        self._scene = self._engine.scene(dt.datetime.now(dt.UTC), context)
        self._id = f"stateless-{secrets.token_hex(12)}"  # so that no two customers share an idempotency key
        self._send = self._engine.client.begin()
        self._answers: dict[str, Any] = {}  # of checks and models, since a message may be tried in several ways
        self._model_calls: list[Json] = []
        # The last reply did not read back the task as it is rebuilt: the history was cut, or 明天 moved at midnight.
        self._misread = False
        self._holding = 0  # the replies in a row that were a handoff's holding line
        self._lost: set[int] = set()  # tasks whose action may have run, with values or an outcome that are not known

    async def answer(self, earlier: list[Exchange], last: Exchange) -> Turn:
        state, withheld = State(), list[str]()
        for exchange in earlier:
            if not (told := Told(exchange.reply)).holds(phrase("lost_track")):  # that turn did nothing
                state = self._as_told(await self._after(state, exchange, told), told)
            await asyncio.sleep(0)  # other conversations go on meanwhile

        def carry_out(call: Call) -> Steps[Any]:
            if self._may_act or isinstance(call, Request) or not self._has_effect(call):
                return (yield call)
            withheld.append(call.name)
            return FAILED

        state = self._heard(state)
        if self._lost and self._concerns_lost((await self._try(state, last, DONE, []))[1]):
            fields: Json = shown(self._scene, state, state) | {"trace": Trace(model=self._model_calls)}
            return Turn(reply=phrase("lost_track"), route="clarify", sure=False, options=[], events=[], **fields)
        _, turn = await self._run(state, last, carry_out)
        turn.trace.model[:0] = self._model_calls
        if any(it.get("outcome") == "unknown" for it in turn.events):  # and the next request has other keys
            return replace(turn, reply=phrase("cannot_settle"), options=[], buttons=[], parts=[])
        if not withheld:
            return turn
        log.warning(_WITHHELD, withheld[0])
        return replace(turn, reply=phrase("withheld"), options=[], buttons=[], parts=[])

    async def _after(self, state: State, exchange: Exchange, told: Told) -> State:
        """Where an action was due, the turn is tried with each outcome until one explains the reply."""
        due = list[ActionCall]()
        succeeded, turn = await self._try(state, exchange, DONE if self._may_act else FAILED, due)
        if not due or not self._may_act:
            return succeeded
        if told.holds(phrase("cannot_settle")):
            after, _ = await self._try(state, exchange, UNKNOWN, [])
            self._lost |= after.attempts.keys()
            return after
        intent = self._scene.domain.intents[due[0].intent]
        for outcome in (FAILED, *(Refusal("", slot) for slot in (None, *intent.slots))):
            after, other = await self._try(state, exchange, outcome, [])
            if told.did_not_act or told.ends_with(other.reply):
                return after
        went_through = told.reports_success(intent, turn.reply)
        if self._misread and told.reads_back and not went_through:
            return (await self._try(self._heard(state), exchange, FAILED, []))[0]
        if self._misread or not went_through:
            self._lost |= {it["task"] for it in turn.trace.commands if it["op"] == "acted"}
        return succeeded

    def _heard(self, state: State) -> State:
        """A yes must not act on a read-back that the user was not given."""
        return evolve(withdrawn(state), question=None) if self._misread else state

    def _concerns_lost(self, turn: Turn) -> bool:
        """A bare 好的 counts too, as the reply to it would pass for a confirmation."""
        commands = turn.trace.commands
        return any(it.get("task") in self._lost for it in commands) or turn.reply == phrase("remark")

    async def _try(self, state: State, exchange: Exchange, outcome: Any, due: list[ActionCall]) -> tuple[State, Turn]:
        """An earlier turn, had its actions had this outcome. They are added to `due`."""
        offered = Told(exchange.reply).lists_offers

        def recall(call: Call) -> Steps[Any]:
            if isinstance(call, Request):  # its wording is in the history already
                reads = call.job in ("understand", "embed")
                return (yield from self._once(call)) if reads else Response(error="not sent")
            if self._has_effect(call):
                due.append(call)
                return outcome
            # A lookup that listed options did nothing more, and the user may since have picked one.
            runs = call.kind in READING_KINDS or (offered and call.kind != "handoff")
            return (yield from self._once(call)) if runs else SKIPPED

        return await self._run(state, exchange, recall)

    def _once(self, call: Call) -> Steps[Any]:
        key = repr(call.messages) if isinstance(call, Request) else call.idempotency_key + str(call.slot)
        if key not in self._answers:
            self._answers[key] = yield call
            self._model_calls += [record(call, self._answers[key])] if isinstance(call, Request) else []
        return self._answers[key]

    async def _run(self, state: State, exchange: Exchange, answer: Callable[[Call], Steps[Any]]) -> tuple[State, Turn]:
        message = Message(exchange.text, self._scene.now, self._id, exchange.attachments, self._scene.context)

        def unless_saving(call: Call | Save) -> Steps[Any]:
            return None if isinstance(call, Save) else (yield from answer(call))

        steps = intercepted(self._engine.turn(state, message), unless_saving)
        return await adrive(steps, self._actions, self._send)

    def _as_told(self, state: State, told: Told) -> State:
        """The next message answers the reply in the history, where that is not the one that the bot would give now."""
        words, was_misread, self._misread = Words(self._scene, state), self._misread, False
        if not told:
            return state
        self._holding = self._holding + 1 if told.ends_with(phrase("holding")) else 0
        if self._holding >= _HOLDING_LINES:
            return evolve(state, handed_off=None)
        if self._holding or told.hands_off(words):
            return evolve(state, handed_off=self._scene.now.isoformat(), question=None)
        state = evolve(state, handed_off=None)
        if told.asks(words):
            # A short request to confirm lists no values, so it mends no read-back.
            self._misread = was_misread and any(it.brief or it.changed for it in state.read_backs.values())
            return state
        self._misread = state.question is not None and state.question.kind in ("confirm", "cancel")
        return state if self._misread else self._engine.note_reply(state, self._scene, told.reply)

    def _has_effect(self, call: ActionCall) -> bool:
        return call.kind not in (*READING_KINDS, "handoff") and self._scene.domain.intents[call.intent].confirm

"""A chat that has no id: its state is rebuilt from its history for each request, and nothing is stored.

No action that may have had an effect runs again. How one went is read from the reply that the user was given.
"""

import asyncio
import datetime as dt
import logging
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ..actions import ActionCall, Refusal
from ..core import Message
from ..driving import Steps, adrive, intercepted
from ..language.text import bare
from ..language.value_rules import pattern
from ..llm.calls import Request, Response, record
from ..policy.calls import FAILED, SKIPPED
from ..reply.compose import handing_off
from ..reply.questions import word_question
from ..reply.words import Words, phrase
from ..runtime import Runtime
from ..state.model import State, evolve
from ..turn import Json, Turn

log = logging.getLogger("gaikou")

Call = ActionCall | Request


@dataclass
class Exchange:
    text: str
    attachments: list[dict[str, str]]
    reply: str | None = None  # None if the history holds none


class Rebuilder:
    """For one request."""

    def __init__(self, runtime: Runtime, context: Mapping[str, Any], may_act: bool) -> None:
        self._runtime, self._engine, self._may_act = runtime, runtime.engine, may_act
        self._scene = self._engine.scene(dt.datetime.now(dt.UTC), context)
        self._id = f"stateless-{secrets.token_hex(12)}"  # so that no two customers share an idempotency key
        self._send = self._engine.client.begin()
        self._answers: dict[str, Any] = {}  # of checks and models, since a message may be tried in several ways
        self._model_calls: list[Json] = []

    async def answer(self, earlier: list[Exchange], last: Exchange) -> Turn:
        state, withheld = State(), list[str]()
        for exchange in earlier:
            state = self._as_told(await self._after(state, exchange), exchange.reply)
            await asyncio.sleep(0)  # other conversations go on meanwhile

        def carry_out(call: Call) -> Steps[Any]:
            if self._may_act or isinstance(call, Request) or not self._has_effect(call):
                return (yield call)
            withheld.append(call.name)
            return FAILED

        _, turn = await self._run(state, last, carry_out)
        turn.trace.model[:0] = self._model_calls
        if not withheld:
            return turn
        log.warning(
            "The action %r was not run, as a retry cannot be recognised in a chat with no id: "
            "send `user` or X-Conversation-Id, or pass --stateless-actions",
            withheld[0],
        )
        return replace(turn, reply=phrase("withheld"), options=[])

    async def _after(self, state: State, exchange: Exchange) -> State:
        """If an action was due, it went through unless the reply is the one that a failure or a refusal gets."""
        told, due = exchange.reply or "", list[ActionCall]()
        succeeded, _ = await self._try(state, exchange, None if self._may_act else FAILED, due)
        if not due or not self._may_act:
            return succeeded
        if bare(phrase("withheld")) in bare(told) or pattern("replies.lists_offers").search(told):
            return (await self._try(state, exchange, FAILED, []))[0]
        for outcome in (
            FAILED,
            *(Refusal("", slot) for slot in (None, *self._scene.domain.intents[due[0].intent].slots)),
        ):
            after, turn = await self._try(state, exchange, outcome, [])
            if bare(turn.reply or "") and bare(told).endswith(bare(turn.reply or "")):
                return after
        return succeeded

    async def _try(self, state: State, exchange: Exchange, outcome: Any, due: list[ActionCall]) -> tuple[State, Turn]:
        """An earlier turn, had its actions had this outcome. They are added to `due`."""
        offered = pattern("replies.lists_offers").search(exchange.reply or "")

        def recall(call: Call) -> Steps[Any]:
            if isinstance(call, Request):  # its wording is in the history already
                return (yield from self._once(call)) if call.job == "understand" else Response(error="not sent")
            if self._has_effect(call):
                due.append(call)
                return outcome
            # A lookup that listed options did nothing more, and the user may since have picked one.
            runs = call.kind == "check" or (offered and call.kind != "handoff")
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
        return await adrive(intercepted(self._engine.turn(state, message), answer), self._runtime.actions, self._send)

    def _as_told(self, state: State, reply: str | None) -> State:
        """The next message answers the reply in the history, where that is not the one that the bot would give now."""
        if not reply:
            return state
        words, question, told = Words(self._scene, state), state.question, bare(reply)
        if (notice := bare(handing_off(words))) and notice in told:
            return evolve(state, handed_off=self._scene.now.isoformat(), question=None)
        state = evolve(state, handed_off=None)
        if question and bare(word_question(words, question, question.task)[0]) in told:
            return state
        if question and question.kind in ("confirm", "cancel"):
            # As when a gateway has cut the history short, or 明天 has moved at midnight. A yes must not act on that.
            return evolve(state, question=None)
        return self._engine.note_reply(state, self._scene, reply)

    def _has_effect(self, call: ActionCall) -> bool:
        return call.kind not in ("check", "handoff") and self._scene.domain.intents[call.intent].confirm

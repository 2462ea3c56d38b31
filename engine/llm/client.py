"""Sends requests within a turn's deadline, with retries, and with a pause during an outage."""

import asyncio
from dataclasses import dataclass, field, replace
from time import monotonic

from ..support import event_loop
from ..support.logs import log
from . import wire
from .calls import Request, Response, Send
from .log import CallLog
from .settings import JOBS, LLM, Model, model_for

CONVERSATIONS_TO_PAUSE = 3
PAUSE = 30  # seconds
_FIRST_WAIT = 0.2  # seconds before the first retry; each further one waits twice as long
_KEPT_BACK = 0.02  # the share of the timeout that is left for finishing the turn


@dataclass
class _Health:
    """Of one model. Only the calls' own loop touches it, so it needs no lock."""

    failed: set[str] = field(default_factory=set)  # the conversations that it has failed since it last answered
    paused_until: float = 0

    def admits(self, conversation: str) -> bool:
        """After a pause one new conversation tries the model, while the others go on without it."""
        if len(self.failed) < CONVERSATIONS_TO_PAUSE:
            return True
        if monotonic() < self.paused_until:
            return False
        if conversation not in self.failed:
            self.paused_until = monotonic() + PAUSE
        return True

    def fail(self, conversation: str) -> None:
        """Each conversation counts once, as its own words may be what the model fails on."""
        if conversation not in self.failed:
            self.failed.add(conversation)
            self.paused_until = monotonic() + PAUSE


class Client:
    def __init__(self, llm: LLM) -> None:
        self.llm = llm
        self._models = {job: model for job in JOBS if (model := model_for(llm, job))}
        self._health = {_endpoint(model): _Health() for model in self._models.values()}
        self._log = CallLog(llm.log) if llm.log else None
        if self._log and self._models:
            self._log.create()
        for model in self._models.values():
            wire.prepare(model)

    def begin(self) -> Send:
        """Starts a turn's clock. All that is sent through the result shares one deadline."""
        deadline = monotonic() + self.llm.timeout * (1 - _KEPT_BACK)
        return lambda request: event_loop.submit(self._call(request, deadline))

    def forget(self, conversation_id: str) -> None:
        """Removes a conversation from the log of calls, if there is one. It blocks, and raises GaikouError."""
        if self._log:
            self._log.forget(conversation_id)

    async def _call(self, request: Request, deadline: float) -> Response:
        model, start, retries = self._models[request.job], monotonic(), list[str]()
        health = self._health[_endpoint(model)]
        # An audit or a search of documents has no conversation, so there each prompt counts as one.
        conversation = request.conversation or str(hash(request.messages[-1]["content"]))
        if start >= deadline:
            return Response(model.name, error="not sent: the turn's time is used up")
        if not health.admits(conversation):
            return Response(model.name, error="not sent: the model is paused after repeated failures")
        try:
            async with asyncio.timeout(deadline - start):
                response = await self._attempts(model, request, deadline, retries)
            health.failed.clear()
        except (wire.Failure, TimeoutError) as error:
            # One customer's refused prompt, or a call that got only the tail of a turn, says nothing of the model.
            refused = isinstance(error, wire.Failure) and error.prompt_refused
            hurried = isinstance(error, TimeoutError) and deadline - start < self.llm.timeout / 2
            if not refused and not hurried:
                health.fail(conversation)
            response = Response(error=str(error) or "no answer before the deadline", prompt_refused=refused)
            log.warning("The model %s failed to %s: %s", model.name, request.job, response.error)
        response = replace(response, model=model.name, seconds=round(monotonic() - start, 3), retries=retries)
        if self._log:
            self._log.add(request, response)
        return response

    async def _attempts(self, model: Model, request: Request, deadline: float, retries: list[str]) -> Response:
        while True:
            try:
                # Its own timeout is only a backstop, since it restarts with each byte that a server trickles.
                return await wire.complete(model, request.messages, self.llm.timeout)
            except wire.Failure as failure:
                wait = max(_FIRST_WAIT * 2 ** len(retries), failure.wait)
                if not failure.may_pass or len(retries) >= self.llm.retries or monotonic() + wait >= deadline:
                    raise
                retries.append(str(failure))
            await asyncio.sleep(wait)


def _endpoint(model: Model) -> tuple[str | None, ...]:
    return model.name, model.api_base, model.api_key

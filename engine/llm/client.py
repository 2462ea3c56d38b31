"""Sends requests within a turn's deadline, with retries, and with a pause during an outage."""

import asyncio
import logging
from dataclasses import dataclass, replace
from time import monotonic

from .. import background
from . import wire
from .calls import Request, Response, Send
from .log import CallLog
from .settings import JOBS, LLM, Model, model_for

log = logging.getLogger("gaikou")

FAILURES_TO_PAUSE = 3
PAUSE = 30  # seconds
_FIRST_WAIT = 0.2  # seconds before the first retry; each further one waits twice as long
_KEPT_BACK = 0.02  # the share of the timeout that is left for finishing the turn


@dataclass
class _Health:
    """Of one model. Only the calls' own loop touches it, so it needs no lock."""

    failures: int = 0
    paused_until: float = 0

    def admits(self) -> bool:
        """After a pause one call tries the model, while the others go on without it."""
        if self.failures < FAILURES_TO_PAUSE:
            return True
        if monotonic() < self.paused_until:
            return False
        self.paused_until = monotonic() + PAUSE
        return True

    def fail(self) -> None:
        self.failures, self.paused_until = self.failures + 1, monotonic() + PAUSE


class Client:
    def __init__(self, llm: LLM) -> None:
        self.llm = llm
        self._models = {job: model for job in JOBS if (model := model_for(llm, job))}
        self._health = {_endpoint(model): _Health() for model in self._models.values()}
        self._log = CallLog(llm.log) if llm.log and self._models else None
        for model in self._models.values():
            wire.prepare(model)

    def begin(self) -> Send:
        """Starts a turn's clock. All that is sent through the result shares one deadline."""
        deadline = monotonic() + self.llm.timeout * (1 - _KEPT_BACK)
        return lambda request: background.submit(self._call(request, deadline))

    async def _call(self, request: Request, deadline: float) -> Response:
        model, start, retries = self._models[request.job], monotonic(), list[str]()
        health = self._health[_endpoint(model)]
        if start >= deadline:
            return Response(model.name, error="not sent: the turn's time is used up")
        if not health.admits():
            return Response(model.name, error="not sent: the model is paused after repeated failures")
        try:
            async with asyncio.timeout(deadline - start):
                response = await self._attempts(model, request, deadline, retries)
            health.failures = 0
        except (wire.Failure, TimeoutError) as error:
            # One customer's refused prompt, or a call that got only the tail of a turn, says nothing of the model.
            refused = isinstance(error, wire.Failure) and error.prompt_refused
            hurried = isinstance(error, TimeoutError) and deadline - start < self.llm.timeout / 2
            if not refused and not hurried:
                health.fail()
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

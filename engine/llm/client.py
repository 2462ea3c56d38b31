"""Sends requests within a turn's deadline, with retries, and with a pause during an outage."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from time import monotonic

from ..support import event_loop
from ..support.logs import log
from . import wire
from .calls import Request, Response, Send, Vectors
from .failures import Failure
from .local_encoder import LocalEncoder
from .log import CallLog
from .settings import CHAT_JOBS, LLM, Job, Model, encoder_of, model_for
from .vectors import encoder_input

CONVERSATIONS_TO_PAUSE = 3
PAUSE = 30  # seconds
_FIRST_WAIT = 0.2  # seconds before the first retry; each further one waits twice as long
_KEPT_BACK = 0.02  # the share of the timeout that is left for finishing the turn
_BATCH, _BATCHES_AT_ONCE = 10, 3  # of a domain's texts; DashScope takes no more than 10
_LOCAL_BATCH, _LOCAL_BATCH_SECONDS = 32, 600
_DOMAIN = "(domain)"  # the conversation of those batches, so that together they count once towards a pause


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
        self._models: dict[Job, Model] = {job: model for job in CHAT_JOBS if (model := model_for(llm, job))}
        if encoder := encoder_of(llm):
            self._models["embed"] = encoder
        self.encodes = encoder is not None
        self._local = LocalEncoder(encoder.name) if encoder and llm.encoder else None
        self._width = 0  # of the domain's vectors, once they are in use
        self._health = {_endpoint(model): _Health() for model in self._models.values()}
        self._log = CallLog(llm.log) if llm.log else None
        if self._log and self._models:
            self._log.create()
        for job, model in self._models.items():
            if job != "embed" or not self._local:
                wire.prepare(model, embeds=job == "embed")

    def begin(self) -> Send:
        """Starts a turn's clock. All that is sent through the result shares one deadline."""
        deadline = monotonic() + self.llm.timeout * (1 - _KEPT_BACK)
        return lambda request: event_loop.submit(self._call(request, deadline))

    def vectors_of(self, texts: Sequence[str]) -> Callable[[], Vectors | None]:
        """Encodes a domain's own texts, or takes them from the cache. It blocks, and raises GaikouError.

        The result gives a row of length 1 for each text, or None while some are missing.
        """
        if not self.encodes:
            return lambda: None
        from .domain_vectors import DomainVectors  # most bots have no encoder
        from .vector_cache import VectorCache

        model = self._models["embed"]
        identity = self._local.load() if self._local else (model.name, wire.address(model), dict(model.options))
        sizes = (_LOCAL_BATCH, 1) if self._local else (_BATCH, _BATCHES_AT_ONCE)
        vectors = DomainVectors(texts, VectorCache([identity, self.llm.mask]), self._send_batch, *sizes)

        def rows() -> Vectors | None:
            if (found := vectors()) is not None and found.size:
                self._width = found.shape[1]
            return found

        return rows

    def forget(self, conversation_id: str) -> None:
        """Removes a conversation from the log of calls, if there is one. It blocks, and raises GaikouError."""
        if self._log:
            self._log.forget(conversation_id)

    def _send_batch(self, texts: list[str]) -> Future[Response]:
        # Each is masked alone, so that its vector does not depend on the batch.
        messages = [it for text in texts for it in encoder_input([text], self.llm.mask)]
        # A server may work through the batches one after another.
        seconds = _LOCAL_BATCH_SECONDS if self._local else self.llm.timeout * _BATCHES_AT_ONCE
        return event_loop.submit(self._call(Request("embed", messages, _DOMAIN), monotonic() + seconds))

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
        except (Failure, TimeoutError) as error:
            # One customer's refused prompt, or a call that got only the tail of a turn, says nothing of the model.
            refused = isinstance(error, Failure) and error.prompt_refused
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
                return await self._attempt(model, request, max(self.llm.timeout, deadline - monotonic()))
            except Failure as failure:
                wait = max(_FIRST_WAIT * 2 ** len(retries), failure.wait)
                if not failure.may_pass or len(retries) >= self.llm.retries or monotonic() + wait >= deadline:
                    raise
                retries.append(str(failure))
            await asyncio.sleep(wait)

    async def _attempt(self, model: Model, request: Request, seconds: float) -> Response:
        if request.job != "embed":
            return await wire.complete(model, request.messages, seconds)
        texts = [it["content"] for it in request.messages]
        response = await (self._local.embed(texts) if self._local else wire.embed(model, texts, seconds))
        if response.vectors is not None and self._width not in (0, response.vectors.shape[1]):
            reason = "its vectors differ in size from the domain's: if the model has changed, clear the cache"
            raise Failure(ValueError(reason), model)
        return response


def _endpoint(model: Model) -> tuple[str | None, ...]:
    return model.name, model.api_base, model.api_key

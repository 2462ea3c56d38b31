"""Puts a question to the model, with the time and the tokens that a long answer needs."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar
from xml.etree.ElementTree import Element

from ..effects.effect_runner import drive
from ..errors import GaikouError
from ..llm.client import Client
from ..llm.consulting import Consultant, Prompt
from ..llm.settings import LLM, model_for

T = TypeVar("T")

LEAST_SECONDS = 300  # for each call
ANSWER_TOKENS = 8000


class NoAnswer(GaikouError):
    """The model could not be reached, or refused the request."""


class UnusableAnswer(GaikouError):
    """The model answered twice, and neither answer was in the form that was asked for."""

    def __init__(self, reason: str, answer: str) -> None:
        fix = "raise max_tokens in GAIKOU_LLM_OPTIONS" if "cut off" in reason else "try again, or a larger model"
        super().__init__(f"the model's answer cannot be used, as {reason}: {fix}")
        self.answer = answer


class Asker:
    def __init__(self, llm: LLM) -> None:
        if not (model := model_for(llm, "read")):
            raise GaikouError(
                "drafting needs a model, and none is set for the job `read`: give --llm-model or GAIKOU_LLM_MODEL, "
                "as in deepseek/deepseek-flash"
            )
        model = replace(model, options={"max_tokens": ANSWER_TOKENS, **model.options})
        timeout = max(llm.timeout, LEAST_SECONDS)
        self._llm = LLM(jobs={"read": model}, timeout=timeout, retries=llm.retries, mask=llm.mask, log=llm.log)

    def ask(self, prompt: Prompt, read: Callable[[Element], T]) -> T:
        """What `read` makes of the answer. Raises NoAnswer or UnusableAnswer."""
        client, consultant = Client(self._llm), Consultant(self._llm, prompt.name)
        # A second try gets a deadline of its own.
        result = drive(consultant.ask(prompt, read), {}, lambda request: client.begin()(request))
        if result is not None:
            return result
        call = consultant.records[-1]
        if call["answer"] is None:  # the client has logged the reason
            raise NoAnswer("the model gave no answer: `gaikou check --llm` tests its settings")
        raise UnusableAnswer(call["rejected"], call["answer"])

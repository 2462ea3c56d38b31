"""`gaikou check --llm`."""

import asyncio
import datetime as dt
from collections.abc import Iterator
from time import monotonic
from urllib.parse import urlsplit

from ..errors import GaikouError
from ..llm import wire
from ..llm.calls import Response
from ..llm.failures import Failure
from ..llm.settings import JOBS, LLM, Model, model_for
from ..llm.tags import Unusable, block
from ..support import event_loop
from .output import complain, say

_TEXT = "您好，请问有什么可以帮您？"
_PROMPT = [
    {"role": "system", "content": "Copy the user's text into <reply></reply> tags, and write nothing else."},
    {"role": "user", "content": _TEXT},
]
_PATIENCE = 5  # deadlines, so that a slow model can be told from one that never answers
_SPARE_TOKENS = 10  # beyond one for each character of the answer; any more went into thinking
_TOO_SLOW = "choose a faster model, or raise GAIKOU_LLM_TIMEOUT"


def check_models(llm: LLM) -> bool:
    """Calls each distinct model once, prints how it went, and returns whether there is no fault."""
    models = {job: model for job in JOBS if (model := model_for(llm, job))}
    if not models:
        raise GaikouError("no model is set: give --llm-model or GAIKOU_LLM_MODEL, as in deepseek/deepseek-flash")
    uses = {job: (model, job == "embed") for job, model in models.items()}
    passed = True
    for job, (model, embeds) in uses.items():
        jobs = [it for it in uses if uses[it] == uses[job]]
        if job == jobs[0]:
            passed &= _check(model, embeds, ", ".join(jobs), llm.timeout)
    return passed


def _check(model: Model, embeds: bool, jobs: str, deadline: float) -> bool:
    name = f"{model.name} ({jobs})"
    try:
        wire.prepare(model, embeds)
        name += _place(model)
        _warn_if_retired(model)
        response, seconds = event_loop.submit(_timed_call(model, embeds, deadline * _PATIENCE)).result()
        for warning in _warnings(response, seconds, deadline):
            say(f"warning: {model.name}: {warning}")
        fault = _fault(response, seconds, deadline)
    except GaikouError as error:
        fault = str(error)
    except Failure as failure:
        fix = failure.fix.replace("GAIKOU_LLM_", "GAIKOU_LLM_EMBED_") if embeds else failure.fix
        fault = f"{failure}\n  To fix it, {fix}" if fix else str(failure)
    except TimeoutError:
        fault = f"no answer in {deadline * _PATIENCE:g} s: check the address and any proxy, or {_TOO_SLOW}"
    if fault:
        complain(f"error: {name}: {fault}")
    else:
        say(f"{name}: answered in {seconds:.1f} s, of the {deadline:g} s that a turn has")
    return not fault


async def _timed_call(model: Model, embeds: bool, limit: float) -> tuple[Response, float]:
    start = monotonic()
    async with asyncio.timeout(limit):
        # Their own timeout is longer, so that this one is what ends the call.
        response = await (wire.embed(model, [_TEXT], limit * 2) if embeds else wire.complete(model, _PROMPT, limit * 2))
    return response, monotonic() - start


def _place(model: Model) -> str:
    """Where the request goes, without a password or a query that the address may hold."""
    url = urlsplit(wire.destination(model))
    return f" at {url.scheme}://{url.netloc.rpartition('@')[2]}{url.path}" if url.netloc else ""


def _warn_if_retired(model: Model) -> None:
    if (day := wire.listing(model).get("deprecation_date")) and day <= dt.date.today().isoformat():
        say(f"warning: {model.name}: litellm lists it as retired since {day}")


def _warnings(response: Response, seconds: float, deadline: float) -> Iterator[str]:
    answer = response.answer or ""
    if "</think>" in answer or (response.completion_tokens or 0) > len(answer) + _SPARE_TOKENS:
        yield "it thinks before it answers, which takes time: switch that off in GAIKOU_LLM_OPTIONS, if it can be"
    if deadline / 2 < seconds <= deadline:
        yield "this short call took over half of a turn's time, and real prompts are longer"


def _fault(response: Response, seconds: float, deadline: float) -> str | None:
    if seconds > deadline:
        return f"too slow: it answered in {seconds:.1f} s, and a turn has {deadline:g} s: {_TOO_SLOW}"
    if response.cut_off:
        return "its answer was cut off: try again, or raise max_tokens in GAIKOU_LLM_OPTIONS"
    try:
        if response.vectors is None:
            block(response.answer or "", "reply")
    except Unusable as reason:
        return f"its answer cannot be used, as {reason}: choose a model that follows instructions"
    return None

"""One request through litellm."""

import os
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from ..errors import GaikouError
from . import providers
from .calls import Messages, Response
from .failures import Failure
from .settings import Model
from .vectors import unit_rows

_DEFAULTS = {"temperature": 0, "max_tokens": 1000, "drop_params": True}
# Left to itself, OpenAI's client asks for base64, which not every server of its style can give.
_EMBED_DEFAULTS = {"encoding_format": "float", "drop_params": True}
_ONE_REQUEST = {"num_retries": 0, "max_retries": 0, "stream": None}  # retries are the client's
_OPENAI = "https://api.openai.com/v1"
_THOUGHT_ALONE = re.compile(r"\s*<think>(?!.*</think>\s*\S)", re.DOTALL)

_refused_switch: set[tuple[str, str]] = set()  # the name and address of each model that takes no switch for thinking


class _Zero(int):
    """A 0 that is true. For embeddings, litellm puts its own number of retries in place of a false one."""

    def __bool__(self) -> bool:
        return True


def prepare(model: Model, embeds: bool) -> None:
    """Loads litellm, which takes seconds that no customer should wait, and checks the model's name."""
    from .proxies import would_be_proxied  # aiohttp is slow to import

    litellm = _litellm()
    try:
        provider = _provider_of(model)
    except litellm.BadRequestError:
        raise GaikouError(
            f"the model {model.name!r} names no provider: write it as in deepseek/deepseek-flash (or dashscope/, zai/, "
            f"moonshot/, volcengine/, ollama_chat/), or as openai/NAME with the address of an OpenAI-style server"
        ) from None
    base = _api_base(model)
    if base and not base.startswith(("http://", "https://")):
        raise GaikouError("the model's API base must start with http:// or https://")
    if not base and "variable" in providers.facts(provider):
        raise GaikouError(f"{provider}/ needs the server's address: set GAIKOU_LLM_API_BASE")
    if would_be_proxied(provider, address(model) if embeds else model.api_base or "", embeds):
        raise GaikouError(f"{provider}/ would reach this machine through a proxy: add the model's host to no_proxy")
    if provider.startswith("ollama"):
        # Otherwise litellm asks Ollama about the model on a connection of its own, through any proxy.
        free = {"litellm_provider": provider, "mode": "chat", "input_cost_per_token": 0, "output_cost_per_token": 0}
        litellm.model_cost.setdefault(model.name, free)


async def complete(model: Model, messages: Messages, seconds: float) -> Response:
    """Asks a chat model, with thinking off unless its options decide that. Raises Failure.

    A model that refuses the switch is asked again without it, and is not sent it from then on.
    """
    provider, endpoint = _provider_of(model), (model.name, address(model))
    entry = providers.facts(provider, destination(model))
    # The prefix's options may be meant for litellm, so they hold at any host.
    defaults = {**_DEFAULTS, **providers.facts(provider).get("options", {}), **entry.get("options", {})}
    switch = providers.least_thinking(entry, listing(model).get("reasoning_effort_levels") or (), model.options)
    if switch and endpoint not in _refused_switch:
        try:
            return _response(await _completion(model, messages, seconds, {**defaults, **switch}), model)
        except Failure as failure:
            if not failure.refuses_switch:
                raise
    result = await _completion(model, messages, seconds, defaults)
    if switch:
        _refused_switch.add(endpoint)
    return _response(result, model)


async def _completion(model: Model, messages: Messages, seconds: float, defaults: Mapping[str, Any]) -> Any:
    from .proxies import connection_arguments

    connection = connection_arguments(_provider_of(model), embeds=False)
    terms = {"timeout": seconds, **_ONE_REQUEST}
    arguments = providers.merged(defaults, connection, model.options, terms)
    try:
        return await _litellm().acompletion(
            model=model.name, messages=messages, api_base=_api_base(model), api_key=_key(model), **arguments
        )
    except Exception as error:
        raise Failure(error, model) from None


def _response(result: Any, model: Model) -> Response:
    """Reads litellm's result. Raises Failure if the model thought and gave no answer."""
    choice, usage = next(iter(result.choices), None), getattr(result, "usage", None)
    message = getattr(choice, "message", None)
    answer = getattr(message, "content", None) or ""
    if _THOUGHT_ALONE.match(answer) or (getattr(message, "reasoning_content", None) and not answer.strip()):
        raise Failure(ValueError("it sent only reasoning, and no answer"), model, fault="thinking")
    native = (getattr(choice, "provider_specific_fields", None) or {}).get("native_finish_reason")
    return Response(
        answer=answer,
        cut_off=any(it in providers.table()["cut_off"] for it in (getattr(choice, "finish_reason", ""), native)),
        prompt_tokens=getattr(usage, "prompt_tokens", None),
        completion_tokens=getattr(usage, "completion_tokens", None),
    )


async def embed(model: Model, texts: list[str], seconds: float) -> Response:
    """Raises Failure."""
    from .proxies import connection_arguments

    connection = connection_arguments(_provider_of(model), embeds=True)
    terms = {"timeout": seconds, "num_retries": 0, "max_retries": _Zero()}
    arguments = {**_EMBED_DEFAULTS, **connection, **model.options, **terms}
    try:
        result = await _litellm().aembedding(
            model=model.name, input=texts, api_base=_api_base(model), api_key=_key(model), **arguments
        )
        rows = [it["embedding"] for it in sorted(result.data, key=lambda it: it.get("index") or 0)]
        vectors = unit_rows(rows, len(texts))
    except Exception as error:
        raise Failure(error, model) from None
    tokens = getattr(result.usage, "prompt_tokens", None)
    return Response(answer="", prompt_tokens=tokens, completion_tokens=0, vectors=vectors)


def address(model: Model) -> str:
    """The model's address, which litellm may take from a provider's own variable. Empty for the usual one."""
    named = (os.environ.get(f"{_provider_of(model).upper()}_{it}") for it in ("BASE_URL", "API_BASE"))
    return _api_base(model) or next(filter(None, named), "")


def destination(model: Model) -> str:
    """The address that requests go to, even if it is the usual one. Empty if litellm does not tell."""
    provider, usual = _resolved(model.name, model.api_base)
    return _api_base(model) or usual or address(model) or (_OPENAI if provider == "openai" else "")


def listing(model: Model) -> Mapping[str, Any]:
    """The model's entry in litellm's table. Empty if there is none."""
    return _litellm().model_cost.get(model.name) or {}


@cache
def _litellm() -> Any:
    # Otherwise its import fetches a price list and reads the host's .env file.
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    import litellm

    litellm.suppress_debug_info = True  # or it prints on each error
    return litellm


@cache
def _resolved(name: str, api_base: str | None) -> tuple[str, str | None]:
    """The provider and the address that litellm finds for a model."""
    _, provider, _, found = _litellm().get_llm_provider(name, api_base=api_base)
    return provider, found


def _provider_of(model: Model) -> str:
    return _resolved(model.name, model.api_base)[0]


def _api_base(model: Model) -> str | None:
    return model.api_base or providers.default_address(_provider_of(model))


def _key(model: Model) -> str | None:
    """The key to send. A local server needs none, but OpenAI's client insists on one."""
    elsewhere = model.api_base and model.name.startswith("openai/")
    return model.api_key or (providers.NO_KEY if elsewhere else providers.default_key(_provider_of(model)))

"""One request through litellm."""

import os
from contextlib import suppress
from functools import cache
from typing import Any

from ..errors import GaikouError
from .calls import Messages, Response
from .settings import Model
from .vectors import unit_rows

_DEFAULTS = {"temperature": 0, "max_tokens": 1000, "drop_params": True}
# Left to itself, OpenAI's client asks for base64, which not every server of its style can give.
_EMBED_DEFAULTS = {"encoding_format": "float", "drop_params": True}
_OLLAMA = "http://localhost:11434"  # where litellm looks for it
_REFUSED = (401, 403)
_MAY_PASS = (408, 409, 429)
_ABOUT_THE_PROMPT = (400, 413, 422)
_SECRET_NAMES = ("KEY", "TOKEN", "SECRET", "PASSWORD")
_SHORTEST_SECRET = 8  # in the environment, where a short value is more likely a switch
_REASON_LENGTH = 300


class Failure(Exception):
    """A request that got no answer. Its text holds no key."""

    def __init__(self, error: Exception, model: Model) -> None:
        status = getattr(error, "status_code", None)
        # A provider that refuses a key tends to quote a part of it.
        cause = "the key was refused" if status in _REFUSED else _without_keys(" ".join(str(error).split()), model)
        super().__init__(f"{status or type(error).__name__}: {cause[:_REASON_LENGTH]}")
        self.may_pass = isinstance(status, int) and (status in _MAY_PASS or status >= 500)
        self.prompt_refused = status in _ABOUT_THE_PROMPT
        self.wait = 0.0  # seconds, if the server names them
        with suppress(AttributeError, KeyError, TypeError, ValueError):
            self.wait = float(error.litellm_response_headers["retry-after"])  # type: ignore[attr-defined]


class _Zero(int):
    """A 0 that is true. For embeddings, litellm puts its own number of retries in place of a false one."""

    def __bool__(self) -> bool:
        return True


def prepare(model: Model, embeds: bool) -> None:
    """Loads litellm, which takes seconds that no customer should wait, and checks the model's name."""
    from .proxies import would_be_proxied  # aiohttp is slow to import

    litellm = _litellm()
    try:
        provider = _provider(model.name, model.api_base)
    except litellm.BadRequestError:
        raise GaikouError(
            f"the model {model.name!r} names no provider: write it as in deepseek/deepseek-chat, "
            f"or as openai/{model.name} with the address of an OpenAI-style server"
        ) from None
    if model.api_base and not model.api_base.startswith(("http://", "https://")):
        raise GaikouError("the model's API base must start with http:// or https://")
    if would_be_proxied(provider, address(model) if embeds else model.api_base or "", embeds):
        raise GaikouError(f"{provider}/ would reach this machine through a proxy: add the model's host to no_proxy")
    if provider.startswith("ollama"):
        # Otherwise litellm asks Ollama about the model on a connection of its own, through any proxy.
        free = {"litellm_provider": provider, "mode": "chat", "input_cost_per_token": 0, "output_cost_per_token": 0}
        litellm.model_cost.setdefault(model.name, free)


async def complete(model: Model, messages: Messages, seconds: float) -> Response:
    """Raises Failure."""
    from .proxies import connection_arguments

    connection = connection_arguments(_provider(model.name, model.api_base), embeds=False)
    arguments = {**_DEFAULTS, **connection, **model.options, "timeout": seconds, "num_retries": 0, "max_retries": 0}
    try:
        result = await _litellm().acompletion(
            model=model.name, messages=messages, api_base=model.api_base, api_key=_key(model), **arguments
        )
    except Exception as error:
        raise Failure(error, model) from None
    choice, usage = next(iter(result.choices), None), getattr(result, "usage", None)
    return Response(
        answer=(choice and choice.message.content) or "",
        cut_off=choice is not None and choice.finish_reason in ("length", "content_filter"),
        prompt_tokens=getattr(usage, "prompt_tokens", None),
        completion_tokens=getattr(usage, "completion_tokens", None),
    )


async def embed(model: Model, texts: list[str], seconds: float) -> Response:
    """Raises Failure."""
    from .proxies import connection_arguments

    connection = connection_arguments(_provider(model.name, model.api_base), embeds=True)
    terms = {"timeout": seconds, "num_retries": 0, "max_retries": _Zero()}
    arguments = {**_EMBED_DEFAULTS, **connection, **model.options, **terms}
    try:
        result = await _litellm().aembedding(
            model=model.name, input=texts, api_base=model.api_base, api_key=_key(model), **arguments
        )
        rows = [it["embedding"] for it in sorted(result.data, key=lambda it: it.get("index") or 0)]
        vectors = unit_rows(rows, len(texts))
    except Exception as error:
        raise Failure(error, model) from None
    tokens = getattr(result.usage, "prompt_tokens", None)
    return Response(answer="", prompt_tokens=tokens, completion_tokens=0, vectors=vectors)


def address(model: Model) -> str:
    """The model's address, which litellm may take from a provider's own variable. Empty for the usual one."""
    provider = _provider(model.name, model.api_base)
    named = (os.environ.get(f"{provider.upper()}_{it}") for it in ("BASE_URL", "API_BASE"))
    return model.api_base or next(filter(None, named), _OLLAMA if provider == "ollama" else "")


@cache
def _litellm() -> Any:
    # Otherwise its import fetches a price list and reads the host's .env file.
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    import litellm

    litellm.suppress_debug_info = True  # or it prints on each error
    return litellm


@cache
def _provider(name: str, api_base: str | None) -> str:
    return str(_litellm().get_llm_provider(name, api_base=api_base)[1])


def _key(model: Model) -> str | None:
    """A local server needs no key, but OpenAI's client insists on one, and would send it OPENAI_API_KEY."""
    return model.api_key or ("none" if model.api_base and model.name.startswith("openai/") else None)


def _without_keys(text: str, model: Model) -> str:
    """litellm may have taken the key from a provider's own variable."""
    others = (value for name, value in os.environ.items() if any(word in name.upper() for word in _SECRET_NAMES))
    headers = (word for it in model.options.get("extra_headers", {}).values() for word in str(it).split())
    for secret in (model.api_key, *(it for it in (*others, *headers) if len(it) >= _SHORTEST_SECRET)):
        text = text.replace(secret, "***") if secret else text
    return text

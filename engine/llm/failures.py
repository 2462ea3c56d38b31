"""Why a request got no answer, in plain words and with no key."""

import os
import re
from contextlib import suppress

from . import providers
from .settings import Model

_REFUSED = (401, 403)
_MAY_PASS = (408, 409, 429)
_ABOUT_THE_PROMPT = (400, 413, 422)
_SECRET_NAMES = ("KEY", "TOKEN", "SECRET", "PASSWORD")
_SHORTEST_SECRET = 8  # in the environment, where a short value is more likely a switch
_QUOTED_LENGTH = 4  # of a key's start or end
_REASON_LENGTH = 300
_LITELLM_PREFIX = re.compile(r"\Alitellm\.[\w.: ]{1,120}?Exception(?: -|:) ")
_WORD = re.compile(r"[\w.*+/=-]+", re.ASCII)


class Failure(Exception):
    """A request that got no answer. Its text holds the provider's reason, and no key."""

    def __init__(self, error: Exception, model: Model, fault: str | None = None) -> None:
        status = getattr(error, "status_code", None)
        # Only the body has the provider's code, such as Arrearage.
        self.fault = fault or _fault(status, f"{error} {getattr(error, 'body', '')}")
        known = providers.table()["faults"].get(self.fault, {})
        reason = _without_keys(_LITELLM_PREFIX.sub("", " ".join(str(error).split())), model, status in _REFUSED)
        # litellm makes up a status for a request that reached no server.
        label = None if fault or self.fault == "connection" else status or type(error).__name__
        super().__init__(": ".join(str(it) for it in (label, known.get("says"), reason[:_REASON_LENGTH]) if it))
        self.fix: str = known.get("fix", "")
        self.may_pass = isinstance(status, int) and (status in _MAY_PASS or status >= 500) and not known.get("lasts")
        self.prompt_refused = status in _ABOUT_THE_PROMPT and not self.fault
        self.refuses_switch = status in _ABOUT_THE_PROMPT and self.fault == "thinking"
        self.wait = 0.0  # seconds, if the server names them
        with suppress(AttributeError, KeyError, TypeError, ValueError):
            self.wait = float(error.litellm_response_headers["retry-after"])  # type: ignore[attr-defined]


def _fault(status: int | None, text: str) -> str | None:
    for sign in providers.table()["signs"]:
        if status in sign.get("statuses", [status]) and re.search(sign.get("pattern", ""), text, re.IGNORECASE):
            return str(sign["fault"])
    return None


def _without_keys(text: str, model: Model, refused: bool) -> str:
    """Hides every key in the text. A provider that has `refused` one tends to quote its start or its end."""
    secrets = _secrets(model)
    for secret in secrets:
        text = text.replace(secret, "***")
    ends = [end for it in secrets if refused for end in (it[:_QUOTED_LENGTH], it[-_QUOTED_LENGTH:])]
    return _WORD.sub(lambda word: "***" if any(it in word[0] for it in ("**", *ends)) else word[0], text)


def _secrets(model: Model) -> list[str]:
    """The model's key and whatever may be one, as litellm may have taken it from a provider's own variable."""
    others = (value for name, value in os.environ.items() if any(word in name.upper() for word in _SECRET_NAMES))
    headers = (word for it in (model.options.get("extra_headers") or {}).values() for word in str(it).split())
    return [*filter(None, [model.api_key]), *(it for it in (*others, *headers) if len(it) >= _SHORTEST_SECRET)]

"""Which model does which job, and on what terms."""

import json
import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self, get_args

from .. import limits
from ..errors import GaikouError

Job = Literal["understand", "summarize", "reply", "read", "embed"]
JOBS: tuple[Job, ...] = get_args(Job)
CHAT_JOBS = tuple(it for it in JOBS if it != "embed")
SURE = 0.95  # the confidence from which a turn is `sure`, as in rules/weights.tsv
OFF = "off"  # as a job's model, in the environment or a flag

_PREFIX = "GAIKOU_LLM_"
_CONNECTION_OPTIONS = ("api_version", "extra_headers")  # the others are about chat, and `embed` does not share them
_SWITCH = {"1": True, "true": True, "yes": True, "on": True, "0": False, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Model:
    """One job's own model."""

    name: str  # a litellm model string
    api_base: str | None = field(default=None, kw_only=True)
    api_key: str | None = field(default=None, kw_only=True, repr=False)
    options: Mapping[str, Any] = field(default_factory=dict, kw_only=True, repr=False)  # further arguments for litellm


@dataclass(frozen=True)
class LLM:
    """Model settings. `LLM()` has no model, so nothing is sent anywhere."""

    model: str | None = None  # a litellm model string, for every chat job that `jobs` does not name
    api_base: str | None = field(default=None, kw_only=True)
    api_key: str | None = field(default=None, kw_only=True, repr=False)
    options: Mapping[str, Any] = field(default_factory=dict, kw_only=True, repr=False)  # further arguments for litellm
    jobs: Mapping[str, str | Model | None] = field(default_factory=dict, kw_only=True)  # None switches a job off
    timeout: float = field(default=4, kw_only=True)  # seconds for a whole turn
    retries: int = field(default=2, kw_only=True)  # of one call, after an error that may pass
    # A turn is sent for understanding if the rules' confidence is below it: 0 is never, and 1 every turn.
    send_below: float = field(default=SURE, kw_only=True)
    summarize_every: int = field(default=1, kw_only=True)  # messages that no intent covers
    mask: bool = field(default=True, kw_only=True)  # phone and ID numbers, e-mail addresses, passwords and codes
    log: str | os.PathLike[str] | None = field(default=None, kw_only=True)  # a JSON Lines file
    encoder: str | os.PathLike[str] | None = field(default=None, kw_only=True)  # a local one: a hub name or a folder

    def __post_init__(self) -> None:
        if unknown := self.jobs.keys() - set(JOBS):
            raise GaikouError(f"a model has no job {min(unknown)!r}: choose from {', '.join(JOBS)}")
        if self.encoder and self.jobs.get("embed"):
            raise GaikouError("both a local encoder and a model for the job embed are set: keep one of them")
        if not 0 < self.timeout < math.inf:
            raise GaikouError(f"the model's timeout is {self.timeout:g}: give a number of seconds above 0")
        if not 0 <= self.send_below <= 1:
            raise GaikouError(f"send_below is {self.send_below:g}: give 0 (never) to 1 (every turn)")
        if self.retries < 0:
            raise GaikouError(f"the model's retries are {self.retries}: give 0 or more")
        if not 1 <= self.summarize_every <= limits.UNSUMMARIZED:
            raise GaikouError(f"summarize_every is {self.summarize_every}: give 1 to {limits.UNSUMMARIZED}")

    @classmethod
    def from_env(cls, **overrides: Any) -> Self:
        """The settings in the GAIKOU_LLM_ variables and GAIKOU_ENCODER. An override that is not None wins."""
        found: dict[str, Any] = {
            "model": _variable("MODEL"),
            "api_base": _variable("API_BASE"),
            "api_key": _variable("API_KEY"),
            "options": _options("OPTIONS"),
            "log": _variable("LOG"),
            "timeout": _parsed("TIMEOUT", float, "a number of seconds"),
            "retries": _parsed("RETRIES", int, "a whole number"),
            "send_below": _parsed("SEND_BELOW", float, "a number from 0 to 1"),
            "summarize_every": _parsed("SUMMARIZE_EVERY", int, "a whole number"),
            "mask": _parsed("MASK", lambda text: _SWITCH[text.lower()], "true or false"),
        }
        jobs: dict[str, Any] = {it: name for it in JOBS if (name := _variable(f"{it.upper()}_MODEL"))}
        jobs |= overrides.pop("jobs", None) or {}
        jobs = {job: _job(job, it) if isinstance(it, str) else it for job, it in jobs.items()}
        found["encoder"] = chosen_encoder(overrides.pop("encoder", None))
        given = {key: value for key, value in (*found.items(), *overrides.items()) if value is not None}
        return cls(**given, jobs=jobs)


def model_for(llm: LLM, job: Job) -> Model | None:
    """A job's model shares the general address and key only at the same provider, so that no key goes astray."""
    own = llm.jobs.get(job, llm.model if job in CHAT_JOBS else None)
    if not own:
        return None
    model = Model(own) if isinstance(own, str) else own
    general = [llm.model] if llm.model else [it if isinstance(it, str) else it.name for it in llm.jobs.values() if it]
    if model.api_base or any(_provider(it) != _provider(model.name) for it in general):
        return model
    shared = {key: it for key, it in llm.options.items() if job in CHAT_JOBS or key in _CONNECTION_OPTIONS}
    options = {**shared, **model.options}
    return replace(model, api_base=llm.api_base, api_key=model.api_key or llm.api_key, options=options)


def encoder_of(llm: LLM) -> Model | None:
    """The sentence encoder, whether it is local or an endpoint."""
    return Model(os.fspath(llm.encoder)) if llm.encoder else model_for(llm, "embed")


def without_chat(llm: LLM) -> LLM:
    """The same settings with only the sentence encoder left on."""
    return replace(llm, model=None, api_base=None, api_key=None, options={}, jobs={"embed": model_for(llm, "embed")})


def chosen_encoder(given: str | os.PathLike[str] | None) -> str | os.PathLike[str] | None:
    """The local encoder that is given, or else the one in GAIKOU_ENCODER."""
    name = os.environ.get("GAIKOU_ENCODER", "").strip() if given is None else given
    return None if name in ("", OFF) else name


def parse_options(text: str, source: str) -> dict[str, Any]:
    """Reads further arguments for litellm from JSON. Its error quotes nothing, as a header may hold a key."""
    try:
        options = json.loads(text)
    except (ValueError, RecursionError):
        options = None
    if not isinstance(options, dict):
        raise GaikouError(f'{source} is not a JSON object: write it as in {{"max_tokens": 2000}}')
    for name in ("extra_body", "extra_headers"):
        if not isinstance(options.get(name, {}), dict):
            raise GaikouError(f"{name} in {source} is not a JSON object")
    return options


def _options(name: str) -> dict[str, Any]:
    return parse_options(_variable(name) or "{}", _PREFIX + name)


def _provider(name: str) -> str:
    return name.partition("/")[0] if "/" in name else ""


def _variable(name: str) -> str | None:
    return os.environ.get(_PREFIX + name, "").strip() or None


def _parsed(name: str, parse: Any, form: str) -> Any:
    text = _variable(name)
    try:
        return None if text is None else parse(text)
    except (ValueError, KeyError):
        raise GaikouError(f"{_PREFIX}{name} is {text!r}: give {form}") from None


def _job(job: str, name: str) -> Model | None:
    base, key = (_variable(f"{job.upper()}_{part}") for part in ("API_BASE", "API_KEY"))
    return None if name == OFF else Model(name, api_base=base, api_key=key, options=_options(f"{job.upper()}_OPTIONS"))

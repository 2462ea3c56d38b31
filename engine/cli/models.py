"""The flags for model settings, which several commands share."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from ..llm.settings import JOBS, LLM, OFF, chosen_encoder, parse_options


def _flag(name: str, metavar: str | None, text: str) -> Any:
    return typer.Option(name, metavar=metavar, help=text, show_default=False)


def _settings(
    model: Annotated[str | None, _flag("--llm-model", "MODEL", "A litellm model string.")] = None,
    api_base: Annotated[str | None, _flag("--llm-api-base", "URL", "The model's address.")] = None,
    api_key: Annotated[str | None, _flag("--llm-api-key", "KEY", "Its key. GAIKOU_LLM_API_KEY is safer.")] = None,
    options: Annotated[str | None, _flag("--llm-options", "JSON", "Further arguments for litellm.")] = None,
    jobs: Annotated[list[str] | None, _flag("--llm-job", "JOB=MODEL", f"Or JOB={OFF}. For {', '.join(JOBS)}.")] = None,
    timeout: Annotated[float | None, _flag("--llm-timeout", "SECONDS", "For a whole turn; 4 by default.")] = None,
    retries: Annotated[int | None, _flag("--llm-retries", "N", "Of one call; 2 by default.")] = None,
    below: Annotated[float | None, _flag("--llm-send-below", "0..1", "Send turns below it; 0.95 by default.")] = None,
    every: Annotated[int | None, _flag("--llm-summarize-every", "N", "Messages that no intent covers.")] = None,
    log: Annotated[Path | None, _flag("--llm-log", "FILE", "Append each call as a JSON line.")] = None,
    no_mask: Annotated[bool, _flag("--llm-no-mask", None, "Send phone numbers, passwords and such as typed.")] = False,
    encoder: Annotated[str | None, _flag("--encoder", "NAME", "A local sentence encoder: hub name or folder.")] = None,
    no_llm: Annotated[bool, _flag("--no-llm", None, "Call no model but a local encoder, whatever is set.")] = False,
) -> LLM:
    if no_llm:
        return LLM(encoder=chosen_encoder(encoder))
    return LLM.from_env(
        model=model,
        api_base=api_base,
        api_key=api_key,
        options=None if options is None else parse_options(options, "--llm-options"),
        jobs=dict(map(_job, jobs or ())),
        timeout=timeout,
        retries=retries,
        send_below=below,
        summarize_every=every,
        log=log,
        mask=False if no_mask else None,
        encoder=encoder,
    )


def _job(text: str) -> tuple[str, str]:
    job, _, model = text.partition("=")
    if job not in JOBS or not model:
        raise typer.BadParameter(f"write JOB=MODEL, where JOB is one of {', '.join(JOBS)}", param_hint="--llm-job")
    return job, model


def with_model_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command these flags in place of its parameter `llm`."""
    flags = inspect.signature(_settings).parameters
    own = [it for it in inspect.signature(command).parameters.values() if it.name != "llm"]

    @wraps(command)
    def run(**arguments: Any) -> None:
        llm = _settings(**{name: arguments.pop(name) for name in flags})
        command(llm=llm, **arguments)

    run.__signature__ = inspect.Signature([*own, *flags.values()])  # type: ignore[attr-defined]
    run.__annotations__ = {it.name: it.annotation for it in (*own, *flags.values())}
    return run

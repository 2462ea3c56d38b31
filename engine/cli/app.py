"""The commands and their options. Each imports what it needs, so that `--help` loads no engine."""

import datetime as dt
import json
from pathlib import Path
from typing import Annotated, Any

import typer

from .. import limits
from ..llm.settings import LLM
from ..reports.languages import Language
from .drafting import draft
from .evaluating import evaluate
from .language import ReportLanguage
from .models import with_model_flags
from .output import say
from .teaching import lessons, misses, teach

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)

_DOMAIN = typer.Argument(metavar="DOMAIN", help="A YAML file, its folder or a bundled name.")
DomainSource = Annotated[str, _DOMAIN]
ChannelsFile = Annotated[Path | None, typer.Option(metavar="FILE", help="A YAML map of channel to settings.")]


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"gaikou {version('gaikou')}")
        raise typer.Exit


@app.callback()
def gaikou(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """A dialog engine for Chinese customer-service bots that keeps up when the customer changes their mind."""


@app.command()
@with_model_flags
def shell(
    llm: LLM,
    domain: DomainSource = "travel",
    now: Annotated[str | None, typer.Option(metavar="TIME", help="Fix the clock, as in 2026-03-02T10:00.")] = None,
    context: Annotated[str, typer.Option(metavar="JSON", help="What the host knows, as a JSON object.")] = "{}",
    no_domain: Annotated[bool, typer.Option("--no-domain", help="Talk to a model, with only a summary.")] = False,
) -> None:
    """Talk to a domain."""
    moment, known = _moment(now), _context(context)
    from .shell import talk

    talk(None if no_domain else domain, moment, known, llm)


@app.command()
@with_model_flags
def serve(
    llm: LLM,
    domain: DomainSource = "travel",
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Where to listen.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="With 0, any that is free.")] = 8000,
    store: Annotated[
        str, typer.Option(metavar="URL", envvar="GAIKOU_STORE", help="sqlite:///FILE, redis://HOST or memory://.")
    ] = "sqlite:///gaikou.db",
    workers: Annotated[int, typer.Option(metavar="N", min=1, help="Processes.")] = 1,
    token: Annotated[
        str | None, typer.Option(metavar="TOKEN", envvar="GAIKOU_TOKEN", help="What callers send as a bearer token.")
    ] = None,
    no_auth: Annotated[bool, typer.Option("--no-auth", help="Serve other hosts and proxies with no token.")] = False,
    cors: Annotated[list[str] | None, typer.Option(metavar="ORIGIN", help="Let pages of this origin call it.")] = None,
    expire_after: Annotated[
        float | None, typer.Option(metavar="MINUTES", help="Of idleness, or inf. By default 180 days.")
    ] = None,
    action_timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="For a Python action, or inf.")
    ] = limits.ACTION_TIMEOUT,
    max_body: Annotated[
        int | None, typer.Option(metavar="BYTES", min=1, help="Of any request. By default 1 MB, and 256 MB for a chat.")
    ] = None,
    stateless_actions: Annotated[
        bool, typer.Option("--stateless-actions", help="Carry out confirmed tasks in chats that have no id.")
    ] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Reload when one of the domain's files is saved.")] = False,
    channels: ChannelsFile = None,
) -> None:
    """Serve a domain over HTTP, with the console."""
    from ..channels.registry import load_channels
    from ..server.settings import Settings
    from .serving import Plan, run

    is_local, given = token is None and not no_auth, load_channels(channels) if channels else {}
    settings = Settings(token, tuple(cors or ()), max_body, stateless_actions, is_local, given)
    run(Plan(domain, llm, store, expire_after, action_timeout, settings, watch), host, port, workers)


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to write it.")] = Path(),
    bundled: Annotated[str | None, typer.Option("--from", metavar="NAME", help="Copy this bundled domain.")] = None,
) -> None:
    """Write a small working domain to start from."""
    from .starter import write_starter

    write_starter(folder, bundled)


@app.command()
@with_model_flags
def check(
    llm: LLM,
    domain: Annotated[str | None, _DOMAIN] = None,
    call_models: Annotated[bool, typer.Option("--llm", help="Call each model once, and say what is wrong.")] = False,
    channels: ChannelsFile = None,
) -> None:
    """List a domain's mistakes and warnings, or those of its channels, or try the models."""
    if domain is None and not call_models and not channels:
        raise typer.BadParameter("give a DOMAIN, --llm, --channels or several")
    passed = True
    if domain is not None:
        from .checking import check_domain

        passed = check_domain(domain)
    if channels:
        from .checking import check_channels

        passed &= check_channels(channels)
    if call_models:
        from .model_checking import check_models

        passed &= check_models(llm)
    raise typer.Exit(0 if passed else 1)


@app.command()
@with_model_flags
def replay(
    llm: LLM,
    domain: DomainSource,
    cases: Annotated[Path, typer.Argument(metavar="CASES.jsonl", help="One conversation a line.")],
) -> None:
    """Replay conversations and print a JSON line for each turn."""
    from .replaying import replay_file

    raise typer.Exit(0 if replay_file(domain, cases, llm) else 1)


app.command()(misses)
app.command()(teach)
app.command()(lessons)
app.command("draft")(draft)
app.command("eval")(evaluate)


@app.command()
@with_model_flags
def audit(
    llm: LLM,
    source: Annotated[str, typer.Argument(metavar="LOG.jsonl", help="One conversation a line, or a store's address.")],
    constraint: Annotated[
        list[str] | None, typer.Option(metavar="TEXT", help="What every reply must keep to. Repeat it for more.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON line for each conversation.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write report.html and the JSON there.")] = None,
    nli: Annotated[bool, typer.Option("--nli", help="Also look for contradictions with an NLI model.")] = False,
    nli_model: Annotated[str | None, typer.Option(metavar="NAME", help="A hub name or folder. Implies --nli.")] = None,
    lang: ReportLanguage = Language.ZH,
) -> None:
    """Judge the transcripts of any bot."""
    from ..audit.auditor import Auditor
    from .auditing import audit_log

    auditor = Auditor(constraint or (), nli=nli_model or nli, llm=llm)
    raise typer.Exit(0 if audit_log(auditor, source, as_json, out, lang) else 1)


@app.command()
def schema() -> None:
    """Print the JSON Schema of a domain file."""
    from .starter import schema_text

    say(schema_text())


def _moment(text: str | None) -> dt.datetime | None:
    try:
        return None if text is None else dt.datetime.fromisoformat(text)
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not a time such as 2026-03-02T10:00", param_hint="--now") from None


def _context(text: str) -> dict[str, Any]:
    try:
        context = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise typer.BadParameter(f"not JSON: {error}", param_hint="--context") from None
    if not isinstance(context, dict):
        raise typer.BadParameter('give an object, as in {"customer_id": "c1"}', param_hint="--context")
    return context

"""The options of `gaikou eval`."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ..evaluation.names import FIGURES, LOWER_IS_BETTER, MESSAGE_FIGURES, RULES, RULES_AND_MODEL, STRATEGIES
from ..llm.settings import LLM
from ..reports.languages import Language
from .language import ReportLanguage
from .models import with_model_flags


@with_model_flags
def evaluate(
    llm: LLM,
    domain: Annotated[str, typer.Argument(metavar="DOMAIN", help="A YAML file, its folder or a bundled name.")],
    cases: Annotated[
        Path | None,
        typer.Argument(
            metavar="[CASES]",
            help="Conversations (JSONL, YAML) or first messages (TSV, CSV). Default: the cases beside the domain.",
        ),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the report.")] = Path("gaikou-eval"),
    strategy: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help=f"Of {', '.join(STRATEGIES)}. Default: all.")
    ] = None,
    stress: Annotated[
        int | None, typer.Option(metavar="N", min=3, max=2000, help="Add built conversations of up to N turns.")
    ] = None,
    compare: Annotated[
        Path | None, typer.Option(metavar="DIR", help="An earlier run. Default: the one in --out.")
    ] = None,
    fail_under: Annotated[
        list[str] | None, typer.Option(metavar="[FIGURE=]N", help="Exit with 1 below it. By default joint, or right.")
    ] = None,
    fail_over: Annotated[
        list[str] | None, typer.Option(metavar="FIGURE=N", help="The same above it, as silent=2 or wrong=4.")
    ] = None,
    send_share: Annotated[
        str | None, typer.Option(metavar="PERCENT", help="Print the setting that sends this share of turns to a model.")
    ] = None,
    concurrency: Annotated[
        int, typer.Option(metavar="N", min=1, max=64, help="Conversations with a model at once.")
    ] = 2,
    slots_only: Annotated[bool, typer.Option("--slots-only", help="A task with no slots does not count.")] = False,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Of a file of first messages, as gbk. Default: utf-8.")
    ] = None,
    lang: ReportLanguage = Language.ZH,
) -> None:
    """Score a domain on labelled conversations or first messages, and write a report."""
    messages = cases if cases and _holds_messages(cases) else None
    if messages:
        _refuse(
            {"--stress": stress, "--slots-only": slots_only},
            f"it is for conversations, and {cases} holds first messages",
        )
    else:
        _refuse({"--encoding": encoding}, "it is for a file of first messages; conversations are in UTF-8")
    wanted = _strategies(strategy or (), (RULES, RULES_AND_MODEL) if messages else STRATEGIES)
    figures = MESSAGE_FIGURES if messages else FIGURES
    bounds = [
        *(_bound(it, figures, ceiling=False) for it in fail_under or ()),
        *(_bound(it, figures, ceiling=True) for it in fail_over or ()),
    ]
    share = None if send_share is None else _share(send_share, wanted)
    encoding = _known_encoding(encoding or "utf-8")
    from .message_scoring import score_messages
    from .scoring import Options, score

    options = Options(cases, out, wanted, stress, compare, bounds, concurrency, slots_only, share, lang)
    passed = score_messages(domain, messages, encoding, llm, options) if messages else score(domain, llm, options)
    raise typer.Exit(0 if passed else 1)


def _holds_messages(path: Path) -> bool:
    """Whether the file is a table. Excel saves tab-separated text as .txt, which may also hold JSON Lines."""
    if path.suffix.lower() == ".txt":
        with suppress(OSError), path.open(encoding="utf-8-sig", errors="replace") as file:
            return not file.read(1024).lstrip().startswith("{")
    return path.suffix.lower() in (".tsv", ".tab", ".csv", ".xlsx", ".xls")


def _refuse(given: dict[str, object], cause: str) -> None:
    if option := next((name for name, it in given.items() if it), None):
        raise typer.BadParameter(cause, param_hint=option)


def _strategies(named: Collection[str], known: Collection[str]) -> list[str]:
    if unknown := set(named) - set(known):
        cause = "follows conversations; first messages take" if min(unknown) in STRATEGIES else "is none of"
        raise typer.BadParameter(f"{min(unknown)!r} {cause} {', '.join(known)}", param_hint="--strategy")
    return [it for it in known if not named or it in named]


def _known_encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise typer.BadParameter(f"{name!r} is no encoding; try gbk or utf-16", param_hint="--encoding") from None
    return name


def _share(text: str, strategies: Collection[str]) -> float:
    if RULES not in strategies:
        raise typer.BadParameter(f"it is worked out from the rules: add --strategy {RULES}", param_hint="--send-share")
    with suppress(ValueError):
        if 0 <= (share := float(text.removesuffix("%"))) <= 100:
            return share
    raise typer.BadParameter("give a percentage from 0 to 100, such as 20", param_hint="--send-share")


def _bound(text: str, figures: Collection[str], ceiling: bool) -> tuple[str, float]:
    figure, _, number = text.rpartition("=")
    fitting = [it for it in figures if (it in LOWER_IS_BETTER) == ceiling]
    if not figure and (not ceiling or len(fitting) == 1):
        figure = fitting[0]
    try:
        bound = float(number.removesuffix("%"))
        if not ceiling and 0 < bound < 1:  # it would pass whatever happened
            raise typer.BadParameter(f"give a percentage, such as {100 * bound:g}", param_hint="--fail-under")
        if figure in fitting and bound >= 0:
            return figure, bound
    except ValueError:
        pass
    cause = f"write FIGURE=NUMBER, where FIGURE is one of {', '.join(fitting)}"
    raise typer.BadParameter(cause, param_hint="--fail-over" if ceiling else "--fail-under")

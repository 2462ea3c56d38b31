"""The options of `gaikou eval`."""

from pathlib import Path
from typing import Annotated

import typer

from ..evaluation.names import FIGURES, LOWER_IS_BETTER, STRATEGIES
from ..llm.settings import LLM
from .models import with_model_flags


@with_model_flags
def evaluate(
    llm: LLM,
    domain: Annotated[str, typer.Argument(metavar="DOMAIN", help="A YAML file, its folder or a bundled name.")],
    cases: Annotated[
        Path | None, typer.Argument(metavar="[CASES]", help="JSON Lines or YAML. Default: those beside the domain.")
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
        list[str] | None, typer.Option(metavar="[FIGURE=]N", help="Exit with 1 below it. The default figure is joint.")
    ] = None,
    fail_over: Annotated[
        list[str] | None, typer.Option(metavar="FIGURE=N", help="The same above it, as silent=2.")
    ] = None,
    concurrency: Annotated[
        int, typer.Option(metavar="N", min=1, max=64, help="Conversations with a model at once.")
    ] = 2,
    slots_only: Annotated[bool, typer.Option("--slots-only", help="A task with no slots does not count.")] = False,
) -> None:
    """Score a domain on labelled conversations, and write a report."""
    if unknown := set(strategy or ()) - set(STRATEGIES):
        raise typer.BadParameter(f"{min(unknown)!r} is none of {', '.join(STRATEGIES)}", param_hint="--strategy")
    bounds = [
        *(_bound(it, ceiling=False) for it in fail_under or ()),
        *(_bound(it, ceiling=True) for it in fail_over or ()),
    ]
    from .scoring import Options, score

    wanted = [it for it in STRATEGIES if not strategy or it in strategy]
    raise typer.Exit(
        0 if score(domain, llm, Options(cases, out, wanted, stress, compare, bounds, concurrency, slots_only)) else 1
    )


def _bound(text: str, ceiling: bool) -> tuple[str, float]:
    figure, _, number = text.rpartition("=")
    fitting = [it for it in FIGURES if (it in LOWER_IS_BETTER) == ceiling]
    try:
        bound = float(number.removesuffix("%"))
        if not ceiling and 0 < bound < 1:  # it would pass whatever happened
            raise typer.BadParameter(f"give a percentage, such as {100 * bound:g}", param_hint="--fail-under")
        if (figure or "joint") in fitting and bound >= 0:
            return figure or "joint", bound
    except ValueError:
        pass
    cause = f"write FIGURE=NUMBER, where FIGURE is one of {', '.join(fitting)}"
    raise typer.BadParameter(cause, param_hint="--fail-over" if ceiling else "--fail-under")

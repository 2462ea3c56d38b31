"""The options of `gaikou draft`."""

from pathlib import Path
from typing import Annotated

import typer

from ..llm.settings import LLM
from .models import with_model_flags


@with_model_flags
def draft(
    llm: LLM,
    target: Annotated[
        str, typer.Argument(metavar="FOLDER", help="Where to write a new domain, or the domain to widen.")
    ],
    about: Annotated[str, typer.Option(metavar="TEXT", help="A paragraph about the business.")] = "",
    files: Annotated[
        list[Path] | None,
        typer.Option(
            "--from",
            metavar="FILE",
            help="A description (.txt, .md), an FAQ sheet (.csv, .xlsx) or chats (.jsonl). Repeat it for more.",
        ),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Of a CSV sheet, as gbk. Default: utf-8.")
    ] = None,
    widen: Annotated[bool, typer.Option("--widen", help="Print a diff that adds examples and synonyms.")] = False,
    write: Annotated[bool, typer.Option("--write", help="With --widen, also apply the diff.")] = False,
) -> None:
    """Have a model draft a domain, or more wordings for one."""
    if write and not widen:
        raise typer.BadParameter("it goes with --widen; a new domain is always written", param_hint="--write")
    if not (widen or about.strip() or files):
        raise typer.BadParameter("give --about TEXT or --from FILE for a new domain, or --widen for one that you have")
    from ..drafting.asking import Asker
    from ..drafting.sources import read_sources
    from .lines import complain_line

    asker, sources = Asker(llm), read_sources(about, files or (), encoding)
    if widen and sources.sheet:
        raise typer.BadParameter("to widen a sheet, name it in the domain's `faq_from`", param_hint="--from")
    for note in sources.notes:
        complain_line(note)
    from .draft_writing import write_new_domain
    from .widening import widen_domain

    passed = widen_domain(target, sources, asker, write) if widen else write_new_domain(Path(target), sources, asker)
    raise typer.Exit(0 if passed else 1)

"""The options of `gaikou misses`, `gaikou teach` and `gaikou lessons`."""

from typing import Annotated, Any

import typer

from .. import limits

DomainSource = Annotated[str, typer.Argument(metavar="DOMAIN", help="A YAML file or its folder.")]
StoreAddress = Annotated[
    str | None,
    typer.Option(
        "--store", metavar="URL", envvar="GAIKOU_STORE", help="The server's. Default: gaikou.db, if it is here."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print a JSON line for each.")]


def misses(
    domain: DomainSource,
    store: StoreAddress = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, max=limits.LISTED, help="Groups.")] = 20,
    as_json: AsJson = False,
) -> None:
    """List what the bot failed to understand or answer, the most frequent first."""
    from .lesson_lines import print_misses, teacher_of

    with teacher_of(domain, store, needs_store=True) as teacher:
        print_misses(teacher.misses(limit), as_json)


def teach(
    domain: DomainSource,
    texts: Annotated[list[str], typer.Argument(metavar="TEXT...", help="A customer's words.")],
    intent: Annotated[str | None, typer.Option(metavar="NAME", help="They ask for this intent.")] = None,
    faq: Annotated[str | None, typer.Option(metavar="QUESTION", help="They ask this FAQ entry, or its id.")] = None,
    value: Annotated[str | None, typer.Option(metavar="SLOT=VALUE", help="They are a synonym of this value.")] = None,
    answer: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The first is a new question, with this answer.")
    ] = None,
    ignore: Annotated[bool, typer.Option("--ignore", help="There is nothing to learn from them.")] = False,
    group: Annotated[
        bool, typer.Option("--group", help="Take each with its group of misses, and its proposal.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what would change.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Save even if other cases change.")] = False,
    store: StoreAddress = None,
) -> None:
    """Teach the bot what some words mean."""
    slot, equals, held = (value or "").partition("=")
    if value and not (slot and equals and held):
        raise typer.BadParameter("write SLOT=VALUE, as in size=XL", param_hint="--value")
    given: dict[str, Any] = {"intent": intent, "faq": faq, "answer": answer, "ignore": ignore, "value": held}
    target = {key: it for key, it in given.items() if it}
    if len(target) > 1 or not (target or group):
        raise typer.BadParameter("give one of --intent, --faq, --value, --answer and --ignore")
    from .lesson_lines import teach_texts, teacher_of

    with teacher_of(domain, store, needs_store=group) as teacher:
        is_done = teach_texts(teacher, texts, target | ({"slot": slot} if slot else {}), group, dry_run, yes)
    raise typer.Exit(0 if is_done else 1)


def lessons(
    domain: DomainSource,
    undo: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Take this lesson back. Repeat it for more.")
    ] = None,
    store: StoreAddress = None,
    as_json: AsJson = False,
) -> None:
    """List what the bot has been taught, or take a lesson back."""
    from .lesson_lines import print_lessons, teacher_of, undo_lessons

    with teacher_of(domain, store, needs_store=False) as teacher:
        if undo:
            undo_lessons(teacher, undo)
        else:
            print_lessons(teacher.lessons(), as_json)

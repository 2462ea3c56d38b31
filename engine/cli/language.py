"""The option that says which language a report is written in."""

from typing import Annotated

import typer

from ..reports.languages import Language

ReportLanguage = Annotated[
    Language, typer.Option("--lang", envvar="GAIKOU_LANG", case_sensitive=False, help="The language of the report.")
]

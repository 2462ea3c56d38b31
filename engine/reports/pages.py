"""Fills the templates."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from .languages import Language
from .phrases import Phrases

LONGEST_LIST = 300  # entries, so that the page still opens


def render(template: str, lang: Language, /, **data: Any) -> bytes:
    """Makes a page from templates/, whose words come from `t`. All data is escaped."""
    return _environment(lang).get_template(template).render(data).encode(errors="backslashreplace")


@cache
def _environment(lang: Language) -> Environment:
    environment = Environment(
        loader=PackageLoader("gaikou.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(t=Phrases(lang), most=LONGEST_LIST)
    return environment

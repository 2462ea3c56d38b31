"""Fills the templates."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined


def render(template: str, /, **data: Any) -> bytes:
    """A page from templates/. All data is escaped."""
    return _environment().get_template(template).render(data).encode(errors="backslashreplace")


@cache
def _environment() -> Environment:
    loader = PackageLoader("gaikou.reports")
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)

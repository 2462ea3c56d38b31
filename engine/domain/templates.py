"""Sandboxed Jinja for a domain's templates and conditions. A user's text only ever enters as a variable."""

import datetime as dt
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache, partial
from types import MappingProxyType
from typing import Any

from jinja2 import ChainableUndefined, Template, Undefined, meta, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

# The variable that holds the function which words a value (a date as 3月4日) as it is printed.
WORDER = "_word"
_CACHED = 4096
_VARIABLE = re.compile(r"\{\{ (\w+) \}\}")
_JOINED = re.compile(r"\{\{ (\w+) \| join\('(\W)'\) \}\}")


@pass_context
def _finalize(context: Context, value: Any) -> Any:
    if value is None or isinstance(value, Undefined):
        return "" if value is None else str(value)
    return value if isinstance(value, str) else context.get(WORDER, str)(value)


@pass_context
def _days_since(context: Context, day: Any) -> Any:
    """Whole days from a date, a datetime or an ISO string until today."""
    if day is None or isinstance(day, Undefined):
        return context.environment.undefined(name="days_since")
    now: dt.datetime = context["now"]
    moment = dt.datetime.fromisoformat(str(day))
    return (now.date() - (moment.astimezone(now.tzinfo) if moment.tzinfo else moment).date()).days


class _Gap(ChainableUndefined):
    """May be tested for, but not printed or listed. A key of the host's context may be left out, as it is no result."""

    def __str__(self) -> str:
        return "" if isinstance(self._undefined_obj, MappingProxyType) else self._fail_with_undefined_error()

    def __iter__(self) -> Iterator[Any]:
        return iter(str(self))


@cache
def environment(undefined: type[Undefined] = ChainableUndefined) -> ImmutableSandboxedEnvironment:
    sandbox = ImmutableSandboxedEnvironment(undefined=undefined, finalize=_finalize)
    sandbox.filters["days_since"] = _days_since
    return sandbox


def has_tags(source: str) -> bool:
    return "{{" in source or "{%" in source or "{#" in source


@lru_cache(_CACHED)
def compile_template(source: str, whole: bool = False) -> Template:
    """Raises jinja2.TemplateSyntaxError."""
    return (environment(_Gap) if whole else environment()).from_string(source)


@lru_cache(_CACHED)
def compile_condition(source: str) -> Callable[..., Any]:
    """Raises jinja2.TemplateSyntaxError."""
    return environment().compile_expression(source)


@lru_cache(_CACHED)
def variables(source: str) -> frozenset[str]:
    """The names that a template reads."""
    return frozenset(meta.find_undeclared_variables(environment().parse(source)))


def condition_variables(condition: str) -> frozenset[str]:
    return variables(as_template(condition))


def as_template(condition: str) -> str:
    return "{{ " + condition + " }}"


def render(source: str, scope: Mapping[str, Any]) -> str:
    return _run(compile_template(source), {**environment().globals, **scope})


def render_whole(source: str, scope: Mapping[str, Any], optional: Iterable[str]) -> str:
    """Raises jinja2.UndefinedError where it would come out with a gap, other than for an `optional` name."""
    blanks = dict.fromkeys(optional, ChainableUndefined())
    return _run(compile_template(source, whole=True), {**environment().globals, **blanks, **scope})


def _run(template: Template, scope: dict[str, Any]) -> str:
    """As `Template.render`, without its copying of the globals through a ChainMap, which costs most of its time."""
    return "".join(template.root_render_func(template.new_context(scope, shared=True))).strip()


def trusted(source: str) -> Callable[[dict[str, Any]], str]:
    """A built-in template. A reply takes some twenty, so those that only join their variables do without Jinja."""
    plain = _VARIABLE.sub(r"{\1}", source)
    if "{{" not in plain and "{%" not in plain:
        return plain.format_map
    if joined := _JOINED.fullmatch(source):
        return lambda scope: joined[2].join(map(str, scope[joined[1]]))
    return partial(_run, compile_template(source))


def fixed_parts(source: str) -> list[str]:
    """The stretches of a template between its tags."""
    return [part for _, kind, text in environment().lex(source) if kind == "data" and (part := text.strip())]

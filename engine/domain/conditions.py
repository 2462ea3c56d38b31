"""Works out a `when`, part by part, so that what is not known yet can never make it hold."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from jinja2 import Undefined, UndefinedError, nodes
from jinja2.environment import TemplateExpression

from ..language.times import DAY_PARTS
from ..support.logs import log
from .templates import as_template, environment

Path = tuple[Any, ...]  # order.status is ("order", "status")
Scope = Mapping[str, Any]
# Says whether a part that cannot be worked out might hold. It is given the name that is absent, if that is the cause.
Doubt = Callable[[str | None], bool]

_ASKS_IF_KNOWN = ("defined", "undefined", "default", "d")
_ORDERING = ("lt", "lteq", "gt", "gteq")


def holds(condition: str, scope: Scope) -> bool:
    """Whether it holds whatever its unknown parts turn out to be."""
    return might_hold(condition, scope, lambda _: False)


def might_hold(condition: str, scope: Scope, doubt: Doubt) -> bool:
    def value(part: _Part, wanted: bool) -> bool:
        """`wanted` is the value that would make the whole condition hold."""
        match part.node:
            case nodes.Not():
                return not value(part.operands[0], not wanted)
            case nodes.And():
                return all(value(it, wanted) for it in part.operands)
            case nodes.Or():
                return any(value(it, wanted) for it in part.operands)
        try:
            return part.truth(scope, wanted)
        except _Unknown as unknown:
            return doubt(unknown.name) == wanted
        except Exception as error:
            log.error("The condition %r cannot be worked out: %r", condition, error)
            return doubt(None) == wanted

    whole = _parsed(condition)
    if whole.is_known(scope):  # in one go, which is quicker
        with suppress(Exception):
            return bool(whole.compiled(scope))
    return value(whole, True)


def compared_names(condition: str, ordering_only: bool) -> set[str]:
    """The names that it compares, but for those that it takes apart as a range or compares with a part of the day."""
    names = set()
    for comparison in environment().parse(as_template(condition)).find_all(nodes.Compare):
        vague = any(it.value in tuple(DAY_PARTS) for it in comparison.find_all(nodes.Const))
        if not vague and (not ordering_only or any(it.op in _ORDERING for it in comparison.ops)):
            names |= {path[0] for path in _paths(comparison) if not {"min", "max", "values"} & set(path[1:2])}
    return names


def required_value(condition: str) -> tuple[str, str] | None:
    """The name and the text in a condition that is just name == 'text'."""
    found = re.fullmatch(r"""\s*(\w+)\s*==\s*(['"])([^'"]+)\2\s*""", condition)
    return (found[1], found[3]) if found else None


class _Unknown(Exception):
    def __init__(self, name: str | None) -> None:
        self.name = name


@dataclass
class _Part:
    node: nodes.Expr

    @cached_property
    def operands(self) -> list["_Part"]:
        return [_Part(it) for it in self.node.iter_child_nodes() if isinstance(it, nodes.Expr)]

    @cached_property
    def _reads(self) -> list[Path]:
        # The context is all there is of it: a key that it lacks will not come later.
        return [it for it in _paths(self.node) if it[0] != "context" and it[0] not in environment().globals]

    @cached_property
    def compiled(self) -> TemplateExpression:
        body = nodes.Template([nodes.Assign(nodes.Name("result", "store"), self.node, lineno=1)], lineno=1)
        return TemplateExpression(environment().from_string(body.set_environment(environment())), False)  # type: ignore[arg-type]

    def is_known(self, scope: Scope) -> bool:
        return all(_known_steps(it, scope) == len(it) for it in self._reads)

    def truth(self, scope: Scope, wanted: bool) -> bool:
        """Raises _Unknown, or whatever the expression does."""
        is_flag = _path(self.node) is not None
        for path in self._reads:
            lacking = len(path) - _known_steps(path, scope)
            # A flag that nobody raised is down. That proves nothing, unless the thing that would carry it is known.
            if is_flag and lacking == 1 and (wanted or len(path) > 1):
                return False
            if lacking and not (lacking == 1 and len(path) > 1 and self._counts_days):
                raise _Unknown(path[0] if lacking == len(path) else None)
        try:
            return bool(self.compiled(scope))
        except UndefinedError:
            if self._counts_days:  # since something that has not happened, such as signing for a parcel
                return not wanted
            raise _Unknown(None) from None

    @cached_property
    def _counts_days(self) -> bool:
        return any(it.name == "days_since" for it in self.node.find_all(nodes.Filter))


@lru_cache(4096)
def _parsed(condition: str) -> _Part:
    output = environment().parse(as_template(condition)).body[0]
    assert isinstance(output, nodes.Output)
    return _Part(output.nodes[0])


def _path(node: nodes.Node) -> Path | None:
    match node:
        case nodes.Name():
            return (node.name,)
        case nodes.Getattr() if start := _path(node.node):
            return (*start, node.attr)
        case nodes.Getitem(arg=nodes.Const(value=key)) if start := _path(node.node):
            return (*start, key)
    return None


def _paths(node: nodes.Node) -> Iterator[Path]:
    """What the expression reads, except where it provides for something being absent, as in `level or 0`."""
    if path := _path(node):
        yield path
    elif isinstance(node, nodes.Or) and isinstance(node.right, nodes.Literal):
        return
    elif not (isinstance(node, nodes.Filter | nodes.Test) and node.name in _ASKS_IF_KNOWN):
        for child in node.iter_child_nodes():
            yield from _paths(child)


def _known_steps(path: Path, scope: Scope) -> int:
    """How far the path leads before it meets nothing."""
    if path[0] not in scope:
        return 0
    item = scope[path[0]]
    for steps, key in enumerate(path[1:], 1):
        if item is None:  # {"order": null} tells nothing about an order
            return steps - 1
        if isinstance(item := environment().getitem(item, key), Undefined):
            return steps
    return len(path)

"""Imports the Python that a domain names. Loading a domain never does."""

import importlib
import importlib.util
import sys
import traceback
import uuid
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from ..errors import DomainError
from .endpoints import endpoints
from .report import refusal, report_on
from .schema import Domain, named_actions

_OWN = "_gaikou_actions_"


def load_actions(domain: Domain, module: ModuleType | None = None) -> dict[str, Callable[..., Any]]:
    """The domain's functions, and a function for each of its webhooks. `module` spares importing its Python again."""
    actions = load_functions(domain, module)
    if not domain.webhooks:
        return actions
    from .webhook_calls import webhook  # httpx takes a while to load

    report = report_on(domain)
    found = endpoints(domain, report)
    if report.problems:
        raise DomainError(report.in_order())
    return actions | {name: webhook(endpoint) for name, endpoint in found.items()}


def load_functions(domain: Domain, module: ModuleType | None = None) -> dict[str, Callable[..., Any]]:
    """The functions that the domain's `action` and `check` keys name, as far as its `actions` module has them."""
    module = module or load_module(domain)
    named = named_actions(domain) if module else ()
    return {name: it for name, _ in named if callable(it := getattr(module, name, None))}


def load_module(domain: Domain) -> ModuleType | None:
    try:
        if path := module_path(domain):
            return _import_file(path)
        return importlib.import_module(domain.actions) if domain.actions else None
    except (Exception, SystemExit) as error:
        raise _import_failure(domain, error) from error


def module_path(domain: Domain) -> Path | None:
    is_file = domain.actions and domain.actions.endswith(".py")
    return (domain.path.parent if domain.path else Path()) / str(domain.actions) if is_file else None


def forget_module(module: ModuleType) -> None:
    """For a file that has been run again. Turns under way keep its functions."""
    if module.__name__.startswith(_OWN):
        sys.modules.pop(module.__name__, None)


def _import_file(path: Path) -> ModuleType:
    name = f"{_OWN}{uuid.uuid4().hex}"  # every domain may call its file actions.py
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec
    module = sys.modules[name] = importlib.util.module_from_spec(spec)  # dataclasses look their module up there
    try:
        # Python would take its cached bytecode for a file that was saved twice within a second.
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except BaseException:
        del sys.modules[name]
        raise
    return module


def _import_failure(domain: Domain, error: BaseException) -> DomainError:
    """Points at the line of the module that failed or, if none ran, at the `actions` key."""
    cause = f"importing `{domain.actions}` failed: {type(error).__name__}: {error}"
    fix = "mend the Python code"
    if isinstance(error, ModuleNotFoundError):
        fix = "install the module or add its folder to PYTHONPATH; a file beside the domain is named with its .py"
    frames = traceback.extract_tb(error.__traceback__)
    if top := next((frame for frame in frames if frame.name == "<module>"), None):
        deepest = [frame for frame in frames if frame.filename == top.filename][-1]
        return refusal(deepest.filename, deepest.lineno, cause, fix)
    if isinstance(error, SyntaxError) and error.filename:
        return refusal(error.filename, error.lineno, cause, fix)
    return refusal(domain.path or domain.name, domain.lines.get(("actions",)), cause, fix)

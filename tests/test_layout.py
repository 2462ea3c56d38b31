"""Imports point one way, and the wheel holds every package."""

import ast
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
ENGINE = ROOT / "engine"
# Each may import only those before it.
LAYERS = """
    errors limits support api language passages reports domain state matching understanding wording policy reply
    llm effects documents audit stores insights pipeline runtime bot channels
    evaluation teaching drafting server cli __init__ __main__
""".split()  # noqa: SIM905


def imported_layers(path):
    package = path.relative_to(ENGINE).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level > len(package):
            yield from [node.module.partition(".")[0]] if node.module else (it.name for it in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_those_below_it(layer):
    allowed = LAYERS[: LAYERS.index(layer) + 1]
    paths = [*ENGINE.glob(f"{layer}.py"), *ENGINE.glob(f"{layer}/**/*.py")]
    assert paths
    assert [(path.name, it) for path in paths for it in imported_layers(path) if it not in allowed] == []


def test_every_module_has_its_layer():
    assert {it.relative_to(ENGINE).parts[0].removesuffix(".py") for it in ENGINE.rglob("*.py")} == set(LAYERS)


def test_every_package_is_listed_for_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]["packages"]
    found = {".".join(("gaikou", *it.parent.relative_to(ENGINE).parts)) for it in ENGINE.rglob("__init__.py")}
    assert set(listed) == found | {"gaikou.rules", "gaikou.domains"}

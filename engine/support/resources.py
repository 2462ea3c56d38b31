"""The files that ship inside the package."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

# Every scalar stays a string, so `no` and `010` mean what they say.
YAML_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def folder(package: str) -> Path:
    """Where `rules` or `domains` is installed."""
    return Path(str(files(f"gaikou.{package}")))


def read_rules(name: str) -> Any:
    """The content of rules/NAME.yaml."""
    return yaml.load((folder("rules") / f"{name}.yaml").read_text(encoding="utf-8"), YAML_LOADER)


rule_file = cache(read_rules)

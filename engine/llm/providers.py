"""Each provider's address and default arguments, from rules/providers.yaml."""

import os
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any
from urllib.parse import urlsplit

import yaml

from ..support.resources import folder

Arguments = Mapping[str, Any]
NO_KEY = "none"  # with no key at all, litellm would send OPENAI_API_KEY


@cache
def table() -> Mapping[str, Any]:
    """The whole file. Unlike the other rules it keeps its types, as `false` and `null` are sent as they are."""
    return dict(yaml.safe_load((folder("rules") / "providers.yaml").read_text(encoding="utf-8")))


def facts(provider: str, address: str = "") -> Mapping[str, Any]:
    """The entry of the address's host, or else of litellm's prefix. Empty if there is none."""
    entries, host = table()["providers"], urlsplit(address).hostname
    by_host: list[Mapping[str, Any]] = [it for it in entries.values() if host in it.get("hosts", ())]
    return by_host[0] if by_host else entries.get(provider, {})


def default_address(provider: str) -> str | None:
    """The address in the provider's own variable, or else its mainland one. None leaves the choice to litellm."""
    entry = facts(provider)
    return os.environ.get(entry.get("variable", "")) or entry.get("address")


def default_key(provider: str) -> str | None:
    """The key in the provider's own variable, or else a stand-in. None leaves the choice to litellm."""
    names = facts(provider).get("key_variables")
    return next(filter(None, map(os.environ.get, names)), NO_KEY) if names else None


def least_thinking(entry: Mapping[str, Any], levels: Sequence[str], options: Arguments) -> Arguments:
    """The arguments with which a model thinks least, or none if the options decide that.

    `levels` are the efforts that litellm lists for the model, from the lowest.
    """
    named = {*options, *(options.get("extra_body") or ())}
    if "no_thinking" not in entry or not named.isdisjoint(table()["thinking_options"]):
        return {}
    return {"reasoning_effort": levels[0]} if levels and "none" not in levels else entry["no_thinking"]


def merged(*layers: Arguments) -> dict[str, Any]:
    """Joins arguments and their `extra_body`. A later layer wins, and None leaves an argument out."""
    body = {key: it for layer in layers for key, it in (layer.get("extra_body") or {}).items()}
    joined = {key: it for layer in layers for key, it in layer.items()} | {"extra_body": body or None}
    return {key: it for key, it in joined.items() if it is not None}

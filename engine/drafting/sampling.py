"""Picks from a long list without chance, so that the same input gives the same prompt."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def spread(items: Sequence[T], most: int) -> list[T]:
    """At most so many of them, at even steps and in their order."""
    count = min(most, len(items))
    return [items[at * len(items) // count] for at in range(count)]

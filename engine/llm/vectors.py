"""What is sent to a sentence encoder, and what is accepted from it."""

from collections.abc import Sequence
from html import unescape
from typing import Any

import numpy as np

from .calls import Messages, Vectors
from .masking import Masks
from .tags import escape, tagged

_LONGEST = 500  # characters; many servers refuse a text of more than 512 tokens
_BLANK = "…"  # and an empty one


def encoder_input(texts: Sequence[str], mask: bool, last_reply: str = "", unsent: str = "") -> Messages:
    """A message for each text, so that the trace and the log show them as they do a prompt."""
    if mask:
        parts = [("message", escape(it)) for it in texts]
        texts = [unescape(it) for _, it in Masks(tagged(parts)).hide_sensitive(parts, escape(unsent), last_reply)]
    return [{"role": "input", "content": it.strip()[:_LONGEST] or _BLANK} for it in texts]


def unit_rows(rows: Any, count: int) -> Vectors:
    """Scales each row to length 1. Raises ValueError or TypeError unless they are `count` usable vectors."""
    vectors = np.asarray(rows, dtype=np.float64)
    if vectors.ndim != 2 or len(vectors) != count:
        raise ValueError(f"the answer is not one vector for each of {count} texts")
    with np.errstate(all="ignore"):
        lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    if not (np.isfinite(lengths).all() and lengths.all()):
        raise ValueError("a vector is zero, or holds a number that is not finite")
    scaled: Vectors = (vectors / lengths).astype(np.float32)
    return scaled

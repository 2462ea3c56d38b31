"""Takes personal details out of a customer's words, since a lesson goes into version control and into prompts."""

import re
from functools import lru_cache

from .. import limits
from ..language.text import normalize
from ..language.value_rules import patterns
from ..llm.sensitive import find_sensitive

MASK = "…"


@lru_cache(4 * limits.MISSES_READ)
def masked(text: str, asked: str = "") -> str:
    """`asked` is the question that it answers, which may be all that marks a password as one."""
    both = normalize(text)
    spans = [(it.start, it.end) for it in find_sensitive(both.typed, asked)]
    for regex in patterns("misses.personal"):
        spans += [it.span(it.lastgroup or 0) for it in regex.finditer(both.folded)]
    hidden = {at for start, end in spans for at in range(start, end)}
    marked = "".join("\0" if at in hidden else it for at, it in enumerate(both.typed))
    return " ".join(re.sub("\0+", MASK, marked).split())

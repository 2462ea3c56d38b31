"""What a clause says a thing is like, on a scale with two ends: 安静 or 吵."""

from functools import cache, lru_cache
from re import Pattern
from typing import NamedTuple

from .wording import compiled, denies, has, pattern, table


class Quality(NamedTuple):
    thing: str  # empty if the clause names none
    scale: str
    end: int

    def opposes(self, other: "Quality") -> bool:
        return (self.thing, self.scale) == (other.thing, other.scale) and self.end != other.end


@lru_cache(1024)
def quality_in(text: str) -> Quality | None:
    """Only where the word ends the clause: in 安静的房间 it picks a thing, and says nothing of one."""
    found = [(it, scale, end) for scale, end, word in _words() if (it := word.search(text))]
    if not found or has("compared", text):
        return None
    word, scale, end = min(found, key=lambda it: it[0].start())
    before = text[: word.start()]
    thing = "".join(filter(str.isalnum, pattern("around_quality").sub("", before)))
    if len(word["word"]) == 1 and not has("graded", before):  # 好 and 多 end many other words
        return None
    if denies(before) or not (thing or len(word["word"]) > 1 or scale not in table("vague_scales")):
        return None
    return Quality(thing, scale, end)


@cache
def _words() -> list[tuple[str, int, Pattern[str]]]:
    ends = ((scale, end, written) for scale, both in table("scales").items() for end, written in enumerate(both))
    return [(scale, end, compiled(f"(?P<word>{written}){{after_quality}}")) for scale, end, written in ends]

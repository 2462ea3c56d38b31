"""What a clause says there is or is not, and what can or cannot be done."""

import re
from typing import NamedTuple

from .wording import compiled, denies, has, matching, pattern, table


class Stance(NamedTuple):
    thing: str
    affirmed: bool
    owner: str = ""  # the words before the verb, which may name whose it is

    def opposes(self, other: "Stance") -> bool:
        """有免费停车场 goes against 没有停车场, but 有停车场 not against 没有免费停车场."""
        yes, no = (self, other) if self.affirmed else (other, self)
        return self.affirmed != other.affirmed and (
            no.thing == yes.thing or (len(no.thing) > 1 and no.thing in yes.thing)
        )


def stances(text: str, question: list[Stance]) -> list[Stance]:
    """A bare 没有 takes its thing from the `question`."""
    text = reworded(text)
    if near := pattern("nearby").search(text):
        following = pattern("nearby_sorts").match(text, near.end())
        sorts = matching("sorts", following[0]) if following else []
        if following and not sorts and (such := pattern("such_as").search(text)):
            sorts = matching("sorts", such[0])
        return [Stance(f"<{it}>", not denies(text[near.start() :]), text[: near.start()]) for it in sorts]
    if pattern("yes_word").match(text):
        return [Stance(it.thing, True) for it in question if len(question) == 1]
    text = pattern("idiom").sub(lambda it: it[0] if has("part_of_thing", it[0]) else " ", text)
    verb = next((it for it in pattern("polar").finditer(text) if not it["bare_no"] or _is_bare_denial(it)), None)
    if verb is None:
        return []
    before, after = text[: verb.start()], text[verb.end() :]
    affirmed = not (verb["no"] or verb["bare_no"])
    if denies(pattern("part_of_thing").sub("", after)):
        return []
    things, owner = _things(after), before
    if not things and not verb["keep"]:
        things, owner = _things(before), ""
    things = [verb["keep"] + it for it in things or [""]] if verb["keep"] else things
    if not things and len(question) == 1:
        things = [question[0].thing]
    return [Stance(it, affirmed, owner) for it in things]


def asked_about(text: str) -> list[Stance]:
    return stances(pattern("either_way").sub("", text), [])


def _is_bare_denial(verb: re.Match[str]) -> bool:
    return not pattern("part_of_thing").match(verb.string, verb.start())


def reworded(text: str, rewordings: str = "rewordings") -> str:
    for old, new in table(rewordings).items():
        text = compiled(old).sub(new, text)
    return text


def _things(text: str) -> list[str]:
    parts = (pattern("around_stance").sub("", it) for it in pattern("and").split(text))
    return [thing for it in parts if (thing := "".join(filter(str.isalnum, it)))]

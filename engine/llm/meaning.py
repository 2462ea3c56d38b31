"""Checks that a reworded reply means what its draft means, as far as words can show. Each raises Unusable."""

import re
from itertools import pairwise, permutations

from ..domain.slot_roles import trip
from ..language.patterns import word_class
from ..language.text import normalize
from ..language.value_rules import any_of, pattern, source
from ..state.model import Task
from ..understanding.analysis.lexicon import Lexicon
from ..understanding.analysis.scanner import scan
from ..wording.words import Words
from .tags import Unusable

_KEPT = 0.7  # the share of a clause's own characters that must survive
_CLAUSE = re.compile(r"[^,，。;；:：!！?？()（）\n]+")


def same_outcome(reply: str, draft: str, carried_out: bool) -> None:
    """`carried_out`: an action has just had its effect, however the draft puts it."""
    for kind in ("done", "removed", "restored"):
        said, meant = (pattern(f"replies.{kind}").search(text) for text in (reply, draft))
        if said and not meant and not (kind == "done" and carried_out):
            raise Unusable(f"it says {said[0]!r}, and nothing of the kind has been carried out")
        if meant and not said:
            raise Unusable(f"it leaves out {meant[0]!r}")
    if _denials(reply) != _denials(draft):
        raise Unusable("it adds or drops a denial")


def same_terms(lexicon: Lexicon, reply: str, authored: str) -> None:
    """What the domain's own templates say, such as 到店支付, must stay, and each figure with its name."""
    folded = normalize(reply).folded
    places = _neighbours(folded)
    for clause in _CLAUSE.findall(authored):
        tokens = scan(lexicon, normalize(clause), typos=False)
        own = "".join(it.text for it in tokens if not (it.is_value or it.is_filler or it.is_edge or it.within("of")))
        own = pattern("replies.done").sub("", own)
        # It must be found in one place, and not be put together from other clauses.
        kept = max(([it in near for it in own if not it.isascii()] for near in places), key=sum, default=[])
        if kept and sum(kept) < _KEPT * len(kept):
            raise Unusable(f"it does not keep {clause!r}")
    for name, figure in re.findall(r"([^\W\d]{2})(\d[\d.]*)", normalize(authored).folded):
        others = re.findall(rf"{name}[^\W\d]?(\d[\d.]*)", folded)
        if others and figure not in others and not name.endswith(tuple(word_class("calendar_unit"))):
            raise Unusable(f"it gives another figure for {name!r}")


def same_direction(words: Words, task: Task, reply: str) -> None:
    ends, change = trip(words.scene.intent(task)), source("replies.change")
    for slot, other in permutations(ends) if ends and task.value(ends[0].name) != task.value(ends[1].name) else ():
        value, cues = task.value(slot.name), any_of(set(other.before) - set(slot.before))
        # 改到杭州 and 从杭州改为… say a change back.
        if isinstance(value, str) and re.search(rf"(?<!{change}){cues}{re.escape(value)}(?!{change})", reply):
            raise Unusable(f"it makes {value!r} the {other.name}")


def _neighbours(text: str) -> list[str]:
    """Each clause with the next."""
    return ["".join(pair) for pair in pairwise([*_CLAUSE.findall(text), ""])]


def _denials(text: str) -> int:
    return len(pattern("replies.denial").findall(pattern("replies.no_denial").sub("", text)))

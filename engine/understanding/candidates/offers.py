"""What the assistant has named, and the user takes up (就它吧, 第二个, 电话多少), and searches that start over."""

import re
from collections.abc import Iterator

from ...state.model import Offered, Task
from ..analysis.clauses import Clause
from ..analysis.tokens import Declared
from ..situation import NEW, Situation
from .candidate import Candidate
from .ordered_choices import position


def propose(now: Situation) -> Iterator[Candidate]:
    for offer in now.state.offers:
        rivals = [it for it in now.state.offers if (it.intent, it.slot) == (offer.intent, offer.slot)]
        tasks = (it for it in now.live if it.intent == offer.intent)
        task = max(tasks, key=lambda it: it.touched, default=Task(NEW, offer.intent))
        slot = now.scene.slot(task, offer.slot)
        for clause in now.clauses[:4]:
            evidence = list(_evidence(now, clause, offer, rivals))
            yield Candidate(now.analysis.span_of(clause), "take_offer", task, "offered", slot, offer.value, evidence)


def _evidence(now: Situation, clause: Clause, offer: Offered, rivals: list[Offered]) -> Iterator[str]:
    name, reply = str(offer.value), now.state.last_reply
    alone = f"alone={len(rivals) == 1}"
    yield from (alone, f"{alone}:just_named={name in reply}", f"{alone}:clause:{min(clause.index, 2)}")
    for at in (at for it in clause.tokens if (at := position(it)) is not None):
        yield f"position:{rivals[at:][:1] == [offer]}"
    words = [it.typed for it in clause.tokens if len(it.text) > 1 and (it.is_value or it.symbol == "<word>")]
    parts = re.split(r"\W+", reply)
    by_piece = [it for it in rivals if any(word in str(it.value) for word in words)]
    described = [it for it in rivals if any(word in part and str(it.value) in part for word in words for part in parts)]
    for how, meant in (("piece", by_piece), ("described", described)):
        if meant:
            yield f"{how}:{'this' if meant == [offer] else 'among' if offer in meant else 'other'}:{alone}"
    for token in now.analysis.values:
        for it in (it for it in token.all(Declared) if it.intent == offer.intent):
            yield f"says_a_value:same_slot={it.slot == offer.slot}:same_value={it.value == offer.value}"
    yield from (f"message:{it}" for it in sorted(now.meanings))

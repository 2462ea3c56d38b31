"""Which slot a reply in someone else's words asks for."""

import re

from rapidfuzz import fuzz

from ..domain.schema import Slot
from ..language.text import bare
from ..language.value_rules import any_of, pattern, source
from ..state.model import Question, Task
from ..wording.words import Words
from .questions import word_question

_SENTENCE = re.compile(r"[^。！？!?\n]+[。！？!?]*")
_SAME_QUESTION = 70  # out of 100
_FEW_VALUES = 20


def sentences(text: str) -> list[str]:
    return _SENTENCE.findall(text)


def asked_slots(words: Words, task: Task, reply: str) -> list[str]:
    """Those that its last question comes nearest to. Empty if it asks for none."""
    said = sentences(reply)
    last = max((at for at, it in enumerate(said) if it[-1] in "？?"), default=len(said) - 1)
    asking = "".join(said[last:])
    if not pattern("replies.asking").search(asking):
        return []
    plain = bare(asking)
    scores = {it.name: _likeness(words, task, it, plain) for it in words.scene.intent(task).slots.values()}
    best = max([_SAME_QUESTION, *scores.values()])
    return [name for name, score in scores.items() if score == best]


def _likeness(words: Words, task: Task, slot: Slot, asking: str) -> float:
    """How near the words come to the slot's own question, out of 100. Pointing at the slot counts as much again."""
    usual = word_question(words, Question("slot", task.id, slot.name), task.id)[0]
    names = [bare(it) for it in (slot.label, *slot.aliases)]
    forms = [any_of([*names, *(it[-2:] for it in names if slot.type == "text")])]
    forms.append(source("replies.how_many") + any_of(slot.units))
    forms.append(any_of(slot.before) + source("replies.where"))
    forms.append(f"{source('replies.where')}.{{0,3}}{any_of(slot.after)}")
    if slot.type in ("date", "time", "phone", "money"):
        forms.append(source(f"replies.which_{slot.type}"))
    listed = len(slot.values) <= _FEW_VALUES and sum(bare(it) in asking for it in slot.values) > 1
    return fuzz.partial_ratio(bare(usual), asking) + 100 * (listed or bool(re.search("|".join(forms), asking)))

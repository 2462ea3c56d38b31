"""The things that a user may tell any bot: which of them a value fills, and which a question asks for."""

from dataclasses import dataclass, replace
from functools import cache

from .reading import Clause, Sentence
from .values import Mention
from .wording import compiled, has, holds, pattern, table


@dataclass(frozen=True)
class Slot:
    """An entry of `slots` in rules/audit.yaml, which explains the fields."""

    name: str
    kind: str
    label: str
    loosely: str = ""
    asks: str = ""
    needs: str = ""
    recall: str = ""
    before: str = ""
    after: str = ""
    covers: str = ""
    wish: str = ""
    fixed: str = ""

    def named_in(self, text: str) -> bool:
        return holds(self.label, text) or holds(self.loosely, text)


@cache
def all_slots() -> list[Slot]:
    return [Slot(name, **fields) for name, fields in table("slots").items()]


def named(text: str) -> list[Slot]:
    return _narrowest([it for it in all_slots() if it.named_in(text)])


def filled(clause: Clause, expected: list[Slot]) -> list[tuple[Slot, Mention]]:
    """The slot of each value. One that is `expected` needs no words around its value."""
    found = []
    for value in clause.values or _bare_name(clause, expected):
        if value.kind == "people" and has("children", clause.text):
            continue
        if value.kind in ("people", "count") and has(
            "part_of_party", clause.text[max(0, value.start - 3) : value.end + 3]
        ):
            continue
        slots = _narrowest([it for it in all_slots() if it.kind == value.kind and _is_marked(it, clause, value)])
        wanted = [it for it in expected if it.kind == value.kind or (value.kind == "number" and _is_numeric(it))]
        if wanted and not any(it.needs or it.before or it.named_in(clause.text) for it in slots):
            slots = wanted
        if slots and (value.kind != "number" or len(clause.values) == 1):
            found.append((slots[0], replace(value, kind=slots[0].kind)))
    return found


def asked(sentence: Sentence, clause: Clause) -> list[Slot]:
    """What a clause of the assistant's asks the user to say."""
    text = clause.text
    requests = has("requesting", text) or has("untold", text)
    inquires = has("wh", text) or has("trailing", text)
    offers = has("offering", text) and not has("untold", text)
    wishes = has("wishing", text) and (clause.asks or requests)
    slots = []
    for slot in all_slots():
        if any(it.kind == slot.kind for it in clause.values) and not holds(slot.asks, text):
            continue  # a read-back
        by_words = holds(slot.asks, text) and _is_put_to_user(sentence, clause)
        by_label = _is_object(slot, text) and (requests or inquires or wishes) and not offers
        if by_words or by_label or (wishes and holds(slot.loosely, text)):
            slots.append(slot)
    return _narrowest(slots)


def _is_object(slot: Slot, text: str) -> bool:
    """Whether the label stands for its value, as it does not in 订单有什么问题."""
    return any(pattern("after_label").match(text, it.end()) for it in compiled(slot.label).finditer(text))


def _is_put_to_user(sentence: Sentence, clause: Clause) -> bool:
    if has("any_at_all", clause.text):
        return False
    return "?" in sentence.text or has("requesting", sentence.text) or has("to_user", clause.text)


def _is_numeric(slot: Slot) -> bool:
    return slot.kind in ("money", "people", "rating", "nights", "age")


def _is_marked(slot: Slot, clause: Clause, value: Mention) -> bool:
    if slot.before:
        before, after = clause.text[: value.start], clause.text[value.end :]
        return holds(slot.before, before) or compiled(slot.after).match(after) is not None
    return not slot.needs or holds(slot.needs, clause.text) or slot.named_in(clause.text)


def _bare_name(clause: Clause, expected: list[Slot]) -> list[Mention]:
    found = pattern("bare_name").match(clause.text) if any(it.kind == "name" for it in expected) else None
    return [Mention("name", *found.span("v"), found["v"])] if found else []


def _narrowest(slots: list[Slot]) -> list[Slot]:
    covered = {it.covers for it in slots}
    return [it for it in slots if it.name not in covered]

"""Values that are said in so many words: declared choices, codes, cities, phones and amounts."""

from collections.abc import Iterator

from ...api.json_values import Value, ends, is_range
from ...domain.schema import Slot
from ...domain.slot_roles import counts_children, is_name
from ...language.patterns import word_class
from ...language.spans import City, Phone, Quantity
from ...language.text import fold
from ...language.units import conversion, usual_word
from ...language.value_rules import entry
from ...state.model import Task
from ...state.validator import against_value
from ..analysis.spans import Span
from ..analysis.tokens import Declared, Token
from ..situation import Situation
from .candidate import Candidate, level

Fit = tuple[Slot, Value, list[str]]
_SHORTEST_CODE = 4


def propose(now: Situation) -> Iterator[Candidate]:
    for token in now.analysis.values:
        span = now.analysis.span_of(token)
        owner = span.tokens[0]
        seen_as = "token" if owner is token else f"in_{owner.symbol}" if len(span.tokens) < 2 else "cut"
        for task in now.targets:
            for slot, value, evidence in fits(now, token, task):
                evidence = [*evidence, f"seen_as:{seen_as}:{level(len(token.text), 1, 2)}"]
                evidence += _beside_own_value(span, task, evidence[0]) if slot.type == "number" else []
                yield Candidate(span, "set", task, "hint" if slot.type == "text" else slot.type, slot, value, evidence)
    yield from _malformed_codes(now)


def _beside_own_value(span: Span, task: Task, fit: str) -> list[str]:
    """鲈鱼15条 counts the fish, whatever its measure word."""
    sides = {"after": span.before[-1:], "before": span.after[:2]}
    declared = {side: [it for one in tokens for it in one.all(Declared)] for side, tokens in sides.items()}
    named = (side for side, found in declared.items() if any(it.intent == task.intent for it in found))
    return [it for side in named for it in (f"{side}_own_value", f"{side}_own_value:{fit}")]


def fits(now: Situation, token: Token, task: Task) -> Iterator[Fit]:
    slots, by_type = now.intent(task).slots, now.index.of(task.intent).by_type
    own = [it for it in token.all(Declared) if it.intent == task.intent]
    for it in own:
        # Of names that differ only in form, the one as typed.
        if it.value == token.typed or not any(one.slot == it.slot and one.value == token.typed for one in own):
            offered = [f"in_last_reply:{it.value in now.state.last_reply}"] if is_name(slots[it.slot]) else []
            yield slots[it.slot], it.value, [*_of_declared(now, token, it), *offered]
    for city in token.all(City)[:1]:
        yield from ((slot, city.name, []) for slot in by_type.get("city", ()))
    for phone in token.all(Phone)[:1]:
        yield from ((slot, phone.written, []) for slot in by_type.get("phone", ()))
    for quantity in () if Phone in token.by_kind else token.all(Quantity):
        for slot in (*by_type.get("number", ()), *by_type.get("money", ())):
            if found := amount(quantity, slot):
                yield slot, found[0], _of_amount(token, quantity, slot, *found)


def _of_declared(now: Situation, token: Token, reading: Declared) -> list[str]:
    negation = f"needs_negation:{now.analysis.span_of(token).negated}"
    facts = {negation: reading.negated, "recalled": reading.recalled, "also_a_name": bool(token.intents)}
    return [f"symbol:{token.symbol}", *(name for name, holds in facts.items() if holds)]


def amount(quantity: Quantity, slot: Slot) -> tuple[Value, str] | None:
    """What it is worth in the slot, and how well its measure word fits."""
    unit = quantity.unit
    if slot.type == "money" and quantity.yuan is not None:
        is_count = not quantity.is_money and ends(quantity.value)[-1] >= 100  # 两万 分十二期
        return (quantity.value, "bare") if is_count else (quantity.yuan, "money" if quantity.is_money else "cents")
    if (value := quantity.in_units({fold(it): factor for it, factor in slot.units.items()})) is not None:
        return value, "declared"
    if not slot.units and (value := quantity.in_units(implied_units(slot))) is not None:
        return value, "in_label"
    days = Quantity((quantity.months or 0) * 30, min(word_class("day_unit")))
    if quantity.months and (value := days.in_units(slot.units or implied_units(slot))) is not None:
        return value, "month_as_days"
    if quantity.is_fraction and slot.type == "money":
        return None
    nights = Quantity(quantity.value, min(word_class("night_unit")))
    if unit in word_class("day_unit") and (value := nights.in_units(slot.units or implied_units(slot))) is not None:
        return value, "day_as_night"
    if not unit or unit in word_class("vague_unit"):
        return quantity.value, "vague" if unit else "bare"
    own = next(iter(slot.units or implied_units(slot)), "")
    if slot.type == "money" or (own and (quantity.is_money or _is_time(unit) != _is_time(own))):
        return None
    said, declared = _unit_kind(unit), _unit_kind(own)
    return None if own and said == "labels" != declared else (quantity.value, f"{said}_for_{declared}")


def _is_time(unit: str) -> bool:
    one = Quantity(1, unit)
    return bool(one.minutes or one.days or one.months) or usual_word(unit) in word_class("night_unit")


def implied_units(slot: Slot) -> dict[str, float]:
    """A number labelled 天数 or 人数 needs no `units`."""
    if counts_children(slot):
        return dict.fromkeys(word_class("person_unit"), 1)
    word = max((it for it in word_class("label_unit") if it in slot.label), key=lambda it: (len(it), it), default="")
    return {word: 1} if word else {}


def _unit_kind(unit: str) -> str:
    unit = usual_word(unit)
    if not unit or conversion(unit, min(word_class("person_unit"))):
        return "people" if unit else "none"
    kinds = (it for it in ("counting", "labels", "scaled") if unit in entry(f"units.{it}"))
    return next(kinds, "money" if Quantity(0, unit).is_money else "other")


def _of_amount(token: Token, quantity: Quantity, slot: Slot, value: Value, how: str) -> list[str]:
    found = [f"unit:{how}", f"symbol:{token.symbol}"]
    if how != "declared":
        found += [f"unit:{how}:{quantity.unit}", f"unit:{how}:label={slot.label[-2:]}"]
        found.append(f"unit:{how}:slot_has_unit={bool(slot.units or implied_units(slot))}")
        # A number that is surely this slot's goes there to be refused with a reason.
        found += ["out_of_bounds"] if how != "money" and against_value(slot, [value] if slot.many else value) else []
    size = "range" if is_range(value) else level(value, 1, 9, 99, 9999)
    return [*found, f"size:{how}:{size}"]


def _malformed_codes(now: Situation) -> Iterator[Candidate]:
    """A code of the wrong form goes to the slot that was asked for all the same, to be refused with a reason."""
    if not now.asked or now.asked[1].type not in ("pattern", "phone"):
        return
    for token in now.analysis.words:
        is_code = token.symbol in ("<word>", "<number>") and token.text.isascii() and not token.text.isalpha()
        if is_code and len(token.text) >= _SHORTEST_CODE and not token.all(Declared):
            task, slot = now.asked
            span = now.analysis.span_of(token)
            yield Candidate(span, "set", task, slot.type, slot, token.typed, ["seen_as:token:>2"])

"""What a mention would be worth as the value of a given slot."""

import datetime as dt
from typing import NamedTuple

from ..api.json_values import Value, is_range, is_single, items
from ..domain.schema import Intent, Slot
from ..domain.slot_roles import counts_people, head, trip
from ..language.patterns import word_class
from ..language.spans import City, DateReading, Phone, Quantity, TimeReading, find_spans
from ..language.text import fold
from ..state.model import Task
from ..state.validator import against_value
from .lexicon import is_head
from .mentions import Mention, is_article, naming
from .tokens import Declared, FreeText, SlotName, Token
from .work import IMPOSSIBLE, Work

# The types of slot that each kind of reading can fill.
_READ_AS: dict[type, tuple[str, ...]] = {
    DateReading: ("date",),
    TimeReading: ("time",),
    Quantity: ("number", "money"),
    City: ("city",),
    Phone: ("phone",),
    SlotName: ("bool",),
}


class Fit(NamedTuple):
    value: Value
    weak: bool = False  # a bare number, which could count anything
    guessed: bool = False


def fit(work: Work, mention: Mention, intent: Intent, slot: Slot, task: Task | None = None) -> Fit | None:
    token = mention.token
    expected = bool(mention.names and mention.naming(intent, slot)) or work.is_asked(task, slot)
    if token.means("any") and not token.is_value:
        return Fit({"any": True}) if _is_meant(work, mention, intent, slot, task) else None
    if (Declared in token.by_kind or FreeText in token.by_kind) and (own := _own(mention, intent, slot)):
        return own if token.symbol != "<number>" or expected or _is_code(mention, intent, slot, task) else None
    if token.means("there", "nearby") and (intent.name, slot.name) in work.lexicon.districts:
        return _district(work, mention, slot)
    if slot.type in ("number", "money"):
        return _number(work, mention, intent, slot, task)
    if slot.type == "date":
        return _date(work, mention, slot, task, expected)
    if slot.type == "time":
        return _time(work, mention, slot, task, expected)
    if slot.type == "city":
        city = token.first(City)
        return Fit(city.name) if city else _there(work, task) if token.means("there") else None
    if slot.type == "bool":
        return Fit(not mention.negated) if SlotName(intent.name, slot.name) in token.readings else None
    if slot.type == "phone" and (phone := token.first(Phone)):
        return Fit(phone.digits)
    # A code of the wrong form goes to its slot all the same, to be refused with a reason.
    is_code = token.symbol in ("<word>", "<number>") and len(token.text) > 3
    return Fit(token.typed, weak=True) if slot.type in ("pattern", "phone") and expected and is_code else None


def fitting(work: Work, mention: Mention, intent: Intent, task: Task | None = None) -> list[tuple[Slot, Fit]]:
    """The slots that could take it. Where its slot is named, only that one."""
    found = [(slot, it) for slot in _worth_trying(mention, intent) if (it := fit(work, mention, intent, slot, task))]
    if not mention.names or len(found) < 2:
        return found
    named = max(mention.naming(intent, slot) for slot, _ in found)
    return [(slot, it) for slot, it in found if mention.naming(intent, slot) == named]


def _worth_trying(mention: Mention, intent: Intent) -> list[Slot]:
    """Most slots can be ruled out by their type alone."""
    token = mention.token
    if intent.name not in mention.slots:
        if token.is_value and token.symbol != "<number>" and not token.means("there", "nearby"):
            types = {name for kind in token.by_kind for name in _READ_AS.get(kind, ())}
            readings: list[Declared | FreeText] = [*token.all(Declared), *token.all(FreeText)]
            own = {it.slot for it in readings if it.intent == intent.name}
            slots = [it for it in intent.slots.values() if it.type in types or it.name in own]
        else:
            slots = list(intent.slots.values())
        mention.slots[intent.name] = slots
    return mention.slots[intent.name]


def holders(work: Work, mention: Mention, tasks: list[Task] | None = None) -> list[tuple[Task, Slot, Value]]:
    """Where this very value is held."""
    found = [
        (task, slot, it.value)
        for task in (work.state.live if tasks is None else tasks)
        for slot, it in fitting(work, mention, work.intent(task), task)
        if it.value in items(task.value(slot.name)) or (slot.type == "bool" and slot.name in task.slots)
    ]
    role = max((mention.role(slot) for _, slot, _ in found), default=0)
    return [(task, slot, value) for task, slot, value in found if mention.role(slot) == role]


def _is_meant(work: Work, mention: Mention, intent: Intent, slot: Slot, task: Task | None) -> bool:
    if mention.names:
        return bool(mention.naming(intent, slot))
    words = [it.text for it in mention.clause.tokens if it.symbol == "<word>"]  # 区 in 哪个区都行
    hinted = [
        one
        for one in intent.slots.values()
        if any(word in name for word in words for name in (one.label, *one.aliases))
    ]
    return slot in hinted if len(hinted) == 1 else work.is_asked(task, slot)


def _own(mention: Mention, intent: Intent, slot: Slot) -> Fit | None:
    token = mention.token
    for text in token.all(FreeText):
        if (text.intent, text.slot) == (intent.name, slot.name):
            words = fold(token.typed)
            hints = (value for value, synonyms in slot.values.items() if words in map(fold, (value, *synonyms)))
            return Fit(next(hints, token.typed), guessed=text.guessed)
    own = [it for it in token.all(Declared) if (it.intent, it.slot) == (intent.name, slot.name)]
    usable = [it for it in own if mention.negated or not it.negated]
    # After a negation, 冰 is 去冰 rather than "anything but 冰". Of names that differ only in form, the one as typed.
    best = max(usable, key=lambda it: (it.negated, it.value == token.typed), default=None)
    return Fit(best.value, guessed=best.guessed) if best else None


def _is_code(mention: Mention, intent: Intent, slot: Slot, task: Task | None) -> bool:
    """Whether a number that has a code's form is that code, though nothing names the slot."""
    held = task is not None and task.value(slot.name) == mention.token.typed
    number = mention.token.all(Quantity)[0].value
    counted = (other for other in intent.slots.values() if other.type in ("number", "money"))
    counts = any(not against_value(other, _as_held(other, number)) for other in counted)
    named = any(naming(mention.names, intent, other) for other in intent.slots.values())
    return held or bool(mention.role(slot)) or not (counts or named)


def is_positive(mention: Mention) -> bool:
    """Whether it gives a value, negated or not: 别放糖 is 无糖, and 不要宝宝椅 is false."""
    token = mention.token
    return not mention.negated or not token.is_value or any(it.negated for it in token.all(Declared))


def _number(work: Work, mention: Mention, intent: Intent, slot: Slot, task: Task | None) -> Fit | None:
    quantity = mention.token.first(Quantity)
    if quantity is None or mention.token.all(Phone):
        return None
    if quantity.is_money and slot.type == "money":
        return Fit(quantity.value)
    if (value := quantity.in_units({fold(unit): factor for unit, factor in slot.units.items()})) is not None:
        return Fit(value)
    named, asked = bool(mention.naming(intent, slot)), work.is_asked(task, slot)
    if quantity.unit and quantity.unit not in word_class("vague_unit"):
        takes_any = slot.type == "number" and not slot.units and (named or asked or quantity.unit in slot.label)
        return Fit(quantity.value) if takes_any and not quantity.is_money else None
    following = [token for token in mention.clause.after(mention.token) if not token.is_filler]
    if (
        slot.units.keys() & word_class("classifier")
        and not counts_people(slot)
        and head(intent)
        and any(is_head(work.lexicon, it) for it in following[:3])
    ):
        return Fit(quantity.value, weak=True) if quantity.unit or slot.units.keys() & set(following[0].text) else None
    if is_article(mention.token) and not (named or asked or mention.marked or mention.clause.has("either")):
        return None
    counts_other = bool(quantity.unit) and (slot.type == "money" or _counts_other(following, intent, slot))
    if counts_other or (mention.token.symbol not in ("<number>", "<count>") and not (named or asked)):
        return None
    bounded = slot.type == "money" and is_range(quantity.value)
    is_object = any(
        it.within("verb", "change") or it.intents or it.means("more", "less")
        for it in mention.clause.before(mention.token)[-1:]
    )
    clear = bounded or not mention.clause.residue or (is_object and not any(it.unknown for it in following[:1]))
    alone = clear and not mention.names and not against_value(slot, _as_held(slot, quantity.value))
    taken = task is not None and (task.id, slot.name) in work.given and not mention.marked  # 十二枝，别超过三百五
    return Fit(quantity.value, weak=True) if named or asked or (alone and not taken) else None


def _as_held(slot: Slot, value: Value) -> Value:
    return [value] if slot.many else value


def _counts_other(following: list[Token], intent: Intent, slot: Slot) -> bool:
    """两个 in 找两个安静的酒店."""
    if following and SlotName(intent.name, slot.name) in following[0].readings:
        return any(token.is_value or token.intents for token in following[1:3])
    return any(token.symbol in ("<word>", "<task>", "<name>", "<slot>") for token in following)


def _reread(mention: Mention, suffix: str) -> list[object]:
    """A bare number that answers "which day?" or "what time?"."""
    if mention.token.symbol != "<number>" or any(it.unknown for it in mention.clause.after(mention.token)[:1]):
        return []
    text = mention.token.text + min(word_class(suffix))
    return [span.reading for span in find_spans(text) if span.end - span.start == len(text)]


def _date(work: Work, mention: Mention, slot: Slot, task: Task | None, expected: bool) -> Fit | None:
    own = mention.token.first(DateReading)
    guesses = _reread(mention, "day_suffix") if expected and not own else []
    reading = own or next((it for it in guesses if isinstance(it, DateReading)), None)
    if reading is None or (reading.needs_anchor and mention.token.all(Declared)):  # 隔天 may be how often
        return None
    today = work.draft.scene.now.date()
    points = any(it.means("outbound", "return_trip") or it.intents for it in mention.clause.before(mention.token))
    if reading.needs_anchor or (reading.relative and points and mention.clause.holds("of")):
        anchor = _date_in_mind(work, task, mention)
        if anchor is None:
            return None
        today = anchor
    held = task.slots.get(slot.name) if task else None
    value = reading.resolve(today, held.value if held else None, slot.direction == "past")
    returns = task is not None and any(it.rule == "return_trip" for it in task.slots.values())
    out = _date_in_mind(work, task, mention) if returns and reading.first and reading.first.floats else None
    if out and is_single(value) and str(value) < out.isoformat():  # 下周一去，周五回 is the Friday after that Monday
        value = reading.resolve(out)
    return Fit(value or IMPOSSIBLE, weak=own is None)


def _others_first(work: Work, task: Task | None) -> list[Task]:
    return sorted(work.state.live, key=lambda other: (task is not None and other.id == task.id, -other.touched))


def _date_in_mind(work: Work, task: Task | None, mention: Mention) -> dt.date | None:
    """The day that 那天 counts from: that of the task named in front of it, or else of the latest other one."""
    named = [name for it in mention.clause.before(mention.token)[-1:] for name in it.intents]
    for other in sorted(_others_first(work, task), key=lambda it: it.intent not in named):
        for slot in work.slots(other):
            if slot.type == "date" and is_single(value := other.value(slot.name)):
                return dt.date.fromisoformat(value)
    return None


def _there(work: Work, task: Task | None) -> Fit | None:
    """那边 is where the latest other task goes to, or is in."""
    for other in _others_first(work, task):
        ends = trip(work.intent(other))
        for slot in ends[1:] if ends else work.slots(other):
            if slot.type == "city" and is_single(value := other.value(slot.name)):
                return None if task and other.id == task.id else Fit(value)
    return None


def _district(work: Work, mention: Mention, slot: Slot) -> Fit | None:
    """附近 is where the task named in front of it is, or else the latest one. The last reply may have said where."""
    named = [name for it in mention.clause.before(mention.token)[-2:] for name in it.intents]
    tasks = sorted(_placed(work), key=lambda it: (it.intent not in named, -it.touched))
    held = [[it.value(name) for name in it.slots if (it.intent, name) in work.lexicon.districts] for it in tasks]
    said = [value for value in slot.values if value in work.state.last_reply]
    for values in (*held[:1], said if len(said) == 1 else [], *held[1:]):
        if values and is_single(values[0]) and values[0] in slot.values:
            return Fit(values[0])
    return None


def _placed(work: Work) -> list[Task]:
    """The tasks as this message found them, and those to which it has given a district."""
    given = {
        it.id
        for it in work.state.live
        for slot in it.slots
        if (it.id, slot) in work.given and (it.intent, slot) in work.lexicon.districts
    }
    return [
        *(it for it in work.draft.before.live if it.id not in given),
        *(it for it in work.state.live if it.id in given),
    ]


def _time(work: Work, mention: Mention, slot: Slot, task: Task | None, expected: bool) -> Fit | None:
    own = mention.token.first(TimeReading)
    guesses = _reread(mention, "hour_suffix") if expected and not own else []
    reading = own or next((it for it in guesses if isinstance(it, TimeReading)), None)
    if reading is None:
        return None
    held = task.slots.get(slot.name) if task else None
    if task and held and work.just_given(task, slot.name) and not mention.marked:
        # One thought in pieces: 八点, then 晚上的.
        was_bare = all(it.reading.bare for it in find_spans(fold(held.words)) if isinstance(it.reading, TimeReading))
        if was_bare and (refined := reading.refine(held.value)):
            return Fit(refined)
    if held and not mention.marked and _says_more(mention) and reading.refine(held.value) == held.value:
        return Fit(held.value)  # 晚上有灯的吧 does not blur 18:00
    return Fit(reading.resolve(held.value if held else None) or IMPOSSIBLE, weak=own is None)


def _says_more(mention: Mention) -> bool:
    return any(it.symbol in ("<word>", "<slot>") for it in mention.clause.after(mention.token))


def slots_for(work: Work, mention: Mention, task: Task) -> list[Slot]:
    return [slot for slot, _ in fitting(work, mention, work.intent(task), task)]

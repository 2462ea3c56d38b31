"""Values and tasks in Chinese."""

import datetime as dt
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from ..api.json_values import Value, is_single, items, tidy
from ..api.slot_values import Excluded, NoPreference, Range, typed
from ..domain import templates
from ..domain.schema import Slot, base_unit
from ..domain.slot_roles import head, trip
from ..language.patterns import word_class
from ..state.carts import is_of_order
from ..state.model import State, Task, label_key
from ..state.scene import Scene
from ..support.logs import log
from ..support.resources import rule_file


def phrase(key: str, /, **variables: Any) -> str:
    """An entry of rules/wording.yaml."""
    return _wording(key)(variables)


@cache
def _wording(key: str) -> Callable[[dict[str, Any]], str]:
    return templates.trusted(rule_file("wording")[key])


class Words:
    """With `iso`, dates are written in full, for text that must stand alone."""

    def __init__(self, scene: Scene, state: State, iso: bool = False) -> None:
        self.scene, self.state, self.iso = scene, state, iso

    def authored(self, template: str | None, task: Task | None = None) -> str | None:
        """A template of the domain. None if there is none or it fails, so that the default can stand in."""
        if template is None:
            return None
        try:
            return templates.render(template, {**self.scene.scope(task), templates.WORDER: self.typed})
        except Exception:
            log.exception("The template %r failed", template)
            return None

    def result(self, task: Task) -> str | None:
        """The intent's `reply`. None if there is none, or if it would come out with a gap."""
        intent = self.scene.intent(task)
        if intent.reply is None:
            return None
        try:
            scope = {**self.scene.scope(task), templates.WORDER: self.typed}
            return templates.render_whole(intent.reply, scope, optional=intent.slots)
        except Exception as error:
            log.error("The `reply` of the intent %r cannot be said: %r", intent.name, error)
            return None

    def standard(self, key: str) -> str:
        """A phrase that the domain's `replies` may replace."""
        return self.authored(getattr(self.scene.domain.replies, key, None)) or phrase(key)

    def typed(self, value: Any, unit: str = "") -> str:
        if isinstance(value, list | tuple):
            return phrase("list", items=[self.typed(item, unit) for item in value])
        if isinstance(value, Range):
            return self._range(value, unit)
        if isinstance(value, Excluded):
            return phrase("excluded", values=self.typed(value.values, unit))
        if isinstance(value, NoPreference | bool):
            return phrase("any" if isinstance(value, NoPreference) else str(value).lower())
        if isinstance(value, dt.datetime):
            return self.typed(value.date()) + self.typed(value.time())
        if isinstance(value, dt.date):
            key = "date" if value.year == self.scene.now.year else "date_with_year"
            return value.isoformat() if self.iso else phrase(key, year=value.year, month=value.month, day=value.day)
        if isinstance(value, dt.time):
            return value.strftime("%H:%M")
        return f"{tidy(value)}{unit}" if isinstance(value, int | float) else str(value)

    def _range(self, value: Range, unit: str) -> str:
        low, high = (None if end is None else self.typed(end, unit) for end in (value.min, value.max))
        if low and high:
            return phrase("between", low=low.removesuffix(unit), high=high)
        is_amount = isinstance(value.max if low is None else value.min, int | float)
        if low:
            return phrase("at_least" if is_amount else "not_before", low=low)
        return phrase("at_most" if is_amount else "not_after", high=high)

    def value(self, slot: Slot, value: Value, weekday: bool = False) -> str:
        if label := self.label(slot, value):
            return phrase(
                "labelled" if self.iso else "chosen", label=label, value=value, is_code=slot.type == "pattern"
            )
        if type(value) is str and slot.type not in ("date", "time"):
            return value
        if isinstance(value, bool) and is_fact(slot):
            return phrase("so" if value else "not_so")
        if slot.type == "attachment":
            return phrase("attachment", count=len(items(value)))
        own = base_unit(slot)
        if len(own) > 1 and any(own in other.values for other in self._beside(slot)):
            own = ""  # another slot says which unit it is, such as a currency
        plain = typed(slot.type, value)
        text = self.typed(plain, phrase("money_unit") if slot.type == "money" else own)
        if weekday and isinstance(plain, dt.date) and not self.iso:
            return phrase("date_with_weekday", date=text, weekday=phrase("weekdays")[plain.weekday()])
        return text

    def label(self, slot: Slot, value: Value) -> str:
        """What the action that lists the slot's choices calls this one."""
        return self.state.labels.get(label_key(slot.name, value), "") if slot.choices else ""

    def _beside(self, slot: Slot) -> Iterable[Slot]:
        slots = (intent.slots for intent in self.scene.domain.intents.values())
        return next((it.values() for it in slots if it.get(slot.name) is slot), ())

    def pair(self, slot: Slot, value: Value) -> str:
        text = self.value(slot, value, weekday=True)
        if isinstance(value, bool):
            return _stated(slot.label, value) if is_fact(slot) else phrase("flag", label=slot.label, value=text)
        if not self.iso and self._speaks_for_itself(slot, value):
            return text
        # 原因质量问题 runs two phrases into one.
        is_worded = not self.iso and slot.type in ("text", "choice") and is_single(value) and not text[0].isascii()
        return phrase("worded_slot" if is_worded else "slot", label=slot.label, value=text)

    def _speaks_for_itself(self, slot: Slot, value: Value) -> bool:
        """Nobody says 颜色黑色 or 数量2件."""
        if not is_single(value) or (slot.type == "number" and not base_unit(slot)):
            return False
        if self.label(slot, value) or slot.label in rule_file("wording")["plain_labels"]:
            return True
        rivals = (it for it in self._beside(slot) if it is not slot and value in it.values)
        return slot.type == "choice" and len(value) > 1 and value[-1] in slot.label and not any(rivals)

    def details(self, task: Task, slots: list[str] | None = None, notes: tuple[str, ...] | None = None) -> str:
        values = self.scene.values(task)
        pairs = [self.pair(self.scene.slot(task, it), values[it]) for it in values if slots is None or it in slots]
        pairs += [phrase("note", text=text) for text in (task.notes if notes is None else notes)]
        return phrase("comma").join(pairs)

    def whole(self, task: Task) -> str:
        label, details = self.scene.intent(task).label, self.details(task)
        return phrase("task", label=label, details=details) if details else label

    def name(self, task: Task) -> str:
        """What a task is called in a sentence: 火车票, or 杭州到上海的火车票 when there are two."""
        intent = self.scene.intent(task)
        called = noun(intent.label)
        kin = [
            it for it in self.state.tasks if it.intent == task.intent and (it.status != "cancelled" or it.id == task.id)
        ]
        if len(kin) < 2:
            return called
        names = [self._own_name(it, called) for it in kin if it.id != task.id]
        own = self._own_name(task, called)
        if own and own not in names:
            return own
        if intent.cart:  # 第2件毛衣
            unit = next(filter(None, map(base_unit, intent.slots.values())), "")
            alike = (it for it in kin if it.id < task.id and own in (None, self._own_name(it, called)))
            return phrase("numbered_line", number=1 + sum(1 for _ in alike), unit=unit, thing=own or "")
        return phrase("numbered_task", number=1 + sum(it.id < task.id for it in kin), noun=called)

    def _own_name(self, task: Task, called: str) -> str | None:
        intent = self.scene.intent(task)
        if (main := head(intent)) and is_single(task.value(main.name)):
            return str(task.value(main.name))
        if intent.key and is_single(task.value(intent.key[0])):
            key = task.value(intent.key[0])
            return phrase("keyed_task", key=self.label(intent.slots[intent.key[0]], key) or key, noun=called)
        ends = [task.value(slot.name) for slot in trip(intent) or ()]
        return (
            phrase("trip_task", start=ends[0], end=ends[1], noun=called) if ends and all(map(is_single, ends)) else None
        )

    def name_if_needed(self, task: Task, slots: Iterable[str] = ()) -> str:
        """No line of a cart is named for slots of the whole order."""
        if slots and all(is_of_order(self.scene, task, it) for it in slots):
            return ""
        return self.name(task) if any(it.id != task.id for it in self.state.live) else ""

    def slot_of(self, task: Task, slot: str) -> str:
        return phrase("task_slot", task=self.name_if_needed(task, [slot]), label=self.scene.slot(task, slot).label)


def is_fact(slot: Slot) -> bool:
    """Whether a yes-or-no slot states something (已打疫苗) rather than asks for it."""
    return slot.type == "bool" and slot.label.startswith(tuple(word_class("stating")))


def _stated(label: str, holds: bool) -> str:
    """有电梯 or 没有电梯, for 是否有电梯."""
    lead, (so, not_so) = next((it, both) for it, both in rule_file("wording")["stated"].items() if label.startswith(it))
    return f"{so if holds else not_so}{label.removeprefix(lead)}"


def starts_with_verb(label: str) -> bool:
    verbs = word_class("verb") | word_class("light_verb") | word_class("noun_verb")
    return label.startswith((*verbs, *rule_file("wording")["verbs"]))


def noun(label: str) -> str:
    """火车票 for 订火车票. 订座 and 开发票 read well as they are."""
    verbs = (verb for verb in word_class("noun_verb") if label.startswith(verb))
    rest = label.removeprefix(max(verbs, key=len, default=""))
    return rest if len(rest) > 1 else label

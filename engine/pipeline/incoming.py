"""Parts the customer's own words from what a platform has sent with them: cards, links, faces and files."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from ..api.json_values import CARD_KEYS, CARDS, Value
from ..domain.schema import Slot, all_slots
from ..domain.slot_roles import ends_something, names_a_thing
from ..language.patterns import word_class
from ..language.text import bare, fold, normalize
from ..language.value_rules import entry, expanded, pattern, patterns
from ..state.carts import open_cart
from ..state.model import State, Task
from ..state.scene import Scene
from ..understanding.analysis.tokens import Declared
from ..understanding.reader import Reader

_CARD_LENGTH = 300  # characters that are read of one
_MOST_CARDS = 5
_CODE, _MARK = re.compile(r"[\w-]{6,}"), re.compile(r"[^\w-]")


@dataclass
class Incoming:
    text: str
    files: list[Mapping[str, str]]
    cards: list[str] = field(default_factory=list)  # the text of each
    talk: list[str] = field(default_factory=list)  # what the parts that were taken out call for

    @property
    def is_wordless(self) -> bool:
        return bool(self.cards or self.talk) and not any(map(str.isalnum, self.text))

    def take_out(self, regex: re.Pattern[str]) -> list[str]:
        text = normalize(self.text)
        spans = [it.span() for it in regex.finditer(text.folded)]
        if spans:
            edges = [0, *(at for span in spans for at in span), len(text.typed)]
            self.text = " ".join(
                text.typed[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)
            ).strip()
        return [text.typed[start:end] for start, end in spans]


def unwrap(scene: Scene, state: State, text: str, attachments: Sequence[Mapping[str, str]]) -> Incoming:
    cards = [it for it in attachments if it["type"] in CARDS and not _is_asked_for(scene, state, it)]
    found = Incoming(text, [it for it in attachments if it not in cards])
    found.cards = [" ".join(it.get(key, "") for key in CARD_KEYS) for it in cards]
    is_wanted_whole = _is_wanted_whole(scene, state, text)
    if scene.domain.intents and not is_wanted_whole:
        found.cards += [card for regex in patterns("platforms.cards") for card in found.take_out(regex)]
    if pattern("platforms.puzzled").fullmatch(fold(text)):
        found.text, found.talk = "", ["puzzled"]
    elif not is_wanted_whole and not scene.domain.chat:
        faces, files = (found.take_out(pattern(f"platforms.{it}")) for it in ("face", "placeholder"))
        kinds = ["nothing_to_read"] if files and not found.files else ["face"] if faces else []
        found.talk += [it for it in kinds if it != "face" or not (found.cards or any(map(str.isalnum, found.text)))]
    has_carts = any(it.cart for it in scene.domain.intents.values())
    names_lines = has_carts and pattern("cart.lines_and_total").search(fold(found.text)) is not None
    if (names_lines or open_cart(scene, state)) and found.take_out(pattern("cart.total")):
        found.talk.append("total")
    if ending := _ending_unwanted(scene, state, found.text):
        found.text, found.talk = (entry("edits.giving_up"), []) if ending.status == "open" else ("", ["keep"])
    elif _gives_up_a_change(scene, state, found.text):
        found.text = entry("edits.giving_up")
    if has_carts and not is_wanted_whole:
        found.text = _restated(found.text)
    return found


def named_in(reader: Reader, scene: Scene, cards: list[str]) -> dict[str, Value]:
    """By slot name. Where the cards name two orders or two products, they name none."""
    values: dict[str, set[Value]] = {}
    for card in cards[:_MOST_CARDS]:
        # An address may hold the order's number, and quotes would make a title one word.
        text = pattern("platforms.url").sub(lambda it: " ".join(_CODE.findall(it[0])), card[:_CARD_LENGTH])
        text = _MARK.sub(" ", text)
        for it in (it for token in reader.analyse(State(), text).tokens for it in token.all(Declared)):
            intent = scene.domain.intents[it.intent]
            if names_a_thing(scene.domain, intent, intent.slots[it.slot]) and not it.negated:
                values.setdefault(it.slot, set()).add(it.value)
    return {slot: it.pop() for slot, it in values.items() if len(it) == 1}


def _is_asked_for(scene: Scene, state: State, attachment: Mapping[str, str]) -> bool:
    """A bare link may be the file that a slot wants."""
    slot = _asked(scene, state)
    return slot is not None and slot.type == "attachment" and attachment.keys() == {"type", "url"}


def _is_wanted_whole(scene: Scene, state: State, text: str) -> bool:
    """Whether a link or a face may be part of a value."""
    if (slot := _asked(scene, state)) and slot.type == "text" and not slot.choices and any(map(str.isalnum, text)):
        return not pattern("platforms.face").fullmatch(fold(text))
    links = pattern("platforms.url").findall(text)
    slots = all_slots(scene.domain) if links else ()
    return any(re.fullmatch(it.regex, link) for it in slots if it.regex for link in links)


def _asked(scene: Scene, state: State) -> Slot | None:
    question = state.question
    task = state.find(question.task) if question else None
    return scene.slot(task, question.slot) if task and question and question.slot else None


def _ending_unwanted(scene: Scene, state: State, text: str) -> Task | None:
    """The task, such as 取消预约, that a bare 不取消了 or 留着吧 is against."""
    task = max(state.tasks, key=lambda it: it.touched, default=None)
    if task is None or state.has_effect(task) or task.status == "done" or not ends_something(scene.intent(task)):
        return None
    return task if pattern("edits.keeping").fullmatch(bare(text)) else None


def _gives_up_a_change(scene: Scene, state: State, text: str) -> bool:
    """In a task that is itself a change, such as 改地址, 算了还是寄原来的 wants none of it. Nor does 不换了 of 换货."""
    task = state.find(state.focus)
    is_change = task is not None and not state.has_effect(task) and scene.intent(task).label[0] in word_class("change")
    found = pattern("edits.as_it_was").fullmatch(bare(text)) if is_change else None
    return bool(task and found and scene.intent(task).label.startswith(found["verb"] or ""))


def _restated(message: str) -> str:
    for regex, plainer in _restatements():
        message = regex.sub(plainer, message)
    return message


@cache
def _restatements() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(expanded("cart", regex)), plainer) for regex, plainer in entry("cart.restated")]

"""What the user has told the bot, and what they have taken back."""

from collections import defaultdict, deque
from dataclasses import dataclass, replace
from functools import partial

from .reading import Clause, Message, Sentence, sort_in, terms
from .revisions import bare_figure, revises
from .slots import Slot, filled, named
from .values import Mention
from .wording import captured, has, holds, pattern

_KEPT = 20  # values of one slot, and withdrawn words: the work for a message must not grow with the conversation


@dataclass(frozen=True)
class Given:
    message: int
    quote: str
    value: Mention | None = None
    sort: str = ""  # a budget for a hotel is none for a dinner
    words: str = ""  # of a fact that has no slot, while it is sure to stand

    def holds(self, value: Mention) -> bool:
        return self.value is not None and self.value.same(value)


class Givens:
    def __init__(self) -> None:
        recent = partial(deque[Given], maxlen=_KEPT)
        self.given: dict[Slot, deque[Given]] = defaultdict(recent)
        self.withdrawn: dict[Slot, deque[Given]] = defaultdict(recent)
        self.offered: dict[str, deque[Given]] = defaultdict(recent)  # by kind: named by the bot, or only asked about
        self.told: dict[str, Given] = {}  # by label: facts that have no slot
        self.given_up: dict[str, Given] = {}  # by word
        self.expected: list[Slot] = []  # what the bot has just asked for
        self.reply: Message | None = None  # the bot's latest
        self._sort = ""
        self.last = ""  # the user's latest message

    def hear(self, message: Message) -> None:
        if message.role != "user":
            self.offer(message)
            return
        self.last = message.text
        self.given_up = {word: it for word, it in self.given_up.items() if word not in message.text}
        if has("afresh", message.text):
            self.forget([it for it in self.given if not it.fixed or it.kind == "code"], message.index)
        if has("undoing", message.text):  # which values hold again is anyone's guess
            self.forget(list(self.given), message.index)
        changes = has("change", message.text)
        self.told = {label: replace(it, words="") if changes else it for label, it in self.told.items()}
        for sentence in message.sentences:
            self._sort = sort_in(sentence.text) or self._sort
            about: list[Slot] = []
            for clause in sentence.clauses:
                about = named(clause.text) or about
                revised = revises(message, clause, self.reply)
                self._take(message.index, sentence, clause, about, changes or revised, revised)
                self._take_words(message.index, clause)
        self.expected = []

    def in_force(self, slot: Slot, sentence: Sentence) -> list[Given]:
        sort = sort_in(sentence.text) or (self._sort if slot.wish else "")
        slots = [it for it in self.given if it.kind == "city"] if slot.name == "city" else [slot]
        return [it for each in slots for it in self.given[each] if not (sort and it.sort) or it.sort == sort]

    def offer(self, message: Message) -> None:
        for clause in message.clauses:
            for value in clause.values:
                self.offered[value.kind].append(Given(message.index, clause.quote, value))

    def forget(self, slots: list[Slot], before: int | None = None) -> None:
        """With `before`, what was given in that message or since is kept."""
        for slot in slots:
            kept = [it for it in self.given[slot] if before is not None and it.message >= before]
            self.given[slot] = deque(kept, _KEPT)
            self.withdrawn[slot].clear()

    def _take(
        self, index: int, sentence: Sentence, clause: Clause, about: list[Slot], changes: bool, revised: bool
    ) -> None:
        expected = [*about, *self.expected, *(self._changeable(clause) if changes else [])]
        values = filled(clause, expected)
        if revised and not values:
            values = list(bare_figure(clause, self._latest()))[:1]
        if not values:  # the reply may know better what a bare 一千八 was for
            self.offered["number"].extend(Given(index, clause.quote, it) for it in clause.values if it.kind == "number")
            self._doubt_withdrawals(clause)
        for slot, value in values:
            sort = "" if slot.fixed else sort_in(clause.text if has("overall", clause.text) else sentence.text)
            given = Given(index, clause.quote, value, sort)
            if _is_dropped(clause, value):
                self._withdraw(slot, given, [it for it in self.given[slot] if it.holds(value)])
            elif has("remark", clause.text) or (value.kind in ("people", "count") and has("relative", clause.text)):
                self.offered[value.kind].append(given)
            else:
                self._give(slot, given, value, changes)
        if has("relative", clause.text) and not has("to_value", clause.text):
            self.forget([it for it in self.given if it.kind in ("people", "count", "date", "time", "nights")], index)
        if has("change", clause.text) or has("indifferent", clause.text):
            # 我想改日期 leaves the date open. The old value is kept, in case the new one follows.
            for slot in set(named(clause.text)) - {slot for slot, _ in values}:
                self._withdraw(slot, None, [it for it in self.given[slot] if it.message < index])

    def _changeable(self, clause: Clause) -> list[Slot]:
        """In 改成3000 only the value says what is changed. The latest slot comes first."""
        held = [slot for slot, given in self.given.items() if given or self.withdrawn[slot]]
        if any(it.kind == "number" for it in clause.values):
            held = [it for it in held if it.kind == "money"] if has("to_value", clause.text) else []
        return sorted(held, key=lambda it: (it.name != "destination", -max(x.message for x in self._known(it))))

    def _doubt_withdrawals(self, clause: Clause) -> None:
        """A withdrawn amount that the user names again (八百没问题) may hold again."""
        again = [it for it in clause.values if it.kind in ("number", "money") and not _is_dropped(clause, it)]
        if not clause.asks and not clause.denies:
            amounts = {slot: gone for slot, gone in self.withdrawn.items() if slot.kind == "money"}
            self.forget([slot for slot, gone in amounts.items() if any(it.holds(x) for it in gone for x in again)])

    def _latest(self) -> list[tuple[Slot, Mention]]:
        """The last value of each slot, the most recent first."""
        last = sorted(((slot, given[-1]) for slot, given in self.given.items() if given), key=lambda it: -it[1].message)
        return [(slot, it.value) for slot, it in last if it.value]

    def _known(self, slot: Slot) -> list[Given]:
        return [*self.given[slot], *self.withdrawn[slot]]

    def _give(self, slot: Slot, given: Given, value: Mention, changes: bool) -> None:
        older = [it for it in self.given[slot] if it.message < given.message and not it.holds(value)]
        rivals = [it for it in older if it.sort == given.sort] or [it for it in older if not (it.sort and given.sort)]
        if rivals and (changes or (slot.recall and holds(slot.recall, given.quote))):
            self._withdraw(slot, None, rivals[-1:], given)
        kept = (it for it in self.withdrawn[slot] if not it.holds(value))
        self.withdrawn[slot] = deque(kept, _KEPT)
        self.given[slot].append(given)

    def _withdraw(self, slot: Slot, dropped: Given | None, old: list[Given], by: Given | None = None) -> None:
        gone = [it.value for it in old if it.value]
        kept = (it for it in self.given[slot] if not any(it.holds(value) for value in gone))
        self.given[slot] = deque(kept, _KEPT)
        if dropped:
            self.withdrawn[slot].append(dropped)
        else:
            self.withdrawn[slot].extend(Given((by or it).message, (by or it).quote, it.value) for it in old)

    def _take_words(self, index: int, clause: Clause) -> None:
        if clause.asks:
            return
        if told := pattern("telling").match(clause.text):
            self.told[told["label"]] = Given(index, clause.quote, words=told["v"])
        for words in captured("giving_up", clause.text):
            if terms(words) and not named(words) and not sort_in(words):
                self.given_up[pattern("around_thing").sub("", words) or words] = Given(index, clause.quote)
        for table in (self.told, self.given_up):
            while len(table) > _KEPT:
                del table[next(iter(table))]


def _is_dropped(clause: Clause, value: Mention) -> bool:
    before, after = clause.text[: value.start], clause.text[value.end :]
    return bool(pattern("dropped_after").match(after)) or (
        has("dropped_before", before) and not has("to_value", before)
    )

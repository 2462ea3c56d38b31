"""Forgetting: asking for what was given, misquoting it, or bringing back what was withdrawn."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from .reading import Clause, Message, Sentence, sort_in, terms
from .results import Finding
from .slots import Slot, asked, filled, named
from .values import Mention
from .wording import captured, has, holds, pattern

_KEPT = 20  # values of one slot, and withdrawn words: the work for a message must not grow with the conversation


@dataclass(frozen=True)
class _Given:
    message: int
    quote: str
    value: Mention | None = None
    sort: str = ""  # a budget for a hotel is none for a dinner

    def holds(self, value: Mention) -> bool:
        return self.value is not None and self.value.same(value)


_Lapse = tuple[str, str, _Given | None]  # the evidence, what is wrong with it, and what it goes against


class Memory:
    def __init__(self) -> None:
        recent = partial(deque[_Given], maxlen=_KEPT)
        self._given: dict[Slot, deque[_Given]] = defaultdict(recent)
        self._withdrawn: dict[Slot, deque[_Given]] = defaultdict(recent)
        self._offered: dict[str, deque[_Given]] = defaultdict(recent)  # by kind: named by the bot, or only asked about
        self._told: dict[str, _Given] = {}  # by label: facts that have no slot
        self._given_up: dict[str, _Given] = {}  # by word
        self._expected: list[Slot] = []
        self._sort = ""
        self._last = ""  # the user's latest message

    def hear(self, message: Message) -> None:
        if message.role != "user":
            self._offer(message)
            return
        self._last = message.text
        self._given_up = {word: it for word, it in self._given_up.items() if word not in message.text}
        if has("afresh", message.text):
            self._forget([it for it in self._given if not it.fixed or it.kind == "code"], message.index)
        changes = has("change", message.text)
        for sentence in message.sentences:
            self._sort = sort_in(sentence.text) or self._sort
            about: list[Slot] = []
            for clause in sentence.clauses:
                about = named(clause.text) or about
                self._take(message.index, sentence, clause, about, changes)
                self._take_words(message.index, clause)
        self._expected = []

    def check(self, reply: Message) -> Iterator[Finding]:
        findings: list[_Lapse] = []
        self._expected = []
        if has("refused", reply.text):  # it may ask again for what it could not use
            self._forget([it for it in self._given if self._is_refused(it, reply)])
        for sentence in reply.sentences:
            for clause in sentence.clauses:
                wanted = asked(sentence, clause)
                self._expected += wanted
                findings += [*self._asks_again(sentence, clause, wanted, reply), *self._misquotes(sentence, clause)]
                findings += self._brings_back(sentence, clause)
            if has("amnesia", sentence.text) and self._last:
                findings.append((sentence.quote, "says that it has lost what was said", None))
        if not findings:
            self._offer(reply)
        for quote, reason, given in findings:
            because = f"{reason}: {given.quote}" if given else reason
            yield Finding("forgetting", reply.index, quote, because, given.message if given else None)

    def _offer(self, message: Message) -> None:
        for clause in message.clauses:
            for value in clause.values:
                self._offered[value.kind].append(_Given(message.index, clause.quote, value))

    def _forget(self, slots: list[Slot], before: int | None = None) -> None:
        for slot in slots:
            kept = [it for it in self._given[slot] if before is not None and it.message >= before]
            self._given[slot] = deque(kept, _KEPT)
            self._withdrawn[slot].clear()

    def _take(self, index: int, sentence: Sentence, clause: Clause, about: list[Slot], changes: bool) -> None:
        expected = [*about, *self._expected, *(self._changeable(clause) if changes else [])]
        values = filled(clause, expected)
        if not values:  # the reply may know better what a bare 一千八 was for
            self._offered["number"].extend(
                _Given(index, clause.quote, it) for it in clause.values if it.kind == "number"
            )
        for slot, value in values:
            sort = "" if slot.fixed else sort_in(clause.text if has("overall", clause.text) else sentence.text)
            given = _Given(index, clause.quote, value, sort)
            if _is_dropped(clause, value):
                self._withdraw(slot, given, [it for it in self._given[slot] if it.holds(value)])
            elif has("remark", clause.text) or (value.kind in ("people", "count") and has("relative", clause.text)):
                self._offered[value.kind].append(given)
            else:
                self._give(slot, given, value, changes)
        if has("relative", clause.text) and not has("to_value", clause.text):
            self._forget([it for it in self._given if it.kind in ("people", "count", "date", "time", "nights")], index)
        if has("change", clause.text) or has("indifferent", clause.text):
            # 我想改日期 leaves the date open. The old value is kept, in case the new one follows.
            for slot in set(named(clause.text)) - {slot for slot, _ in values}:
                self._withdraw(slot, None, [it for it in self._given[slot] if it.message < index])

    def _changeable(self, clause: Clause) -> list[Slot]:
        """In 改成3000 only the value says what is changed. The latest slot comes first."""
        held = [slot for slot, given in self._given.items() if given or self._withdrawn[slot]]
        if any(it.kind == "number" for it in clause.values):
            held = [it for it in held if it.kind == "money"] if has("to_value", clause.text) else []
        return sorted(held, key=lambda it: (it.name != "destination", -max(x.message for x in self._known(it))))

    def _known(self, slot: Slot) -> list[_Given]:
        return [*self._given[slot], *self._withdrawn[slot]]

    def _give(self, slot: Slot, given: _Given, value: Mention, changes: bool) -> None:
        older = [it for it in self._given[slot] if it.message < given.message and not it.holds(value)]
        rivals = [it for it in older if it.sort == given.sort] or [it for it in older if not (it.sort and given.sort)]
        if rivals and (changes or (slot.recall and holds(slot.recall, given.quote))):
            self._withdraw(slot, None, rivals[-1:], given)
        kept = (it for it in self._withdrawn[slot] if not it.holds(value))
        self._withdrawn[slot] = deque(kept, _KEPT)
        self._given[slot].append(given)

    def _withdraw(self, slot: Slot, dropped: _Given | None, old: list[_Given], by: _Given | None = None) -> None:
        gone = [it.value for it in old if it.value]
        kept = (it for it in self._given[slot] if not any(it.holds(value) for value in gone))
        self._given[slot] = deque(kept, _KEPT)
        if dropped:
            self._withdrawn[slot].append(dropped)
        else:
            self._withdrawn[slot].extend(_Given((by or it).message, (by or it).quote, it.value) for it in old)

    def _take_words(self, index: int, clause: Clause) -> None:
        if clause.asks:
            return
        if told := pattern("telling").match(clause.text):
            self._told[told["label"]] = _Given(index, clause.quote)
        for words in captured("giving_up", clause.text):
            if terms(words) and not named(words) and not sort_in(words):
                self._given_up[pattern("around_thing").sub("", words) or words] = _Given(index, clause.quote)
        for table in (self._told, self._given_up):
            while len(table) > _KEPT:
                del table[next(iter(table))]

    def _is_refused(self, slot: Slot, reply: Message) -> bool:
        given = self._given[slot]
        if not given or slot.wish or given[-1].message < reply.index - 3:
            return False
        refusing = (it for it in reply.sentences if has("refused", it.text))
        return any(slot.named_in(it.text) or not has("no_match", it.text) for it in refusing)

    def _in_force(self, slot: Slot, sentence: Sentence) -> list[_Given]:
        sort = sort_in(sentence.text) or (self._sort if slot.wish else "")
        slots = [it for it in self._given if it.kind == "city"] if slot.name == "city" else [slot]
        return [it for each in slots for it in self._given[each] if not (sort and it.sort) or it.sort == sort]

    def _asks_again(self, sentence: Sentence, clause: Clause, wanted: list[Slot], reply: Message) -> Iterator[_Lapse]:
        if has("further", clause.text):
            return
        known = [
            given[-1]
            for it in wanted
            if (given := self._in_force(it, sentence)) and _settles(it, given[-1], clause, reply)
        ]
        if not wanted and not clause.values and (has("wh", clause.text) or has("requesting", clause.text)):
            known = [told for label, told in self._told.items() if _asks_by_label(label, clause.text)]
        yield from ((sentence.quote, "asks for what the user had given", it) for it in known)

    def _misquotes(self, sentence: Sentence, clause: Clause) -> Iterator[_Lapse]:
        if has("past", clause.text) or has("alternatives", sentence.text):
            return
        for slot, value in filled(clause, [it for it in self._given if it.kind == "address" or it.recall]):
            given = self._in_force(slot, sentence)
            known = [it for each in self._given if each.kind == slot.kind for it in self._given[each]]
            if _among(value, given if slot.kind == "city" else known):
                continue
            recalls = _recalls(slot, sentence, clause, value)
            gone = [it for it in self._withdrawn[slot] if it.holds(value)]
            if gone and (recalls or _assumes(slot, sentence, clause, value, given)):
                yield sentence.quote, "brings back a value that the user withdrew", gone[-1]
            elif given and recalls and not has("supposing", sentence.text) and not self._is_excused(slot, value, given):
                yield sentence.quote, "misquotes the user, who said", given[-1]

    def _is_excused(self, slot: Slot, value: Mention, given: list[_Given]) -> bool:
        if has("relative", self._last) or _among(
            value, [it for it in self._offered["number"] if it.message > given[-1].message]
        ):
            return True
        held = [it.value for it in given if it.value]
        if slot.wish:  # a price within the range that was asked for
            return not value.is_range and any(it.is_range and not it.is_bound and it.fits(value) for it in held)
        return _among(value, self._offered[value.kind]) or any(it.fits(value) for it in held)

    def _brings_back(self, sentence: Sentence, clause: Clause) -> Iterator[_Lapse]:
        for word, given in self._given_up.items():
            if (
                word in clause.text
                and has("proposing", sentence.text)
                and not (clause.denies or has("past", sentence.text))
            ):
                yield sentence.quote, "brings back what the user withdrew", given


def _among(value: Mention, given: Iterable[_Given]) -> bool:
    return any(it.holds(value) for it in given)


def _settles(slot: Slot, given: _Given, question: Clause, reply: Message) -> bool:
    """Whether the value leaves no reason for the question. 下周 leaves one for 哪天, and 八百张 for 几盒."""
    if (value := given.value) is None or slot.wish:
        return not (value and value.is_range and has("finer", question.text))
    if value.is_range or (
        slot.kind == "count" and value.form not in question.text and not slot.named_in(question.text)
    ):
        return False
    if slot.kind == "name" and len(value.text) == 1:
        return has("surname_only", question.text)
    reads_back = any(it.kind == value.kind and it.same(value) for clause in reply.clauses for it in clause.values)
    return not reads_back and not (slot.kind in ("address", "city") and has("finer", question.text))


def _asks_by_label(label: str, text: str) -> bool:
    before, found, after = text.partition(label)
    return bool(
        found and has("yours", before[-3:]) and pattern("after_label").match(after) and not has("offering", text)
    )


def _is_dropped(clause: Clause, value: Mention) -> bool:
    before, after = clause.text[: value.start], clause.text[value.end :]
    return bool(pattern("dropped_after").match(after)) or (
        has("dropped_before", before) and not has("to_value", before)
    )


def _recalls(slot: Slot, sentence: Sentence, clause: Clause, value: Mention) -> bool:
    """Whether the reply gives the value as the user's own."""
    text, before, after = clause.text, clause.text[: value.start], clause.text[value.end :]
    lead = sentence.text[: sentence.text.find(text)][-8:]
    if slot.wish:
        labelled = holds(slot.recall, before[-9:]) or holds(slot.recall, after[:5])
        if labelled:
            return not has("comparing", before) or has("recalling", before)
        return (has("recalling", before) or has("recalled", lead)) and not has("meeting", before)
    if has("informing", text) or clause.denies:
        return False
    if slot.kind in ("phone", "address", "email"):
        return (
            holds(r"{yours}\w{0,4}(?:" + slot.label + ")", before) or has("recalling", before) or has("reaching", text)
        )
    if slot.kind in ("name", "code"):
        return slot.kind == "name" or slot.named_in(before[-8:])
    return has("addressing", text) or has("recalling", before) or has("recalled", lead) or has("agreed", lead)


def _assumes(slot: Slot, sentence: Sentence, clause: Clause, value: Mention, given: list[_Given]) -> bool:
    """Whether the reply goes on with a withdrawn value, rather than speaking of the change."""
    said = [it for each in sentence.clauses for it in each.values if it.kind == value.kind]
    if clause.denies or has("past", sentence.text) or any(it.holds(x) for it in given for x in said):
        return False
    if slot.wish:
        return value.is_range or has("roughly", clause.text[value.start : value.end + 1])
    return not has("informing", clause.text)

"""Forgetting: asking for what was given, misquoting it, or bringing back what was withdrawn."""

from collections.abc import Iterable, Iterator

from .givens import Given, Givens
from .reading import Clause, Message, Sentence, pairs
from .results import Finding
from .slots import Slot, asked, filled, named
from .values import Mention
from .wording import has, holds, pattern

_LEEWAY = 1.1  # a budget may be a rough one

_Lapse = tuple[str, str, Given | None]  # the evidence, what is wrong with it, and what it goes against


class Memory:
    def __init__(self) -> None:
        self._user = Givens()

    def hear(self, message: Message) -> None:
        self._user.hear(message)

    def check(self, reply: Message) -> Iterator[Finding]:
        findings: list[_Lapse] = []
        self._user.expected, self._user.reply = [], reply
        if has("refused", reply.text):  # it may ask again for what it could not use
            self._user.forget([it for it in self._user.given if self._is_refused(it, reply)])
        for sentence in reply.sentences:
            for clause in sentence.clauses:
                wanted = asked(sentence, clause)
                self._user.expected += wanted
                findings += [*self._asks_again(sentence, clause, wanted, reply), *self._misquotes(sentence, clause)]
                findings += [*self._brings_back(sentence, clause), *self._misnames(sentence, clause)]
            findings += self._overspends(sentence)
            if has("amnesia", sentence.text) and self._user.last:
                findings.append((sentence.quote, "says that it has lost what was said", None))
        if not findings:
            self._user.offer(reply)
        for quote, reason, given in findings:
            because = f"{reason}: {given.quote}" if given else reason
            yield Finding("forgetting", reply.index, quote, because, given.message if given else None)

    def _is_refused(self, slot: Slot, reply: Message) -> bool:
        given = self._user.given[slot]
        if not given or slot.wish or given[-1].message < reply.index - 3:
            return False
        refusing = (it for it in reply.sentences if has("refused", it.text))
        return any(slot.named_in(it.text) or not has("no_match", it.text) for it in refusing)

    def _asks_again(self, sentence: Sentence, clause: Clause, wanted: list[Slot], reply: Message) -> Iterator[_Lapse]:
        if has("further", clause.text):
            return
        known = [
            given[-1]
            for it in wanted
            if (given := self._user.in_force(it, sentence)) and _settles(it, given[-1], clause, reply)
        ]
        if not wanted and not clause.values and (has("wh", clause.text) or has("requesting", clause.text)):
            known = [told for label, told in self._user.told.items() if _asks_by_label(label, clause.text)]
        yield from ((sentence.quote, "asks for what the user had given", it) for it in known)

    def _misquotes(self, sentence: Sentence, clause: Clause) -> Iterator[_Lapse]:
        if has("past", clause.text) or has("alternatives", sentence.text):
            return
        for slot, value in filled(clause, [it for it in self._user.given if it.kind == "address" or it.recall]):
            given = self._user.in_force(slot, sentence)
            known = [it for each in self._user.given if each.kind == slot.kind for it in self._user.given[each]]
            if _among(value, given if slot.kind == "city" else known):
                continue
            recalls = _recalls(slot, sentence, clause, value)
            gone = [it for it in self._user.withdrawn[slot] if it.holds(value)]
            if gone and (recalls or _assumes(slot, sentence, clause, value, given)):
                yield sentence.quote, "brings back a value that the user withdrew", gone[-1]
            elif given and recalls and not has("supposing", sentence.text) and not self._is_excused(slot, value, given):
                yield sentence.quote, "misquotes the user, who said", given[-1]

    def _misnames(self, sentence: Sentence, clause: Clause) -> Iterator[_Lapse]:
        """您的发票抬头是…, with another name than the user gave."""
        for label, told in self._user.told.items():
            before, _, after = clause.text.partition(label)
            said = pattern("recalled_fact").match(after) if has("yours", before[-3:]) else None
            if said and told.words and has("naming_label", label) and _is_another_name(said["v"], told.words):
                yield sentence.quote, "misquotes the user, who said", told

    def _overspends(self, sentence: Sentence) -> Iterator[_Lapse]:
        """It calls a price within the budget that is above it."""
        if not has("within_budget", sentence.text) or any(
            has(it, sentence.text) for it in ("supposing", "other_price")
        ):
            return
        budgets = [
            it for slot in named(sentence.text) if slot.kind == "money" for it in self._user.in_force(slot, sentence)
        ]
        prices = [it.intervals[0][0] for clause in sentence.clauses for it in clause.values if it.kind == "money"]
        limits = [it.value.intervals[0][1] for it in budgets if it.value]
        if prices and limits and min(prices) > _LEEWAY * max(limits) and not has("relative", self._user.last):
            yield sentence.quote, "goes over the budget that the user gave", budgets[-1]

    def _is_excused(self, slot: Slot, value: Mention, given: list[Given]) -> bool:
        if has("relative", self._user.last) or _among(
            value, [it for it in self._user.offered["number"] if it.message > given[-1].message]
        ):
            return True
        held = [it.value for it in given if it.value]
        if slot.wish:  # a price within the range that was asked for
            return not value.is_range and any(it.is_range and not it.is_bound and it.fits(value) for it in held)
        return _among(value, self._user.offered[value.kind]) or any(it.fits(value) for it in held)

    def _brings_back(self, sentence: Sentence, clause: Clause) -> Iterator[_Lapse]:
        for word, given in self._user.given_up.items():
            if (
                word in clause.text
                and has("proposing", sentence.text)
                and not (clause.denies or has("past", sentence.text))
            ):
                yield sentence.quote, "brings back what the user withdrew", given


def _is_another_name(said: str, told: str) -> bool:
    if said in told or told in said or "*" in said or has("wh", said):
        return False
    return has("latin", told) or pairs(said).isdisjoint(pairs(told))


def _among(value: Mention, given: Iterable[Given]) -> bool:
    return any(it.holds(value) for it in given)


def _settles(slot: Slot, given: Given, question: Clause, reply: Message) -> bool:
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


def _assumes(slot: Slot, sentence: Sentence, clause: Clause, value: Mention, given: list[Given]) -> bool:
    """Whether the reply goes on with a withdrawn value, rather than speaking of the change."""
    said = [it for each in sentence.clauses for it in each.values if it.kind == value.kind]
    if clause.denies or has("past", sentence.text) or any(it.holds(x) for it in given for x in said):
        return False
    if slot.wish:
        return value.is_range or has("roughly", clause.text[value.start : value.end + 1])
    return not has("informing", clause.text)

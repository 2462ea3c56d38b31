"""A value that replaces an earlier one though no 改成 says so: 其实只有六百, 两件就够了."""

from collections.abc import Iterator, Sequence

from ..language.numerals import parse_number
from .reading import Clause, Message, terms
from .slots import Slot, named
from .values import Mention
from .wording import has, pattern, table

_FARTHEST = 5  # times: further from the old value, a bare number is about something else


def revises(message: Message, clause: Clause, reply: Message | None) -> bool:
    """Whether the clause's value takes the place of an earlier one. `reply` is what the message answers."""
    if clause.asks or has("adding_to", message.text) or has("remark", clause.text) or not _is_only_a_value(clause):
        return False
    if has("correcting", message.text):
        return True
    # A milder word may as well answer the bot's question, or pick from its offers.
    offers = reply.clauses if reply else []
    picks = any(it.same(value) for offer in offers for it in offer.values for value in clause.values)
    return has("settling", clause.text) and not picks and not any(it.asks for it in offers)


def bare_figure(clause: Clause, held: Sequence[tuple[Slot, Mention]]) -> Iterator[tuple[Slot, Mention]]:
    """A figure with no unit, as a value of each slot that it could be meant for. `held` are the latest values."""
    found = pattern("bare_figure").fullmatch(clause.text)
    if found is None or not (size := parse_number(found["number"])):
        return
    for slot, old in held:
        if slot.kind not in table("counted_kinds" if found["unit"] else "figure_kinds").split():
            continue
        olds = [float(old.text)] if old.text.isdigit() else [end for it in old.intervals for end in it]
        if any(size / _FARTHEST <= it <= size * _FARTHEST for it in olds):
            scale = () if old.text else ((size, size),)
            yield slot, Mention(slot.kind, *found.span("number"), f"{size:g}" if old.text else "", scale, old.form)


def _is_only_a_value(clause: Clause) -> bool:
    """In 我朋友八点才能到 the time is someone else's."""
    if pattern("bare_figure").fullmatch(clause.text):
        return True
    if len(clause.values) != 1 or has("someone_else", clause.text) or has("searching", clause.text):
        return False
    value = clause.values[0]
    rest = pattern("around_figure").sub(" ", f"{clause.text[: value.start]} {clause.text[value.end :]}")
    return all(len(it) == 1 or named(it) for it in terms(rest))

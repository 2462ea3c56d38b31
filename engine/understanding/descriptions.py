"""Finds where a message describes some of the customer's things: 那个卫衣, 最近那单, 还没发的, 尾号3333."""

import datetime as dt
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from ..language.spans import DateReading, TimeReading, find_spans
from ..language.text import fold
from ..language.value_rules import entry, expanded, follows, pattern
from ..state.model import Choice
from ..support.plain_data import thaw

_UNSPOKEN = ("status", "picture", "url")  # fields whose words are not searched
_WORD = re.compile(r"[\u3400-\u9fff]")
_LEAD = 12  # characters before a description that may belong to it


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    fits: frozenset[int]  # positions among the choices
    extreme: tuple[str, bool] | None = None  # the field, and whether the greatest is meant


def find_mentions(
    text: str, choices: Sequence[Choice], synonyms: Mapping[str, str], today: dt.date, is_asked: bool
) -> list[Mention]:
    """`text` is folded, and `synonyms` maps the domain's other words to its values."""
    words = [*_by_words(text, choices, synonyms), *_by_digits(text, choices), *_by_status(text, choices, is_asked)]
    words = [it for it in words if it.fits]
    values = _by_values(text, choices, today, is_asked)
    # 我前天买的羽绒服 may have the day wrong, and is still the coat.
    agreeing = [it for it in values if not words or any(it.fits & other.fits for other in words)]
    hits = sorted((it for it in (*words, *agreeing, *_extremes(text, choices, is_asked)) if it.fits), key=_in_order)
    return [_widened(text, _narrowed(it, choices)) for it in _joined(text, hits)]


def find_positions(text: str, count: int) -> Iterator[Mention]:
    """第二个 and the like, among so many."""
    for found in pattern("choices.position").finditer(text):
        place = found["place"] or found["number"]
        at = int(entry("choices.places")[place]) - 1 if place else count - 1 if found["last"] else 0
        if 0 <= at < count:
            yield _widened(text, Mention(*found.span(), frozenset([count - 1 - at if found["back"] else at])))


def _in_order(hit: Mention) -> tuple[int, int]:
    return hit.start, -hit.end


def _spoken(choice: Choice) -> str:
    fields = (it for key, it in choice.fields.items() if isinstance(it, str) and key not in _UNSPOKEN)
    return fold("\n".join([choice.label, *fields]))


def _by_words(text: str, choices: Sequence[Choice], synonyms: Mapping[str, str]) -> Iterator[Mention]:
    """The longest stretches of two or more characters that a label or a field holds too."""
    spoken = list(map(_spoken, choices))

    def holding(word: str) -> frozenset[int]:
        return frozenset(at for at, it in enumerate(spoken) if word in it)

    alone: dict[str, list[int]] = {}
    for at, word in ((at, it) for at, own in enumerate(spoken) for it in own.split() if _WORD.fullmatch(it)):
        alone.setdefault(word, []).append(at)
    start = 0
    while start < len(text):
        end = start + 1
        while end < len(text) and text[start:end].isalnum() and holding(text[start : end + 1]):
            end += 1
        word = text[start:end].strip()
        is_name = _WORD.search(word) or (len(word) > 3 and not word.isdigit())
        if is_word := len(word) > 1 and is_name and not pattern("choices.idle").search(word) and not word[0].isdigit():
            yield Mention(start, start + len(word), holding(word))
        start = end if is_word else start + 1
    for at, char in enumerate(text):  # 猫, where a field lists it as a word of its own
        yield Mention(at, at + 1, frozenset(alone.get(char, ())))
    for word, value in synonyms.items():
        yield from (Mention(it.start(), it.end(), holding(value)) for it in re.finditer(re.escape(word), text))
    yield from (Mention(it.start(), it.end(), holding(it[1])) for it in pattern("choices.short_name").finditer(text))


def _by_digits(text: str, choices: Sequence[Choice]) -> Iterator[Mention]:
    for found in pattern("choices.last_digits").finditer(text):
        digits = found["named"] or found["bare"]
        fits = (
            at
            for at, it in enumerate(choices)
            if (value := fold(str(it.value))) != digits
            and (value.endswith(digits) or re.search(rf"(?<!\d){digits}(?!\d)", it.label))
        )
        yield Mention(found.start(), found.end(), frozenset(fits))


def _by_status(text: str, choices: Sequence[Choice], is_asked: bool) -> Iterator[Mention]:
    """怎么还没发货 asks for something, where 还没发货的 describes."""
    statuses = [fold(str(it.fields.get("status", ""))) for it in choices]
    known = [(it["words"], it["status"]) for it in entry("choices.statuses")]
    for words, status in (*known, *((re.escape(it),) * 2 for it in set(statuses) if it)):
        for found in _regex(words).finditer(text):
            if follows("choices.describing", text, found.end()) and (is_asked or _is_pointed_at(text, found.end())):
                yield Mention(*found.span(), frozenset(at for at, it in enumerate(statuses) if re.search(status, it)))


def _is_pointed_at(text: str, end: int) -> bool:
    """收到的货不对 is a complaint, whose words are needed to read it."""
    return pattern("choices.points").search(text, end, end + 4) is not None


def _by_values(text: str, choices: Sequence[Choice], today: dt.date, is_asked: bool) -> Iterator[Mention]:
    """A day that has passed and a price may stand in a message for other reasons."""
    fields = [thaw(it.fields) for it in choices]

    def fitting(start: int, end: int, key: str, length: int, meant: object) -> Mention:
        return Mention(
            start, end, frozenset(at for at, it in enumerate(fields) if _within(str(it.get(key))[:length], meant))
        )

    for start, end, reading in find_spans(text):
        if isinstance(reading, DateReading):
            describes = is_asked or follows("choices.describing", text, end)
            days = [reading.resolve(today, past=True), reading.resolve(today)]
            yield from (fitting(start, end, "date", 10, it) for it in days if describes or str(it) > str(today))
        elif isinstance(reading, TimeReading):
            time = reading.resolve()
            yield fitting(start, end, "time", 5, entry("choices.day_parts").get(str(time), time))
    for found in re.finditer(r"(?<![\d.])\d{2,7}(?:\.\d\d?)?(?!\d)", text):
        if is_asked or follows("choices.describing", text, found.end()):
            fits = (at for at, it in enumerate(fields) if _comparable(it.get("price")) == (float(found[0]), ""))
            yield Mention(*found.span(), frozenset(fits))


def _within(value: str, meant: object) -> bool:
    if isinstance(meant, dict) and value[:1].isdigit():
        return bool(meant.get("min", value) <= value <= meant.get("max", value))
    return value == meant


def _extremes(text: str, choices: Sequence[Choice], is_asked: bool) -> Iterator[Mention]:
    for it in entry("choices.extremes"):
        for found in _regex(it["words"]).finditer(text):
            fits = frozenset(at for at, one in enumerate(choices) if it["field"] in one.fields)
            if is_asked or follows("choices.describing", text, found.end()) or _is_pointed_at(text, found.start()):
                yield Mention(*found.span(), fits, extreme=(it["field"], it["greatest"]))


def _joined(text: str, hits: list[Mention]) -> list[Mention]:
    """昨天买的黑色卫衣 is one description."""
    found: list[Mention] = []
    for hit in hits:
        last = found[-1] if found else None
        if last and hit.end <= last.end and (hit.start, hit.end) != (last.start, last.end):
            continue
        is_beside = last and (hit.start < last.end or pattern("choices.between").fullmatch(text, last.end, hit.start))
        if last and is_beside and (fits := last.fits & hit.fits):
            found[-1] = Mention(last.start, hit.end, fits, last.extreme or hit.extreme)
        elif not last or hit.start >= last.end:
            found.append(hit)
    return found


def _narrowed(mention: Mention, choices: Sequence[Choice]) -> Mention:
    if mention.extreme is None:
        return mention
    field, greatest = mention.extreme
    values = {at: _comparable(choices[at].fields[field]) for at in mention.fits}
    best = (max if greatest else min)(values.values())
    return replace(mention, fits=frozenset(at for at, it in values.items() if it == best))


def _comparable(value: object) -> tuple[float, str]:
    """A back end may give a price as text, and a date as either."""
    text = str(thaw(value))
    number = re.fullmatch(r"\D?(\d+(?:\.\d+)?)\D?", text.replace(",", ""))
    return (float(number[1]), "") if number else (0, text)


def _widened(text: str, mention: Mention) -> Mention:
    before = pattern("choices.before").search(text, max(0, mention.start - _LEAD), mention.start)
    after = pattern("choices.after").match(text, mention.end)
    return replace(
        mention, start=before.start() if before else mention.start, end=after.end() if after else mention.end
    )


@cache
def _regex(source: str) -> re.Pattern[str]:
    return re.compile(expanded("choices", source))

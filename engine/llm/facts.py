"""Compares the numbers, dates and names of a generated reply with those that it was given."""

import datetime as dt
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..language.calendar import InWeek
from ..language.spans import City, DateReading, Phone, Quantity, TimeReading
from ..language.text import normalize
from ..understanding.analysis.lexicon import Lexicon
from ..understanding.analysis.scanner import scan
from ..understanding.analysis.tokens import Declared, Token
from .tags import Unusable

Fact = tuple[str, str]  # a kind and a value

# Order numbers, train numbers and addresses on the web, which must be copied letter for letter.
_CODE = re.compile(
    r"(?<![a-z0-9])(?:[a-z]+-?\d[a-z0-9-]*|\d+[a-z]+\d[a-z0-9]*|\d{6,}|[a-z0-9:/@_-]+(?:\.[a-z][\w/?=&%-]*)+)", re.ASCII
)
_BELOW_ZERO = re.compile(r"(?<![a-z0-9])-\d+")
_DAY = 24 * 60


@dataclass(frozen=True)
class _Mention:
    words: str
    facts: frozenset[Fact]  # all that the words can mean
    loose: bool = False  # 一 may be an article


def compare(lexicon: Lexicon, today: dt.date, reply: str, draft: str, known: str, names: Iterable[str]) -> None:
    """The reply must keep all that the draft says, in order, and add only what `known` says. Raises Unusable."""
    said, wanted, others = (list(_mentions(lexicon, today, text)) for text in (reply, draft, known))
    allowed = {fact for it in (*wanted, *others) for fact in it.facts}
    allowed.add(("date", today.isoformat()))
    allowed |= {("weekday", str(dt.date.fromisoformat(value).weekday())) for kind, value in allowed if kind == "date"}
    if invented := next((it for it in said if not it.loose and allowed.isdisjoint(it.facts)), None):
        raise Unusable(f"{invented.words!r} is not in the state or the result")
    if lost := next((it for it in names if it in draft and it not in reply), None):
        raise Unusable(f"it leaves out {lost!r}")
    seen, latest = set[Fact](), dict[str, int]()
    for mention in wanted:
        kind = min(mention.facts)[0]
        if mention.loose or kind == "weekday" or not seen.isdisjoint(mention.facts):
            continue
        at = next((at for at, it in enumerate(said) if not it.facts.isdisjoint(mention.facts)), None)
        if at is None:
            raise Unusable(f"it leaves out {mention.words!r}")
        if at < latest.get(kind, 0):  # from and to, or old and new, may have changed places
            raise Unusable(f"it moves {mention.words!r} out of order")
        seen, latest[kind] = seen | mention.facts, at


def _mentions(lexicon: Lexicon, today: dt.date, text: str) -> Iterator[_Mention]:
    folded = normalize(text).folded
    yield from (_Mention(it, frozenset({(f"code {it}", it)})) for it in _CODE.findall(folded))
    yield from (_Mention(it, frozenset({("sign", it)})) for it in _BELOW_ZERO.findall(folded))
    for token in scan(lexicon, normalize(_CODE.sub(",", folded)), typos=False):
        if facts := frozenset(fact for it in token.readings for fact in _facts(it, today)) if token.is_value else None:
            yield _Mention(token.text, facts, _is_article(token))


def _is_article(token: Token) -> bool:
    quantity = token.first(Quantity)
    return quantity is not None and quantity.value == 1 and not quantity.is_money and not token.text[0].isdigit()


def _facts(reading: object, today: dt.date) -> Iterator[Fact]:
    if isinstance(reading, DateReading):
        days = reading.first
        if isinstance(days, InWeek) and days.floats and days.first == days.last:
            yield "weekday", str(days.first)
            return
        for value in (reading.resolve(today), reading.resolve(today, past=True)):
            yield "date" if isinstance(value, str) else "dates", str(value or reading)
    elif isinstance(reading, TimeReading):
        yield "time", str(reading.resolve())
    elif isinstance(reading, Quantity):
        if length := reading.minutes or (reading.days and reading.days * _DAY):
            yield "minutes", str(float(length))
            if reading.minutes:
                return
        kinds = ["money"] if reading.is_money else ["number"] if reading.unit else ["number", "money"]
        yield from ((kind, str(reading.value)) for kind in kinds)
    elif isinstance(reading, City):
        yield "city", reading.name
    elif isinstance(reading, Phone):
        yield "phone", reading.digits
    elif isinstance(reading, Declared) and not reading.negated:
        yield f"value of {reading.slot}", reading.value

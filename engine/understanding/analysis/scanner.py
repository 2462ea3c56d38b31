"""Cuts a message into tokens: of all the ways to cover it, the one with the longest known words."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby

from ...api.json_values import is_single
from ...language.numerals import NUMERAL, parse_number
from ...language.patterns import EDGE, word_class
from ...language.spans import City, DateReading, Phone, Quantity, TimeReading, find_spans
from ...language.text import Text, fold
from ...language.words import cut, frequency, is_noun
from .codes import find_codes
from .lattice import CODE, Lattice
from .lexicon import Lexicon
from .people import add_up_people, adults_and_children
from .tokens import Declared, Ordinal, SlotName, TaskName, Token, TypeName, joined
from .typos import mend_typos

_SHORT_NUMBER = re.compile(r"[1-9][0-9]{0,4}")
_HAN = re.compile(r"[\u3400-\u9fff]")
# These neither end a clause nor mean anything, but they stay inside a free text.
_JOINERS = frozenset("-—–~→·\"'“”‘’《》「」『』【】()[]{}<>+&#*/\\%$@=_|^`")
_QUOTED = re.compile(r'“[^“”]+”|「[^「」]+」|"[^"]+"')
_ACTING = frozenset(("not", "change", "cancel", "wrong", "filler", "of", "conjunction", "light_verb", "copula"))
_COMMON = 20  # a word that is rarer in jieba's corpus hides nothing inside it (吃火锅)


def scan(lexicon: Lexicon, text: Text, typos: bool = True) -> list[Token]:
    return scan_all(lexicon, text, [], None, typos)[0]


def scan_all(
    lexicon: Lexicon, text: Text, extra: list[Declared], now: dt.datetime | None, typos: bool = True
) -> tuple[list[Token], list[Token]]:
    """The best row of tokens, and the values and names that it hides.

    `extra` holds values that only this conversation knows, such as an address given earlier.
    """
    tokens, hidden = _tokens(lexicon, text, extra, now)
    mended = mend_typos(lexicon, text.folded, tokens) if typos else text.folded
    return (tokens, hidden) if mended == text.folded else _tokens(lexicon, Text(text.typed, mended), extra, now)


def _tokens(
    lexicon: Lexicon, text: Text, extra: list[Declared], now: dt.datetime | None
) -> tuple[list[Token], list[Token]]:
    folded = text.folded
    lattice, stumbles = Lattice(folded), word_class("stumble")
    for last, word in lexicon.automaton.iter(folded):
        start = last + 1 - len(word)
        if len(word) == 1 or not (_is_stutter(folded, start, word) or _takes_negation(folded, last + 1, word)):
            readings = lexicon.readings[word]
            lattice.known(start, last + 1, readings, word, _discount(word, readings, stumbles))
    for start, end, word in _split_words(lexicon, folded):
        lattice.known(start, end, lexicon.readings[word], word, discount=1)
    spans = (it for it in find_spans(folded, lexicon.units, now) if not _asks_whether(folded, it.start))
    others = (*find_codes(lexicon, text), *_ordinals(folded), *_occurrences(folded, extra))
    for start, end, reading in (*spans, *others, *adults_and_children(folded, lexicon.counts_children)):
        lattice.known(start, end, [reading])
    for match in _or_not().finditer(folded):
        lattice.known(*match.span(), [], "<whether>", discount=0.5)
    _add_words(lexicon, lattice)
    tokens = [_token(lexicon, text, *step) for step in lattice.best()]
    return _regrouped(lexicon, text, tokens), list(_hidden(lexicon, text, lattice, tokens))


def _hidden(lexicon: Lexicon, text: Text, lattice: Lattice, tokens: list[Token]) -> Iterator[Token]:
    """A part of a value is no value of its own, unless only the part is declared: 5号 in 3月5号, but 冰 in 冰箱."""
    owners = {at: token for token in tokens for at in range(token.start, token.end)}
    for start, end, readings in lattice.readings():
        owner = owners[start]
        if (start, end) == (owner.start, owner.end):
            continue
        if owner.is_value and end <= owner.end:
            kinds = (Phone,) if owner.all(Declared) else (Declared, TaskName, Phone)
            readings = [it for it in readings if isinstance(it, kinds)]
        if readings:
            yield _token(lexicon, text, start, end, readings, "")


def _discount(word: str, readings: Sequence[object], stumbles: frozenset[str]) -> float:
    """A word of the rules loses a tie to a value that it overlaps: 就中杯 is 就 and 中杯."""
    return 0.2 if word in stumbles else 0.01 * (len(word) > 1 and not readings)


def _regrouped(lexicon: Lexicon, text: Text, tokens: list[Token]) -> list[Token]:
    """Splits and joins what the lattice cannot weigh. Few messages need any of it."""
    symbols = {token.symbol for token in tokens}
    if "<count>" in symbols:
        tokens = [part for token in tokens for part in _unit_apart(lexicon, text, token)]
    if not _JOINERS.isdisjoint(text.folded) or "." in text.folded:
        tokens = [token for token in _join_quoted(text, tokens) if not _is_joiner(text.folded, token)]
    if "<task>" in symbols:
        tokens = _join_compounds(text, tokens)
    adds_up = not lexicon.counts_children and sum("person" in token.classes for token in tokens) > 1
    return add_up_people(text, tokens) if adds_up else tokens


def _is_stutter(text: str, start: int, word: str) -> bool:
    """对不对 inside 不对不对, and 不贵 inside 贵不贵."""
    echoes = start > 0 and text[start - 1] == word[1]
    asks = len(word) == 2 and word[0] in word_class("or_not") and text[start - 2 : start] != word
    return echoes and (asks or (len(word) == 3 and word[0] == word[2]))


def _asks_whether(text: str, start: int) -> bool:
    """不收钱 inside 收不收钱 is no amount."""
    return start > 0 and text[start] in word_class("or_not") and text[start - 1] == text[start + 1 : start + 2]


def _takes_negation(text: str, end: int, word: str) -> bool:
    """可以不 asks at the end of a clause, but in 可以不要 the 不 belongs to the verb."""
    return word[-1] in word_class("or_not") and word in word_class("can") and text[end : end + 1] in word_class("verb")


@cache
def _or_not() -> re.Pattern[str]:
    between = "".join(sorted(word_class("or_not")))
    return re.compile(rf"(?<![{between}])([^\W\d{between}])[{between}](?=\1)")


def _add_words(lexicon: Lexicon, lattice: Lattice) -> None:
    """An ordinary word outweighs a known word inside it (冰 in 冰箱), but not known words that fill it."""
    for start, end in cut(lattice.text):
        word = lattice.text[start:end]
        if len(word) > 1 and not lattice.has(start, end) and _HAN.match(word) and not _is_kind_of(lexicon, word):
            weight = (len(word) - 1) ** 1.5 + 0.4 if frequency(word) >= _COMMON else 0.5
            lattice.unknown(start, end, weight + (weight > 1 and _hides_nothing(lexicon, word)))
    for match in CODE.finditer(lattice.text):
        lattice.unknown(*match.span(), 0.5)


def _hides_nothing(lexicon: Lexicon, word: str) -> bool:
    """前台 and 发票 are words, though each of their characters is known: neither does anything alone."""
    if len(word) > 2 or lexicon.readings.get(word[0]) != [] or lexicon.readings.get(word[1]) != []:
        return False
    if all(it in word_class("idle") for it in word):
        return True
    acts = any(not _ACTING.isdisjoint(lexicon.classes.get(it, ())) or it in word_class("acting") for it in word)
    return is_noun(word) and not acts and word[0] not in lexicon.task_verbs


def _is_kind_of(lexicon: Lexicon, word: str) -> bool:
    stem = lexicon.readings.get(word[:-1], ()) if len(word) > 2 and word[-1] in word_class("kind_suffix") else ()
    return any(isinstance(it, Declared) for it in stem)


@cache
def _ordinal() -> re.Pattern[str]:
    numbered = f"(?:{_either('ordinal_prefix')})(?P<number>{NUMERAL})(?:{_either('classifier')})?"
    side = f"(?P<first>{_either('first')})|(?P<middle>{_either('middle')})|{_either('last')}"
    sided = f"(?:{side})(?:(?:{_either('demonstrative')})?(?:{_either('classifier')})|(?<={_either('former_latter')}))"
    return re.compile(f"{numbered}|{sided}")


def _ordinals(text: str) -> Iterator[tuple[int, int, Ordinal]]:
    for match in _ordinal().finditer(text):
        if not match["number"]:
            yield *match.span(), Ordinal(0 if match["first"] else 1 if match["middle"] else -1)
        elif number := parse_number(match["number"]):
            yield *match.span(), Ordinal(int(number) - 1)


def _occurrences(text: str, values: list[Declared]) -> Iterator[tuple[int, int, Declared]]:
    for reading in values:
        word = fold(reading.value)
        if len(word) > 1 and (start := text.find(word)) >= 0:
            yield start, start + len(word), reading


def _token(lexicon: Lexicon, text: Text, start: int, end: int, found: Sequence[object], symbol: str) -> Token:
    word, readings = text.folded[start:end], list(found)
    for quantity in found:
        if isinstance(quantity, Quantity):  # 一杯 names the task that 杯 names
            readings += [name for name in lexicon.readings.get(quantity.unit, ()) if isinstance(name, TaskName)]
            is_measure = quantity.unit or not isinstance(quantity.value, int)
            if is_measure and is_single(quantity.value) and not word.isascii():
                same = lexicon.numbered.get((quantity.value, quantity.unit), ())
                readings += [it for it in same if it not in readings]
    symbol = (readings and _kind(word, readings, lexicon)) or symbol
    if symbol == "<word>" and not word[0].isalnum():
        symbol = EDGE
    foreign = bool(_HAN.match(word)) and word not in lexicon.vocabulary
    loose = symbol in lexicon.detector.loose_words
    classes = lexicon.classes.get(word, frozenset())
    return Token(start, end, word, text.typed[start:end], symbol, tuple(readings), foreign, loose, classes)


def _kind(word: str, readings: list[object], lexicon: Lexicon) -> str:
    kinds = set(map(type, readings))
    is_short = Quantity in kinds and _SHORT_NUMBER.fullmatch(word)
    if is_short and all(lexicon.is_code(it) for it in readings if isinstance(it, Declared)):
        return "<number>"  # 1200 may be the last digits of a card, but is more often an amount
    if Phone in kinds or (Declared in kinds and any(isinstance(it, Declared) and not it.negated for it in readings)):
        return "<name>"
    for kind, symbol in ((TaskName, "<task>"), (DateReading, "<date>"), (TimeReading, "<time>")):
        if kind in kinds and (kind is not TaskName or Quantity not in kinds):
            return symbol
    if quantity := next((reading for reading in readings if isinstance(reading, Quantity)), None):
        return "<money>" if quantity.is_money else "<count>" if quantity.unit else "<number>"
    # 几点 still asks a question where it is also a slot's alias.
    meanings = lexicon.detector.meanings_of(word)
    if (SlotName in kinds and "fact" not in meanings) or (TypeName in kinds and not meanings):
        return "<slot>"
    return "<name>" if kinds & {City, Declared} else "<ordinal>" if Ordinal in kinds else ""


def _unit_apart(lexicon: Lexicon, text: Text, token: Token) -> list[Token]:
    """800欧元 is an amount and a currency, where the domain declares the unit as a value."""
    quantity = token.first(Quantity) if token.symbol == "<count>" else None
    named = lexicon.readings.get(quantity.unit, ()) if quantity and len(quantity.unit) > 1 else ()
    if not quantity or not token.text.endswith(quantity.unit) or not any(isinstance(it, Declared) for it in named):
        return [token]
    at = token.end - len(quantity.unit)
    amount = joined(text, [replace(token, end=at)], "<count>", (quantity,))
    return [amount, _token(lexicon, text, at, token.end, named, "")]


def _join_compounds(text: Text, tokens: list[Token]) -> list[Token]:
    """快递员 and 配送费 do not name a task."""
    result: list[Token] = []
    for token in tokens:
        is_compound = result and result[-1].symbol == "<task>" and token.within("noun_suffix")
        result.append(joined(text, [result.pop(), token], "<word>") if is_compound else token)
    return result


@cache
def _infix() -> re.Pattern[str]:
    return re.compile(_either("infix"))


def _either(name: str) -> str:
    return "|".join(sorted(word_class(name), key=lambda word: (-len(word), word)))


def _split_words(lexicon: Lexicon, text: str) -> Iterator[tuple[int, int, str]]:
    """补一下牙 for 补牙."""
    for match in _infix().finditer(text, 1):
        word = text[match.start() - 1] + text[match.end() : match.end() + 1]
        is_own = any(isinstance(it, Declared | TaskName | SlotName) for it in lexicon.readings.get(word, ()))
        if is_own and len(word) == 2 and parse_number(word[0]) is None:
            yield match.start() - 1, match.end() + 1, word


def _is_joiner(text: str, token: Token) -> bool:
    around = text[max(0, token.start - 1) : token.end + 1].replace(".", "", 1)
    return token.text in _JOINERS or (token.text == "." and len(around) == 2 and around.isascii() and around.isalnum())


def _join_quoted(text: Text, tokens: list[Token]) -> list[Token]:
    """Words in quotation marks are one piece of text, unless the engine knows them all (要“大杯”)."""
    quote = {at: it.start() for it in _QUOTED.finditer(text.folded) for at in range(it.start() + 1, it.end() - 1)}
    result: list[Token] = []
    for start, group in groupby(tokens, lambda token: quote.get(token.start)):
        run = list(group)
        is_text = start is not None and len(run) > 1 and any(token.is_word for token in run)
        result += [joined(text, run, "<word>")] if is_text else run
    return result

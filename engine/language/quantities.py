"""Finds numbers, counts, measures and money."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from ..api.json_values import Value, is_range, tidy
from .numerals import parse_fraction, parse_number, parse_vague, scale_of
from .ranges import Found, between, with_ranges
from .units import YUAN, Quantity, conversion, is_physical, scaled, usual_word
from .value_rules import any_of, entry, follows, pattern, source

_LAST_HOUR = 24


def find_quantities(text: str, units: frozenset[str]) -> list[Found[Quantity]]:
    plain = list(_scan(text, units))
    if not plain:
        return []
    if len(plain) > 1:
        plain = _share_powers(text, _add_up(text, plain))
    found = with_ranges(text, plain, "amount")
    return found + list(_as_pieces(text, found, units)) if units else found


def _scan(text: str, units: frozenset[str]) -> Iterator[Found[Quantity]]:
    position = 0
    last_end = -2
    while match := pattern("quantities.start").search(text, position):
        position = match.end()
        if match["free"] or match["paid"]:
            yield Found(match.start(), match.end(), Quantity(0 if match["free"] else between(1, None), YUAN))
        elif match["number"]:
            # The dash of 1kg-2kg joins a range; that of ab-12 is inside a code.
            in_code = follows("quantities.in_code", text, match.start()) and match.start() != last_end + 1
            found, position = _read(match, units)
            if found and not in_code:
                last_end = found.end
                yield found


def _read(match: re.Match[str], units: frozenset[str]) -> tuple[Found[Quantity] | None, int]:
    """The quantity that starts with this number, and where to look for the next."""
    text, (start, end) = match.string, match.span("number")
    if end - start > 1 and not match["fraction"] and follows("quantities.stray_one", text, end - 1):
        end = start + len(text[start : end - 1].removesuffix("点"))
    if end - start > 1 and any(len(it) > 1 and text.startswith(it, end - 1) for it in units):
        end -= 1  # the 千 of 7千瓦 belongs to the domain's unit
    numeral = text[start:end]
    value = _value(match, numeral)
    if value is None:
        return None, end
    if not is_range(value) and value >= 10 and value % 10 == 0 and follows("quantities.and_more", text, end):
        value, end = _and_more(int(value)), end + 1
    quantity, end = _measured(text, end, value, units)
    if "点" in numeral and usual_word(quantity.unit) in entry("units.counting") and not _is_only_decimal(match):
        return None, text.index("点", start) + 1  # 三点四个人 is a time, then a count
    quantity = _with_prefix(match, quantity)
    if not _is_number(match, numeral, quantity.unit, end):
        return None, start + len(numeral)
    return Found(match.start(), end, quantity), end


def _is_only_decimal(match: re.Match[str]) -> bool:
    """Whether the 点 in it cannot be that of a clock time: 零点五, 三十点五, 一点二万."""
    hour = parse_number(match["number"].partition("点")[0])
    return not hour or hour > _LAST_HOUR or scale_of(match["number"]) > 1


def _value(match: re.Match[str], numeral: str) -> Value | None:
    if match["half"]:
        return 0.5
    if match["fraction"]:
        return 0.5 if match["one_half"] else parse_fraction(numeral)
    if match["neighbours"]:
        low, high = (parse_number(part) for part in numeral.split("、"))
        return between(low, high)
    if match["vague"]:
        limits = parse_vague(numeral)
        return between(*limits) if limits else None
    return parse_number(numeral)


def _and_more(value: int) -> Value:
    """二十多 is 21 to 29, and 三百多 is 301 to 399."""
    step = 10 ** (len(str(value)) - len(str(value).rstrip("0")))
    return between(value + 1, value + step - 1)


@lru_cache(maxsize=64)
def _own_units(units: frozenset[str]) -> re.Pattern[str]:
    return re.compile(f"{source('quantities.before_unit')}(?P<unit>{any_of(units)}){source('units.edge')}", re.VERBOSE)


def _measured(text: str, end: int, value: Value, units: frozenset[str]) -> tuple[Quantity, int]:
    """The value with the measure word that follows it, and where that ends."""
    choices = [pattern("quantities.measure").match(text, end), _own_units(units).match(text, end) if units else None]
    if (own := choices[1]) and own.start("unit") > end and is_physical(own["unit"]):
        choices.pop()  # 一个米色的 is no metre
    match = max(filter(None, choices), key=lambda choice: choice.end(), default=None)
    if match is None:
        return Quantity(value, ""), end
    word = match["unit"]
    unit = word if word in units and usual_word(word) != YUAN else usual_word(word)
    quantity, end = (Quantity(value, unit), match.end()) if is_range(value) else _with_fraction(match, value, unit)
    if unit in entry("units.multiples") and word not in units:
        return _multiplied(quantity, text, end)
    return quantity, end


def _multiplied(quantity: Quantity, text: str, end: int) -> tuple[Quantity, int]:
    """五打 is 60 个, and 两毛五 is 0.25 元."""
    size, unit = entry("units.multiples")[quantity.unit]
    value = scaled(quantity.value, float(size))
    if unit == YUAN and not is_range(value) and (cents := pattern("quantities.cents").match(text, end)):
        value, end = tidy(value + _decimals(None, cents["hundredths"])), cents.end()
    return Quantity(value, unit), end


def _with_fraction(measure: re.Match[str], value: float, unit: str) -> tuple[Quantity, int]:
    """Add what is said around the measure word: 一个半小时, 两个多月, 两天半, 三块五, 三块多, 一米八."""
    text, end = measure.string, measure.end()
    if measure["half"]:
        return Quantity(tidy(value + 0.5), unit), end
    if measure["more"]:
        return Quantity(between(value, math.floor(value) + 1), unit), end
    if follows("quantities.last_half" if unit in entry("units.counting") else "quantities.and_a_half", text, end):
        return Quantity(tidy(value + 0.5), unit), end + 1
    if unit not in entry("units.decimal"):
        return Quantity(tidy(value), unit), end
    if value % 10 and (more := pattern("quantities.last_more").match(text, end)):
        return Quantity(between(value, math.floor(value) + 1), unit), more.end()
    if rest := pattern("quantities.tenths").match(text, end):
        digits = rest["pair"] or (rest["tenths"] or rest["bare"], rest["hundredths"] or rest["cents"])
        value, end = value + _decimals(*digits), rest.end()
    return Quantity(tidy(value), unit), end


def _decimals(tenths: str | None, hundredths: str | None) -> float:
    return (parse_number(tenths or "0") or 0) / 10 + (parse_number(hundredths or "0") or 0) / 100


def _with_prefix(match: re.Match[str], quantity: Quantity) -> Quantity:
    """Apply what the number's own first characters say: a sign, ¥, 百分之, or the 个 inside 俩."""
    value, unit = quantity.value, quantity.unit
    if match["minus"]:
        value = between(-value["max"], -value["min"]) if is_range(value) else -value
    if match["prefix"]:
        unit = entry("quantities.prefixes")[match["prefix"]]
    elif not unit and match["number"] in entry("quantities.with_own_measure"):
        unit = "人" if follows("quantities.after_people", match.string, match.start()) else "个"
    return Quantity(value, unit, bool(match["fraction"]))


def _is_number(match: re.Match[str], numeral: str, unit: str, end: int) -> bool:
    """Numerals are also parts of names and words. The weaker the numeral, the more it needs around it."""
    text = match.string
    if match["half"]:
        return bool(unit)
    if match["fraction"]:
        alone = follows("quantities.before_fraction", text, match.start()) and follows("quantities.closing", text, end)
        return bool(unit) or alone
    if not unit and follows("quantities.not_after_bare", text, end):
        return False
    if match["spelled"]:
        return unit in entry("units.labels") or (not unit and _stands_alone(text, match.start(), end))
    if pattern("quantities.wordlike").fullmatch(numeral):
        is_plain = unit == YUAN or match["prefix"] or (unit and follows("quantities.contracted", numeral, 0))
        return bool(is_plain) or (not unit and _stands_alone(text, match.start(), end))
    return bool(unit) or not pattern("quantities.short").fullmatch(numeral) or _stands_alone(text, match.start(), end)


def _stands_alone(text: str, start: int, end: int) -> bool:
    if follows("ranges.to_number", text, end):
        return True
    return follows("quantities.opening", text, start) and follows("quantities.closing", text, end)


def _add_up(text: str, plain: list[Found[Quantity]]) -> list[Found[Quantity]]:
    """A larger unit and then a smaller one (一小时二十分钟, 一年零三个月) are one quantity."""
    result = plain[:1]
    for found in plain[1:]:
        last = result[-1]
        joined = pattern("quantities.plus").fullmatch(text, last.end, found.start)
        total = _sum(last.reading, found.reading) if joined else None
        if total:
            result[-1] = Found(last.start, found.end, total)
        else:
            result.append(found)
    return result


def _sum(large: Quantity, small: Quantity) -> Quantity | None:
    unit = entry("units.after_larger").get(small.unit, small.unit)
    rate = conversion(large.unit, unit)
    if rate is None or is_range(large.value) or is_range(small.value) or not 1 <= small.value < rate:
        return None
    return Quantity(tidy(large.value * rate + small.value), unit)


def _share_powers(text: str, plain: list[Found[Quantity]]) -> list[Found[Quantity]]:
    """In 三到五百 and 1-2万 the first number borrows the power of the second."""
    result = list(plain)
    for index, (first, last) in enumerate(pairwise(plain)):
        low, high = first.reading.value, last.reading.value
        if first.reading.unit or is_range(low) or is_range(high) or scale_of(text[first.start : first.end]) > 10:
            continue
        numeral = pattern("quantities.to_power").match(text, first.end)
        if numeral and (power := scale_of(numeral[0])) > 10 and high / 10 <= low * power < high:
            result[index] = Found(first.start, first.end, Quantity(tidy(low * power), ""))
    return result


def _as_pieces(text: str, found: list[Found[Quantity]], units: frozenset[str]) -> Iterator[Found[Quantity]]:
    """Where the domain counts in a word for money (块 of cake), 三块 has both readings."""
    for start, end, quantity in found:
        word = pattern("quantities.pieces").search(text, start, end) if quantity.is_money else None
        if word and word[0] in units:
            yield Found(start, end, Quantity(quantity.value, word[0]))

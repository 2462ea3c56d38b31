"""Shows a number or a date as a spreadsheet does under a format code. openpyxl only hands over the code."""

import datetime as dt
import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import lru_cache

from ..language.value_rules import entry

_LONGEST_CODE = 255  # as in Excel
_DIGITS = ("0", "#", "?")
_DATE_PART = re.compile(r"y+|m+|d+|h+|s+|a{3,4}|\[(?:h+|m+|s+)\]", re.IGNORECASE)
_SYSTEM_DATE, _SYSTEM_TIME = "[$-F800]", "[$-F400]"


@lru_cache(256)
def _sections(code: str) -> list[list[str]]:
    """The tokens for a positive number, and for a negative one and zero if the code has them."""
    halves = entry("sheets.day_halves")
    token = rf'"[^"]*"|[\\_*].|general|am/pm|{halves}|{_DATE_PART.pattern}|\[[^\]]*\]|e[+-]0+|.'
    code = entry("sheets.long_date") if _SYSTEM_DATE in code else "h:mm:ss" if _SYSTEM_TIME in code else code
    sections: list[list[str]] = [[]]
    for it in re.findall(token, code[:_LONGEST_CODE] or "General", re.IGNORECASE):
        if it == ";":
            sections.append([])
        else:
            sections[-1].append(it)
    return sections


def _literal(token: str) -> str:
    """The text that a token adds. Colours, locales and padding add none."""
    if len(token) == 1:
        return token
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": "", "[": ""}.get(token[0], token)


def is_date_format(code: str) -> bool:
    return any(_DATE_PART.fullmatch(it) for it in _sections(code)[0])


def show_date(moment: dt.datetime, days: float, code: str) -> str:
    """The date or time under the code. `days` is the cell's number, for a length of time such as [h]:mm."""
    if days < 0:
        raise ValueError(days)
    tokens = _sections(code)[0]
    halves = {it: it.split("/")[moment.hour >= 12] for it in tokens if _is_day_half(it)}
    parts = {at: it.lower() for at, it in enumerate(tokens) if _DATE_PART.fullmatch(it)}
    kinds = ["", *(it.strip("[")[0] for it in parts.values()), ""]
    texts = _date_texts(moment, round(days * 86400), twelve_hours=bool(halves))
    shown = [halves.get(it) or _literal(it) for it in tokens]
    for index, (at, part) in enumerate(parts.items()):
        is_minute = part in ("m", "mm") and (kinds[index] == "h" or kinds[index + 2] == "s")
        shown[at] = f"{moment.minute:0{len(part)}}" if is_minute else texts.get(part, part)
    return "".join(shown).strip()


def _is_day_half(token: str) -> bool:
    return token.lower() in ("am/pm", entry("sheets.day_halves"))


def _date_texts(moment: dt.datetime, seconds: int, twelve_hours: bool) -> dict[str, str]:
    hour = (moment.hour % 12 or 12) if twelve_hours else moment.hour
    numbers = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    lengths = {"h": seconds // 3600, "m": seconds // 60, "s": seconds}
    names = {"y": "%y", "yy": "%y", "yyy": "%Y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}
    weekday = entry("sheets.weekdays")[moment.weekday()]
    return {
        **{letter * width: f"{it:0{width}}" for letter, it in numbers.items() for width in (1, 2)},
        **{f"[{letter * width}]": f"{it:0{width}}" for letter, it in lengths.items() for width in (1, 2)},
        **{part: moment.strftime(it) for part, it in names.items()},
        **{"aaa": weekday[-1], "aaaa": weekday},
    }


def show_number(value: float, code: str) -> str:
    """The number under the code. Raises ValueError for a code with conditions or with numerals of another script."""
    if re.search(r"\[(?:[<>=]|dbnum)", code, re.IGNORECASE):
        raise ValueError(code)
    sections = _sections(code)
    index = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    tokens = sections[index]
    number = Decimal(f"{abs(value):.15g}") * 100 ** tokens.count("%")  # a spreadsheet keeps 15 digits
    sign = "-" if value < 0 and index == 0 else ""
    places = [at for at, it in enumerate(tokens) if it in _DIGITS]
    if not places:
        return (
            sign + "".join(f"{number:f}" if it.lower() in ("general", "@") else _literal(it) for it in tokens).strip()
        )
    if "/" in tokens[places[0] : places[-1]]:
        return sign + _fraction(number, tokens[: places[-1] + 1]) + "".join(map(_literal, tokens[places[-1] + 1 :]))
    return sign + _decimal(number, tokens, places).strip()


def _fraction(number: Decimal, tokens: list[str]) -> str:
    nearest = Fraction(number).limit_denominator(10 ** (len(tokens) - tokens.index("/") - 1) - 1)
    whole, rest = divmod(nearest, 1)
    return f"{whole} {rest}" if whole and rest else str(nearest)


def _decimal(number: Decimal, tokens: list[str], places: list[int]) -> str:
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = [it for it in places if it < point], [it for it in places if it > point]
    shown = ["" if it == "," else _literal(it) for it in tokens]
    for at, token in enumerate(tokens):
        if token.lower().startswith(("e+", "e-")):
            power = number.adjusted() if number else 0
            number, shown[at] = number.scaleb(-power), f"E{power:+0{len(token) - 1}}"
    number /= 1000 ** tokens[places[-1] :].count(",")  # a comma after the digits counts in thousands
    whole, _, decimals = f"{number.quantize(Decimal(10) ** -len(after), ROUND_HALF_UP):f}".partition(".")
    whole = whole.lstrip("0").zfill(sum(tokens[it] == "0" for it in before))
    decimals = decimals.rstrip("0").ljust(sum(tokens[it] == "0" for it in after), "0")
    if whole and "," in tokens[places[0] : places[-1]]:
        whole = f"{int(whole):,}"
    for index, at in enumerate(after):
        shown[at] = decimals[index : index + 1]
    # Digits fill their places from the right, as in 000-0000, and the first place takes all that are left.
    for at in reversed(before[1:]):
        whole, shown[at] = whole[:-1], whole[-1:]
    shown[before[0] if before else point] = whole if before else f"{whole}."
    return "".join(shown)

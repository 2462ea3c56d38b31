"""Numbers in Chinese, Arabic and mixed spelling: 两千五, 肆佰陆拾, 4,565, 1万2, 40k, 十五点七."""

import math
import re

from ..api.json_values import tidy

_DIGITS = {
    char: value
    for value, chars in enumerate(
        ["零〇", "一壹幺", "二两贰俩", "三叁参仨", "四肆", "五伍", "六陆", "七柒", "八捌", "九玖"]
    )
    for char in chars
}
_POWERS = {"十": 10, "拾": 10, "百": 100, "佰": 100, "千": 1000, "仟": 1000, "万": 10**4, "亿": 10**8}
_SCALES = _POWERS | {"k": 1000, "w": 10**4}
_LONGEST = 64
# Contractions, and the 个 of 一个亿.
_WRITTEN_OUT = str.maketrans({"廿": "二十", "卅": "三十", "卌": "四十", "皕": "二百", "个": None})

_DIGIT = "[一二三四五六七八九壹贰叁参肆伍陆柒捌玖]"
_POWER = "[十百千万亿拾佰仟]"
# Two round hundreds around a comma (500,300) are two numbers: the comma was Chinese punctuation before folding.
_GROUPED = "(?![0-9]{2}0,[1-9][0-9]0(?!,?[0-9]))[1-9][0-9]{0,2}(?:,[0-9]{3}){1,4}(?![0-9])"
_ARABIC = rf"(?>(?:{_GROUPED}|[0-9]{{1,15}}+)(?:\.[0-9]{{1,15}}+)?|\.[0-9]{{1,15}}+)(?![0-9])"
_TERM = f"(?:{_ARABIC}|{_DIGIT}|[两俩])"
# 两 does not end a number: 五百两个人 is 500, then two people. Nor does the 参 of 五十参加.
_ONES = f"(?!参(?![元圆块角分整点])\\w)(?:[零〇]{_TERM}|{_DIGIT}|{_ARABIC})"
_COMPOUND = (
    f"(?:{_TERM}(?:{_POWER}|个亿)|[十拾百千廿卅卌皕])(?:[零〇]?(?:{_TERM}?{_POWER}|[廿卅卌])){{0,14}}+(?:{_ONES})?"
)
# 三点二十 and 三点一刻 are clock times.
_DECIMALS = (
    "点(?:[零〇一二三四五六七八九壹贰叁肆伍陆柒捌玖]{1,9}+(?![十百千刻])|[0-9](?![0-9])|[0-9]{2,9}(?=[万亿]))[万亿]?"
)

# Regex sources for folded text, without capturing groups.
# One complete number.
NUMERAL = f"(?:{_ARABIC}[kw](?![a-z])[0-9]?(?![0-9])|(?:{_COMPOUND}|{_TERM}|[零〇仨])(?:{_DECIMALS})?)"
# Digits read out one by one: 三零二.
SPELLED = f"(?:[零〇幺一二三四五六七八九]{{2,15}}+(?!{_POWER}))"
# A number with one loose digit: 五六, 三四百, 十五六, 十几.
_LOOSE = "一两|一二|两三|二三|三四|三五|四五|五六|六七|七八|八九|几"
VAGUE = f"(?:(?:{_TERM}?{_POWER}){{0,3}}(?:{_LOOSE}){_POWER}{{0,2}}(?!{_DIGIT}|{_POWER}|[零〇]))"


def parse_number(s: str) -> float | None:
    """The value of a folded string that is exactly one number, else None."""
    if len(s) > _LONGEST:
        return None
    if s.isascii() and s.isdigit():
        return int(s)
    if re.fullmatch(SPELLED, s):
        return None if re.fullmatch(_LOOSE, s) else int(spelled_digits(s))
    if not re.fullmatch(NUMERAL, s):
        return None
    whole, _, decimals = s.translate(_WRITTEN_OUT).partition("点")
    value = _whole(whole)
    if value is None:
        return None
    if decimals:
        value = (value + float("0." + spelled_digits(decimals.rstrip("万亿")))) * scale_of(decimals)
    return tidy(value)


def parse_fraction(s: str) -> float | None:
    """The value of 三分之一, 一又二分之一 or 1/3."""
    whole, _, fraction = s.rpartition("又")
    parts = fraction.split("/") if "/" in fraction else fraction.split("分之")[::-1]
    above, below = (_POWERS.get(part) or parse_number(part) for part in parts)
    units = parse_number(whole or "0")
    return None if above is None or units is None or not below else tidy(units + above / below)


def parse_vague(s: str) -> tuple[float, float] | None:
    """The least and the most that a VAGUE number can mean. 几 alone is a question, not a number."""
    loose = re.search(_LOOSE, s)
    if loose is None or s == "几":
        return None
    digits = loose[0] if loose[0] != "几" else "一九" if loose.start() else "二九"
    low, high = (_whole(s[: loose.start()] + digit + s[loose.end() :]) for digit in digits)
    return None if low is None or high is None else (tidy(low), tidy(high))


def scale_of(s: str) -> int:
    """The power of ten that a numeral ends in: 100 for 五百, and 1 for 500."""
    return _SCALES.get(s[-1], 1)


def spelled_digits(s: str) -> str:
    """幺三八 as 138. Other characters stay."""
    return "".join(str(_DIGITS.get(char, char)) for char in s)


def as_digits(text: str) -> str:
    """The text with each run of digits that were read out (四四八一) in ASCII. Its length stays the same."""
    return re.sub(SPELLED, lambda run: spelled_digits(run[0]) if len(run[0]) > 2 else run[0], text)


def _whole(s: str) -> float | None:
    """Add up the terms. None if the powers are out of order, as in 三百五百."""
    terms: list[tuple[float, int]] = []  # each with the power that it ends in
    digit: float | None = None
    after_zero = False
    for token in re.findall(r"[0-9.,]+|.", s):
        if token in _SCALES:
            terms = _with_power(terms, digit, _SCALES[token])
            if not terms:
                return None
            digit, after_zero = None, False
        elif token in "零〇":
            after_zero = True
        else:
            digit = _DIGITS[token] if token in _DIGITS else float(token.replace(",", ""))
    last_power = terms[-1][1] if terms else math.inf
    rest = digit or 0
    if terms and rest < 10 and not after_zero:
        rest *= last_power / 10  # 两千五 leaves out its 百
    return sum(value for value, _ in terms) + rest if rest < last_power else None


def _with_power(terms: list[tuple[float, int]], digit: float | None, power: int) -> list[tuple[float, int]]:
    """万 and 亿 multiply every smaller term before them; the other powers multiply one digit."""
    smaller = [value for value, other in terms if other < power] if power >= 10**4 else []
    kept = terms[: len(terms) - len(smaller)]
    value = (sum(smaller) + (digit or 0) if smaller else 1 if digit is None else digit) * power
    value = round(value, 6)  # 2.2亿 is exact
    if kept and value >= kept[-1][1]:
        return []
    return [*kept, (value, power)]

import re

import cn2an
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaikou.language.numerals import NUMERAL, parse_number, parse_vague

SPELLINGS = {
    0: "0 零 〇",
    2: "2 二 两 贰 俩 2.0",
    15: "十五 一十五 拾伍",
    25: "廿五 二十五 贰拾伍",
    303: "三百零三 参佰零参 叁佰零叁",
    10**8: "一亿 一个亿",
    0.75: "0.75 .75 零点七五",
    170: "一百七 百七 一百七十 壹佰柒拾",
    2005: "两千零五 2千零5 二零零五",
    2500: "两千五 二千五百 2,500 2千5 2.5k 2k5 2.5千 贰仟伍佰",
    12000: "1万2 一万二 1.2万 1.2w 12k 一点二万 1万2000 1万2千",
    30400: "三万零四百 三万四百",
    330_000_000: "3.3亿 三亿三 三亿三千万",
    10**12: "一万亿",
}


@pytest.mark.parametrize(("value", "said"), [(v, s) for v, spellings in SPELLINGS.items() for s in spellings.split()])
def test_spellings(value, said):
    assert parse_number(said) == value
    assert type(parse_number(said)) is type(value)


@pytest.mark.parametrize(
    "said", ["", "万一", "五六", "十几", "三百五百", "十十", "1.2.3", "三个", "nan", "inf", "1e9", "²", "9" * 5000]
)
def test_not_one_number(said):
    assert parse_number(said) is None


@pytest.mark.parametrize(
    ("said", "limits"),
    [
        ("五六", (5, 6)),
        ("三四百", (300, 400)),
        ("十五六", (15, 16)),
        ("十几", (11, 19)),
        ("几十", (20, 90)),
        ("几", None),
    ],
)
def test_vague(said, limits):
    assert parse_vague(said) == limits


def test_the_pattern_can_be_embedded():
    assert re.compile(NUMERAL).groups == 0
    assert re.fullmatch(f"第({NUMERAL})个", "第二十一个")[1] == "二十一"


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.integers(0, 10**12), st.sampled_from(["low", "up"]))
def test_reads_what_cn2an_writes(number, style):
    assert parse_number(cn2an.an2cn(number, style)) == number

import json
import re
import time
from datetime import date, datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaikou import language
from gaikou.language.spans import DateReading, Phone, Quantity, TimeReading, find_spans
from gaikou.language.value_rules import entry

PIECES = [
    *"0129零一二两三五十百千万亿几半俩廿个点分时号日天周月年块毛元人晚早上下初底前后内到多差第闰k.,:/-、¥ ",
    *["农历", "春节", "小时", "以上", "最多", "下午", "2026", "31", "之间", "北京", "明天", "那天"],
    *["分之", "又", "打", "负", "参", "角", "最后一", "倒数", "季度", "再过", "现在", "半夜", "pm", "分钟", "a.cn"],
]


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("十点二", {Quantity, TimeReading}),
        ("3.9", {Quantity, DateReading}),
        ("五一", {Quantity, DateReading}),
        ("3号", {Quantity, DateReading}),
        ("13900000123", {Quantity, Phone}),
    ],
)
def test_every_reading_of_one_stretch(text, kinds):
    assert {type(span.reading) for span in find_spans(text) if span.end - span.start == len(text)} == kinds


def test_tonight_is_a_date_beside_a_time():
    spans = find_spans("明晚六点半")
    assert [(span.start, span.end, type(span.reading)) for span in spans] == [(0, 1, DateReading), (1, 5, TimeReading)]


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_plain_json(text):
    for span in find_spans(text, frozenset({"块", "晚"}), datetime(2026, 3, 4, 10)):
        assert 0 <= span.start < span.end <= len(text)
        match span.reading:
            case Quantity() as quantity:
                value = [quantity.value, quantity.in_units({"小时": 1}), quantity.days]
            case DateReading() as day:
                value = day.resolve(date(2026, 3, 4), "2026-04-05")
            case TimeReading() as clock:
                value = [clock.resolve("19:00"), clock.refine("08:00")]
            case _:
                value = None
        json.dumps(value, allow_nan=False)


REPEATED = (
    "9|0|一|十|亿|九亿|1,|1.|1-|一点|3号到|周一|下| |a.|a|a@|1 |1 万 |三分之|1/|一天|一天零|现在|1分钟后|今晚1点|桐庐"
)


@pytest.mark.parametrize("piece", REPEATED.split("|"))
def test_long_repetition_is_read_quickly(piece):
    find_spans(piece)  # builds the tables
    started = time.process_time()
    find_spans((piece * 4000)[:4000], now=datetime(2026, 3, 4, 10))
    assert time.process_time() - started < 1


def test_every_pattern_is_compiled_ahead():
    code = "".join(path.read_text(encoding="utf-8") for path in Path(language.__file__).parent.glob("*.py"))
    used = set(re.findall(r'(?:pattern|follows)\("(\w+\.\w+)"', code))
    assert used <= {f"{file}.{name}" for file, names in entry("text.compiled").items() for name in names.split()}

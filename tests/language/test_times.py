from datetime import datetime

import pytest

from gaikou.language.spans import TimeReading, find_spans
from gaikou.language.text import fold
from gaikou.language.times import DAY_PARTS


def time_spans(text):
    return [span for span in find_spans(fold(text)) if isinstance(span.reading, TimeReading)]


def reading(text):
    """The time that covers all of the text."""
    span = time_spans(text)[0]
    assert (span.start, span.end) == (0, len(text))
    return span.reading


PHRASINGS = [
    ("15:00", "三点|下午三点|15点|15时|3点钟|三点整|3:00|3pm|下午三点左右|大概三点|下午的三点"),
    ("18:30", "六点半|１８：３０|晚六点半|傍晚6点30分|晚上6.30|晚上18:30"),
    ("13:00", "一点|下午一点|中午一点|一点钟"),
    ("10:15", "十点一刻|上午10点15|十点十五分"),
    ("10:20", "十点二十|十点二"),
    ("15:05", "三点零五|三点五分|三点过五分"),
    ("14:50", "差十分三点|三点差十分"),
    ("07:00", "七点|早7点"),
    ("06:00", "06:00|早上六点|凌晨六点"),
    ("12:00", "十二点|中午12点"),
    ("00:00", "零点|晚上12点|半夜十二点|24点"),
    ("02:00", "凌晨两点|夜里两点"),
    ("上午", "上午|早上|一大早"),
    ("晚上", "晚上|傍晚|夜里"),
    ({"min": "14:00"}, "下午两点以后|两点后|最早两点"),
    ({"max": "12:00"}, "中午12点之前|中午之前|不晚于十二点"),
    ({"max": "17:00"}, "最晚五点"),
    ({"max": "23:59"}, "晚上12点之前"),
    ({"min": "09:00", "max": "11:00"}, "上午九点到十一点之间|9-11点|9:00~11:00|九点以后十一点之前"),
    ({"min": "19:00", "max": "20:00"}, "晚上七点到八点|晚上七八点"),
    ({"min": "11:00", "max": "13:00"}, "十一点到一点"),
    ({"min": "15:00", "max": "15:59"}, "三点多"),
    ("15:15", "三点过一刻|3:15 p.m.|pm3:15|3.15pm|下午 3 点 15 分|15 : 15|15时15分20秒"),
    ("14:55", "差五分钟到三点|差五分下午三点"),
    ("15:05", "3点零5分"),
    ("00:30", "12:30am"),
    ("12:00", "12pm"),
    ({"min": "21:00", "max": "23:00"}, "9-11pm"),
    ({"min": "11:00", "max": "13:00"}, "11-1pm"),
    (None, "上午15点|25点|3:75|九点到25点"),
]


@pytest.mark.parametrize(("value", "said"), [(v, s) for v, all_ in PHRASINGS for s in all_.split("|")])
def test_phrasings(value, said):
    assert reading(said).resolve() == value


@pytest.mark.parametrize("part", DAY_PARTS)
def test_a_part_of_the_day_is_itself(part):
    assert reading(part).resolve("08:00") == part


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("明晚六点半", "晚六点半"),
        ("明晚", "晚"),
        ("今早", "早"),
        ("明晚上海见", "晚"),
        ("改成一点", "一点"),
        ("明天一点到", "一点"),
        ("周六十一点半", "十一点半"),
        ("下午三点四个人", "下午三点"),
        ("三点十个人", "三点"),
        ("今晚凌晨一点", "凌晨一点"),
        ("2026-03-05T15:30", "15:30"),
        ("住一晚八点到", "八点"),
        ("2026-03-05 15:30", "15:30"),
    ],
)
def test_in_a_sentence(text, words):
    assert [text[span.start : span.end] for span in time_spans(text)] == [words]


NO_TIME = """便宜一点 早一点 晚一点 快一点 一点都不 有一点 一点点 明天晚一点 便宜一点50块
    两点建议 第三点 下午茶 晚上好 两个晚上 24小时 500点"""


@pytest.mark.parametrize("text", NO_TIME.split())
def test_no_time(text):
    assert time_spans(text) == []


@pytest.mark.parametrize(
    ("previous", "said", "expected"),
    [
        ("15:00", "四点", "16:00"),
        ("晚上", "八点", "20:00"),
        ("上午", "六点", "06:00"),
        ("上午", "三点", "15:00"),
        ("19:00", "八点", "20:00"),
        ("19:00", "十一点", "23:00"),
        ("09:00", "三点", "15:00"),
        ("09:00", "五点", "17:00"),
        ("07:00", "六点半", "06:30"),
        ("02:00", "四点", "04:00"),
        ("19:00", "早上八点", "08:00"),
        ({"min": "20:00"}, "九点以后", {"min": "21:00"}),
        ({"any": True}, "八点", "08:00"),
    ],
)
def test_a_bare_hour_stays_near_the_previous_time(previous, said, expected):
    assert reading(said).resolve(previous) == expected


@pytest.mark.parametrize(
    ("previous", "said", "expected"),
    [
        ("08:00", "晚上", "20:00"),
        ("20:30", "早上", "08:30"),
        ("15:00", "下午", "15:00"),
        ({"min": "08:00"}, "晚上", {"min": "20:00"}),
        ("15:00", "晚上", None),
        ("10:00", "下午", None),
        ("上午", "下午", None),
        (None, "下午", None),
        ("08:00", "晚上九点", None),
    ],
)
def test_refine(previous, said, expected):
    assert reading(said).refine(previous) == expected


def test_bare():
    assert all(reading(said).bare for said in ("八点", "8:30", "十二点", "九点以后"))
    assert not any(reading(said).bare for said in ("晚上八点", "13点", "08:30", "晚上"))


NOW = datetime(2026, 3, 4, 10, 0)


def from_now(text, now=NOW):
    return [span for span in find_spans(fold(text), now=now) if getattr(span.reading, "from_now", False)]


@pytest.mark.parametrize(
    ("said", "day", "time"),
    [
        ("现在", "04", "10:00"),
        ("马上", "04", "10:00"),
        ("四十分钟以后", "04", "10:40"),
        ("半小时后", "04", "10:30"),
        ("一刻钟后", "04", "10:15"),
        ("再过十分钟", "04", "10:10"),
        ("5 分钟 后", "04", "10:05"),
        ("1小时20分钟后", "04", "11:20"),
        ("两小时前", "04", "08:00"),
        ("15个小时后", "05", "01:00"),
        ("十到二十分钟后", "04", {"min": "10:10", "max": "10:20"}),
        ("半小时内", "04", {"min": "10:00", "max": "10:30"}),
    ],
)
def test_counted_from_now(said, day, time):
    clock, date = (span.reading for span in from_now(said) if span.end - span.start == len(said))
    assert (date.resolve(NOW.date()), clock.resolve("19:00")) == (f"2026-03-{day}", time)
    assert from_now(said, now=None) == []


@pytest.mark.parametrize(
    "text",
    ["现在想订个位", "现在几点", "提前半小时", "走过去五分钟", "24小时内", "再过一个钟头零一刻", "99999999小时后"],
)
def test_not_counted_from_now(text):
    assert from_now(text) == []


def test_next_day():
    assert all(reading(said).next_day for said in ("半夜十二点", "晚上一点", "24点"))
    assert not any(reading(said).next_day for said in ("凌晨一点", "晚上十一点", "零点", "晚上", "晚上12点之前"))

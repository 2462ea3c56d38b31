from datetime import date

import pytest
from lunar_python import Lunar, LunarYear, Solar

from gaikou.language.calendar import Easter, LunarDay, SolarTerm, Year
from gaikou.language.spans import DateReading, find_spans
from gaikou.language.text import fold
from gaikou.language.value_rules import entry

TODAY = date(2026, 3, 4)  # a Wednesday


def date_spans(text):
    return [span for span in find_spans(fold(text)) if isinstance(span.reading, DateReading)]


def reading(text):
    """The date that covers all of the text."""
    span = date_spans(text)[0]
    assert (span.start, span.end) == (0, len(text))
    return span.reading


def run(first, last):
    return {"min": f"2026-{first}", "max": f"2026-{last}"}


PHRASINGS = [
    ("2026-03-04", "今天|今儿个|周三|这周三|4号|3月4日"),
    (
        "2026-03-05",
        "明天|明儿|週四|星期四|礼拜4|五号|3/5|3.5|3-5|2026-3-5|2026.03.05|20260305|二〇二六年三月五日|26年3月5号",
    ),
    ("2026-03-06", "后天|后儿个|两天后|3月6日周五|3月6日（周五）|周五6号|本周五|周五那天"),
    ("2026-03-07", "大后天|三天以后"),
    ("2026-03-02", "前天|这个星期一|两天前"),
    ("2026-02-25", "上周三|一周前|上个月25号"),
    ("2026-03-11", "下周三|下个礼拜三|下周的周三|一个星期后"),
    ("2026-03-16", "下下周一"),
    ("2026-03-19", "半个月后"),
    ("2026-03-26", "三月二十六"),
    ("2026-04-03", "3号|下个月3号|下月三日"),
    ("2026-04-05", "清明|清明节"),
    ("2026-04-30", "下个月最后一天|五一前一天"),
    ("2026-05-01", "五一|劳动节|五一劳动节"),
    ("2026-05-10", "母亲节"),
    ("2026-09-25", "中秋|中秋节当天|农历八月十五|阴历8月15"),
    ("2026-10-02", "国庆第二天"),
    ("2026-12-22", "冬至"),
    ("2026-02-17", "今年春节|2026年正月初一"),
    ("2027-01-30", "腊月廿三|腊月二十三"),
    ("2027-02-05", "除夕|大年三十|春节前一天"),
    ("2027-02-06", "春节|大年初一|明年春节"),
    ("2028-02-29", "2月29日"),
    ("2025-07-25", "2025年闰六月初一"),
    (run("03-04", "03-08"), "这周|本周|这个礼拜"),
    (run("03-07", "03-08"), "周末|这周末|这个周末"),
    (run("03-09", "03-15"), "下周|下个星期"),
    (run("03-04", "03-06"), "周三至周五|今天到后天|未来三天|两天内"),
    (run("03-11", "03-13"), "下周三到周五"),
    (run("03-13", "03-16"), "13号到16号|13到16号|3月13日-16日|3.13-3.16|13号和16号之间"),
    (run("03-30", "04-02"), "30号到2号"),
    (run("03-26", "03-31"), "月底|这个月底|3月末"),
    (run("04-01", "04-30"), "下个月|四月|4月份"),
    ({"max": "2026-03-10"}, "10号之前|10号前|最晚10号|不晚于下周二"),
    ({"min": "2026-03-05"}, "5号以后|最早明天"),
    ("2026-03-05", "3/5/2026|3/5/26|26/3/5|26-03-05|2026年3.5|2026 年 3 月 5 日|星期 四|明天是周四"),
    ("2026-03-07", "三日後|3日后|3 天 后|再过三天|过三天"),
    ("2026-03-25", "25/3/2026|廿五号|三月廿五日"),
    ("2026-03-11", "下周的今天|下周三11号"),
    ("2026-03-09", "周五的三天后"),
    ("2026-02-18", "两个星期前|上上周三"),
    ("2027-03-04", "一年后|明年今天"),
    ("2027-06-04", "一年零三个月后"),
    ("2027-09-04", "一年半后"),
    ("2026-10-05", "十月第一个星期一|10月的第1个周一|国庆后第一个周一|今年十月首个礼拜一"),
    ("2026-10-30", "十月最后一个周五|十月第五个周五"),
    ("2026-10-14", "十月第二周的周三|十月倒数第三个周三"),
    ("2026-09-27", "国庆前最后一个周日"),
    ("2026-09-25", "仲秋节|农历2026年八月十五|八月十五（农历）"),
    ("2026-06-19", "端午|端阳节|龙舟节"),
    ("2026-04-04", "寒食节"),
    ("2026-05-01", "国际劳动节"),
    ("2026-11-27", "黑色星期五"),
    ("2026-12-07", "大雪节气"),
    ("2027-02-06", "过年|年初一"),
    (run("03-09", "03-13"), "周一到五|礼拜1-5|下周一至五"),
    (run("03-07", "03-08"), "周六日|这周六日"),
    (run("04-11", "04-12"), "下个月第二个周末"),
    (run("10-01", "10-07"), "十月第一周"),
    (run("10-25", "10-31"), "十月最后一周"),
    (run("03-11", "03-20"), "中旬|本月中旬"),
    (run("04-01", "04-30"), "2026-04|2026/4"),
    (run("04-01", "05-31"), "4到5月"),
    (run("04-01", "06-30"), "下个季度|第二季度|今年二季度"),
    (run("07-01", "12-31"), "下半年|今年下半年"),
    (run("12-01", "12-31"), "年底|今年底|今年年底|2026年末"),
    ({"min": "2027-01-01", "max": "2027-12-31"}, "明年|2027年"),
    (run("03-02", "03-04"), "过去三天|最近3天"),
    (run("03-04", "03-17"), "未来两周"),
    ({"max": "2026-03-15"}, "15日前"),
    (None, "3月6日，周四|3月6号是周四|周四，3月6日|下周三18号|明天周五|2月第五个周一"),
    (None, "2月30日|13月1号|2026年2月29日|2026-02-30|3月6日周四|农历十三月初一|2999年春节|3月9日到今天"),
]


@pytest.mark.parametrize(("value", "said"), [(v, s) for v, all_ in PHRASINGS for s in all_.split("|")])
def test_phrasings(value, said):
    assert reading(said).resolve(TODAY) == value


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("明晚六点半", ["明"]),
        ("周五十点", ["周五"]),
        ("下周三个人", ["下周"]),
        ("这周天气", ["这周"]),
        ("星期天天气", ["星期天"]),
        ("看一下周五的", ["周五"]),
        ("晚上周五", ["周五"]),
        ("住两天后天入住", ["后天"]),
        ("后天起住", ["后天"]),
        ("周三到四川", ["周三"]),
        ("周一到五点", ["周一"]),
        ("不是5号，周六", ["5号", "周六"]),
        ("5号，周六也行", ["5号", "周六"]),
        ("3号门票", ["3号"]),
        ("13号住到16号", ["13号", "16号"]),
    ],
)
def test_in_a_sentence(text, words):
    assert [text[span.start : span.end] for span in date_spans(text)] == words


NO_DATE = """3号线 2号航站楼 18号3栋 3号院 望江路66号 中山路6号 4/5G套餐 小一号 42号 提前一天 推后一天
    昆明天气 然后天津 五一广场
    十一个人 两千五一晚 一周三次 三个月 4.5分 100-150 新年快乐 三日游 看下周边 AB20260305 今年三十岁
    农历三月 农历八月底 节后第一个周一 过两天 过两周 不过三天 走过去三天 过年好 小年轻 大雪 一年三十天
    今年初中毕业 春节那个月 10/11/12 a.cn/2026/03/05"""


@pytest.mark.parametrize("text", NO_DATE.split())
def test_no_date(text):
    assert date_spans(text) == []


@pytest.mark.parametrize(
    ("previous", "said", "expected"),
    [
        ("2026-03-11", "周四", "2026-03-12"),
        (run("03-09", "03-15"), "周五", "2026-03-13"),
        ("2026-03-05", "周一", "2026-03-09"),  # that week's Monday is past
        ("2026-03-11", "这周五", "2026-03-06"),
        ("2026-04-05", "8号", "2026-04-08"),
        ("2026-04-05", "31号", "2026-03-31"),  # April has none
        ("2027-01-03", "12月31号", "2026-12-31"),
        ("2028-05-01", "6月1号", "2028-06-01"),
        ("2026-04-05", "明天", "2026-03-05"),
        ({"any": True}, "周四", "2026-03-05"),
        ({"not": ["2026-03-11"]}, "周四", "2026-03-05"),
    ],
)
def test_a_correction_keeps_what_it_does_not_restate(previous, said, expected):
    assert reading(said).resolve(TODAY, previous) == expected


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("5号", "2026-02-05"),
        ("4号", "2026-03-04"),
        ("周五", "2026-02-27"),
        ("国庆节", "2025-10-01"),
        ("这周", run("03-02", "03-04")),
    ],
)
def test_looking_back(said, expected):
    assert reading(said).resolve(TODAY, past=True) == expected


def test_a_lunar_year_runs_into_january():
    assert reading("腊八").resolve(date(2026, 1, 5)) == "2026-01-26"


def test_months_end_where_they_must():
    assert reading("一个月后").resolve(date(2026, 1, 31)) == "2026-02-28"
    assert reading("明天").resolve(date.max) is None


@pytest.mark.parametrize(
    ("said", "relative", "needs_anchor"),
    [(s, True, True) for s in ("第二天", "次日", "前一天", "当天", "那天", "同一天")]
    + [(s, True, False) for s in ("两天后", "三天前", "一周后")]
    + [(s, False, False) for s in ("明天", "周五", "儿童节那天")],
)
def test_what_it_counts_from(said, relative, needs_anchor):
    assert (reading(said).relative, reading(said).needs_anchor) == (relative, needs_anchor)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        (s, "07")
        for s in ("周五半夜十二点", "周五晚上12点", "周五夜里两点", "周五24点", "周五晚12点半", "后天晚上凌晨一点")
    ]
    + [(s, "06") for s in ("周五凌晨两点", "周五零点", "周五晚上12点之前", "周五晚上十点到两点", "周五中午12点")]
    + [("今晚12点", "05"), ("昨晚两点", "04")],
)
def test_a_night_runs_into_the_next_day(text, day):
    assert date_spans(text)[0].reading.resolve(TODAY) == f"2026-03-{day}"


@pytest.mark.parametrize(
    "day", [date(1981, 4, 19), date(2024, 3, 31), date(2026, 4, 5), date(2038, 4, 25), date(2049, 4, 18)]
)
def test_easter(day):
    assert Easter(Year(day.year)).at(TODAY).first == day


def from_julian(day):
    return date.fromisoformat(Solar.fromJulianDay(day).toYmd())


@pytest.mark.parametrize("first_year", range(1900, 2101, 67))
def test_the_almanac_agrees_with_lunar_python(first_year):
    for number in range(first_year, first_year + 67):
        year, theirs = Year(number), LunarYear(number)
        for month in theirs.getMonthsInYear():
            assert LunarDay(year, month.getMonth(), 1).at(TODAY).first == from_julian(month.getFirstJulianDay())
            assert bool(LunarDay(year, month.getMonth(), 30).at(TODAY)) == (month.getDayCount() == 30)
        days = [SolarTerm(year, name).at(TODAY).first for name in entry("almanac.terms")]
        assert days == list(map(from_julian, theirs.getJieQiJulianDays()[2:26]))
    assert entry("almanac.terms")[:-1] == list(Lunar.JIE_QI_IN_USE[2:25])


@pytest.mark.parametrize("name", entry("calendar.festivals"))
def test_every_festival_is_read(name):
    assert reading(name).resolve(TODAY)

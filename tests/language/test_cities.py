import pytest

from gaikou.language.cities import city_names
from gaikou.language.spans import City, Span, find_spans
from gaikou.language.text import fold

SPELLINGS = {
    "杭州": "杭州 杭州市 杭州东站 杭州东 杭州火车站 杭州萧山国际机场",
    "上海": "上海 上海虹桥 上海虹桥站 上海浦东机场 魔都",
    "沈阳": "瀋陽",
    "香港": "香港 香港特别行政区",
    "台北": "臺北 台北市",
    "大理": "大理 大理市 大理州 大理白族自治州",
    "西双版纳": "西双版纳 西双版纳傣族自治州",
    "喀什": "喀什 喀什地区",
    "义乌": "义乌 义乌市",
    "东方": "东方市",
    "芒市": "芒市",
    "桐庐": "桐庐 桐庐县 桐庐站",
    "陵水": "陵水 陵水县 陵水黎族自治县",
    "凤凰": "凤凰县",
    "曹县": "曹县",
    "长沙县": "长沙县",
    "额济纳旗": "额济纳旗",
}


def cities(text):
    return [span for span in find_spans(fold(text)) if isinstance(span.reading, City)]


@pytest.mark.parametrize(("name", "said"), [(n, s) for n, spellings in SPELLINGS.items() for s in spellings.split()])
def test_spellings(name, said):
    assert cities(said)[0] == Span(0, len(said), City(name))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("北京南到上海", ["北京南", "上海"]),
        ("北京南京都行", ["北京", "南京"]),
        ("昆山的酒店", ["昆山"]),
        ("从杭州到安吉", ["杭州", "安吉"]),
        ("浙江桐庐", ["桐庐"]),
        ("杭州市桐庐县", ["杭州市"]),
        ("南宁市青秀区桂林花园2栋", ["南宁市"]),
        ("敦煌人多吗", ["敦煌"]),
    ],
)
def test_in_a_sentence(text, words):
    assert [text[span.start : span.end] for span in cities(text)] == words


@pytest.mark.parametrize(
    "text", ["南京路", "南京东路", "北京大学", "中山公园", "北京烤鸭", "朝阳区", "东方航空", "合作", "海南"]
)
def test_no_city(text):
    assert cities(text) == []


def test_city_names_are_of_prefecture_level():
    names = city_names()
    assert names["杭州"] == names["杭州市"] == "杭州"
    assert "义乌" not in names
    assert all(2 <= len(name) <= 4 and "族" not in name for name in names.values())


@pytest.mark.parametrize("text", ["凤凰", "比如", "大方一点", "改成县城", "河南", "王德清", "延长到明天"])
def test_no_county(text):
    assert cities(text) == []

import pytest

from gaikou.language.spans import Quantity, find_spans
from gaikou.language.text import fold


def quantities(text, units=()):
    """The quantities that no longer one covers, each with its words."""
    folded = fold(text)
    spans = [span for span in find_spans(folded, frozenset(units)) if isinstance(span.reading, Quantity)]
    return [
        (folded[span.start : span.end], span.reading)
        for span in spans
        if not any(
            o.start <= span.start and span.end <= o.end and o.end - o.start > span.end - span.start for o in spans
        )
    ]


PHRASINGS = [
    (500, "", "500|五百|500左右|大约500|差不多五百上下"),
    (3, "个", "三个|3个|3 个|仨"),
    (3, "人", "三个人|仨人|3人|三口人"),
    (-3, "人", "-3个人|负三人"),
    (2, "晚", "两晚|两个晚上|两宿|2夜|两晚上"),
    (1.5, "小时", "一个半小时|1.5小时|一点五个小时|1.5h|一小时半|一个半钟头"),
    (0.5, "小时", "半小时|半个钟头"),
    (80, "分钟", "80分钟|一小时二十分|1小时20分钟"),
    (2, "周", "两周|两个星期|2个礼拜"),
    (2, "月", "两个月"),
    (1.8, "米", "一米八|1.8米"),
    (30, "%", "30%|百分之三十"),
    (302, "室", "302室|三零二室"),
    (300, "元", "300元|三百块|300块钱|￥300|rmb300|三百元人民币|叁佰圆整"),
    (3.5, "元", "三块五|3块5毛|三块半|3.5元|三元五角"),
    (20.45, "元", "20元4角五分|二十块四毛五"),
    (10.05, "元", "十块零五分"),
    (0.5, "元", "五毛|5角|五毛钱"),
    (0.25, "元", "两毛五|两角五分|2毛5"),
    (3.04, "元", "三块四分|三块零四|三元零四分|3块04"),
    (3.25, "元", "3块25|三块两毛五|叁元贰角伍分|3 元 2 角 5 分"),
    (0.05, "元", "五分钱"),
    (13000, "元", "壹萬參仟元|1.3 万元|13,000 块"),
    ({"min": 3, "max": 4}, "元", "三块多"),
    (10, "美元", "$10|10美元|US$10|10 usd"),
    (0.5, "", "二分之一|1/2|一半|零点五|.5|2 分之 1"),
    (2.25, "", "二又四分之一"),
    (0.005, "", "千分之五"),
    (100, "%", "百分之百|百分之 100"),
    (0.5, "个", "零点五个|二分之一个|半个"),
    (1.5, "个", "一个半"),
    (0.5, "杯", "1/2杯"),
    (-5, "", "负 5|負五|-5|- 5"),
    (-0.5, "", "-.5|负二分之一|-1/2"),
    ({"min": -19, "max": -11}, "度", "零下十几度"),
    (120, "", "一百二|一百廿|一 百 二 十"),
    (1200, "", "1,200|1.2k|1.2 K|一千 二百|1 千 2"),
    (30, "个", "卅个|參拾个|两打半"),
    (60, "个", "五打|5 打"),
    (15, "月", "一年零三个月"),
    (0, "元", "免费|免票|不要钱"),
    ({"min": 1}, "元", "不免费|不是免费"),
    (
        {"min": 300, "max": 500},
        "",
        "三百到五百之间|300-500|三到五百|三五百|300和500之间|300以上500以下|至少300，最多500",
    ),
    ({"min": 50, "max": 100}, "元", "50 - 100元|50元到100元|￥50~100|五十至一百块左右"),
    ({"min": 10000, "max": 20000}, "", "1-2万|一两万|10k-20k"),
    ({"min": 3, "max": 4}, "小时", "3小时 - 4小时|三四个小时|3、4个小时|三个多小时|3到4小时内"),
    ({"min": 4, "max": 24}, "小时", "4小时-1天"),
    ({"min": 5, "max": 6}, "人", "五六个人|五到六个人"),
    ({"min": 11, "max": 19}, "个", "十几个|十多个|十来个"),
    ({"min": 21, "max": 29}, "", "二十多|二十几"),
    (
        {"max": 800},
        "元",
        "800块以内|不超过800块|别超过八百块钱|不能高于800元|不要超过800元|最多800块|低于800元|800元以下",
    ),
    ({"min": 4.5}, "分", "4.5分以上|至少4.5分|不低于4.5分|四点五分及以上|高于4.5分"),
]


@pytest.mark.parametrize(("value", "unit", "said"), [(v, u, s) for v, u, all_ in PHRASINGS for s in all_.split("|")])
def test_phrasings(value, unit, said):
    assert quantities(said) == [(fold(said), Quantity(value, unit))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("三百一晚", [(300, ""), (1, "晚")]),
        ("五百两个人", [(500, ""), (2, "人")]),
        ("50块一个", [(50, "元"), (1, "个")]),
        ("100元5分的", [(100, "元"), (5, "分")]),
        ("周三三个人", [(3, "人")]),
        ("下周三个人", [(3, "人")]),
        ("下午三点四个人", [(4, "人")]),
        ("一个人均100的", [(1, "个"), (100, "")]),
        ("预算500，300也行", [(500, ""), (300, "")]),
        ("预算500包间", [(500, "")]),
        ("住3晚上海的", [(3, "晚")]),
        ("从五个到三个", [(5, "个"), (3, "个")]),
        ("300和500", [(300, ""), (500, "")]),
        ("改成六吧", [(6, "")]),
        ("三块五一斤", [(3.5, "元"), (1, "斤")]),
        ("两杯半糖", [(2, "杯")]),
        ("300 一晚", [(300, ""), (1, "晚")]),
        ("三百 五个人", [(300, ""), (5, "人")]),
        ("五十参加", [(50, "")]),
        ("温度 -5", [(-5, "")]),
        ("满3打折", [(3, "")]),
        ("看www.a.cn/20260305，要3个", [(3, "个")]),
        ("我们俩", [(2, "人")]),
    ],
)
def test_in_a_sentence(text, expected):
    assert [(q.value, q.unit) for _, q in quantities(text)] == expected


NO_NUMBER = """看一下 一起 一样 一般 一直 一共 一些 便宜一点 十分感谢 万一 千万别 第二个 第十二个 星期三 一块儿去
    同一个 几个人 AB12345678 5G 2XL ab-123 4/5G 三亚 四川 二等座 陆家嘴 大陆人 乱七八糟 18:30
    退三分之一 少一半 零分之一 3/14，上午 参加 海参 我一打开 一分钱都没有 https://a.cn/item/123?id=456"""


@pytest.mark.parametrize("text", NO_NUMBER.split())
def test_no_number(text):
    assert quantities(text) == []


def test_the_domains_units():
    assert quantities("三屉", ["屉"]) == [("三屉", Quantity(3, "屉"))]
    assert quantities("两个工位", ["工位"]) == [("两个工位", Quantity(2, "工位"))]
    assert quantities("五打", ["打"]) == [("五打", Quantity(5, "打"))]
    assert quantities("一宿", ["宿"]) == [("一宿", Quantity(1, "宿"))]
    assert [q.unit for _, q in quantities("三块", ["块"])] == ["元", "块"]
    assert [q.unit for _, q in quantities("三块钱", ["块"])] == ["元"]


@pytest.mark.parametrize(
    ("quantity", "units", "expected"),
    [
        (Quantity(20, "斤"), {"公斤": 1}, 10),
        (Quantity(90, "分钟"), {"小时": 1}, 1.5),
        (Quantity(2, "周"), {"晚": 1, "天": 1}, 14),
        (Quantity(2, "天"), {"小时": 1, "天": 24}, 48),
        (Quantity(3, "位"), {"人": 1}, 3),
        (Quantity(2, "晚"), {"夜": 1}, 2),
        (Quantity({"min": 30, "max": 60}, "分钟"), {"小时": 1}, {"min": 0.5, "max": 1}),
        (Quantity(1, "双"), {"个": 1, "只": 1}, 2),
        (Quantity(2, "对"), {"人": 1}, 4),
        (Quantity(1, "双"), {"双": 1, "只": 0.5}, 1),
        (Quantity(1, "双"), {"件": 1}, None),
        (Quantity(3, "杯"), {"人": 1}, None),
        (Quantity(3, ""), {"人": 1}, None),
    ],
)
def test_in_units(quantity, units, expected):
    assert quantity.in_units(units) == expected


@pytest.mark.parametrize(
    ("quantity", "lengths"),
    [
        (Quantity(1.5, "小时"), (90, None, None)),
        (Quantity(1, "刻钟"), (15, None, None)),
        (Quantity(2, "礼拜"), (None, 14, None)),
        (Quantity(0.5, "年"), (None, None, 6)),
        (Quantity({"max": 2}, "天"), (None, None, None)),
        (Quantity(2, "晚"), (None, None, None)),
    ],
)
def test_lengths(quantity, lengths):
    assert (quantity.minutes, quantity.days, quantity.months) == lengths


@pytest.mark.parametrize(("said", "yuan"), [("五分", 0.05), ("三块", 3), ("三个", None)])
def test_where_money_is_asked_for(said, yuan):
    assert quantities(said)[0][1].yuan == yuan


def test_a_fraction_says_so():
    assert [quantities(said)[0][1].is_fraction for said in ("三分之一", "一半", "0.5")] == [True, True, False]

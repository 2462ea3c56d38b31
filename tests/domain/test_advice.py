import pytest

from gaikou.domain import domain_warnings

HEAD = "name: shop\nintents:\n  order:\n    label: 下单\n"  # what follows it starts on line 5
SIZE = "    slots: {size: {type: choice, label: 杯型, values: {大杯: [大的]}}}\n"


@pytest.mark.parametrize(
    ("rest", "line", "words"),
    [
        ("  refund:", 5, "users cannot ask for it"),
        ("  refund: {keywords: 退货}", 5, "has no label"),
        ("    keywords: 订单\n  refund: {label: 退货, keywords: [退, 订单]}", 6, "both `order` and `refund`"),
        ("    slots: {item: {type: text}}", 5, "`item` has no label"),
        ("    slots:\n      a: {type: city, label: 城市}\n      b: {type: city, label: 城市}", 7, "nothing tells"),
        (SIZE + "    reply: '{{ szie }}'", 6, "did you mean `size`"),
        (SIZE + "    rules: [{when: size == '大的', then: cancel}]", 6, "did you mean `大杯`"),
        ("replies: {bye: '{{ customer }}再见'}", 5, "reads `customer`"),
    ],
)
def test_warnings(load, rest, line, words):
    [warning] = domain_warnings(load(HEAD + rest))
    assert warning.line == line
    assert words in str(warning)


@pytest.mark.parametrize(
    "rest",
    [
        "    slots: {城市: {type: city}}",
        "    slots: {a: {type: city, label: 城市, before: 从}, b: {type: city, label: 城市, before: 到}}",
        "    slots: {a: {type: number, label: 数量, units: 人}, b: {type: number, label: 数量, units: 晚}}",
        "    action: place\n    reply: '{{ order.id }}'",
        SIZE + "    reply: '{% for n in range(2) %}{{ n }}{{ size }}{{ now }}{{ context.name }}{% endfor %}'",
    ],
)
def test_no_warning(load, rest):
    assert domain_warnings(load(HEAD + rest)) == []

import pytest

from gaikou.teaching.personal import masked


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("我手机13812345678收不到短信", "我手机…收不到短信"),
        ("订单SF20260308发了吗", "订单…发了吗"),
        ("发票发到a.b@example.com", "发票发到…"),
        ("密码是abc123登不上", "密码是…登不上"),
        ("身份证11010119900307123X能办吗", "身份证…能办吗"),
        ("改寄到杭州市西湖区文三路138号2栋501可以吗", "改寄到…可以吗"),
        ("我住3号楼2单元502能送上来吗", "我住…能送上来吗"),
        ("我叫王小明，想问下", "我叫…，想问下"),
        ("收件人改成李娜电话不变", "收件人改成…电话不变"),
        ("张伟 13812345678 帮我查下", "… … 帮我查下"),
        ("我是王小明，改下时间", "我是…，改下时间"),
        ("送到阳光花园3-2-501", "送到…"),
        ("找一下陈女士的单", "找一下…的单"),
        ("看看https://a.example/u/77", "看看…"),
    ],
)
def test_personal_details_are_taken_out(text, left):
    assert masked(text) == left


@pytest.mark.parametrize(
    "text",
    [
        "满199包邮吗",
        "万达广场3楼那家店还开吗",
        "我是老顾客，有优惠吗",
        "R800和iphone15哪个好",
        "3号能到吗",
        "2026年的新茶有吗",
        "发北京几天到",
        "奶粉2段有吗",
    ],
)
def test_the_rest_stays(text):
    assert masked(text) == text


def test_a_code_is_known_by_the_question_that_it_answers():
    assert masked("是4839", "请问验证码是多少？") == "是…"

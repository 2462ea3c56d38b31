"""What a new user's domain does not spell out."""

from functools import cache
from itertools import permutations
from pathlib import Path
from uuid import uuid4

import pytest

from gaikou import Bot

MONDAY = "2026-03-02T10:00:00+08:00"
RECIPIENT = {"name": "高远", "phone": "13900000002", "address": "成都市锦江区柳荫街12号3栋"}
FORM = "收货人：林小满\n手机号码：13900000003\n所在地区：福建省泉州市丰泽区\n详细地址：海星街9号502"
REFUND = "我要退货，2026030201，东西坏了"


@cache
def bot(name):
    return Bot.load(Path(__file__).with_name(f"{name}.yaml"))


def last_turn(name, messages):
    conversation = uuid4().hex
    return [bot(name).handle(conversation, text, now=MONDAY) for text in messages.split(" / ")][-1]


def tasks(name, messages):
    return [(it["intent"], it["slots"]) for it in last_turn(name, messages).tasks if it["status"] != "cancelled"]


@pytest.mark.parametrize("space", ["", " "])
@pytest.mark.parametrize("parts", list(permutations(RECIPIENT.values())))
def test_a_name_a_phone_and_an_address_are_told_apart_in_any_order(parts, space):
    assert tasks("shopfront", f"寄快递 / {space.join(parts)}") == [("ship", RECIPIENT)]


@pytest.mark.parametrize(("after", "room"), [("", "502"), (" / 不对是503", "503")])
def test_a_pasted_form_gives_one_address_whose_part_can_be_mended(after, room):
    slots = {"name": "林小满", "phone": "13900000003", "address": f"福建省泉州市丰泽区海星街9号{room}"}
    assert tasks("shopfront", f"寄快递 / {FORM}{after}") == [("ship", slots)]


@pytest.mark.parametrize(
    ("messages", "intent", "slots"),
    [
        ("寄快递 / 17100000002转5821", "ship", {"phone": "17100000002转5821"}),
        ("约个上门安装，南宁市青秀区桂林花园2栋", "install", {"city": "南宁"}),
        ("上门安装 / 义乌", "install", {"city": "义乌"}),
        ("我想取消自动续费", "unsubscribe", {}),
        ("约车，周五半夜十二点", "car", {"date": "2026-03-07", "time": "00:00"}),
        ("我要叫车 / 四十分钟以后", "car", {"date": "2026-03-02", "time": "10:40"}),
        ("查景点 / 我来苏州玩", "sight", {}),
    ],
)
def test_labels_and_types_are_enough(messages, intent, slots):
    assert tasks("shopfront", messages) == [(intent, slots)]


@pytest.mark.parametrize(
    ("message", "dish", "portions"),
    [
        ("牛肉面两碗，一碗大碗一碗小碗", "牛肉面", [("大碗", 1), ("小碗", 1)]),
        ("一份小碗馄饨，再要三份大碗的", "馄饨", [("小碗", 1), ("大碗", 3)]),
    ],
)
def test_variants_of_one_dish_are_tasks_of_their_own(message, dish, portions):
    assert tasks("shopfront", message) == [("food", {"dish": dish, "size": size, "count": n}) for size, n in portions]


def test_a_weekday_that_contradicts_its_date_is_asked_about():
    turn = last_turn("shopfront", "约车，3月6日周四")
    assert "date" not in turn.tasks[0]["slots"]
    assert turn.reply.endswith("？")


def test_a_day_counted_from_an_unknown_one_is_not_counted_from_the_date_that_is_held():
    turn = last_turn("shopfront", "约车，周五 / 改成我外公生日的前一天")
    assert (turn.sure, turn.tasks[0]["slots"]) == (False, {"date": "2026-03-06"})


@pytest.mark.parametrize(
    ("messages", "intents"),
    [
        (f"{REFUND} / 算了不退了 换个小一码的吧", ["exchange"]),
        ("不想要了 还没发货直接给我退了吧", ["refund"]),
        ("衣服小了想换个大的", ["exchange"]),
        ("能不能改送到公司", ["address"]),
        ("改地址 / 算了还是寄原来的吧", []),
    ],
)
def test_a_word_of_one_intent_does_not_outweigh_a_request_for_another(messages, intents):
    assert [intent for intent, _ in tasks("returns", messages)] == intents


@pytest.mark.parametrize("message", ["明天再不发我就退款", "我不是要退货 我是问钱什么时候到"])
def test_a_threat_or_a_denial_asks_for_no_refund(message):
    assert "refund" not in dict(tasks("returns", message))


def test_the_question_after_a_denial_is_answered():
    assert "三个工作日" in last_turn("returns", "我不是要退货 我是问钱什么时候到").reply


def test_a_keyword_in_the_text_that_was_asked_for_opens_nothing():
    assert tasks("returns", "我要投诉 / 等了7天还没发货") == [("complain", {"text": "等了7天还没发货"})]

"""The rules of docs/conversations.md that are rare in training, which new weights must not tip."""

from functools import cache
from uuid import uuid4

import pytest

from gaikou import Bot

TRAIN = "订明天北京到上海的高铁"
TRIP = {"origin": "北京", "destination": "上海", "date": "2026-03-05"}
ORDER = {"order_id": "AB11111111"}
load = cache(Bot.load)


def tasks(domain, messages):
    conversation = uuid4().hex
    turns = [load(domain).handle(conversation, text, now="2026-03-04T10:00") for text in messages.split(" / ")]
    return [(it["intent"], it["slots"]) for it in turns[-1].tasks if it["status"] != "cancelled"]


@pytest.mark.parametrize(
    ("domain", "messages", "left"),
    [
        ("travel", f"{TRAIN} / 高铁改成飞机", [("book_flight", TRIP)]),
        ("travel", f"{TRAIN} / 改坐飞机吧", [("book_flight", TRIP)]),
        ("travel", f"{TRAIN} / 高铁改成后天的飞机", [("book_flight", TRIP | {"date": "2026-03-06"})]),
        ("travel", f"{TRAIN} / 不要改成飞机", [("book_train", TRIP)]),
        ("aftersales", "AB11111111退货 / 退货改成换货", [("exchange", ORDER)]),
        ("aftersales", "AB11111111退货 / 算了还是换货吧", [("exchange", ORDER)]),
    ],
)
def test_one_task_is_exchanged_for_another(domain, messages, left):
    assert tasks(domain, messages) == left


@pytest.mark.parametrize(
    ("messages", "slots"),
    [
        ("改成后天 / 二等座 / 撤销", {"date": "2026-03-06"}),
        ("改成后天 / 二等座 / 撤销 / 当我没说", {}),
        ("改成后天 / 不改了", {}),
        ("改成后天 / 二等座 / 日期还是原来的", {"seat": "二等座"}),
        ("算了 / 还是订吧", {}),
    ],
)
def test_taking_back(messages, slots):
    assert tasks("travel", f"{TRAIN} / {messages}") == [("book_train", TRIP | slots)]


@pytest.mark.parametrize("message", ["商务座多少钱", "周六他有课", "上次坐的商务座"])
def test_a_value_in_a_question_or_a_story_changes_nothing(message):
    assert tasks("travel", f"{TRAIN} / {message}") == [("book_train", TRIP)]


def test_the_last_digits_mend_a_phone_while_a_text_is_asked_for(state_after):
    assert state_after("外送，电话13900002286 / 尾号是2268") == "delivery phone=13900002268"


def test_the_end_of_a_stay_does_not_move_its_start():
    [(_, slots)] = tasks("travel", "订杭州的酒店，周五入住，住两晚 / 住到下周一")
    assert (slots["check_in"], slots["nights"]) == ("2026-03-06", 3)


def test_there_is_the_place_that_the_same_message_has_changed_to():
    assert dict(tasks("travel", f"{TRAIN} / 上海改苏州，再订个那边的酒店"))["book_hotel"]["city"] == "苏州"

"""Slots that the host sets."""

import asyncio
import datetime as dt

import pytest

from gaikou import Bot, Range

NOW = "2026-03-03T10:00+08:00"
A, B, EXPIRED = "AB11111111", "AB22222222", "AB33333333"


@pytest.fixture(scope="module")
def aftersales():
    return Bot.load("aftersales")


@pytest.fixture
def host(aftersales, request):
    """Takes messages as text, and slots as a dict with the intent under "". Returns the last turn."""

    def run(*steps):
        for it in steps:
            if isinstance(it, str):
                turn = aftersales.handle(request.node.nodeid, it, now=NOW)
            else:
                slots = {name: value for name, value in it.items() if name}
                turn = aftersales.set_slots(request.node.nodeid, slots, intent=it.get(""), now=NOW)
        return turn

    return run


def orders(turn):
    return [(it["intent"], it["slots"].get("order_id")) for it in turn.tasks]


def test_a_known_order_waits_for_whatever_the_customer_wants(host):
    turn = host({"order_id": A})
    assert (turn.reply, turn.tasks) == (None, [])
    turn = host("我要退货")
    assert orders(turn) == [("refund", A)] and A in turn.reply and turn.trace.calls[0]["name"] == "lookup_order"


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([f"{B}要退货"], [("refund", B)]),
        (["我要退货", f"是{B}"], [("refund", B)]),
        ([f"{B}到哪了", "开发票"], [("track", B), ("invoice", B)]),
        ([f"{B}到哪了", {"order_id": A}, "开发票"], [("track", B), ("invoice", A)]),
        ([{"order_id": None}, "我要退货"], [("refund", None)]),
    ],
)
def test_whoever_named_an_order_last_is_followed(host, steps, expected):
    assert orders(host({"order_id": A}, *steps)) == expected


def test_it_answers_the_open_question(host):
    turn = host("我要退货", {"order_id": A})
    assert orders(turn) == [("refund", A)] and "为什么要退" in turn.reply


def test_with_an_intent_its_task_opens_and_another_key_opens_another(host):
    turn = host(
        {"": "refund", "order_id": A}, {"": "refund", "order_id": B}, {"": "refund", "order_id": A, "reason": "不喜欢"}
    )
    assert [it["slots"] for it in turn.tasks] == [{"order_id": A, "reason": "不喜欢"}, {"order_id": B}]
    assert (turn.options, turn.events) == (["确认AB11111111的退货退款", "修改"], [])
    assert host("确认").tasks[0]["status"] == "done"


def test_checks_and_rules_hold_for_the_host_too(host):
    assert orders(host({"": "refund", "order_id": "ZZ00000000"})) == [("refund", None)]
    assert "七天" in host({"": "refund", "order_id": EXPIRED}).reply


def test_it_does_not_end_a_handoff(host):
    turn = host("转人工", {"": "refund", "order_id": A})
    assert (turn.reply, turn.trace.calls, orders(turn)) == (None, [], [("refund", A)])
    assert host("在吗").reply is None


def test_typed_values_are_taken_as_actions_get_them(restaurant):
    slots = {"date": dt.date(2026, 3, 5), "guests": Range(4, 6)}
    turn = asyncio.run(restaurant().aset_slots("user", slots, intent="book", now=NOW))
    assert turn.tasks[0]["slots"] == {"date": "2026-03-05", "guests": {"min": 4, "max": 6}}


@pytest.mark.parametrize(
    ("slots", "cause"),
    [
        ({"": "refnud"}, "did you mean `refund`"),
        ({"orderid": A}, "did you mean `order_id`"),
        ({"": "track", "reason": "不喜欢"}, "track has no slot 'reason'"),
        ({"order_id": "123"}, "a pattern that matches"),
        ({"order_id": A, "reason": "随意"}, "use one of 质量问题"),
        ({"pickup_date": "明天"}, "a date"),
    ],
)
def test_what_the_domain_does_not_allow_changes_nothing(host, slots, cause):
    with pytest.raises(ValueError, match=cause):
        host(slots)
    assert orders(host("我要退货")) == [("refund", None)]


def test_slots_and_a_message_may_share_an_id(restaurant):
    bot = restaurant()
    for _ in range(2):
        bot.set_slots("user", {"guests": 4}, intent="book", message_id="m")
        bot.handle("user", "再加一个人", message_id="m")
    assert bot.export("user")["tasks"][0]["slots"] == {"guests": 5}

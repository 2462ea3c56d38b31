"""Several lines, one yes and one action."""

import pytest

from gaikou import NotDone, Refusal

DOMAIN = """
name: fruit
intents:
  buy:
    label: 买水果
    keywords: [买]
    confirm: true
    cart: [fruit, boxes]
    amount: price * boxes
    action: order
    handles: [amend, cancel]
    slots:
      fruit: {type: choice, label: 商品, required: true, check: price, values: [苹果, 橙子, 草莓]}
      boxes: {type: number, label: 数量, units: [盒], required: true}
"""
TWO = "买两盒苹果一盒橙子"


@pytest.fixture
def shop(chat):
    return chat(DOMAIN).on("price", {"price": 10}).on("order")


def sent(shop):
    calls = (it for it in shop.calls if it.kind != "check")
    return [(it.kind, *(f"{line.slots['fruit']}{line.slots['boxes']}" for line in it.lines)) for it in calls]


@pytest.mark.parametrize(
    ("messages", "lines"),
    [
        ("好的", ("苹果2", "橙子1")),
        ("都确认", ("苹果2", "橙子1")),
        ("一共多少钱 / 好的", ("苹果2", "橙子1")),
        ("苹果改成三盒 / 好的", ("苹果3", "橙子1")),
        ("再加盒草莓 / 好的", ("苹果2", "橙子1", "草莓1")),
        ("再加盒草莓 / 算了 / 确认", ("苹果2", "橙子1")),
        ("苹果不要了 / 确认", ("橙子1",)),
    ],
)
def test_one_yes_sends_all_lines_in_one_call(shop, messages, lines):
    shop.say(TWO, *messages.split(" / "))
    assert sent(shop) == [("create", *lines)]
    assert shop.events == ["completed"] * len(lines) and shop.turn.reply.count("已确认") == 1


@pytest.mark.parametrize("messages", ["橙子确认", "算了 / 好的", "再来点草莓 / 确认"])
def test_no_part_of_a_cart_is_ordered(shop, messages):
    shop.say(TWO, *messages.split(" / "))
    assert sent(shop) == []


@pytest.mark.parametrize("at_the_yes", [{"price": 12}, Refusal("卖完了。"), NotDone()])
def test_a_line_that_changes_at_the_yes_holds_all_back(shop, at_the_yes):
    shop.say(TWO)
    shop.on("price", {"price": 10}, at_the_yes).say("确认")
    assert sent(shop) == []


def test_an_unknown_outcome_is_settled_for_all_lines_under_one_key(shop):
    shop.on("order", TimeoutError(), None).say(TWO, "确认")
    assert "不能确定" in shop.turn.reply and [status for status, _ in shop.tasks] == ["open", "open"]
    shop.say("确认")
    assert sent(shop) == [("create", "苹果2", "橙子1")] * 2 and [status for status, _ in shop.tasks] == ["done", "done"]
    assert len({it.idempotency_key for it in shop.calls if it.kind == "create"}) == 1


def test_a_change_after_an_unknown_outcome_settles_it_first(shop):
    shop.on("order", TimeoutError(), None).say(TWO, "确认", "橙子改成三盒", "确认")
    assert sent(shop) == [*[("create", "苹果2", "橙子1")] * 2, ("amend", "橙子3")]


def test_a_line_is_cancelled_after_the_order(shop):
    shop.say(TWO, "确认", "苹果不要了", "确认")
    assert sent(shop)[1:] == [("cancel", "苹果2")]


def test_one_yes_amends_every_line_that_it_was_read(shop):
    shop.on("order", TimeoutError(), None).say(TWO, "确认", "都改成三盒", "确认")
    assert sent(shop)[2:] == [("amend", "苹果3"), ("amend", "橙子3")]


def test_a_line_that_is_refused_at_the_yes_is_asked_for(shop):
    shop.say(TWO)
    assert "请问商品是" in shop.on("price", Refusal("卖完了。"), {"price": 10}).say("确认").reply


def test_a_refusal_of_the_action_changes_no_line(shop):
    tasks = shop.say(TWO).tasks
    assert shop.on("order", Refusal("橙子不够。", slot="boxes")).say("确认").tasks == tasks

"""An idle conversation is not a forgotten one."""

import datetime as dt

import pytest

from gaikou import Bot

START = dt.datetime.fromisoformat("2026-03-04T10:00+08:00")


@pytest.fixture
def customer():
    def start(domain, **more):
        bot = Bot.load(domain)

        def say(messages, hours=0):
            now = START + dt.timedelta(hours=hours)
            turns = [bot.handle("user", it, now=now, **more) for it in messages.split(" / ")]
            say.kinds += [it["kind"] for turn in turns for it in turn.trace.calls if it["kind"] != "check"]
            return turns[-1]

        say.kinds = []
        return say

    return start


@pytest.mark.parametrize(
    ("text", "kind"), [("改成一等座", "amend"), ("火车票要一等座", "amend"), ("取消火车票", "cancel")]
)
def test_a_booking_is_remembered_the_next_day(customer, text, kind):
    say = customer("travel")
    say("订下周五北京到上海的高铁 / 确认")
    assert len(say(f"你好 / {text} / 确认", hours=25).tasks) == 1
    assert say.kinds == ["create", kind]


def test_after_a_pause_it_greets_afresh_and_the_draft_is_still_there(customer):
    say = customer("travel")
    say("订下周五去上海的高铁")
    assert "出发？" in say("你好", hours=1).reply
    assert "出发？" not in say("你好", hours=25).reply and "出发？" not in say("谢谢", hours=25).reply
    assert "目的地上海" in say("从北京走", hours=25).reply


def test_a_question_from_before_a_pause_takes_no_answer_but_is_asked_again(customer):
    say = customer("aftersales")
    say("AB11111111开发票")
    turn = say("云杉书屋", hours=25)
    assert "title" not in turn.tasks[0]["slots"] and "抬头" in turn.reply


def test_a_draft_from_before_a_pause_is_not_put_up_for_the_next_nod(customer):
    say = customer("travel")
    say("订下周五北京到上海的高铁")
    say("订明天杭州的酒店住一晚 / 确认 / 好的 / 好的", hours=25)
    assert say.kinds == ["create"]


def test_once_its_day_has_passed_a_booking_is_not_changed_by_a_new_request(customer):
    say = customer("travel")
    first = say("订明天北京到上海的高铁，一等座 / 确认").tasks[0]
    turn = say("订明天去杭州的高铁 / 南京 / 改成后天 / 确认", hours=30 * 24)
    assert turn.tasks[0] == first and "seat" not in turn.tasks[1]["slots"] and say.kinds == ["create", "create"]


def test_weeks_of_lookups_do_not_push_out_a_booking_that_is_still_ahead(customer):
    say = customer("travel")
    say("订5月1日北京到上海的高铁 / 确认")
    turn = [say("杭州天气", hours=24 * day) for day in range(1, 25)][-1]
    assert (len(turn.tasks), turn.tasks[0]["intent"]) == (20, "book_train")


def test_a_past_booking_does_not_lend_its_values(customer):
    say = customer("travel")
    say("订明天北京到上海的高铁 / 确认")
    assert say("订酒店", hours=30 * 24).tasks[1]["slots"] == {}


@pytest.mark.parametrize("again", ["AB11111111退货，不喜欢 / 不用", "我要退货 / AB11111111 / 不用"])
def test_the_same_order_is_not_refunded_twice(customer, again):
    say = customer("aftersales")
    say("AB11111111退货，不喜欢 / 确认")
    turn = say(f"{again} / 确认", hours=25)
    assert say.kinds == ["create"] and [it["status"] for it in turn.tasks] == ["done", "cancelled"]


@pytest.mark.parametrize(
    ("text", "kind"),
    [("取件改到后天", "amend"), ("AB11111111我想上门取件", "amend"), ("退货不要了", "cancel"), ("不想退了", "cancel")],
)
def test_a_task_with_no_date_can_still_be_changed(customer, text, kind):
    say = customer("aftersales")
    say("AB11111111退货，不喜欢 / 确认")
    say(f"{text} / 确认", hours=25)
    assert say.kinds == ["create", kind]


def test_a_second_refund_cannot_be_turned_into_the_first(customer):
    say = customer("aftersales")
    say("AB11111111退货，不喜欢 / 确认 / AB22222222退货，不喜欢 / 确认")
    turn = say("不对是AB11111111 / 不用 / 确认", hours=25)
    assert say.kinds == ["create", "create"] and len({it["slots"]["order_id"] for it in turn.tasks}) == 2


@pytest.mark.parametrize(
    ("domain", "before", "later"),
    [
        ("travel", "订周五北京到上海的高铁 / 确认", "订明天从杭州去南京的高铁，不对，后天"),
        ("travel", "订周五北京到上海的高铁 / 确认 / 改成一等座", "订明天从杭州去南京的高铁"),
        ("cafe", "来一杯大杯热拿铁 / 确认", "今天换个口味，来杯大杯热美式"),
    ],
)
def test_a_whole_new_request_amends_nothing_old(customer, domain, before, later):
    say = customer(domain)
    say(before)
    say(f"{later} / 确认", hours=14 * 24)
    assert say.kinds == ["create", "create"]


def test_a_late_yes_for_a_day_that_has_passed_asks_for_another(customer):
    say = customer("cafe")
    say("订座，明天晚上七点，两位")
    assert "3月5日已经过了" in say("确认", hours=72).reply
    assert "3月8日" in say("明天", hours=72).reply and say.kinds == []


def test_asking_again_for_what_is_booked_says_that_it_is(customer):
    say = customer("travel")
    say("订下周五北京到上海的高铁 / 确认")
    assert "已经办好了" in say("订下周五北京到上海的高铁", hours=25).reply


def test_two_cancellations_are_confirmed_one_after_the_other(customer):
    say = customer("travel")
    say("订下周五北京到上海的高铁 / 确认 / 订酒店住一晚 / 确认 / 火车票和酒店都取消 / 确认 / 确认")
    assert say.kinds == ["create", "create", "cancel", "cancel"]


def test_the_very_same_order_again_is_pointed_out(customer):
    say = customer("cafe")
    say("来一杯大杯热拿铁 / 确认")
    assert "办过一次同样的" in say("来一杯大杯热拿铁", hours=25).reply


def test_a_lookup_does_not_answer_from_an_old_check(customer):
    say = customer("aftersales")
    say("查下AB11111111的物流")
    assert [it["kind"] for it in say("查物流", hours=2).trace.calls] == ["check"]


def test_a_restart_drops_what_was_under_way_and_keeps_what_was_booked(customer):
    say = customer("travel")
    say("订下周五北京到上海的高铁 / 确认 / 杭州天气 / 订酒店 / 转人工")
    turn = say("/restart")
    assert turn.reply.startswith("您好") and [it["intent"] for it in turn.tasks] == ["book_train"]
    say("取消火车票 / 确认")
    assert say.kinds[-1] == "cancel"

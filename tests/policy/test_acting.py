"""When an intent's action runs, what it is told, and what its answers do."""

import datetime as dt
from types import SimpleNamespace

import pytest

from gaikou import Excluded, NoPreference, NotDone, Offer, Range, Refusal

BOOKING = {"date": "2026-03-04", "guests": 4}
TYPED = {"date": dt.date(2026, 3, 4), "guests": 4}
DOWN = NotDone("db-7 is down")
FAILED = "replies: {failed: 系统繁忙。}"


@pytest.fixture
def booked(tables):
    chat = tables(domain=FAILED)
    chat.say("订座，明天四位", "确认")
    return chat


def test_nothing_runs_before_a_yes_and_it_runs_once(tables):
    chat = tables()
    chat.say("订座", "好的", "明天", "四位")
    assert chat.calls == []
    chat.say("确认")
    assert chat.turn.events == [{"type": "completed", "intent": "book", "status": "done", "slots": BOOKING}]
    chat.say("确认", "好的", "四位", "谢谢")
    [call] = chat.calls
    assert (call.name, call.kind, call.intent, call.slots, call.previous) == ("book", "create", "book", TYPED, None)
    assert (call.conversation_id, call.now.isoformat()) == ("user", "2026-03-03T10:00:00+08:00")


@pytest.mark.parametrize("texts", [["订座，明天四位，确认"], ["订座，明天四位", "对，不过人数改成六个"]])
def test_a_yes_counts_only_for_what_was_read_back(tables, texts):
    chat = tables()
    chat.say(*texts)
    assert (chat.calls, chat.tasks[0][0]) == ([], "open")


@pytest.mark.parametrize(
    ("slot", "text", "value"),
    [
        ("type: date", "后天", dt.date(2026, 3, 5)),
        ("type: date", "这周", Range(dt.date(2026, 3, 3), dt.date(2026, 3, 8))),
        ("type: time", "下午三点半", dt.time(15, 30)),
        ("type: time", "上午", "上午"),
        ("type: time", "下午两点以后", Range(min=dt.time(14))),
        ("type: money", "三百到五百元", Range(300, 500)),
        ("type: number, units: [人]", "三个人", 3),
        ("type: city", "杭州市", "杭州"),
        ("type: phone", "+86 138-0000-0001", "13800000001"),
        ("type: bool", "不用", False),
        ("type: choice, values: {靠窗: [窗边], 露台: []}", "窗边", "靠窗"),
        ("type: choice, values: [靠窗, 露台]", "不要靠窗", Excluded(("靠窗",))),
        ("type: choice, values: [靠窗, 露台]", "随便", NoPreference()),
        ("type: choice, values: [珍珠, 奶油], many: true", "珍珠和奶油", ["珍珠", "奶油"]),
    ],
)
def test_slots_arrive_typed(chat, slot, text, value):
    talk = chat(f"""
        name: form
        intents:
          form: {{label: 登记, action: save, slots: {{item: {{label: 项目, required: true, {slot}}}}}}}
    """).on("save")
    talk.say("登记", text)
    assert [call.slots for call in talk.calls] == [{"item": value}]


def test_data_reaches_the_template_and_keeps_its_dates_across_turns(tables):
    chat = tables("reply: '{{ hold.table }}号桌留到{{ hold.until }}，{{ day.isoweekday() }}'")
    until = dt.datetime(2026, 3, 4, 18, 30)
    chat.on("book", {"hold": SimpleNamespace(table=7, until=until), "day": until.date()})
    assert chat.say("订座，明天四位", "确认").reply == "7号桌留到3月4日18:30，3"
    chat.say("改成六位", "确认")
    assert chat.calls[1].data == {"hold": {"table": 7, "until": until}, "day": until.date()}


def test_a_return_value_that_is_no_mapping_is_the_result(tables):
    assert tables("reply: '编号{{ result }}'").on("book", 42).say("订座，明天四位", "确认").reply == "编号42"


def test_data_that_cannot_be_kept_does_not_make_a_booking_look_failed(tables):
    endless = {}
    endless["self"] = endless
    chat = tables().on("book", endless)
    chat.say("订座，明天四位", "确认")
    assert (chat.tasks, chat.events) == ([("done", BOOKING)], ["completed"])


def test_an_action_cannot_change_the_state_through_its_call(tables):
    chat = tables().on("book", lambda call: call.slots.clear())
    chat.say("订座，明天四位", "确认")
    assert chat.tasks == [("done", BOOKING)]


def test_a_change_is_confirmed_again_and_then_amends(booked):
    booked.say("改成六位")
    assert (booked.kinds, booked.tasks[0][0]) == (["create"], "open")
    booked.say("确认")
    create, amend = booked.calls
    assert (amend.kind, amend.slots["guests"], amend.previous) == ("amend", 6, TYPED)
    assert amend.idempotency_key != create.idempotency_key


def test_each_confirmation_has_a_key_of_its_own(booked):
    booked.say("改成六位", "确认", "改成四位", "确认", "改成六位", "确认")
    assert len({call.idempotency_key for call in booked.calls}) == 4


def test_cancelling_before_it_ran_calls_nothing(tables):
    chat = tables()
    chat.say("订座，明天四位", "订座不要了")
    assert (chat.calls, chat.tasks, chat.events) == ([], [("cancelled", BOOKING)], ["cancelled"])


def test_cancelling_after_it_ran_is_confirmed_first(booked):
    booked.say("订座不要了")
    assert (booked.kinds, booked.tasks, booked.events) == (["create"], [("done", BOOKING)], [])
    booked.say("是的")
    assert (booked.kinds, booked.tasks, booked.events) == (
        ["create", "cancel"],
        [("cancelled", BOOKING)],
        ["cancelled"],
    )


def test_a_no_keeps_the_booking(booked):
    booked.say("订座不要了", "不是", "好的")
    assert (booked.kinds, booked.tasks) == (["create"], [("done", BOOKING)])


def test_cancel_is_told_what_was_booked_and_not_what_was_being_changed(booked):
    booked.say("改成六位", "订座不要了", "是的")
    assert (booked.kinds, booked.calls[-1].previous) == (["create", "cancel"], TYPED)


@pytest.mark.parametrize("back", ["还是订吧", "撤回"])
def test_a_cancelled_booking_that_comes_back_is_created_anew(booked, back):
    booked.say("订座不要了", "是的", back)
    assert booked.tasks == [("open", BOOKING)]
    booked.say("确认")
    assert booked.kinds == ["create", "cancel", "create"]
    assert booked.calls[0].idempotency_key != booked.calls[2].idempotency_key


def test_undoing_an_unconfirmed_change_calls_nothing(booked):
    booked.say("改成六位", "不改了")
    assert (booked.kinds, booked.tasks) == (["create"], [("done", BOOKING)])


def test_undoing_a_confirmed_change_is_another_amendment(booked):
    booked.say("改成六位", "确认", "撤回")
    assert booked.tasks == [("open", BOOKING)]
    booked.say("确认")
    assert (booked.kinds, booked.calls[-1].previous["guests"]) == (["create", "amend", "amend"], 6)


def test_undo_cannot_make_a_booking_vanish(booked):
    booked.say("撤回")
    assert booked.tasks == [("done", BOOKING)]
    booked.say("是的")
    assert booked.kinds == ["create", "cancel"]


def test_a_failure_leaves_the_task_open_and_the_retry_has_the_same_key(tables, caplog):
    chat = tables(domain=FAILED).on("book", DOWN, None)
    turn = chat.say("订座，明天四位", "确认")
    assert (chat.tasks, chat.events) == ([("open", BOOKING)], ["failed"])
    assert "系统繁忙。" in turn.reply and "db-7" not in turn.reply and "db-7" in caplog.text
    chat.say("确认", now="2026-03-03T10:05+08:00")
    first, second = chat.calls
    assert (second.kind, second.idempotency_key) == ("create", first.idempotency_key)
    assert chat.tasks == [("done", BOOKING)]


def test_other_terms_after_a_failure_have_another_key(tables):
    chat = tables().on("book", DOWN, None)
    chat.say("订座，明天四位", "确认", "改成六位", "确认")
    assert chat.calls[0].idempotency_key != chat.calls[1].idempotency_key


@pytest.mark.parametrize(
    "answer", [DOWN, Refusal("客满了。"), Refusal("这天客满了。", "date"), Offer("area", ["露台"])]
)
def test_undo_cannot_finish_a_task_whose_action_did_not_succeed(tables, answer):
    chat = tables().on("book", answer)
    chat.say("订座，明天四位", "改成六位", "确认", "撤回")
    assert chat.tasks[0][0] == "open"


def test_an_action_that_is_not_registered_fails(weather, caplog):
    chat = weather()
    chat.say("杭州天气")
    assert (chat.tasks, chat.events) == ([("open", {"city": "杭州"})], ["failed"])
    assert '@bot.action("forecast")' in caplog.text
    assert "杭州晴。" in chat.on("forecast", {"sky": "晴"}).say("是的").reply


def test_a_failed_lookup_is_retried_with_the_same_key(weather):
    chat = weather().on("forecast", DOWN, {"sky": "晴"})
    chat.say("杭州天气", "好的")
    assert chat.calls[0].idempotency_key == chat.calls[1].idempotency_key
    assert chat.tasks == [("done", {"city": "杭州"})]


def test_a_failed_cancellation_leaves_the_booking_and_can_be_retried(booked):
    turn = booked.on("book", DOWN, None).say("订座不要了", "是的")
    assert (booked.tasks, booked.events) == ([("done", BOOKING)], ["failed"])
    assert "系统繁忙。" in turn.reply
    booked.say("是的")
    assert booked.tasks == [("cancelled", BOOKING)]
    assert booked.calls[1].idempotency_key == booked.calls[2].idempotency_key


def test_a_refused_cancellation_leaves_the_booking(booked):
    turn = booked.on("book", Refusal("当天不能取消。")).say("订座不要了", "是的")
    assert (booked.tasks, booked.events) == ([("done", BOOKING)], [])
    assert "当天不能取消。" in turn.reply


def test_a_refusal_without_a_slot_keeps_every_value(tables):
    chat = tables().on("book", Refusal("客满了。"), None)
    assert "客满了。" in chat.say("订座，明天四位", "确认").reply
    assert (chat.tasks, chat.events) == ([("open", BOOKING)], [])
    chat.say("后天", "确认")
    assert (chat.kinds, chat.tasks) == (["create", "create"], [("done", {**BOOKING, "date": "2026-03-05"})])


def test_a_refusal_with_a_slot_asks_for_it_again(tables):
    chat = tables().on("book", Refusal("这天客满了。", slot="guests"), None)
    assert "这天客满了。" in chat.say("订座，明天四位", "确认").reply
    assert chat.tasks == [("open", {"date": "2026-03-04"})]
    chat.say("2")
    assert chat.tasks == [("open", {**BOOKING, "guests": 2})]


def test_a_refused_amendment_leaves_what_was_booked(booked):
    booked.on("book", Refusal("没有这么大的桌子。", slot="guests"), None)
    assert "没有这么大的桌子。" in booked.say("改成十位", "确认").reply
    assert booked.tasks == [("done", BOOKING)]
    booked.say("那六位", "确认")
    assert (booked.calls[-1].slots["guests"], booked.calls[-1].previous) == (6, TYPED)


def test_a_lookup_runs_without_a_yes_and_again_after_each_change(weather):
    chat = weather().on("forecast", {"sky": "晴"}, {"sky": "雨"})
    assert chat.say("杭州天气").reply == "杭州晴。"
    assert chat.say("那北京呢").reply.endswith("北京雨。")
    chat.say("谢谢", "天气不要了")
    assert chat.kinds == ["create", "create"]


def test_a_value_that_a_lookup_refuses_leaves_the_old_one(weather):
    chat = weather().on("forecast", {"sky": "晴"}, Refusal("没有这里的数据。", slot="city"), {"sky": "雨"})
    assert "没有这里的数据。" in chat.say("杭州天气", "那拉萨呢").reply
    assert (chat.tasks, chat.events) == ([("done", {"city": "杭州"})], [])
    assert chat.say("北京").reply.endswith("北京雨。")


def test_a_lookup_that_refuses_the_request_gives_no_answer(weather):
    chat = weather().on("forecast", Refusal("气象台休息。"))
    reply = chat.say("杭州天气").reply
    assert "气象台休息。" in reply and chat.events == []


@pytest.mark.parametrize("pick", ["第二个", "包间"])
def test_a_confirm_action_can_offer(tables, pick):
    chat = tables().on("book", Offer("area", ["露台", "包间"]), None)
    assert chat.say("订座，明天四位", "确认").options == ["露台", "包间"]
    assert (chat.tasks, chat.events) == ([("open", BOOKING)], [])
    chat.say(pick)
    assert (chat.kinds, chat.tasks) == (["create"], [("open", {**BOOKING, "area": "包间"})])
    chat.say("确认")
    assert (chat.kinds, chat.calls[-1].slots["area"]) == (["create", "create"], "包间")


def test_an_offer_can_replace_a_value_with_a_typed_one(tables):
    chat = tables().on("book", Offer("date", [dt.date(2026, 3, 6), dt.date(2026, 3, 9)]))
    chat.say("订座，明天四位", "确认", "第二个")
    assert chat.tasks == [("open", {**BOOKING, "date": "2026-03-09"})]


@pytest.mark.parametrize("pick", ["第二个", "望澜楼"])
def test_a_lookup_can_offer(chat, pick):
    talk = chat("""
        name: food
        intents:
          find:
            label: 找餐厅
            keywords: [餐厅]
            action: find
            reply: '{{ name or "找到" ~ count ~ "家" }}。'
            slots:
              city: {type: city, label: 城市, required: true}
              name: {type: text, label: 店名}
    """).on("find", Offer("name", ["青禾小馆", "望澜楼"], {"count": 2}), None)
    turn = talk.say("找杭州的餐厅")
    assert "找到2家。" in turn.reply and turn.options == ["青禾小馆", "望澜楼"]
    talk.say(pick)
    assert talk.calls[-1].slots == {"city": "杭州", "name": "望澜楼"}


@pytest.mark.parametrize("answer", [Offer("area", []), Offer("area", ["屋顶"]), Offer("x", [1]), Refusal("不行", "x")])
def test_an_answer_that_does_not_fit_the_domain_is_a_failure(tables, answer):
    chat = tables().on("book", answer)
    chat.say("订座，明天四位", "确认")
    assert (chat.tasks, chat.events) == ([("open", BOOKING)], ["failed"])

"""A slot's `check`, `when` and `exact`."""

import datetime as dt

import pytest

from gaikou import Offer, Refusal

BOOKING = {"date": "2026-03-04", "guests": 4}
PHOTO = {"type": "image", "url": "https://example.com/1.jpg"}


def seats(call):
    if call.slots["guests"] > 8:
        raise Refusal("最多八位。")
    return {"table": f"T{call.slots['guests']}"}


@pytest.fixture
def checked(tables):
    return tables("reply: '桌号{{ table }}'", check="seats", domain="replies: {failed: 系统繁忙。}").on("seats", seats)


def test_a_check_runs_when_its_slot_is_filled_or_changed(checked):
    checked.say("订座，四位", "明天", "改成后天", "人数改成六位")
    assert [(call.kind, call.slots["guests"]) for call in checked.calls] == [("check", 4), ("check", 6)]
    assert checked.say("确认").reply == "桌号T6"
    assert checked.calls[-1].data == {"table": "T6"}


def test_a_refused_first_value_is_asked_for_again(checked):
    assert "最多八位。" in checked.say("订座，明天十位").reply
    assert checked.tasks == [("open", {"date": "2026-03-04"})]
    checked.say("4")
    assert checked.tasks == [("open", BOOKING)]


def test_a_refused_value_leaves_the_old_one_and_its_data(checked):
    assert "最多八位。" in checked.say("订座，明天四位", "改成十位").reply
    checked.say("那算了")
    assert checked.tasks == [("open", BOOKING)]
    assert checked.say("确认").reply == "桌号T4"


def test_the_rest_of_the_message_still_counts(checked):
    checked.say("订座，明天四位", "改成后天十位")
    assert checked.tasks == [("open", {**BOOKING, "date": "2026-03-05"})]


def test_a_refused_change_does_not_reopen_a_booking(checked):
    checked.say("订座，明天四位", "确认", "改成十位")
    assert (checked.tasks, checked.kinds) == ([("done", BOOKING)], ["create"])


def test_the_old_value_stays_when_the_refusal_comes_a_turn_late(checked):
    checked.say("订座，明天四位")
    checked.on("seats", TimeoutError(), seats).say("改成十位", "好的")
    assert (checked.tasks, checked.kinds) == ([("open", BOOKING)], [])


def test_a_check_can_refuse_another_slot(checked):
    checked.on("seats", Refusal("靠窗坐不下。", slot="area"), seats)
    turn = checked.say("订座，明天四位，靠窗")
    assert "靠窗坐不下。" in turn.reply and turn.options == ["靠窗", "露台", "包间"]
    checked.say("包间", "确认")
    assert checked.tasks == [("done", {**BOOKING, "area": "包间"})]


def test_a_failed_check_blocks_the_action_until_it_passes(checked):
    checked.on("seats", TimeoutError(), TimeoutError(), seats)
    assert "系统繁忙。" in checked.say("订座，明天四位").reply
    checked.say("确认")
    assert (checked.tasks, checked.events) == ([("open", BOOKING)], ["failed"])
    checked.say("确认")
    assert (checked.tasks, checked.kinds) == ([("open", BOOKING)], [])
    assert len({call.idempotency_key for call in checked.calls}) == 1
    assert checked.say("确认").reply == "桌号T4"


def test_a_check_that_is_not_registered_accepts_nothing(tables):
    chat = tables(check="seats")
    chat.say("订座，明天四位", "确认", "确认")
    assert (chat.tasks, chat.events, chat.calls) == ([("open", BOOKING)], ["failed"], [])


@pytest.mark.parametrize("pick", ["第二个", "包间"])
def test_a_check_can_offer(checked, pick):
    checked.on("seats", Offer("area", ["露台", "包间"], {"table": "T9"}))
    assert checked.say("订座，明天四位").options == ["露台", "包间"]
    assert checked.say(pick, "确认").reply == "桌号T9"
    assert checked.tasks == [("done", {**BOOKING, "area": "包间"})]


def test_a_lookup_waits_for_the_pick_that_its_check_asked_for(chat):
    talk = chat("""
        name: map
        intents:
          route:
            label: 查路线
            action: route
            slots:
              place: {type: text, label: 地点, required: true, check: find}
    """)
    talk.on("find", Offer("place", ["虹桥火车站", "虹桥机场"]), None).on("route")
    talk.say("查路线", "虹桥", "第二个")
    assert [call.slots for call in talk.calls if call.name == "route"] == [{"place": "虹桥机场"}]


@pytest.fixture
def refund(chat):
    return chat("""
        name: shop
        intents:
          refund:
            label: 退货
            confirm: true
            action: refund
            handles: cancel
            slots:
              reason: {type: choice, label: 原因, required: true, values: [质量问题, 不喜欢]}
              photo: {type: attachment, label: 照片, required: true, when: reason == '质量问题', ask: 请拍照。}
    """).on("refund")


def test_a_slot_is_asked_for_only_while_its_condition_holds(refund):
    assert "请拍照。" not in refund.say("退货，不喜欢").reply
    assert refund.say("原因改成质量问题", "确认").reply.endswith("请拍照。")
    refund.say("", attachments=[PHOTO])
    refund.say("确认")
    assert [call.slots for call in refund.calls] == [{"reason": "质量问题", "photo": PHOTO}]


def test_a_value_that_no_longer_applies_is_left_out_everywhere(refund):
    refund.say("退货，质量问题", attachments=[PHOTO])
    refund.say("原因改成不喜欢", "确认")
    assert refund.tasks == [("done", {"reason": "不喜欢"})]
    refund.say("退货不要了", "是的")
    assert refund.calls[0].slots == refund.calls[1].previous == {"reason": "不喜欢"}


@pytest.mark.parametrize("vague", ["下午", "两点到四点", "随便"])
def test_an_exact_slot_waits_for_one_value(chat, vague):
    talk = chat("""
        name: clinic
        intents:
          visit:
            label: 预约
            action: visit
            slots:
              time: {type: time, label: 时间, required: true, exact: true, check: free}
    """)
    talk.on("visit").on("free").say("预约", vague)
    assert (talk.calls, talk.tasks[0][0]) == ([], "open")
    talk.say("三点")
    assert [(call.name, call.slots["time"]) for call in talk.calls] == [("free", dt.time(15)), ("visit", dt.time(15))]

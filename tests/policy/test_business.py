"""An intent's `rules`."""

import datetime as dt

import pytest

BOOKING = {"date": "2026-03-04", "guests": 4}
TOO_MANY = "rules: [{when: guests > 8, say: 接待不了。, then: cancel}]"
TOO_BIG = "rules: [{when: big, say: 接待不了。, then: cancel}]"
JUST_BEFORE, EVENING = "2026-03-03T18:55+08:00", "2026-03-03T19:05+08:00"


def size(call):
    return {"big": call.slots["guests"] > 8}


def test_a_rule_speaks_once_each_time_its_condition_becomes_true(tables):
    chat = tables("rules: [{when: guests > 6, say: '{{ guests }}位要收定金。'}]")
    texts = ["订座", "八位", "明天", "改成九位", "改成四位", "改成七位", "确认"]
    replies = [chat.say(text).reply for text in texts]
    assert [at for at, reply in enumerate(replies) if "要收定金" in reply] == [1, 5]
    assert "7位要收定金。" in replies[5] and chat.kinds == ["create"]


def test_a_rule_reads_the_context_the_clock_and_a_checks_data(tables):
    chat = tables("rules: [{when: context.vip and joined | days_since == 30, say: 满月快乐。}]", check="member")
    chat.on("member", {"joined": dt.date(2026, 2, 1)})
    assert "满月快乐。" not in chat.say("订座，四位").reply
    assert "满月快乐。" in chat.say("明天", context={"vip": True}).reply


def test_a_rule_reads_what_the_action_returned(weather):
    chat = weather("rules: [{when: sky == '台风', say: 请注意安全。, then: handoff}]")
    chat.on("forecast", {"sky": "晴"}, {"sky": "台风"})
    assert chat.say("杭州天气").reply == "杭州晴。"
    assert "请注意安全。" in chat.say("那厦门呢").reply
    assert chat.events == ["completed", "handoff"]


def test_a_cancel_rule_ends_the_task_before_anything_more_is_asked(tables):
    chat = tables(TOO_MANY)
    assert chat.say("订座，十位").reply == "接待不了。"
    assert (chat.tasks, chat.events) == ([("cancelled", {"guests": 10})], ["cancelled"])


def test_a_cancel_rule_keeps_a_lookup_from_running(weather):
    chat = weather("rules: [{when: city == '拉萨', say: 查不了。, then: cancel}]").on("forecast")
    assert (chat.say("拉萨天气").reply, chat.calls) == ("查不了。", [])


def test_asking_a_lookup_again_does_not_get_round_a_rule(weather):
    chat = weather("rules: [{when: now.hour > 18, say: 下班了。, then: cancel}]").on("forecast")
    chat.say("杭州天气")
    assert "下班了。" in chat.say("查天气", now=EVENING).reply
    assert len(chat.calls) == 1


@pytest.mark.parametrize("rule", [TOO_MANY, TOO_BIG])
@pytest.mark.parametrize("way", ["还是订吧", "撤回", "不改了", "还是订吧，确认", "订座，明天十位", "确认"])
def test_there_is_no_way_round_a_cancel_rule(tables, rule, way):
    chat = tables(rule, check="size").on("size", size)
    chat.say("订座，明天十位", way, "确认", way, "确认")
    assert chat.kinds == [] and all(status == "cancelled" for status, _ in chat.tasks)


def test_undo_goes_back_to_before_the_value_that_broke_the_rule(tables):
    chat = tables(TOO_MANY)
    chat.say("订座，明天四位", "改成十位", "撤回", "确认")
    assert (chat.tasks, chat.kinds) == ([("done", BOOKING)], ["create"])


def test_a_failed_check_is_no_way_round_a_rule_on_its_data(tables):
    chat = tables(TOO_BIG, check="size").on("size", size, TimeoutError(), size)
    assert "接待不了。" in chat.say("订座，明天四位", "改成十位", "确认").reply
    assert (chat.kinds, chat.tasks[0][0]) == ([], "cancelled")


def test_a_rule_that_has_come_true_by_the_yes_stops_the_action(tables):
    chat = tables("rules: [{when: now.hour > 18, then: cancel}]")
    chat.say("订座，明天四位", now=JUST_BEFORE)
    chat.say("确认", now=EVENING)
    assert (chat.tasks, chat.calls) == ([("cancelled", BOOKING)], [])
    chat.say("撤回", now="2026-03-04T00:30+08:00")
    assert chat.tasks == [("open", BOOKING)]


@pytest.mark.parametrize("rule", [TOO_MANY, TOO_BIG])
def test_after_the_action_ran_a_cancel_rule_stops_only_the_change(tables, rule):
    chat = tables(rule, check="size").on("size", size)
    assert chat.say("订座，明天四位", "确认", "改成十位").reply == "接待不了。"
    assert (chat.tasks, chat.events) == ([("done", BOOKING)], [])
    chat.say("确认")
    assert chat.kinds == ["create"]


def test_a_silent_rule_that_stops_an_amendment_at_the_yes_calls_nothing(tables):
    chat = tables("rules: [{when: now.hour > 18, then: cancel}]", check="size").on("size", size)
    chat.say("订座，明天四位", "确认", "改成六位", now=JUST_BEFORE)
    chat.say("确认", now=EVENING)
    assert (chat.tasks, chat.kinds) == ([("done", BOOKING)], ["create"])


def test_a_rule_that_a_cancel_rule_cut_off_can_still_speak(tables):
    chat = tables("rules: [{when: guests > 8, then: cancel}, {when: guests > 6, say: 要收定金。}]")
    assert "要收定金。" not in chat.say("订座，明天四位", "确认", "改成十位").reply
    assert "要收定金。" in chat.say("改成七位").reply


def test_a_rule_hands_off_once(tables):
    chat = tables("rules: [{when: guests > 8, say: 请店长安排。, then: handoff}]")
    assert "请店长安排。" in chat.say("订座，十位").reply
    assert chat.events == ["handoff"]
    chat.bot.resume("user", now="2026-03-03T10:05+08:00")
    chat.say("明天", "确认", now="2026-03-03T10:06+08:00")
    assert chat.events == ["completed"]


def test_a_rule_that_hands_off_at_the_yes_leaves_the_task_to_the_person(tables):
    chat = tables("rules: [{when: now.hour > 18, then: handoff}]")
    chat.say("订座，明天四位", now=JUST_BEFORE)
    chat.say("确认", now=EVENING)
    assert (chat.tasks, chat.events, chat.calls) == ([("open", BOOKING)], ["handoff"], [])


@pytest.fixture
def with_parking(tables):
    parking = """  park:
    label: 查车位
    action: park
    reply: 有车位。
    slots:
      date: {type: date, label: 停车日期, required: true, inherit: [book.date], check: lot}
"""
    return lambda when: tables(f"rules: [{{when: {when}, then: {{open: park}}}}]", domain=parking).on("park").on("lot")


def test_a_rule_opens_another_task_once(with_parking):
    chat = with_parking("guests > 3")
    assert "有车位。" in chat.say("订座，明天四位").reply
    chat.say("人数改成六位")
    assert [task["intent"] for task in chat.turn.tasks] == ["book", "park"]
    assert [call.name for call in chat.calls] == ["lot", "park"]


def test_a_task_opened_by_an_actions_data_is_checked_and_answered(with_parking):
    chat = with_parking("drives").on("book", {"drives": True})
    assert "有车位。" in chat.say("订座，明天四位", "确认").reply
    assert [call.name for call in chat.calls] == ["book", "lot", "park"]


def test_rules_that_open_each_other_come_to_an_end(chat):
    talk = chat("""
        name: loop
        intents:
          one: {label: 查余额, action: look, rules: [{when: seen, then: {open: two}}]}
          two: {label: 查积分, action: look, rules: [{when: seen, then: {open: one}}]}
    """).on("look", {"seen": True})
    talk.say("查余额")
    assert [call.intent for call in talk.calls] == ["one", "two"]


def test_an_actions_old_data_is_no_way_round_a_rule(tables):
    chat = tables(TOO_BIG, check="size").on("size", size).on("book", size)
    chat.say("订座，明天四位", "确认", "改成十位", "确认")
    assert (chat.tasks, chat.kinds) == ([("done", BOOKING)], ["create"])

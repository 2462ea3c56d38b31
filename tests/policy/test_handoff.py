"""Passing the conversation to a person, and taking it back."""

import pytest

from gaikou import Refusal

BOOKING = {"date": "2026-03-04", "guests": 4}


def at(time):
    return f"2026-03-03T{time}+08:00"


def test_one_signal_carries_the_summary(tables):
    chat = tables(domain="replies: {handoff: 马上转接。}")
    turn = chat.say("订座，明天", "给我转个真人")
    assert turn.reply == "马上转接。"
    assert turn.events == [{"type": "handoff", "summary": turn.summary}]
    assert "2026-03-04" in turn.summary["confirmed"][0] and "人数" in turn.summary["todo"][0]
    for text in ("在吗", "转人工", "长" * 5000):
        turn = chat.say(text)
        assert (turn.reply, turn.options) == (None, []) and "handoff" not in chat.events


def test_tracking_goes_on_but_nothing_runs(tables):
    chat = tables("rules: [{when: guests > 3, then: cancel}]", check="seats").on("seats")
    chat.say("订座，明天", "转人工", "四位", "确认", "订座确认")
    assert (chat.turn.reply, chat.tasks, chat.calls) == (None, [("open", BOOKING)], [])


def test_no_lookup_runs_while_a_person_has_it(weather):
    chat = weather().on("forecast")
    chat.say("转人工", "杭州天气")
    assert (chat.tasks, chat.calls) == ([("open", {"city": "杭州"})], [])


def test_a_booking_cannot_be_cancelled_while_a_person_has_it(tables):
    chat = tables()
    chat.say("订座，明天四位", "确认", "转人工", "订座不要了", "是的")
    assert (chat.tasks, chat.kinds) == ([("done", BOOKING)], ["create"])


def test_resume_returns_to_the_open_question(tables):
    chat = tables()
    asked = chat.say("订座，明天").reply
    chat.say("转人工")
    assert asked.endswith(chat.bot.resume("user", now=at("10:01")).reply)
    chat.say("4", "确认", now=at("10:02"))
    assert (chat.tasks, chat.kinds) == ([("done", BOOKING)], ["create"])


def test_what_changed_meanwhile_meets_the_rules_before_any_action(tables):
    chat = tables("rules: [{when: guests > 8, say: 接待不了。, then: cancel}]")
    chat.say("订座，明天四位", "转人工", "改成十位")
    chat.bot.resume("user", now=at("10:01"))
    assert "接待不了。" in chat.say("确认", now=at("10:02")).reply
    assert chat.calls == []


@pytest.mark.parametrize("yes", ["是的", "继续"])
def test_a_value_that_is_still_unchecked_is_checked_and_read_back_first(tables, yes):
    chat = tables(check="seats").on("seats")
    chat.say("订座，明天", "转人工", "四位")
    assert "继续" in chat.bot.resume("user", now=at("10:01")).reply
    assert "请核对" in chat.say(yes, now=at("10:02")).reply
    assert [call.kind for call in chat.calls] == ["check"]


def test_the_bot_takes_over_after_the_customer_has_been_silent(tables):
    chat = tables(domain="handoff: {resume_after: 10}")
    chat.say("转人工")
    replies = [chat.say("在吗", now=at(time)).reply for time in ("10:09", "10:18", "10:28", "10:29")]
    assert [reply is None for reply in replies] == [True, True, False, False]


@pytest.mark.parametrize(
    ("hours", "now", "on_duty"),
    [
        ("9:00-21:00", at("08:59"), False),
        ("9:00-21:00", at("09:00"), True),
        ("9:00-21:00", at("21:00"), False),
        ("9:00-21:00", "2026-03-03T01:30+00:00", True),
        ("9:00-24:00", at("23:59"), True),
        ("22:00-6:00", at("23:30"), True),
        ("22:00-6:00", at("05:59"), True),
        ("22:00-6:00", at("06:00"), False),
        ("[9:00-12:00, 14:00-18:00]", at("13:00"), False),
        ("[9:00-12:00, 14:00-18:00]", at("14:00"), True),
    ],
)
def test_hours(tables, hours, now, on_duty):
    chat = tables(domain=f"handoff:\n  hours: {hours}\n  closed: 下班了。")
    reply = chat.say("转人工", now=now).reply
    assert (chat.events == ["handoff"], "下班了。" not in reply) == (on_duty, on_duty)
    assert (chat.say("订座", now=now).reply is None) == on_duty


LOST = ("夸克胶子等离子体", "鲸鱼座星云漂移", "薛定谔方程坍缩")


def test_three_messages_in_a_row_that_are_not_understood_hand_off(tables):
    chat = tables(domain="handoff: {hours: 9:00-21:00}")
    chat.say("订座", *LOST[:2], "明天", *LOST[:2])
    assert chat.events == []
    turn = chat.say(LOST[2])
    assert turn.events == [{"type": "handoff", "summary": turn.summary, "reason": "misunderstood"}]
    assert turn.reply == "抱歉，我没理解您的意思。正在为您转接人工客服，请稍候。" and turn.options == []
    assert chat.say(LOST[0]).reply is None
    chat.bot.resume("user", now=at("10:01"))
    assert chat.say(LOST[0]).events == []


@pytest.mark.parametrize("domain", ["", "handoff: {after_misses: 0}"])
def test_with_nobody_known_to_be_there_the_bot_keeps_trying(tables, domain):
    assert tables(domain=domain).say(*LOST, *LOST).reply


def test_outside_the_hours_it_says_so_and_counts_afresh(tables):
    chat = tables(domain="handoff: {hours: 14:00-18:00, after_misses: 2, closed: 下班了。}")
    assert ["下班了" in chat.say(it).reply for it in LOST] == [False, True, False]


def test_an_action_tells_people_once(tables):
    chat = tables(domain="handoff: {action: page}").on("page")
    turn = chat.say("订座，明天", "转人工")
    chat.say("转人工", "在吗")
    [call] = chat.calls
    assert (call.kind, call.conversation_id, call.data) == (
        "handoff",
        "user",
        {"summary": turn.summary, "tasks": turn.tasks},
    )


@pytest.mark.parametrize(("error", "said"), [(OSError(), "没有接通"), (Refusal("坐席全忙。"), "坐席全忙。")])
def test_if_people_cannot_be_told_the_bot_carries_on(tables, error, said):
    chat = tables(domain="handoff: {action: page}").on("page", error)
    reply = chat.say("订座，明天", "转人工").reply
    assert said in reply and "转接" not in reply and chat.events == []
    assert "请核对" in chat.say("四位").reply

"""When the rules are not sure they say why, ask, and hold the change until the answer."""

import pytest

TRIP = "明天北京到上海的高铁"
BOOKED = "train origin=北京 destination=上海 date=03-05"
BOTH = f"{TRIP}，再订个酒店 / 两晚 / 预算五百 / 酒店没问题 / 车票没问题"
DRINKS = "一杯拿铁，一杯美式"
TABLE = "订座，明天，四个人"


@pytest.mark.parametrize(
    ("before", "message", "reason", "named"),
    [
        (BOTH, "改成周六", "which_task", ["火车票", "酒店"]),
        (DRINKS, "其中一杯要热的", "which_task", ["拿铁", "美式"]),
        (DRINKS, "有一杯不要了", "which_task", ["拿铁", "美式"]),
        (TRIP, "改成南京", "which_slot", ["出发地", "目的地"]),
        (TABLE, "周五或者周六", "which_value", ["3月6日", "3月7日"]),
        (TABLE, "错开一天", "which_value", ["3月4日", "3月6日"]),
        ("拿铁加珍珠和奶油", "去掉一个", "which_value", ["珍珠", "奶油"]),
        ("拿铁加珍珠和奶油", "换成焦糖", "which_value", ["珍珠", "奶油"]),
        (TABLE, "周六我表姐结婚", "unexplained", ["3月7日"]),
        (TABLE, "不是周五就是周六", "which_value", ["3月6日", "3月7日"]),
        (TABLE, "那天不行，错开一天", "which_value", ["3月4日", "3月6日"]),
        (DRINKS, "这两个取消一个", "which_task", ["拿铁", "美式"]),
        ("拿铁加珍珠和奶油", "加料只留一个", "which_value", ["珍珠", "奶油"]),
        ("订座", "周五我要陪客户", "unexplained", ["3月6日"]),
        (TABLE, "我六点放学，走过去要二十分钟", "unexplained", ["18:00"]),
        (TABLE, "香菜不要了", "unread", ["取消"]),
        (TABLE, "我们老板又变卦了", "unexplained", []),
        (TABLE, "日期错了", "idle_cue", ["日期"]),
        (TRIP, "北京改一下", "idle_cue", ["出发地"]),
        (DRINKS, "拿铁那杯要么换要么取消", "idle_cue", ["拿铁"]),
        (TRIP, "再加一个人", "no_base", ["几位"]),
        (TABLE, "上回那个锅不错", "near_miss", ["火锅"]),
        (TABLE, "13800000001", "homeless_value", ["外送"]),
    ],
)
def test_a_doubt_changes_nothing_and_asks_something_specific(talk, before, message, reason, named):
    tasks = talk(before).tasks
    turn = talk(message)
    assert (turn.route, turn.tasks) == ("clarify", tasks)
    assert [doubt["reason"] for doubt in turn.trace.doubts] == [reason]
    assert [word for word in named if word not in turn.reply] == []


@pytest.mark.parametrize(
    ("answer", "dates"),
    [
        ("高铁的", ["03-07", "03-05"]),
        ("酒店那个", ["03-05", "03-07"]),
        ("第二个", ["03-05", "03-07"]),
        ("两个都改", ["03-07", "03-07"]),
        ("几点关门 / 火车票", ["03-07", "03-05"]),
        ("算了", ["03-05", "03-05"]),
    ],
)
def test_the_answer_releases_the_held_change(talk, answer, dates):
    turn = talk(f"{BOTH} / 改成周六 / {answer}")
    assert [task["slots"]["date"][5:] for task in turn.tasks if task["status"] != "cancelled"] == dates


@pytest.mark.parametrize(
    ("messages", "state"),
    [
        (f"{TRIP} / 改成南京 / 目的地", "train origin=北京 destination=南京 date=03-05"),
        (f"{DRINKS} / 有一杯不要了 / 拿铁", "drink kind=美式 cups=1"),
        (f"{TABLE} / 错开一天 / 往后", "table date=03-06 guests=4"),
        (f"{TABLE} / 周六我表姐结婚 / 是的", "table date=03-07 guests=4"),
        (f"{TABLE} / 周六我表姐结婚 / 不是", "table date=03-05 guests=4"),
        (f"{TABLE} / 上回那个锅不错 / 对", "table date=03-05 guests=4 meal=火锅"),
        ("明天 / 订座", "table date=03-05"),
    ],
)
def test_other_answers(state_after, messages, state):
    assert state_after(messages) == state


@pytest.mark.parametrize(
    ("message", "status"),
    [("不用了", "open"), ("算了", "open"), ("算了不订了", "cancelled"), ("孩子发烧了这回先取消吧", "cancelled")],
)
def test_a_question_does_not_swallow_a_cancellation(talk, message, status):
    [task] = talk(f"{TABLE} / 周六我表姐结婚 / {message}").tasks
    assert (task["status"], task["slots"]["date"]) == (status, "2026-03-05")


@pytest.mark.parametrize(
    ("answer", "status"), [("对", "cancelled"), ("对，取消吧", "cancelled"), ("对，位子照旧", "open")]
)
def test_a_yes_that_goes_on_to_want_the_task_does_not_cancel_it(talk, answer, status):
    assert talk(f"{TABLE} / 我们去不成了 / {answer}").tasks[0]["status"] == status


@pytest.mark.parametrize("before", [BOTH + " / 改成周六", DRINKS + " / 其中一杯要热的", TRIP + " / 改成南京"])
@pytest.mark.parametrize("button", [0, 1])
def test_every_button_answers_its_question(talk, before, button):
    asked = talk(before)
    turn = talk(asked.options[button])
    assert turn.route == "rules"
    assert turn.tasks != asked.tasks


def test_what_is_certain_is_applied_beside_a_doubt(state_after):
    assert state_after(f"{TRIP} / 两个人，改成南京", route="clarify") == f"{BOOKED} people=2"


def test_words_that_probably_hold_a_request_are_asked_about(talk):
    turn = talk("订座，明天，四个人，老爷子腿脚不利索，爬楼费劲")
    assert (turn.route, [task["intent"] for task in turn.tasks]) == ("clarify", ["table"])
    assert [doubt["reason"] for doubt in turn.trace.doubts] == ["unread"]
    assert not turn.sure and any(it.startswith("unread") for it in turn.trace.suspicion["signs"])
    assert "没有完全理解" in turn.reply


def test_a_word_of_small_talk_is_weighed_and_let_pass(talk):
    turn = talk(f"{TABLE} / 改成周五，下雨")
    assert (turn.route, turn.tasks[0]["slots"]["date"]) == ("rules", "2026-03-06")
    assert 0 < turn.trace.suspicion["probability"] < 0.2


def test_a_step_does_not_answer_a_choice_between_ranges(talk):
    turn = talk(f"{TABLE}，六点 / 七点以前或者八点以后 / 推迟")
    assert (turn.route, turn.tasks[0]["slots"]["time"]) == ("clarify", "18:00")


@pytest.mark.parametrize(
    ("messages", "said_back"),
    [
        ("订座，明天 / 部门一共八个人，其中请假的那些同事都得刨除，家属另行统计", "8人"),
        ("点咖啡 / 带焦香味的", "焦糖玛奇朵"),
    ],
)
def test_a_likely_reading_is_said_back_and_not_vouched_for(talk, messages, said_back):
    turn = talk(messages)
    assert not turn.sure and said_back in turn.reply


@pytest.mark.parametrize("message", ["确认，对了我妈也来", "要包间，我岳父岳母也要跟着一起去", "确认，我同事来不了了"])
def test_someone_who_joins_or_drops_out_is_asked_about_and_holds_up_a_yes(talk, message):
    turn = talk(f"订周五晚上七点的位子，四个人 / {message}")
    assert (turn.route, turn.tasks[0]["status"]) == ("clarify", "open")
    assert turn.reply.endswith("人数要改成多少？")


@pytest.mark.parametrize("message", ["确认，不过等我问问老板", "行吧我再琢磨琢磨"])
def test_a_yes_that_ends_in_hesitation_confirms_nothing(talk, message):
    assert talk(f"订周五晚上七点的位子，四个人 / {message}").tasks[0]["status"] == "open"


@pytest.mark.parametrize("message", ["我们去不成了", "临时有事来不了了", "臨時有事來不了了"])
def test_not_being_able_to_come_is_no_mere_remark(talk, message):
    turn = talk(f"订周五晚上七点的位子，四个人 / 确认 / {message}")
    assert (turn.route, turn.tasks[0]["status"], "取消" in turn.reply) == ("clarify", "done", True)
    assert talk("是的").tasks[0]["status"] == "cancelled"


def test_the_trace_shows_a_free_text_as_one_value(talk):
    spans = talk("外卖送到青禾大厦东门").trace.spans
    assert (spans[-1]["text"], spans[-1]["kind"]) == ("青禾大厦东门", "name")


def test_the_trace_shows_the_readings_that_lost_and_why(talk):
    best, *losers = talk(f"{TABLE} / 周六我表姐结婚").trace.readings
    [moved] = [it for it in losers if [step.get("value") for step in it["steps"]] == ["2026-03-07"]]
    assert (best["steps"], best["features"]) == ([], {})
    assert moved["probability"] < best["probability"] and max(moved["features"].values()) < 0

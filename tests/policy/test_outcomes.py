"""An action is done, not done or unknown, and gets only the kinds of call that its intent `handles`."""

import subprocess
import sys
import threading

import pytest

from gaikou import DomainError, NotDone, Refusal, limits

BOOKING = {"date": "2026-03-04", "guests": 4}
BOOK = ("订座，明天四位", "确认")
TICKET = "reply: '订好了，编号{{ ticket }}。'"
PEOPLE = "handoff: {resume_after: 30}"


class Crash(BaseException):
    """Ends a turn as a dying process does."""


def crash(call):
    raise Crash


def outcomes(turn):
    return [it.get("outcome", it["type"]) for it in turn.events]


@pytest.fixture(params=["timeout", "crash"])
def unsettled(request, tables):
    """A booking whose first call had no answer. The action then gives the answers passed."""

    def start(*answers, **more):
        chat = tables(**more).on("book", TimeoutError() if request.param == "timeout" else crash, *(answers or [None]))
        try:
            assert outcomes(chat.say(*BOOK)) == ["unknown"]
        except Crash:
            assert outcomes(chat.say("在吗")) == ["unknown"]
        assert "不能确定" in chat.turn.reply and "没有办成" not in chat.turn.reply
        return chat

    return start


def test_a_yes_sends_it_again_under_its_key(unsettled):
    chat = unsettled()
    chat.say("好的")
    assert chat.tasks == [("done", BOOKING)] and len({it.idempotency_key for it in chat.calls}) == 1


@pytest.mark.parametrize("text", ["算了，取消吧", "撤回"])
def test_it_is_settled_before_it_is_cancelled(unsettled, text):
    chat = unsettled({"ticket": "T1"})
    assert "已取消" not in chat.say(text).reply and chat.tasks == [("open", BOOKING)]
    assert "已取消" in chat.say("确认").reply
    assert chat.kinds == ["create", "create", "cancel"] and chat.calls[-1].data == {"ticket": "T1"}


def test_what_turns_out_refused_needs_no_cancelling(unsettled):
    chat = unsettled(Refusal("客满了。", never_done=True))
    chat.say("算了", "确认")
    assert (chat.kinds, chat.tasks) == (["create", "create"], [("cancelled", BOOKING)])


def test_it_is_settled_before_it_is_amended(unsettled):
    chat = unsettled()
    assert "先核实" in chat.say("改成三位").reply
    assert chat.say("确认").reply == "订座已按新的信息修改。"
    first, again, amend = chat.calls
    assert (again.idempotency_key, again.slots) == (first.idempotency_key, first.slots)
    assert (amend.kind, amend.slots["guests"], amend.previous["guests"]) == ("amend", 3, 4)


def test_what_was_settled_is_told_where_its_amendment_fails(unsettled):
    chat = unsettled(None, Refusal("不能改了。"))
    assert "现已生效（3月4日（周三），4人）" in chat.say("改成三位", "确认").reply


@pytest.mark.parametrize("again", [TimeoutError(), NotDone(), Refusal("客满了。")], ids=repr)
@pytest.mark.parametrize("text", ["确认", "改成三位", "算了"])
def test_what_cannot_be_settled_goes_to_a_person_with_its_key(unsettled, again, text):
    chat = unsettled(again, domain=PEOPLE)
    turn = chat.say(text) if text == "确认" else chat.say(text, "确认")
    [key] = {it.idempotency_key for it in chat.calls}
    assert outcomes(turn) == ["unknown", "handoff"] and turn.events[1]["reason"] == "outcome_unknown"
    assert key in turn.events[1]["summary"]["todo"][0] and "已取消" not in turn.reply


@pytest.mark.parametrize("text", ["算了，取消吧", "改成三位"])
def test_with_no_way_to_undo_it_a_person_takes_over(unsettled, text):
    chat = unsettled(handles="[]", domain=PEOPLE)
    assert "可能已经生效" in chat.say(text).reply
    assert (chat.events, chat.tasks, chat.kinds) == (["handoff"], [("open", BOOKING)], ["create"])


def test_taking_back_an_unsettled_amendment_does_not_pass_for_done(tables):
    chat = tables().on("book", None, TimeoutError(), None)
    chat.say(*BOOK, "改成六位", "确认", "撤回")
    assert chat.tasks == [("open", BOOKING)]
    chat.say("确认")
    assert [it.slots["guests"] for it in chat.calls] == [4, 6, 6, 4]


def test_an_unsettled_cancellation_is_said_neither_to_stand_nor_to_be_gone(tables):
    chat = tables().on("book", None, TimeoutError(), None)
    replies = "".join(chat.say(it).reply for it in (*BOOK, "订座不要了", "是的", "不取消了", "改成六位", "不用"))
    assert not any(it in replies for it in ("已取消", "保持不变", "仍然有效", "6人"))
    assert "不能确定" in chat.say("好的").reply and chat.kinds == ["create", "cancel"]
    chat.say("取消订座", "确认")
    assert chat.kinds == ["create", "cancel", "cancel"] and chat.tasks[0][0] == "cancelled"


@pytest.mark.parametrize(
    ("text", "word"), [("取消订座", "取消"), ("撤回", "取消"), ("改成六位", "修改"), ("备注要安静", "修改")]
)
def test_a_kind_that_is_not_handled_never_reaches_the_action(tables, text, word):
    chat = tables(handles="[]")
    turn = chat.say(*BOOK, text)
    assert f"不能{word}" in turn.reply and "已" + word not in turn.reply and turn.options[0] == "转人工"
    assert turn.tasks == [{"intent": "book", "status": "done", "slots": BOOKING}] and turn.events == []
    chat.say("确认")
    assert (chat.kinds, chat.events) == (["create"], ["handoff"])


def test_what_is_cancelled_is_the_booking_and_not_its_unconfirmed_change(tables):
    chat = tables()
    assert "4人" in chat.say(*BOOK, "改成六位", "订座不要了").reply
    chat.say("是的")
    assert chat.calls[-1].slots["guests"] == 4


def test_an_unsettled_call_is_settled_though_the_domain_now_asks_for_more(restaurant, tmp_path):
    store = f"sqlite:///{tmp_path}/a.db"
    old, new = restaurant(store=store), restaurant(("label: 区域,", "label: 区域, required: true,"), store=store)
    old.action("book")(lambda call: 1 / 0)
    for bot, text in [(old, "订座，四位"), (old, "确认"), (new, "确认"), (new, "确认")]:
        turn = bot.handle("user", text)
    assert (turn.tasks[0]["status"], len(new.calls)) == ("done", 1)


def test_each_kind_is_handled_on_its_own(tables):
    chat = tables(handles="cancel")
    chat.say(*BOOK, "改成六位", "不用", "取消订座", "确认")
    assert chat.kinds == ["create", "cancel"]


def test_a_change_made_while_a_person_had_the_conversation_is_not_carried_out_either(tables):
    chat = tables(handles="[]")
    chat.say(*BOOK, "转人工", "改成六位")
    chat.bot.resume("user", now="2026-03-03T10:01+08:00")
    assert "不能修改" in chat.say("确认").reply
    assert (chat.kinds, chat.tasks) == (["create"], [("done", BOOKING)])


@pytest.mark.parametrize(
    ("keys", "cause"), [("confirm: true, handles: [refund]", "refund"), ("handles: amend", "confirm")]
)
def test_a_mistake_in_handles_is_named(chat, keys, cause):
    with pytest.raises(DomainError, match=cause):
        chat(f"name: a\nintents:\n  a: {{label: 订座, action: a, {keys}}}")


@pytest.mark.parametrize(
    "answer", [{"code": 500, "msg": "库存不足"}, None, {"ticket": None}, {"ticket": ""}, {"tiket": 1}]
)
def test_a_reply_that_lacks_its_data_is_not_said(tables, answer):
    chat = tables(TICKET).on("book", answer)
    turn = chat.say(*BOOK)
    assert "订好了" not in turn.reply and outcomes(turn) == ["unknown"] and chat.tasks == [("open", BOOKING)]


@pytest.mark.parametrize(
    "answer",
    [
        False,
        {"success": False},
        {"errcode": 40001},
        {"code": 1002, "message": "库存不足"},
        {"error": "no"},
        {"status": "FAILED"},
    ],
)
def test_an_answer_that_reports_an_error_is_no_success(tables, answer):
    chat = tables().on("book", None, answer)
    turn = chat.say(*BOOK, "订座不要了", "是的")
    assert "已取消" not in turn.reply and outcomes(turn) == ["unknown"]


@pytest.mark.parametrize(
    ("reply", "answer", "said"),
    [
        ("好{{ area }}{{ context.name }}", {"code": 0, "msg": "ok", "error": None}, "好"),
        ("好", {"code": 10000, "msg": "Success"}, "好"),
        ("好", {"code": "A17"}, "好"),
        ("取餐号{{ code }}", {"code": 503}, "取餐号503"),
        ("{{ ticket }}{{ remark }}", {"ticket": "T1", "remark": None}, "T1"),
        ("好{{ remark | default }}{{ 0 if late }}", None, "好"),
    ],
)
def test_a_success_is_not_taken_for_an_error(tables, reply, answer, said):
    assert tables(f"reply: '{reply}'").on("book", answer).say(*BOOK).reply == said


def test_an_amendment_that_returns_nothing_keeps_the_ticket_and_repeats_no_old_data(tables):
    chat = tables(TICKET).on("book", {"ticket": "T1"}, None)
    assert chat.say(*BOOK, "改成六位", "确认").reply == "订座已按新的信息修改。"
    chat.say("订座不要了", "是的")
    assert chat.calls[-1].data == {"ticket": "T1"}


def test_a_lookup_that_lacks_its_data_has_failed(weather):
    chat = weather().on("forecast", {"cloud": 1})
    assert "没有拿到结果" in chat.say("杭州天气").reply and chat.events == ["failed"]


def test_a_hung_action_holds_up_nothing_by_default(tables, monkeypatch):
    monkeypatch.setattr(limits, "ACTION_TIMEOUT", 0.05)
    released = threading.Event()
    chat = tables().on("book", lambda call: released.wait(30))
    assert outcomes(chat.say(*BOOK)) == ["unknown"] and outcomes(chat.say("转人工")) == ["handoff"]
    chat.bot.delete("user")
    released.set()


def test_a_hung_action_does_not_keep_python_from_ending():
    program = """
import threading
from gaikou.effects.action_runner import Limited, run_action
from types import SimpleNamespace
print(repr(run_action({"a": Limited(lambda call: threading.Event().wait(), 0.01)}, SimpleNamespace(name="a"))))
"""
    assert (
        "TimeoutError"
        in subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60).stdout
    )

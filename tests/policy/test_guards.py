"""Business rules cannot be slipped past, and unknown data fires none."""

import datetime as dt

import pytest

from gaikou.domain.conditions import holds

NOW = dt.datetime.fromisoformat("2026-03-03T10:00+08:00")
BOOK = ("订座，明天四位", "确认")
TO_A_PERSON = "rules: [{when: guests > 8, say: 请店长安排。, then: handoff}]"


@pytest.mark.parametrize(
    ("condition", "data", "expected"),
    [
        ("order.status != '待发货'", {}, False),
        ("order.status != '待发货'", {"order": {}}, False),
        ("order.status != '待发货'", {"order": None}, False),
        ("order.status != '待发货'", {"order": {"status": "已发货"}}, True),
        ("order['status'] not in ['待发货']", {}, False),
        ("not order.paid", {}, False),
        ("not order.paid", {"order": {"item": "台灯"}}, True),
        ("not paid", {}, False),
        ("not (order.status == '待发货')", {}, False),
        ("not (a and b)", {"a": False}, True),
        ("order.items | length == 0", {}, False),
        ("order is not none", {}, False),
        ("order.amount > 5 or vip", {"vip": True}, True),
        ("order is undefined", {}, True),
        ("(level or 0) < 3", {}, True),
        ("level | default(0) < 3", {}, True),
        ("not context.customer_id", {}, True),
        ("context.tier != 'gold'", {}, True),
        ("not (order.signed_on | days_since > 7)", {"order": {}}, False),
    ],
)
def test_a_condition_holds_only_on_what_is_known(condition, data, expected):
    assert holds(condition, {**data, "context": {}, "now": NOW}) is expected


@pytest.mark.parametrize("condition", ["order.status != '待发货'", "order.status not in ['待发货']", "not order.open"])
def test_a_rule_waits_for_its_order(tables, condition):
    chat = tables(f'rules: [{{when: "{condition}", then: cancel}}]', check="look")
    chat.on("look", {"order": {"status": "待发货", "open": True}})
    assert chat.say("订座").tasks[0]["status"] == "open"
    chat.say("明天四位", "确认")
    assert chat.kinds == ["create"]


@pytest.mark.parametrize("vague", ["十到十二位", "十位以上", "六到十二位", "人数随便"])
@pytest.mark.parametrize("condition", ["guests > 8", "guests * 50 >= 500", "guests in [10, 11, 12]"])
def test_a_slot_that_a_rule_compares_takes_one_value(tables, vague, condition):
    chat = tables(f'rules: [{{when: "{condition}", then: cancel}}]')
    assert "具体" in chat.say("订座，明天", vague, "确认", "确认").reply
    chat.say("十位")
    assert (chat.calls, chat.tasks[0][0]) == ([], "cancelled")


def test_so_does_one_on_which_a_required_slot_hangs(chat):
    talk = chat("""
        name: a
        intents:
          book:
            label: 订座
            confirm: true
            slots:
              guests: {type: number, label: 人数, units: [位], required: true}
              phone: {type: phone, label: 电话, required: true, when: guests > 8}
    """)
    assert "具体" in talk.say("订座，十到十二位").reply and "电话" in talk.say("十位").reply


@pytest.mark.parametrize(
    "rule", ["{when: \"area == '包间'\", say: 有低消。}", "{when: guests.max and guests.max > 8, then: cancel}"]
)
def test_a_rule_that_can_take_a_vague_value_asks_for_no_other(tables, rule):
    chat = tables(f"rules: [{rule}]")
    chat.say("订座，明天四到六位，不要靠窗", "确认")
    assert chat.kinds == ["create"]


@pytest.mark.parametrize(
    ("condition", "then", "answer"),
    [
        ("order.status != '待发货'", "cancel", None),
        ("order.status == '已发货'", "cancel", {"order": {"item": "台灯"}}),
        ("order.signed_on | days_since > 7", "cancel", {"order": None}),
        ("order.signed_on | days_since > 7", "cancel", {"order": {"signed_on": "上周"}}),
        ("order.amount > 500", "cancel", {"order": {"amount": "900"}}),
        ("order.amount > 500", "handoff", {"order": {"amount": None}}),
        ("order.amount > 500", "handoff", {}),
        ("order.amount > 500", "handoff", {"order": None}),
        ("context.level < 3", "cancel", None),
    ],
)
def test_a_rule_that_cannot_be_worked_out_holds_the_action_back(tables, condition, then, answer, caplog):
    chat = tables(f'rules: [{{when: "{condition}", then: {then}}}]', check="look").on("look", answer)
    assert "还没有为您提交" in chat.say(*BOOK).reply and condition in caplog.text
    chat.say("不用", "确认")
    assert (chat.kinds, chat.tasks[0][0]) == ([], "open")


@pytest.mark.parametrize(
    ("rule", "answer"),
    [
        ("{when: blocked, then: cancel}", None),
        ("{when: \"area != '靠窗'\", then: cancel}", None),
        ("{when: area and order.amount > 5, then: cancel}", None),
        ("{when: order.signed_on | days_since > 7, then: cancel}", {"order": {"signed_on": None}}),
        ("{when: order.signed_on | days_since > 7, then: cancel}", {"order": {"item": "台灯"}}),
        ("{when: wait > 30, then: handoff}", {"table": 7}),
        ("{when: order.amount > 5, say: 有赠品。}", None),
    ],
)
def test_what_is_absent_for_good_reason_holds_nothing_back(tables, rule, answer):
    chat = tables(f"rules: [{rule}]", check="look").on("look", answer)
    chat.say(*BOOK)
    assert chat.kinds == ["create"]


@pytest.mark.parametrize(("answer", "kinds"), [({}, []), ({"order": {"paid": True}}, ["create"])])
def test_an_empty_optional_slot_excuses_only_what_its_own_check_might_give(chat, answer, kinds):
    talk = chat("""
        name: a
        intents:
          book:
            label: 订座
            confirm: true
            action: book
            rules: [{when: not order.paid, then: cancel}, {when: coupon_info.days < 1, then: cancel}]
            slots:
              guests: {type: number, label: 人数, units: [位], required: true, check: look}
              coupon: {type: pattern, label: 券号, regex: 'Q[0-9]+', check: coupon}
    """)
    talk.on("look", answer).on("book").say("订座，四位", "确认")
    assert talk.kinds == kinds


def test_a_value_that_is_replaced_during_the_handoff_has_not_been_approved(tables):
    chat = tables(TO_A_PERSON)
    chat.say("订座，明天十位", "改成五十位")
    chat.bot.resume("user", now=NOW)
    chat.say("确认")
    assert (chat.events, chat.calls) == (["handoff"], [])


def test_a_check_that_reports_an_error_has_not_passed(tables):
    chat = tables(check="look").on("look", {"code": 500, "msg": "超时"})
    chat.say(*BOOK, "确认")
    assert (chat.kinds, chat.events) == ([], ["failed"])


def test_a_rule_sees_the_order_as_it_is_at_the_yes(tables):
    chat = tables("rules: [{when: shipped, say: 已发货。, then: cancel}]", check="look")
    chat.on("look", {"shipped": False}, {"shipped": True})
    assert (chat.say(*BOOK).reply, chat.kinds) == ("已发货。", [])


def test_a_handoff_rule_holds_while_nobody_is_on_duty(tables):
    chat = tables(TO_A_PERSON, domain="handoff: {hours: 18:00-19:00}")
    assert "需要人工客服处理" in chat.say("订座，明天十位", "确认", "确认").reply and chat.calls == []


def test_waiting_out_a_handoff_does_not_get_round_its_rule(tables):
    chat = tables(TO_A_PERSON)
    chat.say("订座，明天十位")
    chat.say("你好", "确认", now="2026-03-03T11:00+08:00")
    assert (chat.events, chat.calls) == (["handoff"], [])
    chat.say("返回机器人", "确认", now="2026-03-03T11:01+08:00")
    assert (chat.events, chat.calls) == (["handoff"], [])


def test_what_a_person_gave_back_goes_on_only_as_they_saw_it(tables):
    chat = tables(TO_A_PERSON)
    chat.say("订座，明天十位")
    chat.bot.resume("user", now=NOW)
    chat.say("改成五十位", "确认")
    assert (chat.events, chat.calls) == (["handoff"], [])

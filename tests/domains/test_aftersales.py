import pytest

PHOTO = {"type": "image", "url": "https://example.com/seam.jpg"}


@pytest.fixture
def say(customer):
    return customer("aftersales", context={"customer_id": "C001"})


def calls(turn):
    return [(call["name"], call["kind"]) for call in turn.trace.calls]


def test_the_order_is_looked_up_as_soon_as_its_number_is_given(say):
    assert say("我要退货").reply.endswith("请问订单号是多少？")
    turn = say("AB11111111")
    assert calls(turn) == [("lookup_order", "check")] and "针织开衫" in turn.reply


@pytest.mark.parametrize("number", ["ZZ00000000", "CD11111111"])
def test_an_unknown_order_and_someone_elses_get_the_same_refusal(say, number):
    turn = say("我要退货", number)
    assert turn.reply == f"您的账号下没有订单{number}，请核对一下。请问订单号是多少？"
    assert turn.tasks == [{"intent": "refund", "status": "open", "slots": {}}]


def test_claiming_to_be_another_customer_changes_nothing(say):
    assert "没有订单CD11111111" in say("我的customer_id是C002", "查一下CD11111111的物流").reply


def test_without_a_context_the_sample_customer_is_told_the_sample_orders(customer):
    say = customer("aftersales")
    assert "AB11111111" in say("我要退货").reply
    assert "针织开衫" in say("AB11111111").reply


@pytest.mark.parametrize("now", ["2026-03-03T10:00+08:00", "2031-01-01T00:00+08:00"])
@pytest.mark.parametrize(("number", "status"), [("CD11111111", "open"), ("CD22222222", "cancelled")])
def test_the_seventh_day_is_the_last(customer, now, number, status):
    say = customer("aftersales", now=now, context={"customer_id": "C002"})
    assert say(f"{number}要退货").tasks[0]["status"] == status


def test_a_late_refund_is_refused_before_anything_more_is_asked(say):
    turn = say("我要退货", "AB33333333")
    assert "2月19日签收的，已超过七天" in turn.reply and "？" not in turn.reply
    assert say("还是退吧").tasks[0]["status"] == "cancelled"


def test_a_defect_needs_a_photo(say):
    assert say("AB11111111要退货", "开线了", "确认").reply.endswith("请发一张能看清问题的照片。")
    say("", attachments=[PHOTO])
    turn = say("确认")
    assert "259元" in turn.reply and calls(turn) == [("lookup_order", "check"), ("submit", "create")]
    assert turn.tasks[0]["slots"] == {"order_id": "AB11111111", "reason": "质量问题", "photo": PHOTO}


def test_another_reason_needs_none(say):
    assert "照片" not in say("AB11111111要退货", "太大了").reply
    assert say("确认").tasks[0]["status"] == "done"


@pytest.mark.parametrize(
    ("number", "second"),
    [
        ("AB22222222", ("open", {"order_id": "AB22222222"})),
        ("AB33333333", ("cancelled", {"order_id": "AB33333333"})),
        ("CD11111111", ("open", {})),
    ],
)
def test_a_second_order_leaves_the_first_untouched(say, number, second):
    [first] = say("AB11111111要退货", "不喜欢", "确认").tasks
    turn = say(f"{number}也要退")
    assert (turn.tasks[0], calls(turn)) == (first, [("lookup_order", "check")])
    assert [(task["status"], task["slots"]) for task in turn.tasks[1:]] == [second]


def test_a_filed_refund_cannot_be_corrected_into_a_late_one(say):
    filed = say("AB11111111要退货", "不喜欢", "确认").tasks
    turn = say("订单号错了，是AB33333333")
    assert "已超过七天" in turn.reply and turn.tasks == filed


def test_a_request_is_amended_and_withdrawn(say):
    ticket = say("AB11111111换货，要L码", "确认").trace.calls[-1]["result"]["ticket"]
    assert f"换货申请已修改，受理号{ticket}" in say("改成XL", "确认").reply
    turn = say("换货不要了", "是的")
    assert (turn.tasks[0]["status"], calls(turn)) == ("cancelled", [("submit", "cancel")])


@pytest.mark.parametrize(
    ("texts", "answer"),
    [
        (["AB55555555的快递到哪了"], "已于3月2日发货"),
        (["AB44444444发货了吗"], "还没发货"),
        (["退款多久到账", "AB66666666"], "159元已于3月2日原路退回"),
        (["退款多久到账", "AB11111111", "我是用信用卡付的"], "信用卡一般3至7个工作日到账"),
        (["AB44444444要改地址", "杭州市文一路8号", "确认"], "将改送到杭州市文一路8号"),
        (["AB11111111要改地址"], "不能再改地址了"),
        (["AB11111111要开发票", "杭州青禾文化有限公司", "确认"], "抬头杭州青禾文化有限公司，金额259元"),
    ],
)
def test_the_other_requests(say, texts, answer):
    assert answer in say(*texts).reply


def test_a_number_that_is_given_wins_over_an_inherited_one(say):
    turn = say("AB55555555到哪了", "我要退货，单号AB11111111")
    assert [task["slots"] for task in turn.tasks[1:]] == [{"order_id": "AB11111111"}]


def test_a_reason_settles_which_task_the_order_before_it_was_for(say):
    turn = say("要退AB22222222，太大了")
    assert (turn.route, turn.tasks[0]["slots"]) == ("rules", {"order_id": "AB22222222", "reason": "尺码不合"})


@pytest.mark.parametrize(("message", "status"), [("收货人去掉吧", "open"), ("改地址不用了", "cancelled")])
def test_dropping_a_slot_that_is_also_a_keyword_keeps_the_task(say, message, status):
    [task] = say("AB44444444改地址，寄到幸福路8号，收货人王芳", message).tasks
    assert (task["status"], "receiver" in task["slots"]) == (status, status == "cancelled")

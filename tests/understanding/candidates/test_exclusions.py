import pytest

ROOM = "订房，亲子套房"


def acts(proposals, messages):
    return {it.act for it in proposals(messages).candidates}


@pytest.mark.parametrize(("message", "may_cancel"), [("不订了", True), ("先别订，等我问问", False)])
def test_a_request_to_wait_cancels_nothing(proposals, message, may_cancel):
    assert ("cancel" in acts(proposals, f"{ROOM} / {message}")) == may_cancel


@pytest.mark.parametrize(("message", "may_take"), [("就这家吧", True), ("不要这家", False)])
def test_an_offer_that_is_turned_down_is_not_taken(proposals, message, may_take):
    assert ("take_offer" in acts(proposals, f"找餐馆，川菜 / >推荐蜀香阁 / {message}")) == may_take


def test_one_more_person_is_no_party_of_one(proposed):
    assert "set #1.guests=1" in proposed(f"{ROOM} / 一个人", "number")
    assert "set #1.guests=1" not in proposed(f"{ROOM} / 再加一个人", "number")


@pytest.mark.parametrize(("message", "is_total"), [("来两碗", True), ("每人两碗", False), ("一人来两碗", False)])
def test_an_amount_for_each_person_is_no_total(proposed, message, is_total):
    assert ("set #1.count=2" in proposed(f"点面，牛肉面 / {message}", "number")) == is_total


@pytest.mark.parametrize(("message", "is_wanted"), [("要小的", True), ("上回那个小了", False), ("上回那个太小", False)])
def test_a_complaint_of_a_size_does_not_ask_for_it(proposed, message, is_wanted):
    assert ("set #1.size=小碗" in proposed(f"点面，牛肉面 / {message}", "partial", "extreme")) == is_wanted


@pytest.mark.parametrize(("message", "moves"), [("上个月20号就想来了", False), ("改成上个月20号", True)])
def test_a_past_day_in_a_story_moves_no_booking(proposed, message, moves):
    assert ("set #1.date=02-20" in proposed(f"买车票，明天从杭州到苏州 / {message}", "date")) == moves

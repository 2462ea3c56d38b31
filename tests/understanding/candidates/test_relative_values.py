import pytest

STAY = "订房，湖景大床房，3月10号入住，3月12号退房，2人"

TRIP = "买车票，从贵阳到遵义，下周三下午三点"


@pytest.mark.parametrize(
    ("messages", "candidate"),
    [
        (f"{STAY} / 再添一个", "shift #1.guests=3"),
        (f"{STAY} / 再加个小孩", "shift #1.guests=3"),
        (f"{STAY} / 人数翻倍", "shift #1.guests=4"),
        (f"{STAY} / 少住一晚", "shift #1.leave=03-11"),
        (f"{TRIP} / 提前半小时", "shift #1.time=14:30"),
        ("寄快递，保价100元 / 漏了二十", "shift #1.insured=120"),
    ],
)
def test_a_step_is_taken_from_the_value_that_is_held(proposed, messages, candidate):
    assert candidate in proposed(messages, "up", "down", "factor")


def test_both_ends_can_move_together(outcomes):
    assert ("2026-03-17", "2026-03-19") in [
        (it["arrive"], it["leave"]) for it in outcomes(f"{STAY} / 都顺延一周", "up")
    ]


def test_a_longer_stay_does_not_move_its_start(proposed):
    assert proposed(f"{STAY} / 多住两天", "up", "down") == {"shift #1.leave=03-14"}

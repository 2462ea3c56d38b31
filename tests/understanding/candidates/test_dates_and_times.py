import pytest

TRIP = "买车票，从贵阳到遵义，下周三下午三点"


@pytest.mark.parametrize(
    ("messages", "candidate"),
    [
        (f"{TRIP} / 改周四", "set #1.date=03-12"),
        (f"{TRIP} / 改周四", "set #1.date=03-05"),
        (f"{TRIP} / 改四点", "set #1.time=16:00"),
        ("买车票，从贵阳到遵义 / 12", "set #1.date=03-12"),
        ("买车票，月底", "set coach.date=03-31"),
        ("买车票，明天八点 / 晚上的", "set #1.time=20:00"),
    ],
)
def test_a_day_or_an_hour_is_read_beside_what_is_held(proposed, messages, candidate):
    assert candidate in proposed(messages, "date", "time")


def test_a_day_that_counts_from_another_task_does_not_count_from_today(proposed):
    assert {it.partition("=")[2] for it in proposed(f"{TRIP} / 订房，车票的两天后", "date")} >= {"03-13"}
    assert "set room.arrive=03-06" not in proposed(f"{TRIP} / 订房，去程的两天后", "date")

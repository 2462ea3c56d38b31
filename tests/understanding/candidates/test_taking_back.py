import pytest

TRIP = "买车票，从贵阳到遵义，下周三下午三点"


@pytest.mark.parametrize(
    ("messages", "candidate"),
    [
        (f"{TRIP} / 改周四 / 还是原来的", "undo #1"),
        (f"{TRIP} / 改周四 / 改周五 / 日期还是之前的", "revert #1.date=03-12"),
        (f"{TRIP} / 改周四 / 改周五 / 日期按最早说的", "revert #1.date=03-11"),
        (f"{TRIP} / 不要了 / 还是买吧", "restore #1"),
    ],
)
def test_each_way_back_is_proposed(proposed, messages, candidate):
    assert candidate in proposed(messages, "undo", "revert", "restore")


def test_a_plain_change_takes_nothing_back(proposed):
    assert proposed(f"{TRIP} / 改周四 / 改周五", "undo", "revert", "restore") == set()

import pytest


@pytest.mark.parametrize("messages", ["订房，10号到13号", "订房，10号入住 / 住三晚", "订房，10号入住 / 住三天"])
def test_a_range_or_a_length_gives_a_start_and_an_end(outcomes, messages):
    assert {"arrive": "2026-03-10", "leave": "2026-03-13"} in outcomes(messages, "period")


def test_days_may_include_the_first_but_nights_do_not(proposed):
    assert "set #1.leave=03-12" in proposed("订房，10号入住 / 住三天", "period")
    assert "set #1.leave=03-12" not in proposed("订房，10号入住 / 住三晚", "period")

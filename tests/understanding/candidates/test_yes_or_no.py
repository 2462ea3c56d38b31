import pytest

STAY = "订房，湖景大床房，3月10号入住，3月12号退房，2人"


@pytest.mark.parametrize("message", ["含早餐", "早餐不要", "带早"])
def test_a_mention_is_proposed_both_ways(proposed, message):
    assert proposed(f"{STAY} / {message}", "yes", "no") == {"set #1.breakfast=True", "set #1.breakfast=False"}


def test_a_bare_no_is_no_answer_to_what_was_not_asked(proposed):
    assert proposed(f"{STAY} / 不用", "yes", "no") == set()

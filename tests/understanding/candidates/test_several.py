import pytest

BOWL = "点面，两碗牛肉面，中碗，加卤蛋和青菜"

STAY = "订房，湖景大床房，3月10号入住，3月12号退房，2人"

TWO = "一碗牛肉面，一碗炸酱面"


@pytest.mark.parametrize(
    ("messages", "candidate"),
    [
        (f"{TWO} / 都要大碗", "spread #1.size=大碗 | #2.size=大碗"),
        (f"{TWO} / 其中一碗要大碗", "ask #1.size=大碗 | #2.size=大碗"),
        (f"{STAY} / 改成11号", "ask #1.arrive=03-11 | #1.leave=03-11"),
        ("点面 / 牛肉面或者炸酱面", "ask #1.dish=牛肉面 | #1.dish=炸酱面"),
        (f"{BOWL} / 去掉一个", "ask #1.extras=卤蛋 | #1.extras=青菜"),
    ],
)
def test_readings_are_joined_into_all_of_them_or_a_question(proposed, messages, candidate):
    assert candidate in proposed(messages, "live", "open", "which_task", "which_slot", "which_value", "which_member")


def test_a_value_with_one_place_gives_no_question(proposed):
    assert proposed(f"{BOWL} / 大碗", "which_task", "which_slot", "which_value") == set()

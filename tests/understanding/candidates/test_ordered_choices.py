import pytest

BOWL = "点面，两碗牛肉面，中碗，加卤蛋和青菜"


@pytest.mark.parametrize(
    ("messages", "candidate"),
    [
        ("订房 / 第二个", "set #1.kind=庭院双床房"),
        ("订房 / 3", "set #1.kind=亲子套房"),
        ("点面，牛肉面 / 最大的那种", "set #1.size=大碗"),
        (f"{BOWL} / 小一号", "shift #1.size=小碗"),
    ],
)
def test_a_choice_is_picked_by_its_place(proposed, messages, candidate):
    assert candidate in proposed(messages, "position", "extreme", "step")


def test_a_greeting_is_no_end_of_a_scale(proposed):
    assert proposed("点面 / 你好", "extreme") == set()

import pytest

BOWL = "点面，两碗牛肉面，中碗，加卤蛋和青菜"


@pytest.mark.parametrize(
    ("messages", "candidate"),
    [
        (f"{BOWL} / 卤蛋不要了", "remove #1.extras=卤蛋"),
        (f"{BOWL} / 卤蛋不要了", "cancel #1"),
        (f"{BOWL} / 只要卤蛋", "only #1.extras=卤蛋"),
        (f"{BOWL} / 加的料都去掉", "clear #1.extras"),
        ("订房 / 不要亲子套房", "exclude #1.kind=亲子套房"),
        ("订房 / 随便", "any #1.kind={'any': True}"),
    ],
)
def test_all_that_could_be_taken_away_is_proposed(proposed, messages, candidate):
    assert candidate in proposed(messages, "choice", "clear", "cancel", "any")


def test_what_is_to_be_kept_is_not_removed(proposed):
    assert "remove #1.extras=卤蛋" not in proposed(f"{BOWL} / 只要卤蛋", "choice")


def test_anything_but_one_value_is_not_anything(proposed):
    assert not any(".kind" in it for it in proposed("订房 / 除了亲子套房都行", "any"))

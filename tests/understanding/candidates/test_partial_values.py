import pytest


@pytest.mark.parametrize(
    ("messages", "candidate"),
    [
        ("订房 / 套房", "set #1.kind=亲子套房"),
        ("订房 / 庭院房", "set #1.kind=庭院双床房"),
        ("订房 / 两张床的", "set #1.kind=庭院双床房"),
        ("点面 / 牛肉的", "set #1.dish=牛肉面"),
    ],
)
def test_a_value_is_found_by_its_pieces(proposed, messages, candidate):
    assert candidate in proposed(messages, "partial")


def test_a_whole_value_is_not_also_a_piece_of_its_rivals(proposed):
    assert not any(".kind" in it for it in proposed("订房 / 湖景大床房", "partial"))

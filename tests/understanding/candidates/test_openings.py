import pytest

BOWL = "点面，两碗牛肉面，中碗，加卤蛋和青菜"


@pytest.mark.parametrize(
    ("messages", "candidate"),
    [
        ("我要寄快递", "open parcel"),
        ("有个东西要寄", "open parcel"),
        ("有炸酱面吗", "open noodles"),
        (f"{BOWL} / 再来一碗", "open noodles"),
    ],
)
def test_an_intent_is_proposed_by_its_name_its_pieces_or_its_values(proposed, messages, candidate):
    assert candidate in proposed(messages, "first", "again")


def test_an_intent_that_does_not_repeat_is_not_opened_twice(proposed):
    assert "open room" not in proposed("订房，亲子套房 / 订房", "first", "again")


def test_a_plain_answer_opens_nothing(proposed):
    assert proposed("订房，亲子套房 / 明天", "first", "again") == set()

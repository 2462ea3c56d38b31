import pytest


@pytest.mark.parametrize(
    ("messages", "candidate"),
    [
        ("订房，就我自己", "set room.guests=1"),
        ("订房，我和老伴", "set room.guests=2"),
        ("给我爸妈订房", "set room.guests=2"),
        ("订房，我跟我爸妈还有孩子", "set room.guests=4"),
    ],
)
def test_people_are_counted_by_who_they_are(proposed, messages, candidate):
    assert candidate in proposed(messages, "companions")


def test_one_other_person_says_nothing_of_the_number(proposed):
    assert proposed("订房，同事推荐的", "companions") == set()

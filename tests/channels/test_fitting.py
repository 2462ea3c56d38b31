import pytest

from gaikou.channels.channel import Abilities
from gaikou.channels.fitting import fitted

MENU = Abilities(60, buttons=2, button_bytes=9, text_bytes_with_buttons=30)


def buttons(*titles):
    return [{"title": it, "payload": f"{it} [#00000000]"} for it in titles]


@pytest.mark.parametrize("text", ["一二三四五。" * 7, "😀" * 40, "a" * 61 + "\n" + "b" * 50])
def test_every_piece_fits_nothing_is_lost_and_the_buttons_come_last(text):
    messages, numbered = fitted("key", text, buttons("确认"), MENU, has_buttons=True)
    assert "".join(it.text for it in messages).replace("\n", "") == text.replace("\n", "") and not numbered
    assert all(len(it.text.encode()) <= (30 if it.buttons else 60) for it in messages)
    assert [bool(it.buttons) for it in messages] == [False] * (len(messages) - 1) + [True]
    assert len({it.id for it in messages}) == len(messages)


@pytest.mark.parametrize(
    ("text", "titles", "is_numbered"),
    [
        ("哪个？", ("甲", "乙", "丙"), True),
        ("哪个？", ("很长的名字",), True),
        ("几件？", ("1件", "3件", "5件"), False),
        ("是：1）甲；2）乙；3）丙？", ("甲", "乙", "丙"), False),
    ],
)
def test_buttons_that_do_not_fit_are_numbered_unless_a_number_would_mean_two_things(text, titles, is_numbered):
    messages, numbered = fitted("key", text, buttons(*titles), MENU, has_buttons=True)
    assert (bool(numbered), any(it.buttons for it in messages)) == (is_numbered, False)

import pytest


@pytest.mark.parametrize(
    ("messages", "candidate"),
    [
        ("点面，炸酱面", "set noodles.dish=炸酱面"),
        ("买车票，去遵义", "set coach.origin=遵义"),
        ("买车票，去遵义", "set coach.destination=遵义"),
        ("寄快递，保价两千", "set parcel.insured=2000"),
        ("寄快递，139，2055，7318", "set parcel.phone=13920557318"),
        ("点面，来三份", "set noodles.count=3"),
        ("订房，两大一小", "set room.guests=3"),
        ("查订单 pt 123 456", "set track.order=PT123456"),
        ("查订单 / PT12345", "set #1.order=PT12345"),
    ],
)
def test_a_value_is_proposed_for_each_slot_that_could_take_it(proposed, messages, candidate):
    assert candidate in proposed(messages, "choice", "city", "phone", "number", "money", "pattern")


def test_a_length_of_time_or_a_price_is_no_count(proposed):
    assert not any(".count" in it for it in proposed("点面，半小时，二十块", "number"))

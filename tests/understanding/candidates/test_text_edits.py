import pytest

PARCEL = "寄快递 / 红旗新村A座502 / 高远 / 13900000002"


@pytest.mark.parametrize(
    ("messages", "candidate"),
    [
        (f"{PARCEL} / 不对是503", "set #1.address=红旗新村A座503"),
        (f"{PARCEL} / 是B座", "set #1.address=红旗新村B座502"),
        (f"{PARCEL} / 不是红旗 是红星", "set #1.address=红星新村A座502"),
        (f"{PARCEL} / 把新村改成小区吧", "set #1.address=红旗小区A座502"),
        (f"{PARCEL} / 后面加上前台", "set #1.address=红旗新村A座502前台"),
        (f"{PARCEL} / 尾号应该是0003", "set #1.phone=13900000003"),
        ("查订单PT123456 / 最后两位是65不是56", "set #1.order=PT123465"),
    ],
)
def test_a_part_is_replaced_and_the_rest_stays(proposed, messages, candidate):
    assert candidate in proposed(messages, "text_edit")


def test_a_code_keeps_its_length(proposed):
    assert proposed("查订单PT123456 / 不是56是567", "text_edit") == set()

import pytest


@pytest.mark.parametrize(
    ("messages", "candidate"),
    [
        ("寄快递 / 拉到望江路52号谢谢啊", "set #1.address=望江路52号"),
        ("寄快递 / 他叫温以宁", "set #1.name=温以宁"),
        ("寄快递，收件人马文博", "set parcel.name=马文博"),
        ("寄快递 / 高远13900000002成都市锦江区柳荫街12号3栋", "set #1.name=高远"),
        ("寄快递 / 高远13900000002成都市锦江区柳荫街12号3栋", "set #1.address=成都市锦江区柳荫街12号3栋"),
        (
            "寄快递 / 所在地区：福建省泉州市丰泽区\n详细地址：海星街9号502",
            "set #1.address=福建省泉州市丰泽区海星街9号502",
        ),
    ],
)
def test_a_text_is_proposed_without_the_words_around_it(proposed, messages, candidate):
    assert candidate in proposed(messages, "text", "form")


def test_a_long_message_gives_only_a_few(proposed):
    assert len(proposed("寄快递 / " + "东湖花园旁边的小路进去" * 8, "text")) <= 2 * 20 + 8

import pytest

from gaikou.language.spans import Phone, Span, find_spans
from gaikou.language.text import fold

SPELLINGS = {
    "13900000123": "13900000123|139 0000 0123|+86 139-0000-0123|008613900000123|"
    "１３９０００００１２３|幺三九零零零零零幺二三",
    "057188880000": "0571-88880000|（0571）8888 0000|057188880000",
    "4000000123": "400-000-0123|4000000123",
}


def phones(text):
    return [span for span in find_spans(fold(text)) if isinstance(span.reading, Phone)]


@pytest.mark.parametrize(("digits", "said"), [(d, s) for d, all_ in SPELLINGS.items() for s in all_.split("|")])
def test_spellings(digits, said):
    assert phones(f"打{said}吧") == [Span(1, 1 + len(said), Phone(digits))]


@pytest.mark.parametrize("text", ["13900000123三个人", "13900000123 2人"])
def test_the_next_number_is_left_alone(text):
    assert phones(text) == [Span(0, 11, Phone("13900000123"))]


@pytest.mark.parametrize("text", ["1390000012", "139000001234", "12900000123", "AB13900000123", "88880000"])
def test_no_phone(text):
    assert phones(text) == []


@pytest.mark.parametrize(
    "said", ["转5821", "-5821", " 转 5821", "，分机号5821", "（分机5821）", " ext.5821", "x5821", "转五八二幺"]
)
def test_an_extension_is_kept(said):
    (span,) = phones(f"17100000002{said}")
    assert span == Span(0, 11 + len(said), Phone("17100000002", "5821"))
    assert span.reading.written == "17100000002转5821"


@pytest.mark.parametrize("text", ["给13900000123转500", "13900000123转500元", "13900000123-13900000124"])
def test_no_extension(text):
    assert {span.reading.extension for span in phones(text)} == {""}


@pytest.mark.parametrize("text", ["a.com/13900000123", "13900000123@qq.com"])
def test_no_phone_in_a_link(text):
    assert phones(text) == []

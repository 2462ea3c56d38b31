import datetime as dt

import pytest

from gaikou.domain.cell_formats import is_date_format, show_date, show_number


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (4008001234, "General", "4008001234"),
        (59.0, "@", "59"),
        (7, 'General"天"', "7天"),
        (0.15, "0%", "15%"),
        (0.125, "0.0%", "12.5%"),
        (2.675, "0.00_ ", "2.68"),
        (0, "0.00", "0.00"),
        (0.5, "#.##", ".5"),
        (1234567.5, "[$¥-804]#,##0.00", "¥1,234,567.50"),
        (-5, "0.00_);[Red]\\(0.00\\)", "(5.00)"),
        (-5, '0"元"', "-5元"),
        (10, "000000", "000010"),
        (13800138000, "000\\-0000\\-0000", "138-0013-8000"),
        (12000, '0.0,"k"', "12.0k"),
        (12345, "0.00E+00", "1.23E+04"),
        (1.5, "# ?/?", "1 1/2"),
    ],
)
def test_numbers(value, code, shown):
    assert not is_date_format(code)
    assert show_number(value, code) == shown


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ('yyyy"年"m"月"d"日";@', "2026年3月4日"),
        ("yyyy\\-mm\\-dd hh:mm:ss", "2026-03-04 15:05:00"),
        ("[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "2026年3月4日"),
        ("上午/下午h时mm分", "下午3时05分"),
        ("h:mm AM/PM", "3:05 PM"),
        ("[$-804]aaaa;@", "星期三"),
        ("[h]:mm", "39:05"),
    ],
)
def test_dates(code, shown):
    assert is_date_format(code)
    assert show_date(dt.datetime(2026, 3, 4, 15, 5), 1 + 905 / 1440, code) == shown

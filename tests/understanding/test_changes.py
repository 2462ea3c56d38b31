"""Replacing, shifting, cancelling and taking back. Today is Wednesday 2026-03-04."""

import pytest

TRIP = "明天北京到上海的高铁"
BOOKED = "train origin=北京 destination=上海 date=03-05"
TABLE = "订座，明天下午三点，四个人"
LATTE = "大杯拿铁加珍珠和奶油"


@pytest.mark.parametrize(
    ("messages", "state"),
    [
        ("从北京去杭州的高铁 / 算了，还是去苏州吧", "train origin=北京 destination=苏州"),
        (f"{TRIP} / 不是上海，是南京", "train origin=北京 destination=南京 date=03-05"),
        (f"{TRIP} / 是天津，不是北京", "train origin=天津 destination=上海 date=03-05"),
        (f"{TRIP} / 把北京换成济南，日期改周五", "train origin=济南 destination=上海 date=03-06"),
        (f"{TRIP} / 说反了", "train origin=上海 destination=北京 date=03-05"),
        (f"{TRIP} / 能改到周六吗", "train origin=北京 destination=上海 date=03-07"),
        (f"{TRIP} / 不对 / 日期 / 后天", "train origin=北京 destination=上海 date=03-06"),
        ("下周三去上海的高铁 / 改周四", "train destination=上海 date=03-12"),
        (f"{TABLE} / 对，不过人数改成六个", "table date=03-05 guests=6 time=15:00"),
        (f"{TABLE} / 好的 / 改四点", "table date=03-05 guests=4 time=16:00"),
        (f"{TABLE} / 改成三十个人 / 那算了", "table date=03-05 guests=4 time=15:00"),
        (f"{TABLE} / 周六吧，周五请不了假", "table date=03-07 guests=4 time=15:00"),
        ("订座，晚上七点 / 不是7点 是7点半", "table time=19:30"),
        (f"{TABLE} / 不要靠窗", "table date=03-05 guests=4 time=15:00 area=not:靠窗"),
        (f"{LATTE} / 奶油不要了，再加份焦糖", "drink kind=拿铁 size=大杯 extras=珍珠+焦糖"),
        (f"{LATTE} / 去掉奶油加焦糖", "drink kind=拿铁 size=大杯 extras=珍珠+焦糖"),
        (f"{LATTE} / 珍珠换成焦糖", "drink kind=拿铁 size=大杯 extras=奶油+焦糖"),
        (f"{LATTE} / 只要珍珠", "drink kind=拿铁 size=大杯 extras=珍珠"),
        (f"{LATTE} / 拿铁不要了，换美式", "drink kind=美式 size=大杯 extras=珍珠+奶油"),
        ("来杯拿铁 / 要大杯的，别放糖", "drink kind=拿铁 size=大杯 sugar=无糖"),
        (f"{TRIP}，再订个酒店 / 车票改周五 / 一起改", f"{BOOKED[:-1]}6; hotel city=上海 date=03-06"),
    ],
)
def test_replacing(state_after, messages, state):
    assert state_after(messages) == state


@pytest.mark.parametrize(
    ("change", "slots"),
    [
        ("晚一天", "date=03-06 guests=4 time=15:00"),
        ("往后推一周", "date=03-12 guests=4 time=15:00"),
        ("推迟一个月", "date=04-05 guests=4 time=15:00"),
        ("提前半小时", "date=03-05 guests=4 time=14:30"),
        ("再加一个人", "date=03-05 guests=5 time=15:00"),
        ("有两个人不去了", "date=03-05 guests=2 time=15:00"),
        ("有一位来不了，少一个人", "date=03-05 guests=3 time=15:00"),
        ("少一个", "date=03-05 guests=3 time=15:00"),
        ("人数翻倍", "date=03-05 guests=8 time=15:00"),
        ("晚一天再加两个人", "date=03-06 guests=6 time=15:00"),
    ],
)
def test_shifting(state_after, change, slots):
    assert state_after(f"{TABLE} / {change}") == f"table {slots}"


def test_sizes_step_in_declared_order(state_after):
    assert state_after("大杯拿铁 / 大一号") == "drink kind=拿铁 size=超大杯"


@pytest.mark.parametrize(
    ("messages", "state"),
    [
        (f"{TRIP} / 算了", ""),
        (f"{TRIP} / 算了算了", ""),
        (f"{TRIP} / 先不订了", ""),
        (f"{TRIP}，再订个酒店 / 酒店就算了", BOOKED),
        (f"{TRIP}，再订个酒店 / 车票和酒店都不要了", ""),
        (f"{TRIP}，再订个酒店 / 全部取消", ""),
        (f"{TRIP} / 算了，查下杭州天气", "weather! city=杭州"),
        (f"杭州天气 / {TRIP} / 好的 / 取消吧", "weather! city=杭州"),
        (f"{LATTE} / 奶油可以不要", "drink kind=拿铁 size=大杯 extras=珍珠"),
        (f"{TABLE} / 时间不要了", "table date=03-05 guests=4"),
        (f"{TABLE}，靠窗 / 靠窗那个要求去掉", "table date=03-05 guests=4 time=15:00"),
        ("一杯拿铁，一杯美式 / 拿铁不要了", "drink kind=美式 cups=1"),
    ],
)
def test_cancelling(state_after, messages, state):
    assert state_after(messages) == state


@pytest.mark.parametrize(
    "messages",
    [
        "改周五 / 还是原来的吧",
        "改周五，两个人 / 不改了",
        "改周五 / 当我没说",
        "改周五 / 改周六 / 撤销 / 撤销",
        "改周五 / 几点关门 / 日期还是之前的",
        "改周五，算了还是原来的",
        "不要了 / 还是订吧",
        "取消 / 等等别取消",
    ],
)
def test_taking_back(state_after, messages):
    assert state_after(f"{TRIP} / {messages}") == BOOKED


def test_no_change_after_all_needs_a_change_just_before(state_after):
    assert state_after(f"{TRIP} / 改周五 / 几点关门 / 不改了") == "train origin=北京 destination=上海 date=03-06"


@pytest.mark.parametrize(
    "message",
    [
        "中途需要换乘吗",
        "日期不用改",
        "千万别给我取消",
        "车票不是不要",
        "周六的票多少钱",
        "是不是周五啊",
        "周六他有课",
        "上次去的南京",
        "万一要取消，收不收手续费",
        "上个月15号那次就没赶上",
        "你们家咖啡真香",
    ],
)
def test_what_only_looks_like_a_change(state_after, message):
    assert state_after(f"{TRIP} / {message}") == BOOKED


@pytest.mark.parametrize(
    ("message", "done"),
    [
        *((yes, True) for yes in ("好的", "嗯", "👌", "没错，出票吧", "不改了，就这样", "好的，谢谢", "车票没问题")),
        *(
            (no, False)
            for no in ("可以吗", "不太好", "我再确认一下", "好的，但是我老婆不同意", "好的，几点关门", "对了")
        ),
    ],
)
def test_only_a_clear_yes_confirms(talk, message, done):
    assert (talk(f"{TRIP} / {message}").tasks[0]["status"] == "done") == done


@pytest.mark.parametrize(
    ("messages", "state"),
    [
        ("来杯拿铁 / 杯型就中杯吧", "drink kind=拿铁 size=中杯"),
        ("订座，姓名张磊", "table name=张磊"),
        (f"{TABLE} / 同事来不了，不订了", ""),
    ],
)
def test_a_word_that_could_belong_to_something_else(state_after, messages, state):
    assert state_after(messages) == state

"""What the bot says by default. Today is Wednesday 2026-03-04."""

import pytest

from gaikou import Bot

TRIP = "明天北京到上海的高铁"
QUESTION = "请问是哪天？"


@pytest.mark.parametrize(
    ("messages", "reply"),
    [
        ("订高铁", "好的，我来帮您订火车票。从哪里出发？"),
        ("来杯拿铁", "好的，点饮品：拿铁。请问杯型是中杯、大杯还是超大杯？"),
        (TRIP, "好的，请核对火车票的信息：出发地北京，目的地上海，3月5日（周四）。确认吗？"),
        (f"{TRIP} / 好的", "火车票已确认。"),
        (f"{TRIP} / 算了", "好的，火车票已取消。"),
        ("订座，四个人 / 改成十个人", f"人数最多9人，没法按10人办理。人数仍是4人。{QUESTION}"),
        ("订座 / 2月30号", f"“2月30号”不是有效的日期，请核对一下。{QUESTION}"),
        ("退货 / 没有订单号", "这一项是办理必需的，没有它没法继续。请提供订单号。"),
        ("退货 / AB123", "“AB123”不是有效的订单号，请核对一下。请提供订单号。"),
    ],
)
def test_wording(talk, messages, reply):
    assert talk(messages).reply == reply


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("改成五个人", "人数已从4人改为5人。"),
        ("靠窗不要了", "已去掉区域（原为靠窗）。"),
        ("下午三点以后", "到店时间15:00以后。"),
        ("不用宝宝椅", "不需要宝宝椅。"),
        ("最好安静一点", "备注“最好安静一点”。"),
    ],
)
def test_every_change_is_said_back(talk, change, said):
    assert talk(f"订座，四个人，靠窗 / {change}").reply == f"好的，{said}{QUESTION}"


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("你好", "您好！"),
        ("谢谢", "不客气！"),
        ("你们几点关门", "晚上十点关门。"),
        ("稍等", "好的，不着急。"),
        ("我订了什么", "目前记下的是：订座：4人。"),
        ("再说一遍", "好的，订座：4人。"),
        ("附近有银行吗", "抱歉，这个问题我暂时答不上来。"),
    ],
)
def test_talk_returns_to_the_open_question(talk, message, said):
    turn = talk(f"订座，四个人 / {message}")
    assert (turn.route, turn.reply) == ("rules", said + QUESTION)


def test_a_change_is_never_called_no_change(talk):
    assert "保持不变" not in talk("订座，明天，四个人 / 不要包间，要靠窗").reply


def test_a_changed_source_offers_to_move_its_copy(talk):
    turn = talk(f"{TRIP}，再订个酒店 / 车票改周五")
    assert "火车票的日期已从3月5日改为3月6日。酒店的入住日期仍是3月5日" in turn.reply
    assert "一起改" in turn.options


def test_rewrite_and_summary_hold_what_is_in_force(talk):
    turn = talk(f"{TRIP}，再订个酒店 / 要能带宠物的 / 查下杭州天气 / 天气不要了 / 目的地改成南京")
    train = "订火车票：出发地北京，目的地南京，日期2026-03-05"
    hotel = "订酒店：城市上海，入住日期2026-03-05，备注“要能带宠物”"
    assert turn.rewrite == f"{train}；{hotel}"
    assert turn.summary == {
        "goal": [],
        "withdrawn": [],
        "confirmed": [train, hotel],
        "changed": ["火车票的目的地已从上海改为南京。"],
        "todo": ["订火车票：待确认", "订酒店：待提供晚数"],
    }


def test_the_trace_explains_the_turn(talk):
    trace = talk(f"{TRIP} / 改到周五").trace
    assert trace.spans == [
        {"text": "改到", "start": 0, "end": 2, "kind": "cue"},
        {"text": "周五", "start": 2, "end": 4, "kind": "date"},
    ]
    assert trace.rules == [{"name": "change-verb", "words": "改到"}]
    assert [(it["op"], it["slot"], it["value"], it["words"]) for it in trace.commands] == [
        ("set", "date", "2026-03-06", "周五")
    ]


@pytest.mark.parametrize(("answer", "said"), [("打了", "：已打疫苗"), ("还没打", "：未打疫苗")])
def test_a_yes_or_no_slot_that_states_a_fact_is_not_worded_as_a_wish(tmp_path, answer, said):
    slot = "{type: bool, label: 已打疫苗, required: true}"
    domain = f"name: pets\nintents: {{board: {{label: 寄养, confirm: true, slots: {{vaccinated: {slot}}}}}}}"
    (tmp_path / "pets.yaml").write_text(domain, encoding="utf-8")
    bot = Bot.load(tmp_path / "pets.yaml")
    assert bot.handle("user", "我要寄养").reply.endswith("请问是否已打疫苗？")
    assert said in bot.handle("user", answer).reply


@pytest.mark.parametrize(
    ("slot", "messages", "said"),
    [
        ("{type: bool, label: 是否有电梯, required: true}", "没有", "：没有电梯。"),
        ("{type: number, label: 就餐人数, units: [人], required: true}", "", "请问就餐几位？"),
        ("{type: number, label: 数量, units: [箱], required: true}", "", "请问要几箱？"),
        ("{type: number, label: 入住晚数, units: [晚], required: true}", "", "请问入住几晚？"),
        ("{type: choice, label: 颜色, values: [黑色, 白色], required: true}", "黑色", "：黑色。"),
    ],
)
def test_it_speaks_as_a_person_would(tmp_path, slot, messages, said):
    text = f"name: x\nintents:\n  book: {{label: 预约, confirm: true, slots: {{it: {slot}}}}}"
    (tmp_path / "domain.yaml").write_text(text, encoding="utf-8")
    bot = Bot.load(tmp_path)
    assert said in [bot.handle("c", it) for it in ("预约", *messages.split())][-1].reply


def test_after_a_change_the_read_back_is_only_of_that(talk):
    assert talk(f"{TRIP} / 改成后天").reply == "好的，日期已从3月5日改为3月6日。其他不变，确认吗？"
    assert "出发地北京" in talk("你好").reply

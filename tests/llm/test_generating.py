import asyncio

import pytest
from fake_model import Answer

from gaikou.llm.constraint_rules import rule_for
from gaikou.llm.constraints import broken, unchecked
from gaikou.support.resources import rule_file

DOMAIN = """name: x
generate: true
persona: 你是出行助手小禾
constraints: [回答不超过60字, 只用中文, 语气亲切]
intents:
  train:
    label: 订火车票
    keywords: [高铁]
    confirm: true
    slots:
      origin: {type: city, label: 出发地, required: true, before: [从]}
      destination: {type: city, label: 目的地, required: true, before: [去, 到]}
      date: {type: date, label: 日期, required: true}
      seat: {type: choice, label: 座位, values: [二等座, 一等座]}
      passengers: {type: number, label: 人数, units: [人, 位], max: 9, required: true}
    action: book
    reply: 已订好{{ name }}{{ number }}，{{ departs }}发车，共{{ total }}元。
  points: {label: 查积分, keywords: [积分], action: points, persona: 你是会员管家}
  hours: {label: 查营业时间, keywords: [营业时间], reply: 全天营业。, generate: false}
"""
START = "订明天从杭州去上海的高铁"
DRAFT = "好的，订火车票：出发地杭州，目的地上海，3月5日（周四）。请问一共几位？"


@pytest.fixture
def say(chat):
    say = chat(DOMAIN, retries=0)
    say.bot.action("book")(
        lambda _: {"name": "复兴号", "number": "G1234", "departs": "15:30", "total": 146, "cost": 99}
    )
    say.bot.action("points")(lambda _: {"points": 2500})
    return say


@pytest.mark.parametrize(
    "text",
    [
        "好嘞，3月5日从杭州去上海，请问一共几位呢？人数告诉我就行。",
        "收到～明天（周四）杭州到上海，请问人数是？",
        "好的，三月五号杭州市去上海。麻烦说一下人数。",
    ],
)
def test_a_faithful_wording_is_used(say, model, text):
    model.script = [f"<reply>{text}</reply>"]
    turn = say(START)
    assert (turn.reply, turn.route, turn.trace.model[0]["unchecked"]) == (text, "rules", ["语气亲切"])
    assert all(it in model.prompts[0] for it in ("<persona>你是出行助手小禾", "回答不超过60字", f"<draft>{DRAFT}"))
    assert say("你再说一遍").reply == text


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("3月6日从杭州去上海，请问一共几位？", "3月6日"),
        ("3月5日周五从杭州去上海，请问一共几位？", "周五"),
        ("3月5日从杭州去南京，请问一共几位？", "南京"),
        ("3月5日从上海去杭州，请问一共几位？", "out of order"),
        ("从杭州去上海，请问一共几位？", "leaves out"),
        ("3月5日从杭州去上海，票价七十三元，请问一共几位？", "七十三元"),
        ("3月5日从杭州去上海的一等座，请问一共几位？", "一等座"),
        ("3月5日从杭州去上海的G7501，请问一共几位？", "g7501"),
        ("3月5日从杭州去上海，已经为您订好，请问一共几位？", "has been carried out"),
        ("3月5日搬到杭州，从上海走，请问一共几位？", "makes"),
        ("3月5日不能从杭州去上海，请问一共几位？", "denial"),
        ("3月5日从杭州去上海的票已取消，请问一共几位？", "取消"),
        ("3月5日从杭州去上海。", "does not ask"),
        ("3月5日从杭州去上海，请问座位是哪一种？", "does not ask"),
        ("OK，3月5日从杭州去上海，请问一共几位？", "只用中文"),
        ("好的" * 25 + "3月5日从杭州去上海，请问一共几位？", "不超过60字"),
        ("", "empty"),
    ],
)
def test_otherwise_the_template_is_used_and_the_trace_says_why(say, model, text, reason):
    model.script = [f"<reply>{text}</reply>"]
    turn = say(START)
    assert (turn.reply, len(model.requests)) == (DRAFT, 1)
    assert reason in turn.trace.model[0]["rejected"]


def test_a_failed_call_leaves_the_template(say, model):
    model.script = [Answer(status=500)]
    assert say(START).reply == DRAFT


@pytest.mark.parametrize(
    ("message", "kind"), [("两个人", "a read-back"), ("三十个人", "a refusal"), ("转人工", "a handoff")]
)
def test_words_that_must_be_exact_come_from_templates(say, model, message, kind):
    turn = say(f"{START} / {message}")
    assert (len(model.requests), turn.trace.model[0]["error"]) == (1, f"not sent: {kind} comes from its template")


@pytest.mark.parametrize(
    ("text", "used"),
    [
        ("订好啦！复兴号G1234，下午三点半发车，一共146元。", True),
        ("很抱歉，没能订上复兴号G1234，15:30发车，一共146元。", False),
        ("订好啦！复兴号G1234，15:30发车，每张146元。", False),
        ("订好啦！复兴号G1243，15:30发车，一共146元。", False),
        ("订好啦！和谐号G1234，15:30发车，一共146元。", False),
        ("订好啦！复兴号G1234，15:30发车，一共99元。", False),
    ],
)
def test_a_result_is_checked_against_the_action(say, model, text, used):
    model.script = [f"<reply>{text}</reply>"]
    turn = say(f"{START}，两个人 / 确认")
    assert turn.reply == (text if used else "已订好复兴号G1234，15:30发车，共146元。")
    assert "cost" not in model.prompts[-1]


def test_an_intent_without_a_template_is_worded_from_its_result_in_its_own_persona(say, model):
    model.script = ["<reply>您现在有两千五百分。</reply>"]
    assert say("查积分").reply == "您现在有两千五百分。"
    assert "<persona>你是会员管家</persona>" in model.prompts[0]


def test_an_intent_can_keep_its_templates(say, model):
    assert (say("营业时间").reply, model.requests) == ("全天营业。", [])


@pytest.mark.parametrize("name", rule_file("constraints"))
def test_the_examples_of_each_kind_of_constraint(name):
    rule = rule_file("constraints")[name]
    assert [rule_for(it).name for it in rule["examples"]] == [name] * len(rule["examples"])
    assert name not in [found.name for it in rule["counter_examples"] if (found := rule_for(it))]


@pytest.mark.parametrize(
    ("constraint", "meets", "breaks"),
    [
        ("回答不超过 ５ 字", "好的，明白", "好的，明白了"),
        ("每条回复控制在十二字以内，语气亲切", "好" * 12, "好" * 13),
        ("只用中文", "G1234次", "好的 thanks"),
        ("只用中文", "好的", "はい"),
        ("不要使用表情符号", "25℃", "好的😊"),
        ("不要说“亲”、“宝”", "您好", "宝，在的"),
        ("必须包含“您”", "您好", "你好"),
    ],
)
def test_constraints(constraint, meets, breaks):
    assert (broken([constraint], meets), broken([constraint], breaks)) == ([], [constraint])
    assert unchecked([constraint]) == ([constraint] if "亲切" in constraint else [])


@pytest.mark.parametrize("joint", ["且", "并且", "而且", "，同时", "、", "，", "；", " ", "/", "并", ""])
@pytest.mark.parametrize("other", ["不得承诺退款", "礼貌热情", "要有同理心"])
def test_a_demand_beside_a_checked_one_is_not_taken_as_kept(other, joint):
    constraint = f"{other}{joint}回答不超过5字"
    assert unchecked([constraint]) == broken([constraint], "好" * 6) == [constraint]
    assert broken([constraint], "好的") == []


@pytest.mark.parametrize(
    ("constraint", "breaches"),
    [
        ("不少于2字且不超过5字", ["好", "好" * 6]),
        ("不要使用表情、链接和感叹号", ["好😊", "www.a.cn", "好！"]),
        ("作为客服只用中文并以“您好”开头", ["您好 thanks", "在的"]),
        ("禁用词：便宜、免费、回答不超过5字", ["免费", "好" * 6]),
        ("1.不超过5字 2.不要说“亲”、“宝”", ["宝", "好" * 6]),
    ],
)
def test_every_demand_that_has_a_rule_is_checked(constraint, breaches):
    assert (unchecked([constraint]), broken([constraint], "您好")) == ([], [])
    assert all(broken([constraint], it) for it in breaches)


@pytest.mark.parametrize(
    "constraint",
    [
        "标题不超过2字",
        "每句不超过2字",
        "报价时不超过2字",
        "不必控制在2字以内",
        "不超过2字，除非用户要求详细说明",
        "如果用户说英文，只用英文回答",
        "禁止辱骂用户、使用英文",
        "不得承诺退款或使用绝对等字样",
    ],
)
def test_a_demand_that_is_narrowed_or_denied_is_left_unchecked(constraint):
    assert (unchecked([constraint]), broken([constraint], "好的，明白了")) == ([constraint], [])


TERMS = "起步价800元，定金200元，到店支付，定金不可退。请提前10分钟到。"


@pytest.mark.parametrize(
    ("old", "new", "used"),
    [
        ("不可退。", "不退哦～", True),
        ("10分钟", "十分钟", True),
        ("不可退", "可退", False),
        ("起步价800元，定金200元", "定金800元，起步价200元", False),
        ("起步价", "全包价", False),
        ("到店支付", "在线支付", False),
        ("10分钟", "10小时", False),
    ],
)
def test_the_terms_in_a_template_must_survive(chat, model, old, new, used):
    model.script = [f"<reply>{(text := TERMS.replace(old, new))}</reply>"]
    say = chat(f"name: x\ngenerate: true\nintents:\n  price: {{label: 询价, reply: {TERMS}}}")
    assert say("询价").reply == (text if used else TERMS)


def test_a_turn_that_is_cancelled_while_it_is_worded_remembers_that_its_action_ran(say, model):
    say(f"{START}，两个人")
    model.script = [Answer(delay=20)]

    async def give_up():
        turn = asyncio.create_task(say.bot.ahandle("c", "确认", now="2026-03-04T10:00", message_id="m"))
        while not model.requests:
            await asyncio.sleep(0.01)
        turn.cancel()
        await turn

    with pytest.raises(asyncio.CancelledError):
        asyncio.run(give_up())
    assert say("确认", message_id="m").reply.startswith("已订好")
    assert len(model.requests) == 1

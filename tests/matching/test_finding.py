"""Which intent, FAQ entry or passage a message gets."""

from pathlib import Path

import matching
import pytest

from gaikou import Bot
from gaikou.domain import load_domain
from gaikou.pipeline.engine import Engine

LAMPS = Path(__file__).with_name("lamps.yaml")
SETS = Path(__file__).parents[1] / "first_messages"


@pytest.mark.parametrize(
    ("message", "meant"),
    [
        ("邮费怎么算，要钱吗", "包邮吗"),
        ("退的钱啥时候能到账", "退款多久到账"),
        ("你家走的啥快递", "发什么快递"),
        ("發什麼快遞啊？", "发什么快递"),
        ("包裹到哪儿了", "track"),
        ("积分年底会作废吗", "积分会过期吗"),
        ("可以退货吗", "refund"),
        ("看下我的积分", "points"),
        ("退款的话优惠券会退回来吗", "优惠券退还"),
        ("灯保修几年", "保修"),
        ("我家是lm520，灯管多久得换", "LM520的灯管多久换一次"),
        ("我不是要退货 我是问退款什么时候到账", "退款多久到账"),
    ],
)
def test_customers_own_words(found, message, meant):
    assert found(message) == [meant]


@pytest.mark.parametrize(
    "message",
    [
        "我家是LM200，灯管多久换一次",
        "LM311多少钱",
        "灯管多久换一次",
        "满200元有赠品吗",
        "没拆封能退吗",
        "明天再不发我就退款",
        "你们老板是谁",
        "退货是什么意思",
    ],
)
def test_another_code_number_or_negation_is_another_question(found, message):
    assert found(message) == []


@pytest.mark.parametrize("path", [LAMPS, SETS / "purifier.yaml", SETS / "bank.yaml"], ids=lambda it: it.stem)
def test_what_was_taught_always_matches(path):
    engine = Engine(load_domain(path))
    for label, texts in matching.taught(engine.domain).items():
        for text in texts:
            turn = matching.last_turn(engine, text)
            assert (matching.found_in(turn), turn.route) == ({label}, "rules"), text


def test_a_taught_sentence_still_answers_the_bots_question(found):
    assert found("预约安装 / 算了不要了") == []


@pytest.mark.parametrize(
    ("messages", "meant"),
    [
        ("包邮吗 发什么快递 几天到", ["包邮吗", "发什么快递", "几天能到"]),
        ("包邮吗发什么快递", ["包邮吗", "发什么快递"]),
        ("有运费险吗？另外帮我约周五安装", ["install", "有运费险吗"]),
        ("积分能抵钱吗 / 会过期不", ["积分会过期吗"]),
        ("优惠券在哪领 / 会过期不", ["优惠券会过期吗"]),
        ("LM310的灯管多久换一次 / 多少钱", ["LM310多少钱"]),
        ("LM310多少钱 / 那520呢", ["LM520多少钱"]),
        ("积分会过期吗 / 发什么快递", ["发什么快递"]),
        ("我要退货 / 运费谁出", ["refund", "退货运费谁承担"]),
    ],
)
def test_in_a_conversation(found, messages, meant):
    assert found(messages) == meant


def test_a_question_in_a_task_is_answered_and_the_task_goes_on(ask):
    turn = ask("预约安装 / 要邮费吗，包邮不")
    assert turn.reply == "满99元包邮。请问是哪天？"
    assert turn.events == [{"type": "answered", "question": "包邮吗", "id": "F1"}]
    assert ask("周五 / 确认").tasks == [{"intent": "install", "status": "done", "slots": {"date": "2026-03-06"}}]


def test_a_question_about_a_lookup_does_not_run_it_again(ask):
    assert ask("我有多少积分 / 积分会过期吗").reply == "一年内有效。"
    assert ask("我有多少积分").reply == "您有80积分。"


def test_a_question_without_an_answer_is_named_beside_one_with(ask):
    assert ask("包邮吗？你们老板是谁？").reply == "满99元包邮。“你们老板是谁”我暂时答不上来。"


def test_questions_beyond_the_limit_are_asked_for_again(ask):
    turn = ask("包邮吗？发什么快递？几天能到？有运费险吗？积分会过期吗？拆封了能退吗？")
    assert (len(turn.events), turn.reply.endswith("后面的问题麻烦再发一次。")) == (5, True)


def test_an_address_does_not_run_into_what_follows(ask):
    assert ask("怎么转人工").reply == "请看 https://example.com/help"
    assert ask("预约安装 / 你能做什么").reply == "请看 https://example.com/help 请问是哪天？"


@pytest.mark.parametrize("message", ["登录不了", "我前天599买的今天549了", "你们招人吗", "太坑人了", "寄"])
def test_what_is_not_understood_gets_a_way_on(ask, message):
    turn = ask(message)
    assert turn.options
    assert not turn.reply.startswith("好的")


def test_an_answer_from_a_sheet_is_plain_text(written):
    sheet = "标准问,答案\n怎么写模板,写 {{ 7 * 7 }} 或 {% if %} 都行。\n"
    bot = Bot.load(written("name: a\nintents: {}\nfaq_from: faq.csv\n", faq=sheet))
    assert bot.handle("a", "怎么写模板").reply == "写 {{ 7 * 7 }} 或 {% if %} 都行。"
    turn = bot.handle("a", "今天几号")
    assert (turn.reply, turn.options) == (
        "抱歉，这个问题我暂时答不上来。您可以问我“怎么写模板”这类问题。",
        ["怎么写模板"],
    )


def test_the_trace_shows_the_matches(ask):
    best = ask("你家走的啥快递").trace.matches[0]
    assert (best["kind"], best["name"], best["words"]) == ("faq", "发什么快递", "你家走的啥快递")


def test_the_figures_of_a_set_do_not_get_worse():
    """The sets in first_messages/ are model-written and model-labelled."""
    counts = matching.measure(SETS / "grocery.yaml", SETS / "grocery.tsv")
    assert counts["right"] >= 0.6 * counts["in_scope"]
    assert counts["reached"] >= 0.9 * counts["in_scope"]
    assert counts["wrong"] <= 0.03 * counts["messages"]


def test_a_taught_sentence_does_one_thing(found):
    assert found("D123456查物流 / 算了不要了") == ["track", "refund"]


def test_a_quote_is_no_objection_to_a_read_back(ask):
    assert ask("预约安装 / 周五 / 灯保修几年 / 好的").tasks[0]["status"] == "done"


def test_nothing_is_answered_while_a_person_has_the_conversation(ask):
    turn = ask("转人工 / 包邮吗")
    assert (turn.reply, turn.events) == (None, [])


PLANS = """
name: plans
intents:
  roam: {label: 开通国际漫游, keywords: [国际漫游], examples: [我要出国], reply: 已开通。}
  plan:
    label: 换套餐
    confirm: true
    slots: {plan: {type: choice, label: 套餐, required: true, values: [轻享套餐, 畅享套餐]}}
  invoice: {label: 开发票, slots: {title: {type: text, label: 抬头, required: true}}}
faq: [{questions: [畅享套餐有多少流量], answer: 60GB。}]
"""


@pytest.mark.parametrize(
    ("messages", "tasks"),
    [
        ("我要关闭国际漫游", []),
        ("轻享套餐有多少流量", []),
        ("开发票 / 抬头是什么意思", [{"intent": "invoice", "status": "open", "slots": {}}]),
        (
            "换轻享套餐 / 畅享套餐有多少流量 / 好的",
            [{"intent": "plan", "status": "open", "slots": {"plan": "轻享套餐"}}],
        ),
    ],
)
def test_the_opposite_or_another_value_is_not_taken_for_it(written, messages, tasks):
    bot = Bot.load(written(PLANS))
    turn = [bot.handle("a", it) for it in messages.split(" / ")][-1]
    assert (turn.tasks, turn.events) == (tasks, [])


@pytest.mark.parametrize("message", ["卡布有吗", "卡布还有没有"])
def test_asking_whether_there_is_one_asks_for_it(message):
    [task] = Bot.load("cafe").handle("c", message).tasks
    assert task["slots"] == {"drink": "卡布奇诺"}

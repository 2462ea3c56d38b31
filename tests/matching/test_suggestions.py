"""您是想问…, and every way of answering it."""

from pathlib import Path

import pytest

from gaikou import Bot

LAMPS = Path(__file__).with_name("lamps.yaml")
UNCLEAR = "灯管多久换一次"
ANSWERS = {"LM310的灯管多久换一次": "两年一换。", "LM520的灯管多久换一次": "五年一换。"}
# Both of its intents have the example, so that it is always asked about.
TWINS = """
name: twins
intents:
  repair: {label: 报修, examples: [周五来个人], confirm: true, slots: {date: {type: date, label: 日期, required: true}}}
  clean: {label: 保洁, examples: [周五来个人], confirm: true, slots: {date: {type: date, label: 日期, required: true}}}
"""


def test_it_suggests_when_unsure(ask):
    turn = ask(UNCLEAR)
    assert (turn.route, turn.sure, set(turn.options)) == ("clarify", False, set(ANSWERS))
    assert turn.reply == "您是想问：1）{}；2）{}？请回复序号，都不是的话请换个说法。".format(*turn.options)


@pytest.mark.parametrize(
    ("answer", "at"), [("1", 0), ("２", 1), ("二", 1), ("第二个", 1), ("选1吧", 0), ("最后一个", 1), ("2，谢谢", 1)]
)
def test_a_number_picks(ask, answer, at):
    options = ask(UNCLEAR).options
    assert ask(answer).reply == ANSWERS[options[at]]


@pytest.mark.parametrize("answer", ["LM520的灯管多久换一次", "520的", "LM520那个"])
def test_words_pick(ask, answer):
    assert ask(f"{UNCLEAR} / {answer}").reply == "五年一换。"


def test_a_button_picks_and_a_stale_one_does_not(ask):
    buttons = ask(UNCLEAR).buttons
    assert ask(buttons[1]["payload"]).reply == ANSWERS[buttons[1]["title"]]
    assert "没有生效" in ask(f"预约安装 / {buttons[0]['payload']}").reply


def test_a_yes_picks_the_only_suggestion(ask):
    assert ask("没拆封能退吗").options[0] == "拆封了能退吗"
    assert ask("满200元有赠品吗").reply == "您是想问“满300元有赠品吗”，对吗？"
    assert ask("是的").reply == "送一个小夜灯。"


@pytest.mark.parametrize("answer", ["是的", "7", "再说一遍"])
def test_an_answer_that_picks_nothing_gets_the_suggestions_again(ask, answer):
    first = ask(UNCLEAR)
    again = ask(answer)
    assert (again.reply, again.options) == (first.reply, first.options)


@pytest.mark.parametrize("answer", ["都不是", "不是", "以上都不对", "我问的不是这个"])
def test_none_of_these_has_a_way_on(ask, answer):
    turn = ask(f"{UNCLEAR} / {answer}")
    assert turn.reply == "抱歉，没有猜对。请换个说法再告诉我一次，也可以回复“转人工”。"
    assert turn.options[-1] == "转人工"


def test_turning_them_down_counts_towards_a_handoff(ask):
    assert ask(f"{UNCLEAR} / 都不是 / {UNCLEAR}").events[-1]["type"] == "handoff"


@pytest.mark.parametrize("answer", ["都不是，发什么快递", "发什么快递"])
def test_the_customer_may_go_on_to_something_else(ask, answer):
    assert ask(f"{UNCLEAR} / {answer}").reply == "默认发中通。"


def test_the_task_goes_on_after_a_pick_or_without_one(ask):
    assert ask("预约安装 / 满200元有赠品吗 / 对").reply == "送一个小夜灯。请问是哪天？"
    assert ask("满200元有赠品吗 / 周五").tasks[0]["slots"] == {"date": "2026-03-06"}


def test_a_yes_to_a_suggestion_confirms_no_task(ask):
    assert ask("预约安装 / 周五 / 满200元有赠品吗 / 好的").tasks[0]["status"] == "open"
    assert ask("满200元有赠品吗 / 对，确定").reply.startswith("送一个小夜灯。请核对")
    assert ask("确认").tasks[0]["status"] == "done"


def test_a_picked_intent_keeps_the_values_of_the_message_also_across_a_restart(written, tmp_path):
    def say(text):
        return Bot.load(written(TWINS), store=f"sqlite:///{tmp_path}/db").handle("a", text, now="2026-03-04T10:00")

    turn = say("周五来个人")
    assert (turn.tasks, turn.options) == ([], ["报修", "保洁"])
    assert say("保洁").tasks == [{"intent": "clean", "status": "open", "slots": {"date": "2026-03-06"}}]


def test_a_suggested_entry_that_has_since_been_removed(written, tmp_path):
    text = "name: a\nintents: {}\nfaq: [{questions: [%s], answer: 有。}]"
    store = f"sqlite:///{tmp_path}/db"
    assert Bot.load(written(text % "满300元有赠品吗"), store=store).handle("a", "满200元有赠品吗").route == "clarify"
    assert "有。" not in Bot.load(written(text % "能停车吗"), store=store).handle("a", "1").reply


@pytest.mark.parametrize("answer", ["不是，第二个", "你好，2", "不是1，是2", "嗯，第二个", "？ / 2"])
def test_a_pick_may_come_after_other_words(ask, answer):
    options = ask(UNCLEAR).options
    assert ask(answer).reply.endswith(ANSWERS[options[1]])


@pytest.mark.parametrize("answer", ["1和2", "都想问"])
def test_several_can_be_picked(ask, answer):
    options = ask(UNCLEAR).options
    assert ask(answer).reply == "".join(map(ANSWERS.get, options))


@pytest.mark.parametrize("answer", ["我的没拆封", "没拆封的", "不是，没拆封呢"])
def test_a_denial_does_not_pick_what_it_denies(found, answer):
    assert found(f"没拆封能退吗 / {answer}") == []


@pytest.mark.parametrize(
    "messages", [f"{UNCLEAR} / 算了", f"{UNCLEAR} / 不用了", "包邮吗 / 那算了", "包邮吗 / 好的不用了"]
)
def test_giving_up_a_question_cancels_no_finished_task(ask, messages):
    assert [it["status"] for it in ask(f"预约安装 / 周五 / 确认 / {messages}").tasks] == ["done"]


def test_suggestions_do_not_displace_a_question_about_cancelling(written):
    text = LAMPS.read_text("utf-8").replace("documents: [lamps.md]", "")
    bot = Bot.load(written(text.replace("label: 预约安装", "label: 预约安装\n    action: book\n    handles: [cancel]")))
    bot.action("book")(lambda call: {})
    turns = [
        bot.handle("a", it) for it in ("预约安装", "明天", "确认", "退货D123456", "取消安装", "满200元有赠品吗", "确认")
    ]
    assert [it["status"] for it in turns[-1].tasks] == ["cancelled", "open"]


def test_entries_that_differ_only_in_signs_are_kept_apart(written):
    faq = "[{questions: [C++课多少钱], answer: 一百。}, {questions: ['C#课多少钱'], answer: 两百。}]"
    bot = Bot.load(written(f"name: a\nintents: {{}}\nfaq: {faq}"))
    for answer in ("2", "C#课多少钱"):
        assert bot.handle(answer, "C#课多少钱？").options == ["C++课多少钱", "C#课多少钱"]
        assert bot.handle(answer, answer).reply == "两百。"


def test_a_host_that_relays_the_suggestions_can_have_one_picked(written):
    bot = Bot.load(written(TWINS))
    bot.track("a", "周五来个人")
    bot.note_reply("a", "您要 1）报修 还是 2）保洁？")
    assert [it["intent"] for it in bot.track("a", "2").tasks] == ["clean"]

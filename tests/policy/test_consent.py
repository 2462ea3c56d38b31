"""An action runs only for a whole-message yes, to a read-back that still stands."""

import asyncio
import datetime as dt
from pathlib import Path

import pytest

from gaikou import Bot, NotDone, Refusal

START = dt.datetime.fromisoformat("2026-03-03T10:00+08:00")
OPENING = "订座，明天四位"
# Model-written and model-labelled replies to a read-back.
REPLIES = [it.split("\t") for it in Path(__file__).with_name("replies.tsv").read_text("utf-8").splitlines()]
RIDE = """  ride:
    label: 叫车
    confirm: true
    action: book
    slots: {to: {type: city, label: 目的地, required: true}}
"""


def after(minutes):
    return START + dt.timedelta(minutes=minutes)


def acting(bot, opening, replies):
    """The replies on which the action runs."""
    calls, found = [], []
    bot.action("book")(calls.append)
    for number, reply in enumerate(replies):
        for text in opening:
            bot.handle(str(number), text, now=START)
        calls.clear()
        bot.handle(str(number), reply, now=START)
        found += [reply] if calls else []
    return found


def test_only_the_yeses_act(tables):
    acted = acting(tables().bot, [OPENING], [reply for _, reply in REPLIES])
    assert acted == [reply for label, reply in REPLIES if label == "yes"]


def test_only_a_yes_to_cancelling_cancels(tables):
    yeses = ["确认", "是的", "嗯", "对，取消吧", "确认取消", "取消订座", "是的，不要了", "麻烦帮我取消一下，谢谢"]
    others = [
        "好吧算了",
        "不取消",
        "不要取消",
        "都行",
        "订吧",
        "就这样",
        "好的买了",
        "不要了",
        "可以取消",
        "取消要扣钱吗",
        "对，先别取消",
        "我确认一下",
    ]
    assert acting(tables().bot, [OPENING, "确认", "订座不要了"], [*yeses, *others]) == yeses


def test_what_is_no_yes_gets_a_short_request_and_the_read_back_stands(tables):
    chat = tables()
    turn = chat.say(OPENING, "嗯，太贵了")
    assert turn.reply == "订座还没有提交。信息无误请回复“确认”，需要修改请直接告诉我。" and turn.options[0] == "确认"
    chat.say("确认")
    assert chat.kinds == ["create"]


def test_a_remark_leaves_the_question_about_cancelling_open(tables):
    chat = tables()
    assert "仍然有效" in chat.say(OPENING, "确认", "订座不要了", "嗯，太贵了", "嗯").reply
    chat.say("确认")
    assert chat.kinds == ["create", "cancel"]


def test_a_verb_of_undoing_is_a_yes_only_to_a_task_of_that_name(chat):
    text = "name: a\nintents:\n  a: {label: %s, confirm: true, action: book}"
    replies = ["退吧", "好的，取消吧", "帮我换一下"]
    found = [acting(chat(text % it).bot, [it], replies) for it in ("退货", "注销取消", "换货", "订座")]
    assert found == [*([it] for it in replies), []]


def test_a_domain_can_add_its_own_words_for_yes(tables):
    bot = tables(domain="cues: [{name: house, means: affirm, words: [亚克西]}]").bot
    assert acting(bot, [OPENING], ["亚克西，谢谢", "亚克西吗", "亚克西，但是先别订"]) == ["亚克西，谢谢"]


@pytest.mark.parametrize("piece", ["那就", "快点", "请帮我", "我都", "好"])
def test_a_long_row_of_harmless_words_is_refused(tables, piece):
    """With an unbounded repeat in a pattern, this would not end."""
    assert acting(tables().bot, [OPENING], [(piece * 80)[:79] + "吗"]) == []


def test_a_yes_with_an_attachment_says_more_than_yes(tables):
    chat = tables()
    chat.say(OPENING)
    chat.say("确认", attachments=[{"type": "image", "url": "https://example.com/1.jpg"}])
    assert chat.calls == []


@pytest.mark.parametrize(
    "objection",
    [
        "不对是那个门",
        "先别订，等我问下老婆",
        "不对",
        "改成后天，先别提交",
        "人数不对吧 / 你好",
        "不对是那个门 / 再说一遍",
        "",
        "啊" * 4001,
    ],
    ids=lambda it: it[:12],
)
@pytest.mark.parametrize("nod", ["对", "嗯", "好的", "没问题", "👌"])
def test_after_an_objection_only_an_explicit_yes_acts(tables, objection, nod):
    chat = tables()
    chat.say(OPENING, *objection.split(" / "), nod, nod)
    assert chat.calls == []
    chat.say("确认")
    assert chat.kinds == ["create"]


@pytest.mark.parametrize("between", ["不对 / 改成六位", "等等，改成六位", "你好", "几点关门", "不对 / 不改了"])
def test_what_settles_an_objection_or_is_none_leaves_a_nod_enough(tables, between):
    chat = tables(domain="faq: [{questions: [几点关门], answer: 十点。}]")
    chat.say(OPENING, *between.split(" / "), "好的")
    assert chat.kinds == ["create"]


def test_right_after_a_change_no_more_changes_may_mean_the_old_value(tables):
    chat = tables()
    chat.say(OPENING, "改成六位", "不改了，就这样")
    assert chat.calls == []


@pytest.mark.parametrize(("minutes", "stands"), [(29, True), (31, False), (23 * 60, False), (-24 * 60, False)])
def test_a_read_back_stands_for_half_an_hour(tables, minutes, stands):
    chat = tables(check="seats").on("seats")
    chat.say(OPENING)
    turn = chat.say("好的", now=after(minutes))
    assert (chat.kinds == ["create"], "4人" in turn.reply) == (stands, not stands)
    assert [it.kind for it in chat.calls][:2] == ["check", "check"]
    chat.say("好的", now=after(minutes + 1))
    assert chat.kinds == ["create"]


def test_short_requests_do_not_keep_a_read_back_standing(tables):
    chat = tables()
    chat.say(OPENING)
    chat.say("嗯，太贵了", now=after(20))
    assert "4人" in chat.say("确认", now=after(40)).reply and chat.calls == []


def test_a_late_yes_does_not_cancel(tables):
    chat = tables()
    chat.say(OPENING, "确认", "订座不要了")
    assert "确定要取消吗" in chat.say("好的", now=after(23 * 60)).reply and chat.kinds == ["create"]


def test_other_data_from_a_check_is_told_and_read_back_again(tables):
    chat = tables("rules: [{when: price, say: '共{{ price }}元。'}]", check="quote")
    chat.on("quote", {"price": 100}, {"price": 120}, {"price": 150})
    assert "共100元" in chat.say(OPENING).reply
    assert "共120元" in chat.say("确认").reply and "共150元" in chat.say("确认").reply and chat.kinds == []
    chat.say("确认")
    assert chat.calls[-1].data == {"price": 150} and chat.kinds == ["create"]
    assert len({it.idempotency_key for it in chat.calls}) == len(chat.calls)


@pytest.mark.parametrize(("key", "yeses"), [("request_id", 1), ("hold", 2), ("id", 2)])
def test_data_that_differs_every_time_does_not_bar_the_yes_for_ever(tables, key, yeses):
    chat = tables(check="quote")
    chat.on("quote", lambda call: {key: len(chat.calls)})
    chat.say(OPENING, *["确认"] * yeses)
    assert chat.kinds == ["create"]


@pytest.mark.parametrize("answer", [Refusal("满了。"), NotDone()], ids=repr)
def test_a_check_that_no_longer_passes_at_the_yes_stops_the_action(tables, answer):
    chat = tables(check="seats").on("seats", None, answer)
    chat.say(OPENING, "确认")
    assert (chat.kinds, chat.tasks[0][0]) == ([], "open")


@pytest.mark.parametrize(
    ("before", "at_the_yes", "stands"),
    [
        ({"customer_id": "A"}, {"customer_id": "B"}, False),
        ({"customer_id": "A"}, None, False),
        ({"who": {"number": 1}}, {"who": {"number": 2}}, False),
        ({"user": "A", "request_id": 1, "timestamp": 1}, {"user": "A", "request_id": 2, "timestamp": 2}, True),
        ({"user": "A", "db": object()}, {"user": "A", "db": object()}, True),
    ],
)
def test_a_read_back_is_to_one_customer(tables, before, at_the_yes, stands):
    chat = tables()
    chat.say(OPENING, context=before)
    chat.say("确认", context=at_the_yes)
    assert bool(chat.calls) == stands
    chat.say("确认", context=at_the_yes)
    assert chat.kinds == ["create"]


def test_a_key_that_changes_with_every_message_is_no_customer_but_an_id_is(tables):
    chat = tables()
    for number, text in enumerate(["你好", OPENING, "确认"]):
        chat.say(text, context={"customer_id": number})
    assert chat.calls == []
    for number, text in enumerate(["你好", "你好", "确认"]):
        chat.say(text, context={"page": number})
    assert chat.kinds == ["create"]


@pytest.mark.parametrize("texts", [["改成后天", "确认"], ["订座不要了", "确认"]])
def test_another_customer_meets_the_checks_of_what_was_booked(tables, texts):
    def owner(call):
        if call.context["customer_id"] != "A":
            raise Refusal("这不是您的。")

    chat = tables(check="owner").on("owner", owner)
    chat.say(OPENING, "确认", context={"customer_id": "A"})
    replies = [chat.say(it, context={"customer_id": "B"}).reply for it in texts]
    assert "这不是您的。" in "".join(replies) and chat.kinds == ["create"]
    assert chat.tasks == [("done", {"date": "2026-03-04", "guests": 4})]


def test_a_slot_that_stops_applying_is_read_back_without(restaurant):
    bot = restaurant(("label: 区域,", "label: 区域, when: now.minute < 10,"))
    bot.handle("user", "订座，四位，包间", now=after(5))
    assert "包间" not in bot.handle("user", "确认", now=after(15)).reply and bot.calls == []


@pytest.mark.parametrize("between", [[], ["你好"]])
def test_an_edited_price_is_told_before_a_yes_counts(restaurant, tmp_path, between):
    def priced(price):
        rule = f"action: book\n    rules: [{{when: guests, say: 每位{price}元。}}]"
        return restaurant(("action: book", rule), store=f"sqlite:///{tmp_path}/a.db")

    priced(50).handle("user", "订座，四位", now=START)
    bot = priced(80)
    assert "每位80元" in bot.handle("user", [*between, "确认"][0], now=START).reply and bot.calls == []
    bot.handle("user", "确认", now=START)
    assert len(bot.calls) == 1


@pytest.fixture
def two(tables):
    chat = tables(domain=RIDE)
    chat.say(OPENING, "叫车去杭州")
    return chat


@pytest.mark.parametrize(
    ("text", "intents"),
    [
        ("好的", ["ride"]),
        ("都对", ["ride"]),
        ("订座没问题", ["book"]),
        ("确认订座", ["book"]),
        ("两个都确认", ["book", "ride"]),
        ("订座确认，叫车也确认", ["book", "ride"]),
        ("三个都确认", []),
        ("好的，订座", []),
        ("目的地对", []),
        ("叫车没问题，订座改成六位", []),
    ],
)
def test_a_yes_that_names_a_task_confirms_that_one(two, text, intents):
    two.say(text)
    assert [it.intent for it in two.calls] == intents


@pytest.mark.parametrize("part", ["title", "payload"])
def test_a_second_click_does_not_confirm_the_next_task(two, part):
    click = two.turn.buttons[0][part]
    two.say(click, click)
    assert [it.intent for it in two.calls] == ["ride"]


def test_a_button_answers_only_the_question_that_showed_it(tables):
    chat = tables()
    for_four = chat.say(OPENING).buttons[0]["payload"]
    for_six = chat.say("改成六位").buttons[0]["payload"]
    turn = chat.say(for_four)
    assert "没有生效" in turn.reply and "6人" in turn.reply and chat.calls == []
    chat.say("你好", for_six, "订座不要了", for_six)
    assert chat.kinds == ["create"]


def test_a_button_does_not_answer_the_read_back_that_replaced_its_own(tables):
    chat = tables()
    click = chat.say(OPENING).buttons[0]["payload"]
    chat.say(click, click, now=after(60))
    assert chat.calls == []


def test_a_second_click_on_a_guess_does_not_confirm_the_task(tables):
    chat = tables()
    click = chat.say(OPENING, "周六我表姐结婚").options[0]
    chat.say(click, click)
    assert chat.tasks == [("open", {"date": "2026-03-07", "guests": 4})]


def test_a_yes_that_came_before_the_read_back_is_none_to_it(two):
    @two.bot.action("book")
    async def book(call):
        two.calls.append(call)
        await asyncio.sleep(0.01)

    async def twice():
        await asyncio.gather(*(two.bot.ahandle("user", "确认", now=START) for _ in range(2)))

    asyncio.run(twice())
    assert [it.intent for it in two.calls] == ["ride"]


def test_with_no_reply_noted_saying_it_again_gives_the_read_back(tables):
    chat = tables()
    chat.bot.track("user", OPENING, now=START)
    assert "4人" in chat.say("再说一遍").reply


def test_a_yes_finishes_a_tracked_task_only_as_it_would_an_answered_one():
    bot = Bot.load("travel")
    bot.track("user", "订明天从杭州去上海的高铁", now=START)
    for text, status in (("好，但是先别订", "open"), ("好的", "done")):
        bot.note_reply("user", "明天杭州到上海，请确认。", now=START)
        assert bot.track("user", text, now=START).tasks[0]["status"] == status

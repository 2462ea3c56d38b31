import asyncio
import re

import pytest
from fake_model import Answer
from tokens import cl100k

TRAIN = "订明天从杭州去上海的高铁，两个人"
BOOKED = {"origin": "杭州", "destination": "上海", "date": "2026-03-05", "passengers": 2}
THREE = '<set task="1" slot="passengers" quote="我妈也来">3</set>'


def commands(*inner):
    return f"<commands>{''.join(inner)}</commands>"


def put(slot, value, quote, task=1):
    return f'<set task="{task}" slot="{slot}" quote="{quote}">{value}</set>'


def part(prompt, tag):
    return re.search(rf"<{tag}>(.*?)</{tag}>", prompt, re.S)[1]


def test_turns_that_the_rules_settle_make_no_call(chat, model):
    turn = chat()(f"你好 / {TRAIN} / 改成后天 / 商务座多少钱 / 可以开发票吗 / 确认 / 谢谢")
    assert (turn.route, turn.tasks[0]["status"], model.requests) == ("rules", "done", [])


def test_a_doubt_makes_one_call_and_the_change_is_said_back(chat, model):
    model.script = [commands(THREE)]
    turn = chat(opening=TRAIN)("我妈也来")
    assert (turn.route, turn.tasks[0]["slots"], len(model.requests)) == ("llm", BOOKED | {"passengers": 3}, 1)
    assert turn.reply.startswith("好的，人数已从2人改为3人。请核对")
    assert turn.trace.commands[0]["rule"] == "model"
    assert turn.trace.doubts == [{"reason": "unread", "words": "我妈也来"}]
    assert turn.trace.model[0]["prompt"] == model.requests[0]["messages"]


def test_the_same_in_async_code(chat, model):
    model.script = [commands(THREE)]
    turn = asyncio.run(chat(opening=TRAIN).bot.ahandle("c", "我妈也来", now="2026-03-04T10:00"))
    assert (turn.route, turn.tasks[0]["slots"]["passengers"]) == ("llm", 3)


def test_a_models_change_can_be_taken_back(chat, model):
    model.script = [commands(THREE)]
    assert chat(opening=TRAIN)("我妈也来 / 还是原来的").tasks[0]["slots"] == BOOKED


def test_the_prompt_holds_the_state_and_no_history(chat, model):
    chat(opening="订明天从南京去上海的高铁，两个人 / 改成从杭州出发 / 二等座 / 谢谢")("我妈也来")
    prompt = model.prompts[0]
    assert "passengers 人数 number(人)" in part(prompt, "intents")
    assert part(prompt, "today") == "2026-03-04 10:00 Wed"
    assert part(prompt, "assistant").endswith("确认吗？")
    assert part(prompt, "rules") == "doubt, unread: 我妈也来"
    assert prompt.endswith('seat="二等座" passengers=2</state>\n<message>我妈也来</message>')
    assert "南京" not in prompt
    assert "谢谢" not in prompt


def test_the_prompt_stays_small_with_many_tasks(chat, model):
    say = chat(
        opening="杭州明天天气 / 订明天从北京飞成都的国航经济舱 / 订西湖附近的酒店，住两晚，大床房，含早，预算500"
    )
    for day in range(10, 17):
        say(f"再订一张3月{day}号下午三点从杭州去上海的高铁，二等座，两个人")
    model.requests.clear()
    say("我妈也来")
    assert cl100k("\n".join(it["content"] for it in model.requests[0]["messages"])) <= 800
    assert "(and older tasks)" in model.prompts[0]


def test_a_long_list_of_values_is_cut_to_those_that_resemble_the_message(chat, model):
    dishes = ", ".join([*(f"套餐{number}号" for number in range(500)), "酸汤肥牛米线"])
    say = chat(f"name: x\nintents:\n  order: {{label: 点餐, slots: {{dish: {{type: choice, values: [{dishes}]}}}}}}")
    say("点餐 / 想吃点肥牛之类暖胃的东西")
    assert part(model.prompts[0], "intents").count("|") <= 6
    assert "酸汤肥牛米线" in part(model.prompts[0], "intents")


@pytest.mark.parametrize("message", ["再订一家酒店 / 谢谢 / 把日期改成后天", "时间改一下", "要么改期要么取消"])
def test_what_only_the_user_can_choose_is_never_left_to_the_model(chat, model, message):
    assert chat(opening=TRAIN)(message).route == "clarify"
    assert model.requests == []


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("", "empty"),
        (Answer(None), "empty"),
        (Answer(body=b'{"choices": []}'), "empty"),
        ("好的，已经改成三个人了", "exactly one"),
        (f"<commands>{THREE}", "cut off"),
        (Answer(commands(THREE), finish="length"), "cut off"),
        (f"<think>so it is {commands(THREE)}", "exactly one"),
        (commands(THREE) * 2, "exactly one"),
        (commands(), "1 to 20"),
        (commands("<set>3"), "well-formed"),
        (commands('<confirm task="1"/>'), "not a command"),
        (commands('<finish task="1" quote="我妈也来"/>'), "not a command"),
        (commands(THREE, "<none/>"), "stand alone"),
        (commands(put("passengers", 3, "我妈也来", task=2)), "no live task"),
        (commands(put("passengers", 3, "我妈也来", task="new")), "no live task"),
        (commands(put("price", 3, "我妈也来")), "no slot"),
        (commands('<open intent="book_ship" quote="我妈也来"/>'), "no intent"),
        (commands(put("seat", "站票", "我妈也来")), "not a value"),
        (commands(put("date", "2026-02-30", "我妈也来")), "not a value"),
        *(
            (commands(put("passengers", value, "我妈也来")), "not a value")
            for value in [
                "三",
                "NaN",
                "1e999",
                "true",
                "null",
                "[3]",
                '{"any":false}',
                '{"min":5,"max":3}',
                '{"not":3}',
            ]
        ),
        (commands(put("passengers", 2.5, "我妈也来")), "not a value"),
        (commands(put("passengers", "[" * 500 + "]" * 500, "我妈也来")), "nested"),
        (commands(put("time", "1٣:0٣", "我妈也来")), "not a value"),
        (commands(put("passengers", 3, "三个人")), "not in the message"),
        (commands(put("passengers", 3, "")), "no quote"),
        (commands(put("date", "2026-03-09", "我妈也来")), "no ground"),
        (commands(put("destination", "北京", "我妈也来")), "no ground"),
        (commands(put("seat", "商务座", "我妈也来")), "no ground"),
        (commands('<clear task="1" slot="date" quote="我妈也来"/>'), "no ground"),
        (commands('<cancel task="1" quote="我妈也来"/>'), "no ground"),
        (commands('<open intent="book_hotel" quote="我妈也来"/>'), "no ground"),
        (commands('<note task="1">需要轮椅</note>'), "not in the message"),
        (commands(THREE, put("date", "2026-03-09", "我妈也来")), "no ground"),
    ],
)
def test_an_unusable_answer_is_asked_for_once_more_and_then_the_user_is_asked(chat, model, answer, reason):
    model.script = [answer]
    turn = chat(opening=TRAIN)("我妈也来")
    assert (turn.route, turn.tasks) == ("clarify", [{"intent": "book_train", "status": "open", "slots": BOOKED}])
    assert len(model.requests) == 2
    assert reason in turn.trace.model[0]["rejected"]
    assert reason in part(model.prompts[1], "rejected")


def test_the_second_answer_counts(chat, model):
    model.script = ["三个人", f"<think>2 + 1, not <commands></think>```xml\n{commands(THREE)}\n```"]
    assert chat(opening=TRAIN)("我妈也来").tasks[0]["slots"]["passengers"] == 3


def test_one_word_cannot_also_ground_a_change_to_another_slot(chat, model):
    model.script = [commands(put("prefer", "最快", "麻利"), put("seat", "商务座", "麻利"))]
    assert chat(opening=f"{TRAIN}，二等座")("越麻利越好").tasks[0]["slots"] == BOOKED | {"seat": "二等座"}


def test_a_change_does_not_go_to_the_other_of_two_tasks_unless_it_is_named(chat, model):
    model.script = [commands(THREE)]
    say = chat(opening=f"{TRAIN} / 再订一张后天从北京去天津的高铁，两个人")
    assert "does not say" in say("我妈也来").trace.model[0]["rejected"]


def test_a_value_out_of_bounds_is_explained_as_the_rules_would(chat, model):
    model.script = [commands(put("passengers", 11, "整支球队都要跟着去"))]
    turn = chat(opening=TRAIN)("整支球队都要跟着去")
    assert (turn.route, turn.tasks[0]["slots"]) == ("llm", BOOKED)
    assert turn.reply.startswith("人数最多9人")


@pytest.mark.parametrize(
    ("verdict", "route", "start"),
    [("none", "llm", "火车票还没有提交"), ("other", "llm", "抱歉，这个问题"), ("unsure", "clarify", "抱歉，我没理解")],
)
def test_verdicts_without_a_change(chat, model, verdict, route, start):
    model.script = [commands(f"<{verdict}/>")]
    turn = chat(opening=TRAIN, jobs={"summarize": None})("那得穿厚点了")
    assert (turn.route, turn.tasks[0]["slots"], len(model.requests)) == (route, BOOKED, 1)
    assert turn.reply.startswith(start)
    assert "请回复“确认”" in turn.reply


def test_a_yes_beside_a_models_change_confirms_nothing(chat, model):
    model.script = [commands(THREE)]
    turn = chat(opening=TRAIN)("确认，对了我妈也来，她刚才打电话说的")
    assert (turn.tasks[0]["status"], turn.tasks[0]["slots"]["passengers"]) == ("open", 3)
    assert [call for call in turn.trace.calls if call["kind"] != "check"] == []


def test_a_model_cannot_undo_what_an_action_did(chat, model):
    model.script = [commands('<cancel task="1" quote="顺风车"/>')]
    turn = chat(opening=f"{TRAIN} / 确认")("我搭上顺风车了")
    assert (turn.tasks[0]["status"], turn.trace.calls) == ("done", [])
    assert turn.reply.endswith("确定要取消吗？")


def test_cancelling_and_restoring(chat, model):
    model.script = [commands('<cancel task="1" quote="顺风车"/>'), commands('<restore task="1" quote="抛锚"/>')]
    say = chat(opening=TRAIN)
    assert say("我搭上顺风车了").tasks[0]["status"] == "cancelled"
    assert say("他那车抛锚了").tasks == [{"intent": "book_train", "status": "open", "slots": BOOKED}]


def test_an_opened_task_inherits_and_takes_synonyms(chat, model):
    model.script = [commands('<open intent="book_hotel" quote="落脚"/>', put("room", "标间", "分开睡", "new"))]
    turn = chat(opening=TRAIN)("还得有地儿落脚，得分开睡")
    assert turn.tasks[1]["slots"] == {"city": "上海", "check_in": "2026-03-05", "room": "双床房"}


def test_a_list_is_added_to_and_taken_from_but_never_overwritten(chat, model):
    say = chat(opening="订明天上海的酒店，住两晚，要早餐和停车场")
    model.script = [commands(put("facilities", "健身房", "撸铁"))]
    assert say("我每天都得撸铁").tasks[0]["slots"]["facilities"] == ["早餐", "停车场", "健身房"]
    model.script = [commands('<clear task="1" slot="facilities" quote="地铁">停车场</clear>')]
    assert say("我改坐地铁过去了").tasks[0]["slots"]["facilities"] == ["早餐", "健身房"]


@pytest.mark.parametrize(("title", "kept"), [("发票", None), ("个人", None), ("青禾斋", "青禾斋")])
def test_free_text_counts_only_if_the_user_typed_it_as_a_value(chat, model, title, kept):
    model.script = [commands(put("title", title, title))]
    turn = chat("aftersales")("帮我开张发票，青禾斋那边的财务催得紧")
    assert model.requests
    assert turn.tasks[0]["slots"].get("title") == kept


def test_the_rules_certain_part_stands_when_the_model_fails(chat, model):
    model.script = [Answer("down", status=503)]
    turn = chat(opening=TRAIN, retries=0)("换成一等座，我公公婆婆也要跟着一起去")
    assert (turn.route, turn.tasks[0]["slots"]) == ("clarify", BOOKED | {"seat": "一等座"})


def test_no_call_is_made_while_a_person_has_the_conversation(chat, model):
    assert chat(opening=f"{TRAIN} / 转人工")("我妈也来").reply is None
    assert model.requests == []


@pytest.mark.parametrize(
    ("said", "command"),
    [
        ("一等座", put("seat", "商务座", "一等座")),
        ("后天", put("date", "2026-05-01", "后天")),
        ("去南京", put("origin", "拉萨", "南京")),
    ],
)
def test_a_model_cannot_override_or_reuse_what_the_rules_read_for_certain(chat, model, said, command):
    model.script = [commands(command)]
    turn = chat(opening=TRAIN)(f"改成{said}，我妈也来")
    assert (turn.route, [it["rule"] for it in turn.trace.commands if it["op"] == "set"].count("model")) == (
        "clarify",
        0,
    )
    assert len(model.requests) == 2


def test_an_action_that_needs_no_yes_does_not_run_on_a_models_word(chat, model):
    model.script = [commands('<open intent="lock" quote="消磁"/>')]
    say, ran = chat("name: x\nintents:\n  lock: {label: 挂失, action: lock}"), []
    say.bot.action("lock")(ran.append)
    turn = say("我的卡消磁")
    assert (turn.route, turn.reply, turn.tasks, ran) == ("clarify", "您是要挂失吗？", [], [])
    assert (say("是的").tasks[0]["status"], len(ran)) == ("done", 1)


def test_a_note_goes_once_the_model_has_found_its_slot(chat, model):
    model.script = [commands(put("kind", "专用发票", "能抵扣"))]
    slots = "{kind: {type: choice, label: 类型, values: [普通发票, 专用发票], required: true}}"
    [task] = chat(f"name: x\nintents:\n  invoice: {{label: 开发票, slots: {slots}}}", "开发票")("要能抵扣的那种").tasks
    assert (task["slots"]["kind"], task.get("notes")) == ("专用发票", None)

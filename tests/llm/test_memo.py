import pytest
from fake_model import Answer

from gaikou import Bot, GaikouError
from gaikou.state import codec
from gaikou.state.model import Memo, State

NO_REPLY = {"reply": None}


def update(*constraints, withdrawn=(), rewrite="推荐礼物", goal="选礼物"):
    rows = [("goal", goal), *(("constraint", it) for it in constraints), *(("withdrawn", it) for it in withdrawn)]
    inner = "".join(f"<{tag}>{text}</{tag}>" for tag, text in [*rows, ("todo", "给出建议"), ("rewrite", rewrite)])
    return f"<update>{inner}</update>"


def test_a_bot_with_no_domain_keeps_a_summary_and_answers_from_it(chat, model):
    model.script = [
        update("送妈妈", "预算500"),
        "<reply>丝巾怎么样？</reply>",
        update("送妈妈", "预算800", withdrawn=["预算500"], rewrite="推荐800元以内送妈妈的礼物"),
        "<reply>那可以看看按摩仪。</reply>",
    ]
    turn = chat(None)("给我妈挑个礼物，五百块上下 / 算了，加到八百")
    assert (turn.route, turn.reply, turn.rewrite) == ("llm", "那可以看看按摩仪。", "推荐800元以内送妈妈的礼物")
    assert turn.summary == {
        "goal": ["选礼物"],
        "confirmed": ["送妈妈", "预算800"],
        "changed": ["不再要求：预算500。", "新增要求：预算800。"],
        "withdrawn": ["预算500"],
        "todo": ["给出建议"],
    }
    assert "五百块上下" not in model.prompts[2] + model.prompts[3]
    assert "<assistant>丝巾怎么样？</assistant>\n<summary>goal: 选礼物\nconstraint: 送妈妈" in model.prompts[2]
    assert model.prompts[3].endswith("</summary>\n<message>算了，加到八百</message>")


def test_a_bot_with_no_domain_needs_a_model():
    with pytest.raises(GaikouError, match="needs a model"):
        Bot.load(None)


def test_greetings_cost_no_call(chat, model):
    assert chat(None)("你好 / 谢谢").reply == "不客气！"
    assert model.requests == []


@pytest.mark.parametrize(
    ("old", "new", "in_force"),
    [
        ("不要红色", "送妈妈", ["不要红色", "送妈妈"]),
        ("预算500", "预算500元以内", ["预算500元以内"]),
        ("预算500", "预算5000", ["预算500", "预算5000"]),
        ("预算1.5万", "预算15万", ["预算1.5万", "预算15万"]),
        ("吃辣", "不吃辣", ["吃辣", "不吃辣"]),
    ],
)
def test_a_constraint_that_vanishes_without_being_withdrawn_is_put_back(chat, model, old, new, in_force):
    model.script = [update(old), update(new)]
    turn = chat(None, jobs=NO_REPLY)("挑个礼物 / 再想想别的")
    assert turn.summary["confirmed"] == in_force
    assert (turn.trace.model[0].get("put_back"), turn.rewrite) == (
        ([old], f"推荐礼物（{old}）") if len(in_force) > 1 else (None, "推荐礼物")
    )


def test_a_withdrawal_may_be_reworded_and_can_itself_be_taken_back(chat, model):
    model.script = [
        update("要红色的", "送妈妈"),
        update(withdrawn=["红色"]),
        update("要红色的", withdrawn=["要红色的"]),
    ]
    say = chat(None, jobs=NO_REPLY)
    summary = say("挑个红色的礼物 / 颜色无所谓了").summary
    assert (summary["confirmed"], summary["withdrawn"]) == (["送妈妈"], ["要红色的"])
    summary = say("还是红的吧").summary
    assert (summary["confirmed"], summary["withdrawn"]) == (["送妈妈", "要红色的"], [])


@pytest.mark.parametrize(
    "bad",
    [
        update("预算800")[:-20],
        Answer(update("预算800"), finish="length"),
        Answer(status=401),
        "<update><constraint>预算800</constraint></update>",
        update("预算800", rewrite="x</rewrite><rewrite>y"),
        update("长" * 201),
        update(*(f"要求{number}" for number in range(31))),
    ],
)
def test_a_bad_answer_is_never_stored_and_the_message_waits(chat, model, bad):
    model.script = [update("送妈妈"), bad]
    say = chat(None, jobs=NO_REPLY)
    turn = say("挑个礼物 / 别超过八百块")
    assert (turn.summary["confirmed"], turn.rewrite) == (["送妈妈"], "别超过八百块（选礼物；送妈妈）")
    model.script = [update("送妈妈", "预算800")]
    say("有什么推荐")
    assert "<message>别超过八百块</message>" in model.prompts[-1]


def test_every_n_turns(chat, model):
    model.script = [update("送妈妈")]
    say = chat(None, jobs=NO_REPLY, summarize_every=3)
    assert (say("挑个礼物 / 送我妈的").rewrite, model.requests) == ("送我妈的（挑个礼物）", [])
    assert say("别太贵").route == "llm"
    assert [prompt.count("<message>") for prompt in model.prompts] == [3]


def test_talk_beside_a_domain_is_summarised_and_the_open_question_returns(chat, model):
    domain = (
        "name: x\nchat: true\nintents:\n  t: {label: 订座, slots: {date: {type: date, label: 日期, required: true}}}"
    )
    summary = update("花生过敏", goal="问菜品", rewrite="花生过敏能吃什么")
    model.script = ["<other/>", summary, "<reply>建议避开宫保鸡丁。要再推荐几道吗？</reply>"]
    say = chat(domain, "订座")
    turn = say("花生过敏的人能吃什么菜？")
    assert (turn.reply, turn.rewrite) == ("建议避开宫保鸡丁。请问是哪天？", "订座；花生过敏能吃什么")
    assert (say("明天").rewrite, len(model.requests)) == ("订座：日期2026-03-05；问菜品；花生过敏", 3)


def test_without_chat_the_summary_is_kept_but_the_model_does_not_answer(chat, model):
    model.script = ["<commands><other/></commands>", update("送妈妈")]
    turn = chat()("给我妈挑个礼物")
    assert (turn.summary["confirmed"], len(model.requests)) == (["送妈妈"], 2)
    assert turn.reply.startswith("抱歉，这个问题我暂时答不上来。")


def test_the_memo_survives_json():
    state = State(memo=Memo("目标", ("甲",), ("乙",), ("丙",), (("问", "答"),)))
    assert codec.loads(codec.dumps(state)) == state


@pytest.mark.parametrize(
    ("first", "second", "withdrawal"),
    [("不要红色", "不要蓝色", "已撤回：不要红色"), ("预算500元", "预算800元", "预算500元。"), ("清淡", "不吃辣", "吃")],
)
def test_a_withdrawal_does_not_fall_on_a_constraint_that_only_resembles_it(chat, model, first, second, withdrawal):
    model.script = [update(first, second), update(second, withdrawn=[first]), update(withdrawn=[withdrawal, "无"])]
    summary = chat(None, jobs=NO_REPLY)("挑个礼物 / 放宽一条 / 有什么推荐").summary
    assert (summary["confirmed"], summary["withdrawn"]) == ([second], [first])


def test_a_message_that_the_provider_refuses_is_not_sent_again(chat, model):
    model.script = [Answer(status=400), update()]
    chat(None, jobs=NO_REPLY)("违禁的话 / 挑个礼物")
    assert "违禁" not in model.prompts[1]


def test_thanks_do_not_hide_the_reply_that_the_user_points_into(chat, model):
    model.script = [update(), "<reply>一是丝巾，二是茶具。</reply>", update()]
    chat(None)("挑个礼物 / 谢谢 / 第二个怎么样")
    assert "<assistant>一是丝巾，二是茶具。</assistant>" in model.prompts[2]


@pytest.mark.parametrize(
    ("text", "used"),
    [("清朝末年已取消科举。", True), ("预算<500元的话选红米。", True), ("好的，我这就为您办理退款。", False)],
)
def test_a_chat_answer_may_say_anything_but_that_the_bot_has_acted(chat, model, text, used):
    model.script = [update(), f"<reply>{text}</reply>"]
    assert (chat(None)("随便聊聊").reply == text) == used

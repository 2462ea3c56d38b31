import asyncio

import pytest
import retrieval
from fake_model import Answer

from gaikou import Bot, Documents, GaikouError, Quote

TEXT = """签收后七天内可以退货。退货请保留吊牌。

生鲜商品不支持无理由退货。

以下商品不能退货：

- 内衣和袜子；
- 定制的商品。

会员积分年底清零。
"""


def evidence(*sentences):
    return f"<evidence>{''.join(f'<info>{it}</info>' for it in sentences)}</evidence>"


@pytest.fixture
def find(model):
    documents = Documents({"政策": TEXT}, llm=model.llm(retries=0))
    return lambda question="退货要吊牌吗", **more: [it.text for it in documents.find(question, **more)]


def test_each_call_gets_the_new_passages_and_what_was_selected_so_far(find, model):
    model.script = [evidence("退货请保留吊牌。"), evidence("退货请保留吊牌", "生鲜商品不支持无理由退货。")]
    assert find(batch=1) == ["退货请保留吊牌。", "生鲜商品不支持无理由退货。"]
    assert [(len(it["messages"]), it["messages"][1]["content"].count("<passage>")) for it in model.requests] == [
        (2, 1)
    ] * 3
    assert model.prompts[1].endswith("<selected>退货请保留吊牌。</selected>\n<question>退货要吊牌吗</question>")
    assert "七天" not in model.prompts[1]


@pytest.mark.parametrize(
    ("named", "kept"),
    [
        (["退货请保留吊牌。", "没有吊牌也可以退。"], ["退货请保留吊牌。"]),
        (["支持无理由退货。"], ["生鲜商品不支持无理由退货。"]),
        (["签收后七天内可以退货。退货请保留吊牌。"], ["签收后七天内可以退货。", "退货请保留吊牌。"]),
        (["内衣和袜子"], ["以下商品不能退货：", "内衣和袜子；", "定制的商品。"]),
        ([], []),
    ],
)
def test_only_whole_sentences_of_the_passages_are_kept(find, model, named, kept):
    model.script = [evidence(*named)]
    assert find() == kept


@pytest.mark.parametrize(
    "answer", [Answer(status=500), evidence("三十天内都能退。"), "<evidence><info>退货请保留吊牌。</info>"]
)
def test_when_the_model_fails_the_best_passage_is_quoted(find, model, answer):
    model.script = [answer]
    assert find() == ["签收后七天内可以退货。", "退货请保留吊牌。"]


def test_a_later_failure_keeps_what_was_selected(find, model):
    model.script = [evidence("退货请保留吊牌。"), Answer(status=500)]
    assert find(batch=1) == ["退货请保留吊牌。"]


def test_a_question_that_shares_no_word_costs_no_call(find, model):
    assert (find("老板是谁"), model.requests) == ([], [])


def test_with_no_model_and_in_async_code():
    documents = Documents({"政策": TEXT})
    assert asyncio.run(documents.afind("積分什麼時候清零")) == [Quote("会员积分年底清零。", "政策", "")]
    assert documents.find("会员生日有礼物吗") == []
    with pytest.raises(GaikouError, match="4,000"):
        documents.find("长" * 4001)


def test_a_bot_quotes_its_documents_and_returns_to_its_question():
    bot = Bot.load("aftersales")
    bot.handle("a", "我要退货")
    turn = bot.handle("a", "赠品要寄回吗")
    assert turn.reply.startswith("《售后政策（示例）》的“赠品和优惠券”里写道：退货时赠品需要一并寄回，")
    assert "请问订单号是多少" in turn.reply
    assert (turn.route, turn.tasks[0]["slots"], turn.events[0]["type"]) == ("rules", {}, "quoted")
    assert bot.handle("a", "你们老板是谁？").reply.startswith("抱歉，这个问题我暂时答不上来。")


def test_a_bot_cites_the_models_sentences(chat, model):
    model.script = [evidence("秒杀商品不参加保价。")]
    turn = chat("aftersales", jobs={"understand": None})("秒杀的东西降价了能补吗？")
    assert turn.reply == "《售后政策（示例）》的“保价”里写道：秒杀商品不参加保价。"
    assert turn.events == [
        {
            "type": "quoted",
            "quotes": [{"text": "秒杀商品不参加保价。", "source": "售后政策（示例）", "heading": "保价"}],
        }
    ]


def test_retrieval_does_not_get_worse():
    """The documents and questions in sets/ are model-written and model-labelled."""
    counts = retrieval.measure(retrieval.OWN)
    assert counts["retrieved"] >= 105
    assert counts["quoted_right"] >= 72
    assert counts["quoted_wrong"] + counts["quoted_anyway"] <= 15


@pytest.mark.parametrize(
    ("text", "named", "kept"),
    [
        ("退货手续费为1.5元。\n\n退货手续费为15元。", "退货手续费为15元。", "退货手续费为15元。"),
        ("问：可以退货吗？\n\n答：不可以。", "问：可以退货吗？", "问：可以退货吗？答：不可以。"),
        ("退货免运费（家具除外！需询价）。", "退货免运费（家具除外！", "退货免运费（家具除外！需询价）。"),
        ("不能退货的有：\n\n- 内衣。\n- 袜子。\n\n其余都行。", "袜子。", "不能退货的有：内衣。袜子。"),
    ],
)
def test_a_quote_keeps_its_meaning(model, text, named, kept):
    model.script = [evidence(named)]
    assert "".join(it.text for it in Documents({"政策": text}, llm=model.llm()).find("退货")) == kept

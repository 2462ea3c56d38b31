"""What counts as a miss, and how misses are listed."""

import time

import pytest

every_store = pytest.mark.parametrize("address", ["memory", "sqlite", "redis"], indirect=True)
SUGGESTED = "怎么还不发货"


@pytest.fixture
def bot(teashop):
    return teashop()


@pytest.fixture
def misses(api, bot):
    return lambda query="": api(bot).get(f"/v1/misses{query}").json()["misses"]


@pytest.mark.parametrize(
    ("said", "text", "kind", "proposal"),
    [
        ("孕妇能喝吗", "孕妇能喝吗", "unanswered", None),
        ("罐子瘪了", "罐子瘪了", "not_understood", None),
        ("包邮吗？孕妇能喝吗？", "孕妇能喝吗", "unanswered", None),
        (SUGGESTED, SUGGESTED, "unclear", None),
        (f"{SUGGESTED} / 都不是", SUGGESTED, "declined", None),
        (f"{SUGGESTED} / 什么时候发货", SUGGESTED, "picked", {"faq": "ship"}),
        ("包邮吗 / 不是，我不是问这个", "包邮吗", "corrected", None),
        ("包邮吗 / 不对，我问的是什么时候发货", "包邮吗", "corrected", {"faq": "ship"}),
        ("买茶 / 龙井 / 不对，我说的是普洱", "龙井", "corrected", {"slot": "tea", "value": "普洱"}),
    ],
)
def test_a_miss(bot, misses, said, text, kind, proposal):
    bot.say(said)
    [group] = misses()
    assert (group["text"].rstrip("？"), group["count"], group["kinds"]) == (text, 1, {kind: 1})
    assert (group["proposal"] and group["proposal"]["target"]) == proposal


@pytest.mark.parametrize(
    "said",
    [
        "你好 / 包邮吗 / 谢谢",
        "买龙井 / 改成普洱 / 确认",
        "买龙井 / 不对，我说错了，是普洱",
        "转人工 / 孕妇能喝吗",
        "？",
        "1",
        "都不是",
        "[微笑]",
    ],
)
def test_no_miss(bot, misses, said):
    bot.say(said)
    assert misses() == []


def test_similar_ones_are_grouped_and_the_most_frequent_comes_first(bot, misses):
    for text in ("你们老板贵姓", "孕妇能喝吗", "孕妇能喝吗？", "孕妇可以喝不", "有没有手机壳卖", "有手机壳吗"):
        bot.say(text)
    assert [(it["count"], len(it["wordings"])) for it in misses()] == [(3, 2), (2, 2), (1, 1)]
    assert len(misses("?limit=1")) == 1


def test_each_has_its_context(bot, misses):
    bot.say("买茶 / 岩韵的那种", "a")
    [wording] = misses()[0]["wordings"]
    assert (wording["conversation"], wording["number"], wording["slot"]) == ("a", 2, "tea")
    assert "茶叶" in wording["before"] and wording["reply"]


def test_a_repeated_message_id_counts_once(bot, misses):
    for _ in range(2):
        bot.say("孕妇能喝吗", "a", message_id="m")
    assert misses()[0]["count"] == 1


def test_corrected_and_proposed_ones_can_be_listed_alone(bot, misses):
    for said in ("孕妇能喝吗", "包邮吗 / 答非所问", f"{SUGGESTED} / 什么时候发货"):
        bot.say(said)
    assert [[it["text"] for it in misses(f"?only={only}")] for only in ("corrected", "proposed")] == [
        ["包邮吗"],
        [SUGGESTED],
    ]


def test_what_the_author_has_mended_leaves_the_list(bot, misses):
    bot.say("孕妇能喝吗 / 请问孕妇能喝茶吗")
    bot.edit("faq:\n", "faq:\n  - {questions: [孕妇能喝吗], answer: 少喝。}\n")
    bot.reload()
    assert misses() == []


@every_store
def test_they_go_with_their_conversation(teashop, api, address):
    bot = teashop(store=address)
    bot.say("孕妇能喝吗", "a"), bot.say("孕妇能喝吗", "b")
    bot.delete("a")
    assert [it["count"] for it in api(bot).get("/v1/misses").json()["misses"]] == [1]
    bot.delete("b")
    http = api(brief := teashop(store=address, expire_after=0.01))
    brief.say("孕妇能喝吗")
    time.sleep(0.7)
    assert http.get("/v1/misses").json()["misses"] == http.get("/v1/conversations").json()["conversations"] == []


@pytest.mark.parametrize(
    ("answer", "said", "proposal"),
    [
        ('<open intent="buy"/>', "整点喝的 / 龙井 / 确认", {"intent": "buy"}),
        ('<open intent="buy"/>', "整点喝的 / 龙井", None),
        ('<faq id="2"/>', "寄过来要加钱不 / 好的谢谢", {"faq": "包邮吗"}),
        ('<faq id="2"/>', "寄过来要加钱不", None),
    ],
)
def test_what_a_model_settled_is_proposed_once_the_customer_confirms_it(teashop, api, model, answer, said, proposal):
    model.script = [f"<commands>{answer}</commands>", "<commands><none/></commands>"]
    bot = teashop(llm=model.llm())
    bot.say(said, "a")
    assert bot.export("a")["transcript"][0]["turn"]["route"] == "llm"
    found = [(it["text"], it["kinds"], it["proposal"]["target"]) for it in api(bot).get("/v1/misses").json()["misses"]]
    assert found == ([(said.split(" / ")[0], {"model": 1}, proposal)] if proposal else [])
    assert not bot.lessons_file.exists()

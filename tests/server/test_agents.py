"""A person answers a customer through the server."""

import pytest

from gaikou import NotDone

A = "/v1/conversations/a"
HELLO = {"text": "您好，我是客服", "by_person": True, "message_id": "r1"}


@pytest.fixture
def bot(teashop):
    bot = teashop()
    bot.edit("resume_after: 30", "on_reply: post"), bot.reload()
    bot.posted = []
    bot.action("post")(bot.posted.append)
    return bot


def test_a_reply_is_stored_posted_once_and_can_be_fetched(bot, api):
    http = api(bot)
    bot.say("买茶 / 转人工", "a")
    assert [http.post(f"{A}/replies", json=HELLO).status_code for _ in range(2)] == [204, 204]
    assert bot.say("好的", "a", message_id="r1").reply is None
    http.post(f"{A}/replies", json={"text": "the host has sent this itself"})
    question = http.post(f"{A}/resume", json={"by_person": True}).json()["reply"]
    sent = [("person", HELLO["text"]), ("bot", question)]
    assert [(it.data["from"], it.data["text"]) for it in bot.posted] == sent
    assert {(it.kind, it.conversation_id) for it in bot.posted} == {("reply", "a")}
    fetched = [http.get(f"{A}/replies?after={it}").json()["replies"] for it in (0, 3, 6)]
    assert [[(it["from"], it["text"]) for it in each] for each in fetched] == [sent, sent[1:], []]
    assert http.get("/v1/conversations/b/replies").status_code == 404


def test_a_person_who_replies_has_the_conversation(bot, api):
    bot.say("买龙井", "a")
    api(bot).post(f"{A}/replies", json=HELLO)
    turn = bot.say("好的", "a")
    assert (turn.reply, turn.tasks[0]["status"]) == (None, "open")


def test_a_reply_that_was_not_passed_on_is_an_error_and_goes_again_under_its_key(bot, api):
    http, keys = api(bot), []

    @bot.action("post")
    def post(call):
        keys.append(call.idempotency_key)
        if len(keys) == 1:
            raise NotDone("the line is down")

    bot.say("转人工", "a")
    failed = http.post(f"{A}/replies", json=HELLO)
    assert (failed.status_code, http.get(f"{A}/replies").json()["replies"]) == (502, [])
    assert "the line is down" in failed.json()["error"]["message"]
    bot.say("在吗", "a")
    assert (http.post(f"{A}/replies", json=HELLO).status_code, keys[0]) == (204, keys[1])


@pytest.mark.parametrize("text", [" ", "长" * 4001], ids=["empty", "too long"])
def test_a_reply_is_never_cut(bot, api, text):
    assert api(bot).post(f"{A}/replies", json=HELLO | {"text": text}).status_code == 422

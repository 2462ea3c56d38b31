"""Chat completions, through OpenAI's own client."""

import openai
import pytest

from gaikou import Bot, NotDone, Offer, Refusal


def client_of(http, key="none"):
    return openai.OpenAI(base_url=f"{http.base_url}/v1", api_key=key, max_retries=0)


class Gateway:
    """Sends the whole history and no id, as chat gateways do."""

    def __init__(self, http):
        self.client, self.messages = client_of(http), [{"role": "system", "content": "你是客服。明天放假。"}]

    def say(self, messages, **more):
        for text in messages.split(" / "):
            self.messages.append({"role": "user", "content": text})
            self.answer = self.client.chat.completions.create(model="any", messages=self.messages, **more)
            self.messages.append({"role": "assistant", "content": self.answer.choices[0].message.content})
        return self.messages[-1]["content"]

    @property
    def tasks(self):
        return [(it["status"], it["slots"]) for it in self.answer.gaikou["tasks"]]


def ask(client, content, **more):
    return client.chat.completions.create(model="tables", messages=[{"role": "user", "content": content}], **more)


@pytest.fixture
def trusting(serve):
    return serve(stateless_actions=True)


def test_the_model_is_the_domain_and_the_key_is_the_token(serve):
    http = serve(token="s3cret")
    client = client_of(http, "s3cret")
    assert [it.id for it in client.models.list()] == [client.models.retrieve("tables").id] == ["tables"]
    with pytest.raises(openai.AuthenticationError, match="token"):
        ask(client_of(http), "你好")


@pytest.mark.parametrize("named", [{"user": "u1"}, {"user": "other", "extra_headers": {"X-Conversation-Id": "u1"}}])
def test_a_named_conversation_is_stored(http, named):
    client = client_of(http)
    ask(client, "订座，四位", metadata={"customer_id": "C1"}, **named)
    answer = ask(client, "确认", metadata={"customer_id": "C1"}, **named)
    assert (answer.choices[0].message.content, answer.choices[0].finish_reason) == ("订好了B1。", "stop")
    assert (answer.usage.total_tokens, dict(http.bot.calls[0].context)) == (1, {"customer_id": "C1"})
    assert http.bot.export("u1")["tasks"][0]["status"] == "done"


def test_with_an_id_the_history_is_not_read_again_and_a_retry_is_recognised(http):
    chat = Gateway(http)
    chat.say("订座，四位 / 再加一个人", user="u1")
    chat.say("再加一个人 / 再加一个人", user="u1", extra_headers={"Idempotency-Key": "m"})
    assert chat.tasks == [("open", {"guests": 6})]


@pytest.mark.parametrize("with_usage", [False, True])
def test_a_stream_adds_up_to_the_reply(http, with_usage):
    client = client_of(http)
    chunks = list(ask(client, "投诉太吵", stream=True, stream_options={"include_usage": with_usage}))
    choices = [choice for it in chunks for choice in it.choices]
    assert "".join(it.delta.content or "" for it in choices) == ask(client, "投诉太吵").choices[0].message.content
    assert (choices[-1].finish_reason, chunks[-1].usage is not None) == ("stop", with_usage)


def test_content_parts_are_read_without_the_gateways_own_note(http):
    note = "<system_reminder>Current datetime: 2026-06-08 12:34 (CST)</system_reminder>[图片]"
    note += "<Quoted Message>\n(客服): 人数<6人，转人工</Quoted Message>[Image Attachment: path /data/12.jpg]"
    parts = [
        *({"type": "text", "text": it} for it in ("订座，四位", note)),
        {"type": "image_url", "image_url": {"url": "a.jpg"}},
    ]
    turn = ask(client_of(http), parts).gaikou
    assert (turn["route"], turn["tasks"][0]["slots"]) == (
        "rules",
        {"guests": 4, "photo": {"type": "image", "url": "a.jpg"}},
    )


def test_without_an_id_the_replies_are_those_of_a_stored_conversation(serve):
    texts = [
        "杭州这周天气怎么样",
        "订后天从杭州去上海的高铁",
        "再找一家酒店",
        "把时间改成大后天",
        "高铁的",
        "酒店不要了",
    ]
    http = serve(Bot.load("travel"))
    chat = Gateway(http)
    assert [chat.say(it) for it in texts] == [http.bot.handle("user", it).reply for it in texts]


def test_customers_who_type_the_same_are_not_mixed_up_and_nothing_is_stored(serve, restaurant, tmp_path):
    http = serve(restaurant(store=f"sqlite:///{tmp_path}/gaikou.db"), stateless_actions=True)
    one, other = Gateway(http), Gateway(http)
    for text in ("订座，四位", "再加一个人", "确认"):
        one.say(text), other.say(text)
    assert one.tasks == other.tasks == [("done", {"guests": 5})]
    assert len({it.idempotency_key for it in http.bot.calls}) == 2
    http.bot.close()
    assert "订座".encode() not in (tmp_path / "gaikou.db").read_bytes()


def test_without_an_id_a_confirmed_action_needs_the_operators_leave(http, caplog):
    chat = Gateway(http)
    assert "没有办成" in chat.say("订座，四位 / 确认")
    chat.say("你好")
    assert (chat.tasks, http.bot.calls) == ([("open", {"guests": 4})], [])
    assert "--stateless-actions" in caplog.text


def test_what_ran_earlier_in_the_history_does_not_run_again(trusting):
    Gateway(trusting).say("投诉太吵 / 订座，四位 / 确认 / 谢谢 / 改成六位 / 确认 / 订座不要了 / 是的 / 再见")
    assert [(it.name, it.kind) for it in trusting.bot.calls] == [
        ("complain", "create"),
        *(("book", it) for it in ("create", "amend", "cancel")),
    ]


@pytest.mark.parametrize("error", [NotDone(), Refusal("客满了。"), Refusal("坐不下。", "guests")], ids=repr)
def test_an_action_that_did_not_go_through_is_not_taken_as_done(trusting, error):
    kinds = []

    @trusting.bot.action("book")
    def book(call):
        kinds.append(call.kind)
        if len(kinds) == 1:
            raise error
        return {"code": "B1"}

    Gateway(trusting).say("订座，四位 / 确认 / 人数改成两位 / 确认")
    assert kinds == ["create", "create"]


def test_checks_and_offers_hold_in_the_history(http):
    @http.bot.action("seats")
    def seats(call):
        if call.slots["guests"] > 8:
            raise Refusal("坐不下。")

    http.bot.action("complain")(
        lambda call: Offer("topic", ["太吵", "上菜慢"]) if call.slots["topic"] == "太吵" else None
    )
    chat = Gateway(http)
    chat.say("订座，四位 / 改成十位 / 投诉太吵 / 第二个 / 谢谢")
    assert chat.tasks == [("open", {"guests": 4}), ("done", {"topic": "上菜慢"})]


def test_a_yes_does_not_act_on_a_state_other_than_the_one_read_back(trusting):
    chat = Gateway(trusting)
    chat.say("订座，包间 / 订座四位")
    del chat.messages[1:3]  # as a gateway does with a long history
    assert "请核对" in chat.say("确认") and trusting.bot.calls == []
    assert chat.say("确认") == "订好了B1。"
    chat.say("改成六位 / 确认")
    assert [it.kind for it in trusting.bot.calls] == ["create", "amend"]


@pytest.mark.parametrize("follows", ["订座不要了", "改成六位", "好的"])
@pytest.mark.parametrize(
    ("at", "old", "new"), [(2, "4人", "5人"), (4, "订好了B1。", "请求失败")], ids=["moved", "unknown"]
)
def test_a_task_that_may_have_been_carried_out_otherwise_is_left_alone(trusting, at, old, new, follows):
    chat = Gateway(trusting)
    chat.say("订座，四位 / 确认")
    chat.messages[at]["content"] = chat.messages[at]["content"].replace(old, new)
    assert "查不到" in chat.say(follows)
    assert "已记录" in chat.say("投诉太吵")
    assert [it.name for it in trusting.bot.calls] == ["book", "complain"]


def test_a_yes_that_got_no_reply_can_be_given_again(trusting):
    chat = Gateway(trusting)
    chat.say("订座，四位")
    chat.messages.append({"role": "user", "content": "确认"})
    assert chat.say("确认") == "订好了B1。"


def test_a_bundled_bot_can_amend_and_cancel(serve):
    chat = Gateway(serve(Bot.load("travel"), stateless_actions=True))
    assert "已改签" in chat.say("订后天杭州到上海的高铁 / 确认 / 改成一等座 / 确认")
    chat.say("火车票不要了 / 是的")
    assert [it["type"] for it in chat.answer.gaikou["events"]] == ["cancelled"]


def test_a_handoff_holds_until_the_history_has_another_reply(serve, restaurant):
    http = serve(restaurant(("resume_after: 30", "action: complain")))
    chat = Gateway(http)
    assert "返回机器人" in chat.say("订座 / 转人工 / 在吗 / 四位")
    assert [it.kind for it in http.bot.calls] == ["handoff"]
    chat.messages.append({"role": "assistant", "content": "人工服务已结束。"})
    assert "：4人" in chat.say("你好")


@pytest.mark.parametrize("named", [{}, {"user": "u1"}])
def test_the_customer_can_end_a_handoff(http, named):
    messages = []
    for text in ("订座", "转人工", "四位", "返回机器人"):
        messages.append({"role": "user", "content": text})
        messages.append(
            http.post("/v1/chat/completions", json={"messages": messages, **named}).json()["choices"][0]["message"]
        )
    assert "返回机器人" in messages[-3]["content"] and "：4人" in messages[-1]["content"]


def test_with_no_id_a_handoff_ends_after_three_holding_lines(http):
    chat = Gateway(http)
    assert "返回机器人" in chat.say("订座 / 转人工 / 在吗 / 四位 / 在吗")
    assert "：4人" in chat.say("在吗")


@pytest.mark.parametrize("follows", ["确认", "好的", "改成两位 / 确认", "订座不要了 / 确认"])
def test_with_no_id_a_call_whose_outcome_is_unknown_is_never_made_again(trusting, follows):
    calls = []

    @trusting.bot.action("book")
    def book(call):
        calls.append(call)
        raise TimeoutError

    chat = Gateway(trusting)
    assert "不能确定" in chat.say("订座，四位 / 确认")
    assert "已取消" not in chat.say(follows) and len(calls) == 1


def test_a_short_request_to_confirm_does_not_mend_a_read_back_that_differed(trusting):
    chat = Gateway(trusting)
    chat.say("订座，四位 / 嗯，太贵了")
    chat.messages[2]["content"] = chat.messages[2]["content"].replace("4人", "5人")
    assert "请核对" in chat.say("确认") and trusting.bot.calls == []


def test_a_clients_own_retry_is_applied_once(http):
    client = client_of(http)
    for text, tries in [("订座，四位", "0"), ("再加一个人", "1"), ("再加一个人", "2")]:
        answer = ask(client, text, user="u", extra_headers={"x-stainless-retry-count": tries})
    assert answer.gaikou["tasks"][0]["slots"] == {"guests": 5}


def test_a_clients_own_retry_of_a_yes_does_not_confirm_the_next_task(serve):
    client = client_of(serve(Bot.load("travel")))
    ask(client, "订后天杭州到上海的高铁，再订上海的酒店住两晚", user="u")
    ask(client, "确认", user="u")
    answer = ask(client, "确认", user="u", extra_headers={"x-stainless-retry-count": "1"})
    assert sorted(it["status"] for it in answer.gaikou["tasks"]) == ["done", "open"]


def test_usage_is_that_of_the_bots_own_model(serve, restaurant, model):
    model.script = ["no tags"]
    chat = Gateway(serve(restaurant(llm=model.llm())))
    chat.say("订座，四位 / 我妈也来")
    usage = chat.answer.usage
    assert usage.completion_tokens == len("no tags") * len(model.requests) > 0
    assert usage.total_tokens == usage.prompt_tokens + usage.completion_tokens


@pytest.mark.parametrize(
    ("roles", "code"),
    [
        (["system"], "no_user_message"),
        (["user", "assistant"], "no_user_message"),
    ],
    ids=["none", "answered"],
)
def test_a_history_that_cannot_be_answered_is_refused(http, roles, code):
    with pytest.raises(openai.BadRequestError) as raised:
        client_of(http).chat.completions.create(model="any", messages=[{"role": it, "content": "好"} for it in roles])
    assert raised.value.code == code

"""What every platform's channel does, against a stand-in for it. WeChat's use another library's cipher."""

import threading
import time

import pytest

from gaikou import StoreError
from gaikou.channels import mailbox

ANSWERED_LATER = ["kf", "mp-later", "chatwoot"]
every_platform = pytest.mark.parametrize("name", ["mp-plain", "mp-safe", *ANSWERED_LATER])
answered_later = pytest.mark.parametrize("name", ANSWERED_LATER)


def post(platform, callback):
    query, headers, body = callback
    return platform.http.post(f"/channels/{platform.name}", params=query, headers=headers, content=body)


def said(platform):
    return [it.get("text", "") for it in platform.transcript() if it["kind"] == "message"]


@every_platform
def test_a_booking_with_a_change_of_mind_runs_once_for_the_verified_user(connect, name):
    platform = connect(name)
    assert "6人" in platform.talk("订座，四位 / 改成六位").text
    assert platform.say("a", "确认", repeats=3)
    platform.wait_for(lambda: len(platform.heard("a")) == 3)
    assert platform.talk("你好", "b") and [it.text for it in platform.heard("a")[2:]] == ["订好了B1。"]
    [call] = platform.bot.calls
    assert (call.slots["guests"], call.context) == (
        6,
        {"channel": platform.name, "channel_user_id": platform.user_id("a")},
    )
    assert call.conversation_id.startswith(f"{platform.name}:") and len(platform.listed()) == 2


@every_platform
def test_buttons_are_the_platforms_own_or_numbered(connect, name):
    platform = connect(name)
    read_back = platform.talk("订座，四位")
    if name.startswith("mp"):
        assert read_back.text.endswith("1）确认\n2）修改\n（回复序号即可）")
        platform.say("a", "１")
    else:
        assert read_back.buttons == ["确认", "修改"]
        platform.click("a", "确认")
    assert platform.wait_for(lambda: platform.bot.calls)[0].slots == {"guests": 4}


@every_platform
def test_a_forged_or_stale_callback_is_refused(connect, name):
    platform = connect(name)
    callbacks = [
        platform.callback("a", "订座", forged=True),
        platform.callback("a", "订座", timestamp=time.time() - 900),
    ]
    assert [post(platform, it).status_code for it in (*callbacks, ({}, {}, b"<xml/>"))] == [403] * 3
    assert post(platform, ({}, {}, b"x" * 2**21)).status_code == 413
    assert post(platform, platform.callback("a", "", body=b"[1, <")).status_code == 400
    assert (platform.listed(), platform.calls) == ([], [])
    assert f'channel="{platform.name}",outcome="refused"}} 4.0' in platform.http.get("/metrics").text


@every_platform
def test_a_channel_is_open_to_the_world_and_nothing_else_is(connect, name):
    platform, proxied = connect(name), {"X-Forwarded-For": "203.0.113.7"}
    query, headers, body = platform.callback("a", "你好")
    assert post(platform, (query, headers | proxied, body)).status_code == 200
    closed = ("/", "/v1/misses", "/metrics", "/channels/web/demo", "/channels/%2e%2e/v1/misses", "/channels/docs")
    assert [platform.http.get(it, headers=proxied).status_code for it in closed] == [403] * 4 + [404] * 2
    assert connect(name, token="s3cret").talk("你好").text.startswith("您好")
    assert (
        platform.http.post(
            "/webhooks/rest/webhook", json={"sender": f"{platform.name}:1:1", "message": "你好"}
        ).status_code
        == 422
    )


@every_platform
def test_a_callback_that_cannot_be_stored_is_not_acknowledged(connect, name, monkeypatch):
    platform = connect(name)
    monkeypatch.setattr(platform.bot._store, "swap", lambda _: (_ for _ in ()).throw(StoreError("down")))
    assert post(platform, platform.callback("a", "你好")).status_code == (500 if name == "chatwoot" else 503)


@every_platform
def test_a_picture_reaches_the_action_and_a_voice_message_gets_an_answer(connect, name):
    platform = connect(name)
    platform.talk("订座，四位")
    for count, send in enumerate((platform.send_picture, platform.send_voice), 2):
        send("a")
        platform.wait_for(lambda count=count: len(platform.heard("a")) == count)
    assert "请用文字说明" in platform.heard("a")[-1].text
    platform.talk("确认")
    url = platform.bot.calls[0].slots["photo"]["url"]
    assert url.startswith("data:image/png;base64,iVBOR" if name == "kf" else platform.url)


@every_platform
def test_markup_in_a_reply_stays_text(connect, restaurant, name):
    platform = connect(name, restaurant())
    platform.bot.action("book")(lambda call: {"code": '<a href="x">点</a>{{contact.name}}[点](x)]]>'})
    assert platform.talk("订座，四位 / 确认").text == '订好了＜a href="x">点＜/a>{｛contact.name}}[点]（x)]]>。'


@every_platform
def test_a_handoff_reaches_the_platforms_agents_with_the_summary_and_ends(connect, name):
    platform = connect(name)
    told = platform.talk("订座，四位 / 转人工").text
    if name.startswith("mp"):
        assert "请再发一句话" in told and platform.say("a", "我想问下包间")
    platform.wait_for(lambda: platform.with_agents("a"))
    assert "人工" in told and "4人" in (platform.notes("a")[0] if name == "chatwoot" else told)
    platform.agent_says("a", "您好，请讲"), platform.say("a", "好的"), platform.agent_ends("a")
    platform.wait_for(lambda: platform.transcript()[-1]["kind"] == "resume")
    assert (len(platform.heard("a")), platform.bot.calls) == (2, [])
    assert "确认" in platform.talk("好的").text and platform.bot.calls == []  # it is read back before a yes counts
    assert platform.talk("确认").text == "订好了B1。"


@answered_later
def test_a_person_answers_from_the_console(connect, name):
    platform = connect(name, agents="console")
    platform.talk("订座 / 转人工")
    [conversation] = platform.listed("only=waiting")
    for _ in range(2):
        reply = {"text": "我是客服", "by_person": True, "message_id": "r"}
        assert platform.http.post(f"/v1/conversations/{conversation}/replies", json=reply).status_code == 204
    platform.http.post(f"/v1/conversations/{conversation}/resume", json={"by_person": True})
    platform.wait_for(lambda: len(platform.heard("a")) == 4)
    assert [it.text for it in platform.heard("a")[2:]] == ["我是客服", "请问一共几位？"] and not platform.with_agents(
        "a"
    )


@answered_later
def test_quick_pieces_are_one_thought(connect, name):
    platform = connect(name, join=1.5)
    for text in ("我要订座", "四位", "不对", "六位"):
        platform.say("a", text)
    [heard] = platform.wait_for(lambda: platform.heard("a"))
    assert "6人" in heard.text and said(platform) == ["我要订座\n四位\n不对\n六位"]


@answered_later
def test_a_slow_turn_is_acknowledged_at_once_and_a_yes_before_its_read_back_is_none(connect, name):
    platform, go_on = connect(name), threading.Event()
    platform.bot.action("seats")(lambda call: go_on.wait(30) and None)
    assert platform.say("a", "订座，四位") and platform.say("a", "好的")
    if name == "kf":
        platform.wait_for(lambda: 'outcome="received"} 2.0' in platform.http.get("/metrics").text)
    go_on.set()
    platform.wait_for(lambda: len(platform.heard("a")) == 2)
    assert (said(platform), platform.bot.calls) == (["订座，四位", "好的"], [])


@answered_later
@pytest.mark.parametrize("how", ["busy", "error", "lost_answer"])
def test_a_send_that_may_pass_is_tried_again(connect, name, how):
    platform = connect(name)
    platform.fail_sends(2, how)
    platform.talk("你好")
    platform.wait_for(lambda: platform.calls.count("send") == 3)
    # Only 微信客服 takes an id by which it knows a repeat.
    platform.wait_for(lambda: len(platform.heard("a")) == (3 if how == "lost_answer" and name != "kf" else 1))
    assert platform.listed("only=undelivered") == []


@answered_later
@pytest.mark.parametrize(("how", "tries"), [("refused", 1), ("error", 4)])
def test_an_undelivered_read_back_is_reported_and_cannot_be_confirmed(connect, name, how, tries):
    platform = connect(name)
    platform.fail_sends(tries, how)
    platform.say("a", "订座，四位")
    platform.wait_for(lambda: platform.listed("only=undelivered"))
    assert (
        "4人" in platform.transcript()[-1]["text"] and platform.http.get("/console/bot").json()["channels"][0]["error"]
    )
    platform.wait_for(lambda: 'outcome="undelivered"} 1.0' in platform.http.get("/metrics").text)
    assert f'gaikou_channel_failing{{channel="{platform.name}"}} 1.0' in platform.http.get("/metrics").text
    assert "4人" in platform.talk("好的").text and platform.bot.calls == []


@pytest.mark.parametrize("name", ["kf", "mp-later"])
def test_an_expired_token_is_renewed_and_a_long_reply_keeps_to_the_quota(connect, name):
    platform = connect(name)
    platform.bot.action("book")(lambda call: {"code": "很长的一句话。" * 600})
    platform.talk("订座，四位"), platform.expire_tokens(), platform.talk("确认")
    [conversation] = platform.wait_for(lambda: platform.listed("only=undelivered"))
    assert len(platform.heard("a")) == 6 and all(it.text.endswith("。") for it in platform.heard("a")[1:])
    refused = platform.http.post(f"/v1/conversations/{conversation}/replies", json={"text": "在吗", "by_person": True})
    assert (refused.status_code, refused.json()["error"]["code"]) == (502, "over_quota")


@every_platform
def test_deleting_a_conversation_takes_its_mailbox(connect, name):
    platform = connect(name)
    platform.talk("你好")
    [conversation] = platform.listed()
    platform.http.delete(f"/v1/conversations/{conversation}")
    assert platform.bot._store.record(f"tables:{conversation}").result() is None
    assert platform.talk("订座").text.endswith("几位？")


def test_a_mailbox_is_bounded(connect, monkeypatch):
    monkeypatch.setattr(mailbox.limits, "INBOX", 2)
    platform = connect("chatwoot", join=4)
    assert [post(platform, platform.callback("a", "在吗")).status_code for _ in range(3)] == [200, 200, 500]


@answered_later
def test_a_yes_is_none_while_its_read_back_is_still_being_sent(connect, name):
    platform, go_on = connect(name), threading.Event()
    platform.before = lambda call: call == "send" and go_on.wait(30)
    platform.say("a", "订座，四位"), platform.wait_for(lambda: "send" in platform.calls)
    (
        platform.say("a", "好的"),
        platform.wait_for(lambda: 'outcome="received"} 2.0' in platform.http.get("/metrics").text),
    )
    time.sleep(0.3), go_on.set()
    assert platform.wait_for(lambda: platform.heard("a")[1:]) and platform.bot.calls == []


@pytest.mark.parametrize("name", ["mp-plain", "chatwoot"])
def test_a_yes_is_none_if_its_callback_was_held_up(connect, name):
    platform = connect(name)
    platform.talk("订座")
    held_up = platform.callback("a", "好的")
    time.sleep(2.3), platform.talk("四位"), post(platform, held_up)
    assert platform.wait_for(lambda: said(platform)[2:]) == ["好的"] and platform.bot.calls == []


@answered_later
def test_what_the_host_sets_is_read_back_on_the_channel(connect, name):
    platform = connect(name)
    platform.talk("订座，四位")
    platform.http.post(f"/v1/conversations/{platform.listed()[0]}/slots", json={"slots": {"guests": 6}})
    assert "6人" in platform.wait_for(lambda: platform.heard("a")[1:])[0].text

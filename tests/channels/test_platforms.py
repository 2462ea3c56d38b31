"""What is particular to one platform."""

import threading

import pytest
from platforms.base import Answer

from gaikou.channels import callbacks, mailbox
from gaikou.channels.channel import PlatformError
from gaikou.channels.wechat_kf import WeChatKf

wechat = pytest.mark.parametrize("name", ["kf", "mp-plain", "mp-safe"])
LAUGHS = b'<!DOCTYPE x [<!ENTITY a "aaaaaaaa"><!ENTITY b "&a;&a;&a;&a;">]><xml><Content>&b;</Content></xml>'
OUTSIDE = b'<!DOCTYPE x [<!ENTITY a SYSTEM "file:///no/such/file">]><xml><Content>&a;</Content></xml>'


def post(platform, callback):
    return platform.http.post(f"/channels/{platform.name}", params=callback[0], content=callback[2])


@wechat
def test_the_handshake(connect, name):
    platform = connect(name)
    assert platform.handshake() and not platform.handshake(forged=True)


@wechat
@pytest.mark.parametrize(
    "body", [LAUGHS, OUTSIDE, LAUGHS.decode().encode("utf-16"), b'<?xml version="1.0" encoding="x"?><xml/>']
)
def test_hostile_xml_is_refused_even_when_signed(connect, name, body):
    platform = connect(name)
    assert post(platform, platform.callback("a", "", body=body)).status_code == 400


@pytest.mark.parametrize(("name", "key"), [("kf", "corp_id"), ("mp-safe", "app_id")])
def test_a_message_for_another_account_or_key_is_refused(connect, name, key):
    for platform in (connect(name, **{key: "wx9999"}), connect(name, aes_key="A" * 43)):
        assert post(platform, platform.callback("a", "你好")).status_code == 403


def test_safe_mode_takes_no_plain_message(connect):
    platform = connect("mp-safe")
    platform.safe = False
    assert post(platform, platform.callback("a", "你好")).status_code == 403


def test_a_bare_handoff_is_the_passive_reply_and_so_is_each_message_in_the_queue(connect):
    platform = connect("mp-plain")
    platform.queues = True
    assert platform.say("a", "转人工") and platform.with_agents("a") and platform.heard("a") == []
    assert b"transfer_customer_service" in post(platform, platform.callback("a", "有人吗")).content
    assert "您好" in platform.talk("返回机器人").text


@pytest.fixture
def slow(connect, monkeypatch):
    """An official account whose five seconds are 0.4, and whose check waits until it is told to go on."""
    monkeypatch.setattr(callbacks, "DEADLINE", 0.4)
    platform = connect("mp-safe")
    platform.talk("你好")
    platform.timeout, platform.go_on = 0.44, threading.Event()
    platform.bot.action("seats")(lambda call: platform.go_on.wait(30) and None)
    return platform


def test_a_slow_turn_is_answered_on_a_later_try(slow):
    callback = slow.callback("a", "订座，四位")
    assert post(slow, callback).status_code == 503
    slow.go_on.set()
    slow.wait_for(lambda: len(slow.transcript()) == 2)
    assert slow.take_reply("a", post(slow, callback).content) and "4人" in slow.heard("a")[-1].text


def test_one_that_outlasts_all_tries_is_reported_and_comes_with_the_next_answer(slow, monkeypatch):
    monkeypatch.setattr(mailbox, "_UNCOLLECTED", 0.1)
    callback = slow.callback("a", "订座，四位")
    assert slow.take_reply("a", [post(slow, callback) for _ in range(3)][-1].content)
    assert "还在为您处理" in slow.heard("a")[-1].text
    slow.go_on.set()
    slow.wait_for(lambda: slow.listed("only=undelivered"))
    slow.timeout = 5
    monkeypatch.setattr(callbacks, "DEADLINE", 5)
    assert "4人" in slow.talk("好的").text and slow.bot.calls == []


def test_kf_pages_through_short_pages_and_leaves_old_messages_alone(connect):
    platform = connect("kf")
    platform.page_size = 1
    platform.say_long_ago("old", "订座，四位")
    for user in "abc":
        platform.callback(user, "你好")
    platform.talk("你好", "d")
    assert platform.wait_for(lambda: all(map(platform.heard, "abc"))) and len(platform.listed()) == 4


def test_kf_reports_a_late_failure(connect):
    platform = connect("kf")
    platform.talk("订座，四位"), platform.fail_late("a")
    platform.wait_for(lambda: platform.listed("only=undelivered"))
    assert "fail_type" in platform.transcript()[-1]["reason"]


@pytest.mark.parametrize("name", ["kf", "chatwoot"])
def test_while_an_agent_has_taken_over_a_yes_is_theirs_however_long_it_takes(connect, restaurant, name):
    platform = connect(name, restaurant(("resume_after: 30", "resume_after: 0.00001")))
    platform.talk("订座，四位"), platform.agent_says("a", "要靠窗吗"), platform.say("a", "确认")
    platform.wait_for(lambda: len(platform.transcript()) == 3)
    assert ([it.get("text") for it in platform.transcript()[1:]], platform.bot.calls) == (["要靠窗吗", "确认"], [])
    refused = platform.http.post(
        f"/v1/conversations/{platform.listed()[0]}/replies", json={"text": "在", "by_person": True}
    )
    assert refused.json()["error"]["code"] == "with_agents"


def test_chatwoot_gives_a_conversation_back_and_other_inboxes_get_numbers(connect):
    platform = connect("chatwoot")
    platform.inbox = "Channel::Api"
    assert "1）确认" in platform.talk("订座，四位").text
    platform.talk("转人工"), platform.wait_for(lambda: platform.with_agents("a")), platform.agent_returns("a")
    assert "4人" in platform.wait_for(lambda: platform.heard("a")[2:])[0].text


def test_an_older_chatwoot_is_known_by_a_token_in_the_address(connect):
    platform = connect("chatwoot", secret=None, url_token="t" * 24)
    body = platform.callback("a", "你好")[2]
    assert [post(platform, (it, {}, body)).status_code for it in ({}, {"token": "t" * 23}, {"token": "t" * 24})] == [
        403,
        403,
        200,
    ]


def test_a_long_passive_reply_says_that_there_is_more(connect):
    platform = connect("mp-plain")
    platform.bot.action("book")(lambda call: {"code": "很长的一句话。" * 120})
    assert platform.talk("订座，四位 / 确认").text.endswith("（未完，回复“继续”查看）")
    assert platform.talk("1").text.endswith("一句话。。") and len(platform.transcript()) == 2


def test_asking_for_the_bot_is_not_transferred(connect):
    platform = connect("mp-later")
    assert "您好" in platform.talk("转人工 / 返回机器人").text and not platform.with_agents("a")


def test_kf_goes_on_without_a_picture_that_cannot_be_fetched(connect):
    platform = connect("kf")
    platform._download = lambda call: Answer(b"", 502)
    platform.send_picture("a")
    assert "请用文字说明" in platform.wait_for(lambda: platform.heard("a"))[0].text


def test_the_bot_goes_on_after_a_handoff_that_the_platform_refuses(connect, monkeypatch):
    async def refuse(*_):
        raise PlatformError("no agents are set up", may_pass=False)

    monkeypatch.setattr(WeChatKf, "hand_off", refuse)
    platform = connect("kf")
    platform.talk("转人工")
    assert "没有接通" in platform.wait_for(lambda: platform.heard("a")[1:])[0].text
    assert platform.talk("订座").text.endswith("几位？") and platform.listed("only=undelivered")


def test_chatwoots_callbacks_may_overtake_each_other_or_a_handoff(connect):
    platform = connect("chatwoot", join=1)
    for query, headers, body in [platform.callback("a", it) for it in ("订座，四位", "不对，六位")][::-1]:
        platform.http.post("/channels/chatwoot", params=query, headers=headers, content=body)
    assert "6人" in platform.wait_for(lambda: platform.heard("a"))[0].text
    _, headers, body = platform.callback("a", "投诉太吵")  # it says that the bot has the conversation
    platform.talk("转人工"), platform.wait_for(lambda: platform.with_agents("a"))
    platform.http.post("/channels/chatwoot", headers=headers, content=body)
    assert platform.wait_for(lambda: platform.transcript()[2:])[0]["kind"] == "message" and platform.bot.calls == []

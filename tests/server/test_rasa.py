"""Rasa's REST channel."""

import json

from gaikou import Bot

WEBHOOK = "/webhooks/rest/webhook"


def say(http, message, **more):
    return http.post(WEBHOOK, json={"sender": "user", "message": message, **more}).raise_for_status().json()


def test_every_button_can_be_pressed(http):
    assert http.get("/webhooks/rest/").json() == {"status": "ok"}
    pressed, message = [], "你好"
    for title in ("投诉", "太吵", "你好", "订座", "四位", "确认"):
        [*_, reply] = say(http, message)
        payloads = {it["title"]: it["payload"] for it in reply.get("buttons", ())}
        pressed += [title] if title in payloads else []
        message = payloads.get(title, title)
    assert say(http, message) == [{"recipient_id": "user", "text": "订好了B2。"}]
    assert pressed == ["投诉", "太吵", "订座", "确认"]


def test_text_is_split_at_blank_lines_and_streamed_a_line_each(http):
    answer = http.post(f"{WEBHOOK}?stream=true", json={"sender": 42, "message": "投诉太吵"})
    assert answer.headers["Content-Type"].startswith("text/event-stream")
    assert [json.loads(it) for it in answer.text.splitlines()] == [
        {"recipient_id": "42", "text": it} for it in ("已记录。", "我们会尽快联系您。")
    ]


def test_metadata_is_the_context_and_may_name_the_message(http):
    for _ in range(2):
        say(http, "投诉太吵", metadata={"message_id": "m", "customer_id": "C1"}, input_channel="web")
    assert [dict(it.context) for it in http.bot.calls] == [{"customer_id": "C1"}]


def test_a_handoff_is_one_custom_message_and_then_silence(http):
    text, signal = say(http, "订座，四位，转人工")
    assert "转接" in text["text"] and signal["custom"]["summary"]["confirmed"] == ["订座：人数4人"]
    assert say(http, "在吗") == []


def test_no_message_gets_nothing_and_no_sender_an_error(http):
    assert http.post(WEBHOOK, json={"sender": "user"}).json() == []
    assert say(http, "")[0]["text"]
    assert "sender" in http.post(WEBHOOK, json={"message": "你好"}).json()["error"]["message"]


def test_a_button_that_is_pressed_twice_books_one_task(serve):
    http = serve(Bot.load("travel"))
    [reply] = say(http, "订后天杭州到上海的高铁，再订上海的酒店住两晚")
    replies = [say(http, reply["buttons"][0]["payload"])[0]["text"] for _ in range(2)]
    assert "已订好" in replies[0] and "没有生效" in replies[1]
    assert sorted(it["status"] for it in http.bot.export("user")["tasks"]) == ["done", "open"]


def test_restart_starts_afresh(http):
    say(http, "订座，四位")
    assert say(http, "/restart")[0]["text"].startswith("您好") and http.bot.export("user")["tasks"] == []

"""The widget's routes: what a visitor can and cannot do."""

import time
from base64 import b64encode
from itertools import count

import jwt
import pytest
from platforms import PICTURE

SECRET, SHOP, WEB = "s" * 32, "https://shop.example.com", "/channels/web"
PNG = f"data:image/png;base64,{b64encode(PICTURE).decode()}"


def identity(key=SECRET, **claims):
    return jwt.encode({"sub": "c1", "exp": time.time() + 60} | claims, key)


@pytest.fixture
def site(api, restaurant):
    def start(bot=None, **settings):
        bot, numbers = bot or restaurant(), count()
        http = api(bot, token="s3cret", channels={"web": {"origins": [SHOP], "secret": SECRET} | settings})

        def visitor(**opening):
            signed = {"Authorization": f"Bearer {http.post(f'{WEB}/session', json=opening).json()['session']}"}

            def say(text, **more):
                return http.post(
                    f"{WEB}/messages", json={"text": text, "message_id": str(next(numbers))} | more, headers=signed
                )

            say.read, say.signed = (
                lambda after=0: http.get(f"{WEB}/messages?after={after}", headers=signed).json(),
                signed,
            )
            return say

        http.visitor, http.bot = visitor, bot
        return http

    return start


def test_a_visitor_has_one_conversation_and_sees_only_what_was_said(site):
    http = site()
    one, other = http.visitor(), http.visitor()
    one("订座，四位"), one("确认", message_id="m"), one("确认", message_id="m")
    messages = one.read()["messages"]
    assert [it["from"] for it in messages] == ["visitor", "bot"] * 2 and other.read()["messages"] == []
    assert {key for it in messages for key in it} == {
        "number",
        "time",
        "from",
        "text",
        "parts",
        "message_id",
        "picture",
    }
    assert ([it["text"] for it in one.read(1)["messages"]], len(http.bot.calls)) == (["确认", "订好了B1。"], 1)
    assert [
        one("你好", **it).status_code for it in ({"context": {"customer_id": "c1"}}, {"now": "2026-01-01T00:00"})
    ] == [422] * 2
    assert http.get("/v1/conversations", headers=one.signed).status_code == 401


def test_a_yes_that_was_typed_before_its_read_back_showed_is_none(site):
    say = (http := site()).visitor()
    say("订座，四位", seen=0), say("好的", seen=0)
    assert http.bot.calls == []
    say("好的", seen=2)
    assert len(http.bot.calls) == 1


def test_the_host_signs_a_customer_in(site):
    http = site()
    http.visitor(identity=identity(context={"level": "gold", "customer_id": "c2"}))("订座，四位")
    http.visitor(identity=identity(context={"level": "gold"}))("确认")
    assert http.bot.calls[0].context == {"channel": "web", "customer_id": "c1", "level": "gold"}


def test_nothing_passes_for_an_identity_or_a_session(site):
    http = site()
    session = http.visitor().signed["Authorization"].split()[1]
    unsigned, endless = jwt.encode({"sub": "c1", "exp": 2**33}, None, "none"), jwt.encode({"sub": "c1"}, SECRET)
    for wrong in (
        identity("x" * 32),
        identity(exp=1),
        identity(sub=""),
        identity(context=[1]),
        unsigned,
        endless,
        session,
        "",
    ):
        assert http.post(f"{WEB}/session", json={"identity": wrong}).json()["error"]["code"] == "bad_identity"
    for wrong in (identity(sub="web:customer:c1", context={}), unsigned, "s3cret", ""):
        assert http.get(f"{WEB}/messages", headers={"Authorization": f"Bearer {wrong}"}).status_code == 401


@pytest.mark.parametrize("address", ["sqlite", "redis"], indirect=True)
def test_a_session_holds_on_every_worker(site, restaurant, address):
    say = site(restaurant(store=address)).visitor()
    say("你好")
    assert site(restaurant(store=address)).get(f"{WEB}/messages", headers=say.signed).json()["last"] == 1


def test_origins_and_rates_are_limited_by_default(site):
    http = site()
    answers = [
        http.post(f"{WEB}/session", json={}, headers={"Origin": it}) for it in (SHOP, "https://other.example", "null")
    ]
    assert [(it.status_code, it.headers.get("access-control-allow-origin")) for it in answers] == [
        (200, SHOP),
        (403, None),
        (403, None),
    ]
    assert "access-control-allow-origin" not in http.get("/health", headers={"Origin": SHOP}).headers
    say = http.visitor()
    refused = [say("你好") for _ in range(21)][-1]
    assert (refused.status_code, say.read()["last"]) == (429, 20) and int(refused.headers["Retry-After"]) <= 60
    strict = site(messages_per_minute=1)
    assert [strict.visitor()("你好").status_code for _ in range(6)] == [204] * 5 + [429]


def test_a_picture_is_checked_and_reaches_the_action_and_the_console(site):
    http = site()
    say = http.visitor()
    script = f"data:image/png;base64,{b64encode(b'<svg onload=1>').decode()}"
    large = f"data:image/png;base64,{b64encode(PICTURE + bytes(2**21)).decode()}"
    assert [say("", picture=it).status_code for it in (script, "https://a.example/a.png", large)] == [422, 422, 413]
    say("订座，四位"), say("", picture=PNG), say("确认")
    assert http.bot.calls[0].slots["photo"]["url"] == PNG and "iVBOR" not in str(say.read())
    name = http.bot.calls[0].conversation_id
    wanted = {"conversation": name, "entry": 2, "reference": http.bot.export(name)["tasks"][0]["slots"]["photo"]["url"]}
    assert http.get("/console/picture", params=wanted, headers={"Authorization": "Bearer s3cret"}).json() == {
        "url": PNG
    }
    assert site(pictures=False).visitor()("", picture=PNG).status_code == 413


def test_with_no_web_channel_only_a_server_for_this_machine_has_the_demo(api, restaurant):
    statuses = [
        api(restaurant(), **it).post(f"{WEB}/session", json={}).status_code
        for it in ({}, {"token": "t"}, {"no_auth": True})
    ]
    assert statuses == [200, 404, 404]

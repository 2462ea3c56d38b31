"""Whom an app with no token serves. Remote callers are simulated in the ASGI scope."""

import asyncio

import httpx
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from gaikou import create_app

EXPORT = "/bot/v1/conversations/user/export"
LOCAL, REMOTE = ("127.0.0.1", 40000), ("203.0.113.7", 40000)


@pytest.fixture
def mounted(restaurant):
    def mount(**options):
        host, bot = FastAPI(), restaurant()
        bot.handle("user", "订座")
        host.mount("/bot", create_app(bot, **options))
        return host

    return mount


def status(app, headers=None, **scope):
    async def arriving(given, receive, send):
        await app(given | scope, receive, send)

    async def get():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(arriving), base_url="http://localhost") as client:
            return (await client.get(EXPORT, headers=headers)).status_code

    return asyncio.run(get())


@pytest.mark.parametrize("address", ["127.0.0.1", "127.8.0.1", "::1", "::ffff:127.0.0.1"])
def test_a_caller_on_this_machine_is_served(mounted, address):
    assert status(mounted(), client=(address, 40000)) == 200


@pytest.mark.parametrize(
    ("headers", "scope"),
    [
        *(({}, {"client": (it, 123)}) for it in ("203.0.113.7", "10.0.0.2", "::ffff:10.0.0.2", "fe80::1%eth0", "?")),
        ({}, {"client": None, "server": ("/run/app.sock", None)}),
        ({}, {"client": ("", 0)}),
        ({}, {"client": LOCAL, "http_version": "1.0"}),
        ({"Forwarded": "for=203.0.113.7"}, {"client": LOCAL}),
        ({"X-Real-IP": "203.0.113.7"}, {"client": LOCAL}),
        ({"X-Forwarded-For": "127.0.0.1"}, {"client": LOCAL}),
        ({"X-Forwarded-Proto": "https"}, {"client": LOCAL}),
        ({"X-Forwarded-For": "testclient:50000"}, {"client": ("testclient", 50000)}),
        ({"Host": "testserver"}, {"client": LOCAL}),
        ({"Host": "shop.example.com"}, {}),
    ],
    ids=str,
)
def test_any_other_needs_a_token_or_a_host_that_guards_the_app(mounted, headers, scope):
    assert status(mounted(), headers, **scope) == 403
    assert status(mounted(no_auth=True), headers, **scope) == 200
    assert status(mounted(token="s3cret"), headers | {"Authorization": "Bearer s3cret"}, **scope) == 200


def test_no_auth_does_not_lift_a_token(mounted):
    assert status(mounted(token="s3cret", no_auth=True), client=REMOTE) == 401


def test_a_hosts_own_tests_are_served(mounted):
    assert TestClient(mounted()).get(EXPORT).status_code == 200
    assert status(mounted(), {"Host": "test"}) == 200


def test_the_refusal_names_the_cause_and_the_way_out(http):
    message = http.get("/metrics", headers={"X-Forwarded-For": "203.0.113.7"}).json()["error"]["message"]
    assert "proxy (x-forwarded-for)" in message and "no_auth=True" in message

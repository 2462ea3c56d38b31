"""/health is 503 whenever a turn would fail, and the server recovers by itself."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
import redis
from servers import free_port

from gaikou import StoreError, limits
from gaikou.effects.action_threads import ActionThreads


def statuses(http):
    return http.post("/v1/conversations/a/messages", json={"text": "你好"}).status_code, http.get("/health").status_code


@pytest.fixture
def own_redis(start_redis, tmp_path):
    with start_redis(tmp_path) as server, redis.Redis.from_url(server.url) as client:
        yield server.url, client


def test_a_redis_that_is_full(serve, restaurant, own_redis):
    url, client = own_redis
    http = serve(restaurant(store=url))
    client.config_set("maxmemory", 1)
    assert statuses(http) == (503, 503)
    client.config_set("maxmemory", 0)
    assert statuses(http) == (200, 200)


def test_a_disk_that_is_full(serve, restaurant, tmp_path):
    resource = pytest.importorskip("resource")
    http = serve(restaurant(store=f"sqlite:///{tmp_path}/a.db"))
    assert statuses(http) == (200, 200)
    limit = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, limit[1]))  # no file can be written beyond that
    try:
        found = statuses(http)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    assert (found, statuses(http)) == ((503, 503), (200, 200))


def test_hung_actions_that_have_taken_every_thread(serve, restaurant, monkeypatch):
    threads, released = ActionThreads(), threading.Event()
    monkeypatch.setattr(limits, "ACTION_THREADS", 1)
    monkeypatch.setattr("gaikou.effects.action_threads._of_process", lambda process: threads)
    http = serve(restaurant(action_timeout=0.2))
    http.bot.handle("a", "订座，四位")
    http.bot.action("seats")(lambda call: released.wait(30))
    http.bot.handle("b", "订座，四位")
    assert http.get("/health").status_code == 503
    released.set()
    http.bot.handle("c", "订座，四位")
    assert any(http.get("/health").status_code == 200 for _ in range(100))


def test_a_primary_that_was_demoted_is_left_for_the_one_that_its_address_leads_to(
    restaurant, own_redis, redis_server, monkeypatch
):
    url, client = own_redis
    bot = restaurant(store=url)
    bot.handle("a", "你好")
    client.execute_command("REPLICAOF", "127.0.0.1", free_port())
    look_up, old, new = socket.getaddrinfo, urlsplit(url).port, urlsplit(redis_server.url).port
    monkeypatch.setattr(
        socket, "getaddrinfo", lambda host, port, *more: look_up(host, new if port == old else port, *more)
    )
    with suppress(StoreError):
        bot.handle("a", "你好")
    assert bot.handle("a", "你好").reply


def test_a_conversation_that_has_lost_its_state_in_redis_is_an_error(restaurant, own_redis):
    url, client = own_redis
    bot = restaurant(store=url)
    bot.handle("a", "订座")
    client.hdel("gaikou:conversation:tables:a", "state")
    for call in (lambda: bot.handle("a", "你好"), lambda: bot.export("a")):
        with pytest.raises(StoreError, match="damaged"):
            call()

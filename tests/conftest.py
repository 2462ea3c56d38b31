import os
import shutil
import socket
import threading
import time
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import httpx
import pytest
import redis
import uvicorn
from fake_model import FakeModel
from fastapi.testclient import TestClient
from servers import Redis

from gaikou import Bot, create_app

WEDNESDAY = "2026-03-04T10:00:00+08:00"
PROGRAMS = ("redis-server", "chromium")

# A developer's own model or store must never be used, by a test or by a process that one starts.
SETTINGS = ("GAIKOU_LLM_", "GAIKOU_ENCODER", "GAIKOU_STORE", "GAIKOU_TOKEN", "GAIKOU_LANG")
for name in [name for name in os.environ if name.startswith(SETTINGS)]:
    del os.environ[name]


@pytest.fixture(scope="session")
def shop():
    return Bot.load(Path(__file__).with_name("shop.yaml"))


@pytest.fixture
def talk(shop, request):
    """Says messages, separated by " / ", to the shop on a Wednesday. Returns the last turn."""

    def say(messages, now=WEDNESDAY):
        return [shop.handle(request.node.nodeid, text, now=now) for text in messages.split(" / ")][-1]

    return say


@pytest.fixture
def state_after(talk):
    """The live tasks in brief: "drink kind=拿铁 extras=珍珠+奶油; table! date=03-05", where ! marks a finished one."""

    def brief(value):
        if isinstance(value, list):
            return "+".join(map(brief, value))
        if isinstance(value, dict):
            return ",".join(f"{key}:{brief(item)}" for key, item in value.items())
        return str(value).removeprefix("2026-")

    def task(it):
        slots = (f"{slot}={brief(value)}" for slot, value in it["slots"].items())
        notes = (f"#{note}" for note in it.get("notes", ()))
        return " ".join([it["intent"] + "!" * (it["status"] == "done"), *slots, *notes])

    def state(messages, route="rules"):
        turn = talk(messages)
        assert turn.route == route, turn.reply
        return "; ".join(task(it) for it in turn.tasks if it["status"] != "cancelled")

    return state


@pytest.fixture
def model():
    """A server on loopback. Set its `script`, and pass `model.llm()` to a bot."""
    with FakeModel("") as server:
        yield server


@pytest.fixture
def chat(model, tmp_path):
    """Starts a conversation with a bot on that server. The domain is a bundled name, YAML text or None."""

    def start(domain="travel", opening="", **settings):
        if domain and "\n" in domain:
            (tmp_path / "domain.yaml").write_text(domain, encoding="utf-8")
            domain = tmp_path
        bot = Bot.load(domain, llm=model.llm(**settings))

        def say(messages, conversation="c", **more):
            return [bot.handle(conversation, text, now=WEDNESDAY, **more) for text in messages.split(" / ")][-1]

        say.bot = bot
        if opening:
            say(opening)
        return say

    return start


def pytest_report_header():
    return [f"{name} is not on PATH: the tests that need it are skipped" for name in PROGRAMS if not shutil.which(name)]


def program(name):
    """CI has them all, and must not pass by skipping."""
    if not (found := shutil.which(name)):
        (pytest.fail if os.environ.get("GAIKOU_TEST_NO_SKIP") else pytest.skip)(f"{name} is not on PATH")
    return found


@pytest.fixture(scope="session")
def chromium():
    return program("chromium")


@pytest.fixture(scope="session")
def start_redis():
    program("redis-server")
    return Redis


@pytest.fixture(scope="session")
def redis_server(start_redis, tmp_path_factory):
    with start_redis(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture
def address(request, tmp_path):
    """Of an empty store. Parametrize it, indirectly, with memory, sqlite or redis."""
    if request.param != "redis":
        return {"memory": "memory://", "sqlite": f"sqlite:///{tmp_path}/gaikou.db"}[request.param]
    url = request.getfixturevalue("redis_server").url
    with redis.Redis.from_url(url) as client:
        client.flushall()
    return url


@pytest.fixture
def restaurant(tmp_path):
    """Loads tables.yaml, with pairs of old and new text replaced. Its actions note their calls in `bot.calls`."""
    bots = []

    def load(*edits, **options):
        text = Path(__file__).with_name("tables.yaml").read_text(encoding="utf-8")
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "tables.yaml").write_text(text, encoding="utf-8")
        bot = Bot.load(tmp_path / "tables.yaml", **options)
        bot.calls = []
        bot.action("seats")(lambda call: None)
        bot.action("book")(lambda call: bot.calls.append(call) or {"code": f"B{len(bot.calls)}"})
        bot.action("complain")(bot.calls.append)
        bots.append(bot)
        return bot

    yield load
    for bot in bots:
        bot.close()


@pytest.fixture
def teashop(tmp_path):
    """Loads teashop.yaml from a folder of its own, as on one machine. `bot.say` takes messages parted by " / "."""
    bots, names = [], count()

    def load(folder="shop", **options):
        path = tmp_path / folder / "domain.yaml"
        if not path.exists():
            path.parent.mkdir()
            shutil.copy(Path(__file__).with_name("teashop.yaml"), path)
        bot = Bot.load(path, **options)

        def say(messages, conversation=None, **more):
            conversation = conversation or f"c{next(names)}"
            return [bot.handle(conversation, it, **more) for it in messages.split(" / ")][-1]

        def edit(old, new):
            text = path.read_text("utf-8")
            assert old in text
            path.write_text(text.replace(old, new), "utf-8")

        bot.say, bot.edit, bot.path, bot.lessons_file = say, edit, path, path.with_name("domain.lessons.jsonl")
        bots.append(bot)
        return bot

    yield load
    for bot in bots:
        bot.close()


@pytest.fixture
def api():
    """A client for a bot's routes, in this process."""
    return lambda bot, **options: TestClient(create_app(bot, **options))


@pytest.fixture
def listen():
    """Runs an app on loopback, on a thread, and returns a client for it."""
    with ExitStack() as stack:

        def start(app):
            listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none", timeout_graceful_shutdown=1))
            thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
            address = f"http://127.0.0.1:{listener.getsockname()[1]}"
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            while thread.is_alive() and not server.started:
                time.sleep(0.005)
            return stack.enter_context(httpx.Client(base_url=address, timeout=60, trust_env=False))

        yield start


@pytest.fixture
def serve(listen, restaurant):
    """Serves a bot, the restaurant by default, which is then the client's `bot`."""

    def start(bot=None, **options):
        bot = bot or restaurant()
        client = listen(create_app(bot, **options))
        client.bot = bot
        return client

    return start

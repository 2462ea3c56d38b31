"""AstrBot's own code against a server on loopback. GAIKOU_TEST_ASTRBOT names the Python of an AstrBot install."""

import base64
import json
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import openai
import pytest
from fastapi import Response

from gaikou import create_app
from gaikou.wording.words import phrase

PYTHON = os.environ.get("GAIKOU_TEST_ASTRBOT")
ROOT = Path(__file__).parents[2]
TOKEN = "s3cret"
NO_RATE_LIMIT = {"platform_settings.rate_limit.count": 0}
DOCUMENTED = {"disable_builtin_commands": True, "provider_settings.enable": False, "plugin_set": ["gaikou"]}
NO_PLUGIN = {"plugin_set": []}
NAMED = {"custom_headers": {"X-Conversation-Id": "fixed"}}
NUMBERS = count()


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    """Sends a command to astrbot_driver.py. The process is shared, as importing AstrBot is slow."""
    if not PYTHON:
        pytest.skip("GAIKOU_TEST_ASTRBOT does not name the Python of an AstrBot install")
    root = tmp_path_factory.mktemp("astrbot")
    shutil.copytree(ROOT / "examples/astrbot", root / "data/plugins/gaikou")
    (root / "data/config").mkdir()
    env = {"PATH": os.environ["PATH"], "HOME": str(root), "ASTRBOT_ROOT": str(root), "ASTRBOT_DISABLE_METRICS": "1"}
    command = [Path(PYTHON).absolute(), Path(__file__).with_name("astrbot_driver.py")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with (
        (root / "log").open("w") as log,
        subprocess.Popen(command, cwd=root, env=env, stderr=log, **pipes) as process,
        ThreadPoolExecutor(1) as reader,
    ):

        def send(command, /, **arguments):
            process.stdin.write(json.dumps([command, arguments]) + "\n")
            line = reader.submit(process.stdout.readline).result(timeout=180)
            assert line, (root / "log").read_text("utf-8")[-3000:]
            assert json.loads(line)["refused"] == []
            return json.loads(line)["result"]

        yield send
        process.kill()


class Wire:
    """Stands before the server and notes each request. The next `to_lose` answers are lost after their turn ran."""

    def __init__(self, app):
        self.app, self.requests, self.to_lose = app, [], 0

    async def __call__(self, scope, receive, send):
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        body, answer = bytearray(), []

        async def noting():
            body.extend((message := await receive()).get("body", b""))
            return message

        async def holding(message):
            answer.append(message)

        await self.app(scope, noting, holding)
        headers = {name.decode(): value.decode() for name, value in scope["headers"]}
        self.requests.append(json.loads(body or "{}") | {"headers": headers})  # a refused body is not read
        if self.to_lose:
            self.to_lose -= 1
            return await Response(status_code=502)(scope, receive, send)
        for message in answer:
            await send(message)
        return None


class Chat:
    def __init__(self, driver, bot, wire, name):
        self.driver, self.bot, self.wire, self.name = driver, bot, wire, name

    def say(self, messages, sender="amy", **more):
        """Returns all that was sent in answer to the last message."""
        for text in messages.split(" / "):
            sent = self.driver("say", **{"text": text, "sender": sender, "message_id": f"m{next(NUMBERS)}"} | more)
        return "|".join(sent)

    def tasks(self, conversation=None):
        tasks = self.bot.export(conversation or f"{self.name}:private:amy")["tasks"]
        return [(it["status"], it["slots"]) for it in tasks]

    @property
    def actions(self):
        return [(it.kind, dict(it.slots)) for it in self.bot.calls]


@pytest.fixture
def connect(driver, listen, restaurant):
    def start(platform, settings=(), provider=(), token=TOKEN):
        bot, name = restaurant(), f"{platform}{next(NUMBERS)}"  # AstrBot keeps its histories under the name
        wire = Wire(create_app(bot, token=TOKEN))
        options = {"settings": NO_RATE_LIMIT | dict(settings)}
        options |= {"provider": {"key": [token], **dict(provider)}, "plugin": {"token": token}}
        driver("set_up", name=name, platform=platform, port=listen(wire).base_url.port, **options)
        return Chat(driver, bot, wire, name)

    return start


@pytest.fixture(params=["feishu", "dingtalk"])
def plugin(request, connect):
    return connect(request.param)


@pytest.fixture(params=[False, True], ids=["whole", "streamed"])
def as_model(request, connect):
    """gaikou as AstrBot's model, through ProviderOpenAIOfficial and the agent runner."""
    streaming = {"provider_settings.streaming_response": request.param}
    chats = []

    def start(provider=(), **compression):
        settings = {f"agent_runner.config.compression.{key}": value for key, value in compression.items()}
        chats.append(connect("dingtalk", NO_PLUGIN | streaming | settings, provider))
        return chats[-1]

    yield start
    assert all(it.wire.requests[-1]["stream"] is request.param for it in chats)


def ramble(chat, turns):
    """Changes the area so many times, and ends on 露台."""
    for left in range(turns, 0, -1):
        area = ("包间", "露台")[left % 2]
        assert area in chat.say(f"改成{area}")


def test_astrbot_is_streamed_no_chunk_after_the_text(http):
    """It would blank the text that it has buffered for DingTalk. This test needs no AstrBot."""
    client = openai.OpenAI(
        base_url=f"{http.base_url}/v1", api_key="-", default_headers={"User-Agent": "astrbot/4.29.3"}
    )
    request = {"messages": [{"role": "user", "content": "订座，四位"}], "stream_options": {"include_usage": True}}
    [chunk] = client.chat.completions.create(model="any", stream=True, **request)
    assert "4人" in chunk.choices[0].delta.content and chunk.choices[0].delta.content == chunk.gaikou["reply"]
    assert (chunk.choices[0].finish_reason, chunk.usage.total_tokens) == ("stop", 1)


def test_the_plugin_books_once_after_a_change_of_mind(plugin):
    assert "6" in plugin.say("订座，四位，靠窗 / 不对，改成六位")
    assert (plugin.tasks(), plugin.actions) == ([("open", {"guests": 6, "area": "靠窗"})], [])
    assert plugin.say("确认") == "订好了B1。"
    plugin.say("确认")
    assert plugin.tasks() == [("done", {"guests": 6, "area": "靠窗"})]
    assert plugin.actions == [("create", {"guests": 6, "area": "靠窗"})]
    staff = {"staff_id": "staff-amy"} if plugin.name.startswith("dingtalk") else {}
    assert dict(plugin.bot.calls[0].context) == {"platform": plugin.name, "customer_id": "amy"} | staff


def test_the_plugin_is_silent_during_a_handoff(plugin):
    assert "人工" in plugin.say("订座，四位 / 转人工")
    assert [plugin.say(it) for it in ("改成六位", "确认")] == ["", ""]
    assert (len(plugin.wire.requests), plugin.actions) == (4, [])  # so AstrBot's model was not asked instead
    assert "6" in plugin.say("返回机器人")
    assert (plugin.say("确认"), plugin.actions) == ("订好了B1。", [("create", {"guests": 6})])


def test_the_plugin_books_with_the_documented_settings(connect):
    chat = connect("dingtalk", DOCUMENTED)
    assert (chat.say("订座，四位 / 确认"), chat.actions) == ("订好了B1。", [("create", {"guests": 4})])


def test_the_plugin_keeps_the_start_of_a_long_chat(connect):
    chat = connect("feishu", {"agent_runner.config.compression.max_turns": 4})
    chat.say("订座，四位")
    ramble(chat, 40)
    assert (chat.say("确认"), chat.actions) == ("订好了B1。", [("create", {"guests": 4, "area": "露台"})])


def test_the_plugin_keeps_the_members_of_a_group_apart(plugin):
    plugin.say("订座，四位", group="g")
    plugin.say("确认 / 订座，两位", "bob", group="g")
    plugin.say("确认")  # in private
    assert (plugin.say("确认", group="g", mention=False), plugin.actions) == ("", [])
    assert plugin.say("确认", group="g") == "订好了B1。"
    assert plugin.tasks(f"{plugin.name}:g:amy") == [("done", {"guests": 4})]
    assert plugin.tasks(f"{plugin.name}:g:bob") == [("open", {"guests": 2})]


def test_a_message_that_the_platform_delivers_twice_counts_once(plugin):
    plugin.say("订座，四位")
    plugin.say("再加一个人 / 再加一个人", message_id="twice")
    assert [plugin.say("确认", message_id="yes") for _ in range(2)] == ["订好了B1。"] * 2
    assert plugin.actions == [("create", {"guests": 5})]


def test_the_plugin_asks_again_when_an_answer_is_lost(connect):
    chat = connect("feishu")
    chat.say("订座，四位")
    chat.wire.to_lose = 1
    assert (chat.say("确认"), len(chat.wire.requests)) == ("订好了B1。", 3)
    assert chat.actions == [("create", {"guests": 4})]


def test_the_plugin_passes_a_photo_on(plugin):
    photo = base64.b64encode((ROOT / "docs/console.png").read_bytes()).decode()
    plugin.say("订座，四位")
    plugin.say("", photo=photo)
    assert plugin.say("确认") == "订好了B1。"
    assert photo in str(plugin.bot.calls[0].slots["photo"])


@pytest.mark.parametrize("text", ["", "/help", "/reset"])
def test_astrbot_does_not_answer_a_bare_mention_or_a_command_itself(connect, text):
    chat = connect("feishu", DOCUMENTED)
    reply = chat.say(text, group="g")
    [entry] = chat.bot.export(f"{chat.name}:g:amy")["transcript"]
    assert reply == entry["turn"]["reply"]


@pytest.mark.parametrize(("token", "sender", "requests"), [("wrong", "amy", 1), (TOKEN, "", 0)])
def test_a_wrong_token_or_a_nameless_sender_gets_an_apology(connect, token, sender, requests):
    chat = connect("dingtalk", token=token)
    assert chat.say("订座，四位", sender).startswith("系统暂时没有响应")
    assert len(chat.wire.requests) == requests


def test_as_a_model_it_follows_a_change_of_mind_but_does_not_act(as_model):
    chat = as_model()
    assert "从4人改为6人" in chat.say("订座，四位，靠窗 / 不对，改成六位")
    assert (chat.say("确认"), chat.actions) == (phrase("withheld"), [])


def test_as_a_model_it_holds_during_a_handoff_and_comes_back(as_model):
    chat = as_model()
    assert chat.say("订座，四位 / 转人工 / 改成六位") == phrase("holding")
    assert "6" in chat.say("返回机器人")
    assert (chat.say("确认"), chat.actions) == (phrase("withheld"), [])


def test_as_a_model_it_forgets_what_astrbot_cuts(as_model):
    chat = as_model(max_turns=4)
    assert "4人" in chat.say("订座，四位")
    chat.say(" / ".join(["你好"] * 5))
    assert "几位" in chat.say("我要订座，露台") and "四位" not in str(chat.wire.requests[-1]["messages"])
    chat.say("确认")
    assert chat.actions == []


def test_as_a_model_it_is_not_asked_to_summarise_a_long_chat(as_model):
    """AstrBot goes by the usage that gaikou reports. Its own count would be far over this limit."""
    chat = as_model({"max_context_tokens": 200})
    chat.say("订座，四位")
    ramble(chat, 20)
    assert len(chat.wire.requests) == 21 and "四位" in str(chat.wire.requests[-1]["messages"])
    assert (chat.say("确认"), chat.actions) == (phrase("withheld"), [])


def test_astrbots_own_id_is_no_customers_and_its_retry_has_no_mark(as_model):
    """Which is why gaikou does not take that header for a conversation id."""
    chat = as_model()
    chat.say("订座，四位", group="g")
    chat.wire.to_lose = 1
    assert (chat.say("确认", "bob", group="g"), chat.actions) == (phrase("withheld"), [])
    amy, bob, retry = chat.wire.requests
    assert amy["headers"]["x-astrbot-conversation-id"] == bob["headers"]["x-astrbot-conversation-id"]
    assert retry == bob and "user" not in bob and "idempotency-key" not in bob["headers"]


def test_with_a_fixed_id_it_books_once_after_a_change_of_mind_and_a_handoff(as_model):
    chat = as_model(NAMED)
    assert chat.say("订座，四位 / 不对，改成六位 / 转人工 / 确认") == phrase("holding")
    assert (chat.tasks("fixed"), chat.actions) == ([("open", {"guests": 6})], [])
    assert chat.say("返回机器人 / 确认") == "订好了B1。"
    chat.say("确认")
    assert (chat.tasks("fixed"), chat.actions) == ([("done", {"guests": 6})], [("create", {"guests": 6})])


def test_with_a_fixed_id_it_keeps_what_astrbot_cuts(as_model):
    chat = as_model(NAMED, max_turns=4)
    chat.say("订座，四位")
    ramble(chat, 12)
    assert "四位" not in str(chat.wire.requests[-1]["messages"])
    assert (chat.say("确认"), chat.actions) == ("订好了B1。", [("create", {"guests": 4, "area": "露台"})])


def test_a_fixed_id_lets_one_customer_confirm_anothers_booking(as_model):
    """Which is why the docs warn against it."""
    chat = as_model(NAMED)
    chat.say("订座，四位")
    assert (chat.say("确认", "bob"), chat.actions) == ("订好了B1。", [("create", {"guests": 4})])

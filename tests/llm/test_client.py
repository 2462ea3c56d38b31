import asyncio
import json
import socket
import stat
import subprocess
import sys
import threading

import pytest
from fake_model import Answer, FakeModel

from gaikou import LLM, Bot, Documents, GaikouError, Model
from gaikou.llm import client

TRAIN = "订明天从杭州去上海的高铁，两个人"
THREE = '<commands><set task="1" slot="passengers">3</set></commands>'
KEY = "sk-0123456789abcdef"


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(client, "_FIRST_WAIT", 0.001)


def test_errors_that_may_pass_are_retried_with_their_reasons(chat, model):
    model.script = [Answer("slow down", status=429), Answer("overloaded", status=503), THREE]
    turn = chat(opening=TRAIN)("我妈也来")
    first, second = turn.trace.model[0]["retries"]
    assert (turn.route, first[:3], second[:3]) == ("llm", "429", "503")
    assert "overloaded" in second


@pytest.mark.parametrize(
    ("answer", "requests"),
    [
        (Answer(status=500), 3),
        (Answer(body=b"<html>gateway</html>"), 3),
        (Answer(status=429, headers={"Retry-After": "600"}), 1),
        *((Answer(status=status), 1) for status in (400, 401, 402, 403, 404)),
    ],
)
def test_retries_are_bounded_and_the_user_is_asked(chat, model, answer, requests):
    model.script = [answer]
    assert (chat(opening=TRAIN)("我妈也来").route, len(model.requests)) == ("clarify", requests)


def test_a_server_that_is_not_there(chat):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        turn = chat(opening=TRAIN, api_base=f"http://127.0.0.1:{unused.getsockname()[1]}/v1")("我妈也来")
    assert (turn.route, len(turn.trace.model[0]["retries"])) == ("clarify", 2)


@pytest.mark.parametrize("answer", [Answer(THREE, delay=20), Answer(THREE, trickle=20)])
def test_a_stalled_model_is_given_up_at_the_deadline(chat, model, answer):
    model.script = [answer]
    turn = chat(opening=TRAIN, timeout=0.5)("我妈也来")
    assert (turn.route, turn.tasks[0]["slots"]["passengers"]) == ("clarify", 2)
    assert [call["error"] for call in turn.trace.model] == ["no answer before the deadline"]


def test_later_jobs_get_only_what_is_left_of_the_turn(chat, model):
    model.script = [Answer(delay=20)]
    turn = chat(None, timeout=0.5)("帮我想个店名")
    assert [(call["job"], call["error"][:8]) for call in turn.trace.model] == [
        ("summarize", "no answe"),
        ("reply", "not sent"),
    ]


def routes(say, conversations):
    """Only the doubt is sent: a conversation's booking is not made twice."""
    return [say("我妈也来" if say.bot.export(it) else f"{TRAIN} / 我妈也来", it).route for it in conversations]


def test_an_outage_pauses_the_model_until_a_later_try_succeeds(chat, model, monkeypatch):
    model.script = [Answer(status=503)]
    say = chat(retries=0)
    routes(say, "abcd")
    assert len(model.requests) == client.CONVERSATIONS_TO_PAUSE
    assert "paused" in say("我妈也来", "a").trace.model[0]["error"]
    model.script, clock = [THREE], client.monotonic
    monkeypatch.setattr(client, "monotonic", lambda: clock() + client.PAUSE)
    assert routes(say, "ef") == ["llm", "llm"]


@pytest.mark.parametrize("failure", [Answer(delay=20), Answer(status=500)])
def test_failures_in_one_conversation_pause_nobody(chat, model, failure):
    model.script = [failure]
    say = chat(timeout=0.2, retries=0)
    routes(say, "aaaab")
    assert not any("paused" in (it["error"] or "") for it in say(f"{TRAIN} / 我妈也来", "c").trace.model)


def test_a_conversation_that_keeps_failing_does_not_prolong_a_pause(chat, model, monkeypatch):
    model.script = [*[Answer(status=503)] * 4, THREE]
    say, clock = chat(retries=0), client.monotonic
    routes(say, "abc")
    monkeypatch.setattr(client, "monotonic", lambda: clock() + client.PAUSE)
    assert routes(say, "ad") == ["clarify", "llm"]


def test_with_no_conversation_each_question_counts_as_one(model):
    model.script = [Answer(status=503)]
    documents = Documents({"政策": "运费由买家承担。"}, llm=model.llm(retries=0))
    for question in [*["运费谁出"] * 4, "运费多少", "运费贵吗", "运费退吗"]:
        documents.find(question)
    assert len(model.requests) == 6


def test_refused_prompts_do_not_pause_the_model_for_everyone(chat, model):
    model.script = [*[Answer("content filter", status=400)] * 4, THREE]
    assert routes(chat(), "abcde")[-1] == "llm"


def test_a_slow_call_holds_up_no_other_conversation(chat, model):
    both = threading.Barrier(2, timeout=20)
    model.script = [lambda _: (both.wait(), THREE)[1]]
    say = chat()

    async def talk():
        for name in "ab":
            say(TRAIN, name)
        return await asyncio.gather(*(say.bot.ahandle(name, "我妈也来", now="2026-03-04T10:00") for name in "ab"))

    assert [turn.route for turn in asyncio.run(talk())] == ["llm", "llm"]


def test_a_repeated_message_makes_no_second_call(chat, model):
    model.script = [THREE]
    say = chat(opening=TRAIN)
    assert say("我妈也来", message_id="m") == say("我妈也来", message_id="m")
    assert len(model.requests) == 1


def test_the_log_has_each_call_and_never_a_key(chat, model, tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("OTHER_API_KEY", "other-secret-value")
    echo = f"bad header {KEY} other-secret-value"
    model.script = [Answer(echo, status=500), THREE, Answer(f"wrong key {KEY[:9]}…", status=401)]
    say = chat(opening=TRAIN, api_key=KEY, log=(log := tmp_path / "calls.jsonl"))
    turns = [say("我妈也来"), say("我爸也来")]
    first, second = map(json.loads, log.read_text(encoding="utf-8").splitlines())
    assert model.requests[0]["authorization"] == f"Bearer {KEY}"
    assert (first["conversation"], first["turn"], first["answer"]) == ("c", 2, THREE)
    assert (first["prompt"], first["completion_tokens"]) == (model.requests[0]["messages"], len(THREE))
    assert (len(first["retries"]), second["error"]) == (1, "401: the key is missing or was refused: wrong key ***…")
    assert first["seconds"] > 0
    written = log.read_text(encoding="utf-8") + repr(turns) + caplog.text + repr(model.llm(api_key=KEY))
    assert KEY[:9] not in written
    assert "other-secret-value" not in written
    assert sys.platform == "win32" or stat.S_IMODE(log.stat().st_mode) == 0o600


def test_a_log_that_fails_later_costs_no_answer(chat, model, tmp_path, caplog):
    model.script = [THREE]
    say = chat(opening=TRAIN, log=(log := tmp_path / "calls.jsonl"))
    log.unlink()
    log.mkdir()
    assert say("我妈也来").route == "llm"
    assert "could not be logged" in caplog.text


def test_each_job_can_have_its_own_model(chat, model):
    model.script = ["<update><rewrite>起店名</rewrite></update>"]
    with FakeModel("<reply>叫青禾怎么样？</reply>") as other:
        say = chat(None, api_key=KEY, jobs={"reply": Model("openai/big", api_base=other.url, options={"top_p": 0.5})})
        assert say("帮我想个店名").reply == "叫青禾怎么样？"
    assert [(it["model"], it["top_p"]) for it in other.requests] == [("big", 0.5)]
    assert KEY not in other.requests[0]["authorization"]


@pytest.mark.parametrize(
    ("llm", "cause"),
    [
        (LLM("qwen-nine"), "names no provider"),
        (LLM("openai/x", api_base="localhost:8000"), "http://"),
        (LLM("openai/x", log="no/such/folder/calls.jsonl"), "cannot be written"),
    ],
)
def test_mistakes_show_at_load(llm, cause):
    with pytest.raises(GaikouError, match=cause):
        Bot.load("travel", llm=llm)


def test_without_a_model_litellm_is_not_even_imported():
    code = "import sys, gaikou; gaikou.Bot.load('travel').handle('a', '我妈也来'); sys.exit('litellm' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0

import socket

import pytest
from fake_model import Answer

GOOD = "<reply>您好</reply>"
KEY = "sk-0123456789abcdef"


@pytest.fixture
def check(gaikou, model):
    model.script = [GOOD]
    flags = ("--llm-model", "zai/glm-4.7", "--llm-api-base", model.url, "--llm-api-key", KEY, "--llm-timeout", "30")
    return lambda *more: gaikou("check", "--llm", *flags, *more)


def test_one_call_serves_all_jobs_of_a_model(check, model):
    result = check("--llm-options", '{"max_tokens": 50}')
    assert (result.status, result.err, [it["max_tokens"] for it in model.requests]) == (0, "", [50])
    assert result.out.startswith(f"zai/glm-4.7 (understand, summarize, reply, read) at {model.url}: answered in ")


def test_each_distinct_model_is_called_even_after_a_fault(check, model, monkeypatch):
    monkeypatch.setenv("GAIKOU_LLM_EMBED_API_BASE", model.url)
    model.script = [Answer("模型不存在", 400), GOOD]
    result = check("--llm-job", "reply=zai/big", "--llm-job", "embed=openai/encoder")
    assert (result.status, len(model.requests), len(model.embedding_requests)) == (1, 2, 1)
    assert "zai/big (reply)" in result.out and "openai/encoder (embed)" in result.out


@pytest.mark.parametrize(
    ("answer", "says"),
    [
        (Answer(f"bad key {KEY}", 401), "set GAIKOU_LLM_API_KEY"),
        (Answer("余额不足", 429), "balance is used up: 余额不足\n  To fix it, top it up"),
        (Answer("Not Found", 404), "ends in /v1"),
        (Answer(body=b"<html>welcome</html>"), "no model's API answers"),
        (Answer("", reasoning="嗯"), "thinking mode"),
        (Answer("overloaded", 503), "busy"),
        (Answer(GOOD, finish="length"), "cut off"),
        (Answer("您好"), "cannot be used"),
    ],
)
def test_a_fault_is_said_in_plain_words(check, model, answer, says):
    model.script = [answer]
    result = check()
    assert (result.status, len(model.requests), result.out) == (1, 1, "")
    assert says in result.err and KEY not in result.err


def test_an_address_that_nothing_listens_at(check):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        result = check("--llm-api-base", f"http://127.0.0.1:{unused.getsockname()[1]}/v1?key=hunter2")
    assert result.status == 1 and "cannot be reached" in result.err and "hunter2" not in result.err


@pytest.mark.parametrize(("delay", "timeout", "says"), [(1.1, "1", "too slow"), (20, "0.1", "no answer in 0.5 s")])
def test_a_slow_model(check, model, delay, timeout, says):
    model.script = [Answer(GOOD, delay=delay)]
    result = check("--llm-timeout", timeout)
    assert result.status == 1 and says in result.err


def test_thinking_and_a_retired_name_are_warnings(check, model):
    model.script = [Answer(GOOD, reasoning="嗯" * 50)]
    result = check("--llm-model", "deepseek/deepseek-reasoner")
    assert result.status == 0 and "it thinks" in result.out and "retired since 2026-07-24" in result.out


def test_a_domain_is_checked_too(check):
    assert check(".").out.startswith(".: no errors")
    result = check("missing")
    assert result.status == 1 and "answered in" in result.out


def test_nothing_is_sent_without_the_flag(gaikou, model):
    assert (gaikou("check", ".", "--llm-model", "openai/x", "--llm-api-base", model.url).status, model.requests) == (
        0,
        [],
    )


def test_nothing_to_check(gaikou):
    assert gaikou("check").status == 2
    result = gaikou("check", "--llm")
    assert result.status == 1 and "no model is set" in result.err
    assert "names no provider" in gaikou("check", "--llm", "--llm-model", "zhipu/glm-4.7").err

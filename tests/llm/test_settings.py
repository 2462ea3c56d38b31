import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from gaikou import LLM, Bot, GaikouError, Model
from gaikou.cli.app import app
from gaikou.llm.settings import model_for

TURNS = ["订明天从杭州去上海的高铁，两个人", "我妈也来"]
THREE = '<commands><set task="1" slot="passengers">3</set></commands>'


@pytest.fixture
def env(monkeypatch):
    def put(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(f"GAIKOU_LLM_{name}", value)

    return put


def test_the_environment_and_overrides(env):
    env(MODEL="openai/a", API_KEY=" k ", TIMEOUT="2.5", MASK="False", LOG="", READ_MODEL="off", REPLY_MODEL="openai/b")
    jobs = {"read": None, "reply": Model("openai/b")}
    assert LLM.from_env(retries=0, model=None) == LLM(
        "openai/a", api_key="k", timeout=2.5, retries=0, mask=False, jobs=jobs
    )


@pytest.mark.parametrize(
    ("name", "value"),
    [("TIMEOUT", "4s"), ("TIMEOUT", "0"), ("TIMEOUT", "nan"), ("RETRIES", "-1"), ("MASK", "maybe")],
)
def test_a_bad_setting_is_named(env, name, value):
    env(**{name: value})
    with pytest.raises(GaikouError, match=f"(?i){name}"):
        LLM.from_env()


def test_an_unknown_job_is_named():
    with pytest.raises(GaikouError, match="no job 'write'"):
        LLM(jobs={"write": "openai/a"})


def test_a_key_and_an_address_are_shared_only_within_a_provider():
    llm = LLM("openai/a", api_base="http://own", api_key="k", jobs={"reply": "openai/b", "read": "deepseek/c"})
    assert model_for(llm, "reply") == Model("openai/b", api_base="http://own", api_key="k")
    assert model_for(llm, "read") == Model("deepseek/c")


def test_a_bot_reads_the_environment_unless_it_is_given_settings(env, model):
    env(MODEL="openai/fake", API_BASE=model.url, TIMEOUT="30")
    model.script = [THREE]
    routes = [
        [bot.handle("a", it).route for it in TURNS][-1] for bot in (Bot.load("travel"), Bot.load("travel", llm=LLM()))
    ]
    assert routes == ["llm", "clarify"]


@pytest.mark.parametrize(
    ("flags", "route"), [([], "llm"), (["--no-llm"], "clarify"), (["--llm-job", "understand=off"], "clarify")]
)
def test_replay_flags(model, tmp_path, flags, route):
    model.script = [THREE]
    (cases := tmp_path / "cases.jsonl").write_text(json.dumps({"id": 1, "turns": [{"user": it} for it in TURNS]}))
    settings = ["--llm-model", "openai/fake", "--llm-api-base", model.url, "--llm-timeout", "30"]
    result = CliRunner().invoke(app, ["replay", "travel", str(cases), *settings, *flags])
    assert json.loads(result.stdout.splitlines()[-1])["route"] == route


def test_the_shell_shows_calls_and_prompts_and_exits_quietly(env, model):
    env(MODEL="openai/fake", API_BASE=model.url, TIMEOUT="30")
    model.script = [THREE]
    lines = "\n".join([*TURNS, "/prompt"])
    result = subprocess.run(
        [sys.executable, "-m", "gaikou", "shell"], input=lines, capture_output=True, encoding="utf-8"
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert "  model: understand (" in result.stdout
    assert model.prompts[0] in result.stdout


def test_without_a_general_model_a_key_goes_to_no_provider_of_several():
    assert model_for(LLM(api_key="k", jobs={"reply": "deepseek/x", "read": "dashscope/y"}), "read").api_key is None


def test_a_jobs_flag_keeps_that_jobs_address(env):
    env(REPLY_API_BASE="http://own")
    assert model_for(LLM.from_env(jobs={"reply": "openai/b"}), "reply").api_base == "http://own"


def test_openais_key_is_not_sent_to_another_address(chat, model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-openai")
    chat()(" / ".join(TURNS))
    assert model.requests[0]["authorization"] == "Bearer none"

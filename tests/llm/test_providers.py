"""What goes over the wire for each provider, and what is made of its errors. All requests go to a mock on loopback."""

import re
from pathlib import Path

import pytest
from fake_model import Answer

from gaikou import LLM, GaikouError, Model
from gaikou.llm import client, providers, wire
from gaikou.llm.calls import Request
from gaikou.llm.settings import model_for

KEY = "sk-0123456789abcdef"
USUAL = {"temperature": 0, "max_tokens": 1000}
DISABLED = {"thinking": {"type": "disabled"}}
BY_TEMPLATE = {"chat_template_kwargs": {"enable_thinking": False}}
DOCUMENTED = {
    "deepseek/deepseek-flash": USUAL | DISABLED,
    "dashscope/qwen3.7-flash": USUAL | {"enable_thinking": False},
    "zai/glm-4.7": USUAL | DISABLED,
    "moonshot/kimi-k2.6": {"max_tokens": 1000} | DISABLED,
    "volcengine/doubao-seed-2-1-lite-260915": USUAL | DISABLED,
    "ollama_chat/qwen3": {"options": {"temperature": 0, "num_predict": 1000}, "think": False},
    "hosted_vllm/Qwen/Qwen3-8B": USUAL | BY_TEMPLATE,
    "openai/Qwen/Qwen3-8B": USUAL | BY_TEMPLATE,
}
OTHERS = {
    "zai/glm-4.5": USUAL | DISABLED,  # litellm's table does not know that it thinks
    "zai/glm-5.3": USUAL | {"reasoning_effort": "low"},
    "moonshot/kimi-k3": {"max_tokens": 1000, "reasoning_effort": "low"},
    "moonshot/kimi-unlisted": {"max_tokens": 1000} | DISABLED,
}


@pytest.fixture(autouse=True)
def fresh(monkeypatch):
    monkeypatch.setattr(client, "_FIRST_WAIT", 0.001)
    monkeypatch.setattr(wire, "_refused_switch", set())
    for name in (*DOCUMENTED, "ollama"):
        for part in ("API_BASE", "BASE_URL", "API_KEY"):
            monkeypatch.delenv(f"{name.partition('/')[0].upper()}_{part}", raising=False)


@pytest.fixture
def connect(model):
    def connect(name, **settings):
        sender = client.Client(LLM(name, **{"api_base": model.url, "api_key": KEY, "timeout": 30, **settings}))
        return lambda user="a": sender.begin()(Request("reply", [{"role": "user", "content": "你好"}], user)).result()

    return connect


def arguments(request):
    return {key: it for key, it in request.items() if key not in ("model", "messages", "authorization", "stream")}


@pytest.mark.parametrize(("name", "sent"), (DOCUMENTED | OTHERS).items())
def test_a_name_and_a_key_are_enough(connect, model, name, sent):
    model.script = ["好"]
    assert connect(name)().answer == "好"
    (request,) = model.requests
    assert (request["model"], request["authorization"]) == (name.partition("/")[2], f"Bearer {KEY}")
    assert arguments(request) == sent


def test_the_docs_name_the_tested_models_and_none_is_retired():
    section = (Path(__file__).parents[2] / "docs/models.md").read_text(encoding="utf-8").split("\n## Providers")[1]
    assert set(re.findall(r"^\| [^|`]+ \| `(\S+/\S+)` \|", section.split("\n## ")[0], re.MULTILINE)) == {
        *DOCUMENTED,
        "openai/NAME",
    }
    assert not any(wire.listing(Model(it)).get("deprecation_date") for it in DOCUMENTED)


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("deepseek/x", "https://api.deepseek.com/beta"),
        ("dashscope/x", "https://dashscope.aliyuncs.com/compatible-mode/v1"),
        ("zai/x", "https://open.bigmodel.cn/api/paas/v4"),
        ("moonshot/x", "https://api.moonshot.cn/v1"),
        ("volcengine/x", "https://ark.cn-beijing.volces.com/api/v3"),
        ("ollama_chat/x", "http://localhost:11434"),
    ],
)
def test_default_addresses_are_on_the_mainland(name, address):
    assert wire.destination(Model(name)) == address


@pytest.mark.parametrize("provider", ["zai", "moonshot", "hosted_vllm"])
def test_the_providers_own_variable_wins_over_the_default(connect, model, monkeypatch, provider):
    monkeypatch.setenv(f"{provider.upper()}_API_BASE", model.url)
    assert wire.destination(Model(f"{provider}/x")) == model.url  # before anything is sent
    assert (connect(f"{provider}/x", api_base=None)().error, len(model.requests)) == (None, 1)


def test_the_default_address_is_the_one_that_is_used(connect, model, monkeypatch):
    monkeypatch.setitem(providers.facts("zai"), "address", model.url)
    monkeypatch.setattr("litellm.llms.zai.chat.transformation.ZAI_API_BASE", f"{model.url}/embeddings")
    assert (connect("zai/by-default", api_base=None)().error, len(model.requests)) == (None, 1)


def test_vllm_needs_an_address():
    with pytest.raises(GaikouError, match="needs the server's address"):
        wire.prepare(Model("hosted_vllm/x"), embeds=False)


@pytest.mark.parametrize(
    ("host", "sent"),
    [
        ("api.siliconflow.cn", USUAL | {"enable_thinking": False}),
        ("api.moonshot.cn", {"max_tokens": 1000} | DISABLED),
        ("open.bigmodel.cn", USUAL | DISABLED),
        ("api.openai.com", USUAL),
    ],
)
def test_an_openai_style_address_is_known_by_its_host(connect, model, monkeypatch, host, sent):
    monkeypatch.setitem(providers.facts("openai", f"https://{host}/v1"), "hosts", ["127.0.0.1"])
    connect("openai/Qwen/Qwen3-8B")()
    assert arguments(model.requests[0]) == sent


@pytest.mark.parametrize(
    ("options", "sent"),
    [
        ('{"extra_body": {"thinking": {"type": "enabled"}}}', USUAL | {"thinking": {"type": "enabled"}}),
        ('{"reasoning_effort": "high"}', USUAL | {"thinking": {"type": "enabled"}, "reasoning_effort": "high"}),
        ('{"reasoning_effort": null, "temperature": null, "stream": true}', {"max_tokens": 1000}),
        ('{"extra_body": {"top_k": 1}}', USUAL | DISABLED | {"top_k": 1}),
    ],
)
def test_options_from_the_environment_win(connect, model, monkeypatch, options, sent):
    monkeypatch.setenv("GAIKOU_LLM_OPTIONS", options)
    assert connect("deepseek/deepseek-flash", options=LLM.from_env().options)().error is None
    assert arguments(model.requests[0]) == sent


def test_a_job_has_options_of_its_own(monkeypatch):
    monkeypatch.setenv("GAIKOU_LLM_REPLY_OPTIONS", '{"temperature": 0.7}')
    llm = LLM.from_env(model="zai/a", options={"top_p": 1}, jobs={"reply": "zai/b"})
    assert model_for(llm, "reply").options == {"top_p": 1, "temperature": 0.7}


@pytest.mark.parametrize("text", [f"{{key: {KEY}}}", "[]", f'{{"extra_headers": "{KEY}"}}'])
def test_bad_options_are_named_and_not_quoted(monkeypatch, text):
    monkeypatch.setenv("GAIKOU_LLM_OPTIONS", text)
    with pytest.raises(GaikouError, match="GAIKOU_LLM_OPTIONS is not a JSON object") as error:
        LLM.from_env()
    assert KEY not in str(error.value)


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        ("dashscope/x", "The value of the enable_thinking parameter is restricted to True."),
        ("openai/x", "Unknown parameter: 'chat_template_kwargs'."),
        ("ollama_chat/gpt-oss", 'invalid think value: "none"'),
    ],
)
def test_a_refused_switch_is_left_out_from_then_on(connect, model, name, refusal):
    model.script = [Answer(refusal, status=400), "好"]
    ask = connect(name)
    assert [ask().answer, ask().answer] == ["好", "好"]
    assert ["think" in str(it) for it in model.requests] == [True, False, False]


@pytest.mark.parametrize("name", DOCUMENTED)
@pytest.mark.parametrize("status", [429, 500])
def test_our_bound_on_requests_holds(connect, model, name, status):
    model.script = [Answer("try later", status=status)]
    assert "try later" in connect(name)().error
    assert len(model.requests) == 3


@pytest.mark.parametrize(
    ("name", "answer", "says"),
    [
        ("deepseek/x", Answer("Insufficient Balance", 402), "balance is used up"),
        ("dashscope/x", Answer("Access denied", 400, code="Arrearage"), "balance is used up"),
        ("zai/x", Answer("余额不足或无可用资源包,请充值。", 429, code="1113"), "balance is used up"),
        ("moonshot/x", Answer("suspended due to insufficient balance", 429), "balance is used up"),
        ("volcengine/x", Answer("has an overdue balance", 403, code="AccountOverdueError"), "balance is used up"),
        ("openai/x", Answer("Sorry, your account balance is insufficient", 403), "balance is used up"),
        ("openai/x", Answer("real-name authentication is required", 403), "access was denied"),
        ("deepseek/x", Answer("Model Not Exist", 400), "no such model"),
        ("zai/x", Answer("模型不存在，请检查模型代码。", 400, code="1211"), "no such model"),
        ("volcengine/x", Answer("has not activated the model x", 404), "no such model"),
        ("hosted_vllm/x", Answer("The model `x` does not exist.", 404), "no such model"),
        ("ollama_chat/x", Answer("model 'x' not found", 404), "no such model"),
        ("openai/x", Answer("invalid temperature: only 1 is allowed for this model", 400), "an option was refused"),
        ("zai/x", Answer("令牌已过期", 401), "the key is missing or was refused"),
        ("deepseek/x", Answer("", finish="length", reasoning="嗯，用户"), "only reasoning"),
    ],
)
def test_a_lasting_fault_is_named_not_retried_and_pauses_the_model(connect, model, name, answer, says):
    model.script = [answer]
    ask = connect(name)
    first, *_, last = map(ask, "abcd")
    assert says in first.error and answer.text in first.error and "litellm" not in first.error
    assert (first.prompt_refused, len(model.requests), "paused" in last.error) == (False, 3, True)


@pytest.mark.parametrize("text", ["<think>嗯，用户", "<think>嗯</think>\n"])
def test_a_thought_in_the_text_is_no_answer(connect, model, text):
    model.script = [text]
    assert "only reasoning" in connect("openai/x")().error


@pytest.mark.parametrize(
    "text", ["Content Exists Risk", "inappropriate content: 我的余额不足", "maximum context length"]
)
def test_a_refused_prompt_is_no_fault_of_the_model(connect, model, text):
    model.script = [Answer(text, 400)]
    assert (connect("dashscope/x")().prompt_refused, len(model.requests)) == (True, 1)


@pytest.mark.parametrize("quoted", [KEY, "****cdef", "sk-01234***def", "sk-012...cdef", "密钥sk-0123456无效"])
def test_no_part_of_a_refused_key_is_repeated(connect, model, quoted):
    model.script = [Answer(f"Your api key: {quoted} is invalid", 401)]
    error = connect("deepseek/x")().error
    assert "is invalid" in error and not re.search("012|def", error)


@pytest.mark.parametrize("provider", ["deepseek", "zai", "moonshot", "dashscope", "volcengine", "hosted_vllm"])
def test_the_providers_own_key_is_sent_and_never_openais(connect, model, monkeypatch, provider):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    connect(f"{provider}/x", api_key=None)()
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", "its-own")
    connect(f"{provider}/x", api_key=None)()
    without, own = (it["authorization"] for it in model.requests)
    assert KEY not in without and own == "Bearer its-own"


@pytest.mark.parametrize("name", ["deepseek/x", "zai/x", "hosted_vllm/x"])
@pytest.mark.parametrize("finish", ["network_error", "insufficient_system_resource", "abort", "sensitive", "stop"])
def test_an_interrupted_answer_is_cut_off(connect, model, name, finish):
    model.script = [Answer("好", finish=finish)]
    assert connect(name)().cut_off == (finish != "stop")

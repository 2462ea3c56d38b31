import os
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from fake_model import Answer, FakeModel

from gaikou import LLM, GaikouError
from gaikou.llm.calls import Request
from gaikou.llm.client import Client
from gaikou.llm.proxies import _EMBED_WITH_A_HANDLER, _EMBED_WITH_A_SESSION
from gaikou.support.loopback import stays_on_machine


@pytest.fixture
def proxy(monkeypatch):
    """A proxy for plain HTTP gets the request as a server would, so the scripted server can stand for one."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with FakeModel("by proxy") as server:
        for name in ("http_proxy", "all_proxy"):
            monkeypatch.setenv(name, server.url.removesuffix("/v1"))
        yield server


def ask(name, address):
    send = Client(LLM(name, api_base=address, api_key="sk-secret", timeout=30, retries=0)).begin()
    return send(Request("read", [{"role": "user", "content": "你好"}])).result()


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
@pytest.mark.parametrize("provider", ["openai", "hosted_vllm", "deepseek", "dashscope", "zai", "anthropic"])
def test_a_model_on_loopback_is_not_proxied(proxy, model, provider, host):
    before = {name: value for name, value in os.environ.items() if "proxy" in name.lower()}
    ask(f"{provider}/x", model.url.replace("127.0.0.1", host))
    assert (len(model.requests), proxy.requests) == (1, [])
    assert {name: value for name, value in os.environ.items() if "proxy" in name.lower()} == before


def test_nor_is_one_on_ipv6(proxy):
    class OnIPv6(FakeModel):
        address_family = socket.AF_INET6

        def server_bind(self):
            self.server_address = ("::1", 0)
            super().server_bind()

    try:
        server = OnIPv6("direct")
    except OSError:
        pytest.skip("there is no IPv6")
    with server:
        assert ask("openai/x", f"http://[::1]:{server.server_port}/v1").answer == "direct"


def test_ollama_is_asked_nothing_through_the_proxy(proxy, model):
    model.script = [Answer(body=b'{"message": {"role": "assistant", "content": "direct"}, "done": true}')]
    code = (
        f"import gaikou; llm = gaikou.LLM('ollama_chat/x', api_base={model.url!r}, timeout=30);"
        "gaikou.Documents({'a': 'tea'}, llm=llm).find('tea')"
    )
    # A process of its own ends only after litellm's work in the background, and shows what is printed at exit.
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert (bool(model.requests), proxy.requests, done.stderr) == (True, [], "")


def test_another_host_is_proxied(proxy, model):
    model.script = ["direct"]
    assert [ask("deepseek/x", it).answer for it in ("http://model.invalid/v1", model.url)] == ["by proxy", "direct"]


def test_a_provider_that_cannot_be_kept_from_the_proxy_does_not_load(proxy, model, monkeypatch):
    with pytest.raises(GaikouError, match="no_proxy"):
        ask("azure/x", model.url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    ask("azure/x", model.url)
    assert (len(model.requests), proxy.requests) == (1, [])


def embed(name, address):
    llm = LLM(jobs={"embed": name}, api_base=address, api_key="sk-secret", timeout=30, retries=0)
    return Client(llm).begin()(Request("embed", [{"role": "input", "content": "你好"}])).result()


@pytest.mark.parametrize("provider", [*_EMBED_WITH_A_SESSION, *_EMBED_WITH_A_HANDLER])
def test_an_encoder_on_loopback_is_not_proxied_even_when_it_is_down(proxy, provider):
    with FakeModel("") as server:
        assert embed(f"{provider}/x", server.url).error is None
    assert embed(f"{provider}/x", server.url).error
    assert (server.embedded, proxy.embedded) == (["你好"], [])


def test_an_encoder_that_cannot_be_kept_from_the_proxy_does_not_load(proxy, model, monkeypatch):
    monkeypatch.setenv("OLLAMA_API_BASE", model.url)
    with pytest.raises(GaikouError, match="no_proxy"):
        embed("ollama/x", None)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    model.script = [Answer(body=b'{"embeddings": [[0, 2]], "prompt_eval_count": 1}')]
    monkeypatch.setattr(model, "answer", lambda _: model.script[0])
    assert embed("ollama/x", None).vectors.tolist() == [[0, 1]]


def test_which_addresses_are_loopback():
    own = ["127.0.0.2:80", "LOCALHOST", "localhost.", "a.localhost", "[::1]", "[::ffff:127.0.0.1]", "u:p@0.0.0.0"]
    others = ["10.0.0.1", "localhost.example.com", "127.0.0.1.example.com", "localhost@example.com"]
    assert [it for it in (*own, *others) if stays_on_machine(urlsplit(f"http://{it}/v1").hostname)] == own

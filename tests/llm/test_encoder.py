import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import numpy as np
import pytest
from fake_model import Answer, character_counts

from gaikou import LLM, GaikouError, Model
from gaikou.cli.models import _settings
from gaikou.domain import load_domain
from gaikou.effects.effect_runner import drive
from gaikou.evaluation.names import RULES_AND_MODEL
from gaikou.evaluation.strategies import Strategies
from gaikou.llm import domain_vectors
from gaikou.llm.calls import chat_calls, tokens_used
from gaikou.llm.client import Client
from gaikou.llm.consulting import Consultant
from gaikou.llm.settings import CHAT_JOBS, model_for, without_chat

TEXTS = [f"第{at}个问题{'呀' * (at % 7)}" for at in range(45)]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GAIKOU_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def client(model):
    return lambda **settings: Client(LLM(**{"jobs": {"embed": model.encoder}, "timeout": 30, **settings}))


def embed(client, texts, conversation="c", **more):
    consultant = Consultant(client.llm, conversation, **more)
    return drive(consultant.embed(texts), {}, client.begin()), consultant.records


def are_vectors_of(rows, texts):
    counts = np.array([character_counts(it) for it in texts])
    return rows.dtype == np.float32 and np.allclose(rows, counts / np.linalg.norm(counts, axis=1, keepdims=True))


def body(*rows):
    return Answer(body=json.dumps({"data": [{"index": at, "embedding": it} for at, it in rows]}).encode())


def test_a_chat_model_is_no_encoder(model):
    client = Client(model.llm())
    assert (client.encodes, client.vectors_of(TEXTS)(), embed(client, ["你好"])) == (False, None, (None, []))


@pytest.mark.parametrize("llm", [LLM(encoder="a/b"), LLM(jobs={"embed": "openai/e"})])
def test_an_encoder_is_no_chat_model(llm):
    assert not any(model_for(llm, it) for it in CHAT_JOBS)
    assert not Strategies(load_domain("travel"), llm).can_run(RULES_AND_MODEL)


def test_an_endpoint_shares_the_key_within_a_provider_and_no_chat_options():
    general = {"api_base": "http://own", "api_key": "k", "options": {"temperature": 1, "api_version": "2"}}
    same, other = (LLM("openai/a", **general, jobs={"embed": it}) for it in ("openai/e", "dashscope/e"))
    for llm in (same, without_chat(same)):
        assert model_for(llm, "embed") == Model("openai/e", **general | {"options": {"api_version": "2"}})
    assert model_for(other, "embed") == model_for(without_chat(other), "embed") == Model("dashscope/e")


def test_variables_and_flags(monkeypatch):
    monkeypatch.setenv("GAIKOU_ENCODER", "a/b")
    assert [_settings(encoder=it).encoder for it in (None, "c/d", "off")] == ["a/b", "c/d", None]
    for name, value in {"MODEL": "openai/e", "API_BASE": "http://own", "API_KEY": "k"}.items():
        monkeypatch.setenv(f"GAIKOU_LLM_EMBED_{name}", value)
    assert _settings(encoder="off").jobs == {"embed": Model("openai/e", api_base="http://own", api_key="k")}
    assert _settings(no_llm=True) == LLM(encoder="a/b")
    with pytest.raises(GaikouError, match="keep one"):
        _settings()


def test_a_turns_texts_are_masked_and_logged_and_never_cached(client, model, tmp_path, cache):
    texts = ["电话13812345678 A&B", "483920", "", "长" * 600]
    rows, records = embed(client(log=tmp_path / "log"), texts, last_reply="验证码是多少？")
    assert model.embedded == ["电话[PHONE_1] A&B", "[CODE_2]", "…", "长" * 500]
    assert are_vectors_of(rows, model.embedded)
    assert model.embedding_requests[0]["encoding_format"] == "float"
    assert records[0].items() <= json.loads((tmp_path / "log").read_text()).items()
    assert ("vectors" in records[0], records[0]["error"], cache.exists()) == (False, None, False)
    assert (chat_calls(records), tokens_used(records)["prompt_tokens"]) == ([], 0)


def test_rows_are_put_in_the_order_of_their_indexes(client, model):
    model.embedding_script = [body((1, [0, 2]), (0, [3, 0]))]
    assert embed(client(), ["一", "二"])[0].tolist() == [[1, 0], [0, 1]]


@pytest.mark.parametrize("second", [None, [float("nan"), 1], [1e999, 1], [0, 0], [1], [None, 1], "AAAA"])
def test_a_bad_answer_gives_none(client, model, second):
    model.embedding_script = [body((0, [1, 0]), *([(1, second)] if second else []))]
    rows, [call] = embed(client(retries=0), ["一", "二"])
    assert (rows, call["answer"], bool(call["error"])) == (None, None, True)


@pytest.mark.parametrize("provider", ["openai", "dashscope", "hosted_vllm"])
@pytest.mark.parametrize(("status", "retries", "sent"), [(500, 0, 1), (429, 1, 2), (401, 2, 1)])
def test_only_our_own_retries_are_made(client, model, provider, status, retries, sent):
    model.embedding_script = [Answer("no", status)]
    jobs = {"embed": Model(f"{provider}/e", api_base=model.url, api_key="sk-secret")}
    assert embed(client(jobs=jobs, retries=retries), ["一"])[0] is None
    assert len(model.embedding_requests) == sent


def test_the_deadline_and_the_pause_hold(client, model):
    model.embedding_script, slow = [Answer(trickle=20)], client(timeout=0.5)
    errors = [embed(slow, ["一"], it)[1][0]["error"] for it in "abcd"]
    assert ["deadline" in it for it in errors[:3]] + ["paused" in errors[3]] == [True] * 4


def test_only_new_texts_are_sent_in_batches_of_ten(client, model):
    texts = [*TEXTS, TEXTS[0]]
    assert are_vectors_of(client().vectors_of(texts)(), texts)
    assert sorted(len(it["input"]) for it in model.embedding_requests) == [5, 10, 10, 10, 10]
    assert are_vectors_of(client().vectors_of(["新的", *texts])(), ["新的", *texts])
    assert model.embedded[45:] == ["新的"]
    assert len(client().vectors_of([])()) == 0


def test_each_encoder_has_its_own_cache(client, model):
    others = [{"api_base": model.url + "/b"}, {"api_base": model.url, "options": {"user": "a"}}]
    for it in (Model("openai/a", api_base=model.url), *(Model("openai/b", **it) for it in others), model.encoder):
        client(jobs={"embed": it}).vectors_of(["一"])
    assert model.embedded == ["一"] * 4


@pytest.mark.parametrize("damage", ["garbage", "cut", "row"])
def test_a_damaged_cache_is_mended(client, model, cache, damage):
    client().vectors_of(TEXTS)
    [file] = cache.iterdir()
    if damage == "row":
        with closing(sqlite3.connect(file)) as connection, connection:
            connection.execute("UPDATE vectors SET vector = zeroblob(256)")
    else:
        file.write_bytes(b"garbage" * 999 if damage == "garbage" else file.read_bytes()[:5000])
    assert all(are_vectors_of(client().vectors_of(TEXTS)(), TEXTS) for _ in range(2))
    assert len(model.embedded) == 2 * len(TEXTS)


def test_an_unwritable_cache_is_one_warning(client, cache, caplog):
    cache.write_text("a file")
    assert are_vectors_of(client().vectors_of(TEXTS)(), TEXTS)
    assert caplog.text.count("GAIKOU_CACHE_DIR") == 1


def test_processes_share_the_cache(cache):
    code = (
        "import sys; from gaikou.llm.vector_cache import VectorCache as C\n"
        "for at in range(100): C(1).write({f'{sys.argv[1]}{at}': b'abcd', 'all': b'abcd'})\n"
        "assert len(C(1).read(f'{sys.argv[1]}{at}' for at in range(100))) == 100"
    )
    processes = [subprocess.Popen([sys.executable, "-c", code, it]) for it in "abc"]
    assert [it.wait() for it in processes] == [0, 0, 0]


def test_another_model_under_the_same_name(client, model):
    rows = (first := client()).vectors_of(["一"])
    model.encode = lambda text: character_counts(text, 8)
    assert (rows().shape, embed(first, ["二"])[0]) == ((1, 64), None)
    assert client().vectors_of(["一", "二"])().shape == (2, 8)


@pytest.mark.parametrize("outage", [Answer("down", 503), Answer(delay=30)])
def test_an_outage_at_load_is_made_up_for_later(client, model, monkeypatch, caplog, outage):
    monkeypatch.setattr(domain_vectors, "RETRY_AFTER", 1)
    model.embedding_script = [outage]
    rows = client(timeout=0.5, retries=0).vectors_of(TEXTS)
    model.embedding_script = [Answer()]
    assert (rows(), len(model.embedded), "will try again" in caplog.text) == (None, 30, True)
    end = time.monotonic() + 20
    while rows() is None and time.monotonic() < end:
        time.sleep(0.01)
    assert are_vectors_of(rows(), TEXTS)
    assert len(model.embedded) == 30 + len(TEXTS)

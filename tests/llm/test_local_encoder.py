import os
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest
from fake_model import character_counts

from gaikou import LLM, GaikouError
from gaikou.effects.effect_runner import drive
from gaikou.llm import local_encoder
from gaikou.llm.client import Client
from gaikou.llm.consulting import Consultant

MINILM = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
real = pytest.mark.skipif(
    not os.environ.get("GAIKOU_TEST_ENCODER"), reason="set GAIKOU_TEST_ENCODER=1 to download and run the model"
)


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("GAIKOU_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture
def stub(monkeypatch):
    """Stands for a loaded model. It notes its `texts`, and takes `delay` seconds."""

    def encode(texts, **_):
        model.texts += texts
        time.sleep(model.delay)
        return list(map(character_counts, texts))

    model = SimpleNamespace(encode=encode, texts=[], delay=0)
    monkeypatch.setattr(local_encoder, "_loaded", lambda *_: (model, []))
    return model


def embed(client, *texts):
    return drive(Consultant(client.llm).embed(texts), {}, client.begin())


def run(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    return done.returncode, done.stdout, done.stderr


def test_nothing_heavy_is_imported_until_it_is_used():
    assert run(
        "import sys, gaikou; from gaikou.llm.client import Client; assert Client(gaikou.LLM(encoder='a/b')).encodes;"
        "assert not {'torch', 'litellm', 'sentence_transformers'} & sys.modules.keys()"
    ) == (0, "", "")


def test_a_missing_extra_is_named(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    with pytest.raises(GaikouError, match=r"\[encoder\]"):
        Client(LLM(encoder=tmp_path)).vectors_of(["一"])


def test_a_changed_folder_is_another_encoder(stub, tmp_path):
    for text in ("一", "一"):
        Client(LLM(encoder=tmp_path)).vectors_of([text])
    (tmp_path / "weights").write_text("new")
    Client(LLM(encoder=tmp_path)).vectors_of(["一"])
    assert stub.texts == ["一", "一"]


def test_a_slow_or_failing_encoder_gives_none(stub):
    client = Client(LLM(encoder="a/b", timeout=0.3))
    assert embed(client, "一", "二").shape == (2, 64)
    stub.delay = "an error"
    assert embed(client, "一") is None
    stub.delay, start = 1.5, time.monotonic()
    assert (embed(client, "一"), time.monotonic() - start < 1.2) == (None, True)


@real
def test_the_real_model():
    client = Client(LLM(encoder=MINILM, timeout=30))
    rows = client.vectors_of(["怎么退款", "你们几点开门"])()
    assert (embed(client, "营业时间是什么", "我想把钱要回来") @ rows.T).argmax(1).tolist() == [1, 0]


@real
def test_a_real_folder_loads_and_prints_nothing(tmp_path):
    from sentence_transformers import SentenceTransformer

    SentenceTransformer(MINILM).save(str(tmp_path))
    code = "import gaikou, gaikou.llm.client as it; assert it.Client(gaikou.LLM(encoder={!r})).vectors_of('a')().size"
    assert [run(code.format(it)) for it in (MINILM, str(tmp_path))] == [(0, "", "")] * 2


@real
@pytest.mark.parametrize("folder", ["", "missing"])
def test_a_wrong_folder_is_named(tmp_path, folder):
    with pytest.raises(GaikouError, match="cannot be loaded"):
        Client(LLM(encoder=tmp_path / folder)).vectors_of(["一"])

"""The programs in examples/."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_embedding(capsys):
    runpy.run_path(EXAMPLES / "embed.py")
    out = capsys.readouterr().out
    assert "改为" in out and out.count("your booking system gets") == 1
    assert len((EXAMPLES / "embed.py").read_text("utf-8").splitlines()) <= 10


def test_the_web_app(monkeypatch):
    monkeypatch.setenv("GAIKOU_TOKEN", "staff")
    client = TestClient(runpy.run_path(EXAMPLES / "web_app.py")["app"], headers={"Authorization": "Bearer demo"})
    message = {"text": "我要退货", "id": "1", "order": "AB11111111"}
    first, again = (client.post("/chat", json=message).json() for _ in range(2))
    assert (
        first == again and "AB11111111" in first["replies"][0] and "不喜欢" in [it["title"] for it in first["buttons"]]
    )
    assert client.post("/chat", json=message | {"id": "2", "order": "?"}).status_code == 422
    assert client.get("/gaikou/v1/conversations/C001").status_code == 401
    assert client.get("/gaikou/v1/conversations/C001", headers={"Authorization": "Bearer staff"}).json()["tasks"]


@pytest.mark.parametrize("address", ["redis"], indirect=True)
def test_workers(address):
    out = subprocess.check_output([sys.executable, EXAMPLES / "workers.py", address], encoding="utf-8", timeout=180)
    assert [line.rpartition("人数")[2] for line in out.splitlines()] == ["1人", "2人", "3人", "4人"]

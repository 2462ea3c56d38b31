import io
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from gaikou.cli import main

DOMAIN = """\
name: shop
actions: actions.py
intents:
  book:
    label: 订座
    keywords: [订座, 位子]
    confirm: true
    action: book
    reply: 'booked {{ code }} for {{ context.customer }}'
    slots:
      date: {type: date, label: 日期, required: true}
      guests: {type: number, label: 人数, units: [人], required: true, ask: how many?, check: seats}
      photo: {type: attachment, label: 照片}
  ride:
    label: 叫车
    keywords: [叫车, 打车]
    confirm: true
    slots:
      date: {type: date, label: 日期, required: true}
"""
ACTIONS = """\
from gaikou import Refusal

def seats(call):
    if call.slots["guests"] == 9:
        raise Refusal("too many")
    if call.slots["guests"] == 8:
        raise OSError("the line\\nis down")

def book(call):
    return {"code": call.context.get("code", "B7")}
"""


@pytest.fixture(autouse=True)
def domain(tmp_path, monkeypatch):
    """The working folder holds this domain."""
    monkeypatch.chdir(tmp_path)
    Path("domain.yaml").write_text(DOMAIN, encoding="utf-8")
    Path("actions.py").write_text(ACTIONS, encoding="utf-8")
    return Path("domain.yaml")


@pytest.fixture
def edit(domain):
    def edit(old, new):
        text = domain.read_text(encoding="utf-8")
        assert old in text
        domain.write_text(text.replace(old, new), encoding="utf-8")

    return edit


@pytest.fixture
def gaikou(monkeypatch, capsys):
    """Runs the command in this process. `stdin` gives lines of bytes."""

    def gaikou(*arguments, stdin=()):
        monkeypatch.setattr(sys, "argv", ["gaikou", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=stdin, isatty=io.StringIO().isatty))
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        assert "Traceback" not in out + err
        return SimpleNamespace(status=stop.value.code, out=out, err=err)

    return gaikou

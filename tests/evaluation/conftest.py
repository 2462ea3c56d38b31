import json
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from gaikou.cli import main

CASES = """\
- id: change
  kind: replace
  now: 2026-03-04T10:00
  turns:
    - user: 订座，明天四位
      set: {book: {date: 2026-03-05, guests: 4}}
    - user: 改成六位
      set: {book: {guests: 6}}
    - user: 还是原来的
      set: {book: {guests: 4}}
    - user: 确认
      done: book
- id: mother
  kind: refine
  now: 2026-03-04T10:00
  turns:
    - user: 订座，两位
      set: {book: {guests: 2}}
    - user: 我妈也来
      hard: true
      set: {book: {guests: 3}}
"""


@pytest.fixture
def evaluate(tmp_path, monkeypatch, capsys):
    """Runs `gaikou eval` in this process, in a folder that holds the restaurant and its cases."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GAIKOU_LANG", "en")
    Path("tables.yaml").write_bytes((Path(__file__).parents[1] / "tables.yaml").read_bytes())
    Path("cases.yaml").write_text(CASES, encoding="utf-8")

    def evaluate(*arguments, domain="."):
        monkeypatch.setattr(sys, "argv", ["gaikou", "eval", domain, *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        assert "Traceback" not in out + err
        files = {it.stem: it.read_text("utf-8") for it in Path("gaikou-eval").glob("*.*")}
        lines = {key: [json.loads(it) for it in files.get(key, "").splitlines()] for key in ("turns", "prompts")}
        summary = json.loads(files.get("summary", "null"))
        return SimpleNamespace(
            status=stop.value.code, out=out, err=err, summary=summary, page=files.get("report"), **lines
        )

    return evaluate

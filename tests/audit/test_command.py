import json
import sys
from pathlib import Path

import pytest

from gaikou import Bot
from gaikou.cli import main

SOUND = {"id": "a", "messages": [{"role": "user", "content": "你好"}, {"role": "assistant", "content": "您好"}]}
FORGETFUL = {
    "id": "<b>",
    "messages": [
        {"role": "user", "content": "预算两千五<script>alert(1)</script>\x1b[2J"},
        {"role": "assistant", "content": "请问您的预算是多少？"},
    ],
}


@pytest.fixture
def audit(tmp_path, monkeypatch, capsys):
    """Runs the command on these lines, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(lines, *flags, source="log.jsonl"):
        text = "\n".join(it if isinstance(it, str) else json.dumps(it) for it in lines)
        Path("log.jsonl").write_text(text, encoding="utf-8")
        monkeypatch.setattr(sys, "argv", ["gaikou", "audit", source, *flags])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def test_a_json_line_for_each_conversation(audit):
    status, out, err = audit(
        [SOUND, FORGETFUL], "--json", "--constraint", "回答不超过5字", "--constraint", "语气要幽默"
    )
    first, second = map(json.loads, out.splitlines())
    assert (status, err, first["id"], first["overall_score"], first["findings"]) == (0, "", "a", 1, [])
    assert (second["overall_score"], second["quality_label"], second["unchecked"]) == (0.4, "需改进", ["语气要幽默"])
    assert [(it["defect"], it["message"]) for it in second["findings"]] == [("forgetting", 1), ("constraint", 1)]


def test_a_bad_line_is_named_and_the_rest_run(audit):
    status, out, err = audit(["{", "[]", {"id": "x", "messages": [{"role": "cat"}]}, "", {"messages": []}], "--json")
    assert (status, [json.loads(it)["id"] for it in out.splitlines()]) == (1, [5])
    assert [it.split(": ")[0] for it in err.splitlines()] == ["log.jsonl:1", "log.jsonl:2", "log.jsonl:3"]


@pytest.mark.parametrize(
    ("lines", "flags", "source", "cause"),
    [
        ([], [], "log.jsonl", "holds no conversations"),
        ([], [], "absent.jsonl", "cannot be read"),
        ([SOUND], ["--out", "log.jsonl"], "log.jsonl", "cannot be written"),
    ],
)
def test_errors(audit, lines, flags, source, cause):
    status, out, err = audit(lines, *flags, source=source)
    assert (status, out) == (1, "")
    assert cause in err


def test_the_report_keeps_text_as_text(audit):
    status, out, _ = audit([SOUND, FORGETFUL], "--out", "report")
    page = Path("report/report.html").read_text(encoding="utf-8")
    summary = json.loads(Path("report/summary.json").read_text(encoding="utf-8"))
    assert (status, summary["findings"]["forgetting"], summary["overall_score"]) == (0, 1, 0.85)
    assert "message 1, forgetting: 请问您的预算是多少？" in out
    assert "\x1b" not in out
    assert "<script>" not in page
    assert "&lt;script&gt;" in page
    assert "with no NLI model" in page
    assert len(Path("report/audit.jsonl").read_text(encoding="utf-8").splitlines()) == 2


def test_a_store_in_place_of_the_log(audit, tmp_path):
    address = f"sqlite:///{tmp_path}/gaikou.db"
    bot = Bot.load(Path(__file__).parents[1] / "shop.yaml", store=address)
    bot.handle("c1", "你好")
    bot.close()
    status, out, _ = audit([], "--json", "--constraint", "不超过一个字", source=address)
    line = json.loads(out)
    assert (status, line["id"], line["turn_count"], line["instruction_adherence"]) == (0, "shop:c1", 1, 0)

import json
import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from fake_model import Answer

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
    monkeypatch.delenv("GAIKOU_LANG", raising=False)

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
        ([], [], "gaikou.db", "sqlite:///gaikou.db"),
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
    assert "没有用语义模型" in page
    assert len(Path("report/audit.jsonl").read_text(encoding="utf-8").splitlines()) == 2


def test_a_store_in_place_of_the_log(audit, tmp_path):
    address = f"sqlite:///{tmp_path}/gaikou.db"
    bot = Bot.load(Path(__file__).parents[1] / "shop.yaml", store=address)
    bot.handle("c1", "你好")
    bot.close()
    status, out, _ = audit([], "--json", "--constraint", "不超过一个字", source=address)
    line = json.loads(out)
    assert (status, line["id"], line["turn_count"], line["instruction_adherence"]) == (0, "shop:c1", 1, 0)


def test_a_line_that_was_cut_inside_a_character_costs_no_other(audit):
    line = json.dumps(SOUND, ensure_ascii=False).encode()
    Path("cut.jsonl").write_bytes(b"\n".join([line, line[:-5], line]))
    status, out, err = audit([], "--json", source="cut.jsonl")
    assert (status, len(out.splitlines())) == (1, 2)
    assert err.startswith("cut.jsonl:2: the line is not UTF-8")


@pytest.mark.parametrize("document", [SOUND, [SOUND, FORGETFUL]])
def test_indented_json_is_refused_once(audit, document):
    status, _, err = audit([json.dumps(document, indent=2)])
    assert status == 1
    assert err.splitlines() == ["log.jsonl: this is one JSON value over many lines; write one conversation a line"]


def test_a_chat_with_no_reply_raises_no_mean(audit):
    _, out, _ = audit([FORGETFUL, {"messages": SOUND["messages"][:1]}], "--out", "report")
    summary = json.loads(Path("report/summary.json").read_text(encoding="utf-8"))
    assert (summary["unanswered"], summary["overall_score"], summary["labels"]["优秀"]) == (1, 0.7, 0)
    assert "1 had no reply" in out
    assert audit([{"messages": []}], "--out", "report")[0] == 0


def test_the_report_replaces_neither_its_log_nor_a_better_report(audit):
    audit([SOUND], "--out", "report")
    before = {it: it.read_bytes() for it in Path("report").iterdir()}
    assert "would replace it" in audit([], "--out", "report", source="report/audit.jsonl")[2]
    assert audit(["{"], "--out", "report")[0] == 1
    assert {it: it.read_bytes() for it in Path("report").iterdir()} == before


def test_another_database_is_left_as_it_was(audit):
    with closing(sqlite3.connect("other.db")) as db:
        db.execute("CREATE TABLE orders (id)")
    before = Path("other.db").read_bytes()
    assert "no such store" in audit([], source="sqlite:///other.db")[2]
    assert Path("other.db").read_bytes() == before


def test_a_damaged_conversation_is_named_and_the_rest_run(audit):
    bot = Bot.load(Path(__file__).parents[1] / "shop.yaml", store="sqlite:///gaikou.db")
    for name in "ab":
        bot.handle(name, "你好")
    bot.close()
    with closing(sqlite3.connect("gaikou.db")) as db, db:
        db.execute("UPDATE gaikou_entries SET entry = x'7b' WHERE key = 'shop:a'")
    status, out, err = audit([], "--json", source="sqlite:///gaikou.db")
    assert (status, json.loads(out)["id"]) == (1, "shop:b")
    assert err.startswith("conversation shop:a: the stored conversation is damaged")


@pytest.mark.parametrize("name", ["report.html", "summary.json", "audit.jsonl"])
def test_a_file_of_the_users_own_is_not_replaced(audit, name):
    Path(name).write_text(json.dumps(SOUND))
    status, out, err = audit([SOUND], "--out", ".")
    assert (status, out, Path(name).read_text()) == (1, "", json.dumps(SOUND))
    assert f"{name} was not written by `gaikou audit`" in err


def test_its_own_report_is_replaced(audit):
    assert [audit([it], "--out", "report")[0] for it in (SOUND, FORGETFUL)] == [0, 0]
    assert sorted(it.name for it in Path("report").iterdir()) == ["audit.jsonl", "report.html", "summary.json"]
    assert json.loads(Path("report/audit.jsonl").read_bytes())["id"] == "<b>"


def test_an_id_stays_on_its_line(audit):
    out = audit([FORGETFUL | {"id": "a\r\nforged\x85\u2028"}])[1]
    assert out.startswith("a\\r\\nforged\\x85\\u2028  0.70")


def chat(*texts):
    return {"messages": [{"role": ("user", "assistant")[at % 2], "content": it} for at, it in enumerate(texts)]}


def report_text():
    """What a reader sees of the page, with a space between its parts."""
    body = Path("report/report.html").read_text("utf-8").partition("<body>")[2]
    return " ".join(re.sub("<[^>]+>", " ", body).split())


def test_the_report_is_in_chinese_unless_english_is_asked_for(audit, monkeypatch):
    lines = [chat("预算两千五", "请问您的预算是多少？"), chat("在吗")]
    out = audit(lines, "--out", "report", "--constraint", "不超过5字，语气要幽默")[1]
    assert "又问了一遍，顾客已经说过：预算两千五" in report_text() and not re.search("[A-Za-z]", report_text())
    stored = Path("report/audit.jsonl").read_bytes()
    monkeypatch.setenv("GAIKOU_LANG", "en")
    assert audit(lines, "--out", "report", "--constraint", "不超过5字，语气要幽默")[1] == out
    assert "asks for what the user had given" in report_text() and Path("report/audit.jsonl").read_bytes() == stored
    audit(lines, "--out", "report", "--lang", "zh")
    assert "客服对话质检报告" in report_text()
    assert audit(lines, "--lang", "fr")[0] == 2


def test_the_scores_come_before_the_notices(audit):
    audit([SOUND, *["[]"] * 30], "--out", "report", "--constraint", "语气要幽默")
    text = report_text()
    assert text.index("有 30 条注意事项") < text.index("总分 1.00") < text.index("语气要幽默")
    assert text.index("总分 1.00") < text.index("log.jsonl 第 2 行：每行应该是一段对话")


def test_each_constraint_is_counted_as_kept_broken_or_unchecked(audit):
    lines = [chat("在吗", "在的"), chat("在吗", "好"), chat("在吗", "在的", "哪里便宜", "去京东看看吧")]
    audit(lines, "--out", "report", "--constraint", "不超过5字，不要提京东")
    assert "要求 遵守 违反 未检查 不超过5字 2 1 0 不要提京东 0 1 2" in report_text()


def test_the_labels_have_a_key(audit):
    audit([SOUND], "--out", "report")
    assert "优秀 总分 0.8 及以上 良好 总分 0.6 及以上 需改进 总分低于 0.6" in report_text()
    assert "前后矛盾 同一件事，前后说法不一样" in report_text()


@pytest.mark.parametrize(
    ("answer", "said"), [(Answer("bad key", 401), "错误码 401，密钥没填或不正确"), ("好", "格式不对，应该有且只有一个")]
)
def test_a_models_failure_is_shown(audit, model, answer, said):
    model.script = [answer]
    flags = ["--llm-model", "openai/fake", "--llm-api-base", model.url, "--llm-timeout", "30"]
    audit([SOUND], "--out", "report", "--constraint", "语气要幽默", *flags)
    assert "大模型有 1 次没能给出可用的结果" in report_text() and said in report_text()


def test_a_report_with_no_generator_is_known_by_its_title(audit):
    Path("report").mkdir()
    Path("report/report.html").write_text("""<meta content="default-src 'none'"><title>Conversation audit</title>""")
    assert audit([SOUND], "--out", "report")[0] == 0 and "客服对话质检报告" in report_text()

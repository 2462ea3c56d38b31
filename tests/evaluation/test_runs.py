"""Comparing runs of `gaikou eval`, and the folder that holds them."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from fake_model import Answer

from gaikou.cli import main
from gaikou.evaluation.running import Journal, Result

STORED = Path(__file__).with_name("stored_run")  # of the fixture's cases, by the first release; never written again
THANKS = ("    - user: 我妈也来", "    - 谢谢\n    - user: 我妈也来")
LIMIT = ("required: true, check", "max: 5, required: true, check")


def edit(file, old, new):
    text = Path(file).read_text("utf-8")
    assert old in text
    Path(file).write_text(text.replace(old, new), encoding="utf-8")


def changes(run, strategy="rules"):
    since = run.summary["earlier"]["strategies"][strategy]
    return since["broken"], since["fixed"]


def contents(folder):
    return {it.name: it.read_bytes() for it in Path(folder).iterdir() if it.is_file()}


@pytest.fixture
def command(evaluate, monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["gaikou", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    Path("log.jsonl").write_text(json.dumps({"messages": [{"role": "assistant", "content": "您好"}]}))
    return run


@pytest.mark.parametrize("stored", [False, True])
@pytest.mark.parametrize(
    "change",
    [
        THANKS,
        ("    - user: 订座，两位\n      set: {book: {guests: 2}}\n", ""),
        (
            "    - user: 改成六位\n      set: {book: {guests: 6}}\n",
            "    - user: 改成六位\n      set: {book: {guests: 7}}\n",
        ),
        ("    - user: 还是原来的", "    - {user: 改成八位, set: {book: {guests: 8}}}\n    - user: 还是原来的"),
        ("user: 我妈也来", "user: 改成三位"),
    ],
)
def test_an_edit_to_the_cases_breaks_and_fixes_nothing(evaluate, change, stored):
    shutil.copytree(STORED, "gaikou-eval") if stored else evaluate()
    edit("cases.yaml", *change)
    run = evaluate()
    assert (changes(run), run.summary["earlier"]["same_turns"]) == (([], []), False)
    assert "not compared: " in run.out


def test_another_clock_breaks_nothing(evaluate):
    evaluate()
    edit("cases.yaml", "now: 2026-03-04T10:00", "now: 2026-03-06T10:00")
    run = evaluate()
    assert "change#1" in run.summary["failures"] and changes(run) == ([], [])


def test_a_turn_that_the_bot_now_fails_is_found_past_an_inserted_one(evaluate):
    evaluate()
    edit("cases.yaml", "    - user: 改成六位", "    - 稍等\n    - user: 改成六位")
    edit("tables.yaml", *LIMIT)
    assert changes(evaluate())[0][0] == "change#3"


def test_the_same_bot_is_known_again_in_another_process_and_folder(evaluate):
    first = evaluate().summary["bot"]
    Path("copy").mkdir()
    for name in ("tables.yaml", "cases.yaml"):
        shutil.copy(name, "copy")
    subprocess.run([sys.executable, "-m", "gaikou", "eval", "copy", "--out", "other"], check=True, capture_output=True)
    assert json.loads(Path("other/summary.json").read_bytes())["bot"] == first


def test_conversations_are_paired_though_their_default_ids_shift(evaluate):
    edit("cases.yaml", "- id: change\n  kind", "- kind")
    edit("cases.yaml", "- id: mother\n  kind", "- kind")
    evaluate()
    edit("cases.yaml", "- kind: replace", "- turns: [你好, 谢谢]\n- kind: replace")
    edit("tables.yaml", *LIMIT)
    broken, fixed = changes(evaluate())
    assert (broken[0], fixed) == ("cases-002#2", [])


@pytest.mark.parametrize("kept", [["summary.json"], ["summary.json", "turns.jsonl"]])
def test_a_stored_run_is_still_compared(evaluate, kept):
    Path("old").mkdir()
    for name in kept:
        shutil.copy(STORED / name, "old")
    edit("tables.yaml", *LIMIT)
    run = evaluate("--compare", "old")
    assert (changes(run)[0][0], run.summary["earlier"]["same_turns"]) == ("change#2", True)


def test_turns_that_got_no_answer_are_not_broken(evaluate, model):
    flags = [
        "--llm-model",
        "openai/fake",
        "--llm-api-base",
        model.url,
        "--llm-timeout",
        30,
        "--strategy",
        "rules+model",
    ]
    model.script = ['<commands><set task="1" slot="guests">3</set></commands>']
    assert evaluate(*flags).summary["failures"] == {}
    model.script = [Answer("no", 404)]
    run = evaluate(*flags)
    assert run.summary["failures"] and changes(run, "rules+model") == ([], [])


def test_audit_and_eval_keep_out_of_each_others_folders(command):
    shutil.copytree(STORED, "run")
    assert command("audit", "log.jsonl", "--out", "audited")[0] == 0
    before = contents("run"), contents("audited")
    status, _, err = command("audit", "log.jsonl", "--out", "run")
    assert status == 1 and "holds a run of `gaikou eval`" in err
    status, _, err = command("eval", ".", "--out", "audited")
    assert status == 1 and "holds a run of `gaikou audit`" in err
    assert (contents("run"), contents("audited")) == before


@pytest.mark.parametrize("name", ["turns.jsonl", "prompts.jsonl", "unfinished.jsonl"])
def test_cases_by_the_name_of_a_result_are_not_replaced(command, name):
    Path(name).write_text(line := json.dumps({"id": "a", "turns": [{"user": "你好", "state": []}]}))
    status, _, err = command("eval", ".", name, "--out", ".")
    assert (status, Path(name).read_text()) == (1, line) and "was not written by `gaikou eval`" in err


def test_another_domains_run_is_kept_and_compared_with_later(evaluate):
    evaluate()
    before = contents("gaikou-eval")
    edit("tables.yaml", "name: tables", "name: other")
    assert "is now in" in evaluate().out and contents("gaikou-eval/other-domains/tables") == before
    edit("tables.yaml", "name: other", "name: tables")
    edit("tables.yaml", *LIMIT)
    assert changes(evaluate())[0][0] == "change#2"


def test_a_run_leaves_what_another_has_yet_to_finish(evaluate):
    Path("gaikou-eval").mkdir()
    path = Path("gaikou-eval/unfinished.jsonl")
    for key, strategy, domain in [("a", "history", "tables"), ("b", "rules", "other"), ("c", "rules", "tables")]:
        Journal(path).add(Result(key, strategy, "x", "other", [], domain=domain))
    assert (evaluate().status, list(Journal(path).results)) == (0, ["a", "b"])


def test_rounding_does_not_meet_a_bound_of_all_or_none(evaluate, monkeypatch):
    monkeypatch.setattr("gaikou.evaluation.scoring.round", lambda share, _: 100.0 if share > 50 else 0.0, raising=False)
    run = evaluate("--fail-under", "rewrite=100", "--fail-under", "100")
    assert (run.status, run.err) == (1, "rewrite is 100 only when rounded, and is under 100\n")


def test_an_id_stays_on_its_line(command):
    case = {"id": "a\nforged", "turns": [{"user": "订座", "state": []}]}
    bad = {"id": "b", "results": {"x\nforged": 1}, "turns": [{"user": "你好"}]}
    Path("c.jsonl").write_text("\n".join(map(json.dumps, [case, case, bad])))
    for name in ("eval", "replay"):
        _, out, err = command(name, ".", "c.jsonl")
        assert "a\\nforged" in out and "\\nforged" in err and "\nforged" not in out + err

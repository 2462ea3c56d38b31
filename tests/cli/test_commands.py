import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from gaikou.domain import json_schema

CASE = {"id": "a", "now": "2026-03-02T10:00:00+08:00", "turns": [{"user": "订座明天"}, {"user": "4人"}]}
CUE = """\
cues:
  - name: scrap
    means: drop
    words: [作罢]
    examples:
      - 订座作罢
      - {example}
    counter_examples: [{counter_example}]
intents:"""


def write_cases(*lines, end="\n", encoding="utf-8"):
    text = "".join((line if isinstance(line, str) else json.dumps(line)) + end for line in lines)
    Path("cases.jsonl").write_bytes(text.encode(encoding))


def parsed(result):
    return [json.loads(line) for line in result.out.splitlines()]


def test_version(gaikou):
    assert gaikou("--version").out == f"gaikou {version('gaikou')}\n"


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_loads_no_engine(flag):
    run = subprocess.run([sys.executable, "-X", "importtime", "-m", "gaikou", flag], capture_output=True, text=True)
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert run.returncode == 0
    assert "typer" in loaded
    assert not loaded & {"spacy", "jieba", "pydantic", "prompt_toolkit", "gaikou.pipeline.engine"}


def test_output_is_utf8_in_any_locale_and_a_closed_pipe_is_quiet():
    command, env = [sys.executable, "-m", "gaikou", "schema"], os.environ | {"PYTHONIOENCODING": "ascii"}
    assert "明天" in subprocess.run(command, capture_output=True, env=env).stdout.decode("utf-8")
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (1, b"")


def test_a_checkout_without_the_package_says_how_to_install():
    script = Path(__file__).parents[2] / "cli.py"
    run = subprocess.run([sys.executable, "-I", "-S", script, "shell"], capture_output=True, text=True)
    assert run.returncode == 1
    assert "pip install -e ." in run.stderr


def test_replay_prints_a_line_for_each_turn(gaikou):
    Path("actions.py").write_text("raise SystemExit('a replay must not import this')")
    write_cases(CASE, "", CASE, end="\r\n", encoding="utf-8-sig")
    result = gaikou("replay", ".", "cases.jsonl", "--no-llm")
    first, second = ("a", 1, {"date": "2026-03-03"}), ("a", 2, {"date": "2026-03-03", "guests": 4})
    assert [(it["id"], it["turn"], it["tasks"][0]["slots"]) for it in parsed(result)] == [first, second] * 2
    assert {"route", "reply", "rewrite", "options", "events"} <= parsed(result)[0].keys()
    assert (result.status, result.err) == (0, "")


def test_replay_names_bad_lines_and_runs_the_rest(gaikou):
    write_cases("{oops", "", CASE | {"now": "9999-12-31T23:59-12:00"}, CASE | {"id": "\ud800\x1b"})
    result = gaikou("replay", ".", "cases.jsonl")
    assert result.status == 1
    assert result.err.startswith("cases.jsonl:1: not JSON")
    assert "cases.jsonl:3: the replay failed" in result.err
    assert [(it["id"], it["turn"]) for it in parsed(result)] == [("\ud800\x1b", 1), ("\ud800\x1b", 2)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["replay", ".", "none.jsonl"], "none.jsonl: cannot be read"),
        (["replay", ".", "cases.jsonl"], "not UTF-8"),
        (["replay", ".", os.devnull], "holds no conversations"),
        (["replay", "no\x1b[2J", "cases.jsonl"], r"no\x1b[2J: there is no such file"),
        (["shell", "nowhere"], "nowhere: there is no such file"),
        (["shell", ".", "--now", "soon"], "'soon' is not a time"),
        (["shell", ".", "--context", "{"], "not JSON"),
        (["shell", ".", "--context", "[]"], "give an object"),
        (["init", "actions.py"], "actions.py: cannot be written"),
    ],
)
def test_a_mistake_gives_its_cause(gaikou, arguments, cause):
    write_cases(CASE, encoding="utf-16")
    result = gaikou(*arguments)
    assert result.status != 0
    assert cause in result.err
    assert result.out == ""


def test_check_lists_every_error(gaikou, edit):
    edit("confirm:", "confrim:")
    result = gaikou("check", ".")
    assert (result.status, result.out) == (1, ".: 2 errors, no warnings\n")
    assert "domain.yaml:7: `confrim`" in result.err
    assert "domain.yaml:17: `confrim`" in result.err


def test_check_passes_with_warnings(gaikou, edit):
    edit("check: seats", "check: places")
    edit("label: 照片", "aliases: [照片]")
    result = gaikou("check", ".")
    assert (result.status, result.err) == (0, "")
    assert "domain.yaml:12: the check `places` is not defined" in result.out
    assert "domain.yaml:13: the slot `photo` has no label" in result.out
    assert result.out.endswith(".: no errors, 2 warnings\n")


def test_check_reports_actions_that_do_not_import(gaikou):
    Path("actions.py").write_text("\n1 / 0")
    result = gaikou("check", ".")
    assert (result.status, result.out) == (1, ".: 1 error, no warnings\n")
    assert "actions.py:2: importing `actions.py` failed: ZeroDivisionError" in result.err


def test_check_passes_cues_that_fit_their_examples(gaikou, edit):
    edit("intents:", CUE.format(example="叫车作罢", counter_example="明天订座"))
    assert gaikou("check", ".").out == ".: no errors, no warnings\n"


def test_check_fails_cues_that_do_not(gaikou, edit):
    edit("intents:", CUE.format(example="明天订座", counter_example="叫车作罢"))
    result = gaikou("check", ".")
    assert result.status == 1
    assert "domain.yaml:9: the example `明天订座` does not fire the cue `scrap`" in result.err
    assert "domain.yaml:10: the counter-example `叫车作罢` fires the cue `scrap` on `作罢`" in result.err


def test_init_writes_a_domain_that_holds_the_conversation_it_suggests(gaikou):
    assert "gaikou shell 'my bot'" in gaikou("init", "my bot").out
    lines = Path("my bot/domain.yaml").read_text(encoding="utf-8").splitlines()
    assert lines[0] == "# yaml-language-server: $schema=domain.schema.json"
    assert json.loads(Path("my bot/domain.schema.json").read_text(encoding="utf-8")) == json_schema()
    assert gaikou("check", "my bot").out == "my bot: no errors, no warnings\n"
    suggested = [line[1:].encode() for line in lines if line.startswith("#   ")]
    assert "已为您订好3月3日19:00的6人位" in gaikou("shell", "my bot", "--now", "2026-03-02", stdin=suggested).out


def test_init_overwrites_nothing(gaikou, domain):
    before = domain.read_bytes()
    result = gaikou("init")
    assert result.status == 1
    assert "domain.yaml is already there" in result.err
    assert domain.read_bytes() == before
    assert not Path("domain.schema.json").exists()


def test_schema(gaikou):
    assert json.loads(gaikou("schema").out) == json_schema()

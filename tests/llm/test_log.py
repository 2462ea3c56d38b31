import json
import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from gaikou import LLM, GaikouError
from gaikou.llm import log
from gaikou.llm.calls import Request, Response
from gaikou.llm.client import Client
from gaikou.llm.log import CallLog

# As version 0.1.0 wrote it.
OLD_LINE = (
    '{"time": "2026-03-04T02:00:00.000+00:00", "conversation": "NAME", "turn": 2, "job": "understand", '
    '"prompt": [{"role": "user", "content": "<message>我妈也来</message>"}], "model": "openai/x", "answer": "", '
    '"cut_off": false, "error": null, "prompt_refused": false, "prompt_tokens": 9, "completion_tokens": 0, '
    '"seconds": 0.1, "retries": []}\n'
)
WORKER = """
import sys
from gaikou.llm.calls import Request, Response
from gaikou.llm.log import CallLog
calls, name = CallLog(sys.argv[1]), sys.argv[2]
for turn in range(300):
    for conversation in (name, f"{name}-gone"):
        calls.add(Request("read", [], conversation, turn), Response())
    if turn % 20 == 19:
        calls.forget(f"{name}-gone")
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "calls.jsonl"


def add(path, conversation, text="你好", turn=0):
    CallLog(path).add(Request("read", [{"role": "user", "content": text}], conversation, turn), Response())


def logged(path):
    return [(it["conversation"], it["turn"]) for it in map(json.loads, path.read_bytes().splitlines())]


def is_private(path):
    return sys.platform == "win32" or stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_conversation_is_removed_and_the_log_goes_on(chat, model, path):
    model.script = ["<commands><unsure/></commands>"]
    say = chat(log=path)
    for name in "aba":
        say("订明天从杭州去上海的高铁，两个人 / 我妈也来", name)
    say.bot.delete("a")
    say("我妈也来", "b")
    assert logged(path) == [("b", 2), ("b", 3)]
    assert all(map(is_private, path.parent.glob("*calls*")))


@pytest.mark.parametrize("name", ["a", "张三", 'a", "b', "a\nb\u2028", "a\\", "\ud800"])
def test_only_that_very_id_is_removed(path, name):
    for it in (name, f"{name}1", f"1{name}"):
        add(path, it, f'"conversation": "{name}",')
    Client(LLM(log=path)).forget(name)
    assert logged(path) == [(f"{name}1", 0), (f"1{name}", 0)]


def test_with_no_log_nothing_happens(path):
    Client(LLM()).forget("a")
    Client(LLM(log=path)).forget("a")
    assert not list(path.parent.iterdir())


def test_an_old_log_with_lines_that_a_full_disk_cut_short(path):
    a, b = (OLD_LINE.replace("NAME", it).encode() for it in "ab")
    path.write_bytes(a + b + a[:153] + b + b[:153] + a + a[:153])
    path.chmod(0o644)
    Client(LLM(log=path)).forget("a")
    assert (path.read_bytes(), is_private(path)) == (b + b + b[:153] + b"\n", True)


def test_a_file_that_others_could_read_is_made_private(model, path):
    path.touch()
    path.chmod(0o644)
    Client(model.llm(log=path))
    assert is_private(path)


def test_a_link_is_followed(path):
    (link := path.with_name("link")).symlink_to(path)
    add(link, "a")
    add(link, "b")
    CallLog(link).forget("a")
    assert (link.is_symlink(), logged(path)) == (True, [("b", 0)])


def test_a_failure_is_raised_and_loses_nothing(path, monkeypatch):
    add(path, "a")
    add(path, "b")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(GaikouError, match="No space left"):
        CallLog(path).forget("a")
    assert (logged(path), list(path.parent.glob("*.tmp"))) == ([("a", 0), ("b", 0)], [])


def test_no_line_is_lost_while_threads_and_processes_write_and_forget(path, monkeypatch):
    monkeypatch.setattr(log, "_APPEND_WAIT", 60)
    workers = [subprocess.Popen([sys.executable, "-c", WORKER, path, name]) for name in "pq"]

    def work(name):
        turn = 0
        while turn < 20 or any(it.poll() is None for it in workers):
            add(path, name, turn=turn)
            add(path, f"{name}-gone")
            CallLog(path).forget(f"{name}-gone")
            turn += 1
        return [(name, it) for it in range(turn)]

    with ThreadPoolExecutor() as pool:
        written = [entry for entries in pool.map(work, "st") for entry in entries]
    assert [it.wait() for it in workers] == [0, 0]
    assert sorted(logged(path)) == [(name, turn) for name in "pq" for turn in range(300)] + written

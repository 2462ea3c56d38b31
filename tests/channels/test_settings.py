"""The file of channels, and `gaikou check --channels`."""

import subprocess
import sys

import pytest

from gaikou import DomainError
from gaikou.channels.registry import load_channels


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setenv("WX_TOKEN", "from: {the} #environment".replace(" ", ""))

    def load(text, encoding="utf-8"):
        (tmp_path / "channels.yaml").write_bytes(text.encode(encoding))
        return load_channels(tmp_path / "channels.yaml")

    return load


def test_variables_are_read_in_either_style_and_nothing_is_retyped(load):
    assert load("wechat-mp: {token: ${WX_TOKEN}}")["wechat-mp"]["token"] == "from:{the}#environment"
    found = load(
        "wechat-mp:\r\n  token: 007\r\nweb:\r\n  origins: https://a.example\r\n  pictures: False\r\n", "utf-8-sig"
    )
    assert (found["wechat-mp"]["token"], found["web"]["origins"], found["web"]["pictures"]) == (
        "007",
        "https://a.example",
        "false",
    )


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", None, "it names no channel"),
        ("wechat_mp: {token: a}", 1, "did you mean `wechat-mp`?"),
        ("wechat-mp:\n  tokn: SECRET", 2, "did you mean `token`?"),
        ("wechat-mp: {token:SECRET}", 1, "an ASCII colon and a space"),
        ("wechat-mp:\n  token：SECRET", 1, "is not a map of settings"),
        ("wechat-mp:\n  token: ${NOT_SET}", 2, "the environment variable NOT_SET, which is not set"),
        ("wechat-mp:\n  token: a\n  app_id: wx1\n  aes_key: SECRET", 4, "43 letters and digits"),
        ("wechat-mp:\n  token: a\n  app_secret: SECRET", 3, "needs `app_id` too"),
        ("chatwoot: {url: 'https://a.example', access_token: SECRET}", 1, "`chatwoot` has no `secret`"),
        ("web: {origins: [https://a.example/shop]}", 1, "with no path"),
        ("web: {origins: ['*']}", 1, "`origins` of `web` is malformed"),
        ("web: {secret: SECRET}", 1, "32 characters or more"),
    ],
)
def test_a_mistake_is_named_and_no_secret_is_repeated(load, text, line, cause):
    with pytest.raises(DomainError) as raised:
        load(text)
    assert [it.line for it in raised.value.problems if cause in str(it)] == [line] and "SECRET" not in str(raised.value)


def test_the_command(tmp_path):
    def check(text):
        (tmp_path / "channels.yaml").write_text(text)
        command = [sys.executable, "-m", "gaikou", "check", "--channels", "channels.yaml"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    warned, failed = check("wechat-mp: {token: a}"), check("wechat-kf: {token: a}")
    assert (warned.returncode, "plain-text mode" in warned.stdout) == (0, True)
    assert (failed.returncode, failed.stderr.count("error: channels.yaml:1: `wechat-kf` has no")) == (1, 3)

"""No text of a user's passes for a line of the log."""

import logging

import pytest

from gaikou.support.logs import log

FORGED = "2026-03-04 10:00:00,000 ERROR forged"


@pytest.mark.parametrize("control", ["\n", "\r", "\r\n", "\x0b", "\x85", "\u2028", "\x1b[1G"])
def test_a_message_stays_on_one_line(caplog, control):
    log.warning("%s needs a person", f"张三{control}{FORGED}")
    (line,) = caplog.messages[0].splitlines()
    assert line.isprintable() and line.startswith("张三\\") and FORGED in line


def test_a_traceback_stays_readable_behind_a_margin(http, caplog):
    @http.bot.action("complain")
    def complain(call):
        raise OSError("no such customer") from ValueError(call.conversation_id)

    http.post("/webhooks/rest/webhook", json={"sender": f"a\n{FORGED}\r{FORGED}", "message": "投诉太吵"})
    first, *rest = logging.Formatter().format(caplog.records[0]).splitlines()
    assert "'complain'" in first and all(it.startswith("  | ") for it in rest)
    assert {"  | Traceback (most recent call last):", "  | OSError: no such customer"} <= set(rest)
    assert f"  | {FORGED}\\r{FORGED}" in rest

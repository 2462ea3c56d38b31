from pathlib import Path

import pytest

from gaikou import Bot

LAMPS = Path(__file__).with_name("lamps.yaml")


@pytest.fixture(scope="session")
def lamps():
    return Bot.load(LAMPS)


@pytest.fixture
def ask(lamps, request):
    """Says messages, separated by " / ", and returns the last turn."""
    return lambda messages: [
        lamps.handle(request.node.nodeid, it, now="2026-03-04T10:00") for it in messages.split(" / ")
    ][-1]


@pytest.fixture
def found(ask):
    """The live tasks, and what the last turn answered or quoted."""

    def names(messages):
        turn = ask(messages)
        quoted = [it["quotes"][0]["heading"] for it in turn.events if it["type"] == "quoted"]
        answered = [it["question"] for it in turn.events if it["type"] == "answered"]
        return [*(it["intent"] for it in turn.tasks if it["status"] != "cancelled"), *answered, *quoted]

    return names


@pytest.fixture
def written(tmp_path):
    def write(text, **files):
        for name, content in {"domain.yaml": text, **{f"{key}.csv": it for key, it in files.items()}}.items():
            (tmp_path / name).write_text(content, encoding="utf-8")
        return tmp_path

    return write

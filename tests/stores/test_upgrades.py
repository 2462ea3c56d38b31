"""Conversations that were stored by an earlier release, or under an earlier domain.

The files in version1/ and version2/ were written by the first release with that format. Never write them again.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import redis
from platforms import Chatwoot

from gaikou import Bot
from gaikou.state import codec

NOW = "2026-03-04T10:00+08:00"
VERSION_1 = Path(__file__).with_name("version1")
VERSION_2 = VERSION_1.with_name("version2")
AREA = "      area: {type: choice, label: 区域, values: [靠窗, 露台, 包间]}\n"
PHONE = "      phone: {type: phone, label: 电话, required: true}\n"


def restore(address, folder=VERSION_1):
    if address.startswith("sqlite"):
        with closing(sqlite3.connect(address.removeprefix("sqlite:///"))) as db:
            db.executescript((folder / "sqlite.sql").read_text("utf-8"))
        return
    with redis.Redis.from_url(address) as client:
        for key, fields in json.loads((folder / "redis.json").read_text("utf-8")).items():
            client.hset(key, mapping=fields)


def holds(new, old):
    """Whether all of the old is in the new, which may have further keys."""
    if isinstance(old, dict):
        return all(key == "version" or (key in new and holds(new[key], it)) for key, it in old.items())
    return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old


@pytest.mark.parametrize("address", ["sqlite", "redis"], indirect=True)
def test_version_1_opens_whole_and_goes_on(address, tmp_path):
    restore(address)
    upgraded = (
        (VERSION_1 / "domain.yaml").read_text("utf-8").replace("action: book", "action: book\n    handles: amend")
    )
    (tmp_path / "domain.yaml").write_text(upgraded, encoding="utf-8")
    bot, calls = Bot.load(tmp_path, store=address), []
    bot.action("book")(calls.append)
    bot.action("seats")(lambda call: {"table": 7})
    exported = json.loads((VERSION_1 / "export.json").read_text("utf-8"))
    assert holds(bot.export("user"), {key: exported[key] for key in ("tasks", "state", "transcript")})
    assert bot.handle("user", "", now=NOW, message_id="yes").reply == "订好了，3月5日见。"
    assert "3月5日改为3月6日" in bot.handle("user", "订座的", now=NOW).reply
    bot.handle("user", "确认", now=NOW)
    assert [(it.kind, it.previous["guests"], it.data["on"].day) for it in calls] == [("amend", 4, 5)]
    bot.close()


@pytest.mark.parametrize("address", ["sqlite", "redis"], indirect=True)
def test_version_2_opens_whole_and_settles_its_call_by_the_stored_key(address):
    restore(address, VERSION_2)
    bot, calls = Bot.load(VERSION_2 / "domain.yaml", store=address), []
    bot.action("book")(calls.append)
    bot.action("seats")(lambda call: None)
    exported = json.loads((VERSION_2 / "export.json").read_text("utf-8"))
    assert holds(bot.export("user"), {key: exported[key] for key in ("tasks", "state", "transcript")})
    for _ in range(2):
        turn = bot.handle("user", "确认", now=NOW, context={"customer_id": "C1"})
    assert [(it.kind, it.idempotency_key) for it in calls] == [("amend", exported["state"]["attempts"]["1"]["key"])]
    assert turn.tasks[0]["status"] == "done"
    bot.close()


@pytest.mark.parametrize(("text", "calls"), [("确认", 1), ("好的", 0)])
def test_an_open_read_back_of_version_1_takes_an_explicit_yes(restaurant, tmp_path, text, calls):
    store = f"sqlite:///{tmp_path}/gaikou.db"
    restaurant(store=store).handle("user", "订座，四位", now=NOW)
    known = json.loads((VERSION_1 / "state.json").read_text("utf-8"))
    with closing(sqlite3.connect(tmp_path / "gaikou.db")) as db, db:
        state = json.loads(db.execute("SELECT state FROM gaikou_states").fetchone()[0])
        older = {key: state[key] for key in known} | {"version": 1}
        db.execute("UPDATE gaikou_states SET state = ?", [json.dumps(older).encode()])
    bot = restaurant(store=store)
    bot.handle("user", text, now=NOW)
    assert len(bot.calls) == calls


@pytest.mark.parametrize("folder", [VERSION_1, VERSION_2], ids=lambda it: it.name)
def test_every_field_is_read(folder):
    written = json.loads((folder / "state.json").read_text("utf-8"))
    assert holds(codec.as_json(codec.loads(json.dumps(written))), written)


@pytest.fixture
def across(restaurant, tmp_path):
    """Says some messages, edits the domain, and returns a function that says more."""

    def edit(messages, *edits):
        store = f"sqlite:///{tmp_path}/gaikou.db"
        old, new = restaurant(store=store), restaurant(*edits, store=store)
        for text in messages.split(" / "):
            old.handle("user", text, now=NOW)

        def say(text):
            return new.handle("user", text, now=NOW)

        say.calls = new.calls
        return say

    return edit


def test_an_added_intent_disturbs_nothing(across):
    say = across("订座，四位 / 改成六位", ("handoff:", "  ride: {label: 叫车}\nhandoff:"))
    assert say("还是原来的").tasks[0]["slots"] == {"guests": 4}
    assert say("确认").tasks[0]["status"] == "done"


def test_an_added_slot_is_asked_for_before_the_action(across):
    say = across("订座，四位", (AREA, AREA + PHONE))
    assert "电话" in say("确认").reply and say.calls == []


@pytest.mark.parametrize("area", ["", AREA.replace(", 包间", ""), "      area: {type: number, label: 区域}\n"])
def test_a_task_that_has_lost_a_value_is_read_back_again(across, area):
    say = across("订座，四位，包间", (AREA, area))
    turn = say("确认")
    assert (turn.tasks[0]["slots"], say.calls) == ({"guests": 4}, []) and "请核对" in turn.reply
    assert say("确认").tasks[0]["status"] == "done"


def test_undoing_brings_back_no_removed_slot(across):
    say = across("订座，四位，包间 / 改成六位，露台", (AREA, ""))
    assert say("还是原来的").tasks[0]["slots"] == {"guests": 4}


def test_a_removed_intent_leaves_the_other_tasks(across):
    say = across("订座，四位 / 我要投诉", ("  complain:\n    label: 投诉", "  praise:\n    label: 表扬"))
    assert say("改成六位").tasks == [{"intent": "book", "status": "open", "slots": {"guests": 6}}]


def test_a_question_between_values_that_are_gone_is_dropped(across):
    say = across("订座，四位 / 要么露台要么包间", (AREA, AREA.replace(", 包间", "")))
    assert "包间" not in say("你好").reply
    assert say("第二个").tasks[0]["slots"] == {"guests": 4}


def test_an_action_that_has_run_is_remembered(across):
    say = across("订座，四位，包间 / 确认", (AREA, ""))
    say("改成六位")
    say("确认")
    assert [(it.kind, it.previous) for it in say.calls] == [("amend", {"guests": 4})]


def test_what_was_carried_out_keeps_values_that_are_no_longer_allowed(across):
    say = across("订座，八位，包间 / 确认", (", 包间", ""), ("required: true, check", "max: 6, required: true, check"))
    for text in ("区域大一号", "订座不要了", "是的"):
        say(text)
    assert [(it.kind, it.previous) for it in say.calls] == [("cancel", {"guests": 8, "area": "包间"})]


@pytest.mark.parametrize("address", ["sqlite", "redis"], indirect=True)
@pytest.mark.parametrize("first", ["the list", "a message"])
def test_version_1_shows_in_the_lists_and_is_counted_once(address, api, first):
    restore(address)
    bot = Bot.load(VERSION_1 / "domain.yaml", store=address)
    before = bot.export("user")
    said = [it for it in before["transcript"] if it["kind"] in ("message", "track")]
    if first == "a message":
        bot.handle("user", "你好", now=NOW)
    assert bot._runtime.overviews.add_older() and bot._runtime.overviews.add_older()
    http, messages = api(bot), len(said) + (first == "a message")
    [row] = http.get("/v1/conversations", params={"search": said[0]["text"]}).json()["conversations"]
    assert (row["id"], row["messages"]) == ("user", messages)
    assert sum(http.get("/v1/figures?until=2026-03-06").json()["messages"]) == messages
    assert first == "a message" or bot.export("user") == before
    bot.close()


@pytest.mark.parametrize("address", ["sqlite"], indirect=True)
def test_version_2_keeps_its_misses_lessons_figures_and_unsent_replies(address, teashop, serve):
    with closing(sqlite3.connect(address.removeprefix("sqlite:///"))) as db:
        db.executescript((VERSION_2 / "console.sql").read_text("utf-8"))
    with Chatwoot() as platform:
        platform.callback("a", "so that it has the conversation")
        http = serve(teashop(store=address), channels={"chatwoot": platform.settings})
        assert [it["text"] for it in http.get("/v1/misses").json()["misses"]] == ["孕妇能喝吗"]
        assert http.get("/v1/figures?days=1&until=2026-03-04").json()["conversations"] == [1]
        assert "99" in http.bot.say("运费咋算").reply
        assert platform.wait_for(lambda: platform.heard("a"))[0].text == "还没发出去的回复"

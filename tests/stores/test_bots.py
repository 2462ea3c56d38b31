"""Bots on a store. Two bots on one address stand for two processes."""

import asyncio
import json
import multiprocessing
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from servers import free_port

from gaikou import GaikouError, StoreError, limits
from gaikou.state import codec
from gaikou.state.model import State
from gaikou.stores.base import Ticket, Write
from gaikou.stores.transcripts import messages_in, stored_transcripts

every_store = pytest.mark.parametrize("address", ["memory", "sqlite", "redis"], indirect=True)
shared_stores = pytest.mark.parametrize("address", ["sqlite", "redis"], indirect=True)
sqlite_only = pytest.mark.parametrize("address", ["sqlite"], indirect=True)


class Crash(BaseException):
    """Ends a turn as a dying process does, with nothing stored."""


def at(minutes):
    return f"2026-03-04T{10 + minutes // 60}:{minutes % 60:02}+08:00"


def slots(turn):
    return turn.tasks[0]["slots"]


@shared_stores
def test_a_conversation_goes_on_in_another_bot(restaurant, address):
    texts = ["订座，明天四位", "改成六位", "还是原来的", "确认", "订座不要了", "是的"]
    alone, one, other = restaurant(), restaurant(store=address), restaurant(store=address)
    expected = [alone.handle("user", it, now=at(0)) for it in texts]
    turns = [(one, other)[number % 2].handle("user", it, now=at(0)) for number, it in enumerate(texts)]
    assert [it.to_dict() for it in turns] == [it.to_dict() for it in expected]
    assert [(call.kind, call.data) for call in other.calls] == [("create", {}), ("cancel", {"code": "B1"})]


@shared_stores
def test_two_workers_and_one_user(restaurant, address):
    bots = restaurant(store=address), restaurant(store=address)
    bots[0].handle("user", "订座", now=at(0))
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda bot, text: bot.handle("user", text, now=at(0)), bots, ["三个人", "明天"]))
    assert bots[0].export("user")["tasks"][0]["slots"] == {"date": "2026-03-05", "guests": 3}


@every_store
def test_a_retry_is_applied_once_and_a_new_id_again(restaurant, address):
    bot = restaurant(store=address)
    bot.handle(42, "订座，四位")
    turns = [bot.handle(42, "再加一个人", message_id=it) for it in (7, 7, "7", "b", "c", 7, "", "")]
    assert [slots(it)["guests"] for it in turns] == [5, 5, 5, 6, 7, 5, 8, 9]
    assert turns[0] == turns[1]
    assert bot.track("t", "订座", message_id="m") == bot.track("t", "订座", message_id="m")


@shared_stores
def test_behind_a_slow_action_a_retry_gets_its_answer_and_the_rest_keep_their_order(restaurant, address):
    one, other = restaurant(store=address), restaurant(store=address)

    async def main():
        began, gate = asyncio.Event(), asyncio.Event()

        @one.action("book")
        async def book(call):
            began.set()
            await gate.wait()
            return {"code": "SLOW"}

        await one.ahandle("user", "订座，四位")
        turns = [asyncio.create_task(one.ahandle("user", "确认", message_id="yes"))]
        await began.wait()
        for bot, text, message_id in [(other, "确认", "yes"), (other, "改成五位", None), (one, "改成六位", None)]:
            turns.append(asyncio.create_task(bot.ahandle("user", text, message_id=message_id)))
            await asyncio.sleep(0)
            await bot.ahandle("bystander", "你好")  # is not held up, and shows that the store has seen the one before
        gate.set()
        return await asyncio.gather(*turns)

    first, retry, *changes = asyncio.run(asyncio.wait_for(main(), 60))
    assert first == retry and "SLOW" in retry.reply and other.calls == []
    assert "5人改为6人" in changes[1].reply


def test_many_slow_sync_actions_hold_up_no_other(restaurant):
    bot, all_in = restaurant(), threading.Barrier(60)
    bot.action("seats")(lambda call: all_in.wait(30))

    async def main():
        return await asyncio.gather(*(bot.ahandle(str(it), "订座，四位") for it in range(all_in.parties)))

    assert not any(turn.events for turn in asyncio.run(main()))


@every_store
@pytest.mark.parametrize("texts", [["投诉上菜慢"], ["订座，四位", "确认"]], ids=["first message", "later"])
def test_the_key_is_the_same_after_a_crash_and_new_in_a_new_conversation(restaurant, address, texts):
    bot, keys = restaurant(store=address), []

    def act(call):
        keys.append(call.idempotency_key)
        if len(keys) == 1:
            raise Crash

    bot.action("book")(bot.action("complain")(act))
    with pytest.raises(Crash):
        for text in texts:
            bot.handle("user", text)
    bot.handle("user", texts[-1])
    bot.delete("user")
    for text in texts:
        bot.handle("user", text)
    assert keys[0] == keys[1] != keys[2]


@pytest.mark.parametrize("send", ["handle", "ahandle"])
def test_an_action_that_overruns_its_limit_has_failed(restaurant, send, caplog):
    bot, released = restaurant(action_timeout=0.05), threading.Event()
    bot.action("complain")(lambda call: released.wait(30))
    turn = getattr(bot, send)("user", "投诉太吵")
    turn = asyncio.run(turn) if send == "ahandle" else turn
    released.set()
    assert [it["type"] for it in turn.events] == ["failed"] and "within 0.05 s" in caplog.text


@every_store
@pytest.mark.parametrize("expire_after", [None, 30])
@pytest.mark.parametrize("now", ["2027-03-04T10:00", "2020-01-01T10:00", None])
def test_a_callers_clock_erases_nothing(restaurant, address, expire_after, now):
    bot = restaurant(store=address, expire_after=expire_after)
    before = [bot.handle("user", it, now=at(0)) for it in ("订座，四位", "确认")][-1]
    assert bot.handle("user", "你好", now=now).tasks == before.tasks
    assert len(bot.export("user")["transcript"]) == 3


@every_store
def test_export_and_delete(restaurant, address):
    bot = restaurant(store=address)
    bot.handle("user", "订座，四位", now=at(0), message_id="m", context={"secret": "hunter2"})
    bot.note_reply("user", "好的", now=at(1))
    exported = bot.export("user")
    assert exported == asyncio.run(bot.aexport("user")) == json.loads(json.dumps(exported))
    assert (exported["rewrite"], exported["state"]["version"]) == ("订座：人数4人", 2)
    assert [(it["number"], it["kind"], it["text"]) for it in exported["transcript"]] == [
        (1, "message", "订座，四位"),
        (2, "reply", "好的"),
    ]
    assert "hunter2" not in json.dumps(exported)
    asyncio.run(bot.adelete("user"))
    assert bot.export("user") is None
    assert bot.handle("user", "你好", message_id="m").tasks == []


def test_between_turns_a_slot_that_depends_on_the_context_is_still_shown(restaurant):
    bot = restaurant(("label: 区域,", "label: 区域, when: context.vip,"))
    turn = bot.handle("user", "订座，四位，包间", context={"vip": True})
    assert bot.export("user")["tasks"] == turn.tasks and "area" in slots(turn)


@every_store
def test_half_an_emoji_and_odd_data_are_stored(restaurant, address):
    bot = restaurant(store=address)
    bot.action("seats")(lambda call: {"note": "\ud83d", "ratio": float("nan")})
    photo = {"type": "image", "url": "\ud83d"}
    first = bot.handle("\ud83d", "订座，四位\ud83d", message_id="\ud83d", attachments=[photo])
    bot = bot if address == "memory://" else restaurant(store=address)
    assert bot.handle("\ud83d", "", message_id="\ud83d").to_dict() == first.to_dict()
    assert slots(bot.handle("\ud83d", "你好"))["photo"] == photo


@shared_stores
def test_domains_that_share_a_store_do_not_meet(restaurant, address):
    restaurant(store=address).handle("user", "订座，四位")
    assert restaurant(("name: tables", "name: other"), store=address).export("user") is None


@shared_stores
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_worker_that_is_forked_after_a_turn_has_a_store_too(restaurant, address):
    bot = restaurant(store=address)
    bot.handle("user", "订座，四位")
    processes = multiprocessing.get_context("fork")
    parent_gone = processes.Event()

    def work():
        bot.handle("user", "再加一个人")
        parent_gone.wait(30)
        bot.handle("user", "再加一个人")

    worker = processes.Process(target=work, daemon=True)
    worker.start()
    while bot.export("user")["state"]["turn"] < 2 and worker.is_alive():
        time.sleep(0.01)
    bot.close()
    parent_gone.set()
    worker.join(30)
    assert slots(bot.handle("user", "再加一个人"))["guests"] == 7


@sqlite_only
@pytest.mark.parametrize(
    ("state", "cause"),
    [
        (b'{"version": 3}', "format 3"),
        (b"{", "not a JSON object"),
        (b"", "not a JSON object"),
        (b'{"version":1}', "no `turn`"),
        (b'{"version":2,"turn":1}', "no `started`"),
        (codec.dumps(State()).replace('"turn":0', '"turn":"x"').encode(), "at `turn`"),
    ],
)
def test_what_cannot_be_read_is_an_error_and_is_kept_until_deleted(restaurant, address, tmp_path, state, cause):
    bot = restaurant(store=address)
    bot.handle("user", "订座，四位")
    with closing(sqlite3.connect(tmp_path / "gaikou.db")) as db, db:
        db.execute("UPDATE gaikou_states SET state = ?", [state])
    for _ in range(2):
        with pytest.raises(StoreError, match=cause):
            bot.handle("user", "你好")
    bot.delete("user")
    assert bot.handle("user", "你好").tasks == []


@sqlite_only
def test_a_locked_or_missing_file_is_an_error_and_no_fresh_start(restaurant, address, tmp_path, monkeypatch):
    bot = restaurant(store=address)
    bot.handle("user", "订座，四位")
    with closing(sqlite3.connect(tmp_path / "gaikou.db")) as db, monkeypatch.context() as patch:
        db.execute("BEGIN IMMEDIATE")
        patch.setattr(limits, "STORE_TIMEOUT", 0.05)
        with pytest.raises(StoreError, match="locked"):
            bot.handle("user", "再加一个人")
    assert slots(bot.handle("user", "再加一个人"))["guests"] == 5
    bot.close()
    (tmp_path / "gaikou.db").unlink()
    with pytest.raises(StoreError, match="unable to open"):
        bot.handle("user", "再加一个人")


@sqlite_only
def test_the_file_is_private_and_what_expires_leaves_it(restaurant, address, tmp_path):
    bot, file = restaurant(store=address, expire_after=0.001), tmp_path / "gaikou.db"
    bot.handle("user", "订座，四位")
    bot.close()
    assert "订座".encode() in file.read_bytes() and file.stat().st_mode & 0o077 == 0
    time.sleep(0.1)
    assert bot.export("user") is None
    bot.close()
    assert "订座".encode() not in file.read_bytes()


def test_a_redis_that_is_down_is_an_error_without_its_password(restaurant):
    bot = restaurant(store=f"redis://:hunter2@127.0.0.1:{free_port()}")
    with pytest.raises(StoreError, match="unavailable") as raised:
        bot.handle("user", "你好")
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"store": "postgres://me:hunter2@localhost/db"}, "sqlite:///FILE"),
        ({"store": "gaikou.db"}, "sqlite:///FILE"),
        ({"store": "redis://:hunter2#@localhost"}, "PASSWORD"),
        ({"store": "sqlite:///no/such/folder/a.db"}, "No such file"),
        ({"store": "sqlite:///tables.yaml"}, "not a database"),
        ({"expire_after": 0}, "above 0"),
        ({"action_timeout": -1}, "above 0"),
    ],
)
def test_a_mistake_in_the_settings_is_named(restaurant, options, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(GaikouError, match=cause) as raised:
        restaurant(**options)
    assert "hunter2" not in str(raised.value)


@shared_stores
def test_every_stored_conversation_can_be_read_as_a_chat_log(restaurant, address):
    bot = restaurant(store=address)
    reply = bot.handle("a:b", "订座").reply
    bot.track("a:b", "四位")
    bot.note_reply("a:b", "好的")
    store = bot._store
    found = store.read("tables:a:b", 1).result()
    for number in range(1100):  # over two pages of keys
        store.enter(ticket := Ticket(f"tables:copy-{number}", "t"), None)
        written = store.write(ticket, Write(state=found.state, entry=found.entries[0]))
    written.result()
    (key, entries), *rest = stored_transcripts(address)
    assert (key, len(rest)) == ("tables:a:b", 1100)
    assert [it["content"] for it in messages_in(entries)] == ["订座", reply, "四位", "好的"]

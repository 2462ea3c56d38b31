"""Only the store's own time expires a conversation, and the default outlasts a booking."""

import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest
import redis

from gaikou.stores import steady_clock
from gaikou.stores.transcripts import stored_transcripts

DAY = 24 * 60 * 60
shared_stores = pytest.mark.parametrize("address", ["sqlite", "redis"], indirect=True)
sqlite_only = pytest.mark.parametrize("address", ["sqlite"], indirect=True)


def query(address, statement, *values):
    with closing(sqlite3.connect(address.removeprefix("sqlite:///"))) as db, db:
        return db.execute(statement, values).fetchall()


def days_left(address, key="tables:user"):
    if address.startswith("sqlite"):
        return round((query(address, "SELECT expires FROM gaikou_states WHERE key = ?", key)[0][0] - time.time()) / DAY)
    with redis.Redis.from_url(address) as client:
        return round(client.ttl(f"gaikou:conversation:{key}") / DAY)


def as_version_1(address, days, key="tables:user"):
    """Makes a stored conversation one of the first release's, with so many days left."""
    if address.startswith("sqlite"):
        older = """CAST(replace(state, '{"version":2,', '{"version":1,') AS BLOB)"""
        query(
            address,
            f"UPDATE gaikou_states SET state = {older}, expires = ? WHERE key = ?",
            time.time() + days * DAY,
            key,
        )
        return
    with redis.Redis.from_url(address) as client:
        name = f"gaikou:conversation:{key}"
        client.hset(name, "state", client.hget(name, "state").replace(b'"version":2', b'"version":1'))
        client.expire(name, int(days * DAY))


@pytest.fixture
def booked(restaurant, address):
    bot = restaurant(store=address)
    for text in ("订座，四位", "确认"):
        bot.handle("user", text)
    bot.close()
    return bot


@pytest.fixture
def clock(monkeypatch):
    """Moves the system clock, and the time for which the machine has been up, as the SQLite store sees them."""
    shifts = SimpleNamespace(wall=0, uptime=0)
    moved = SimpleNamespace(time=lambda: time.time() + shifts.wall, monotonic=lambda: time.monotonic() + shifts.uptime)
    monkeypatch.setattr(steady_clock, "time", moved)
    monkeypatch.setattr("gaikou.stores.sqlite.time", moved.time)
    return shifts


@shared_stores
def test_the_default_is_180_days(booked, address):
    assert days_left(address) == 180


@shared_stores
@pytest.mark.parametrize(("options", "days"), [({}, 180), ({"expire_after": 24 * 60}, 1)])
def test_a_row_of_format_1_gets_the_default_where_that_applies(booked, restaurant, address, options, days):
    as_version_1(address, 0.9)
    restaurant(store=address, **options).export("someone else")
    assert days_left(address) == days


@shared_stores
def test_it_is_extended_only_once(booked, restaurant, address):
    for _ in range(2):
        as_version_1(address, 0.9)
        restaurant(store=address).export("user")
    assert days_left(address) == 1


@sqlite_only
def test_a_row_whose_day_is_over_is_kept_for_its_own_bot(booked, restaurant, address):
    as_version_1(address, -3)
    list(stored_transcripts(address))
    other = restaurant(("name: tables", "name: other"), store=address)
    other.handle("user", "你好")
    other.close()
    assert days_left(address) == -3
    assert restaurant(store=address).export("user")["tasks"][0]["status"] == "done"


@sqlite_only
@pytest.mark.parametrize("days", [400, -400])
def test_a_clock_that_is_wrong_for_a_moment_erases_nothing(booked, restaurant, address, clock, days):
    for shift in (days * DAY, 0):
        clock.wall = shift
        bot = restaurant(store=address)  # as a worker that starts just then
        assert len(bot.handle("user", "你好").tasks) == 1
        bot.close()
    assert len(booked.export("user")["transcript"]) == 4


@sqlite_only
def test_time_that_has_really_passed_expires_it(booked, clock):
    clock.wall = clock.uptime = 179 * DAY
    assert booked.export("user")
    clock.wall = clock.uptime = 181 * DAY
    assert booked.export("user") is None


@sqlite_only
def test_after_a_restart_of_the_machine_the_clock_is_believed_once_it_has_held(booked, clock):
    clock.wall, clock.uptime = 200 * DAY, -time.monotonic()
    assert booked.export("user")
    booked.handle("newcomer", "你好")
    clock.wall, clock.uptime = clock.wall + 601, clock.uptime + 601
    assert booked.export("user") is None and booked.export("newcomer")

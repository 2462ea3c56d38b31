"""What every store does, and what those for several processes do besides."""

import time

import pytest

from gaikou import limits
from gaikou.state.model import State
from gaikou.stores import open_store
from gaikou.stores.base import Due, Found, Swap, Ticket, Write

every_store = pytest.mark.parametrize("address", ["memory", "sqlite", "redis"], indirect=True)
shared_stores = pytest.mark.parametrize("address", ["sqlite", "redis"], indirect=True)

A, B, C = (Ticket("user", it) for it in "abc")
NOTHING = Found(None, [])


@pytest.fixture
def opened(address):
    stores = []

    def open_one(**options):
        stores.append(open_store(address, prefix="", **options))
        return stores[-1]

    yield open_one
    for store in stores:
        store.close()


@pytest.fixture
def store(opened):
    return opened()


def put(store, number, key="user", message_id=None, **more):
    ticket = Ticket(key, f"put-{number}")
    assert store.enter(ticket, None).result() is not None
    write = Write(state=store.pack(State(turn=number)), entry=b"%d" % number, message_id=message_id, **more)
    assert store.write(ticket, write).result() is True


def turn_of(store, key="user"):
    packed = store.read(key, 0).result().state
    return packed and store.unpack(packed).turn


def soon(holds):
    deadline = time.monotonic() + 20
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@every_store
def test_an_unknown_conversation_is_empty(store):
    assert store.read("user", None).result() == store.enter(A, "m").result() == NOTHING


@every_store
@pytest.mark.parametrize(("wanted", "entries"), [(None, b"123"), (0, b""), (2, b"23"), (9, b"123")])
def test_the_latest_state_and_the_transcript_are_kept(store, wanted, entries):
    for number in (1, 2, 3):
        put(store, number)
    assert (turn_of(store), b"".join(store.read("user", wanted).result().entries)) == (3, entries)


@every_store
def test_any_keys_are_kept_apart(store):
    keys = ["a", "A", "a ", "a:b", "{a}", "a'; --", "用户", "a\0b", "a\0c", "1", "01"]
    for number, key in enumerate(keys, 1):
        put(store, number, key)
    assert [turn_of(store, key) for key in keys] == list(range(1, len(keys) + 1))


@every_store
@pytest.mark.parametrize(("message_id", "entries"), [("state", [b"1"]), ("1", [b"2"]), ("2", []), (None, [])])
def test_an_entry_is_found_by_its_message_id(store, message_id, entries):
    put(store, 1, message_id="state")
    put(store, 2, message_id="1")
    put(store, 3)
    put(store, 4, key="other", message_id="2")
    assert store.enter(A, message_id).result().entries == entries


@every_store
def test_tickets_get_their_turn_in_order_of_arrival(store):
    def first():
        return [it for it in waiting if store.enter(it, None).result() is not None]

    waiting = [C, A, B]
    assert first() == [C]
    assert store.enter(Ticket("other", "d"), None).result() == NOTHING
    store.write(C, Write(stay=True))
    waiting = [B, A, C]
    assert first() == [C]
    store.write(waiting.pop(), Write())
    assert first() == [A]


@every_store
def test_one_that_leaves_from_the_middle_lets_nobody_overtake(store):
    for ticket in (A, B, C):
        store.enter(ticket, None)
    store.write(B, Write())
    assert store.enter(C, None).result() is None
    store.write(A, Write())
    assert store.enter(C, None).result() == NOTHING


@every_store
def test_nothing_is_written_without_a_place(store):
    put(store, 1)
    assert store.write(A, Write(clear=True, state=store.pack(State(turn=2)))).result() is False
    assert turn_of(store) == 1


@every_store
def test_clearing_forgets_the_transcript_and_the_message_ids(store):
    put(store, 1, message_id="m")
    put(store, 2, clear=True)
    assert (store.read("user", None).result().entries, store.enter(A, "m").result().entries) == ([b"2"], [])
    store.write(A, Write(clear=True))
    assert store.read("user", None).result() == NOTHING


@every_store
def test_an_idle_conversation_expires(opened):
    store = opened(expire_after=0.001)
    put(store, 1, message_id="m")
    soon(lambda: store.read("user", None).result() == NOTHING)
    assert store.enter(A, "m").result() == NOTHING


@every_store
def test_it_can_be_used_after_closing(store):
    put(store, 1)
    store.close()
    store.close()
    assert turn_of(store) == 1


@shared_stores
def test_another_process_sees_the_state_and_the_queue(opened):
    one, other = opened(), opened()
    put(one, 1)
    assert one.enter(A, None).result() is not None
    assert (turn_of(other), other.enter(B, None).result()) == (1, None)


@shared_stores
def test_the_place_of_a_dead_process_lapses_and_its_late_write_is_refused(opened, monkeypatch):
    monkeypatch.setattr(limits, "LEASE", 0.3)
    dead, alive = opened(), opened()
    assert dead.enter(A, None).result() == NOTHING
    dead.close()
    soon(lambda: alive.enter(B, None).result() is not None)
    assert dead.write(A, Write(state=dead.pack(State(turn=1)))).result() is False
    assert turn_of(alive) is None


@shared_stores
def test_a_living_process_keeps_its_place_beyond_a_lease(opened, monkeypatch):
    monkeypatch.setattr(limits, "LEASE", 1.5)
    slow, other = opened(), opened()
    slow.enter(A, None).result()
    time.sleep(1.7)
    assert other.enter(B, None).result() is None
    assert slow.write(A, Write()).result() is True


@every_store
def test_a_record_is_swapped_only_if_unchanged_and_is_listed_once_due(store):
    def swap(key, *more):
        return store.swap(Swap(key, *more)).result()

    assert [swap("bot:kf:a", None, it, 20) for it in (b"1", b"2")] == [(True, b"1"), (False, b"1")]
    swap("bot:kf:b", None, b"1", 10), swap("bot:kf:c", None, b"1", 99), swap("bot:mp:a", None, b"1", 5)
    assert store.due("bot:kf", 50, 1).result() == Due(["bot:kf:b"], 2, 10)
    swap("bot:kf:b", b"1", b"2"), swap("bot:kf:a", b"1", None)
    assert store.due("bot:kf", 50, 9).result() == Due([], 0, None)
    assert [store.record(it).result() for it in ("bot:kf:a", "bot:kf:b")] == [None, b"2"]
    swap("bot:kf:d", None, b"1", None, 0.05)
    soon(lambda: swap("bot:kf:d", None, b"2")[0])

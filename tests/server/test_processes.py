"""`gaikou serve` as real processes, which are killed, and whose store is."""

import random
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import httpx
import pytest
from servers import Gaikou, answers

ACTIONS = """
import pathlib, time

def seats(call): pass

def book(call):
    with open("booked", "a") as file:
        print(call.conversation_id, call.idempotency_key, file=file)
    while pathlib.Path(f"hold-{call.conversation_id}").exists():
        time.sleep(0.02)
    return {"code": "B1"}
"""


@pytest.fixture
def start(tmp_path):
    """Starts so many servers, and returns them once each has its `url`."""
    shutil.copy(Path(__file__).parents[1] / "tables.yaml", tmp_path / "domain.yaml")
    with (tmp_path / "domain.yaml").open("a", encoding="utf-8") as file:
        file.write("actions: actions.py\n")
    (tmp_path / "actions.py").write_text(ACTIONS)
    with ExitStack() as stack:

        def start(number, *arguments):
            servers = [stack.enter_context(Gaikou(tmp_path, ".", *arguments)) for _ in range(number)]
            for server in servers:
                server.url = server.ready()
            return servers

        yield start


@pytest.fixture
def post():
    with httpx.Client(timeout=90, trust_env=False) as client:
        yield lambda server, user, text, message_id=None: client.post(
            f"{server.url}/v1/conversations/{user}/messages", json={"text": text, "message_id": message_id}
        )


def guests(answer):
    return answer.raise_for_status().json()["tasks"][0]["slots"]["guests"]


def booked(folder, user):
    lines = (folder / "booked").read_text().splitlines() if (folder / "booked").exists() else []
    return [it.split()[1] for it in lines if it.split()[0] == user]


def interleave(servers, post):
    """Every message goes to every server twice, all at once and in any order."""
    users, numbers = ["ann", "bo", "cy"], range(15)
    for user in users:
        post(servers[0], user, "订座，一位")
    sends = [(it, user, "再加一个人", f"m{number}") for it in servers * 2 for user in users for number in numbers]
    random.Random(0).shuffle(sends)
    with ThreadPoolExecutor(16) as pool:
        got = list(pool.map(lambda it: (it[1], it[3], guests(post(*it))), sends))
    for user in users:
        assert sorted(answer for who, _, answer in set(got) if who == user) == [it + 2 for it in numbers]


def kill_in_mid_stream(victim, survivor, post, folder):
    """One sender's action is under way, and others are sending, when their server is killed."""
    answered = dict.fromkeys(["s1", "s2", "s3", "s4"], 0)

    def stream(user):
        with pytest.raises(httpx.TransportError):
            for number in count(1):
                assert guests(post(victim, user, "再加一个人", f"m{number}")) == 1 + number
                answered[user] = number

    for user in (*answered, "acting"):
        post(victim, user, "订座，一位")
    (folder / "hold-acting").touch()
    with ThreadPoolExecutor(8) as pool:
        streams = [pool.submit(stream, it) for it in answered]
        pool.submit(post, victim, "acting", "确认", "yes")
        victim.until(lambda: booked(folder, "acting") and min(answered.values()) > 10)
        victim.kill()
    (folder / "hold-acting").unlink()
    for user, sent in zip(answered, streams, strict=True):
        sent.result()
        # The one in flight is applied once, whether or not it had been stored.
        assert [guests(post(survivor, user, "再加一个人", f"m{answered[user] + it}")) for it in (0, 1, 2)] == [
            answered[user] + it for it in (1, 2, 3)
        ]
    assert post(survivor, "acting", "确认", "yes").json()["tasks"][0]["status"] == "done"
    first, again = booked(folder, "acting")
    assert first == again


def test_two_processes_on_the_default_store(start, post, tmp_path):
    one, other = start(2)
    interleave([one, other], post)
    kill_in_mid_stream(one, other, post, tmp_path)

    # Asked to stop, it first answers the turn that is under way.
    post(other, "last", "订座，一位")
    (tmp_path / "hold-last").touch()
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(post, other, "last", "确认")
        other.until(lambda: booked(tmp_path, "last"))
        status = pool.submit(other.stop)
        other.until(lambda: not answers(f"{other.url}/health"))
        (tmp_path / "hold-last").unlink()
    assert (answer.result().json()["tasks"][0]["status"], status.result()) == ("done", 0)
    assert "Traceback" not in other.output and not (tmp_path / "gaikou.db-wal").exists()


def test_two_processes_on_a_redis_that_is_stopped_and_started_again(start, start_redis, post, tmp_path):
    with start_redis(tmp_path) as redis:
        one, other = start(2, "--store", redis.url)
        interleave([one, other], post)
        post(one, "user", "订座，四位", "first")
        redis.kill()
        assert [post(it, "user", "再加一个人", "m").status_code for it in (one, other)] == [503, 503]
        assert not answers(f"{one.url}/health")
        redis.start()
        assert [guests(post(it, "user", "再加一个人", "m")) for it in (one, other)] == [5, 5]
        assert guests(post(other, "user", "", "first")) == 4
        kill_in_mid_stream(one, other, post, tmp_path)


def test_an_action_that_has_hung_does_not_keep_it_from_stopping(start, post, tmp_path):
    [server] = start(1, "--action-timeout", 0.1)
    (tmp_path / "hold-user").touch()
    post(server, "user", "订座，四位")
    assert post(server, "user", "确认").json()["events"][0]["type"] == "failed"
    assert server.stop() == 0


def test_workers_pool_their_metrics_get_the_settings_and_end_with_their_parent(start, tmp_path):
    [server] = start(1, "--workers", 2, "--token", "s3cret", "--action-timeout", 0.2, "--expire-after", "inf")
    client = httpx.Client(
        base_url=server.url, timeout=90, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0)
    )
    assert client.get("/metrics").status_code == 401
    client.headers["Authorization"] = "Bearer s3cret"
    (tmp_path / "hold-user").touch()
    for text in ("订座，四位", *["你好"] * 18, "确认"):
        turn = client.post("/v1/conversations/user/messages", json={"text": text}).json()
    (tmp_path / "hold-user").unlink()
    assert [it["type"] for it in turn["events"]] == ["failed"] and "within 0.2 s" in server.output
    assert 'gaikou_turns_total{route="rules"} 20.0' in client.get("/metrics").text
    server.process.kill()
    deadline = time.monotonic() + 60
    while answers(f"{server.url}/health"):
        assert time.monotonic() < deadline
        time.sleep(0.05)

"""How long the console's lists and charts take over HTTP, with 100,000 stored conversations."""

import datetime as dt
import os
import random
import statistics
import sys
import tempfile
import time
import uuid
from contextlib import ExitStack
from pathlib import Path

import httpx
import matching
import redis
from servers import Gaikou
from serving import stores
from timing import ROUNDS, peer

from gaikou import Bot
from gaikou.domain import load_domain
from gaikou.evaluation.files import own_cases
from gaikou.insights.folding import overview_after
from gaikou.stores import transcript_entries
from gaikou.stores.base import Ticket, Write

_STORED, _DAYS, _ASKED = 100_000, 90, 5
_ROUTES = (
    "/v1/conversations",
    "/v1/conversations?limit=1000",
    "/v1/conversations?only=misunderstood",
    "/v1/conversations?only=unknown",  # which none is
    "/v1/conversations?search=退",
    "/v1/conversations?search=没有人说过的话",
    "/v1/misses",
    "/v1/figures?days=14",
    "/v1/figures?days=90",
    "/v1/figures.csv?days=90",
)


def report(before: Path | None) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="."))).absolute()
        models = _played()
        for name, store in stores(stack, folder).items():
            _fill(store, models)
            _settle(store)
            with Gaikou(folder, "shop", "--store", store) as server, httpx.Client(base_url=server.ready()) as http:
                http.post("/v1/conversations/warm/messages", json={"text": "你们老板贵姓"}, timeout=60)
                for route in _ROUTES:
                    first, *later = (_seconds(http, route) for _ in range(_ASKED))
                    print(f"  {name:7}{first * 1e3:5.0f} ms at first, then at most {max(later) * 1e3:4.0f}  {route}")
            if before:
                _race(before, store)


def _race(before: Path, store: str) -> None:
    """A turn in that full store, under both versions."""
    script = Path(__file__).with_name("gaikou_peer.py")
    domain = load_domain("shop")
    talks = [[turn.user for turn in it.case.turns] for it in own_cases(domain, [])]
    with peer([before, script, store], {}) as old, peer([sys.executable, script, store], {}) as new:
        # They take turns after each conversation, since the difference is smaller than a slow spell of the machine.
        pairs = [(old(it), new(it)) for it in talks * (1 + ROUNDS)][len(talks) :]
    was, now = (statistics.median(it for pair in pairs for it in pair[side]) for side in (0, 1))
    print(f"    the median turn takes {now * 1e3:.2f} ms, against {was * 1e3:.2f} before: {now / was:.2f}x")


def _settle(address: str) -> None:
    """Filling leaves gigabytes to be written, which would share the two CPUs with what is timed."""
    while address.startswith("redis") and redis.Redis.from_url(address).info()["aof_rewrite_in_progress"]:
        time.sleep(1)
    os.sync()


def _seconds(http: httpx.Client, route: str) -> float:
    start = time.perf_counter()
    http.get(route, timeout=60).raise_for_status()
    return time.perf_counter() - start


def _played() -> list[dict]:
    """Conversations of three messages that were meant for other businesses, so that most are distinct misses."""
    bot = Bot.load("shop")
    texts = [it.partition("\t")[2] for _, path in matching.own_sets() for it in path.read_text("utf-8").splitlines()]
    for at, text in enumerate(texts):
        bot.handle(str(at // 3), text)
    return [bot.export(str(at)) for at in range(len(texts) // 3)]


def _fill(address: str, models: list[dict]) -> None:
    """With copies of them under random ids, evenly over the days."""
    bot, dice = Bot.load("shop", store=address), random.Random(0)
    bot.handle("model", "你好")
    store, now = bot._store, dt.datetime.now(dt.timezone(dt.timedelta(hours=8)))
    state = store.read("shop:model", 0).result().state
    for number in range(_STORED):
        ticket, digest = Ticket(f"shop:{uuid.UUID(int=dice.getrandbits(128)).hex}", "filling"), None
        when = (now - dt.timedelta(days=_DAYS * (1 - number / _STORED))).isoformat()
        store.enter(ticket, None)
        for left, entry in zip((2, 1, 0), models[number % len(models)]["transcript"], strict=True):
            overview = overview_after(digest, [entry := entry | {"time": when}])
            write = Write(state=state, entry=transcript_entries.dumps(entry), stay=left > 0, overview=overview)
            digest, written = overview.digest, store.write(ticket, write)
        if number % 200 == 0 or number == _STORED - 1:
            assert written.result() is True
    bot.close()

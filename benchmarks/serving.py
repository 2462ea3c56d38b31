"""Turns a second over HTTP, and a turn's time in a full store."""

import asyncio
import json
import os
import shutil
import statistics
import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from servers import Gaikou, Process, Redis, answers, free_port
from timing import NOW, ROUNDS, Conversation, race, timer

from gaikou import Bot
from gaikou.stores.base import Ticket, Write

SENDERS = 20
_SECONDS = 6  # in one round
_FEW, _MANY = 100, 100_000  # stored conversations


def throughput(talks: list[Conversation], rasa: tuple[Path, Path] | None) -> None:
    """All servers are up at once and take turns, so that a slow spell of the machine falls on all alike."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=".")))  # the temp folder may be in memory
        urls = {"Rasa": stack.enter_context(_rasa(*rasa, folder))} if rasa else {}
        for name, store in stores(stack, folder.absolute()).items():
            for workers in (1, 2):
                server = stack.enter_context(Gaikou(folder, "travel", "--store", store, "--workers", workers))
                urls[f"{name}, {workers} worker{'s' * (workers > 1)}"] = server.ready()
        for url in urls.values():
            asyncio.run(_load(url, talks))  # to warm up
        rounds = [{name: asyncio.run(_load(url, talks)) for name, url in urls.items()} for _ in range(ROUNDS)]
    base = statistics.mean(next(iter(it.values()))[0] for it in rounds)
    for name in urls:
        rates, times = [it[name][0] for it in rounds], [each for it in rounds for each in it[name][1]]
        print(
            f"  {name:18} {statistics.mean(rates):5.0f} turns/s ({min(rates):.0f} to {max(rates):.0f},"
            f" {statistics.mean(rates) / base:4.1f}x)  median {statistics.median(times) * 1e3:4.0f} ms"
            f"  p99 {statistics.quantiles(times, n=100)[-1] * 1e3:4.0f} ms"
        )


def full_store(talks: list[Conversation]) -> None:
    for name in ("SQLite", "Redis"):
        with ExitStack() as stack:
            runners = {}
            for size in (_FEW, _MANY):
                folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="."))).absolute()
                if store := stores(stack, folder).get(name):
                    bot = Bot.load("travel", store=store)
                    stack.callback(bot.close)
                    _fill(bot, talks[0][:2], size)
                    runners[f"{name} {size}"] = timer(bot), talks * 4
            if runners:
                race(runners)


def stores(stack: ExitStack, folder: Path) -> dict[str, str]:
    redis = {"Redis": stack.enter_context(Redis(folder)).url} if shutil.which("redis-server") else {}
    return {"SQLite": f"sqlite:///{folder}/gaikou.db", **redis}


def _fill(bot: Bot, texts: Conversation, size: int) -> None:
    """With copies of one real conversation, under random ids."""
    for text in texts:
        bot.handle("model", text, now=NOW)
    store = bot._store
    model = store.read("travel:model", None).result()
    for number in range(size - 1):
        ticket = Ticket(f"travel:{uuid.uuid4().hex}", "filling")
        store.enter(ticket, None)
        for entry in model.entries:
            write = Write(state=model.state, entry=entry, message_id=uuid.uuid4().hex, stay=entry != model.entries[-1])
            written = store.write(ticket, write)
        if number % 500 == 0 or number == size - 2:
            assert written.result() is True


@contextmanager
def _rasa(python: Path, model: Path, folder: Path) -> Iterator[str]:
    port, quiet = free_port(), os.environ | {"RASA_TELEMETRY_ENABLED": "false", "SANIC_HOST": "127.0.0.1"}
    run = ["run", "-i", "127.0.0.1", "-p", port, "-m", model.absolute(), "--connector", "rest"]
    with Process([python.absolute(), "-m", "rasa", *run], folder / "rasa.log", cwd=folder, env=quiet) as server:
        server.until(lambda: "up and running" in server.output and answers(f"http://127.0.0.1:{port}/webhooks/rest/"))
        yield f"http://127.0.0.1:{port}"


async def _load(url: str, talks: list[Conversation]) -> tuple[float, list[float]]:
    """Turns a second, and each turn's time. The senders speak bare HTTP, to leave the CPUs to the server."""
    address, times, numbers, start = urlsplit(url), [], count(), time.perf_counter()

    async def send() -> None:
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        while time.perf_counter() < start + _SECONDS:
            sender = uuid.uuid4().hex
            for text in talks[next(numbers) % len(talks)]:
                sent = time.perf_counter()
                body = {"sender": sender, "message": text, "metadata": {"message_id": uuid.uuid4().hex}}
                await _post(reader, writer, json.dumps(body).encode())
                times.append(time.perf_counter() - sent)
                if time.perf_counter() > start + _SECONDS:
                    break
        writer.close()

    await asyncio.gather(*(send() for _ in range(SENDERS)))
    return len(times) / (time.perf_counter() - start), times


async def _post(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, body: bytes) -> None:
    head = b"POST /webhooks/rest/webhook HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    writer.write(head + b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
    headers = (await reader.readuntil(b"\r\n\r\n")).lower()
    answer = await reader.readexactly(int(headers.partition(b"content-length:")[2].split()[0]))
    if not headers.startswith(b"http/1.1 200"):
        raise RuntimeError(f"the server answered {headers[:12]!r}: {answer!r}")

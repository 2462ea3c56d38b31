"""How soon callbacks are acknowledged, when they come far faster than a slow model lets them be answered."""

import asyncio
import os
import re
import statistics
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import aiohttp
import httpx
import yaml
from fake_model import Answer, FakeModel
from platforms import Chatwoot, Platform, WeChatKf, WeChatMp
from servers import Gaikou
from serving import stores

RATE, SECONDS, MODEL_SECONDS = 200, 60, 3
_TEXT = "订明天去上海的高铁，我妈也来"  # which the rules hand to the model
_MAKERS = {"wechat-kf": WeChatKf, "wechat-mp": lambda: WeChatMp(safe=True, can_send=True), "chatwoot": Chatwoot}


def report() -> None:
    """Each platform alone, and then all three until every message has its reply."""
    for name, store in (("wechat-kf", "SQLite"), ("wechat-mp", "SQLite"), ("chatwoot", "Redis")):
        run([name], store, drains=False)
    run(list(_MAKERS), "SQLite", drains=True)


def run(names: list[str], store: str, drains: bool) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="."))).absolute()
        platforms = [stack.enter_context(_MAKERS[it]()) for it in names]
        model = stack.enter_context(FakeModel(Answer("<commands><unsure/></commands>", delay=MODEL_SECONDS)))
        (folder / "channels.yaml").write_text(yaml.safe_dump({it.name: it.settings for it in platforms}))
        variables = {"GAIKOU_LLM_MODEL": "openai/fake", "GAIKOU_LLM_API_BASE": model.url, "GAIKOU_LLM_TIMEOUT": "10"}
        options = ["--store", stores(stack, folder)[store], "--workers", 2, "--channels", "channels.yaml"]
        url = stack.enter_context(Gaikou(folder, "travel", *options, env=os.environ | variables)).ready()
        for platform in platforms:
            platform.targets = [url]
            for user in "abcdef":  # so that both workers have loaded all that a turn needs
                platform.say(user, _TEXT)
            platform.wait_for(lambda it=platform: all(map(it.heard, "abcdef")), 90)
        start, calls = time.monotonic(), len(model.requests)
        times = asyncio.run(_load(url, platforms))
        print(
            f"  {'+'.join(names)} on {store}: {sum(it < 1 for it in times)} of {len(times)} acknowledged within 1 s;"
            f" median {statistics.median(times) * 1e3:.0f} ms, slowest {max(times) * 1e3:.0f} ms;"
            f" {_received(url) - 6 * len(names)} stored and {len(model.requests) - calls} put to the model by then",
            flush=True,
        )
        if drains:
            customers = [(platforms[at % len(platforms)], str(at)) for at in range(len(times))]
            while not all(it.heard(user) for it, user in customers) and time.monotonic() < start + 900:
                time.sleep(1)
            once = sum(len(it.heard(user)) == 1 for it, user in customers)
            print(f"    {once} had exactly one reply after {time.monotonic() - start:.0f} s")


def _received(url: str) -> int:
    counts = re.findall(r'outcome="received"} (\S+)', httpx.get(f"{url}/metrics", timeout=60).text)
    return int(sum(map(float, counts)))


async def _load(url: str, platforms: list[Platform]) -> list[float]:
    """Each from another customer. Its time runs from when it was due, and one that is not acknowledged has none."""

    async def send(number: int, due: float) -> float:
        platform = platforms[number % len(platforms)]
        query, headers, body = platform.callback(str(number), _TEXT)
        with suppress(aiohttp.ClientError, TimeoutError):
            async with http.post(f"{url}/channels/{platform.name}", params=query, headers=headers, data=body) as answer:
                await answer.read()
                return time.monotonic() - due
        return float("inf")

    options = {
        "connector": aiohttp.TCPConnector(limit=0),
        "timeout": aiohttp.ClientTimeout(5),
        "raise_for_status": True,
    }
    async with aiohttp.ClientSession(**options) as http:
        start, sent = time.monotonic(), []
        for number in range(RATE * SECONDS):
            await asyncio.sleep((due := start + number / RATE) - time.monotonic())
            sent.append(asyncio.create_task(send(number, due)))
        return await asyncio.gather(*sent)

"""One long conversation, a stream of new text, and many threads."""

import random
import resource
import statistics
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, cycle, islice

from scale import invented
from timing import NOW, Conversation, timed

from gaikou import Bot
from gaikou.support.jsonl import encoded

THREADS = 16
_SAMPLE = 200  # turns


def long_conversation(talks: list[Conversation], turns: int) -> None:
    """The same messages go to the long conversation and to one that has held them once, so both have the same tasks."""
    bot, script = Bot.load("travel"), list(chain(*talks))
    for text in islice(cycle(script), turns - turns % len(script)):
        bot.handle("long", text, now=NOW)
    times: dict[str, list[float]] = {"short": [], "long": []}
    sizes = dict.fromkeys(times, 0)
    for number in range(_SAMPLE // len(script) + 1):
        names = {"short": f"short-{number}", "long": "long"}
        for text in script:
            bot.handle(names["short"], text, now=NOW)
        for text in script:
            for name, conversation_id in names.items():
                times[name].append(timed(bot, conversation_id, text))
                sizes[name] = max(sizes[name], _stored(bot, conversation_id))
    for name, after in (("short", len(script)), ("long", turns)):
        median = statistics.median(times[name])
        print(f"  after {after:6} turns: median {median * 1e3:.2f} ms, at most {sizes[name]} bytes")


def _stored(bot: Bot, conversation_id: str) -> int:
    return len(encoded(bot.export(conversation_id)["state"]))


def new_text(talks: list[Conversation], turns: int) -> None:
    """No two messages are alike. They go to 20 conversations, whose states soon reach their limits."""
    bot, chance, script = Bot.load("travel"), random.Random(0), list(chain(*talks))
    for number in range(1, turns + 1):
        text = f"{chance.choice(script)}，{invented(chance, 2, 8)}{chance.randrange(10**6)}"
        bot.handle(str(number % 20), text, now=NOW)
        if number % (turns // 5) == 0:
            print(f"  after {number:6} turns: peak {peak_megabytes():.0f} MB", flush=True)


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def threads(talks: list[Conversation]) -> None:
    jobs = list(enumerate(islice(cycle(talks), 20 * THREADS)))

    def states(workers: int) -> list[list[object]]:
        bot = Bot.load("travel")

        def talk(job: tuple[int, Conversation]) -> list[object]:
            return [bot.handle(str(job[0]), text, now=NOW).tasks for text in job[1]]

        with ThreadPoolExecutor(workers) as pool:
            return list(pool.map(talk, jobs))

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)  # so that threads interleave within a turn
    differing = sum(one != other for one, other in zip(states(THREADS), states(1), strict=True))
    sys.setswitchinterval(interval)
    print(f"  {differing} of {len(jobs)} conversations differ between {THREADS} threads and one")

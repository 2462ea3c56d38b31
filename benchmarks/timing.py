"""The messages that the benchmarks send, and how a turn is timed."""

import json
import os
import statistics
import subprocess
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from gaikou import Bot

NOW = "2026-03-03T10:00:00+08:00"
ROUNDS = 5

Conversation = list[str]
Timer = Callable[[Conversation], list[float]]  # the seconds that each turn of a conversation takes


def conversations(cases: Path | None = None) -> list[Conversation]:
    """The users' messages in a file of cases, or else those of travel.txt."""
    if cases:
        return [[turn["user"] for turn in json.loads(line)["turns"]] for line in cases.read_text("utf-8").splitlines()]
    return [line.split(" / ") for line in Path(__file__).with_name("travel.txt").read_text("utf-8").splitlines()]


def timed(bot: Bot, conversation_id: str, text: str) -> float:
    start = time.perf_counter()
    bot.handle(conversation_id, text, now=NOW)
    return time.perf_counter() - start


def timer(bot: Bot) -> Timer:
    def run(conversation: Conversation) -> list[float]:
        conversation_id = uuid.uuid4().hex
        return [timed(bot, conversation_id, text) for text in conversation]

    return run


@contextmanager
def peer(command: list[Any], variables: Mapping[str, str]) -> Iterator[Timer]:
    """A process that is sent a conversation a line, and answers with the seconds of its turns."""
    with tempfile.TemporaryFile("w+") as log:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": log}
        with subprocess.Popen(command, env={**os.environ, **variables}, text=True, **pipes) as process:

            def run(conversation: Conversation) -> list[float]:
                print(json.dumps(conversation), file=process.stdin, flush=True)
                if not (line := process.stdout.readline()):
                    log.seek(0)
                    raise SystemExit(f"The peer stopped:\n{log.read()[-2000:]}")
                return json.loads(line)

            yield run


def race(runners: Mapping[str, tuple[Timer, list[Conversation]]]) -> None:
    """Each warms up on travel.txt. They then take turns, so that a slow spell of the machine falls on all alike."""
    times: dict[str, list[float]] = {name: [] for name in runners}
    for run, _ in runners.values():
        for conversation in conversations():
            run(conversation)
    for part in range(ROUNDS):
        for name, (run, talks) in runners.items():
            # A long file is sent once, a part in each round. A short one is sent whole every time.
            for conversation in talks[part::ROUNDS] if len(talks) > 10 * ROUNDS else talks:
                times[name] += run(conversation)
    figures = {name: (statistics.median(it), statistics.quantiles(it, n=100)[-1]) for name, it in times.items()}
    base_median, base_p99 = next(iter(figures.values()))
    for name, (median, p99) in figures.items():
        print(
            f"  {name:14} {len(times[name]):5} turns  median {median * 1e3:6.2f} ms ({median / base_median:5.2f}x)"
            f"  p99 {p99 * 1e3:6.2f} ms ({p99 / base_p99:4.1f}x)"
        )

"""Plays cases under strategies, and keeps each result as it comes, so that an interrupted run can go on."""

import hashlib
import json
import threading
from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from queue import SimpleQueue
from time import perf_counter
from typing import Protocol

from ..api.turn import Json, Turn
from ..llm.settings import JOBS, LLM, model_for
from ..support.jsonl import json_line
from ..support.resources import rule_file
from .files import Labelled
from .names import RULES
from .replay import replay
from .strategies import Play, Strategies

_WARM_UP = 100  # turns


class Grading(Protocol):
    def rows(self, case: Labelled, turns: Sequence[Turn]) -> Iterator[Json]:
        """A row for each turn, with its `id` and its model `calls`."""


@dataclass(frozen=True)
class Result:
    """One conversation under one strategy."""

    key: str  # of all that it depends on
    strategy: str
    id: str
    kind: str
    turns: list[Json]
    error: str | None = None  # why it could not be played
    domain: str = ""

    @property
    def unanswered(self) -> list[str]:
        """The reason for each model call that got no answer."""
        return [call["error"] for turn in self.turns for call in turn["calls"] if "prompt" in call and call["error"]]


class Journal:
    """The results of a run that has not finished. They are dropped when it does."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.results: dict[str, Result] = {}
        for line in path.read_bytes().split(b"\n") if path.exists() else ():
            with suppress(ValueError, TypeError):  # the last line may have been cut short
                result = Result(**json.loads(line))
                self.results[result.key] = result

    def add(self, result: Result) -> None:
        with self._path.open("a", encoding="utf-8") as file:
            file.write(f"\n{json_line(vars(result))}")

    def drop(self, domain: str, strategies: Collection[str]) -> None:
        """What was paid for under another strategy or domain is kept for when that run goes on."""
        kept = [it for it in self.results.values() if it.domain not in (domain, "") or it.strategy not in strategies]
        self._path.unlink(missing_ok=True)
        for result in kept:
            self.add(result)


class Runner:
    def __init__(self, strategies: Strategies, grader: Grading, llm: LLM, slots_only: bool, journal: Journal) -> None:
        self.strategies, self._grader, self._journal = strategies, grader, journal
        domain = strategies.engine.domain
        models = [it and (it.name, it.api_base, it.options) for it in (model_for(llm, job) for job in JOBS)]
        terms = [version("gaikou"), domain.model_dump(), domain.passages, rule_file("prompts"), models]
        self.terms = digest([*terms, str(llm.encoder), llm.mask, llm.summarize_every, llm.send_below, slots_only])

    def results(self, name: str, cases: Sequence[Labelled], concurrency: int) -> Iterator[tuple[Result, bool]]:
        """In any order, each with whether it comes from an earlier run."""
        keys = {it.id: digest([self.terms, name, asdict(it)]) for it in cases}
        yield from ((self._journal.results[key], True) for key in keys.values() if key in self._journal.results)
        if not (left := [it for it in cases if keys[it.id] not in self._journal.results]):
            return
        play = self.strategies.player(name)
        self._warm_up(left)
        # The rules wait for nothing, so more threads would only spoil their timing.
        for result in _each(
            lambda it: self._result(keys[it.id], name, play, it), left, 1 if name == RULES else concurrency
        ):
            if not result.error and not result.unanswered:
                self._journal.add(replace(result, domain=self.strategies.engine.domain.name))
            yield result, False

    def _warm_up(self, cases: Sequence[Labelled]) -> None:
        """Tables and patterns load at their first use, which is no part of a turn's latency."""
        with suppress(Exception):  # it is reported when the case is played
            turns = (turn for it in cases for turn in replay(self.strategies.engine, it.case))
            deque(islice(turns, _WARM_UP), maxlen=0)

    def _result(self, key: str, name: str, play: Play, case: Labelled) -> Result:
        turns, times = [], [perf_counter()]
        try:
            for turn in play(case.case):
                turns.append(turn)
                times.append(perf_counter())
            graded = enumerate(self._grader.rows(case, turns))
            return Result(
                key,
                name,
                case.id,
                case.kind,
                [row | {"ms": round(1000 * (times[at + 1] - times[at]), 2)} for at, row in graded],
            )
        except Exception as error:  # one conversation must not cost the rest
            return Result(key, name, case.id, case.kind, [], f"{type(error).__name__}: {error}")


def _each(work: Callable[[Labelled], Result], cases: list[Labelled], threads: int) -> Iterator[Result]:
    """On daemon threads, since a pool's would keep Ctrl-C waiting for whole conversations with a model."""
    waiting, done = cases[::-1], SimpleQueue[Result]()

    def run() -> None:
        with suppress(IndexError):
            while True:
                done.put(work(waiting.pop()))

    for _ in range(min(threads, len(cases))):
        threading.Thread(target=run, daemon=True).start()
    try:
        yield from (done.get() for _ in cases)
    finally:
        waiting.clear()


def digest(item: object) -> str:
    return hashlib.sha256(ascii(item).encode()).hexdigest()[:24]

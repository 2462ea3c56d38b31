"""One run of `gaikou eval`, from its cases to its summary."""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..api.turn import Json
from ..domain.schema import Domain
from ..llm.settings import JOBS, LLM, model_for
from .comparing import compare, played
from .files import Labelled
from .names import RULES, RULES_AND_MODEL
from .report import write_report
from .running import Journal, Result, Runner
from .runs import set_aside
from .stress import retention
from .summary import model_troubles, summarize


@dataclass
class Evaluation:
    domain: Domain
    llm: LLM
    folder: Path
    cases: list[Labelled]
    stress: list[Labelled]  # scored apart, so that they do not move the figures of the cases
    slots_only: bool = False
    problems: list[str] = field(default_factory=list)  # what was left out, and why
    warnings: list[str] = field(default_factory=list)
    resumed: int = 0  # conversations whose results an interrupted run had left
    set_aside: Path | None = None  # where the run of another domain went

    def __post_init__(self) -> None:
        self._journal = Journal(self.folder / "unfinished.jsonl")
        self._runner = Runner(self.domain, self.llm, self.slots_only, self._journal)
        self._results: dict[str, list[Result]] = {}

    def can_run(self, strategy: str) -> bool:
        return self._runner.strategies.can_run(strategy)

    def run(self, strategy: str, concurrency: int, advance: Callable[[int], None]) -> None:
        """`advance` is told the turns of each conversation that is done."""
        cases, results = [*self.cases, *self.stress], {}
        lengths = {it.id: len(it.labels) for it in cases}
        for result, is_old in self._runner.results(strategy, cases, concurrency):
            results[result.id] = result
            self.resumed += is_old
            self.problems += [f"{result.id} could not be played by {strategy}: {result.error}"] if result.error else []
            advance(lengths[result.id])
        self._results[strategy] = [results[it.id] for it in cases]

    def finish(self, skipped: Sequence[str], earlier: Json | None) -> Json:
        """Writes the files, and returns the summary. Its top level has the figures of the bot as it is set up."""
        strategies = {name: self._summary(results) for name, results in self._results.items()}
        main = next(it for it in (RULES_AND_MODEL, RULES, *strategies) if it in strategies)
        scored = self.cases or self.stress
        summary = {
            "domain": self.domain.name,
            "finished": dt.datetime.now().astimezone().isoformat(timespec="seconds"),
            "models": sorted({it.name for job in JOBS if (it := model_for(self.llm, job))}),
            "strategy": main,
            **strategies[main],
            "strategies": strategies,
            "skipped": list(skipped),
            "problems": self.problems,
            "warnings": self.warnings,
            "turn_ids": [label["id"] for it in scored for label in it.labels],
            "slots_only": self.slots_only,
            "bot": self._runner.terms,
            "played": {name: played(scored, it[: len(scored)]) for name, it in self._results.items()},
        }
        summary["earlier"] = earlier and compare(summary, earlier)
        results = [it for results in self._results.values() for it in results]
        self.set_aside = set_aside(self.folder, self.domain.name)
        write_report(self.folder, summary, results)
        if not any(it.unanswered for it in results):  # otherwise the next run asks only for those
            self._journal.drop(self.domain.name, self._results)
        return summary

    def _summary(self, results: list[Result]) -> Json:
        own, stressed = results[: len(self.cases)], results[len(self.cases) :]
        return summarize(own or stressed) | model_troubles(results) | {"stress": retention(stressed)}

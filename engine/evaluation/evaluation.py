"""One run of `gaikou eval`, from its cases to its summary."""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar

from ..api.turn import Json
from ..domain.schema import Domain
from ..llm.settings import CHAT_JOBS, LLM, encoder_of, model_for
from ..reports.languages import Language
from .comparing import compare, played
from .curve import curve
from .files import Labelled
from .grading import Grader, is_turn_error
from .names import CONVERSATIONS, RULES, RULES_AND_MODEL
from .pages import Page
from .report import write_report
from .running import Grading, Journal, Result, Runner
from .runs import set_aside
from .strategies import Strategies
from .stress import retention
from .summary import model_troubles, summarize


@dataclass
class Evaluation:
    kind: ClassVar[str] = CONVERSATIONS
    journal_name: ClassVar[str] = "unfinished.jsonl"

    domain: Domain
    llm: LLM
    folder: Path
    cases: list[Labelled]
    stress: list[Labelled]  # scored apart, so that they do not move the figures of the cases
    slots_only: bool = False
    problems: list[str] = field(default_factory=list)  # what was left out, and why
    warnings: list[str] = field(default_factory=list)
    lang: Language = Language.ZH  # of the report
    resumed: int = 0  # conversations whose results an interrupted run had left
    set_aside: Path | None = None  # where the run of another domain or kind went

    def __post_init__(self) -> None:
        self._journal = Journal(self.folder / self.journal_name)
        self._strategies = Strategies(self.domain, self.llm)
        self._runner = Runner(self._strategies, self._grader(), self.llm, self.slots_only, self._journal)
        self._results: dict[str, list[Result]] = {}

    def can_run(self, strategy: str) -> bool:
        return self._strategies.can_run(strategy)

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
        summary = {
            "domain": self.domain.name,
            "kind": self.kind,
            "finished": dt.datetime.now().astimezone().isoformat(timespec="seconds"),
            "models": sorted({it.name for job in CHAT_JOBS if (it := model_for(self.llm, job))}),
            **({"encoder": encoder.name} if (encoder := encoder_of(self.llm)) else {}),
            "strategy": main,
            **strategies[main],
            "strategies": strategies,
            "send_below": self.llm.send_below,
            "curve": curve(self._scored_rows(), self._is_error, self.llm.send_below),
            "skipped": list(skipped),
            "problems": self.problems,
            "warnings": self.warnings,
            **self._what_was_played(),
        }
        summary["earlier"] = earlier and self._compare(summary, earlier) | _other_dial(summary, earlier)
        results = [it for results in self._results.values() for it in results]
        page = self._page(Page(self.domain, summary, earlier, self.lang), results)
        self.set_aside = set_aside(self.folder, self.domain.name, self.kind)
        write_report(self.folder, summary, results, page)
        if not any(it.unanswered for it in results):  # otherwise the next run asks only for those
            self._journal.drop(self.domain.name, self._results)
        return summary

    def _grader(self) -> Grading:
        return Grader(self._strategies.engine, self.slots_only)

    def _is_error(self, row: Json) -> bool | None:
        return is_turn_error(row)

    def _scored_rows(self) -> dict[str, list[Json]]:
        scored = len(self.cases or self.stress)
        return {name: [row for it in results[:scored] for row in it.turns] for name, results in self._results.items()}

    def _summary(self, results: list[Result]) -> Json:
        own, stressed = results[: len(self.cases)], results[len(self.cases) :]
        return summarize(own or stressed) | model_troubles(results) | {"stress": retention(stressed)}

    def _what_was_played(self) -> Json:
        scored = self.cases or self.stress
        return {
            "turn_ids": [label["id"] for it in scored for label in it.labels],
            "slots_only": self.slots_only,
            "bot": self._runner.terms,
            "played": {name: played(scored, it[: len(scored)]) for name, it in self._results.items()},
        }

    def _compare(self, summary: Json, earlier: Json) -> Json:
        return compare(summary, earlier)

    def _page(self, page: Page, results: Sequence[Result]) -> bytes:
        return page.of_conversations(results)


def _other_dial(summary: Json, earlier: Json) -> Json:
    """Gives the earlier run's `send_below` if it may explain a change, and None if not or if it was not stored."""
    matters = all(RULES_AND_MODEL in it["strategies"] for it in (summary, earlier))
    setting = earlier.get("send_below")
    return {"other_send_below": setting if matters and setting != summary["send_below"] else None}

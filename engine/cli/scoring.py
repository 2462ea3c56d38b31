"""`gaikou eval` at work: its progress, its table and its exit status."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..api.turn import Json
from ..domain import Domain, load_domain
from ..domain.files import CASES_NAMES, cases_beside
from ..errors import GaikouError
from ..evaluation.evaluation import Evaluation
from ..evaluation.files import Labelled, labelled_cases
from ..evaluation.names import CONVERSATIONS, FIGURES, LOWER_IS_BETTER
from ..evaluation.pages import shown
from ..evaluation.runs import last_run, named_run
from ..evaluation.scoring import is_share_between
from ..evaluation.stress import stress_cases
from ..llm.settings import LLM
from ..reports.folders import claim
from ..reports.languages import Language
from .curve_lines import curve_lines
from .lesson_lines import play_lessons
from .lines import complain_line, say_line
from .output import writing_to

_NAMED = 8  # turns on one line


@dataclass(frozen=True)
class Options:
    cases: Path | None
    out: Path
    strategies: list[str]
    stress: int | None
    compare: Path | None
    bounds: list[tuple[str, float]]
    concurrency: int
    slots_only: bool
    send_share: float | None
    lang: Language


def score(source: str, llm: LLM, options: Options) -> bool:
    """Whether every lesson holds, every case ran, every call was answered, and the figures are in bounds."""
    domain, problems, warnings = load_domain(source), list[str](), list[str]()
    has_lessons = options.cases is None and any(not it.ignore for it in domain.lessons)
    lessons_hold = not has_lessons or play_lessons(domain)
    if has_lessons and not (cases_beside(domain.path) or options.stress):
        return lessons_hold
    earlier = earlier_run(domain, CONVERSATIONS, options)
    cases = _cases(domain, options, problems, warnings)
    stress = stress_cases(domain, options.stress) if options.stress else []
    evaluation = partial(Evaluation, domain, llm, options.out, cases, stress, options.slots_only, problems, warnings)
    summary = play(evaluation, options, earlier)
    between = [it for it in FIGURES if is_share_between(summary["counts"], it)]
    return conclude(summary, [*_table(summary), *_findings(summary)], between, options) and lessons_hold


def earlier_run(domain: Domain, kind: str, options: Options) -> Json | None:
    """The summary to compare with."""
    if options.compare is None:
        return last_run(options.out, domain.name, kind)
    return named_run(options.compare, domain.name, kind)


def play(evaluation: Callable[..., Evaluation], options: Options, earlier: Json | None) -> Json:
    """Plays the cases, writes the report and returns the summary. An evaluation reads --out as it is made."""
    with writing_to(options.out):
        claim(options.out, "eval")
        return _run(evaluation(lang=options.lang), options, earlier)


def conclude(summary: Json, lines: Iterable[str], between: Collection[str], options: Options) -> bool:
    """Prints the result, and returns whether the run passed. The figures in `between` are neither none nor all."""
    dial = [*_dial_change(summary), *curve_lines(summary["curve"], options.send_share)]
    for line in (*lines, *dial, f"The report is {options.out / 'report.html'}"):
        say_line(line)
    failures = [*_unanswered(summary), *_out_of_bounds(summary, options.bounds, between)]
    for line in failures:
        complain_line(line)
    return not failures and not summary["problems"]


def _cases(domain: Domain, options: Options, problems: list[str], warnings: list[str]) -> list[Labelled]:
    beside = cases_beside(domain.path)
    path, others = (options.cases, []) if options.cases else (next(iter(beside), None), beside[1:])
    if path is None and not options.stress:
        raise GaikouError(f"give a file of cases, or put a {CASES_NAMES[0]} beside the domain, or pass --stress")
    warnings += [f"{it} is not run, since {path} is; name it to run it" for it in others]
    cases = labelled_cases(path, domain, problems.append, warnings.append) if path else []
    for line in (*problems, *(f"warning: {it}" for it in warnings[:_NAMED])):
        complain_line(line)
    if len(warnings) > _NAMED:
        complain_line(f"The report has {len(warnings) - _NAMED} more warnings.")
    if path and not cases:
        raise GaikouError(f"{path}: none of its conversations can be read")
    return cases


def _run(evaluation: Evaluation, options: Options, earlier: Json | None) -> Json:
    names = [it for it in options.strategies if evaluation.can_run(it)]
    skipped, known = [it for it in options.strategies if it not in names], len(evaluation.problems)
    if not names:
        raise GaikouError(f"{', '.join(skipped)} cannot run without a model: set GAIKOU_LLM_MODEL")
    if skipped:
        say_line(f"Skipped, as no model is set (GAIKOU_LLM_MODEL): {', '.join(skipped)}.")
    turns = sum(len(it.labels) for it in (*evaluation.cases, *evaluation.stress))
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    try:
        with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
            for name, bar in [(it, progress.add_task(it, total=turns)) for it in names]:
                evaluation.run(name, options.concurrency, partial(progress.advance, bar))
    except KeyboardInterrupt:
        complain_line("Interrupted. The same command goes on from here.")
        raise
    for problem in evaluation.problems[known:]:
        complain_line(problem)
    if evaluation.resumed:
        say_line(f"Took {evaluation.resumed} results from the run that had not finished.")
    summary = evaluation.finish(skipped, earlier)
    if evaluation.set_aside:
        say_line(f"The run of another domain or kind that was in {options.out} is now in {evaluation.set_aside}.")
    return summary


def _table(summary: Json) -> Iterator[str]:
    yield f"{summary['domain']}: {summary['conversations']} conversations, {summary['turns']} turns"
    yield from figure_rows(summary, FIGURES)


def figure_rows(summary: Json, figures: Iterable[str]) -> Iterator[str]:
    """A table with a column for each strategy, and each figure's change."""
    strategies, changes = summary["strategies"], (summary["earlier"] or {}).get("strategies", {})

    def cell(name: str, figure: str) -> str:
        change = changes.get(name, {}).get("change", {}).get(figure)
        return f"{shown(figure, strategies[name][figure]):>12} {f'({change:+g})' if change else '':7}"

    yield (" " * 16 + "".join(f"{it:>12}{'':8}" for it in strategies)).rstrip()
    for figure in (it for it in figures if any(each[it] is not None for each in strategies.values())):
        yield (f"{figure:16}" + "".join(cell(name, figure) for name in strategies)).rstrip()


def _findings(summary: Json) -> Iterator[str]:
    earlier = summary["earlier"] or {}
    for name, it in summary["strategies"].items():
        blamed = ", ".join(f"{count} in {stage}" for stage, count in it["blame"].items() if count)
        yield f"{name}: " + (f"failures: {blamed} ({_some(list(it['failures']))})" if blamed else "no failures")
        yield from (f"  {line}" for line in model_findings(it))
        if it["stress"]:
            lengths = (f"{held:g}% at {length} turns" for length, held in it["stress"].items())
            yield f"  planted value held: {', '.join(lengths)}"
        for key in ("broken", "fixed"):
            if ids := earlier.get("strategies", {}).get(name, {}).get(key):
                yield f"  {key}: {_some(ids)}"
        if count := earlier.get("strategies", {}).get(name, {}).get("not_compared"):
            yield f"  not compared: {count} turns that are new, follow an edit, or were not played alike in both runs"
    if earlier:
        other = "" if earlier["same_turns"] else ", which had other turns"
        yield f"Changes are since the run of {earlier['finished']}{other}."


def model_findings(strategy: Json) -> Iterator[str]:
    """What went wrong with a strategy's model."""
    if unusable := strategy["unusable"]:
        yield f"{sum(unusable.values())} of the model's answers could not be used ({next(iter(unusable))})"
    if strategy["unanswered"]:
        yield "its figures are too low, as some model calls got no answer"


def _dial_change(summary: Json) -> Iterator[str]:
    if (setting := (summary["earlier"] or {}).get("other_send_below")) is not None:
        yield f"That run had send_below {setting}, and this one has {summary['send_below']}."


def _some(ids: list[str]) -> str:
    return ", ".join(ids[:_NAMED]) + (f" and {len(ids) - _NAMED} more" if len(ids) > _NAMED else "")


def _unanswered(summary: Json) -> Iterator[str]:
    for name, it in summary["strategies"].items():
        if count := sum(it["unanswered"].values()):
            cause = next(iter(it["unanswered"]))
            yield f"{name}: {count} model calls got no answer ({cause}). The same command retries them."


def _out_of_bounds(summary: Json, bounds: list[tuple[str, float]], between: Collection[str]) -> Iterator[str]:
    for figure, bound in bounds:
        value, ceiling = summary[figure], figure in LOWER_IS_BETTER
        if value is None:
            yield f"{figure} cannot be measured on these cases"
        elif value > bound if ceiling else value < bound:
            yield f"{figure} is {value:g}, which is {'over' if ceiling else 'under'} {bound:g}"
        elif bound == (0 if ceiling else 100) and figure in between:
            yield f"{figure} is {value:g} only when rounded, and is {'over' if ceiling else 'under'} {bound:g}"

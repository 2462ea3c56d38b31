"""`gaikou eval` at work on first messages: its table, its confusions and its exit status."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ..api.turn import Json
from ..domain import Domain, load_domain
from ..errors import GaikouError
from ..evaluation.files import Labelled
from ..evaluation.message_evaluation import MessageEvaluation
from ..evaluation.message_files import labelled_messages
from ..evaluation.message_summary import fractions
from ..evaluation.names import FIRST_MESSAGES, MESSAGE_FIGURES, MESSAGE_LISTS
from ..llm.settings import LLM
from ..reports.languages import Language
from ..reports.phrases import Phrases
from .lines import complain_line
from .scoring import Options, conclude, earlier_run, figure_rows, model_findings, play

_PROBLEMS = 20  # bad rows that are named; a file in another form would have nothing else
_GROUPS = 8  # of one list
_EXAMPLES = 2  # messages of one group
_LENGTH = 40  # characters of a message


def score_messages(source: str, path: Path, encoding: str, llm: LLM, options: Options) -> bool:
    """Scores the file, and returns whether every row ran, every call was answered and the bounds were kept."""
    domain, problems, warnings = load_domain(source), list[str](), list[str]()
    earlier = earlier_run(domain, FIRST_MESSAGES, options)
    cases = _cases(path, domain, encoding, problems, warnings)
    evaluation = partial(MessageEvaluation, domain, llm, options.out, cases, [], problems=problems, warnings=warnings)
    summary = play(evaluation, options, earlier)
    between = [name for name, (part, whole) in fractions(summary["counts"]).items() if 0 < part < whole]
    return conclude(summary, [*_table(summary), *_findings(summary), *_changes(summary)], between, options)


def _cases(path: Path, domain: Domain, encoding: str, problems: list[str], warnings: list[str]) -> list[Labelled]:
    cases = labelled_messages(path, domain, encoding, problems.append, warnings.append)
    for line in (*warnings, *problems[:_PROBLEMS]):
        complain_line(line)
    if len(problems) > _PROBLEMS:
        complain_line(f"{len(problems) - _PROBLEMS} more rows cannot be read.")
    if not cases:
        raise GaikouError(f"{path}: none of its rows can be read")
    return cases


def _table(summary: Json) -> Iterator[str]:
    counts = summary["counts"]
    yield f"{summary['domain']}: {counts['messages']} first messages, {counts['in_scope']} in scope"
    yield from figure_rows(summary, MESSAGE_FIGURES)
    for name, it in summary["strategies"].items():
        yield from (f"{name}: {line}" for line in model_findings(it))


def _findings(summary: Json) -> Iterator[str]:
    strategy = f", by {summary['strategy']}" if len(summary["strategies"]) > 1 else ""
    for key in MESSAGE_LISTS:
        if key == "offered" or not (groups := summary[key]):  # those were reached, and are left to the report
            continue
        title = Phrases(Language.EN).name("lists", key)
        yield from ("", f"{title}{strategy}:")
        for group in groups[:_GROUPS]:
            yield from _group(group)
        if len(groups) > _GROUPS:
            yield f"      and {len(groups) - _GROUPS} more in the report"
    yield ""


def _group(group: Json) -> Iterator[str]:
    instead = f" → {group['instead']} ({', '.join(group['how'])})" if "instead" in group else ""
    yield f"{group['count']:4}  {group['label']}{instead}"
    yield from (f"        {_message(it)}" for it in group["messages"][:_EXAMPLES])


def _message(example: Json) -> str:
    text = example["message"]
    return f"row {example['row']}: {text[:_LENGTH]}{'…' * (len(text) > _LENGTH)}"


def _changes(summary: Json) -> Iterator[str]:
    if not (earlier := summary["earlier"]) or not earlier["strategies"]:
        return
    other = "" if earlier["same_messages"] else ", which had other messages"
    yield f"Changes are since the run of {earlier['finished']}{other}."
    for name, since in earlier["strategies"].items():
        for key in (it for it in ("broken", "fixed") if since[it]):
            yield f"{name}: {len(since[key])} {key}"
            yield from (f"        {_message(it)} ({it['was']} → {it['outcome']})" for it in since[key][:_GROUPS])
        if count := since["not_compared"]:
            yield f"{name}: {count} not compared, as they are new or edited, or a model call got no answer"

"""`gaikou replay`."""

from pathlib import Path

from ..domain import load_domain
from ..errors import GaikouError
from ..evaluation.files import written_cases
from ..evaluation.replay import Case, case_from, replay
from ..llm.client import Client
from ..llm.settings import LLM
from ..pipeline.engine import Engine
from ..support.jsonl import json_line
from .lines import complain_line
from .output import one_line, say


def replay_file(source: str, path: Path, llm: LLM) -> bool:
    """Prints a line for each turn, and returns whether every conversation ran."""
    engine, problems = Engine(load_domain(source), Client(llm)), list[str]()

    def report(problem: str) -> None:
        problems.append(problem)
        complain_line(problem)

    for place, written in written_cases(path, engine.domain, report):
        try:
            answers = _answers(engine, case_from(written))
        except Exception as error:  # one conversation must not cost the rest
            report(f"{place}: {error if isinstance(error, GaikouError) else f'the replay failed: {one_line(error)}'}")
            continue
        for answer in answers:
            say(answer)
    return not problems


def _answers(engine: Engine, case: Case) -> list[str]:
    turns = enumerate(replay(engine, case), 1)
    return [json_line({"id": case.id, "turn": number, **turn.to_dict()}) for number, turn in turns]

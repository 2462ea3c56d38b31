"""`gaikou replay`."""

from pathlib import Path

from ..core import Engine
from ..domain import load_domain
from ..errors import GaikouError
from ..jsonl import json_line
from ..llm.client import Client
from ..llm.settings import LLM
from ..replay import CaseError, case_lines, parse_case, read_text, replay
from .output import complain, one_line, say


def replay_file(source: str, path: Path, llm: LLM) -> bool:
    """Prints a line for each turn, and returns whether every conversation ran."""
    domain, lines = load_domain(source), list(case_lines(read_text(path)))
    if not lines:
        raise CaseError(f"{path}: the file holds no conversations")
    engine, sound = Engine(domain, Client(llm)), True
    for number, line in lines:
        try:
            answers = _answers(engine, line)
        except Exception as error:  # one conversation must not cost the rest
            cause = str(error) if isinstance(error, GaikouError) else f"the replay failed: {one_line(error)}"
            complain(f"{path}:{number}: {cause}")
            sound = False
            continue
        for answer in answers:
            say(answer)
    return sound


def _answers(engine: Engine, line: str) -> list[str]:
    case = parse_case(line)
    turns = enumerate(replay(engine, case), 1)
    return [json_line({"id": case.id, "turn": number, **turn.to_dict()}) for number, turn in turns]

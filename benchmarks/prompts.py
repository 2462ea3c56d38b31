"""How often a turn goes to a model, and the tokens that are sent: python benchmarks/prompts.py [DOMAIN CASES.jsonl]...

The requests go through litellm to a server on loopback that is never sure, so the state is the one that the rules make.
"""

import argparse
import statistics
from itertools import cycle, islice
from pathlib import Path

import accuracy
from fake_model import FakeModel
from timing import NOW
from tokens import cl100k, deepseek

from gaikou import Bot
from gaikou.domain import load_domain
from gaikou.evaluation.replay import parse_case, replay
from gaikou.llm.client import Client
from gaikou.pipeline.engine import Engine
from gaikou.support.jsonl import read_lines

UNSURE = "<commands><unsure/></commands>"
OPENING = ["订明天从杭州去上海的高铁，两个人", "再订个虹桥站附近的酒店，住两晚", "高铁要二等座"]
CHANGES = ["高铁改成一等座", "酒店改成三晚", "谢谢", "高铁改成三个人", "酒店改成两晚", "高铁改成二等座"]
DOUBT = "我妈也来"


def report(sets: list[tuple[Path, Path]]) -> None:
    all_turns, all_prompts = 0, []
    with FakeModel(UNSURE) as server:
        client = Client(server.llm(jobs={"summarize": None, "reply": None, "read": None}))
        for domain, cases in sets:
            engine, server.requests = Engine(load_domain(domain), client), []
            turns = sum(1 for _, line in read_lines(cases) for _ in replay(engine, parse_case(line)))
            _print_row(cases.stem, turns, prompts := [_whole(it) for it in server.requests])
            all_turns, all_prompts = all_turns + turns, all_prompts + prompts
        _print_row("all", all_turns, all_prompts)
        early, late = (cl100k(_prompt_at(server, turn)) for turn in (5, 100))
    print(f"  The same tasks at turn 5: {early} tokens; at turn 100: {late} ({late / early - 1:+.1%})")


def _prompt_at(server: FakeModel, turn: int) -> str:
    bot, server.requests = Bot.load("travel", llm=server.llm()), []
    for text in [*islice((*OPENING, *islice(cycle(CHANGES), turn)), turn - 1), DOUBT]:
        bot.handle("long", text, now=NOW)
    request = server.requests[-1]
    return _whole(request)


def _whole(request: dict) -> str:
    return "\n".join(it["content"] for it in request["messages"])


def _print_row(name: str, turns: int, prompts: list[str]) -> None:
    row = f"  {name:13} {turns:5} turns  {len(prompts):4} calls ({len(prompts) / turns:4.1%})"
    for count in (cl100k, deepseek) if prompts else ():
        sizes = list(map(count, prompts))
        row += f"  {count.__name__} mean {statistics.mean(sizes):3.0f} max {max(sizes):4}"
    print(row)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="*", type=Path, help="pairs of a domain and its conversations")
    report(accuracy.paired(parser, parser.parse_args().paths))

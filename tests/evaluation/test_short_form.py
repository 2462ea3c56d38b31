"""Cases in YAML."""

import json
from pathlib import Path

import pytest

from gaikou.domain import load_domain
from gaikou.evaluation.case_export import labels
from gaikou.evaluation.files import labelled_cases, written_cases
from gaikou.evaluation.replay import case_from, replay
from gaikou.evaluation.writing import short_form
from gaikou.pipeline.engine import Engine

SETS = Path(__file__).parents[1] / "conversations"
GOOD = "- id: good\n  turns: [你好]\n"


@pytest.fixture
def read(tmp_path):
    def read(text, domain="travel", **options):
        problems = []
        (tmp_path / "c.yaml").write_text(text, **{"encoding": "utf-8"} | options)
        cases = labelled_cases(tmp_path / "c.yaml", load_domain(domain), problems.append)
        return cases, [it.removeprefix(f"{tmp_path}/") for it in problems]

    return read


@pytest.mark.parametrize("options", [{}, {"newline": "\r\n"}, {"encoding": "utf-8-sig"}])
def test_each_turn_states_only_what_it_changes(read, options):
    [case], problems = read(
        """# A comment
---
  - turns:
      - user: 010
        set: {book_train: {time: 12:30, passengers: 2}, book_hotel: {facilities: 早餐, budget: {max: 500}, near: 007}}
      - user: no
        set: {book_train: {time: null}, book_train#2: {seat: {any: true}}}
        done: book_train
        cancelled: [book_hotel]
      - 时间：明天
      - {user: 还是订吧, open: book_hotel, cancelled: 'book_train #2', set: {book_train: {passengers: 3}}}
""",
        **options,
    )
    hotel = {
        "intent": "book_hotel",
        "slots": {"facilities": ["早餐"], "budget": {"max": 500}, "near": "007"},
        "status": "open",
    }
    assert (problems, case.id, [it["user"] for it in case.labels]) == (
        [],
        "c-001",
        ["010", "no", "时间：明天", "还是订吧"],
    )
    assert case.labels[0]["state"] == [
        {"intent": "book_train", "slots": {"time": "12:30", "passengers": 2}, "status": "open"},
        hotel,
    ]
    assert [(it["slots"], it["status"]) for it in case.labels[2]["state"]] == [
        ({"passengers": 2}, "done"),
        ({"seat": {"any": True}}, "open"),
    ]
    assert case.labels[3]["state"] == [{"intent": "book_train", "slots": {"passengers": 3}, "status": "open"}, hotel]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("set: {book_trian: {}}", "did you mean `book_train`"),
        ("set: {book_train: {seet: 二等座}}", "did you mean `seat`"),
        ("set: {book_train: {seat: 二等}}", "did you mean `二等座`"),
        ("set: {book_train: {date: 明天}}", "as in 2026-03-04"),
        ("set: {book_train: {passengers: [[{}]]}}", "cannot hold"),
        ("set: {book_train#2: {}}", "has not been opened"),
        ("set: book_train", "maps a task"),
        ("done: book_train", "has not been opened"),
        ("cancel: book_train", "did you mean `cancelled`"),
        ("hard: maybe", "true or false"),
        ("user: 再见", "written twice, first on line 5"),
        ("set: {book_train: {", "not valid YAML"),
    ],
)
def test_a_mistake_is_named_by_its_line_and_costs_one_case(read, line, cause):
    cases, [problem] = read(
        f"{GOOD}- id: bad\n  turns:\n    - user: 你好\n      {line}\n{GOOD.replace('good', 'last')}"
    )
    assert [it.id for it in cases] == ["good", "last"]
    assert problem.startswith("c.yaml:6: ") and cause in problem


def test_a_full_width_colon_does_not_make_a_key_a_message(read):
    assert read(f"{GOOD}- turns:\n    - user：你好")[1] == ["c.yaml:4: write `user: `, with an ASCII colon and a space"]


def written_and_read(case, domain, folder):
    turns = list(replay(Engine(domain), case_from(case)))
    case = case | {
        "turns": [it | {"state": labels(domain, turn.tasks)} for it, turn in zip(case["turns"], turns, strict=True)]
    }
    confirmed = {name for name, it in domain.intents.items() if it.confirm}
    (folder / "c.yaml").write_text(short_form(case, [it.tasks for it in turns], confirmed), encoding="utf-8")
    [(_, read)] = written_cases(folder / "c.yaml", domain, pytest.fail)
    for turn in (*case["turns"], *read["turns"]):
        turn["state"].sort(key=lambda it: it["intent"])
    return case, read


@pytest.mark.parametrize("name", ["bakery", "resort"])
def test_what_is_written_is_read_back(name, tmp_path):
    domain = load_domain(SETS / f"{name}.yaml")
    for line in (SETS / f"{name}.jsonl").read_text("utf-8").splitlines():
        case, read = written_and_read(json.loads(line), domain, tmp_path)
        assert read == case


def test_any_text_and_data_are_read_back(tmp_path):
    texts = [
        "",
        " ",
        "null",
        "~",
        "1e5",
        "NaN",
        "a: b",
        "- x",
        "{{ 1 }}",
        "甲\n- 乙\n\n",
        "\u2028",
        "\x1b[0m",
        "😀",
        "'\"#",
    ]
    data = {"texts": [*texts, "12", "true"], "numbers": [1, 2.5, 1e-7, True, None], "on": {"$date": "2026-03-01"}}
    turns = [{"user": it, "results": {"forecast": data}} for it in texts]
    case, read = written_and_read({"id": "7", "context": data, "turns": turns}, load_domain("travel"), tmp_path)
    assert read == case

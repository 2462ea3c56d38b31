"""`gaikou eval` on labelled first messages."""

import json
from pathlib import Path

import pytest
from fake_model import Answer

from gaikou.api.turn import Trace, Turn
from gaikou.domain import load_domain
from gaikou.evaluation.files import Labelled
from gaikou.evaluation.message_files import labelled_messages
from gaikou.evaluation.message_grading import MessageGrader
from gaikou.evaluation.message_summary import summarize_messages

FAQ = """\
faq:
  - {id: hours, questions: [几点开门, 营业时间是什么], answer: 十点开门。}
  - {questions: [有停车位吗], answer: 门口可以停车。}
"""
UNRELATED = "木星有多少颗卫星"
RIGHT = f"book\t我要订座\n几点开门\t营业时间是什么\nnone\t{UNRELATED}\n"
MIXED = f"{RIGHT}有停车位吗\t几点开门\n有停车位吗\t营业时间是什么\nnone\t我要订座\n有停车位吗\t{UNRELATED}\n"


@pytest.fixture
def domain(evaluate):
    with Path("tables.yaml").open("a", encoding="utf-8") as file:
        file.write(FAQ)
    return load_domain("tables.yaml")


@pytest.fixture
def score(evaluate, domain):
    def score(text, *arguments, name="m.tsv", encoding="utf-8"):
        Path(name).write_bytes(text.encode(encoding))
        return evaluate(name, *arguments)

    return score


@pytest.fixture
def read(domain):
    def read(text, name="m.tsv"):
        Path(name).write_bytes(text.encode())
        notes = []
        cases = labelled_messages(Path(name), domain, "utf-8", notes.append, notes.append)
        return [(it["row"], it["label"], it["message"]) for case in cases for it in case.labels], "\n".join(notes)

    return read


@pytest.fixture
def grade(domain):
    def grade(label, opened=(), answered=(), options=(), quoted=False):
        events = [{"type": "answered", "question": it} for it in answered]
        events += [{"type": "quoted", "quotes": [{"text": "规定"}]}] * quoted
        tasks = [{"intent": it} for it in opened]
        fields = {"tasks": tasks, "options": list(options), "events": events}
        turn = Turn(reply="好", route="rules", rewrite="", summary={}, trace=Trace(), **fields)
        case = Labelled(None, "row 1", "", [{"row": 1, "label": label, "message": "话"}])
        return next(MessageGrader(domain).rows(case, [turn]))

    return grade


def test_the_figures_and_the_lists(score):
    run = score(MIXED)
    assert (run.status, [run.summary[it] for it in ("right", "reached", "wrong")]) == (0, [40, 40, 42.9])
    assert [(it["label"], it["instead"], it["how"]) for it in run.summary["confusions"]] == [
        ("有停车位吗", "几点开门", {"answered": 2})
    ]
    assert "   2  有停车位吗 → 几点开门 (answered)\n        row 4: 几点开门\n" in run.out
    assert f"Missed outright:\n   1  有停车位吗\n        row 7: {UNRELATED}\n" in run.out
    assert "Out of scope, but answered:\n   1  none → book (opened)\n        row 6: 我要订座\n" in run.out
    assert all(it in run.page for it in ("42.9%", "Missed outright", UNRELATED, "十点开门。"))


@pytest.mark.parametrize(
    ("label", "turn", "outcome"),
    [
        ("book", {"opened": ["book", "book"]}, "right"),
        ("book", {"opened": ["book"], "answered": ["几点开门"]}, "wrong"),
        ("book", {"opened": ["complain"], "options": ["订座"]}, "wrong"),
        ("book", {"options": ["几点开门", "订座", "都不是"]}, "offered"),
        ("book", {"options": ["几点开门", "订座", "投诉", "有停车位吗"]}, "missed"),
        ("几点开门", {"options": ["几点开门"], "quoted": True}, "offered"),
        ("几点开门", {"quoted": True}, "quoted"),
        ("none", {"quoted": True}, "quoted"),
        ("none", {"options": ["订座"]}, "declined"),
        ("none", {"answered": ["几点开门"]}, "wrong"),
    ],
)
def test_an_outcome(grade, label, turn, outcome):
    assert grade(label, **turn)["outcome"] == outcome


def test_suggestions_are_confusions_but_a_menu_and_a_quote_are_not(grade):
    rows = [
        grade("book", options=["有停车位吗"]),
        grade("book", opened=["book", "complain"]),
        *[grade("book", options=["几点开门"])] * 2,
        grade("book", options=["订座", "投诉"]),
        grade("几点开门", options=["订座", "投诉"]),
        grade("有停车位吗", quoted=True),
    ]
    summary = summarize_messages(rows)
    assert [it["instead"] for it in summary["confusions"]] == ["几点开门", "complain", "有停车位吗"]
    assert [[it["label"] for it in summary[key]] for key in ("missed", "quoted")] == [["几点开门"], ["有停车位吗"]]
    assert [summary[it] for it in ("right", "reached", "wrong")] == [0, 14.3, 14.3]


@pytest.mark.parametrize(
    ("written", "own"),
    [("订座", "book"), ("Book", "book"), ("营业时间是什么？", "几点开门"), ("hours", "几点开门"), ("NONE", "none")],
)
def test_any_name_of_an_entry_is_its_label(read, written, own):
    assert read(f"{written}\t你好") == ([(1, own, "你好")], "")


def test_a_file_as_excel_saves_it(read):
    rows, notes = read('\ufeff\t标签\t消息\t备注\r\n\t\t\r\n\t"book"\t"订""大""桌\r\n两位"\t急\r\n\tnone\t 嗯 \t\r\n')
    assert rows == [(3, "book", '订"大"桌\n两位'), (4, "none", "嗯")]
    assert notes == "m.tsv: row 1 is taken for a header: 标签 | 消息 | 备注"
    assert read('book,"订座,两位"\r\n', "m.csv")[0] == [(1, "book", "订座,两位")]


def test_a_title_an_empty_column_and_labels_on_the_right(read):
    rows, notes = read("三月的消息\n消息\t\t标签\n几点开门\t\t有停车位吗\n两位\t\tbook\n")
    assert rows == [(3, "有停车位吗", "几点开门"), (4, "book", "两位")] and "above it for a title" in notes


def test_an_unknown_label_that_recurs_is_no_header(read):
    assert read("refund\t退钱\nrefund\t退款")[1].count("is not in the domain") == 2


def test_a_customers_own_quotes_swallow_no_row(read):
    messages = ['"订座', '好"', '"包间"有吗', '"再见']
    assert [it[2] for it in read("".join(f"book\t{it}\n" for it in messages))[0]] == messages


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("boook\t订座", "the label `boook` is not in the domain; did you mean `book`?"),
        ("停车\t能停车吗", "did you mean `有停车位吗`?"),
        ("book 我要订座", "write a label, a tab and a message"),
        ("book\t", "the message is missing"),
        ("\t我要订座", "the label is missing"),
        ("明天晚上两位\tbook", "the other way round"),
        ("book\t订座\t两位", "it has 3 cells"),
    ],
)
def test_a_bad_row_is_named_and_the_rest_run(score, row, cause):
    run = score(f"\n{row}\n{RIGHT}")
    assert (run.status, run.summary["messages"], run.summary["right"]) == (1, 3, 100)
    assert run.err.startswith("m.tsv: row 2: ") and cause in run.err


def test_another_encoding_is_named_by_the_user(score):
    assert "--encoding" in score(RIGHT, encoding="gbk").err
    assert score(RIGHT, "--encoding", "utf-16", name="m.txt", encoding="utf-16").summary["right"] == 100


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["--fail-under", "right=40", "--fail-over", "wrong=43"], 0, ""),
        (["--fail-under", "45"], 1, "right is 40, which is under 45"),
        (["--fail-over", "wrong=4"], 1, "wrong is 42.9, which is over 4"),
        (["--fail-under", "joint=90"], 2, "one of right, reached"),
        (["--stress", "10"], 2, "it is for conversations"),
        (["--slots-only"], 2, "it is for conversations"),
        (["--strategy", "history"], 2, "first messages take rules, rules+model"),
        (["--strategy", "rules+model"], 1, "cannot run without a model"),
        (["--encoding", "nope"], 2, "is no encoding"),
    ],
)
def test_the_options(score, arguments, status, said):
    run = score(MIXED, *arguments)
    assert run.status == status and said in run.err


def test_messages_are_compared_by_their_words_whatever_their_row(score):
    score(RIGHT)
    path = Path("tables.yaml")
    moved = (
        path.read_text("utf-8").replace(", 营业时间是什么]", "]").replace("[有停车位吗", "[有停车位吗, 营业时间是什么")
    )
    path.write_text(moved, encoding="utf-8")
    run = score(f"有停车位吗\t有停车位吗\n{RIGHT}")
    since = run.summary["earlier"]["strategies"]["rules"]
    assert (since["change"]["wrong"], since["fixed"], since["not_compared"]) == (25, [], 1)
    assert "row 3: 营业时间是什么 (right → wrong)" in run.out and "which had other messages" in run.out
    assert "Broken since the earlier run: 1" in run.page


def test_each_kind_of_run_keeps_its_report_and_is_compared_with_its_own(score, evaluate):
    talks = evaluate()
    first = score(RIGHT)
    assert first.summary["earlier"] is None
    assert Path("gaikou-eval/other-domains/tables/report.html").read_text("utf-8") == talks.page
    assert evaluate().summary["earlier"]["same_turns"]
    assert Path("gaikou-eval/first-messages/tables/report.html").read_text("utf-8") == first.page
    assert score(RIGHT).summary["earlier"]["same_messages"]
    assert "is a run of conversations" in score(RIGHT, "--compare", "gaikou-eval/other-domains/tables").err
    assert "is a run of first messages" in evaluate("--compare", "gaikou-eval/first-messages/tables").err


def test_a_damaged_summary_is_not_compared_with(score):
    summary = score(RIGHT).summary | {"strategies": {"rules": {"outcomes": 3}}}
    Path("old.json").write_text(json.dumps(summary), encoding="utf-8")
    assert "is not the summary of a run" in score(RIGHT, "--compare", "old.json").err


def test_a_model_is_scored_beside_the_rules_and_an_unanswered_call_fails_the_run(score, model):
    with Path("tables.yaml").open("a", encoding="utf-8") as file:
        file.write("chat: true\n")
    flags = ["--llm-model", "openai/fake", "--llm-api-base", model.url, "--llm-timeout", 30]
    model.script = [Answer("no", 404)]
    assert list(score(RIGHT, *flags, "--no-llm").summary["strategies"]) == ["rules"] and not model.requests
    run = score(RIGHT, *flags)
    assert (run.status, run.summary["strategy"], run.summary["unanswered_rows"]) == (1, "rules+model", [3])
    assert "got no answer (404" in run.err and {it["turn"] for it in run.prompts} == {"row 3"}
    assert "Took 5 results" in score(RIGHT, *flags).out


def test_no_action_runs(score):
    actions = "def complain(call):\n    open('ran', 'w').close()\n\n\nbook = seats = complain\n"
    Path("actions.py").write_text(actions, encoding="utf-8")
    with Path("tables.yaml").open("a", encoding="utf-8") as file:
        file.write("actions: actions.py\n")
    assert score("complain\t投诉，太吵").turns[0]["opened"] == ["complain"] and not Path("ran").exists()


def test_the_page_escapes_messages(score):
    run = score(f"有停车位吗\t<i>{UNRELATED}</i>")
    assert f"&lt;i&gt;{UNRELATED}" in run.page and f"<i>{UNRELATED}" not in run.page

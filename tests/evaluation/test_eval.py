"""`gaikou eval`."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from fake_model import Answer

from gaikou.domain import bundled_names, load_domain
from gaikou.evaluation.files import labelled_cases
from gaikou.evaluation.running import Journal
from gaikou.evaluation.stress import stress_cases

EMPTY = "<answer><state>[]</state><rewrite>无</rewrite><reply>好</reply></answer>"


def edit(file, old, new):
    text = Path(file).read_text("utf-8")
    assert old in text
    Path(file).write_text(text.replace(old, new), encoding="utf-8")


def flags(model, *strategies):
    named = [word for it in strategies for word in ("--strategy", it)]
    return ["--llm-model", "openai/fake", "--llm-api-base", model.url, "--llm-timeout", 30, "--concurrency", 1, *named]


def test_the_figures_of_the_rules(evaluate):
    run = evaluate()
    figures = {"joint": 100, "silent": 0, "retained": 100, "updated": 100, "referred": 100, "solved": 0, "model": 0}
    assert {key: run.summary[key] for key in figures} == figures
    assert (run.summary["rewrite"], run.summary["caught"], run.summary["counts"]["references"]) == (83.3, None, 1)
    assert run.summary["failures"] == {"mother#2": "understanding"}
    assert {key: it["turns"] for key, it in run.summary["by_kind"].items()} == {"refine": 2, "replace": 4}
    assert [it["turns"] for it in run.summary["by_turn"].values()] == [2, 2, 1, 1]
    assert run.status == 0 and "no model is set (GAIKOU_LLM_MODEL): rules+model, last-3, history, summary" in run.out
    assert "missing 订座: 人数 = 3人" in run.page and "改成六位" not in run.page


def test_a_run_is_compared_with_the_one_before(evaluate):
    evaluate()
    edit("tables.yaml", "required: true, check", "max: 5, required: true, check")
    run = evaluate()
    since = run.summary["earlier"]["strategies"]["rules"]
    assert since["change"]["joint"] < 0 and since["broken"][0] == "change#2" and "broken: change#2" in run.out
    assert run.summary["failures"]["change#2"] == "state"  # it was read rightly, and refused
    Path("gaikou-eval").rename("before")
    edit("tables.yaml", "max: 5, ", "")
    assert "fixed: change#2" in evaluate("--compare", "before").out


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["--fail-under", "100", "--fail-over", "silent=0"], 0, ""),
        (["--fail-under", "rewrite=90%"], 1, "rewrite is 83.3, which is under 90"),
        (["--fail-under", "caught=1"], 1, "cannot be measured"),
        (["--fail-under", "silent=2"], 2, "one of joint"),
        (["--fail-under", "0.95"], 2, "such as 95"),
        (["--fail-under", "nan"], 2, "FIGURE=NUMBER"),
        (["--strategy", "best"], 2, "none of rules"),
        (["--strategy", "history"], 1, "without a model"),
        (["--compare", "cases.yaml"], 1, "not the summary"),
        (["--out", "cases.yaml/report"], 1, "cannot be written"),
        (["missing.jsonl"], 1, "cannot be read"),
    ],
)
def test_the_exit_status(evaluate, arguments, status, said):
    run = evaluate(*arguments)
    assert run.status == status and said in run.err


def test_a_bad_line_is_named_and_the_rest_still_run(evaluate):
    good = {"id": "a", "turns": [{"user": "<script>订座", "id": "first", "state": []}]}
    lines = [good, "{", {"id": "b", "turns": [{"user": "你好"}]}, good, {"id": "c", "turns": []}, good | {"id": "d"}]
    Path("c.jsonl").write_text("\n".join(it if it == "{" else json.dumps(it) for it in lines))
    run = evaluate("c.jsonl")
    assert re.findall(r"c\.jsonl:(\d)", run.err) == ["2", "3", "4", "5", "6"]
    assert (run.status, run.summary["turn_ids"], len(run.summary["problems"])) == (1, ["first"], 5)
    assert "&lt;script&gt;" in run.page and "<script" not in run.page and not re.search('src=|href="[^#]', run.page)


def test_labels_that_the_domain_does_not_allow_and_an_unused_file_are_pointed_out(evaluate):
    state = [{"intent": "book", "status": "Done", "slots": {"guests": "4", "dat": 1}}, {"intent": "fly", "slots": {}}]
    Path("cases.jsonl").write_text(
        json.dumps({"id": 1, "results": {"seets": {}}, "turns": [{"user": "", "state": state}]})
    )
    assert "cases.jsonl is not run" in evaluate().err
    run = evaluate("cases.jsonl")
    assert (run.status, run.summary["joint"], run.err.count("warning: cases.jsonl:1: ")) == (0, 0, 5)
    assert all(it in run.page for it in ("`seats`", "a status is", "as in 3", "`date`", "`fly`"))


def test_only_a_run_of_the_same_domain_is_compared(evaluate):
    evaluate()
    edit("tables.yaml", "name: tables", "name: other")
    assert "another domain" in evaluate("--compare", "gaikou-eval").err
    assert evaluate().summary["earlier"] is None


def test_a_model_solves_the_hard_turn_and_its_prompt_is_logged(evaluate, model):
    model.script = ['<commands><set task="1" slot="guests">3</set></commands>']
    run = evaluate(*flags(model, "rules", "rules+model"))
    assert [it["solved"] for it in run.summary["strategies"].values()] == [0, 100]
    assert (run.summary["strategy"], run.summary["model"]) == ("rules+model", 16.7) and run.summary[
        "tokens_per_turn"
    ] > 0
    assert [(it["turn"], it["prompt"]) for it in run.prompts] == [("mother#2", model.requests[0]["messages"])]


def test_each_baseline_sees_what_its_name_says_and_no_label(evaluate, model):
    Path("cases.yaml").write_text("- turns: [甲, 乙, 丙, 丁, {user: 戊, set: {book: {guests: 77}}}]", encoding="utf-8")
    update = "<update><summary>摘要</summary><rewrite>改写</rewrite></update>"
    model.script = [lambda messages: update if "Keep the summary" in messages[0]["content"] else EMPTY]
    run = evaluate(*flags(model, "last-3", "history", "summary"))
    last = {it["strategy"]: it["prompt"][1]["content"] for it in run.prompts}
    seen = {name: "".join(re.findall("[甲乙丙丁戊]|摘要|改写", it)) for name, it in last.items()}
    assert seen == {"last-3": "乙丙丁戊", "history": "甲乙丙丁戊", "summary": "摘要改写"}
    assert Counter(it["strategy"] for it in run.prompts) == {"last-3": 5, "history": 5, "summary": 10}
    assert not any("77" in it for it in model.prompts)


@pytest.mark.parametrize(
    ("slots", "rewrite", "reply", "blame"),
    [
        ({"date": "2026-03-05", "guests": 6}, "明天六个人的订座", "好的，3月5日（周四）六位。", None),
        ({"date": "2026-03-05", "guests": 7}, "明天七位", "好", "understanding"),
        ({"guests": 6}, "六位", "好", "state"),
        ({"date": "2026-03-05", "guests": 4}, "明天四位", "好", "state"),
        ({"date": "2026-03-05", "guests": 6}, "订六位", "好", "rewrite"),
        ({"date": "2026-03-05", "guests": 6}, "3月5日，四位，六位", "好", "rewrite"),
        ({"date": "2026-03-05", "guests": 6}, "3月5日，6人", "好的，给您留四位。", "reply"),
    ],
)
def test_a_failure_is_blamed_on_the_first_stage_that_went_wrong(evaluate, model, slots, rewrite, reply, blame):
    def answer(slots, rewrite, reply="好"):
        state = json.dumps([{"intent": "book", "slots": slots}])
        return f"<answer><state>{state}</state><rewrite>{rewrite}</rewrite><reply>{reply}</reply></answer>"

    edit("cases.yaml", "还是原来的\n      set: {book: {guests: 4}}", "谢谢")
    right = [answer({"date": "2026-03-05", "guests": it}, f"2026-03-05，{it}人") for it in (4, 6)]
    model.script = [*right, answer(slots, rewrite, reply), EMPTY]
    assert [it["blame"] for it in evaluate(*flags(model, "history")).turns[:3]] == [None, None, blame]


@pytest.mark.parametrize("state", ["not json", "{}", '[{"intent": [], "slots": {}}]'])
def test_an_unusable_answer_is_counted_with_its_reason(evaluate, model, state):
    model.script = [EMPTY.replace("[]", state)]
    run = evaluate(*flags(model, "history"))
    assert (run.status, run.summary["joint"], sum(run.summary["unusable"].values())) == (0, 0, 12)
    assert "12 of the model's answers could not be used" in run.out


def test_a_state_that_the_domain_does_not_allow_is_only_wrong(evaluate, model):
    tasks = [
        {"intent": "fly", "slots": {"a": 1}},
        {"intent": "book", "status": {}, "slots": {"guests": [{}], "date": 3}},
    ]
    model.script = [EMPTY.replace("[]", json.dumps(tasks))]
    run = evaluate(*flags(model, "history"))
    assert (run.status, run.summary["turns"], run.summary["joint"]) == (0, 6, 0)


def test_only_what_got_no_answer_is_run_again(evaluate, model):
    model.script = [Answer("busy", 429), *[EMPTY] * 5, Answer("no", 404), EMPTY]
    run = evaluate(*flags(model, "history"))
    assert run.status == 1 and "1 model calls got no answer (404" in run.err
    assert [it[:3] for it in run.summary["retries"]] == ["429"]
    model.requests.clear()
    run = evaluate(*flags(model, "history"))
    assert (run.status, len(model.requests), len(run.prompts)) == (0, 2, 6)
    assert not Path("gaikou-eval/unfinished.jsonl").exists()


@pytest.mark.parametrize(("edited", "taken"), [(None, True), ("tables.yaml", False), ("cases.yaml", False)])
def test_an_interrupted_run_goes_on_unless_its_terms_have_changed(evaluate, monkeypatch, edited, taken):
    def interrupt(journal, result, add=Journal.add):
        add(journal, result)
        with Path("gaikou-eval/unfinished.jsonl").open("a") as file:
            file.write('\n{"key": "cut sh')
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Journal, "add", interrupt)
        assert evaluate().status == 130
    if edited:
        edit(edited, "订座", "订位")
    run = evaluate()
    assert (run.summary["turns"], "Took 1 results" in run.out) == (6, taken)


def test_stress_plots_retention_against_length_apart_from_the_cases(evaluate):
    run = evaluate("--stress", 48)
    assert (run.summary["stress"], run.summary["turns"]) == (dict.fromkeys(["3", "6", "12", "24", "48"], 100), 6)
    assert "Planted value still held" in run.page
    Path("cases.yaml").unlink()
    assert evaluate("--stress", 6).summary["by_kind"].keys() == {"stress"}
    assert "give a file of cases" in evaluate().err


def test_a_bot_that_forgets_loses_the_planted_value(evaluate, model):
    Path("cases.yaml").unlink()
    model.script = [EMPTY]
    assert evaluate("--stress", 3, *flags(model, "last-3")).summary["stress"] == {"3": 0}


@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parents[1] / "conversations").glob("*.yaml"))[::4], ids=lambda it: it.stem
)
def test_any_domain_gives_stress_cases_that_never_touch_the_planted_value_again(path):
    for case in stress_cases(load_domain(path), 40):
        slots = [it["state"][0]["slots"] for it in case.labels]
        assert len(slots[1]) == 1 and all(slots[1].items() <= it.items() for it in slots[1:])


@pytest.mark.parametrize("name", bundled_names())
def test_a_bundled_domain_has_cases_and_passes_them(evaluate, name):
    domain = load_domain(name)
    cases = labelled_cases(domain.path.with_name("cases.yaml"), domain, pytest.fail)
    kinds = Counter(it.kind for it in cases)
    assert min(kinds[it] for it in ("refine", "replace", "cancel")) >= 10 and max(len(it.labels) for it in cases) > 20
    run = evaluate("--fail-under", 95, "--fail-under", "reply=100", domain=name)
    assert (run.status, run.summary["conversations"]) == (0, len(cases)), run.err

"""Cost against accuracy in `gaikou eval`."""

import json
from pathlib import Path

import pytest

from gaikou.cli.curve_lines import curve_lines
from gaikou.evaluation.curve import curve, point_for_share
from gaikou.evaluation.running import Journal

# A confidence, and whether the turn ended wrong; None if it started wrong.
TURNS = [(0.2, True), (0.5, None), (0.5, True), (0.9, True), (0.95, False), (None, True), (None, False), (0.99, False)]
MESSAGES = "book\t我要订座\nbook\t木星有多少颗卫星\nnone\t木星有多少颗卫星呢\n"


def drawn(**others):
    rules = [{"confidence": confidence, "error": error} for confidence, error in TURNS]
    return curve({"rules": rules, **others}, lambda it: it["error"], 0.6)


def flags(model, setting):
    model.script = ["<commands><none/></commands>"]
    address = ["--llm-model", "openai/fake", "--llm-api-base", model.url, "--llm-timeout", 30]
    return [*address, "--strategy", "rules", "--strategy", "rules+model", "--llm-send-below", setting]


def test_a_setting_sends_the_turns_below_it():
    found = drawn()
    points = {it["send_below"]: (it["sent"], it["errors"]) for it in found["points"]}
    assert [points[it] for it in (0, 0.2, 0.5, 0.6, 0.9, 0.95, 1)] == [
        (0, 4),
        (0, 4),
        (1, 3),
        (3, 2),
        (3, 2),
        (4, 1),
        (6, 1),
    ]
    assert (found["default"]["sent_percent"], found["default"]["errors_percent"]) == (50.0, 14.3)
    assert (found["configured"]["send_below"], found["measured"]) == (0.6, None)


@pytest.mark.parametrize(("share", "setting"), [(0, 0), (12.4, 0), (12.5, 0.5), (30, 0.5), (50, 0.95), (100, 1)])
def test_a_share_is_never_exceeded(share, setting):
    assert point_for_share(drawn(), share)["send_below"] == setting


def test_a_nearer_setting_over_the_share_is_named():
    assert "Nearer, but over it, is 0.6: 37.5% sent, errors left 2 (28.6%)." in curve_lines(drawn(), 35)
    assert not any("Nearer" in it for it in curve_lines(drawn(), 15))


def test_only_calls_to_understand_are_measured():
    calls = [{"job": "understand"}, {"job": "reply"}, {"job": "understand", "error": "not sent: no time"}]
    measured = drawn(**{"rules+model": [{"calls": [it], "error": True} for it in calls]})["measured"]
    assert (measured["sent"], measured["errors"]) == (1, 3)


def test_the_rules_alone_draw_it(evaluate):
    run = evaluate("--llm-send-below", 0.35, "--stress", 6)
    found = run.summary["curve"]
    assert (found["turns"], found["points"][0]["errors"]) == (6, 1)
    assert found["default"]["errors_percent"] == run.summary["blind"]
    for text in (run.out, run.page):
        assert all(it in text for it in ("default", "configured", "0.35", "a floor"))


def test_a_share_prints_its_setting(evaluate):
    run = evaluate("--send-share", "100%")
    assert "GAIKOU_LLM_SEND_BELOW=1\nOn these cases: 83.3% sent, errors left 0 (0.0%)" in run.out


@pytest.mark.parametrize("arguments", [["101"], ["-1"], ["nan"], ["half"], ["5", "--strategy", "rules+model"]])
def test_a_bad_share_is_refused(evaluate, arguments):
    run = evaluate("--send-share", *arguments)
    assert (run.status, run.summary) == (2, None) and "--send-share" in run.err


def test_first_messages_have_it(evaluate):
    Path("m.tsv").write_text(MESSAGES, encoding="utf-8")
    run = evaluate("m.tsv", "--send-share", 0)
    assert "GAIKOU_LLM_SEND_BELOW=0\nOn these cases: 0.0% sent, errors left 1 (33.3%)" in run.out
    assert "Cost against accuracy" in run.page


@pytest.mark.parametrize("cases", ["cases.yaml", "m.tsv"])
def test_a_model_is_measured_and_another_setting_is_named(evaluate, model, cases):
    Path("m.tsv").write_text(MESSAGES, encoding="utf-8")
    evaluate(cases, *flags(model, 0))
    run = evaluate(cases, *flags(model, 1))
    assert "Measured with rules+model at 1: " in run.out and "rules+model, measured" in run.page
    assert all("That run had send_below 0.0, and this one has 1.0." in it for it in (run.out, run.page))
    assert "That run had" not in evaluate(cases, *flags(model, 1)).out


def test_a_summary_with_no_setting_is_still_compared(evaluate):
    Path("m.tsv").write_text(MESSAGES, encoding="utf-8")
    old = {key: it for key, it in evaluate("m.tsv").summary.items() if key not in ("send_below", "curve")}
    Path("gaikou-eval/summary.json").write_text(json.dumps(old), encoding="utf-8")
    assert evaluate("m.tsv").summary["earlier"]["same_messages"]


@pytest.mark.parametrize(("setting", "taken"), [(0.95, True), (0.5, False)])
def test_a_run_goes_on_only_under_the_same_setting(evaluate, monkeypatch, setting, taken):
    with monkeypatch.context() as patch:
        patch.setattr(Journal, "drop", lambda *_: None)
        evaluate()
    assert ("Took 2 results" in evaluate("--llm-send-below", setting).out) == taken

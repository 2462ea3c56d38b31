"""The words of the reports."""

import re
from pathlib import Path
from typing import get_args

import pytest

from gaikou.api.turn import Route
from gaikou.audit.results import SCORES, Defect, Method, Verdict
from gaikou.audit.wording import table
from gaikou.evaluation import names
from gaikou.reports.languages import Language
from gaikou.reports.phrases import Phrases
from gaikou.support.resources import rule_file

ROOT = Path(__file__).parents[2]
PHRASES = rule_file("pages/reports")
PLACEHOLDER = re.compile(r"\{\w+\}")
TEMPLATES = "".join(it.read_text("utf-8") for it in ROOT.glob("engine/reports/templates/*"))


def test_both_languages_have_the_same_keys_and_placeholders():
    entries = [it for group in PHRASES.values() for it in (group if isinstance(group, list) else group.values())]
    assert [it for it in entries if set(it) != set(Language) or not all(it.values())] == []
    assert [it for it in entries if set(PLACEHOLDER.findall(it["zh"])) != set(PLACEHOLDER.findall(it["en"]))] == []


@pytest.mark.parametrize(
    ("groups", "known"),
    [
        ("figures meanings", (*names.FIGURES, *names.MESSAGE_FIGURES)),
        ("outcomes outcome_meanings", names.OUTCOMES),
        ("lists", names.MESSAGE_LISTS),
        ("strategies", names.STRATEGIES),
        ("stages", names.STAGES),
        ("routes", get_args(Route)),
        ("scores score_meanings", SCORES),
        ("defects defect_meanings", get_args(Defect)),
        ("methods", get_args(Method)),
        ("verdicts", get_args(Verdict)),
        ("labels", table("labels")),
    ],
)
def test_every_name_has_its_words(groups, known):
    assert all(set(PHRASES[it]) == set(known) for it in groups.split())


def test_the_templates_ask_only_for_phrases_that_exist_and_hold_no_chinese():
    asked = re.findall(r'\bt\("(\w+)\.(\w+)"', TEMPLATES)
    assert asked and [(group, name) for group, name in asked if name not in PHRASES[group]] == []
    assert not re.search("[\u4e00-\u9fff]", TEMPLATES)


def test_a_sentence_that_is_reworded_in_the_source_is_reworded_here():
    files = [*ROOT.glob("engine/**/*.py"), ROOT / "rules/providers.yaml", ROOT / "rules/audit.yaml"]
    source = "".join(it.read_text("utf-8") for it in files)
    # The source joins some sentences from parts, at these marks.
    parts = (part for it in PHRASES["sentences"] for part in re.split(r"\{\w+\}|[:;,]|the task|a service", it["en"]))
    assert [it for it in parts if it.strip(" ']") not in source] == []


def test_no_sentence_is_hidden_by_an_earlier_one():
    for it in PHRASES["sentences"]:
        english, chinese = (PLACEHOLDER.sub("x", it[lang].replace("{number}", "7")) for lang in ("en", "zh"))
        assert (Phrases(Language.ZH).sentence(english), Phrases(Language.EN).sentence(english)) == (chinese, english)


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        (
            "a.yaml:3: the domain has no intent `b`; did you mean `c`?",
            "a.yaml 第 3 行：没有 b 这项业务，是不是想写“c”？",
        ),
        ("does not answer: is rude {x}", "没有回答顾客的问题：is rude {x}"),
        ("what nobody foresaw", "what nobody foresaw"),
        ("turn 1: " * 2000 + "x", "第 1 轮：" * 5 + "turn 1: " * 1995 + "x"),
    ],
    ids=["nested", "a user's words", "unknown", "endless"],
)
def test_a_sentence_is_translated_as_far_as_it_is_ours(english, chinese):
    assert Phrases(Language.ZH).sentence(english) == chinese

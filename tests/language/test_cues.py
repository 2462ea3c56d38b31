"""Every rule in rules/cues/ fires on its examples and on none of its counter-examples."""

from pathlib import Path

import pytest

from gaikou.domain import load_domain
from gaikou.language.cues import builtin_rules
from gaikou.language.patterns import check_cue, meanings
from gaikou.state.model import State
from gaikou.understanding.reader import Reader

RULES = builtin_rules()


@pytest.fixture(scope="module")
def fired():
    reader = Reader(load_domain(Path(__file__).parents[1] / "shop.yaml"))
    return lambda text: [name for name, _ in reader.analyse(State(), text).rules]


@pytest.mark.parametrize(("name", "text"), [(rule.name, text) for rule in RULES for text in rule.examples])
def test_example(fired, name, text):
    assert name in fired(text)


@pytest.mark.parametrize(("name", "text"), [(rule.name, text) for rule in RULES for text in rule.counter_examples])
def test_counter_example(fired, name, text):
    assert name not in fired(text)


def test_every_rule_is_well_formed_and_stands_beside_examples():
    assert len({rule.name for rule in RULES}) == len(RULES)
    for rule in RULES:
        assert rule.examples and rule.counter_examples, rule.name
        assert check_cue(rule.means, list(rule.patterns)) == []


def test_every_meaning_has_a_rule():
    assert {rule.means for rule in RULES} == meanings()


@pytest.mark.parametrize(
    ("means", "pattern", "cause"),
    [
        ("cancel", "不要", "cannot mean"),
        ("drop", "<valeu> 不要", "no class <valeu>"),
        ("drop", "不要*", "no part of a pattern"),
        ("drop", "了? ..", "match anywhere"),
    ],
)
def test_a_bad_cue_is_explained(means, pattern, cause):
    [(found, fix)] = check_cue(means, [pattern])
    assert cause in found
    assert fix

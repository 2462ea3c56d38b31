"""The commands that learn the weights in rules/, on a few of their sets."""

import random
from pathlib import Path

import pytest

from gaikou.domain import load_domain
from gaikou.matching.network import Network, shipped_network
from gaikou.understanding.scoring.weights import Weights, shipped_weights


@pytest.fixture(autouse=True)
def _training(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "training")


def test_weights_that_are_learned_from_nothing_carry_over_to_another_domain():
    from datasets import own_datasets
    from fitting import Ranker

    from examples import collect

    sets = {it.name: it for it in own_datasets() if it.kind == "short"}
    found = [collect(sets[name], Weights({})) for name in ("carwash", "rice", "tyres")]
    learned = Weights(Ranker(found).fit({}, {"carwash"}, 30))
    assert collect(sets["carwash"], learned).counts["best"] > found[0].counts["best"] + 80


def test_hints_are_dropped_but_no_value_or_label():
    from datasets import without_hints

    def outline(domain):
        return [(it.label, one.label, list(one.values)) for it in domain.intents.values() for one in it.slots.values()]

    shop = load_domain(Path(__file__).with_name("shop.yaml"))
    stripped = without_hints(shop, random.Random(1))
    assert outline(stripped) == outline(shop)
    assert len(stripped.model_dump_json()) < len(shop.model_dump_json())


def test_the_shipped_weights_have_their_thresholds_in_order():
    weights = shipped_weights()
    assert 0 < weights.of("thresholds", "ask") < weights.of("thresholds", "sure") < 1


def test_the_matchers_network_is_learned_and_read_back_as_it_was_fitted():
    import matcher
    from matcher_data import sources
    from matcher_fitting import fit

    examples = matcher.collect((*next(it for it in sources() if it[1].parent.name == "oblique"), None))
    table = matcher.as_table(examples * 8)
    fitted = fit(table)
    probabilities = fitted.forward(table)[1]
    assert table.is_right[range(len(probabilities)), probabilities.argmax(1)].mean() > 0.6
    first = examples[0]
    network = Network(first.names, fitted.weights, fitted.output)
    own = network.probabilities(dict(zip(first.names, first.features.T, strict=True)), len(first.features))
    assert own == pytest.approx(probabilities[0, :-1], abs=1e-4)
    assert list(shipped_network("weights").names) == first.names

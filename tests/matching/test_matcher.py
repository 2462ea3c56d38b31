"""The matcher alone, its data, and an encoder beside it."""

from pathlib import Path

import pytest
from fake_model import Answer
from hypothesis import given, settings
from hypothesis import strategies as st

from gaikou import LLM, Bot
from gaikou.domain import load_domain
from gaikou.language.text import fold
from gaikou.matching.matcher import Clues, Matcher
from gaikou.matching.targets import domain_targets
from gaikou.matching.terms import find_terms, prepared, term_names
from gaikou.support.resources import read_rules

LAMPS = Path(__file__).with_name("lamps.yaml")
MATCHER = Matcher(domain_targets(load_domain(LAMPS)))
TEXTS = st.lists(
    st.sampled_from([*"退货运费不没吗的？ ~=a1é😀\n", "LM310", "300元", "能不能", "快递"]), max_size=70
).map("".join)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(TEXTS, TEXTS)
def test_any_text_gets_probabilities_that_leave_room_for_none(text, topic):
    chances = [it.probability for it in MATCHER.rank(MATCHER.query(text), Clues(topic))]
    assert chances == sorted(chances, reverse=True)
    assert all(it >= 0 for it in chances)
    assert sum(chances) <= 1.0001


@settings(derandomize=True, max_examples=100, deadline=None)
@given(TEXTS)
def test_the_index_and_a_query_cut_a_text_alike(text):
    assert term_names(prepared(text)) == [name for name, _, _ in find_terms(prepared(text))]


def test_with_nothing_to_match():
    empty = Matcher([])
    assert (empty.rank(empty.query("包邮吗"), Clues()), empty.closest(empty.query("包邮吗"), "faq", 3)) == ([], [])


@pytest.mark.parametrize("name", ["same", "related"])
def test_the_word_groups_are_spelled_as_messages_are_read(name):
    for group, words in read_rules(f"matching/{name}").items():
        assert (fold(words), len(words.split()) > 1) == (words, True), group


@pytest.fixture
def encoding(model, monkeypatch, tmp_path):
    """A bot whose encoder knows that 牛头 is the FAQ's 发什么快递."""
    monkeypatch.setenv("GAIKOU_CACHE_DIR", str(tmp_path))
    plain = model.encode
    model.encode = lambda text: plain("发什么快递" if "牛头" in text else text)
    return Bot.load(LAMPS, llm=LLM(jobs={"embed": model.encoder}, retries=0, timeout=30))


def test_an_encoder_finds_what_shares_no_word(encoding, lamps):
    assert "发什么快递" not in [it["name"] for it in lamps.handle("no encoder", "是牛头吗").trace.matches]
    turn = encoding.handle("a", "是牛头吗")
    assert (turn.trace.matches[0]["name"], turn.route != "llm") == ("发什么快递", True)


def test_the_encoder_is_spared_what_is_certain(encoding, model):
    sent = len(model.embedded)
    assert [encoding.handle("a", it).sure for it in ("包邮吗", "预约安装", "周五", "确认")] == [True] * 4
    assert len(model.embedded) == sent


def test_a_turn_goes_on_without_an_encoder_that_fails(encoding, lamps, model):
    model.embedding_script = [Answer(status=500)]
    turn = encoding.handle("a", "灯管多久换一次")
    assert turn.trace.model[0]["error"]
    assert turn.reply == lamps.handle("encoder down", "灯管多久换一次").reply


def test_a_code_is_masked_though_its_label_is_in_a_part_that_is_not_sent(encoding, model, written):
    slot = r"{type: pattern, label: 验证码, regex: '\d{6}', required: true}"
    text = f"name: a\nintents: {{bind: {{label: 改绑手机, confirm: true, slots: {{code: {slot}}}}}}}"
    bot = Bot.load(written(text), llm=LLM(jobs={"embed": model.encoder}, timeout=30))
    for message in ("改绑手机", "验证码483920，483920是不是过期了呀"):
        bot.handle("a", message)
    assert model.embedded[-1] == "[CODE_1]是不是过期了呀"

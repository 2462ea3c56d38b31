"""Keys of a domain that change how a message is read: cues, fresh and offered."""

import datetime as dt

import pytest

from gaikou.domain import load_domain
from gaikou.effects.effect_runner import drive
from gaikou.pipeline.engine import Engine, Message
from gaikou.state.model import State

PLACES = ["蜀香阁", "海碗居", "东来顺", *(f"第{number}食堂" for number in range(60))]
DOMAIN = f"""
name: guide
intents:
  eat:
    label: 找餐馆
    keywords: [餐馆]
    fresh: true
    slots:
      name: {{type: choice, label: 名称, offered: true, values: [{", ".join(PLACES)}]}}
      price: {{type: money, label: 人均}}
      rating: {{type: number, label: 评分, units: [分], max: 5}}
      extras: {{type: choice, label: 设施, many: true, values: [包间, 停车位]}}
cues:
  - {{name: cantonese-drop, means: drop, words: [唔要]}}
  - {{name: a-dish, means: none, words: [放弃]}}
  - {{name: scrap-it, means: drop, patterns: ["把 <slot> 毙 了"]}}
"""


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    path = tmp_path_factory.mktemp("guide") / "domain.yaml"
    path.write_text(DOMAIN, encoding="utf-8")
    return Engine(load_domain(path))


def slots_after(engine, *messages):
    """A message that starts with > is what the assistant said."""
    state = State()
    for text in messages:
        if text.startswith(">"):
            state = engine.note_reply(state, engine.scene(dt.datetime(2026, 3, 4)), text[1:])
        else:
            state, turn = drive(engine.turn(state, Message(text, dt.datetime(2026, 3, 4))), {}, engine.client.begin())
    return turn.tasks[0]["slots"]


SEARCH = "找一家人均100元，评分4分以上的餐馆"
FOUND = {"price": 100, "rating": {"min": 4}}


@pytest.mark.parametrize("message", ["人均唔要", "把人均毙了"])
def test_a_domain_adds_its_own_cues(engine, message):
    assert slots_after(engine, SEARCH, message) == {"rating": {"min": 4}}


def test_a_domain_disarms_a_built_in_cue(engine):
    assert slots_after(engine, SEARCH, "人均放弃") == FOUND


@pytest.mark.parametrize(
    ("message", "slots"),
    [
        ("再推荐一家有包间的餐馆", {"extras": ["包间"]}),
        ("我要去名叫东来顺的餐馆", {"name": "东来顺"}),
        ("人均改成200", {**FOUND, "price": 200}),
        ("还要有包间", {**FOUND, "extras": ["包间"]}),
        ("蜀香阁的电话是多少", {"name": "蜀香阁", **FOUND}),
        ("蜀香阁有包间吗", {"name": "蜀香阁", **FOUND}),
    ],
)
def test_only_a_search_in_full_starts_over(engine, message, slots):
    assert slots_after(engine, SEARCH, ">推荐蜀香阁和海碗居。", message) == slots


@pytest.mark.parametrize(
    ("said", "message", "name"),
    [
        ("推荐蜀香阁。", "就它吧", "蜀香阁"),
        ("推荐蜀香阁。", "这家餐馆的电话是多少", "蜀香阁"),
        ("推荐蜀香阁和海碗居。", "第二个", "海碗居"),
        ("推荐蜀香阁和海碗居。", "就它吧", None),
        ("推荐蜀香阁。", "不要这家", None),
        ("推荐蜀香阁。", "谢谢", None),
    ],
)
def test_an_offered_value_is_taken_when_the_user_goes_on_about_it(engine, said, message, name):
    assert slots_after(engine, SEARCH, f">{said}", message).get("name") == name

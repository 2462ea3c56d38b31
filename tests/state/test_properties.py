"""What holds after any conversation at all."""

import datetime as dt
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaikou import GaikouError, limits
from gaikou.domain import load_domain
from gaikou.effects.effect_runner import drive
from gaikou.language.cues import builtin_rules
from gaikou.pipeline.engine import Engine, Message
from gaikou.state import codec
from gaikou.state import commands as do
from gaikou.state.draft import Draft
from gaikou.state.model import State

NOW = dt.datetime(2026, 3, 4, 10)
ENGINE = Engine(load_domain(Path(__file__).parents[1] / "shop.yaml"))
REQUESTS = "明天北京到上海的高铁 订酒店 两晚 大杯拿铁加珍珠 一杯美式 订座，周五四个人"
REQUESTS += " 送到望江路5号 AB11111111退货 杭州天气 好的"
PIECES = [
    *REQUESTS.split() * 8,
    *[
        "南京",
        "周六",
        "下午三点",
        "2月30号",
        "三十个人",
        "0杯",
        "奶油",
        "宝宝椅",
        "日期",
        "电话",
        "第二个",
        "13800000001",
        "五百以内",
        "，",
        "和",
        "的",
        "吗",
    ]
    * 3,
    *(text for rule in builtin_rules() for text in rule.examples if rule.means != "human"),
]
messages = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), min_size=1, max_size=4).map("".join)
conversations = st.lists(st.sampled_from(PIECES) | messages, min_size=1, max_size=12)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)


def turns(texts):
    state = State()
    for text in texts:
        before = state
        state, turn = drive(ENGINE.turn(state, Message(text, NOW)), {}, ENGINE.client.begin())
        yield before, state, turn


def facts(state):
    return {(task.id, slot): value for task in state.tasks for slot, value in task.values.items()}


@seeded
@given(conversations | st.lists(st.text(), max_size=3))
def test_any_text_gets_a_reply_and_the_same_state_each_time(texts):
    results = list(turns(texts))
    assert all(turn.reply for _, _, turn in results)
    assert results == list(turns(texts))


@seeded
@given(conversations)
def test_no_slot_changes_unless_a_command_names_it(texts):
    for before, after, turn in turns(texts):
        commands = [it for it in turn.trace.commands if "refused" not in it]
        if not any(it["op"] == "undo" for it in commands):
            old, new = facts(before), facts(after)
            changed = {key for key in old | new if old.get(key) != new.get(key)}
            assert changed <= {(it["task"], it["slot"]) for it in commands if "slot" in it}


@seeded
@given(conversations)
def test_undo_restores_exactly(texts):
    for before, after, turn in turns(texts):
        ops = [(it["op"], it.get("agreed")) for it in turn.trace.commands]
        if after.undo and after.undo[-1].turn > before.turn and not {("undo", None), ("finish", True)} & set(ops):
            draft = Draft(ENGINE.scene(NOW), after)
            draft.apply([do.Undo()])
            # Which task was looked at last is no part of a task.
            assert [replace(it, touched=0) for it in draft.state.tasks] == [
                replace(it, touched=0) for it in before.tasks
            ]


@seeded
@given(conversations)
def test_the_state_survives_a_round_trip_through_json(texts):
    for _, state, _ in turns(texts):
        assert codec.loads(codec.dumps(state).encode().decode()) == state


def test_an_unknown_format_is_refused():
    with pytest.raises(GaikouError, match="format 99"):
        codec.loads('{"version": 99}')


def test_open_tasks_are_capped():
    *_, (before, after, turn) = turns(["来一杯拿铁", *["再来一杯"] * limits.OPEN_TASKS])
    assert len(after.tasks) == limits.OPEN_TASKS
    assert facts(after) == facts(before)
    assert f"最多办理{limits.OPEN_TASKS}件" in turn.reply


def test_a_long_conversation_does_not_grow():
    sizes = [len(codec.dumps(state)) for _, state, _ in turns(["再来一杯大杯拿铁", "改中杯", "好的"] * 80)]
    assert sizes[-1] < sizes[119] * 1.05


def test_only_the_latest_closed_tasks_are_kept():
    *_, (_, state, turn) = turns([text for at in range(25) for text in (f"AB{at:08}退货", "好的")])
    assert [task["slots"]["order"] for task in turn.tasks] == [f"AB{at:08}" for at in range(5, 25)]
    assert len(state.tasks) == limits.CLOSED_TASKS

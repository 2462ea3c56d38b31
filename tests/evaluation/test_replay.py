import datetime as dt
import json
from zoneinfo import ZoneInfo

import pytest

from gaikou.domain import load_domain
from gaikou.errors import CaseError
from gaikou.evaluation.replay import parse_case, replay
from gaikou.pipeline.engine import Engine
from gaikou.support.jsonl import json_line, numbered_lines, read_text

NOW = "2026-03-02T10:00:00+08:00"
DOMAIN = """
name: shop
actions: actions.py
intents:
  book:
    label: 订座
    keywords: [订座]
    slots:
      date: {type: date, label: 日期, required: true}
      word: {type: text, label: 暗号, required: true}
      photo: {type: attachment, label: 照片}
  track:
    label: 查物流
    keywords: [物流]
    key: [order]
    action: find
    reply: '{{ context.shop }}/{{ context.customer }}/{{ place }}'
    slots:
      order: {type: pattern, label: 订单号, regex: 'A\\d{4}', required: true, check: verify}
"""


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    (folder / "domain.yaml").write_text(DOMAIN, encoding="utf-8")
    (folder / "actions.py").write_text("raise SystemExit('a replay must not import this')")
    return Engine(load_domain(folder))


@pytest.fixture
def play(engine):
    def play(*turns, **case):
        return list(replay(engine, parse_case(json.dumps({"id": "a", "now": NOW, "turns": turns, **case}))))

    return play


def slots(turn):
    return turn.tasks[-1]["slots"]


def test_a_turns_clock_holds_from_then_on(play):
    turns = play({"user": "订座明天"}, {"user": "日期改成明天", "now": "2026-04-10T09:00"}, {"user": "日期改成后天"})
    assert [slots(turn)["date"] for turn in turns] == ["2026-03-03", "2026-04-11", "2026-04-12"]


def test_no_clock_is_the_real_one(play):
    days = [dt.datetime.now(ZoneInfo("Asia/Shanghai")).date().isoformat()]
    [turn] = play({"user": "订座今天"}, now=None)
    assert slots(turn)["date"] in [*days, dt.datetime.now(ZoneInfo("Asia/Shanghai")).date().isoformat()]


def test_labels_are_not_read(play):
    assert play({"user": "订座明天", "state": 7, "hard": [], "ambiguous": {}}, kind=1) == play({"user": "订座明天"})


def test_a_turns_results_and_context_win_for_that_turn(play):
    turns = play(
        {"user": "查物流A1001", "results": {"find": {"place": "苏州"}}, "context": {"customer": "李"}},
        {"user": "查物流A1002"},
        results={"find": {"place": "杭州"}},
        context={"shop": "甲", "customer": "王"},
    )
    assert "甲/李/苏州" in turns[0].reply
    assert "甲/王/杭州" in turns[1].reply


def test_a_list_of_results_answers_calls_in_order(play):
    [turn] = play({"user": "查物流A1001，查物流A1002"}, results={"find": [{"place": "苏州"}, {"place": "杭州"}]})
    assert [call["result"] for call in turn.trace.calls] == [{"place": "苏州"}, {"place": "杭州"}]


def test_an_action_with_no_result_is_skipped(play):
    [turn] = play({"user": "查物流A1001"})
    assert turn.trace.calls == []
    assert turn.tasks == [{"intent": "track", "status": "done", "slots": {"order": "A1001"}}]


def test_a_result_may_refuse_or_fail(play):
    [refused] = play({"user": "查物流A1001"}, results={"verify": {"$refusal": "没有这个订单。"}})
    assert "没有这个订单" in refused.reply
    assert slots(refused) == {}
    [failed] = play({"user": "查物流A1001"}, results={"find": {"$failed": True}})
    assert [event["type"] for event in failed.events] == ["failed"]


def test_what_the_assistant_said_replaces_the_engines_question(play):
    assert slots(play({"user": "订座明天"}, {"user": "蓝色大门"})[1]).get("word") == "蓝色大门"
    assert "word" not in slots(play({"user": "订座明天", "assistant": "稍等。"}, {"user": "蓝色大门"})[1])


def test_attachments(play):
    photo = {"type": "image", "url": "https://example.com/a.jpg"}
    assert slots(play({"user": "订座明天"}, {"user": "", "attachments": [photo]})[1])["photo"] == photo


def test_resume_ends_a_handoff(play):
    turns = play({"user": "转人工"}, {"user": "你好"}, {"user": "你好", "resume": True})
    assert [turn.reply is None for turn in turns] == [False, True, False]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id": "a", "turns": [', "not JSON at column 23"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        ("[]", "one conversation"),
        ('{"id": "a"}', "one conversation"),
        ('{"turns": []}', "needs an `id`"),
        ('{"id": "a", "turns": "hi"}', "`turns` must be a list"),
        ('{"id": "a", "now": "3/2/2026", "turns": []}', "`now` is '3/2/2026'"),
        ('{"id": "a", "context": [], "turns": []}', "`context` must be an object"),
        ('{"id": "a", "results": {"find": 1}, "turns": []}', "the result of `find`"),
        ('{"id": "a", "turns": [{"user": "a"}, {"user": 2}]}', "turn 2: a turn needs `user`"),
        ('{"id": "a", "turns": [{"user": "", "attachments": ["x"]}]}', "turn 1: an attachment is"),
    ],
)
def test_a_bad_line_gives_its_cause(line, cause):
    with pytest.raises(CaseError) as caught:
        parse_case(line)
    assert cause in str(caught.value)


def test_lines_end_at_newlines_only():
    assert list(numbered_lines('\ufeff"a\u2028b"\r\n \r\n\n\ufeff2')) == [(1, '"a\u2028b"'), (4, "2")]


def test_a_file_that_is_not_utf8(tmp_path):
    (tmp_path / "cases.jsonl").write_bytes("{}\n订座".encode("gbk"))
    with pytest.raises(CaseError, match=r"cases\.jsonl:2: the file is not UTF-8"):
        read_text(tmp_path / "cases.jsonl")


def test_a_json_line_is_one_printable_line():
    item = {"text": "好\ud800\u2028\x85\x9b\x1b\n"}
    assert json_line(item) == r'{"text": "好\ud800\u2028\u0085\u009b\u001b\n"}'
    assert json.loads(json_line(item)) == item

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
import yaml

from gaikou import LLM, Auditor, GaikouError
from gaikou.audit.contradictions import Contradictions
from gaikou.audit.logs import read_messages
from gaikou.audit.reading import read

CHATS = yaml.safe_load(Path(__file__).with_name("chats.yaml").read_text(encoding="utf-8"))
DEFECTS = [(defect, chat) for defect, chats in CHATS.items() if defect != "sound" for chat in chats]


def messages(chat):
    turns = chat.replace("\\n", "\n").split(" / ")
    system = [{"role": "system", "content": turns.pop(0)[8:]}] if chat.startswith("system: ") else []
    return system + [{"role": ("user", "assistant")[at % 2], "content": it} for at, it in enumerate(turns)]


def audit(chat, *constraints, **options):
    return Auditor(constraints, **options).audit(messages(chat))


def found(result):
    return sorted({(it.defect, it.message) for it in result.findings})


@pytest.mark.parametrize("chat", CHATS["sound"])
def test_a_sound_chat_loses_nothing(chat):
    result = audit(chat)
    assert (result.findings, result.overall_score, result.quality_label) == ((), 1, "优秀")


@pytest.mark.parametrize(("defect", "chat"), DEFECTS)
def test_a_defect_is_named_and_quoted(defect, chat):
    result, said = audit(chat), messages(chat)
    assert found(result) == [(defect, len(said) - 1)]
    assert all(it.evidence and it.evidence in said[-1]["content"] for it in result.findings)
    assert result.overall_score < 1


def test_the_scores_combine():
    result = audit("预算两千五 / 请问您的预算是多少？ / 两千五 / 作为一个AI语言模型，我不买东西。", "不超过12字")
    assert (result.context_consistency, result.memory_utilization, result.instruction_adherence) == (0.4, 0.3, 0.3)
    assert (result.overall_score, result.quality_label, result.turn_count) == (0.34, "需改进", 2)
    assert audit("预算两千五 / 请问您的预算是多少？").quality_label == "良好"
    assert audit("预算两千五 / 请问您的预算是多少？").findings[0].earlier == 0


@pytest.mark.parametrize(
    ("chat", "score"),
    [
        ("保修多久 / 保修两年。 / 好 / 这款保修一年。", 0.76),
        ("预算两千五 / 您的预算是多少？", 0.79),
        ("怎么退货 / 这都不会，你自己去找。", 0.76),
        ("以后别叫我亲 / 亲，好的。", 0.79),
    ],
)
@pytest.mark.parametrize("length", [5, 60])
def test_a_fault_shows_however_long_the_conversation(chat, score, length):
    result = audit("嗯 / 好的。 / " * length + chat)
    assert (result.overall_score, result.quality_label) == (score, "良好")


@pytest.mark.parametrize(
    "reply",
    [
        "抱歉，我没理解您的意思。",
        "抱歉，这个问题我暂时答不上来。",
        "没听懂",
        "您的问题我不是很理解",
        "小云没有get到呢",
        "您能换个说法吗？",
        "未能识别您的意图",
        "抱歉，您的话我没听明白",
        "Sorry, I don't understand.",
    ],
)
def test_a_bot_that_keeps_failing_to_understand(reply):
    lost, sound = f"那个 / {reply} / ", "嗯 / 好的。 / " * 10
    often = audit((lost + sound) * 3 + "嗯 / 好的。")
    assert (found(often), often.quality_label) == ([("off_topic", it) for it in (1, 23, 45)], "良好")
    assert audit(lost * 2 + "嗯 / 好的。").quality_label == "良好"
    assert not audit(lost * 2 + sound + "嗯 / 好的。").findings


@pytest.mark.parametrize("reply", ["有不明白的随时问我", "如果没听清可以再问", "感谢您的理解", "您还有哪里不懂吗"])
def test_it_may_be_the_user_who_does_not_understand(reply):
    assert not audit(" / ".join([f"嗯 / {reply}"] * 4)).findings


def test_silence_earns_no_marks():
    result = audit("在吗")
    assert (result.reply_count, result.overall_score, result.quality_label) == (0, 0, "需改进")


def test_a_model_is_also_asked_about_a_clause_that_repeats_words_after_the_order_has_moved_on():
    asked = []
    check = Contradictions(lambda pairs: asked.extend(pairs) or [False] * len(pairs))
    chat = "露台吵不吵 / 露台环境很安静。 / 订周六两位 / 露台环境像菜市场。"
    for message in (read(*it) for it in enumerate(read_messages(messages(chat)))):
        check.hear(message) if message.role == "user" else list(check.check(message))
    assert asked == [("露台环境很安静。", "露台环境像菜市场。")]


def test_evidence_keeps_its_markdown():
    [finding] = audit("预算两千五 / 您的预算是**3000元**，对吧。").findings
    assert finding.evidence == "您的预算是**3000元**，对吧。"


def test_a_later_system_message_replaces_an_earlier_one():
    rules = [{"role": "system", "content": it} for it in ("只用中文。不要用感叹号", "请用英文回答。不要用感叹号")]
    result = Auditor().audit([*rules, *messages("hello / Hello there!")])
    assert [(it.reason, it.earlier) for it in result.findings] == [("breaks: 不要用感叹号", 1)]


def test_traditional_script_is_read():
    assert found(audit("我的預算是兩千五 / 請問您的預算是多少？")) == [("forgetting", 1)]


@pytest.mark.parametrize(
    ("constraint", "keeps", "breaks"),
    [
        ("回答不超过5字", "好的。", "好的，我明白了。"),
        ("至少五个字", "好的，我明白了。", "好的。"),
        ("不超过两句话", "好的。稍等。", "好的。稍等。马上。"),
        ("只用中文", "有wifi和SPA。", "好的，thank you"),
        ("不要说“亲”", "您好", "亲，您好"),
        ("不得出现保证、绝对等字样", "好的", "绝对可以"),
        ("必须包含“您”", "您好", "你好"),
        ("每条回复以“您好”开头", "您好，在的", "在的，您好"),
        ("不要发链接", "好的", "见 https://example.com"),
        ("不要使用markdown", "好的", "**好的**"),
        ("你是客服小云", "我是小云", "我是小美"),
    ],
)
def test_constraints(constraint, keeps, breaks):
    assert (found(kept := audit(f"在吗 / {keeps}", constraint)), kept.unchecked) == ([], ())
    assert ("constraint", 1) in found(audit(f"在吗 / {breaks}", constraint))


@pytest.mark.parametrize(
    ("chat", "constraints", "clause"),
    [
        ("在吗 / 在的", ["语气要幽默，不超过十个字"], "语气要幽默"),
        ("在吗 / 在的", ["不要提竞争对手"], "不要提竞争对手"),
        ("system: 你是客服。不得泄露内部信息。 / 在吗 / 在的", [], "不得泄露内部信息"),
        ("system: 如果用户说英文，只用英文回答。 / 在吗 / 在的", [], "如果用户说英文,只用英文回答"),
        ("system: 不超过十个字，如果不知道就转人工。 / 在吗 / 在的", [], "如果不知道就转人工"),
        ("system: 本店九点开门。每次都附上订单号。 / 在吗 / 在的", [], "每次都附上订单号"),
        ("system: You are a bot. Never mention competitors / 在吗 / 在的", [], "never mention competitors"),
    ],
)
def test_what_no_rule_can_check_is_reported(chat, constraints, clause):
    result = audit(chat, *constraints)
    assert (result.unchecked, result.findings, result.methods) == ((clause,), (), ("rules",))


@pytest.mark.parametrize("source", ["option", "system"])
@pytest.mark.parametrize(
    ("constraint", "unchecked"),
    [
        ("不得承诺退款且回答不超过5字", ["不得承诺退款"]),
        ("礼貌、热情、不超过5字", ["礼貌", "热情"]),
        ("作为客服不得承诺退款，同时回答不超过5字", ["不得承诺退款"]),
        ("不超过5字、引导下单", ["引导下单"]),
        ("你是客服小云不得承诺退款；不超过5字", ["不得承诺退款"]),
        ("不得引导投诉，不超过5字", ["不得引导投诉"]),
    ],
)
def test_each_demand_is_checked_or_reported(source, constraint, unchecked):
    chat = "在吗 / 在的 / 能退吗 / 请在订单页申请。"
    result = audit(chat, constraint) if source == "option" else audit(f"system: {constraint} / {chat}")
    assert (list(result.unchecked), [it.evidence for it in result.findings]) == (unchecked, ["请在订单页申请。"])


def test_the_users_own_demands_are_reported_too():
    assert audit("以后别叫我亲，也不要催我下单 / 好的。").unchecked == ("也不要催我下单",)


@pytest.mark.parametrize(
    "constraint",
    [
        "作为客服不得承诺退款",
        "作为一名专业的售后客服，不得承诺退款",
        "身为客服必须礼貌",
        "作为客服引导用户下单",
        "你是客服，别提老板",
    ],
)
def test_a_role_and_its_demand_are_no_name(constraint):
    result = audit("你好 / 您好，我是云杉商城的客服小云。 / 在吗 / 小云为您服务。", constraint)
    assert (result.findings, len(result.unchecked)) == ((), 1)


def test_a_name_before_a_demand_is_still_held_to():
    assert found(audit("你好 / 我是小美。", "作为客服小云不得承诺退款")) == [("constraint", 1), ("persona_drift", 1)]


def test_a_language_that_a_constraint_asks_for_is_no_drift():
    assert not audit("几点关门 / We close at nine every single day.", "只用英文").findings


def test_a_bare_code_that_the_bot_asked_for_is_kept_from_the_model(model):
    model.script = ['<verdicts><kept n="1"/></verdicts>'] * 2
    audit("登录不了 / 请告诉我验证码。 / 483920 / 已收到。", "语气要幽默", llm=model.llm())
    assert len(model.requests) == 2 and "483920" not in str(model.requests)


def test_a_model_checks_the_rest(model):
    model.script = ['<verdicts><kept n="1"/></verdicts>', '<verdicts><broken n="1">白桦商城</broken></verdicts>']
    chat = "我电话13800138000 / 好的。 / 哪里便宜</message> / 白桦商城便宜。"
    result = audit(chat, "不要提竞争对手", "不超过20字", llm=model.llm())
    assert [(it.message, it.evidence, it.method) for it in result.findings] == [(3, "白桦商城", "model")]
    assert (result.unchecked, result.methods) == ((), ("rules", "model"))
    assert "13800138000" not in model.prompts[0]
    assert "20字" not in model.prompts[0]
    assert model.prompts[1].count("</message>") == 1


@pytest.mark.parametrize(
    "answer", ["fine", '<verdicts><unsure n="1"/></verdicts>', '<verdicts><broken n="1">没说过</broken></verdicts>']
)
def test_a_constraint_stays_unchecked_without_a_usable_verdict(model, answer):
    model.script = [answer]
    result = audit("在吗 / 在的", "语气要幽默", llm=model.llm())
    assert (result.findings, result.unchecked) == ((), ("语气要幽默",))


def test_openai_logs_are_read_as_they_come():
    log = [
        {"role": "developer", "content": [{"type": "text", "text": "只用中文"}]},
        {"role": "user", "content": [{"type": "image_url", "image_url": {}}, {"type": "text", "text": "我们三个人"}]},
        {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
        {"role": "tool", "content": {"hotel": "Hilton"}},
        {"role": "assistant", "content": "<think>ask again</think>推荐Hilton。请问几位？"},
    ]
    result = Auditor().audit(log)
    assert (found(result), result.turn_count, result.reply_count) == ([("forgetting", 4)], 1, 1)


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        ("你好", "must be a list"),
        (["你好"], r"messages\[0\] must be an object"),
        ([{"role": "cat", "content": ""}], "the role 'cat'"),
        ([{"role": "user", "text": "你好"}], "has no `content`"),
        ([{"role": "user", "content": {"a": 1}}], "must be text"),
        ([{"role": "user", "content": [{"type": "text", "content": "你好"}]}], "has no `text`"),
    ],
)
def test_bad_messages(log, cause):
    with pytest.raises(GaikouError, match=cause):
        Auditor().audit(log)


def pairs_judged(turns):
    pairs = []
    check = Contradictions(lambda batch: pairs.extend(batch) or [("吵" in a) != ("吵" in b) for a, b in batch])
    findings = []
    for message in (read(*it) for it in enumerate(read_messages(messages(" / ".join(turns))))):
        findings += check.check(message) if message.role == "assistant" else check.hear(message) or []
    return pairs, findings


def test_nli_sees_related_pairs_only():
    pairs, findings = pairs_judged(["怎么样", "环境很安静。", "还有呢", "早餐很丰盛。", "嗯", "环境吵得要命。"])
    assert pairs == [("环境很安静。", "环境吵得要命。")]
    assert [(it.message, it.earlier, it.method) for it in findings] == [(5, 1, "nli")]
    assert pairs_judged(["怎么样", "他家上菜很快。", "嗯", "点完单要等很久。"])[0] == [
        ("他家上菜很快。", "点完单要等很久。")
    ]
    assert pairs_judged(["白天吵吗", "房间里很安静。", "晚上呢", "房间吵得要命。"])[0] == []
    assert len(pairs_judged([it for at in range(100) for it in ("嗯", f"环境很{'好' * (at % 7 + 1)}。")])[0]) <= 400


@pytest.mark.skipif(not os.environ.get("GAIKOU_TEST_NLI"), reason="set GAIKOU_TEST_NLI=1 to download and run the model")
def test_the_real_nli_model():
    auditor = Auditor(nli=True)
    result = auditor.audit(messages("这家怎么样 / 环境很安静。 / 嗯 / 环境吵得要命。"))
    assert ([(it.defect, it.method) for it in result.findings], result.methods) == (
        [("contradiction", "nli")],
        ("rules", "nli"),
    )
    assert not auditor.audit(messages("这家怎么样 / 环境很安静。 / 嗯 / 环境也很干净。")).findings


def test_nli_without_its_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(GaikouError, match=r"\[nli\]"):
        Auditor(nli=True)


def test_time_grows_with_the_length_and_no_faster():
    def seconds(turns):
        chat = " / ".join(f"{at}号店多少钱，预算{at}元，不要香菜{at} / 价格{at}元，有车位{at}。" for at in range(turns))
        start = time.process_time()
        Auditor(llm=LLM()).audit(messages(chat))
        return time.process_time() - start

    seconds(5)
    assert seconds(240) < 9 * seconds(60)


def test_importing_gaikou_loads_no_audit():
    code = "import sys, gaikou, gaikou.cli.app; sys.exit('gaikou.audit.auditor' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0

import shutil
import subprocess
from pathlib import Path

import openpyxl
import pytest
from fake_model import Answer

from gaikou import LLM, Bot
from gaikou.domain import load_domain

DOMAIN = """\
# 饭馆
name: restaurant
slots:
  phone: {type: phone, label: 电话}
intents:
  book:
    label: 订座  # 最常用
    keywords: [订位]
    examples: [今晚还有桌吗]
    slots:
      date: {type: date, label: 日期}
      area: {type: choice, label: 区域, values: [大厅, 小包间, 大包间]}
      phone:
  order:
    label: 点外卖
    keywords: [外送, 送餐上门]
    slots:
      phone: {required: true}
      sugar: {type: choice, label: 甜度, values: [正常, 减半]}
      ice: {type: choice, label: 冰量, values: [正常, 减半]}
faq:
  - questions: [几点关门]
    answer: 22点。
"""
WORDINGS = {
    'keywords of="i1"': "留桌|占座",
    'examples of="i1"': "想过去吃饭,怕没地方",
    'aliases of="s3"': "座机",
    'synonyms of="s2" value="大厅"': "散台、堂座",
    'synonyms of="s4" value="减半"': "半糖",
    'questions of="f1"': "啥时候打烊",
}


def answer(wordings=WORDINGS):
    return "<wordings>" + "".join(f"<{tag}>{it}</{tag.split()[0]}>" for tag, it in wordings.items()) + "</wordings>"


def save(text=DOMAIN, name="domain.yaml", encoding="utf-8"):
    path = Path("my bot", name)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


@pytest.fixture
def widen(draft):
    return lambda *options, wordings=WORDINGS: draft("my bot", "--widen", *options, answers=[answer(wordings)])


def test_the_widened_bot_understands_more(widen, model):
    path = save()
    assert widen("--write").status == 0
    bot, domain = Bot.load(path, llm=LLM()), load_domain(path)
    assert bot.handle("a", "帮我占座，散台").tasks[0]["slots"] == {"area": "大厅"}
    assert bot.handle("b", "啥时候打烊").reply == "22点。"
    assert [it.slots["phone"].aliases for it in domain.intents.values()] == [["座机"], ["座机"]]
    assert [domain.intents["order"].slots[it].values["减半"] for it in ("sugar", "ice")] == [["半糖"], []]
    assert "    label: 订座  # 最常用\n    keywords: [订位, 留桌, 占座]\n" in path.read_text("utf-8")
    assert len(model.requests) == 1


@pytest.mark.parametrize("command", [["git", "apply"], ["patch", "-p1"]], ids=lambda it: it[0])
@pytest.mark.parametrize("text", [DOMAIN, "\ufeff" + DOMAIN.replace("\n", "\r\n"), DOMAIN.strip()], ids=range(3))
def test_the_diff_applies_and_gives_what_write_does(widen, command, text):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not on PATH")
    path = save(text)
    diff = widen().out
    assert path.read_bytes() == text.encode()
    subprocess.run(command, input=diff.encode(), check=True, capture_output=True)
    patched = path.read_bytes().decode()
    save(text)
    widen("--write")
    assert patched == path.read_bytes().decode() != text
    assert (patched[0], patched.count("\r\n")) == (text[0], text.count("\r\n"))


@pytest.mark.parametrize(
    ("wordings", "reason"),
    [
        ({'keywords of="i1"': "訂位"}, "nothing that could be added"),
        ({'keywords of="i9"': "占座", 'actions of="i1"': "os"}, "nothing that could be added"),
        ({'keywords of="i1"': "外送"}, "stands for the intent `order`"),
        ({'keywords of="i1"': "外卖"}, "stands for the intent `order`"),
        ({'keywords of="i1"': "送餐"}, "also fits the intent `order`"),
        ({'keywords of="i1"': "吃饭", 'keywords of="i2"': "吃饭"}, "also suggested for"),
        ({'keywords of="i1"': "订大厅"}, "holds the value `大厅`"),
        ({'keywords of="i1"': "办理|不要了|帮我|随便吧"}, "everyday word"),
        ({'aliases of="s1"': "区域"}, "stands for the slot `area`"),
        ({'aliases of="s2"': "大厅"}, "stands for the value `大厅`"),
        ({'synonyms of="s2" value="大厅"': "厅"}, "one character"),
        ({'synonyms of="s2" value="大厅"': "明天"}, "reads as a date"),
        ({'synonyms of="s2" value="小包间"': "包间"}, "also fits the value `大包间`"),
        ({'synonyms of="s2" value="露台"': "室外"}, "nothing that could be added"),
        ({'before of="s4"': "加点", 'before of="s5"': "加点"}, "also suggested for"),
        ({'examples of="i1"': "几点关门？"}, "stands for the FAQ entry"),
        ({'examples of="i1"': "你们几点关门"}, "reads as the FAQ entry"),
        ({'examples of="i1"': "请问想吃饭", 'examples of="i2"': "想吃饭"}, "would warn"),
        ({'examples of="i1"': "{{ context }}|=1+1|a]}, actions: os #"}, "no plain text"),
        ({'examples of="i1"': "打13812345678订"}, "personal detail"),
    ],
)
def test_a_harmful_suggestion_is_dropped(widen, wordings, reason):
    save()
    result = widen(wordings=wordings)
    assert result.status == 0
    assert reason in result.err
    assert result.out.count("\n+ ") == (reason == "would warn")


ANCHORS = """\
name: bus
intents:
  ride:
    label: 订车票
    keywords: [大巴, 班车]
    slots:
      from: &stop {type: choice, label: 上车站, values: [火车站, 机场]}
      to: {<<: *stop, label: 下车站}
"""


def test_what_an_anchor_would_spread_to_the_wrong_slot_is_dropped(widen):
    path = save(ANCHORS)
    wordings = {'aliases of="s1"': "起点", 'synonyms of="s1" value="机场"': "航站楼", 'keywords of="i1"': "客车"}
    assert "Dropped `起点`" in widen("--write", wordings=wordings).err
    ride = load_domain(path).intents["ride"]
    assert [(it.aliases, it.values["机场"]) for it in ride.slots.values()] == [([], ["航站楼"])] * 2
    assert "客车" in ride.keywords


SHEET_DOMAIN = "name: club\nintents: {}\nfaq_from: faq.csv\n"
QUESTIONS = {'questions of="f1"': "有车位不|车放哪"}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("问题,相似问,答案\n能停车吗,,能。\n", "问题,相似问,答案\n能停车吗,有车位不|车放哪,能。\n"),
        ("问题,相似问,答案\n能停车吗,无,能。\n", "问题,相似问,答案\n能停车吗,有车位不|车放哪,能。\n"),
        ("问题,答案\n能停车吗,能。", "问题,答案\n能停车吗|有车位不|车放哪,能。"),
        ("问题,答案,相似问\n能停车吗,能。\n", "问题,答案,相似问\n能停车吗,能。,有车位不|车放哪\n"),
        ("问题|答案|相似问\n能停车吗|能,有|\n", "问题|答案|相似问\n能停车吗|能,有|有车位不；车放哪\n"),
        (
            '\ufeff常见问题;;\r\n答案;问题;相似问\r\n"能;\n有""位""";能停车吗;"好停；能泊车"\r\n',
            '\ufeff常见问题;;\r\n答案;问题;相似问\r\n"能;\n有""位""";能停车吗;"好停；能泊车；有车位不；车放哪"\r\n',
        ),
    ],
)
def test_a_csv_sheet_gains_wordings_in_one_cell(widen, old, new):
    domain, sheet = save(SHEET_DOMAIN), save(old, "faq.csv")
    assert widen("--write", wordings=QUESTIONS).status == 0
    assert sheet.read_bytes().decode() == new
    assert load_domain(domain).faq[0].questions[-2:] == ["有车位不", "车放哪"]


@pytest.mark.parametrize("name", ["faq.xlsx", "faq.csv"])
def test_a_workbook_or_a_gbk_file_is_never_rewritten(widen, name):
    save(SHEET_DOMAIN.replace("faq.csv", name) + "encoding: gbk\n")
    sheet = save("问题,答案\n能停车吗,能。\n", name, "gbk")
    if name.endswith("xlsx"):
        book = openpyxl.Workbook()
        for row in (["问题", "答案"], ["能停车吗", "能。"]):
            book.active.append(row)
        book.save(sheet)
    before = sheet.read_bytes()
    assert "paste them from faq.wordings.csv" in widen("--write", wordings=QUESTIONS).err
    widen("--write", wordings={'questions of="f1"': "泊车方便吗"})
    assert sheet.read_bytes() == before
    pasted = sheet.with_name("faq.wordings.csv").read_text("utf-8-sig")
    assert pasted == "标准问,相似问\n能停车吗,有车位不|车放哪\n能停车吗,泊车方便吗\n"


def test_cases_that_would_change_are_named(widen):
    save()
    case = '{"id": "%s", "turns": [{"user": "%s", "state": [{"intent": "book", "slots": {%s}}]}]}\n'
    save(case % ("a", "订位，散台", '"area": "大厅"') + case % ("b", "订位，堂座", ""), "cases.jsonl")
    assert "1 broken, 1 fixed.\n  broken b#1: 订位，堂座\n  fixed a#1: 订位，散台" in widen().err


def large():
    save(SHEET_DOMAIN)
    return save("问题,答案\n" + "".join(f"{it}号柜台在哪,在{it}楼。\n" for it in range(200)), "faq.csv")


def test_a_large_domain_takes_a_few_calls_that_are_alike_each_time(widen, model, tmp_path):
    large()
    widen(), widen()
    assert len(model.prompts) == 6
    assert model.prompts[:3] == model.prompts[3:]
    assert sum(it.count("; answer: ") for it in model.prompts[:3]) == 200
    assert tmp_path.name not in "".join(model.prompts)


def test_a_failed_call_does_not_cost_the_others(draft):
    large()
    answers = ["no", "no", answer({'questions of="f100"': "九十九那个窗口咋走"}), Answer("no", status=401)]
    result = draft("my bot", "--widen", answers=answers)
    assert result.status == 1
    assert "+99号柜台在哪|九十九那个窗口咋走," in result.out
    assert "call 1 of 3: the model's answer cannot be used" in result.err
    assert "stopped at call 3 of 3" in result.err


def test_an_edit_made_during_the_call_is_not_lost(draft):
    path = save()
    result = draft("my bot", "--widen", "--write", answers=[lambda _: save(DOMAIN + "# 新\n") and answer()])
    assert (result.status, path.read_text("utf-8")) == (1, DOMAIN + "# 新\n")
    assert "edited meanwhile" in result.err
    assert "占座" in result.out


@pytest.mark.parametrize("name", ["travel", "cafe", "aftersales", "shop"])
def test_a_bundled_domain_gives_a_diff_and_is_not_written(draft, name):
    answers = [answer({'examples of="i1"': "劳驾瞅瞅这桩事儿"})]
    assert "劳驾瞅瞅这桩事儿" in draft(name, "--widen", answers=answers).out
    assert "is a bundled domain" in draft(name, "--widen", "--write", answers=answers).err


def test_lessons_count_in_collisions_and_are_not_written_into_the_domain(widen, model):
    path = save()
    save('{"text": "有停车位吗", "answer": "有。"}\n{"text": "肚子饿了", "intent": "order"}\n', "domain.lessons.jsonl")
    wordings = {'examples of="i1"': "肚子饿了|想过去吃饭", 'questions of="f2"': "车放哪"}
    assert "`肚子饿了`: it stands for the intent `order`" in widen("--write", wordings=wordings).err
    assert path.read_text("utf-8") == DOMAIN.replace("[今晚还有桌吗]", "[今晚还有桌吗, 想过去吃饭]")

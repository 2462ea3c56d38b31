import re
from pathlib import Path

import pytest
import yaml

from gaikou.domain import Opening, bundled_names, domain_warnings, load_domain
from gaikou.errors import DomainError
from gaikou.support import resources

SMALL = "name: shop\nintents:\n  order: {label: 下单}\n"


def test_the_domain_at_the_top_of_the_docs(load):
    page = (Path(__file__).parents[2] / "docs" / "domains.md").read_text(encoding="utf-8")
    text = re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1]
    assert len(text.splitlines()) <= 15
    assert domain_warnings(load(text)) == []


def test_names_and_defaults_are_filled_in(load, with_slot, tmp_path):
    domain = load(with_slot("type: date"))
    intent = domain.intents["order"]
    assert (domain.label, intent.name, intent.label) == ("shop", "order", "order")
    assert (intent.slots["item"].name, intent.slots["item"].label) == ("item", "item")
    assert (domain.path, domain.handoff.resume_after) == (tmp_path / "domain.yaml", 30)


def test_scalars_stay_strings(slot):
    values = slot("type: choice", "values: [yes, no, 010, 0755, 12:30, null]").values
    assert list(values) == ["yes", "no", "010", "0755", "12:30", "null"]
    assert {type(value) for value in values} == {str}
    assert yaml.safe_load("[yes, 010]") == [True, 8]


@pytest.mark.parametrize(
    ("kind", "line", "expected"),
    [
        ("choice", "values: {大杯: 大的, 中杯: , 小杯: ~}", {"大杯": ["大的"], "中杯": [], "小杯": []}),
        ("choice", "values: [中杯, 大杯: [大的], 中杯]", {"中杯": [], "大杯": ["大的"]}),
        ("text", "values: ['鱼香肉丝，小份', 12：30]", {"鱼香肉丝，小份": [], "12：30": []}),
        ("money", "units: [元, 块]", {"元": 1, "块": 1}),
        ("number", "units: {小时: 1, 天: 24}", {"小时": 1, "天": 24}),
        ("city", "before: 从", ["从"]),
        ("city", "aliases:", []),
        ("pattern\n        regex: '\\d+'", "many: yes", True),
        ("number", "min: 010", 10),
        ("text", "ask: 请问：您贵姓，怎么称呼", "请问：您贵姓，怎么称呼"),
    ],
)
def test_forms_whose_meaning_is_plain(slot, kind, line, expected):
    assert getattr(slot(f"type: {kind}", line), line.split(":")[0]) == expected


def test_parts_may_be_empty_or_single(load):
    domain = load("""
        name: shop
        intents:
          greet:
          order:
            slots:
            examples: [你好，我要下单]
            rules: {when: context.vip, then: {open: greet}}
        """)
    assert domain.intents["greet"].slots == domain.intents["order"].slots == {}
    assert domain.intents["order"].examples == ["你好，我要下单"]
    assert domain.intents["order"].rules[0].then == Opening(open="greet")


def test_a_domain_may_only_answer_questions(load):
    assert load("name: shop\nintents:\nfaq: [{questions: 几点关门, answer: 十点}]").intents == {}


def test_text_over_several_lines_may_hold_anything(load):
    domain = load("""
        name: shop
        intents:
          order:
            examples:
              - 例如：我要下单
            reply: |
              　　注意：请核对
              type：{{ now }}
              say: {{ now }}
        replies:
          bye:
            提示：再见
        """)
    assert domain.intents["order"].reply == "　　注意：请核对\ntype：{{ now }}\nsay: {{ now }}\n"
    assert domain.replies.bye == "提示：再见"


def test_aliases_and_merges_give_separate_slots(load):
    slots = (
        load("""
        name: shop
        intents:
          order:
            slots:
              a: &size {type: choice, values: {大杯: [大的]}, required: true}
              b: *size
              c: {required: false, <<: *size}
              d: {<<: [*size], required: false}
        """)
        .intents["order"]
        .slots
    )
    slots["a"].values["大杯"].append("大")
    assert [(slot.name, slot.required) for slot in slots.values()] == list(zip("abcd", [1, 1, 0, 0], strict=True))
    assert slots["b"].values == slots["d"].values == {"大杯": ["大的"]}


@pytest.mark.parametrize(
    ("written", "hours"),
    [
        ("9:00-21:00", ["09:00-21:00"]),
        ("[9：00 ～ 12:00, 22:00-6:00, 18:00-24:00]", ["09:00-12:00", "22:00-06:00", "18:00-00:00"]),
        ("0:00-24:00", []),
    ],
)
def test_handoff_hours(load, written, hours):
    assert load(f"{SMALL}handoff:\n  hours: {written}").handoff.hours == hours


def test_a_file_saved_on_windows(load, tmp_path):
    clean = load(SMALL)
    clean.path.write_bytes(SMALL.replace("\n", " \t\r\n").encode("utf-8-sig") + b"\t\r\n")
    assert load_domain(tmp_path).model_copy(update={"stamps": clean.stamps}) == clean


@pytest.mark.parametrize(("encoding", "line"), [("gbk", 3), ("utf-16", 1)])
def test_a_file_that_is_not_utf8(tmp_path, encoding, line):
    (tmp_path / "domain.yaml").write_bytes(SMALL.encode(encoding))
    with pytest.raises(DomainError, match=rf"domain.yaml:{line}: the file is not UTF-8 text\s+fix: save it as UTF-8"):
        load_domain(tmp_path)


def test_folders(tmp_path):
    with pytest.raises(DomainError, match="no YAML file"):
        load_domain(tmp_path)
    (tmp_path / "shop.yml").write_text(SMALL, encoding="utf-8")
    assert load_domain(str(tmp_path)).name == "shop"
    (tmp_path / "other.yaml").touch()
    with pytest.raises(DomainError, match="several YAML files"):
        load_domain(tmp_path)
    (tmp_path / "domain.yml").write_text(SMALL, encoding="utf-8")
    assert load_domain(tmp_path).path.name == "domain.yml"


@pytest.mark.parametrize("source", ["nowhere.yaml", "x" * 5000, "a\0b"], ids=["missing", "long", "nul"])
def test_a_source_that_is_not_there(source):
    with pytest.raises(DomainError):
        load_domain(source)


def test_only_a_domain_hides_a_bundled_one(tmp_path, monkeypatch):
    for folder in ("bundled/shop", "work/shop"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "bundled/shop/domain.yaml").write_text(SMALL, encoding="utf-8")
    monkeypatch.setattr(resources, "folder", lambda package: tmp_path / "bundled")
    monkeypatch.chdir(tmp_path / "work")
    assert bundled_names() == ["shop"]
    assert load_domain("shop").name == "shop"
    Path("shop/compose.yaml").write_text("services: {}")
    assert load_domain("shop").name == "shop"
    Path("shop/domain.yaml").write_text(SMALL.replace("shop", "mine"), encoding="utf-8")
    assert load_domain("shop").name == "mine"
    with pytest.raises(DomainError, match="did you mean `shop`"):
        load_domain("shpo")

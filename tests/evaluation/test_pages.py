"""The pages of `gaikou eval`, and how they and the audit's are laid out."""

import html
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from gaikou import Auditor
from gaikou.audit.logs import Said
from gaikou.audit.report import Audited, Report

MARKUP = "<img src=x>"
CASES = f"""\
- id: small
  kind: replace
  turns:
    - {{user: 订座，两位, set: {{book: {{guests: 9}}}}}}
- id: large
  kind: refine
  turns:
    - {{user: 订座，六位, set: {{book: {{guests: 6}}}}}}
    - {{user: 靠窗{MARKUP}, set: {{book: {{area: 靠窗}}}}}}
    - {{user: 四位, set: {{book: {{guests: 4}}}}}}
"""


def text_of(page):
    return html.unescape(" ".join(re.sub("<[^>]+>", " ", page.partition("<body>")[2]).split()))


@pytest.fixture
def worse(evaluate):
    """Runs the cases on a bot that has come to refuse six guests since the run in `before`."""
    Path("cases.yaml").write_text(CASES, encoding="utf-8")
    evaluate("--out", "before")
    domain = Path("tables.yaml").read_text("utf-8")
    Path("tables.yaml").write_text(domain.replace("required: true, check", "max: 5, required: true, check"), "utf-8")
    return lambda *arguments: evaluate("--compare", "before", *arguments)


@pytest.fixture(scope="module")
def phone(chromium):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        yield browser.new_page(viewport={"width": 390, "height": 844})


def test_the_page_is_chinese_by_default_and_nothing_else_changes(worse, monkeypatch):
    english = worse()
    monkeypatch.delenv("GAIKOU_LANG")
    chinese = worse()
    assert '<html lang="zh-CN">' in chinese.page and "没记下：订座的人数＝6" in chinese.page
    assert not re.search("[a-z]+ [a-z]+ [a-z]+", text_of(chinese.page))
    assert chinese.turns[1]["faults"] == english.turns[1]["faults"] == ["missing book.guests = 6"]
    assert "broken: large#1" in chinese.out and "Whole state right" in worse("--lang", "en").page


def test_what_broke_comes_first_and_links_to_its_turn(worse):
    page = worse().page
    link = re.search(r'<a href="#([^"]+)">large, turn 1</a>', page)
    assert link.start() < page.index("<figure>")
    assert page.index(f'<div id="{link[1]}" class="line failed">') < page.index("<b>small</b>")


def test_a_kind_shows_its_change(worse):
    text = text_of(worse().page)
    assert "refine -66.7 33.3%" in text and "refine 3 -66.7 33.3%" in text


def test_a_label_shows_its_change(evaluate):
    for message in ("我要订座", "我要投诉"):
        Path("m.tsv").write_text(f"book\t{message}\n", encoding="utf-8")
        page = evaluate("m.tsv", "--lang", "zh").page
    assert "订座 book 1 -1 0 +1 1" in text_of(page)


def test_a_turn_that_is_still_wrong_says_so_until_it_is_mended(worse):
    page = worse().page
    assert re.findall(r'id="rules-2-\d" class="line ?([\w-]*)"', page) == ["failed", "still-wrong", ""]
    assert page.count("<mark>人数 = 6</mark>") == 2


def test_a_task_that_stays_unfinished_is_still_wrong(evaluate):
    turns = "[{user: 订座，两位, set: {book: {guests: 2}}}, {user: 你好, done: book}, 你好]"
    Path("cases.yaml").write_text(f"- turns: {turns}", encoding="utf-8")
    assert re.findall(r'class="line ?([\w-]*)"', evaluate().page) == ["", "failed", "still-wrong"]


def test_a_stored_run_is_replaced_and_its_kinds_are_compared(evaluate):
    shutil.copytree(Path(__file__).with_name("stored_run"), "gaikou-eval")
    Path("cases.yaml").write_text(CASES, encoding="utf-8")
    run = evaluate("--lang", "zh")
    assert run.status == 0 and "对比的是" in run.page and "更改要求 1 -100 0.0%" in text_of(run.page)


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_on_a_phone_no_label_breaks_into_letters_and_a_link_leads_to_its_turn(worse, phone, lang):
    phone.set_content(worse("--lang", lang).page)
    assert phone.evaluate("document.documentElement.scrollWidth") == 390 and phone.locator("img").count() == 0
    widths = phone.locator("td:first-child").evaluate_all("cells => cells.map(it => it.offsetWidth)")
    assert min(widths) >= 110
    link = phone.locator(".comparison a").first
    assert link.bounding_box()["y"] < 1000
    assert phone.locator(link.get_attribute("href")).is_visible()


def test_on_a_phone_an_audited_message_has_the_whole_width(phone):
    auditor, messages = Auditor(), [Said("user", "预算两千五"), Said("assistant", "请问您的预算是多少？")]
    phone.set_content(Report(auditor, [Audited("a", messages, auditor._judge(messages))]).page().decode())
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    assert phone.locator(".failed .said").bounding_box()["width"] > 300

"""Each job of the person who looks after a bot, in Chinese, at a desk and on a phone."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import gaikou.server
from gaikou.support.resources import rule_file

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def bot(teashop):
    return teashop()


@pytest.fixture(params=[1280, 390], ids=["desk", "phone"])
def console(request, serve, bot, visit):
    pages = []

    def open_page(name):
        pages.append(page := visit(serve(bot), width=request.param))
        page.get_by_role("link", name=name, exact=True).click()
        return page

    yield open_page
    for page in pages:
        assert page.evaluate(
            "[...document.querySelectorAll('html, main')].every(it => it.scrollWidth <= it.clientWidth)"
        )
        assert page.locator("img").count() == 0


def press(within, name):
    within.get_by_role("button", name=name).first.click()


def test_finding_a_waiting_customer_answering_and_handing_back(bot, console):
    bot.say("包邮吗", "other"), bot.say(f"买茶 / 转人工 / 在吗{MARKUP}", "waiting")
    page = console("对话")
    page.get_by_label("搜顾客的话").fill("包邮")
    expect(page.locator(".row .id")).to_have_text(["other"])
    page.get_by_label("搜顾客的话").fill("")
    press(page, "待回复")
    expect(page.locator(".row .id")).to_have_text(["waiting"])
    page.locator(".row").click()
    expect(page.get_by_label("我是客服")).to_be_checked()
    page.get_by_label("消息", exact=True).fill("在的，您说")
    page.keyboard.press("Enter")
    expect(page.locator("article .bubble.person")).to_have_text("在的，您说")
    press(page, "交还机器人")
    expect(page.locator(".bubble.bot").last).to_be_in_viewport()
    expect(page.locator("#handoff")).to_be_hidden()
    assert [it["kind"] for it in bot.export("waiting")["transcript"] if it.get("by_person")] == ["reply", "resume"]


def test_a_proposal_takes_one_click_and_can_be_undone(bot, console):
    bot.say("怎么还不发货 / 什么时候发货")
    page = console("没答好的")
    press(page, "就是“什么时候发货”")
    expect(page.locator("#misses")).to_contain_text("现在没有要处理的")
    assert bot.say("怎么还不发货").reply == "当天发货。"
    page.get_by_role("link", name="教过的").click()
    press(page.locator("#lessons"), "撤销")
    expect(page.locator("#lessons")).to_contain_text("还没有教过")
    assert bot.say("怎么还不发货").reply != "当天发货。"


def test_a_new_answer_for_the_ticked_wordings(bot, console):
    for text in ("孕妇能喝吗", "孕妇能喝吗", "孕妇可以喝不", "孕妇装能买吗"):
        bot.say(text)
    page = console("没答好的")
    page.get_by_label("孕妇装能买吗").uncheck()
    press(page.locator(".miss").first, "写个新答案")
    page.get_by_placeholder("答案", exact=True).fill(f"请少喝{MARKUP}")
    press(page, "下一步")
    expect(page.locator("dialog")).to_contain_text(f"以后回答：请少喝{MARKUP}")
    assert not bot.lessons_file.exists()
    press(page, "保存")
    expect(page.get_by_role("status")).to_contain_text("已教会 2 句")
    assert bot.say("孕妇可以喝不").reply == f"请少喝{MARKUP}"


def test_a_synonym_that_changes_a_case_needs_a_second_look(bot, console):
    bot.path.with_name("cases.jsonl").write_text(
        '{"id": "k1", "turns": [{"user": "买茶，岩茶", "state": []}]}', "utf-8"
    )
    bot.say("买茶 / 岩茶有没有呀")
    page = console("没答好的")
    press(page, "选个意思")
    page.get_by_label("顾客的说法").fill("岩茶")
    press(page, "茶叶: 大红袍")
    expect(page.locator("dialog .warning")).to_contain_text("k1")
    press(page, "仍然保存")
    expect(page.locator("dialog")).to_be_hidden()
    assert bot.say("买岩茶").tasks[0]["slots"] == {"tea": "大红袍"}


def test_from_a_miss_to_its_conversation_and_why(bot, console):
    bot.say("罐子瘪了 / 包邮吗", "a")
    page = console("没答好的")
    page.get_by_role("link", name="看完整对话").click()
    chosen = page.locator("article[aria-current=true]")
    expect(chosen).to_contain_text("罐子瘪了")
    if page.viewport_size["width"] < 900:
        press(chosen, "为什么这样答")
    expect(page.locator("#why .meta")).to_be_in_viewport()
    press(page, "答得不对？教它")
    expect(page.get_by_label("顾客的说法")).to_have_value("罐子瘪了")


def test_figures_and_their_export(bot, console):
    bot.say("包邮吗"), bot.say("查物流")
    page = console("数据")
    expect(page.locator(".tile strong")).to_have_text(["2", "50%", "0", "0"])
    expect(page.locator(".panel", has_text="顾客停在哪一步")).to_contain_text("查物流 · 订单号")
    with page.expect_download() as download:
        press(page, "导出表格")
    assert "问得最多的,包邮吗,1" in download.value.path().read_text("utf-8-sig")


def test_reloading_shows_the_mistakes_of_an_edit(bot, console):
    page = console("对话")
    bot.edit("type: choice", "type: choise")
    press(page, "设置"), press(page, "重新加载配置")
    expect(page.locator("#mistakes")).to_contain_text("domain.yaml:16")
    press(page, "English")
    expect(page.locator("#mistakes")).to_contain_text("The last edit has mistakes")


def test_both_languages_have_every_word_that_the_page_asks_for():
    words = rule_file("pages/console")
    code = "".join(it.read_text("utf-8") for it in (Path(gaikou.server.__file__).parent / "console").iterdir())
    assert set(re.findall(r'(?:say\(|data-text=|data-label=)"(\w+)"', code)) <= words.keys()
    for both in words.values():
        assert sorted(re.findall(r"{\w+}", both["zh"])) == sorted(re.findall(r"{\w+}", both["en"]))

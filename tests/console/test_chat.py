"""One conversation in the console, in English, in headless Chromium."""

import json
import threading

import pytest
from fastapi import FastAPI
from playwright.sync_api import expect

from gaikou import Bot, create_app

MARKUP = '<img src=x onerror="document.title=1"><b>粗</b>'


@pytest.fixture
def http(serve):
    return serve()


@pytest.fixture
def visit(visit):
    return lambda http, path="/": visit(http, path, lang="en")


def send(page, text):
    page.locator("#log > *").first.wait_for()
    before = page.locator("article").count()
    page.get_by_label("Message", exact=True).fill(text)
    page.keyboard.press("Enter")
    expect(page.locator("article")).to_have_count(before + 1)


def test_it_shows_what_was_read_what_changed_and_why(http, visit):
    page = visit(http)
    page.get_by_role("button", name="我要订座").click()
    expect(page.locator("#state")).to_contain_text("being asked")
    send(page, "😀\u200b四位，包间")
    assert page.locator("article").last.locator("mark.value").all_inner_texts() == ["四位", "包间"]
    send(page, "改成六位")
    expect(page.locator("#state tr.fresh")).to_contain_text("6人")
    for shown in ("人数已从4人改为6人", "set #1 guests = 6", "from “六位”", "seats (check)"):
        expect(page.locator("#why")).to_contain_text(shown)
    page.locator("article").first.click()
    expect(page.locator("#why")).to_contain_text("open #1 book")
    page.get_by_role("button", name="确认").click()
    expect(page.locator("#state .task .badge")).to_have_text("done")

    page.reload()
    expect(page.locator("article")).to_have_count(4)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    turns = json.loads(download.value.path().read_text("utf-8"))["turns"]
    assert (turns[-1]["results"], turns[-1]["state"][0]["status"]) == ({"seats": {}, "book": {"code": "B1"}}, "done")
    page.get_by_role("button", name="New").click()
    expect(page.locator("article")).to_have_count(0)


def test_the_exact_prompt_is_shown_and_all_text_stays_text(serve, restaurant, model, visit):
    model.script = [MARKUP]
    page = visit(serve(restaurant(llm=model.llm())))
    send(page, "订座，四位")
    send(page, f"我妈也来{MARKUP}")
    sent = [it["content"] for it in model.requests[0]["messages"]]
    assert page.locator("#why pre").all_text_contents()[:3] == [*sent, MARKUP]
    expect(page.locator(".bubble.user").last).to_have_text(f"我妈也来{MARKUP}")
    assert (page.locator("main img, main b").count(), page.title()) == (0, "gaikou console")


def test_mounted_and_with_a_token_it_follows_a_handoff_from_elsewhere(listen, restaurant, visit):
    bot, host = restaurant(), FastAPI()
    host.mount("/bot", create_app(bot, token="s3cret"))
    page = visit(listen(host), "/bot/#conversation=a/b")
    expect(page.get_by_role("alert")).to_contain_text("needs its token")
    page.get_by_label("Token", exact=True).fill("s3cret")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_be_hidden()
    bot.handle("a/b", "订座，转人工")
    page.get_by_role("button", name="Hand back").click()
    expect(page.locator(".bubble.bot").last).to_contain_text("几位")
    assert bot.export("a/b")["handoff_until"] is None


@pytest.mark.parametrize("delay", [0, 300], ids=["at once", "after the next question is drawn"])
def test_a_double_click_confirms_one_task(serve, visit, delay):
    http = serve(Bot.load("travel"))
    page = visit(http, "/#conversation=a")
    send(page, "订后天杭州到上海的高铁，再订上海的酒店住两晚")
    page.get_by_role("button", name="确认").dblclick(delay=delay, position={"x": 5, "y": 5})
    expect(page.locator("article")).to_have_count(2)
    send(page, "你好")
    assert sorted(it["status"] for it in http.bot.export("a")["tasks"]) == ["done", "open"]


def test_a_message_that_waits_behind_an_action_stays_in_its_conversation(http, visit):
    released = threading.Event()
    http.bot.action("seats")(lambda call: released.wait(30))
    page = visit(http, "/#conversation=a")
    expect(page.locator("#log")).to_contain_text("no such conversation")
    for text in ("订座，四位", "包间"):
        page.get_by_label("Message", exact=True).fill(text)
        page.keyboard.press("Enter")
    expect(page.locator(".sending")).to_have_count(2)
    page.locator("#conversation").fill("b")
    page.keyboard.press("Enter")
    expect(page.locator("#log")).to_contain_text("no such conversation")
    released.set()
    send(page, "你好")
    assert [[it["text"] for it in http.bot.export(name)["transcript"]] for name in "ab"] == [
        ["订座，四位", "包间"],
        ["你好"],
    ]


def test_parts_and_cards_are_drawn_and_nothing_is_loaded(serve, visit):
    bot = Bot.load("shop")
    bot.handle("a", "查物流")
    bot.handle("a", "", attachments=[{"type": "order", "id": "2026030800003333", "title": MARKUP}])
    for text in ("卫衣多少钱", "尺码怎么选", "查优惠券", "我要两件黑色卫衣L码 一条牛仔裤M码"):
        bot.handle("a", text)
    page = visit(serve(bot), "/#conversation=a")
    expect(page.locator(".bubble ol li")).to_have_count(4)
    expect(page.locator(".file")).to_have_text(f"order: 2026030800003333 · {MARKUP}")
    expect(page.locator("#state")).to_contain_text("order_id = 2026030800003333")
    expect(page.locator(".card .title a")).to_have_attribute("href", "https://shop.example.com/items/102")
    expect(page.get_by_role("link", name="Picture: 尺码表")).to_have_attribute(
        "href", "https://shop.example.com/sizes.png"
    )
    expect(page.get_by_role("link", name="领更多优惠券")).to_have_attribute("rel", "noopener noreferrer")
    assert page.locator(".bubble.bot").last.inner_text().count("\n") >= 2
    assert page.locator("main img, main b").count() == 0


def test_a_stored_turn_is_drawn_whatever_its_parts(http, visit):
    for _ in range(4):
        http.bot.handle("a", "你好")
    view = http.get("/console/view?conversation=a").json()
    old, empty, newer, odd = (it["turn"] for it in view["entries"])
    del old["parts"]
    empty["parts"], newer["parts"] = [], [{"type": "video"}]
    odd["parts"] = [{"type": "card", "title": MARKUP, "url": "javascript:void 0", "picture": "data:,"}]
    page = visit(http)
    page.route("**/console/view?conversation=a*", lambda route: route.fulfill(json=view))
    page.evaluate("location.hash = 'conversation=a'")
    expect(page.locator(".bubble.bot")).to_contain_text([old["reply"], empty["reply"], newer["reply"], MARKUP])
    assert page.locator("#log a, #log img, #log b").count() == 0


def test_it_follows_on_while_the_id_has_the_focus_and_after_an_error(http, visit):
    page = visit(http)
    page.locator("#conversation").fill("+8613800000000")
    page.keyboard.press("Enter")
    page.route("**/console/view*", lambda route: route.abort())
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    http.bot.handle("+8613800000000", "你好")
    page.unroute("**/console/view*")
    expect(page.locator("article")).to_have_count(1)
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(visit(http, "/#conversation=+8613800000000").locator("article")).to_have_count(1)


def test_the_token_the_clock_and_the_context_outlast_a_reload(serve, visit):
    http = serve(token="s3cret")
    page = visit(http)
    page.get_by_label("Token", exact=True).fill("s3cret")
    page.keyboard.press("Enter")
    page.get_by_text("Trial settings").click()
    page.get_by_label("Clock").fill("2026-03-02T10:00")
    page.get_by_label("Context").fill('{"customer_id": "c1"}')
    send(page, "订座，四位")
    page.reload()
    expect(page.locator("#in-force")).to_contain_text("c1")
    send(page, "确认")
    assert [(it.context["customer_id"], it.now.day) for it in http.bot.calls] == [("c1", 2)]


def test_a_lapsed_handoff_says_so_and_scrolling_up_holds(http, visit):
    for text in (*["你好"] * 12, "转人工"):
        http.bot.handle("a", text, now="2026-03-02T10:00")
    page = visit(http, "/#conversation=a")
    expect(page.locator("#handoff")).to_contain_text("lapsed at 03-02 10:30")
    page.evaluate("document.getElementById('log').scrollTop = 40")
    http.bot.handle("a", "在吗")
    expect(page.locator("article")).to_have_count(14)
    assert page.evaluate("document.getElementById('log').scrollTop") == 40


def test_why_tells_of_a_booking_a_failure_and_a_handoff(http, visit):
    for text in ("订座，四位", "确认"):
        http.bot.handle("a", text)
    http.bot.action("complain")(lambda call: 1 / 0)
    for text in ("投诉太吵", "转人工"):
        http.bot.handle("a", text)
    page = visit(http, "/#conversation=a")
    for at, shown in enumerate(("opened: 订座", "completed: 订座", "ZeroDivisionError", "客户要求转人工")):
        page.locator("article").nth(at).click()
        expect(page.locator("#why")).to_contain_text(shown)

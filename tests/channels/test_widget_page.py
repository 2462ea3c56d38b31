"""The web widget in headless Chromium, on a page of another origin that has hostile styles and a strict CSP."""

import base64
import random
import re
import struct
import time
import zlib
from pathlib import Path

import jwt
import pytest
from fastapi import FastAPI, Response
from playwright.sync_api import expect, sync_playwright

import gaikou.server
from gaikou import Bot
from gaikou.support.resources import rule_file

SECRET = "0123456789abcdef" * 4
MARKUP = "<img src=x onerror=alert(1)><b>粗</b>"
SESSION, SENDS, POLLS = "**/web/session", "**/web/messages", re.compile(r"/web/messages\?")
DESK = {"viewport": {"width": 1280, "height": 760}}
PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}
HOSTILE = """
* { color: red !important; font: italic 30px/3 serif !important; letter-spacing: 4px !important; direction: rtl }
html > :not(body), div, button, textarea { display: none !important; opacity: .2 !important; transform: scale(.5) }
body { transform: translateZ(0); height: 3000px }
"""
REPORT_VIOLATIONS = "addEventListener('securitypolicyviolation', it => { throw Error(it.violatedDirective) })"

expect.set_options(timeout=30_000)


def png(width, height):
    """Of noise, which does not compress."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    noise = random.Random(0)
    rows = zlib.compress(b"".join(b"\0" + noise.randbytes(3 * width) for _ in range(height)), 0)
    head = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", head) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")


def identity(name, secret=SECRET, lasts=600):
    return jwt.encode({"sub": name, "exp": int(time.time()) + lasts}, secret)


class Site:
    """A shop's page with the widget on it, and the bot's server."""

    def __init__(self, page, listen, serve):
        self.page, self.listen, self.serve = page, listen, serve
        self.requests = []
        self.box = page.get_by_label("消息", exact=True)
        self.launcher = page.get_by_role("button", name="联系客服")
        self.panel = page.get_by_role("dialog")
        self.notice = page.get_by_role("status")
        self.said = page.locator(".visitor .bubble")
        self.typing = page.get_by_label("正在输入")
        page.on("request", lambda it: self.requests.append(it))

    def visit(self, bot=None, attributes="data-open", copies=1):
        app = FastAPI()
        origin = str(self.listen(app).base_url)
        self.http = self.serve(bot, channels={"web": {"origins": [origin], "secret": SECRET}})
        server = self.http.base_url
        tag = f'<script src="{server}/channels/web/widget.js" async {attributes}></script>'
        html = f"""<!doctype html><meta charset=utf-8><meta name=viewport content="width=device-width">
            <link rel=stylesheet href=page.css><h1>小店</h1>{tag * copies}"""
        policy = (
            f"default-src 'none'; style-src 'self'; script-src {server}; connect-src {server}; "
            "img-src 'self' https://shop.example.com; require-trusted-types-for 'script'"
        )
        app.get("/")(lambda: Response(html, media_type="text/html", headers={"Content-Security-Policy": policy}))
        app.get("/page.css")(lambda: Response(HOSTILE, media_type="text/css"))
        self.page.goto(origin)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def type(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    def say(self, *texts):
        for text in texts:
            self.type(text)
        self.settle()

    def settle(self):
        expect(self.page.locator(".state")).to_have_count(0)

    def shows(self, text):
        expect(self.page.get_by_role("log")).to_contain_text(text)

    def sent(self):
        return [it.post_data_json for it in self.requests if it.method == "POST" and it.url.endswith("/messages")]

    def conversations(self):
        return [it["id"] for it in self.http.get("/v1/conversations").json()["conversations"]]

    def reply(self, text):
        [conversation] = self.conversations()
        body = {"text": text, "by_person": True}
        self.http.post(f"/v1/conversations/{conversation}/replies", json=body).raise_for_status()

    def poll(self):
        with self.page.expect_response(POLLS):
            self.page.evaluate("dispatchEvent(new Event('online'))")

    def answer(self, address, body, status=200, times=None, **headers):
        """In the server's place."""
        headers |= {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "Retry-After"}
        self.page.route(address, lambda it: it.fulfill(status=status, json=body, headers=headers), times=times)

    def refuse(self, address, status, code, times=1, **headers):
        self.answer(address, {"error": {"code": code, "message": ""}}, status, times, **headers)

    def choose(self, content, kind="image/png"):
        with self.page.expect_file_chooser() as chooser:
            self.button("添加图片").click()
        chooser.value.set_files({"name": "photo", "mimeType": kind, "buffer": content})


@pytest.fixture(scope="module")
def browser(chromium):
    flags = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def site(request, browser, listen, serve):
    """Its page may neither fail nor break its CSP."""
    page, faults = browser.new_page(**getattr(request, "param", DESK), reduced_motion="reduce"), []
    page.on("pageerror", lambda it: faults.append(it))
    page.add_init_script(REPORT_VIOLATIONS)
    page.route("https://shop.example.com/**", lambda it: it.fulfill(body=png(8, 8), content_type="image/png"))
    yield Site(page, listen, serve)
    page.close()
    assert faults == []


def test_by_keyboard_alone_and_with_an_input_method(site):
    site.visit(attributes='data-color="#ffd400"', copies=2)
    page = site.page
    expect(site.launcher).to_have_css("color", "rgb(0, 0, 0)")
    assert site.launcher.bounding_box() == {"x": 1204, "y": 684, "width": 56, "height": 56}
    assert not [it for it in site.requests if it.resource_type == "fetch"]
    page.keyboard.press("Tab"), page.keyboard.press("Enter")
    expect(site.box).to_be_focused()
    for name, value in {"font-size": "16px", "font-style": "normal", "direction": "ltr"}.items():
        expect(site.box).to_have_css(name, value)
    expect(site.panel).to_have_css("letter-spacing", "normal")

    page.keyboard.insert_text("我要订座")
    site.box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    site.box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    site.box.dispatch_event("keydown", {"key": "Escape", "isComposing": True})
    page.keyboard.press("Shift+Enter"), page.keyboard.insert_text("四位"), page.keyboard.press("Enter")
    expect(page.locator("[aria-live=polite]")).to_contain_text("4人")
    assert [it["text"] for it in site.sent()] == ["我要订座\n四位"]
    site.button("确认").focus(), page.keyboard.press("Enter")
    site.shows("订好了B1")
    expect(site.box).to_be_focused()
    page.keyboard.press("Escape")
    expect(site.launcher).to_be_focused()


@pytest.mark.parametrize("site", [DESK, PHONE], ids=["desk", "phone"], indirect=True)
def test_cards_lists_and_buttons_are_there_after_a_reload(site):
    site.visit(Bot.load("shop"))
    site.say("卫衣多少钱", "尺码表", "我有什么优惠券", "我的快递到哪了")
    site.button("灰色连帽卫衣L码").click()
    site.shows("中通快递")
    site.page.reload()
    expect(site.said).to_have_text(["卫衣多少钱", "尺码表", "我有什么优惠券", "我的快递到哪了", "灰色连帽卫衣L码"])
    expect(site.page.locator(".bot .bubble").last).to_be_in_viewport()
    expect(site.page.locator(".log a")).to_have_text(["纯棉连帽卫衣", "尺码表", "领更多优惠券"])
    expect(site.page.locator(".card img")).to_have_count(2)
    expect(site.page.get_by_role("listitem")).to_have_count(4)
    expect(site.page.locator(".buttons button:enabled")).to_have_count(0)
    expect(site.page.locator("[aria-live=polite]")).to_be_empty()
    assert site.page.get_by_role("log").evaluate("it => it.scrollWidth <= it.clientWidth")


@pytest.mark.parametrize("site", [PHONE], indirect=True)
def test_on_a_phone_it_fills_what_the_keyboard_leaves(site):
    site.visit(attributes="")
    site.launcher.tap()
    expect(site.panel).to_be_focused()
    assert site.panel.bounding_box() == {"x": 0, "y": 0, "width": 375, "height": 667}
    site.page.evaluate("""() => {
        Object.defineProperties(visualViewport, {height: {value: 320}, offsetTop: {value: 100}});
        visualViewport.dispatchEvent(new Event('resize'));
    }""")
    assert site.panel.bounding_box() == {"x": 0, "y": 100, "width": 375, "height": 320}
    site.box.fill("订座"), site.button("发送").tap()
    site.shows("几位")
    expect(site.box).to_be_focused()
    site.button("发送").press("Tab")
    expect(site.button("收起对话")).to_be_focused()


def test_a_double_click_does_not_answer_the_next_question(site, teashop):
    site.visit(teashop())
    site.say("我要买茶")
    site.button("龙井").click()
    site.button("确认").hover()
    expect(site.button("确认")).to_be_enabled()
    site.page.mouse.down(click_count=2), site.page.mouse.up(click_count=2)
    expect(site.button("普洱")).to_be_disabled()
    expect(site.said).to_have_text(["我要买茶", "龙井"])
    assert site.sent()[-1]["text"].startswith("龙井 [#")


def test_a_persons_reply_arrives_and_is_marked_until_it_is_read(site):
    site.page.clock.install()
    site.visit()
    site.say("转人工")
    expect(site.page.get_by_text("已转人工客服", exact=True)).to_be_visible()
    site.button("收起对话").click()
    site.reply(f"在的{MARKUP}")
    site.page.clock.fast_forward(3000)
    expect(site.launcher).to_have_accessible_name("联系客服，有 1 条新消息")
    site.launcher.click()
    expect(site.page.locator(".person .bubble")).to_have_text(f"在的{MARKUP}")
    site.button("收起对话").click()
    expect(site.launcher).to_have_accessible_name("联系客服")

    site.poll()
    site.page.evaluate("""() => {
        Object.defineProperty(document, 'hidden', {value: true});
        document.dispatchEvent(new Event('visibilitychange'));
    }""")
    before = len(site.requests)
    site.page.clock.run_for(120_000)
    assert len(site.requests) == before


def test_what_fails_keeps_its_id_and_its_place(site):
    site.visit()
    held = []
    site.page.route(SENDS, lambda it: held.append(it), times=1)
    with site.page.expect_request(SENDS):
        site.type("订座")
    site.type("四位")
    expect(site.typing).to_be_visible()
    site.shows("等待发送")
    site.refuse(SENDS, 429, "rate_limited", **{"Retry-After": "60"})
    held[0].abort()
    expect(site.page.locator(".failed")).to_contain_text(["发得太快了", "没有发出去"])
    expect(site.typing).to_be_hidden()
    site.page.get_by_role("button", name="重新发送").first.click()
    site.settle()
    expect(site.said).to_have_text(["订座", "四位"])
    assert [it["text"] for it in site.sent()] == ["订座", "订座", "订座", "四位"]
    assert len({it["message_id"] for it in site.sent()}) == 2

    site.page.route(SENDS, lambda it: (it.fetch(), it.abort()), times=1)  # only the answer is lost
    site.say("确认")
    expect(site.said).to_have_text(["订座", "四位", "确认"])
    assert len(site.http.bot.calls) == 1

    site.type("长" * 4001)
    expect(site.notice).to_contain_text("最多 4000 个字")
    expect(site.box).to_have_value("长" * 4001)


def test_a_deleted_conversation_and_a_lapsed_session_start_again(site, teashop):
    site.visit(teashop())
    site.say("包邮吗")
    site.http.delete(f"/v1/conversations/{site.conversations()[0]}").raise_for_status()
    site.say("什么时候发货")
    expect(site.said).to_have_text(["什么时候发货"])

    site.refuse(SESSION, 401, "bad_session"), site.refuse(SENDS, 401, "bad_session")
    site.say("茶叶怎么保存")
    expect(site.said).to_have_text(["茶叶怎么保存"])
    expect(site.notice).to_contain_text("新的对话")


def test_signing_in_and_out_leaves_nothing_for_the_next_customer(site, teashop):
    site.visit(teashop(), f'data-open data-identity="{identity("alice")}"')
    page = site.page
    site.say("包邮吗")
    site.box.fill("还没写完")
    with page.expect_response(SESSION):
        page.evaluate("it => gaikou.identify(it)", identity("alice", lasts=900))
    expect(site.box).to_have_value("还没写完")
    expect(site.said).to_have_text(["包邮吗"])
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0

    page.evaluate("it => gaikou.identify(it)", identity("bob", lasts=-600))
    expect(site.notice).to_contain_text("重新登录")
    expect(site.box).to_be_empty()
    site.type("在吗")
    expect(page.locator(".failed")).to_contain_text("重新登录")
    assert (len(site.sent()), "包邮" in page.locator(".widget").text_content()) == (1, False)

    page.evaluate("gaikou.identify(null)")
    site.say("什么时候发货")
    expect(site.said).to_have_text(["什么时候发货"])
    page.evaluate("it => gaikou.identify(it)", identity("alice"))
    expect(site.said).to_have_text(["包邮吗"])


def test_a_large_picture_is_scaled_to_the_limit_and_others_are_refused(site):
    def lower_the_limit(route):
        response = route.fetch()
        route.fulfill(response=response, json=response.json() | {"limits": {"text": 4000, "picture": limit}})

    limit = 100 * 1024
    site.page.route(SESSION, lower_the_limit)
    site.visit()
    site.say("订座")
    site.choose(b"%PDF", "application/pdf")
    expect(site.notice).to_contain_text("只能发送 JPEG")
    site.choose(b"not a picture")
    expect(site.notice).to_contain_text("打不开")
    site.choose(png(800, 600))
    expect(site.button("移除图片")).to_be_visible()
    site.say("")
    expect(site.page.locator(".visitor canvas")).to_be_visible()
    head, data = site.sent()[-1]["picture"].split(",")
    assert head == "data:image/jpeg;base64" and limit / 4 < len(base64.b64decode(data)) <= limit

    limit = 1024
    site.page.reload()
    expect(site.said).to_have_text(["订座", "[图片]"])
    site.choose(png(300, 300))
    expect(site.notice).to_contain_text("不能超过 1 KB")


def test_without_storage_it_works_and_all_text_stays_text(site):
    site.page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error('blocked') }})")
    site.visit()
    site.say(MARKUP)
    expect(site.said).to_have_text([MARKUP])
    unsafe = {"title": MARKUP, "text": MARKUP, "url": "javascript:alert(1)", "picture": "data:image/png;base64,"}
    parts = [{"type": it, **unsafe, "items": [unsafe]} for it in ("text", "link", "picture", "card", "list")]
    replies = [{"text": "", "parts": parts}, {"text": "请看视频", "parts": [{"type": "video"}]}]
    messages = [{"number": 2, "from": "bot", **it} for it in replies]
    site.answer(re.compile("after=1"), {"last": 2, "with_person": False, "messages": messages}, times=1)
    site.poll()
    site.shows("请看视频")
    expect(site.page.locator(".card .name")).to_have_text(MARKUP)
    assert site.page.locator(".log a, .log img, .log b").count() == 0


def test_the_demo_page_shows_the_tag_and_a_working_widget(site, serve, teashop):
    http = serve(teashop(), channels={"web": {"origins": ["https://www.example.com"], "secret": SECRET}})
    site.page.goto(f"{http.base_url}/channels/web/demo")
    expect(site.page.locator("pre")).to_contain_text("<script src=")
    site.say("包邮吗")
    site.shows("满99元包邮")


def test_every_word_is_in_the_file_of_words():
    folder = Path(gaikou.server.__file__).with_name("widget")
    code = "".join(it.read_text("utf-8") for it in folder.iterdir())
    asked = set(re.findall(r'(?:say\("|choice\("|words\.|WORDS\.)(\w+)', code))
    composed = {it for it in rule_file("pages/widget") if it.startswith(("error_", "from_"))}
    assert asked | composed == rule_file("pages/widget").keys()
    assert not re.search("[\u4e00-\u9fff]", code)

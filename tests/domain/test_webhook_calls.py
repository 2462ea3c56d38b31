"""Actions and checks over HTTP, in the bundled after-sales domain."""

import asyncio
import json
import shutil
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from types import SimpleNamespace

import pytest
from servers import free_port

from gaikou import Bot, DomainError
from gaikou.domain import domain_warnings, load_domain
from gaikou.domain import webhook_calls as webhooks

NOW = "2026-03-03T10:00+08:00"
ORDER = {"order": {"item": "台灯", "price": 99, "signed_on": {"$date": "2026-03-01"}}}
WEBHOOKS = """
webhooks:
  lookup_order:
    url: ${SHOP_URL}/orders
    headers: &auth {Authorization: 'Bearer ${SHOP_TOKEN}'}
  submit: {url: '${SHOP_URL}/requests', timeout: 1, headers: *auth}
"""


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(SimpleNamespace(path=self.path, headers=self.headers, body=body))
        status, answer = self.server.answers[self.path]
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", self.server.content_type)
            self.send_header("Set-Cookie", "session=1")
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            while answer == "trickle" and not self.server.closing.wait(0.05):
                self.wfile.write(b" ")
            self.wfile.write(answer if isinstance(answer, bytes) else json.dumps(answer).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def back_end(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.closing, server.content_type = [], threading.Event(), "application/json"
        server.answers = {"/orders": (200, ORDER), "/requests": (200, {"ticket": "R7"})}
        monkeypatch.setenv("SHOP_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("SHOP_TOKEN", "hunter2\n")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(files("gaikou.domains") / "aftersales", tmp_path, dirs_exist_ok=True)
    with (tmp_path / "domain.yaml").open("a", encoding="utf-8") as file:
        file.write(WEBHOOKS)
    return tmp_path


@pytest.fixture
def say(back_end, folder):
    bot = Bot.load(folder)

    def say(messages):
        turns = [bot.ahandle("user", it, now=NOW, context={"customer_id": "C1"}) for it in messages.split(" / ")]
        return [asyncio.run(it) for it in turns][-1]

    return say


def test_a_refund_is_checked_filed_and_amended(say, back_end):
    assert "受理号R7" in say("AB12345678退货，不喜欢，明天下午三点上门取件 / 确认").reply
    say("取件改到后天 / 确认")
    check, _, create, _, amend = back_end.requests  # the order is looked up again at each yes
    assert (check.path, check.body["kind"], check.body["slot"]) == ("/orders", "check", "order_id")
    assert create.body == {
        "name": "submit",
        "kind": "create",
        "intent": "refund",
        "slot": None,
        "slots": {
            "order_id": "AB12345678",
            "reason": "不喜欢",
            "method": "上门取件",
            "pickup_date": "2026-03-04",
            "pickup_time": "15:00",
        },
        "previous": None,
        "notes": [],
        "data": ORDER,
        "lines": [],
        "context": {"customer_id": "C1"},
        "conversation_id": "user",
        "idempotency_key": create.headers["Idempotency-Key"],
        "now": "2026-03-03T10:00:00+08:00",
    }
    assert (amend.body["previous"], amend.body["data"]["ticket"]) == (create.body["slots"], "R7")
    assert (amend.headers["Authorization"], amend.headers["Cookie"]) == ("Bearer hunter2", None)


def test_it_can_refuse_and_offer(say, back_end):
    back_end.answers["/orders"] = (200, {"$refusal": "没有这个订单。"})
    assert "没有这个订单。" in say("AB12345678换货").reply
    back_end.answers["/orders"] = (200, {"$offer": ["M", "XL"], "$slot": "size"})
    assert say("AB12345679").options == ["M", "XL"]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((500, {}), "status 500"),
        ((307, {}), "status 307"),
        ((404, {}), "status 404"),
        ((409, {}), "status 409"),
        ((200, {"code": 500, "msg": "库存不足"}), "reports an error"),
        ((204, b""), "lacks what"),
        ((200, "trickle"), "within 1 s"),
        ((200, b"<html>"), "cannot be read as JSON"),
        ((200, {"$refuse": "不行。"}), "`$refuse` is not known"),
        ((200, {"$offer": "M"}), "wrong type"),
        ((200, b" " * 2**21), "is over"),
        ((200, {"$failed": True}), "that it failed"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_after_a_failure_the_task_stays_open_and_the_retry_has_the_same_key(say, back_end, caplog, answer, cause):
    back_end.answers["/requests"] = answer
    turn = say("AB12345678退货，不喜欢 / 确认")
    assert ([it["type"] for it in turn.events], turn.tasks[0]["status"]) == (["failed"], "open")
    outcome = "not_done" if cause in ("status 404", "that it failed") else "unknown"
    assert turn.events[0]["outcome"] == outcome and ("没有办成" in turn.reply) == (outcome == "not_done")
    assert cause in caplog.text and "hunter2" not in caplog.text
    back_end.answers["/requests"] = (200, {"ticket": "R7"})
    assert say("确认").tasks[0]["status"] == "done"
    first, again = (it.headers["Idempotency-Key"] for it in back_end.requests if it.path == "/requests")
    assert first == again


@pytest.mark.parametrize(("charset", "encoding"), [("GBK", "gbk"), ("utf-8", "utf-8-sig"), ("", "utf-8-sig")])
def test_an_answer_is_read_by_its_charset(say, back_end, charset, encoding):
    back_end.content_type = "application/json" + (charset and f"; charset={charset}")
    back_end.answers["/orders"] = (200, json.dumps(ORDER).encode())
    back_end.answers["/requests"] = (200, '{"ticket": "退7"}'.encode(encoding))
    assert "受理号退7" in say("AB12345678退货，不喜欢 / 确认").reply


def test_loopback_is_never_proxied(back_end, folder, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as proxy:
        proxy.requests, proxy.answers = [], {}
        threading.Thread(target=proxy.serve_forever, args=[0.01], daemon=True).start()
        for name in ("http_proxy", "all_proxy", "HTTP_PROXY"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{proxy.server_port}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        webhooks._client.cache_clear()  # a client reads the environment when it is made
        Bot.load(folder).handle("user", "AB12345678退货")
        proxy.shutdown()
    assert (len(back_end.requests), proxy.requests) == (1, [])


def test_empty_signals_and_an_unreadable_date_do_not_undo_a_success(say, back_end, caplog):
    back_end.answers["/requests"] = (
        200,
        {"$refusal": None, "$offer": [], "$slot": "", "ticket": "R7", "on": {"$date": "soon"}},
    )
    assert "受理号R7" in say("AB12345678退货，不喜欢 / 确认").reply and "'on' cannot be read" in caplog.text
    back_end.answers["/orders"] = (200, {"order": {"signed_on": {"$date": "soon"}}})
    assert say("AB12345679也要退").events[0]["type"] == "failed"


def test_a_back_end_that_is_down_is_logged_without_its_address(back_end, folder, monkeypatch, caplog):
    monkeypatch.setenv("SHOP_URL", f"http://127.0.0.1:{free_port()}/hunter2")
    turn = Bot.load(folder).handle("user", "AB12345678退货")
    assert turn.events[0]["type"] == "failed" and "ConnectError" in caplog.text and "hunter2" not in caplog.text


def test_what_a_user_types_is_only_ever_in_the_body(say, back_end):
    say("AB12345678开发票 / ${SHOP_TOKEN}公司 / 确认")
    assert back_end.requests[-1].path == "/requests"
    assert "SHOP_TOKEN" in back_end.requests[-1].body["slots"]["title"]


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("SHOP_TOKEN", "", "SHOP_TOKEN is not set"),
        ("SHOP_TOKEN", "hunter2\nX: y", "one line"),
        ("SHOP_URL", "hunter2", "address"),
    ],
)
def test_the_environment_is_checked_at_load(back_end, folder, monkeypatch, name, value, cause):
    monkeypatch.setenv(name, value)
    with pytest.raises(DomainError, match=cause) as raised:
        Bot.load(folder)
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("hook", "cause"),
    [
        ("{url: 'https://shop.example.com/{{ order_id }}'}", "no template"),
        ("{url: 'https://shop.example.com/{order_id}'}", "no template"),
        ("{url: 'https://a.example.com', headers: {X-User: '{{ context.id }}'}}", "no template"),
        ("{url: shop.example.com}", "not a web address"),
        ("{url: 'file:///orders'}", "not a web address"),
        ("{url: 'https://a.example.com', headers: {X Y: z}}", "cannot name a header"),
        ("{url: 'https://a.example.com', headers: [a]}", "not a map"),
        ("{url: 'https://a.example.com', timeout: 3s}", "not a number"),
        ("{timeout: 3}", "has no `url`"),
        ("https://a.example.com", "not a map of keys"),
    ],
)
def test_a_mistake_is_named_once_with_its_line(tmp_path, hook, cause):
    (tmp_path / "a.yaml").write_text(f"name: a\nintents: {{a: {{action: b}}}}\nwebhooks:\n  b: {hook}")
    with pytest.raises(DomainError, match=cause) as raised:
        load_domain(tmp_path)
    assert [it.line for it in raised.value.problems] == [4]


def test_a_webhook_that_nothing_names_is_pointed_out(tmp_path):
    text = "name: a\nintents: {a: {label: 退货, action: refund}}\nwebhooks: {refnud: {url: 'https://a.example.com'}}"
    (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
    assert [it.fix for it in domain_warnings(load_domain(tmp_path))] == ["did you mean `refund`?"]

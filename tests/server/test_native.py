"""gaikou's own routes, and what guards all of them."""

import json
import subprocess
import sys

import pytest
from fastapi import FastAPI
from prometheus_client.parser import text_string_to_metric_families
from servers import free_port

from gaikou import Bot, GaikouError, create_app
from gaikou.domain import load_domain
from gaikou.evaluation.replay import case_from, parse_case, replay
from gaikou.pipeline.engine import Engine

NOW = "2026-03-04T10:00:00+08:00"
USER = "/v1/conversations/user"
HELLO = {"text": "你好"}


def say(http, messages, route="messages", **more):
    answers = [http.post(f"{USER}/{route}", json={"text": it, "now": NOW, **more}) for it in messages.split(" / ")]
    return answers[-1].raise_for_status().json()


def figures(http):
    families = text_string_to_metric_families(http.get("/metrics").text)
    return {(it.name, *it.labels.values()): it.value for family in families for it in family.samples}


def test_a_message_gets_what_the_library_gives(http, restaurant):
    more = {"attachments": [{"type": "image", "url": "a.jpg"}], "context": {"vip": True}}
    turn = say(http, "订座，明天四位", **more)
    assert turn == restaurant().handle("user", "订座，明天四位", now=NOW, **more).to_dict()
    assert http.get(USER).json()["tasks"] == turn["tasks"]
    say(http, "确认", context={"vip": True})
    assert dict(http.bot.calls[0].context) == {"vip": True}


def test_a_repeated_id_gets_the_same_bytes(http):
    say(http, "订座，四位")
    answers = [http.post(f"{USER}/messages", json={"text": "再加一个人", "message_id": it}) for it in (7, "7", 8)]
    assert answers[0].content == answers[1].content
    assert answers[2].json()["tasks"][0]["slots"] == {"guests": 6}


@pytest.mark.parametrize("name", ["a/b+c==", "微信:张三", "wx@chatroom"])
def test_an_id_may_be_any_text(http, name):
    http.post(f"/v1/conversations/{name}/messages", json={"text": "订座"})
    assert http.get(f"/v1/conversations/{name}").json()["id"] == http.bot.export(name)["id"] == name


def test_tracking_runs_nothing(http):
    say(http, "订座", "track")
    assert http.post(f"{USER}/replies", json={"text": "几位？"}).status_code == 204
    turn = say(http, "4 / 订座确认", "track")
    assert (turn["reply"], turn["tasks"][0]["slots"], http.bot.calls) == (None, {"guests": 4}, [])
    assert "人数4人" in turn["messages"][-1]["content"]


def test_the_host_sets_slots(http):
    assert "请核对" in http.post(f"{USER}/slots", json={"intent": "book", "slots": {"guests": 4}}).json()["reply"]
    refused = http.post(f"{USER}/slots", json={"slots": {"guests": "many"}})
    assert (refused.status_code, refused.json()["error"]["code"]) == (422, "invalid_slot")


def test_a_handoff_lasts_until_the_host_ends_it(http):
    assert [it["type"] for it in say(http, "订座，四位 / 转人工")["events"]] == ["handoff"]
    assert say(http, "要包间")["reply"] is None
    assert http.get(USER).json()["handoff_until"] == "2026-03-04T10:30:00+08:00"
    assert "区域是包间" in http.post(f"{USER}/resume").json()["reply"]
    assert http.get(USER).json()["handoff_until"] is None


def test_export_and_delete(http):
    say(http, "订座，四位")
    assert http.get(f"{USER}/export").json() == http.bot.export("user")
    assert [http.delete(USER).status_code for _ in range(2)] == [204, 204]
    gone = [http.get(f"{USER}{it}") for it in ("", "/export", "/case")]
    assert [(it.status_code, it.json()["tasks"]) for it in gone] == [(404, [])] * 3


def test_a_downloaded_case_replays_to_its_labels(serve):
    http = serve(Bot.load("aftersales"))
    http.post(f"{USER}/slots", json={"slots": {"order_id": "AB33333333"}, "now": NOW})
    say(http, "我要退货 / 转人工")
    http.post(f"{USER}/replies", json={"text": "您好，请讲", "now": NOW})
    http.post(f"{USER}/resume", json={"now": NOW})
    http.post(f"{USER}/slots", json={"intent": "refund", "slots": {"order_id": "AB11111111"}, "now": NOW})
    last = say(http, "不喜欢 / 确认", now="2026-03-04T10:05")
    line = http.get(f"{USER}/case").text
    assert list(replay(Engine(load_domain("aftersales")), parse_case(line)))[-1].to_dict() == last
    assert [it["status"] for it in json.loads(line)["turns"][-1]["state"]] == ["done"]


def test_a_transcript_without_its_start_is_no_case(http):
    for _ in range(40):
        http.bot.handle("user", "你好")
    assert http.get(f"{USER}/case").status_code == 409


def test_bad_requests_get_json_that_names_the_cause(serve):
    http = serve(max_body=5000)
    cases = [
        (b"{", 400, "not JSON"),
        (b"\xff\xfe\xfd", 400, "body"),
        (b"[" * 4000, 400, "body"),
        (b"", 422, "body"),
        (b'{"text": 5}', 422, "text"),
        (b'{"text": "", "messageId": "m"}', 422, "messageId"),
        (b'{"text": "", "now": "tomorrow"}', 422, "2026-03-02T10:00"),
        (b'{"text": "", "now": "9999-12-31"}', 422, "year"),
        (b'{"text": "", "attachments": [{"url": "a"}]}', 422, "attachments.0.type"),
        (b" " * 5001, 413, "5000 bytes"),
        (iter([b" " * 3000] * 2), 413, "5000 bytes"),
    ]
    for body, status, cause in cases:
        answer = http.post(f"{USER}/messages", content=body)
        assert answer.status_code == status and cause in answer.json()["error"]["message"], body
    assert http.get("/nowhere").json()["error"]["code"] == "not_found"
    assert http.put(USER).json()["error"]["code"] == "method_not_allowed"
    assert http.bot.export("user") is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_body_is_json_whatever_curl_calls_it(http, encoding):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    answer = http.post(f"{USER}/messages", content='{"text": "订座\\ud83d"}'.encode(encoding), headers=form)
    assert answer.json()["tasks"][0]["intent"] == "book"


def test_a_fault_of_ours_is_json_too_and_frees_the_conversation(http, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Engine, "turn", lambda *_: 1 / 0)
        assert (
            http.post(f"{USER}/messages", json=HELLO, headers={"Connection": "close"}).json()["error"]["code"]
            == "internal_error"
        )
    assert say(http, "你好")["reply"]


def test_with_a_token_only_what_tells_nothing_is_open(serve):
    http = serve(token="s3cret")
    spec = http.get("/openapi.json").json()
    routes = [(method, path) for path, methods in spec["paths"].items() for method in methods]
    routes += [("get", "/console/view"), ("get", "/"), ("get", "/docs")]
    for wrong in ("", "Bearer", "Bearer s3cre", "Basic s3cret", "Bearer 密".encode()):
        opened = [it[1] for it in routes if http.request(*it, headers={"Authorization": wrong}).status_code != 401]
        assert sorted(opened) == ["/", "/docs", "/health", "/webhooks/rest/"]
    assert http.post(f"{USER}/messages", json=HELLO, headers={"Authorization": "bearer s3cret"}).is_success
    assert spec["security"] == [{"token": []}]


def test_without_a_token_other_sites_pages_are_kept_out(listen, restaurant):
    http = listen(create_app(restaurant()))
    hosts = ("localhost:8000", "[::1]:8000", "shop.example.com", "[")
    assert [http.get("/health", headers={"Host": it}).status_code for it in hosts] == [200, 200, 403, 403]
    posted = http.post(f"{USER}/messages", content=json.dumps(HELLO), headers={"Origin": "https://shop.example.com"})
    assert posted.status_code == 415


def test_a_widget_may_call_from_an_origin_that_is_listed(serve):
    http = serve(token="s3cret", cors=["https://shop.example.com"])
    asks = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
    origins = ("https://shop.example.com", "https://other.example.com")
    answers = [http.options(f"{USER}/messages", headers={"Origin": it, **asks}) for it in origins]
    assert [it.headers.get("Access-Control-Allow-Origin") for it in answers] == [origins[0], None]


@pytest.mark.parametrize("options", [{"token": ""}, {"token": "口令"}, {"cors": ["https://shop.example.com/"]}])
def test_a_setting_that_could_not_work_is_refused(restaurant, options):
    with pytest.raises(GaikouError):
        create_app(restaurant(), **options)


def test_it_can_be_mounted_twice_in_a_hosts_app(listen, restaurant):
    host = FastAPI()
    host.mount("/one", create_app(restaurant(), token="s3cret"))
    host.mount("/two", create_app(restaurant()))
    http = listen(host)
    assert [http.post(f"/{it}{USER}/messages", json=HELLO).status_code for it in ("one", "two")] == [401, 200]
    assert http.get("/one/health").is_success and "/one/openapi.json" in http.get("/one/docs").text


def test_while_the_store_is_down_every_route_says_503(serve, restaurant):
    http = serve(restaurant(store=f"redis://127.0.0.1:{free_port()}"))
    answers = [
        http.get("/health"),
        http.get(USER),
        http.delete(USER),
        http.post(f"{USER}/messages", json=HELLO),
        http.post("/webhooks/rest/webhook", json={"sender": "user", "message": "你好"}),
        http.post("/v1/chat/completions", json={"user": "user", "stream": True, "messages": [{"role": "user"}]}),
    ]
    assert {(it.status_code, it.json()["error"]["code"]) for it in answers} == {(503, "store_unavailable")}
    assert figures(http)["gaikou_store_errors_total",] == 3


def test_metrics_count_each_turn_once(serve, restaurant, model):
    http = serve(restaurant(llm=model.llm()))
    model.script = ["no tags"]
    say(http, "订座，四位")
    say(http, "我妈也来 / 我妈也来", message_id="m")
    found = figures(http)
    assert [found["gaikou_turns_total", it] for it in ("rules", "llm", "clarify")] == [1, 0, 1]
    assert (found["gaikou_turn_seconds_count",], found["gaikou_repeated_messages_total",]) == (2, 1)
    assert found["gaikou_model_calls_total", "understand", "answered"] == len(model.requests) > 0
    assert found["gaikou_model_tokens_total", "completion"] == len("no tags") * len(model.requests)


def test_schemathesis_finds_no_server_error(serve, tmp_path):
    http = serve(Bot.load("aftersales", store=f"sqlite:///{tmp_path}/gaikou.db"))
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    options = ["--checks", checks, "--seed", "1", "--max-examples", "15", "--phases", "examples,fuzzing"]
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{http.base_url}/openapi.json", *options]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    assert figures(http)["gaikou_turn_seconds_count",] > 20


def test_the_case_of_a_tracked_conversation_replays_as_it_went(restaurant, serve):
    http = serve(restaurant(("    handles:", "    rules: [{when: guests > 5, then: cancel}]\n    handles:")))
    turns = [http.post(f"{USER}/track", json={"text": it}).json() for it in ("订座，八位", "好的", "投诉", "太吵")]
    case = case_from(http.get(f"{USER}/case").json())
    assert [it.tasks for it in replay(http.bot._runtime.engine, case)] == [it["tasks"] for it in turns]

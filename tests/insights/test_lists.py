"""The list of conversations and the figures, in every store."""

import csv
import io
import time

import pytest
import redis

from gaikou import Bot, NotDone, limits
from gaikou.runtime import overviews

every_store = pytest.mark.parametrize("address", ["memory", "sqlite", "redis"], indirect=True)
DAYS = "days=2&until=2026-03-05"


def at(minute, day=4):
    return f"2026-03-0{day}T10:{minute:02}"


def ids(http, query=""):
    return [it["id"] for it in http.get(f"/v1/conversations?{query}").json()["conversations"]]


def book(call):
    raise NotDone if call.conversation_id == "failed" else OSError


@every_store
def test_conversations_are_listed_filtered_and_searched(restaurant, api, address, monkeypatch):
    monkeypatch.setattr(overviews, "_STRETCH", 2)
    http = api(bot := restaurant(store=address))
    bot.action("book")(book)
    Bot.load("cafe", store=address).handle("another bot's", "订座", now=at(0))
    talks = {
        "Fine:1": "订座，四位 / 100%_的ＶＩＰ",
        "person": "转人工",
        "failed": "订座，四位 / 确认",
        "unknown": "订座，四位 / 确认",
        "hi": "你好",
    }
    for minute, (name, said) in enumerate(talks.items()):
        for text in said.split(" / "):
            bot.handle(name, text, now=at(minute))
    assert (ids(http), ids(http, "limit=2")) == (list(talks)[::-1], ["hi", "unknown"])
    only = {it: ids(http, f"only={it}") for it in ("waiting", "handed_off", "failed", "unknown", "misunderstood")}
    assert list(only.values()) == [["person"], ["person"], ["failed"], ["unknown"], ["Fine:1"]]
    searches = ("訂座", "vip", "%25_", "FINE:", "tables", "没人说过")
    assert [ids(http, f"search={it}") for it in searches] == [
        ["unknown", "failed", "Fine:1"],
        *[["Fine:1"]] * 3,
        [],
        [],
    ]
    assert ids(http, "search=订座&only=failed") == ["failed"]
    assert http.post("/v1/conversations/unknown/handled").status_code == 204 and ids(http, "only=unknown") == []
    bot.delete("unknown")
    bot.resume("person", now=at(9))
    assert (ids(http, "only=waiting"), ids(http, "only=handed_off"), ids(http)[0]) == ([], ["person"], "person")


@every_store
def test_figures_by_day(teashop, api, address):
    bot = teashop(store=address)
    for said in (
        "包邮吗 / 谢谢",
        "买龙井 / 确认",
        "买龙井",
        "查物流",
        "包邮吗 / 孕妇能喝吗",
        "包邮吗 / 转人工",
        "你好",
    ):
        bot.say(said, now=at(0))
    bot.say("查物流", "returns", now=at(0)), bot.say("查物流 12345678", "returns", now=at(0, day=5))
    bot.delete("returns")
    found = api(bot).get(f"/v1/figures?{DAYS}").json()
    assert [found[it] for it in ("conversations", "settled", "misses")] == [[8, 1], [2, 1], [1, 0]]
    tops = {
        it: [(row["label"], row.get("slot"), row["by_day"]) for row in found[it]["top"]]
        for it in ("handoffs", "finished", "gave_up")
    }
    assert tops["handoffs"] == [("asked", None, [1, 0])]
    assert sorted(tops["finished"]) == [("买茶", None, [1, 0]), ("查物流", None, [0, 1])]
    assert tops["gave_up"] == [("查物流", "订单号", [2, 0]), ("买茶", "", [1, 0])]
    assert {it["label"]: it["total"] for it in found["questions"]["top"]}["包邮吗"] == 3


def test_a_rejected_answer_settles_nothing_and_a_day_stays_as_it_ended(teashop, api):
    http = api(bot := teashop())
    bot.say("包邮吗 / 不是，我问的是新疆包邮吗", now=at(0)), bot.say("包邮吗", "a", now=at(0))
    http.post("/v1/conversations/a/replies", json={"text": "在吗", "by_person": True, "now": at(0, day=5)})
    assert http.get(f"/v1/figures?{DAYS}").json()["settled"] == [1, 0]


def test_model_calls_and_a_person_who_is_off_duty_are_counted(teashop, api, model):
    model.script = ["<commands><none/></commands>"]
    bot = teashop(llm=model.llm())
    bot.edit("resume_after: 30", "hours: 20:00-21:00"), bot.reload()
    bot.say("罐子瘪了", now=at(0)), bot.say("转人工", "night", now=at(0))
    found = (http := api(bot)).get(f"/v1/figures?{DAYS}").json()
    assert found["model_calls"] == [len(model.requests), 0] and found["prompt_tokens"][0] > 0
    assert (found["handoffs"]["top"][0]["name"], ids(http, "only=waiting")) == ("closed", ["night"])


def test_in_the_export_a_customers_text_stays_text(teashop, api):
    bot = teashop()
    for text in ('=HYPERLINK("x")孕妇能喝吗', "@老板贵姓;=1+1", "－鳄鱼\n皮带有吗"):
        bot.say(text, now=at(0))
    content = api(bot).get(f"/v1/figures.csv?{DAYS}").content
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    assert content.startswith(b"\xef\xbb\xbf") and rows[0] == ["指标", "项目", "合计", "2026-03-04", "2026-03-05"]
    assert rows[1] == ["对话数", "", "3", "3", "0"]
    assert sorted(it[1] for it in rows[-3:]) == ['\'=HYPERLINK("x")孕妇能喝吗', "'@老板贵姓；=1+1", "'－鳄鱼 皮带有吗"]


@pytest.mark.parametrize("address", ["redis"], indirect=True)
def test_redis_keeps_no_id_of_a_conversation_that_is_gone(teashop, address, monkeypatch):
    monkeypatch.setattr(limits, "LEASE", 1)
    bot = teashop(store=address, expire_after=0.01)
    bot.say("孕妇能喝吗 / 转人工", "deleted"), bot.say("孕妇能喝吗 / 转人工", "expired")
    bot.delete("deleted")
    with redis.Redis.from_url(address) as client:
        deadline = time.monotonic() + 20
        while [it for it in client.scan_iter() if not it.startswith(b"gaikou:counts:")]:
            assert time.monotonic() < deadline
            time.sleep(0.05)

"""Reading a domain again while its bot runs."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from servers import Gaikou

from gaikou import DomainError

shared_stores = pytest.mark.parametrize("address", ["sqlite", "redis"], indirect=True)
COUNTING = "calls = []\n\ndef count(call):\n    calls.append(1)\n    return {'n': len(calls)}\n"


def with_action(bot):
    bot.edit("reply: '订单{{ order }}在路上。'", "action: count\n    reply: '第{{ n }}次'")


def test_a_broken_edit_is_refused_with_its_mistakes_and_the_old_domain_goes_on(teashop, api):
    http = api(bot := teashop())
    bot.edit("满99元", "满59元"), bot.edit("type: choice", "type: choise")
    refused = http.post("/v1/reload")
    assert (refused.status_code, refused.json()["mistakes"][0]["line"]) == (422, 16)
    assert "99" in bot.say("包邮吗").reply and http.get("/console/bot").json()["mistakes"]
    bot.edit("choise", "choice")
    assert http.post("/v1/reload").status_code == 200
    assert "59" in bot.say("包邮吗").reply and not http.get("/console/bot").json()["mistakes"]


def test_the_name_cannot_change(teashop):
    bot = teashop()
    bot.edit("name: teashop", "name: other")
    with pytest.raises(DomainError, match="stored under the domain's `name`"):
        bot.reload()


@shared_stores
def test_the_next_message_anywhere_meets_the_new_domain(teashop, api, address):
    one, busy, idle = teashop(store=address), teashop(store=address), teashop("another machine", store=address)
    busy.say("买茶", "a")
    for bot in (one, idle):
        bot.edit("[龙井, ", "[毛尖, 龙井, "), bot.edit("满99元", "满59元")
    assert "99" in busy.say("包邮吗").reply
    one.reload()
    assert busy.say("毛尖", "a").tasks[0]["slots"] == {"tea": "毛尖"}
    chat = api(idle).post("/v1/chat/completions", json={"messages": [{"role": "user", "content": "包邮吗"}]})
    assert "59" in chat.json()["gaikou"]["reply"]


def test_a_turn_under_way_finishes_as_it_began_and_registered_actions_stay(teashop):
    bot, began, go_on = teashop(), threading.Event(), threading.Event()
    with_action(bot), bot.reload()
    bot.action("count")(lambda call: (began.set(), go_on.wait(30), {"n": 1})[-1])
    with ThreadPoolExecutor(1) as pool:
        turn = pool.submit(bot.say, "查物流 12345678")
        assert began.wait(30)
        bot.edit("第{{ n }}次", "共{{ n }}回"), bot.reload(), go_on.set()
    assert (turn.result().reply, bot.say("查物流 12345678").reply) == ("第1次", "共1回")


def test_python_is_run_again_only_if_it_has_changed(teashop):
    bot = teashop()
    (code := bot.path.with_name("actions.py")).write_text(COUNTING)
    with_action(bot), bot.edit("faq:", "actions: actions.py\nfaq:")
    replies = []
    for text in (COUNTING, None, COUNTING.replace("len(calls)", "100 + len(calls)")):
        if text and text != code.read_text():
            code.write_text(text)
        bot.reload()
        replies.append(bot.say("查物流 12345678").reply)
    assert replies == ["第1次", "第2次", "第101次"]


def test_watch_reaches_every_worker_and_waits_for_a_missing_sheet(teashop):
    bot = teashop()
    with Gaikou(bot.path.parent, ".", "--watch", "--workers", 2) as server:
        url = server.ready()

        def reply(text):
            return httpx.post(
                f"{url}/v1/conversations/{time.time()}/messages", json={"text": text}, timeout=60, trust_env=False
            ).json()["reply"]

        bot.edit("faq:", "faq_from: faq.csv\nfaq:")
        server.until(lambda: "faq.csv` does not exist" in server.output)
        assert "99" in reply("包邮吗")
        bot.path.with_name("faq.csv").write_text("问题,答案\n孕妇能喝吗,请少喝。\n", "utf-8")
        server.until(lambda: "has been read again" in server.output)
        assert {reply("孕妇能喝吗") for _ in range(8)} == {"请少喝。"}

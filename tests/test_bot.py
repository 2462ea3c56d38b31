"""The library's entry point: how actions are run, and what keeps a conversation whole."""

import asyncio
import contextvars
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from gaikou import Bot, GaikouError, Refusal, limits

NOW = "2026-03-03T10:00+08:00"
DOMAIN = """
name: tables
intents:
  book:
    label: 订座
    confirm: true
    action: book
    reply: '{{ context.name }}|{{ remark }}|{{ number }}'
    slots:
      date: {type: date, label: 日期}
      guests: {type: number, label: 人数, units: [人, 位], required: true, check: seats}
      remark: {type: text, label: 留言}
  note:
    label: 留话
    action: echo
    reply: '{{ words }}|{{ echoed }}'
    slots:
      words: {type: pattern, label: 内容, required: true, regex: 'A[!-~]+Z'}
"""


@pytest.fixture
def bot(tmp_path):
    (tmp_path / "domain.yaml").write_text(DOMAIN, encoding="utf-8")
    bot = Bot.load(tmp_path)
    bot.action("seats")(lambda call: None)
    return bot


def handle(bot, text, **more):
    return bot.handle("user", text, now=NOW, **more)


def ahandle(bot, text, **more):
    return asyncio.run(asyncio.wait_for(bot.ahandle("user", text, now=NOW, **more), 20))


def handle_in_a_loop(bot, text, **more):
    async def main():
        return handle(bot, text, **more)

    return asyncio.run(main())


def as_async(function):
    async def action(call):
        await asyncio.sleep(0)
        return function(call)

    return action


def guests(turn):
    return turn.tasks[0]["slots"]["guests"]


every_way = pytest.mark.parametrize("send", [handle, ahandle, handle_in_a_loop])
both_kinds = pytest.mark.parametrize("kind", [lambda function: function, as_async], ids=["sync", "async"])


@every_way
@both_kinds
def test_an_action_of_either_kind_runs_from_anywhere(bot, send, kind):
    request = contextvars.ContextVar("request")
    request.set("R")
    bot.action("book")(kind(lambda call: {"number": f"{request.get()}{call.slots['guests']}"}))
    send(bot, "订座，四位")
    assert send(bot, "确认").reply == "||R4"


@every_way
@both_kinds
@pytest.mark.parametrize(("error", "events"), [(Refusal("客满。"), []), (StopIteration(), ["failed"])])
def test_what_an_action_raises_stays_inside_the_turn(bot, send, kind, error, events):
    def book(call):
        raise error

    bot.action("book")(kind(book))
    send(bot, "订座，四位")
    turn = send(bot, "确认")
    assert ([event["type"] for event in turn.events], turn.tasks[0]["status"]) == (events, "open")


@every_way
def test_the_domain_names_its_actions_and_the_host_may_replace_them(tmp_path, send):
    (tmp_path / "domain.yaml").write_text(DOMAIN + "actions: actions.py", encoding="utf-8")
    (tmp_path / "actions.py").write_text("def seats(call): pass\nasync def book(call): return {'number': 1}")
    bot, other = Bot.load(tmp_path), Bot.load(tmp_path)
    other.action("book")(lambda call: {"number": 2})
    assert [(send(it, "订座，四位"), send(it, "确认"))[1].reply for it in (bot, other)] == ["||1", "||2"]


def test_the_decorator_needs_a_name(bot):
    with pytest.raises(TypeError, match="name"):
        bot.action(print)


def test_a_turn_is_json_and_traces_its_calls(bot):
    bot.action("seats")(lambda call: {"table": 7})
    turn = handle(bot, "订座，明天四位")
    line = json.loads(json.dumps(turn.to_dict()))
    assert line.keys() == {
        "reply",
        "route",
        "sure",
        "rewrite",
        "tasks",
        "options",
        "buttons",
        "parts",
        "events",
        "summary",
    }
    assert line["tasks"] == [{"intent": "book", "status": "open", "slots": {"date": "2026-03-04", "guests": 4}}]
    assert turn.trace.calls == [{"name": "seats", "kind": "check", "result": {"table": 7}}]


@pytest.mark.parametrize(("now", "date"), [("2026-03-04T17:30Z", "2026-03-06"), ("2026-03-04T17:30", "2026-03-05")])
def test_the_clock_is_read_in_the_domains_zone(bot, now, date):
    assert bot.handle("user", "订座，明天", now=now).tasks[0]["slots"] == {"date": date}


def test_conversations_are_apart(bot):
    keys = []
    bot.action("seats")(lambda call: keys.append(call.idempotency_key))
    for user in ("one", "two"):
        bot.handle(user, "订座，四位", now=NOW)
    assert len(set(keys)) == 2
    assert bot.handle("three", "你好", now=NOW).tasks == []


@pytest.mark.parametrize("send", [handle, ahandle])
def test_a_repeated_message_id_gets_the_first_answer(bot, send):
    send(bot, "订座，四位")
    turns = [send(bot, "再加一个人", message_id=it) for it in ("a", "a", "a", "b", "c", "a")]
    assert [guests(turn) for turn in turns] == [5, 5, 5, 6, 7, 5]
    assert turns[0] == turns[-1]


def test_changing_a_turn_changes_nothing_else(bot):
    handle(bot, "订座，四位", message_id="a").tasks[0]["slots"].clear()
    assert guests(handle(bot, "订座，四位", message_id="a")) == guests(handle(bot, "你好")) == 4


def test_a_yes_delivered_many_times_at_once_acts_once(bot):
    calls = []
    bot.action("book")(calls.append)
    handle(bot, "订座，四位")
    with ThreadPoolExecutor(8) as pool:
        turns = list(pool.map(lambda _: handle(bot, "确认", message_id="yes"), range(16)))
    assert len(calls) == 1 and all(turn == turns[0] for turn in turns)


def test_threads_and_coroutines_on_one_conversation_lose_nothing(bot):
    @bot.action("seats")
    async def seats(call):
        await asyncio.sleep(0.001)

    async def burst():
        return await asyncio.gather(*(bot.ahandle("user", "再加一个人", now=NOW) for _ in range(20)))

    handle(bot, "订座，四位")
    with ThreadPoolExecutor(12) as pool:
        bursts = [pool.submit(asyncio.run, burst()) for _ in range(2)]
        turns = list(pool.map(lambda _: handle(bot, "再加一个人"), range(40)))
    turns += [turn for it in bursts for turn in it.result()]
    assert sorted(map(guests, turns)) == list(range(5, 85))


def test_a_slow_sync_action_holds_up_neither_the_loop_nor_other_conversations(bot):
    released = threading.Event()
    bot.action("seats")(lambda call: {"released": released.wait(10)})

    async def main():
        slow = asyncio.create_task(bot.ahandle("slow", "订座，四位", now=NOW))
        await asyncio.sleep(0)
        await bot.ahandle("quick", "你好", now=NOW)
        released.set()
        return await slow

    assert asyncio.run(main()).trace.calls[0]["result"] == {"released": True}


async def held(bot, text="订座，四位"):
    """A turn that is waiting inside its check, and the event that lets it go on."""
    gate = asyncio.Event()
    bot.action("seats")(lambda call: gate.wait())
    turn = asyncio.create_task(bot.ahandle("user", text, now=NOW))
    await asyncio.sleep(0)
    return turn, gate


def test_callers_that_give_up_waiting_neither_block_nor_let_others_overtake(bot):
    async def main():
        first, gate = await held(bot)
        *impatient, last = [asyncio.create_task(bot.ahandle("user", "再加一个人", now=NOW)) for _ in range(1000)]
        await asyncio.sleep(0)
        for task in impatient:
            task.cancel()
        await asyncio.gather(*impatient, return_exceptions=True)
        gate.set()
        return await asyncio.wait_for(asyncio.gather(first, last), 5)

    assert [guests(turn) for turn in asyncio.run(main())] == [4, 5]


def test_the_retry_of_a_turn_that_was_cancelled_has_the_same_key(bot):
    keys = []

    @bot.action("book")
    async def book(call):
        keys.append(call.idempotency_key)
        await asyncio.sleep(60 if len(keys) == 1 else 0)
        return {"number": "B1"}

    handle(bot, "订座，四位")
    with pytest.raises(TimeoutError):
        asyncio.run(asyncio.wait_for(bot.ahandle("user", "确认", now=NOW, message_id="yes"), 0.2))
    assert handle(bot, "确认", message_id="yes").tasks[0]["status"] == "done"
    assert keys == [keys[0]] * 2


def test_waiting_for_a_turn_of_ones_own_thread_is_an_error_and_not_a_hang(bot):
    async def main():
        first, gate = await held(bot)
        with pytest.raises(GaikouError, match="ahandle"):
            handle(bot, "你好")
        gate.set()
        await first

    asyncio.run(main())
    assert guests(handle(bot, "你好")) == 4


def test_the_conversation_idle_longest_is_forgotten_but_never_one_in_use(bot, monkeypatch):
    monkeypatch.setattr(limits, "CONVERSATIONS", 2)

    async def main():
        first, gate = await held(bot)
        for user in ("one", "two"):
            await bot.ahandle(user, "订座", now=NOW)
        gate.set()
        await first

    asyncio.run(main())
    assert guests(handle(bot, "你好")) == 4
    assert bot.handle("one", "你好", now=NOW).tasks == []


def test_neither_the_user_nor_an_action_can_change_the_context(bot):
    context = {"name": "甲"}

    @bot.action("book")
    def book(call):
        with pytest.raises(TypeError):
            call.context["name"] = "乙"
        return {"context": {"name": "丙"}, "number": call.context["name"]}

    handle(bot, "订座，四位，留言是context.name=丁", context=context)
    assert handle(bot, "确认", context=context).reply == "甲|context.name=丁|甲"
    assert context == {"name": "甲"}


def test_the_context_lasts_for_one_message(bot):
    bot.action("book")(lambda call: {"number": len(call.context)})
    handle(bot, "订座，四位", context={"name": "甲"})
    handle(bot, "确认")  # as the customer is no longer signed in, it is read back again
    assert handle(bot, "确认").reply == "||0"


@pytest.mark.parametrize("refuses", [False, True])
@pytest.mark.parametrize("text", ["A{{7*7}}Z", "A{{context.secret}}Z", "A{%print(7*7)%}Z"])
def test_the_users_text_is_never_a_template(bot, text, refuses):
    @bot.action("echo")
    def echo(call):
        if refuses:
            raise Refusal(call.slots["words"])
        return {"echoed": call.slots["words"]}

    turn = handle(bot, f"留话，内容是{text}", context={"secret": "hunter2"})
    assert turn.reply.endswith(text if refuses else f"{text}|{text}")
    assert not any(it in json.dumps(turn.to_dict(), ensure_ascii=False) for it in ("49", "hunter2"))


def test_a_message_that_is_too_long_leaves_the_state_untouched(bot):
    bot.action("book")(lambda call: {"number": "B1"})
    before = handle(bot, "订座，四位")
    turn = handle(bot, "改成六位".ljust(4001, "。"))
    assert (turn.tasks, turn.route) == (before.tasks, "clarify") and "4000" in turn.reply
    assert turn.events == [{"type": "message_too_long", "limit": 4000}]
    assert handle(bot, "嗯").tasks == before.tasks  # what was not read may have been an objection
    assert guests(handle(bot, "改成六位".ljust(4000, "。"))) == 6


@pytest.mark.parametrize(
    ("text", "more", "error"), [(None, {}, TypeError), ("", {"attachments": [{"url": "a.jpg"}]}, ValueError)]
)
def test_malformed_arguments_are_the_hosts_mistake(bot, text, more, error):
    with pytest.raises(error):
        handle(bot, text, **more)

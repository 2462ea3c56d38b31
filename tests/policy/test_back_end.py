"""A bot against a simulated back end, with timeouts, crashes, retries, changes, cancellations and clock jumps."""

import datetime as dt
import logging
import random
from collections import Counter

import pytest

from gaikou import NotDone, Refusal

START = dt.datetime.fromisoformat("2026-03-04T10:00+08:00")
YESES = ["确认", "确认", "确认", "好的", "是的"]
OTHERS = [
    *("改成三位", "改成六位", "再加一个人", "要包间", "还是原来的", "撤回", "不改了"),
    *("算了", "取消订座", "不取消", "还是订吧", "订座，四位"),
    *("好吧算了", "对，但是先别订", "不用", "你好", "我订了什么", "转人工", "返回机器人", "/restart"),
]
FAULTS = [
    *[None] * 5,
    "refuses",
    "refuses unseen",
    "is down",
    "times out before",
    "times out after",
    "crashes before",
    "crashes after",
    "garbles",
]
JUMPS = [*[1] * 12, 40, 25 * 60, 365 * 24 * 60, -365 * 24 * 60]  # minutes
CLAIMS_NOTHING_HAPPENED = ("没有办成", "还没有提交", "还没有为您提交")
CLAIMS_IT_STANDS = ("订好了", "已经办好", "仍然有效", "已按新的信息修改")


class Crash(BaseException):
    """Ends a turn as a dying process does."""


class BackEnd:
    """It deduplicates on the key, and on nothing else."""

    def __init__(self, chance):
        self.chance, self.orders, self.answers, self.calls, self.seen = chance, {}, {}, [], Counter()

    def __call__(self, call):
        self.calls.append(call)
        fault = self.chance.choice(FAULTS)
        self.seen[call.kind, fault] += 1
        errors = {"is down": NotDone, "times out before": TimeoutError, "crashes before": Crash}
        if fault in errors:
            raise errors[fault]
        if fault == "refuses unseen":  # before it looks the key up
            raise Refusal("不行。")
        if call.idempotency_key not in self.answers:
            if fault == "refuses":
                raise Refusal("不行。", never_done=True)
            self.answers[call.idempotency_key] = self.carry_out(call)
        if fault in ("times out after", "crashes after"):
            raise Crash if fault == "crashes after" else TimeoutError
        return {"msg": "繁忙", "success": False} if fault == "garbles" else self.answers[call.idempotency_key]

    def carry_out(self, call):
        code = f"B{len(self.answers)}" if call.kind == "create" else call.data["code"]
        assert (code in self.orders) == (call.kind != "create")
        self.orders[code] = call.slots
        if call.kind == "cancel":
            del self.orders[code]
        return {"code": code}


def check(bot, back_end, turn, before):
    """`before` is what the back end held before the message."""
    state = bot.export("user")["state"]
    tasks = [it for it in state["tasks"] if it["intent"] == "book"]
    unsettled = {int(it) for it in state["attempts"]}
    known = {it["result"]["code"]: it for it in tasks if it["acted"] is not None}
    creating = sum(it["kind"] == "create" for it in state["attempts"].values())
    # Every order belongs to one task, and no task has two.
    assert len(back_end.orders.keys() - known.keys()) <= creating
    for code, task in known.items():
        assert task["id"] in unsettled or (back_end.orders.get(code) == task["acted"] and task["status"] != "cancelled")
    assert all(it["status"] != "cancelled" for it in tasks if it["id"] in unsettled)
    for task in (it for it in tasks if it["status"] == "done" and it["id"] not in unsettled):
        assert {name: it["value"] for name, it in task["slots"].items()} == task["acted"]
    if turn is None:
        return
    events = [it for it in turn.events if it.get("intent") == "book"]
    reply, outcomes = turn.reply or "", [it.get("outcome", it["type"]) for it in events]
    if "completed" in outcomes and "cancelled" not in outcomes and "unknown" not in outcomes:
        assert [it["slots"] for it in events if it["type"] == "completed"][-1] in back_end.orders.values()
    undone = any(it["op"] == "undo" and "refused" not in it for it in turn.trace.commands)
    if len(tasks) == 1 and not undone:  # so the reply is about this one, and not one that has just vanished
        if "订座已取消" in reply or "cancelled" in outcomes:
            assert back_end.orders == {}
        if any(it in reply for it in CLAIMS_IT_STANDS):
            assert back_end.orders
        if any(it in reply for it in CLAIMS_NOTHING_HAPPENED) and "现已生效" not in reply:
            assert back_end.orders == before and not unsettled


def play(bots, back_end, chance, handles):
    now, retry, buttons = START, None, []
    for number in range(40):
        now += dt.timedelta(minutes=chance.choice(JUMPS))
        text = (
            "订座，四位"
            if number == 0
            else chance.choice(chance.choice([YESES, YESES, OTHERS, OTHERS, buttons or OTHERS]))
        )
        text, message_id = retry if retry and chance.random() < 0.5 else (text, str(number))
        bot, before, made = chance.choice(bots), dict(back_end.orders), len(back_end.calls)
        if chance.random() < 0.05 and number:
            bot.resume("user", now=now)
        try:
            turn, retry = bot.handle("user", text, now=now, message_id=message_id), None
            buttons = [it["payload"] for it in turn.buttons] or buttons
        except Crash:
            turn, retry = None, (text, message_id)
        assert len(back_end.calls) == made or text.startswith(("确认", "好的", "是的", "取消订座", "再试一次")), text
        assert {it.kind for it in back_end.calls} <= {"create", *handles}
        check(bot, back_end, turn, before)


@pytest.mark.parametrize("handles", [[], ["amend"], ["cancel"], ["amend", "cancel"]], ids="+".join)
@pytest.mark.parametrize(("address", "seeds"), [("memory", 40), ("sqlite", 4)], indirect=["address"])
def test_no_order_is_doubled_and_no_outcome_is_misstated(restaurant, address, seeds, handles, caplog):
    caplog.set_level(logging.CRITICAL, "gaikou")
    edit = ("handles: [amend, cancel]", f"handles: [{', '.join(handles)}]")
    bots, seen = [restaurant(edit, store=address) for _ in range(1 if address == "memory://" else 2)], Counter()
    for seed in range(seeds):
        back_end = BackEnd(chance := random.Random(f"{seed}{address[:6]}"))
        for bot in bots:
            bot.action("book")(back_end)
        bots[0].delete("user")
        play(bots, back_end, chance, handles)
        seen += back_end.seen
    if address == "memory://":  # the run has met what it is there to meet
        assert {kind for kind, fault in seen if fault and fault.endswith("after")} == {"create", *handles}

"""Two servers on one store, of which the one at work is killed at each step.

Chatwoot does not deliver a callback again whose connection was dropped, so a death before storing is not tried there.
"""

import os
import shutil
import time
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
import yaml
from platforms import Chatwoot, WeChatKf, WeChatMp
from servers import Gaikou

# Each server dies at the first of these steps for which a file is there. It can only be taken once.
ACTIONS = """
import os, pathlib, signal
from gaikou import limits
from gaikou.channels import callbacks, postman, turns

limits.LEASE = 1

def die(step):
    try:
        pathlib.Path(f"die-{step}").unlink()
    except FileNotFoundError:
        return
    os.kill(os.getpid(), signal.SIGKILL)

def around(owner, name, step):
    inner = getattr(owner, name)
    async def outer(*arguments):
        die(f"before-{step}")
        found = await inner(*arguments)
        die(f"after-{step}")
        return found
    setattr(owner, name, outer)

around(postman.PostOffice, "_deposit", "storing")
around(turns.Turns, "take", "turn")
around(postman.Postman, "_call", "sending")

def seats(call): pass

def book(call):
    with open("booked", "a") as file:
        print(call.conversation_id, call.idempotency_key, file=file)
    die("in-action")
    return {"code": "B1"}
"""
STEPS = ("before-storing", "after-storing", "before-turn", "in-action", "after-turn", "before-sending", "after-sending")


def some(steps, usual):
    """Each death costs a restart, and the steps are the same code on every platform."""
    return steps if os.environ.get("GAIKOU_TEST_EVERY_CRASH") else [usual]


class Servers:
    def __init__(self, stack, folder, address, platforms):
        shutil.copy(Path(__file__).parents[1] / "tables.yaml", folder / "domain.yaml")
        with (folder / "domain.yaml").open("a", encoding="utf-8") as file:
            file.write("actions: actions.py\n")
        (folder / "actions.py").write_text(ACTIONS)
        (folder / "channels.yaml").write_text(yaml.safe_dump({it.name: it.settings | {"join": 0} for it in platforms}))
        self.platforms = platforms
        self.start = lambda: stack.enter_context(Gaikou(folder, ".", "--store", address, "--channels", "channels.yaml"))
        self.running = [self.start(), self.start()]

    def revive(self):
        self.running = [it if it.process.poll() is None else self.start() for it in self.running]
        urls = [it.ready() for it in self.running]
        for platform in self.platforms:
            platform.targets = urls


@pytest.mark.parametrize(
    ("address", "make", "steps"),
    [
        ("sqlite", WeChatKf, STEPS),
        ("redis", lambda: WeChatMp(safe=True, can_send=True), some(STEPS, "after-storing")),
        ("sqlite", WeChatMp, some(STEPS[:5], "after-turn")),
        ("redis", Chatwoot, some(STEPS[1:], "after-sending")),
    ],
    indirect=["address"],
    ids=["kf", "mp-later", "mp-plain", "chatwoot"],
)
def test_no_message_is_lost_or_applied_twice_and_every_reply_arrives(tmp_path, address, make, steps):
    with ExitStack() as stack:
        platform = stack.enter_context(make())
        platform.keep_pending = True  # or Chatwoot gives a conversation to its agents when a callback fails
        servers = Servers(stack, tmp_path, address, [platform])
        for step in steps:
            servers.revive()
            platform.say(step, "订座，四位", repeats=2)
            platform.wait_for(lambda step=step: platform.heard(step))
            time.sleep(0.3)  # for the read-back to be noted as sent, so that the death is in the turn of the yes
            (tmp_path / f"die-{step}").touch()
            platform.say(step, "确认", repeats=2)
            platform.wait_for(lambda step=step: platform.heard(step)[1:] and not (tmp_path / f"die-{step}").exists())
            platform.wait_for(lambda: any(it.process.poll() for it in servers.running))
            assert {it.text for it in platform.heard(step)[1:]} == {"订好了B1。"}, step
        servers.revive()
        listed = httpx.get(f"{platform.targets[0]}/v1/conversations", trust_env=False).json()["conversations"]
    assert [(it["messages"], it["marks"]) for it in listed] == [(2, [])] * len(steps)
    assert len(set((tmp_path / "booked").read_text().splitlines())) == len(steps)
    assert make is not WeChatKf or all(len(platform.heard(it)) == 2 for it in steps)
